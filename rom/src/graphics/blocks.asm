; GET and PUT copy a rectangle to or from the bytes of an array's elements. With
; G or an action they copy bits, packed with no gaps; otherwise whole bytes.

block_action    equ $CF ; word: the routine that moves one bit, or byte
block_end       equ $D1 ; word: of the array
block_bit       equ $D3 ; the bit of the array's byte last used
block_width     equ $D4 ; bits or bytes in a row
block_rows      equ $D5

        section get_put

; GET (x,y)-(x,y),array[,G]. As on a Color Computer, G clears the array from one
; byte too soon, which spoils a length in its header: its elements are then BS.
cmd_get:
        ldb #TOKEN_GET
        jsr hook_graphics
        bsr eval_block
        ldx #get_byte
        jsr accept_comma
        jbne copy_bytes_of_block
        ldb #'G'
        jsr expect
        leax -1,u
.clear: clr ,x+
        cmpx block_end
        bne .clear
        ldx #get_bit
        jbra copy_bits_of_block

; PUT (x,y)-(x,y),array[,PSET|PRESET|AND|OR|NOT]
cmd_put:
        ldb #TOKEN_PUT
        jsr hook_graphics
        bsr eval_block
        ldx #put_byte
        jsr accept_comma
        jbne copy_bytes_of_block
        pshs u
        ldu #.actions
        jsr find_case
        leax ,u
        puls u
        cmpx #error_sn
        jbeq error_sn
        jsr next_char
        jbra copy_bits_of_block
.actions:
        case TOKEN_PSET, put_pset
        case TOKEN_PRESET, put_preset
        case TOKEN_AND, put_and
        case TOKEN_OR, put_or
        case TOKEN_NOT, put_not
        otherwise error_sn

; eval_block reads the corners and the name of a numeric array, which must
; exist. It returns the first element in U, and sets block_end. As on a Color
; Computer, a simple variable of that name comes into being.
eval_block:
        jsr eval_corners
        jsr expect_comma
        jsr find_variable
        lda value_type
        bne .bad
        cmpx arrays_start
        bhs .bad
        jsr find_array
        bne .bad
        ldd ARRAY_SIZE,x
        leau d,x
        stu block_end
        ldb ARRAY_RANK,x
        abx
        abx
        leau ARRAY_LENGTHS,x
        rts
.bad:   jmp error_fc

        section block_copy

; copy_bytes_of_block and copy_bits_of_block call the action at X for each byte
; or bit of the rectangle, with the array's from U on. FC if those run out.
copy_bytes_of_block:
        ldb #~7&$FF
        lda graphics_mode
        lsra
        bcc .round
        asrb
.round: tfr b,a
        anda from_point
        sta from_point
        andb to_point
        stb to_point
        bsr measure_block
        lsrb
        lsrb
        lsrb
        incb
        stb block_width
.row:   pshs x
        ldb block_width
.byte:  cmpu block_end
        bhs copy_bits_of_block.full
        jsr [block_action]
        dawdle
        decb
        bne .byte
        puls x
        bsr next_block_row
        bne .row
        rts

copy_bits_of_block:
        bsr measure_block
        incb
        stb block_width
        ldb #1
        stb block_bit
        leau -1,u
.row:   pshs a,x
        ldb block_width
        stb pixel_count
.bit:   ldb block_bit
        lsrb
        bcc .act
        rorb
        leau 1,u
        cmpu block_end
        bhs .full
.act:   stb block_bit
        jsr [block_action]
        stall 24
        lsra
        bcc .moved
        rora
        leax 1,x
.moved: dec pixel_count
        bne .bit
        puls a,x
        bsr next_block_row
        bne .row
        rts
.full:  jmp error_fc

; next_block_row moves X down a row, and sets Z if there are no more.
next_block_row:
        ldb row_bytes
        abx
        dec block_rows
        rts

; measure_block sets block_action to X, and block_rows. It returns the top left
; pixel's byte in X and its first bit in A, and one less than the bits of a row
; in B. It keeps U.
measure_block:
        stx block_action
        lda from_point+1
        ldb to_point+1
        jsr span
        decb
        pshs a,b,u
        lda from_point
        ldb to_point
        jsr span
        decb
        exg a,b
        pshs b
        ldb 2,s
        pshs a
        jsr to_pixel            ; of the width and height
        incb
        stb block_rows
        ldb graphics_mode
        lsrb
        bcs .corner             ; half as many pixels, but two bits each
        sta ,s
.corner:
        ldd 1,s
        jsr to_pixel
        jsr locate_pixel
        lsra
        coma
        anda pixel_mask
        puls b
        leas 3,s
        puls u,pc

; The actions on bytes copy one between the screen at X and the array at U, and
; advance both.
get_byte:
        lda ,x+
        sta ,u+
        rts
put_byte:
        lda ,u+
        sta ,x+
        rts

; The actions on bits take bit A of the screen at X and bit B of the array at U.
get_bit:
        bita ,x
        beq .done
        orb ,u
        stb ,u
.done:  rts

put_preset:
        dawdle
        bitb ,u
        bne put_and.clear
        bra put_or.set
put_pset:
        dawdle
        bitb ,u
        beq put_and.clear
put_or: bitb ,u
        beq get_bit.done
.set:   bita ,x
        beq put_not
        rts
put_and:
        bitb ,u
        bne get_bit.done
.clear: bita ,x
        beq get_bit.done
put_not:
        tfr a,b
        eorb ,x
        stb ,x
        rts
