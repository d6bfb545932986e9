package world

import (
	"strconv"
	"strings"
)

// Pose is all of the walrus that is not its memory.
type Pose struct {
	Cell    int
	Facing  Direction
	Quoting bool
}

// Machine is the walrus: the Walfunge interpreter.
type Machine struct {
	Pose
	// Stack and display are oldest first.
	Stack, Display []byte
}

// Hold is what keeps the walrus in its place, if anything does.
type Hold string

// The holds.
const (
	Stopped        Hold = "stop"
	Underflow      Hold = "underflow"
	DivisionByZero Hold = "division-by-zero"
	OutOfMemory    Hold = "out-of-memory"
)

// Takes is how many values a block takes from the stack.
func Takes(char byte) int {
	switch char {
	case '+', '-', '*', '/', '%', '`', '\\':
		return 2
	case '!', ':', '$', '_', '|', ',', '.', 'j':
		return 1
	}
	return 0
}

// IsDigit reports whether a block pushes its own value.
func IsDigit(char byte) bool { return '0' <= char && char <= '9' }

// Grows reports whether a block leaves the stack longer than it found it.
func Grows(char byte, quoting bool) bool {
	return quoting && char != '"' || IsDigit(char) || char == ':'
}

// IsPlain reports whether a block does nothing outside string mode.
func IsPlain(char byte) bool {
	return char != NoBlock && Takes(char) == 0 && !IsDigit(char) && strings.IndexByte(Arrows+`#"@`, char) < 0
}

// LongestOutput is the most that one block can display.
const LongestOutput = len("255 ")

// step executes the block under the walrus, which may be noBlock, and moves it.
func (l *Level) step(m *Machine, char byte) Hold {
	distance, held := l.Act(m, char)
	m.Cell = l.Ahead(m.Cell, m.Facing, distance)
	return held
}

// Act is a step without the moving: it says how far the walrus must go.
func (l *Level) Act(m *Machine, char byte) (distance int, held Hold) {
	if l.Unlimited && len(m.Stack) == l.StackSize && Grows(char, m.Quoting) {
		return 0, OutOfMemory
	}
	if m.Quoting && char != '"' {
		l.push(m, max(char, ' '))
		char = NoBlock
	}
	a, b, rest, held := l.take(m.Stack, char)
	if held != "" {
		return 0, held
	}
	m.Stack = rest
	return l.execute(m, char, a, b), ""
}

// take gives a block's values, the older first, and the stack without them; or
// else what holds the walrus on that block.
func (l *Level) take(stack []byte, char byte) (a, b byte, rest []byte, held Hold) {
	count := Takes(char)
	switch {
	case char == '@':
		return 0, 0, stack, Stopped
	case count == 0:
		return 0, 0, stack, ""
	case count > len(stack):
		return 0, 0, stack, Underflow
	}
	taken, rest := stack[:count], stack[count:]
	if l.Lifo {
		rest, taken = stack[:len(stack)-count], stack[len(stack)-count:]
	}
	a, b = taken[0], taken[count-1]
	if DividesByZero(char, b) {
		return 0, 0, stack, DivisionByZero
	}
	return a, b, rest, ""
}

// DividesByZero reports whether a block would, with b as its newer value.
func DividesByZero(char, b byte) bool { return b == 0 && (char == '/' || char == '%') }

// execute does what a block does with its values, and says how far to move.
func (l *Level) execute(m *Machine, char, a, b byte) (distance int) {
	switch char {
	case '>', 'v', '<', '^':
		m.Facing = Direction(strings.IndexByte(Arrows, char))
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
		l.push(m, char-'0')
	case '+', '-', '*', '/', '%', '`', '!':
		l.push(m, Calculate(char, a, b))
	case ':', '\\':
		l.push(m, b) // which is a, if only one value was taken
		l.push(m, a)
	case '_':
		m.Facing = branch(a, right)
	case '|':
		m.Facing = branch(a, down)
	case ',':
		m.Display = Newest(append(m.Display, a), l.DisplaySize)
	case '.':
		m.Display = Newest(append(strconv.AppendUint(m.Display, uint64(a), 10), ' '), l.DisplaySize)
	case '"':
		m.Quoting = !m.Quoting
	case '#':
		return 2
	case 'j':
		return int(a) + 1
	}
	return 1
}

// Calculate is the result of an arithmetic block, with a as its older value.
func Calculate(char, a, b byte) byte {
	switch char {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	case '/':
		return a / b
	case '%':
		return a % b
	}
	if char == '`' && a > b || char == '!' && a == 0 {
		return 1
	}
	return 0
}

func branch(a byte, ifZero Direction) Direction {
	if a == 0 {
		return ifZero
	}
	return ifZero.Opposite()
}

func (l *Level) push(m *Machine, value byte) {
	m.Stack = Newest(append(m.Stack, value), l.StackSize)
}

// Newest drops the oldest values that do not fit.
func Newest(values []byte, size int) []byte { return values[max(len(values)-size, 0):] }
