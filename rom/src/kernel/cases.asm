; Choosing a routine by a key or a token.

        section find_case

; find_case returns in U the routine for A in the table at U, which is made
; with `case` and `otherwise`. It keeps D and X.
find_case:
        cmpa ,u
        beq .found
        tst ,u
        beq .found
        leau 3,u
        bra find_case
.found: ldu 1,u
        rts
