; The field-sync and cartridge interrupts, and a plain delay.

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

        section firq_handler, $A0F6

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
        rts

        export irq_handler
