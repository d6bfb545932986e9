package syntax

import (
	"slices"
	"strings"
	"unicode"

	"playproof/internal/format/diag"
)

// The words that make a comment an annotation.
const (
	MechanicWord = "@mechanic"
	TeachesWord  = "@teaches"
	ParWord      = "@par"
	SolutionWord = "@solution"
	EndingWord   = "@ending"
	TitleWord    = "@title"
)

// AnnotationWords lists them all.
var AnnotationWords = []string{MechanicWord, TeachesWord, ParWord, SolutionWord, EndingWord, TitleWord}

// Annotation is a comment that says what rules or a level are for, such as "(@par 20)".
// PuzzleScript ignores it, and so do the rules of play.
type Annotation struct {
	Word diag.Word
	// Text is what follows the word, one piece for each line that has any.
	Text []diag.Word
}

// Value is the annotation's text on one line, at the place where it begins.
func (a Annotation) Value() diag.Word {
	if len(a.Text) == 0 {
		return diag.Word{Span: a.Word.Span}
	}
	value := a.Text[0]
	for _, more := range a.Text[1:] {
		value.Text += " " + more.Text
	}
	return value
}

// closeComment reads the comment that began at p.comment, and ends before an index of a line.
func (p *parser) closeComment(last line, end int) {
	var pieces []diag.Word
	for number := p.comment.Line; number <= last.number; number++ {
		text, from := last.typed[:end], 0
		if number < last.number {
			text = []rune(p.log.Lines[number-1])
		}
		if number == p.comment.Line {
			from = p.comment.Column
		}
		if piece := (line{number: number, code: text}).word(from, len(text)); piece.Text != "" {
			pieces = append(pieces, piece)
		}
	}
	p.annotate(pieces)
}

// annotate keeps the annotations in the lines of one comment. After the first, each
// line may begin another.
func (p *parser) annotate(pieces []diag.Word) {
	for i, piece := range pieces {
		word, rest := splitAnnotation(piece)
		switch {
		case slices.Contains(AnnotationWords, Key(word)):
			p.file.Annotations = append(p.file.Annotations, Annotation{Word: word})
		case p.warnOfNearMiss(word, rest) || i == 0:
			return
		default:
			rest = piece
		}
		if last := &p.file.Annotations[len(p.file.Annotations)-1]; rest.Text != "" {
			last.Text = append(last.Text, rest)
		}
	}
}

// splitAnnotation parts "@par: 20" into "@par" and "20". The word is empty if there is no "@".
func splitAnnotation(piece diag.Word) (word, rest diag.Word) {
	if !strings.HasPrefix(piece.Text, "@") {
		return diag.Word{}, piece
	}
	l := line{number: piece.Line, code: []rune(piece.Text)}
	end := 1
	for end < len(l.code) && isSpace(l.code[end]) {
		end++
	}
	for end < len(l.code) && unicode.IsLetter(l.code[end]) {
		end++
	}
	word = l.word(0, end)
	if end < len(l.code) && l.code[end] == ':' {
		end++
	}
	rest = l.word(end, len(l.code))
	word.Column, rest.Column = piece.Column, rest.Column+piece.Column-1
	return word, rest
}

// warnOfNearMiss reports whether a word is a typo for one of the annotations'.
func (p *parser) warnOfNearMiss(word, rest diag.Word) bool {
	if word.Text == "" || strings.HasPrefix(rest.Text, "=") {
		return false
	}
	nearest := diag.Nearest(word.Text, AnnotationWords)
	if strings.EqualFold(word.Text, "@teach") {
		nearest = TeachesWord
	}
	if nearest != "" {
		p.log.Warnf(word.Span, "%q means nothing, so this is an ordinary comment", word.Text)
		p.log.Hintf("did you mean %q?", nearest)
	}
	return nearest != ""
}
