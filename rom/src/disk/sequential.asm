; Reading and writing a file, or a direct file's record, a byte at a time.

        section file_output

; disk_put_char writes A to the device if it is a file.
disk_put_char:
        tst device
        lble show_text_hook
        leas 2,s
        pshs d,x,u
        jsr device_file
        ldb FILE_MODE,u
        cmpb #MODE_OUTPUT
        beq .sequential
        cmpb #MODE_DIRECT
        bne .done
        ldx FILE_PUT,u
        cmpx FILE_LIMIT,u
        lbeq error_er
        sta ,x+
        stx FILE_PUT,u
        inc FILE_COLUMN,u
        bra .done
.sequential: cmpa #SPACE
        bhs .visible
        cmpa #CR
        bne .put
        clr FILE_COLUMN,u
        bra .put
.visible: inc FILE_COLUMN,u
.put:   bsr put_file_byte
.done:  puls d,x,u,pc

; put_file_word writes D to output file U, and put_file_byte writes A. They keep
; Y, and put_file_byte keeps B.
put_file_word:
        bsr put_file_byte
        tfr b,a
put_file_byte:
        ldx FILE_PUT,u
        sta ,x+
        stx FILE_PUT,u
        leax FILE_BUFFER+SECTOR_SIZE,u
        cmpx FILE_PUT,u
        beq .full
        rts
.full:  pshs b,y
        ldd FILE_RECORD,u
        bsr write_buffer
        ldd FILE_RECORD,u
        addd #1
        std FILE_RECORD,u
        tst FILE_ON_HOST,u
        bne .done
        jsr locate_growing      ; even a full last sector has an empty one after it
.done:  puls b,y,pc

; write_buffer empties file U's buffer to its sector D.
write_buffer:
        pshs d
        bsr buffered_bytes
        stx FILE_PUT,u
        tfr d,y
        puls d
        tst FILE_ON_HOST,u
        bne .on_host
        jsr locate
        leax FILE_BUFFER,u
        jmp write_sector
.on_host: leay ,y
        beq buffered_bytes.done
        jsr send_handle
        jsr send_bytes
        ldb #HOST_WRITE
        jmp ask_host

; buffered_bytes returns file U's buffer in X, and in D the bytes written to it.
buffered_bytes:
        leax FILE_BUFFER,u
        ldd FILE_PUT,u
        pshs x
        subd ,s++
.done:  rts

; finish_output writes what is left of output file U, and records its size.
finish_output:
        tst FILE_ON_HOST,u
        bne write_buffer
        ldd FILE_RECORD,u
        jsr locate
        bcs .no_room
        bsr buffered_bytes
        pshs d
        ldd FILE_RECORD,u
        bsr write_buffer
        puls y
        ldd FILE_RECORD,u
        addd #1
        jmp end_file
.no_room: ldd FILE_RECORD,u     ; the disk filled up
        ldy #SECTOR_SIZE
        jmp end_file

        section file_input

; take_byte returns in A the byte at X in file U's buffer or record, and
; advances X; or it sets the carry at the end. The caller takes X from FILE_NEXT
; and puts it back, and may step it back over the byte. It keeps B and Y.
take_byte:
        cmpx FILE_LIMIT,u
        bne .have
        bsr refill
        bne .have
        coma                    ; sets the carry
        rts
.have:  lda ,x+
        andcc #~CARRY&$FF
        rts

; at_end_of_file sets Z if input file U has no more bytes.
at_end_of_file:
        ldx FILE_NEXT,u
        cmpx FILE_LIMIT,u
        bne refill.done
        ; falls through

; refill is called when X is at FILE_LIMIT. It reads on, if the file is not a
; direct one, and returns the next byte's address in X and FILE_NEXT, with Z set
; if there is none. It keeps B and Y.
refill: lda FILE_MODE,u
        cmpa #MODE_INPUT
        bne .compare
        tst FILE_DRAINED,u
        bne .compare
        pshs b,y
        tst FILE_ON_HOST,u
        bne .on_host
        bsr read_next_sector
        bra .filled
