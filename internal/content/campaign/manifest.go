package campaign

import (
	"cmp"
	"io/fs"
	"path"
	"strings"

	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/format/yamlfile"
	"playproof/internal/games/game"
)

const (
	newestFormat     = 1
	maxManifestBytes = 1 << 20
)

// IsManifest reports whether a file of this name describes its folder.
func IsManifest(name string) bool {
	return strings.EqualFold(name, "campaign.yaml") || strings.EqualFold(name, "campaign.yml")
}

// manifest is as much of a campaign.yaml as could be read.
type manifest struct {
	file   game.File
	log    *diag.Log
	fields yamlfile.Fields
	title  string
	// hints is nil if the file leaves that to the folders above.
	hints *bool
}

// manifestsAmong reads those of a folder's entries that describe it.
func manifestsAmong(folder game.File, entries []fs.DirEntry) (manifests []manifest) {
	for _, entry := range entries {
		if IsManifest(entry.Name()) {
			manifests = append(manifests, readManifest(folder.Within(entry.Name())))
		}
	}
	return manifests
}

func readManifest(file game.File) manifest {
	source, problems := file.Source(maxManifestBytes)
	m := manifest{file: file, log: diag.NewLog(cmp.Or(source, diag.NewSource(file.Name, "")))}
	m.log.Add(problems...)
	if source != nil {
		m.fields, _ = yamlfile.Parse(m.log, newestFormat, "title", "hints", "levels", "extras", "languages")
	}
	m.title = m.fields.Text("title")
	if value, given := m.fields.Optional("hints"); given {
		hints, _ := value.Bool()
		m.hints = &hints
	}
	// The fault may be in the very line that turns hints off.
	if m.log.Failed() {
		m.hints = new(false)
	}
	return m
}

// listedLevels finds the levels that it lists under a key, and logs those that are not there.
func (m manifest) listedLevels(games lookup.Games, key string) (levels []lookup.Ref) {
	if value, given := m.fields.Optional(key); given {
		for _, item := range value.List() {
			if level, ok := listedLevel(games, m.log, m.file, item); ok {
				levels = append(levels, level)
			}
		}
	}
	return levels
}

func listedLevel(games lookup.Games, log *diag.Log, manifest game.File, item yamlfile.Value) (lookup.Ref, bool) {
	name, ok := item.Word()
	if !ok {
		return lookup.Ref{}, false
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
