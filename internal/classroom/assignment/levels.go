package assignment

import (
	"fmt"
	"slices"
	"testing/fstest"

	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
)

// place is where a level is, as addresses and progress files name it.
type place struct{ campaign, path string }

// counterparts finds the record's level, if any, for each of a catalog's: the one with
// the same hash, wherever it is, or else the one that was in the same place.
func (r *Record) counterparts(levels *catalog.Catalog) map[*catalog.Entry]Level {
	found, taken := map[*catalog.Entry]Level{}, map[int]bool{}
	sameHash := func(entry *catalog.Entry, level Level) bool {
		return slices.ContainsFunc(level.Versions, func(version Version) bool { return version.Hash == entry.Hash })
	}
	for _, need := range []struct{ hash, place bool }{{true, true}, {true, false}, {false, true}} {
		for _, given := range levels.Campaigns {
			for _, entry := range given.Levels {
				for _, kept := range r.Campaigns {
					for _, level := range kept.Levels {
						fits := (!need.hash || sameHash(entry, level)) && (!need.place || given.ID == kept.ID && entry.Path == level.Path)
						if fits && !taken[level.ID] && found[entry].ID == 0 {
							found[entry], taken[level.ID] = level, true
						}
					}
				}
			}
		}
	}
	return found
}

// addLevels takes a catalog's levels in its order. Any others that the record has stay, after them.
func (r *Record) addLevels(levels *catalog.Catalog, changes *Changes) {
	known, before, lastID := r.counterparts(levels), slices.Clone(r.Campaigns), 0
	for _, level := range r.Levels() {
		lastID = max(lastID, level.ID)
	}
	for i := range r.Campaigns {
		r.Campaigns[i].Levels = nil
	}
	placed, places := map[int]bool{}, map[place]bool{}
	for _, given := range levels.Campaigns {
		for _, entry := range given.Levels {
			level := known[entry]
			if level.ID == 0 {
				lastID++
				level.ID, changes.Added = lastID, changes.Added+1
			} else if level.present().Hash != entry.Hash {
				changes.Mended = append(changes.Mended, entry.Title)
			}
			level.Path, level.Extra, level.Versions = entry.Path, entry.Extra, r.withVersion(level.Versions, entry, levels.Files)
			into := r.campaign(given.ID, given.Hints)
			into.Title, into.Levels = given.Title, append(into.Levels, level)
			placed[level.ID], places[place{given.ID, level.Path}] = true, true
		}
	}
	for _, kept := range before {
		for _, level := range kept.Levels {
			if placed[level.ID] {
				continue
			}
			for places[place{kept.ID, level.Path}] {
				level.Path = "earlier/" + level.Path
			}
			into := r.campaign(kept.ID, kept.Hints)
			into.Levels, places[place{kept.ID, level.Path}] = append(into.Levels, level), true
			changes.Unnamed++
		}
	}
	r.Campaigns = slices.DeleteFunc(r.Campaigns, func(each Campaign) bool { return len(each.Levels) == 0 })
	r.dropUnusedFiles()
	if len(levels.Languages) > 0 {
		r.Languages = levels.Languages
	}
}

// campaign finds or adds one. Hints that were once off stay off.
func (r *Record) campaign(id string, hints bool) *Campaign {
	i := slices.IndexFunc(r.Campaigns, func(each Campaign) bool { return each.ID == id })
	if i < 0 {
		i, r.Campaigns = len(r.Campaigns), append(r.Campaigns, Campaign{ID: id, Hints: true})
	}
	r.Campaigns[i].Hints = r.Campaigns[i].Hints && hints
	return &r.Campaigns[i]
}

// withVersion makes an entry the present version. If it was handed out before, it keeps the
// cost that its stars went by, even if a better one has been found since.
func (r *Record) withVersion(versions []Version, entry *catalog.Entry, files map[string][]byte) []Version {
	version := Version{Hash: entry.Hash, Number: entry.Number}
	if found := entry.Finding; found != nil {
		version.Best = &Best{found.Verdict, found.Cost, found.Optimal, found.Solution}
	}
	if r.Files == nil {
		r.Files = map[string][]byte{}
	}
	for _, path := range entry.Files {
		digest := game.Hash(string(files[path]))
		version.Files, r.Files[digest] = append(version.Files, NamedFile{path, digest}), append([]byte{}, files[path]...)
	}
	var others []Version
	for _, each := range versions {
		if each.Hash != entry.Hash {
			others = append(others, each)
		} else if each.Best != nil && each.Best.Verdict == game.Winnable {
			version.Best = each.Best
		}
	}
	return append(others, version)
}

