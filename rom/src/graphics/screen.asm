; The graphics screen: its mode, pages and colours.
;
;   PMODE  pixels   bits  pages
;     0    128x96    1      1
;     1    128x96    2      2
;     2    128x192   1      2
;     3    128x192   2      4
;     4    256x192   1      4
;
; Statements take points on a grid of 256 by 192 in every mode. A point or a
; pixel travels in D, with x in A and y in B.

foreground      equ $B2 ; a colour is 0 to 3; with one bit a pixel, 0 or 3
background      equ $B3
ink             equ $B5 ; a byte full of pixels in the colour being drawn
graphics_mode   equ $B6 ; odd modes have two bits a pixel
row_bytes       equ $B9
graphics_start  equ $BA ; word
colour_set      equ $C1 ; 0 or VDG_COLOUR_SET
pen_x           equ $C8 ; the point where the last LINE or DRAW ended
pen_y           equ $CA
dload_settings  equ $E6 ; 2 bytes, which nothing here reads
draw_angle      equ $E8 ; quarter turns
draw_scale      equ $E9 ; in quarters; 0 acts as 4

; Working cells that all the statements share. From $CF to $DD each has its own.
point_x         equ $B4 ; of the point being read
from_point      equ $BD ; word
to_point        equ $BF ; word
pixel_mask      equ $C2 ; the bits of the pixel last located
pixel_count     equ $C3

MAX_Y           equ 191
FINEST_MODE     equ 4
VDG_BITS        equ $F8 ; in pia1_b
VDG_GRAPHICS    equ $80
VDG_COLOUR_SET  equ $08

        section graphics_run

; graphics_run sets what RUN does: the pen in the middle, and DRAW "S4A0".
graphics_run:
        ldd #128<<8|96
        clr draw_angle
        clr draw_scale
        ; falls through

; set_pen moves the pen to D, and get_pen returns it there.
set_pen:
        sta pen_x
        stb pen_y
get_pen:
        lda pen_x
        ldb pen_y
        rts

        section pmode

; cmd_pmode raises FC for a screen that passes the reserved pages.
cmd_pmode:
        cmpa #COMMA
        bne .mode
        jsr next_char
        bsr eval_page
        lda graphics_mode
        bsr .check
        bra set_pages
.mode:  jsr eval_byte
        cmpb #FINEST_MODE
        bhi eval_page.bad
        pshs b
        ldb graphics_page
        jsr accept_comma
        bne .page
        bsr eval_page
.page:  puls a
        bsr .check
        bra set_mode
.check: spend 205
        bsr screen_extent
        cmpu program_start
        bhi eval_page.bad
        rts

; graphics_power_on sets PMODE 0,1. It also gives dload_settings their usual
; values, since the well-known POKEs that disable BREAK run them as code once.
graphics_power_on:
        ldd #44<<8|5
        std dload_settings
        clra
        ldb graphics_page
        bsr screen_extent
        ; falls through

; set_mode chooses mode A, with its default colours, and set_pages the screen
; from X to U.
set_mode:
        sta graphics_mode
        ldb #32
        bita #1
        bne .row
        cmpa #FINEST_MODE
        beq .row
        lsrb
.row:   stb row_bytes
        ldd #3<<8|0
        std foreground
set_pages:
        stx graphics_start
        stu graphics_end
        rts

; screen_extent returns the start in X and the end in U of a screen in mode A
; whose address has the high byte B. It keeps A.
screen_extent:
        pshs a
        ldu #.sizes
        tfr b,a
        clrb
        tfr d,x
        ldb ,s
        lda b,u
        clrb
        leau d,x
        puls a,pc
.sizes: fcb 1*PAGE_SIZE>>8, 2*PAGE_SIZE>>8, 2*PAGE_SIZE>>8, 4*PAGE_SIZE>>8, 4*PAGE_SIZE>>8

