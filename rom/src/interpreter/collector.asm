; Reclaiming string space.

nearest_gap     equ work   ; word
visit_end       equ work+2 ; word

        section collector

; collect_strings packs the live strings against string_top. It moves one for
; each walk through the descriptors, which gives the pauses that programs
; expect. It keeps Y and U.
collect_strings:
        pshs y,u
        ldd string_top
.walk:  std string_free
        subd stack_base
        std nearest_gap
        ldy zero
        ldu #note_if_nearer
        ldx #temp_strings
        ldd temp_top
        bsr visit_descriptors
        bsr visit_strings
        leay ,y
        beq .done
        ldb ,y
        ldx DESCRIPTOR_TEXT,y
        abx
        ldu string_free
        leau 1,u
.byte:  lda ,-x
        sta ,-u
        decb
        bne .byte
        stu DESCRIPTOR_TEXT,y
        tfr u,d
        subd #1
        bra .walk
.done:  puls y,u,pc

; note_if_nearer makes Y descriptor X, if its text lies less than nearest_gap
; below string_free. The gap to text that is already packed wraps round, and
; that to text in the program is too wide.
note_if_nearer:
        nop                     ; these two are for pace
        nop
        tst ,x
        beq .done
        ldd string_free
        subd DESCRIPTOR_TEXT,x
        cmpd nearest_gap
        bhs .done
        std nearest_gap
        leay ,x
.done:  rts

; visit_strings calls routine U with X at each descriptor in the variables and
; arrays. The routine must keep X and U, and has Y to itself.
visit_strings:
        ldx variables_start
.variable: cmpx arrays_start
        beq .array
        ldd ,x++
        tstb
        bpl .passed
        jsr ,u
.passed: leax >FLOAT_SIZE,x     ; the long form, for pace
        bra .variable

.array: cmpx arrays_end
        beq visit_descriptors.done
        tfr x,d
        addd ARRAY_SIZE,x
        tst 1,x
        bmi .strings
        tfr d,x
        bra .array
.strings: pshs d
        ldb ARRAY_RANK,x
        leax ARRAY_LENGTHS,x
        abx
        abx
        puls d
        bsr visit_descriptors
        bra .array

; visit_descriptors does the same for those from X up to D, and leaves X there.
visit_descriptors:
        std visit_end
        bra .more
.next:  jsr ,u
        leax DESCRIPTOR_SIZE,x
.more:  cmpx visit_end
        blo .next
.done:  rts
