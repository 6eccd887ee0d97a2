; The functions that turn strings into numbers, and numbers or keys into strings.

        section string_functions

; LEN(string)
fn_len: jsr take_string
        jmp return_byte

; ASC(string). FC if it is empty.
fn_asc: bsr first_character
        jmp return_byte

; first_character returns in B the first character of the accumulator's string.
first_character:
        jsr take_string
        jbeq error_fc
        ldb ,x
        rts

; INKEY$ is the key that the BREAK check kept, or one that has just gone down.
fn_inkey: ldb pending_key
        clr pending_key
        tstb
        bne fn_chr.one
        jsr poll_key
        tfr a,b
        bne fn_chr.one
        bra repeat_character

; CHR$(code)
fn_chr: jsr acc_to_byte
.one:   tfr b,a
        ldb #1
        bra repeat_character

; STRING$(count, code or string)
fn_string:
        spend 128
        jsr expect_open
        deeper eval_byte, 4
        pshs b
        bsr eval_last_character
        tfr b,a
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

; eval_last_character reads a comma, a code or a string, and ")". It returns the
; code, or the string's first character, in B.
eval_last_character:
        jsr expect_comma
        jsr eval
        jsr expect_close
        lda value_type
        bne first_character
        jmp acc_to_byte

; STR$(number) is what PRINT shows, without the space after it.
fn_str: jsr float_format
        jmp return_text

; HEX$(0 to 65535) has no zeros in front.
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
        clra
        sta value_type
        leau d,x
        ldb ,u
        sta ,u
        pshs b,u
        jsr number_at
        puls b,u
        stb ,u
        rts
