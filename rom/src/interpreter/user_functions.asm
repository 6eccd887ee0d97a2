; DEF FN, and calling machine code: DEF USR, USR and EXEC.

FN_BODY         equ 0 ; in the value of an FN
FN_PARAMETER    equ 2

        section user_functions

; DEF FN notes where the body and the parameter are, and skips the body.
cmd_def: cmpa #TOKEN_FUNCTION
        jbeq define_usr
        bsr find_function
        jsr need_program
        ldx variable_found
        pshs x
        jsr expect_open
        jsr find_simple_variable
        jsr need_number
        jsr expect_close
        jsr expect_equals
        puls u
        stx FN_PARAMETER,u
        ldx text_pointer
        stx FN_BODY,u
        jmp cmd_data

; find_function reads FN and a name, and returns its value's address in X.
find_function:
        ldb #TOKEN_FN
        jsr expect
        jsr parse_name
        lda variable_name
        ora #FUNCTION_NAME
        sta variable_name
        clr lookup_mode
        jsr find_named
        jmp need_number

; call_user_function evaluates the FN call at the text pointer.
call_user_function:
        bsr find_function
        pshs x
        jsr eval_parenthesized
        jsr need_number
        puls u
        ldb #ERROR_UF
        ldx FN_PARAMETER,u
        jbeq raise
        lda ,x                  ; the parameter's own value
        ldy 1,x
        pshs a,y
        ldd 3,x
        ldy text_pointer
        pshs d,x,y
        ldd FN_BODY,u
        std text_pointer
        jsr float_store
        jsr eval_number
        jsr expect_end
        puls d,x,y
        sty text_pointer
        std 3,x
        puls a,y
        sta ,x
        sty 1,x
        rts

; define_usr is DEF USR, with the text pointer on the token's prefix.
define_usr:
        ldb #FUNCTION_USR
        jsr expect_function
        bsr usr_slot
        pshs x
        jsr expect_equals
        jsr eval_word
        std [,s++]
        rts

; usr_slot reads an optional digit, and returns in X where that USR's address
; is kept.
usr_slot: ldx usr_table
        jsr this_char
        bcc .done
        anda #$0F
        asla
        leax a,x
        jmp next_char
.done:  rts

; USRn(argument). The routine gets the argument's type in A, and in X the
; accumulator or the string's descriptor.
fn_usr: bsr usr_slot
        ldu ,x
        pshs u
        jsr eval_parenthesized
        ldx acc_string
        lda value_type
        bne .call
        ldx #acc
        tsta
.call:  rts

; EXEC [address] calls machine code, by default at exec_address. After an
; address, the routine is entered with that in X and 0 in D.
cmd_exec: beq .call
        jsr eval_word
        stx exec_address
        ldd zero
.call:  jmp [exec_address]

; Where the host sees machine code called: its address is in exec_address, or
; on top of the stack.
exec_call       equ cmd_exec.call
usr_call        equ fn_usr.call

        export exec_call, usr_call
