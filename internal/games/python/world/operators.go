package world

import (
	"cmp"
	"math/big"
	"strings"

	"playproof/internal/format/phrase"
	"playproof/internal/games/python/syntax"
)

// operate applies an operator as Python does. If it cannot, the machine is stopped.
func (m *Machine) operate(operator syntax.Operator, left, right value) value {
	m.work.spend((len(left.s) + len(right.s)) / 16)
	switch {
	case operator >= syntax.Equal:
		return truthOf(m.compare(operator, left, right))
	case left.isNumber() && right.isNumber():
		return m.calculate(operator, left, right)
	case operator == syntax.Add && left.kind == text && right.kind == text:
		return m.repeat(left.s+right.s, numberOf(1))
	case operator == syntax.Multiply && left.kind == text && right.isNumber():
		return m.repeat(left.s, right)
	case operator == syntax.Multiply && left.isNumber() && right.kind == text:
		return m.repeat(right.s, left)
	case operator == syntax.Remainder && left.kind == text && strings.Contains(left.s, "%"):
		m.stop(Unproved, syntax.NoFormatting)
	default:
		m.mismatch(operator.String(), left, right)
	}
	return value{}
}

func (m *Machine) repeat(part string, times value) value {
	if times.kind == large || int64(len(part))*times.n > MaxTextBytes {
		m.outgrow()
		return value{}
	}
	whole := strings.Repeat(part, int(max(times.n, 0)))
	m.work.hold(len(whole))
	return value{kind: text, s: whole}
}

func (m *Machine) compare(operator syntax.Operator, left, right value) bool {
	order := 1
	switch {
	case left.isSmall() && right.isSmall():
		order = cmp.Compare(left.n, right.n)
	case left.isNumber() && right.isNumber():
		m.work.spend(largeNumberWork)
		order = left.big().Cmp(right.big())
	case left.kind == text && right.kind == text:
		order = strings.Compare(left.s, right.s)
	case operator != syntax.Equal && operator != syntax.Unequal:
		m.mismatch(operator.String(), left, right)
	case left == right:
		order = 0
	}
	switch operator {
	case syntax.Equal:
		return order == 0
	case syntax.Unequal:
		return order != 0
	case syntax.Less:
		return order < 0
	case syntax.AtMost:
		return order <= 0
	case syntax.Greater:
		return order > 0
	}
	return order >= 0
}

// calculate rounds a quotient down, so that a remainder has the sign of the divisor.
func (m *Machine) calculate(operator syntax.Operator, left, right value) value {
	if operator >= syntax.Divide && !right.holds() {
		m.stop(Error, phrase.New("Line {line} divides by zero. Use if to make sure that the number is not 0.", "line", m.Line))
		return value{}
	} else if !left.isSmall() || !right.isSmall() {
		return m.calculateLarge(operator, left, right)
	}
	a, b := left.n, right.n
	switch operator {
	case syntax.Add:
		return numberOf(a + b)
	case syntax.Subtract:
		return numberOf(a - b)
	case syntax.Multiply:
		return numberOf(a * b)
	}
	remainder := (a%b + b) % b
	if operator == syntax.Remainder {
		return numberOf(remainder)
	}
	return numberOf((a - remainder) / b)
}

func (m *Machine) calculateLarge(operator syntax.Operator, left, right value) value {
	m.work.spend(largeNumberWork + len(left.s)*len(right.s)/64)
	m.work.hold(len(left.s) + len(right.s))
	a, b := left.big(), right.big()
	switch operator {
	case syntax.Add:
		a.Add(a, b)
	case syntax.Subtract:
		a.Sub(a, b)
	case syntax.Multiply:
		a.Mul(a, b)
	default:
		_, remainder := a.QuoRem(a, b, new(big.Int))
		if remainder.Sign() == -b.Sign() {
			a.Sub(a, big.NewInt(1))
			remainder.Add(remainder, b)
		}
		if operator == syntax.Remainder {
			a = remainder
		}
	}
	if a.BitLen() > maxNumberBits {
		m.outgrow()
	}
	return bigNumberOf(a)
}

// mismatch stops the machine at an operator that cannot take these values.
func (m *Machine) mismatch(sign string, left, right value) {
	sum := m.shown(left) + " " + sign + " " + m.shown(right)
	why := phrase.New("Line {line} cannot work out {sum}, because text is not a number. Write numbers with no quotes, and give print its parts with commas between them.", "line", m.Line, "sum", sum)
	if left.kind == gemValue || right.kind == gemValue {
		why = phrase.New("Line {line} uses {sign} on a whole gem. Write gem.size to get its size as a number.", "line", m.Line, "sign", sign)
	} else if left.kind == none || right.kind == none {
		why = phrase.New("Line {line} cannot work out {sum}, because None is not a number. Start the variable at a number, or make your function return one.", "line", m.Line, "sum", sum)
	}
	m.stop(Error, why)
}

// outgrow stops the machine at a value that Python would hold, and this game does not.
func (m *Machine) outgrow() {
	for _, later := range m.program.Code[m.next:] {
		if later.Op == syntax.Line {
			break
		}
		switch later.Op {
		case syntax.StoreGlobal:
			m.stop(Unproved, keepsGrowing(m.program.Globals[later.Arg]))
		case syntax.StoreLocal:
			m.stop(Unproved, keepsGrowing(m.running().Locals[later.Arg]))
		}
	}
	m.stop(Unproved, phrase.New("Line {line} makes a value that is too big for this game. Use smaller numbers or shorter text.", "line", m.Line))
}

func keepsGrowing(variable string) *phrase.Phrase {
	return phrase.New("The variable {name} keeps growing, so your program cannot be checked for every queue. Keep in it only what you need, such as a count.", "name", variable)
}
