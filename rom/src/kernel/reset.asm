; Power-on and the reset button.

PIA_READY       equ $34 ; data register chosen; C2 an output, low
PIA_C1_ENABLE   equ $01
PIA_C1_RISING   equ $02
RAM_IS_16K      equ $04 ; in pia1_b, while the keyboard columns are low
SERIAL_IDLE     equ $02 ; in pia1_a
OPCODE_NOP      equ $12
OPCODE_RTS      equ $39
OPCODE_JMP      equ $7E
DEFAULT_PAGES   equ 4
DEFAULT_STRING_SPACE equ 200

        section reset, $A027

; reset sets up the chips, then makes a warm start if BASIC has run before and
; a cold one if not. It uses no RAM until the SAM knows the size of the chips.
reset:  orcc #INTERRUPTS
        ldx #pia0_a
        ldd #$00FF              ; directions of ports A and B
.pia:   clr 1,x
        clr 3,x
        sta ,x
        stb 2,x
        lda #PIA_READY
        sta 1,x
        sta 3,x
        clr 2,x
        leax pia1_a-pia0_a,x
        ldd #$FEF8
        cmpx #pia1_a
        beq .pia
        lda #SERIAL_IDLE
        sta pia1_a

        ldx #sam_video
        ldb #16
.sam:   sta ,x++
        decb
        bne .sam
        tfr b,dp
        sta sam_display+3       ; the screen is at 512*2
        ldx #sam_memory_size+3
        ldy #$7FFE
        lda pia1_b
        bita #RAM_IS_16K
        beq .sized
        leax -2,x
        ldy #$3FFE
.sized: sta ,x
        lds #number_buffer

        lda warm_flag
        cmpa #WARM
        bne cold_start
        ldx warm_vector
        lda ,x
        cmpa #OPCODE_NOP
        bne cold_start
        jmp ,x

; cold_start gives every cell its first value. Y is the top of RAM.
cold_start:
        ldx #screen
.wipe:  clr ,-x
        leax ,x
        bne .wipe
        sty ram_top
        sty string_top
        leay -DEFAULT_STRING_SPACE,y
        sty stack_base

        ldx #usr_addresses
        ldd #error_fc
.usr:   std ,x++
        cmpx #key_table
        bne .usr
        lda #$FF
.keys:  sta ,x+
        cmpx #joystick_values
        bne .keys
        ldx #hook_open
        lda #OPCODE_RTS
.hooks: sta ,x+
        cmpx #hooks_end
        bne .hooks
        jmp finish_cold_start

        section finish_cold_start

; finish_cold_start fills the tables and hooks, and hands over to Disk BASIC if
; that is plugged in.
finish_cold_start:
        ldx #first_values
        ldb ,x+
.block: ldu ,x++
        jsr copy_bytes
        ldb ,x+
        bne .block
        ldu #jump_hooks
        ldy #hook_return
.hook:  ldx ,u++
        beq .hooked
        lda #OPCODE_JMP
        sta ,x
        sty 1,x
        bra .hook
.hooked: jsr clear_screen
        jsr tape_power_on
        jsr graphics_power_on
        jsr graphics_run
        jsr sound_run
        ldb #DEFAULT_PAGES
        jsr place_program
        ldx cartridge
        cmpx #'D'*256+'K'
        jbeq cartridge+2
        bsr put_banner
        ; falls through

; finish_start lets interrupts in and goes to direct mode.
finish_start:
        lda #WARM
        sta warm_flag
        lda #PIA_READY|PIA_C1_ENABLE|PIA_C1_RISING
        sta pia1_b_control      ; a program cartridge now raises FIRQ
        lda #PIA_READY|PIA_C1_ENABLE
        sta pia0_b_control
        andcc #~INTERRUPTS&$FF
        jmp ready

; put_banner prints the ROM's name.
put_banner:
        ldx #.text
        jmp put_text
.text:  fcc "COCO FREE EXTENDED BASIC 1.0"
        fcb CR, CR, 0

        section warm_start, $80C0

; warm_start keeps the program and its variables.
warm_start:
        nop
        clr device
        jsr reset_stack
        jsr clear_screen
        jmp finish_start

        section first_values

; values starts a block of first_values: address, length.
values macro
        fcb \2
        fdb \1
        endm

; What a cold start copies to RAM. A length of 0 ends the list.
first_values:
        values warm_vector, 2
        fdb warm_start

        values cursor_countdown, text_pointer+5-cursor_countdown
        fcb 1
        fdb 88, 1               ; 600 baud, and no pause after a line
        fcb 16, 112, 132, 0
        fdb error_fc            ; exec_address
; next_char advances the text pointer, and this_char reads where it points.
; Both skip spaces and return as classify_char does, and keep B, X and U. They
; run in RAM, where the pointer is the operand of the LDA.
        inc text_pointer+1
        bne .read
        inc text_pointer
.read:  lda >0
        jmp classify_char

        values usr_table, 2
        fdb usr_addresses
        values graphics_page, 1
        fcb screen_end/256

        values irq_vector, 6
        jmp irq_handler
        jmp firq_handler

        values rnd_seed-1, 8
        fcb $80, $4F, $C7, $52, $59
        fcb $FF                 ; caps_lock
        fdb 1118                ; debounce_delay: 10 ms

        values vocabularies, 3*VOCABULARY_SIZE
        fcb TOKEN_DEL-TOKEN_FOR
        fdb color_commands, command_table
        fcb FUNCTION_ATN-$80
        fdb color_functions, function_table
        fcb TOKEN_DISK-TOKEN_DEL
        fdb extended_commands, run_extended_command
        fcb FUNCTION_DISK-FUNCTION_ATN
        fdb extended_functions, run_extended_function
        fcb 0
        fdb 0, error_sn
        fcb 0
        fdb 0, error_sn

        values hook_put_char, 3
        jmp entry_show_text_hook
        values hook_statement, 3
        jmp leave_loop_alone
        fcb 0

; These hooks start as a JMP to an RTS, because programs chain them by address.
jump_hooks:
        fdb hook_get_char, hook_close, hook_print, hook_operand, hook_error
        fdb hook_run, hook_number, hook_tokenize, 0

        export reset
