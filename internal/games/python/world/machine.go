package world

import (
	"slices"

	"playproof/internal/format/phrase"
	"playproof/internal/games/python/syntax"
)

// The reasons that a program loses.
const (
	Error    = "error"
	Endless  = "endless"
	Wrong    = "wrong"
	Unused   = "unused"
	Unproved = "unproved"
)

// The limits of a run.
const (
	MaxQueue = 15
	// MaxIdleSteps is how many steps a program may make with no gem taken.
	MaxIdleSteps = 10_000
	// Python allows 1,000 calls at once, a few of which its own start takes.
	maxCalls = 990
)

// Fault is why a program loses.
type Fault struct {
	Reason string
	// Line is 0 if no one line is to blame.
	Line int
	Why  *phrase.Phrase
}

// Program is a compiled program, ready to run.
type Program struct {
	*syntax.Program
	constants []value
}

// Compile reads a program. Exactly one of its results is nil.
func Compile(source string) (*Program, *syntax.Refusal) {
	compiled, refusal := syntax.Compile(source)
	if refusal != nil {
		return nil, refusal
	}
	program := &Program{Program: compiled}
	for _, constant := range compiled.Constants {
		program.constants = append(program.constants, constantOf(constant))
	}
	return program, nil
}

// Taken is a gem that has left the spawner, as it is now.
type Taken struct {
	Gem
	// Goal is 0 until it is delivered.
	Goal uint8
}

// call is a function that is running.
type call struct {
	function int
	// base is where its variables start among the values, and back where it returns to.
	base, back int
}

type status uint8

const (
	running status = iota
	// waiting is at a for loop over the spawner, until it is told what comes next.
	waiting
	ended
)

// Machine runs a program. It never sees a queue, but waits to be given each gem, so the
// judge can copy it there and give each copy another.
type Machine struct {
	program *Program
	work    *work
	// values are the global variables, and then each call's variables and stack.
	values []value
	calls  []call
	next   int
	gems   [MaxQueue]Taken
	taken  uint8
	goals  uint8
	status status
	// isEmptied is set once it has been told that no gem is left.
	isEmptied bool
	used      syntax.Features
	// idle counts the steps since a gem was taken.
	idle int
	// delivered and lines are its output since that was last collected.
	delivered, lines []byte

	// Line is that of the statement in hand.
	Line  int
	Fault *Fault
}

func newMachine(program *Program, goals int, effort *work) *Machine {
	return &Machine{program: program, work: effort, goals: uint8(goals), values: make([]value, len(program.Globals))}
}

// become makes the machine a copy of another, in the room that it has.
func (m *Machine) become(other *Machine) {
	values, calls, delivered, lines := m.values[:0], m.calls[:0], m.delivered[:0], m.lines[:0]
	*m = *other
	values, calls = append(values, other.values...), append(calls, other.calls...)
	m.values, m.calls, m.delivered, m.lines = values, calls, delivered, lines
	m.work.spend(len(values))
}

// give answers a waiting machine with a gem.
func (m *Machine) give(gem Gem) {
	m.gems[m.taken] = Taken{Gem: gem}
	m.push(value{kind: gemValue, n: int64(m.taken)})
	m.taken, m.idle, m.next, m.status = m.taken+1, 0, m.next+1, running
}

// empty tells a waiting machine that no gem is left.
func (m *Machine) empty() { m.isEmptied, m.status = true, running }

// collect returns the output since it was last called.
func (m *Machine) collect() Output {
	output := Output{Delivered: string(m.delivered), Printed: string(m.lines)}
	m.delivered, m.lines = m.delivered[:0], m.lines[:0]
	return output
}

// stop ends the run with a fault. The first is the one that counts.
func (m *Machine) stop(reason string, why *phrase.Phrase) {
	if m.Fault == nil {
		m.status, m.Fault = ended, &Fault{reason, m.Line, why}
	}
}

func (m *Machine) push(v value) { m.values = append(m.values, v) }
func (m *Machine) top() *value  { return &m.values[len(m.values)-1] }
func (m *Machine) drop(n int)   { m.values = m.values[:len(m.values)-n] }

func (m *Machine) pop() value {
	last := *m.top()
	m.drop(1)
	return last
}

func (m *Machine) running() *syntax.Function {
	return &m.program.Functions[m.calls[len(m.calls)-1].function]
}

func (m *Machine) local(slot int) *value { return &m.values[m.calls[len(m.calls)-1].base+slot] }

// run goes on until the machine waits or ends.
func (m *Machine) run() {
	for m.status == running {
		m.execute()
	}
}

var tooMuchWork = phrase.New("Your program does too much work to be checked for every queue. Make its loops shorter.")

