package yamlfile

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"playproof/internal/format/diag"
)

// Document is a file's text, with "\n" line ends, that an editor changes. Writing
// a YAML tree back would lose blank lines and alignment, so a Document parses only
// to learn where things are, and splices the text itself. No comment is lost.
//
// A path is keys, and the numbers of lists' items from 0. A change that fails
// leaves the text as it was.
type Document struct {
	text string
	root *yaml.Node
	keys []string
}

// ErrLayout refuses a change that cannot be made without harm to other text.
var ErrLayout = errors.New("this part of the file is written in a way that the editor cannot change: edit it as text")

// NewDocument starts from text that is valid YAML. A key that is added to the top
// of the file keeps to the order of the keys given.
func NewDocument(text string, keys ...string) (*Document, error) {
	log := diag.NewLog(diag.NewSource("", text))
	root, ok := parseDocument(log, keys)
	if ok {
		_, ok = root.Pairs()
	}
	if !ok {
		return nil, errors.New(log.Problems()[0].Sentence())
	}
	return &Document{log.Text, root.node, keys}, nil
}

// Text is the file as it now is.
func (d *Document) Text() string { return d.text }

var plainText = regexp.MustCompile(`^\pL[\pL\pN .!?'-]*$`)

// Scalar writes any text as a YAML value.
func Scalar(text string) string {
	if plainText.MatchString(text) && !strings.HasSuffix(text, " ") && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}

// entry is a key with its value or, in a list, an item as both.
type entry struct{ parent, key, value *yaml.Node }

// find follows a path as far as it goes, and returns the rest of it.
func (d *Document) find(path []string) (entry, []string, error) {
	found := entry{value: d.root}
	for ; len(path) > 0; path = path[1:] {
		next, ok := child(found.value, path[0])
		if !ok {
			break
		}
		// What is shared would change in two places.
		found = next
		if found.value.Kind == yaml.AliasNode || found.value.Anchor != "" {
			return found, nil, ErrLayout
		}
	}
	return found, path, nil
}

// child ignores letter case, except in keys of one character, such as a legend's.
func child(parent *yaml.Node, name string) (entry, bool) {
	for i, each := range entries(parent) {
		if parent.Kind == yaml.SequenceNode && name == strconv.Itoa(i) ||
			parent.Kind == yaml.MappingNode && (each.key.Value == name || len([]rune(name)) > 1 && strings.EqualFold(each.key.Value, name)) {
			return each, true
		}
	}
	return entry{}, false
}

func entries(parent *yaml.Node) (all []entry) {
	size := 1
	if parent.Kind == yaml.MappingNode {
		size = 2
	}
	for nodes := range slices.Chunk(parent.Content, size) {
		all = append(all, entry{parent, nodes[0], nodes[size-1]})
	}
	return all
}

