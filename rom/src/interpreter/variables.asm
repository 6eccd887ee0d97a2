; Names, simple variables and assignment.

; Values of lookup_mode: what to do about a variable that does not exist.
LOOKUP_CREATE   equ 0
LOOKUP_DIM      equ 1    ; create it; an array must be new
LOOKUP_READ     equ $FF  ; create only an array
LOOKUP_EXISTING equ $FE  ; FC

STRING_NAME     equ $80 ; in the second byte of a name
FUNCTION_NAME   equ $80 ; in the first

        section find_variable, $B357

; find_variable reads a name and any subscripts, creates the variable if it is
; new, and returns the address of its value in X and variable_found. It sets
; value_type. look_up does so in mode B.
find_variable:
        ldb #LOOKUP_CREATE
look_up: jsr need_letter
        ; falls through

; look_up_named is look_up with the name's first letter already in A.
look_up_named:
        stb lookup_mode
        jsr read_name
        cmpa #'('
        jbeq find_element
        ; falls through

; find_named does the same for the simple variable variable_name.
find_named:
        ldd variable_name
        ldx variables_start
        bra .first
.next:  leax >FLOAT_SIZE,x       ; the long form, for pace
.first: cmpx arrays_start
        beq .missing
        cmpd ,x++
        bne .next
.found: stx variable_found
        rts

.missing: lda lookup_mode
        bpl .create
        ldx #empty_value
        inca
        beq .found
        jmp error_fc
.create: ldd #VARIABLE_SIZE
        jsr shift_memory
        leau VARIABLE_SIZE,x
        stu arrays_start
        ldd variable_name
        std ,x++
        ldb #FLOAT_SIZE-1
.clear: clr b,x
        decb
        bpl .clear
        bra .found

; find_simple_variable is find_variable for a name without subscripts.
find_simple_variable:
        clr lookup_mode
        jsr parse_name
        bra find_named

; find_string_variable is find_variable for a string; TM for a number.
find_string_variable:
        jsr find_variable
        jmp need_string

; What a simple variable reads as before it exists.
empty_value:
        fcb 0, 0, 0, 0, 0

        section names

; need_letter returns in A the letter at the text pointer; SN if there is none.
; It keeps B.
need_letter:
        jsr this_char
        cmpa #'A'
        blo .bad
        cmpa #'Z'
        bhi .bad
        rts
.bad:   jmp error_sn

; parse_name reads a name into variable_name and sets value_type. SN if there
; is none. It returns the next character in A.
parse_name:
        bsr need_letter
        ; falls through

; read_name does the same when the name's first letter is already in A.
read_name:
        sta variable_name
        clrb
        stb value_type
        ldx text_pointer
.next:  leax 1,x
        lda ,x
        cmpa #'Z'
        bhi .done
        cmpa #'A'
        bhs .more
        cmpa #'9'
        bhi .done
        cmpa #'0'
        bhs .more
        cmpa #SPACE
        beq .next
        cmpa #'$'
        beq .string
.done:  stb variable_name+1
        stx text_pointer
        rts
.more:  tstb
        spend 38
        bne .next
        tfr a,b
        bra .next
.string: com value_type
        orb #STRING_NAME
.space: leax 1,x
        lda ,x
        cmpa #SPACE
        beq .space
        bra .done

; load_variable reads a variable's name, and its value into the accumulator.
; load_named does so when the first letter is already in A.
load_variable:
        bsr need_letter
load_named:
        spend 164
        ldb #LOOKUP_READ
        jsr look_up_named
        lda value_type
        jbeq float_load
        stx acc_string
        rts

; VARPTR(variable) is the address of its value. FC if it does not exist.
fn_varptr:
        jsr expect_open
        ldb #LOOKUP_EXISTING
        deeper look_up, 4
        jsr expect_close
        tfr x,d
        jmp return_word

        section assignment

; [LET] variable=expression
cmd_let: jsr find_variable
        ; falls through

; let_variable reads = and an expression into the value at X, whose type is
; value_type. It leaves that address in `target`.
let_variable:
        spend 92
        stx target
        lda value_type
        pshs a
        jsr expect_equals
        jsr eval
        puls a
        cmpa value_type
        jbne error_tm
        ; falls through

; assign stores the accumulator at `target`. A variable's string is copied if
; it lies in string space or in Disk BASIC's buffers, and shared otherwise.
assign: ldx target
        tst value_type
        jbeq float_store
        ldu acc_string
        ldd DESCRIPTOR_TEXT,u
        cmpd stack_base
        bhi .movable
        cmpa graphics_page
        bhs .share
        cmpa #screen_end/256
        blo .share
.movable: cmpu #temp_strings_end
        bhs assign_copy
.share: leax ,u
        jsr drop_temporary
        ldb ,u
        ldx DESCRIPTOR_TEXT,u
        bra assign_copy.store

; assign_copy gives `target` a copy in string space of the string that
; descriptor U describes.
assign_copy:
        ldb ,u
        jsr reserve_string
        exg x,u
        jsr copy_string
        ldb new_length
        ldx new_string
.store: ldu target
        stb ,u
        stx DESCRIPTOR_TEXT,u
        rts
