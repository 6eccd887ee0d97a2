; Text to number.

point_seen      equ $13 ; 1 once the point has been passed
exponent_digits equ $14 ; the number after E, modulo 256

        section float_parse

; float_parse reads a number into the accumulator, starting as this_char leaves
; things, and stops on the first character that does not fit. Each digit, and
; each power of ten, is a rounded operation of its own.
float_parse:
        cmpa #'&'
        jbeq parse_based
        jsr float_zero
        sta decimal_exponent
        sta point_seen
        jsr this_char
        bsr parse_sign
        pshs b
        bra .character

.digit: suba #'0'
        pshs a
        lda decimal_exponent
        suba point_seen
        sta decimal_exponent
        bsr times_ten
        puls b
        jsr float_add_byte
.next:  jsr next_char
.character:
        bcs .digit
        cmpa #'.'
        bne .exponent
        lda point_seen
        bne .scale
        inc point_seen
        bra .next

.exponent:
        cmpa #'E'
        bne .scale
        clr exponent_digits
        jsr next_char
        bsr parse_sign_or_token
        pshs b
        bcc .signed
.exponent_digit:
        suba #'0'
        pshs a
        lda exponent_digits
        ldb #10
        mul
        addb ,s+
        stb exponent_digits
        jsr next_char
        bcs .exponent_digit
.signed:
        lda exponent_digits
        puls b
        mul
        addb decimal_exponent
        stb decimal_exponent

.scale: lda decimal_exponent
        beq .scaled
        bmi .down
        bsr scale_up
        bra .scale
.down:  bsr scale_down
        bra .scale
.scaled:
        lda ,s+
        jbmi float_negate
        rts

; parse_sign steps past a sign, if A is one, and parse_sign_or_token also past
; its token. They return -1 or 1 in B, and the rest as this_char does.
parse_sign_or_token:
        ldb #-1
        cmpa #TOKEN_MINUS
        beq parse_sign.skip
        negb
        cmpa #TOKEN_PLUS
        beq parse_sign.skip
parse_sign:
        ldb #-1
        cmpa #'-'
        beq .skip
        negb
        cmpa #'+'
        beq .skip
        jmp this_char
.skip:  jmp next_char

; scale_down and scale_up divide or multiply the accumulator by ten, and count
; that in decimal_exponent.
scale_down:
        inc decimal_exponent
        jmp divide_by_ten
scale_up:
        dec decimal_exponent
        ; falls through

; times_ten is (4x + x) * 2, which reaches higher than a multiplication does.
times_ten:
        lda acc_exponent
        beq .done
        adda #2
        jbcs error_ov
        sta acc_exponent
        jsr copy_to_other
        clr signs_differ
        lda #2
        jsr float_add.shift
        jmp increment_mantissa.double
.done:  rts

        section parse_based

; parse_based reads the rest of &H (hex), or of &O or & (octal), as float_parse
; does. More than 16 bits is OV. In octal, 9 is SN but 8 is let through.
parse_based:
        ldx zero
        ldb #4                  ; bits in a digit
        jsr next_char
        cmpa #'H'
        beq .prefix
        decb
        cmpa #'O'
        bne .start
.prefix:
        jsr next_char
.start: pshs b,x
        jsr this_char
.character:
        ldb ,s
        bcs .decimal
        cmpb #4
        bne .done
        cmpa #'A'
        blo .done
        cmpa #'F'
        bhi .done
        suba #'A'-10-'0'
.decimal:
        suba #'0'
        cmpd #9<<8|3
        jbeq error_sn
.shift: asl 2,s
        rol 1,s
        jbcs error_ov
        decb
        bne .shift
        adda 2,s
        sta 2,s
        jsr next_char
        bra .character
.done:  puls b,x
        tfr x,d
        jmp float_from_word
