package engine

import (
	"context"

	"playproof/internal/author/check"
	"playproof/internal/author/mend"
	"playproof/internal/content/catalog"
)

// Explaining asks why a level is as "check" has found it.
type Explaining struct {
	Question
	Finding catalog.Finding `json:"finding"`
}

func (e *Engine) explain(question Explaining) (catalog.Insight, error) {
	options, ref := e.options(question.Question), e.resolve(question.Bundle)
	ctx, cancel := options.Limit(context.Background())
	defer cancel()
	checked := check.Result{Level: ref, Report: question.Finding.Report}
	return *catalog.InsightOf(check.Load(ref, options).Explain(ctx, checked, options.Budget)), nil
}

// Fix is the end of a search for small edits after which a level passes.
type Fix struct {
	Outcome mend.Outcome `json:"outcome"`
	Tried   int          `json:"tried"`
	// The rest is set if it is mended: the edits in words and on the level, what is
	// then proved, and the whole new file.
	Edits   []string            `json:"edits,omitempty"`
	Marks   []catalog.LevelMark `json:"marks,omitempty"`
	Summary string              `json:"summary"`
	Text    string              `json:"text"`
}

func (e *Engine) mend(question Question) (Fix, error) {
	result, err := mend.Level(context.Background(), e.resolve(question.Bundle), e.options(question), mend.UsualEdits)
	fix := Fix{Outcome: result.Outcome, Tried: result.Tried, Summary: result.After.Summary(), Text: result.Text}
	for _, edit := range result.Edits {
		fix.Edits, fix.Marks = append(fix.Edits, edit.Text), append(fix.Marks, catalog.LevelMark{Kind: catalog.Edited, Cell: edit.Cell})
	}
	return fix, err
}

// solutionPath is where the author's own solution belongs among a bundle's files.
func (e *Engine) solutionPath(bundle Bundle) (string, error) {
	return check.SolutionFile(e.resolve(bundle)).Path, nil
}
