package world

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

func (c *compiler) declareRooms() {
	w := c.world
	for _, room := range c.file.Rooms {
		if c.declare(c.names, room.Name) {
			c.locations = append(c.locations, c.intern(room.Name.Text))
			w.Rooms = append(w.Rooms, Room{Name: room.Name.Text, Span: room.Name.Span})
			c.declareDisplayName(room.Name, room.DisplayName)
		}
	}
	if len(c.file.Rooms) == 0 && c.file.Skipped == nil {
		c.log.Errorf(diag.Span{}, "this world has no room")
		c.log.Hintf(`start with Room(hall) { Description = "A hall."; }`)
	}
	w.Nowhere, w.Inventory = c.intern(nowhereName), c.intern(inventoryName)
	c.locations = append(c.locations, w.Nowhere, w.Inventory)
	c.field(locationField).add(c.locations...)
	player := c.addPlace(locationField, Place{Name: playerName, Object: None, IsLocation: true, Values: c.locations[:w.Nowhere]})
	c.allowed[player] = setOf(c.locations[:w.Nowhere])
}

func (c *compiler) declareDisplayName(name diag.Word, shown string) {
	if words := strings.Fields(shown); len(words) > 0 {
		c.world.displayNames[name.Text] = strings.Join(words, " ")
	}
}

func (c *compiler) field(name string) *field {
	if c.fields[name] == nil {
		c.fields[name] = &field{terms: map[int]*Term{}}
	}
	return c.fields[name]
}

// add takes values in any order, until settle is called.
func (f *field) add(values ...Value) { f.values = append(f.values, values...) }

func (f *field) settle() {
	slices.Sort(f.values)
	f.values = slices.Compact(f.values)
}

// addPlace adds a field of an object, whose name the place has so far.
func (c *compiler) addPlace(fieldName string, place Place) *Term {
	term := &Term{Place: len(c.world.Places)}
	place.Name += "." + fieldName
	c.world.Places = append(c.world.Places, place)
	c.field(fieldName).terms[place.Object] = term
	return term
}

func (c *compiler) declareObjects() {
	c.intern(playerName)
	itself, motilities := c.field(""), c.field(motilityField)
	for _, name := range motilityNames {
		motilities.add(c.intern(name))
	}
	for i, syntax := range c.file.Objects {
		object := Object{Name: syntax.Name.Text, Words: make([]string, len(syntax.Words)), Span: syntax.Name.Span, IsTopic: syntax.IsTopic}
		c.declare(c.names, syntax.Name)
		c.declareDisplayName(syntax.Name, syntax.DisplayName)
		if _, repeated := c.objects[object.Name]; !repeated && object.Name != "" {
			c.objects[object.Name] = i
		}
		own := nameSet{}
		c.declare(own, syntax.Name)
		for j, word := range syntax.Words {
			c.declare(own, word)
			object.Words[j] = word.Text
		}
		if syntax.Motility.Text != "" {
			motility, _ := c.log.Choose(syntax.Motility, "motility", motilityNames)
			object.Motility = Motility(motility)
		}
		object.Value = c.intern(object.Name)
		itself.terms[i] = fixed(object.Value)
		itself.add(object.Value)
		motilities.terms[i] = c.shared.name(c.intern(motilityNames[object.Motility]))
		c.world.Objects = append(c.world.Objects, object)
	}
}

// listing is a room's mention of an object.
type listing struct {
	room Value
	span diag.Span
}

func (c *compiler) listings() [][]listing {
	listings := make([][]listing, len(c.world.Objects))
	for _, room := range c.file.Rooms {
		listed := map[string]bool{}
		for _, name := range room.Objects {
			object, known := c.objects[name.Text]
			if listed[name.Text] && known {
				c.log.Warnf(name.Span, "%q is listed twice by %q; once is enough", name.Text, room.Name.Text)
			} else if known {
				listings[object] = append(listings[object], listing{c.values[room.Name.Text], name.Span})
			}
			listed[name.Text] = true
		}
	}
	return listings
}

func (c *compiler) placeObjects() {
	c.field(locationField).settle()
	for i, listings := range c.listings() {
		object := &c.world.Objects[i]
		starts := c.startingPlaces(i, listings)
		if object.Motility == Sessile {
			object.Location = fixed(starts...)
			c.field(locationField).terms[i] = object.Location
			continue
		}
		place := Place{Name: object.Name, Object: i, IsLocation: true, Values: c.locations}
		if object.Motility == Scenery {
			place.Values = c.locations[:c.world.Inventory]
		}
		place.Values = c.withHolders(place.Values, object)
		place.Start = max(place.Index(starts[0]), 0)
		object.Location = c.addPlace(locationField, place)
	}
}

// startingPlaces gives at least one location, and more only for a door.
func (c *compiler) startingPlaces(index int, listings []listing) []Value {
	syntax, object := c.file.Objects[index], &c.world.Objects[index]
	if syntax.Location.Text != "" {
		return []Value{c.givenLocation(syntax.Location, object, listings)}
	}
	if len(listings) == 0 {
		if c.file.Skipped == nil && c.objects[object.Name] == index {
			c.log.Errorf(object.Span, "%q has no starting place", object.Name)
			c.log.Hintf("list it in a room's Objects, or give it a Location")
		}
		return []Value{c.world.Nowhere}
	}
	if len(listings) > 1 && object.Motility != Sessile && syntax.Motility.Text != "" {
		c.log.Errorf(listings[1].span, "%q is listed by another room too, on line %d", object.Name, listings[0].span.Line)
		c.log.Hintf("only a Sessile object can be in several rooms")
	}
	var rooms []Value
	for _, each := range listings {
		rooms = append(rooms, each.room)
	}
	return rooms
}

func (c *compiler) givenLocation(name diag.Word, object *Object, listings []listing) Value {
	locations := c.field(locationField).values
	location, known := c.value(name.Text)
	switch {
	case !known || !locations.has(location):
		if !c.excused(name) {
			c.log.Errorf(name.Span, "unknown location %q for %q", name.Text, object.Name)
			if _, isObject := c.objects[name.Text]; isObject {
				c.hintAtHolding(name.Text)
			} else {
				c.suggest(name.Text, c.namesIn(locations))
			}
		}
		return c.world.Nowhere
	case location == c.world.Inventory && object.Motility == Scenery:
		c.log.Errorf(name.Span, "%q is Scenery, so it cannot be carried", object.Name)
	case len(listings) == 1 && listings[0].room == location:
		c.log.Warnf(name.Span, "%q is already listed by %q; once is enough", object.Name, name.Text)
	case len(listings) > 0:
		c.log.Errorf(name.Span, "%q has two starting places: a room lists it on line %d", object.Name, listings[0].span.Line)
		c.log.Hintf("remove one of them")
	}
	return location
}
