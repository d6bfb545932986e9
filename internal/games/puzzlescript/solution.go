package puzzlescript

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
)

// WithSolution implements game.SolutionKeeper. A Sokoban collection has no place for one.
func (l *level) WithSolution(solution string) (string, bool) {
	if l.collection != nil {
		return "", false
	}
	lines, moves := slices.Clone(l.source.Lines), l.Join(l.Split(solution))
	said := l.claimed().Annotations
	if i := slices.IndexFunc(said, func(each syntax.Annotation) bool { return syntax.Key(each.Word) == syntax.SolutionWord }); i >= 0 {
		replace := func(word diag.Word, text string) {
			line := []rune(lines[word.Line-1])
			lines[word.Line-1] = string(line[:word.Column-1]) + text + string(line[word.Column-1+word.Length:])
		}
		for j, piece := range slices.Backward(said[i].Text) {
			replace(piece, map[bool]string{true: moves}[j == 0])
		}
		if len(said[i].Text) == 0 {
			replace(said[i].Word, syntax.SolutionWord+" "+moves)
		}
	} else {
		lines = slices.Insert(lines, l.Info().Line-1, l.comment(syntax.SolutionWord+" "+moves))
	}
	text := l.page.wrap(strings.Join(lines, "\n"))
	// The level's first row may share its line with the end of a comment, which would swallow this one.
	levels, _ := compileLevels(diag.NewSource(l.source.Name, text), l.fileName)
	if l.index >= len(levels) {
		return "", false
	}
	kept := levels[l.index].(*level).claimed().Solution
	return text, kept != nil && kept.Text == moves
}

// comment writes one in the file's own style.
func (c *compiled) comment(text string) string {
	if fork := c.program.File.Fork; fork != nil && fork.UsesSlashes {
		return "// " + text
	}
	return "(" + text + ")"
}
