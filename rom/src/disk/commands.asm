; The statements that work on a drive, its directory or single sectors.

BOOT_TRACK      equ 34
boot_image      equ $2600
HALF_SECTOR     equ SECTOR_SIZE/2

        section drives

; parse_optional_drive and parse_drive read a drive's number, and acc_to_drive
; takes it from the accumulator. They return it in B and dskcon_drive. DN if
; there is no such drive.
parse_optional_drive:
        ldb default_drive
        jsr this_char
        beq acc_to_drive.known
parse_drive:
        jsr eval
acc_to_drive:
        jsr acc_to_byte
        cmpb #DRIVES
        lbhs error_dn
.known: stb dskcon_drive
        rts

; DRIVE n chooses the drive for names that give none.
cmd_drive:
        bsr parse_drive
        stb default_drive
        rts

; VERIFY ON or VERIFY OFF
cmd_verify:
        jsr parse_switch
        stb verify_flag
        rts

; FREE is the number of free granules on a drive.
fn_free:
        bsr acc_to_drive
        jsr on_folder
        bne .folder
        jsr load_table
        ldy #GRANULES
        clrb
.granule: lda ,x+
        cmpa #FREE_GRANULE
        bne .next
        incb
.next:  leay -1,y
        bne .granule
        jmp return_byte
.folder: ldb #HOST_FREE
        jsr ask_host
        ldb port_data
        jmp return_byte

        section cmd_dir

; DIR [drive]
cmd_dir:
        jsr parse_optional_drive
        jsr on_folder
        bne .folder
        jsr load_table
        jsr put_cr
        clrb
.slot:  jsr next_slot
        lda ,x
        beq .next
        coma
        beq .done
        pshs b,x
        ldb ENTRY_FIRST,x
        jsr count_granules
        tfr a,b
        clra
        ldx 1,s
        bsr put_entry
        puls b,x
.next:  incb
        cmpb #SLOTS
        bne .slot
.done:  rts

.folder: jsr put_cr
        ldd zero
.file:  pshs d
        jsr on_folder
        std port_data
        ldb #HOST_LIST
        jsr ask_for_entry
        bne .listed
        ldd port_data
        bsr put_entry
        puls d
        addd #1
        bra .file
.listed: puls d,pc

; put_entry prints the line of DIR for entry X, whose file has D granules.
put_entry:
        pshs d,x
        ldb #STEM_SIZE
        jsr put_counted
        jsr put_space
        ldb #EXTENSION_SIZE
        jsr put_counted
        jsr put_space
        jsr put_space
        clra
        ldb ,x
        jsr put_word
        jsr put_space
        ldx 2,s
        lda #'B'
        tst ENTRY_ASCII,x
        beq .form
        lda #'A'
.form:  jsr put_char
        jsr put_space
        puls d,x
        jsr put_word
        jsr put_cr
        jmp check_break

        section kill_and_rename

; KILL name
cmd_kill:
        ldx #extension_none
        jsr parse_file_name
        jsr expect_end
        jsr use_named_drive
        beq .on_disk
        jsr send_file_name
        ldb #HOST_KILL
        jmp ask_host
.on_disk: jsr load_table
        jsr need_entry
        clr open_mode
        jsr need_unused
        bsr claim_entry
        jsr remove_entry
        jmp close_file

; RENAME name TO name
cmd_rename:
        ldx #extension_none
        jsr parse_file_name
        jsr parse_second_name
        lda name_drive
        cmpa other_drive
        lbne error_fc
        jsr swap_names
        jsr need_no_entry
        jsr swap_names
        jsr use_named_drive
        beq .on_disk
        ldb #HOST_RENAME
        jmp send_both_names
.on_disk: jsr need_entry
        pshs x
        bsr claim_entry
        jsr swap_names
        puls x
        ldb #NAME_SIZE
        jsr label_entry
        jmp close_file

; claim_entry tells the host that file_name is changing, until the file that it
; returns in U is closed.
claim_entry:
        jsr system_file
        lda name_drive
        sta FILE_DRIVE,u
        ldb #MODE_DIRECT
        jmp open_on_host

        section raw_sectors

; parse_sector reads drive,track,sector and the comma after. It returns the
; track and sector in D and the drive in X's low byte. FC if there is none such.
parse_sector:
        jsr eval_byte
        cmpb #DRIVES
        bhs .bad
        clra
        pshs d
        jsr eval_comma_byte
        cmpb #TRACKS
        bhs .bad
        pshs b
        jsr eval_comma_byte
        decb
        cmpb #SECTORS
        bhs .bad
        incb
        pshs b
        jsr expect_comma
        puls b
        puls a,x,pc
.bad:   jmp error_fc

; aim_at_sector points DSKCON at what parse_sector returned, and continues as
; on_folder.
aim_at_sector:
        std dskcon_track
        tfr x,d
        stb dskcon_drive
        jmp on_folder

; DSKI$ drive,track,sector,first$,second$. As on a Color Computer, the second is
; assigned first.
cmd_dski:
        bsr parse_sector
        bsr aim_at_sector
        beq .read
        ldd dskcon_track
        cmpd #DIRECTORY_TRACK*256+DIRECTORY_SECTOR
        bne .read
        ldb #HOST_REFRESH
        jsr ask_host
.read:  ldx #sector_buffer
        jsr read_sector
        jsr find_string_variable
        ldd arrays_start
        pshs d,x
        jsr expect_comma
        jsr find_string_variable
        ldu #sector_buffer+HALF_SECTOR
        bsr .assign
        ldd arrays_start        ; a new second variable has moved the arrays
        subd ,s
        ldx 2,s
        cmpx ,s
        blo .first
        leax d,x
.first: leas 4,s
        ldu #sector_buffer
.assign: stx target
        leax ,u
        ldb #HALF_SECTOR
        jsr return_copy
        jmp assign

; DSKO$ drive,track,sector,first$,second$. A folder has nowhere to keep a
; sector, so it is write-protected against this.
cmd_dsko:
        bsr parse_sector
        pshs d,x
        jsr eval_descriptor
        pshs x
        jsr expect_comma
        jsr eval_string
        pshs b,x
        jsr clear_sector_buffer
        ldx 3,s
        jsr release_string
        ldu #sector_buffer
        jsr copy_bytes
        puls b,x,u
        ldu #sector_buffer+HALF_SECTOR
        jsr copy_bytes
        puls d,x
        bsr aim_at_sector
        lbne error_wp
        ldx #sector_buffer
        jmp write_sector

        section cmd_dos

; DOS starts the system on track 34 of drive 0, if that begins with "OS".
cmd_dos:
        jsr expect_end
        clr dskcon_drive
        ldd #BOOT_TRACK*256+1
        std dskcon_track
        ldx #sector_buffer
        jsr read_sector
        ldd ,x
        cmpd #'O'*256+'S'
        bne .no_system
        ldx #boot_image
.sector: jsr read_sector
        leax SECTOR_SIZE,x
        inc dskcon_sector
        cmpx #boot_image+SECTORS*SECTOR_SIZE
        bne .sector
        jmp boot_image+2
.no_system: jsr reset_stack
        jmp ready
