package syntax

import (
	"slices"
	"strings"
	"unicode"

	"playproof/internal/format/diag"
)

// line is one line of the file with its comments taken out.
type line struct {
	number int
	typed  []rune
	// code is typed with spaces in place of comments, so that columns stay true.
	code []rune
	// start is where the code begins, and end is the first comment after that.
	// Most sections ignore the rest.
	start, end int
	// blank lines end an object or a level. A line that ends in a comment is not
	// one, unless space follows the comment.
	blank bool
}

func isSpace(char rune) bool { return unicode.IsSpace(char) || char == '\uFEFF' }

func isNameChar(char rune) bool {
	return unicode.IsLetter(char) || unicode.IsNumber(char) || char == '_'
}

// scan takes the comments out of the next line. They nest, and run over lines,
// but a bracket in a message is only text.
func (p *parser) scan(number int, text string) line {
	typed := []rune(text)
	l := line{number: number, typed: typed, code: slices.Clone(typed), start: -1, end: len(typed)}
	endsInComment := p.depth > 0
	for i, char := range typed {
		switch {
		case char == '/' && p.slashComment(&l, i):
			return l
		case char == '(' && p.depth == 0 && l.start >= 0 && i < l.end && p.hasMessage(l.code[l.start:i]):
			return l
		case char == '(':
			if p.depth == 0 {
				p.comment, p.hasCommentStyle = l.span(i, i+1), true
			}
			p.depth++
			if l.start >= 0 {
				l.end = min(l.end, i)
			}
		case char == ')' && p.depth > 0:
			if p.depth--; p.depth == 0 {
				p.closeComment(l, i)
			}
		case p.depth > 0:
		case char == ')' && (l.start < 0 || p.section != prelude && p.section != levels && p.section != rules):
			p.log.Warnf(l.span(i, i+1), "this bracket closes no comment")
		default:
			endsInComment = false
			if isSpace(char) {
				l.code[i] = ' '
			} else if l.start < 0 {
				l.start = i
			}
			continue
		}
		l.code[i], endsInComment = ' ', true
	}
	l.blank = l.start < 0 && !endsInComment && (p.fork == nil || p.depth == 0 && strings.TrimSpace(text) == "")
	return l
}

// hasMessage reports whether the start of a line has opened a message.
func (p *parser) hasMessage(code []rune) bool {
	text := strings.ToLower(string(code))
	if p.fork != nil {
		return p.opensText(text)
	} else if p.section == rules {
		return !p.declared[message] && slices.ContainsFunc(diag.Words(text, 0, 0, "[]|>"), func(word diag.Word) bool { return word.Text == message })
	}
	return p.section == levels && strings.HasPrefix(text, message)
}

func (l line) isTooLong() bool {
	length := 0
	for _, char := range l.code {
		if char != ' ' {
			length++
		}
	}
	return length > maxLineLength
}

func (l line) span(from, to int) diag.Span {
	return diag.Span{Line: l.number, Column: from + 1, Length: to - from}
}

// word is a stretch of the code, without the space around it.
func (l line) word(from, to int) diag.Word {
	for from < to && isSpace(l.code[from]) {
		from++
	}
	for from < to && isSpace(l.code[to-1]) {
		to--
	}
	return diag.Word{Text: string(l.code[from:to]), Span: l.span(from, to)}
}

// words splits a stretch of the code at spaces and around punctuation.
func (l line) words(from, to int, punctuation string) []diag.Word {
	return diag.Words(string(l.code[from:to]), l.number, from+1, punctuation)
}

// leadingName is the letters, digits and underscores that the line starts with.
func (l line) leadingName() diag.Word {
	end := l.start
	for end < l.end && isNameChar(l.code[end]) {
		end++
	}
	return l.word(l.start, end)
}

// after is the index of the first character past a word.
func after(word diag.Word) int { return word.Column - 1 + word.Length }

// messageText is the message that starts at an index. In a fork's, "\n" starts a new line.
func (p *parser) messageText(l line, index int) string {
	if p.fork != nil {
		return strings.ReplaceAll(l.textAfter(index), `\n`, "\n")
	}
	return l.textAfter(index)
}

// textAfter is all that was typed from an index on, brackets included.
func (l line) textAfter(index int) string { return strings.TrimSpace(string(l.typed[index:])) }
