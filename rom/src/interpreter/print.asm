; PRINT and POS.

        section print

; PRINT [#device, or @cell,] followed by items or by USING.
cmd_print:
        jbeq end_print
        cmpa #'@'
        beq .at
        cmpa #'#'
        bne .start
        jsr parse_device
        jsr need_output_device
        bra .comma_or_end
.at:    jsr next_char
        spend 128
        deeper eval_word, 6
        cmpa #(screen_end-screen)/256
        jbhs error_fc
        leax screen,x
        stx cursor
.comma_or_end:
        jsr this_char
        beq end_print
        jsr expect_comma
.start: jsr hook_print
        cmpa #TOKEN_USING
        jbeq print_using

.item:  cmpa #TOKEN_TAB
        beq .tab
        cmpa #COMMA
        beq .comma
        cmpa #SEMICOLON
        beq .separated
        bsr print_item
        jsr this_char
        bne .item
        tst device_is_tape
        beq end_print
        bra .done

.tab:   jsr next_char
        deeper eval_byte, 4
        cmpa #')'
        jbne error_sn
        jsr describe_device
        subb device_column
        bhi .pad
        bra .separated

.comma: jsr describe_device
        tst device_is_tape
        bne .separated
        ldb device_column
        tst device_width
        beq .zone
        cmpb device_last_zone
        blo .zone
        jsr put_cr
        bra .separated
.zone:  subb device_zone
        bcc .zone
        negb
.pad:   jsr put_space
        dawdle
        decb
        bne .pad
.separated:
        jsr next_char
        bne .item
.done:  jmp use_screen

; end_print ends the line and chooses the screen again.
end_print:
        jsr put_cr
        bra cmd_print.done

; print_item evaluates an expression and writes it.
print_item:
        spend 56
        jsr eval
        tst value_type
        beq .number
        jsr take_string
        jsr put_counted
        jsr describe_device
        tst device_is_tape
        bne .record
        rts
.number: jsr float_format
        dawdle
        jsr put_text
        jsr describe_device
        tst device_is_tape
        bne .record
        jsr this_char
        cmpa #COMMA             ; a comma takes the place of the space
        jbne put_space
        rts
.record: jmp put_cr

; POS(device) is the device's column.
fn_pos: lda device
        pshs a
        jsr acc_to_device
        jsr need_output_device
        jsr describe_device
        puls a
        sta device
        ldb device_column
        jmp return_byte
