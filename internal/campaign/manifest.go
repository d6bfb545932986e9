package campaign

import (
	"cmp"
	"io/fs"
	"path"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/yamlfile"
)

const (
	newestFormat     = 1
	maxManifestBytes = 1 << 20
)

// IsManifest reports whether a file of this name describes its folder.
func IsManifest(name string) bool {
	return strings.EqualFold(name, "campaign.yaml") || strings.EqualFold(name, "campaign.yml")
}

// readManifest sets the campaign's title and hints, and returns its listed levels.
func readManifest(games game.List, file game.File, into *Campaign) ([]game.Ref, []diag.Problem) {
	source, problems := file.Source(maxManifestBytes)
	if source == nil {
		return nil, problems
	}
	log := diag.NewLog(source)
	fields, ok := yamlfile.Parse(log, newestFormat, "title", "hints", "levels")
	if !ok {
		return nil, log.Problems()
	}
	into.Title = cmp.Or(fields.Text("title"), into.Title)
	if value, given := fields.Optional("hints"); given {
		into.Hints, _ = value.Bool()
	}
	var levels []game.Ref
	if value, given := fields.Optional("levels"); given {
		for _, item := range value.List() {
			if level, ok := listedLevel(games, log, file, item); ok {
				levels = append(levels, level)
			}
		}
	}
	return levels, log.Problems()
}

func listedLevel(games game.List, log *diag.Log, manifest game.File, item yamlfile.Value) (game.Ref, bool) {
	name, ok := item.Word()
	if !ok {
		return game.Ref{}, false
	}
	level := games.Resolve(manifest.Beside(strings.ReplaceAll(name.Text, `\`, "/")))
	if !level.Exists() {
		log.Errorf(name.Span, "there is no file %q in the campaign's folder", name.Text)
		var neighbours []string
		entries, _ := fs.ReadDir(level.FS, path.Dir(level.Path))
		for _, entry := range entries {
			neighbours = append(neighbours, entry.Name())
		}
		if nearest := diag.Nearest(level.Base(), neighbours); nearest != "" {
			log.Hintf("did you mean %q?", nearest)
		}
		return level, false
	}
	if err := level.Fault(); err != nil {
		log.Errorf(name.Span, "%v", err)
		return level, false
	}
	return level, true
}
