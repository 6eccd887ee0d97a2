; Errors.

        section raise, $AC46

; raise reports error B and goes to direct mode. raise_named does so for the
; error whose two letters are at X.
raise:  jsr hook_user_error
        jsr hook_error
        ldx #error_names
        abx
raise_named:
        pshs x
        jsr tape_motor_off
        jsr sound_off
        puls y
        jsr reset_stack
        jmp report_error

        section report_error

; report_error prints the message for the two letters at Y.
report_error:
        clr device
        jsr start_line
        jsr put_question_mark
        leax ,y
        ldb #2
        jsr put_counted
        ldx #.text
        bra report_stop
.text:  fcc " ERROR"
        fcb 0

; report_stop prints the text at X and the current line's number, and goes to
; direct mode.
report_stop:
        jsr put_text
        ldd current_line
        cmpa #DIRECT_MODE/256
        beq .done
        bsr put_in_line
.done:  jmp ready

; put_in_line prints IN and line number D.
put_in_line:
        pshs d
        ldx #.text
        jsr put_text
        puls d
        jmp put_word
.text:  fcc " IN "
        fcb 0

        section error_fc, $B44A

; error_fc raises FC.
error_fc: ldb #ERROR_FC
        jmp raise

        section error_exits

; error_exit raises an error by hopping over the exits after it.
error_exit macro
        ldb #\1
        skip2
        endm

; Each of these raises the error of its name.
error_ov: error_exit ERROR_OV
error_om: error_exit ERROR_OM
error_ul: error_exit ERROR_UL
error_bs: error_exit ERROR_BS
error_dz: error_exit ERROR_DZ
error_tm: error_exit ERROR_TM
error_fd: error_exit ERROR_FD
error_ao: error_exit ERROR_AO
error_dn: error_exit ERROR_DN
error_fm: error_exit ERROR_FM
error_no: error_exit ERROR_NO
error_ie: error_exit ERROR_IE
; DLOAD needs a host on the serial port, and none answers.
cmd_dload:
error_io: ldb #ERROR_IO
        jmp raise

        section need_program

; need_program raises ID in direct mode. It keeps A.
need_program:
        ldb #ERROR_ID
        ldx current_line
        leax 1,x
        jbeq raise
        rts

        section error_names, $ABAF

error_names:
        fcc "NFSNRGODFCOVOMULBSDD/0IDTMOSLSSTCNFDAODNIOFMNOIEDSUFNE"
        assert * == error_names+ERRORS_END, "two letters for each error"

        export raise, error_names
