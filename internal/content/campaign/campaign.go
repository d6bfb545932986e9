// Package campaign finds levels in folders and puts them in order.
package campaign

import (
	"cmp"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/format/gettext"
	"playproof/internal/games/game"
)

// Campaign is the levels of one folder, in the order of play.
type Campaign struct {
	Folder game.File
	Title  string
	// Languages are the catalogues that its campaign.yaml lists.
	Languages []*gettext.Wording
	// Hints is false if players must do without the prover's help.
	Hints bool
	// Listed is true if a campaign.yaml puts the levels in order.
	Listed bool
	Levels []lookup.Ref
	// Extras is how many of the last levels are outside the order of play.
	Extras int
}

// PathOf is a level's slash-separated path from the campaign's folder.
func (c Campaign) PathOf(level lookup.Ref) string {
	relative, _ := filepath.Rel(c.Folder.Path, level.Path)
	return filepath.ToSlash(relative) + level.Suffix()
}

// Find returns the campaigns at the given places. A folder gives one for itself
// and for each folder below it that holds levels; files named one by one are
// grouped by their folder. Each level is in only the first campaign to name it.
func Find(games lookup.Games, places []game.File) ([]Campaign, []diag.Problem) {
	finder := finder{games: games, taken: map[string]bool{}, hintsIn: map[string]bool{}}
	for _, place := range places {
		if info, err := fs.Stat(place.FS, place.Path); err != nil || !info.IsDir() {
			finder.addFile(games.Resolve(place))
			continue
		}
		levelsBefore, problemsBefore := finder.met, len(finder.problems)
		finder.addFolder(place)
		if finder.met == levelsBefore && len(finder.problems) == problemsBefore {
			finder.problems = append(finder.problems, diag.FileError(place.Name, "there is no level in this folder"))
			// An author can start one there from the page.
			finder.campaigns = append(finder.campaigns, finder.emptyCampaign(place))
		}
	}
	return finder.campaigns, finder.problems
}

// BuiltIn returns the folders of the built-in campaigns, in the games' order.
func BuiltIn(games lookup.Games, files fs.FS) []game.File {
	var folders []game.File
	for _, name := range games.Names() {
		if folder := (game.File{FS: files, Path: name, Name: "campaigns/" + name}); folder.Exists() {
			folders = append(folders, folder)
		}
	}
	return folders
}

// Levels lists the levels of all the campaigns.
func Levels(campaigns []Campaign) []lookup.Ref {
	var levels []lookup.Ref
	for _, each := range campaigns {
		levels = append(levels, each.Levels...)
	}
	return levels
}

type finder struct {
	games     lookup.Games
	campaigns []Campaign
	problems  []diag.Problem
	taken     map[string]bool
	// hintsIn remembers, by a folder's path, whether its levels have hints.
	hintsIn map[string]bool
	// met counts the levels come across, taken already or not.
	met int
}

func (f *finder) emptyCampaign(folder game.File) Campaign {
	return Campaign{Folder: folder, Title: titleOf(folder), Hints: f.allowsHints(folder)}
}

// untaken takes the levels that a name stands for, but for those taken already.
func (f *finder) untaken(named lookup.Ref) (levels []lookup.Ref) {
	for _, level := range named.Each() {
		f.met++
		if key := level.Path + level.Suffix(); !f.taken[key] {
			f.taken[key] = true
			levels = append(levels, level)
		}
	}
	return levels
}

func (f *finder) addFile(file lookup.Ref) {
	levels := f.untaken(file)
	if len(levels) == 0 {
		return
	}
	folder := file.Within("..")
	if len(f.campaigns) == 0 || f.campaigns[len(f.campaigns)-1].Folder.Path != folder.Path {
		f.campaigns = append(f.campaigns, f.emptyCampaign(folder))
	}
	last := &f.campaigns[len(f.campaigns)-1]
	last.Levels = append(last.Levels, levels...)
}

// addFolder follows no link to a folder, so links that loop do no harm.
func (f *finder) addFolder(folder game.File) {
	entries, err := fs.ReadDir(folder.FS, folder.Path)
	if err != nil {
		f.problems = append(f.problems, diag.FileError(folder.Name, "%v", game.Cause(err)))
		return
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), ".") })
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return compareNames(a.Name(), b.Name()) })

	found := Campaign{Folder: folder, Title: titleOf(folder)}
	manifests := manifestsAmong(folder, entries)
	found.Hints = f.settleHints(folder, manifests)
	var extras []lookup.Ref
	for _, each := range manifests {
		found.Title = cmp.Or(each.title, found.Title)
		found.Languages = append(found.Languages, each.readLanguages()...)
		for _, level := range each.listedLevels(f.games, "levels") {
			found.Listed, found.Levels = true, append(found.Levels, f.untaken(level)...)
			f.keepHintsOff(&found, each, level)
		}
		for _, level := range each.listedLevels(f.games, "extras") {
			found.Listed, extras = true, append(extras, f.untaken(level)...)
			f.keepHintsOff(&found, each, level)
		}
		f.problems = append(f.problems, each.log.Problems()...)
	}
	for _, entry := range entries {
		if file, isLevel := f.games.Recognise(folder.Within(entry.Name())); isLevel && !entry.IsDir() {
			found.Levels = append(found.Levels, f.untaken(file)...)
		}
	}
	found.Levels, found.Extras = append(found.Levels, extras...), len(extras)
	if len(found.Levels) > 0 {
		f.campaigns = append(f.campaigns, found)
	}
	for _, entry := range entries {
		if entry.IsDir() {
			f.addFolder(folder.Within(entry.Name()))
		}
	}
}

func titleOf(folder game.File) string {
	if name := path.Base(folder.Path); name != "." {
		return name
	}
	return "Levels"
}
