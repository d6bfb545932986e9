// Package catalog gathers campaigns, with every file that their levels need,
// into the one value that a page is built around.
package catalog

import (
	"path/filepath"
	"slices"

	"playproof/internal/author/check"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/format/gettext"
	"playproof/internal/games/game"
)

// Mode is what a page is for.
type Mode string

// The modes.
const (
	// Served pages can ask their server for changes, and save through it.
	Served   Mode = "served"
	Exported Mode = "exported"
	// Reported pages open on the findings of a check.
	Reported Mode = "reported"
)

// Host is where an exported page is to be put, if that asks anything of it.
type Host string

// The hosts.
const (
	// OnSite pages have a service worker beside them.
	OnSite Host = "site"
	// OnPlatform pages report to a school's learning platform.
	OnPlatform Host = "platform"
)

// Catalog is all that a page knows.
type Catalog struct {
	Mode Mode `json:"mode"`
	Host Host `json:"host,omitempty"`
	// Authoring is true if the levels are the user's own files, on disk.
	Authoring bool `json:"authoring"`
	// Assignment is set in what is handed out to pupils, which has no teacher's screen.
	Assignment *Assignment `json:"assignment,omitempty"`
	// Player is the pupil that the page was dealt to, if any.
	Player string `json:"player"`
	// Class is the pupils that share the page, if its levels were dealt out.
	Class     []Seat       `json:"class,omitempty"`
	Games     []game.About `json:"games"`
	Campaigns []Campaign   `json:"campaigns"`
	// Files are by their path from a folder that holds them all, so that the
	// page says nothing of the computer that made it.
	Files map[string][]byte `json:"files"`
	// Languages are the catalogues that travel with the levels.
	Languages []*gettext.Wording `json:"languages,omitempty"`
	// Problems are those of the campaigns themselves.
	Problems []diag.Problem `json:"problems,omitempty"`
}

// Campaign is a campaign as the page shows it.
type Campaign struct {
	// ID is its name in addresses and progress files.
	ID     string   `json:"id"`
	Title  string   `json:"title"`
	Hints  bool     `json:"hints"`
	Levels []*Entry `json:"levels"`
	// HidesRoute keeps the page from showing where a program will go before it is run.
	HidesRoute bool `json:"hidesRoute,omitempty"`

	Folder game.File `json:"-"`
}

// Entry is one level.
type Entry struct {
	// Path is its name within the campaign, in addresses and progress files.
	Path string `json:"path"`
	Game string `json:"game"`
	// Number is its place in its file, from 1, or 0 if the file has no others.
	Number int `json:"number,omitempty"`
	// Extra is true of a level that is kept apart from the order of play.
	Extra bool `json:"extra,omitempty"`
	// Hash is "" if the level is invalid.
	game.Info
	// Files are the keys in Catalog.Files that it needs, its own first.
	Files []string `json:"files"`
	// Finding is set if the level was proved before the page was built.
	Finding *Finding `json:"finding,omitempty"`

	Ref lookup.Ref `json:"-"`
	// Sources are where Files came from.
	Sources []game.File `json:"-"`
	// Level is nil if Faults has an error.
	Level  game.Level     `json:"-"`
	Faults []diag.Problem `json:"-"`
}

// Finding is the result of a check, as the page shows it.
type Finding struct {
	game.Report
	Summary   string `json:"summary"`
	Shortfall string `json:"shortfall"`
	Passed    bool   `json:"passed"`
	// Interim says that the proof was still going on.
	Interim bool `json:"interim,omitempty"`
	// Insight is set in a report, of a winnable level.
	Insight *Insight `json:"insight,omitempty"`
}

// pageAdvice stands in for check.Advice, since a page has no flags.
var pageAdvice = map[game.Stop]string{
	game.OutOfTime:   `: time ran out. The command "playproof check" can be given longer, and a smaller level needs less`,
	game.OutOfMemory: `: memory ran out. The command "playproof check" can be given more, and a smaller level needs less`,
	game.OutOfStates: ": that is past the prover's own limit, so try a smaller level",
	game.Interrupted: check.Advice(game.Interrupted),
}

// FindingOf prepares a result for the page.
func FindingOf(result check.Result) *Finding {
	finding := &Finding{Report: result.Report, Summary: result.Summary(), Shortfall: result.ShortfallWith(pageAdvice[result.Stop]), Passed: result.Standing() == check.Passed}
	finding.Problems = result.AllProblems()
	for i, problem := range finding.Problems {
		if problem.File != "" {
			finding.Problems[i].File = filepath.Base(problem.File)
		}
	}
	return finding
}

// Entries lists the levels of all the campaigns.
func (c *Catalog) Entries() []*Entry {
	var entries []*Entry
	for _, each := range c.Campaigns {
		entries = append(entries, each.Levels...)
	}
	return entries
}

// Hashes lists the levels' hashes.
func Hashes(entries []*Entry) []string {
	hashes := make([]string, len(entries))
	for i, entry := range entries {
		hashes[i] = entry.Hash
	}
	return hashes
}

// Faults lists what is wrong with the campaigns and their levels' files. A fault
// in a file that levels share is listed once.
func (c *Catalog) Faults() []diag.Problem {
	faults, listed := slices.Clone(c.Problems), map[diag.Problem]bool{}
	for _, entry := range c.Entries() {
		faults = append(faults, entry.Faults...)
	}
	return slices.DeleteFunc(faults, func(fault diag.Problem) bool {
		repeated := listed[fault]
		listed[fault] = true
		return repeated
	})
}
