; SOUND and AUDIO, and the tone that PLAY shares: a wave of four steps on the
; DAC, whose length is counted by the field-sync interrupt.

sound_pitch     equ $8C ; the last SOUND's
sound_fields    equ $8D ; word: interrupts until the tone ends

tone_levels     equ $D6 ; the DAC's high and low values
tone_step       equ $D8 ; word: turns of the delay loop in each step

DAC_MIDDLE      equ 31<<2|2 ; bit 1 keeps the serial line idle
SOURCE_DAC      equ 0
SOURCE_TAPE     equ 1

        section sound_statement

; SOUND pitch,length. FC unless both are from 1 to 255.
cmd_sound:
        jsr eval_byte
        stb sound_pitch
        beq .bad
        jsr eval_comma_byte
        tstb
        jbne sound_for
.bad:   jmp error_fc

        section sound_for, $A951

; sound_for sounds sound_pitch for 4*B fields, and sound_tone for sound_fields.
; Programs call both, for a click.
sound_for:
        lda #4
        mul
        std sound_fields
sound_tone:
        jsr hear_dac
        ldd #(63<<2|2)<<8|2
        std tone_levels
        lda sound_pitch
        coma
        ldb #20
        mul
        addd #120               ; a period is 100 + 20*(256-pitch) cycles
        jsr tone
        jmp sound_off

        section sound_switch, $A974

; sound_off and sound_on switch the sound output. They keep B, X and U.
sound_off:
        clra
        skip2
sound_on:
        lda #PIA_C2
        eora pia1_b_control
        anda #PIA_C2
        eora pia1_b_control
        sta pia1_b_control
        rts

        section audio

; AUDIO ON|OFF switches the tape's sound through.
cmd_audio:
        jsr parse_switch
        jbeq sound_off
        ldb #SOURCE_TAPE
        skip2

; hear_dac switches the sound on, from the DAC.
hear_dac:
        ldb #SOURCE_DAC
        jsr select_source
        jmp sound_on

        section sound_tick

; sound_tick counts sound_fields down to 0, from the interrupt.
sound_tick:
        ldx sound_fields
        beq .done
        leax -1,x
        stx sound_fields
.done:  rts

        section tone

TONE_OVERHEAD   equ 72 ; cycles in a period, apart from the delays
TONE_TURN       equ 4*8 ; cycles that one more turn of each delay loop adds

; dac_step holds the DAC at a level for tone_step turns.
dac_step macro
        lda \1
        sta pia1_a
        ldx tone_step
        leax -1,x
        bne *-2
        endm

; tone makes a wave between tone_levels with a period of D cycles, 120 or more,
; until sound_fields is 0.
tone:   subd #TONE_OVERHEAD
        pshs b
        ldx #5                  ; divide by TONE_TURN
.halve: lsra
        rorb
        leax -1,x
        bne .halve
        std tone_step
        puls b
        andb #TONE_TURN-1
        lsrb
        negb
        ldu #.period
        leau b,u
        bra .period

        fill $12, TONE_TURN/2-1 ; NOPs, for the remainder
.period:
        dac_step #DAC_MIDDLE
        dac_step tone_levels
        ldx sound_fields
        bne .low
        lda tone_step           ; so long a period could run into the next field
        bne .done
.low:   dac_step #DAC_MIDDLE
        dac_step tone_levels+1
        ldx sound_fields
        beq .done
        jmp <0,u                ; a cycle slower than ,u: the overhead must be even
.done:  rts
