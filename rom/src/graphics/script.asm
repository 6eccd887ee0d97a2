; The command strings of DRAW and PLAY. Blanks are skipped, but one at the very
; end is FC, as is anything out of place.

script_handler  equ $CF ; word
script_text     equ $D1 ; word: the next character
script_left     equ $D3 ; how many there are

        section script

; run_script evaluates a string and calls the routine at X for each command in
; it, with the first character in A. It skips separators, and runs X$; itself.
run_script:
        stx script_handler
        stall 70
        jsr eval
.take:  jsr take_string
.resume:
        stx script_text
        stb script_left
.next:  lda script_left
        beq script_peek.done
        bsr script_char
        cmpa #SEMICOLON
        beq .next
        cmpa #'''
        beq .next
        cmpa #'X'
        beq .substring
        jsr [script_handler]
        bra .next
.substring:
        bsr script_variable
        ldx script_text
        ldb script_left
        pshs b,x
        clrb
        jsr check_stack
        bsr .take
        puls b,x
        bra .resume

; script_peek returns the next character in A without taking it, or 0 at the
; end. It keeps B and U.
script_peek:
        lda script_left
        beq .done
        bsr script_char
.put_back:
        leax -1,x
        stx script_text
        inc script_left
.done:  rts

; script_char takes the next character into A, and returns script_text in X. It
; keeps B and U.
script_char:
        lda script_left
        beq script_number.bad
        dec script_left
        ldx script_text
        lda ,x+
        stx script_text
        cmpa #SPACE
        beq script_char
        rts

; script_number takes digits, or =variable; into B. More than 255 is FC.
script_number:
        bsr script_char
        cmpa #'='
        bne .digits
        bsr script_variable
        jmp acc_to_byte
.digits:
        suba #'0'
        cmpa #9
        bhi .bad
        clrb
.digit: pshs a
        lda #10
        mul
        addb ,s+
        adca #0
        bne .bad
        bsr script_peek
        suba #'0'
        cmpa #9
        bhi script_peek.done
        bsr script_char
        suba #'0'
        bra .digit
.bad:   jmp error_fc

; script_variable takes a variable's name and everything up to a semicolon, and
; puts its value in the accumulator.
script_variable:
        bsr script_char
        jsr is_letter
        bcc script_number.bad
        leau -1,x
.end:   bsr script_char
        cmpa #SEMICOLON
        bne .end
        ldx text_pointer
        pshs x
        stu text_pointer
        jsr load_variable
        puls x
        stx text_pointer
        rts
