; PLAY.

play_octave     equ $DE ; from 0
play_levels     equ $DF ; the DAC's high and low values, which make the volume
play_length     equ $E1
play_tempo      equ $E2
play_dots       equ $E5 ; after the last L

        section play

; PLAY string
cmd_play:
        jsr hear_dac
        ldx #play_command
        jsr run_script
        jmp sound_off

; sound_run sets what RUN does: PLAY "O3L4T2V15".
sound_run:
        ldd #4<<8|2
        std play_length
        stb play_octave
        clr play_dots
        ldb #15
        ; falls through

; set_volume sets play_levels for volume B, from 0 to 31.
set_volume:
        aslb
        aslb
        addb #DAC_MIDDLE
        stb play_levels
        negb
        addb #2*DAC_MIDDLE
        stb play_levels+1
        rts

; play_command carries out the command or note whose letter is A, for run_script.
play_command:
        cmpa #'O'
        bne .volume
        ldb play_octave
        incb
        bsr play_setting
        decb
        cmpb #4
        bhi play_setting.bad
        stb play_octave
        rts
.volume:
        cmpa #'V'
        bne .tempo
        ldb play_levels
        subb #DAC_MIDDLE
        lsrb
        lsrb
        bsr play_setting
        cmpb #31
        bhi play_setting.bad
        bra set_volume
.tempo: cmpa #'T'
        bne .length
        ldb play_tempo
        bsr positive_setting
        stb play_tempo
        rts
.length:
        cmpa #'L'
        jbne play_note
        ldb play_length
        bsr positive_setting
        stb play_length
        clr play_dots
.dot:   jsr script_peek
        cmpa #'.'
        bne play_setting.done
        jsr script_char
        inc play_dots
        bra .dot

; positive_setting is play_setting, but FC for 0.
positive_setting:
        bsr play_setting
        tstb
        beq play_setting.bad
        rts

; play_setting returns in B the new value of a setting that was B: a number, or
; the old one changed by + - > or <.
play_setting:
        jsr script_char
        cmpa #'+'
        bne .minus
        addb #1
        bra .changed
.minus: cmpa #'-'
        bne .double
        subb #1
        bra .changed
.double:
        cmpa #'>'
        bne .halve
        aslb
.changed:
        bcs .bad
.done:  rts
.halve: lsrb
        cmpa #'<'
        beq .done
        jsr script_peek.put_back
        jmp script_number
.bad:   jmp error_fc

        section play_note

; play_note plays the note or rest that starts with A.
play_note:
        cmpa #'P'
        beq .rest
        cmpa #'N'
        bne .name
        jsr script_char
.name:  suba #'A'
        cmpa #'G'-'A'
        bls .letter
        jsr script_peek.put_back
        jsr script_number
        decb
        bra .pitch
.letter:
        ldx #.semitones
        ldb a,x
        jsr script_peek
        cmpa #'#'
        beq .sharp
        cmpa #'+'
        beq .sharp
        cmpa #'-'
        bne .pitch
        subb #2
.sharp: incb
        jsr script_char
.pitch: cmpb #12
        bhs .bad
        ldx #.periods
        aslb
        ldx b,x
        ldd play_levels
        std tone_levels
        lda play_octave
        pshs a,x
.octave:
        dec ,s
        bmi .duration
        lsr 1,s
        ror 2,s
        bra .octave
.duration:
        lda play_dots
        ldb play_length
        bsr count_fields
        puls a,x
        tfr x,d
        jmp tone

.rest:  jsr script_number
        clra
        tstb
        beq .bad
        bsr count_fields
        lda #DAC_MIDDLE
        sta pia1_a
.wait:  sync
        ldx sound_fields
        bne .wait
        rts
.bad:   jmp error_fc

.semitones:
        fcb 9, 11, 0, 2, 4, 5, 7 ; A to G, above C

; Cycles in a period, from C to B of octave 1, where A is 110 Hz.
.periods:
        fdb 13682, 12914, 12189, 11505, 10859, 10250
        fdb 9675, 9132, 8619, 8135, 7679, 7248

; count_fields sets sound_fields for a note of length B with A dots: 255 times
; 1+A/2, over the length times the tempo, rounded up.
count_fields:
        pshs a
        lda play_tempo
        mul
        std tone_step
        puls a
        ldb #255
        mul
        lsra
        rorb
        addd #255
        ldx zero
.count: leax 1,x
        subd tone_step
        bhi .count
        stx sound_fields
        rts
