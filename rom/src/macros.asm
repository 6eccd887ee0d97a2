; skip1 hops over the next byte, as the operand of a BRN.
skip1 macro
        fcb $21
        endm

; skip2 hops over the next two bytes, as the operand of a CMPX. It changes
; the flags.
skip2 macro
        fcb $8C
        endm

; spend lets about that many cycles pass, from 75 to 7900, and keeps every
; register and flag.
spend macro
        assert (\1)-PACE_CALL >= PACE_STEP/2, "too short for spend: use linger"
        jsr pace
        fcb ((\1)-PACE_CALL+PACE_STEP/2)/PACE_STEP
        endm

; linger does the same for 13 to 205 cycles, with fewer instructions.
linger macro
        assert (\1) >= IDLE_CALL && (\1) <= IDLE_CALL+IDLE_STEP*IDLE_STEPS, "out of linger's range"
        jsr idle_end-2*(((\1)-IDLE_CALL+IDLE_STEP/2)/IDLE_STEP)
        endm

; stall does the same for 13 to 376 cycles, with fewer still, but destroys D and
; the flags.
stall macro
        assert (\1) >= IDLE_CALL && (\1) <= IDLE_CALL+STALL_STEP*STALL_STEPS, "out of stall's range"
        jsr stall_end-((\1)-IDLE_CALL+STALL_STEP/2)/STALL_STEP
        endm
