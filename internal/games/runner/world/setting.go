package world

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/runner/design"
)

// Setting is one number of a course file: its key, where it is kept, and its range.
type Setting struct {
	Key   string
	Value *Decimal
	limit Decimal
	Least least
	// rule is the property of the design that states its low end, if one does.
	rule string
}

// least is the low end of a setting's range.
type least int

// The low ends.
const (
	AboveZero least = iota
	zeroOrMore
	anyNumber
)

// Group is the settings under one key of the file, or at its top if that is "".
type Group struct {
	Key      string
	Settings []Setting
	Optional bool
}

// Groups lists the course's own numbers.
func (c *Course) Groups() []Group {
	return []Group{
		{Settings: []Setting{
			{"length", &c.Length, maxDistance, AboveZero, "Surface.Edge.Length"},
			{"speed", &c.Speed, maxSpeed, AboveZero, "Surface.Speed"},
		}},
		{Key: "body", Settings: []Setting{
			{"width", &c.BodyWidth, maxSize, AboveZero, "Body.Width"},
			{"height", &c.BodyHeight, maxSize, AboveZero, "Body.Height"},
		}},
		{Key: "jump", Settings: []Setting{
			{"rise-speed", &c.RiseSpeed, maxSpeed, AboveZero, "Jump.Rise.Speed"},
			{"fall-speed", &c.FallSpeed, maxSpeed, AboveZero, "Jump.Fall.Speed"},
			{"max-height", &c.MaxHeight, maxSize, AboveZero, "Jump.Max Height"},
			{"max-retain", &c.MaxRetain, maxSeconds, zeroOrMore, "Jump.Retain.Max Time"},
		}},
		{Key: "timing", Optional: true, Settings: []Setting{
			{"easiest", &c.Easiest, maxSeconds, AboveZero, "Timing.Easiest"},
			{"hardest", &c.Hardest, maxSeconds, AboveZero, "Timing.Hardest"},
		}},
	}
}

// Settings lists the numbers that its kind has.
func (o *Obstacle) Settings() []Setting {
	switch o.Kind {
	case Floor:
		return []Setting{
			{"at", &o.At, maxDistance, AboveZero, ""},
			{"width", &o.Width, maxSize, AboveZero, "Floor.Width"},
		}
	case Wall:
		return []Setting{
			{"at", &o.At, maxDistance, AboveZero, ""},
			{"width", &o.Width, maxSize, AboveZero, "Wall.Width"},
			{"height", &o.Height, maxSize, AboveZero, "Wall.Height"},
		}
	}
	return []Setting{
		{"at", &o.At, maxDistance, AboveZero, ""},
		{"width", &o.Width, maxSize, AboveZero, "Hill.Fall.End.X"},
		{"peak", &o.Peak, maxSize, anyNumber, ""},
		{"height", &o.Height, maxSize, AboveZero, "Hill.Peak.Y"},
	}
}

// KeysOf lists the settings' keys.
func KeysOf(settings []Setting) []string {
	keys := make([]string, len(settings))
	for i, each := range settings {
		keys[i] = each.Key
	}
	return keys
}

// PairsOf writes settings as a course file does.
func PairsOf(settings []Setting) []string {
	pairs := make([]string, len(settings))
	for i, each := range settings {
		pairs[i] = each.Key + ": " + each.Value.String()
	}
	return pairs
}

// Braced writes settings under a key, on one line.
func Braced(key string, settings []Setting) string {
	return fmt.Sprintf("%s: {%s}", key, strings.Join(PairsOf(settings), ", "))
}

// Read stores a number if it is in the setting's range, and otherwise logs why not.
func (s Setting) Read(log *diag.Log, word diag.Word) bool {
	number, err := parseDecimal(word.Text)
	switch {
	case err != nil:
		log.Errorf(word.Span, "%q %v, not %q", s.Key, err, word.Text)
		if strings.Contains(word.Text, ",") {
			log.Hintf("write it with no comma")
		}
	case s.Least == AboveZero && number <= 0:
		log.Errorf(word.Span, "%q must be above 0, not %s%s", s.Key, word.Text, citeRule(s.rule, 0))
	case s.Least == zeroOrMore && number < 0:
		log.Errorf(word.Span, "%q must be 0 or more, not %s%s", s.Key, word.Text, citeRule(s.rule, 0))
	case max(number, -number) > s.limit:
		log.Errorf(word.Span, "%q is too large: the limit is %s", s.Key, diag.Number(int64(s.limit/One)))
	default:
		*s.Value = number
		return true
	}
	return false
}

// Uncited is the setting for someone who types in a form, and has not met runner.rules.
func (s Setting) Uncited() Setting {
	s.rule = ""
	return s
}

// citeRule words the rule of runner.rules that a property breaks when it is too
// small: the first, or the one after those that it keeps.
func citeRule(path string, kept int) string {
	tooSmall := design.Design{Jump: design.Jump{RetainMaxTime: -1}}
	broken := slices.DeleteFunc(tooSmall.Validate(), func(v design.Violation) bool { return v.Path != path })
	if kept >= len(broken) {
		return ""
	}
	return fmt.Sprintf(": %s breaks the rule %s of runner.rules", path, broken[kept].Rule)
}

// InRange reports whether Read would take the number that it holds.
func (s Setting) InRange() bool {
	return s.Read(diag.NewLog(diag.NewSource("", "")), diag.Word{Text: s.Value.String()})
}
