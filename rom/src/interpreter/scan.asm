; Reading the program's text.

        section classify_char

; classify_char ends next_char and this_char. It sets the carry if A is a
; digit, and Z if it ends a statement. It steps over a space.
classify_char:
        cmpa #'0'
        blo .low
        cmpa #':'
        rts
.low:   cmpa #SPACE
        beq .space
        cmpa #0
        rts
.space: jmp next_char

; is_letter sets the carry if A is a capital letter, and is_letter_or_digit if
; it is that or a digit. Both keep every register.
is_letter_or_digit:
        cmpa #'0'
        blo is_letter.no
        cmpa #'9'+1
        blo is_letter.done
is_letter:
        cmpa #'A'
        blo .no
        cmpa #'Z'+1
.done:  rts
.no:    andcc #~CARRY&$FF
        rts

        section expect, $B26D

; expect steps past character or token B, and expect_comma past a comma. They
; return as next_char does. SN if anything else is there. They keep X and U.
expect_comma:
        ldb #COMMA
expect: cmpb [text_pointer]
        lbeq next_char
; error_sn raises SN.
error_sn:
        ldb #ERROR_SN
        jmp raise

        section punctuation

; expecting is the body of a routine like expect, for one fixed character.
expecting macro
        lda [text_pointer]
        cmpa #\1
        lbne error_sn
        jmp next_char
        endm

; These three keep B as well.
expect_open:
        expecting '('
expect_close:
        expecting ')'
expect_equals:
        expecting TOKEN_EQUAL

; expect_function is expect for the function whose second byte is B.
expect_function:
        bsr .prefix
        jmp expect
.prefix: expecting TOKEN_FUNCTION

; parse_switch steps past ON or OFF, and returns B = $FF or 0 with its flags.
; SN if neither is there. It is entered as next_char leaves things.
parse_switch:
        ldb #TOKEN_ON
        cmpa #TOKEN_OFF
        bne .word
        ldb #TOKEN_OFF
.word:  jsr expect
        subb #TOKEN_OFF         ; borrows for ON
        ldb #0
        sbcb #0
        rts

; expect_end raises SN unless the statement ends here. It keeps B, X and U.
expect_end:
        jsr this_char
        jbne error_sn
        rts

; accept_comma steps past a comma and sets Z. If there is none, Z is clear and
; A is what is there. It keeps B, X and U.
accept_comma:
        jsr this_char
        cmpa #COMMA
        bne .done
        jsr next_char
        orcc #ZERO
.done:  rts

; back_up moves the text pointer back one byte. It keeps D and U.
back_up: ldx text_pointer
        leax -1,x
        stx text_pointer
        rts

        section parse_line_number

; parse_line_number reads any digits into line_number; none is 0. SN above
; MAX_LINE_NUMBER. It is entered and returns as next_char does, and keeps Y.
parse_line_number:
        ldx zero
.digit: stx line_number
        bcc .done
        cmpx #MAX_LINE_NUMBER/10
        jbhi error_sn
        suba #'0'
        pshs a
        ldd line_number
        aslb
        rola
        aslb
        rola
        addd line_number
        aslb
        rola
        tfr d,x
        puls b
        abx
        jsr next_char
        bra .digit
.done:  jmp this_char

        section skip_text

; cmd_data steps to the end of the statement, and cmd_rem to the end of the
; line.
cmd_data:
        bsr find_statement_end
        skip2
cmd_rem: bsr find_line_end
        stx text_pointer
        rts

; find_line_end returns in X the 0 that ends the line at the text pointer.
find_line_end:
        ldx text_pointer
.next:  lda ,x+
        spend 29
        bne .next
        leax -1,x
        rts

; find_statement_end returns in X the colon or 0 that ends the statement at the
; text pointer, and that byte in A with its flags. find_statement_end_from
; starts at X.
find_statement_end:
        ldx text_pointer
        skip2
.if:    leax 1,x
find_statement_end_from:
        bsr find_mark
        bmi find_statement_end.if
        rts

; find_mark advances X to the next 0, or the next colon or IF that is not in
; quotes. It returns that byte in A with its flags.
find_mark:
        lda ,x+
        dawdle
        beq .found
        cmpa #':'
        beq .found
        cmpa #QUOTE
        beq .quoted
        cmpa #TOKEN_FUNCTION
        beq .function
        cmpa #TOKEN_IF
        bne find_mark
.found: lda ,-x
        rts
.function: lda ,x+
        bne find_mark
        bra .found
.quoted: lda ,x+
        spend 29
        beq .found
        cmpa #QUOTE
        bne .quoted
        bra find_mark

        section number_at

; number_at reads the number at X into the accumulator, and returns in A the
; character after it. The text pointer stays where it was.
number_at:
        ldu text_pointer
        pshs u
        stx text_pointer
        jsr this_char
        jsr float_parse
        lda [text_pointer]
        puls u
        stu text_pointer
        rts
