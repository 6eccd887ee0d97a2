; The memory map. Addresses are those of the Color Computer's published map,
; because programs PEEK and POKE them. Words are high byte first.
;
; Going up: this file's cells, the text screen, the graphics pages, a zero
; byte, the program, simple variables, arrays, free space, the stack and
; string space.

; ---- The interpreter ----

value_type      equ $06 ; of the accumulator: 0 a number, $FF a string
loop_taken_over equ $07 ; not 0 if hook_statement did not end at its default
temp_top        equ $0B ; word: first free descriptor in temp_strings
stack_mark      equ $17 ; word: about S when an expression last began; only programs read it
program_start   equ $19 ; word: first line; the byte before it is 0
variables_start equ $1B ; word
arrays_start    equ $1D ; word
arrays_end      equ $1F ; word: first free byte
stack_base      equ $21 ; word: the stack is below it and string space above
string_free     equ $23 ; word: highest free byte of string space
string_top      equ $27 ; word: highest byte of string space
continue_line   equ $29 ; word: line number for CONT
line_number     equ $2B ; word: the line number last parsed
continue_text   equ $2D ; word: text pointer for CONT, or 0
statement_start equ $2F ; word: the colon or line end before this statement
data_line       equ $31 ; word: number of the line that READ is in
data_pointer    equ $33 ; word: the comma, colon or 0 before the next item
variable_name   equ $37 ; word: the name last parsed, as variables store it
variable_found  equ $39 ; word: address of the value last looked up
current_line    equ $68 ; word: DIRECT_MODE outside a program
zero            equ $8A ; word: always 0
exec_address    equ $9D ; word
next_char       equ $9F ; code: see kernel/reset.asm
this_char       equ $A5 ; code
text_pointer    equ $A6 ; word: the character being interpreted
trace_flag      equ $AF ; not 0 after TRON
usr_table       equ $B0 ; word: address of the ten USR addresses
graphics_end    equ $B7 ; word: end of the PMODE screen
graphics_page   equ $BC ; high byte of the address of page 1

DIRECT_MODE     equ $FFFF
MAX_LINE_NUMBER equ 63999

; Working cells of the core. None is live between statements.
new_length      equ $03 ; of the string space last reserved
choice          equ $04 ; lines that ON has yet to count
lookup_mode     equ $05 ; how find_variable treats the name: a LOOKUP_ value
rank            equ $08 ; subscripts of the element being looked up
input_source    equ $09 ; 0 in INPUT, otherwise in READ
relation        equ $0A ; the comparison being parsed
wait_count      equ $0D ; of the macro `stall`
work            equ $0F ; 4 bytes, for routines that call nothing outside their file
new_string      equ $25 ; word: the string space last reserved
item_pointer    equ $35 ; word: progress of READ or INPUT through its items
target          equ $3B ; word: the value that is being assigned to
list_end        equ $66 ; word: last line of a LIST or DEL range

; ---- Numbers ----

; The accumulator holds the value just computed. A number is unpacked: the
; mantissa has its top bit set and the sign is bit 7 of acc_sign.
acc             equ $4F
acc_exponent    equ $4F ; 0 means zero
acc_mantissa    equ $50 ; 4 bytes
acc_string      equ $52 ; word: for a string, the address of its descriptor
acc_sign        equ $54
acc_rounding    equ $63 ; the byte left over by an addition that carried
rnd_seed        equ $116 ; 4 bytes

FLOAT_SIZE      equ 5

; $13-$16, $40-$4E, $55-$62 and $64-$65 are the working cells of math/.

; ---- Devices ----

device_zone     equ $6A ; describe_device: width of a comma zone
device_last_zone equ $6B ; describe_device: a comma from here on starts a line
device_column   equ $6C ; describe_device
device_width    equ $6D ; describe_device: 0 for no limit
device_is_tape  equ $6E ; describe_device: not 0 if every item goes on its own line
device          equ $6F ; 0 the screen, a DEVICE_ value, or a disk buffer
device_at_end   equ $70 ; get_char: not 0 when the file had nothing left
warm_flag       equ $71 ; WARM once BASIC has started
warm_vector     equ $72 ; word: where a reset goes, if that is a NOP
ram_top         equ $74 ; word
pending_key     equ $87 ; taken by the BREAK check, and kept for INKEY$
cursor          equ $88 ; word: an address in the text screen
cursor_countdown equ $94 ; polls until the cursor changes colour
printer_baud    equ $95 ; word: length of a bit
printer_pause   equ $97 ; word: delay after a line
printer_zone    equ $99 ; these four are in the order of device_zone
printer_last_zone equ $9A
printer_width   equ $9B
printer_column  equ $9C
timer           equ $112 ; word
caps_lock       equ $11A ; 0 for lower case
debounce_delay  equ $11B ; word, in units of 8 cycles
key_table       equ $152 ; 8 columns; a 0 bit is a key that is down
joystick_values equ $15A ; 4 axes

