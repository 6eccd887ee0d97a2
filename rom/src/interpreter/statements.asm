; The loop that runs one statement after another.

        section statement_loop, $AD9E

; hooked_statement carries on from the end of a statement, by way of
; hook_statement. RUN, FOR, NEXT and GOSUB always come here; other statements
; only while a program's hook has taken the loop over. So the hook can be POKEd
; a byte at a time.
hooked_statement:
        jsr call_statement_hook
        jmp next_statement
        fill 0, $ADA5-*

; Programs that disable BREAK jump here from their hook.
unbroken_statement:
        jmp next_statement.unbroken

        section statements

; next_statement carries on from the end of a statement, without the hook.
next_statement:
        andcc #~INTERRUPTS&$FF
        clra                    ; as poll_if_down, without the calls
        sta pia0_b
        lda pia0_a
        coma
        asla
        bne end_statement.key_down
.unbroken:
        ldx text_pointer
        stx statement_start
        lda ,x
        beq .new_line
        cmpa #':'
        beq statement
        jmp error_sn
.new_line:
        ldd 1,x
        jbeq end_of_program
        ldd 1+LINE_NUMBER,x
        std current_line
        leax LINE_TEXT,x
        stx text_pointer
        tst trace_flag
        beq statement
        jsr trace_line
        ; falls through

; statement runs the statement after the text pointer. See memory.asm for the
; state that it needs.
statement:
        spend 56
        jsr next_char
        beq end_statement
        jsr run_command
        ; falls through

; end_statement carries on after an ordinary statement.
end_statement:
        lda loop_taken_over
        beq next_statement
        jmp hooked_statement
.key_down:
        jsr check_break
        bra next_statement.unbroken

        section statement_hook, $82B9

; leave_loop_alone is where hook_statement goes at power-on, and where programs
; point it to put it back.
leave_loop_alone:
        clr loop_taken_over
hook_return:
        rts

; call_statement_hook runs hook_statement, and leaves loop_taken_over set unless
; that ends in leave_loop_alone.
call_statement_hook:
        lda #1
        sta loop_taken_over
        jmp hook_statement

        section run_command

; run_command runs the statement that starts with A, at the text pointer.
run_command:
        tsta
        jbpl cmd_let
        ldx vocabularies+BLOCK_CODE
        cmpa #TOKEN_TAB
        blo .from_table
        cmpa #TOKEN_FUNCTION
        beq .function
        cmpa #TOKEN_DEL
        blo .bad
        jmp [extended_vocabulary+BLOCK_CODE]
.from_table:
        asla
        ldx a,x
        jsr next_char
        jmp ,x
.function:
        jsr next_char
        cmpa #FUNCTION_MID
        jbeq cmd_mid
        cmpa #FUNCTION_TIMER
        jbeq cmd_timer
.bad:   jmp error_sn

; run_extended_command is the second vocabulary's handler for token A.
run_extended_command:
        cmpa #TOKEN_DISK
        bhs .later
        cmpa #TOKEN_FN
        bhs run_command.bad
        suba #TOKEN_DEL
        ldx #extended_command_table
        bra run_command.from_table
.later: jmp [disk_vocabulary+BLOCK_CODE]

        section trace

; TRON and TROFF switch trace_line on and off.
cmd_tron: lda #$4F
        skip1
cmd_troff: clra
        sta trace_flag
        rts

; trace_line prints the number of the current line in brackets.
trace_line:
        lda #'['
        jsr put_char
        ldd current_line
        jsr put_word
        lda #']'
        jmp put_char

        export statement, next_statement
