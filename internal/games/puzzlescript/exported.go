package puzzlescript

import (
	"encoding/json"
	"regexp"
	"strings"

	"playproof/internal/games/puzzlescript/syntax"
)

// exportedPage is the HTML on each side of the game in a page that PuzzleScript or a fork exported.
type exportedPage struct{ before, after string }

// Each of them writes the game's text into a script, as a JSON string.
var gameInScript = regexp.MustCompile(`\bsourceCode\s*=\s*"`)

// unwrap returns the game in a page. The page is nil if the text is none.
func unwrap(text string) (string, *exportedPage) {
	if !strings.HasPrefix(strings.TrimSpace(text), "<") {
		return text, nil
	}
	for _, found := range gameInScript.FindAllStringIndex(text, -1) {
		start := found[1] - 1
		decoder := json.NewDecoder(strings.NewReader(text[start:]))
		var inner string
		if decoder.Decode(&inner) == nil && syntax.LooksLikeGame(strings.ReplaceAll(inner, "\r", "")) {
			return inner, &exportedPage{text[:start], text[start+int(decoder.InputOffset()):]}
		}
	}
	return text, nil
}

// wrap returns the page with another game in it or, if there is no page, the game.
func (p *exportedPage) wrap(game string) string {
	if p == nil {
		return game
	}
	quoted, _ := json.Marshal(game) // A string always has a JSON form.
	return p.before + string(quoted) + p.after
}
