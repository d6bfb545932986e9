// Package syntax reads a subset of Python 3, and compiles it for a stack machine. What it
// accepts means what it means in Python, and it refuses the rest in words for a child.
//
// It is written by hand for the sake of those words: a parser of all Python can say only
// "invalid syntax" of a missing colon, and Starlark's has no chained comparisons or "is".
package syntax

import (
	"math/big"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
)

// The limits of a program's text. Those of nesting are within Python's own.
const (
	MaxCharacters      = 20_000
	MaxLines           = 500
	maxTokensInALine   = 300
	maxDigits          = 1000
	maxIndentationDeep = 20
)

// Op is what an instruction does.
type Op uint8

// The operations. Those that jump go to the instruction Arg.
const (
	// Line starts a step: a statement, or one more test of a loop.
	Line Op = iota
	// Mark notes that the Feature Arg has been run.
	Mark
	// Push pushes constant Arg.
	Push
	Pop
	LoadGlobal
	StoreGlobal
	LoadLocal
	StoreLocal
	// Size and Colour replace a gem with its attribute.
	Size
	Colour
	Negate
	Positive
	Not
	// Binary replaces two values with the result of Operator.
	Binary
	// Chain is a comparison that more follow. If it holds it leaves its right side, and
	// otherwise it leaves False and jumps.
	Chain
	Jump
	JumpIfFalse
	// And and Or jump and keep the value if that settles the result, and otherwise pop it.
	And
	Or
	// Take pushes the next gem, or jumps if there is none.
	Take
	// Range turns Count arguments into three values: next, stop and step.
	Range
	// Next pushes a range's next number, or pops the range and jumps.
	Next
	// Define makes function Arg callable.
	Define
	// Call calls function Arg with Count arguments, and CallBuiltin calls Builtin Arg.
	Call
	CallBuiltin
	Return
	End
)

// Operator is an arithmetic operator or a comparison.
type Operator uint8

// The operators. Those from Equal on are comparisons.
const (
	Add Operator = iota
	Subtract
	Multiply
	Divide
	Remainder
	Equal
	Unequal
	Less
	AtMost
	Greater
	AtLeast
)

var operatorSigns = []string{"+", "-", "*", "//", "%", "==", "!=", "<", "<=", ">", ">="}

func (o Operator) String() string { return operatorSigns[o] }

// Builtin is a function that every program has.
type Builtin uint8

// The built-in functions.
const (
	Grow Builtin = iota
	Shrink
	Paint
	Deliver
	Print
)

// BuiltinNames are by Builtin.
var BuiltinNames = []string{"grow", "shrink", "paint", "deliver", "print"}

// Features is a set of the parts of the language that a level can insist on.
type Features uint8

// The features. A loop or a branch has been run once its body is entered, so that
// "while False: pass" does not count as using while.
const (
	UsesFor Features = 1 << iota
	UsesWhile
	UsesIf
	UsesElse
	UsesVariable
	UsesDef
)

// FeatureNames are in the order of the features' bits.
var FeatureNames = []string{"for", "while", "if", "else", "variable", "def"}

// Names lists the features of a set.
func (f Features) Names() []string {
	names := []string{}
	for bit, name := range FeatureNames {
		if f&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Instruction is one operation, with the line that it was compiled from.
type Instruction struct {
	Op       Op
	Operator Operator
	Count    int
	Arg      int
	Line     int
}

// Function is one that the program defines.
type Function struct {
	Name       string
	Entry      int
	Parameters int
	// Locals are its variables, the parameters first.
	Locals []string
	// Global is the variable that is set once its def has been run.
	Global int
}

// Tip is a guess at why a line that is good Python may not do what was meant.
type Tip struct {
	Line int
	Text *phrase.Phrase
}

// Program is a compiled program, which starts at its first instruction.
type Program struct {
	Code []Instruction
	// Constants are each a *big.Int, a string, a bool, or nil for None.
	Constants []any
	Globals   []string
	Functions []Function
	// Statements is its cost. As in Python's own grammar, elif is a statement and else is not.
	Statements int
	Tips       []Tip
}

// Refusal is why text is not in the language.
type Refusal struct {
	diag.Span
	Why *phrase.Phrase
}

// refuse ends the reading, and Compile recovers. Only the first fault is reported, since
// later ones often follow from it, and a child mends one at a time.
func refuse(at diag.Span, why *phrase.Phrase) { panic(&Refusal{at, why}) }

// Compile reads a program. Exactly one of its results is nil.
func Compile(text string) (program *Program, refusal *Refusal) {
	defer func() {
		if failure := recover(); failure != nil {
			var refused bool
			if refusal, refused = failure.(*Refusal); !refused {
				panic(failure)
			}
		}
	}()
	p := &parser{Program: &Program{}, lexer: newLexer(text), function: outside}
	p.advance()
	for p.token.kind != endOfText {
		p.statement()
	}
	p.emit(End, 0)
	p.resolve()
	return p.Program, nil
}

func wholeNumber(digits string) *big.Int {
	number, _ := new(big.Int).SetString(digits, 10)
	return number
}
