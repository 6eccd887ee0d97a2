; PEEK, POKE, TIMER and JOYSTK.

        section machine

fn_peek: jsr acc_to_word
        ldb ,x
        jmp return_byte

cmd_poke: jsr eval_word
        pshs x
        jsr eval_comma_byte
        stb [,s++]
        spend 173
        rts

fn_timer: ldd timer
        jmp return_word

cmd_timer:
        jsr next_char
        jsr expect_equals
        jsr eval_word
        std timer
        rts

; Only axis 0 takes new readings.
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
