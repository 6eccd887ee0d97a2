; Text to tokens, and back.

        section tokenize

; tokenize turns the text at the text pointer into tokens at line_buffer,
; followed by the three zeros that end a line and a program. It returns in D
; the size of a program line that holds them, and leaves the text pointer just
; before them. It destroys Y.
tokenize:
        jsr hook_tokenize
        ldx text_pointer
        ldu #line_buffer
.next:  lda ,x
        cmpa #SPACE
        beq .plain
        cmpa #'0'
        blo .search
        cmpa #SEMICOLON
        bls .plain
        ldb #TOKEN_PRINT
        cmpa #'?'
        bne .search
        leax 1,x
        bra .token

.search: ldy #vocabularies
        bsr match_keyword
        bcs .command
        ldy #vocabularies+BLOCK_SIZE
        bsr match_keyword
        bcc .plain
        lda #TOKEN_FUNCTION
        std ,u++
        bra .next

.plain: bsr .copy
        jsr is_letter
        bcc .next
.name:  lda ,x                  ; no keyword starts inside a name
        jsr is_letter_or_digit
        bcc .next
        bsr .copy
        bra .name

.command: cmpb #TOKEN_ELSE
        beq .colon
        cmpb #TOKEN_APOSTROPHE
        bne .token
.colon: lda #':'
        sta ,u+
.token: stb ,u+
        cmpb #TOKEN_DATA
        beq .data
        cmpb #TOKEN_REM
        beq .remark
        cmpb #TOKEN_APOSTROPHE
        bne .next
.remark: bsr .copy
        bra .remark
.data:  bsr .copy
        cmpa #':'
        bne .data
        bra .next

; Copies a character, or a whole string in quotes. At the end of the line it
; returns from tokenize instead.
.copy:  bsr .byte
        cmpa #QUOTE
        bne .copied
.quoted: bsr .byte
        cmpa #QUOTE
        bne .quoted
.copied: rts
.byte:  lda ,x+
        sta ,u+
        bne .copied
        leas 4,s
        clr ,u+
        clr ,u+
        ldx #line_buffer-1
        stx text_pointer
        tfr u,d
        subd #line_buffer+2-LINE_TEXT
        rts

; match_keyword looks for the text at X in block Y and the same block of the
; later vocabularies. If it is there, the carry is set, B is its token and X
; is past it. It keeps U.
match_keyword:
        pshs x,u
        ldb #$80
.block: lda BLOCK_COUNT,y
        beq .missing
        sta work
        ldu BLOCK_KEYWORDS,y
.word:  ldx ,s
.letter: lda ,u+
        eora ,x+
        beq .letter
        cmpa #$80
        beq .found
        leau -1,u
.rest:  lda ,u+
        bpl .rest
        incb
        dec work
        bne .word
        leay VOCABULARY_SIZE,y
        bra .block
.found: stx ,s
        coma                    ; sets the carry
        skip1
.missing: clra
        puls x,u,pc

        section expand_line

; expand_line writes the text of program line X to line_buffer+1, with a 0
; after it, cut at MAX_LINE_LENGTH. It destroys Y.
expand_line:
        jsr hook_expand
        leax LINE_TEXT,x
        ldy #line_buffer+1
.next:  lda ,x+
        beq .done
        bmi .token
        cmpa #':'
        bne .plain
        ldb ,x
        cmpb #TOKEN_ELSE
        beq .next
        cmpb #TOKEN_APOSTROPHE
        beq .next
        skip2
.unknown: lda #'!'
.plain: bsr .put
        bra .next

.token: ldu #vocabularies-VOCABULARY_SIZE
        cmpa #TOKEN_FUNCTION
        bne .index
        leau BLOCK_SIZE,u
        lda ,x
        beq .unknown
        leax 1,x
.index: anda #$7F
.block: leau VOCABULARY_SIZE,u
        tst BLOCK_COUNT,u
        beq .unknown
        suba BLOCK_COUNT,u
        bcc .block
        adda BLOCK_COUNT,u
        ldu BLOCK_KEYWORDS,u
.word:  deca
        bmi .letter
.rest:  tst ,u+
        bpl .rest
        bra .word
.letter: lda ,u
        bsr .put
        tst ,u+
        bpl .letter
        bra .next

.put:   cmpy #line_buffer+1+MAX_LINE_LENGTH
        bhs .done
        anda #$7F
        sta ,y+
.done:  clr ,y
        rts
