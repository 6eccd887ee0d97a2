; Reading a line from the keyboard or a file.

        section read_line, $A390

; read_line reads a line from the device to line_buffer+1 and ends it with a
; 0. It returns X = line_buffer, B = the length plus one, and the carry set if
; BREAK ended the line. At the end of a file, device_at_end is set. It keeps U.
read_line:
        jsr hook_read_line
read_line_unhooked:
        pshs u
        ldx #line_buffer+1      ; from here on, the end of the text
        clr pending_key
.key:   jsr get_ascii
        ldb device_at_end
        bne .ended
        cmpa #SPACE
        blo .control
        cmpa #'z'
        bhi .key
        cmpx #line_buffer+1+MAX_LINE_LENGTH
        bhs .key
        sta ,x+
        bsr echo
        dawdle
        bra .key

.control: cmpa #CR
        beq .ended
        ldb device
        bne .key
        cmpa #BREAK
        beq .close
        ldu #line_keys
        jsr find_case
        jsr ,u
        bra .key

.ended: lda #CR
.close: pshs a
        lda #CR
        bsr echo
        clr ,x
        tfr x,d
        ldx #line_buffer
        subb #line_buffer&$FF
        puls a,u
        cmpa #CR                ; BREAK is lower, and sets the carry
        rts

; The keys that edit a line. Each routine moves X, the end of the text.
line_keys:
        case BACKSPACE, rub_out
        case ERASE_LINE, rub_out_line
        case CLEAR_KEY, clear_line_and_screen
        otherwise rub_out.done

; clear_line_and_screen starts the line again on a blank screen.
clear_line_and_screen:
        jsr clear_screen
        ldx #line_buffer+1
        rts

; rub_out_line takes back every character.
rub_out_line:
        bsr rub_out
        cmpx #line_buffer+1
        bne rub_out_line
        rts

; rub_out moves X and the cursor back a character, unless X is at the start of
; the line. It keeps B and U.
rub_out: cmpx #line_buffer+1
        beq .done
        leax -1,x
        lda #BACKSPACE
        jmp put_char
.done:  rts

; echo shows A if it came from the keyboard. It keeps every register.
echo:   tst device
        jbeq put_char
        rts

        export read_line
