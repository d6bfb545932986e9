package tiled

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

// fromXML parses the file, or logs why not and returns nil.
func (t *tree) fromXML() *element {
	decoder := xml.NewDecoder(strings.NewReader(t.log.Text))
	// The text is decoded already, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	document := &element{}
	err := t.fillFromXML(decoder, document, 0)
	at := t.span(decoder.InputOffset())
	switch syntax, broken := errors.AsType[*xml.SyntaxError](err); {
	case broken:
		t.log.Errorf(at, "the XML is broken: %s", strings.Replace(syntax.Msg, "unexpected EOF", "the file ends too soon", 1))
	case !errors.Is(err, io.EOF):
		t.log.Errorf(at, "%v", err)
	case len(document.children) != 1:
		t.log.Errorf(at, "the XML is broken: it should have one outermost element, not %d", len(document.children))
	default:
		return document.children[0]
	}
	return nil
}

// fillFromXML reads an element's text and children, up to its end tag.
func (t *tree) fillFromXML(decoder *xml.Decoder, parent *element, depth int) error {
	var text, tiles strings.Builder
	from := int(decoder.InputOffset())
	for {
		offset := decoder.InputOffset()
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			if token.Name.Local == "tile" && (parent.tag == "data" || parent.tag == "chunk") {
				// An element for every cell is too many to keep, so they become CSV.
				tiles.WriteString(gidOf(token) + ",")
				err = t.fillFromXML(decoder, &element{}, depth+1)
			} else {
				err = t.addFromXML(decoder, parent, token, offset, depth)
			}
			if err != nil {
				return err
			}
		case xml.EndElement:
			parent.text, parent.inside = text.String(), extent{from, int(offset)}
			if tiles.Len() > 0 {
				parent.text, parent.textAt.Line = tiles.String(), 0
			}
			return nil
		}
	}
}

func (t *tree) addFromXML(decoder *xml.Decoder, parent *element, start xml.StartElement, offset int64, depth int) error {
	child, err := t.element(start.Name.Local, offset, depth)
	if err != nil {
		return err
	}
	for _, attribute := range start.Attr {
		child.attributes[attribute.Name.Local] = attribute.Value
	}
	child.textAt = t.span(decoder.InputOffset())
	parent.children = append(parent.children, child)
	return t.fillFromXML(decoder, child, depth+1)
}

func gidOf(tile xml.StartElement) string {
	for _, attribute := range tile.Attr {
		if attribute.Name.Local == "gid" {
			return attribute.Value
		}
	}
	return "0"
}