DEVICE_TAPE     equ -1
DEVICE_PRINTER  equ -2
WARM            equ $55

; $78-$85, $8F-$93 and $1D1-$2D9 belong to tape/; $8C-$8E, $B2-$E5 and $E8-$E9
; to graphics/ and sound/; $EA-$F2 to Disk BASIC. $76-$77 and $F3-$FF are
; left to programs.

; ---- Vectors and tables ----

swi3_vector     equ $100 ; each of these six is room for a JMP
swi2_vector     equ $103
swi_vector      equ $106
nmi_vector      equ $109
irq_vector      equ $10C
firq_vector     equ $10F

; A vocabulary is two blocks, for commands and then functions, each a count,
; the address of the keywords and the address of what runs them. The first
; vocabulary has tables of routines there; later ones have a single handler.
; Tokens count on from one vocabulary to the next. A count of 0 ends the list.
vocabularies    equ $120
extended_vocabulary equ $12A
disk_vocabulary equ $134
usr_addresses   equ $13E ; 10 words; Disk BASIC moves them to make room

BLOCK_COUNT     equ 0
BLOCK_KEYWORDS  equ 1
BLOCK_CODE      equ 3
BLOCK_SIZE      equ 5
VOCABULARY_SIZE equ 2*BLOCK_SIZE

; RAM hooks: three bytes each, called first thing by the routine named. A
; hook keeps every register, or drops its return address and does the job.
hook_open       equ $15E ; OPEN
hook_check_device equ $161 ; parse_device, with the number in B
hook_describe   equ $164 ; describe_device
hook_put_char   equ $167 ; put_char
hook_get_char   equ $16A ; get_char
hook_need_input equ $16D ; need_input_device
hook_need_output equ $170 ; need_output_device
hook_close_all  equ $173 ; close_all
hook_close      equ $176 ; close_device
hook_print      equ $179 ; PRINT, once its device is chosen
hook_input      equ $17C ; read_input_item
hook_break      equ $17F ; LIST, before each line
hook_read_line  equ $182 ; read_line
hook_end_of_load equ $185 ; direct mode, at the end of a file of program text
hook_eof        equ $188 ; EOF
hook_operand    equ $18B ; operand
hook_user_error equ $18E ; raise, with the code in B
hook_error      equ $191 ; raise, after hook_user_error
hook_run        equ $194 ; RUN
hook_number     equ $197 ; never called
hook_statement  equ $19A ; hooked_statement
hook_graphics   equ $1A0 ; CLS, GET and PUT, with the token in B
hook_tokenize   equ $1A3 ; tokenize
hook_expand     equ $1A6 ; expand_line
hooks_end       equ $1A9

; ---- Buffers ----

temp_strings    equ $1A9 ; descriptors of the strings within an expression
temp_strings_end equ temp_strings+8*DESCRIPTOR_SIZE
line_buffer     equ $2DC ; a typed line starts at line_buffer+1
number_buffer   equ $3D7 ; 41 bytes: a number as text
screen          equ $400
screen_end      equ $600

MAX_LINE_LENGTH equ 249
SCREEN_WIDTH    equ 32
PAGE_SIZE       equ 1536

; ---- Program and variables ----

; A line: the address of the next line, its number, its text and a 0. A next
; address of 0 stands after the last line.
LINE_NUMBER     equ 2
LINE_TEXT       equ 4

; A simple variable: a name of two bytes, then a packed number or a
; descriptor. Bit 7 of the second byte marks a string, and of the first an FN,
; whose value is the address of its body and that of its parameter's value.
VARIABLE_SIZE   equ 7

