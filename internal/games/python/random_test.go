package python

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// writer makes random programs. Most of what it writes has the right types, so that runs go deep.
type writer struct {
	*rand.Rand
	text strings.Builder
	// wildness is how often in a thousand a value is of any type.
	wildness           int
	inLoop, inFunction bool
}

func (w *writer) oneOf(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) number(depth int) string {
	switch kind := w.IntN(12); {
	case w.IntN(1000) < w.wildness:
		return w.oneOf("None", `"ab"`, "gem", "last", "gem.colour", "s", "unset", "last.size", "f()", "print()")
	case depth == 0 || kind < 4:
		return w.oneOf("0", "1", "2", "3", "7", "a", "b", "a", "b", "gem.size", "gem.size", "True", "False", "2147483647", "9223372036854775807")
	case kind < 7:
		return w.number(depth-1) + w.oneOf(" + ", " - ", " * ", "-") + w.number(depth-1)
	case kind == 7:
		return w.number(depth-1) + w.oneOf(" // ", " % ") + w.oneOf("2", "-3", "gem.size", "4294967296", "-4294967297", "b")
	case kind == 8:
		return w.oneOf("-", "+", "") + "(" + w.number(depth-1) + ")"
	case kind == 9 && !w.inFunction:
		return "f(gem, " + w.number(depth-1) + ")"
	}
	return "(" + w.test(depth-1) + ")"
}

func (w *writer) test(depth int) string {
	compared := func() string { return w.oneOf(" == ", " != ", " < ", " <= ", " > ", " >= ") + w.number(depth) }
	switch kind := w.IntN(10); {
	case kind < 3:
		return w.number(depth) + compared()
	case kind == 3:
		return w.number(depth) + compared() + compared()
	case kind < 6 && depth > 0:
		return w.oneOf("", "not ") + w.test(depth-1) + w.oneOf(" and ", " or ", " or not ") + w.test(depth-1)
	case kind == 6:
		return w.number(depth)
	}
	return w.oneOf(`gem.colour == "blue"`, `gem.color < 'green'`, "last is None", "last is not None", "last == gem", "not s", `s >= "x"`, "gem.size > 2", "last and last.size < gem.size")
}

func (w *writer) line(depth int, text string) {
	w.text.WriteString(strings.Repeat("    ", depth) + text + "\n")
}

func (w *writer) block(depth int, head string) {
	w.line(depth, head)
	for range 1 + w.IntN(3) {
		w.statement(depth + 1)
	}
}

func (w *writer) loop(depth int, head string, first ...string) {
	outer := w.inLoop
	w.inLoop = true
	for _, line := range first {
		head += "\n" + strings.Repeat("    ", depth+1) + line
	}
	w.block(depth, head)
	w.inLoop = outer
}

func (w *writer) statement(depth int) {
	switch kind := w.IntN(20); {
	case kind < 3 && depth < 4:
		w.block(depth, "if "+w.test(1)+":")
		for w.IntN(4) == 0 {
			w.block(depth, "elif "+w.test(1)+":")
		}
		if w.IntN(2) == 0 {
			w.block(depth, "else:")
		}
	case kind == 3 && depth < 3:
		w.loop(depth, "for "+w.oneOf("i", "a")+" in range("+w.oneOf("2", "gem.size", "True, 3", "gem.size, 0, -2", "a % 3", "3, 1")+"):")
	case kind == 4 && depth < 3:
		w.loop(depth, "while gem.size "+w.oneOf("> 2:", "!= 1:"), "shrink(gem)")
	case kind == 5 && depth < 3:
		w.loop(depth, "for "+w.oneOf("gem", "last")+" in spawner:")
	case kind == 6 && w.inLoop:
		w.line(depth, "if "+w.test(0)+": "+w.oneOf("break", "continue"))
	case kind == 7 && w.inFunction:
		w.line(depth, "return "+w.number(1))
	case kind < 12:
		w.line(depth, w.oneOf("a", "b")+w.oneOf(" = ", " += ", " -= ")+w.number(2))
	case kind < 15:
		w.line(depth, "print("+w.oneOf(w.number(2), w.test(2), "gem, s", `"a\nb", None,`, "")+")")
	case kind < 17 && !w.inFunction:
		w.line(depth, w.oneOf("last = gem", "last = None", `s += "é"`, "s = gem.colour * (b % 3)", "pass # note"))
	default:
		w.line(depth, w.oneOf(`paint(gem, "blue")`, `paint(gem, "green")`, "if gem.size < 5: grow(gem)", "if gem.size > 1: shrink(gem)", "pass"))
	}
}

func randomProgram(random *rand.Rand) string {
	w := &writer{Rand: random, wildness: random.IntN(3) * 15, inFunction: true}
	w.block(0, "def f(gem, a):\n    b = 1")
	w.line(1, "return a")
	w.inFunction = false
	w.line(0, "a = 0\nb = 1\ns = ''\nlast = None")
	w.loop(0, "for gem in spawner:")
	w.line(1, w.oneOf("deliver(gem)", "deliver(gem, 2)", "deliver(gem, 1 + a % 2)", "if last: deliver(last)\n    last = gem"))
	w.line(0, fmt.Sprintf("print(%s)", w.oneOf("a", "b", "a, b, s, last")))
	return w.text.String()
}

var pieces = regexp.MustCompile(`\w+| {1,4}|(?s:.)`)

// mistyped changes one word or sign.
func mistyped(random *rand.Rand, program string) string {
	words := pieces.FindAllString(program, -1)
	slips := []string{"", "", " ", "\t", "\n", "(", ")", ",", ":", "=", "-", "*", ".", `"`, "#", "0", "1", " not ", " is ", " None ", "gem", "f", "a", "ａ", "else", "break", "return", "\\"}
	at := random.IntN(len(words))
	words[at] = []string{"", words[at]}[random.IntN(2)] + slips[random.IntN(len(slips))]
	return strings.Join(words, "")
}
