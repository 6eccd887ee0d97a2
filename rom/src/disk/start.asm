; The cartridge's header, starting up, and FILES.

DEFAULT_FILES   equ 2

        section disk_header, cartridge

        fcc "DK"
        bra disk_cold_start
        fdb dskcon, dskcon_operation, reset_controller, cmd_dos

; disk_cold_start takes over from the BASIC ROM's cold start.
disk_cold_start:
        ldx #sector_buffer
.wipe:  clr ,x+
        cmpx #records+SECTOR_SIZE
        bne .wipe
        stx records_limit
        lda #DEFAULT_FILES
        sta file_count
        jsr forget_files
        jsr first_graphics_page
        sta graphics_page

        ldx #usr_addresses      ; the vocabularies need their room
        ldu #disk_usr_addresses
        stu usr_table
        ldb #key_table-usr_addresses
        jsr copy_bytes
        ldx #.vocabularies
        ldu #disk_vocabulary
        ldb #2*VOCABULARY_SIZE
        jsr copy_bytes
        ldb #OPCODE_JMP
.hook:  ldu ,x++
        beq .hooked
        ldy ,x++
        stb ,u
        sty 1,u
        bra .hook
.hooked: ldx #disk_warm_start
        stx warm_vector

        jsr reset_controller
        jsr graphics_power_on
        ldb #DEFAULT_PAGES
        jsr place_program
        ldx #.banner
        jsr put_text
        jmp finish_start

.vocabularies:
        fcb DISK_COMMAND_COUNT
        fdb disk_commands, run_disk_command
        fcb DISK_FUNCTION_COUNT
        fdb disk_functions, run_disk_function
        fcb 0
        fdb 0, error_sn
        fcb 0
        fdb 0, error_sn
; The vectors and hooks, each with where it jumps.
        fdb nmi_vector, disk_nmi
        fdb irq_vector, disk_irq
        fdb hook_open, disk_open
        fdb hook_check_device, disk_check_device
        fdb hook_describe, disk_describe
        fdb hook_put_char, disk_put_char
        fdb hook_get_char, disk_get_char
        fdb hook_need_input, disk_need_input
        fdb hook_need_output, disk_need_output
        fdb hook_close_all, disk_close_all
        fdb hook_close, disk_close
        fdb hook_input, disk_input
        fdb hook_read_line, disk_read_line
        fdb hook_end_of_load, disk_end_of_load
        fdb hook_eof, disk_eof
        fdb hook_error, disk_error
        fdb hook_run, disk_run
        fdb hook_graphics, disk_get_or_put
        fdb 0
.banner: fcc "COCO FREE DISK BASIC 1.0"
        fcb CR, CR, 0

        section disk_warm_start

; disk_warm_start follows the reset button. Open files are lost.
disk_warm_start:
        nop
        jsr reset_controller
        bsr forget_files
        jmp warm_start

; forget_files lays out file_count+1 closed control blocks from records_limit.
forget_files:
        ldx #records
        stx records_end
        ldx #file_table
        ldu records_limit
        clrb
.file:  stu ,x++
        clr FILE_MODE,u
        incb
        stb FILE_HANDLE,u
        leau FILE_BLOCK_SIZE,u
        cmpb file_count
        bls .file
        rts

; first_graphics_page returns in A the page for graphics to start at when the
; control blocks end at U. The SAM needs an even one.
first_graphics_page:
        tfr u,d
        addd #2*256-1
        anda #$FE
        rts

        section cmd_files

; FILES [buffers][,bytes for records] closes every file, moves the graphics
; pages and the program to suit, and clears the variables.
cmd_files:
        ldb file_count
        cmpa #COMMA
        beq .counted
        jsr eval_byte
        cmpb #MAX_FILES
        lbhi error_fc
.counted: pshs b
        ldx records_limit
        jsr accept_comma
        bne .sized
        jsr eval_index
        leax records,x
.sized: pshs x
        jsr close_files

        ldu ,s
        ldb 2,s
.block: leau FILE_BLOCK_SIZE,u
        decb
        bpl .block
        jsr first_graphics_page
        suba graphics_page
        pshs a                  ; pages that everything moves by
        bls .fits
        adda arrays_end
        lbcs error_om
        ldb arrays_end+1
        jsr check_memory
.fits:  ldx #.addresses
.adjust: lda [,x]
        adda ,s
        sta [,x++]
        cmpx #.addresses_end
        bne .adjust

        lda 3,s
        sta file_count
        ldx 1,s
        stx records_limit
        ldd program_start
        adda ,s
        subd #1
        jsr cmd_pclear.move     ; this empties the stack
        jsr forget_files
        jmp next_statement
.addresses: fdb graphics_page, graphics_start, graphics_end
.addresses_end:
