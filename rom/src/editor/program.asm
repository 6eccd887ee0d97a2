; Finding, storing and deleting the lines of the program.

        section find_line

; find_line returns in X the first line whose number is line_number or more,
; or the end of the program, and Z set if it is that very line. find_line_ahead
; is quicker for a line after the current one. Both keep Y.
find_line_ahead:
        jsr find_line_end
        leau 1,x
        ldx current_line
        cmpx line_number
        blo find_line.from
find_line:
        ldu program_start
.from:  ldd line_number
.next:  exg x,u                 ; slower than a LEAX, for pace
        ldu ,x
        beq .missing
        cmpd LINE_NUMBER,x
        bhi .next
        rts
.missing: andcc #~ZERO&$FF
        rts

        section enter_line

; enter_line makes the text at the text pointer the line numbered line_number,
; or deletes that line if there is none, and goes to direct mode.
enter_line:
        jsr tokenize
        pshs d
        jsr find_line
        bne .insert
        ldu ,x
        bsr delete_lines
.insert: tst line_buffer
        beq .done
        ldd ,s
        bsr resize_program
        leau ,x
        stu ,u++                ; any link but 0 will do until it is relinked
        ldd line_number
        std ,u++
        ldx #line_buffer
.copy:  lda ,x+
        sta ,u+
        bne .copy
.done:  bsr program_changed
        jmp direct_mode

; DEL range deletes those lines and ends the run.
cmd_del: jbeq error_fc
        jsr parse_range
        jsr expect_end
        tfr x,y
.line:  ldu ,y
        beq .delete
        ldd LINE_NUMBER,y
        cmpd list_end
        bhi .delete
        leay ,u
        bra .line
.delete: leau ,y
        bsr delete_lines
        bsr program_changed
        jmp ready

; delete_lines removes the program from X up to U. It keeps X.
delete_lines:
        pshs x,u
        tfr x,d
        subd 2,s
        leax ,u
        bsr resize_program
        puls x,u,pc

; resize_program moves the program from X on by D bytes, up or down, over the
; variables. It keeps X.
resize_program:
        ldu variables_start
        stu arrays_end
        jsr shift_memory
        ldu arrays_end
        stu variables_start
        rts

; relink makes each line point to the next.
relink: ldx program_start
.line:  ldd ,x
        beq .done
        leau LINE_TEXT,x
.text:  lda ,u+
        bne .text
        stu ,x
        leax ,u
        bra .line
.done:  rts

; program_changed relinks the program, which ends at variables_start, and
; starts afresh as rewind_program does.
program_changed:
        bsr relink
        bra rewind_program

; place_program starts an empty program after B graphics pages.
place_program:
        jsr end_of_pages
        tfr d,x
        clr ,x+
        stx program_start
        bra new_program

; NEW empties the program and ends the run.
cmd_new: bne relink.done
        ; falls through

; new_program empties the program, and falls through.
new_program:
        ldu program_start
        ldx zero
        stx ,u++
        stu variables_start
        ; falls through

; rewind_program puts the text pointer before the first line, and falls
; through.
rewind_program:
        jsr before_program
        stx text_pointer
        ; falls through

; clear_variables forgets the variables and strings, restores DATA, and falls
; through.
clear_variables:
        ldx string_top
        stx string_free
        ldx variables_start
        stx arrays_start
        stx arrays_end
        jsr cmd_restore
        ; falls through

; reset_stack forgets loops, GOSUBs, temporary strings and where CONT would
; go. Only its own return address survives. It keeps D and U.
reset_stack:
        ldx #temp_strings
        stx temp_top
        ldx zero
        stx continue_text
        puls x
        lds stack_base
        clr ,-s
        jmp ,x

; before_program returns in X the 0 before the first line. It keeps D and U.
before_program:
        ldx program_start
        leax -1,x
        rts