.on_host: bsr read_host_sector
.filled: tsta
        bne .whole
        inc FILE_DRAINED,u
.whole: leax FILE_BUFFER,u
        leay d,x
        sty FILE_LIMIT,u
        ldy FILE_RECORD,u
        leay 1,y
        sty FILE_RECORD,u
        puls b,y
.compare: stx FILE_NEXT,u
        cmpx FILE_LIMIT,u
.done:  rts

; read_next_sector and read_host_sector fill file U's buffer, and return in D
; how many bytes of it belong to the file.
read_next_sector:
        ldx #SECTOR_SIZE
        ldd FILE_RECORD,u
        cmpd FILE_SIZE,u
        blo .read
        clra
        ldb FILE_SIZE+2,u
        beq refill.done
        tfr d,x
.read:  pshs x
        ldd FILE_RECORD,u
        jsr locate
        lbcs error_fs
        leax FILE_BUFFER,u
        jsr read_sector
        puls d,pc

read_host_sector:
        jsr send_handle
        ldb #HOST_READ
        jsr ask_host
        ldd port_data
        pshs d
        leax FILE_BUFFER,u
        ldy #SECTOR_SIZE/8
.eight: ldd port_data
        std ,x
        ldd port_data
        std 2,x
        ldd port_data
        std 4,x
        ldd port_data
        std 6,x
        leax 8,x
        leay -1,y
        bne .eight
        puls d,pc

        section file_bytes

; get_file_byte returns in A the next byte of file U, or sets the carry at the
; end. It keeps B and Y.
get_file_byte:
        ldx FILE_NEXT,u
        jsr take_byte
        stx FILE_NEXT,u
        rts

; need_file_byte is get_file_byte, but raises an error at the end.
; need_file_word returns two such bytes in D.
need_file_word:
        bsr need_file_byte
        tfr a,b
        bsr need_file_byte
        exg a,b
        rts

need_file_byte:
        bsr get_file_byte
        bcs past_the_end
        rts

; past_the_end raises the error for reading too far in file U: ER if it is
; direct, and otherwise IE.
past_the_end:
        bsr allow_end
        jmp error_ie

; allow_end raises ER if file U is direct: only a sequential file may run out.
allow_end:
        lda FILE_MODE,u
        cmpa #MODE_DIRECT
        lbeq error_er
        rts

; disk_get_char reads A from the device if it is a file.
disk_get_char:
        tst device
        ble disk_eof.other
        leas 2,s
        pshs b,x,u
        clr device_at_end
        jsr device_file
        bsr get_file_byte
        bcc .done
        bsr allow_end
        com device_at_end
.done:  puls b,x,u,pc

; disk_eof is EOF for a number above 0.
disk_eof:
        tst acc_sign
        bmi .other
        lda acc_exponent
        cmpa #$81               ; that of 1
        blo .other
        leas 2,s
        jsr acc_to_file
        cmpa #MODE_INPUT
        lbne error_fm
        clrb
        jsr at_end_of_file
        bne .result
        comb
.result: jmp return_signed_byte
.other: rts

        section cmd_write

; WRITE [#device,] items prints them with commas between and strings in quotes.
cmd_write:
        cmpa #'#'
        bne .start
        jsr parse_device
        jsr need_output_device
        jsr this_char
        beq .done
        jsr expect_comma
        bra .item
.start: jsr this_char
        beq .done
.item:  jsr eval
        tst value_type
        bne .string
        jsr float_format
        jsr put_text
        bra .separate
.string: bsr .quote
        jsr take_string
        jsr put_counted
        bsr .quote
.separate: jsr this_char
        beq .done
        lda #COMMA
        jsr put_char
        jsr expect_comma
        bra .item
.done:  jmp end_print
.quote: lda #QUOTE
        jmp put_char
