package world

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
)

// The variables that the rules themselves read, as they do wdl.Lit.
const (
	openField = "open"
	darkField = "dark"
)

// settleSight makes the tests for what is near, open and dark.
func (c *compiler) settleSight() {
	w := c.world
	c.near = reach{func(location Operand) Test { return Test{Kind: wdl.Near, Left: c.shared.operand(location)} }, map[int]sized{}}
	c.carried = reach{func(location Operand) Test { return equal(location, c.named(inventoryName)) }, map[int]sized{}}
	for _, holder := range c.holders {
		if object, lid := &w.Objects[holder], c.variableOf(holder, openField); lid != nil && object.Holds == In {
			c.checkYesOrNo(lid, object.Span, "whether the container is open")
			object.Open = new(c.is(lid, wdl.Yes))
		}
	}
	var darkRooms, lights []Test
	for i, room := range w.Rooms {
		if dark := c.roomVariables[roomVariable{i, darkField}]; dark != nil {
			c.checkYesOrNo(dark, room.Span, "whether the room is dark")
			darkRooms = append(darkRooms, allOf(c.playerIsIn(i), c.is(dark, wdl.Yes)))
			c.dark.cost += 2 * nodeCost
		}
	}
	for i := range w.Objects {
		object := &w.Objects[i]
		lit := c.variableOf(i, wdl.Lit)
		if len(object.Holders) == 0 && lit == nil {
			continue
		}
		near := c.reaches(c.near, c.locationOf(i), object.Span)
		object.near = &near.Test
		if lit != nil && len(darkRooms) > 0 {
			c.checkYesOrNo(lit, object.Span, "whether it gives light")
			lights = append(lights, allOf(c.is(lit, wdl.Yes), near.Test))
			c.dark.cost += 2*nodeCost + near.cost
		}
	}
	c.dark.Test = never
	if len(darkRooms) > 0 {
		c.dark.Test = allOf(anyOf(darkRooms...), not(anyOf(lights...)))
	}
	w.Dark = new(c.dark.Test)
}

func (c *compiler) checkYesOrNo(variable *Term, at diag.Span, meaning string) {
	place := &c.world.Places[variable.Place]
	if slices.ContainsFunc(place.Labels, func(label string) bool { return label != wdl.Yes && label != wdl.No }) {
		c.log.Errorf(at, "%s says %s, so its Values must be yes and no", place.Name, meaning)
	}
}

func (c *compiler) playerIsIn(room int) Test {
	return c.is(c.variableOf(None, locationField), c.world.Rooms[room].Name)
}

// question compiles near, visible, container or supporter.
func (c *compiler) question(syntax *wdl.Test, in scope) Test {
	object := syntax.Left.Base
	if _, isRoom := c.room(object.Text); isRoom {
		c.lookUpObject(object)
		return never
	} else if canonical(object.Text, builtInNames) == playerName {
		c.log.Errorf(object.Span, "%s asks about an object, not the Player", syntax.Relation)
	}
	location := c.operand(&wdl.Operand{Base: object, Field: diag.Word{Text: locationField}}, in)
	switch syntax.Kind {
	case wdl.Container:
		return c.holds(location, In)
	case wdl.Supporter:
		return c.holds(location, On)
	}
	at := in.place(object.Span)
	near := c.reaches(c.near, location.Operand, at).Test
	if syntax.Kind == wdl.Near || c.dark.cost == 0 {
		return near
	}
	return allOf(near, anyOf(not(c.isDark(at)), c.reaches(c.carried, location.Operand, at).Test))
}

func (c *compiler) isDark(at diag.Span) Test {
	c.spend(c.dark.cost, at)
	return c.dark.Test
}

// visit is the hidden variable of a room that "visited" asks about.
type visit struct {
	room int
	term *Term
	span diag.Span
	// described is true if a description asks. That is shown after the command
	// that enters the room, which leaves the variable at justArrived until the next.
	described bool
}

const justArrived = "arrived"

func (c *compiler) visited(name diag.Word, in scope) Test {
	room, known := c.lookUpRoom(name)
	if !known {
		return never
	}
	record := c.visits[room]
	if record == nil {
		record = &visit{room: room, term: &Term{Place: len(c.world.Places)}, span: name.Span}
		c.world.Places = append(c.world.Places, Place{Name: name.Text + ".(visited)", Object: None})
		c.visits[room] = record
	}
	if in.describing {
		record.described = true
		return c.is(record.term, wdl.Yes)
	}
	return not(c.is(record.term, wdl.No))
}

// recordVisits adds a last Turn for each room that "visited" asks about.
func (c *compiler) recordVisits() {
	for room := range c.world.Rooms {
		record := c.visits[room]
		if record == nil {
			continue
		}
		set := func(name string) Statement { return assignment(record.span, c.placed(record.term), c.named(name), 0) }
		place, turn := &c.world.Places[record.term.Place], Cond{}
		place.Labels = []string{wdl.No, wdl.Yes}
		if record.described {
			place.Labels = []string{wdl.No, justArrived, wdl.Yes}
			turn = append(turn, c.madeClause(record.span, new(c.is(record.term, justArrived)), set(wdl.Yes)))
		}
		for _, label := range place.Labels {
			place.Values = append(place.Values, c.intern(label))
		}
		if room == int(c.world.Places[PlayerPlace].Start) {
			place.Start = 1
		}
		entering := allOf(c.playerIsIn(room), c.is(record.term, wdl.No))
		c.world.Turns = append(c.world.Turns, append(turn, c.madeClause(record.span, &entering, set(place.Labels[1]))))
	}
}
