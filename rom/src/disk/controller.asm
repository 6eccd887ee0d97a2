; Sectors, through the WD1793.
;
; A byte arrives every 28 cycles, too fast to poll for. So once the first is
; ready, the latch is set to halt the processor between bytes, and the loop
; that moves them has no end: the controller's NMI breaks out of it.

latch           equ $FF40
fdc_command     equ $FF48
fdc_status      equ $FF48
fdc_track       equ $FF49
fdc_sector      equ $FF4A
fdc_data        equ $FF4B

LATCH_MOTOR     equ $08
LATCH_PRECOMPENSATE equ $10
LATCH_DOUBLE_DENSITY equ $20
LATCH_HALT      equ $80
LATCH_DRIVES    equ $47

FDC_RESTORE     equ $03 ; these two step every 30 ms
FDC_SEEK        equ $13
FDC_READ        equ $80
FDC_WRITE       equ $A0
FDC_ABORT       equ $D0
FDC_FORMAT      equ $F4
FDC_WRITES      equ $20 ; the bit that FDC_WRITE and FDC_FORMAT have

STATUS_BUSY     equ $01
STATUS_REQUEST  equ $02
STATUS_PROTECTED equ $40
STATUS_NOT_READY equ $80
STATUS_ERRORS   equ $FC

TRIES           equ 5
MOTOR_ON_FIELDS equ 120
FIRST_INNER_TRACK equ 22 ; writing needs precompensation from here on
SETTLE_DELAY    equ 3400 ; 30 ms, for `delay`
FRAME_PC        equ 10   ; in what an interrupt stacks

        section dskcon, $D75F   ; programs call this address as well as [$C004]
        public $D75F, dskcon

; dskcon carries out dskcon_operation: 0 moves the head to track 0, 1 does
; nothing, 2 reads a sector and 3 writes one. It sets dskcon_status, and keeps
; every register but CC.
dskcon: pshs d,x
        ldb dskcon_operation
        andb #3
        aslb
        ldx #.operations
        ldx b,x
        jsr attempt
        puls d,x,pc
.operations: fdb restore_head, no_operation, try_read, try_write

        section controller

; attempt starts the drive and calls routine X until that returns 0 in A, or
; has failed TRIES times. It sets dskcon_status, and keeps Y and U.
attempt:
        pshs x,y,u
        lda #TRIES
        sta tries_left
        bsr start_drive
.try:   jsr [,s]
        sta dskcon_status
        beq .done
        dec tries_left
        beq .done
        bsr restore_head        ; the head may not be where it was thought to be
        bra .try
.done:  jsr has_host            ; with no motor to spare, no cell need follow the clock
        beq .timed
        lda #MOTOR_ON_FIELDS
        sta motor_timer
.timed: puls x,y,u,pc

; start_drive selects the drive, and waits for the motors if they were off.
start_drive:
        clr motor_timer
        ldb dskcon_drive
        andb #DRIVES-1
        ldx #.selects
        lda b,x
        ora #LATCH_MOTOR|LATCH_DOUBLE_DENSITY
        ldb dskcon_track
        cmpb #FIRST_INNER_TRACK
        blo .set
        ora #LATCH_PRECOMPENSATE
.set:   ldb latch_copy
        jsr set_latch
        bitb #LATCH_MOTOR
        bne wait_for_mechanism.done
        ldx zero                ; twice 0.6 s
        bsr wait_for_mechanism
        bra wait_for_mechanism
.selects: fcb $01, $02, $04, $40

; wait_for_mechanism is `delay`, except that drives on the host take no time.
wait_for_mechanism:
        jsr has_host
        lbne delay
.done:  rts

; These operations return the controller's error bits in A.
restore_head:
        bsr head_track
        clr ,x
        lda #FDC_RESTORE
; move_head gives the command in A, and waits for the head to settle.
move_head:
        bsr give_command
        ldy zero
.busy:  ldx #3                  ; a restore can take over two seconds
        jsr delay
        lda fdc_status
        bita #STATUS_BUSY
        beq .arrived
        leay -1,y
        bne .busy
        bra time_out
.arrived: ldx #SETTLE_DELAY
        bsr wait_for_mechanism
