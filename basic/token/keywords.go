package token

import (
	"slices"

	"coco/rom"
)

// keywords returns the spellings of a dialect's one-byte keywords and of its
// functions, each in the order of their values. They come from the free ROM's tables.
func keywords(d Dialect) (commands, functions []string) {
	basic, disk := rom.Basic(), rom.Disk()
	commands = slices.Concat(
		table(basic[rom.ColorCommands-rom.BasicOrigin:], For, Less),
		table(basic[rom.ExtendedCommands-rom.BasicOrigin:], Del, Using))
	functions = slices.Concat(
		table(basic[rom.ColorFunctions-rom.BasicOrigin:], FnSgn, FnMem),
		table(basic[rom.ExtendedFunctions-rom.BasicOrigin:], FnAtn, FnString))
	if d == Disk {
		commands = append(commands, table(disk[rom.DiskCommands-rom.DiskOrigin:], Dir, Dos)...)
		functions = append(functions, table(disk[rom.DiskFunctions-rom.DiskOrigin:], FnCvn, FnAs)...)
	}
	return commands, functions
}

// table reads the spellings of a range of tokens. Each has bit 7 set in its last character.
func table(text []byte, from, to Token) []string {
	const lastMark = 0x80
	var words []string
	for range to - from + 1 {
		end := slices.IndexFunc(text, func(c byte) bool { return c&lastMark != 0 })
		words = append(words, string(text[:end])+string(rune(text[end]&^lastMark)))
		text = text[end+1:]
	}
	return words
}
