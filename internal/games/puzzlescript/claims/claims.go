// Package claims reads what an author says that a game's rules and levels are for:
// the annotations of package syntax, such as "(@teaches push)".
package claims

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/syntax"
)

// MaxMechanics is the most that a game may name, since each may take a proof on each level.
const MaxMechanics = 100

// Game is all that a file says.
type Game struct {
	Mechanics []Mechanic
	// Levels has those of which anything is said, by their index.
	Levels map[int]Level
}

// Mechanic is one of a game's ideas.
type Mechanic struct {
	// Name is as it was first written.
	Name diag.Word
	// Lines are those of its rules.
	Lines []int
}

// Level is what is said of one level.
type Level struct {
	Title    string
	Ending   bool
	Teaches  []diag.Word
	Par      *game.ParRange
	Solution *diag.Word
	// Annotations are those that say it.
	Annotations []syntax.Annotation
}

// Names lists the mechanics.
func (g *Game) Names() []string {
	var names []string
	for _, mechanic := range g.Mechanics {
		names = append(names, mechanic.Name.Text)
	}
	return names
}

// Named finds a mechanic, whatever the case and the spacing of the name, or is nil.
func (g *Game) Named(name string) *Mechanic {
	name = tidy(name)
	for i := range g.Mechanics {
		if strings.EqualFold(g.Mechanics[i].Name.Text, name) {
			return &g.Mechanics[i]
		}
	}
	return nil
}

// MechanicAt names the mechanic of the rule on a line, or is "".
func (g *Game) MechanicAt(line int) string {
	for _, mechanic := range g.Mechanics {
		if _, has := slices.BinarySearch(mechanic.Lines, line); has {
			return mechanic.Name.Text
		}
	}
	return ""
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

type reader struct {
	*Game
	file *syntax.File
	log  *diag.Log
}

// Read gives a file's annotations their meaning, and logs their faults.
func Read(file *syntax.File, log *diag.Log) *Game {
	r := reader{&Game{Levels: map[int]Level{}}, file, log}
	var headings, others []syntax.Annotation
	for _, each := range file.Annotations {
		if syntax.Key(each.Word) == syntax.MechanicWord {
			headings = append(headings, each)
		} else {
			others = append(others, each)
		}
	}
	for i, heading := range headings {
		end := len(log.Lines) + 1
		if i+1 < len(headings) {
			end = headings[i+1].Word.Line
		}
		r.mechanic(heading, end)
	}
	for _, each := range others {
		if index, placed := r.levelBelow(each); placed {
			level := r.Levels[index]
			r.claim(&level, each)
			r.Levels[index] = level
		}
	}
	return r.Game
}

// mechanic gives a name the rules from its heading to the next empty line, or to the line end.
func (r reader) mechanic(heading syntax.Annotation, end int) {
	name := heading.Value()
	name.Text = tidy(name.Text)
	switch {
	case name.Text == "" || strings.Contains(name.Text, ","):
		r.log.Errorf(name.Span, "%s takes one name, such as (%[1]s push)", syntax.MechanicWord)
		return
	case r.Named(name.Text) != nil:
	case len(r.Mechanics) == MaxMechanics:
		r.log.Errorf(name.Span, "there are too many mechanics: the limit is %d", MaxMechanics)
		return
	default:
		r.Mechanics = append(r.Mechanics, Mechanic{Name: name})
	}
	below := heading.Text[len(heading.Text)-1].Line + 1
	for below < end && strings.TrimSpace(r.log.Lines[below-1]) != "" {
		below++
	}
	end = min(end, below)
	mechanic, rules := r.Named(name.Text), r.file.Rules
	first, _ := slices.BinarySearchFunc(rules, heading.Word.Line, func(rule syntax.Rule, line int) int { return rule.Line - line })
	had := len(mechanic.Lines)
	for i := first; i < len(rules) && rules[i].Line < end; i++ {
		mechanic.Lines = append(mechanic.Lines, rules[i].Line)
	}
	if len(mechanic.Lines) == had && !r.log.Failed() {
		r.log.Warnf(name.Span, "this gives %q no rule", name.Text)
		r.log.Hintf("put it just above its rules, with no empty line between")
	}
}

// levelBelow finds the level that an annotation stands above.
func (r reader) levelBelow(said syntax.Annotation) (index int, placed bool) {
	levels, line := r.file.Levels, said.Word.Line
	index, _ = slices.BinarySearchFunc(levels, line, func(level syntax.Level, line int) int { return level.Rows[len(level.Rows)-1].Line - line })
	if index < len(levels) && line >= r.file.Headings["levels"] && line <= levels[index].Rows[0].Line {
		return index, true
	}
	r.log.Warnf(said.Word.Span, "this %s is ignored, since it does not stand above a level", syntax.Key(said.Word))
	return 0, false
}

func (r reader) claim(level *Level, said syntax.Annotation) {
	word, value := syntax.Key(said.Word), said.Value()
	for _, earlier := range level.Annotations {
		switch before := syntax.Key(earlier.Word); {
		case before == word && word != syntax.TeachesWord:
			r.log.Errorf(said.Word.Span, "this level has %s already, on line %d", word, earlier.Word.Line)
			return
		case (before == syntax.EndingWord || word == syntax.EndingWord) && before != syntax.TitleWord && word != syntax.TitleWord:
			r.log.Errorf(said.Word.Span, "a level cannot have both %s and %s, since an ending is not meant to be won", before, word)
			return
		}
	}
	level.Annotations = append(level.Annotations, said)
	switch word {
	case syntax.TeachesWord:
		r.teaches(level, said)
	case syntax.ParWord:
		level.Par = r.par(value)
	case syntax.SolutionWord:
		level.Solution = &value
	case syntax.EndingWord:
		level.Ending = true
	case syntax.TitleWord:
		if level.Title = tidy(value.Text); level.Title == "" {
			r.log.Errorf(said.Word.Span, "%s takes the level's name, such as (%[1]s Two Shores)", word)
		}
	}
}

func (r reader) teaches(level *Level, said syntax.Annotation) {
	names := Items(said)
	if len(names) == 0 {
		r.log.Errorf(said.Word.Span, "%s takes the names of mechanics, such as (%[1]s push, bell)", syntax.TeachesWord)
	}
	for _, name := range names {
		mechanic := r.Named(name.Text)
		if mechanic == nil {
			r.unknownMechanic(name)
		} else if !slices.ContainsFunc(level.Teaches, func(known diag.Word) bool { return known.Text == mechanic.Name.Text }) {
			level.Teaches = append(level.Teaches, diag.Word{Text: mechanic.Name.Text, Span: name.Span})
		}
	}
}

func (r reader) unknownMechanic(name diag.Word) {
	r.log.Unknown(name, "mechanic", r.Names())
	words := slices.DeleteFunc(strings.Fields(name.Text), func(word string) bool { return word == "and" })
	if len(r.Mechanics) == 0 {
		r.log.Hintf("write (%s %s) above its rules", syntax.MechanicWord, name.Text)
	} else if len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return r.Named(word) == nil }) {
		r.log.Hintf("did you mean %q?", strings.Join(words, ", "))
	}
}

