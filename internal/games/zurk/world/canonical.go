package world

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"playproof/internal/games/zurk/wdl"
)

// WriteCanonical writes out all that decides what commands do, and no prose. Progress
// files keep its hash, so a world must give the same text in every release.
func (w *World) WriteCanonical(to io.Writer) {
	text := &outline{w, bufio.NewWriter(to)}
	fmt.Fprintf(text, "zurk carry %d\n", w.Carry)
	for _, place := range w.Places {
		fmt.Fprintf(text, "place %s %v %s\n", place.Name, place.Labels, w.Names[place.Values[place.Start]])
	}
	for _, object := range w.Objects {
		fmt.Fprintf(text, "object %s %v %s %v\n", object.Name, object.Words, motilityNames[object.Motility], w.names(object.Location.Fixed))
		if len(object.Holders) > 0 {
			fmt.Fprintf(text, "fits %v\n", object.Holders)
		}
	}
	for _, room := range w.Rooms {
		fmt.Fprintf(text, "room %s\n", room.Name)
		text.verbs("move", room.Moves)
	}
	text.verbs("action", w.Actions)
	for _, turn := range w.Turns {
		text.write("turn")
		text.cond(turn)
	}
	_ = text.Flush()
}

type outline struct {
	*World
	*bufio.Writer
}

func (o *outline) write(text string) { _, _ = o.WriteString(text) }

func (o *outline) verbs(kind string, verbs []*Verb) {
	for _, verb := range verbs {
		fmt.Fprintf(o, "%s %s %v %d", kind, verb.Name, verb.Words, verb.Arity)
		if verb.Free {
			o.write(" free")
		}
		o.cond(verb.Body)
	}
}

var (
	testWords      = map[wdl.TestKind]string{wdl.Equal: "equal", wdl.Near: "near", wdl.Not: "not", wdl.All: "all", wdl.Any: "any"}
	statementWords = map[wdl.StatementKind]string{wdl.Error: "error;", wdl.End: "end;", wdl.Win: "win;"}
)

func (o *outline) cond(cond Cond) {
	o.write("[")
	for _, clause := range cond {
		if clause.Test != nil {
			o.test(clause.Test)
		}
		o.write("{")
		for _, statement := range clause.Body {
			switch statement.Kind {
			case wdl.Assign:
				fmt.Fprintf(o, "%v=%v%+d;", statement.Target, statement.Source, statement.Shift)
			case wdl.Nested:
				o.cond(statement.Cond)
			default:
				o.write(statementWords[statement.Kind])
			}
		}
		o.write("}")
	}
	o.write("]\n")
}

func (o *outline) test(test *Test) {
	fmt.Fprintf(o, "(%s %v %v", testWords[test.Kind], cmp.Or(test.Left, &Operand{}), cmp.Or(test.Right, &Operand{}))
	for i := range test.Parts {
		o.test(test.Parts[i])
	}
	o.write(")")
}

// String is the operand as it is written in WDL.
func (o Operand) String() string {
	return strings.TrimSuffix(canonical(o.Owner, builtInValues)+"."+o.Field, ".")
}
