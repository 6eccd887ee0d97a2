package basic

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// generator writes random BASIC programs. Most of what it writes is valid, so
// that runs go on long enough to fill string space and nest loops.
type generator struct {
	*rand.Rand
	mistakes  int  // per thousand choices
	addresses bool // the program may depend on where things are in memory
	lines     int
	line      int
	defined   int // FNs that may be called
}

// generate returns the program for a seed, and whether it may depend on addresses.
func generate(seed uint64) (text string, addresses bool) {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.mistakes, g.addresses, g.lines = []int{0, 0, 2, 15}[g.IntN(4)], g.IntN(2) == 0, 3+g.IntN(10)
	var out strings.Builder
	write := func(number int, text string) { fmt.Fprintf(&out, "%d %s\n", number, text) }

	write(1, g.expand(g.pick("CLEAR 300", "CLEAR 1000", "CLEAR 120", "REM")))
	write(2, g.expand(g.pick("DIM P(12),Q(11,10),P$(10)", "DIM P$(10),R(10,10,2)", "P(1)=1", "A$=\"HELLO\":B$=A$+\"!\"")))
	write(3, g.expand("A={constant}:B={constant}:C={constant}:I=1:J=2"))
	for ; g.defined < 2; g.defined++ {
		write(4+g.defined, g.expand(fmt.Sprintf("DEF FN%c({variable})={number}", 'F'+g.defined)))
	}
	if g.addresses && g.IntN(8) == 0 {
		write(6, g.expand("DIM Z((MEM-({byte})-({byte}))/5)"))
	}
	write(9, g.expand("FOR T=1 TO {small}"))
	for g.line = 1; g.line <= g.lines; g.line++ {
		write(10*g.line, g.statements())
	}
	write(10*g.line, g.expand(g.pick("NEXT T:END", "NEXT T:END", "NEXT T:STOP", "NEXT T")))
	for g.line++; g.line <= g.lines+3; g.line++ {
		write(10*g.line, g.expand("{simple}:"+g.pick("RETURN", "IF {condition} THEN RETURN", "FOR K=1 TO 3:{simple}:RETURN")))
	}
	write(500, "RETURN")
	for i := range 4 {
		write(510+i, g.expand("DATA {datum},{datum},{datum},{datum},{datum},{datum}"))
	}
	return out.String(), g.addresses
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// statements returns a line's text, sometimes with a character spoiled.
func (g *generator) statements() string {
	const longest = 240
	for {
		text := g.expand(g.pick("{statement}", "{statement}:{statement}", "{statement}:{statement}:{statement}"))
		// A spoiled address could send the ROM into noise, which depends on its working cells.
		if g.IntN(100) < g.mistakes && !strings.Contains(text, "POKE") && !strings.Contains(text, "PEEK") {
			at := g.IntN(len(text))
			text = text[:at] + g.pick("", " ", ",", "(", ")", "$", ":", `"`, "=", "X") + text[at+1:]
		}
		if len(text) <= longest {
			return text
		}
	}
}

// expand replaces each {rule} in a pattern.
func (g *generator) expand(pattern string) string { return g.expandAt(pattern, 0) }

func (g *generator) expandAt(pattern string, depth int) string {
	before, rest, found := strings.Cut(pattern, "{")
	if !found {
		return pattern
	}
	name, after, _ := strings.Cut(rest, "}")
	return before + g.expandAt(g.choose(name, depth), depth+1) + g.expandAt(after, depth)
}

func (g *generator) choose(name string, depth int) string {
	switch name {
	case "later":
		return fmt.Sprint(10 * (g.line + 1 + g.IntN(max(g.lines+1-g.line, 1))))
	case "earlier":
		return fmt.Sprint(10 * (1 + g.IntN(min(g.line, g.lines))))
	case "routine":
		return fmt.Sprint(10 * (g.lines + 2 + g.IntN(2)))
	case "function":
		if g.defined == 0 {
			return "ABS"
		}
		return fmt.Sprintf("FN%c", 'F'+g.IntN(g.defined))
	case "fraction":
		return fmt.Sprintf("%.*G", 1+g.IntN(11), g.NormFloat64()*[]float64{1, 1, 100, 1e-4}[g.IntN(4)])
	}
	r := grammar[name]
	switch {
	case len(r.risky) > 0 && g.IntN(1000) < g.mistakes:
		return g.pick(r.risky...)
	case len(r.nested) == 0 || len(r.plain) > 0 && g.IntN(7) < depth:
		return g.pick(r.plain...)
	case len(r.placed) > 0 && g.addresses && g.IntN(8) == 0:
		return g.pick(r.placed...)
	}
	return g.pick(r.nested...)
}

// rule is the ways of writing something. The plain ones get likelier with depth.
type rule struct {
	plain, nested []string
	placed        []string // depend on addresses
	risky         []string // are likely to raise an error
}

func choices(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == '|' || c == '\n' || c == '\t' })
}

