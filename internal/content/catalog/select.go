package catalog

import (
	"slices"
	"strings"

	"playproof/internal/author/check"
	"playproof/internal/games/game"
)

// Only returns a copy with just these levels, and the files that they need.
func (c *Catalog) Only(wanted []*Entry) *Catalog {
	part, isWanted := *c, map[*Entry]bool{}
	for _, entry := range wanted {
		isWanted[entry] = true
	}
	part.Campaigns = []Campaign{}
	for _, each := range c.Campaigns {
		each.Levels = slices.DeleteFunc(slices.Clone(each.Levels), func(entry *Entry) bool { return !isWanted[entry] })
		if len(each.Levels) > 0 {
			part.Campaigns = append(part.Campaigns, each)
		}
	}
	part.keepNeededFiles()
	return &part
}

func (c *Catalog) keepNeededFiles() {
	all := c.Files
	c.Files = map[string][]byte{}
	for _, entry := range c.Entries() {
		for _, name := range entry.Files {
			c.Files[name] = all[name]
		}
	}
}

// IsSolution reports whether a file is an author's own solution of a level.
func IsSolution(name string) bool { return strings.HasSuffix(name, check.SolutionEnding) }

// ForPlayers returns a copy that has of each finding only the verdict and the
// cost, and holds solutions only for the sake of hints. A curious pupil can read
// all that is in the page.
func (c *Catalog) ForPlayers() *Catalog {
	trimmed := c.Only(c.Entries())
	// The levels of one file share their companions, so one in a test speaks for all.
	inTest := map[string]bool{}
	for _, each := range c.Campaigns {
		for _, entry := range each.Levels {
			inTest[entry.Files[0]] = inTest[entry.Files[0]] || !each.Hints
		}
	}
	for _, each := range trimmed.Campaigns {
		for i, full := range each.Levels {
			entry := *full
			entry.Finding = &Finding{Report: game.Report{Verdict: full.Finding.Verdict, Cost: full.Finding.Cost, Optimal: full.Finding.Optimal}}
			if each.Hints {
				entry.Finding.Solution = full.Finding.Solution
			}
			if inTest[entry.Files[0]] {
				entry.Files = slices.DeleteFunc(slices.Clone(entry.Files), IsSolution)
			}
			each.Levels[i] = &entry
		}
	}
	trimmed.Problems = nil
	trimmed.keepNeededFiles()
	for _, entry := range trimmed.Entries() {
		if level, holdsSolution := entry.Level.(game.Sealable); holdsSolution && inTest[entry.Files[0]] {
			trimmed.Files[entry.Files[0]] = []byte(level.Sealed())
			delete(inTest, entry.Files[0])
		}
	}
	return trimmed
}

// MoveFilesUnder puts the files in a folder, so that they can stand beside those
// of another catalog.
func (c *Catalog) MoveFilesUnder(folder string) {
	moved := map[string][]byte{}
	for name, data := range c.Files {
		moved[folder+"/"+name] = data
	}
	c.Files = moved
	for _, entry := range c.Entries() {
		for i, name := range entry.Files {
			entry.Files[i] = folder + "/" + name
		}
	}
}
