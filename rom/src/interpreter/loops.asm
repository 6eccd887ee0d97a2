; FOR and NEXT.

; A frame grows in stages, which makes MEM and OM come out as on a Color
; Computer. These are its sizes while the limit and the step are evaluated.
FOR_AT_LIMIT    equ 6
FOR_AT_STEP     equ 11

        section loops

; FOR variable=first TO limit [STEP step] pushes a frame in place of its return
; address, and of any open loop on the same variable.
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
        leas -FOR_AT_LIMIT,s
        ldb #FOR_SIZE-FOR_AT_LIMIT
        jsr check_stack
        spend 218
        ldb #TOKEN_TO
        jsr expect
        jsr eval
        jsr need_number
        leas FOR_AT_LIMIT-FOR_AT_STEP,s
        leax FOR_LIMIT-FOR_SIZE+FOR_AT_STEP,s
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
.step:  leas FOR_AT_STEP-FOR_SIZE,s
        ldx target
        stx FOR_VARIABLE,s
        leax FOR_STEP,s
        jsr float_store
        jsr float_sign
        stb FOR_DIRECTION,s
        note_place FOR_LINE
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

; NEXT [variable,...] steps the innermost loop, or each one named, dropping
; those inside it.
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
        bne .stray
        leas ,x
        bsr step_loop
        bne .again
        leas FOR_SIZE,s
        jsr accept_comma
        beq .named
        jmp hooked_statement
.again: resume_place FOR_LINE
        jmp hooked_statement
.stray: ldb #ERROR_NF
        jmp raise

; step_loop adds its step to the variable of frame X, and sets Z if that has
; passed the limit. It destroys Y.
step_loop:
        leay ,x
        leax FOR_STEP,y
        jsr float_load
        ldx FOR_VARIABLE,y
        jsr float_add
        ldx FOR_VARIABLE,y
        jsr float_store
        leax FOR_LIMIT,y
        jsr float_compare       ; the sign of the limit less the variable
        addb FOR_DIRECTION,y
        rts
