; Opening and closing files, and BASIC's devices from 1 up.

        section file_blocks

; system_file returns in U the control block of BASIC's own buffer, and in B its
; number. device_file returns the device's, and numbered_file that of buffer B.
; All keep A, X and Y.
system_file:
        ldb file_count
        incb
        bra numbered_file
device_file:
        ldb device
numbered_file:
        ldu #file_table-2
        leau b,u
        ldu b,u
        rts

; first_file and next_file step U through every control block. next_file sets Z
; after the last. They keep A, X and Y.
first_file:
        ldu file_table
        rts

next_file:
        ldb FILE_HANDLE,u
        leau FILE_BLOCK_SIZE,u
        decb
        cmpb file_count
        rts

; parse_file reads a buffer's number, with or without its #, and acc_to_file
; takes it from the accumulator. They return the file in U and its mode in A,
; and leave the device as it was. FC if it is not a disk buffer; NO if closed.
parse_file:
        lda device
        pshs a
        jsr parse_device
        bra acc_to_file.chosen
acc_to_file:
        lda device
        pshs a
        jsr acc_to_device
.chosen: puls a
        sta device
        tstb
        lble error_fc
        bsr numbered_file
        ; falls through

; need_open returns the mode of file U in A. NO if it is closed.
need_open:
        lda FILE_MODE,u
        lbeq error_no
        rts

        section device_hooks

; disk_check_device accepts B if it is the number of a buffer.
disk_check_device:
        tstb
        ble .other
        cmpb file_count
        bhi .other
        leas 2,s
.other: rts

; disk_need_input and disk_need_output accept a file that is open that way or
; for direct access.
disk_need_input:
        pshs d,u
        lda #MODE_INPUT
        bra disk_need_output.check
disk_need_output:
        pshs d,u
        lda #MODE_OUTPUT
.check: tst device
        ble .other
        jsr device_file
        tfr a,b
        jsr need_open
        cmpa #MODE_DIRECT
        beq .fits
        cmpb FILE_MODE,u
        lbne error_fm
.fits:  puls d,u
        leas 2,s
        rts
.other: puls d,u,pc

; disk_describe gives a file zones of 16 columns, and lines of any length.
disk_describe:
        tst device
        ble disk_check_device.other
        leas 2,s
        pshs d,u
        jsr device_file
        ldd #16*256+$FF
        std device_zone
        lda FILE_COLUMN,u
        clrb
        std device_column
        stb device_is_tape
        puls d,u,pc

        section disk_open

; OPEN mode,#buffer,name[,record length]. For a device that is not a buffer,
; the statement is handed back unread.
disk_open:
        ldx text_pointer
        pshs x
        jsr eval_string
        lbeq error_fc
        lda ,x
        pshs a
        jsr expect_comma
        jsr parse_device
        clr device
        puls a,x
        tstb
        bgt .buffer
        stx text_pointer
        jmp this_char

.buffer: std ,s                 ; the mode and buffer replace the hook's return
        jsr expect_comma
        ldx #extension_dat
        jsr parse_file_name
        ldx #SECTOR_SIZE
        jsr accept_comma
        bne .length
        jsr eval_index
        leax ,x
        lbeq error_fc
.length: stx record_length
        jsr expect_end
        ldd #FORM_DATA
        std file_kind
        puls d
        jsr numbered_file
        tst FILE_MODE,u
        lbne error_ao
        cmpa #MODE_INPUT
        beq open_file
        cmpa #MODE_OUTPUT
        beq open_file
        cmpa #'R'
        beq .direct
        cmpa #MODE_DIRECT
        lbne error_fm
.direct: lda #MODE_DIRECT
        bra open_file

; open_system_file is open_file on BASIC's own buffer, which it returns in U.
open_system_file:
        jsr system_file
        pshs a
        jsr close_file
        puls a
        ; falls through

; open_file opens file_name on name_drive as file U, in mode A. A new file gets
; file_kind and file_ascii; for input, they are set from the file. A direct
; file has records of record_length.
open_file:
        sta open_mode
        bsr prepare_block
        lda name_drive
        sta FILE_DRIVE,u
        jsr use_named_drive
        beq .on_disk
        inc FILE_ON_HOST,u
        ldb open_mode
        cmpb #MODE_INPUT
        bne .tell_host
        jsr need_entry
        ldd ENTRY_KIND,x
        std file_kind
.tell_host: ldb open_mode
        jsr open_on_host
        bra .opened
.on_disk: jsr open_on_disk
.opened: lda open_mode
        sta FILE_MODE,u
        cmpa #MODE_DIRECT
        lbeq take_record_room
        rts

; prepare_block gives file U's fields their first values. OB if it is to be
; direct and there is no room for a record.
prepare_block:
        clr FILE_RECORD_HIGH,u
        ldb #FILE_BUFFER-1
.clear: clr b,u
        decb
        cmpb #FILE_HANDLE
        bne .clear
        leax FILE_BUFFER,u
        stx FILE_NEXT,u
        stx FILE_LIMIT,u
        stx FILE_PUT,u
        cmpa #MODE_DIRECT
        bne .done
        com FILE_CACHED,u       ; no sector has that number
        inc FILE_RECORD+1,u
        ldd record_length
        std FILE_LENGTH,u
        addd records_end
        cmpd records_limit
        lbhi error_ob
.done:  rts

        section open_on_disk

