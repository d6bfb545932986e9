package engine

import (
	"context"

	"playproof/internal/author/check"
	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/handout"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/games/game"
)

// bestKnown finds the cost to beat: par if that is proved soon, and otherwise a
// good win, which is not kept waiting for the proof.
func (e *Engine) bestKnown(question Question) (catalog.Finding, error) {
	// The proof of par gets this share of the time that the search for a win does.
	const shareForPar = 0.1
	ref := e.resolve(question.Bundle)
	level, problems := ref.Load()
	if level == nil {
		return catalog.Finding{}, game.Refusal(problems)
	}
	best := check.BestWin(context.Background(), ref, level, e.options(question), true)
	if best.Verdict == game.Winnable && !best.Optimal {
		question.Seconds *= shareForPar
		proved := check.BestWin(context.Background(), ref, level, e.options(question), false)
		if proved.Optimal {
			best = proved
		}
	}
	return catalog.Finding{Report: game.Report{Verdict: best.Verdict, Solution: best.Solution, Cost: best.Cost, Optimal: best.Optimal}}, nil
}

// Listing is a class list's file, and what the teacher has said of its columns.
type Listing struct {
	Data []byte `json:"data"`
	roster.NameColumns
}

func (*Engine) readRoster(listing Listing) (roster.Roster, error) {
	return roster.Parse("", listing.Data, listing.NameColumns), nil
}

// Packing asks for work as a file.
type Packing struct {
	// Records are the work's, and then those of the rest of its site.
	Records []string      `json:"records"`
	Form    handout.Form  `json:"form"`
	Parts   handout.Parts `json:"parts"`
}

func (e *Engine) starterFile(name string) ([]byte, error) { return e.games.StarterFiles()[name], nil }

func (e *Engine) workOf(texts ...string) (handout.Work, error) {
	records := make([]*assignment.Record, len(texts))
	for i, text := range texts {
		var err error
		if records[i], err = assignment.Parse([]byte(text)); err != nil {
			return handout.Work{}, err
		}
	}
	return handout.ForSite(e.games, records)
}

func (e *Engine) packWork(packing Packing) (archive.Item, error) {
	work, err := e.workOf(packing.Records...)
	if err != nil {
		return archive.Item{}, err
	}
	packing.Parts.StarterFiles = e.games.StarterFiles()
	return work.File(packing.Parts, packing.Form)
}
