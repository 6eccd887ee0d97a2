; The cassette port: the motor, and blocks as sound.
;
; A bit is one cycle, short for 1, and bytes go low bit first. A block is
; LEADER, SYNC, its type, its length, the payload, the sum of those three, and
; LEADER. Interrupts are masked while the tape runs.

tape_type       equ $7C ; of the block: a TAPE_ value
tape_length     equ $7D ; of its payload
tape_address    equ $7E ; word: where its payload is
tape_sum        equ $80
tape_error      equ $81 ; 0, or 1 for a wrong sum, or 2 if RAM did not take a byte
tape_cycle      equ $82 ; length of the cycle before, in passes of tape_half_cycle
tape_count      equ $83
tape_level      equ $84 ; bit 0: the input as last seen
tape_threshold  equ $85 ; a shorter cycle is a 1
tape_leader     equ $92 ; word: how many bytes of leader to write

TAPE_NAME       equ 0
TAPE_DATA       equ 1
TAPE_END        equ $FF

LEADER          equ $55
SYNC            equ $3C
LEADER_CYCLES   equ 64 ; long and short cycles in turn that make a leader
LEADER_CONTRAST equ 8  ; the least difference between them

        section tape_read_block, $A70B

; tape_read_block reads the next block to tape_address, and sets tape_type and
; tape_length. It returns tape_error in A, with Z set if all is well, and X
; after the payload. It keeps Y and U.
tape_read_block:
        orcc #INTERRUPTS
        ldx tape_address
        clra
.hunt:  bsr .bit
        rora
        cmpa #SYNC
        bne .hunt
        clr tape_sum
        bsr .summed
        sta tape_type
        bsr .summed
        sta tape_length
        ldb #2                  ; each of the two tests that passes takes 1 off
        stb tape_error
        sta tape_count
        beq .stored
.store: bsr .summed
        sta ,x
        cmpa ,x+
        bne .done
        dec tape_count
        bne .store
.stored: dec tape_error
        bsr .byte
        cmpa tape_sum
        bne .done
        dec tape_error
.done:  lda tape_error
        rts

.summed: bsr .byte
        tfr a,b
        addb tape_sum
        stb tape_sum
        rts

; The 1 that A starts with drops out after eight bits.
.byte:  lda #$80
.next:  bsr .bit
        rora
        bcc .next
        rts

.bit:   bsr tape_whole_cycle
        cmpb tape_threshold
        rts

; tape_whole_cycle returns in B the time until the input has changed twice, and
; tape_half_cycle adds the time until it changes once. Both keep A and X.
tape_whole_cycle:
        clrb
        bsr tape_half_cycle
tape_half_cycle:
        pshs a
.wait:  incb
        lda pia1_a
        eora tape_level
        lsra
        bcc .wait
        com tape_level
        puls a,pc

        section tape_start_reading, $A77C

; tape_start_reading starts the motor and waits for a leader. Its cycles are
; long and short in turn only if their halves are paired rightly, which gives
; the polarity; their mean gives the speed. It keeps Y and U.
tape_start_reading:
        bsr tape_start
.slip:  jbsr tape_half_cycle
        jbsr tape_whole_cycle
        lda #LEADER_CYCLES
        sta tape_count
.cycle: stb tape_cycle
        jbsr tape_whole_cycle
        tfr b,a
        suba tape_cycle
        bhs .apart
        nega
.apart: cmpa #LEADER_CONTRAST
        blo .slip
        dec tape_count
        bne .cycle
        addb tape_cycle
        rorb
        stb tape_threshold
        rts

; tape_start masks interrupts, and tape_motor_on does not. Both start the motor
; and wait for it to reach speed.
tape_start:
        orcc #INTERRUPTS
tape_motor_on:
        lda #PIA_C2
        bsr set_tape_motor
        ldx zero
        jmp delay

; set_tape_motor runs the motor if A is PIA_C2, and stops it if A is 0.
set_tape_motor:
        eora pia1_a_control
        anda #PIA_C2
        eora pia1_a_control
        sta pia1_a_control
        rts

        section tape_write_leader, $A7D8

; tape_write_leader starts the motor and writes a leader. It keeps Y and U.
tape_write_leader:
        jsr tape_start
        ldx tape_leader
.byte:  bsr tape_write_filler
        leax -1,x
        bne .byte
        rts

; tape_save_block writes a block with a leader of its own, and falls through.
tape_save_block:
        bsr tape_write_leader
        jsr tape_write_block

; tape_stop lets interrupts in, and falls through.
tape_stop:
        andcc #~INTERRUPTS&$FF

; tape_motor_off keeps every register but A and CC.
tape_motor_off:
        clra
        jmp set_tape_motor
        fill 0, $A7F4-*

; tape_write_block writes the block that tape_type, tape_length and
; tape_address describe. It returns X after the payload, and keeps Y and U.
tape_write_block:
        orcc #INTERRUPTS
        ldx tape_address
        bsr tape_write_filler
        lda #SYNC
        bsr tape_write_byte
        clr tape_sum
        lda tape_type
        bsr tape_write_byte
        lda tape_length
        sta tape_count
.byte:  bsr tape_write_byte
        tst tape_count
        beq .sum
        dec tape_count
        lda ,x+
        bra .byte
.sum:   lda tape_sum
        bsr tape_write_byte
        ; falls through

; tape_write_filler writes one byte of leader. It keeps X.
tape_write_filler:
        lda #LEADER
        ; falls through

; The halves of a cycle, in passes of a 5-cycle loop, and the DAC's two levels
; with the printer's line idle. The second half runs on into the next bit.
ZERO_HALF       equ 72
ONE_HALF        equ 34
TAPE_HIGH       equ $E2
TAPE_LOW        equ $22

; tape_write_byte writes A as a square wave, and adds it to tape_sum. It keeps X.
tape_write_byte:
        tfr a,b
        addb tape_sum
        stb tape_sum
        orcc #CARRY
        rora
.bit:   ldb #TAPE_HIGH
        bsr .half
        ldb #TAPE_LOW
        bsr .half
        lsra
        bne .bit
        rts
; The bit is in the carry, which this keeps.
.half:  stb pia1_a
        ldb #ZERO_HALF
        bcc .wait
        ldb #ONE_HALF
.wait:  decb
        bne .wait
        rts

        section tape_power_on

; tape_power_on sets the length of the leader.
tape_power_on:
        lda #128
        sta tape_leader+1
        rts
