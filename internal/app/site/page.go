// Package site builds, serves and exports the page. It is always one HTML file
// that holds everything, so a served page and an exported one are the same.
package site

import (
	"encoding/base64"
	"io/fs"

	"playproof/internal/classroom/handout"
	"playproof/internal/content/catalog"
	"playproof/web"
)

// Parts gathers all of a page but its levels.
func Parts(engine Engine) (handout.Parts, error) {
	made, err := bundled()
	if err != nil {
		return handout.Parts{}, err
	}
	frame, err := fs.ReadFile(web.Files, "page.html")
	return handout.Parts{
		Carried: handout.Carried{Frame: string(frame), Worker: made["worker.js"], Offline: made["offline.js"], Icons: icons()},
		Style:   made["main.css"], Script: made["main.js"],
		Engine: base64.StdEncoding.EncodeToString(engine.Gzipped), Glue: engine.Glue,
	}, err
}

// Page writes the whole page around a catalog.
func Page(engine Engine, contents *catalog.Catalog) ([]byte, error) {
	parts, err := Parts(engine)
	if err != nil {
		return nil, err
	}
	return parts.Page(contents)
}
