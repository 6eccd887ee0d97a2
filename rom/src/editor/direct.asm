; Direct mode: lines are stored if they have a number, and run if not.

        section ready, $AC73

; ready prints OK on a line of its own and goes to direct mode.
ready:  jsr start_line
        jsr put_ok
        jmp direct_mode

        section direct_mode, $AC7C

; direct_mode takes lines from the device, which may be a file being loaded.
direct_mode:
        jsr read_line
        bcc .entered
        clr 1,x                 ; after BREAK the line counts as empty
.entered: stx text_pointer
        ldd #DIRECT_MODE
        std current_line
        lda device_at_end
        bne .loaded
        jsr next_char
        bcs .numbered
        tsta
        beq direct_mode
        ldb #ERROR_DS
        tst device
        bne raise
        jsr tokenize
        jmp statement

.numbered:
        jsr parse_line_number
        jmp enter_line

.loaded: jsr hook_end_of_load
        jsr close_device
        bra ready

; put_ok prints OK. As on a Color Computer, it leaves value_type at a string, so
; a bare EXEC of a routine written for USR is TM.
put_ok: lda #$FF
        sta value_type
        ldx #.text
        jmp put_text
.text:  fcc "OK"
        fcb CR, 0

        export ready
