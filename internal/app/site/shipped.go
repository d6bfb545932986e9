package site

import (
	"encoding/base64"
	"html"
	"io"
	"io/fs"
	"slices"
	"strings"

	"playproof/internal/classroom/handout"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/web"
)

// ShippedGame writes the page of one campaign as its author's own game. If all its levels are
// of a game that has an engine and a script to itself, the page holds those.
func ShippedGame(source EngineSource, log io.Writer, games lookup.Games, title string, contents *catalog.Catalog) ([]byte, error) {
	entries := contents.Entries()
	only, script := entries[0].Game, entries[0].Game
	if slices.ContainsFunc(entries, func(entry *catalog.Entry) bool { return entry.Game != only }) {
		only = ""
	}
	if _, err := fs.Stat(web.Files, "shipped/"+only+".ts"); err != nil {
		only, script = "", "all"
	}
	engine, err := source(log, only)
	if err != nil {
		return nil, err
	}
	var absent []string
	for _, kind := range games {
		if name := kind.About().Name; only != "" && name != only {
			absent = append(absent, name)
		}
	}
	made, err := bundle(absent, "shipped/"+script+".ts", "worker.ts")
	if err != nil {
		return nil, err
	}
	frame, err := fs.ReadFile(web.Files, "game.html")
	if err != nil {
		return nil, err
	}
	return handout.Parts{
		Carried: handout.Carried{Frame: strings.Replace(string(frame), "<!--title-->", html.EscapeString(title), 1), Worker: made["worker.js"]},
		Style:   made[script+".css"], Script: made[script+".js"],
		Engine: base64.StdEncoding.EncodeToString(engine.Gzipped), Glue: engine.Glue,
	}.Page(contents)
}