; eval_page evaluates a page number, and returns the high byte of its address in
; B. As on a Color Computer, the test for FC is loose: it allows about six times
; the pages that are reserved.
eval_page:
        jsr eval_byte
        decb
        cmpb program_start
        bhs .bad
        lda #PAGE_SIZE>>8
        mul
        addb graphics_page
        adca #0
        bne .bad
        rts
.bad:   jmp error_fc

; PCOPY page TO page
cmd_pcopy:
        bsr .page
        pshs x
        ldb #TOKEN_TO
        jsr expect
        bsr .page
        puls u
        ldy #PAGE_SIZE/2
.word:  ldd ,u++
        std ,x++
        leay -1,y
        bne .word
        rts
.page:  bsr eval_page
        clra
        bra screen_extent

        section colours

; COLOR [foreground][,background]
cmd_color:
        cmpa #COMMA
        beq .background
        bsr eval_colour
        stb foreground
.background:
        jsr accept_comma
        bne set_ink.done
        bsr eval_colour
        stb background
        rts

; eval_colour evaluates a colour number into B, as to_colour gives it.
eval_colour:
        jsr eval_byte
        ; falls through

; to_colour turns B from a colour number, 0 to 8 or else FC, into a colour.
to_colour:
        spend 173
        cmpb #8
        jbhi error_fc
        decb
        lda graphics_mode
        lsra
        bcs .done
        andb #1
        decb
.done:  andb #3
        rts

; optional_ink is set_ink, with the colour that follows a comma in place of B if
; there is one. The colour may be left out before a second comma.
optional_ink:
        jsr accept_comma
        bne set_ink
        cmpa #COMMA
        beq set_ink
; eval_ink is set_ink for the colour number at the text pointer.
eval_ink:
        bsr eval_colour
        ; falls through

; set_ink sets `ink`, and B, to a byte of colour B. A colour above 3, which can
; only be POKEd, makes stripes.
set_ink:
        lda #%01010101
        mul
        stb ink
.done:  rts

; PCLS [colour] fills the graphics screen, by default with the background.
cmd_pcls:
        beq .background
        bsr eval_ink
        bra .clear
.background:
        ldb background
        bsr set_ink
.clear: ldx graphics_start
        tfr b,a
        tfr d,u
.eight: stu ,x
        stu 2,x
        stu 4,x
        stu 6,x
        leax 8,x
        stall 82
        cmpx graphics_end
        blo .eight
        rts

        section screen_statement

; cmd_screen shows the graphics or the text screen, and then chooses the colour set.
cmd_screen:
        spend 164
        cmpa #COMMA
        beq .colour_set
        jsr eval_byte
        tstb
        bne .graphics
        stall 155
        jsr show_text
        skip2
.graphics:
        bsr show_graphics
.colour_set:
        jsr accept_comma
        bne .done
        jsr eval_byte
        tstb
        beq .set
        ldb #VDG_COLOUR_SET
.set:   stb colour_set
        lda #VDG_COLOUR_SET
        bra set_vdg
.done:  rts

; set_vdg gives the bits A of the VDG's port the values that they have in B.
set_vdg: pshs a
        eorb pia1_b
        andb ,s+
        eorb pia1_b
        stb pia1_b
        rts

; show_graphics sets the VDG and the SAM to the current mode and pages.
show_graphics:
        ldb graphics_mode
        addb #3                 ; the VDG's number for it
        pshs b
        lda #16
        mul
        orb #VDG_GRAPHICS
        orb colour_set
        lda #VDG_BITS
        bsr set_vdg

        puls b
        cmpb #7                 ; to the SAM, the two finest modes are alike
        adcb #-1
        andb #7
        pshs b
        lda graphics_start
        anda #$FE
        ldb #4
        mul
        orb ,s+
        pshs d                  ; the SAM's ten bits: the address, then the mode
        ldx #sam_video
.bit:   clrb
        lsr ,s
        ror 1,s
        rolb
        sta b,x
        leax 2,x
        cmpx #sam_video+2*10
        bne .bit
        puls d,pc
