; The four operations. Each takes its left operand packed at X and its right in
; the accumulator, where it leaves the result, and raises OV if that is too big.

        section float_add

; float_add_byte adds signed B to the accumulator.
float_add_byte:
        pshs b
        jsr store_temp
        puls b
        jsr return_signed_byte
        ldx #float_temp
        bra float_add

; float_negate changes the accumulator's sign, unless it is 0. It keeps all the
; registers.
float_negate:
        tst acc_exponent
        beq .done
        com acc_sign
.done:  rts

; float_subtract takes the accumulator from the number at X.
float_subtract:
        bsr float_negate
        ; falls through

; float_add puts the operand with the larger exponent in the accumulator, and
; the other, aligned with it, in `other` and B. When the exponents are equal, B
; is the right operand's acc_rounding: so C-(A+B) may differ from A+B-C.
float_add:
        lda acc_exponent
        jbeq float_load
        ldb ,x
        beq float_negate.done
        ldb 1,x
        eorb acc_sign
        stb signs_differ
        suba ,x
        bcc .right_leads
        nega
        pshs a
        bsr copy_to_other
        jsr float_load
        bra .align
.right_leads:
        pshs a
        bsr unpack_other
        ldb acc_rounding
.align: lda ,s+
        beq .aligned
.shift: bsr shift_other
.aligned:
        stb acc_rounding
        ldd acc_mantissa+2
        tst signs_differ
        bmi .subtract

        addd other+2
        std acc_mantissa+2
        ldd acc_mantissa
        adcb other+1
        adca other
        bcc .round
        rora                    ; a carry: acc_rounding is left over
        rorb
        std acc_mantissa
        ror acc_mantissa+2
        ror acc_mantissa+3
        bcc .carried
        jsr increment_mantissa
.carried:
        jmp increment_mantissa.double

.subtract:
        neg acc_rounding
        sbcb other+3
        sbca other+2
        std acc_mantissa+2
        ldd acc_mantissa
        sbcb other+1
        sbca other
        bcc .round
        com acc_sign            ; the left was larger; acc_rounding stays as it is
        coma
        comb
        com acc_mantissa+2
        neg acc_mantissa+3
        bne .round
        inc acc_mantissa+2
        bne .round
        addd #1
.round: std acc_mantissa
        ldb acc_rounding
        jmp normalize

; unpack_other copies the mantissa of the number at X to `other`. It keeps X.
unpack_other:
        ldd 1,x
        ora #SIGN_BIT
        ldu 3,x
        bra copy_to_other.store

; copy_to_other copies the accumulator's mantissa to `other`. It keeps X.
copy_to_other:
        ldd acc_mantissa
        ldu acc_mantissa+2
.store: std other
        stu other+2
        rts

; shift_other shifts `other` right by A bits, and returns in B the first eight
; that fall off. It keeps X.
shift_other:
        clrb
        stb other-1
        cmpa #5*8
        blo .byte
        clra
        ldu zero
        bra copy_to_other.store
.byte:  suba #8
        bcs .bits
        ldb other+3
        ldu other+1
        stu other+2
        ldu other-1
        stu other
        bra .byte
.bits:  adda #8
        beq .done
.bit:   lsr other
        ror other+1
        ror other+2
        ror other+3
        rorb
        deca
        bne .bit
.done:  rts

        section float_multiply

; float_multiply multiplies the accumulator by the number at X.
float_multiply:
        clra
        ldb acc_exponent
        beq start_product.zero
        addb ,x
        rola
        subd #EXPONENT_BIAS
        bsr start_product
        stall 178
        bsr multiply_mantissas
        ; falls through

; finish_product rounds the first five bytes of `product` into the accumulator.
finish_product:
        ldd product
        std acc_mantissa
        ldd product+2
        std acc_mantissa+2
        ldb product+4
        jmp normalize

; start_product gives the accumulator the exponent D and the sign of a product
; with the number at X, whose mantissa goes to `other`. If the result is 0, it
; returns that to its caller's caller.
start_product:
        ble .underflow
        tst ,x
        beq .underflow
        tsta
        jbne error_ov
        stb acc_exponent
        lda 1,x
        eora acc_sign
        sta acc_sign
        jbra unpack_other
.underflow:
        leas 2,s
.zero:  jmp float_zero

; next_partial extends `partial` by the product of the byte at U and one of `other`.
next_partial macro
        lda other+\1
        ldb ,u
        mul
        addb partial+\1+1
        adca #0
        std partial+\1
        endm

; multiply_mantissas sets `product` to `other` times the accumulator's mantissa.
multiply_mantissas:
        ldx zero
        stx product+4
        stx product+6
        ldx #product+4
        ldu #acc_mantissa+4
.row:   clr ,-x
        ldb ,-u
        beq .next
        lda other+3
        mul
        std partial+3
        next_partial 2
        next_partial 1
        next_partial 0
        ldd partial+3
        addd 3,x
        std 3,x
        ldd partial+1
        adcb 2,x
        adca 1,x
        std 1,x
        lda partial
        adca #0
        sta ,x
        stall 376
.next:  cmpx #product
        bne .row
        rts

        section float_divide

; divide_by_ten and divide_by divide the accumulator, the second by the number at U.
divide_by_ten:
        ldu #float_ten
divide_by:
        jsr swap_in
        ; falls through

; float_divide raises /0 if the divisor is 0.
float_divide:
        ldb acc_exponent
        jbeq error_dz
        clra
        ldb ,x
        subb acc_exponent
        sbca #0
        addd #EXPONENT_BIAS+1
        jbsr start_product
        lda acc_exponent
        deca
        bne .divide
        sta acc_sign            ; the very smallest quotients lose their sign

        ; Long division. The remainder is in C, D and the low half of `other`.
        ; Each byte of the quotient is collected inverted, behind a marker bit.
.divide:
        stall 310
        ldu #product
        ldd other
        clr ,u
        inc ,u
.bit:   bcs .subtract
        cmpd acc_mantissa
        bne .compared
        ldx other+2
        cmpx acc_mantissa+2
.compared:
        bcs .collect
.subtract:
        std other
        ldd other+2
        subd acc_mantissa+2
        std other+2
        ldd other
        sbcb acc_mantissa+1
        sbca acc_mantissa
        andcc #~CARRY&$FF
.collect:
        rol ,u
        bcc .shift
        com ,u+
        cmpu #product+5
        jbeq finish_product
        clr ,u
        inc ,u
.shift: asl other+3
        rol other+2
        rolb
        rola
        bra .bit
