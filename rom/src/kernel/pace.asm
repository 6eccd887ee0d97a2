; Passing time. Games and music time themselves with BASIC loops, so where this
; ROM would be quicker than a Color Computer's it waits: see `spend`, `linger`
; and `stall` in macros.asm. The waits use few, slow instructions, which an
; emulator runs quickly.

        section delay, $A7D3

; delay waits 8 cycles for each count of X. It keeps D and U.
delay:  leax -1,x
        bne delay
.done:  rts

        section pace

PACE_CALL       equ 59
PACE_STEP       equ 31

; pace waits PACE_CALL cycles, and PACE_STEP for each count of the byte that
; follows the call. It keeps every register and flag.
pace:   pshs cc,d,x
        ldx 5,s
        ldb ,x+
        stx 5,s
        pshs b
.step:  mul
        mul
        dec ,s
        bne .step
        leas 1,s
        puls cc,d,x,pc

        section idle

IDLE_CALL       equ 13
IDLE_STEP       equ 8
IDLE_STEPS      equ 24

; idle_four is four steps of the slide below.
idle_four macro
        exg x,x
        exg x,x
        exg x,x
        exg x,x
        endm

; A call to n steps before idle_end waits IDLE_CALL cycles and n times
; IDLE_STEP. It keeps every register and flag.
idle:   idle_four
        idle_four
        idle_four
        idle_four
        idle_four
        idle_four
idle_end:
        rts
        assert idle_end == idle+2*IDLE_STEPS, "a step is two bytes"

        section stall

STALL_STEP      equ 11
STALL_STEPS     equ 33

; A call to n bytes before stall_end waits IDLE_CALL cycles and n times
; STALL_STEP. It destroys D and the flags.
        fill $3D, STALL_STEPS   ; MUL
stall_end:
        rts
