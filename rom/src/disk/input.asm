; INPUT# and LINE INPUT#. Programs read megabytes this way, so both loops take
; ordinary characters straight from the file's buffer. In both, X is the next
; byte of the file, Y the next of the line, and B the room left there.

        section disk_input

; disk_input is read_input_item for a file.
;
; Leading spaces are skipped, and zeros anywhere. A string that starts with a
; quote runs to the next one, across lines. Any other item runs to a comma or a
; line's end, or to a space if it is a number, and is cut at its first colon. A
; CR just after a line feed is not a line's end. An item that is too long stops
; there, and the next one has the rest.
disk_input:
        tst device
        ble .other
        leas 2,s
        jsr device_file
        ldx FILE_NEXT,u
        ldy #line_buffer+1
        ldb #MAX_LINE_LENGTH
.lead:  jsr take_byte
        lbcs past_the_end
        jbsr is_item_space
        beq .lead
        tst value_type
        beq .look
        cmpa #QUOTE
        bne .look
        decb
.quoted: jsr take_byte
        bcs .done
        cmpa #QUOTE
        beq .separator
        tsta
        beq .quoted
        sta ,y+
        decb
        bne .quoted
        bra .separator

.refill: jsr refill
        beq .done
.next:  cmpx FILE_LIMIT,u
        beq .refill
        lda ,x+
.look:  cmpa #':'
        bhi .keep
        beq .cut
        cmpa #COMMA
        bls .punctuation
.keep:  sta ,y+
        decb
        bne .next

; The item has ended. Spaces and one comma or line end go with it.
.separator: jsr take_byte
        bcs .done
        bsr is_item_space
        beq .separator
        cmpa #COMMA
        beq .done
        cmpa #CR
        bne .unread
.line_end: jsr take_byte
        bcs .done
        cmpa #LINE_FEED
        beq .done
.unread: leax -1,x
.done:  stx FILE_NEXT,u
        clr ,y
.other: rts

.cut:   clra
        bra .keep
.punctuation: beq .done
        cmpa #CR
        beq .line_end
        tsta
        beq .next
        cmpa #LINE_FEED
        beq .line_feed
        bsr is_item_space
        bne .keep
        tst value_type
        beq .separator
        cmpb #MAX_LINE_LENGTH   ; a space after nothing but zeros still leads
        bne .keep
        bra .next
.line_feed: sta ,y+
        decb
        beq .separator
        jsr take_byte
        bcs .done
        cmpa #CR
        beq .keep
        bra .look

; is_space sets Z if A is a space, or a tab in a file that is in a folder, where
; tabs often lie between columns. is_item_space leaves a string its tabs. Both
; keep every register.
is_item_space:
        tst value_type
        bne is_space.plain
is_space:
        tst FILE_ON_HOST,u
        beq .plain
        cmpa #TAB
        beq .done
.plain: cmpa #SPACE
.done:  rts

        section disk_read_line

; disk_read_line is read_line for a file. As from the keyboard, only the
; characters from space to z count, and those past the longest line are dropped.
; See also is_space.
disk_read_line:
        tst device
        ble .other
        leas 2,s
        pshs y,u
        jsr device_file
        clr device_at_end
        ldx FILE_NEXT,u
        ldy #line_buffer+1
        ldb #MAX_LINE_LENGTH
        bra .next
.refill: jsr refill
        beq .ran_out
.next:  cmpx FILE_LIMIT,u
        beq .refill
        lda ,x+
        anda #$7F
        cmpa #SPACE
        blo .control
        cmpa #'z'
        bhi .next
.keep:  sta ,y+
        subb #1
        bcc .next
        clrb                    ; there was no room after all
        leay -1,y
        bra .next
.control: cmpa #CR
        beq .done
        jsr is_space
        bne .next
        lda #SPACE
        bra .keep
.ran_out: jsr allow_end
        com device_at_end
.done:  stx FILE_NEXT,u
        negb
        addb #MAX_LINE_LENGTH+1
        ldx #line_buffer
        clr ,y                  ; and the carry
        puls y,u
.other: rts
