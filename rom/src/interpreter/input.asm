; INPUT, LINE INPUT, READ and RESTORE.

        section input

; LINE INPUT [#device,]["prompt";]variable$ takes a whole line. Any other LINE
; draws.
cmd_line: cmpa #TOKEN_INPUT
        jbne graphics_line
        jsr next_char
        bsr input_preamble
        bsr input_line
        jsr find_string_variable
        stx target
        ldx #line_buffer+1
        jsr return_text
        jsr assign
        bra cmd_input.done

; input_line reads a line as read_line does. BREAK stops the program, so that
; CONT repeats the statement; that drops the caller's return address too.
input_line:
        jsr read_line
        bcs .break
        tst device_at_end
        jbne error_ie
        rts
.break: leas 2,s
        ldx statement_start
        stx text_pointer
        jmp break_pressed

; input_preamble reads an optional device and an optional prompt, which it
; shows if the device is the keyboard. ID in direct mode.
input_preamble:
        jsr need_program
        cmpa #'#'
        bne .prompt
        jsr parse_device
        jsr need_input_device
        jsr expect_comma
.prompt: cmpa #QUOTE
        bne .done
        jsr string_literal
        ldb #SEMICOLON
        jsr expect
        jsr take_string
        tst device
        jbeq put_counted
.done:  rts

; INPUT [#device,]["prompt";]variable,...
cmd_input:
        bsr input_preamble
        tst device
        ble input_by_lines
.variable:                      ; from a disk file, an item at a time
        jsr find_variable
        stx target
        bsr read_input_item
        ldx #line_buffer+1
        tst value_type
        beq .number
        jsr return_text
        bra .assign
.number: jsr number_at
        jsr classify_char
        jbne error_fd
.assign: jsr assign
        jsr accept_comma
        beq .variable
.done:  jmp use_screen

; read_input_item has Disk BASIC put the next item of type value_type at
; line_buffer+1, zero-ended.
read_input_item:
        jsr hook_input
        rts

; input_by_lines reads the items of INPUT from the keyboard or the tape.
input_by_lines:
        clr input_source
        bsr ask
        jbsr input_line
        lda #COMMA
        sta ,x
        bra read_items

; ask prompts with "? ", and ask_again with "?? ", unless the device is a file.
ask_again:
        tst device
        bne ask.done
        jsr put_question_mark
ask:    tst device
        bne .done
        jsr put_question_mark
        jsr put_space
.done:  rts

; READ variable,... takes the next items of DATA. OD if they run out.
cmd_read: lda #TOKEN_DATA
        sta input_source
        ldx data_pointer
        ; falls through

; read_items assigns the items after X to a list of variables. item_pointer
; rests on the comma, colon or 0 before the next item, and input_source tells
; where to get more.
read_items:
        stx item_pointer
.variable:
        jsr find_variable
        stx target
        ldx item_pointer
        tst ,x
        bne .item
        tst input_source
        beq .ask_again
        jsr find_data
        bra .item
.ask_again:
        bsr ask_again
        jbsr input_line

.item:  ldu text_pointer
        pshs u
        stx text_pointer
        jsr next_char
        tst value_type
        bne .string
        jsr this_char
        jsr float_parse
        bra .assign
.string: cmpa #QUOTE
        bne .bare
        jsr string_literal
        bra .assign
.bare:  bsr bare_string
.assign: jsr assign
        jsr this_char
        puls u
        beq .good
        cmpa #COMMA
        bne bad_item
.good:  ldx text_pointer
        stx item_pointer
        stu text_pointer
        jsr this_char
        beq .ended
        jsr expect_comma
        bra .variable
.ended: tst input_source
        beq .typed
        stx data_pointer
        rts
.typed: lda device
        jbne use_screen
        lda ,x
        beq .done
        ldx #extra_text
        jmp put_text
.done:  rts

; bare_string evaluates the item without quotes at the text pointer. It ends at
; a comma or a colon, but on tape only with the line.
bare_string:
        ldx text_pointer
        leau -1,x
        ldb device
.next:  leau 1,u
        lda ,u
        beq .end
        tstb
        bne .next
        cmpa #COMMA
        beq .end
        cmpa #':'
        bne .next
.end:   jmp return_span

; bad_item deals with an item that does not end where it should.
bad_item:
        tst device
        jbne error_fd
        tst input_source
        beq .redo
        ldx data_line
        stx current_line
        jmp error_sn
.redo:  ldx statement_start
        stx text_pointer
        ldx #redo_text
        jmp put_text

        section input_texts

extra_text: fcc "?EXTRA IGNORED"
        fcb CR, 0
redo_text: fcc "?REDO"
        fcb CR, 0

        section find_data

; RESTORE goes back to the first DATA.
cmd_restore:
        jsr before_program
        stx data_pointer
.done:  rts

; find_data returns in X the next DATA token after the end of line at X. OD if
; there is none. As on a Color Computer, a space before the token hides it.
find_data:
        ldd 1,x
        beq .none
        ldd 1+LINE_NUMBER,x
        std data_line
        leax LINE_TEXT,x
.first: leax 1,x
        lda ,x
        cmpa #TOKEN_DATA
        beq cmd_restore.done
        jsr find_statement_end_from
        bne .first
        bra find_data
.none:  ldb #ERROR_OD
        jmp raise
