package prove

import (
	"bytes"
	"slices"
	"strings"

	"playproof/internal/games/walrus/world"
)

// abstraction is a coarse model of the walrus, small enough to tabulate. An abstract state is a direction, a
// string mode, a match of the display, and a stack in which only a few tracked
// values are told apart. Whatever the real walrus does on a block, its abstract state may
// do too; so where no abstract state can win, no walrus can.
type abstraction struct {
	*domain
	wanted matcher
	// class is 0 for an untracked value, and members lists each class's values.
	class   [256]byte
	members [][]byte
	// stacks and matches count what is told apart. If either is 1, that part of
	// the walrus is unknown, and may be anything.
	stacks, matches int
	// byPrefix says that a stack's code is its length if the wanted one begins with it,
	// and otherwise the last code, which never wins.
	byPrefix bool

	// accepting says whether the exit may be open to an abstract state.
	accepting []bool
	// transitions[starts[i]:starts[i+1]] are what may become of an abstract state on a block,
	// where i is abstract state*len(chars) + place[char].
	transitions []transition
	starts      []int32
	place       [256]byte

	samples map[[3]byte][][2]byte
}

// transition is a new abstract state, and how far the walrus then moves.
type transition struct {
	abstract int32
	distance int32
}

// newAbstraction tracks as much as it can with at most the given number of abstract states.
func newAbstraction(k *domain, most int) *abstraction {
	s := &abstraction{domain: k, wanted: newMatcher(k.level.WinDisplay), samples: map[[3]byte][][2]byte{}}
	s.matches = len(s.wanted.Text) + 1
	if s.matches*poses > most {
		s.wanted, s.matches = newMatcher(nil), 1
	}
	tracked := s.track(most)
	s.members = make([][]byte, len(tracked)+1)
	for i, value := range tracked {
		s.class[value] = byte(i + 1)
	}
	for _, value := range k.values {
		s.members[s.class[value]] = append(s.members[s.class[value]], value)
	}
	for i, char := range k.chars {
		s.place[char] = byte(i)
	}
	s.tabulate()
	return s
}

// track settles which stacks are told apart, and returns the values that are.
func (s *abstraction) track(most int) []byte {
	s.stacks = len(s.level.WinStack) + 2
	s.byPrefix = s.onlyPushes && s.count() <= most
	if s.byPrefix {
		return nil
	}
	tracked := s.goalValues
	for s.stacks = s.countStacks(len(tracked)+1, most); s.stacks == 1 && len(tracked) > 0; {
		tracked = tracked[:len(tracked)-1]
		s.stacks = s.countStacks(len(tracked)+1, most)
	}
	return tracked
}

// countStacks counts the stacks of the given number of classes, or is 1 for too many.
func (s *abstraction) countStacks(classes, most int) int {
	stacks := 1
	for range s.level.StackSize {
		stacks = stacks*classes + 1
		if stacks*s.matches*poses > most || s.ignoresStack || classes > len(s.class) {
			return 1
		}
	}
	return stacks
}

func (s *abstraction) count() int { return s.stacks * s.matches * poses }

// AbstractOf is the abstract state of a real walrus. Its remainder by poses is the pose's.
func (s *abstraction) AbstractOf(p world.Pose, stack []byte, matched int) int {
	return (s.stackCode(stack)*s.matches+min(matched, s.matches-1))*poses + PoseIndex(p)%poses
}

// stackCode reads the classes as the digits, from 1 up, of a number.
func (s *abstraction) stackCode(stack []byte) int {
	code := 0
	switch {
	case s.byPrefix && s.slides():
		return s.wantedStack.After(0, stack)
	case s.byPrefix && bytes.HasPrefix(s.level.WinStack, stack):
		return len(stack)
	case s.byPrefix:
		return s.stacks - 1
	case s.stacks > 1:
		for _, value := range stack {
			code = code*len(s.members) + int(s.class[value]) + 1
		}
	}
	return code
}

// example is a stack with a code, unless no real one has it. An unknown stack is
// shown as one that any block can take from.
func (s *abstraction) example(code int) (stack []byte, exists bool) {
	if goal := s.level.WinStack; s.byPrefix {
		return goal[:min(code, len(goal))], code <= len(goal)
	} else if s.stacks == 1 {
		return slices.Repeat(s.values[:min(len(s.values), 1)], 2), true
	}
	for ; code > 0; code = (code - 1) / len(s.members) {
		members := s.members[(code-1)%len(s.members)]
		if len(members) == 0 {
			return nil, false
		}
		stack = append(stack, members[0])
	}
	slices.Reverse(stack)
	return stack, true
}

