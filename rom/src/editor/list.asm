; LIST and LLIST.

        section list

; LLIST [range] and LIST [range] write lines to the printer or the screen, and
; end the run.
cmd_llist:
        ldb #DEVICE_PRINTER
        stb device
        jsr this_char
cmd_list:
        bsr parse_range
        leas 2,s                ; the run ends here
        bra list_lines

; list_program writes the whole program to the device, closes it and ends the
; run.
list_program:
        jsr reset_stack
        ldx #$FFFF
        stx list_end
        ldx program_start
        ; falls through

; list_lines does the same from line X to the line numbered list_end.
list_lines:
        jsr start_line
        jsr hook_break          ; programs hide their listing by spoiling X here
        leay ,x
        tst device
        bne .line
        jsr check_break
.line:  ldx ,y
        beq .done
        ldd LINE_NUMBER,y
        cmpd list_end
        bhi .done
        pshs x
        jsr put_word
        jsr put_space
        leax ,y
        jsr expand_line
        ldx #line_buffer+1
        jsr put_text
        puls x
        bra list_lines
.done:  jsr close_device
        jmp ready

; parse_range reads the rest of the statement as n, n-, -n, n-m, - or nothing.
; It is entered as next_char leaves things, and returns the range's first line
; in X and its last number in list_end.
parse_range:
        pshs cc
        jsr parse_line_number
        ldx line_number
        puls cc
        pshs x
        beq .open
        cmpa #TOKEN_MINUS
        bne .last
        jsr next_char
        beq .open
        ldx #0                  ; other text after the dash makes an empty range
        bcc .ended
        jsr parse_line_number
        ldx line_number
        bra .last
.open:  ldx #$FFFF
.last:  jsr expect_end
.ended: stx list_end
        puls x
        stx line_number
        jmp find_line
