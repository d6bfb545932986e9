package wdl

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/format/diag"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	nameToken
	argumentToken
	stringToken
	markToken
	// badToken is text that is no token. Its Text says what is wrong.
	badToken
)

type token struct {
	diag.Word
	kind tokenKind
	hint string
}

// is reports whether the token is a mark or, in any case, a keyword.
func (t token) is(text string) bool {
	return t.kind == markToken && t.Text == text || t.kind == nameToken && strings.EqualFold(t.Text, text)
}

func (t token) String() string {
	switch t.kind {
	case endOfFile:
		return "the end of the file"
	case stringToken:
		return "a string"
	}
	return fmt.Sprintf("%q", t.Text)
}

// lexer is a position in the text. A copy of it looks ahead.
type lexer struct {
	rest         string
	line, column int
}

var doubleMarks = []string{"!=", "<=", ">=", ".."}

const curlyQuotes = "“”„‟‘’«»"

func isNameChar(char rune) bool {
	return char == '_' || unicode.IsLetter(char) || unicode.IsDigit(char) || unicode.IsMark(char)
}

// IsSpace is Unicode's white space, and the four separators that Java, the
// language of the first Zurk, counts too.
func IsSpace(char rune) bool { return unicode.IsSpace(char) || char >= 0x1c && char <= 0x1f }

// prefixLength counts the bytes at the start of text whose characters all match.
func prefixLength(text string, matches func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, matches))
}

func (l *lexer) lineLength() int {
	line, _, _ := strings.Cut(l.rest, "\n")
	return len(line)
}

// take moves past the given bytes and returns them as a token.
func (l *lexer) take(kind tokenKind, size int) token {
	text := l.rest[:size]
	taken := token{kind: kind, Word: diag.Word{Text: text, Span: diag.Span{Line: l.line, Column: l.column}}}
	for _, char := range text {
		taken.Length++
		l.column++
		if char == '\n' {
			l.line, l.column = l.line+1, 1
		}
	}
	l.rest = l.rest[size:]
	return taken
}

func (l *lexer) reject(size int, message, hint string) token {
	bad := l.take(badToken, size)
	bad.Text, bad.hint = message, hint
	return bad
}

func (l *lexer) next() token {
	for {
		l.take(markToken, prefixLength(l.rest, IsSpace))
		switch {
		case strings.HasPrefix(l.rest, "//"):
			l.take(markToken, l.lineLength())
		case strings.HasPrefix(l.rest, "/*"):
			inside, _, closed := strings.Cut(l.rest[2:], "*/")
			if !closed {
				return l.reject(len(l.rest), "this comment is never closed", "end it with */")
			}
			l.take(markToken, len(inside)+len("/**/"))
		default:
			return l.token()
		}
	}
}

// tooDeep finds the first bracket past the limit, without moving on. It runs
// before the parser, so that such a file costs no tree and no stack.
func (l *lexer) tooDeep() (bracket diag.Span, found bool) {
	ahead := *l
	for depth := 0; depth <= MaxDepth; {
		plain := strings.IndexAny(ahead.rest, `(){}"/`)
		if plain < 0 {
			return diag.Span{}, false
		}
		ahead.take(markToken, plain)
		if next := ahead.next(); next.is("(") || next.is("{") {
			depth, bracket = depth+1, next.Span
		} else if next.is(")") || next.is("}") {
			depth = max(depth-1, 0)
		}
	}
	return bracket, true
}

func (l *lexer) token() token {
	char, size := utf8.DecodeRuneInString(l.rest)
	switch {
	case l.rest == "":
		return l.take(endOfFile, 0)
	case isNameChar(char):
		name := l.take(nameToken, prefixLength(l.rest, isNameChar))
		name.Text = norm.NFC.String(name.Text)
		return name
	case char == '"':
		return l.string()
	case char == '$':
		return l.argument()
	case len(l.rest) > 1 && slices.Contains(doubleMarks, l.rest[:2]):
		return l.take(markToken, 2)
	case strings.ContainsRune("=&|", char) && strings.HasPrefix(l.rest[1:], string(char)):
		return l.reject(2, fmt.Sprintf("WDL has no %q", l.rest[:2]), fmt.Sprintf("write a single %q", l.rest[:1]))
	case strings.ContainsRune("(){}=;,.+-<>|&!", char):
		return l.take(markToken, 1)
	case strings.ContainsRune(curlyQuotes, char):
		return l.curlyQuote(size)
	case char == '\'':
		return l.reject(1, "a string needs double quotes", `write " in place of '`)
	case char == '#':
		return l.reject(1, `unexpected "#"`, "a comment starts with //")
	}
	return l.reject(size, fmt.Sprintf("unexpected character %q", string(char)), "")
}

func (l *lexer) curlyQuote(size int) token {
	return l.reject(size, "this is a curly quote, as a word processor writes them", `use a straight one: "`)
}

func (l *lexer) argument() token {
	spaces := prefixLength(l.rest[1:], IsSpace)
	digits := prefixLength(l.rest[1+spaces:], func(char rune) bool { return char >= '0' && char <= '9' })
	if digits == 0 {
		return l.reject(1, `"$" needs a number`, "$1 is the first argument")
	}
	argument := l.take(argumentToken, 1+spaces+digits)
	argument.Text = "$" + argument.Text[1+spaces:]
	return argument
}

var unescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n")

func (l *lexer) string() token {
	end, badEscape := 1, 0
	for ; end < len(l.rest) && l.rest[end] != '"' && l.rest[end] != '\n'; end++ {
		if l.rest[end] != '\\' {
			continue
		}
		if end+1 < len(l.rest) && strings.IndexByte(`"\n`, l.rest[end+1]) >= 0 {
			end++
		} else if badEscape == 0 {
			badEscape = end
		}
	}
	if !strings.HasPrefix(l.rest[end:], `"`) {
		return l.openString(end)
	}
	if badEscape > 0 {
		l.take(stringToken, badEscape)
		bad := l.reject(1, "unknown escape in a string", `a backslash starts \", \\ or \n`)
		l.take(stringToken, end-badEscape)
		return bad
	}
	text := l.take(stringToken, end+1)
	text.Text = unescape.Replace(text.Text[1:end])
	return text
}

// openString rejects a string that runs to the end of its line.
func (l *lexer) openString(size int) token {
	if at := strings.LastIndexAny(l.rest[:size], "“”"); at >= 0 {
		l.take(stringToken, at)
		return l.curlyQuote(len("”"))
	}
	return l.reject(size, "this string is not closed on its line", `end it with ", and join lines with +`)
}
