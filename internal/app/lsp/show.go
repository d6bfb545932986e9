package lsp

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"playproof/internal/author/check"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// publish tells the editor all that is known of a document, unless the review is out of date.
func (s *server) publish(review context.Context, doc *document) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	if review.Err() != nil {
		return
	}
	found := doc.findings()
	all := []protocol.Diagnostic{}
	for _, fault := range found.faults {
		all = append(all, doc.diagnosticOf(fault, 1))
	}
	for _, level := range found.levels {
		for _, problem := range level.problems() {
			all = append(all, doc.diagnosticOf(problem, level.Line))
		}
	}
	for _, rule := range found.idle {
		dimmed := doc.diagnosticOf(rule, 1)
		dimmed.Tags = protocol.NewDiagnosticTags(protocol.DiagnosticTagUnnecessary)
		all = append(all, dimmed)
	}
	// A message that is cut off would spoil the stream.
	ctx := context.WithoutCancel(review)
	_ = s.client.PublishDiagnostics(ctx, &protocol.PublishDiagnosticsParams{URI: doc.uri, Version: protocol.NewOptional(doc.version), Diagnostics: all})
	if s.canRefresh() {
		go func() { _ = s.client.CodeLensRefresh(ctx) }()
	}
}

func (s *server) canRefresh() bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.refreshes
}

// problems are those that the level's proof found.
func (v verdict) problems() (placed []diag.Problem) {
	if v.pending {
		return nil
	}
	for _, problem := range slices.Concat(v.VerdictProblems(check.Advice(v.Stop)), v.Problems) {
		placed = append(placed, v.Placed(problem))
	}
	return placed
}

// diagnosticOf shows a problem of another file, such as a broken design rule, on the given line.
func (d *document) diagnosticOf(problem diag.Problem, line int) protocol.Diagnostic {
	message := problem.WithWitness()
	if problem.File != "" && problem.File != d.source.Name {
		problem.File = filepath.Base(problem.File)
		message, problem.Span = problem.Place()+": "+message, diag.Span{Line: line}
	}
	severity := protocol.DiagnosticSeverityWarning
	if problem.Severity == diag.Error {
		severity = protocol.DiagnosticSeverityError
	}
	return protocol.Diagnostic{
		Range: d.rangeOf(problem.Span), Severity: severity, Source: protocol.NewOptional("playproof"), Message: protocol.String(diag.Printable(message)),
	}
}

// headline is a level's verdict in one line.
func (v verdict) headline() string {
	text := string(v.Verdict)
	if summary := v.Summary(); summary != "" {
		text += ", " + summary
	}
	switch standing := v.Standing(); {
	case v.pending && v.Verdict == game.Winnable:
		text += "; proving…"
	case v.pending:
		text = "proving…"
	case v.Verdict == game.Winnable && standing == check.Failed:
		text += ", but it fails its check"
	case v.Verdict == game.Winnable && standing == check.Undecided:
		text += "; " + diag.List(v.Unsettled, "and") + " is not settled"
	}
	if v.Level.Number > 0 {
		text = "level " + diag.Number(v.Level.Number) + v.Aside() + ": " + text
	}
	return diag.OneLine(text)
}

// verdictsAt gives a document's verdicts. An editor that cannot be told to ask again is
// kept waiting a little for those that are pending, while other messages go by.
func (s *server) verdictsAt(ctx context.Context, address uri.URI) (*document, []verdict) {
	const longestWait = 2 * time.Second
	doc := s.documentAt(address)
	jsonrpc2.Async(ctx)
	if doc == nil || !doc.await(context.Background(), doc.read) {
		return nil, nil
	}
	if !s.canRefresh() {
		ctx, cancel := context.WithTimeout(context.Background(), longestWait)
		defer cancel()
		doc.await(ctx, doc.proved)
	}
	return doc, doc.findings().levels
}

func (s *server) CodeLens(ctx context.Context, params *protocol.CodeLensParams) ([]protocol.CodeLens, error) {
	doc, levels := s.verdictsAt(ctx, params.TextDocument.URI)
	lenses := []protocol.CodeLens{}
	for _, level := range levels {
		lenses = append(lenses, protocol.CodeLens{Range: doc.rangeOf(diag.Span{Line: level.Line}), Command: protocol.Command{Title: level.headline()}})
	}
	return lenses, nil
}

func (s *server) InlayHint(ctx context.Context, params *protocol.InlayHintParams) ([]protocol.InlayHint, error) {
	doc, levels := s.verdictsAt(ctx, params.TextDocument.URI)
	hints := []protocol.InlayHint{}
	for _, level := range levels {
		hints = append(hints, protocol.InlayHint{Position: doc.rangeOf(diag.Span{Line: level.Line}).End, Label: protocol.String(level.headline()), PaddingLeft: new(true)})
	}
	return hints, nil
}
