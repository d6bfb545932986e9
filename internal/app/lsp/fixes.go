package lsp

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"playproof/internal/author/check"
	"playproof/internal/author/mend"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// longestMend is the most time for a quick fix, since its author is waiting.
const longestMend = 10 * time.Second

func (s *server) CodeAction(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	doc, actions := s.documentAt(params.TextDocument.URI), []protocol.CommandOrCodeAction{}
	first, last := int(params.Range.Start.Line)+1, int(params.Range.End.Line)+1
	jsonrpc2.Async(ctx)
	if doc == nil || !doc.await(context.Background(), doc.read) {
		return actions, nil
	}
	isHere := func(problem diag.Problem) bool {
		return problem.File == doc.source.Name && first <= problem.Line && problem.Line <= last
	}
	for _, fault := range doc.findings().faults {
		if fix := doc.respelling(fault); fix != nil && isHere(fault) {
			actions = append(actions, fix)
		}
	}
	// The level is the one with a problem here, or else the last that begins by here.
	levels := doc.findings().levels
	index := slices.IndexFunc(levels, func(level verdict) bool { return slices.ContainsFunc(level.problems(), isHere) })
	for i := len(levels) - 1; i >= 0 && index < 0; i-- {
		if levels[i].Line <= last {
			index = i
		}
	}
	if index >= 0 && !levels[index].pending && levels[index].ApartFromSolution().Standing() == check.Failed {
		if fix := s.mendOf(doc, levels[index]); fix != nil {
			actions = append(actions, fix)
		}
	}
	return actions, nil
}

var suggestion = regexp.MustCompile(`^did you mean "([^"\\]+)"\?$`)

// respelling takes up a "did you mean", if the message quotes just the text that it points at.
func (d *document) respelling(fault diag.Problem) *protocol.CodeAction {
	meant, line := suggestion.FindStringSubmatch(fault.Hint), []rune(fault.Excerpt)
	if meant == nil || fault.Column < 1 || fault.Column-1+fault.Length > len(line) {
		return nil
	}
	typed := string(line[fault.Column-1:][:fault.Length])
	if !strings.Contains(fault.Message, fmt.Sprintf("%q", typed)) {
		return nil
	}
	edit := protocol.TextEdit{Range: d.rangeOf(fault.Span), NewText: meant[1]}
	return d.quickFix(fmt.Sprintf("Change %q to %q", typed, meant[1]), edit, []diag.Problem{fault}, fault.Line)
}

// mendOf is nil if no mend is found. Editors ask at each move of the cursor, so it searches
// only once for each version of the text and each set of problems.
func (s *server) mendOf(doc *document, level verdict) *protocol.CodeAction {
	if _, editable := level.Level.Game.(game.Editor); !editable {
		return nil
	}
	search, _ := doc.mends.LoadOrStore(fmt.Sprint(level.Level.Number, level.problems()), sync.OnceValue(func() *protocol.CodeAction {
		ref, _ := s.levelFile(doc)
		options := s.options
		// It runs beside the one proof, so that no verdict waits for it.
		ref.Number, options.Timeout, options.Budget.Memory = level.Level.Number, min(options.Timeout, longestMend), options.Budget.Memory/4
		result, err := mend.Level(doc.current, ref, options, mend.UsualEdits)
		if err != nil || result.Outcome != mend.Mended {
			return nil
		}
		var edits []string
		for _, edit := range result.Edits {
			edits = append(edits, edit.Text)
		}
		title := fmt.Sprintf("Mend: %s (%s)", diag.List(edits, "and"), result.After.Summary())
		return doc.quickFix(title, doc.editTo(result.Text), level.problems(), level.Line)
	}))
	return search.(func() *protocol.CodeAction)()
}

func (d *document) quickFix(title string, edit protocol.TextEdit, problems []diag.Problem, line int) *protocol.CodeAction {
	fix := &protocol.CodeAction{
		Title: diag.OneLine(title), Kind: new(protocol.CodeActionKindQuickFix),
		Edit: &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{d.uri: {edit}}},
	}
	for _, problem := range problems {
		fix.Diagnostics = append(fix.Diagnostics, d.diagnosticOf(problem, line))
	}
	return fix
}