func (s *abstraction) on(abstract int, char byte) []transition {
	i := abstract*len(s.chars) + int(s.place[char])
	return s.transitions[s.starts[i]:s.starts[i+1]]
}

func (s *abstraction) tabulate() {
	goal := s.level.WinStack
	possible := !slices.ContainsFunc(goal, func(value byte) bool { return !slices.Contains(s.values, value) })
	s.starts = make([]int32, 1, s.count()*len(s.chars)+1)
	scratch := world.Machine{Display: make([]byte, 0, world.LongestOutput)}
	for code := range s.stacks {
		stack, exists := s.example(code)
		scratch.Stack = make([]byte, 0, len(stack)+2)
		for rest := range s.matches * poses {
			matched := rest / poses
			s.accepting = append(s.accepting, possible && matched == s.matches-1 && (goal == nil || s.stackCode(goal) == code))
			for _, char := range s.chars {
				if exists {
					scratch.Pose = PoseAt(rest % poses)
					s.addTransitions(scratch, stack, matched, char)
				}
				s.starts = append(s.starts, int32(len(s.transitions)))
			}
		}
	}
}

// addTransitions records what a block may do to an abstract state, by running the real rules on
// enough examples. The machine has the abstract state's pose, and empty buffers.
func (s *abstraction) addTransitions(blank world.Machine, stack []byte, matched int, char byte) {
	first := s.starts[len(s.starts)-1]
	add := func(m world.Machine, distance int) {
		if distance > 1 { // long jumps that wrap to one cell are one transition
			distance = (distance-1)%[2]int{s.level.Width, s.level.Height}[m.Facing%2] + 1
		}
		t := transition{int32(s.AbstractOf(m.Pose, m.Stack, s.wanted.After(matched, m.Display))), int32(distance)}
		if !slices.Contains(s.transitions[first:], t) {
			s.transitions = append(s.transitions, t)
		}
	}
	// Being out of memory can hold the walrus on a bare exit, and so win. Other holds
	// count for nothing, so this one is written as a jump all the way round.
	round := s.level.Width * s.level.Height
	count, at, examples := world.Takes(char), 0, [][2]byte{{}}
	if blank.Quoting || count > len(stack) {
		count = 0
	}
	if s.level.Lifo {
		at = len(stack) - count
	}
	if count > 0 {
		examples = s.sample(char, s.class[stack[at]], s.class[stack[at+count-1]])
	}
	for _, values := range examples {
		m := blank
		m.Stack = append(m.Stack, stack...)
		copy(m.Stack[at:at+count], values[:])
		distance, held := s.level.Act(&m, char)
		if held == world.OutOfMemory {
			distance = round
		}
		add(m, distance)
	}
	if count > 0 && s.stacks == 1 {
		add(blank, 0) // an underflow
	}
	if s.level.Unlimited && s.stacks == 1 && world.Grows(char, blank.Quoting) {
		add(blank, round)
	}
}

// sample picks values of two classes for a block to take: one pair for each
// different effect on an abstract state.
func (s *abstraction) sample(char, classA, classB byte) [][2]byte {
	key := [3]byte{char, classA, classB}
	if pairs, known := s.samples[key]; known {
		return pairs
	}
	var seen [257]bool
	for i, a := range s.members[classA] {
		others := s.members[classB]
		if world.Takes(char) == 1 {
			others = others[i : i+1]
		}
		for _, b := range others {
			if effect := s.effect(char, a, b); !seen[effect] {
				seen[effect], s.samples[key] = true, append(s.samples[key], [2]byte{a, b})
			}
		}
	}
	return s.samples[key]
}

// effect is equal for two pairs of the same classes only if a block does the
// same to an abstract state with either.
func (s *abstraction) effect(char, a, b byte) int {
	switch {
	case world.DividesByZero(char, b):
		return 256
	case strings.IndexByte(arithmetic, char) >= 0:
		return int(s.class[world.Calculate(char, a, b)])
	case char == '_' || char == '|':
		return int(min(a, 1))
	case char == 'j':
		return int(a)
	case char == ',' && slices.Contains(s.wanted.Text, a), char == '.' && s.matches > 1:
		return int(a) + 1
	}
	return 0
}
