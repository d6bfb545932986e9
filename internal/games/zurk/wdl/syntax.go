// Package wdl reads the World Description Language into a syntax tree. It knows
// the grammar and nothing of what names mean: package world checks those.
package wdl

import (
	"iter"

	"playproof/internal/format/diag"
)

// The limits of a game file.
const (
	MaxFileBytes = 8 << 20
	MaxDepth     = 200
	// MaxRange is the most numbers in one range, such as 0..10000.
	MaxRange       = 10_001
	MaxInAllRanges = 250_000
	// MaxDeclared is the most objects, topics and variables together.
	MaxDeclared = 250_000
)

// File is a game file's declarations in the order written, however they were
// nested. After a syntax error it is partial: a word that was not read is "".
type File struct {
	Settings   []Setting
	Rooms      []*Room
	Objects    []*Object
	Variables  []*Variable
	Actions    []*Action
	Turns      []Cond
	RoomRefs   []diag.Word
	ObjectRefs []diag.Word
	// Skipped holds the names passed over after syntax errors, any of which may
	// have been declared there. It is nil if there was no such error.
	Skipped map[string]bool
}

// Setting is one line of a World header. Key is spelt as in the grammar.
type Setting struct{ Key, Value diag.Word }

// Room declares a room.
type Room struct {
	Name        diag.Word
	DisplayName string
	Description Cond
	Objects     []diag.Word
	Moves       []Move
}

// Move is a way out of a room.
type Move struct {
	Name diag.Word
	Body Cond
	// Door, unless "", must be open for the move to be made.
	Door diag.Word
}

// Object declares an object or a topic. What is not given is "".
type Object struct {
	Name, Motility, Location diag.Word
	DisplayName              string
	Words                    []diag.Word
	IsTopic                  bool
	Description              Cond
	// Holder is nil unless it has Holds or Fits.
	Holder *Holder
}

// Holder is what an object says of the things that it takes.
type Holder struct {
	Holds   diag.Word
	Fits    []diag.Word
	HasFits bool
}

// Variable declares a variable of Owner or, if that is "", of the player.
type Variable struct {
	Owner, Name, Initial diag.Word
	// Ranges are mostly of one value each.
	Ranges [][]diag.Word
}

// Values yields the values that the variable can have.
func (v *Variable) Values() iter.Seq[diag.Word] {
	return func(yield func(diag.Word) bool) {
		for _, values := range v.Ranges {
			for _, value := range values {
				if !yield(value) {
					return
				}
			}
		}
	}
}

// Action declares an action.
type Action struct {
	Name, Arity           diag.Word
	Words                 []diag.Word
	Body                  Cond
	Free, ReplacesLibrary bool
	// IsLibrary is true of a standard action that the file says nothing of, and
	// LibraryWords are the words that the library adds to the file's.
	IsLibrary    bool
	LibraryWords []diag.Word
}

// Cond is a list of clauses. A plain description, or a move that always leads to
// one room, is read as a Cond with only a default clause.
type Cond = []Clause

// Clause is a test with its statements. Test is nil for "default".
type Clause struct {
	Span      diag.Span
	Test      *Test
	Body      []Statement
	IsLibrary bool
}

// TestKind says what a test asks.
type TestKind uint8

// The kinds of test.
const (
	Equal TestKind = iota // Left = Right
	Near                  // Left is carried or in the player's room
	Not                   // Parts[0] does not hold
	All                   // every one of Parts holds
	Any                   // one of Parts holds

	// The rest are compiled into those above.

	Compare   // the numbers Left and Right stand in the Relation
	Visible   // Left is near, and is carried or not in the dark
	Container // things can be in Left
	Supporter // things can be on Left
	Visited   // the player has been in the room Left
	Dark      // the player's room is dark, and no light is near
)

// Test is a condition.
type Test struct {
	Kind        TestKind
	Left, Right *Operand
	Parts       []*Test
	// Relation is the mark or keyword of a Compare, or of a test of one name.
	Relation string
}

// Operand is a name, an argument such as "$1", or a place in either of them.
type Operand struct {
	Base diag.Word
	// Field is "" unless the operand is a place.
	Field diag.Word
	// Next follows it in a sum. An operand that is Negative is taken away.
	Next     *Operand
	Negative bool
}

// IsArgument reports whether the operand starts with "$".
func (o *Operand) IsArgument() bool { return o.Base.Text != "" && o.Base.Text[0] == '$' }

// IsPlace reports whether the operand has a field.
func (o *Operand) IsPlace() bool { return o.Field.Text != "" }

// Word is the whole operand as written.
func (o *Operand) Word() diag.Word {
	if !o.IsPlace() {
		return o.Base
	}
	return diag.Word{Text: o.Base.Text + "." + o.Field.Text, Span: o.Base.Through(o.Field.Span)}
}

// StatementKind says what a statement does.
type StatementKind uint8

// The kinds of statement.
const (
	Assign StatementKind = iota
	Print
	Warn
	Error
	End
	Win
	Nested
	// Doom says that the command loses the game on purpose. It does nothing in play.
	Doom
	// Refuse is compiled into an Assign.
	Refuse
)

// Statement is one step of a clause.
type Statement struct {
	Kind StatementKind
	Span diag.Span
	// An Assign copies Source to Target. Shift is 1 for next and -1 for previous.
	Target, Source *Operand
	Shift          int
	// Text is what a Print, Warn, Error or Refuse writes.
	Text []Part
	// Cond is what a Nested runs.
	Cond Cond
}

// Part is a piece of text: the Operand's value or, if that is nil, the Literal.
type Part struct {
	Literal string
	Operand *Operand
	// Definite is true of "the($1)".
	Definite bool
}
