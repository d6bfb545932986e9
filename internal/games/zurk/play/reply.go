package play

import (
	"fmt"

	"playproof/internal/format/diag"
)

// Kind says what an entry of a transcript is.
type Kind string

// The kinds of entry. The console writes Warning and Error to standard error.
const (
	Output  Kind = "output"
	Warning Kind = "warning"
	Error   Kind = "error"
	// Room is a line of a room's description, or its list of objects.
	Room Kind = "room"
	// Heading is a room's name, which only the page shows.
	Heading Kind = "heading"
)

// Entry is one line of a transcript, or several if the author wrote "\n".
type Entry struct {
	Kind Kind   `json:"kind"`
	Text string `json:"text"`
}

// Reply is the game's answer to a typed line.
type Reply struct {
	Entries []Entry
	// MetaCommand is what the line asks of the caller, who has the files and the prover.
	MetaCommand, File string
	// Played is the move or action, as the world spells it, unless the line was
	// refused or was a built-in command.
	Played string
	// Changed is true if that changed the position or ended the game.
	Changed bool
}

// Say makes a reply of one entry.
func Say(kind Kind, format string, args ...any) Reply {
	return Reply{Entries: []Entry{{kind, fmt.Sprintf(format, args...)}}}
}

func unknownObject(noun string) Reply { return Say(Warning, "Unknown object %q.", noun) }

func miscounted(typed sentence, arity int) Reply {
	problem, takes := "Too few", diag.Count(arity, "object")
	if len(typed.nouns) > arity {
		problem = "Too many"
	}
	if arity == 0 {
		takes = "none"
	}
	return Say(Warning, "%s arguments: %q takes %s.", problem, typed.verb, takes)
}
