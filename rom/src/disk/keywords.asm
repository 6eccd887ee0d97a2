; The third vocabulary: its keywords in token order, and what runs them.

DISK_COMMAND_COUNT equ 20
DISK_FUNCTION_COUNT equ 6
FUNCTION_AS     equ FUNCTION_DISK+5

        section disk_keywords

disk_commands:
        fcs "DIR"
        fcs "DRIVE"
        fcs "FIELD"
        fcs "FILES"
        fcs "KILL"
        fcs "LOAD"
        fcs "LSET"
        fcs "MERGE"
        fcs "RENAME"
        fcs "RSET"
        fcs "SAVE"
        fcs "WRITE"
        fcs "VERIFY"
        fcs "UNLOAD"
        fcs "DSKINI"
        fcs "BACKUP"
        fcs "COPY"
        fcs "DSKI$"
        fcs "DSKO$"
        fcs "DOS"

disk_functions:
        fcs "CVN"
        fcs "FREE"
        fcs "LOC"
        fcs "LOF"
        fcs "MKN$"
        fcs "AS"

        section disk_dispatch

; run_disk_command runs the statement whose token is A.
run_disk_command:
        suba #TOKEN_DISK
        cmpa #DISK_COMMAND_COUNT
        bhs .later
        asla
        ldx #.table
        ldx a,x
        jsr next_char
        jmp ,x
.later: jmp [disk_vocabulary+VOCABULARY_SIZE+BLOCK_CODE]
.table: fdb cmd_dir, cmd_drive, cmd_field, cmd_files, cmd_kill
        fdb cmd_load, cmd_lset, cmd_merge, cmd_rename, cmd_rset
        fdb cmd_save, cmd_write, cmd_verify, cmd_unload, cmd_dskini
        fdb cmd_backup, cmd_copy, cmd_dski, cmd_dsko, cmd_dos
        assert * == .table+2*DISK_COMMAND_COUNT, "one routine for each command"

; run_disk_function evaluates a function; B is twice its token's second byte.
; Each takes one argument, but for AS, which is only a part of FIELD.
run_disk_function:
        cmpb #2*FUNCTION_AS&$FF
        lbeq error_sn
        bhi .later
        subb #2*FUNCTION_DISK&$FF
        pshs b
        jsr eval_parenthesized
        puls b
        ldx #.table
        jmp [b,x]
.later: jmp [disk_vocabulary+VOCABULARY_SIZE+BLOCK_SIZE+BLOCK_CODE]
.table: fdb fn_cvn, fn_free, fn_loc, fn_lof, fn_mkn

        export disk_commands, disk_functions, DISK_COMMAND_COUNT, DISK_FUNCTION_COUNT
