package syntax

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
)

// refusalOf says how to do without a word or sign that this game never takes, or is nil.
func refusalOf(found token) *phrase.Phrase {
	switch {
	case found.is("import", "from"):
		return phrase.New("This game has no import. All that you need is here already, so remove this line.")
	case found.is("global", "nonlocal"):
		return phrase.New("This game has no {word}. Pass the value to your function in its brackets, and hand the new one back with return.", "word", found.text)
	case found.is("as", "assert", "async", "await", "class", "del", "except", "finally", "lambda", "raise", "try", "with", "yield"):
		return phrase.New("This game has no {word}. You can win with for, if, while, def and variables.", "word", found.text)
	case found.is("/", "/="):
		return phrase.New("This game has only whole numbers. To divide, write //.")
	case found.is("**"):
		return phrase.New("This game has no **. Multiply with *, as in size * size.")
	case found.is("*=", "//=", "%="):
		return phrase.New("This game has no {sign}. Write it out, as in total = total {operator} 2.", "sign", found.text, "operator", strings.TrimSuffix(found.text, "="))
	case found.is("[", "]"):
		return phrase.New("This game has no lists. Use round brackets, and keep each value in a variable of its own.")
	case found.is("{", "}"):
		return phrase.New("Python needs no curly brackets here. End the line with a colon, and move the lines under it four spaces in.")
	case found.is(";"):
		return phrase.New("Remove the ; and put each statement on a line of its own.")
	}
	spellings := map[string]string{"=<": "<=", "=>": ">=", "<>": "!=", "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not"}
	if right, known := spellings[found.text]; known && found.kind == sign {
		return misspelt(found.text, right)
	}
	return nil
}

func misspelt(written, right string) *phrase.Phrase {
	return phrase.New("Write {right} here, and not {written}.", "right", right, "written", written)
}

// refuseIfForeign refuses the present token if it shows a fault that is the same wherever it stands.
func (p *parser) refuseIfForeign() {
	if len(p.brackets) > 0 && p.brackets[0].Line < p.token.Line {
		refuse(p.brackets[0].Span, phrase.New("This bracket is never closed. Add a ) where it should end."))
	} else if why := refusalOf(p.token); why != nil {
		refuse(p.token.Span, why)
	}
}

// unexpected refuses the token that follows a whole expression or statement.
func (p *parser) unexpected() {
	p.refuseIfForeign()
	why := phrase.New("Python did not expect {text} here. Remove it, or put the missing sign or comma before it.", "text", p.token.text)
	switch found := p.token; {
	case found.is("="):
		why = phrase.New("One = sets a variable. To ask whether two things are equal, write ==.")
	case found.is("in") || found.is("not") && p.lexer.peek().is("in"):
		why = phrase.New("In this game in works only after for. Test each case by itself, as in gem.size == 1 or gem.size == 2.")
	case found.is("not"):
		why = phrase.New("To ask whether two things differ, write !=.")
	case found.is("if", "else"):
		why = phrase.New("Start a new line for this {word}.", "word", found.text)
	case found.is(":") && len(p.brackets) == 0:
		why = phrase.New("Only a line that starts with if, elif, else, while, for or def ends with a colon. Add that word, or remove the colon.")
	case found.is(","):
		why = phrase.New("A comma belongs only inside a function's brackets. To join two tests, write and or or.")
	case found.is("then", "do"):
		why = misspelt(found.text, ":")
	case found.kind == word && isKeyword(strings.ToLower(found.text)) && !isKeyword(found.text):
		why = misspelt(found.text, strings.ToLower(found.text))
	}
	refuse(p.token.Span, why)
}

