; Parts of strings: LEFT$, RIGHT$, MID$ and INSTR.

        section substrings

; slice_arguments reads "(", a string, a comma and a byte, for LEFT$, RIGHT$ and
; MID$. It returns the string's descriptor in U and the byte in B. It is a macro
; because a call would take more stack than a Color Computer does.
slice_arguments macro
        jsr expect_open
        deeper eval, 1
        jsr finish_slice_arguments
        endm

; finish_slice_arguments is the part of that after the string.
finish_slice_arguments:
        jsr expect_comma
        jsr need_string
        ldu acc_string
        pshs a,u                ; A only takes up room
        jsr eval_byte
        puls a,u,pc

; optional_length reads a comma and a byte into B, or gives 255 if there is no
; comma, and then ")". It keeps A and U.
optional_length:
        ldb #255
        pshs d,u
        jsr accept_comma
        bne .close
        spend 209
        deeper eval_byte, 1
        stb 1,s
.close: jsr expect_close
        puls d,u,pc

; MID$(string, position[, length])
fn_mid: slice_arguments
        tfr b,a
        bsr optional_length
        suba #1
        bcc substring
        jmp error_fc

; RIGHT$(string, length)
fn_right: slice_arguments
        jsr expect_close
        lda ,u
        pshs b
        suba ,s+
        bcc substring
        bra fn_left.start

; LEFT$(string, length)
fn_left: slice_arguments
        jsr expect_close
.start: clra
        ; falls through

; substring makes the result up to B characters of the string that descriptor
; U describes, leaving out the first A.
substring:
        spend 182
        pshs d
        ldb ,u
        subb ,s
        bcc .left
        clrb
.left:  cmpb 1,s
        bls .sized
        ldb 1,s
.sized: jsr reserve_string
        exg x,u
        jsr release_string
        puls b
        abx
        leas 1,s
        ldb new_length
        jsr copy_bytes
        jmp return_new_string

        section cmd_mid

; MID$(variable, position[, length]) = string overwrites part of the variable.
cmd_mid: jsr next_char
        jsr expect_open
        jsr find_string_variable
        pshs x
        ldd DESCRIPTOR_TEXT,x
        cmpd stack_base
        bhi .own
        stx target
        leau ,x
        jsr assign_copy
.own:   jsr eval_comma_byte
        tfr b,a
        tsta
        beq .bad
        jsr optional_length
        pshs d
        jsr expect_equals
        jsr eval_string
        ldu 2,s
        dec ,s                  ; from a position to an offset
        lda ,u
        suba ,s
        bhi .inside
.bad:   jmp error_fc
.inside: cmpa 1,s
        bhs .room
        sta 1,s
.room:  cmpb 1,s
        bls .copy
        ldb 1,s
.copy:  ldu DESCRIPTOR_TEXT,u
        exg x,u
        pshs b
        ldb 1,s
        abx
        exg x,u
        puls b
        leas 4,s
        jmp copy_bytes

        section fn_instr

; INSTR([start,] string, pattern)
fn_instr: jsr expect_open
        deeper eval, 2
        ldb #1
        tst value_type
        bne .string
        jsr acc_to_byte
        pshs b
        tstb
        jbeq error_fc
        jsr expect_comma
        jsr eval
        jsr need_string
        puls b
.string: ldx acc_string
        pshs b,x
        jsr expect_comma
        deeper eval_string, 2
        stb work                ; the pattern's length
        leay ,x
        jsr expect_close
        ldx 1,s
        jsr release_string
        subb ,s
        bcs .none
        incb
        stb work+1              ; characters from the position on
        ldb ,s
        abx
.try:   ldb work
        cmpb work+1
        bhi .none
        leau -1,x
        pshs y
        incb
.match: decb
        beq .matched
        lda ,u+
        cmpa ,y+
        beq .match
.matched: puls y
        beq .done
        leax 1,x
        inc ,s
        dec work+1
        bra .try
.none:  clr ,s
.done:  puls b,x
        jmp return_byte
