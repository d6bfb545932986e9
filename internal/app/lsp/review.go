package lsp

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"playproof/internal/author/check"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

const (
	// typingPause is how long the author must stop before a proof begins.
	typingPause = 200 * time.Millisecond
	// longestSilence is how long a verdict may wait to be told along with later ones.
	longestSilence = 100 * time.Millisecond
)

// reviewChanges reads the documents after each change, and has them proved until the next.
func (s *server) reviewChanges(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.changes:
		}
		current, documents := s.beginReview(ctx)
		for _, doc := range documents {
			if current.Err() == nil && doc.keep(current, s.read(current, doc)) {
				s.publish(current, doc)
			}
		}
		time.AfterFunc(typingPause, func() {
			for _, doc := range documents {
				s.prove(current, doc)
			}
		})
	}
}

// beginReview gives a context that the next change ends, and the documents with the latest first.
func (s *server) beginReview(ctx context.Context) (context.Context, []*document) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.outdate()
	ctx, s.outdate = context.WithCancel(ctx)
	documents := slices.Collect(maps.Values(s.documents))
	if i := slices.Index(documents, s.documents[s.latest]); i > 0 {
		documents[0], documents[i] = documents[i], documents[0]
	}
	return ctx, documents
}

// read finds a document's faults, and those of its verdicts that need no search.
func (s *server) read(ctx context.Context, doc *document) (found findings) {
	file, isLevel := s.levelFile(doc)
	if !isLevel {
		return findings{faults: s.faultsOfCompanion(file.File)}
	}
	found.idle = doc.findings().idle
	// A check that is interrupted from the start still gives what is remembered.
	interrupted, interrupt := context.WithCancel(ctx)
	interrupt()
	told := map[diag.Problem]bool{}
	for ref := range lookup.InTurn(file.Each()) {
		if ctx.Err() != nil {
			break
		}
		result := check.Level(interrupted, ref, s.options)
		for _, fault := range result.Faults {
			if !told[fault] {
				told[fault], found.faults = true, append(found.faults, fault)
			}
		}
		if result.Verdict != game.Invalid {
			found.levels = append(found.levels, verdict{result, result.Stop == game.Interrupted})
		}
	}
	return found
}

// faultsOfCompanion reads a file that is no level: design rules, a campaign's list or a solution.
func (s *server) faultsOfCompanion(file game.File) (faults []diag.Problem) {
	switch name := file.Base(); {
	case strings.HasSuffix(name, ".rules"):
		_, faults = check.LoadRules(s.options.Games, file)
	case campaign.IsManifest(name):
		_, faults = campaign.Find(s.options.Games, []game.File{file.Within("..")})
	case strings.HasSuffix(name, check.SolutionEnding):
		level := s.options.Games.Resolve(file.Beside(strings.TrimSuffix(name, check.SolutionEnding)))
		const shortSearch = 10_000 // for the move at which it goes wrong
		faults = check.Load(level, s.options).JudgeSolution(context.Background(), s.options.Budget.AtMost(shortSearch))
	}
	return slices.DeleteFunc(faults, func(fault diag.Problem) bool { return fault.File != file.Name })
}

// prove gives each of a document's levels its verdict, and then looks for rules that none can use.
func (s *server) prove(ctx context.Context, doc *document) {
	found := doc.findings()
	if ctx.Err() != nil {
		return
	} else if len(found.levels) == 0 {
		doc.proved.happen()
		return
	}
	file, _ := s.levelFile(doc)
	var refs []lookup.Ref
	for _, level := range found.levels {
		file.Number = level.Level.Number
		refs = append(refs, file)
	}
	var waiting atomic.Bool
	index := 0
	for ref := range lookup.InTurn(refs) {
		s.proving.Lock()
		result := check.Level(ctx, ref, s.options)
		s.proving.Unlock()
		found.levels = slices.Clone(found.levels)
		found.levels[index] = verdict{Result: result}
		if index++; !doc.keep(ctx, found) {
			return
		}
		if !waiting.Swap(true) {
			time.AfterFunc(longestSilence, func() {
				waiting.Store(false)
				s.publish(ctx, doc)
			})
		}
	}
	doc.proved.happen()
	limited, cancel := s.options.Limit(ctx)
	defer cancel()
	if idle := check.IdleRules(limited, file); !slices.Equal(idle, found.idle) {
		found.idle = idle
		doc.keep(ctx, found)
		s.publish(ctx, doc)
	}
}
