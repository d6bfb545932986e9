package tiled

import (
	"cmp"

	"playproof/internal/format/diag"
)

// Property is a custom property, or an item of one that is a list.
type Property struct {
	Name string
	// Type is as Tiled names it, such as "string", "int", "list" or "class".
	Type string
	// Value is text whatever the type, and is "" for a list or a class.
	Value string
	// Parts are a list's items, or those members of a class that were set.
	Parts []Property
	At    diag.Span
	// Owner says what has the property, in words fit for a message.
	Owner string
}

func propertiesOf(e *element, owner string) (properties []Property) {
	// TMX wraps the list in an element, and JSON does not.
	for each := range cmp.Or(e.first("properties"), e).all("property") {
		properties = append(properties, propertyOf(each, owner))
	}
	return properties
}

func propertyOf(e *element, owner string) Property {
	property := Property{Name: e.attributes["name"], Type: cmp.Or(e.attributes["type"], "string"), At: e.at, Owner: owner, Parts: propertiesOf(e, owner)}
	for item := range e.all("item") {
		property.Type, property.Parts = "list", append(property.Parts, propertyOf(item, owner))
	}
	switch property.Type {
	case "list", "class":
	case "int", "float":
		property.Value = cmp.Or(e.attributes["value"], e.text, "0")
	default:
		// A value with a line break is written as the element's text.
		property.Value = cmp.Or(e.attributes["value"], e.text)
	}
	return property
}

// noteProperties keeps those of a part of the map.
func (r *reader) noteProperties(e *element, owner string) {
	r.result.PartProperties = append(r.result.PartProperties, propertiesOf(e, owner)...)
}
