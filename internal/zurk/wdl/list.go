package wdl

import "iter"

// runLength is how many items of a long list are deferred together.
const runLength = 256

// List is the statements of a clause or the parts of a test. Most of a long one is deferred.
type List[Item any] struct {
	items []*Item
	// runs is nil unless the list is long.
	runs *runs[Item]
}

// runs are the first items of a list, runLength at a time.
type runs[Item any] struct {
	each  []run[Item]
	parse func(*parser) *Item
}

// run has its items, or else where they start.
type run[Item any] struct {
	start lexer
	items []*Item
}

func listOf[Item any](items ...*Item) List[Item] { return List[Item]{items: items} }

// listReader makes a List. parse reads one item again, with the mark that follows it.
type listReader[Item any] struct {
	List[Item]
	start lexer
	parse func(*parser) *Item
}

// add takes an item that was read, with the parser past it and its mark.
func (r *listReader[Item]) add(p *parser, item *Item) {
	r.items = append(r.items, item)
	if len(r.items) < runLength || p.stuck {
		return
	} else if r.runs == nil {
		r.runs = &runs[Item]{parse: r.parse}
	}
	// A run that holds a long list of its own would be parsed too often.
	if len(r.start.rest)-len(p.before.rest) < 4*longClause {
		r.items = nil
	}
	r.runs.each = append(r.runs.each, run[Item]{r.start, r.items})
	r.start, r.items = p.before, nil
}

// Len is the number of items.
func (l List[Item]) Len() int {
	if l.runs == nil {
		return len(l.items)
	}
	return len(l.runs.each)*runLength + len(l.items)
}

// All yields the items in order, with their indexes.
func (l List[Item]) All() iter.Seq2[int, *Item] {
	return func(yield func(int, *Item) bool) {
		var items []*Item
		for i := range l.Len() {
			if i%runLength == 0 {
				items = l.from(i / runLength)
			}
			if !yield(i, items[i%runLength]) {
				return
			}
		}
	}
}

func (l List[Item]) from(index int) []*Item {
	if l.runs == nil || index == len(l.runs.each) {
		return l.items
	}
	items := l.runs.each[index].items
	for p := parserAt(l.runs.each[index].start); len(items) < runLength; {
		items = append(items, l.runs.parse(p))
	}
	return items
}
