; The field-sync and cartridge interrupts, and ways to pass time.

        section irq_handler, $894C

; irq_handler counts TIMER and times sound, 60 times a second.
irq_handler:
        lda pia0_b_control
        bpl .done
        lda pia0_b              ; clears the interrupt
        ldx timer
        leax 1,x
        stx timer
        jsr sound_tick
.done:  rti

        section firq_handler

; firq_handler starts a program cartridge, which announces itself on CB1.
firq_handler:
        tst pia1_b_control
        bmi .start
        rti
.start: clr warm_flag
        jmp cartridge

        section delay, $A7D3

; delay waits 8 cycles for each count of X. It keeps D and U.
delay:  leax -1,x
        bne delay
.done:  rts

        section pace

PACE_CALL       equ 46
PACE_STEP       equ 21

; pace waits PACE_CALL cycles, and PACE_STEP for each count of the byte that
; follows the call. It keeps every register and flag. See the macro `spend`.
pace:   pshs cc,b,x
        ldx 4,s
        ldb ,x+
        stx 4,s
.step:  exg x,x
        exg x,x
        decb
        bne .step
        puls cc,b,x,pc

        export irq_handler
