; DSKINI: formatting a disk.

DEFAULT_SKIP    equ 4
TRACK_BYTES     equ 6400 ; more than one turn holds, even on a slow drive

; What the controller makes of the bytes of a track.
GAP             equ $4E
WRITE_SYNC      equ $F5
WRITE_CRC       equ $F7
ADDRESS_MARK    equ $FE
DATA_MARK       equ $FB
ERASED          equ $FF
SIZE_CODE       equ 1 ; for SECTOR_SIZE

sector_order    equ verify_buffer ; the sectors' numbers as they pass the head

        section cmd_dskini

; DSKINI drive[,skip] formats a disk and reads it back, and erases the program.
; So many other sectors lie between one and the next in number.
cmd_dskini:
        lbeq error_dn
        jsr parse_drive
        pshs b
        ldb #DEFAULT_SKIP
        jsr accept_comma
        bne .skip
        jsr eval_byte
        cmpb #SECTORS-1
        lbhs error_fc
.skip:  pshs b
        jsr expect_end
        jsr close_files
        puls d
        stb dskcon_drive
        bsr order_sectors
        jsr new_program
        ldd arrays_end
        addd #TRACK_BYTES
        jsr check_memory

        clr dskcon_track
        ldx #restore_head
        jsr attempt
.format: bsr lay_out_track
        ldx #try_format
        jsr attempt
        jsr check_status
        ldx #sector_buffer
        ldb #1
.check: stb dskcon_sector
        jsr read_sector
        incb
        cmpb #SECTORS
        bls .check
        inc dskcon_track
        lda dskcon_track
        cmpa #TRACKS
        bne .format
        jmp ready

; order_sectors fills sector_order for a skip of A.
order_sectors:
        pshs a
        ldx #sector_order
        ldb #SECTORS
.clear: decb
        clr b,x
        tstb
        bne .clear
        lda #1
.place: tst b,x
        bne .step
        sta b,x
        inca
        cmpa #SECTORS
        bhi .done
        addb ,s
.step:  incb
        cmpb #SECTORS
        blo .place
        subb #SECTORS
        bra .place
.done:  puls a,pc

; lay_out_track builds the bytes of dskcon_track in free memory, and points
; dskcon_buffer at them.
lay_out_track:
        ldu arrays_end
        stu dskcon_buffer
        leax TRACK_BYTES,u
        lda #GAP
.gap:   sta ,-x
        cmpx dskcon_buffer
        bne .gap
        leau 32,u
        ldy #sector_order
.sector: ldx #.before_address
        bsr .runs
        lda dskcon_track
        clrb                    ; the side
        std ,u++
        lda ,y+
        sta ,u+
        bsr .runs
        cmpy #sector_order+SECTORS
        bne .sector
.done:  rts

; Stores at U the runs listed at X, each a count and a byte, up to a count of 0.
.runs:  lda ,x+
        beq .done
        ldb ,x+
.byte:  stb ,u+
        deca
        bne .byte
        bra .runs

.before_address: fcb 8, 0, 3, WRITE_SYNC, 1, ADDRESS_MARK, 0
        fcb 1, SIZE_CODE, 1, WRITE_CRC, 22, GAP
        fcb 12, 0, 3, WRITE_SYNC, 1, DATA_MARK
        fcb HALF_SECTOR, ERASED, HALF_SECTOR, ERASED, 1, WRITE_CRC, 24, GAP, 0
