package syntax

import (
	"slices"

	"playproof/internal/format/phrase"
)

// mention is a name with the instruction that loads, stores or calls it. As in Python, a
// name is local to a function that sets it anywhere, so it cannot be placed until all is read.
type mention struct {
	token
	instruction, function int
}

func (p *parser) mention(name token, instruction int) {
	p.mentions = append(p.mentions, mention{name, instruction, p.function})
}

// newName reads the name that a variable, a parameter or a function is to have.
func (p *parser) newName() token {
	name := p.advance()
	if isKeyword(name.text) || name.is(BuiltinNames...) || name.is("spawner", "range") {
		refuse(name.Span, phrase.New("The name {name} is taken. Choose another.", "name", name.text))
	}
	return name
}

func (p *parser) functionNamed(name string) int {
	return slices.IndexFunc(p.Functions, func(each Function) bool { return each.Name == name })
}

// slotOf finds a name in a list of variables, and adds it if it is new.
func slotOf(names *[]string, name string) int {
	if !slices.Contains(*names, name) {
		*names = append(*names, name)
	}
	return slices.Index(*names, name)
}

func (p *parser) resolve() {
	for _, name := range p.mentions {
		switch {
		case p.Code[name.instruction].Op != StoreGlobal:
		case name.function != outside:
			slotOf(&p.Functions[name.function].Locals, name.text)
		case p.functionNamed(name.text) != outside:
			refuse(name.Span, phrase.New("{name} is the name of your function. Give the variable another name.", "name", name.text))
		default:
			slotOf(&p.Globals, name.text)
		}
	}
	variables := slices.Clone(p.Globals)
	for i, function := range p.Functions {
		p.Functions[i].Global = slotOf(&p.Globals, function.Name)
	}
	for _, name := range p.mentions {
		p.place(name, slices.Contains(variables, name.text))
	}
}

func (p *parser) place(name mention, isGlobalVariable bool) {
	instruction, local := &p.Code[name.instruction], -1
	if name.function != outside {
		local = slices.Index(p.Functions[name.function].Locals, name.text)
	}
	function, builtin := p.functionNamed(name.text), slices.Index(BuiltinNames, name.text)
	switch isCall := instruction.Op == Call; {
	case isCall && (local >= 0 || isGlobalVariable):
		refuse(name.Span, phrase.New("{name} is a variable, and not a function. Remove the brackets after it.", "name", name.text))
	case local >= 0:
		instruction.Op, instruction.Arg = map[Op]Op{LoadGlobal: LoadLocal, StoreGlobal: StoreLocal}[instruction.Op], local
	case isGlobalVariable:
		instruction.Arg = slotOf(&p.Globals, name.text)
	case builtin >= 0:
		instruction.Op, instruction.Arg = CallBuiltin, builtin
		p.tipOnPrinting(name.instruction)
	case function != outside && isCall:
		instruction.Arg = function
	case function != outside:
		refuse(name.Span, needsBrackets(name.text))
	default:
		if why := refusalOfName(name.text); why != nil {
			refuse(name.Span, why)
		}
		// Nothing ever sets this variable, so to load it is the error that Python would give.
		instruction.Op, instruction.Arg = LoadGlobal, slotOf(&p.Globals, name.text)
	}
}

// tipOnPrinting notices print("count"), where print(count) was probably meant.
func (p *parser) tipOnPrinting(at int) {
	call := p.Code[at]
	if Builtin(call.Arg) != Print || call.Count != 1 || p.Code[at-1].Op != Push {
		return
	}
	if text, _ := p.Constants[p.Code[at-1].Arg].(string); slices.Contains(p.Globals, text) {
		p.line = call.Line
		p.tip(phrase.New("Line {line} prints the word {name}. To print the variable's value, remove the quotes.", "line", p.line, "name", text))
	}
}
