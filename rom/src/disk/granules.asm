; The allocation table. A drive's copy in RAM is the true one while any file is
; open on that drive; otherwise it is read afresh, as the disk may have changed.

FIRST_GRANULE_TRIED equ 32 ; beside the directory

        section allocation_table

; drive_table returns the drive's table in X. It keeps D and Y.
drive_table:
        pshs d
        lda dskcon_drive
        ldb #TABLE_SPACING
        mul
        ldx #tables
        abx
        puls d,pc

; load_table brings the drive's table up to date, and returns it in X.
load_table:
        pshs u
        jsr first_file
.file:  tst FILE_MODE,u
        beq .next
        lda FILE_DRIVE,u
        cmpa dskcon_drive
        beq .current
.next:  jsr next_file
        bne .file
        bsr drive_table
        leau ,x
        bsr aim_at_table
        jsr read_sector
        ldb #GRANULES
        jsr copy_bytes
.current: bsr drive_table
        puls u,pc

; store_table writes the drive's table to the disk.
store_table:
        pshs u
        jsr clear_sector_buffer
        bsr drive_table
        ldu #sector_buffer
        ldb #GRANULES
        jsr copy_bytes
        puls u
        bsr aim_at_table
        jmp write_sector

; aim_at_table points DSKCON at the granule table, and returns sector_buffer in X.
aim_at_table:
        ldd #DIRECTORY_TRACK*256+TABLE_SECTOR
        std dskcon_track
        ldx #sector_buffer
        rts

; clear_sector_buffer fills sector_buffer with zeros.
clear_sector_buffer:
        ldx #sector_buffer
.byte:  clr ,x+
        cmpx #sector_buffer+SECTOR_SIZE
        bne .byte
        rts

        section chains

; count_granules follows the chain from granule B. It returns the number of
; granules in A, and in B the table's byte for the last. FS if it loops.
count_granules:
        jsr drive_table
        clra
.granule: cmpb #GRANULES
        bhs .done
        ldb b,x
        inca
        cmpa #GRANULES
        bls .granule
        jmp error_fs
.done:  rts

; count_sectors returns in D the sectors used by the chain from granule B. FS if
; it does not end properly.
count_sectors:
        bsr count_granules
        deca
        bmi .damaged
        subb #LAST_GRANULE
        cmpb #GRANULE_SECTORS
        bhi .damaged
        pshs b
        ldb #GRANULE_SECTORS
        mul
        addb ,s+
        adca #0
        rts
.damaged: jmp error_fs

; free_chain frees the chain from B, if that is a granule.
free_chain:
        jsr drive_table
.granule: cmpb #GRANULES
        bhs count_granules.done
        lda #FREE_GRANULE
        leay b,x
        ldb ,y
        sta ,y
        bra .granule

; allocate takes the free granule nearest to granule B, and returns it in B,
; marked as an empty last one, and the table in X. DF if there is none. The
; order is B's track, then one above, one below, two above and so on.
allocate:
        jsr drive_table
        andb #$FE
        tfr b,a
        pshs d                  ; the tracks above and below, as granules
.ring:  ldb ,s
        bsr .track
        ldb 1,s
        bsr .track
        ldd ,s
        adda #2
        subb #2
        std ,s
        cmpa #2*GRANULES
        blo .ring
        jmp error_df
.track: cmpb #GRANULES          ; as does a negative one, this falls outside
        bhs .none
        lda #FREE_GRANULE
        cmpa b,x
        beq .found
        incb
        cmpa b,x
        beq .found
.none:  rts
.found: leas 4,s
        lda #LAST_GRANULE
        sta b,x
        rts

        section locate

; locate aims DSKCON at sector D of file U, counting from 0, and returns its
; granule in B, its place in that in A, and the table in X. If the chain is too
; short, the carry is set and B is the last granule.
locate: tfr d,y
        ldd FILE_DRIVE,u        ; and FILE_FIRST
        sta dskcon_drive
        jsr drive_table
        ; falls through

; locate_in does the same for sector Y of the chain from granule B in table X.
locate_in:
        cmpb #GRANULES
        lbhs error_fs
        cmpy #GRANULE_SECTORS
        blo .here
        lda b,x
        cmpa #LAST_GRANULE
        bhs .short
        tfr a,b
        leay -GRANULE_SECTORS,y
        bra locate_in
.short: coma                    ; sets the carry
        rts
.here:  pshs b,y
        lda 2,s
        inca
        lsrb
        bcc .track
        adda #GRANULE_SECTORS
.track: cmpb #DIRECTORY_TRACK
        blo .aim
        incb
.aim:   stb dskcon_track
        sta dskcon_sector
        lda 2,s
        andcc #~CARRY&$FF
        puls b,y,pc

; locate_growing is locate, but lengthens the chain as need be.
locate_growing:
        pshs d
.again: ldd ,s
        bsr locate
        bcc .done
        pshs b
        jsr allocate
        puls a
        stb a,x
        bra .again
.done:  leas 2,s
        rts

; end_file records on the disk that file U has D sectors, at least one, with Y
; bytes in the last. Granules beyond those are freed.
end_file:
        pshs y
        subd #1
        bsr locate
        adda #LAST_GRANULE+1
        abx
        ldb ,x
        sta ,x
        jsr free_chain
        jsr store_table
        ldb FILE_SLOT,u
        jsr read_slot
        puls d
        std ENTRY_LAST_BYTES,x
        jmp write_directory
