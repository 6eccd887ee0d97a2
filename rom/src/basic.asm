; Extended Color BASIC for the Color Computer: 16K at $8000.
;
; The direct page is 0. Unless its comment says that it keeps them, a routine
; may destroy A, B, X, U and the flags. Y survives everything but the routines
; that parse or evaluate. An error does not return: it jumps to `raise`.
;
; A statement, cmd_NAME, is entered as next_char leaves things, on the first
; character after its token, and returns with the text pointer at its end. A
; function, fn_NAME, leaves its result in the accumulator. One whose only
; argument is a value finds that there; the others read their own. The comment
; on each gives its syntax, and whatever is not plain from that.

        setdp 0

        include "memory.asm"
        include "codes.asm"
        include "macros.asm"

        include "kernel/*.asm"
        include "editor/*.asm"
        include "interpreter/*.asm"
        include "math/*.asm"
        include "using.asm"
        include "graphics/*.asm"
        include "sound/*.asm"
        include "tape/*.asm"
        include "native.asm"
