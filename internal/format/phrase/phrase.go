// Package phrase holds what pupils read. A phrase is a code, which is its English text,
// and named arguments. The command line words it in English, and the page in the
// pupil's language. cmd/genphrases lists every literal that is passed to New, Say,
// Count or SayCount in the translators' template.
package phrase

import (
	"fmt"
	"regexp"
	"strings"

	"playproof/internal/format/diag"
)

// Phrase is a whole sentence or label that is not yet worded. It is an error too, and is
// worded afresh each time that it is printed, so it may be kept in a variable.
type Phrase struct {
	// ID is the English text, with {name} where each argument goes. It may start with a
	// context and a bar, as in "verb|Run".
	ID string
	// Plural is the English text unless the argument n is 1, or "" if nothing is counted.
	Plural string
	// Arguments are names and values in turn. A float64 is shown to two places.
	Arguments []any
}

// Translate words a phrase in place of English, unless it is nil. Only the page's engine sets
// it, once. The values are strings and numbers.
var Translate func(id, plural string, values map[string]any) string

// New makes a phrase of English text, and names and values in turn:
//
//	phrase.New("There is no gem at {cell}.", "cell", at)
func New(id string, arguments ...any) *Phrase {
	return &Phrase{ID: id, Arguments: arguments}
}

// Count makes a phrase that depends on a number, which its text calls {n}.
func Count(one, many string, n int, arguments ...any) *Phrase {
	return &Phrase{ID: one, Plural: many, Arguments: append([]any{"n", n}, arguments...)}
}

// Say is New, worded at once.
func Say(id string, arguments ...any) string { return New(id, arguments...).String() }

// SayCount is Count, worded at once.
func SayCount(one, many string, n int, arguments ...any) string {
	return Count(one, many, n, arguments...).String()
}

// Cost counts in a game's unit, as in "3 symbols". web/ui/words.ts lists the units for translators.
func Cost(n int, unit string) *Phrase { return Count("{n} "+unit, "{n} "+unit+"s", n) }

// String words the phrase for whoever is reading.
func (p *Phrase) String() string {
	if Translate == nil {
		return p.English()
	}
	return Translate(p.ID, p.Plural, p.values((*Phrase).String))
}

// Error is String.
func (p *Phrase) Error() string { return p.String() }

var (
	context     = regexp.MustCompile(`^[a-z ]+\|`)
	placeholder = regexp.MustCompile(`\{\w+\}`)
)

// English words the phrase the same for every reader, as text that is stored must be.
func (p *Phrase) English() string {
	text, values := context.ReplaceAllString(p.ID, ""), p.values((*Phrase).English)
	if p.Plural != "" && values["n"] != 1 {
		text = p.Plural
	}
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		switch value := values[strings.Trim(name, "{}")].(type) {
		case nil:
			return name
		case int:
			return diag.Number(value)
		case float64:
			return fmt.Sprintf("%.2f", value)
		default:
			return fmt.Sprint(value)
		}
	})
}

func (p *Phrase) values(word func(*Phrase) string) map[string]any {
	values := map[string]any{}
	for i := 0; i+1 < len(p.Arguments); i += 2 {
		name := fmt.Sprint(p.Arguments[i])
		switch value := p.Arguments[i+1].(type) {
		case *Phrase:
			values[name] = word(value)
		case int, float64:
			values[name] = value
		default:
			values[name] = fmt.Sprint(value)
		}
	}
	return values
}

// Moods splits the first words of generated titles, such as "Misty" in "Misty cove".
// Translators are given each as "Misty {place}".
func Moods(words string) []string { return strings.Fields(words) }

// Places splits the second words of generated titles.
func Places(words string) []string { return strings.Fields(words) }
