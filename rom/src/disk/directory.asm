; Directory entries. The sector being worked on is in sector_buffer.

        section directory

; read_slot returns in X the directory's entry number B, from 0. next_slot does
; the same in a walk from slot 0, reading only at the start of a sector. Both
; keep B.
next_slot:
        bitb #SLOTS_A_SECTOR-1
        bne read_slot.address
read_slot:
        tfr b,a
        lsra
        lsra
        lsra
        adda #DIRECTORY_SECTOR
        sta dskcon_sector
        lda #DIRECTORY_TRACK
        sta dskcon_track
        ldx #sector_buffer
        jsr read_sector
.address: pshs b
        lda #ENTRY_SIZE
        mul
        ldx #sector_buffer
        abx
        puls b,pc

; write_directory writes back the sector that was read last.
write_directory:
        ldx #sector_buffer
        jmp write_sector

; use_named_drive makes name_drive the drive, returns it in A, and continues
; as on_folder.
use_named_drive:
        lda name_drive
        sta dskcon_drive
        jmp on_folder

; find_entry looks for file_name on name_drive. It returns Z set, the entry in X
; and its number in found_slot; or else Z clear, and in free_slot the first that
; is free, or a negative number. A folder has no slots.
find_entry:
        bsr use_named_drive
        beq .on_disk
        jsr send_file_name
        ldb #HOST_FIND
        jmp ask_for_entry
.on_disk: ldd #$FF00
        sta free_slot
.slot:  stb found_slot
        bsr next_slot
        lda ,x
        inca
        cmpa #1
        bhi .named
        tst free_slot
        bpl .noted
        stb free_slot
.noted: tsta
        beq .none
        bra .next
.named: ldy #file_name
        ldb #NAME_SIZE-1
.letter: lda b,x
        cmpa b,y
        bne .next
        decb
        bpl .letter
        clrb
        rts
.next:  ldb found_slot
        incb
        cmpb #SLOTS
        bne .slot
.none:  andcc #~ZERO&$FF
        rts

; need_entry is find_entry, but raises NE if there is no such file, and
; need_no_entry raises AE if there is.
need_entry:
        bsr find_entry
        lbne error_not_found
        rts

need_no_entry:
        bsr find_entry
        lbeq error_ae
        rts

        section entries

; create_entry makes file_name an empty file in free_slot, and file U that file.
create_entry:
        lda free_slot
        lbmi error_df
        sta FILE_SLOT,u
        ldb #FIRST_GRANULE_TRIED
        jsr allocate
        stb FILE_FIRST,u
        jsr store_table
        ldb FILE_SLOT,u
        jsr read_slot
        ldb #ENTRY_SIZE-1
.clear: clr b,x
        decb
        bpl .clear
        lda FILE_FIRST,u
        sta ENTRY_FIRST,x
        ldb #ENTRY_FIRST
        ; falls through

; label_entry copies B bytes from file_name to entry X, and writes it back.
label_entry:
        pshs u
        leau ,x
        ldx #file_name
        jsr copy_bytes
        puls u
        jmp write_directory

; remove_entry deletes the file in found_slot.
remove_entry:
        ldb found_slot
        jsr read_slot
        clr ,x
        ldb ENTRY_FIRST,x
        jsr write_directory
        jsr free_chain
        jmp store_table
