; String constants, operators and functions.

        section string_operators

; string_literal evaluates the string whose opening quote is at the text
; pointer.
string_literal:
        ldx text_pointer
        leax 1,x
        ldd #QUOTE*256+QUOTE
        ; falls through

; scan_string makes the result the text from X up to A, B or the end of the
; line, and moves the text pointer there, or past a closing quote. Text in the
; program stays where it is; text in a buffer is copied.
scan_string:
        std delimiters
        leau ,x
        ldb #-1
.next:  incb
        lda ,u+
        beq .end
        cmpa delimiters
        beq .delimited
        cmpa delimiters+1
        bne .next
.delimited: cmpa #QUOTE
        beq .past
.end:   leau -1,u
.past:  stu text_pointer
        cmpx #screen
        jblo return_copy
        jmp return_string

; return_text makes the result a copy of the zero-ended text at X.
return_text:
        ldb #-1
        leau ,x
.next:  incb
        tst ,u+
        bne .next
        jmp return_copy

; concatenate appends the operand after the + at the text pointer to the
; string in the accumulator. LS if the result is too long.
concatenate:
        ldx acc_string
        pshs x
        jsr next_char
        jsr operand
        jsr need_string
        ldb [acc_string]
        addb [,s]
        bcs .long
        jsr reserve_string
        leau ,x
        ldx ,s
        jsr copy_string
        jsr take_string
        jsr copy_bytes
        puls x
        jsr release_string
        jmp return_new_string
.long:  ldb #ERROR_LS
        jmp raise

; compare_strings evaluates the right operand of `relation`, and compares the
; string in the accumulator with it.
compare_strings:
        spend 92
        lda relation
        ldx acc_string
        pshs a,x
        ldb #LEVEL_COMPARE
        jsr eval_above
        jsr take_string
        leau ,x
        stb work
        ldx 1,s
        jsr release_string
        cmpb work
        pshs cc                 ; the lengths decide if nothing else does
        bls .shorter
        ldb work
.shorter: incb
.next:  decb
        beq .lengths
        lda ,x+
        cmpa ,u+
        beq .next
        leas 1,s
        bra .differ
.lengths: puls cc
        beq .done
.differ: ldb #1
        bcc .done
        negb
.done:  puls a,x
        jmp return_relation

        section substrings

; string_and_byte reads "(", a string, a comma and a byte. It returns the
; string's descriptor in U and the byte in B.
string_and_byte:
        jsr expect_open
        jsr eval
        jsr expect_comma
        jsr need_string
        ldu acc_string
        pshs u
        jsr eval_byte
        puls u,pc

; optional_length reads a comma and a byte into B, or gives 255 if there is no
; comma, and then ")". It keeps A and U.
optional_length:
        ldb #255
        pshs d,u
        jsr accept_comma
        bne .close
        spend 218
        jsr eval_byte
        stb 1,s
.close: jsr expect_close
        puls d,u,pc

fn_mid: bsr string_and_byte
        tfr b,a
        bsr optional_length
        suba #1
        bcc substring
        jmp error_fc

fn_right: bsr string_and_byte
        bsr close_keeping_b
        lda ,u
        pshs b
        suba ,s+
        bcc substring
        bra fn_left.start

fn_left: bsr string_and_byte
        bsr close_keeping_b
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

; close_keeping_b steps past ")". It keeps B, X and U.
close_keeping_b:
        pshs b
        jsr expect_close
        puls b,pc

        section cmd_mid

; MID$(variable, position[, length]) = string overwrites part of the variable.
cmd_mid: jsr next_char
        jsr expect_open
        jsr find_variable
        jsr need_string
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

        section string_functions

fn_len: jsr take_string
        jmp return_byte

fn_asc: bsr first_character
        jmp return_byte

; first_character returns in B the first character of the accumulator's string.
first_character:
        jsr take_string
        jbeq error_fc
        ldb ,x
        rts

fn_inkey: lda pending_key
        bne .key
        jsr poll_key
.key:   clr pending_key
        tfr a,b
        tsta
        bne fn_chr.one
        bra repeat_character

fn_chr: jsr acc_to_byte
.one:   tfr b,a
        ldb #1
        bra repeat_character

fn_string:
        spend 146
        jsr expect_open
        jsr eval_byte
        pshs b
        jsr expect_comma
        jsr eval
        jsr expect_close
        tst value_type
        beq .code
        bsr first_character
        bra .repeat
.code:  jsr acc_to_byte
.repeat: tfr b,a
        puls b
        ; falls through

; repeat_character makes the result B times character A.
repeat_character:
        pshs a
        jsr reserve_string
        puls a
        tstb
        beq .done
.next:  sta ,x+
        decb
        bne .next
.done:  jmp return_new_string

fn_str: jsr float_format
        jmp return_text

fn_hex: jsr acc_to_word
        spend 263
        ldx #number_buffer+4
        clr ,x
.digit: pshs b
        andb #$0F
        addb #'0'
        cmpb #'9'
        bls .store
        addb #'A'-'9'-1
.store: stb ,-x
        puls b
        ldu #4
.shift: lsra
        rorb
        leau -1,u
        cmpu zero
        bne .shift
        cmpd zero
        bne .digit
        jmp return_text

; VAL reads the string where it lies, with a 0 put after it for the while.
fn_val: jsr take_string
        jbeq return_byte
        ldu text_pointer
        stx text_pointer
        abx
        lda ,x
        pshs a,x,u
        clr ,x
        clr value_type
        jsr this_char
        jsr float_parse
        puls a,x,u
        sta ,x
        stu text_pointer
        rts

        section fn_instr

; INSTR([start,] string, pattern)
fn_instr: jsr expect_open
        jsr eval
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
        jsr eval_string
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
