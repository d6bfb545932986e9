package walrus

import (
	"fmt"
	"math/rand/v2"
)

// task is a small program, and what the exit asks of it.
type task struct {
	// program is the blocks in the order in which the walrus meets them. An arrow in it
	// turns his way, and the exit is at the end of that. Loose names those that are movable.
	program, loose string
	// size is that of the queue.
	size    int
	stack   []byte
	display string
	brief   string
}

// tasks lists some with random digits, the easiest first.
func tasks(random *rand.Rand) []task {
	b := byte(2 + random.IntN(4))
	a := b + byte(1+random.IntN(4))
	first, second := string('0'+a), string('0'+b)
	wanting := func(value byte, program, loose, how string) task {
		return task{program: program, loose: loose, size: min(len(program), 2), stack: []byte{value}, brief: fmt.Sprintf("The door wants %d. %s", value, how)}
	}
	return []task{
		{program: "v", loose: "v", size: 1, brief: "The door is off Biscuit's way. An arrow will turn him."},
		wanting(a, first, first, "Put that digit in Biscuit's way."),
		wanting(a+b, first+second+"+", "+", "Biscuit has the numbers, but no way to add them."),
		{program: first + ".", loose: ".", size: 1, display: first + " ", brief: "The door wants to hear Biscuit's number. A dot makes him say it."},
		wanting(a*b, first+second+"*", second, "The sum is nearly ready, but a number is missing."),
		{program: first + "#" + second, loose: "#", size: 1, stack: []byte{a}, brief: fmt.Sprintf("The door wants %d, but the %d pushes it out of Biscuit's head. Make him hop.", a, b)},
		{program: "v>", loose: "v>", size: 1, brief: "It takes two turns to bring Biscuit home."},
		{program: first + "v", loose: first + "v", size: 1, stack: []byte{a}, brief: fmt.Sprintf("Give Biscuit the %d that the door wants, and then steer him home.", a)},
		{program: second + first, loose: second + first, size: 2, stack: []byte{b, a}, brief: fmt.Sprintf("The door wants %d and then %d, so mind the order.", b, a)},
		wanting(a*b, first+second+"*", second+"*", "Biscuit needs a second number before he can multiply."),
		wanting(a+b, first+second+"+", first+second, "Biscuit knows how to add. Bring him the numbers."),
		{program: first + ".v", loose: ".v", size: 2, display: first + " ", brief: "Have Biscuit say his number aloud, and then steer him home."},
		wanting(a*a, first+":*", ":*", "There is only one digit, but Biscuit can copy it."),
		wanting(a*b, first+second+"*", first+second+"*", "Lay the whole sum out for Biscuit."),
		wanting(a+b, first+second+"+v", second+"+v", "Finish the sum, and then steer Biscuit home."),
	}
}
