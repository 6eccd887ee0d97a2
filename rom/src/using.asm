; PRINT USING.

; These cells are shared with the graphics statements, which cannot run within
; an expression.
format_string   equ $CF ; word: address of its descriptor
format_index    equ $D1 ; the next character to look at
field_seen      equ $D2 ; not 0 once a value has been printed
value_separator equ $D3 ; the comma or semicolon after the last value, or 0
field_width     equ $D4 ; positions before the point, or of a string
field_decimals  equ $D5 ; positions after it, counting the point
field_options   equ $D6 ; FIELD_ bits
field_sign      equ $D7 ; the value's: '+' or '-'
field_exponent  equ $D8

FIELD_STARS     equ $01
FIELD_DOLLAR    equ $02
FIELD_COMMAS    equ $04
FIELD_EXPONENT  equ $08
FIELD_LEADING_PLUS equ $10
FIELD_TRAILING_PLUS equ $20
FIELD_TRAILING_MINUS equ $40
FIELD_TRAILING  equ FIELD_TRAILING_PLUS|FIELD_TRAILING_MINUS
MAX_FIELD       equ 17

        section print_using

; print_using is the rest of a PRINT, from the USING token on. The format is
; used again while values remain. It ends at the first field that has no value.
print_using:
        jsr next_char
        jsr eval_descriptor
        stx format_string
        ldb #SEMICOLON
        jsr expect
        clr field_seen
        clr value_separator
        lda ,x
        jbeq .bad
.restart:
        clrb
.scan:  stb format_index
        jbsr format_char
        jbcc .format_end
        jbsr scan_string_field
        beq .string
        jbsr scan_number_field
        jbeq .number
        ldb format_index
        jbsr format_char
        incb
        cmpa #'.'
        bne .text
        jbsr format_char         ; a point shows as the character after it
        bcs .text
        lda #'.'
.text:  jsr put_char
        jbra .scan

.number:
        bsr .value
        jsr need_number
        jsr put_number_field
        bra .printed
.string:
        bsr .value
        jsr need_string
        ldb [acc_string]
        cmpb field_width
        bls .cut
        ldb field_width
.cut:   pshs b
        jsr reserve_string      ; a Color Computer prints from a copy, so it needs
        jsr take_string         ; the room, and the value's own is not freed
        ldb ,s
        clra
        addd string_free
        std string_free
        ldb ,s
        jsr put_counted
        ldb field_width
        subb ,s+
        lda #SPACE
        jsr put_repeated
.printed:
        ldb format_index
        stb field_seen
        clr value_separator
        jsr this_char
        jbeq .scan
        sta value_separator
        cmpa #SEMICOLON
        beq .separated
        cmpa #COMMA
        jbne error_sn
.separated:
        jsr next_char
        jbra .scan

.value: stb format_index
        jsr this_char
        beq .no_value
        deeper eval, 2
        rts
.no_value:
        leas 2,s
        bra .line_end

.format_end:
        jsr this_char
        beq .finish
        lda field_seen
        jbne .restart
.bad:   jmp error_fc
.finish:
        lda value_separator
        bne .release
.line_end:
        jsr put_cr
.release:
        ldx format_string
        jsr release_string
        jmp use_screen

; next_format_char steps B on. Then, like format_char, it returns character B of
; the format in A with C set, or past the end 0 with C clear.
next_format_char:
        incb
format_char:
        ldx format_string
        clra
        cmpb ,x
        bcc .done
        ldx DESCRIPTOR_TEXT,x
        abx
        lda ,x
.done:  rts

; scan_string_field sets Z if A, at format_index, starts a string field. It then
; sets field_width and returns the index after the field in B.
scan_string_field:
        cmpa #'!'
        beq .found
        cmpa #'%'
        bne .done
.blank: bsr next_format_char
        cmpa #SPACE
        beq .blank
        cmpa #'%'
        bne .done
.found: incb
        tfr b,a
        suba format_index
        sta field_width
        clra
