; RUN, END, STOP, CONT, GOTO, GOSUB, RETURN, IF and ON.

        section run_and_stop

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

cmd_end: bne cmd_cont.done
        jsr close_all
        leas 2,s
        ; falls through

; end_of_program goes to direct mode without a message.
end_of_program:
        bsr remember_place
        jmp ready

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

cmd_cont: bne .done
        ldb #ERROR_CN
        ldx continue_text
        jbeq raise
        stx text_pointer
        ldx continue_line
        stx current_line
.done:  rts

        section jumps

; ON counts down the list, and goes on as GOTO or GOSUB at the number chosen.
cmd_on: jsr eval_byte
.decided: pshs b
        ldb #TOKEN_GO
        jsr expect
        pshs a
        cmpa #TOKEN_SUB
        beq .choose
        cmpa #TOKEN_TO
        bne cmd_go.bad
.choose: dec 1,s
        beq .chosen
        jsr next_char
        jsr parse_line_number
        cmpa #COMMA
        beq .choose
        puls d,pc
.chosen: puls d
        ; falls through

; GO is followed by TO or SUB, which is in A.
cmd_go: tfr a,b
        jsr next_char
        cmpb #TOKEN_TO
        beq .go_to
        cmpb #TOKEN_SUB
        beq .go_sub
.bad:   jmp error_sn
.go_sub: ldb #GOSUB_SIZE-1
        jsr check_stack
        ldu text_pointer        ; our return address is the frame's unused word
        ldx current_line
        lda #GOSUB_TAG
        pshs a,x,u
        bsr .go_to
        jmp hooked_statement
.go_to: jsr this_char
        ; falls through

; go_to moves to the line whose number is at the text pointer; UL if there is
; none. It is entered as next_char leaves things.
go_to:  jsr parse_line_number
        jsr find_line_end
        leax 1,x
        ldd line_number
        cmpd current_line
        bhi .search
        ldx program_start
.search: jsr find_line_from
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
        ldd GOSUB_LINE,x
        std current_line
        ldd GOSUB_TEXT,x
        std text_pointer
        leas GOSUB_SIZE,x
        jsr cmd_data
        jmp end_statement

; A false IF skips statements up to its own ELSE, or to the end of the line.
cmd_if: jsr eval_number
        jsr this_char
        cmpa #TOKEN_GO
        beq .decided
        ldb #TOKEN_THEN
        jsr expect
.decided: tst acc_exponent
        bne .branch

        clr nesting
.skip:  jsr cmd_data
        tsta
        beq go_to.done
        jsr next_char
        cmpa #TOKEN_ELSE
        bne .skip
        dec nesting
        bpl .skip
        jsr next_char

.branch: jsr this_char
        bcs go_to
        leas 2,s
        jsr back_up
        jmp statement

; Where the host sees which way a statement goes: the condition is in the
; accumulator, or the selector in B.
if_decided      equ cmd_if.decided
on_decided      equ cmd_on.decided

        export if_decided, on_decided
