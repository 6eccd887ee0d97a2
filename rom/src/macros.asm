; skip1 hops over the next byte, as the operand of a BRN.
skip1 macro
        fcb $21
        endm

; skip2 hops over the next two bytes, as the operand of a CMPX. It changes
; the flags.
skip2 macro
        fcb $8C
        endm

; Games and music time themselves with BASIC loops, so where this ROM would be
; quicker than a Color Computer's, it waits. An emulator can run a loop that
; only counts down in one step. The count is in RAM so that POKE 65495, which
; does not speed RAM up, shortens a wait about as much as it does real work.

; stall lets about that many cycles pass, from 15 to 2300, and destroys B and the
; flags.
stall macro
        assert (\1) >= 11, "too short to stall"
        ldb #((\1)-2)/9
        stb wait_count
        dec wait_count
        bne *-2
        endm

; spend does the same from 29 up, and keeps every register and flag.
spend macro
        pshs cc,b
        stall (\1)-14
        puls cc,b
        endm

; dawdle lets 16 cycles pass, and keeps every register and flag.
dawdle macro
        exg x,y
        exg x,y
        endm

; deeper calls a routine with that many more bytes on the stack. MEM and OM
; within an expression then come out as on a Color Computer.
deeper macro
        leas -(\2),s
        jsr \1
        leas \2,s
        endm

; case is a row of a table for find_case: a byte and its routine.
case macro
        fcb \1
        fdb \2
        endm

; otherwise ends such a table with the routine for every other byte.
otherwise macro
        case 0, \1
        endm

; note_place stores the line number and then the text pointer in the frame at S,
; from that offset on. resume_place goes back there. Both destroy D.
note_place macro
        ldd current_line
        std \1,s
        ldd text_pointer
        std \1+2,s
        endm

resume_place macro
        ldd \1,s
        std current_line
        ldd \1+2,s
        std text_pointer
        endm
