; FOR and NEXT.

; So much of a frame is pushed after the limit and the step are evaluated, which
; makes memory run out where it does on a Color Computer.
FOR_LATE        equ 5

        section loops

; FOR pushes a frame in place of its return address, and of any open loop on
; the same variable.
cmd_for: jsr find_simple_variable
        jsr let_variable
        jsr need_number
        leax 2,s
        ldu target
        bsr find_loop
        bne .fresh
        leax FOR_SIZE,x         ; the old loop goes, with those inside it
        skip2
.fresh: leax 2,s
        leas ,x
        leas FOR_LATE-FOR_SIZE,s
        spend 281
        ldb #TOKEN_TO
        jsr expect
        jsr eval
        jsr need_number
        leax FOR_LIMIT-FOR_LATE,s
        jsr float_store
        ldx #float_one
        jsr float_load
        jsr this_char
        cmpa #TOKEN_STEP
        bne .step
        spend 218
        jsr next_char
        jsr eval
        jsr need_number
.step:  leas -FOR_LATE,s
        ldx target
        stx FOR_VARIABLE,s
        leax FOR_STEP,s
        jsr float_store
        jsr float_sign
        stb FOR_DIRECTION,s
        ldx current_line
        stx FOR_LINE,s
        ldx text_pointer
        stx FOR_TEXT,s
        lda #FOR_TAG
        sta ,s
        jmp hooked_statement

; find_loop looks through the FOR frames from X on for the one whose variable
; is at U, or for any if U is 0. It returns the frame in X with Z set, or Z
; clear and in X and A the address and tag of what ended the search. It keeps U.
find_loop:
        lda ,x
        cmpa #FOR_TAG
        bne .done
        cmpu FOR_VARIABLE,x
        beq .done
        cmpu zero
        beq .done
        leax FOR_SIZE,x
        bra find_loop
.done:  rts

; NEXT steps the innermost loop, or each one named, dropping those inside it.
cmd_next:
        leas 2,s
        bne .named
        ldx zero
        bra .find
.named: jsr find_variable
        spend 56
.find:  leau ,x
        leax ,s
        bsr find_loop
        beq .found
        ldb #ERROR_NF
        jmp raise
.found: leas ,x
        dawdle
        leax FOR_STEP,s
        jsr float_load
        ldx FOR_VARIABLE,s
        jsr float_add
        ldx FOR_VARIABLE,s
        jsr float_store
        leax FOR_LIMIT,s
        jsr float_compare       ; the sign of the limit less the variable
        addb FOR_DIRECTION,s
        beq .finished
        ldx FOR_LINE,s
        stx current_line
        ldx FOR_TEXT,s
        stx text_pointer
.done:  jmp hooked_statement
.finished:
        leas FOR_SIZE,s
        jsr accept_comma
        bne .done
        bra .named
