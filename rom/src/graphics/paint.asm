; PAINT fills runs: stretches of a row between pixels of the border colour.
;
; Work that is still to do waits on the stack as jobs. A job names a row, the
; pixels on it that touch a painted run, and which way the paint was going.
; It leads to more jobs only if it changed some pixel.

paint_border    equ $CF ; a byte of the border colour
paint_limit     equ $D0 ; word: the bottom right pixel
paint_changed   equ $D2 ; not 0 if this job has changed a pixel
paint_base      equ $D3 ; word: S with no jobs
paint_mark      equ $D5 ; word: S before this job added any
job_row         equ $D7
job_direction   equ $D8 ; 1 down, -1 up
job_left        equ $D9
job_right       equ $DA
run_left        equ $DB
run_right       equ $DC

JOB_SIZE        equ 4

        section paint

; PAINT (x,y)[,colour[,border]]. OM if its jobs outgrow the stack.
cmd_paint:
        jsr eval_at_point
        jsr to_pixel
        std from_point
        ldb foreground
        jsr optional_ink
        pshs b
        jsr accept_comma
        bne .border
        jsr eval_ink
.border:
        stb paint_border
        puls b
        stb ink
        ldd #255<<8|MAX_Y
        jsr to_pixel
        std paint_limit

        sts paint_base
        ldd from_point
        stb job_row
        jbsr test_pixel
        beq .next
        bsr paint_run
        ldb #1
        bsr add_job
        ldb #-1
        bsr add_job

.next:  cmps paint_base
        jbeq paint_run.done
        puls d,x
        cmpa paint_limit+1
        bhi .next
        std job_row
        stx job_left
        sts paint_mark
        clr paint_changed
        stall 90
        lda job_left
.search:
        bsr test_pixel
        beq .passed
        bsr paint_run

        ; Where the run overhangs the job's pixels, paint may also go back.
        lda run_left
        ldb job_left
        subb #2
        bcs .onward
        cmpb run_left
        blo .onward
        bsr add_job_back
.onward:
        ldx run_left
        ldb job_direction
        bsr add_job
        lda job_right
        adda #2
        bcs .run_done
        ldb run_right
        cmpa run_right
        bhi .run_done
        bsr add_job_back
.run_done:
        lda run_right
.passed:
        cmpa job_right
        inca
        bcs .search
        lda paint_changed
        bne .next
        lds paint_mark
        bra .next

; add_job_back is add_job for the pixels from A to B, against job_direction.
add_job_back:
        tfr d,x
        ldb job_direction
        negb
        ; falls through

; add_job stacks a job for the next row in direction B, with the pixels from the
; high byte of X to the low. It keeps X, and raises OM if there is no room.
add_job:
        tfr b,a
        adda job_row
        puls u
        pshs d,x
        ldb #JOB_SIZE
        jsr check_stack
        jmp ,u

; paint_run inks the run that holds pixel A of job_row. It returns the ends in
; run_left and run_right, and both in X.
paint_run:
        pshs a
.left:  sta run_left
        suba #1
        bcs .left_found
        bsr test_pixel
        bne .left
.left_found:
        puls a
.right: sta run_right
        cmpa paint_limit
        beq .ink
        inca
        bsr test_pixel
        bne .right
.ink:   lda run_left
        ldb job_row
        ldx run_right
        jsr draw_row
        ldx run_left
.done:  rts

; test_pixel sets Z if pixel A of job_row is border. If it is not, and inking it
; would change it, test_pixel sets paint_changed. It keeps A.
test_pixel:
        pshs a
        ldb job_row
        jsr locate_pixel
        ldb ,x
        eorb paint_border
        andb pixel_mask
        beq .done
        ldb ,x
        eorb ink
        andb pixel_mask
        orb paint_changed
        stb paint_changed
        andcc #~ZERO&$FF
.done:  puls a,pc
