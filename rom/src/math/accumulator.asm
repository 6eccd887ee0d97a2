; Numbers in the accumulator: moving, comparing and rounding them.
;
; A packed number is an exponent byte e and a 32-bit mantissa m whose top bit,
; always 1, is replaced by the sign. It is worth m * 2^(e-160), or 0 if e is 0.
; Every operation rounds its own result, with halves going away from zero.

EXPONENT_BIAS   equ 128 ; the exponent of the numbers from 1/2 up to 1
WHOLE_EXPONENT  equ 160 ; makes the mantissa's last bit worth 1
SIGN_BIT        equ $80

float_temp      equ $40 ; packed: the left operand of an operation on constants
series_x        equ $45 ; packed: the argument of a polynomial
partial         equ $4A ; 5 bytes: one row of a multiplication
signs_differ    equ $55 ; bit 7, in an addition
other           equ $57 ; 4 bytes: a second mantissa; the byte before is a 0 to shift in
product         equ $5B ; 8 bytes: a product, or 5 of a quotient
decimal_exponent equ $64 ; the power of ten by which a number has been scaled

        section float_load

; float_load unpacks the number at X into the accumulator. It keeps X and U.
float_load:
        ldd ,x
        stb acc_sign
        orb #SIGN_BIT
        std acc
        ldd 2,x
        std acc+2
        lda 4,x
        sta acc+4
        clr acc_rounding
        rts

; swap_in makes the accumulator a left operand, in float_temp at X, and the
; number at U the right.
swap_in:
        bsr store_temp
        exg x,u
        bsr float_load
        leax ,u
        rts

; store_temp packs the accumulator into float_temp and points X there.
store_temp:
        ldx #float_temp
        ; falls through

; float_store packs the accumulator into the five bytes at X. It keeps X and U.
float_store:
        ldd acc_sign-1
        sta 4,x
        orb #~SIGN_BIT&$FF
        andb acc_mantissa
        lda acc_exponent
        std ,x
        ldd acc+2
        std 2,x
        rts

; float_push packs the accumulator onto the stack and points X there. The
; caller drops the FLOAT_SIZE bytes.
float_push:
        ldu ,s
        leas 2-FLOAT_SIZE,s
        leax ,s
        bsr float_store
        jmp ,u

        section float_compare

; float_compare returns the sign of the number at X less the accumulator, as
; float_sign does. It keeps X, U and the accumulator.
float_compare:
        lda ,x
        beq .left_zero
        ldb 1,x
        eorb acc_sign
        bmi .by_left
        ldb 1,x
        orb #SIGN_BIT
        subd acc
        bne .unequal
        ldd 2,x
        subd acc+2
        bne .unequal
        ldb 4,x
        subb acc+4
        beq .done
.unequal:
        rorb                    ; bit 7: the left has the smaller magnitude
        eorb 1,x
        bra float_sign.of_b
.by_left:
        ldb 1,x
        bra float_sign.of_b
.left_zero:
        bsr float_sign
        negb
.done:  rts

; float_sign returns the accumulator's sign as -1, 0 or 1 in B, with N and Z to
; match. It keeps X and U.
float_sign:
        ldb acc_exponent
        beq .done
        ldb acc_sign
.of_b:  sex
        ora #1
        tfr a,b
.done:  rts

; SGN(number) is -1, 0 or 1.
fn_sgn: bsr float_sign
        jmp return_signed_byte

; ABS(number)
fn_abs: clr acc_sign
        rts

        section normalize

; float_from_word puts unsigned D in the accumulator.
float_from_word:
        std acc_mantissa
        clra
        clrb
        std acc_mantissa+2
        lda #WHOLE_EXPONENT-16
        ; falls through

; normalize_positive is normalize for a positive number with exponent A.
normalize_positive:
        sta acc_exponent
        clr acc_sign
        ; falls through

; normalize shifts the mantissa, which B extends to 40 bits, until its top bit
; is set, and rounds it to 32. Underflow gives 0, and overflow OV.
normalize:
        ldu acc_mantissa
        bmi .round
        bne .byte
        ldu acc_mantissa+2
        bne .byte
        tstb
        bne .byte
        stall 178
        bra float_zero
.byte:  lda acc_mantissa
        bmi .round
        bne .bit
        ldu acc_mantissa+1
        stu acc_mantissa
        lda acc_mantissa+3
        std acc_mantissa+2
        clrb
        lda acc_exponent
        suba #8
        sta acc_exponent
        bhi .byte
        bra float_zero
.bit:   dec acc_exponent
        beq float_zero
        aslb
        rol acc_mantissa+3
        rol acc_mantissa+2
        rol acc_mantissa+1
        rol acc_mantissa
        bpl .bit
.round: clr acc_rounding
        tstb
        bpl increment_mantissa.done
        ; falls through

; increment_mantissa adds 1 to the mantissa, and mends the number if that
; carries out of it.
increment_mantissa:
        ldx acc_mantissa+2
        leax 1,x
        stx acc_mantissa+2
        bne .done
        ldd acc_mantissa
        addd #1
        std acc_mantissa
        bcc .done
        ror acc_mantissa
.double:
        inc acc_exponent
        jbeq error_ov
.done:  rts

; float_zero puts 0 in the accumulator. It keeps X and U.
float_zero:
        clra
        clrb
        std acc
        std acc+2
        std acc+4
        sta acc_rounding
        rts
