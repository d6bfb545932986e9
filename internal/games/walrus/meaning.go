package walrus

import (
	"fmt"
	"strings"

	"playproof/internal/games/walrus/world"
)

// meanings are for a child. ONE and TWO stand for the numbers that the level's
// order of stack gives, and STACK for its name.
var meanings = map[byte]string{
	'+':  "Add: takes TWO and puts their sum in the STACK. After 255 comes 0 again.",
	'-':  "Subtract: takes TWO and puts in the older minus the newer. Below 0 comes 255.",
	'*':  "Multiply: takes TWO and puts their product in the STACK. After 255 comes 0 again.",
	'/':  "Divide: takes TWO and puts in the older divided by the newer, rounded down. Dividing by 0 stops the walrus.",
	'%':  "Remainder: takes TWO, divides the older by the newer and puts in what is left over. Dividing by 0 stops the walrus.",
	'`':  "Greater: takes TWO. Puts in 1 if the older is bigger, and 0 if it is not.",
	'!':  "Not: takes ONE. Puts in 1 if it was 0, and 0 if it was anything else.",
	':':  "Copy: takes ONE and puts it in the STACK twice.",
	'\\': "Swap: takes TWO and puts them in the other way round.",
	'$':  "Drop: takes ONE and throws it away.",
	'_':  "Right or left: takes ONE. The walrus faces right if it was 0, and left if it was not.",
	'|':  "Down or up: takes ONE. The walrus faces down if it was 0, and up if it was not.",
	',':  "Print a letter: takes ONE and shows the character with that code. 65 is A, and 97 is a.",
	'.':  "Print a number: takes ONE and shows it on the display, followed by a space.",
	'#':  "Hop: the walrus leaps over the next cell.",
	'j':  "Jump: takes ONE, and the walrus leaps over that many cells.",
	'"':  "Quote: starts or ends string mode, in which every cell only puts its character's code in the STACK. An empty cell is 32.",
	'@':  "Stop: the walrus rests here until the block is pushed away.",
}

func meaning(l *world.Level, char byte) string {
	switch arrow := strings.IndexByte(world.Arrows, char); {
	case arrow >= 0:
		return "Arrow: the walrus faces " + world.DirectionNames[arrow] + "."
	case world.IsDigit(char):
		return fmt.Sprintf("Digit: puts %c in the %s.", char, l.StackName())
	case world.IsPlain(char):
		return fmt.Sprintf("A plain block: the walrus walks over it. In string mode it puts %d in the %s.", char, l.StackName())
	}
	end := "oldest"
	if l.Lifo {
		end = "newest"
	}
	return strings.NewReplacer("ONE", "the "+end+" number", "TWO", "the two "+end+" numbers", "STACK", l.StackName()).Replace(meanings[char])
}

// wish says when the exit is open.
func wishOf(l *world.Level) string {
	var wishes []string
	if len(l.WinStack) > 0 {
		wishes = append(wishes, "the "+l.StackName()+" holds exactly "+world.ListValues(l.WinStack))
	} else if l.WinStack != nil {
		wishes = append(wishes, "the "+l.StackName()+" is empty")
	}
	if len(l.WinDisplay) > 0 {
		wishes = append(wishes, fmt.Sprintf("the display ends with %q", world.Decode(l.WinDisplay)))
	}
	if len(wishes) == 0 {
		return "The exit is always open."
	}
	return "The exit is open while " + strings.Join(wishes, " and ") + "."
}
