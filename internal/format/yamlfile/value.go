package yamlfile

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"playproof/internal/format/diag"
)

// Value is one value of a file. Its methods record a fault in the log when the
// value is not of the shape asked for, and then return false or nothing.
type Value struct {
	log  *diag.Log
	node *yaml.Node
	// key is nil unless the value has one.
	key *yaml.Node
	// Name is what messages call the value.
	Name string
}

func newValue(log *diag.Log, node *yaml.Node, name string) Value {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	return Value{log: log, node: node, Name: name}
}

// Span is where the value starts.
func (v Value) Span() diag.Span {
	span := diag.Span{Line: v.node.Line, Column: v.node.Column, Length: 1}
	if v.node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		span.Column++
	}
	if v.node.Kind == yaml.ScalarNode && !v.isBlock() {
		span.Length = utf8.RuneCountInString(v.node.Value)
	}
	return span
}

func (v Value) isBlock() bool { return v.node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

// Blank reports whether the value is YAML's nothing: "~", "null" or no text at all.
func (v Value) Blank() bool { return v.node.Tag == "!!null" }

// IsList reports whether the value is written as a list.
func (v Value) IsList() bool { return v.node.Kind == yaml.SequenceNode }

// Word is the value as it was written, whatever YAML would take it for.
func (v Value) Word() (diag.Word, bool) {
	if v.node.Kind != yaml.ScalarNode {
		v.log.Errorf(v.Span(), "%s must be plain text", v.Name)
		v.log.Hintf("if it starts with a bracket or holds a colon, put it in quotes")
		return diag.Word{}, false
	}
	if v.Blank() {
		return diag.Word{Span: v.Span()}, true
	}
	v.warnOfLostText()
	return diag.Word{Text: strings.TrimSpace(v.node.Value), Span: v.Span()}, true
}

// longestProse spares a file that is all on one line from being searched for each value.
const longestProse = 2000

var numberSign = regexp.MustCompile(`^ #[0-9]`)

// warnOfLostText points at "!Boom" and "Level #2", of which YAML drops a word.
func (v Value) warnOfLostText() {
	if v.node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(v.node.Tag, "!!") {
		v.log.Warnf(v.Span(), "%q is read as a YAML tag, and not as part of %s", v.node.Tag, v.Name)
		v.log.Hintf("put the whole text in double quotes")
	} else if v.node.Style == 0 && v.node.Tag == "!!str" && v.node.Line <= len(v.log.Lines) {
		if line := v.log.Lines[v.node.Line-1]; len(line) <= longestProse {
			if _, rest, _ := strings.Cut(line, ": "+v.node.Value); numberSign.MatchString(rest) {
				v.log.Warnf(v.Span(), `"#" starts a comment, so %s ends before it`, v.Name)
				v.log.Hintf("put the whole text in double quotes")
			}
		}
	}
}

// Text is Word without its place.
func (v Value) Text() string {
	word, _ := v.Word()
	return word.Text
}

// Int is a decimal whole number from low to high.
func (v Value) Int(low, high int) (int, bool) {
	word, ok := v.Word()
	if !ok {
		return 0, false
	}
	number, err := strconv.Atoi(word.Text)
	if err != nil || number < low || number > high {
		v.log.Errorf(word.Span, "%s must be a whole number from %s to %s, not %q", v.Name, diag.Number(low), diag.Number(high), word.Text)
		return 0, false
	}
	return number, true
}

// Bool is true or false, which may be written yes or no, or on or off.
func (v Value) Bool() (value, ok bool) {
	word, ok := v.Word()
	if !ok {
		return false, false
	}
	choice, ok := v.log.Choose(word, "value for "+v.Name, []string{"true", "false", "yes", "no", "on", "off"})
	return choice%2 == 0, ok
}

// List returns a list's items. A key with nothing after it is an empty list.
func (v Value) List() []Value {
	if !v.IsList() && !v.Blank() {
		v.log.Errorf(v.Span(), "%s must be a list", v.Name)
		v.log.Hintf(`start each item on a new line with "- "`)
		return nil
	}
	items := make([]Value, len(v.node.Content))
	for i, item := range v.node.Content {
		items[i] = newValue(v.log, item, "each item of "+v.Name)
	}
	return items
}

func (v Value) oneOrMany() []Value {
	if v.IsList() {
		return v.List()
	}
	return []Value{v}
}

// Names returns the words of a list, whose brackets may be left out.
func (v Value) Names() []diag.Word {
	var names []diag.Word
	for _, item := range v.oneOrMany() {
		word, _ := item.Word()
		for _, name := range diag.Words(word.Text, word.Line, word.Column, ",") {
			if name.Text != "," {
				names = append(names, name)
			}
		}
	}
	return names
}