// execute carries out one instruction.
func (m *Machine) execute() {
	instruction := &m.program.Code[m.next]
	m.next++
	if m.work.spend(1); m.work.spent() {
		m.stop(Unproved, tooMuchWork)
		return
	}
	switch arg := instruction.Arg; instruction.Op {
	case syntax.Line:
		m.Line = instruction.Line
		if m.idle++; m.idle > MaxIdleSteps {
			m.stopEndless()
		}
	case syntax.Mark:
		m.used |= syntax.Features(arg)
	case syntax.Push:
		m.push(m.program.constants[arg])
	case syntax.Pop:
		m.drop(1)
	case syntax.LoadGlobal:
		if m.push(m.values[arg]); m.top().kind == unset {
			m.stop(Error, m.unknownGlobal(arg))
		}
	case syntax.LoadLocal:
		if m.push(*m.local(arg)); m.top().kind == unset {
			m.stop(Error, m.unknownLocal(arg))
		}
	case syntax.StoreGlobal:
		m.values[arg] = m.pop()
	case syntax.StoreLocal:
		*m.local(arg) = m.pop()
	case syntax.Size, syntax.Colour:
		m.readAttribute(instruction.Op)
	case syntax.Negate:
		*m.top() = m.operate(syntax.Subtract, numberOf(0), *m.top())
	case syntax.Positive:
		*m.top() = m.operate(syntax.Add, numberOf(0), *m.top())
	case syntax.Not:
		*m.top() = truthOf(!m.top().holds())
	case syntax.Binary:
		right := m.pop()
		*m.top() = m.operate(instruction.Operator, *m.top(), right)
	case syntax.Chain:
		right := m.pop()
		if *m.top() = m.operate(instruction.Operator, *m.top(), right); m.top().holds() {
			*m.top() = right
		} else {
			m.next = arg
		}
	case syntax.Jump:
		m.next = arg
	case syntax.JumpIfFalse:
		if !m.pop().holds() {
			m.next = arg
		}
	case syntax.And, syntax.Or:
		if m.top().holds() == (instruction.Op == syntax.Or) {
			m.next = arg
		} else {
			m.drop(1)
		}
	case syntax.Take:
		if m.isEmptied {
			m.next = arg
		} else {
			m.next, m.status = m.next-1, waiting
		}
	case syntax.Range:
		m.startRange(instruction.Count)
	case syntax.Next:
		m.nextInRange(arg)
	case syntax.Define:
		m.values[m.program.Functions[arg].Global] = value{kind: function}
	case syntax.Call:
		m.enter(arg, instruction.Count)
	case syntax.CallBuiltin:
		m.callBuiltin(syntax.Builtin(arg), m.values[len(m.values)-instruction.Count:])
		m.drop(instruction.Count)
		m.push(value{kind: none})
	case syntax.Return:
		result, left := m.pop(), m.calls[len(m.calls)-1]
		m.values, m.calls, m.next = append(m.values[:left.base], result), m.calls[:len(m.calls)-1], left.back
		m.Line = m.program.Code[m.next].Line
	case syntax.End:
		m.status = ended
	}
}

func (m *Machine) startRange(count int) {
	arguments := m.values[len(m.values)-count:]
	switch {
	case count < 1 || count > 3 || slices.ContainsFunc(arguments, func(each value) bool { return !each.isNumber() }):
		m.stop(Error, phrase.New("On line {line}, range needs one, two or three whole numbers, as in range(3) or range(gem.size).", "line", m.Line))
		return
	case count == 3 && !arguments[2].holds():
		m.stop(Error, phrase.New("On line {line}, range cannot count in steps of 0. Change its third number.", "line", m.Line))
		return
	case count == 1:
		m.push(arguments[0])
		m.values[len(m.values)-2] = numberOf(0)
	}
	if count < 3 {
		m.push(numberOf(1))
	}
	// A range that starts at True gives 1.
	if first := &m.values[len(m.values)-3]; first.kind == truth {
		first.kind = small
	}
}

func (m *Machine) nextInRange(exit int) {
	held := m.values[len(m.values)-3:]
	next, stop, step := held[0], held[1], held[2]
	if step.n > 0 && m.compare(syntax.Less, next, stop) || step.n < 0 && m.compare(syntax.Greater, next, stop) {
		held[0] = m.calculate(syntax.Add, next, step)
		m.push(next)
	} else {
		m.drop(3)
		m.next = exit
	}
}

func (m *Machine) enter(index, count int) {
	called := &m.program.Functions[index]
	switch {
	case m.values[called.Global].kind == unset:
		m.stop(Error, phrase.New("Line {line} uses {name} before Python has read its def. Move the def above it.", "line", m.Line, "name", called.Name))
	case count != called.Parameters:
		m.stop(Error, phrase.Count("On line {line}, {name} needs {n} value in its brackets. Make the brackets match its def.",
			"On line {line}, {name} needs {n} values in its brackets. Make the brackets match its def.", called.Parameters, "line", m.Line, "name", called.Name))
	case len(m.calls) == maxCalls:
		m.stop(Error, phrase.New("On line {line}, {name} is called again and again from inside itself. Use if to give it a way to stop.", "line", m.Line, "name", called.Name))
	default:
		m.calls = append(m.calls, call{function: index, base: len(m.values) - count, back: m.next})
		m.values = append(m.values, make([]value, len(called.Locals)-count)...)
		m.work.spend(len(called.Locals))
		m.next, m.used = called.Entry, m.used|syntax.UsesDef
	}
}
