; Arrays.

DEFAULT_LENGTH  equ 11

        section find_element

; DIM name[(bounds)],... makes variables and arrays. DD if an array exists.
cmd_dim: ldb #LOOKUP_DIM
        jsr look_up
        jsr accept_comma
        beq cmd_dim
        rts

; find_array looks for the array variable_name. It returns its header in X
; with Z set, or arrays_end with Z clear.
find_array:
        ldx arrays_start
        ldu variable_name
.next:  cmpx arrays_end
        beq .missing
        cmpu ,x
        beq .done
        ldd ARRAY_SIZE,x
        leax d,x
        dawdle
        bra .next
.missing: andcc #~ZERO&$FF
.done:  rts

; find_element finishes look_up for an array, with the text pointer on the
; parenthesis. The subscripts gather on the stack, so the last is on top, as
; the last length is first in the header.
find_element:
        clrb
.subscript:
        lda lookup_mode
        ldx variable_name
        pshs cc,d,x             ; CC only takes up room, as `deeper` does
        jsr next_char
.evaluate:
        jsr eval_index
        spend 92
        puls cc,d,u
        stu variable_name
        sta lookup_mode
        pshs x
        incb
        jsr this_char
        cmpa #COMMA
        beq .subscript
        stb rank
        jsr expect_close
        ldb variable_name+1
        sex
        sta value_type

.locate: bsr find_array
        jbne create_array
        ldb #ERROR_DD
        lda lookup_mode
        deca
        jbeq raise
        ldb rank
        cmpb ARRAY_RANK,x
        bne .bad

.index: leax ARRAY_LENGTHS,x
        clra
        clrb
        bra .add
.scale: bsr multiply_by_length
.add:   ldu ,s
        cmpu ,x++
        bhs .bad
        addd ,s++
        dec rank
        bne .scale
        leax d,x                ; five times over
        aslb
        rola
        aslb
        rola
        leax d,x
        stx variable_found
        rts
.bad:   jmp error_bs

; multiply_by_length multiplies D by the word at X; BS above 65535. It keeps X
; and U.
multiply_by_length:
        spend 470
        pshs d
        ldb ,x
        mul
        bne find_element.bad
        lda ,s
        ldb 1,x
        mul
        std work
        lda 1,s
        ldb ,x
        mul
        addd work               ; one of these two is 0
        tsta
        bne find_element.bad
        stb ,s
        lda 1,s
        ldb 1,x
        mul
        adda ,s++
        bcs find_element.bad
        rts

        section create_array

; create_array makes the array variable_name at X, which is arrays_end, and
; goes back to find_element. DIM gives it the `rank` bounds on the stack.
create_array:
        lda lookup_mode
        cmpa #LOOKUP_EXISTING
        jbeq error_fc
        ldd variable_name
        std ,x
        ldb rank
        stb ARRAY_RANK,x
        leau ,s
        pshs b,x
        leax ARRAY_LENGTHS,x
        ldd #FLOAT_SIZE
.dimension:
        pshs d
        ldd ,u++
        addd #1
        std ,x
        lda lookup_mode
        deca
        beq .sized
        ldd #DEFAULT_LENGTH
        std ,x
.sized: puls d
        jsr multiply_by_length
        leax 2,x
        dec ,s
        bne .dimension

        leau ,x                 ; the first element
        stx work
        addd work
        jbcs error_om
        leas 1,s
        puls x
        jsr check_memory
        std arrays_end
        stx work
        subd work
        std ARRAY_SIZE,x
.clear: clr ,u+
        cmpu arrays_end
        bne .clear
        jmp find_element.index
