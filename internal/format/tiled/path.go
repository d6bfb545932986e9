package tiled

import (
	"errors"
	"regexp"
	"strings"

	"playproof/internal/games/game"
)

// absolutePath also matches a drive, an address and the art built into Tiled (":/").
var absolutePath = regexp.MustCompile(`^(/|[A-Za-z]*:/)`)

var errAbsolute = errors.New("an absolute path is not followed, since it works on one computer only: keep the file near the map, and name it by a relative path")

// named is the file that another names by a path.
func named(by game.File, source string) (game.File, error) {
	source = strings.ReplaceAll(source, `\`, "/")
	if absolutePath.MatchString(source) {
		return game.File{}, errAbsolute
	}
	return by.Beside(source), nil
}
