package world

import (
	"slices"

	"playproof/internal/games/python/syntax"
)

// variableSet has a bit for each of a scope's first 64 variables. Any others count as in it.
type variableSet uint64

func (set variableSet) unsetOthers(variables []value) {
	for slot := range variables[:min(len(variables), 64)] {
		if set&(1<<slot) == 0 {
			variables[slot] = value{}
		}
	}
}

// liveVariables gives, for each instruction, the variables of its own scope that some way
// on from it reads before it sets them. A global that any function reads is always live.
func liveVariables(program *syntax.Program) []variableSet {
	code := program.Code
	isInFunction, shared := make([]bool, len(code)), variableSet(0)
	for _, function := range program.Functions {
		shared |= 1 << function.Global
		// The instruction before a function jumps over it.
		for at := function.Entry; at < code[function.Entry-1].Arg; at++ {
			if isInFunction[at] = true; code[at].Op == syntax.LoadGlobal {
				shared |= 1 << code[at].Arg
			}
		}
	}
	live := make([]variableSet, len(code)+1)
	for changed := true; changed; {
		changed = false
		for at, instruction := range slices.Backward(code) {
			set := live[at+1]
			switch instruction.Op {
			case syntax.Return, syntax.End:
				set = 0
			case syntax.Jump:
				set = live[instruction.Arg]
			case syntax.JumpIfFalse, syntax.Chain, syntax.And, syntax.Or, syntax.Take, syntax.Next:
				set |= live[instruction.Arg]
			case syntax.StoreGlobal, syntax.StoreLocal:
				set &^= 1 << instruction.Arg
			case syntax.LoadLocal, syntax.LoadGlobal:
				if isInFunction[at] == (instruction.Op == syntax.LoadLocal) {
					set |= 1 << instruction.Arg
				}
			}
			if !isInFunction[at] {
				set |= shared
			}
			changed = changed || set != live[at]
			live[at] = set
		}
	}
	return live
}
