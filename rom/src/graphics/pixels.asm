; Points and pixels: PSET, PRESET and PPOINT.

        section points

; eval_at_point reads an optional @ and (x,y) into D. A is the next character.
eval_at_point:
        bsr skip_at
; eval_point does the same without the @.
eval_point:
        bsr eval_open_point
        pshs a
        jsr expect_close
        puls a,pc

; skip_at steps past A if that is an @.
skip_at:
        cmpa #'@'
        jbeq next_char
        rts

; eval_open_point reads (x,y into D, moved onto the screen if it is beyond.
eval_open_point:
        jsr expect_open
        jsr eval_word
        bsr saturate
        stb point_x
        jsr eval_comma_byte
        lda point_x
        ; falls through

; cap_y limits B to the last row of the grid.
cap_y:  cmpb #MAX_Y
        bls .done
        ldb #MAX_Y
.done:  rts

; saturate returns D in B, or 255 if it is more.
saturate:
        tsta
        beq cap_y.done
        ldb #255
        rts

; eval_corners reads [@][(x,y)]-(x,y) into from_point, which is the pen if it is
; left out, and into to_point and D. A is the next character.
eval_corners:
        bsr skip_at
        cmpa #TOKEN_MINUS
        bne .first
        jsr get_pen
        skip2
.first: bsr eval_point
        std from_point
        ldb #TOKEN_MINUS
        jsr expect
        bsr eval_point
        std to_point
        rts

; displace returns in B the coordinate at X, moved by B, backwards if A is
; negative, and kept within 0 to 255. It keeps X and U.
displace:
        tsta
        bmi .back
        clra
        addb ,x
        rola
        bra saturate
.back:  pshs b
        ldb ,x
        subb ,s+
        bcc cap_y.done
        clrb
        rts

        section pixels

; to_pixel turns D from a point into a pixel. It keeps X and U.
to_pixel:
        pshs b
        ldb graphics_mode
        cmpb #FINEST_MODE
        beq .done
        lsra
        cmpb #2
        bhs .done
        lsr ,s
.done:  puls b,pc

; locate_pixel finds pixel D. It returns the byte's address in X, and the pixel's bits
; in A and pixel_mask.
locate_pixel:
        pshs a
        lda row_bytes
        mul
        addd graphics_start
        tfr d,x
        ldb graphics_mode
        lsrb
        ldb ,s
        bcs .two_bits
        ldu #.one_bit_masks
        lda #7
        lsrb
        bra .byte
.two_bits:
        ldu #.two_bit_masks
        lda #3
.byte:  lsrb
        lsrb
        abx
        anda ,s+
        lda a,u
        sta pixel_mask
        rts
.one_bit_masks:
        fcb $80, $40, $20, $10, $08, $04, $02, $01
.two_bit_masks:
        fcb $C0, $30, $0C, $03

; PRESET (x,y) and PSET (x,y[,colour]) plot a point, in the background or the
; foreground colour unless one is given.
cmd_preset:
        ldb background
        skip2
cmd_pset:
        ldb foreground
        pshs b
        jsr eval_open_point
        bsr to_pixel
        std from_point
        puls b
        jsr optional_ink
        jsr expect_close
        stall 310
        ldd from_point
        ; falls through

; plot inks pixel D.
plot:   bsr locate_pixel
        ; falls through

; ink_pixel inks the bits pixel_mask of the byte at X. It keeps B, X and U.
ink_pixel:
        lda ink
        eora ,x
        anda pixel_mask
        eora ,x
        sta ,x
        rts

; fn_ppoint gives a pixel's colour number in the colour set last chosen, or 0
; for the black of a mode with two colours. As on a Color Computer, it disturbs
; a statement that has read a point: PSET(X,Y,PPOINT(A,B)) plots at A,B.
fn_ppoint:
        stall 167
        jsr eval_point
        bsr to_pixel
        std from_point
        bsr locate_pixel
        ldb ,x
        andb pixel_mask
        skip1
.shift: lsrb
        lsra
        bcc .shift
        tsta
        bne .two_bits
        decb
        bmi .result
.two_bits:
        lda colour_set
        beq .result
        addb #4
.result:
        incb
        jmp return_byte
