package yamlfile

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

// The parser tells where each node starts. These methods find the rest, as
// offsets in a document's text.

var (
	quotedText = regexp.MustCompile(`^(?s:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)
	// Quotes that start a value are matched too, since a "#" in them is no comment.
	commentOrQuoted = regexp.MustCompile(`(?:^|\s)(#.*)|(?:^|[\s\[{,])(?:"(?:[^"\\]|\\.)*"|'[^']*')`)
)

func (d *Document) offset(node *yaml.Node) int {
	line, column := 1, 1
	for offset, char := range d.text {
		if line > node.Line || line == node.Line && column >= node.Column {
			return offset
		}
		column++
		if char == '\n' {
			line, column = line+1, 1
		}
	}
	return len(d.text)
}

func (d *Document) lineStart(offset int) int { return strings.LastIndexByte(d.text[:offset], '\n') + 1 }

func (d *Document) lineEnd(offset int) int {
	line, _, _ := strings.Cut(d.text[offset:], "\n")
	return offset + len(line)
}

// start is where an entry's key or dash is.
func (d *Document) start(e entry) int {
	offset := d.offset(e.key)
	if e.parent.Kind == yaml.SequenceNode && !inBrackets(e.parent) {
		return max(strings.LastIndexByte(d.text[:offset], '-'), 0)
	}
	return offset
}

// margin is the spaces that put a line level with an entry.
func (d *Document) margin(e entry) string {
	start := d.start(e)
	return strings.Repeat(" ", start-d.lineStart(start))
}

// valueEnd is just past the last character of an entry's value.
func (d *Document) valueEnd(e entry) int {
	start := d.offset(e.value)
	rest, inner := d.text[start:], entries(e.value)
	switch {
	case e.value.Kind == yaml.AliasNode:
		return min(start+len("*"+e.value.Value), len(d.text))
	case e.value.Kind == yaml.ScalarNode && quotedText.MatchString(rest):
		return start + len(quotedText.FindString(rest))
	case e.value.Kind == yaml.ScalarNode && !(Value{node: e.value}).isBlock() && strings.HasPrefix(rest, e.value.Value):
		return start + len(e.value.Value)
	case e.value.Kind == yaml.ScalarNode:
		return d.indentedEnd(start, len(d.margin(e)))
	}
	end := start
	if len(inner) > 0 {
		end = d.valueEnd(inner[len(inner)-1])
	}
	// In a list, a mapping of one pair may do without its braces.
	if braceless := len(inner) > 0 && d.offset(inner[0].key) == start; !inBrackets(e.value) || braceless {
		return end
	}
	for ; end < len(d.text); end++ {
		switch d.text[end] {
		case '#':
			end = d.lineEnd(end)
		case '}', ']':
			return end + 1
		}
	}
	return len(d.text)
}

// indentedEnd is the end of the last of the lines, from an offset on, that are
// indented past a margin.
func (d *Document) indentedEnd(offset, margin int) int {
	end := d.lineEnd(offset)
	for next := end; next < len(d.text); {
		line := d.text[next+1 : d.lineEnd(next+1)]
		next += 1 + len(line)
		if strings.TrimSpace(line) == "" {
			continue
		} else if len(line)-len(strings.TrimLeft(line, " ")) <= margin {
			break
		}
		end = next
	}
	return end
}

// headerComment is the comment after the "|" of a block, with its space, or "".
func (d *Document) headerComment(e entry) string {
	if !(Value{node: e.value}).isBlock() {
		return ""
	}
	start := d.offset(e.value)
	return strings.TrimLeft(d.text[start:d.lineEnd(start)], "|>+-0123456789")
}

// comments gives those in a part of the text, each after a line end and a margin.
func (d *Document) comments(start, end int, margin string) string {
	var lines strings.Builder
	for _, match := range commentOrQuoted.FindAllStringSubmatch(d.text[start:end], -1) {
		if match[1] != "" {
			lines.WriteString("\n" + margin + match[1])
		}
	}
	return lines.String()
}
