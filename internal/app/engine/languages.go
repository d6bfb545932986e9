package engine

import (
	"playproof/internal/format/archive"
	"playproof/internal/format/gettext"
	"playproof/internal/games/game"
)

// readCatalogue reads a .po file that was dropped on the page.
func (*Engine) readCatalogue(dropped archive.Item) (*gettext.Wording, error) {
	source, problems := game.Memory("catalogue.po", dropped.Data).Source(gettext.MaxBytes)
	if source == nil {
		return nil, game.Refusal(problems)
	}
	wording, problems := gettext.Read(source)
	return wording, game.Refusal(problems)
}
