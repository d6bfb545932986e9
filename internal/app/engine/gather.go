package engine

import (
	"context"
	"fmt"
	"path"
	"slices"
	"testing/fstest"

	"playproof/internal/author/generate"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// gather finds the levels among files, folders and zips that a teacher has
// dropped. The catalog's problems are all that is wrong with them.
func (e *Engine) gather(dropped []archive.Item) (*catalog.Catalog, error) {
	const top = "my-levels"
	var problems []diag.Problem
	files := fstest.MapFS{}
	for _, each := range dropped {
		items := []archive.Item{each}
		if archive.IsZip(each.Name) {
			var faults []diag.Problem
			items, faults = archive.Unzip(each, func(string) bool { return true })
			problems = append(problems, faults...)
		}
		for _, item := range items {
			files[path.Join(top, item.Name)] = &fstest.MapFile{Data: item.Data}
		}
	}
	found, faults := campaign.Find(e.games, []game.File{{FS: files, Path: top}})
	if len(campaign.Levels(found)) == 0 && len(problems) == 0 {
		var endings []string
		for _, each := range e.games {
			endings = append(endings, each.About().Endings...)
		}
		return nil, fmt.Errorf("no level was found: a level's name ends in %s", diag.List(endings, "or"))
	}
	contents := catalog.Build(e.games, catalog.Exported, found)
	if len(contents.Campaigns) > 0 && contents.Campaigns[0].Title == top {
		contents.Campaigns[0].Title = "Levels"
	}
	contents.Problems = slices.Concat(problems, faults)
	contents.Problems = contents.Faults()
	contents.MoveFilesUnder(game.Hash(fmt.Sprint(contents.Files)))
	return contents, nil
}

// Generator is a game whose levels can be generated.
type Generator struct {
	Game     string   `json:"game"`
	Concepts []string `json:"concepts,omitempty"`
	Symbols  []string `json:"symbols,omitempty"`
}

func (e *Engine) generators(bool) (all []Generator, _ error) {
	for _, each := range e.games {
		if _, can := each.(game.Generator); can {
			all = append(all, Generator{each.About().Name, each.About().Concepts, each.About().Symbols})
		}
	}
	return all, nil
}

// Ordering asks for the levels that "playproof generate" would write.
type Ordering struct {
	Game       string   `json:"game"`
	Seed       uint64   `json:"seed"`
	Count      int      `json:"count"`
	Difficulty float64  `json:"difficulty"`
	Teaches    []string `json:"teaches,omitempty"`
	Symbols    []string `json:"symbols,omitempty"`
	Bugs       int      `json:"bugs,omitempty"`
	Rising     bool     `json:"rising,omitempty"`
}

func (e *Engine) generate(o Ordering) (*catalog.Catalog, error) {
	generator, err := able[game.Generator](e.games, o.Game)
	if err != nil {
		return nil, err
	}
	order := game.Order{Seed: o.Seed, Count: o.Count, Difficulty: o.Difficulty, Teaches: o.Teaches, Symbols: o.Symbols, Bugs: o.Bugs, Rising: o.Rising, Jobs: 1}
	texts, err := generate.Fill(context.Background(), generator, order)
	if err != nil {
		return nil, err
	}
	files, ending := make([]archive.Item, len(texts)), generator.(game.Game).About().Endings[0]
	for i, text := range texts {
		files[i] = archive.Item{Name: fmt.Sprintf("%s-%d/seed%[2]d-%03d%s", o.Game, o.Seed, i+1, ending), Data: []byte(text)}
	}
	return e.gather(files)
}
