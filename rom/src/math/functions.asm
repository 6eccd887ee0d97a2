; Powers, logarithms, trigonometry and RND. The steps and their order decide
; the last bit of each result, so none may be rearranged.

        section series

; odd_series sets the accumulator x to x * P(x*x), for the series P at U.
odd_series:
        pshs u
        jsr float_push
        jsr float_multiply
        ldu FLOAT_SIZE,s
        bsr series
        leax ,s
        jsr float_multiply
        leas FLOAT_SIZE+2,s
        rts

; series sets the accumulator x to P(x). U points at P's coefficients, highest
; power first, which end with a 0 byte.
series: ldx #series_x
        jsr float_store
        leax ,u
        jsr float_load
.term:  leax FLOAT_SIZE,x
        lda ,x
        beq .done
        pshs x
        ldx #series_x
        jsr float_multiply
        ldx ,s
        jsr float_add
        puls x
        stall 46
        bra .term
.done:  rts

        section logarithm

; fn_log raises FC unless its argument is positive.
fn_log: jsr float_sign
        jble error_fc
        ldb acc_exponent
        subb #EXPONENT_BIAS
        pshs b
        lda #EXPONENT_BIAS
        sta acc_exponent
        ldx #float_root_half
        jsr float_add
        ldx #float_root_two
        jsr float_divide
        ldx #float_one
        jsr float_subtract
        ldu #log_series
        jbsr odd_series
        ldx #float_minus_half
        jsr float_add
        puls b
        jsr float_add_byte
        ldx #float_ln_two
        jmp float_multiply

        section power

; SQR(number) is its power of one half. FC if it is negative.
fn_sqr: ldu #float_half
        jsr swap_in
        ; falls through

; float_power raises the number at X to the power in the accumulator. A
; negative number needs a whole power, or it is FC.
float_power:
        lda acc_exponent
        beq .one
        lda ,x
        beq fn_exp.zero
        clra
        pshs a,x                ; A: the result is negative
        jsr float_push
        ldu FLOAT_SIZE+1,s
        lda 1,u
        bpl .magnitude
        jsr fn_int
        leax ,s
        jsr float_compare
        jbne error_fc
        lda acc_exponent
        cmpa #WHOLE_EXPONENT
        bhi .magnitude
        jsr float_floor_word
        andb #1
        stb FLOAT_SIZE,s
.magnitude:
        ldx FLOAT_SIZE+1,s
        jsr float_load
        clr acc_sign
        jbsr fn_log
        leax ,s
        jsr float_multiply
        leas FLOAT_SIZE,s
        bsr fn_exp
        puls a,x
        tsta
        jbne float_negate
        rts
.one:   ldx #float_one
        jmp float_load

; fn_exp finds 2 to the power of the fraction of x*log2(e), and adds the whole
; part to the exponent.
fn_exp: ldx #float_log2_e
        jsr float_multiply
        lda acc_exponent
        cmpa #EXPONENT_BIAS+8
        bhs .extreme
        jsr float_floor_word
        cmpb #127
        beq .extreme
        negb
        bvs .zero               ; -128
        pshs b
        jsr float_add_byte
        ldu #exp_series
        jsr series
        lda acc_exponent
        suba ,s+
        sta acc_exponent
        bne .done
.extreme:
        lda acc_sign
        jbpl error_ov
.zero:  jsr float_zero
.done:  rts

        section trigonometry

; COS(radians) is the sine of a quarter turn more.
fn_cos: ldx #float_half_pi
        jsr float_add
        ; falls through

; SIN(radians)
fn_sin: bsr fold_angle
        ; falls through

; sine_of_turns takes an angle of at most a quarter turn, in turns.
sine_of_turns:
        ldu #sin_series
        jmp odd_series

; fold_angle turns an angle in radians into one with the same sine, in turns
; from -1/4 to 1/4. It returns A negative if the cosine was.
fold_angle:
        ldu #float_two_pi
        jsr divide_by
        jsr store_temp
        jsr fn_int
        ldx #float_temp
        jsr float_subtract
        bsr from_quarter
        lda acc_sign
        bmi .beyond
        bsr from_quarter
        clra
        rts
.beyond:
        ldx #float_half
        jsr float_add
        lda acc_sign
        coma
        pshs a
        bsr from_quarter.magnitude
        jsr float_negate
        puls a,pc

; from_quarter takes the accumulator, or its magnitude, from 1/4.
from_quarter:
        skip2
.magnitude:
        clr acc_sign
        ldx #float_quarter
        jmp float_subtract

; fn_tan raises OV where the cosine is 0.
fn_tan: bsr fold_angle
        pshs a
        jsr float_push
        bsr sine_of_turns
        jsr float_push
        leax FLOAT_SIZE,s
        jsr float_load
        bsr from_quarter.magnitude
        lda 2*FLOAT_SIZE,s
        bpl .cosine
        jsr float_negate
.cosine:
        bsr sine_of_turns
        lda acc_exponent
        jbeq error_ov
        leax ,s
        jsr float_divide
        leas 2*FLOAT_SIZE+1,s
        rts

        section arctangent

; ATN(number), in radians.
fn_atn: lda acc_sign
        bpl .magnitude
        clr acc_sign
        bsr .magnitude
        jmp float_negate
.magnitude:
        lda acc_exponent
        cmpa #EXPONENT_BIAS
        bls .below_one
        ldx #float_one
        jsr float_divide
        bsr .below_one
        ldx #float_half_pi
        jmp float_subtract
.below_one:
        ldu #atn_series
        jmp odd_series

        section random

RND_MULTIPLIER_HIGH equ $40E6
RND_MULTIPLIER_LOW  equ $4DAB
RND_INCREMENT_HIGH  equ $05B0
RND_INCREMENT_LOW   equ $658B

; fn_rnd gives a fraction for 0, and a whole number from 1 to a positive
; argument. A negative argument seeds the generator with its mantissa.
fn_rnd: jsr float_sign
        bmi .seeded
        beq .fraction
        jsr fn_int
        jsr store_temp
        bsr .fraction
        ldx #float_temp
        jsr float_multiply
        ldx #float_one
        jsr float_add
        jmp fn_int
.fraction:
        ldd rnd_seed
        std acc_mantissa
        ldd rnd_seed+2
        std acc_mantissa+2
.seeded:
        stall 376
        ldd #RND_MULTIPLIER_HIGH
        std other
        ldd #RND_MULTIPLIER_LOW
        std other+2
        jsr multiply_mantissas
        ldd product+6
        addd #RND_INCREMENT_LOW
        std rnd_seed+2
        std acc_mantissa+2
        ldd product+4
        adcb #RND_INCREMENT_HIGH&$FF
        adca #RND_INCREMENT_HIGH>>8
        std rnd_seed
        std acc_mantissa
        ldb product+2
        lda #EXPONENT_BIAS
        jmp normalize_positive

        export RND_MULTIPLIER_HIGH, RND_MULTIPLIER_LOW, RND_INCREMENT_HIGH, RND_INCREMENT_LOW