func (r *Record) dropUnusedFiles() {
	used := map[string][]byte{}
	for _, level := range r.Levels() {
		for _, version := range level.Versions {
			for _, file := range version.Files {
				used[file.Digest] = r.Files[file.Digest]
			}
		}
	}
	r.Files = used
}

// Loaded is a record's levels, ready to be played.
type Loaded struct {
	// Catalog has the present versions, in the order of Record.Levels.
	Catalog *catalog.Catalog
	// Earlier has the others in that order too, each in a campaign of its own.
	Earlier *catalog.Catalog
	// Versions are by a level's id, as in Level.Versions.
	Versions map[int][]*catalog.Entry
}

// Present is the version of a level that pupils have now.
func (l Loaded) Present(id int) *catalog.Entry { return l.Versions[id][len(l.Versions[id])-1] }

// LevelsOf lists what a pupil is shown: their hand, and the levels that count in no mark.
func (r *Record) LevelsOf(pupil Pupil, loaded Loaded) (entries []*catalog.Entry) {
	for _, level := range r.Levels() {
		if entry := loaded.Present(level.ID); entry.Ending || slices.Contains(pupil.Hand, level.ID) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Load reads the levels from the record's own copies of their files.
func (r *Record) Load(games lookup.Games) (Loaded, error) {
	present, earlier := r.newLoader(games), r.newLoader(games)
	loaded := Loaded{present.contents, earlier.contents, map[int][]*catalog.Entry{}}
	loaded.Catalog.Languages = r.Languages
	for _, each := range r.Campaigns {
		campaign := catalog.Campaign{ID: each.ID, Title: each.Title, Hints: each.Hints}
		for _, level := range each.Levels {
			for i, version := range level.Versions {
				into := earlier
				if i == len(level.Versions)-1 {
					into = present
				}
				entry, err := into.load(level, version)
				if err != nil {
					return Loaded{}, fmt.Errorf("the record's level %s cannot be read: %w", level.Path, err)
				}
				loaded.Versions[level.ID] = append(loaded.Versions[level.ID], entry)
				if into == present {
					campaign.Levels = append(campaign.Levels, entry)
				} else {
					loaded.Earlier.Campaigns = append(loaded.Earlier.Campaigns, catalog.Campaign{ID: each.ID, Levels: []*catalog.Entry{entry}})
				}
			}
		}
		loaded.Catalog.Campaigns = append(loaded.Catalog.Campaigns, campaign)
	}
	return loaded, nil
}

type loader struct {
	record   *Record
	games    lookup.Games
	contents *catalog.Catalog
	files    fstest.MapFS
	// digests and levels are by path.
	digests map[string]string
	levels  map[string][]game.Level
}

func (r *Record) newLoader(games lookup.Games) *loader {
	contents := catalog.Build(games, catalog.Exported, nil)
	return &loader{r, games, contents, fstest.MapFS{}, map[string]string{}, map[string][]game.Level{}}
}

// folderFor is "", unless another version has other contents at one of these paths.
func (l *loader) folderFor(files []NamedFile) string {
	for count, folder := 1, ""; ; count, folder = count+1, fmt.Sprintf("earlier-%d/", count) {
		if !slices.ContainsFunc(files, func(file NamedFile) bool {
			digest, taken := l.digests[folder+file.Path]
			return taken && digest != file.Digest
		}) {
			return folder
		}
	}
}

func (l *loader) load(level Level, version Version) (*catalog.Entry, error) {
	entry, folder := &catalog.Entry{Path: level.Path, Extra: level.Extra, Number: version.Number}, l.folderFor(version.Files)
	for _, file := range version.Files {
		path, data := folder+file.Path, l.record.Files[file.Digest]
		entry.Files = append(entry.Files, path)
		l.digests[path], l.contents.Files[path], l.files[path] = file.Digest, data, &fstest.MapFile{Data: data}
	}
	own := entry.Files[0]
	entry.Ref = l.games.Resolve(game.File{FS: l.files, Path: own, Name: own})
	entry.Ref.Number = version.Number
	if l.levels[own] == nil {
		levels, problems := entry.Ref.LoadFile()
		if len(levels) == 0 {
			return nil, game.Refusal(problems)
		}
		l.levels[own] = levels
	}
	picked, problems := entry.Ref.Pick(l.levels[own], nil)
	if picked == nil {
		return nil, game.Refusal(problems)
	}
	entry.Level, entry.Info, entry.Game = picked, picked.Info(), entry.Ref.Game.About().Name
	if best := version.Best; best != nil {
		entry.Finding = &catalog.Finding{Report: game.Report{Verdict: best.Verdict, Cost: best.Cost, Optimal: best.Optimal, Solution: best.Solution}}
	}
	return entry, nil
}
