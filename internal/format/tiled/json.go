package tiled

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// fromJSON parses the file, or logs why not and returns nil. A file that does
// not say what it is, as old ones do not, is taken to be what is wanted.
func (t *tree) fromJSON(want string) *element {
	// Only Unmarshal says exactly where the syntax breaks.
	if syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(t.log.Text), &struct{}{})); broken {
		t.log.Errorf(t.span(max(syntax.Offset-1, 0)), "the JSON is broken: %v", syntax)
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(t.log.Text))
	decoder.UseNumber()
	document := &element{}
	if err := t.addFromJSON(decoder, document, want, 0); err != nil {
		t.log.Errorf(t.span(decoder.InputOffset()), "%v", err)
		return nil
	}
	root := document.children[0]
	root.tag = cmp.Or(root.attributes["type"], want)
	return root
}

// addFromJSON reads the value of a key. An object becomes a child, an array a
// child for each of its objects, and anything else an attribute.
func (t *tree) addFromJSON(decoder *json.Decoder, parent *element, key string, depth int) error {
	token, err := decoder.Token()
	switch {
	case err != nil || token == nil:
		return err
	case token == json.Delim('{'):
		return t.addObject(decoder, parent, key, depth)
	case token == json.Delim('['):
		return t.addArray(decoder, parent, key, depth)
	}
	parent.attributes[key] = fmt.Sprint(token)
	return nil
}

func (t *tree) addArray(decoder *json.Decoder, parent *element, key string, depth int) error {
	if key == "value" {
		parent.attributes["type"] = "list"
	}
	for decoder.More() {
		var err error
		if rest := strings.TrimLeft(t.log.Text[decoder.InputOffset():], ", \t\n"); strings.HasPrefix(rest, "{") {
			err = t.addFromJSON(decoder, parent, cmp.Or(itemTags[key], key), depth)
		} else {
			err = t.addBareItem(decoder, parent, key, depth)
		}
		if err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	return err
}

// addBareItem reads an item that is no object. Only a list property has a use for one.
func (t *tree) addBareItem(decoder *json.Decoder, parent *element, key string, depth int) error {
	item, err := t.element("item", decoder.InputOffset(), depth)
	if err != nil {
		return err
	}
	if key == "value" {
		parent.children = append(parent.children, item)
	}
	return t.addFromJSON(decoder, item, "value", depth+1)
}

func (t *tree) addObject(decoder *json.Decoder, parent *element, tag string, depth int) error {
	child, err := t.element(tag, decoder.InputOffset()-1, depth)
	for err == nil && decoder.More() {
		var key json.Token
		if key, err = decoder.Token(); key == "data" {
			err = t.readData(decoder, child)
		} else if err == nil {
			err = t.addFromJSON(decoder, child, fmt.Sprint(key), depth+1)
		}
	}
	if err != nil {
		return err
	}
	child.spellAsTMX()
	parent.children = append(parent.children, child)
	_, err = decoder.Token()
	return err
}

// readData keeps cells as text: an array of numbers is CSV between brackets.
func (t *tree) readData(decoder *json.Decoder, e *element) error {
	var raw json.RawMessage
	if err := decoder.Decode(&raw); err != nil {
		return err
	}
	e.inside = extent{int(decoder.InputOffset()) - len(raw), int(decoder.InputOffset())}
	if json.Unmarshal(raw, &e.text) != nil {
		e.text = strings.TrimSuffix(strings.TrimPrefix(string(raw), "["), "]")
		e.textAt = t.span(decoder.InputOffset() - int64(len(raw)) + 1)
	}
	return nil
}

// itemTags names the items of JSON's arrays.
var itemTags = map[string]string{
	"layers": "layer", "chunks": "chunk", "objects": "object",
	"tilesets": "tileset", "tiles": "tile", "properties": "property", "value": "item",
}

const unknownLayerTag = "unknown layer"

// spellAsTMX rearranges what JSON says differently. Its children are done already.
func (e *element) spellAsTMX() {
	if source, ok := e.attributes["image"]; ok {
		e.adopt("image", map[string]string{
			"source": source, "trans": e.attributes["transparentcolor"],
			"width": e.attributes["imagewidth"], "height": e.attributes["imageheight"],
		})
	}
	switch e.tag {
	case "layer":
		e.spellLayer()
	case "property", "item":
		if members := e.first("value"); members != nil {
			e.attributes["type"], members.tag = "class", "properties"
			members.spellAsTMX()
		}
	case "object":
		for _, shape := range markedShapes {
			if e.flag(string(shape), false) {
				e.adopt(string(shape), nil)
			}
		}
	case "properties": // Before Tiled 1.2 they were one object, not a list.
		for _, name := range slices.Sorted(maps.Keys(e.attributes)) {
			e.adopt("property", map[string]string{"name": name, "value": e.attributes[name]})
		}
	}
}

func (e *element) spellLayer() {
	switch kind := e.attributes["type"]; kind {
	case "tilelayer", "":
		data := *e
		data.tag = "data"
		e.children = append([]*element{&data}, e.children...)
	case "objectgroup", "imagelayer", "group":
		e.tag = kind
	default:
		e.tag = unknownLayerTag
		return
	}
	delete(e.attributes, "type")
}

func (e *element) adopt(tag string, attributes map[string]string) {
	e.children = append(e.children, &element{tag: tag, at: e.at, attributes: attributes})
}
