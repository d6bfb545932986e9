package engine

import (
	"context"

	"playproof/internal/author/check"
	"playproof/internal/classroom/handout"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/format/diag"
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
	Levels catalog.Catalog `json:"levels"`
	Terms  handout.Terms   `json:"terms"`
}

func (*Engine) setWork(setting Setting) (handout.Work, error) {
	return handout.Set(&setting.Levels, setting.Terms)
}

// Packing asks for work as a file.
type Packing struct {
	Work  handout.Work  `json:"work"`
	Form  handout.Form  `json:"form"`
	Parts handout.Parts `json:"parts"`
}

func (e *Engine) starterFile(name string) ([]byte, error) { return e.games.StarterFiles()[name], nil }

func (e *Engine) packWork(packing Packing) (archive.Item, error) {
	packing.Parts.StarterFiles = e.games.StarterFiles()
	return packing.Work.File(packing.Parts, packing.Form)
}
