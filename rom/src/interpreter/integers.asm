; Between the accumulator and whole numbers. A conversion rounds down, and
; raises FC for a value out of range and TM for a string.

WORD_EXPONENT   equ $90 ; of the numbers from 32768 to 65535

        section acc_to_int, $B3ED

; acc_to_int returns -32768 to 32767 in D.
acc_to_int:
        jsr need_number
        lda acc_exponent
        cmpa #WORD_EXPONENT
        blo .fits
        ldx #.lowest
        jsr float_compare
        jbne error_fc
.fits:  jmp float_floor_word
.lowest: fcb WORD_EXPONENT, $80, 0, 0, 0

; eval_index evaluates 0 to 32767 into D and X.
eval_index:
        jsr eval_word
        tsta
        jbmi error_fc
        rts

        section return_int, $B4F3

; return_byte makes unsigned B the result, return_int signed D,
; return_signed_byte signed B, and return_word unsigned D.
return_byte:
        clra
return_int:
        tsta
        bpl return_word
        coma
        comb
        addd #1
        bsr return_word
        jmp float_negate
return_signed_byte:
        sex
        bra return_int
return_word:
        spend 65
        clr value_type
        jmp float_from_word

        section eval_byte, $B70B

; eval_byte and acc_to_byte return 0 to 255 in B, and A and the flags as
; this_char does.
eval_byte:
        jsr eval
acc_to_byte:
        jsr acc_to_word
        tsta
        jbne error_fc
        jmp this_char

; eval_comma_byte and eval_comma_word expect a comma first.
eval_comma_byte:
        jsr expect_comma
        bra eval_byte

eval_comma_word:
        jsr expect_comma
        bra eval_word

        section eval_word, $B73D

; eval_word and acc_to_word return 0 to 65535 in D and X.
eval_word:
        jsr eval
acc_to_word:
        jsr need_number
        lda acc_sign
        bmi .bad
        lda acc_exponent
        cmpa #WORD_EXPONENT
        bhi .bad
        jsr float_floor_word
        tfr d,x
        rts
.bad:   jmp error_fc
