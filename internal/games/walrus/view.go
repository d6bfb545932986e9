package walrus

import (
	"playproof/internal/format/phrase"
	"playproof/internal/games/walrus/world"
)

// View is what the page draws of a game in progress.
type View struct {
	Turns int `json:"turns"`
	// Girl is null in a level without her.
	Girl   *Girl  `json:"girl"`
	Walrus Walrus `json:"walrus"`
	// Blocks are the movable ones. Each keeps its ID, which is its index here.
	Blocks []Block `json:"blocks"`
	// Stack is oldest first.
	Stack    []int  `json:"stack"`
	Display  string `json:"display"`
	ExitOpen bool   `json:"exitOpen"`
	// StackMet and DisplayMet say which of the exit's wishes hold. One that the
	// level does not make always holds.
	StackMet   bool `json:"stackMet"`
	DisplayMet bool `json:"displayMet"`
}

// Point is a cell, counted from the top left.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Girl is the player.
type Girl struct {
	Point
	// Facing is the way of her last step: "right", "down", "left" or "up".
	Facing string `json:"facing"`
}

// Walrus is the interpreter.
type Walrus struct {
	Point
	Facing     string `json:"facing"`
	StringMode bool   `json:"stringMode"`
	// Held is what held it on the last turn: "stop", "underflow",
	// "division-by-zero", "out-of-memory" or "". Why says that in words for the player.
	Held string `json:"held"`
	Why  string `json:"why"`
}

// Block is a block of either kind.
type Block struct {
	Point
	ID   int    `json:"id"`
	Char string `json:"char"`
}

// Board is what play never changes.
type Board struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Locked are the locked blocks, whose IDs follow those of the movable ones.
	Locked  []Block `json:"locked"`
	Exits   []Point `json:"exits"`
	Collide []Point `json:"collide"`
	// Meanings says what each of the level's characters does, for the player.
	Meanings map[string]string `json:"meanings"`
	// LIFO is false if the oldest values are taken, as from a queue.
	LIFO        bool `json:"lifo"`
	StackSize   int  `json:"stackSize"`
	DisplaySize int  `json:"displaySize"`
	// Unlimited says that the stack has no set size, and drops nothing.
	Unlimited bool `json:"unlimited"`
	// WinStack counts only if WantsStack, since it may be wanted empty.
	WantsStack bool   `json:"wantsStack"`
	WinStack   []int  `json:"winStack"`
	WinDisplay string `json:"winDisplay"`
	// Wish says in words when the exit is open.
	Wish string `json:"wish"`
}

func viewOf(p *world.Position) View {
	l, m := p.Level, p.Walrus
	view := View{
		Turns:  p.Turns,
		Walrus: Walrus{pointOf(l, m.Cell), world.DirectionNames[m.Facing], m.Quoting, string(p.Held), whyHeld(p)},
		Blocks: []Block{}, Stack: numbers(m.Stack), Display: world.Decode(m.Display),
		ExitOpen: p.ExitOpen(), StackMet: l.AcceptsStack(m.Stack), DisplayMet: l.AcceptsDisplay(m.Display),
	}
	if p.Girl != world.Nowhere {
		view.Girl = &Girl{pointOf(l, p.Girl), world.DirectionNames[p.GirlFacing]}
	}
	for id, b := range p.Blocks {
		view.Blocks = append(view.Blocks, Block{pointOf(l, b.Cell), id, string(b.Char)})
	}
	return view
}

func whyHeld(p *world.Position) string {
	char := p.CharAt(p.Walrus.Cell)
	var why string
	switch p.Held {
	case world.Stopped:
		why = phrase.Say("The walrus is resting on a stop block.")
	case world.Underflow:
		why = phrase.SayCount("This block needs {n} number, but the memory has {has}.", "This block needs {n} numbers, but the memory has {has}.",
			world.Takes(char), "has", len(p.Walrus.Stack))
	case world.DivisionByZero:
		why = phrase.Say("Division by zero! Not even a walrus can divide by 0.")
	case world.OutOfMemory:
		why = phrase.SayCount("Out of memory! There is no room for more than {n} number.", "Out of memory! There is no room for more than {n} numbers.", len(p.Walrus.Stack))
	default:
		return ""
	}
	if p.Walrus.Quoting {
		return why + " " + phrase.Say("While it collects letters, only a quote block would let it go on.")
	}
	if p.Level.Solid(p.Walrus.Cell) {
		return why + " " + phrase.Say("The block cannot be moved, so it will stay there for good.")
	}
	return why + " " + phrase.Say("It will go on if the block is pushed away.")
}

func boardOf(l *world.Level) Board {
	board := Board{
		Width: l.Width, Height: l.Height, Locked: []Block{}, Exits: []Point{}, Collide: []Point{}, Meanings: map[string]string{},
		LIFO: l.Lifo, StackSize: l.StackSize, DisplaySize: l.DisplaySize, Unlimited: l.Unlimited,
		WantsStack: l.WinStack != nil, WinStack: numbers(l.WinStack), WinDisplay: world.Decode(l.WinDisplay), Wish: wishOf(l),
	}
	start := l.Start()
	for cell, char := range l.Locked {
		if char != world.NoBlock {
			board.Locked = append(board.Locked, Block{pointOf(l, cell), len(l.Movable) + len(board.Locked), string(char)})
		}
		char = start.CharAt(cell)
		if char != world.NoBlock {
			board.Meanings[string(char)] = meaning(l, char)
		}
		if l.Exit[cell] {
			board.Exits = append(board.Exits, pointOf(l, cell))
		}
		if l.Collide[cell] {
			board.Collide = append(board.Collide, pointOf(l, cell))
		}
	}
	return board
}

func pointOf(l *world.Level, cell int) Point { return Point(l.Point(cell)) }

// numbers keeps JSON from writing values as base64.
func numbers(values []byte) []int {
	list := make([]int, len(values))
	for i, value := range values {
		list[i] = int(value)
	}
	return list
}
