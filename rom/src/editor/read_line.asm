; Reading a line from the keyboard or a file.

        section read_line, $A390

; read_line reads a line from the device to line_buffer+1 and ends it with a
; 0. It returns X = line_buffer, B = the length plus one, and the carry set if
; BREAK ended the line. At the end of a file, device_at_end is set.
read_line:
        jsr hook_read_line
read_line_unhooked:
        clr pending_key
.restart:
        ldx #line_buffer+1
        ldb #1
.next:  jsr get_ascii
        tst device_at_end
        bne .enter
        cmpa #CR
        beq .enter
        tst device
        bne .character
        cmpa #BREAK
        beq .break
        cmpa #CLEAR_KEY
        beq .clear
        cmpa #BACKSPACE
        beq .back
        cmpa #ERASE_LINE
        beq .erase
.character:
        cmpa #SPACE
        blo .next
        cmpa #'z'
        bhi .next
        cmpb #MAX_LINE_LENGTH
        bhi .next
        sta ,x+
        incb
.echo:  bsr echo
        bra .next

.back:  cmpb #1
        beq .next
        leax -1,x
        decb
        bra .echo

.erase: decb
        beq .restart
        lda #BACKSPACE
        bsr echo
        bra .erase

.clear: jsr clear_screen
        bra .restart

.break: coma                    ; sets the carry
        skip1
.enter: clra
        pshs cc
        lda #CR
        bsr echo
        clr ,x
        ldx #line_buffer
        puls cc,pc

; echo shows A if it came from the keyboard. It keeps every register.
echo:   tst device
        jbeq put_char
        rts

        export read_line
