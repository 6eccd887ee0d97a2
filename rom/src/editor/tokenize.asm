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
        bsr first_keyword
        beq .missing
.word:  lda ,u                  ; most keywords fail at their first letter
        eora ,x
        asla
        beq .letter
.next:  bsr next_keyword
        bne .word
.missing: clra
        puls x,u,pc
.letter: lda ,u+
        eora ,x+
        beq .letter
        cmpa #$80
        beq .found
        leau -1,u
        ldx ,s
        bra .next
.found: stx ,s
        coma                    ; sets the carry
        puls x,u,pc

; first_keyword starts a walk through block Y and the same block of the later
; vocabularies, and next_keyword goes on from anywhere within a keyword. They
; return its text in U and its token in B, or set Z at the end. They keep X.
next_keyword:
        lda ,u+
        bpl next_keyword
        incb
        dec work
        bne first_keyword.done
        leay VOCABULARY_SIZE,y
        skip2
first_keyword:
        ldb #$80
        ldu BLOCK_KEYWORDS,y
        lda BLOCK_COUNT,y
        sta work                ; keywords left in the block
.done:  rts

        section expand_line

; expand_line writes the text of program line X to line_buffer+1, with a 0
; after it, cut at MAX_LINE_LENGTH. It destroys Y.
expand_line:
        jsr hook_expand
        ldu #line_buffer+1
        leax LINE_TEXT,x
.item:  clr ,u
        ldd ,x+
        cmpd #':'*256+TOKEN_ELSE ; the colon before these two is hidden
        beq .item
        cmpd #':'*256+TOKEN_APOSTROPHE
        beq .item
        tsta
        beq .done
        bmi .keyword
        bsr .put
        bra .item
.keyword: pshs u
        bsr spell_token
        leay ,u
        puls u
.letter: lda ,y
        bsr .put
        lda ,y+
        bpl .letter
        bra .item

.put:   anda #$7F
        cmpu #line_buffer+1+MAX_LINE_LENGTH
        bhs .done
        sta ,u+
.done:  rts

; spell_token returns in U the keyword for token A, or "!" if it has none. For
; a function's prefix it takes the second byte from X, and advances X.
spell_token:
        ldy #vocabularies
        cmpa #TOKEN_FUNCTION
        bne .search
        leay BLOCK_SIZE,y
        lda ,x
        beq .unknown
        leax 1,x
.search: tfr a,b
        andb #$7F               ; how many keywords come before it
.block: cmpb BLOCK_COUNT,y
        blo .within
        tst BLOCK_COUNT,y
        beq .unknown
        subb BLOCK_COUNT,y
        leay VOCABULARY_SIZE,y
        bra .block
.within: ldu BLOCK_KEYWORDS,y
        tstb
        beq .done
.pass:  lda ,u+
        asla                    ; the carry is set at the end of a keyword
        sbcb #0
        bne .pass
        rts
.unknown: ldu #.mark
.done:  rts
.mark:  fcs "!"