; no_operation succeeds at once.
no_operation:
        clra
        rts

; head_track returns in X the address of the drive's cell in head_tracks.
head_track:
        ldb dskcon_drive
        andb #DRIVES-1
        ldx #head_tracks
        abx
        rts

; give_command writes A to the controller, and waits until its status is valid.
; It keeps every register.
give_command:
        sta fdc_command
        pshs d,x,y,u
        puls d,x,y,u
        exg a,a
        rts

; time_out stops a command that has not ended.
time_out:
        clr nmi_armed
        lda #FDC_ABORT
        bsr give_command
        lda #STATUS_NOT_READY
        rts

; try_format, try_write and try_read seek the track and make one attempt at the
; transfer. They return the controller's error bits in A.
try_format:
        lda #FDC_FORMAT
        skip2
try_write:
        lda #FDC_WRITE
        skip2
try_read:
        lda #FDC_READ
        pshs cc,a
        bsr head_track
        ldb ,x
        stb fdc_track
        lda dskcon_track
        cmpa ,x
        beq .on_track
        sta ,x
        sta fdc_data
        lda #FDC_SEEK
        bsr move_head
        bne .done
.on_track: lda dskcon_sector
        sta fdc_sector
        ldx #.ended
        stx nmi_resume
        ldx dskcon_buffer
        ldy zero
        ldu #fdc_status
        orcc #INTERRUPTS
        ldb latch_copy
        orb #LATCH_HALT
        lda 1,s
        sta nmi_armed
        bsr give_command
        bita #FDC_WRITES
        bne .writing

        lda #STATUS_REQUEST
.await_read: bita ,u
        bne .read
        leay -1,y
        bne .await_read
        bra .late
.read:  lda fdc_data
        sta ,x+
        stb latch
        bra .read

.writing: lda #STATUS_REQUEST
.await_write: bita ,u
        bne .write
        leay -1,y
        bne .await_write
.late:  bsr time_out
        bra .done
.write: lda ,x+
        sta fdc_data
        stb latch
        bra .write

.ended: lda latch_copy
        sta latch
        lda fdc_status
        anda #STATUS_ERRORS
.done:  puls cc,b,pc

        section disk_interrupts

; disk_nmi ends a transfer.
disk_nmi:
        tst nmi_armed
        beq .done
        clr nmi_armed
        ldx nmi_resume
        stx FRAME_PC,s
.done:  rti

; disk_irq stops the motors when they have been idle for a while.
disk_irq:
        ldb motor_timer
        beq .done
        lda pia0_b_control
        asla                    ; the carry is set if a field has ended
        sbcb #0
        stb motor_timer
        bne .done
        lda #~(LATCH_MOTOR|LATCH_DRIVES)&$FF
        anda latch_copy
        bsr set_latch
.done:  jmp irq_handler

; reset_controller stops the motors and any command.
reset_controller:
        clra
        sta motor_timer
        bsr set_latch
        jmp time_out

; set_latch writes A to the latch, which cannot be read, and to its copy.
set_latch:
        sta latch
        sta latch_copy
        rts

        export disk_irq

        section sectors

; read_sector and write_sector move the sector that DSKCON's parameters name to
; or from X, and transfer_sector does so by operation A. They raise IO, WP or
; VF, and keep B, X and Y.
read_sector:
        lda #OPERATION_READ
        skip2
write_sector:
        lda #OPERATION_WRITE
transfer_sector:
        sta dskcon_operation
        stx dskcon_buffer
        jsr dskcon
        bsr check_status
        cmpa #OPERATION_WRITE
        bne check_status.done
        tst verify_flag
        beq check_status.done
        pshs b,x,y
        leay ,x
        ldx #verify_buffer
        bsr read_sector
        clrb
.compare: lda ,x+
        cmpa ,y+
        lbne error_vf
        decb
        bne .compare
        puls b,x,y,pc

; check_status raises the error that dskcon_status shows. It keeps D, X and Y.
check_status:
        tst dskcon_status
        bne .failed
.done:  rts
.failed: lda dskcon_status
        bita #STATUS_PROTECTED
        lbne error_wp
        jmp error_io
