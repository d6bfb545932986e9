// Package diagram holds very large sets of states, and relations between
// states, as multi-valued decision diagrams. A state gives each variable a value
// below that variable's width. Variable 0 is the top. The package knows no game.
package diagram

import (
	"slices"

	"playproof/internal/games/game"
)

// State gives a value to each variable.
type State []int32

// node is where a node's words begin in the store: its variable, how many words
// follow, and those words. Equal nodes are stored once, so equal sets have equal
// numbers. Nodes 0 and 1 are the leaves, which lie below every variable.
type node = uint32

const (
	pageBits    = 14
	pageWords   = 1 << pageBits
	mostPages   = 1 << (32 - pageBits)
	headerWords = 2
	wordBytes   = 4
)

// Meter is asked now and then whether a store must stop, given the work that it
// has done and the bytes that it needs. Work is a count, the same on any machine.
type Meter func(work, bytes int64) game.Stop

// Store holds diagrams, and frees none of them. It is for one goroutine, and its
// methods may be called only inside Run.
type Store struct {
	widths []int
	// possible marks, and values lists, the values that relations speak of. See Assume.
	possible [][]bool
	values   [][]int32
	pages    [][]uint32
	// unique finds a node by its words, and results remembers operations.
	unique, results table
	// rows has one row of scratch space for each variable, which is enough because
	// every operation recurses only downward.
	rows [][]uint32

	meter                 Meter
	work, bytes, nextPoll int64
}

// NewStore makes a store for states with variables of these widths.
func NewStore(widths []int, meter Meter) *Store {
	bottom := uint32(len(widths))
	s := &Store{widths: widths, meter: meter, pages: [][]uint32{{bottom, bottom}}, rows: make([][]uint32, len(widths))}
	s.unique.store, s.results.store = s, s
	possible := make([][]bool, len(widths))
	for variable, width := range widths {
		possible[variable] = slices.Repeat([]bool{true}, width)
	}
	s.Assume(possible)
	return s
}

// Assume says that no state of interest has a value that is not marked. Relations made
// afterwards may say anything of other states, and are the smaller for it.
func (s *Store) Assume(possible [][]bool) {
	s.results.empty()
	s.possible, s.values = possible, make([][]int32, len(possible))
	for variable, marks := range possible {
		for value, marked := range marks {
			if marked {
				s.values[variable] = append(s.values[variable], int32(value))
			}
		}
	}
}

// Values lists the possible values of a variable.
func (s *Store) Values(variable int) []int32 { return s.values[variable] }

// IsPossible reports whether a value is one of Values.
func (s *Store) IsPossible(variable int, value int32) bool { return s.possible[variable][value] }

// halt unwinds to Run, so that no half-made set can be taken for a result.
type halt game.Stop

// Run calls do, and abandons it if the meter says to stop. All that was returned
// before then is still true.
func (s *Store) Run(do func()) (stop game.Stop) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case halt:
			stop = game.Stop(cause)
		default:
			panic(cause)
		}
	}()
	do()
	return ""
}

// Work counts steps of work, each of about one look in a table.
func (s *Store) Work(steps int) {
	s.work += int64(steps)
	if s.work >= s.nextPoll {
		s.poll()
	}
}

// Reserve counts memory that is about to be taken.
func (s *Store) Reserve(bytes int) {
	const worthAsking = 1 << 12
	s.bytes += int64(bytes)
	if bytes >= worthAsking {
		s.poll()
	}
}

// Release counts memory that has been given back.
func (s *Store) Release(bytes int) { s.bytes -= int64(bytes) }

// Widths gives the number of values of each variable.
func (s *Store) Widths() []int { return s.widths }

func (s *Store) poll() {
	const workBetweenPolls = 1 << 13
	s.nextPoll = s.work + workBetweenPolls
	if stop := s.meter(s.work, s.bytes); stop != "" {
		panic(halt(stop))
	}
}

func (s *Store) variable(n node) int { return int(s.pages[n>>pageBits][n%pageWords]) }

// words is the body of a node that is no leaf.
func (s *Store) words(n node) []uint32 {
	from := s.pages[n>>pageBits][n%pageWords:]
	return from[headerWords : headerWords+from[1]]
}

// row is the variable's scratch space, with a word for each value.
func (s *Store) row(variable int) []uint32 {
	if s.rows[variable] == nil {
		s.Reserve(s.widths[variable] * wordBytes)
		s.rows[variable] = make([]uint32, s.widths[variable])
	}
	return s.rows[variable]
}

// intern finds or adds a node. Its hash only says where to look: nodes are equal
// when all their words are.
func (s *Store) intern(variable int, words []uint32) node {
	s.Work(len(words) / 8)
	hash := uint64(variable)
	for _, word := range words {
		hash = (hash + uint64(word) + 1) * spread
		hash ^= hash >> 29
	}
	for at := (key{a: uint32(hash), b: uint32(hash >> 32)}); ; at.c++ {
		n, found := s.unique.get(at)
		if !found {
			return s.unique.put(at, s.add(variable, words))
		} else if s.variable(n) == variable && slices.Equal(s.words(n), words) {
			return n
		}
	}
}

func (s *Store) add(variable int, words []uint32) node {
	need, last := headerWords+len(words), len(s.pages)-1
	if len(s.pages[last])+need > min(cap(s.pages[last]), pageWords) {
		last++
		if last == mostPages-1 {
			panic(halt(game.OutOfMemory))
		}
		size := max(need, pageWords)
		s.Reserve(size * wordBytes)
		s.pages = append(s.pages, make([]uint32, 0, size))
	}
	n := node(last<<pageBits + len(s.pages[last]))
	s.pages[last] = append(append(s.pages[last], uint32(variable), uint32(len(words))), words...)
	return n
}
