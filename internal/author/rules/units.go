package rules

import (
	"fmt"
	"slices"
	"strings"
)

// unit is powers of length and time. The zero unit fits anything.
type unit struct {
	known bool
	// bare marks a written number: it fits anything, but is plain as a factor.
	bare         bool
	length, time int
}

var (
	plainUnit  = unit{known: true}
	lengthUnit = unit{known: true, length: 1}
	timeUnit   = unit{known: true, time: 1}
	speedUnit  = unit{known: true, length: 1, time: -1}

	unitOfWord = map[string]unit{
		"x": lengthUnit, "y": lengthUnit, "width": lengthUnit, "height": lengthUnit, "length": lengthUnit,
		"time": timeUnit, "speed": speedUnit,
	}
	unitNames = map[unit]string{plainUnit: "a plain number", lengthUnit: "a length", timeUnit: "a time", speedUnit: "a speed"}
)

func (u unit) fitsAll() bool { return !u.known }

func (u unit) String() string {
	if name, found := unitNames[u]; found {
		return name
	}
	var factors []string
	for i, power := range []int{u.length, u.time} {
		if base := []string{"length", "time"}[i]; power == 1 {
			factors = append(factors, base)
		} else if power != 0 {
			factors = append(factors, fmt.Sprintf("%s^%d", base, power))
		}
	}
	return "in units of " + strings.Join(factors, " * ")
}

// times multiplies by another unit to the power of 1 or -1.
func (u unit) times(other unit, power int) unit {
	if u == (unit{}) || other == (unit{}) {
		return unit{}
	} else if u.bare && other.bare {
		return u
	}
	return unit{known: true, length: u.length + power*other.length, time: u.time + power*other.time}
}

func unitOfName(node *Node) unit {
	words := strings.FieldsFunc(fold(strings.ReplaceAll(node.Path, "[N]", "")), func(char rune) bool { return !inWord(char) })
	if slices.Contains(words, "difficulty") || slices.Contains(words, "ratio") {
		return plainUnit
	}
	return unitOfWord[words[len(words)-1]]
}
