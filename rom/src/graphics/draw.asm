; DRAW. An offset is a word: a byte that is negative for left or up, and a
; distance.

draw_blank      equ $D4 ; not 0 if the next move draws nothing
draw_stay       equ $D5 ; not 0 if it leaves the pen where it is

MAX_SCALE       equ 62

        section draw

; DRAW string
cmd_draw:
        jbsr clear_draw_flags
        ldx #draw_command
        jmp run_script

; draw_command carries out the command whose letter is A, for run_script.
draw_command:
        cmpa #'B'
        bne .stay
        com draw_blank
        rts
.stay:  cmpa #'N'
        bne .move
        com draw_stay
        rts
.move:  cmpa #'M'
        beq draw_move

        pshs a
        ldb #1
        jsr script_peek
        tsta
        beq .counted
        jsr is_letter
        bcs .counted
        jsr script_number
.counted:
        puls a
        cmpa #'C'
        bne .angle
        jsr to_colour
        stb foreground
        rts
.angle: cmpa #'A'
        bne .scale
        cmpb #3
        bhi .bad
        stb draw_angle
        rts
.scale: cmpa #'S'
        bne .direction
        cmpb #MAX_SCALE
        bhi .bad
        stb draw_scale
        rts

        ; Each direction is U or E, turned.
.direction:
        pshs b
        ldx #.letters
        ldb #7
.find:  cmpa b,x
        beq .found
        decb
        bpl .find
.bad:   jmp error_fc
.found: lda ,s                  ; the distance and the letter's place swap
        stb ,s
        tfr a,b
        clra
        jbsr scale_offset
        tfr d,x
        coma
        tfr d,u
        puls b
        cmpb #4
        bhs move_by
        ldx zero
        bra move_by
.letters:
        fcc "URDLEFGH"

; draw_move is M: to a point, or by an offset if x has a sign.
draw_move:
        jbsr script_offset
        pshs d
        jsr script_char
        cmpa #COMMA
        bne draw_command.bad
        bsr script_offset
        tst ,s
        bne .relative
        tsta
        bpl .absolute
        tstb
        beq .absolute
        ldb #MAX_Y
.absolute:
        lda 1,s
        leas 2,s
        bra move_pen
.relative:
        bsr scale_offset
        tfr d,u
        puls d
        bsr scale_offset
        tfr d,x
        clrb
        ; falls through

; move_by moves the pen by offsets X across and U down, turned by B quarter turns
; and draw_angle more.
move_by:
        addb draw_angle
        andb #3
        pshs b
        tfr u,d
.turn:  dec ,s
        bmi .turned
        coma
        exg d,x
        bra .turn
.turned:
        leau ,x
        ldx #pen_y
        jsr displace
        stb ,s
        tfr u,d
        ldx #pen_x
        jsr displace
        tfr b,a
        puls b
        ; falls through

; move_pen draws from the pen to point D and moves it there, unless B or N came first.
move_pen:
        jsr cap_y
        std to_point
        jsr get_pen
        std from_point
        lda draw_stay
        bne .draw
        ldd to_point
        jsr set_pen
.draw:  lda draw_blank
        bne clear_draw_flags
        ldb foreground
        jsr set_ink
        jsr corners_to_pixels
        jsr draw_line
        ; falls through

; clear_draw_flags cancels any B and N.
clear_draw_flags:
        clr draw_blank
        clr draw_stay
        rts

; scale_offset applies draw_scale to offset D. It keeps X and U.
scale_offset:
        pshs a
        lda draw_scale
        beq .done
        mul
        lsra
        rorb
        lsra
        rorb
        jsr saturate
.done:  puls a,pc

; script_offset takes a number into B, and into A -1 or 1 for its sign, or 0 if
; it has none.
script_offset:
        jsr script_peek
        nega
        adda #COMMA             ; which lies between + and -
        cmpa #1
        beq .signed
        cmpa #-1
        beq .signed
        clr ,-s
        bra .number
.signed:
        pshs a
        jsr script_char
.number:
        jsr script_number
        puls a,pc
