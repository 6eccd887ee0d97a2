; String space, its collector, and the temporary strings of an expression.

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

        section collector

; reserve_string returns in X room for B bytes of string space, and notes them
; in new_string and new_length. OS if collecting does not make room. It keeps B
; and U.
reserve_string:
        stb new_length
        bsr .try
        bcc .done
        bsr collect_strings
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

; collect_strings packs the live strings against string_top. Each pass finds
; the highest one not yet moved: its descriptor is Y and its text `work`. It
; keeps Y and U.
collect_strings:
        pshs y,u
        ldx string_top
.pass:  stx string_free
        ldx stack_base
        stx work
        ldy zero
        ldx #temp_strings
        ldu temp_top
        bsr .consider_all

        ldx variables_start
.variable: cmpx arrays_start
        beq .array
        leau VARIABLE_SIZE,x
        ldd ,x++
        tstb
        bpl .number
        bsr .consider_all
.number: leax ,u
        bra .variable

.array: cmpx arrays_end
        beq .move
        ldd ARRAY_SIZE,x
        leau d,x
        tst 1,x
        bpl .numbers
        ldb ARRAY_RANK,x
        leax ARRAY_LENGTHS,x
        abx
        abx
        bsr .consider_all
.numbers: leax ,u
        bra .array

.move:  leay ,y
        beq .done
        ldb ,y
        ldx work
        abx
        ldu string_free
        leau 1,u
.byte:  lda ,-x
        sta ,-u
        decb
        bne .byte
        stu DESCRIPTOR_TEXT,y
        leax -1,u
        bra .pass
.done:  puls y,u,pc

; Considers the descriptors from X up to U.
.consider_all:
        stu work+2
        bra .more
.consider: tst ,x
        dawdle
        beq .next
        ldd DESCRIPTOR_TEXT,x
        cmpd string_free
        bhi .next
        cmpd work
        bls .next
        std work
        leay ,x
.next:  leax DESCRIPTOR_SIZE,x
.more:  cmpx work+2
        blo .consider
        rts
