package world

import (
	"slices"
	"strconv"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
)

// declareActions lets two actions share a word if they take different numbers of objects.
func (c *compiler) declareActions() {
	wordsByArity := map[int]nameSet{}
	for _, syntax := range c.file.Actions {
		action := &Verb{
			Name: syntax.Name.Text, Words: texts(slices.Concat(syntax.Words, syntax.LibraryWords)), Span: syntax.Name.Span,
			Room: None, Arity: number(syntax.Arity.Text), Free: syntax.Free, IsLibrary: syntax.IsLibrary,
		}
		if wordsByArity[action.Arity] == nil {
			wordsByArity[action.Arity] = newNameSet(builtInNames...)
		}
		if !syntax.IsLibrary {
			c.declareAction(syntax, wordsByArity[action.Arity])
		}
		if action.Arity > MaxArguments {
			c.log.Errorf(syntax.Arity.Span, "%q has too many arguments: the limit is %d", action.Name, MaxArguments)
		}
		c.world.Actions = append(c.world.Actions, action)
	}
	c.names = nil
}

func (c *compiler) compileActions() {
	for i, action := range c.world.Actions {
		in := scope{where: strconv.Quote(action.Name), arity: action.Arity, quitting: Fold(action.Name) == "quit"}
		action.Body, c.file.Actions[i] = c.cond(c.file.Actions[i].Body, in), nil
	}
}

func (c *compiler) declareAction(syntax *wdl.Action, taken nameSet) {
	for _, word := range slices.Concat([]diag.Word{syntax.Name}, syntax.Words) {
		_, isRoom := c.room(c.names[Fold(word.Text)].text)
		switch {
		case slices.Contains(FixedCommands, Fold(word.Text)):
			c.log.Errorf(word.Span, "%q is a built-in command, so no action may take that name", word.Text)
		case isRoom:
			c.declare(c.names, word)
		default:
			c.declare(taken, word)
		}
	}
}

// prepareForLibrary declares the names that the library uses, and holds the
// variables that it reads to what it expects of them.
func (c *compiler) prepareForLibrary() {
	c.intern(wdl.Yes)
	c.intern(wdl.No)
	for _, key := range c.keys {
		c.lookUpObject(key)
	}
}