// Items splits an annotation's text at its commas and line ends.
func Items(said syntax.Annotation) (items []diag.Word) {
	for _, piece := range said.Text {
		open := false
		for _, word := range diag.Words(piece.Text, piece.Line, piece.Column, ",") {
			if last := len(items) - 1; word.Text != "," && open {
				items[last] = diag.Word{Text: items[last].Text + " " + word.Text, Span: items[last].Through(word.Span)}
			} else if word.Text != "," {
				items = append(items, word)
			}
			open = word.Text != ","
		}
	}
	return items
}

var parRange = regexp.MustCompile(`^([0-9]{1,9})? *(\.\.)? *([0-9]{1,9})?$`)

func (r reader) par(value diag.Word) *game.ParRange {
	parts := parRange.FindStringSubmatch(value.Text)
	if parts == nil || parts[1]+parts[3] == "" || parts[2] == "" && parts[3] != "" {
		r.log.Errorf(value.Span, "%s takes a number of moves or a range", syntax.ParWord)
		r.log.Hintf("write 20, 20..40, 20.. or ..40")
		return nil
	}
	claimed := &game.ParRange{Word: value, Most: math.MaxInt}
	claimed.Least, _ = strconv.Atoi(parts[1])
	if parts[2] == "" {
		claimed.Most = claimed.Least
	} else if parts[3] != "" {
		claimed.Most, _ = strconv.Atoi(parts[3])
	}
	if claimed.Least > claimed.Most {
		r.log.Errorf(value.Span, "no par is in this range")
		r.log.Hintf("did you mean \"%d..%d\"?", claimed.Most, claimed.Least)
	}
	return claimed
}
