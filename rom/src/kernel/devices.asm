; Character input and output on the current device: the screen and keyboard,
; the tape or the printer. Disk BASIC adds its files through the hooks.

TAPE_FOR_INPUT  equ 1 ; values of tape_status
TAPE_FOR_OUTPUT equ 2
SCREEN_ZONE     equ 16

        section put_char, $A282

; put_char writes A to the device. It keeps every register but CC.
put_char:
        jsr hook_put_char
        tst device
        jbeq put_screen
        pshs d,x,y,u
        ldb device
        incb
        beq .tape
        jsr put_printer
        puls d,x,y,u,pc
.tape:  jsr tape_put
        puls d,x,y,u,pc

        section get_ascii

; get_ascii is get_char with the top bit cleared.
get_ascii:
        jsr get_char
        anda #$7F
        rts

        section get_char, $A176

; get_char reads A from the device, or sets device_at_end. It keeps B, X and U.
get_char:
        jsr hook_get_char
        lda device
        bne .tape
        sta device_at_end       ; the keyboard never runs out
        jmp wait_with_cursor
.tape:  pshs b,x,y,u
        clr device_at_end
        jsr tape_get
        puls b,x,y,u,pc

        section put_cr, $B958

; put_cr ends a line on the device. It keeps B, X and U.
put_cr: lda #CR
        jmp put_char

; start_line ends the line unless the device has a width and is at the start
; of one. It keeps B, X and U.
start_line:
        jsr describe_device
        lda device_column
        bne put_cr
        lda device_width
        beq put_cr
        rts

        section put_text, $B99C

; put_text_after writes the zero-ended text at X+1, and put_text that at X.
; Both keep B and U.
put_text_after:
        leax 1,x
put_text:
        lda ,x+
        beq .done
        jsr put_char
        bra put_text
.done:  rts

; put_question_mark and put_space keep B, X and U.
put_question_mark:
        lda #'?'
        bra put_space.put
put_space:
        lda #SPACE
.put:   jmp put_char

        section put_counted

; put_counted writes the B characters at X. It keeps U.
put_counted:
        tstb
        beq .done
.next:  lda ,x+
        jsr put_char
        decb
        bne .next
.done:  rts

        section put_word, $BDCC

; put_word writes D, unsigned and with no spaces. It destroys the accumulator.
put_word:
        jsr format_word
        jmp put_text

        section format_word

; format_word returns in X the digits of D, zero-ended.
format_word:
        jsr float_from_word
        jsr float_format
        leax 1,x
        rts

        section describe_device

; describe_device fills the cells from device_zone to device_is_tape. It keeps
; every register but CC.
describe_device:
        jsr hook_describe
        pshs d,x
        clr device_is_tape
        lda device
        bne .layout
        ldd #SCREEN_ZONE*256+SCREEN_WIDTH-SCREEN_ZONE
        std device_zone
        ldd #(SCREEN_WIDTH-1)*256+SCREEN_WIDTH
        anda cursor+1
        bra .done
.layout: ldx #printer_zone
        cmpa #DEVICE_TAPE
        bne .copy
        sta device_is_tape
        ldx #.tape
.copy:  ldd ,x
        std device_zone
        lda printer_column-printer_zone,x
        ldb printer_width-printer_zone,x
.done:  std device_column
        puls d,x,pc
.tape:  fcb 1, 0, 0, 0          ; laid out as the printer's cells are

        section choose_device

; parse_device reads a device number, with or without its #, into device and
; B. acc_to_device takes it from the accumulator. DN if there is no such device.
parse_device:
        jsr this_char
        cmpa #'#'
        bne .number
        jsr next_char
.number: jsr eval
acc_to_device:
        jsr acc_to_int
        pshs a
        sex
        cmpa ,s+
        bne .bad
        stb device
        bsr .check
        ldb device
        rts
.check: jsr hook_check_device
        tstb
        bgt .bad
        cmpb #DEVICE_PRINTER
        bge need_output_device.done
.bad:   jmp error_dn

; need_input_device and need_output_device raise NO or FM unless the device is
; open that way.
need_input_device:
        jsr hook_need_input
        lda device
        cmpa #DEVICE_PRINTER
        beq need_output_device.wrong
        lda #TAPE_FOR_INPUT
        bra need_output_device.mode

need_output_device:
        jsr hook_need_output
        lda #TAPE_FOR_OUTPUT
.mode:  ldb device
        incb
        bne .done
        tst tape_status
        jbeq error_no
        cmpa tape_status
        beq .done
.wrong: jmp error_fm
.done:  rts

        section close_device

; close_all closes every file, and close_device the device's. Both then choose
; the screen. Disk BASIC's files are closed by the hooks, which leaves the tape.
close_all:
        jsr hook_close_all
        ldb #DEVICE_TAPE
        stb device
close_device:
        jsr hook_close
        ldb #DEVICE_TAPE
        cmpb device
        bne use_screen
        jsr tape_close
        ; falls through

; use_screen makes the screen and keyboard the device. It keeps every register
; but CC.
use_screen:
        clr device
        rts

        export put_char
