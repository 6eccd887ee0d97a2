; Files on tape: name blocks, and device -1.
;
; A file is a name block, data blocks and an end block. In a file with gaps,
; which device -1 reads and writes, the motor stops after every block.

tape_status     equ $78 ; 0, TAPE_FOR_INPUT or TAPE_FOR_OUTPUT
tape_buffered   equ $79 ; bytes left to read in tape_buffer, or waiting to be written
tape_next       equ $7A ; word: the next byte to read
tape_name_length equ $1D1
tape_name       equ $1D2 ; the name wanted, padded with spaces
tape_buffer     equ $1DA ; 256 bytes; a name block is laid out as follows
tape_kind       equ tape_buffer+8 ; a KIND_ value
tape_ascii      equ tape_buffer+9 ; $FF for text
tape_gaps       equ tape_buffer+10 ; $FF if it has them
tape_exec       equ tape_buffer+11 ; word
tape_load       equ tape_buffer+13 ; word

TAPE_NAME_SIZE  equ 8
TAPE_HEADER_SIZE equ 15
TAPE_BLOCK_SIZE equ 255

KIND_BASIC      equ 0
KIND_DATA       equ 1
KIND_CODE       equ 2

        section tape_names

; tape_parse_name reads a name, if the statement goes on, into tape_name. It
; returns as this_char.
tape_parse_name:
        clrb
        jsr this_char
        beq .copy
        jsr eval_string
.copy:  stb tape_name_length
        ldu #tape_name
.char:  lda #SPACE
        tstb
        beq .store
        decb
        lda ,x+
.store: sta ,u+
        cmpu #tape_name+TAPE_NAME_SIZE
        blo .char
        jmp this_char

        section tape_search

; tape_find passes over files until one has tape_name, or takes the first if
; the name is empty. Its name block is left in tape_buffer, and the motor off.
; In direct mode the screen's corner shows S while searching, F when found, and
; the name last passed.
tape_find:
        tst tape_status
        jbne error_ao
        bsr .is_direct
        bne .search
        jsr clear_screen
        lda #2
        sta cursor+1
.search: lda #'S'
        bsr .show_state
        jsr tape_start_reading
.block: bsr tape_read_buffer
        bne .block
        bsr .is_direct
        bne .compare
        ldx #screen+2
        stx cursor
        ldx #tape_buffer
        ldb #TAPE_NAME_SIZE
.show:  lda ,x+
        jsr put_screen
        decb
        bne .show
.compare: tst tape_name_length
        beq .found
        ldx #tape_name
.char:  lda ,x+
        cmpa TAPE_NAME_SIZE-1,x
        bne .other
        cmpx #tape_buffer
        blo .char
.found: jsr tape_stop
        lda #'F'
.show_state:
        bsr .is_direct
        bne .done
        sta screen
.done:  rts
.other: bsr tape_skip
        bra .search
; Z is set in direct mode.
.is_direct:
        ldx current_line
        leax 1,x
        rts

; tape_skip reads the rest of the file whose name block is in tape_buffer.
; It leaves the motor on.
tape_skip:
        lda tape_gaps
        pshs a
.start: jsr tape_start_reading
.block: bsr tape_read_buffer
        bmi .done
        tst ,s
        beq .block
        bra .start
.done:  puls a,pc

; tape_read_buffer reads a block into tape_buffer, and falls through.
tape_read_buffer:
        ldx #tape_buffer
        stx tape_next

; tape_read_checked reads a block to X, and returns X after it, and its type
; in B and the flags. IO if it is damaged.
tape_read_checked:
        stx tape_address
        jsr tape_read_block
        jbne error_io
        ldb tape_type
        rts

        section tape_input

; tape_open_input starts reading the file that tape_find found.
tape_open_input:
        inc tape_status
        ; falls through

; tape_refill reads blocks until one has bytes, or the file ends. So
; tape_buffered is 0 only at the end, which EOF relies on.
tape_refill:
        clr tape_buffered
        jsr tape_start_reading
        jsr tape_read_buffer
        jsr tape_stop
        tstb
        jbeq error_io
        bmi .done
        ldb tape_length
        beq tape_refill
        stb tape_buffered
.done:  rts

; tape_get returns the next byte in A, or sets device_at_end. It keeps Y and U.
tape_get:
        tst tape_buffered
        beq .end
        ldx tape_next
        lda ,x+
        stx tape_next
        dec tape_buffered
        bne tape_refill.done
        pshs a
        bsr tape_refill
        puls a,pc
.end:   com device_at_end
        rts

        section tape_output

; tape_create writes a name block for tape_name, with kind A, and B as the
; flag for both text and gaps.
tape_create:
        tst tape_status
        jbne error_ao
        std tape_kind
        stb tape_gaps
        ldx #tape_name
        ldu #tape_buffer
        ldb #TAPE_NAME_SIZE
        jsr copy_bytes
        ldd #TAPE_NAME*256+TAPE_HEADER_SIZE
        bra tape_put_block

; tape_open_output starts a text file of kind A.
tape_open_output:
        ldb #$FF
        bsr tape_create
        lda #TAPE_FOR_OUTPUT
        sta tape_status
        rts

; tape_put adds A to the open file. With none open for output, it is dropped.
tape_put:
        ldb tape_status
        cmpb #TAPE_FOR_OUTPUT
        bne tape_close.done
        ldb tape_buffered
        ldx #tape_buffer
        abx
        sta ,x
        incb
        stb tape_buffered
        cmpb #TAPE_BLOCK_SIZE
        blo tape_close.done
        ; falls through

; tape_flush writes the B bytes in tape_buffer as data, and tape_put_block as
; a block of type A.
tape_flush:
        lda #TAPE_DATA
tape_put_block:
        std tape_type
        ldx #tape_buffer
        stx tape_address
        clr tape_buffered
        jmp tape_save_block

; tape_close ends the open file, if there is one.
tape_close:
        lda tape_status
        clr tape_status
        cmpa #TAPE_FOR_OUTPUT
        bne .done
        ldb tape_buffered
        beq .end
        bsr tape_flush
.end:   ldd #TAPE_END*256
        bra tape_put_block
.done:  rts

        section tape_open

; OPEN "I"|"O", #device, name. The screen and the printer need no opening.
cmd_open:
        jsr hook_open
        jsr eval_string
        jbeq error_fc
        lda ,x
        pshs a
        jsr expect_comma
        jsr parse_device
        jsr expect_comma
        jsr tape_parse_name
        jsr expect_end
        ldb device
        clr device
        puls a
        cmpa #'I'
        beq .input
        cmpa #'O'
        bne .wrong
        lda #KIND_DATA
        incb
        jbeq tape_open_output
.done:  rts
.input: incb
        bmi .wrong
        bne .done
        jsr tape_find
        tst tape_ascii
        jbne tape_open_input
.wrong: jmp error_fm

; CLOSE [#device, ...]
cmd_close:
        jbeq close_all
.next:  jsr parse_device
        jsr close_device
        jsr accept_comma
        beq .next
        rts

        section tape_eof

; EOF(device) is -1 once a file has nothing left to read.
fn_eof: jsr hook_eof
        lda device
        pshs a
        jsr acc_to_device
        jsr need_input_device
        ldb device
        beq .answer
        tst tape_buffered
        beq .answer
        clrb
.answer: puls a
        sta device
        jmp return_signed_byte
