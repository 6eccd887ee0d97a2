; Disk BASIC's memory, between the text screen and the graphics pages. The
; addresses are those of the published map.
;
; Going up: two sector buffers, an allocation table for each drive, this file's
; cells, the records of direct files, and the files' control blocks.

; ---- The parameters of DSKCON ----

dskcon_operation equ $EA ; an OPERATION_ value
dskcon_drive    equ $EB
dskcon_track    equ $EC
dskcon_sector   equ $ED
dskcon_buffer   equ $EE ; word
dskcon_status   equ $F0 ; 0, or the controller's error bits

OPERATION_READ  equ 2
OPERATION_WRITE equ 3

; ---- Buffers and cells ----

sector_buffer   equ $600
verify_buffer   equ $700
tables          equ $806 ; the first drive's allocation table
TABLE_SPACING   equ 74
file_table      equ $928 ; 16 words: the control block of each buffer, from 1
records_end     equ $948 ; word: first free byte for a record
records_limit   equ $94A ; word: end of the room for records
file_name       equ $94C ; these four are in the order of a directory entry
file_extension  equ $954
file_kind       equ $957
file_ascii      equ $958
load_options    equ $959 ; LOAD_ bits
default_drive   equ $95A
file_count      equ $95B ; buffers for programs; BASIC's own is the next
name_drive      equ $95C ; the drive that goes with file_name
disk_usr_addresses equ $95F ; 10 words
found_slot      equ $973 ; find_entry
open_mode       equ $976 ; open_file
free_slot       equ $977 ; find_entry
record_place    equ $978 ; 4 bytes: an offset in a direct file
record_length   equ $97C ; word: open_file
head_tracks     equ $97E ; where each drive's head is
nmi_armed       equ $982 ; not 0: the next NMI resumes at nmi_resume
nmi_resume      equ $983 ; word
motor_timer     equ $985 ; fields until the motors stop
latch_copy      equ $986
verify_flag     equ $987
tries_left      equ $988
records         equ $989

; Cells of LOADM, in the place of some that only direct files need.
load_offset     equ record_place
load_left       equ record_place+2 ; word: bytes of the segment
load_mark       equ record_length

; Cells of RENAME, COPY and BACKUP, once their arguments have been evaluated.
other_name      equ number_buffer
other_drive     equ other_name+NAME_SIZE
copy_source     equ other_drive+1 ; drive
copy_swaps      equ copy_source+1 ; not 0 if one drive must take both disks
copy_total      equ copy_swaps+1  ; word: sectors
copy_done       equ copy_total+2  ; word: sectors
copy_first      equ copy_done+2   ; the source file's first granule
copy_last_bytes equ copy_first+1  ; word

; ---- The disk ----

DRIVES          equ 4
TRACKS          equ 35
SECTORS         equ 18 ; on a track, numbered from 1
SECTOR_SIZE     equ 256
DIRECTORY_TRACK equ 17
TABLE_SECTOR    equ 2
DIRECTORY_SECTOR equ 3

; The allocation table has a byte for each granule: the next granule of its
; file, LAST_GRANULE plus the sectors used, or FREE_GRANULE.
GRANULES        equ 68
GRANULE_SECTORS equ 9
LAST_GRANULE    equ $C0
FREE_GRANULE    equ $FF

; A directory entry starts with the name, or with 0 once it is killed, or with
; $FF if it and the rest have never been used.
STEM_SIZE       equ 8
EXTENSION_SIZE  equ 3
NAME_SIZE       equ STEM_SIZE+EXTENSION_SIZE
ENTRY_KIND      equ 11
ENTRY_ASCII     equ 12
ENTRY_FIRST     equ 13 ; granule
ENTRY_LAST_BYTES equ 14 ; word: bytes used in the last sector
ENTRY_USED      equ 16
ENTRY_SIZE      equ 32
SLOTS           equ 72
SLOTS_A_SECTOR  equ SECTOR_SIZE/ENTRY_SIZE

; Values for file_kind and file_ascii together.
FORM_TOKENIZED  equ $0000
FORM_LISTING    equ $00FF
FORM_DATA       equ $01FF
FORM_MACHINE_CODE equ $0200

; ---- A file's control block ----

FILE_MODE       equ 0  ; 0 if closed, or a MODE_ value
FILE_DRIVE      equ 1
FILE_FIRST      equ 2  ; granule
FILE_SLOT       equ 3  ; in the directory
FILE_RECORD_HIGH equ 3 ; in a folder instead: a third byte for FILE_RECORD
FILE_HANDLE     equ 4  ; the buffer's number
FILE_ON_HOST    equ 5  ; not 0 if it is in a folder
FILE_COLUMN     equ 6
FILE_RECORD     equ 7  ; word: sectors moved, or if direct the next record
FILE_LENGTH     equ 9  ; word: of a record
FILE_FIELDS     equ 11 ; word: address of the record
FILE_NEXT       equ 13 ; word: address of the next byte to read
FILE_LIMIT      equ 15 ; word: end of the bytes to read
FILE_PUT        equ 17 ; word: where the next byte written goes
FILE_SIZE       equ 19 ; 3 bytes: so its first word counts whole sectors
FILE_DRAINED    equ 22 ; input: not 0 once the last sector has been read
FILE_GROWN      equ 22 ; direct: not 0 if the directory's size is out of date
FILE_CACHED     equ 23 ; word: direct: which sector is in the buffer
FILE_BUFFER     equ 25
FILE_BLOCK_SIZE equ FILE_BUFFER+SECTOR_SIZE

MODE_INPUT      equ 'I'
MODE_OUTPUT     equ 'O'
MODE_DIRECT     equ 'D'
MODE_CLAIMED    equ 'C' ; only the host still has to be told that it is closed

MAX_FILES       equ 15
TAB             equ 9
LINE_FEED       equ 10

        export file_table, records_limit, file_count, records
        export FILE_MODE, FILE_BLOCK_SIZE, MAX_FILES
