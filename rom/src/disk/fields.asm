; Fields: string variables whose text is part of a direct file's record.

        section cmd_field

; FIELD #buffer,length AS variable$,...
cmd_field:
        jsr parse_direct_file
        ldx FILE_FIELDS,u
        ldu FILE_LIMIT,u
        pshs x,u                ; the part of the record not yet shared out
.field: jsr accept_comma
        bne .done
        jsr eval_byte
        ldu ,s
        clra
        leax d,u
        stx ,s
        cmpx 2,s
        lbhi error_fo
        bsr bind_field
        bra .field
.done:  puls x,u,pc

; bind_field reads AS and a variable, and makes that the B bytes at U.
bind_field:
        pshs b,u
        ldb #FUNCTION_AS
        jsr expect_function
        jsr find_string_variable
        ldd 1,s
        std DESCRIPTOR_TEXT,x
        ldb ,s
        stb ,x
        puls b,u,pc

        section set_field

; LSET and RSET field$=string fill the field with spaces, then put as much of
; the string as fits at its left or right.
cmd_rset:
        lda #$FF
        skip1
cmd_lset:
        clra
        pshs a
        jsr find_string_variable
        ldu DESCRIPTOR_TEXT,x
        cmpu #records
        lblo error_se
        cmpu records_limit
        lbhi error_se
        lda ,x
        pshs a,u
        jsr expect_equals
        jsr eval_string
        pshs b
        ldu 2,s
        ldb 1,s
        beq .done
        lda #SPACE
.blank: sta ,u+
        decb
        bne .blank
        ldu 2,s
        ldb 1,s
        subb ,s                 ; the room to spare
        bls .cut
        andb 4,s
        clra
        leau d,u
        ldb ,s
        skip2
.cut:   ldb 1,s
        jsr copy_bytes
.done:  leas 5,s
        rts

        section packed_numbers

; MKN$ is a number's five stored bytes as a string, and CVN the reverse.
fn_mkn: jsr need_number
        ldx #number_buffer
        jsr float_store
        ldb #FLOAT_SIZE
        jmp return_copy

; CVN(string) is FC for fewer than five bytes.
fn_cvn: jsr take_string
        cmpb #FLOAT_SIZE
        lblo error_fc
        clr value_type
        jmp float_load

        section free_record_room

; free_record_room gives back file U's record. Its fields become empty strings.
; The records above it move down, and their files and fields follow.
free_record_room:
        ldx FILE_LIMIT,u
        ldy FILE_FIELDS,u
        bra .more
.byte:  lda ,x+
        sta ,y+
.more:  cmpx records_end
        blo .byte
        sty records_end

        pshs u
        leay ,u
        jsr first_file
.file:  lda FILE_MODE,u
        cmpa #MODE_DIRECT
        bne .next
        ldx FILE_FIELDS,u
        cmpx FILE_FIELDS,y
        blo .next
        leax FILE_FIELDS,u
        lda #(FILE_SIZE-FILE_FIELDS)/2
        pshs a
.address: ldd ,x
        subd FILE_LENGTH,y
        std ,x++
        dec ,s
        bne .address
        leas 1,s
.next:  jsr next_file
        bne .file
.strings: ldu #follow_record
        jsr visit_strings
        puls u,pc

; follow_record empties descriptor X if it is a field of file Y, and moves it
; down if it is a field of a record above.
follow_record:
        ldd DESCRIPTOR_TEXT,x
        cmpd records_limit
        bhi .done
        cmpd FILE_FIELDS,y
        blo .done
        subd FILE_LENGTH,y
        cmpd FILE_FIELDS,y
        bge .moved
        clr ,x
        ldd zero
.moved: std DESCRIPTOR_TEXT,x
.done:  rts
        assert FILE_SIZE == FILE_FIELDS+8, "a direct file's four addresses lie together"

; Where --big steps in, since its FIELDed elements are not in RAM.
fields_moving equ free_record_room.strings

        export fields_moving
