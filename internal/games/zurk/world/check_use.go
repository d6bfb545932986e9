package world

// checkComparison holds a name to the values of what it is compared with.
func (c *compiler) checkComparison(name, other checked) {
	switch {
	case !name.isName:
	case other.values != nil:
		c.checkValue(name, other)
	case name.Term == nil && other.isName && !c.excused(name.word):
		c.log.Errorf(name.word.Span, "unknown name %q", name.word.Text)
		c.log.Suggest(name.word.Text, c.world.Names)
	}
}

// checkValue reports a name that is not among the values of a place or argument.
func (c *compiler) checkValue(name, place checked) bool {
	if name.Term != nil && place.values.has(name.Term.Fixed[0]) {
		return true
	}
	text, span := name.word.Text, name.word.Span
	switch {
	case c.excused(name.word):
		return false
	case place.Field == "":
		c.lookUpObject(name.word)
		return false
	case place.Field == locationField && name.Term == nil:
		c.log.Errorf(span, "unknown room %q", text)
	case place.Field == locationField:
		c.log.Errorf(span, "%s cannot be %q, which is not a room", place.word.Text, text)
		if _, isObject := c.objects[text]; isObject && place.Owner != playerName {
			c.hintAtHolding(text)
			return false
		}
	default:
		c.log.Errorf(span, "%q is not one of the values of %s", text, place.word.Text)
	}
	c.suggest(text, c.namesIn(place.values))
	return false
}

func (c *compiler) hintAtHolding(object string) {
	c.log.Hintf("for things to be in or on %q, give it Holds = In; or Holds = On;", object)
}

// checkAssignment reports an assignment that would be refused whenever it ran.
func (c *compiler) checkAssignment(target, source checked, shift int) {
	if shift != 0 && (source.Field == locationField || source.Field == motilityField) {
		c.log.Errorf(source.word.Span, "next and previous need a declared variable, and %s is not one", source.word.Text)
	}
	switch {
	case target.values == nil:
	case target.Field == motilityField:
		c.log.Errorf(target.word.Span, "%s cannot be assigned", target.word.Text)
	case target.Term != nil && target.Term.Place == None:
		c.log.Errorf(target.word.Span, "%q is Sessile, so it cannot be moved", target.Owner)
		c.log.Hintf("make it Mobile, or Scenery if it must not be carried")
	case source.isName:
		if c.checkValue(source, target) {
			c.checkFixedSource(target, source)
		}
	case source.Term != nil && source.Term.Place == None:
		c.checkFixedSource(target, source)
	case source.values != nil && c.file.Skipped == nil && !target.values.meets(source.values):
		c.log.Errorf(source.word.Span, "%s can hold none of the values of %s", target.word.Text, source.word.Text)
	}
}

func (c *compiler) checkFixedSource(target, source checked) {
	value := source.Term.Fixed[0]
	carrying := target.Field == locationField && value == c.world.Inventory && target.Term != nil
	switch {
	case len(source.Term.Fixed) > 1:
		c.log.Errorf(source.word.Span, "%q is in several rooms, so its location cannot be copied", source.Owner)
	case !target.values.has(value) && c.file.Skipped == nil:
		c.log.Errorf(source.word.Span, "%s cannot be %q, which %s always is", target.word.Text, c.world.Names[value], source.word.Text)
	case carrying && target.values.has(value) && c.world.Places[target.Term.Place].Index(value) == None:
		c.log.Errorf(target.word.Span, "%q is Scenery, so it cannot be carried", target.Owner)
	case target.Term != nil && target.values.has(value) && c.world.Places[target.Term.Place].Index(value) == None:
		c.log.Errorf(source.word.Span, "%q does not fit in %q", target.Owner, c.world.Names[value])
		c.log.Hintf("list it in the Fits of %q", c.world.Names[value])
	}
}
