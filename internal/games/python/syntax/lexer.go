package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
)

type tokenKind uint8

const (
	word tokenKind = iota
	number
	quoted
	sign
	endOfLine
	indent
	dedent
	endOfText
)

type token struct {
	kind tokenKind
	// text is a string's value, and otherwise the token as it was written.
	text string
	diag.Span
}

// margin is an indentation's width with tabs to every eighth column, and with tabs as
// one. Python refuses lines that the two measures put in different orders.
type margin struct{ wide, narrow int }

// lexer reads a line only when the parser needs it, so that the first fault is met first.
type lexer struct {
	lines   []string
	read    int
	margins []margin
	ready   []token
}

func newLexer(text string) *lexer {
	if len(text) > 4*MaxCharacters || utf8.RuneCountInString(text) > MaxCharacters {
		refuse(diag.Span{Line: 1}, phrase.New("This program is too long. The most is {limit} characters.", "limit", MaxCharacters))
	}
	lines := diag.NewSource("", strings.TrimRight(text, "\r\n")).Lines
	if len(lines) > MaxLines {
		refuse(diag.Span{Line: MaxLines + 1}, phrase.New("This program is too long. The most is {limit} lines.", "limit", MaxLines))
	}
	return &lexer{lines: lines, margins: []margin{{}}}
}

func (l *lexer) peek() token {
	for len(l.ready) == 0 {
		l.readStatement()
	}
	return l.ready[0]
}

func (l *lexer) next() token {
	first := l.peek()
	l.ready = l.ready[1:]
	return first
}

// readStatement reads a line, and those after it for as long as a bracket is open.
func (l *lexer) readStatement() {
	if l.read == len(l.lines) {
		end := diag.Span{Line: l.read, Column: 1}
		l.indentTo(margin{}, end)
		l.ready = append(l.ready, token{kind: endOfText, Span: end})
		return
	}
	line := l.lines[l.read]
	tokens := l.readLine()
	if len(tokens) == 0 {
		return
	}
	l.indentTo(marginOf(line), tokens[0].Span)
	for open := unclosed(tokens); open != nil || len(tokens) > maxTokensInALine; open = unclosed(tokens) {
		if len(tokens) > maxTokensInALine {
			refuse(tokens[0].Span, phrase.New("This line is too long. Split it into several shorter ones."))
		} else if l.read == len(l.lines) {
			refuse(open.Span, phrase.New("This bracket is never closed. Add a ) where it should end."))
		}
		tokens = append(tokens, l.readLine()...)
	}
	last := tokens[len(tokens)-1]
	end := token{kind: endOfLine, Span: diag.Span{Line: last.Line, Column: last.Column + last.Length, Length: 1}}
	l.ready = append(append(l.ready, tokens...), end)
}

func unclosed(tokens []token) *token {
	var open []*token
	for i, each := range tokens {
		switch {
		case each.is("("):
			open = append(open, &tokens[i])
		case each.is(")") && len(open) == 0:
			refuse(each.Span, phrase.New("This ) has no ( before it. Remove it, or add the (."))
		case each.is(")"):
			open = open[:len(open)-1]
		}
	}
	if len(open) == 0 {
		return nil
	}
	return open[0]
}

// is reports whether the token is one of the given words or signs.
func (t token) is(texts ...string) bool {
	return (t.kind == word || t.kind == sign) && slices.Contains(texts, t.text)
}

func marginOf(line string) (width margin) {
	for _, char := range line[:len(line)-len(strings.TrimLeft(line, " \t"))] {
		width.wide, width.narrow = width.wide+1, width.narrow+1
		if char == '\t' {
			width.wide = (width.wide + 7) / 8 * 8
		}
	}
	return width
}

func (l *lexer) indentTo(width margin, at diag.Span) {
	mixed := phrase.New("This line mixes tabs and spaces with the lines above. Indent them all with four spaces for each step.")
	if outer := l.margins[len(l.margins)-1]; width.wide > outer.wide {
		if width.narrow <= outer.narrow {
			refuse(at, mixed)
		} else if len(l.margins) == maxIndentationDeep {
			refuse(at, phrase.New("This line is inside too many others. Move some of them into a function, with def."))
		}
		l.margins, l.ready = append(l.margins, width), append(l.ready, token{kind: indent, Span: at})
		return
	}
	for width.wide < l.margins[len(l.margins)-1].wide {
		l.margins, l.ready = l.margins[:len(l.margins)-1], append(l.ready, token{kind: dedent, Span: at})
	}
	if outer := l.margins[len(l.margins)-1]; width.wide != outer.wide {
		refuse(at, phrase.New("This line does not line up with any line above it. Use four spaces for each step in."))
	} else if width != outer {
		refuse(at, mixed)
	}
}

// Longer signs come first. Many are here only to be refused by name.
var signs = strings.Fields("//= ** // == != <= >= += -= *= /= %= =< => <> && || + - * / % < > = ( ) [ ] { } , : ; . ! & |")

