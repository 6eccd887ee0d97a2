; GET and PUT: the records of direct files.

        section get_or_put

; GET #buffer[,record] and PUT. B is the token.
disk_get_or_put:
        cmpb #TOKEN_CLS
        beq .graphics
        jsr this_char
        cmpa #'#'
        beq .file
.graphics: jmp this_char

.file:  leas 2,s
        pshs b
        jsr parse_direct_file
        tst FILE_ON_HOST,u
        bne .on_host
        ldx FILE_RECORD,u
        jsr accept_comma
        bne .numbered
        pshs u
        jsr eval_word
        puls u
.numbered: leay 1,x
        sty FILE_RECORD,u
        leay ,x
        lbeq error_br
        leay -1,y
        jsr rewind_record
        puls b
        jmp move_disk_record

.on_host: lda FILE_RECORD_HIGH,u
        ldx FILE_RECORD,u
        pshs a,x
        jsr accept_comma
        puls a,x
        bne .host_numbered
        bsr eval_long_record
.host_numbered: pshs a,x
        ora 1,s
        ora 2,s
        lbeq error_br
        jsr send_handle
        puls a,x
        sta port_data
        stx port_data
        leax 1,x
        stx FILE_RECORD,u
        bne .counted
        inca
.counted: sta FILE_RECORD_HIGH,u
        bsr rewind_record
        ldy FILE_LENGTH,u
        puls b
        cmpb #TOKEN_GET
        beq .get
        jsr send_bytes
        ldb #HOST_PUT
        jmp ask_host
.get:   ldb #HOST_GET
        jsr ask_host
        jmp receive_bytes

; eval_long_record evaluates a record number of three bytes into A and X, for a
; folder, whose files can have that many. FC if it does not fit.
eval_long_record:
        pshs u
        jsr eval_number
        lda acc_exponent
        suba #WORD_EXPONENT
        bhi .long
        jsr acc_to_word
        clra
        puls u,pc
.long:  cmpa #8
        lbhi error_fc
        tst acc_sign
        lbmi error_fc
        clrb
.bit:   jsr double_long
        rolb
        deca
        bne .bit
        tfr b,a
        ldx acc_mantissa
        puls u,pc

; parse_direct_file is parse_file, but raises FM unless the file is direct.
parse_direct_file:
        jsr parse_file
        cmpa #MODE_DIRECT
        lbne error_fm
        rts

; take_record_room gives direct file U the room that prepare_block found, and
; falls through.
take_record_room:
        ldd records_end
        std FILE_FIELDS,u
        addd FILE_LENGTH,u
        std records_end
        std FILE_LIMIT,u
        ; falls through

; rewind_record makes PRINT# and INPUT# start again at the beginning of file U's
; record, which it returns in X. It keeps Y.
rewind_record:
        ldx FILE_FIELDS,u
        stx FILE_NEXT,u
        stx FILE_PUT,u
        clr FILE_COLUMN,u
        rts

        section move_disk_record

; The stack within move_disk_record.
MOVE_TOKEN      equ 0
MOVE_LEFT       equ 1 ; word: bytes
MOVE_ADDRESS    equ 3 ; word: in the record

; move_disk_record gets or puts, by token B, record Y of file U, counting from
; 0. What is put goes to the disk at once.
move_disk_record:
        ldx FILE_FIELDS,u
        pshs x
        ldx FILE_LENGTH,u
        pshs b,x
        jsr place_record
        ldd record_place+2      ; where it ends, as sectors in X and bytes in B
        addd FILE_LENGTH,u
        pshs b
        tfr a,b
        lda record_place+1
        adca #0
        tfr d,x
        puls b
        cmpx FILE_SIZE,u
        bne .compared
        cmpb FILE_SIZE+2,u
.compared: bls .sector
        lda MOVE_TOKEN,s
        cmpa #TOKEN_GET
        bne .grow
        ldd FILE_LENGTH,u       ; a record of one sector needs only part of it
        cmpd #SECTOR_SIZE
        bne .absent
        ldd FILE_DRIVE,u        ; and FILE_FIRST
        sta dskcon_drive
        jsr count_sectors
        cmpd record_place+1
        bhi .sector
.absent: jmp error_ie
.grow:  pshs b,x
        bsr sectors_used
        subd #1
        jsr locate_growing
        puls b,x
        stx FILE_SIZE,u
        stb FILE_SIZE+2,u
        lda #1
        sta FILE_GROWN,u

.sector: ldd record_place+1
        jsr cache_sector
        ldb record_place+3
        abx
        ldy MOVE_ADDRESS,s
        lda MOVE_TOKEN,s
        cmpa #TOKEN_GET
        beq .count
        exg x,y
.count: pshs u
        ldu 2+MOVE_LEFT,s
.byte:  lda ,x+
        sta ,y+
        leau -1,u
        stu 2+MOVE_LEFT,s
        beq .moved
        incb
        bne .byte
.moved: puls u
        lda MOVE_TOKEN,s
        cmpa #TOKEN_GET
        beq .advance
        leay ,x
        leax FILE_BUFFER,u
        jsr write_sector
.advance: sty MOVE_ADDRESS,s
        ldd record_place+1
        addd #1
        std record_place+1
        clr record_place+3
        ldd MOVE_LEFT,s
        bne .sector
        puls b,x,y,pc

; sectors_used returns in D the sectors that X whole ones and B more bytes take.
sectors_used:
        addb #$FF               ; sets the carry unless B is 0
        tfr x,d
        adcb #0
        adca #0
        rts

; place_record sets record_place to Y times X. BR if no disk reaches that far.
place_record:
        pshs x,y
        lda ,s
        ldb 2,s
        mul
        std record_place
        lda 1,s
        ldb 3,s
        mul
        std record_place+2
        lda ,s
        ldb 3,s
        bsr .add_middle
        lda 1,s
        ldb 2,s
        bsr .add_middle
        tst record_place
        bne .bad
        cmpd #GRANULES*GRANULE_SECTORS
        bhs .bad
        puls x,y,pc
.bad:   jmp error_br
.add_middle: mul
        addd record_place+1
        bcs .bad
        std record_place+1
        rts

        section direct_sectors

; cache_sector aims DSKCON at sector D of file U, and returns in X the file's
; buffer, holding that sector.
cache_sector:
        pshs d
        jsr locate
        lbcs error_fs
        leax FILE_BUFFER,u
        puls y
        cmpy FILE_CACHED,u
        beq .done
        jsr read_sector
        sty FILE_CACHED,u
.done:  rts

; finish_direct frees the record of direct file U, and records its size.
finish_direct:
        jsr free_record_room
        tst FILE_GROWN,u
        beq cache_sector.done
        ldy #SECTOR_SIZE
        clra
        ldb FILE_SIZE+2,u
        beq .last
        tfr d,y
.last:  ldx FILE_SIZE,u
        jsr sectors_used
        jmp end_file
