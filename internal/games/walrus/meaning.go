package walrus

import (
	"strconv"
	"strings"

	"playproof/internal/format/phrase"
	"playproof/internal/games/walrus/world"
)

// meanings are for a child. {one} and {two} stand for the numbers that the level's
// order of stack gives.
var meanings = map[byte]*phrase.Phrase{
	'+':  phrase.New("Add: takes {two} and remembers their sum. After 255 comes 0 again."),
	'-':  phrase.New("Subtract: takes {two} and remembers the older minus the newer. Below 0 comes 255."),
	'*':  phrase.New("Multiply: takes {two} and remembers their product. After 255 comes 0 again."),
	'/':  phrase.New("Divide: takes {two} and remembers the older divided by the newer, rounded down. Dividing by 0 stops the walrus."),
	'%':  phrase.New("Remainder: takes {two}, divides the older by the newer and remembers what is left over. Dividing by 0 stops the walrus."),
	'`':  phrase.New("Greater: takes {two}. Remembers 1 if the older is bigger, and 0 if it is not."),
	'!':  phrase.New("Not: takes {one}. Remembers 1 if it was 0, and 0 if it was anything else."),
	':':  phrase.New("Copy: takes {one} and remembers it twice."),
	'\\': phrase.New("Swap: takes {two} and remembers them the other way round."),
	'$':  phrase.New("Drop: takes {one} and throws it away."),
	'_':  phrase.New("Right or left: takes {one}. The walrus faces right if it was 0, and left if it was not."),
	'|':  phrase.New("Down or up: takes {one}. The walrus faces down if it was 0, and up if it was not."),
	',':  phrase.New("Print a letter: takes {one} and shows the character with that code. 65 is A, and 97 is a."),
	'.':  phrase.New("Print a number: takes {one} and shows it on the display, followed by a space."),
	'#':  phrase.New("Hop: the walrus leaps over the next cell."),
	'j':  phrase.New("Jump: takes {one}, and the walrus leaps over that many cells."),
	'"':  phrase.New("Quote: starts or stops collecting letters. Meanwhile the walrus only remembers the code of each cell's character. An empty cell is 32."),
	'@':  phrase.New("Stop: the walrus rests here until the block is pushed away."),
}

func meaning(l *world.Level, char byte) string {
	switch arrow := strings.IndexByte(world.Arrows, char); {
	case arrow >= 0:
		return phrase.Say("Arrow: the walrus faces {direction}.", "direction", phrase.New("towards|"+world.DirectionNames[arrow]))
	case world.IsDigit(char):
		return phrase.Say("Digit: the walrus remembers {number}.", "number", string(char))
	case world.IsPlain(char):
		return phrase.Say("A plain block: the walrus walks over it. While it collects letters, it remembers {number}.", "number", char)
	case meanings[char] == nil:
		return ""
	case l.Lifo:
		return phrase.Say(meanings[char].ID, "one", phrase.New("the newest number"), "two", phrase.New("the two newest numbers"))
	}
	return phrase.Say(meanings[char].ID, "one", phrase.New("the oldest number"), "two", phrase.New("the two oldest numbers"))
}

// wishOf says when the exit is open.
func wishOf(l *world.Level) string {
	wanted := []any{"numbers", world.ListValues(l.WinStack), "text", strconv.Quote(world.Decode(l.WinDisplay))}
	switch numbers, empty, text := len(l.WinStack) > 0, l.WinStack != nil, len(l.WinDisplay) > 0; {
	case numbers && text:
		return phrase.Say("The exit is open while the memory holds exactly {numbers} and the display ends with {text}.", wanted...)
	case numbers:
		return phrase.Say("The exit is open while the memory holds exactly {numbers}.", wanted...)
	case empty && text:
		return phrase.Say("The exit is open while the memory is empty and the display ends with {text}.", wanted...)
	case empty:
		return phrase.Say("The exit is open while the memory is empty.")
	case text:
		return phrase.Say("The exit is open while the display ends with {text}.", wanted...)
	}
	return phrase.Say("The exit is always open.")
}
