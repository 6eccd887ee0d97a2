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
