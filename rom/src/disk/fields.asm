; Fields: string variables whose text is part of a direct file's record.

        section cmd_field

; FIELD #buffer,length AS variable$,...
cmd_field:
        jsr parse_direct_file
        ldx FILE_FIELDS,u
        ldu FILE_LIMIT,u
        pshs x,u
.field: jsr accept_comma
        bne .done
        jsr eval_byte
        pshs b
        ldx 1,s
        abx
        cmpx 3,s
        lbhi error_fo
        ldb #TOKEN_FUNCTION
        jsr expect
        ldb #FUNCTION_AS
        jsr expect
        jsr find_variable
        jsr need_string
        puls b,u
        stb ,x
        stu DESCRIPTOR_TEXT,x
        clra
        leau d,u
        pshs u
        bra .field
.done:  puls x,u,pc

        section set_field

; LSET and RSET field$=string fill the field with spaces, then put as much of
; the string as fits at its left or right.
cmd_rset:
        lda #$FF
        skip1
cmd_lset:
        clra
        pshs a
        jsr find_variable
        jsr need_string
        ldu DESCRIPTOR_TEXT,x
        cmpu #records
        lblo error_se
        cmpu records_limit
        lbhi error_se
        lda ,x
        pshs a,u
        ldb #TOKEN_EQUAL
        jsr expect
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
        puls u

.strings: ldx variables_start
.variable: cmpx arrays_start
        bhs .array
        leay VARIABLE_SIZE,x
        ldd ,x++
        bsr .follow_strings
        bra .variable
.array: cmpx arrays_end
        bhs .done
        ldd ARRAY_SIZE,x
        leay d,x
        lda 1,x
        ldb ARRAY_RANK,x
        leax ARRAY_LENGTHS,x
        abx
        abx
        tfr a,b
        bsr .follow_strings
        bra .array

; If B is the second byte of a string's name, sees to the descriptors from X up
; to Y. Returns X = Y.
.follow_strings: pshs y
        tstb
        bpl .followed
.descriptor: ldd DESCRIPTOR_TEXT,x
        cmpd records_limit
        bhi .unmoved
        cmpd FILE_FIELDS,u
        blo .unmoved
        subd FILE_LENGTH,u
        cmpd FILE_FIELDS,u
        bge .moved
        clr ,x
        ldd zero
.moved: std DESCRIPTOR_TEXT,x
.unmoved: leax DESCRIPTOR_SIZE,x
        cmpx ,s
        blo .descriptor
.followed: puls x
.done:  rts
        assert FILE_SIZE == FILE_FIELDS+8, "a direct file's four addresses lie together"

; Where --big steps in, since its FIELDed elements are not in RAM.
fields_moving equ free_record_room.strings

        export fields_moving
