; RENUM [first][,[from][,step]]. It rewrites every reference while the lines
; still have their old numbers, and then the numbers themselves.

renum_first     equ $CF ; these three words are in the order of the arguments
renum_from      equ $D1
renum_step      equ $D3
renum_next      equ $D5 ; word: the number that the next line will get
renum_line      equ $D7 ; word: the line whose references are being rewritten

        section renum

; RENUM ends the run. FC, with nothing changed, if the new numbers do not fit.
cmd_renum:
        ldx #10
        stx renum_first
        stx renum_step
        ldx zero
        stx renum_from
        ldy #renum_first
.argument:
        jsr this_char
        bcc .default
        jsr parse_line_number
        ldx line_number
        stx ,y
.default: leay 2,y
        cmpy #renum_next
        beq .parsed
        jsr accept_comma
        beq .argument
.parsed: jsr expect_end
        ldx renum_step
        beq new_number.bad
        ldx #$FFFF              ; no such line, so every number gets checked
        stx line_number
        bsr renumbered

        ldx program_start
.line:  ldd ,x
        beq .numbers
        stx renum_line
        leax LINE_TEXT-1,x
        stx text_pointer
        jsr renumber_references
        ldx [renum_line]
        bra .line

.numbers: bsr first_number
.number: ldd ,x
        beq .done
        bsr new_number
        std LINE_NUMBER,x
        ldx ,x
        bra .number
.done:  jsr rewind_program
        jmp ready

; first_number starts a walk of new_number, with X at the first line.
first_number:
        ldx renum_first
        stx renum_next
        ldx program_start
        rts

; renumbered returns in D the new number of the line numbered line_number,
; with Z set, or Z clear if there is no such line.
renumbered:
        bsr first_number
.line:  ldd ,x
        beq .missing
        bsr new_number
        ldu LINE_NUMBER,x
        ldx ,x
        cmpu line_number
        bne .line
        rts
.missing: inca
        rts

; new_number returns in D the new number of line X, and must see every line in
; order. FC if the lines would be out of order or a number too large. It keeps X.
new_number:
        ldd LINE_NUMBER,x
        cmpd renum_from
        bhs .moved
        cmpd renum_first
        blo .done
.bad:   jmp error_fc
.moved: ldd renum_next
        cmpd #MAX_LINE_NUMBER
        bhi .bad
        pshs d
        addd renum_step
        bcc .next
        lda #$FF
.next:  std renum_next
        puls d
.done:  rts

        section renumber_references

; renumber_references rewrites the numbers after THEN, ELSE, GOTO and GOSUB,
; from the text pointer to the end of the line.
renumber_references:
        jsr next_char
.look:  ldu #.cases
        jsr find_case
        tsta
        beq .done
        jmp ,u
.cases: case QUOTE, .quoted
        case TOKEN_FUNCTION, .function
        case TOKEN_GO, .go
        case TOKEN_THEN, .reference
        case TOKEN_ELSE, .reference
        otherwise renumber_references

.go:    jsr next_char
        ldu #.jumps
        jsr find_case
        jmp ,u
.jumps: case TOKEN_TO, .reference
        case TOKEN_SUB, .reference
        otherwise .look

.reference:
        jsr next_char
        bcc .look
        bsr renumber_one
        jsr this_char
        cmpa #COMMA
        beq .reference
        bra .look

.function: jsr next_char
        tsta
        bne renumber_references
.done:  rts

.quoted: jsr next_char
        tsta
        beq .done
        cmpa #QUOTE
        bne .quoted
        bra renumber_references

; renumber_one rewrites the line number at the text pointer and steps past it,
; or reports that there is no such line. It is entered as next_char leaves things.
renumber_one:
        ldy text_pointer
        jsr parse_line_number
        jsr renumbered
        bne .missing
        jsr format_word
        pshs x,y
.length: leay 1,y
        tst ,x+
        bne .length
        leay -1,y               ; where the new digits will end
        ldx text_pointer
.trim:  lda ,-x
        cmpa #SPACE
        beq .trim
        leax 1,x                ; where the old ones end
        sty text_pointer
        pshs x
        tfr y,d
        subd ,s++
        beq .write
        jsr resize_program
.write: puls x,u
.digit: lda ,x+
        beq .written
        sta ,u+
        bra .digit
.written: jmp relink

.missing: ldx #.text
        jsr put_text
        ldd line_number
        jsr put_word
        ldx renum_line
        ldd LINE_NUMBER,x
        std line_number
        jsr renumbered
        jsr put_in_line
        jmp put_cr
.text:  fcc "UL "
        fcb 0
