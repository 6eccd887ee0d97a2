package lint

import (
	"strings"
	"sync"

	"coco/basic/token"
)

// The form of what follows each keyword. In a form, these letters stand for:
//
//	n  a numeric expression   v  a variable     l  a line to jump to
//	s  a string expression    a  a bare name    d  any digits
//	e  either expression      q  a literal string
//
// [ ] is optional, { } repeats, and A|B is a choice. Other words stand for themselves.
// PRINT, IF, LINE and assignment are too irregular for a form, and are in statements.go.
const (
	point     = "( n , n )"
	lineRange = "d [ - d ]"
	inputForm = "[ # n , ] [ q ; ] v { , v }"
	rectangle = "[ @ ] [ " + point + " ] - " + point
)

var statementForms = map[token.Token]string{
	token.For: "a = n TO n [ STEP n ]", token.Next: "[ a { , a } ]",
	token.Go: "TO|SUB l", token.On: "n GO TO|SUB [ l ] { , [ l ] }",
	token.Input: inputForm, token.Read: "v { , v }", token.Dim: "v { , v }",
	token.Data: "", token.Rem: "", token.Apostrophe: "",
	token.End: "", token.Stop: "", token.Return: "", token.Restore: "", token.Cont: "", token.New: "",
	token.Tron: "", token.Troff: "",
	token.Run: "[ l ] [ s [ , R ] ]", token.Poke: "n , n", token.Exec: "[ n ]", token.Clear: "[ n [ , n ] ]",
	token.ListStatement: lineRange, token.Llist: lineRange, token.Del: lineRange, token.Edit: "d",
	token.Renum: "d [ , d [ , d ] ]",
	token.Cload: "[ M ] [ s [ , n ] ]", token.Csave: "[ M ] [ s { , n } ]", token.Skipf: "[ s ]",
	token.Dload: "[ M ] [ s ] { , [ n ] }",
	token.Open:  "s , [ # ] n [ , s [ , n ] ]", token.Close: "[ # ] [ n { , [ # ] n } ]",
	token.Motor: "ON|OFF", token.Audio: "ON|OFF", token.Sound: "n , n", token.Play: "s",
	token.Cls: "[ n ]", token.Set: "( n , n , n )", token.Reset: point,
	token.Pcls: "[ n ]", token.Pclear: "n", token.Pcopy: "n TO n",
	token.Pmode: "[ n ] [ , n ]", token.Screen: "[ n ] [ , n ]", token.Color: "[ n ] [ , n ]",
	token.Pset: "( n , n [ , n ] )", token.Preset: "( n , n [ , n ] )",
	token.Circle: "[ @ ] " + point + " , n [ , [ n ] [ , n [ , n [ , n ] ] ] ]",
	token.Paint:  "[ @ ] " + point + " [ , [ n ] [ , n ] ]",
	token.Get:    rectangle + " , a [ , G ]", token.Put: rectangle + " , a [ , PSET|PRESET|AND|OR|NOT ]",
	token.Draw: "s",

	token.FnTimer: "= n", token.FnMid: "( v , n [ , n ] ) = s",

	token.Dir: "[ n ]", token.Drive: "n", token.Files: "[ n ] [ , n ]", token.Unload: "[ n ]",
	token.Field: "[ # ] n { , n AS v }", token.Lset: "v = s", token.Rset: "v = s",
	token.Kill: "s", token.Rename: "s TO s", token.Copy: "s [ TO s ]", token.Verify: "ON|OFF",
	token.Load: "[ M ] s [ , n ]", token.Merge: "s [ , R ]", token.Save: "[ M ] s { , n }",
	token.Write:  "[ # n [ , ] ] [ e { ,|; [ e ] } ]",
	token.Dskini: "n [ , n ]", token.Backup: "n [ TO n ]", token.Dos: "",
	token.Dski: "n , n , n , v , v", token.Dsko: "n , n , n , s , s",
}

// The forms that statements.go chooses among.
const (
	defFnForm     = "FN a ( a ) = n"
	defUsrForm    = "USR d = n"
	recordForm    = "[ # ] n [ , n ]"
	lineInputForm = "INPUT [ # n , ] [ q ; ] v"
	lineForm      = rectangle + " , PSET|PRESET [ , B [ F ] ]"
	printForm     = "[ # n [ , ] ] [ @ n [ , ] ]"
	usingForm     = "USING s ;"
	tabForm       = "TAB( n )"
	subscripts    = "( n { , n } )"
)

// function is the form of a function's arguments, and the type of its result.
type function struct {
	form   string
	result kind
}

var functions = func() map[token.Token]function {
	table := map[token.Token]function{
		token.FnUsr: {"d ( e )", either}, token.Fn: {"a ( n )", number},
		token.FnLen: {"( s )", number}, token.FnVal: {"( s )", number},
		token.FnAsc: {"( s )", number}, token.FnCvn: {"( s )", number},
		token.FnLeft: {"( s , n )", text}, token.FnRight: {"( s , n )", text}, token.FnMid: {"( s , n [ , n ] )", text},
		token.FnPoint: {point, number}, token.FnPpoint: {point, number},
		token.FnInkey: {"", text}, token.FnMem: {"", number}, token.FnTimer: {"", number},
		token.FnVarptr: {"( v )", number}, token.FnInstr: {"( e , s [ , s ] )", number}, token.FnString: {"( n , e )", text},
	}
	for _, t := range []token.Token{token.FnStr, token.FnChr, token.FnHex, token.FnMkn} {
		table[t] = function{"( n )", text}
	}
	for _, t := range []token.Token{
		token.FnSgn, token.FnInt, token.FnAbs, token.FnRnd, token.FnSin, token.FnPeek, token.FnEOF, token.FnJoystk,
		token.FnAtn, token.FnCos, token.FnTan, token.FnExp, token.FnFix, token.FnLog, token.FnPos, token.FnSqr,
		token.FnFree, token.FnLoc, token.FnLof,
	} {
		table[t] = function{"( n )", number}
	}
	return table
}()

// element is a word of a form, or a bracketed group of them.
type element struct {
	word    string
	group   []element
	repeats bool
}

var compiledForms sync.Map

func compile(form string) []element {
	if elements, ok := compiledForms.Load(form); ok {
		return elements.([]element)
	}
	elements, _ := compileGroup(strings.Fields(form))
	compiledForms.Store(form, elements)
	return elements
}

func compileGroup(words []string) (group []element, rest []string) {
	for len(words) > 0 {
		e := element{word: words[0]}
		switch words = words[1:]; e.word {
		case "]", "}":
			return group, words
		case "[", "{":
			e.repeats = e.word == "{"
			e.group, words = compileGroup(words)
		}
		group = append(group, e)
	}
	return group, nil
}
