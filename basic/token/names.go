package token

// The statements, operators and other one-byte keywords of Extended BASIC.
const (
	For Token = 0x80 + iota
	Go
	Rem
	Apostrophe
	Else
	If
	Data
	Print
	On
	Input
	End
	Next
	Dim
	Read
	Run
	Restore
	Return
	Stop
	Poke
	Cont
	ListStatement
	Clear
	New
	Cload
	Csave
	Open
	Close
	Llist
	Set
	Reset
	Cls
	Motor
	Sound
	Audio
	Exec
	Skipf
	Tab
	To
	Sub
	Then
	Not
	Step
	Off
	Plus
	Minus
	Times
	Divide
	Power
	And
	Or
	Greater
	Equal
	Less
	Del
	Edit
	Tron
	Troff
	Def
	Let
	LineStatement
	Pcls
	Pset
	Preset
	Screen
	Pclear
	Color
	Circle
	Paint
	Get
	Put
	Draw
	Pcopy
	Pmode
	Play
	Dload
	Renum
	Fn
	Using
)

// The one-byte keywords that Disk BASIC adds.
const (
	Dir Token = Using + 1 + iota
	Drive
	Field
	Files
	Kill
	Load
	Lset
	Merge
	Rename
	Rset
	Save
	Write
	Verify
	Unload
	Dskini
	Backup
	Copy
	Dski
	Dsko
	Dos
)

// The functions of Extended BASIC.
const (
	FnSgn Token = FunctionPrefix<<8 + 0x80 + iota
	FnInt
	FnAbs
	FnUsr
	FnRnd
	FnSin
	FnPeek
	FnLen
	FnStr
	FnVal
	FnAsc
	FnChr
	FnEOF
	FnJoystk
	FnLeft
	FnRight
	FnMid
	FnPoint
	FnInkey
	FnMem
	FnAtn
	FnCos
	FnTan
	FnExp
	FnFix
	FnLog
	FnPos
	FnSqr
	FnHex
	FnVarptr
	FnInstr
	FnTimer
	FnPpoint
	FnString
)

// The functions that Disk BASIC adds.
const (
	FnCvn Token = FnString + 1 + iota
	FnFree
	FnLoc
	FnLof
	FnMkn
	FnAs
)
