; Sharing out RAM: CLEAR, PCLEAR, MEM, and moving blocks.

MAX_PAGES       equ 8

        section check_memory

; check_stack raises OM unless B more bytes fit on the stack, and check_memory
; unless the arrays may end at D. Both keep X and U, and check_memory keeps D.
check_stack:
        clra
        addd arrays_end
check_memory:
        addd #STACK_RESERVE
        bcs .full
        pshs d
        cmps ,s++
        bls .full
        subd #STACK_RESERVE
        rts
.full:  jmp error_om

; shift_memory moves everything from X to arrays_end by D bytes, up or down,
; and arrays_end with it. It keeps X.
shift_memory:
        tsta
        bmi .down
        addd arrays_end
        bsr check_memory
        pshs x
        ldx arrays_end
        std arrays_end
        tfr d,u
        bra .more
.up:    lda ,-x
        sta ,-u
.more:  cmpx ,s
        bne .up
        puls x,pc
.down:  pshs x
        leau d,x
        bra .left
.byte:  lda ,x+
        sta ,u+
.left:  cmpx arrays_end
        blo .byte
        stu arrays_end
        puls x,pc

        section copy_bytes

; copy_string copies the string that descriptor X describes to U, and
; copy_bytes the B bytes at X. Both advance X and U and keep A.
copy_string:
        ldb ,x
        ldx DESCRIPTOR_TEXT,x
copy_bytes:
        pshs a
        tstb
        beq .done
.byte:  lda ,x+
        sta ,u+
        decb
        bne .byte
.done:  puls a,pc

        section clear

; CLEAR [string space[, first address that BASIC may not use]]
cmd_clear:
        beq .clear
.size:  jsr eval_index
        pshs d
        ldx string_top
        jsr this_char
        beq .top
        jsr eval_comma_word
        leax -1,x
        cmpx ram_top
        bhi .full
.top:   tfr x,d
        subd ,s++
        bcs .full
        tfr d,u
        subd #STACK_RESERVE
        bcs .full
        cmpd variables_start
        blo .full
        stu stack_base
        stx string_top
.clear: jmp clear_variables
.full:  jmp error_om

; PCLEAR moves the program to just after that many graphics pages. At .move, D
; is the new address of the 0 before the program.
cmd_pclear:
        jsr eval_byte
        decb
        cmpb #MAX_PAGES
        bhs .bad
        incb
        bsr end_of_pages
        cmpd graphics_end
        bhs .move
.bad:   jmp error_fc
.move:  jsr before_program      ; that 0 moves too
        pshs x
        subd ,s
        std ,s
        addd variables_start
        inca                    ; 256 bytes must be left
        cmpd stack_base
        bhs .bad
        ldd ,s
        jsr resize_program
        ldd ,s
        addd program_start
        std program_start
        ldx text_pointer
        cmpx #screen            ; a direct statement stays where it is
        puls d
        blo .moved
        leax d,x
        stx text_pointer
.moved: jsr relink
        bra cmd_clear.clear

; end_of_pages returns in D the address after B graphics pages.
end_of_pages:
        lda #PAGE_SIZE/256
        mul
        addb graphics_page
        exg a,b
        rts

        section move_program, $96A3

; move_program makes Y the start of the program, as PCLEAR would. Published
; "PCLEAR 0" routines jump to either of its entries.
move_program:
        nop
        nop
move_program_also:
        tfr y,d
        subd #1
        jmp cmd_pclear.move

        section fn_mem

; MEM is the room between the arrays and the stack, with one more call on that.
fn_mem: leax -2,s
        tfr x,d
        subd arrays_end
        jmp return_word
