// Package world is an adventure in compiled form, and the plain rules that play it.
//
// Compile checks a syntax tree and turns it into plain data. All that can change
// is a list of places, each with a finite list of values; a State gives one value
// to each. A Machine runs commands on a state. Consoles, pages and provers all use
// that machine, or are held to it by tests.
package world

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
)

// MaxArguments is the most arguments that an action may take.
const MaxArguments = 4

// None stands for no place, room or object, and for no limit.
const None = -1

// Value is a name, as an index of World.Names. WDL compares values by name, so
// equal names have one Value. Room i has Value i.
type Value int32

// World is a compiled game file. It never changes, so goroutines may share it.
type World struct {
	Title, Intro string
	// Darkness is shown in place of a room while Dark holds.
	Darkness string
	Dark     *Test
	// Carry is the most objects that the player may carry, or None.
	Carry              int
	Names              []string
	Nowhere, Inventory Value
	Rooms              []Room
	Objects            []Object
	// Places are the player's location, those of the objects that can move, and
	// the declared variables.
	Places  []Place
	Actions []*Verb
	Turns   []Cond
	// Clauses holds every clause of the world, by ID.
	Clauses []*Clause
	// HasErrors is true if there is any "error" statement.
	HasErrors bool

	displayNames map[string]string
}

// Room is a place that the player can be in.
type Room struct {
	Name        string
	Span        diag.Span
	Description Cond
	Moves       []*Verb
}

// Motility says how an object can move.
type Motility uint8

// The motilities.
const (
	Mobile Motility = iota
	Sessile
	Scenery
)

var motilityNames = []string{"Mobile", "Sessile", "Scenery"}

// Holding says whether things can be put in or on an object.
type Holding uint8

// The ways to hold things.
const (
	Nothing Holding = iota
	In
	On
)

// Object is a thing in the world. The player is not one of these.
type Object struct {
	Name string
	// Words are the other words to type for it.
	Words       []string
	Span        diag.Span
	Description Cond
	Motility    Motility
	// Location is a place, or is fixed if the object is sessile.
	Location *Term
	// near is nil if its location alone says whether it is Near.
	near  *Test
	Holds Holding
	// Value is its name, which is the location of what is in or on it.
	Value Value
	// Open is nil unless it is a container that can be shut.
	Open *Test
	// Holders are the objects that it can be in or on. None of them can be in it.
	Holders []int
	// IsTopic is true of a subject of conversation, which is sessile and Nowhere.
	IsTopic bool
}

// Near holds when the object is within the player's reach.
func (o *Object) Near() *Test {
	if o.near != nil {
		return o.near
	}
	return &Test{Kind: wdl.Near, Left: &Operand{Term: o.Location}}
}

// PlayerPlace is the index of Player.location in World.Places.
const PlayerPlace = 0

// Place is one part of the state.
type Place struct {
	// Name is as in WDL: "lamp.oil".
	Name string
	// Object is the index of its object, or None for the player or a room.
	Object     int
	IsLocation bool
	// Values are all that it can hold; assigning any other is refused. A location
	// has the rooms; then Nowhere, unless it is the player's; then Inventory, if
	// the object is mobile; then its Holders. So the index of any location but a
	// holder is its value.
	Values []Value
	// Labels are a variable's values as its declaration spells them.
	Labels []string
	// Start is the index in Values of what it holds at first.
	Start int32
}

// Index finds a value among the place's, or is None.
func (p *Place) Index(value Value) int32 {
	if int(value) < len(p.Values) && p.Values[value] == value {
		return int32(value)
	}
	return int32(slices.Index(p.Values, value))
}

// Shifted is the index that lies shift away from another, stopping at either end.
func (p *Place) Shifted(index int32, shift int) int32 {
	return min(max(index+int32(shift), 0), int32(len(p.Values)-1))
}

// State holds, for each place, the index of its value in Place.Values.
type State []int32

// Room is the index of the room that the player is in.
func (s State) Room() int { return int(s[PlayerPlace]) }

// Start returns a new state, as the game begins.
func (w *World) Start() State {
	state := make(State, len(w.Places))
	for i := range w.Places {
		state[i] = w.Places[i].Start
	}
	return state
}

// Fold gives the form in which words that differ only by case are the same.
func Fold(word string) string {
	if folded := strings.ToLower(strings.ToUpper(norm.NFC.String(word))); folded != word {
		return folded
	}
	// An index of words then holds no copies of them.
	return word
}

// Alphabetical orders names as a dictionary does, whatever their case.
func Alphabetical(a, b string) int { return strings.Compare(Fold(a), Fold(b)) }
