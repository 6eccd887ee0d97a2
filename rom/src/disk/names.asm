; File names: a stem, then perhaps a dot or slash and an extension, with perhaps
; a drive as "0:" before or ":0" after.

        section names

extension_bas: fcc "BAS"
extension_bin: fcc "BIN"
extension_dat: fcc "DAT"
extension_none: fcc "   "

; parse_file_name evaluates a name into file_name and name_drive, with the
; extension at X if it gives none. FN if it is not a name. On a folder, one that
; is too long may still be what the host calls a file. It destroys U.
parse_file_name:
        pshs x
        jsr eval_string
        bsr take_drive
        puls u
        pshs b,x,u
        bsr split_name
        puls b,x,u
        bcc .done
        jsr use_named_drive
        lbeq error_fn
        lda ,u
        sta port_data
        ldu 1,u
        stu port_data
        clra
        tfr d,y
        jsr send_bytes
        ldb #HOST_SHORTEN
        jsr ask_host
        ldx #file_name
        ldy #NAME_SIZE
        jmp receive_bytes
.done:  rts

; take_drive sets name_drive from the B characters at X, and returns in B and X
; those that are left.
take_drive:
        lda default_drive
        sta name_drive
        cmpb #2
        blo .done
        lda #':'
        cmpa 1,x
        bne .after
        lda ,x
        bsr .digit
        bhs .after
        leax 2,x
        bra .taken
.after: clra
        leau d,x
        lda #':'
        cmpa -2,u
        bne .done
        lda -1,u
        bsr .digit
        bhs .done
.taken: sta name_drive
        subb #2
.done:  rts
.digit: suba #'0'
        cmpa #DRIVES
        rts

; split_name fills file_name from the B characters at X, with the extension
; at U if they give none, or sets the carry.
split_name:
        pshs b,x
        leax ,u
        ldu #file_name
        ldb #STEM_SIZE
        bsr .blank
        ldb #EXTENSION_SIZE
        jsr copy_bytes
        puls b,x
        ldu #file_name
        ldy #file_extension
        bsr .part
        bcs .done
        cmpu #file_name
        beq .bad
        tsta
        beq .good
        pshs b
        ldu #file_extension
        ldb #EXTENSION_SIZE
        bsr .blank
        puls b
        leay ,u
        ldu #file_extension
        bsr .part
        bcs .done
        tsta
        bne .bad
.good:  clra
.done:  rts

; Copies to U, short of Y. A is the separator that stopped it, or 0 at the end.
.part:  clra
        tstb
        beq .done
        decb
        lda ,x+
        beq .bad
        cmpa #'.'
        beq .done
        cmpa #'/'
        beq .done
        cmpa #':'
        beq .bad
        cmpa #$FF
        beq .bad
        pshs y
        cmpu ,s++
        beq .bad
        sta ,u+
        bra .part
.bad:   coma                    ; sets the carry
        rts

; Stores B spaces at U.
.blank: lda #SPACE
.space: sta ,u+
        decb
        bne .space
        rts

        section two_names

; parse_second_name evaluates TO and a name into other_name and other_drive. It
; leaves file_name and name_drive as they were.
parse_second_name:
        bsr keep_name
        ldb #NAME_SIZE+1        ; evaluating may use number_buffer
.push:  lda ,-u
        pshs a
        decb
        bne .push
        ldb #TOKEN_TO
        jsr expect
        ldx #extension_none
        jsr parse_file_name
        leax ,s
        ldu #other_name
        ldb #NAME_SIZE+1
        jsr copy_bytes
        leas NAME_SIZE+1,s
        ; falls through

; swap_names exchanges the two names, with their drives.
swap_names:
        ldx #file_name
        ldy #other_name
.byte:  lda ,x
        ldb ,y
        stb ,x+
        sta ,y+
        cmpx #file_name+NAME_SIZE
        bne .byte
        lda name_drive
        ldb other_drive
        stb name_drive
        sta other_drive
        rts

; keep_name makes the other name the same as file_name, and returns U after it.
keep_name:
        ldx #file_name
        ldu #other_name
        ldb #NAME_SIZE
        jsr copy_bytes
        lda name_drive
        sta ,u+
        rts

; send_both_names gives command B for file_name and other_name.
send_both_names:
        jsr send_file_name
        ldx #other_name
        jsr send_name
        jmp ask_host
