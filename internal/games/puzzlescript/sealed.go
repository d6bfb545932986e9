package puzzlescript

import (
	"regexp"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
)

// Sokoban collections write solutions in their notes, as l, u, r and d, which no board has.
var sokobanSolution = regexp.MustCompile(`(?im)(^|:)[ \t]*[0-9(]*[lurd][lurd0-9()* \t]{2,}$`)

// Sealed implements game.Sealable. It takes the text of each @solution out of its comment.
func (c *compiled) Sealed() string {
	if c.collection != nil {
		return sokobanSolution.ReplaceAllString(c.source.Text, "$1")
	}
	lines := slices.Clone(c.source.Lines)
	for _, annotation := range slices.Backward(c.program.File.Annotations) {
		if syntax.Key(annotation.Word) != syntax.SolutionWord {
			continue
		}
		for _, word := range slices.Backward(append([]diag.Word{annotation.Word}, annotation.Text...)) {
			line := []rune(lines[word.Line-1])
			lines[word.Line-1] = string(slices.Delete(line, word.Column-1, min(word.Column-1+len([]rune(word.Text)), len(line))))
		}
	}
	return strings.Join(lines, "\n")
}
