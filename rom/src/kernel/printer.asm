; The serial printer.

PRINTER_BUSY    equ $01 ; in pia1_b

        section put_printer, $A2BF

; put_printer sends character A to the printer and follows its column. It
; keeps every register.
put_printer:
        pshs cc,d,x
        orcc #INTERRUPTS
        bsr wait_for_printer
        ldb #1
        jsr send_bit            ; the line rests first
        clrb
        jsr send_bit            ; the start bit
        coma                    ; sets the carry, which marks the last bit
        lda 1,s
        rora
.bit:   rolb
        jsr send_bit
        lsra
        bne .bit
        comb
        rolb
        jsr send_bit

        lda 1,s
        ldb printer_column
        incb
        stb printer_column
        cmpa #CR
        beq .new_line
        cmpb printer_width
        blo .done
.new_line:
        clr printer_column
        ldx printer_pause
        jsr delay
.done:  bsr wait_for_printer
        puls cc,d,x,pc

; wait_for_printer waits until the printer is not busy. It keeps A and X.
wait_for_printer:
        ldb pia1_b
        bitb #PRINTER_BUSY
        bne wait_for_printer
        rts

        section send_bit

; send_bit holds the line at bit 0 of B for the time of one bit, which is 16
; cycles for each count of printer_baud and about 80 more. It keeps A.
send_bit:
        aslb
        andb #SERIAL_IDLE
        stb pia1_a
        dawdle
        bsr .half
.half:  ldx printer_baud
        jmp delay
