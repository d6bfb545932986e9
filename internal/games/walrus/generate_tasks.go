package walrus

import (
	"math/rand/v2"

	"playproof/internal/format/phrase"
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
	wanting := func(value byte, program, loose string, how *phrase.Phrase) task {
		return task{program: program, loose: loose, size: min(len(program), 2), stack: []byte{value}, brief: phrase.New("The door wants {number}.", "number", value).English() + " " + how.English()}
	}
	return []task{
		{program: "v", loose: "v", size: 1, brief: phrase.New("The door is off Biscuit's way. An arrow will turn him.").English()},
		wanting(a, first, first, phrase.New("Put that digit in Biscuit's way.")),
		wanting(a+b, first+second+"+", "+", phrase.New("Biscuit has the numbers, but no way to add them.")),
		{program: first + ".", loose: ".", size: 1, display: first + " ", brief: phrase.New("The door wants to hear Biscuit's number. A dot makes him say it.").English()},
		wanting(a*b, first+second+"*", second, phrase.New("The sum is nearly ready, but a number is missing.")),
		{program: first + "#" + second, loose: "#", size: 1, stack: []byte{a}, brief: phrase.New("The door wants {first}, but the {second} pushes it out of Biscuit's head. Make him hop.", "first", a, "second", b).English()},
		{program: "v>", loose: "v>", size: 1, brief: phrase.New("It takes two turns to bring Biscuit home.").English()},
		{program: first + "v", loose: first + "v", size: 1, stack: []byte{a}, brief: phrase.New("Give Biscuit the {number} that the door wants, and then steer him home.", "number", a).English()},
		{program: second + first, loose: second + first, size: 2, stack: []byte{b, a}, brief: phrase.New("The door wants {first} and then {second}, so mind the order.", "first", b, "second", a).English()},
		wanting(a*b, first+second+"*", second+"*", phrase.New("Biscuit needs a second number before he can multiply.")),
		wanting(a+b, first+second+"+", first+second, phrase.New("Biscuit knows how to add. Bring him the numbers.")),
		{program: first + ".v", loose: ".v", size: 2, display: first + " ", brief: phrase.New("Have Biscuit say his number aloud, and then steer him home.").English()},
		wanting(a*a, first+":*", ":*", phrase.New("There is only one digit, but Biscuit can copy it.")),
		wanting(a*b, first+second+"*", first+second+"*", phrase.New("Lay the whole sum out for Biscuit.")),
		wanting(a+b, first+second+"+v", second+"+v", phrase.New("Finish the sum, and then steer Biscuit home.")),
	}
}
