package engine

import (
	"context"

	"playproof/internal/author/check"
	"playproof/internal/author/insight"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Outline is what an editor lists of a file. It is empty if the file has errors.
type Outline struct {
	Mechanics []string        `json:"mechanics,omitempty"`
	Levels    []OutlinedLevel `json:"levels,omitempty"`
}

// OutlinedLevel is one of a file's levels.
type OutlinedLevel struct {
	Title string `json:"title"`
	// Key changes with all of the file that the level's verdict may depend on, its claims included.
	Key string `json:"key"`
}

func (e *Engine) outline(bundle Bundle) (outline Outline, _ error) {
	levels, _ := e.resolve(bundle).LoadFile()
	for _, level := range levels {
		info := level.Info()
		if one, isOne := level.(game.Excerpted); isOne {
			info.Hash = game.Hash(info.Hash + one.Excerpt())
		}
		outline.Mechanics, outline.Levels = game.IntentOf(level).Mechanics, append(outline.Levels, OutlinedLevel{info.Title, info.Hash})
	}
	return outline, nil
}

// mechanics gives a level's row in its game's table.
func (e *Engine) mechanics(question Explaining) ([]insight.Mechanic, error) {
	options, ref := e.options(question.Question), e.resolve(question.Bundle)
	ctx, cancel := options.Limit(context.Background())
	defer cancel()
	row := check.Load(ref, options).Mechanics(ctx, check.Result{Level: ref, Report: question.Finding.Report}, options.Budget)
	return append([]insight.Mechanic{}, row...), nil
}

func (e *Engine) idleRules(question Question) ([]diag.Problem, error) {
	ctx, cancel := e.options(question).Limit(context.Background())
	defer cancel()
	return append([]diag.Problem{}, diag.InFile("", check.IdleRules(ctx, e.resolve(question.Bundle)))...), nil
}

// Solving is a level with a win that its author wants to keep.
type Solving struct {
	Bundle   Bundle `json:"bundle"`
	Solution string `json:"solution"`
}

// withSolution is the file's text with the win in it, or "" if that needs a file of its own.
func (e *Engine) withSolution(solving Solving) (string, error) {
	level, _ := e.resolve(solving.Bundle).Load()
	if writer, keeps := level.(game.SolutionKeeper); keeps {
		if text, kept := writer.WithSolution(solving.Solution); kept {
			return text, nil
		}
	}
	return "", nil
}
