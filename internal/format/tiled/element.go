package tiled

import (
	"cmp"
	"fmt"
	"iter"
	"path"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// element is a node of a Tiled file in either format, under TMX's names.
type element struct {
	tag        string
	at         diag.Span
	attributes map[string]string
	children   []*element
	text       string
	// textAt is where the text starts, if it stands in the file as it is here.
	textAt diag.Span
	// start is the offset at which it is written, and inside that of its text.
	start  int
	inside extent
}

// extent is a stretch of a file's text, in bytes.
type extent struct{ from, to int }

// all yields the children with a tag.
func (e *element) all(tag string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for _, child := range e.children {
			if child.tag == tag && !yield(child) {
				return
			}
		}
	}
}

// first is the first child with a tag, or nil.
func (e *element) first(tag string) *element {
	for child := range e.all(tag) {
		return child
	}
	return nil
}

// flag reads an attribute that TMX writes as 0 or 1, and JSON as a boolean.
func (e *element) flag(name string, fallback bool) bool {
	if value, ok := e.attributes[name]; ok {
		return value == "1" || value == "true"
	}
	return fallback
}

// class reads what Tiled has called both "type" and "class".
func (e *element) class() string { return cmp.Or(e.attributes["class"], e.attributes["type"]) }

// parse reads a file whose root should be a map, tileset or template. Its first
// character tells the format, since Tiled lets either be saved under any name.
// The root is nil if the log has failed.
func parse(file game.File, want string) (*element, *diag.Log) {
	source, problems := file.Source(MaxFileSize)
	log := diag.NewLog(cmp.Or(source, diag.NewSource(file.Name, "")))
	log.Add(problems...)
	if log.Failed() {
		return nil, log
	}
	var root *element
	switch text := strings.TrimSpace(log.Text); {
	case text == "":
		log.Errorf(diag.Span{}, "the file is empty: it should be a %s saved by Tiled", want)
	case strings.HasPrefix(text, "```"):
		log.Errorf(diag.Span{}, "the file starts with ```, which is Markdown's: delete that line and the last")
	case text[0] == '<':
		root = newTree(log).fromXML()
	case text[0] == '{':
		root = newTree(log).fromJSON(want)
	default:
		log.Errorf(diag.Span{}, "this is not a %s saved by Tiled: it is neither XML nor a JSON object", want)
	}
	if root != nil && root.tag != want {
		log.Errorf(root.at, "this file holds a %q, not a Tiled %s", root.tag, want)
		return nil, log
	}
	return root, log
}

// parseNamed is parse for a file that a map names. Such files are copied into
// exported pages, so one that is plainly not Tiled's is left unread.
func parseNamed(file game.File, want string) (*element, *diag.Log) {
	if endings := []string{".tsx", ".tsj", ".tx", ".tj", ".xml", ".json"}; !slices.Contains(endings, strings.ToLower(path.Ext(file.Path))) {
		log := diag.NewLog(diag.NewSource(file.Name, ""))
		log.Errorf(diag.Span{}, "this is not a Tiled %s: its name does not end in %s", want, diag.List(endings, "or"))
		return nil, log
	}
	return parse(file, want)
}

// tree makes the elements of one file, within the limits.
type tree struct {
	log        *diag.Log
	lineStarts []int
	elements   int
}

func newTree(log *diag.Log) *tree {
	starts := make([]int, len(log.Lines))
	for i, line := range log.Lines[:len(starts)-1] {
		starts[i+1] = starts[i] + len(line) + 1
	}
	return &tree{log: log, lineStarts: starts}
}

// element makes the element that starts at an offset, inside depth others.
func (t *tree) element(tag string, offset int64, depth int) (*element, error) {
	if depth >= maxDepth {
		return nil, limitError(fmt.Sprintf("groups or other parts are nested too deeply: the limit is %d", maxDepth))
	}
	t.elements++
	if t.elements > maxElements {
		return nil, limitError("the file has too many layers, objects and other parts: the limit is " + diag.Number(maxElements))
	}
	return &element{tag: tag, at: t.span(offset), start: int(offset), attributes: map[string]string{}}, nil
}

// limitError is a fault of size, in a file whose syntax may be sound.
type limitError string

func (e limitError) Error() string { return string(e) }

// longestLine is enough for the widest row of CSV. A longer line is a whole
// minified file or layer, which would be no use as a place or an excerpt.
const longestLine = 4096

// span is the place of a byte offset.
func (t *tree) span(offset int64) diag.Span {
	index := sort.SearchInts(t.lineStarts, int(offset)+1) - 1
	line := t.log.Lines[index]
	if len(line) > longestLine {
		return diag.Span{}
	}
	before := line[:min(int(offset)-t.lineStarts[index], len(line))]
	return diag.Span{Line: index + 1, Column: utf8.RuneCountInString(before) + 1}
}
