; The host port, which the emulator's cartridge has and a real one lacks.
;
; When a drive holds a folder, its files are reached through the port rather
; than through sectors, so that their size and number have no limit. When it
; holds an image, the port is told which files are being changed, so that the
; host never stores one half written. emulator/disk/port.go is the other side,
; and gives each command's arguments.

port_data       equ $FF50 ; a word moves two bytes
port_control    equ $FF52
port_drive      equ $FF53
port_signature  equ $FF54

HOST_SIGNATURE  equ 'H'*256+'F'

HOST_OPEN       equ 1
HOST_CLOSE      equ 2
HOST_READ       equ 3
HOST_WRITE      equ 4
HOST_GET        equ 5
HOST_PUT        equ 6
HOST_LENGTH     equ 7
HOST_FIND       equ 8
HOST_SHORTEN    equ 9
HOST_LIST       equ 10
HOST_FREE       equ 11
HOST_KILL       equ 12
HOST_RENAME     equ 13
HOST_COPY       equ 14
HOST_REFRESH    equ 15

HOST_NOT_FOUND  equ 1 ; the first status

        section host

; has_host sets Z if there is a port. It keeps every register.
has_host:
        pshs x
        ldx port_signature
        cmpx #HOST_SIGNATURE
        puls x,pc

; on_folder starts a command if there is a port, and clears Z if the drive holds
; a folder. It keeps every register.
on_folder:
        pshs b
        clrb
        bsr has_host
        bne .known
        ldb dskcon_drive
        stb port_drive
        ldb port_drive
.known: tstb
        puls b,pc

; send_handle starts a command about file U. It keeps B, X and Y.
send_handle:
        lda FILE_DRIVE,u
        sta port_drive
        lda FILE_HANDLE,u
        sta port_data
        rts

; send_file_name sends file_name, send_name the name at X, and send_bytes the Y
; bytes at X.
send_file_name:
        ldx #file_name
send_name:
        ldy #NAME_SIZE
send_bytes:
        leay ,y
        beq .done
.byte:  lda ,x+
        sta port_data
        leay -1,y
        bne .byte
.done:  rts

; receive_bytes stores Y bytes of the reply at X, at least one.
receive_bytes:
        lda port_data
        sta ,x+
        leay -1,y
        bne receive_bytes
        rts

; ask_for_entry gives command B, whose reply starts with a directory entry. It
; returns Z set and the entry at X, or Z clear if there is no such file.
ask_for_entry:
        stb port_control
        ldb port_control
        cmpb #HOST_NOT_FOUND
        beq .none
        bsr ask_host.answered
        ldx #sector_buffer
        ldy #ENTRY_USED
        bsr receive_bytes
        ldx #sector_buffer
        clrb
.none:  tstb
        rts

; ask_host gives command B, and raises the error that the host answers with. It
; keeps A, X and Y.
ask_host:
        stb port_control
.answered: ldb port_control
        beq send_bytes.done
        ldx #.errors-1
        ldb b,x
        jmp raise
.errors: fcb ERROR_NE, ERROR_AE, ERROR_WP, ERROR_DF, ERROR_FN, ERROR_IE, ERROR_AO, ERROR_IO

; open_on_host opens file_name as file U in mode B, or on an image claims it
; until U is closed.
open_on_host:
        lda #MODE_CLAIMED
        sta FILE_MODE,u
        bsr has_host
        bne send_bytes.done
        bsr send_handle
        stb port_data
        ldx #file_name
        ldy #ENTRY_FIRST
        bsr send_bytes
        ldd FILE_LENGTH,u
        std port_data
        ldb #HOST_OPEN
        bra ask_host

; close_on_host tells the host, if there is one, that file U is closed.
close_on_host:
        jsr has_host
        bne send_bytes.done
        jsr send_handle
        ldb #HOST_CLOSE
        bra ask_host
