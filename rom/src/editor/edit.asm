; EDIT. The line lies zero-ended at line_buffer+1, and the screen shows it up
; to X. A command may follow a count, which it receives in B.

        section edit

cmd_edit:
        jsr parse_line_number
        jsr expect_end
        leas 2,s                ; the run ends here
        ; falls through

; edit_afresh starts on the stored line, and edit_again shows the line as it is
; now. Both then take commands until one ends the edit.
edit_afresh:
        jsr find_line
        jbne error_ul
        jsr expand_line
        bsr edit_prompt
edit_again:
        bsr edit_to_end
        jsr put_cr
        bsr edit_prompt

edit_command:
        clrb
.key:   jsr get_ascii
        cmpa #'0'
        blo .find
        cmpa #'9'
        bhi .find
        suba #'0'
        pshs a
        lda #10
        mul
        addb ,s+
        bra .key
.find:  tstb
        bne .counted
        incb
.counted: ldu #edit_commands-3
.entry: leau 3,u
        tst ,u
        beq edit_command
        cmpa ,u
        bne .entry
        jsr [1,u]
        bra edit_command

; edit_prompt shows the line's number and goes to the start of its text.
edit_prompt:
        ldd line_number
        jsr put_word
        ldx #line_buffer+1
        jmp put_space

; L shows the rest of the line and starts at its beginning.
edit_list:
        leas 2,s
        bra edit_again

; A drops the changes and starts again.
edit_abandon:
        leas 2,s
        jsr put_cr
        bra edit_afresh

; Q drops the changes and leaves.
edit_quit:
        leas 2,s
        jsr put_cr
        jmp ready

; ENTER shows the rest of the line and stores it. E only stores it.
edit_enter:
        bsr edit_to_end
edit_exit:
        jsr put_cr
        ldx #line_buffer+1
        stx text_pointer
        jmp enter_line

; The space bar shows B more characters.
edit_to_end:
        clrb                    ; more than any line holds
edit_forward:
        lda ,x
        beq .done
        jsr put_char
        leax 1,x
        decb
        bne edit_forward
.done:  rts

; The left arrow goes back B characters.
edit_back:
        cmpx #line_buffer+1
        beq edit_forward.done
        leax -1,x
        lda #BACKSPACE
        jsr put_char
        decb
        bne edit_back
        rts

; D deletes B characters.
edit_delete:
        leau ,x
        tst ,u
        beq edit_forward.done
.close: lda 1,u
        sta ,u+
        bne .close
        decb
        bne edit_delete
        rts

; C replaces B characters with the next keys.
edit_change:
        tst ,x
        beq edit_forward.done
        jsr get_ascii
        cmpa #SPACE
        blo edit_change
        cmpa #ESCAPE
        beq edit_change
        sta ,x+
        jsr put_char
        decb
        bne edit_change
        rts

; S moves to the Bth occurrence of the next key, and K deletes up to it.
edit_search:
        ldu #edit_forward
        bra edit_kill.find
edit_kill:
        ldu #edit_delete
.find:  jsr get_ascii
        pshs d,u                ; the character, the count and the action
.pass:  tst ,x
        beq .done
        ldb #1
        jsr [2,s]
        lda ,x
        cmpa ,s
        bne .pass
        dec 1,s
        bne .pass
.done:  puls d,u,pc

; I inserts keys until ESCAPE or ENTER. X first goes to the end of the line,
; and H deletes to there.
edit_hack:
        clr ,x
edit_extend:
        jbsr edit_to_end
edit_insert:
        jsr get_ascii
        cmpa #CR
        jbeq edit_enter
        cmpa #ESCAPE
        beq .done
        ldb #1
        cmpa #BACKSPACE
        beq .erase
        cmpa #SPACE
        blo edit_insert
        leau ,x
.end:   tst ,u+
        bne .end
        cmpu #line_buffer+1+MAX_LINE_LENGTH
        bhi edit_insert
        pshs x
.open:  ldb ,-u
        stb 1,u
        cmpu ,s
        bne .open
        puls x
        sta ,x+
        jsr put_char
        bra edit_insert
.erase: cmpx #line_buffer+1
        beq edit_insert
        jsr edit_back
        incb
        jsr edit_delete
        bra edit_insert
.done:  rts

        section edit_commands

; edit_entry pairs a key with its routine.
edit_entry macro
        fcb \1
        fdb \2
        endm

edit_commands:
        edit_entry SPACE, edit_forward
        edit_entry BACKSPACE, edit_back
        edit_entry CR, edit_enter
        edit_entry 'A', edit_abandon
        edit_entry 'C', edit_change
        edit_entry 'D', edit_delete
        edit_entry 'E', edit_exit
        edit_entry 'H', edit_hack
        edit_entry 'I', edit_insert
        edit_entry 'K', edit_kill
        edit_entry 'L', edit_list
        edit_entry 'Q', edit_quit
        edit_entry 'S', edit_search
        edit_entry 'X', edit_extend
        fcb 0
