package prove

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/games/walrus/world"
)

// domain is the characters that the walrus could meet and the values that it
// could hold from a position on, and which of them the exit can tell apart.
type domain struct {
	level *world.Level
	// chars starts with noBlock.
	chars  []byte
	values []byte
	// goalValues are the values that the exit's wishes call for.
	goalValues []byte
	// representative gives for each value one that has the same effect on the exit,
	// whatever happens next.
	representative [256]byte
	// ignoresStack says that the stack has no effect at all.
	ignoresStack bool
	// onlyPushes says that the exit wants a stack, and no block takes from it. All that
	// matters of it then is how much of the wanted one it matches.
	onlyPushes  bool
	wantedStack matcher
}

const arithmetic = "+-*/%`!"

func newDomain(p *world.Position) *domain {
	k := &domain{level: p.Level, chars: []byte{world.NoBlock}}
	chars := slices.Clone(p.Level.Locked)
	for _, b := range p.Blocks {
		chars = append(chars, b.Char)
	}
	for _, char := range chars {
		if !slices.Contains(k.chars, char) {
			k.chars = append(k.chars, char)
		}
	}
	k.findValues(p.Walrus.Stack)
	for _, value := range k.values {
		if k.isGoalValue(value) {
			k.goalValues = append(k.goalValues, value)
		}
	}
	k.findRepresentatives()
	takes := slices.ContainsFunc(k.chars, func(char byte) bool { return world.Takes(char) > 0 })
	k.ignoresStack = k.level.WinStack == nil && !takes && (!k.level.Unlimited || !k.has(`"0123456789`))
	k.onlyPushes, k.wantedStack = k.level.WinStack != nil && !takes, newMatcher(k.level.WinStack)
	return k
}

// has reports whether the level has a block of any of these characters.
func (k *domain) has(chars string) bool { return bytes.ContainsAny(k.chars, chars) }

func (k *domain) findValues(stack []byte) {
	var seen [256]bool
	add := func(value byte) {
		if !seen[value] {
			seen[value], k.values = true, append(k.values, value)
		}
	}
	for _, value := range stack {
		add(value)
	}
	var operators []byte
	for _, char := range k.chars {
		if world.IsDigit(char) {
			add(char - '0')
		} else if strings.IndexByte(arithmetic, char) >= 0 {
			operators = append(operators, char)
		}
		if k.has(`"`) && char != '"' {
			add(max(char, ' '))
		}
	}
	for i := 0; i < len(k.values) && len(k.values) < len(seen); i++ {
		for _, char := range operators {
			for _, other := range k.values[:i+1] {
				if !world.DividesByZero(char, other) {
					add(world.Calculate(char, k.values[i], other))
				}
				if !world.DividesByZero(char, k.values[i]) {
					add(world.Calculate(char, other, k.values[i]))
				}
			}
		}
	}
}

func (k *domain) isGoalValue(value byte) bool {
	text := k.level.WinDisplay
	return slices.Contains(k.level.WinStack, value) || k.has(",") && slices.Contains(text, value) ||
		k.has(".") && slices.Contains(strings.Fields(string(text)), strconv.Itoa(int(value)))
}

// findRepresentatives merges all values if none is ever looked at. If they are only
// compared with 0 or with a wish, it merges those that equal neither.
func (k *domain) findRepresentatives() {
	printing := len(k.level.WinDisplay) > 0
	if len(k.level.WinStack) == 0 && !k.has("_|j/%") && (!printing || !k.has(",.")) {
		return
	}
	exact := k.has(arithmetic+"j") || printing && k.has(".")
	var other byte
	for _, value := range k.values {
		k.representative[value] = value
		if !exact && value != 0 && !slices.Contains(k.goalValues, value) {
			if other == 0 {
				other = value
			}
			k.representative[value] = other
		}
	}
}

// slides reports whether the wanted values would push all older ones off the stack.
func (k *domain) slides() bool {
	return len(k.level.WinStack) == k.level.StackSize && !k.level.Unlimited
}

// Simplify rewrites a stack as the one that stands for all like it.
func (k *domain) Simplify(stack []byte) []byte {
	if k.ignoresStack {
		return nil
	}
	if k.onlyPushes && k.slides() {
		return append(stack[:0], k.level.WinStack[:k.wantedStack.After(0, stack)]...)
	}
	for i, value := range stack {
		stack[i] = k.representative[value]
	}
	return stack
}

// kind gives one character for all blocks that act alike: with no string mode
// to read them, the plain blocks do.
func (k *domain) kind(char byte) byte {
	if k.has(`"`) || !world.IsPlain(char) {
		return char
	}
	return k.chars[slices.IndexFunc(k.chars, world.IsPlain)]
}
