; The statements that move programs to and from tape.

        section tape_motor

; MOTOR ON|OFF
cmd_motor:
        jsr parse_switch
        jbeq tape_motor_off
        jmp tape_motor_on

; SKIPF [name]
cmd_skipf:
        jsr tape_parse_name
        jsr expect_end
        jsr tape_find
        jsr tape_skip
        jmp tape_stop

        section tape_save

; CSAVE [name [,A]]
cmd_csave:
        cmpa #'M'
        beq .code
        jsr tape_parse_name
        beq .tokenized
        jsr expect_comma
        ldb #'A'
        jsr expect
        jsr expect_end
        lda #KIND_BASIC
        jsr tape_open_output
        lda #DEVICE_TAPE
        sta device
        jmp list_program
.tokenized:
        ldd #KIND_BASIC*256
        ldx program_start
        ldu variables_start
        bra .save

; CSAVEM name, first, last, exec
.code:  jsr next_char
        jsr tape_parse_name
        jsr eval_comma_word
        pshs x
        jsr eval_comma_word
        cmpx ,s
        jblo error_fc
        leax 1,x
        pshs x
        jsr eval_comma_word
        stx tape_exec
        jsr expect_end
        puls u
        puls x
        stx tape_load
        ldd #KIND_CODE*256

; Writes a file of kind A from the bytes at X and up to U.
.save:  pshs x,u
        jsr tape_create
        jsr tape_write_leader
        puls x
        lda #TAPE_DATA
.block: stx tape_address
        sta tape_type
        ldd ,s
        subd tape_address
        beq .end
        tsta
        beq .write
        ldb #TAPE_BLOCK_SIZE
.write: stb tape_length
        jsr tape_write_block
        lda tape_type
        bra .block
.end:   leas 2,s
        ldd #TAPE_END*256
        std tape_type
        jsr tape_write_block
        jmp tape_stop

        section tape_load_program

; CLOAD [name]. The old program is lost once the file is found.
cmd_cload:
        clr tape_status
        cmpa #'M'
        jbeq tape_load_code
        jsr tape_parse_name
        jsr expect_end
        jsr tape_find
        tst tape_ascii
        beq .tokenized
        jsr new_program
        jsr tape_open_input
        lda #DEVICE_TAPE
        sta device
        jmp direct_mode
.tokenized:
        lda tape_kind
        jbne error_fm
        jsr new_program
        jsr tape_start_reading
        ldx program_start
.block: stx tape_address
        leax TAPE_BLOCK_SIZE+STACK_RESERVE/2,x
        pshs x
        ldb #ERROR_OM
        cmps ,s++
        blo .failed
        jsr tape_read_block
        bne .damaged
        ldb tape_type
        bgt .block
        beq .damaged
        stx variables_start
        jsr tape_stop
        jsr program_changed
        jmp ready
.damaged: ldb #ERROR_IO
.failed: stb tape_error
        jsr new_program
        ldb tape_error
        jmp raise

        section tape_load_code

; CLOADM [name [,offset]]
tape_load_code:
        jsr next_char
        jsr tape_parse_name
        ldx zero
        jsr this_char
        beq .find
        jsr eval_comma_word
.find:  pshs x
        jsr expect_end
        jsr tape_find
        ldd tape_kind           ; and tape_ascii
        cmpd #KIND_CODE*256
        jbne error_fm
        tst tape_gaps
        bne .segments
        ldd tape_exec
        addd ,s
        std exec_address
        jsr tape_start_reading
        ldd tape_load
        addd ,s++
        tfr d,x
.block: jsr tape_read_checked
        bgt .block
        jbeq error_io
        jmp tape_stop

; A file with gaps holds what LOADM reads from disk: records of a mark, a
; length and an address. A mark of 0 has bytes after it; any other ends the
; file and gives the start address.
.segments:
        jsr tape_refill
.record: bsr .byte
        pshs a
        bsr .word
        tfr d,y
        bsr .word
        addd 1,s
        tfr d,u
        tst ,s+
        bne .start
        leay 1,y
.store: leay -1,y
        beq .record
        bsr .byte
        sta ,u
        cmpa ,u+
        beq .store
.failed: jmp error_io
.start: stu exec_address
        puls x,pc

.word:  bsr .byte
        pshs a
        bsr .byte
        tfr a,b
        puls a,pc
.byte:  tst tape_buffered
        beq .failed
        jmp tape_get
