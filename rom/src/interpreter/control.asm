; RUN, END, STOP, CONT, GOTO, GOSUB, RETURN, IF and ON.

        section run_and_stop

; RUN [line] closes the files, clears the variables and starts the program.
cmd_run: jsr hook_run
        jsr close_all
        jsr this_char
        beq run_program
        bsr run_defaults
        jsr clear_variables
        jsr this_char
        jsr go_to
        jmp hooked_statement

; run_program runs the program from its first line.
run_program:
        bsr run_defaults
        jsr rewind_program
        jmp hooked_statement

; run_defaults restores the settings of DRAW and PLAY.
run_defaults:
        jsr graphics_run
        jmp sound_run

; END closes the files and stops without a message.
cmd_end: bne cmd_cont.done
        jsr close_all
        leas 2,s
        ; falls through

; end_of_program goes to direct mode without a message.
end_of_program:
        bsr remember_place
        jmp ready

; STOP acts as the BREAK key does.
cmd_stop: bne cmd_cont.done
        ; falls through

; break_pressed drops a return address, and stops so that CONT carries on from
; the text pointer.
break_pressed:
        leas 2,s
        bsr remember_place
        ldx #.text
        jmp report_stop
.text:  fcb CR
        fcc "BREAK"
        fcb 0

; remember_place notes for CONT where a program stops, and chooses the screen.
remember_place:
        clr device
        ldx current_line
        cmpx #DIRECT_MODE
        beq cmd_cont.done
        stx continue_line
        ldx text_pointer
        stx continue_text
        rts

; CONT carries on after END, STOP or BREAK. CN if there is nowhere to go.
cmd_cont: bne .done
        ldb #ERROR_CN
        ldx continue_text
        jbeq raise
        stx text_pointer
        ldx continue_line
        stx current_line
.done:  rts

        section jumps

; ON n GOTO|GOSUB line,... passes over n-1 lines, and jumps to the next if
; there is one.
cmd_on: deeper eval_byte, 2
.decided: stb choice
        ldb #TOKEN_GO
        jsr expect
        bsr parse_jump
.choose: dec choice
        beq cmd_go.jump
        jsr parse_line_number
        jsr accept_comma
        beq .choose
        rts

; GO TO|SUB line
cmd_go: bsr parse_jump
.jump:  jmp ,u

; parse_jump steps past the TO or SUB in A, and returns go_to or go_sub in U.
; SN for anything else. It returns as next_char does.
parse_jump:
        ldu #go_to
        cmpa #TOKEN_TO
        beq .known
        ldu #go_sub
        cmpa #TOKEN_SUB
        jbne error_sn
.known: jmp next_char

; go_sub makes a frame, whose unused word is its own return address, and runs
; on from the line whose number is at the text pointer.
go_sub: ldb #GOSUB_SIZE-1
        jsr check_stack
        leas 2-GOSUB_SIZE,s
        lda #GOSUB_TAG
        sta ,s
        note_place GOSUB_LINE
        jsr this_char
        bsr go_to
        jmp hooked_statement

; go_to moves to the line whose number is at the text pointer; UL if there is
; none. It is entered as next_char leaves things.
go_to:  jsr parse_line_number
        jsr find_line_ahead
        jbne error_ul
        leax -1,x
        stx text_pointer
.done:  rts

; RETURN drops the loops opened since the GOSUB, and the rest of that statement.
cmd_return:
        bne go_to.done
        leax 2,s
        ldu #$FFFF              ; no variable is there, so every loop is passed
        jsr find_loop
        ldb #ERROR_RG
        cmpa #GOSUB_TAG
        jbne raise
        leas ,x
        resume_place GOSUB_LINE
        leas GOSUB_SIZE,s
        jsr find_statement_end
        stx text_pointer
        jmp end_statement

        section cmd_if

; IF condition THEN|GOTO ... [ELSE ...]. Either branch may be a line number.
cmd_if: jsr eval_number
        ldb #TOKEN_GO
        cmpb [text_pointer]
        beq .decided
        ldb #TOKEN_THEN
        jsr expect
.decided: lda acc_exponent
        beq .false
.branch: jsr this_char
        jbcs go_to
        leas 2,s
        jsr back_up
        jmp statement

; Each IF that is passed claims the next ELSE, and the one left over is ours.
.false: ldx text_pointer
        clrb                    ; IFs that still lack an ELSE
.mark:  jsr find_mark
        stx text_pointer
        tsta
        beq .done
        leax 1,x
        cmpa #TOKEN_IF
        beq .nested
        dawdle
        jsr next_char
        cmpa #TOKEN_ELSE
        bne .mark
        decb
        bpl .mark
        jsr next_char
        bra .branch
.nested: incb
        bra .mark
.done:  rts

; Where the host sees which way a statement goes: the condition is in the
; accumulator, or the selector in B.
if_decided      equ cmd_if.decided
on_decided      equ cmd_on.decided

        export if_decided, on_decided
