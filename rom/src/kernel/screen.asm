; The text screen.

BLANK           equ $60
BLOCK           equ $80 ; with a colour in bits 6-4 and four quarters in 3-0
SOLID_BLOCK     equ $8F

        section put_screen, $A30A

; put_screen writes character A at the cursor, scrolling when the screen is
; full. It keeps every register. Programs that add control codes push D and X
; themselves, and join it at .at with the cursor in X, at .moved with a new one,
; or at .done.
put_screen:
        pshs d,x
        ldx cursor
.at:    ldb #BLANK
        cmpa #CR
        beq .new_line
        cmpa #BACKSPACE
        beq .back
        cmpa #SPACE
        blo .done
        tsta
        bmi .store
        cmpa #'@'
        blo .symbol
        cmpa #'@'+32
        blo .store
        anda #$1F               ; lower case shows as inverse capitals
        skip2
.symbol: ora #$40
.store: sta ,x+
        bra .moved

.back:  cmpx #screen
        beq .done
        stb ,-x
        bra .moved

        fill 0, $A344-*

.moved: stx cursor
        cmpx #screen_end
        blo .done
        jsr scroll
        bra .done

.new_line:
        stb ,x+
        stx cursor
        lda cursor+1
        bita #SCREEN_WIDTH-1
        bne .new_line
        bra .moved
        fill 0, $A35D-*
.done:  puls d,x,pc

put_screen_at   equ put_screen.at
put_screen_moved equ put_screen.moved
put_screen_done equ put_screen.done

        section scroll

; scroll moves the text up a row, and puts the cursor on the blank row that
; this leaves. It keeps U.
scroll: pshs y,u
        ldu #screen+SCREEN_WIDTH
.four:  pulu x,y
        stx -SCREEN_WIDTH-4,u
        sty -SCREEN_WIDTH-2,u
        exg a,a                 ; these two are for pace
        brn .four
        cmpu #screen_end
        bne .four
        leax -SCREEN_WIDTH,u
        puls y,u
        ldb #BLANK
        jmp fill_from

        section clear_screen, $A928

; clear_screen blanks the screen, and fill_screen fills it with B. Both put
; the cursor home. fill_from does the same from X on. All keep A and U.
clear_screen:
        ldb #BLANK
fill_screen:
        ldx #screen
fill_from:
        stx cursor
.cell:  stb ,x+
        cmpx #screen_end
        blo .cell
        rts

        section show_text

; show_text_hook is hook_put_char at power-on: writing to the screen brings it
; into view.
show_text_hook:
        tst device
        bne show_text.done
        ; falls through

; show_text shows the text screen in green. It keeps every register.
show_text:
        pshs a,x
        ldx #sam_display+2
        sta -8,x                ; the three bits of sam_video
        sta -6,x
        sta -4,x
        sta -2,x
        sta 1,x                 ; the screen is at 512*2
        sta 2,x
        sta 4,x
        sta 6,x
        sta 8,x
        sta 10,x
        lda pia1_b
        anda #$07
        sta pia1_b
        puls a,x
.done:  rts

        export put_screen
