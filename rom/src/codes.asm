; The tokens that the code names, and the error codes.

TOKEN_FOR       equ $80
TOKEN_GO        equ $81
TOKEN_REM       equ $82
TOKEN_APOSTROPHE equ $83
TOKEN_ELSE      equ $84
TOKEN_IF        equ $85
TOKEN_DATA      equ $86
TOKEN_PRINT     equ $87
TOKEN_ON        equ $88
TOKEN_INPUT     equ $89
TOKEN_CLS       equ $9E
TOKEN_TAB       equ $A4
TOKEN_TO        equ $A5
TOKEN_SUB       equ $A6
TOKEN_THEN      equ $A7
TOKEN_NOT       equ $A8
TOKEN_STEP      equ $A9
TOKEN_OFF       equ $AA
TOKEN_PLUS      equ $AB
TOKEN_MINUS     equ $AC
TOKEN_AND       equ $B0
TOKEN_OR        equ $B1
TOKEN_GREATER   equ $B2
TOKEN_EQUAL     equ $B3
TOKEN_LESS      equ $B4
TOKEN_DEL       equ $B5
TOKEN_PSET      equ $BD
TOKEN_PRESET    equ $BE
TOKEN_GET       equ $C4
TOKEN_PUT       equ $C5
TOKEN_FN        equ $CC
TOKEN_USING     equ $CD
TOKEN_DISK      equ $CE

; A function is this prefix and a second byte.
TOKEN_FUNCTION  equ $FF
FUNCTION_USR    equ $83
FUNCTION_LEN    equ $87
FUNCTION_VAL    equ $89
FUNCTION_ASC    equ $8A
FUNCTION_LEFT   equ $8E
FUNCTION_MID    equ $90
FUNCTION_ATN    equ $94
FUNCTION_VARPTR equ $9D
FUNCTION_TIMER  equ $9F
FUNCTION_DISK   equ $A2

; An error's code is the offset of its two letters in error_names.
ERROR_NF        equ 0  ; NEXT without FOR
ERROR_SN        equ 2  ; syntax
ERROR_RG        equ 4  ; RETURN without GOSUB
ERROR_OD        equ 6  ; out of data
ERROR_FC        equ 8  ; bad argument
ERROR_OV        equ 10 ; overflow
ERROR_OM        equ 12 ; out of memory
ERROR_UL        equ 14 ; no such line
ERROR_BS        equ 16 ; bad subscript
ERROR_DD        equ 18 ; array already exists
ERROR_DZ        equ 20 ; division by zero, shown as /0
ERROR_ID        equ 22 ; illegal in direct mode
ERROR_TM        equ 24 ; type mismatch
ERROR_OS        equ 26 ; out of string space
ERROR_LS        equ 28 ; string too long
ERROR_ST        equ 30 ; too many temporary strings
ERROR_CN        equ 32 ; cannot continue
ERROR_FD        equ 34 ; bad file data
ERROR_AO        equ 36 ; already open
ERROR_DN        equ 38 ; bad device number
ERROR_IO        equ 40 ; input or output failed
ERROR_FM        equ 42 ; wrong file mode
ERROR_NO        equ 44 ; not open
ERROR_IE        equ 46 ; input past the end
ERROR_DS        equ 48 ; direct statement in a file
ERROR_UF        equ 50 ; undefined FN
ERROR_NE        equ 52 ; file not found
ERRORS_END      equ 54

        export ERROR_NF, ERROR_SN, ERROR_RG, ERROR_OD, ERROR_FC, ERROR_OV, ERROR_OM
        export ERROR_UL, ERROR_BS, ERROR_DD, ERROR_DZ, ERROR_ID, ERROR_TM, ERROR_OS
        export ERROR_LS, ERROR_ST, ERROR_CN, ERROR_FD, ERROR_AO, ERROR_DN, ERROR_IO
        export ERROR_FM, ERROR_NO, ERROR_IE, ERROR_DS, ERROR_UF, ERROR_NE, ERRORS_END
