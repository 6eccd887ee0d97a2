; String constants, and the operators that join and compare strings.

        section string_operators

; string_literal evaluates the string whose opening quote is at the text
; pointer, and steps past it. The closing quote may be missing.
string_literal:
        ldu text_pointer
        leax 1,u
.next:  leau 1,u
        exg a,a                 ; for pace
        lda ,u
        beq return_span
        cmpa #QUOTE
        bne .next
        leay 1,u
        bra return_span.resume

; return_span makes the result the text from X up to U, and moves the text
; pointer to U. Text in the program stays where it is; text in a buffer is
; copied. It destroys Y.
return_span:
        leay ,u
.resume: sty text_pointer
        stx work
        tfr u,d
        subd work
        cmpx #screen
        jblo return_copy
        jmp return_string

; return_text makes the result a copy of the zero-ended text at X.
return_text:
        ldb #-1
        leau ,x
.next:  incb
        tst ,u+
        bne .next
        jmp return_copy

; concatenate appends the operand after the + at the text pointer to the
; string in the accumulator, and goes back into eval_above. LS if the result is
; too long.
concatenate:
        ldx acc_string
        pshs x
        jsr next_char
        jsr operand
        jsr need_string
        ldb [acc_string]
        addb [,s]
        bcs .long
        jsr reserve_string
        leau ,x
        ldx ,s
        jsr copy_string
        jsr take_string
        jsr copy_bytes
        puls x
        jsr release_string
        jsr return_new_string
        jmp eval_above.operator
.long:  ldb #ERROR_LS
        jmp raise

; compare_strings evaluates the right operand of `relation`, and compares the
; string in the accumulator with it.
compare_strings:
        spend 83
        lda relation
        ldx acc_string
        pshs a,x
        ldb #LEVEL_COMPARE
        deeper eval_above, 4
        jsr take_string
        leau ,x
        stb work
        ldx 1,s
        jsr release_string
        cmpb work
        pshs cc                 ; the lengths decide if nothing else does
        bls .shorter
        ldb work
.shorter: incb
.next:  decb
        beq .lengths
        lda ,x+
        cmpa ,u+
        beq .next
        leas 1,s
        bra .differ
.lengths: puls cc
        beq .done
.differ: ldb #1
        bcc .done
        negb
.done:  puls a,x
        jmp return_relation
