; LINE, and the lines that CIRCLE, DRAW and PAINT are made of.

major_step      equ $C4 ; word: added to the pixel, for a step along the longer axis
minor_step      equ $CB ; word
major_length    equ $CD
minor_length    equ $CE
line_error      equ $C6 ; a step along the minor axis is due when this runs out

        section line_statement

; graphics_line is LINE, other than LINE INPUT.
graphics_line:
        jsr eval_corners
        jsr set_pen
        stall 376
        bsr corners_to_pixels
        jsr expect_comma
        ldb foreground
        cmpa #TOKEN_PSET
        beq .ink
        ldb background
        cmpa #TOKEN_PRESET
        jbne error_sn
.ink:   jsr set_ink
        jsr next_char
        jbeq draw_line
        jsr expect_comma
        ldb #'B'
        jsr expect
        beq .outline
        ldb #'F'
        jsr expect

        ldb from_point+1
.row:   bsr .across
        cmpb to_point+1
        beq .done
        blo .down
        subb #2
.down:  incb
        bra .row

.outline:
        ldb from_point+1
        bsr .across
        ldb to_point+1
        bsr .across
        lda from_point
        bsr .upright
        lda to_point
.upright:
        ldb from_point+1
        ldx to_point
        jbra draw_column
.across:
        pshs b
        lda from_point
        ldx to_point
        jbsr draw_row
        puls b
.done:  rts

; corners_to_pixels turns from_point and to_point into pixels.
corners_to_pixels:
        ldx #from_point
        bsr .one
.one:   ldd ,x
        jsr to_pixel
        std ,x++
        rts

        section lines

; draw_row inks from pixel D across to the x of pixel X.
draw_row:
        pshs d,x
        ldb 2,s
        bsr span
        ldb 1,s
        jsr locate_pixel
        ldb graphics_mode
        lsrb
        ldb #$80                ; multiplying by this moves a mask on by a pixel
        bcc .step
        lsrb
.step:  stb ,s
.pixel: jsr ink_pixel
        lda pixel_mask
        ldb ,s
        mul
        tsta
        bne .moved
        leax 1,x
        tfr b,a
.moved: sta pixel_mask
        spend 37
        dec pixel_count
        bne .pixel
        puls d,x,pc

; draw_column inks from pixel D up or down to the y of pixel X.
draw_column:
        pshs a,x
        lda 2,s
        bsr span
        tfr a,b
        lda ,s
        jsr locate_pixel
        ldb row_bytes
.pixel: jsr ink_pixel
        abx
        spend 61
        dec pixel_count
        bne .pixel
        puls a,x,pc

; span returns the lesser of A and B in A, and the number of values from one to
; the other in pixel_count. It keeps X and U.
span:   sta pixel_count
        subb pixel_count
        bcc .count
        pshs b
        adda ,s+
        negb
.count: incb
        stb pixel_count
        rts

; draw_line inks from pixel from_point, which it destroys, to pixel to_point.
; The same pixels result in either direction.
draw_line:
        ldd from_point
        ldx to_point
        cmpb to_point+1
        beq draw_row
        cmpa to_point
        beq draw_column
        ldx #-$100
        suba to_point
        bcc .height
        nega
        ldx #$100
.height:
        ldu #-1
        subb to_point+1
        bcc .axes
        negb
        ldu #1
.axes:  stb minor_length
        cmpa minor_length
        bhs .start
        exg a,b
        exg x,u
.start: std major_length
        stu minor_step
        stx major_step
        bmi .half
        deca
.half:  lsra
        sta line_error
        ldd from_point
.pixel: std from_point
        jsr plot
        spend 53
        ldd from_point
        cmpd to_point
        beq .done
        ldb line_error
        subb minor_length
        bcc .straight
        addb major_length
        stb line_error
        ldd minor_step
        spend 29
        bra .move
.straight:
        stb line_error
        ldd zero
.move:  addd major_step
        addd from_point
        bra .pixel
.done:  rts
