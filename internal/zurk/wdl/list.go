package wdl

import (
	"iter"

	"playproof/internal/diag"
)

// List is the moves of a room, the clauses of a cond, the statements of a clause or the
// parts of a test or a text. A tree is some thirty times the size of its text, so once
// an item has been checked only its place is kept, and All parses it again.
type List[Item any] struct {
	runs  []run[Item]
	parse func(*parser) Item
}

// run is so many items that follow each other in the text, or else one that is kept.
type run[Item any] struct {
	start lexer
	count int
	kept  *Item
}

// longItem is the length of text from which an item is kept. Its own lists are small
// by then, and no text is parsed more than twice however deep it lies.
const longItem = 1 << 14

func listOf[Item any](items ...Item) (list List[Item]) {
	for i := range items {
		list.runs = append(list.runs, run[Item]{count: 1, kept: &items[i]})
	}
	return list
}

// read parses one more item, and returns it.
func (l *List[Item]) read(p *parser) Item {
	start := p.before
	item := l.parse(p)
	switch last := len(l.runs) - 1; {
	case p.again || p.stuck || len(start.rest)-len(p.before.rest) >= longItem:
		l.runs = append(l.runs, run[Item]{count: 1, kept: new(item)})
	case last >= 0 && l.runs[last].kept == nil:
		l.runs[last].count++
	default:
		l.runs = append(l.runs, run[Item]{start: start, count: 1})
	}
	return item
}

// Len is the number of items.
func (l List[Item]) Len() (length int) {
	for _, r := range l.runs {
		length += r.count
	}
	return length
}

// All yields the items in order, with their indexes.
func (l List[Item]) All() iter.Seq2[int, Item] {
	return func(yield func(int, Item) bool) {
		index := 0
		for _, r := range l.runs {
			next := func() Item { return *r.kept }
			if r.kept == nil {
				p := parserAt(r.start)
				next = func() Item { return l.parse(p) }
			}
			for range r.count {
				if !yield(index, next()) {
					return
				}
				index++
			}
		}
	}
}

// parserAt parses text again. What that declares, and its faults, were recorded the first time.
func parserAt(start lexer) *parser {
	p := &parser{log: diag.NewLog(&diag.Source{}), file: &File{}, lexer: start, again: true}
	p.advance()
	return p
}
