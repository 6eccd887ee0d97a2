; Disk BASIC: an 8K cartridge that plugs into the BASIC ROM through its RAM
; hooks and its third vocabulary.
;
; The layers, from the bottom:
;   controller.asm  sectors, through the WD1793
;   host.asm        the port through which a folder's files are reached
;   granules.asm    the allocation table
;   directory.asm   directory entries
;   names.asm       file names
;   files.asm       opening and closing
;   sequential.asm, input.asm, direct.asm, fields.asm  what is in a file
;   programs.asm, commands.asm, copy.asm, format.asm   the other statements
;
; Unless a contract says otherwise, U is the file and is kept, and A, B, X and
; Y are not. Routines below files.asm work on the drive in dskcon_drive.

        include "memory.asm"
        include "start.asm"
        include "keywords.asm"
        include "errors.asm"
        include "controller.asm"
        include "host.asm"
        include "granules.asm"
        include "directory.asm"
        include "names.asm"
        include "files.asm"
        include "sequential.asm"
        include "input.asm"
        include "direct.asm"
        include "fields.asm"
        include "programs.asm"
        include "commands.asm"
        include "copy.asm"
        include "format.asm"
