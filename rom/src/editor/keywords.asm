; The keywords in token order, each with bit 7 set in its last character, and
; the routines that run them. Programs read the keywords at these addresses.

        section color_commands, $AA66

color_commands:
        fcs "FOR"
        fcs "GO"
        fcs "REM"
        fcs "'"
        fcs "ELSE"
        fcs "IF"
        fcs "DATA"
        fcs "PRINT"
        fcs "ON"
        fcs "INPUT"
        fcs "END"
        fcs "NEXT"
        fcs "DIM"
        fcs "READ"
        fcs "RUN"
        fcs "RESTORE"
        fcs "RETURN"
        fcs "STOP"
        fcs "POKE"
        fcs "CONT"
        fcs "LIST"
        fcs "CLEAR"
        fcs "NEW"
        fcs "CLOAD"
        fcs "CSAVE"
        fcs "OPEN"
        fcs "CLOSE"
        fcs "LLIST"
        fcs "SET"
        fcs "RESET"
        fcs "CLS"
        fcs "MOTOR"
        fcs "SOUND"
        fcs "AUDIO"
        fcs "EXEC"
        fcs "SKIPF"
        fcs "TAB("
        fcs "TO"
        fcs "SUB"
        fcs "THEN"
        fcs "NOT"
        fcs "STEP"
        fcs "OFF"
        fcs "+"
        fcs "-"
        fcs "*"
        fcs "/"
        fcs "^"
        fcs "AND"
        fcs "OR"
        fcs ">"
        fcs "="
        fcs "<"

        section extended_commands, $8183

extended_commands:
        fcs "DEL"
        fcs "EDIT"
        fcs "TRON"
        fcs "TROFF"
        fcs "DEF"
        fcs "LET"
        fcs "LINE"
        fcs "PCLS"
        fcs "PSET"
        fcs "PRESET"
        fcs "SCREEN"
        fcs "PCLEAR"
        fcs "COLOR"
        fcs "CIRCLE"
        fcs "PAINT"
        fcs "GET"
        fcs "PUT"
        fcs "DRAW"
        fcs "PCOPY"
        fcs "PMODE"
        fcs "PLAY"
        fcs "DLOAD"
        fcs "RENUM"
        fcs "FN"
        fcs "USING"

        section color_functions, $AB1A

color_functions:
        fcs "SGN"
        fcs "INT"
        fcs "ABS"
        fcs "USR"
        fcs "RND"
        fcs "SIN"
        fcs "PEEK"
        fcs "LEN"
        fcs "STR$"
        fcs "VAL"
        fcs "ASC"
        fcs "CHR$"
        fcs "EOF"
        fcs "JOYSTK"
        fcs "LEFT$"
        fcs "RIGHT$"
        fcs "MID$"
        fcs "POINT"
        fcs "INKEY$"
        fcs "MEM"

        section extended_functions, $821E

extended_functions:
        fcs "ATN"
        fcs "COS"
        fcs "TAN"
        fcs "EXP"
        fcs "FIX"
        fcs "LOG"
        fcs "POS"
        fcs "SQR"
        fcs "HEX$"
        fcs "VARPTR"
        fcs "INSTR"
        fcs "TIMER"
        fcs "PPOINT"
        fcs "STRING$"

        section command_table, $AB67

; The routines, in the order of their tokens.
command_table:
        fdb cmd_for, cmd_go, cmd_rem, cmd_rem, cmd_rem
        fdb cmd_if, cmd_data, cmd_print, cmd_on, cmd_input
        fdb cmd_end, cmd_next, cmd_dim, cmd_read, cmd_run
        fdb cmd_restore, cmd_return, cmd_stop, cmd_poke, cmd_cont
        fdb cmd_list, cmd_clear, cmd_new, cmd_cload, cmd_csave
        fdb cmd_open, cmd_close, cmd_llist, cmd_set, cmd_reset
        fdb cmd_cls, cmd_motor, cmd_sound, cmd_audio, cmd_exec
        fdb cmd_skipf
        assert * == command_table+2*(TOKEN_TAB-TOKEN_FOR), "one routine for each command"

        section extended_command_table

extended_command_table:
        fdb cmd_del, cmd_edit, cmd_tron, cmd_troff, cmd_def
        fdb cmd_let, cmd_line, cmd_pcls, cmd_pset, cmd_preset
        fdb cmd_screen, cmd_pclear, cmd_color, cmd_circle, cmd_paint
        fdb cmd_get, cmd_put, cmd_draw, cmd_pcopy, cmd_pmode
        fdb cmd_play, cmd_dload, cmd_renum
        assert * == extended_command_table+2*(TOKEN_FN-TOKEN_DEL), "one routine for each command"

        section function_table

function_table:
        fdb fn_sgn, fn_int, fn_abs, fn_usr, fn_rnd
        fdb fn_sin, fn_peek, fn_len, fn_str, fn_val
        fdb fn_asc, fn_chr, fn_eof, fn_joystk, fn_left
        fdb fn_right, fn_mid, fn_point, fn_inkey, fn_mem
        fdb fn_atn, fn_cos, fn_tan, fn_exp, fn_fix
        fdb fn_log, fn_pos, fn_sqr, fn_hex, fn_varptr
        fdb fn_instr, fn_timer, fn_ppoint, fn_string
        assert * == function_table+2*(FUNCTION_DISK-$80), "one routine for each function"

        export color_commands, extended_commands, color_functions, extended_functions
