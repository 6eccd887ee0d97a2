; CIRCLE draws a polygon of 64 sides. Vertex 0 is at 3 o'clock, and the rest
; follow clockwise. One that is off the screen is moved onto its edge.

circle_centre   equ $CF ; word: a pixel
circle_radius   equ $D1 ; word, in pixels across
circle_ratio    equ $D3 ; word: height to width in pixels, in 256ths
circle_vertex   equ $D5
circle_end      equ $D6 ; the last vertex

VERTICES        equ 64

        section circle

; CIRCLE (x,y),radius[,colour[,ratio[,start[,end]]]]
cmd_circle:
        jsr eval_at_point
        jsr to_pixel
        std circle_centre
        jsr eval_comma_word
        std circle_radius
        ldb foreground
        jsr optional_ink
        ldx #$100
        jsr accept_comma
        bne .ratio
        ldb #8
        bsr eval_scaled
.ratio: stx circle_ratio
        lda graphics_mode
        cmpa #FINEST_MODE
        beq .arc
        lsr circle_radius
        ror circle_radius+1
        cmpa #2
        blo .arc
        asl circle_ratio+1      ; pixels are twice as wide as high
        rol circle_ratio
.arc:   bsr eval_vertex
        stb circle_vertex
        bsr eval_vertex
        stb circle_end

        bsr find_vertex
.side:  std from_point
        ldb circle_vertex
        incb
        andb #VERTICES-1
        stb circle_vertex
        bsr find_vertex
        std to_point
        jsr draw_line
        stall 68
        ldb circle_vertex
        cmpb circle_end
        beq eval_vertex.done
        ldd to_point
        bra .side

; eval_vertex reads an optional comma and fraction of a turn into B, as a vertex.
eval_vertex:
        clrb
        jsr accept_comma
        bne .done
        ldb #6
        bsr eval_scaled
        tsta
        jbne error_fc
        andb #VERTICES-1
.done:  rts

; eval_scaled is eval_word, for the value times two to the power of B.
eval_scaled:
        pshs b
        jsr eval_number
        puls b
        addb acc_exponent
        jbcs error_fc
        stb acc_exponent
        jmp acc_to_word

; find_vertex returns the pixel of circle_vertex in D.
find_vertex:
        ldb circle_vertex
        addb #VERTICES/4
        bsr radius_times_sine
        jsr saturate
        lda circle_vertex
        adda #VERTICES/4
        ldx #circle_centre
        bsr .displace
        pshs b

        ldb circle_vertex
        bsr radius_times_sine
        ldx circle_ratio
        bsr multiply_words
        tsta
        jbne error_fc
        tfr x,d
        jsr saturate
        lda circle_vertex
        ldx #circle_centre+1
        bsr .displace
        pshs b

        ldd #255<<8|MAX_Y
        jsr to_pixel
        cmpa 1,s
        blo .row
        lda 1,s
.row:   cmpb ,s
        blo .done
        ldb ,s
.done:  puls x,pc

; The second half of the turn from vertex 0 to vertex A has a negative sine.
.displace:
        asla
        asla
        jmp displace

; radius_times_sine returns in D the radius times the magnitude of the sine at
; vertex B.
radius_times_sine:
        andb #VERTICES/2-1
        subb #VERTICES/4
        bne .look_up
        ldd circle_radius
        rts
.look_up:
        bmi .rising
        negb
.rising:
        aslb
        ldx #sines+2*VERTICES/4
        ldx b,x
        ldd circle_radius
        ; falls through

; multiply_words multiplies D by X. It returns the high word in D, and the
; middle one in X.
multiply_words:
        pshs d,x
        lda 3,s
        mul
        pshs a                  ; the second lowest byte, so far
        lda 2,s
        ldb 3,s
        mul
        addb ,s+
        adca #0
        pshs d                  ; the middle word, so far
        lda 2,s
        ldb 5,s
        mul
        addd ,s
        std ,s
        lda #0
        rola
        pshs a                  ; the top byte, so far
        lda 3,s
        ldb 5,s
        mul
        addd ,s
        std ,s
        ldx 1,s
        leas 7,s
        rts

; 65536 * sin(j*pi/32), rounded, for j from 0 to 15.
sines:  fdb 0, 6424, 12785, 19024, 25080, 30893, 36410, 41576
        fdb 46341, 50660, 54491, 57798, 60547, 62714, 64277, 65220
