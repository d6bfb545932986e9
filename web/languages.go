package web

import (
	"embed"
	"fmt"
	"io/fs"

	"playproof/internal/format/diag"
	"playproof/internal/format/gettext"
)

//go:embed languages/*.po*
var catalogues embed.FS

// Template lists every phrase, for a translator to start from.
//
//go:embed languages/playproof.pot
var Template string

// Wordings reads the catalogues that come with the page.
func Wordings() ([]*gettext.Wording, error) {
	names, err := fs.Glob(catalogues, "languages/*.po")
	wordings := make([]*gettext.Wording, len(names))
	for i, name := range names {
		text, _ := catalogues.ReadFile(name)
		var problems []diag.Problem
		if wordings[i], problems = gettext.Read(diag.NewSource(name, string(text))); wordings[i] == nil {
			return nil, fmt.Errorf("%s: %s", name, problems[0].Sentence())
		}
	}
	return wordings, err
}
