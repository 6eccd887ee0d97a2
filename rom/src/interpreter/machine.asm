; PEEK, POKE, TIMER and JOYSTK.

        section machine

; PEEK(address)
fn_peek: jsr acc_to_word
        ldb ,x
        jmp return_byte

; POKE address,byte
cmd_poke: deeper eval_word, 4
        pshs x
        jsr eval_comma_byte
        stb [,s++]
        spend 164
        rts

; TIMER is the count of fields, modulo 65536.
fn_timer: ldd timer
        jmp return_word

; TIMER=count, with the text pointer on the token's second byte.
cmd_timer:
        jsr next_char
        jsr expect_equals
        jsr eval_word
        std timer
        rts

; JOYSTK(axis) is from 0 to 63. Only axis 0 takes new readings.
fn_joystk:
        jsr acc_to_byte
        cmpb #3
        jbhi error_fc
        pshs b
        spend 92
        tstb
        bne .read
        jsr read_joysticks
.read:  puls b
        ldx #joystick_values
        ldb b,x
        jmp return_byte

        export fn_peek, fn_timer
