; COPY and BACKUP. Both read as many sectors as free memory holds and then write
; them, so that with one drive the disks are swapped as seldom as can be.
;
; Free memory holds the source's allocation table, and the sectors after that.

        section cmd_copy

; COPY name [TO name]
cmd_copy:
        ldx #extension_none
        jsr parse_file_name
        jsr this_char
        bne .two_names
        jsr keep_name
        lda #1
        bra .named
.two_names: jsr parse_second_name
        clra
.named: sta copy_swaps
        jsr expect_end
        jsr close_files
        lda other_drive
        sta dskcon_drive
        jsr on_folder
        bne .folder
        jsr use_named_drive
        bne .folder

        sta copy_source
        jsr check_copy_room
        jsr load_table
        ldu arrays_end
        ldb #GRANULES
        jsr copy_bytes
        jsr need_entry
        ldd ENTRY_KIND,x
        std file_kind
        ldd ENTRY_LAST_BYTES,x
        std copy_last_bytes
        ldb ENTRY_FIRST,x
        stb copy_first
        jsr swap_names
        ldb copy_first
        jsr count_sectors
        ldx #.aim_source
        ldy #.aim_target
        jsr copy_sectors
        jsr system_file
        tst FILE_MODE,u
        bne .copied
        bsr .create             ; there was no sector to write
        bra .close
.copied: ldd copy_total
        ldy copy_last_bytes
        jsr end_file
.close: jmp close_file

.folder: lda name_drive
        cmpa other_drive
        lbne error_io           ; nothing is copied between a folder and a disk
        ldb #HOST_COPY
        jmp send_both_names

.aim_source: tfr d,y
        lda copy_source
        sta dskcon_drive
        ldb copy_first
        ldx arrays_end
        jmp locate_in

.aim_target: pshs d
        jsr system_file
        tst FILE_MODE,u
        bne .created
        bsr .create
.created: puls d
        jmp locate_growing

.create: jsr need_no_entry
        lda #MODE_OUTPUT
        jsr open_file
        lda #MODE_CLAIMED       ; its sectors do not pass through its buffer
        sta FILE_MODE,u
        rts

        section cmd_backup

; BACKUP drive [TO drive] copies every sector, and erases the program.
cmd_backup:
        lbeq error_dn
        jsr parse_drive
        pshs b
        jsr this_char
        bne .two_drives
        lda #1
        bra .chosen
.two_drives: ldb #TOKEN_TO
        jsr expect
        jsr parse_drive
        clra
.chosen: sta copy_swaps
        stb other_drive
        puls a
        sta copy_source
        jsr expect_end
        jsr on_folder
        lbne error_wp
        jsr close_files
        jsr new_program
        bsr check_copy_room
        ldd #TRACKS*SECTORS
        ldx #.aim_source
        ldy #.aim_target
        bsr copy_sectors
        jmp ready

.aim_source: ldx #copy_source
        bra .aim
.aim_target: ldx #other_drive
.aim:   clr dskcon_track
.track: subd #SECTORS
        bcs .sector
        inc dskcon_track
        bra .track
.sector: addb #SECTORS+1
        stb dskcon_sector
        lda ,x
        sta dskcon_drive
        rts

COPY_STACK      equ 64 ; what copying may push, besides STACK_RESERVE

; check_copy_room raises OM unless free memory holds a table and a sector.
check_copy_room:
        ldd arrays_end
        addd #GRANULES+SECTOR_SIZE+COPY_STACK
        jmp check_memory

; copy_sectors copies D sectors. Routine X aims DSKCON at sector D of the
; source, and routine Y at that of the target.
copy_sectors:
        pshs x,y
        std copy_total
        ldd zero
.batch: std copy_done
        cmpd copy_total
        beq .done
        ldx copy_done
        beq .read
        ldx #.source
        bsr ask_for_disk
.read:  lda #OPERATION_READ
        ldy ,s
        bsr move_batch
        ldx #.target
        bsr ask_for_disk
        lda #OPERATION_WRITE
        ldy 2,s
        bsr move_batch
        bra .batch
.done:  puls x,y,pc
.source: fcc "SOURCE"
        fcb 0
.target: fcc "DESTINATION"
        fcb 0

; move_batch does operation A on the sectors from copy_done that fit in memory,
; aiming with routine Y. It returns in D the number of the next.
move_batch:
        pshs a,y
        ldx arrays_end
        leax GRANULES,x
        ldd copy_done
.sector: pshs d,x
        jsr [5,s]
        lda 4,s
        ldx 2,s
        jsr transfer_sector
        puls d,x
        addd #1
        cmpd copy_total
        beq .done
        leax SECTOR_SIZE,x
        leay -SECTOR_SIZE-COPY_STACK,s
        pshs y
        cmpx ,s++
        blo .sector
.done:  leas 3,s
        rts

; ask_for_disk waits for the disk named at X, if the disks must be swapped.
ask_for_disk:
        tst copy_swaps
        beq .done
        pshs x
        jsr clear_screen
        ldx #.insert
        jsr put_text
        puls x
        jsr put_text
        ldx #.press
        jsr put_text
.key:   jsr wait_with_cursor
        cmpa #CR
        bne .key
.done:  rts
.insert: fcc "INSERT "
        fcb 0
.press: fcc " DISKETTE AND"
        fcb CR
        fcc "PRESS 'ENTER'"
        fcb 0
