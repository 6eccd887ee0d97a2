; The addresses that published programs call, and the routine that answers at
; each. Any other address in this ROM holds something else than it does in a
; Color Computer's. Every name that starts with entry_ goes into
; rom.EntryPoints, by which the host tells the two kinds apart.

; public declares that a routine lies at its well-known address.
public macro
entry_\2 equ \1
        assert \2 == \1, "a public routine has moved"
        endm

; relay puts a jump to a routine at its well-known address.
relay macro
        section relay_\2, \1
entry_\2:
        jmp \2
        endm

; Starting and interrupts.
        public $A027, reset
        public $80C0, warm_start
        public $894C, irq_handler
        public $A0F6, firq_handler
        public $A7D3, delay
        public $82B9, leave_loop_alone

; Keyboard and joysticks.
        relay  $A171, get_ascii
        public $A176, get_char
        public $A1B1, wait_with_cursor
        public $A1C1, poll_if_down
        public $A1CB, poll_key
        public $A390, read_line
        public $A393, read_line_unhooked
        public $ADEB, check_break
        public $ADFB, wait_for_key
        public $A9DE, read_joysticks
        relay  $A9A2, select_source

; Output.
        public $A282, put_char
        public $A2BF, put_printer
        public $A30A, put_screen
        public $A30E, put_screen_at
        public $A344, put_screen_moved
        public $A35D, put_screen_done
        public $A928, clear_screen
        public $A92A, fill_screen
        public $B958, put_cr
        public $B99C, put_text_after
        public $B9AC, put_space
        public $BDCC, put_word
        relay  $8273, show_text_hook
        relay  $95AC, show_text
        relay  $A426, close_all
        relay  $A42D, close_device

; Sound.
        public $A951, sound_for
        public $A956, sound_tone
        public $A974, sound_off
        public $A976, sound_on

; Tape.
        public $A70B, tape_read_block
        public $A77C, tape_start_reading
        public $A7D8, tape_write_leader
        public $A7E9, tape_stop
        public $A7EB, tape_motor_off
        public $A7F4, tape_write_block
        relay  $A7CA, tape_motor_on

; The program, and running it.
        public $AC46, raise
        public $AC73, ready
        public $AC7C, direct_mode
        public $AD9E, hooked_statement
        public $ADA5, unbroken_statement
        public $B277, error_sn
        public $B44A, error_fc
        public $96A3, move_program
        public $96A5, move_program_also
        relay  $ACEF, relink
        relay  $AD19, new_program
        relay  $AD21, rewind_program
        relay  $AD26, clear_variables
        relay  $AD33, reset_stack
        relay  $AE75, cmd_run

; Reading arguments, and giving results.
        public $B141, eval_number
        public $B146, need_string
        public $B156, eval
        relay  $B267, expect_close
        relay  $B26A, expect_open
        public $B26D, expect_comma
        public $B26F, expect
        public $B357, find_variable
        public $B3ED, acc_to_int
        public $B4F3, return_byte
        public $B4F4, return_int
        public $B70B, eval_byte
        public $B70E, acc_to_byte
        public $B73D, eval_word
        public $B740, acc_to_word
entry_need_number equ eval_number+2
        relay  $AF67, parse_line_number
        relay  $B654, take_string

; Arithmetic.
        relay  $B9B9, float_subtract
        relay  $B9C2, float_add
        relay  $BACA, float_multiply
        relay  $BB8F, float_divide
        relay  $BC14, float_load
        relay  $BC35, float_store
        relay  $BDD9, float_format