func inBrackets(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

func blank(node *yaml.Node) bool { return Value{node: node}.Blank() && node.Value == "" }

// Put gives the key at a path a value, written on one line as YAML, and adds
// the key if it is missing.
func (d *Document) Put(path []string, value string) error {
	found, missing, err := d.find(path)
	if err != nil {
		return err
	} else if len(missing) > 0 {
		return d.addKey(found, missing, value)
	}
	start, end := d.offset(found.value), d.valueEnd(found)
	if blank(found.value) {
		return d.splice(start, start, " "+value)
	}
	if found.value.Line > found.key.Line && !inBrackets(found.parent) {
		// The old value was below its key, perhaps as a list at the key's own margin.
		colon := d.offset(found.key) + strings.IndexByte(d.text[d.offset(found.key):], ':') + 1
		return d.splice(colon, end, " "+value+d.comments(colon, end, d.margin(found)))
	}
	if found.value.Kind == yaml.ScalarNode {
		return d.splice(start, end, value+d.headerComment(found))
	}
	return d.splice(start, end, value+d.comments(start, end, d.margin(found)))
}

// PutLines gives the key at a path a "|" block of these lines.
func (d *Document) PutLines(path []string, lines []string) error {
	indent := ""
	if old, _, _ := d.find(path); (Value{node: old.value}).isBlock() {
		below := strings.TrimLeft(d.text[d.lineEnd(d.offset(old.value)):], "\n")
		indent = below[:len(below)-len(strings.TrimLeft(below, " "))]
	}
	return d.inTwoSteps(path, `""`, func(changed *Document, found entry) error {
		if len(indent) <= len(changed.margin(found)) {
			indent = changed.margin(found) + "  "
		}
		end := changed.valueEnd(found)
		header := "|" + changed.text[end:changed.lineEnd(end)]
		return changed.splice(changed.offset(found.value), changed.lineEnd(end), strings.Join(append([]string{header}, lines...), "\n"+indent))
	})
}

// inTwoSteps puts an empty value at a path and then has it filled, or does neither.
func (d *Document) inTwoSteps(path []string, empty string, fill func(*Document, entry) error) error {
	changed := *d
	if err := changed.Put(path, empty); err != nil {
		return err
	}
	found, missing, err := changed.find(path)
	if err != nil || len(missing) > 0 {
		return ErrLayout
	}
	if err := fill(&changed, found); err != nil {
		return err
	}
	*d = changed
	return nil
}

// addKey adds the missing part of a path to what was found of it.
func (d *Document) addKey(found entry, missing []string, value string) error {
	keys := make([]string, len(missing))
	for i, key := range missing {
		keys[i] = Scalar(key)
	}
	pair := strings.Join(keys, ": {") + ": " + value + strings.Repeat("}", len(keys)-1)
	if found.value.Kind != yaml.MappingNode && !blank(found.value) {
		return ErrLayout
	}
	if place := slices.Index(d.keys, missing[0]); found.value == d.root && place >= 0 && !inBrackets(d.root) {
		for _, earlier := range slices.Backward(d.keys[:place]) {
			if after, given := child(d.root, earlier); given {
				return d.addAfter(after, pair)
			}
		}
		if start := d.offset(d.root); len(d.root.Content) > 0 {
			return d.splice(start, start, pair+"\n"+d.text[d.lineStart(start):start])
		}
	}
	return d.addLast(found, pair, pair)
}

// Append adds an item, written on one line as YAML, to the list at a path, and
// adds the list if it is missing.
func (d *Document) Append(path []string, item string) error {
	found, missing, err := d.find(path)
	switch {
	case err != nil:
		return err
	case len(missing) > 0:
		return d.inTwoSteps(path, "[]", func(changed *Document, list entry) error { return changed.addLast(list, "- "+item, item) })
	case found.value.Kind != yaml.SequenceNode && !blank(found.value):
		return ErrLayout
	}
	return d.addLast(found, "- "+item, item)
}

// addLast adds to a mapping or list, as a line of its own or between brackets.
func (d *Document) addLast(to entry, line, bracketed string) error {
	all := entries(to.value)
	start := d.offset(to.value)
	switch {
	case len(all) > 0 && inBrackets(to.value):
		end := d.valueEnd(all[len(all)-1])
		return d.splice(end, end, ", "+bracketed)
	case len(all) > 0:
		return d.addAfter(all[len(all)-1], line)
	case to.parent == nil:
		return ErrLayout
	case inBrackets(to.parent) || to.value.Kind == yaml.MappingNode:
		return d.splice(start+1, start+1, bracketed)
	}
	// An empty list loses its brackets, and grows downwards.
	end := d.valueEnd(to)
	start = len(strings.TrimRight(d.text[:start], " "))
	return d.splice(start, d.lineEnd(end), d.text[end:d.lineEnd(end)]+"\n"+d.margin(to)+"  "+line)
}

func (d *Document) addAfter(e entry, line string) error {
	end := d.lineEnd(d.valueEnd(e))
	return d.splice(end, end, "\n"+d.margin(e)+line)
}

// Remove takes out the key or item at a path, if it is there. Its comments stay.
func (d *Document) Remove(path []string) error {
	found, missing, err := d.find(path)
	if err != nil || len(missing) > 0 || found.parent == nil {
		return err
	}
	start, end := d.start(found), d.valueEnd(found)
	if inBrackets(found.parent) {
		kept := d.comments(start, end, " ")
		if kept != "" {
			kept += "\n "
		}
		if rest, comma := strings.CutPrefix(strings.TrimLeft(d.text[end:], " \n"), ","); comma {
			end = len(d.text) - len(strings.TrimLeft(rest, " "))
		} else {
			start = len(strings.TrimSuffix(d.text[:start], ", "))
		}
		return d.splice(start, end, kept)
	}
	kept := d.headerComment(found)
	if found.value.Kind == yaml.ScalarNode {
		kept += d.text[end:d.lineEnd(end)]
		kept = strings.TrimSpace(kept)
		if kept != "" {
			kept = "\n" + d.margin(found) + kept
		}
	} else {
		kept = d.comments(start, d.lineEnd(end), d.margin(found))
	}
	if strings.TrimSpace(d.text[d.lineStart(start):start]) != "" {
		return ErrLayout
	}
	return d.splice(d.lineStart(start), min(d.lineEnd(end)+1, len(d.text)), strings.TrimPrefix(kept+"\n", "\n"))
}

// splice replaces part of the text, unless that leaves it invalid.
func (d *Document) splice(from, to int, text string) error {
	if from > to || to > len(d.text) {
		return ErrLayout
	}
	changed, err := NewDocument(d.text[:from]+text+d.text[to:], d.keys...)
	if err != nil {
		return ErrLayout
	}
	*d = *changed
	return nil
}
