; Number to text.

DIGIT_COUNT     equ 9
digits          equ number_buffer+31 ; DIGIT_COUNT characters and a 0

        section float_format

; float_format writes the accumulator, which it destroys, to number_buffer as a
; space or '-', the number and a 0. It returns the start in X.
float_format:
        lda #SPACE
        ldb acc_sign
        bpl .sign
        lda #'-'
.sign:  ldb #'0'
        std number_buffer
        ldu #number_buffer+2
        ldb acc_exponent
        beq .end
        clr acc_sign
        clr decimal_exponent
        bsr scale_fraction
        jbsr scale_to_digits
        jbsr make_digits

        ldx #digits
        ldu #number_buffer+1
        ldb decimal_exponent
        clr decimal_exponent    ; from here, the exponent to show
        addb #DIGIT_COUNT       ; digits before the point
        cmpb #DIGIT_COUNT
        bls .place
        incb
        bne .scientific
        lda #'0'                ; from .01 up to .1
        sta ,-x
        bra .place
.scientific:
        subb #2
        stb decimal_exponent
        ldb #1
.place: decb
        cmpb #-1
        bne .copy
        lda #'.'
        sta ,u+
.copy:  lda ,x+
        sta ,u+
        bne .place
        leau -1,u
.trim:  lda ,-u
        cmpa #'0'
        beq .trim
        cmpa #'.'
        beq .exponent
        leau 1,u
.exponent:
        ldb decimal_exponent
        beq .end
        bsr put_exponent
.end:   clr ,u
        ldx #number_buffer
        rts

; put_exponent writes E and signed B, in two digits, at U and advances U.
put_exponent:
        ldx #'E'<<8|'+'
        tstb
        bpl .sign
        ldx #'E'<<8|'-'
        negb
.sign:  stx ,u++
        pshs b
        lda #26                 ; a tenth of 256, closely enough below 69
        mul
        pshs a
        ldb #10
        mul
        subb 1,s
        negb
        lda ,s++
        addd #'0'<<8|'0'
        std ,u++
        rts

; scale_fraction multiplies the accumulator by a billion if it is below 1, and
; counts that in decimal_exponent.
scale_fraction:
        lda acc_exponent
        cmpa #EXPONENT_BIAS
        bhi scale_to_digits.done
        lda decimal_exponent
        suba #9
        sta decimal_exponent
        ldu #float_billion
        jsr swap_in
        stall 800
        jmp float_multiply

; scale_to_digits scales the accumulator, which is positive, by tens until it
; has nine digits before the point, and counts them in decimal_exponent.
scale_to_digits:
        ldx #float_high
        jsr float_compare
        bpl .up
        jsr scale_down
        bra scale_to_digits
.up:    ldx #float_low
        jsr float_compare
        bmi .done
        jsr scale_up
        stall 178
        bra .up
.done:  rts

; make_digits rounds the accumulator to a whole number below a billion and
; writes it to `digits`, with zeros in front.
make_digits:
        spend 600
        ldx #float_half
        jsr float_add
        jsr whole_part
        ldx #.powers
        ldu #digits
.digit: lda #'0'-1
        sta ,u
        ldd other+2
.count: std other+2
        inc ,u
        subd 2,x
        pshs d
        ldd other
        sbcb 1,x
        sbca ,x
        bcs .counted
        std other
        puls d
        bra .count
.counted:
        leas 2,s
        leax 4,x
        leau 1,u
        cmpu #digits+DIGIT_COUNT
        bne .digit
        clr ,u
        rts

long macro
        fdb (\1)>>16, (\1)&$FFFF
        endm

.powers:
        long 100000000
        long 10000000
        long 1000000
        long 100000
        long 10000
        long 1000
        long 100
        long 10
        long 1
