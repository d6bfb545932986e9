package catalog

import (
	"cmp"
	"fmt"
	"slices"

	"playproof/internal/author/check"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Build loads each level, to learn its title and which files it reads.
func Build(games lookup.Games, mode Mode, campaigns []campaign.Campaign) *Catalog {
	catalog := &Catalog{Mode: mode, Campaigns: []Campaign{}}
	for _, each := range games {
		catalog.Games = append(catalog.Games, each.About())
	}
	b := builder{games: games, contents: map[string][]byte{}, files: map[string]*loadedFile{}}
	taken := map[string]int{}
	for _, each := range campaigns {
		catalog.Languages = append(catalog.Languages, each.Languages...)
		for _, listed := range b.campaignsOf(each) {
			taken[listed.ID]++
			if taken[listed.ID] > 1 {
				listed.ID = fmt.Sprintf("%s~%d", listed.ID, taken[listed.ID])
			}
			catalog.Campaigns = append(catalog.Campaigns, listed)
		}
	}
	catalog.adopt(b.contents)
	return catalog
}

type builder struct {
	games lookup.Games
	// contents and files are by path.
	contents map[string][]byte
	files    map[string]*loadedFile
}

// loadedFile is a file's levels, with the other files that they were seen to read.
type loadedFile struct {
	levels   []game.Level
	faults   []diag.Problem
	recorder *recorder
}

// campaignsOf gives each file of many levels a campaign of its own, unless a
// campaign.yaml has placed them.
func (b builder) campaignsOf(found campaign.Campaign) []Campaign {
	all := []Campaign{{ID: found.Folder.Base(), Title: found.Title, Hints: found.Hints, Levels: []*Entry{}, Folder: found.Folder}}
	placeOfFile := map[string]int{}
	for i, ref := range found.Levels {
		entry := b.entryOf(ref, found.PathOf(ref))
		entry.Extra = i >= len(found.Levels)-found.Extras
		if _, holdsMany := ref.Game.(game.Collection); holdsMany && !found.Listed && placeOfFile[ref.Path] == 0 {
			placeOfFile[ref.Path] = len(all)
			all = append(all, Campaign{ID: ref.Base(), Title: cmp.Or(entry.Collection, ref.Base()), Hints: found.Hints, Folder: found.Folder})
		}
		into := &all[placeOfFile[ref.Path]]
		into.Levels = append(into.Levels, entry)
	}
	if len(all) > 1 && len(all[0].Levels) == 0 {
		return all[1:]
	}
	return all
}

func (b builder) entryOf(ref lookup.Ref, path string) *Entry {
	entry := &Entry{Path: path, Number: ref.Number, Ref: ref, Sources: []game.File{ref.File}, Info: game.Info{Title: ref.Base() + ref.Suffix()}}
	if ref.Game != nil {
		entry.Game = ref.Game.About().Name
	}
	file := b.load(ref)
	level, faults := ref.Pick(file.levels, file.faults)
	if level != nil {
		entry.Level, entry.Info = level, level.Info()
	}
	entry.Files, entry.Faults = slices.Clone(file.recorder.paths), faults
	own := &recorder{FS: ref.FS, contents: b.contents}
	ref.FS = own
	_, ruleFaults := check.ReadIntent(b.games, ref)
	_, unreadable := check.ReadSolution(ref)
	entry.Files, entry.Faults = append(entry.Files, own.paths...), slices.Concat(entry.Faults, ruleFaults, unreadable)
	for _, name := range entry.Files[1:] {
		entry.Sources = append(entry.Sources, game.File{FS: entry.Ref.FS, Path: name, Name: name})
	}
	return entry
}

// load reads a file once, however many of its levels are wanted.
func (b builder) load(ref lookup.Ref) *loadedFile {
	if file, loaded := b.files[ref.Path]; loaded {
		return file
	}
	file := &loadedFile{recorder: &recorder{FS: ref.FS, contents: b.contents, paths: []string{ref.Path}}}
	b.files[ref.Path], ref.FS = file, file.recorder
	file.levels, file.faults = ref.LoadFile()
	if len(file.levels) > 0 {
		file.faults = append(file.faults, missingArt(ref, file.levels[0])...)
	}
	return file
}

// missingArt reads a level's pictures, and warns of those that a page will lack.
func missingArt(ref lookup.Ref, level game.Level) (warnings []diag.Problem) {
	if scene, illustrated := level.Scene().(game.Illustrated); illustrated {
		for _, note := range scene.MissingArt() {
			warnings = append(warnings, diag.Problem{Severity: diag.Warning, File: ref.Name, Message: note})
		}
	}
	return warnings
}
