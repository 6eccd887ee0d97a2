; Whole parts of numbers.

        section whole

; whole_part sets `other` to the floor of the accumulator, whose exponent is at
; most WHOLE_EXPONENT, or to the complement of the floor if that is negative.
; It keeps X and the accumulator.
whole_part:
        jsr copy_to_other
        lda acc_sign
        bpl .shift
        ldd other+2
        subd #1
        std other+2
        bcc .shift
        ldd other
        subd #1
        std other
.shift: lda #WHOLE_EXPONENT
        suba acc_exponent
        jmp shift_other

; float_floor_word returns in D the low 16 bits of the accumulator's floor. The
; exponent is at most WHOLE_EXPONENT. It keeps X and the accumulator.
float_floor_word:
        bsr whole_part
        ldd other+2
        tst acc_sign
        bpl .done
        coma
        comb
.done:  rts

; FIX(number) rounds towards zero.
fn_fix: lda acc_sign
        bpl fn_int
        clr acc_sign
        bsr fn_int
        jmp float_negate

; INT(number) rounds down.
fn_int: lda acc_exponent
        cmpa #WHOLE_EXPONENT
        bhs float_floor_word.done
        bsr whole_part
        ldd other
        std acc_mantissa
        ldd other+2
        std acc_mantissa+2
        lda #WHOLE_EXPONENT
        sta acc_exponent
        lda acc_sign
        bpl .round
        jsr increment_mantissa
.round: clrb
        jmp normalize
