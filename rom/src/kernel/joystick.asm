; The joysticks, which share the DAC and its selector with sound.

        section read_joysticks, $A9DE

; read_joysticks measures the four axes into joystick_values, by comparing
; each with the DAC, a bit at a time. It silences sound.
read_joysticks:
        lda pia1_b_control
        anda #~PIA_C2&$FF
        sta pia1_b_control
        ldx #joystick_values+4
        ldb #3
.axis:  jsr select_source
        lda #$80
        pshs d                  ; the bit being tried, and the axis
        clra
.bit:   ora ,s
        ora #SERIAL_IDLE
        sta pia1_a
        tst pia0_a
        bmi .keep
        eora ,s
.keep:  lsr ,s
        ldb ,s
        cmpb #SERIAL_IDLE
        bne .bit
        lsra
        lsra
        sta ,-x
        puls d
        decb
        bpl .axis
        rts

        section select_source

; select_source chooses joystick axis or sound source B, from 0 to 3. It keeps
; B and X.
select_source:
        pshs b
        ldu #pia0_a_control
        bsr .line
        bsr .line
        puls b,pc
.line:  lda ,u
        anda #~PIA_C2&$FF
        lsrb
        bcc .set
        ora #PIA_C2
.set:   sta ,u++
        rts
