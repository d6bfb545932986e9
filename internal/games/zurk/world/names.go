package world

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"playproof/internal/format/diag"
)

// Built-in names, as messages spell them.
const (
	playerName    = "Player"
	inventoryName = "Inventory"
	nowhereName   = "Nowhere"
	locationField = "location"
	motilityField = "Motility"
)

var (
	builtInNames  = []string{playerName, inventoryName, nowhereName}
	builtInValues = slices.Concat(builtInNames, motilityNames)
	builtInFields = []string{locationField, motilityField}
)

// canonical gives a built-in name its usual spelling, since those ignore case.
func canonical(name string, builtIns []string) string {
	for _, builtIn := range builtIns {
		if strings.EqualFold(name, builtIn) {
			return builtIn
		}
	}
	return name
}

// intern returns the value of a name, making one if need be.
func (c *compiler) intern(name string) Value {
	value, known := c.value(name)
	if !known {
		value = Value(len(c.world.Names))
		c.values[canonical(name, builtInValues)] = value
		c.world.Names = append(c.world.Names, name)
	}
	return value
}

func (c *compiler) value(name string) (Value, bool) {
	value, known := c.values[canonical(name, builtInValues)]
	return value, known
}

// nameSet is a set of names, in which no two may differ only by case.
type nameSet map[string]declared

// declared is a diag.Word in fewer bytes, since a file may have a million names.
type declared struct {
	text         string
	line, column int32
}

func (d declared) word() diag.Word {
	return diag.Word{Text: d.text, Span: diag.Span{Line: int(d.line), Column: int(d.column), Length: utf8.RuneCountInString(d.text)}}
}

// declare adds a name to a set and reports whether it is new there.
func (c *compiler) declare(set nameSet, name diag.Word) bool {
	if name.Text == "" {
		return false
	}
	other, taken := set[Fold(name.Text)]
	if !taken {
		set[Fold(name.Text)] = declared{name.Text, int32(name.Line), int32(name.Column)}
		return true
	}
	first := other.word()
	// Kinds are declared one after another, so this may be the earlier in the file.
	if name.Line < first.Line {
		first, name = name, first
	}
	switch {
	case first.Line == 0:
		c.log.Errorf(name.Span, "%q is built in, so it cannot be declared", name.Text)
		c.log.Hintf("choose another name")
	case first.Text == name.Text:
		c.log.Errorf(name.Span, "%q is declared twice", name.Text)
		c.log.Hintf("it is also on line %d", first.Line)
	default:
		c.log.Errorf(name.Span, "%q differs only by case from %q", name.Text, first.Text)
		c.log.Hintf("that is on line %d", first.Line)
	}
	return false
}

func newNameSet(builtIns ...string) nameSet {
	set := nameSet{}
	for _, name := range builtIns {
		set[Fold(name)] = declared{text: name}
	}
	return set
}

// excused reports whether a fault in a name may follow from one already reported.
func (c *compiler) excused(name diag.Word) bool {
	return name.Text == "" || c.file.Skipped[name.Text] || c.reported[name.Span]
}

// suggest hints at a choice. The choices are made only if they will be shown,
// since a large file may have very many faults.
func (c *compiler) suggest(word string, choices func() []string) {
	if !c.log.Full() {
		c.log.Suggest(word, choices())
	}
}

// room finds a room by its name. Their names are the first to be given values.
func (c *compiler) room(name string) (index int, known bool) {
	if value, known := c.values[name]; known && int(value) < len(c.world.Rooms) {
		return int(value), true
	}
	return 0, false
}

func (c *compiler) lookUpRoom(name diag.Word) (int, bool) {
	room, known := c.room(name.Text)
	if !known {
		c.reportUnknown(name, "room", func() []string { return slices.Sorted(slices.Values(c.world.Names[:len(c.world.Rooms)])) })
	}
	return room, known
}

func (c *compiler) lookUpObject(name diag.Word) (int, bool) {
	object, known := c.objects[name.Text]
	if !known {
		c.reportUnknown(name, "object", sortedKeys(c.objects))
	}
	return object, known
}

func (c *compiler) reportUnknown(name diag.Word, kind string, choices func() []string) {
	if c.excused(name) {
		return
	}
	c.reported[name.Span] = true
	c.log.Errorf(name.Span, "unknown %s %q", kind, name.Text)
	for i := 0; i < len(c.world.Objects) && !c.log.Full(); i++ {
		if object := &c.world.Objects[i]; slices.Contains(object.Words, name.Text) {
			c.log.Hintf("that is only a word to type for %q", object.Name)
			return
		}
	}
	c.suggest(name.Text, choices)
}

func sortedKeys[V any](index map[string]V) func() []string {
	return func() []string { return slices.Sorted(maps.Keys(index)) }
}

// owner finds an object or, as None, the player.
func (c *compiler) owner(name diag.Word) (int, bool) {
	if strings.EqualFold(name.Text, playerName) {
		return None, true
	}
	if _, known := c.objects[name.Text]; !known && !c.excused(name) && diag.Nearest(name.Text, []string{playerName}) != "" {
		c.log.Unknown(name, "object", []string{playerName})
		return None, false
	}
	return c.lookUpObject(name)
}

func texts(words []diag.Word) []string {
	list := make([]string, len(words))
	for i, word := range words {
		list[i] = word.Text
	}
	return list
}