// missingValue refuses the token that stands where a value should.
func (p *parser) missingValue() {
	p.refuseIfForeign()
	switch {
	case p.previous.is("+", "-") && p.token.kind == endOfLine:
		refuse(p.previous.Span, phrase.New("A number is missing after {sign}. To count up by one, write count += 1.", "sign", p.previous.text))
	case p.previous.is("and", "or") && p.token.is(operatorSigns[Equal:]...):
		refuse(p.token.Span, phrase.New("Each side of {word} needs a whole test, as in gem.size > 1 {word} gem.size < 5.", "word", p.previous.text))
	case p.previous.is("==", "<", ">") && p.token.is("="):
		refuse(p.token.Span, phrase.New("Remove this =, or the space before it."))
	case p.previous.kind == word || p.previous.kind == sign:
		refuse(p.token.Span, phrase.New("Something is missing after {text}. Put a value there, such as 2, gem.size or a variable.", "text", p.previous.text))
	}
	refuse(p.token.Span, phrase.New("A line cannot start with {text}. Remove it, or join this line to the one above.", "text", p.token.text))
}

// refuseFalseStart catches the lines that begin with a keyword out of place, or misspelt.
func (p *parser) refuseFalseStart() {
	first := p.token
	if first.kind != word {
		return
	}
	switch next := p.lexer.peek(); {
	case first.is("else", "elif"):
		refuse(first.Span, phrase.New("This {word} has no if to belong to. Line it up exactly under its if, and move the lines between them further in.", "word", first.text))
	case first.is("if", "while", "for", "def"):
		refuse(first.Span, phrase.New("Start a new line for this {word}.", "word", first.text))
	case first.is("repeat", "until", "loop") && !next.is("(", "."):
		refuse(first.Span, phrase.New("To repeat something three times, write for i in range(3): and to repeat it while a test holds, use while."))
	case isKeyword(first.text) || slices.Contains(BuiltinNames, first.text):
	case next.kind == word && !isKeyword(next.text) || next.kind == number || next.kind == quoted || next.is(":", "True", "not"):
		if meant := diag.Nearest(first.text, append([]string{"for", "if", "elif", "else", "while", "def", "return"}, BuiltinNames...)); meant != "" {
			refuse(first.Span, misspelt(first.text, meant))
		}
	}
}

func (p *parser) refuseBareBuiltin() {
	if p.token.is(BuiltinNames...) {
		refuse(p.token.Span, needsBrackets(p.token.text))
	}
}

func needsBrackets(name string) *phrase.Phrase {
	example := map[string]string{"print": "print(count)", "paint": `paint(gem, "blue")`}[name]
	if example == "" {
		example = name + "(gem)"
	}
	return phrase.New("{name} needs brackets after it, as in {example}.", "name", name, "example", example)
}

// pythonsOwn are Python's built-in names, but for its errors and warnings.
var pythonsOwn = strings.Fields(`BaseException BaseExceptionGroup Ellipsis Exception ExceptionGroup GeneratorExit
	KeyboardInterrupt NotImplemented StopAsyncIteration StopIteration SystemExit abs aiter all anext any ascii bin bool
	breakpoint bytearray bytes callable chr classmethod compile complex copyright credits delattr dict dir divmod
	enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help hex id input int isinstance
	issubclass iter len license list locals map max memoryview min next object oct open ord pow property quit repr
	reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip`)

// refusalOfName refuses a name that the program never sets, if it has a meaning that
// this game lacks. Any other is an error only when it is run, as in Python.
func refusalOfName(name string) *phrase.Phrase {
	switch {
	case name == "spawner":
		return phrase.New("spawner is the whole queue. Take its gems one at a time: for gem in spawner:")
	case name == "range":
		return phrase.New("range works only in a for loop, as in for i in range(3):")
	case name == "move" || name == "face":
		return phrase.New("{name} is only for reading a carrier's route. Here a belt brings each gem to you, so remove this line.", "name", name)
	case name == "max" || name == "min" || name == "abs":
		return phrase.New("This game has no {name}. Compare the values yourself, with if.", "name", name)
	case name == "len" || name == "sum":
		return phrase.New("This game has no {name}. Start a variable at 0, and add to it in your loop.", "name", name)
	case name == "str":
		return phrase.New(`This game has no str. Give print each part by itself: print("Gems:", count)`)
	case slices.Contains(pythonsOwn, name) || strings.HasSuffix(name, "Error") || strings.HasSuffix(name, "Warning"):
		return phrase.New("This game has no {name}. Its functions are grow, shrink, paint, deliver and print.", "name", name)
	}
	return nil
}