; open_on_disk is the part of open_file for a drive that holds a disk.
open_on_disk:
        jsr load_table
        jsr find_entry
        beq .exists
        ldb open_mode
        cmpb #MODE_INPUT
        lbeq error_not_found
        jsr open_on_host
        jmp create_entry

.exists: bsr need_unused
        ldb open_mode
        cmpb #MODE_OUTPUT
        bne .adopt
        jsr open_on_host
        jsr remove_entry
        lda found_slot
        sta free_slot
        jmp create_entry

.adopt: ldd ENTRY_KIND,x
        std file_kind
        ldd ENTRY_LAST_BYTES,x
        pshs d
        lda found_slot
        ldb ENTRY_FIRST,x
        sta FILE_SLOT,u
        stb FILE_FIRST,u
        jsr count_sectors
        subd #1
        bcs .no_sectors
        addb ,s
        adca #0
        std FILE_SIZE,u
        lda 1,s
        sta FILE_SIZE+2,u
.sized: leas 2,s
        ldb open_mode
        jmp open_on_host
.no_sectors: lda open_mode
        cmpa #MODE_INPUT
        bne .sized
        inc FILE_DRAINED,u
        bra .sized

; need_unused raises AO if the file in found_slot is open, unless that and
; open_mode are both for input. It keeps X.
need_unused:
        pshs u
        jsr first_file
.file:  ldd FILE_MODE,u         ; and FILE_DRIVE
        tsta
        beq .next
        cmpb dskcon_drive
        bne .next
        ldb FILE_SLOT,u
        cmpb found_slot
        bne .next
        cmpa #MODE_INPUT
        lbne error_ao
        cmpa open_mode
        lbne error_ao
.next:  jsr next_file
        bne .file
        puls u,pc

        section close_files

; disk_close closes the device if it is a file. It keeps every register.
disk_close:
        pshs d,x,y,u
        tst device
        ble .done
        jsr device_file
        bsr close_file
.done:  puls d,x,y,u,pc

; disk_close_all closes every file and keeps every register. close_files does
; not keep any.
disk_close_all:
        pshs d,x,y,u
        bsr close_files
        puls d,x,y,u,pc

close_files:
        jsr first_file
.file:  bsr close_file
        jsr next_file
        bne .file
.done:  rts

; close_file closes file U, if it is open. After an error, which calls it
; again, only the host is left to be told.
close_file:
        ldd FILE_MODE,u         ; and FILE_DRIVE
        tsta
        beq close_files.done
        stb dskcon_drive
        ldb #MODE_CLAIMED
        stb FILE_MODE,u
        cmpa #MODE_OUTPUT
        bne .not_output
        jsr finish_output
        bra .finished
.not_output: cmpa #MODE_DIRECT
        bne .finished
        jsr finish_direct
.finished: clr FILE_MODE,u
        jmp close_on_host

; UNLOAD [drive] closes the files on one drive.
cmd_unload:
        jsr parse_optional_drive
        pshs b
        jsr first_file
.file:  lda FILE_DRIVE,u
        cmpa ,s
        bne .next
        bsr close_file
.next:  jsr next_file
        bne .file
        puls b,pc

        section file_functions

; LOC is the next record of a direct file, and otherwise the sectors moved.
fn_loc: jsr acc_to_file
        cmpa #MODE_DIRECT
        beq .record
        cmpa #MODE_INPUT
        bne .known
        jsr at_end_of_file      ; a sector counts once the one before is used up
.known: ldd FILE_RECORD,u
        jmp return_word
.record: ldx FILE_RECORD,u
        stx acc_mantissa+2
        ldd zero
        tst FILE_ON_HOST,u
        beq .long
        ldb FILE_RECORD_HIGH,u
.long:  std acc_mantissa
        bra return_long

; LOF is the whole records in a direct file, and otherwise its sectors.
fn_lof: jsr acc_to_file
        tst FILE_ON_HOST,u
        bne .on_host
        cmpa #MODE_OUTPUT
        beq fn_loc.known
        cmpa #MODE_DIRECT
        beq .records
        ldd FILE_DRIVE,u        ; and FILE_FIRST
        sta dskcon_drive
        jsr count_sectors
        jmp return_word

.on_host: jsr send_handle
        ldb #HOST_LENGTH
        jsr ask_host
        ldx #acc_mantissa
        ldy #4
        jsr receive_bytes
        bra return_long

.records: clra
        ldb FILE_SIZE,u
        std acc_mantissa
        ldd FILE_SIZE+1,u
        std acc_mantissa+2
        ldx #32
        ldd zero                ; the remainder of a long division
.bit:   bsr double_long
        rolb
        rola
        cmpd FILE_LENGTH,u
        blo .next
        subd FILE_LENGTH,u
        inc acc_mantissa+3
.next:  leax -1,x
        bne .bit
        ; falls through

; return_long makes the result the 32-bit whole number in acc_mantissa.
return_long:
        clr value_type
        clr acc_sign
        clr acc_rounding
        ldb #$80+32
.bit:   tst acc_mantissa
        bmi .done
        bsr double_long
        decb
        cmpb #$80
        bne .bit
        clrb
.done:  stb acc_exponent
        rts

; double_long shifts acc_mantissa left, into the carry.
double_long:
        asl acc_mantissa+3
        rol acc_mantissa+2
        rol acc_mantissa+1
        rol acc_mantissa
        rts
