; String space, and the temporary strings of an expression.

        section temporaries

; return_copy makes the result a copy of the B bytes at X, which must not lie
; in string space.
return_copy:
        leau ,x
        jsr reserve_string
        exg x,u
        jsr copy_bytes
        ; falls through

; return_new_string makes the result the string last reserved, and
; return_string the B bytes at X. ST if there are too many temporaries.
return_new_string:
        ldb new_length
        ldx new_string
return_string:
        spend 83
        ldu temp_top
        cmpu #temp_strings_end
        beq .full
        stu acc_string
        stb ,u
        stx DESCRIPTOR_TEXT,u
        leau DESCRIPTOR_SIZE,u
        stu temp_top
        lda #$FF
        sta value_type
        rts
.full:  ldb #ERROR_ST
        jmp raise

; eval_string evaluates a string, take_string takes the one in the accumulator
; and release_string the one that descriptor X describes. They return its text
; in X and its length in B, with Z set if it is empty. A temporary is freed, so
; the text lasts only until the next string is made. The last two keep U.
eval_string:
        jsr eval
take_string:
        jsr need_string
        ldx acc_string
release_string:
        bsr drop_temporary
        bne .done
        ldd string_free
        addd #1
        cmpd DESCRIPTOR_TEXT,x
        bne .done
        clra                    ; it is the lowest string, so its space is free
        ldb ,x
        addd string_free
        std string_free
.done:  ldb ,x
        ldx DESCRIPTOR_TEXT,x
        tstb
        rts

; eval_descriptor evaluates a string and returns its descriptor in X, without
; freeing it.
eval_descriptor:
        jsr eval
        ldx acc_string
        jmp need_string

; drop_temporary frees descriptor X and sets Z, if it is the newest temporary.
; It keeps X and U.
drop_temporary:
        ldd temp_top
        subd #DESCRIPTOR_SIZE
        pshs x
        cmpd ,s++
        bne .done
        std temp_top
        clra
.done:  rts

        section reserve_string

; reserve_string returns in X room for B bytes of string space, and notes them
; in new_string and new_length. OS if collecting does not make room. It keeps B
; and U.
reserve_string:
        stb new_length
        bsr .try
        bcc .done
        jsr collect_strings
        bsr .try
        bcc .done
        ldb #ERROR_OS
        jmp raise
.done:  std string_free
        tfr d,x
        leax 1,x
        stx new_string
        ldb new_length
        rts
.try:   ldd string_free
        subb new_length
        sbca #0
        cmpd stack_base
        rts