.done:  rts

; scan_number_field sets Z if a number field starts at format_index. It then
; sets field_width, field_decimals and field_options, and returns the index
; after the field in B.
scan_number_field:
        clr field_options
        clr field_decimals
        ldb format_index
        bsr format_char
        cmpa #'+'
        bne .start
        lda #FIELD_LEADING_PLUS
        bsr .option
.start: cmpa #'#'
        beq .whole
        pshs a
        bsr next_format_char
        pshs a
        puls x                  ; two characters, the second in the high byte
        cmpx #'#'<<8|'.'
        beq .fraction
        cmpx #'$'<<8|'$'
        beq .dollar
        cmpx #'*'<<8|'*'
        bne scan_string_field.done
        lda #FIELD_STARS
        bsr .option
        cmpa #'$'
        bne .width
.dollar:
        lda #FIELD_DOLLAR
        skip2
.comma: lda #FIELD_COMMAS
        skip1
.whole: clra
        bsr .option
.width: cmpa #'#'
        beq .whole
        cmpa #COMMA
        beq .comma
        cmpa #'.'
        bne .digits_end
.decimal:
        bsr next_format_char
.fraction:
        inc field_decimals
        cmpa #'#'
        beq .decimal
.digits_end:
        pshs b
        subb format_index
        subb field_decimals
        stb field_width

        ldb ,s
.caret: cmpa #'^'
        bne .sign
        lda #-3
        pshs b
        adda ,s+
        cmpa ,s
        beq .exponent
        jbsr next_format_char
        bra .caret
.exponent:
        lda #FIELD_EXPONENT
        bsr .option
        stb ,s

.sign:  puls b
        lda field_options
        bita #FIELD_LEADING_PLUS
        bne .found
        jbsr format_char
        suba #'+'
        beq .plus
        cmpa #'-'-'+'
        bne .found
        lda #FIELD_TRAILING_MINUS
        skip2
.plus:  lda #FIELD_TRAILING_PLUS
        bsr .option
.found: clra
        rts

.option:
        ora field_options
        sta field_options
        jbra next_format_char

        section put_number_field

whole_end       equ digits ; the text before the point is built down from here

; put_number_field writes the accumulator in the field last scanned. One that is
; too wide is FC. A value that does not fit is written in full after a '%'.
put_number_field:
        lda field_width
        adda field_decimals
        cmpa #MAX_FIELD
        jbhi error_fc
        lda #'+'
        ldb acc_sign
        bpl .sign
        lda #'-'
.sign:  sta field_sign
        clr acc_sign
        jbsr round_to_field
        bcs .fits
        jsr float_format
        lda #'%'
        sta ,-x
        jmp put_text

.fits:  jsr cut_long_mantissa
        ldu #whole_end
        clrb                    ; the power of ten
        lda #3
        pshs a,u                ; digits until a comma, and the first that is not 0
.digit: jbsr field_digit
        sta ,-u
        cmpa #'0'
        beq .group
        stu 1,s
.group: dec ,s
        bne .next
        lda field_options
        anda #FIELD_COMMAS|FIELD_EXPONENT
        cmpa #FIELD_COMMAS
        bne .next
        lda #COMMA
        sta ,-u
        lda #3
        sta ,s
.next:  incb
        cmpb #MAX_FIELD+1
        bne .digit
        puls a,u

        ; A lone 0 before the point gives way if there are decimals and no room.
        cmpu #whole_end
        bne .whole
        leau -1,u
        jbsr add_prefix
        bcc .pad
        ldu #whole_end
        lda field_decimals
        cmpa #1
        bhi .whole
        leau -1,u
        lda #'0'
        sta ,u
.whole: bsr add_prefix
        bcc .pad
        lda #'%'
        sta ,-u
        clrb
.pad:   lda field_options
        lsra                    ; FIELD_STARS
        lda #SPACE
        bcc .fill
        lda #'*'
