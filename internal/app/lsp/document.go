package lsp

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// document is one version of an open file, with what has been found of it.
type document struct {
	uri     uri.URI
	version int32
	text    string
	source  *diag.Source
	// current ends when a later version comes.
	current context.Context
	outdate context.CancelFunc
	// wasLevel is set once any version has been a level file. A game stays one while its headings are retyped.
	wasLevel *atomic.Bool
	// read happens once its faults are known, and proved once all its verdicts are.
	read, proved event

	lock  sync.Mutex
	found findings
	// mends has a func() *protocol.CodeAction for each level's check that one was asked for.
	mends sync.Map
}

// findings are replaced, never changed.
type findings struct {
	faults, idle []diag.Problem
	levels       []verdict
}

// verdict is that of one level, or all that is known while it is being proved.
type verdict struct {
	check.Result
	pending bool
}

func newDocument(address uri.URI, version int32, text string, before *document) *document {
	doc := &document{uri: address, version: version, text: text, wasLevel: &atomic.Bool{}, read: newEvent(), proved: newEvent()}
	doc.source = diag.NewSource(address.FsPath(), strings.TrimPrefix(text, "\ufeff"))
	doc.current, doc.outdate = context.WithCancel(context.Background())
	if before != nil {
		doc.wasLevel = before.wasLevel
	}
	return doc
}

// event is something that happens once.
type event struct {
	context.Context
	happen context.CancelFunc
}

func newEvent() event {
	happened, happen := context.WithCancel(context.Background())
	return event{happened, happen}
}

// await reports whether an event came before the context ended, or the document changed.
func (d *document) await(ctx context.Context, wanted event) bool {
	select {
	case <-wanted.Done():
	case <-ctx.Done():
	case <-d.current.Done():
	}
	return wanted.Err() != nil
}

func (d *document) findings() findings {
	d.lock.Lock()
	defer d.lock.Unlock()
	return d.found
}

// keep takes the findings of a review, unless that is out of date.
func (d *document) keep(review context.Context, found findings) bool {
	d.lock.Lock()
	defer d.lock.Unlock()
	if review.Err() != nil {
		return false
	}
	d.found = found
	d.read.happen()
	return true
}

// fileOf is a document's place on a disk on which every open file holds what its editor does.
func (s *server) fileOf(doc *document) game.File {
	file := disk.File(doc.source.Name)
	s.lock.Lock()
	defer s.lock.Unlock()
	overlay := func(open *document) {
		if disk.Volume(open.source.Name) == disk.Volume(file.Name) {
			file.FS = lookup.Ref{File: game.File{FS: file.FS, Path: disk.File(open.source.Name).Path}}.WithText(open.text).FS
		}
	}
	for _, other := range s.documents {
		if other.uri != doc.uri && other.uri.IsFile() {
			overlay(other)
		}
	}
	overlay(doc)
	return file
}

// levelFile has no Game unless the document holds levels.
func (s *server) levelFile(doc *document) (lookup.Ref, bool) {
	ref, isLevel := s.options.Games.Recognise(s.fileOf(doc))
	if isLevel {
		doc.wasLevel.Store(true)
	} else if !doc.wasLevel.Load() {
		return lookup.Ref{File: ref.File}, false
	}
	return ref, true
}

// The protocol counts from 0, and in UTF-16. A Span counts from 1, and in characters.

// rangeOf is a whole line if the span has no column.
func (d *document) rangeOf(span diag.Span) protocol.Range {
	number := min(max(span.Line, 1), len(d.source.Lines)) - 1
	line := []rune(d.source.Lines[number])
	from, to := 0, len(line)
	if span.Column > 0 {
		from, to = min(span.Column-1, to), min(span.Column-1+max(span.Length, 1), to)
	}
	at := func(index int) protocol.Position {
		return protocol.Position{Line: uint32(number), Character: uint32(len(utf16.Encode(line[:index])))}
	}
	return protocol.Range{Start: at(from), End: at(to)}
}

// spanAt is the nearest place that the text has.
func (d *document) spanAt(position protocol.Position) diag.Span {
	number := min(int(position.Line), len(d.source.Lines)-1)
	units := utf16.Encode([]rune(d.source.Lines[number]))
	return diag.Span{Line: number + 1, Column: len(utf16.Decode(units[:min(int(position.Character), len(units))])) + 1}
}

// editTo is the one replacement that makes another text of the document's.
func (d *document) editTo(text string) protocol.TextEdit {
	old, now := []rune(d.source.Text), []rune(text)
	same := 0
	for same < min(len(old), len(now)) && old[same] == now[same] {
		same++
	}
	for min(len(old), len(now)) > same && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	end := func(text string) protocol.Position {
		last := text[strings.LastIndex(text, "\n")+1:]
		return d.rangeOf(diag.Span{Line: strings.Count(text, "\n") + 1, Column: utf8.RuneCountInString(last) + 1}).Start
	}
	edit := protocol.TextEdit{Range: protocol.Range{Start: end(string(old[:same])), End: end(string(old))}, NewText: string(now[same:])}
	if strings.Contains(d.text, "\r\n") {
		edit.NewText = strings.ReplaceAll(edit.NewText, "\n", "\r\n")
	}
	return edit
}
