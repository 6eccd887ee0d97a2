; The fixed tables through which programs and the processor find the ROM.

        section signature, $8000
        fcc "EX"

; Programs PEEK these for the versions of the two ROMs; a CoCo 3 has a 2 first.
        section extended_version, $80FD
        fcc "1.1"
        section color_version, $A153
        fcc "1.2"

        section public_vectors, $A000
        fdb poll_key
        fdb put_char
        fdb tape_start_reading
        fdb tape_read_block
        fdb tape_write_block
        fdb read_joysticks
        fdb tape_write_leader

; The SAM shows these at $FFF2.
        section processor_vectors, $BFF2
        fdb swi3_vector, swi2_vector, firq_vector, irq_vector
        fdb swi_vector, nmi_vector, reset
