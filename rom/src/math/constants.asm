; Packed constants. The native engine reads them from the image.

        section float_constants

float_half:       fcb $80, $00, $00, $00, $00
float_minus_half: fcb $80, $80, $00, $00, $00
float_quarter:    fcb $7F, $00, $00, $00, $00
float_ten:        fcb $84, $20, $00, $00, $00
float_billion:    fcb $9E, $6E, $6B, $28, $00
float_high:       fcb $9E, $6E, $6B, $27, $FD ; 999999999.25: the most that has nine digits
float_low:        fcb $9B, $3E, $BC, $1F, $FD ; 99999999.9: the most that has eight
float_root_two:   fcb $81, $35, $04, $F3, $34
float_root_half:  fcb $80, $35, $04, $F3, $34
float_ln_two:     fcb $80, $31, $72, $17, $F8
float_log2_e:     fcb $81, $38, $AA, $3B, $29
float_two_pi:     fcb $83, $49, $0F, $DA, $A2
float_half_pi:    fcb $81, $49, $0F, $DA, $A2

; Coefficients, highest power first. A 0 byte ends each series.

        section log_series

; log2((1+z)/(1-z)), in odd powers.
log_series:
        fcb $7F, $5E, $56, $CB, $79
        fcb $80, $13, $9B, $0B, $64
        fcb $80, $76, $38, $93, $16
        fcb $82, $38, $AA, $3B, $20
        fcb 0

        section exp_series

; 2^x, for x from 0 to 1.
exp_series:
        fcb $71, $34, $58, $3E, $56
        fcb $74, $16, $7E, $B3, $1B
        fcb $77, $2F, $EE, $E3, $85
        fcb $7A, $1D, $84, $1C, $2A
        fcb $7C, $63, $59, $58, $0A
        fcb $7E, $75, $FD, $E7, $C6
        fcb $80, $31, $72, $18, $10
float_one:
        fcb $81, $00, $00, $00, $00
        fcb 0

        section sin_series

; sin(2*pi*x), in odd powers.
sin_series:
        fcb $84, $E6, $1A, $2D, $1B
        fcb $86, $28, $07, $FB, $F8
        fcb $87, $99, $68, $89, $01
        fcb $87, $23, $35, $DF, $E1
        fcb $86, $A5, $5D, $E7, $28
        fcb $83, $49, $0F, $DA, $A2
        fcb 0

        section atn_series

; atan(x), in odd powers.
atn_series:
        fcb $76, $B3, $83, $BD, $D3
        fcb $79, $1E, $F4, $A6, $F5
        fcb $7B, $83, $FC, $B0, $10
        fcb $7C, $0C, $1F, $67, $CA
        fcb $7C, $DE, $53, $CB, $C1
        fcb $7D, $14, $64, $70, $4C
        fcb $7D, $B7, $EA, $51, $7A
        fcb $7D, $63, $30, $88, $7E
        fcb $7E, $92, $44, $99, $3A
        fcb $7E, $4C, $CC, $91, $C7
        fcb $7F, $AA, $AA, $AA, $13
        fcb $81, $00, $00, $00, $00
        fcb 0

        export float_high, float_low, float_root_two, float_root_half
        export float_ln_two, float_log2_e, float_two_pi, float_half_pi
        export log_series, exp_series, sin_series, atn_series
