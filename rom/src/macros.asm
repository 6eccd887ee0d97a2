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
; only counts down in one step.

; stall lets about that many cycles pass, from 7 to 1277, and destroys B and the
; flags.
stall macro
        assert (\1) >= 5, "too short to stall"
        ldb #(\1)/5
        decb
        bne *-1
        endm

; spend does the same from 21 to 1291, and keeps every register and flag.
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

linger macro
        spend \1
        endm
