package engine

import (
	"errors"

	"playproof/internal/classroom/link"
	"playproof/internal/content/catalog"
	"playproof/internal/games/game"
)

func (e *Engine) packLink(record string) (string, error) {
	work, err := e.workOf(record)
	if err != nil {
		return "", err
	}
	if work.Contents.Assignment.Task != nil {
		return "", errors.New("a link holds only levels to play, so hand this work out as a page or a site")
	}
	for _, seat := range work.Contents.Class {
		if len(seat.Hand) < len(work.Contents.Entries()) {
			return "", errors.New("a link holds no names, so it cannot give each pupil different levels")
		}
	}
	return link.Pack(e.games, work.Title, &work.Contents)
}

func (e *Engine) openLink(text string) (*catalog.Catalog, error) { return link.Open(e.games, text) }

func (*Engine) qrCode(address string) ([]string, error) {
	return append([]string{}, link.QR(address)...), nil
}

// packLevel is packLink for an editor's draft.
func (e *Engine) packLevel(bundle Bundle) (string, error) {
	level, problems := e.resolve(bundle).Load()
	if level == nil {
		return "", errors.New("mend the level's errors before you share it: " + game.Refusal(problems).Error())
	}
	if bundle.Text != nil {
		bundle.Files[bundle.Path] = []byte(*bundle.Text)
	}
	alone := catalog.Campaign{Hints: true, Levels: []*catalog.Entry{{Number: bundle.Number, Files: []string{bundle.Path}}}}
	return link.Pack(e.games, level.Info().Title, &catalog.Catalog{Campaigns: []catalog.Campaign{alone}, Files: bundle.Files})
}
