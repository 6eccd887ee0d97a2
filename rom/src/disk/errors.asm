; Disk BASIC's errors. Their codes count on from the BASIC ROM's.

ERROR_BR        equ ERRORS_END    ; bad record number
ERROR_DF        equ ERRORS_END+2  ; disk full
ERROR_OB        equ ERRORS_END+4  ; out of room for records
ERROR_WP        equ ERRORS_END+6  ; write-protected
ERROR_FN        equ ERRORS_END+8  ; bad file name
ERROR_FS        equ ERRORS_END+10 ; damaged file structure
ERROR_AE        equ ERRORS_END+12 ; file already exists
ERROR_FO        equ ERRORS_END+14 ; fields overflow the record
ERROR_SE        equ ERRORS_END+16 ; LSET or RSET of a string that is no field
ERROR_VF        equ ERRORS_END+18 ; a sector did not read back as written
ERROR_ER        equ ERRORS_END+20 ; past the end of the record
DISK_ERRORS_END equ ERRORS_END+22

        section disk_errors

; Each of these raises the error of its name, and error_not_found NE.
error_br: error_exit ERROR_BR
error_df: error_exit ERROR_DF
error_ob: error_exit ERROR_OB
error_wp: error_exit ERROR_WP
error_fn: error_exit ERROR_FN
error_fs: error_exit ERROR_FS
error_ae: error_exit ERROR_AE
error_fo: error_exit ERROR_FO
error_se: error_exit ERROR_SE
error_vf: error_exit ERROR_VF
error_er: error_exit ERROR_ER
error_not_found: ldb #ERROR_NE
        jmp raise

; disk_error closes every file before error B is reported. It empties the stack
; first, since the error may be that the stack is full.
disk_error:
        ldx #error_names
        cmpb #ERRORS_END
        blo .named
        ldx #disk_error_names-ERRORS_END
.named: abx
        leay ,x
        jsr reset_stack
        jsr disk_close_all
        leax ,y
        jmp raise_named

disk_error_names:
        fcc "BRDFOBWPFNFSAEFOSEVFER"
        assert * == disk_error_names+DISK_ERRORS_END-ERRORS_END, "two letters for each error"
