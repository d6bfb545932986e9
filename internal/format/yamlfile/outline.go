package yamlfile

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"playproof/internal/format/diag"
)

// The parser says where it could not go on, which is often a line after the
// mistake. An outline is how a broken file looks to its author, by indentation alone.

// statement is a line with a key or a dash, or one that should have had.
type statement struct {
	// first is its own line's number, and last that of the last line of its value.
	first, last int
	// indent counts the spaces before it, and keyIndent the dashes too.
	indent, keyIndent int
	// text follows the dashes. Its value is all of it, if it has no key.
	text, key, value string
}

var (
	marginAndDashes = regexp.MustCompile(`^([ \t]*)(?:-(?: +|$))*`)
	keyAndValue     = regexp.MustCompile(`^(.|"[^"]*"|'[^']*'|[^"'\[{].*?) *:(?:\s+|$)(?:[&!]\S+(?: +|$))?(.*)`)
)

func isBlankOrComment(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// outline lists the statements that start on a line or above it.
func outline(lines []string, through int) (all []statement) {
	for i, line := range lines {
		if isBlankOrComment(line) || line == "---" {
			continue
		}
		margin := marginAndDashes.FindStringSubmatch(line)
		next := statement{first: i + 1, last: i + 1, indent: len(margin[1]), keyIndent: len(margin[0]), text: line[len(margin[0]):]}
		if len(all) > 0 && all[len(all)-1].goesOnTo(next) {
			all[len(all)-1].last = i + 1
			continue
		}
		if next.first > through {
			break
		}
		next.value = next.text
		if pair := keyAndValue.FindStringSubmatch(next.text); pair != nil {
			next.key, next.value = pair[1], pair[2]
		}
		if isBlankOrComment(next.value) {
			next.value = ""
		}
		all = append(all, next)
	}
	return all
}

func (s statement) goesOnTo(next statement) bool {
	if s.startsWith("[{") && strings.IndexAny(next.text, "]}") == 0 {
		return true
	}
	if s.key == "" {
		return s.value != "" && next.indent > s.indent
	}
	return s.value != "" && next.indent > s.keyIndent
}

func (s statement) isItem() bool { return s.keyIndent > s.indent }

// isBare reports whether it has neither a key nor a dash.
func (s statement) isBare() bool { return s.key == "" && !s.isItem() }

func (s statement) startsWith(chars string) bool { return strings.IndexAny(s.value, chars) == 0 }

func (s statement) start() diag.Span { return diag.Span{Line: s.first, Column: s.indent + 1} }

func (s statement) valueStart() diag.Span {
	return diag.Span{Line: s.first, Column: s.keyIndent + 1 + utf8.RuneCountInString(s.text) - utf8.RuneCountInString(s.value)}
}

// wholeValue is its value with the lines that it goes on to.
func (s statement) wholeValue(lines []string) string {
	return strings.Join(append([]string{s.value}, lines[s.first:s.last]...), "\n")
}

// unpaired finds a bracket that has no partner, outside quotes and comments, or is 0.
func unpaired(value string) rune {
	open := []rune{0}
	for _, char := range commentOrQuoted.ReplaceAllStringFunc(value, func(text string) string { return text[:1] }) {
		switch innermost := open[len(open)-1]; {
		case char == '[' || char == '{':
			open = append(open, char)
		case char != ']' && char != '}':
		case partners[char] != innermost:
			return cmp.Or(innermost, char)
		default:
			open = open[:len(open)-1]
		}
	}
	return open[len(open)-1]
}

var partners = map[rune]rune{'[': ']', ']': '[', '{': '}', '}': '{'}