var grammar = map[string]rule{
	"variable": {plain: choices("A|B|C|A|B|C|I|J|X1|YY|YYY")},
	"name$":    {plain: choices("A$|B$|C$|A$|B$|X1$")},
	"small":    {plain: choices("1|2|3|4|5|7")},
	"constant": {
		plain: choices("{small}|{small}|0|.5|.1|.7|.4|255|1 2|&HFF|&O17|{fraction}|{fraction}|{fraction}|4294967297|1E-38"),
		risky: choices("1E38|1.7E38|1E19|32768|1E99"),
	},
	"index": {
		plain:  choices("{small}|{small}|0|2.5|T"),
		nested: choices("{small}|{integer} AND 7|RND(9)|LEN({string}) AND 3|T"),
		risky:  choices("-.5|11|40000|{number}|{string}|1,1"),
	},
	"byte":    {plain: choices("{index}|65|200|13|8|40"), nested: choices("{index}|{integer} AND 255|RND(255)"), risky: choices("256|-1|{number}")},
	"integer": {plain: choices("{small}|T|-3|255|-1.5"), nested: choices("T|({condition})|SIN({number})*999|RND(999)|(NOT {integer})"), risky: choices("{number}")},
	"element": {nested: choices("P({index})|P({index})|P(T+{small})|P(T-.5)|P(T-1)|Q({index},{index})|R({index},{index},1)")},
	"target":  {nested: choices("{variable}|{variable}|{element}")},
	"target$": {nested: choices("{name$}|{name$}|P$({index})|Q$({index},{index})")},
	"number": {
		plain: choices("{variable}|{variable}|{constant}"),
		nested: choices(`{number}+{number}|{number}-{number}|{number}-({number}+{number})|{number}*{constant}|{variable}*SIN({number})
			{number}/(ABS({number})+.3)|-{number}|({number})|{element}|{element}|({condition})|({integer} OR {integer})
			INT({number})|FIX({number})|ABS({number})|SGN({number})|COS({number})|ATN({number})|SQR(ABS({number}))
			EXP(SIN({number}))|LOG(ABS({number})+.1)|SIN({number})^{small}|RND(0)|RND({number})|{function}({number})
			LEN({string})|ASC({string}+"*")|VAL({string})|INSTR({string},{string})|INSTR({small},{string},{string})
			POINT({index},{index})|PPOINT({index},{index})|POS(0)|PEEK(1024+({byte}))|PEEK(282+0*T)`),
		placed: choices("MEM|VARPTR(A)|VARPTR(P({index}))|PEEK(VARPTR(A)+{small})|PEEK(VARPTR(A$)+3)|PEEK(36+0*T)|PEEK(7700+({byte}))|PEEK(40000+T)"),
		risky:  choices("{number}*{number}|{number}/{number}|{number}^{number}|TAN({number})|EXP({number})|LOG({number})|ASC({string})|{string}|FNZ(1)"),
	},
	"relation": {plain: choices("<|>|=|<=|>=|<>|=>|< =|<=>")},
	"condition": {
		plain:  choices("{variable}{relation}{constant}|{name$}{relation}{name$}"),
		nested: choices("({number}){relation}{number}|{string}{relation}{string}|{condition} AND {condition}|{condition} OR {condition}|NOT {condition}|{integer}"),
		risky:  choices("{number}{relation}{number}|-{variable}{relation}{number}|{string}"),
	},
	"string": {
		plain: choices(`{name$}|{name$}|""|"AB"|"1.5E1"|"low:er,"|"&H1F"`),
		nested: choices(`{target$}|LEFT$({string}+{string},9)|{name$}+CHR$({byte})|LEFT$({string},{index})|RIGHT$({string},{index})
			MID$({string},{small})|MID$({string},{small},{index})|STR$({number})|HEX$({byte})|STRING$({index},{byte})
			STRING$({index},"-"+{string})|({string})|"<"+({string})`),
		risky: choices(`{number}|STRING$(200,42)+{string}|MID$({string},{index})|"1"+("2"+("3"+("4"+("5"+("6"+("7"+({string}+"9")))))))`),
	},
	"item":  {nested: choices("{number};|{string};|{number},|{string},|{number} |TAB({byte})|,|;")},
	"datum": {plain: choices("{constant}|-{small}|{fraction}| 12 | "), risky: choices(`WORD|"Q,R"|"A"B|1:PRINT`)},
	"simple": {
		nested: choices(`{target}={number}|{target}={number}|{target}={number}|LET {variable}={number}|{target$}={string}|{target$}={string}
			PRINT {item}{item}{item}|PRINT {item}{string}|PRINT@{byte},{item}|PRINT|CLS {index}|C$="MID":MID$(C$,2,{index})={string}
			{name$}="CHANGE ME":B$=A$+"LONG ONE":MID$(B$,{small})={string}|SET({index},{index},{small})|RESET({index},{index})|POKE 1024+({byte}),{byte}
			READ {target},{target$}:IF RND(2)=1 THEN RESTORE|RESTORE:READ {target$},{target}|PRINT USING"##.#";{number}|PRINT#-2,{item}
			PRINT#0,{item}{item}|{target}={number}+0*JOYSTK(1)
			PSET({byte},{byte})|PSET({index},{index},{small})|PRESET({index},{index})|PMODE RND(5)-1:COLOR {small},{small}:SCREEN 1,RND(2)-1
			LINE({index},{index})-({byte},{byte}),PSET`),
		placed: choices(`POKE VARPTR(A),120+({index})|P(0)=0:POKE VARPTR(P(1))+4,{byte}|A$=A$+"":POKE VARPTR(A$),0|POKE 32760,{byte}|POKE 137,{byte}|POKE 65495,0|POKE 186,4`),
		risky:  choices(`RETURN|NEXT|NEXT J|GOTO 7|DIM P(3)|READ A,A,A,A,A,A,A,A,A|CLEAR|TRON|MID$({target$},{index})={string}|SET({byte},{byte},{byte})|DEF FNF(X)=FNG(X)+1`),
	},
	"statement": {
		plain: choices("{simple}"),
		nested: choices(`{simple}|{simple}|{simple}|{simple}|{simple}|{simple}|{simple}
			IF {condition} THEN {statement}|IF {condition} THEN {statement} ELSE {statement}|IF {condition} THEN {later}|IF {condition} GOTO {later} ELSE {later}
			FOR I=1 TO {small}:{statement}:NEXT|FOR J={small} TO 0 STEP -.7:FOR I=1 TO 2:{simple}:NEXT I,J|FOR K={index} TO {index} STEP {small}
			FOR X1=2 TO 2 STEP 0:NEXT X1|GOSUB {routine}|GOSUB {routine}+0*MEM|ON {index} GOSUB {routine},{routine},500|ON {index} GOTO {later},{later}
			N=N+1:IF N<4 THEN {earlier}|REM {number}|DATA 7| DATA 8|DEF FNG(B)=B*{constant}+A|`),
		risky: choices("GOSUB {earlier}|FOR {variable}={number} TO {number} STEP {number}"),
	},
}
