package engine

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"playproof/internal/archive"
	"playproof/internal/campaign"
	"playproof/internal/catalog"
	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/handout"
	"playproof/internal/link"
	"playproof/internal/roster"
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
		_, err := e.games.OfFile("")
		return nil, fmt.Errorf("no level was found: %s", strings.TrimPrefix(err.Error(), "this is not a level: "))
	}
	contents := catalog.Build(e.games, catalog.Exported, found)
	contents.Problems = slices.Concat(problems, faults)
	contents.Problems = contents.Faults()
	contents.MoveFilesUnder(game.Hash(fmt.Sprint(contents.Files)))
	return contents, nil
}

// Generator is a game whose levels can be generated.
type Generator struct {
	Game     string   `json:"game"`
	Concepts []string `json:"concepts,omitempty"`
}

func (e *Engine) generators(any) (all []Generator, _ error) {
	for _, each := range e.games {
		if _, can := each.(game.Generator); can {
			all = append(all, Generator{each.About().Name, each.About().Concepts})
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
}

func (e *Engine) generate(o Ordering) (*catalog.Catalog, error) {
	generator, err := able[game.Generator](e.games, o.Game)
	if err != nil {
		return nil, err
	}
	order := game.Order{Seed: o.Seed, Count: o.Count, Difficulty: o.Difficulty, Teaches: o.Teaches, Jobs: 1}
	texts, err := generator.Generate(context.Background(), order)
	if err != nil {
		return nil, err
	}
	files, ending := make([]archive.Item, len(texts)), generator.(game.Game).About().Endings[0]
	for i, text := range texts {
		files[i] = archive.Item{Name: fmt.Sprintf("%s-%d/seed%[2]d-%03d%s", o.Game, o.Seed, i+1, ending), Data: []byte(text)}
	}
	return e.gather(files)
}

// bestKnown finds the cost to beat: par if that is proved soon, and otherwise a
// good win, which is not kept waiting for the proof.
func (e *Engine) bestKnown(question Question) (catalog.Finding, error) {
	// The proof of par gets this share of the time that the search for a win does.
	const shareForPar = 0.1
	level, problems := e.resolve(question.Bundle).Load()
	if level == nil {
		return catalog.Finding{}, game.Refusal(problems)
	}
	prove := func(anyWin bool) game.Report {
		ctx, cancel := e.options(question).Limit(context.Background())
		defer cancel()
		return game.Prove(ctx, level, game.Request{Budget: browserBudget, SolutionOnly: true, AnyWin: anyWin})
	}
	best := prove(true)
	if best.Verdict == game.Winnable && !best.Optimal {
		question.Seconds *= shareForPar
		if proved := prove(false); proved.Optimal {
			best = proved
		}
	}
	return catalog.Finding{Report: game.Report{Verdict: best.Verdict, Solution: best.Solution, Cost: best.Cost, Optimal: best.Optimal}}, nil
}

// Roster is a class list that has been read.
type Roster struct {
	Pupils   []roster.Pupil `json:"pupils,omitempty"`
	Problems []diag.Problem `json:"problems,omitempty"`
}

func (*Engine) readRoster(data []byte) (Roster, error) {
	pupils, problems := roster.Parse("", data)
	if diag.HasErrors(problems) {
		pupils = nil
	}
	return Roster{pupils, problems}, nil
}

// Setting is proved levels, and how they are to be set.
type Setting struct {
	Levels *catalog.Catalog `json:"levels"`
	Terms  handout.Terms    `json:"terms"`
}

func (*Engine) setWork(setting Setting) (handout.Work, error) {
	return handout.Set(setting.Levels, setting.Terms)
}

// Packing asks for work as a file.
type Packing struct {
	Work  handout.Work  `json:"work"`
	Form  handout.Form  `json:"form"`
	Parts handout.Parts `json:"parts"`
}

func (*Engine) packWork(packing Packing) (archive.Item, error) {
	return packing.Work.File(packing.Parts, packing.Form)
}

func (e *Engine) packLink(work handout.Work) (string, error) {
	if len(work.Contents.Class) > 0 {
		return "", errors.New("a link holds no names, so it cannot give each pupil different levels")
	}
	return link.Pack(e.games, work.Title, work.Contents)
}

func (e *Engine) openLink(text string) (*catalog.Catalog, error) { return link.Open(e.games, text) }

func (*Engine) qrCode(address string) ([]string, error) {
	return append([]string{}, link.QR(address)...), nil
}
