; SAVE, LOAD, MERGE and RUN of a file, and SAVEM and LOADM.
;
; A tokenized program is $FF, its length, and its bytes as they are in memory.
; Machine code is segments, each a 0, a length, an address and the bytes; then
; $FF, a length of 0, and the address for EXEC.

TOKENIZED_MARK  equ $FF
LAST_SEGMENT    equ $FF

LOAD_RUNS       equ 1
LOAD_KEEPS_FILES equ 2
LOAD_MERGES     equ 4

        section cmd_save

; SAVE name[,A]
cmd_save:
        cmpa #'M'
        beq save_machine_code
        ldx #extension_bas
        jsr parse_file_name
        jsr accept_comma
        beq .listing
        ldd #FORM_TOKENIZED
        bsr start_saving
        lda #TOKENIZED_MARK
        jsr put_file_byte
        ldd variables_start
        subd program_start
        jsr put_file_word
        ldy program_start
.byte:  lda ,y+
        jsr put_file_byte
        cmpy variables_start
        blo .byte
        jmp close_file

.listing: ldb #'A'
        jsr expect
        ldd #FORM_LISTING
        bsr start_saving
        lda FILE_HANDLE,u
        sta device
        jmp list_program

; start_saving ends the statement, and creates file_name with form D as file U.
start_saving:
        std file_kind
        jsr expect_end
        lda #MODE_OUTPUT
        jmp open_system_file

; SAVEM name,first,last,exec
save_machine_code:
        jsr next_char
        ldx #extension_bin
        jsr parse_file_name
        jsr eval_comma_word
        pshs x
        jsr eval_comma_word
        subd ,s
        lbcs error_fc
        addd #1
        pshs d
        jsr eval_comma_word
        pshs x                  ; exec, length, first
        ldd #FORM_MACHINE_CODE
        bsr start_saving
        clra
        jsr put_file_byte
        ldd 2,s
        jsr put_file_word
        ldd 4,s
        tfr d,y
        jsr put_file_word
.byte:  lda ,y+
        jsr put_file_byte
        ldx 2,s
        leax -1,x
        stx 2,s
        bne .byte
        lda #LAST_SEGMENT
        jsr put_file_byte
        ldd zero
        jsr put_file_word
        ldd ,s
        leas 6,s
        jsr put_file_word
        jmp close_file

        section cmd_load

; disk_run takes RUN when a quote follows it.
disk_run:
        jsr this_char
        cmpa #QUOTE
        lbne this_char
        ldb #LOAD_RUNS
        bra cmd_load.program

; MERGE name[,R] adds the lines of a text file to the program.
cmd_merge:
        ldb #LOAD_MERGES
        bra cmd_load.program

; LOAD name[,R]. With R the program runs, and open files stay open.
cmd_load:
        cmpa #'M'
        lbeq load_machine_code
        clrb
.program: stb load_options
        ldx #extension_bas
        jsr parse_file_name
        jsr accept_comma
        bne .parsed
        ldb #'R'
        jsr expect
        lda load_options
        ora #LOAD_RUNS|LOAD_KEEPS_FILES
        sta load_options
.parsed: jsr expect_end
        lda #MODE_INPUT
        jsr open_system_file
        lda load_options
        bita #LOAD_KEEPS_FILES
        bne .load
        jsr first_file
.other: lda FILE_HANDLE,u
        cmpa file_count
        bhi .load
        jsr close_file
        jsr next_file
        bra .other
.load:  ldb load_options
        andb #LOAD_MERGES
        tst file_ascii
        beq load_tokenized
        tstb
        bne .merge
        jsr new_program
.merge: jsr rewind_program
        jsr system_file
        stb device
        jmp direct_mode

; load_tokenized loads BASIC's own file; B is not 0 for MERGE, which it refuses.
load_tokenized:
        orb file_kind
        lbne error_fm
        jsr new_program
        jsr system_file
        jsr need_file_byte
        jsr need_file_word
        addd program_start
        lbcs error_om
        jsr check_memory
        leay -STACK_RESERVE,s
        pshs y
        ldy program_start
.byte:  jsr get_file_byte
        bcs .loaded
        sta ,y+
        cmpy ,s
        blo .byte
        jsr new_program
        jmp error_om
.loaded: clr ,y                 ; a program that was cut short still ends
        clr 1,y
        clr 2,y
        clr 3,y
        clr 4,y
        clr 5,y
        jsr relink
        leax 2,x
        stx variables_start
        jsr rewind_program
        jsr system_file
        stb device
        ; falls through

; finish_load closes the device, and runs the program or prints OK.
finish_load:
        jsr close_device
        lda load_options
        bita #LOAD_RUNS
        lbne run_program
        jmp ready

; disk_end_of_load follows the last line of a listing.
disk_end_of_load:
        tst device
        ble .tape
        leas 2,s
        bra finish_load
.tape:  rts

        section load_machine_code

; LOADM name[,offset]. IO if a byte does not stay where it is put. It keeps
; nothing on the stack, which a file that starts itself may load over.
load_machine_code:
        jsr next_char
        ldx #extension_bin
        jsr parse_file_name
        ldx zero
        jsr accept_comma
        bne .offset
        jsr eval_word
.offset: stx load_offset
        jsr expect_end
        lda #MODE_INPUT
        jsr open_system_file
        ldd file_kind
        cmpd #FORM_MACHINE_CODE
        lbne error_fm
        lda FILE_HANDLE,u
        sta device
.segment: jsr need_file_byte
        sta load_mark
        jsr need_file_word
        std load_left
        jsr need_file_word
        addd load_offset
        tfr d,y
        tst load_mark
        bne .last
.byte:  ldx load_left
        beq .segment
        leax -1,x
        stx load_left
        jsr need_file_byte
        sta ,y
        cmpa ,y+
        beq .byte
        jmp error_io
.last:  sty exec_address
        jmp close_device        ; by its hook, which self-starting files replace
