; skip1 hops over the next byte, as the operand of a BRN.
skip1 macro
        fcb $21
        endm

; skip2 hops over the next two bytes, as the operand of a CMPX. It changes
; the flags.
skip2 macro
        fcb $8C
        endm

; spend lets about that many cycles pass, 60 or more, and keeps every register
; and flag. Programs time themselves with BASIC, so where this ROM would be
; quicker than a Color Computer's, it waits.
spend macro
        jsr pace
        fcb ((\1)-PACE_CALL+PACE_STEP/2)/PACE_STEP
        endm