.fill:  bsr put_repeated
.copy:  cmpu #whole_end
        beq .point
        lda ,u+
        jsr put_char
        bra .copy

.point: lda #'.'
.decimal:
        dec field_decimals
        bmi .exponent
        jsr put_char
        decb
        bsr field_digit
        bra .decimal
.exponent:
        lda field_options
        bita #FIELD_EXPONENT
        beq .trailer
        ldu #number_buffer
        ldb field_exponent
        jsr put_exponent
        clr ,u
        leax -4,u
        jsr put_text
.trailer:
        ldb field_options
        lda field_sign
        bitb #FIELD_TRAILING
        beq put_repeated.done
        cmpa #'+'
        bne .show
        bitb #FIELD_TRAILING_PLUS
        bne .show
        lsrb                    ; FIELD_STARS: not even a space
        bcs put_repeated.done
        lda #SPACE
.show:  jmp put_char

; put_repeated writes A, B times. It returns B = 0 and keeps the rest.
put_repeated:
        tstb
        beq .done
        jsr put_char
        decb
        bra put_repeated
.done:  rts

; field_digit returns in A the value's digit for ten to the power of B. It keeps
; B and U.
field_digit:
        pshs b
        ldb decimal_exponent
        addb #DIGIT_COUNT-1
        subb ,s
        lda #'0'
        cmpb #DIGIT_COUNT
        bhs .done
        ldx #digits
        lda b,x
.done:  puls b,pc

; add_prefix puts any sign and dollar before the text at U, and returns the
; positions left in the field in B, with C set if they are too few.
add_prefix:
        ldb field_options
        bitb #FIELD_DOLLAR
        beq .sign
        lda #'$'
        sta ,-u
.sign:  lda field_sign
        bitb #FIELD_TRAILING
        bne .measure
        bitb #FIELD_LEADING_PLUS
        bne .show
        cmpa #'-'
        bne .measure
.show:  sta ,-u
.measure:
        tfr u,d
        subb #whole_end&$FF     ; less the length
        addb field_width
        pshs b
        lsl ,s+
        rts

        section round_to_field

; round_to_field leaves the accumulator's magnitude as `digits` times ten to the
; power of decimal_exponent, rounded to the field's decimals, and sets C. With an
; exponent field it first moves the point, by field_exponent places. Without one,
; it clears C and keeps the accumulator if that is a billion or more.
round_to_field:
        clr decimal_exponent
        clr field_exponent
        lda acc_exponent
        beq .digits
        ldb field_options
        bitb #FIELD_EXPONENT
        bne .scale
        ldx #float_billion
        jsr float_compare
        decb
        beq .scale
        clra
        rts
.scale: jsr scale_fraction
        lda acc_exponent
        cmpa #EXPONENT_BIAS
        bls .scale
        jsr scale_to_digits
        ldb field_options
        bitb #FIELD_EXPONENT
        beq .round
        bsr mantissa_padding
        ldb decimal_exponent
        sta decimal_exponent
        subb decimal_exponent
        stb field_exponent
.round: lda field_decimals
        beq .compare
        deca
.compare:
        adda decimal_exponent
        bpl .digits
        jsr scale_down
        bra .round
.digits:
        jsr make_digits
        coma
        rts

; mantissa_padding returns in A, with its flags, how many more places than
; DIGIT_COUNT an exponent field has before its point. B is field_options.
mantissa_padding:
        lda field_width
        bitb #FIELD_TRAILING
        bne .count
        deca                    ; a position for the sign
.count: suba #DIGIT_COUNT
        rts

; cut_long_mantissa follows a Color Computer in an exponent field that has such
; places and no decimals: it loses its last digit or its point, and overflows.
cut_long_mantissa:
        ldb field_options
        bitb #FIELD_EXPONENT
        beq .done
        bsr mantissa_padding
        ble .done
        lda field_decimals
        deca
        bgt .done
        adda decimal_exponent
        sta decimal_exponent
        clr field_decimals
        clr field_width
.done:  rts
