package world

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// Decode is a display as text.
func Decode(display []byte) string {
	var text strings.Builder
	for _, char := range display {
		text.WriteRune(charmap.CodePage863.DecodeByte(char))
	}
	return text.String()
}

// StackName is what players are told that the stack is.
func (l *Level) StackName() string {
	if l.Lifo {
		return "stack"
	}
	return "queue"
}

// ListValues writes values as win-stack does: "1, 2, 3".
func ListValues(values []byte) string {
	numbers := make([]string, len(values))
	for i, value := range values {
		numbers[i] = strconv.Itoa(int(value))
	}
	return strings.Join(numbers, ", ")
}

// CellName writes a cell as x,y.
func (l *Level) CellName(cell int) string { return fmt.Sprintf("%d,%d", cell%l.Width, cell/l.Width) }
