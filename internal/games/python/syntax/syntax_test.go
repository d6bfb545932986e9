package syntax

import (
	"strings"
	"testing"
)

func TestAChildsMistakesAreRefusedAtTheirLineWithTheWayToSayIt(t *testing.T) {
	const loop = "for gem in spawner:\n"
	for _, each := range []struct {
		text string
		line int
		says string
	}{
		{"import os", 1, "no import"},
		{"for gem in spawner\n    deliver(gem)", 1, "Add a :"},
		{"For gem in spawner:\n    deliver(gem)", 1, "Write for here"},
		{"for each gem in spawner:", 1, "for gem in spawner:"},
		{"for gem in gems:", 1, "write spawner"},
		{loop + "deliver(gem)", 2, "four spaces further in"},
		{loop, 1, "nothing inside"},
		{loop + "    grow(gem)\n      deliver(gem)", 3, "too far in"},
		{loop + "    grow(gem)\n  deliver(gem)", 3, "does not line up"},
		{loop + "        grow(gem)\n\tdeliver(gem)", 3, "tabs and spaces"},
		{loop + "    grow(gem\n    deliver(gem)", 2, "never closed"},
		{loop + "    grow(gem\n    deliver(gem))", 2, "never closed"},
		{loop + "    deliver gem", 2, "deliver(gem)"},
		{loop + "    gem.grow()", 2, "grow(gem)"},
		{loop + "    gem.size = 1", 2, "shrink(gem)"},
		{loop + "    gem.size -= 1", 2, "shrink(gem)"},
		{loop + "    gem.colour = 'blue'", 2, "paint"},
		{loop + "    if gem.size = 1:", 2, "=="},
		{loop + "    if gem.sise == 1:", 2, "gem.size?"},
		{loop + "    if gem.shape == 1:", 2, "shape is its size"},
		{loop + "    if gem.size => 1:", 2, "Write >= here"},
		{loop + "    if gem.size > 1 and < 4:", 2, "whole test"},
		{loop + "    if gem.size > 1 AND gem.size < 4:", 2, "Write and here"},
		{loop + "    if gem.colour is 'blue':", 2, "write =="},
		{loop + "    if gem.colour == “blue”:", 2, "straight quotes"},
		{loop + "    if gem.colour == \"blue:", 2, "no quote at its end"},
		{loop + "    if gem.size in (1, 2):", 2, "each case"},
		{loop + "    if ___:", 2, "blank"},
		{loop + "    whlie gem.size > 1:", 2, "Write while here"},
		{loop + "    if gem:\n        pass\n    else if gem:", 4, "elif"},
		{loop + "    if gem:\n        pass\n    else gem.size == 2:", 4, "no test"},
		{loop + "    if gem:\n        pass\n    Else:", 4, "Write else here"},
		{loop + "    if gem:\n        pass\nelse:\n    pass", 4, "no if to belong to"},
		{loop + "    n++", 2, "+= 1"},
		{loop + "    n = max(n, gem.size)", 2, "with if"},
		{"n = 5 / 2", 1, "//"},
		{"n = 2.5", 1, "whole numbers"},
		{"n = 07", 1, "start with 0"},
		{"n *= 2", 1, "total * 2"},
		{"n = [1]", 1, "no lists"},
		{"print(f'{n}')", 1, "f-strings"},
		{"print('%d' % 2)", 1, "only on numbers"},
		{"print(1, end='')", 1, "no = inside"},
		{"print = 1", 1, "taken"},
		{"move(3)", 1, "only for reading"},
		{"break", 1, "inside a loop"},
		{"return", 1, "inside a def"},
		{"def f():\n    global n", 2, "return"},
		{"def f(gem):\n    pass\nf", 3, "f(gem)"},
		{"n = 1\u00a0+ 1", 1, "invisible"},
		{"n = " + strings.Repeat("(", 5000), 1, "too long"},
		{strings.Repeat("pass\n", 501), 501, "500 lines"},
	} {
		if _, refusal := Compile(each.text); refusal == nil || refusal.Line != each.line || !strings.Contains(refusal.Why.String(), each.says) {
			t.Errorf("%.80q gives %+v", each.text, refusal)
		}
	}
}

func TestStatementsAreCountedAsPythonCountsThem(t *testing.T) {
	program, refusal := Compile("from carrier import *\r\n# note\r\n\r\nif 1: pass\r\nelif 2:\r\n\tmax = (1 +\r\n 2)\r\nelse:\r\n  print(max)")
	if refusal != nil || program.Statements != 5 {
		t.Fatalf("%+v %+v", program, refusal)
	}
}

func TestGoodPythonThatIsProbablyASlipGetsATip(t *testing.T) {
	for text, says := range map[string]string{
		"gem.size - 1":                     "shrink(gem)",
		"n + 1":                            "To keep it",
		"def f(gem):\n    gem.size == 5":   "put return",
		"n = 0\nprint('n')":                "remove the quotes",
		"n =+ 1":                           "write +=",
		"x = gem.size == 1 or 2":           "whole test",
		"x = gem.size == 'circle'":         "no quotes",
		"x = gem.colour == 'Blue'":         "small letters",
		"n = 0\nprint('n', n)\nprint('m')": "",
	} {
		program, _ := Compile(text)
		if says == "" && len(program.Tips) > 0 || says != "" && (len(program.Tips) != 1 || !strings.Contains(program.Tips[0].Text.String(), says)) {
			t.Errorf("%q gives %v", text, program.Tips)
		}
	}
}
