// Package syntax reads the text of a PuzzleScript game into its sections. It
// knows what may be written, and nothing of what it means.
package syntax

import (
	"strings"

	"playproof/internal/format/diag"
)

// File is a game as it is written. Words keep their case; compare them by Key.
type File struct {
	// Prelude has each setting's value by its key. A switch has an empty value.
	Prelude    map[string]diag.Word
	Objects    []Object
	Legend     []Definition
	Sounds     []Sound
	Layers     [][]diag.Word
	Rules      []Rule
	Loops      []Loop
	Conditions []Condition
	Levels     []Level
	// Closing is the messages after the last level.
	Closing []string
	// Annotations are in the order of the file.
	Annotations []Annotation
	// Headings has the line of each section's heading, by its key.
	Headings map[string]int
	// Fork is nil in a plain game.
	Fork *Fork
	// Refused says that the text is past a limit, so that the File holds nothing.
	Refused bool
}

// Key is a keyword as the language compares it. For a name, see File.Key.
func Key(word diag.Word) string { return strings.ToLower(word.Text) }

// Object is an entry of OBJECTS.
type Object struct {
	Name    diag.Word
	Aliases []diag.Word
	Colours []diag.Word
	// Sprite has rows of digits and dots. Without any, the object is a square of its first colour.
	Sprite []string
	// The rest is a fork's. Copy, unless empty, names the object whose rows it takes, and Text is drawn in place of any.
	Copy       diag.Word
	Transforms []Transform
	Text       string
}

// Definition is a line of LEGEND.
type Definition struct {
	Name diag.Word
	// Joiner is "and", "or", or "" for a synonym.
	Joiner  string
	Members []diag.Word
}

// Sound is a line of SOUNDS.
type Sound struct {
	// Subject is an event if Verb is "", and otherwise a name.
	Subject    diag.Word
	Verb       string
	Directions []string
	Seed       string
}

// Rule is a line of RULES.
type Rule struct {
	diag.Span
	// Group is the line of the first rule that "+" joins this one to, or its own.
	Group               int
	Directions          []string
	Late, Rigid, Random bool
	// Right is empty in a rule that has only commands, and otherwise has Left's shape.
	Left, Right []Bracket
	Commands    []diag.Word
	Message     string
	// The rest is a fork's. Tags are the keys of those before the rule, and Argument is what follows its last command.
	Once, Global bool
	Tags         []string
	Argument     diag.Word
}

// Bracket is the cells between "[" and "]".
type Bracket []Cell

// Cell is what stands between two bars.
type Cell []Term

// Term is a name with the word before it, such as "no" or ">", if there is one.
type Term struct {
	Modifier string
	Name     diag.Word
}

// Ellipsis is the name of a gap in a bracket.
const Ellipsis = "..."

// IsEllipsis reports whether the cell is a gap.
func (c Cell) IsEllipsis() bool { return len(c) == 1 && c[0].Name.Text == Ellipsis }

// Loop is the places of a "startloop" and its "endloop".
type Loop struct{ Start, End diag.Span }

// Condition is a line of WINCONDITIONS.
type Condition struct {
	// Quantifier is "all", "some" or "no".
	Quantifier string
	// On has no text if the line names only a subject.
	Subject, On diag.Word
}

// Level is a grid of LEVELS, with the messages just before it.
type Level struct {
	// Title is "" unless the file names the level, and Section unless it is one of a group.
	Title, Section string
	Messages       []string
	Rows           []diag.Word
	// Goto, unless empty, is the section that a fork goes on to, once it has shown the Closing messages.
	Goto    diag.Word
	Closing []string
}