; An array: name, size with this header, number of dimensions, a word for the
; length of each (last first), then elements, the first subscript fastest.
ARRAY_SIZE      equ 2
ARRAY_RANK      equ 4
ARRAY_LENGTHS   equ 5

; A descriptor: length, unused, address, unused. A string of n bytes is
; reserved by lowering string_free by n, to no less than stack_base, and
; starts at string_free+1. When that fails, the strings that descriptors point
; to in string space are packed against string_top, in the order they lie in.
; No two descriptors share a string in string space.
DESCRIPTOR_TEXT equ 2
DESCRIPTOR_SIZE equ 5

; ---- The stack ----

; At `statement`, S points at the newest frame. Below the oldest, at
; stack_base-1, is a 0. The text pointer is one byte before the statement, no
; register but S is live, device is 0 and temp_strings is empty.
;
; Both kinds of frame begin with the token that made them, and resume at a
; text pointer that is on or before the end of that statement.
FOR_VARIABLE    equ 1  ; word: address of the value
FOR_STEP        equ 3  ; packed
FOR_DIRECTION   equ 8  ; sign of the step: -1, 0 or 1
FOR_LIMIT       equ 9  ; packed
FOR_LINE        equ 14 ; word
FOR_TEXT        equ 16 ; word: the colon or 0 that ends the FOR
FOR_SIZE        equ 18
FOR_TAG         equ TOKEN_FOR

GOSUB_LINE      equ 1  ; word
GOSUB_TEXT      equ 3  ; word: RETURN skips from here to the statement's end
GOSUB_SIZE      equ 7  ; the last two bytes are unused
GOSUB_TAG       equ TOKEN_SUB

STACK_RESERVE   equ 58 ; bytes kept free between the arrays and the stack

; ---- Hardware ----

pia0_a          equ $FF00 ; keyboard rows, fire buttons, comparator
pia0_a_control  equ $FF01
pia0_b          equ $FF02 ; keyboard columns
pia0_b_control  equ $FF03
pia1_a          equ $FF20 ; cassette in, serial out, DAC
pia1_a_control  equ $FF21
pia1_b          equ $FF22 ; serial in, one-bit sound, RAM size, video mode
pia1_b_control  equ $FF23
sam_video       equ $FFC0 ; each SAM bit is a pair of addresses: clear, set
sam_display     equ $FFC6
sam_memory_size equ $FFDA
cartridge       equ $C000

PIA_C2          equ $08 ; the control bit that is the C2 output

; Bits of CC.
CARRY           equ $01
ZERO            equ $04
INTERRUPTS      equ $50

; ---- Characters ----

BREAK           equ 3
BACKSPACE       equ 8
CLEAR_KEY       equ 12
CR              equ 13
ERASE_LINE      equ 21 ; SHIFT and the left arrow
ESCAPE          equ 95 ; SHIFT and the up arrow
SPACE           equ 32
QUOTE           equ 34
COMMA           equ 44
SEMICOLON       equ 59

        export value_type, temp_top, program_start, variables_start
        export arrays_start, arrays_end, stack_base, string_free, string_top
        export continue_line, continue_text, statement_start, data_line
        export data_pointer, current_line, exec_address, text_pointer
        export trace_flag, usr_table, DIRECT_MODE, MAX_LINE_NUMBER
        export acc, acc_string, acc_sign, acc_rounding, rnd_seed, FLOAT_SIZE
        export device, pending_key, cursor, printer_zone, printer_last_zone
        export printer_width, printer_column, timer, caps_lock, key_table
        export joystick_values, irq_vector, vocabularies, extended_vocabulary
        export disk_vocabulary, hook_open, hook_put_char, hook_statement
        export hooks_end, temp_strings, temp_strings_end, line_buffer, screen
        export screen_end, MAX_LINE_LENGTH, SCREEN_WIDTH, PAGE_SIZE
        export LINE_TEXT, VARIABLE_SIZE, ARRAY_SIZE, ARRAY_RANK, ARRAY_LENGTHS
        export DESCRIPTOR_TEXT, DESCRIPTOR_SIZE, STACK_RESERVE
        export FOR_VARIABLE, FOR_STEP, FOR_DIRECTION, FOR_LIMIT, FOR_LINE
        export FOR_TEXT, FOR_SIZE, FOR_TAG
        export GOSUB_LINE, GOSUB_TEXT, GOSUB_SIZE, GOSUB_TAG
