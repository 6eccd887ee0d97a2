; The keyboard. A key's number is its row times 8 plus its column.

SHIFT_COLUMN    equ $7F ; written to pia0_b
SHIFT_ROW       equ $40
NO_COLUMNS      equ $FF
KEY_UP          equ 27  ; the first key after the letters
KEY_ZERO        equ 32
KEY_COMMA       equ 44
KEY_ENTER       equ 48
KEY_BREAK       equ 50  ; the last key
PAUSE           equ 19  ; SHIFT and @
CURSOR_POLLS    equ 11  ; between changes of colour
BLINK_DELAY     equ 1118

        section wait_with_cursor, $A1B1

; wait_with_cursor blinks the cursor until a key is pressed, and returns the
; key in A. It keeps B, X and U.
wait_with_cursor:
        pshs b,x
.poll:  jsr blink_cursor
        bsr poll_key
        beq .poll
        ldb #BLANK
        stb ,x
        puls b,x,pc
        fill 0, $A1C1-*

; poll_if_down is poll_key, but quick when no key is down.
poll_if_down:
        clr pia0_b
        lda pia0_a
        coma
        asla                    ; drops the comparator's bit
        beq poll_key.return
        ; falls through

; poll_key returns in A a key that has just gone down, or 0 with Z set. It
; keeps B, X and U.
poll_key:
        pshs b,x,u
        ldu #pia0_a
        ldx #key_table
        ldb #$FE
.column: stb 2,u
        bsr read_rows
        coma
        anda ,x                 ; the keys that are down now and were not
        stb ,x+
        tsta
        bne .pressed
        ldb 2,u
        orcc #CARRY
        rolb
        bcs .column
        stb 2,u
.none:  clra
.done:  tsta
        puls b,x,u
.return: rts

.pressed:
        pshs a,x
        ldx debounce_delay
        jsr delay
        bsr read_rows
        puls a,x
        cmpb -1,x
        bne .none               ; it bounced
        ldb 2,u
        pshs d
        ldb #NO_COLUMNS
        stb 2,u
        ldb ,u
        comb
        aslb
        beq .key
        leas 2,s                ; a fire button looks like a row of keys
        bra .none
.key:   tfr x,d
        subb #(key_table+1+8)&$FF
.row:   addb #8
        lsr ,s
        bcc .row
        jsr key_character
        ldb 1,s                 ; the key's column stays chosen
        stb 2,u
        leas 2,s
        bra .done

; read_rows returns in A and B the rows of the column chosen at the PIA that U
; points to, with SHIFT left out. A 0 bit is a key that is down.
read_rows:
        lda ,u
        ora #$80
        tst 2,u
        bmi .done
        ora #SHIFT_ROW
.done:  tfr a,b
        rts

        section key_character

; key_character turns key number B into its character in A, or 0 for
; SHIFT and 0, which switches the capitals lock. U is pia0_a.
key_character:
        lda #SHIFT_COLUMN
        sta 2,u
        lda ,u
        coma
        anda #SHIFT_ROW         ; not 0 when shifted
        exg a,b
        tsta
        beq .special
        cmpa #KEY_UP
        blo .letter
        cmpa #KEY_ZERO
        blo .arrow
        cmpa #KEY_ENTER
        bhs .control

        adda #'0'-KEY_ZERO
        cmpa #'0'+KEY_COMMA-KEY_ZERO
        blo .digit
        eora #$10               ; the last four have their symbols swapped
.digit: tstb
        beq .done
        eora #$10
        cmpa #SPACE
        bne .done
        com caps_lock
.nothing: clra
.done:  rts

.letter: ora #'@'
        orb caps_lock
        bne .done
        ora #'a'-'A'
        rts

.control:
        cmpa #KEY_BREAK
        bhi .nothing
        suba #KEY_ENTER-KEY_ZERO
.arrow: suba #KEY_UP-1
.special:
        ldx #.table
        asla
        negb                    ; sets the carry when shifted
        adca #0
        lda a,x
        rts

; Each key's character, and then its character with SHIFT.
.table: fcb '@', PAUSE
        fcb '^', ESCAPE, 10, '[', BACKSPACE, ERASE_LINE, 9, ']', SPACE, SPACE
        fcb CR, CR, CLEAR_KEY, 92, BREAK, BREAK

        section blink_cursor

; blink_cursor waits 10 ms, and every so often gives the cursor its next
; colour. It returns the cursor's address in X.
blink_cursor:
        ldb cursor_countdown
        decb
        bne .count
        bsr .recolour
        ldb #CURSOR_POLLS
.count: stb cursor_countdown
        ldx #BLINK_DELAY
        jsr delay
        ldx cursor
        rts
.recolour:
        bsr .fill               ; with every quarter lit, 1 more carries into the colour
        inc [cursor]
.fill:  ldb #SOLID_BLOCK
        orb [cursor]
        stb [cursor]
        rts

        section check_break, $ADEB

; check_break stops the program for BREAK and pauses it for SHIFT and @. It
; keeps any other key for INKEY$. It keeps B, X and U.
check_break:
        jsr poll_if_down
        beq wait_for_key.done
.key:   cmpa #BREAK
        jbeq break_pressed
        cmpa #PAUSE
        bne wait_for_key.keep
        nop                     ; puts wait_for_key at its public address
        ; falls through

; wait_for_key waits for a key without a cursor, then treats it as
; check_break does.
wait_for_key:
        jsr poll_key
        beq wait_for_key
        bra check_break.key
.keep:  sta pending_key
.done:  rts

        export poll_key, wait_with_cursor, wait_for_key
