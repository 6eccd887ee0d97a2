; CLS, and the 64 by 32 block graphics of the text screen.

MAX_COLOUR      equ 8
COLOUR_BITS     equ $70

        section cmd_cls

; CLS [colour]. A colour above 8 clears the screen and prints the banner.
cmd_cls: ldb #TOKEN_CLS
        jsr hook_graphics
        jsr this_char
        beq .blank
        jsr eval_byte
        cmpb #MAX_COLOUR
        bhi .sign
        lda #$10
        mul
        beq .black
        subb #$10-$0F           ; colour 1 is 0, and all four quarters are lit
.black: orb #BLOCK
        jmp fill_screen
.sign:  bsr .blank
        jmp put_banner
.blank: jmp clear_screen

        section blocks

; SET (x,y,colour) lights a block, and colours its whole cell.
cmd_set: bsr parse_block
        pshs b,x
        jsr eval_comma_byte
        cmpb #MAX_COLOUR
        bhi parse_block.bad
        jsr expect_close
        ldx 1,s
        bsr block_at
        decb
        bmi .light              ; colour 0 leaves the cell's own
        anda #~COLOUR_BITS&$FF
        pshs a
        lda #$10
        mul
        tfr b,a
        ora ,s+
.light: ora ,s
        sta ,x
        puls b,x,pc

; RESET (x,y) darkens a block.
cmd_reset: bsr parse_block
        jsr expect_close
        bsr block_at
        comb
        pshs b
        anda ,s+
        sta ,x
        rts

; POINT(x,y) is the block's colour, 0 if it is dark, or -1 in a cell of text.
fn_point: bsr parse_block
        jsr expect_close
        lda ,x
        bpl .text
        andb ,x
        beq .done
        anda #COLOUR_BITS
        ldb #$10
        mul                     ; leaves the colour's three bits in A
        tfr a,b
        incb
        skip2
.text:  ldb #-1
.done:  jmp return_signed_byte

; block_at returns in A the cell at X, or an empty block if it holds text. It
; keeps B and X.
block_at: lda ,x
        bmi .done
        lda #BLOCK
.done:  rts

; parse_block reads "(x,y", and returns the cell in X and the block's bit in B.
parse_block:
        spend 353
        jsr expect_open
        jsr eval_byte
        cmpb #2*SCREEN_WIDTH
        bhs .bad
        pshs b
        jsr eval_comma_byte
        cmpb #32
        blo .inside
.bad:   jmp error_fc
.inside: lda #8
        lsrb
        bcc .upper
        lda #2
.upper: lsr ,s
        bcc .left
        lsra
.left:  pshs a
        lda #SCREEN_WIDTH
        mul
        addb 1,s
        addd #screen
        tfr d,x
        ldb ,s++
        rts
