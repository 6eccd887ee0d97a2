; Expressions, by precedence climbing.

LEVEL_OR        equ 1
LEVEL_AND       equ 2
LEVEL_NOT       equ 3
LEVEL_COMPARE   equ 4
LEVEL_ADD       equ 5
LEVEL_MULTIPLY  equ 6
LEVEL_NEGATE    equ 7
LEVEL_POWER     equ 8

        section eval_number, $B141

; eval_number evaluates an expression that must be a number.
eval_number:
        bsr eval
        jmp need_number

; need_string and need_number raise TM unless the accumulator holds one. They
; keep every register.
need_string:
        tst value_type
        beq need_number.wrong
        rts
need_number:
        tst value_type
        bne .wrong
        rts
.wrong: jmp error_tm
        fill 0, $B156-*

; eval evaluates the expression at the text pointer into the accumulator, and
; stops on the first character after it. eval_above takes in only the
; operators that bind tighter than level B.
eval:   clrb
eval_above:
        pshs b
        leax -STACK_RESERVE-4,s
        cmpx arrays_end
        jbls error_om
        leau -2,s
        stu stack_mark
        spend 119
        jsr operand
.operator:
        lda [text_pointer]
        bpl .plain
        suba #TOKEN_PLUS
        cmpa #TOKEN_LESS-TOKEN_PLUS
        bhi .done
        cmpa #TOKEN_GREATER-TOKEN_PLUS
        bhs .comparison
        ldb #3
        mul
        ldu #operators
        leau b,u
        lda ,u
        cmpa ,s
        bls .done
        tst value_type
        bne .join
        jsr next_char

; U is the operator's entry, and the left operand is in the accumulator.
.apply: lda relation
        ldb ,u
        ldu 1,u
        pshs d,u
        spend 29
        leas -FLOAT_SIZE,s
        leax ,s
        jsr float_store
        ldb FLOAT_SIZE+1,s
        bsr eval_above
        lda value_type
        bne need_number.wrong
        leax ,s
        jsr [FLOAT_SIZE+2,s]
        leas FLOAT_SIZE+4,s
        jbra .operator

.join:  tstb
        bne need_number.wrong
        jmp concatenate

.comparison:
        ldb ,s
        cmpb #LEVEL_COMPARE
        blo .compare
        cmpb #LEVEL_NEGATE
        bne .done
        bsr parse_relation      ; after a negated operand, a Color Computer
        jsr back_up             ; loses all of a comparison but its last byte
        puls b,pc

.plain: cmpa #SPACE
        beq .space
.done:  puls b,pc
.space: jsr next_char
        jbra .operator

.compare: bsr parse_relation
        ldu #comparison_operator
        tst value_type
        beq .apply
        jsr compare_strings
        jbra .operator

; parse_relation reads any mix of >, = and < into bits 0, 1 and 2 of
; `relation`. SN if one comes twice.
parse_relation:
        clr relation
        jsr this_char
.next:  suba #TOKEN_GREATER
        cmpa #TOKEN_LESS-TOKEN_GREATER
        bhi .done
        asla
        bne .bit
        inca
.bit:   bita relation
        jbne error_sn
        ora relation
        sta relation
        jsr next_char
        bra .next
.done:  rts

        section operators

; operator is a level, and a routine that combines the packed left operand at
; X with the accumulator.
operator macro
        fcb \1
        fdb \2
        endm

; In the order of their tokens.
operators:
        operator LEVEL_ADD, float_add
        operator LEVEL_ADD, float_subtract
        operator LEVEL_MULTIPLY, float_multiply
        operator LEVEL_MULTIPLY, float_divide
        operator LEVEL_POWER, float_power
        operator LEVEL_AND, bitwise_and
        operator LEVEL_OR, bitwise_or
comparison_operator:
        operator LEVEL_COMPARE, compare_numbers

; compare_numbers is the operator for every comparison. The relation lies just
; after the left operand.
compare_numbers:
        jsr float_compare
        lda FLOAT_SIZE,x
        ; falls through

; return_relation returns -1 if relation A holds, or 0, where B is the sign of
; the left operand less the right.
return_relation:
        tstb
        bgt .greater
        beq .equal
        lsra
.equal: lsra
.greater: anda #1
        nega
        tfr a,b
        jmp return_int

; bitwise_and and bitwise_or are operators on 16-bit signed integers.
bitwise_and:
        bsr both_to_int
        anda work
        andb work+1
        jmp return_int

bitwise_or:
        bsr both_to_int
        ora work
        orb work+1
        jmp return_int

; both_to_int returns the left operand in D and the right one in `work`.
both_to_int:
        spend 182
        leay ,x
        jsr acc_to_int
        std work
        leax ,y
        jsr float_load
        jmp acc_to_int

        section operand

; operand evaluates a constant, variable, function call or parenthesis, with
; any unary operators before it.
operand: jsr hook_operand
        clr value_type
        jsr this_char
        bcs .number
        cmpa #'Z'
        bhi .token
        cmpa #'A'
        jbhs load_named
        cmpa #'('
        jbeq eval_parenthesized
        cmpa #QUOTE
        jbeq string_literal
        cmpa #'.'
        beq .constant
        cmpa #'&'
        beq .constant
.token: cmpa #TOKEN_FUNCTION
        beq .function
        cmpa #TOKEN_FN
        jbeq call_user_function
        tfr a,b
        jsr next_char
        cmpb #TOKEN_PLUS
        beq operand
        lda #LEVEL_NEGATE
        cmpb #TOKEN_MINUS
        beq .unary
        lda #LEVEL_NOT
        cmpb #TOKEN_NOT
        jbne error_sn
.unary: pshs b
        tfr a,b
        jsr eval_above
        jsr need_number
        spend 47
        puls b
        cmpb #TOKEN_MINUS
        jbeq float_negate
        jsr acc_to_int
        coma
        comb
        jmp return_int

.constant: jsr this_char
.number: jmp float_parse

.function:
        spend 47
        jsr next_char
        tfr a,b
        aslb
        jbcc error_sn
        jsr next_char
        cmpb #2*FUNCTION_ATN&$FF
        blo .color
        jmp [extended_vocabulary+BLOCK_SIZE+BLOCK_CODE]
.color: cmpb #2*FUNCTION_LEFT&$FF
        bhs .call
        cmpb #2*FUNCTION_USR&$FF
        beq .call
.argument:
        pshs b
        bsr eval_parenthesized
        puls b
        cmpb #2*FUNCTION_LEN&$FF
        beq .call
        cmpb #2*FUNCTION_VAL&$FF
        beq .call
        cmpb #2*FUNCTION_ASC&$FF
        beq .call
        jsr need_number
.call:  ldx #function_table
        cmpb #2*FUNCTION_ATN&$FF
        bhs .table
        ldx vocabularies+BLOCK_SIZE+BLOCK_CODE
.table: jmp [b,x]

; eval_parenthesized evaluates an expression in parentheses.
eval_parenthesized:
        spend 65
        jsr expect_open
        jsr eval
        jmp expect_close

; run_extended_function is the second vocabulary's handler. B is twice the
; function's second byte, and the text pointer is after it.
run_extended_function:
        spend 119
        cmpb #2*FUNCTION_VARPTR&$FF
        blo operand.argument
        cmpb #2*FUNCTION_DISK&$FF
        blo operand.call
        jmp [disk_vocabulary+BLOCK_SIZE+BLOCK_CODE]