func (l *lexer) readLine() (tokens []token) {
	line := []rune(l.lines[l.read])
	l.read++
	if column := slices.IndexFunc(line, func(char rune) bool { return unicode.IsControl(char) && char != '\t' }); column >= 0 {
		refuseCharacter(line[column], diag.Span{Line: l.read, Column: column + 1, Length: 1})
	}
	for column := 0; column < len(line) && line[column] != '#'; {
		if line[column] == ' ' || line[column] == '\t' {
			column++
			continue
		}
		found := readToken(line[column:], diag.Span{Line: l.read, Column: column + 1, Length: 1})
		tokens, column = append(tokens, found), column+found.Length
	}
	return tokens
}

func isInName(char rune) bool {
	return char == '_' || unicode.In(char, unicode.Letter, unicode.Nd, unicode.Mn, unicode.Mc) && !unicode.Is(unicode.Pattern_Syntax, char)
}

func readToken(rest []rune, at diag.Span) token {
	switch first := rest[0]; {
	case first == '"' || first == '\'':
		return readString(rest, at)
	case first >= '0' && first <= '9':
		return readNumber(rest, at)
	case first == '_' || unicode.IsLetter(first) && isInName(first):
		return readWord(rest, at)
	}
	start := string(rest[:min(len(rest), 3)])
	for _, each := range signs {
		if strings.HasPrefix(start, each) {
			at.Length = len(each)
			return token{sign, each, at}
		}
	}
	refuseCharacter(rest[0], at)
	return token{}
}

func refuseCharacter(char rune, at diag.Span) {
	switch {
	case strings.ContainsRune("“”„‘’«»`", char):
		refuse(at, phrase.New(`Python needs straight quotes. Type " in place of {character}.`, "character", string(char)))
	case !unicode.IsPrint(char):
		refuse(at, phrase.New("There is an invisible character here. Delete the line and type it again."))
	}
	refuse(at, phrase.New("Python does not know the sign {character}. Remove it.", "character", string(char)))
}

func readWord(rest []rune, at diag.Span) token {
	for at.Length < len(rest) && isInName(rest[at.Length]) {
		at.Length++
	}
	// Python takes names that look alike for one, but a keyword only as it is spelt.
	written := string(rest[:at.Length])
	name := norm.NFKC.String(written)
	switch {
	case name != written && (isKeyword(name) || strings.ContainsFunc(name, func(char rune) bool { return !isInName(char) })):
		refuse(at, phrase.New("Python cannot read the word {name}. Type it again in plain letters.", "name", written))
	case len(name) > 1 && strings.Trim(name, "_") == "":
		refuse(at, phrase.New("There is a blank here. Replace {blank} with your own code.", "blank", name))
	case strings.HasPrefix(name, "__") || strings.Contains(name, "___"):
		refuse(at, phrase.New("Remove the extra _ signs from {name}.", "name", name))
	case strings.EqualFold(name, "f") && at.Length < len(rest) && strings.ContainsRune(`"'`, rest[at.Length]):
		refuse(at, phrase.New(`This game has no f-strings. Give print each part by itself: print("Gems:", count)`))
	}
	return token{word, name, at}
}

func readNumber(rest []rune, at diag.Span) token {
	for at.Length < len(rest) && (isInName(rest[at.Length]) || rest[at.Length] == '.') {
		at.Length++
	}
	text := string(rest[:at.Length])
	switch {
	case strings.Contains(text, "."):
		refuse(at, phrase.New("This game has only whole numbers. Remove the point."))
	case strings.Trim(text, "0123456789") != "":
		refuse(at, phrase.New("{text} is neither a number nor a name. A name starts with a letter, and to multiply you write *.", "text", text))
	case text[0] == '0' && strings.Trim(text, "0") != "":
		refuse(at, phrase.New("In Python a number cannot start with 0. Remove the 0."))
	case len(text) > maxDigits:
		refuse(at, phrase.New("This number is too long. Use a smaller one."))
	}
	return token{number, text, at}
}

var escapes = map[rune]rune{'n': '\n', 't': '\t', '\\': '\\', '"': '"', '\'': '\''}

func readString(rest []rune, at diag.Span) token {
	if len(rest) >= 3 && rest[1] == rest[0] && rest[2] == rest[0] {
		refuse(at, phrase.New("This game has no text in three quotes. Use one quote at each end, or start a comment with #."))
	}
	var value []rune
	for i := 1; i < len(rest); i++ {
		char := rest[i]
		if char == rest[0] {
			at.Length = i + 1
			return token{quoted, string(value), at}
		} else if char == '\\' && i+1 < len(rest) {
			i++
			if char = escapes[rest[i]]; char == 0 {
				refuse(at, phrase.New(`To put a \ in text, write it twice.`))
			}
		}
		value = append(value, char)
	}
	refuse(at, phrase.New("This text has no quote at its end. Add a {quote} after it.", "quote", string(rest[0])))
	return token{}
}
