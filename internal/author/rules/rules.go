// Package rules reads, checks and evaluates the design notation of
// docs/reference/rules.md.
//
// A file goes through these phases, each in the file named: its lines become a
// tree (outline) of declarations (parse, parse_expr); declarations become one
// node for each full path, with inheritance copied out (build); names become
// references to nodes (bind); each node's lines are sorted into a definition
// and invariants (define); then come the checks (cycles, typecheck). No phase stops
// at a fault, so that one run reports them all.
package rules

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// The limits on a file, and on what is worked out from it.
const (
	MaxFileBytes  = 1 << 20
	maxLineLength = 2000
	maxNesting    = 100
	maxPathLength = 1000
	maxNodes      = 10_000
	maxTerms      = 200_000
	maxArrayDepth = 4
	maxArrayCount = 100_000
	maxDigits     = 300
	maxValues     = 250_000
	maxSteps      = 3_000_000
	maxChain      = 20_000
)

// Design is a rules file without faults. It never changes.
type Design struct {
	Source *diag.Source
	// Nodes lists every path, each after the path above it.
	Nodes      []*Node
	Invariants []*Invariant
	root       *Node
}

// Invariant is a condition that valid inputs meet.
type Invariant struct {
	// Owner is the path that the rule is about. If that is in an array, the
	// rule holds for each element.
	Owner *Node
	Holds *Expr
	// Defines marks the "(= x)" that is its owner's definition, which only a
	// value given from outside can break.
	Defines bool
	// Facts are those that the rule depends on, in a design from LoadIntent.
	Facts []string
	// Word is the rule as it was written.
	diag.Word
}

// Load reads a design. It may use the facts as inputs under Level without
// declaring them. The design is nil exactly when a problem is an error.
func Load(source *diag.Source, facts []game.Fact) (*Design, []diag.Problem) {
	return load(&checker{facts: facts}, source)
}

// LoadIntent is Load for rules that levels are held to: the facts count as
// defined, and no rule on them may need any other input.
func LoadIntent(source *diag.Source, facts []game.Fact) (*Design, []diag.Problem) {
	return load(&checker{facts: facts, intent: true}, source)
}

// checker carries a design through the phases.
type checker struct {
	Design
	log      *diag.Log
	facts    []game.Fact
	intent   bool
	entities map[string]*declaration
	// additions are the paths that sections declare, by their first name.
	additions map[*Node][]*declaration
	// terms counts what inheritance has copied, and tooLarge ends the work.
	terms    int
	tooLarge bool
	// effort is what the search for near names has cost.
	effort          int
	faulted, warned map[diag.Span]bool
}

func load(c *checker, source *diag.Source) (*Design, []diag.Problem) {
	c.Source, c.log, c.faulted = source, diag.NewLog(source), map[diag.Span]bool{}
	c.warned = map[diag.Span]bool{}
	c.build(parse(c.log))
	if nodes := c.bindAll(); !c.tooLarge {
		c.defineAll(nodes)
		ordered := c.inOrderOfUse(nodes)
		c.checkTypes(ordered)
		if c.intent {
			c.traceFacts(ordered)
		}
	}
	if c.log.Failed() {
		return nil, c.log.Problems()
	}
	slices.SortStableFunc(c.Invariants, func(a, b *Invariant) int { return a.Line - b.Line })
	return &c.Design, c.log.Problems()
}

// errorf records a fault, unless another copy of the same text has had one. It
// reports whether a hint is worth adding.
func (c *checker) errorf(at diag.Span, format string, args ...any) bool {
	if c.faulted[at] || c.tooLarge {
		return false
	}
	c.faulted[at] = true
	shown := !c.log.Full()
	c.log.Errorf(at, format, args...)
	return shown
}

// warnOnce says nothing of a place again for each heir that inherits it.
func (c *checker) warnOnce(at diag.Span, hint, format string, args ...any) {
	if !c.warned[at] {
		c.warned[at] = true
		c.log.Warnf(at, format, args...)
		c.log.Hintf("%s", hint)
	}
}

// refuse records that the design is past a limit, and ends the work on it.
func (c *checker) refuse(at diag.Span, format string, args ...any) {
	delete(c.faulted, at)
	c.errorf(at, format, args...)
	c.tooLarge = true
}

// spend counts one more term, and reports whether there was room for it.
func (c *checker) spend(at diag.Span) bool {
	c.terms++
	if c.terms > maxTerms {
		c.refuse(at, "the design is too large: with all that is inherited, the limit is %s", diag.Count(maxTerms, "term"))
	}
	return !c.tooLarge
}
