; EDIT. The line lies zero-ended at line_buffer+1, and the screen shows it up
; to X. The routine for a key takes one step, and is repeated by the count that
; was typed before the key.

edit_count      equ $CF ; steps left; 0 acts as 1

        section edit

; EDIT line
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
        ; falls through

; edit_command reads a count and a key, and carries them out, over and over.
edit_command:
        clrb
.key:   stb edit_count
        jsr get_ascii
        tfr a,b
        subb #'0'
        cmpb #10
        bhs .act
        tfr b,a
        ldb edit_count
        sta edit_count
        lda #10
        mul
        addb edit_count
        bra .key
.act:   ldu #edit_keys
        jsr find_case
        leay ,u
.step:  jsr ,y
        bsr edit_count_down
        bhi .step
        bra edit_command

; edit_count_down counts a step. BHI then branches if more remain.
edit_count_down:
        ldb edit_count
        subb #1
        stb edit_count
        rts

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

; edit_to_end shows the rest of the line.
edit_to_end:
        bsr edit_forward
        tst ,x
        bne edit_to_end
        rts

; The space bar shows one more character.
edit_forward:
        lda ,x+
        jbne put_char
        leax -1,x
.done:  rts

; D deletes a character.
edit_delete:
        leau ,x
.close: tst ,u+
        beq edit_forward.done
        lda ,u
        sta -1,u
        bra .close

; C replaces a character with the next key.
edit_change:
        tst ,x
        beq edit_forward.done
        jsr get_ascii
        cmpa #SPACE
        blo edit_change
        cmpa #ESCAPE
        beq edit_change
        sta ,x
        bra edit_forward

; S moves to the next key's next occurrence, and K deletes up to it. They use
; up the count themselves.
edit_search:
        ldu #edit_forward
        bra edit_kill.find
edit_kill:
        ldu #edit_delete
.find:  jsr get_ascii
        pshs a,u
.pass:  tst ,x
        beq .done
        jsr [1,s]
        lda ,x
        cmpa ,s
        bne .pass
        jbsr edit_count_down
        bhi .pass
.done:  clr edit_count
        puls a,u,pc

; I inserts keys until ESCAPE or ENTER. X first goes to the end of the line,
; and H deletes to there. They ignore the count.
edit_hack:
        clr ,x
edit_extend:
        bsr edit_to_end
edit_insert:
        clr edit_count
.key:   jsr get_ascii
        cmpa #CR
        jbeq edit_enter
        cmpa #ESCAPE
        beq edit_forward.done
        cmpa #BACKSPACE
        beq .erase
        cmpa #SPACE
        blo .key
        leau ,x
.end:   tst ,u+
        bne .end
        cmpu #line_buffer+1+MAX_LINE_LENGTH
        bhi .key
        pshs x
.open:  ldb ,-u
        stb 1,u
        cmpu ,s
        bne .open
        puls x
        sta ,x
        jbsr edit_forward
        bra .key
.erase: cmpx #line_buffer+1
        beq .key
        jsr rub_out
        jbsr edit_delete
        bra .key

        section edit_keys

; The commands, for find_case.
edit_keys:
        case SPACE, edit_forward
        case BACKSPACE, rub_out
        case CR, edit_enter
        case 'A', edit_abandon
        case 'C', edit_change
        case 'D', edit_delete
        case 'E', edit_exit
        case 'H', edit_hack
        case 'I', edit_insert
        case 'K', edit_kill
        case 'L', edit_list
        case 'Q', edit_quit
        case 'S', edit_search
        case 'X', edit_extend
        otherwise edit_forward.done
