// Package world is the rules of python: a level, the machine that runs a program, and
// the judge, which holds a program to the level's behaviour on every queue.
package world

import (
	"math/big"
	"strconv"

	"playproof/internal/format/phrase"
	"playproof/internal/games/python/syntax"
)

// Gem is a colour and a size, numbered so that the next size is the next gem.
type Gem uint8

const sizeCount, gemCount = 5, 15

// GemOf finds a gem by the index of its colour, and its size from 1 to 5.
func GemOf(colour, size int) Gem { return Gem(colour*sizeCount + size - 1) }

// Size runs from 1 for a triangle to 5 for a circle.
func (g Gem) Size() int { return int(g)%sizeCount + 1 }

// Colour is the gem's colour as a program spells it.
func (g Gem) Colour() string { return syntax.ColourNames[g/sizeCount] }

func (g Gem) String() string { return g.Colour() + " " + syntax.SizeNames[g.Size()-1] }

// Phrase names the gem in the pupil's language.
func (g Gem) Phrase() *phrase.Phrase { return gemPhrases[g] }

var gemPhrases = [gemCount]*phrase.Phrase{
	phrase.New("orange triangle"), phrase.New("orange square"), phrase.New("orange pentagon"), phrase.New("orange hexagon"), phrase.New("orange circle"),
	phrase.New("green triangle"), phrase.New("green square"), phrase.New("green pentagon"), phrase.New("green hexagon"), phrase.New("green circle"),
	phrase.New("blue triangle"), phrase.New("blue square"), phrase.New("blue pentagon"), phrase.New("blue hexagon"), phrase.New("blue circle"),
}

// GemNames words gems as files do.
func GemNames(gems []Gem) []string {
	names := make([]string, len(gems))
	for i, gem := range gems {
		names[i] = gem.String()
	}
	return names
}

type valueKind uint8

const (
	unset valueKind = iota
	none
	truth
	small
	large
	text
	gemValue
	function
)

// value is what a variable holds. Each has one form, so values can be compared with ==.
type value struct {
	kind valueKind
	// n is a truth as 0 or 1, a small number, a large one's sign, or a gem's place in the queue.
	n int64
	// s is text, or the bytes of a large number's magnitude.
	s string
}

// The limits of a value. Python itself will not print a number of over 4,300 digits.
const (
	maxNumberBits = 14_000
	MaxTextBytes  = 100_000
)

// Two small numbers can be multiplied without overflow.
const smallBits = 31

func isSmall(n int64) bool { return -1<<smallBits < n && n < 1<<smallBits }

func numberOf(n int64) value {
	if isSmall(n) {
		return value{kind: small, n: n}
	}
	return bigNumberOf(big.NewInt(n))
}

func bigNumberOf(n *big.Int) value {
	if n.BitLen() <= smallBits {
		return value{kind: small, n: n.Int64()}
	}
	return value{kind: large, n: int64(n.Sign()), s: string(n.Bytes())}
}

func truthOf(holds bool) value {
	if holds {
		return value{kind: truth, n: 1}
	}
	return value{kind: truth}
}

func constantOf(constant any) value {
	switch constant := constant.(type) {
	case *big.Int:
		return bigNumberOf(constant)
	case string:
		return value{kind: text, s: constant}
	case bool:
		return truthOf(constant)
	}
	return value{kind: none}
}

// isNumber is true of True and False as well, as in Python.
func (v value) isNumber() bool { return v.isSmall() || v.kind == large }
func (v value) isSmall() bool  { return v.kind == small || v.kind == truth }

func (v value) big() *big.Int {
	if v.kind != large {
		return big.NewInt(v.n)
	}
	n := new(big.Int).SetBytes([]byte(v.s))
	if v.n < 0 {
		n.Neg(n)
	}
	return n
}

func (v value) holds() bool { return v.kind == gemValue || v.n != 0 || v.s != "" }

// printed is the value as print writes it.
func (m *Machine) printed(v value) string {
	switch {
	case v.kind == text:
		return v.s
	case v.kind == gemValue:
		return m.gems[v.n].String()
	case v.kind == small:
		return strconv.FormatInt(v.n, 10)
	case v.kind == large:
		m.work.spend(len(v.s) * len(v.s) / 64)
		return v.big().String()
	case v.kind == none:
		return "None"
	case v.n == 1:
		return "True"
	}
	return "False"
}

// shown is the value as a program would write it, cut short if it is long.
func (m *Machine) shown(v value) string {
	if v.kind == large && len(v.s) > longestShown {
		return "…"
	} else if v.kind == text {
		return strconv.Quote(clipped(v.s))
	}
	return clipped(m.printed(v))
}

const longestShown = 60

func clipped(text string) string {
	count := 0
	for offset := range text {
		if count++; count > longestShown {
			return text[:offset] + "…"
		}
	}
	return text
}
