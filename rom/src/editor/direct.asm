; Direct mode: lines are stored if they have a number, and run if not.

        section ready, $AC73

; ready prints OK on a line of its own and goes to direct mode.
ready:  jsr start_line
        ldx #ok_text
        jsr put_text
        ; falls through

; direct_mode takes lines from the device, which may be a file being loaded.
direct_mode:
        jsr read_line
        ldu #DIRECT_MODE
        stu current_line
        bcs direct_mode
        tst device_at_end
        bne .loaded
        stx text_pointer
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

ok_text: fcc "OK"
        fcb CR, 0

        export ready
