package world

import (
	"cmp"
	"errors"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/format/yamlfile"
	"playproof/internal/games/game"
)

// A file's keys and kinds of obstacle, in their usual order.
var (
	FileKeys  = []string{"title", "brief", "length", "speed", "body", "jump", "timing", "obstacles"}
	KindNames = []string{string(Floor), string(Wall), string(Hill)}
)

// Load reads a course, which is nil exactly when there is an error.
func Load(file game.File, defaultTitle string) (*Course, []diag.Problem) {
	source, problems := file.Source(maxFileBytes)
	if source == nil {
		return nil, problems
	}
	log := diag.NewLog(source)
	course := ReadLeniently(log)
	if log.Failed() {
		return nil, log.Problems()
	}
	course.Title = cmp.Or(course.Title, defaultTitle)
	return course.Index(), log.Problems()
}

// reader fills a course from its file. A number that is faulty is left as it
// was, and so is blamed for nothing else.
type reader struct {
	log    *diag.Log
	course *Course
	// places holds where each of the course's own sound numbers is.
	places map[*Decimal]diag.Span
}

// ReadLeniently returns as much of the course as could be read.
func ReadLeniently(log *diag.Log) *Course {
	r := reader{log, NewCourse(), map[*Decimal]diag.Span{}}
	r.course.Source = log.Source
	if line := lineOfExcess(log.Lines); line > 0 {
		r.refuseExcess(diag.Span{Line: line})
		return r.course
	}
	fields, ok := yamlfile.Parse(log, NewestFormat, FileKeys...)
	if !ok {
		return r.course
	}
	title, titles := fields.Prose("title")
	brief, briefs := fields.Prose("brief")
	r.course.Title, r.course.Brief, r.course.Translations = title, brief, phrase.Translated(titles, briefs)
	for _, each := range r.course.Groups() {
		r.readGroup(fields, each)
	}
	r.checkDurations()
	if list, given := fields.Required("obstacles"); given {
		r.readObstacles(list.List())
	}
	return r.course
}

// lineOfExcess finds the line of the first obstacle past the limit, or 0,
// without the second and the hundreds of megabytes that parsing would take.
func lineOfExcess(lines []string) int {
	// Between brackets, a comma that no key accounts for is at least half an item.
	count, items, spareCommas := 0, 0, 0
	for number, line := range lines {
		line, _, _ = strings.Cut(line, "#")
		if strings.HasPrefix(strings.TrimLeft(line, " "), "- ") {
			items++
		}
		spareCommas += strings.Count(line, ",") - strings.Count(line, ":")
		for before, after, found := strings.Cut(line, ":"); found; before, after, found = strings.Cut(after, ":") {
			key := strings.Trim(before[strings.LastIndexAny(before, "-{[,")+1:], ` "'`)
			for _, kind := range KindNames {
				if strings.EqualFold(key, kind) {
					count++
				}
			}
		}
		if max(count, items, spareCommas/2) > maxObstacles {
			return number + 1
		}
	}
	return 0
}

func (r reader) refuseExcess(at diag.Span) {
	r.log.Errorf(at, "too many obstacles: the limit is %s", diag.Number(maxObstacles))
}

func (r reader) readGroup(fields yamlfile.Fields, g Group) {
	if g.Key != "" {
		value, given := lookUp(fields, g.Key, g.Optional)
		if !given {
			return
		}
		fields, given = r.numberFields(value, g.Settings)
		if !given {
			return
		}
	}
	for _, each := range g.Settings {
		if value, given := lookUp(fields, each.Key, g.Optional); given && r.readNumber(value, each) {
			r.places[each.Value] = value.Span()
		}
	}
}

func lookUp(fields yamlfile.Fields, key string, optional bool) (yamlfile.Value, bool) {
	if optional {
		return fields.Optional(key)
	}
	return fields.Required(key)
}

// numberFields reads the keys of settings. Between braces YAML takes "0,25" for
// a 0 and a key "25", which deserves a better message than an unknown key's.
func (r reader) numberFields(value yamlfile.Value, settings []Setting) (yamlfile.Fields, bool) {
	pairs, ok := value.Pairs()
	for _, pair := range pairs {
		if _, err := parseDecimal(pair.Key.Text); !errors.Is(err, errNotNumber) && pair.Value.Blank() {
			r.log.Errorf(pair.Key.Span, "a comma splits this number in two")
			r.log.Hintf("write numbers as 0.25 or 1200, with no comma")
			ok = false
		}
	}
	if !ok {
		return yamlfile.Fields{}, false
	}
	return value.Fields(KeysOf(settings)...)
}

func (r reader) readNumber(value yamlfile.Value, s Setting) bool {
	word, ok := value.Word()
	return ok && s.Read(r.log, word)
}

// sound reports whether all these numbers were read without a fault.
func (r reader) sound(numbers ...*Decimal) bool {
	for _, number := range numbers {
		if _, read := r.places[number]; !read {
			return false
		}
	}
	return true
}

func (r reader) checkDurations() {
	c := r.course
	if r.sound(&c.Length, &c.Speed) && c.Finish() > MaxRunTicks {
		r.log.Errorf(r.places[&c.Length], "at this speed the run takes %s: the limit is %s", diag.Count(c.Finish(), "tick"), diag.Number(MaxRunTicks))
	}
	if r.sound(&c.RiseSpeed, &c.FallSpeed, &c.MaxHeight, &c.MaxRetain) && c.LongestJump() > maxJumpTicks {
		rise, retain, fall := c.LongestRise(), c.LongestRetain(), c.FallTicks(c.LongestRise())
		culprit := map[int]*Decimal{fall: &c.FallSpeed, rise: &c.RiseSpeed, retain: &c.MaxRetain}[max(rise, retain, fall)]
		r.log.Errorf(r.places[culprit], "the fullest jump takes %s: the limit is %d", diag.Count(c.LongestJump(), "tick"), maxJumpTicks)
		r.log.Hintf("it rises for %s, retains for %s and falls for %s", diag.Number(rise), diag.Number(retain), diag.Number(fall))
	}
	if c.Easiest <= c.Hardest {
		r.log.Errorf(cmp.Or(r.places[&c.Easiest], r.places[&c.Hardest]), `"easiest" (%v) must be above "hardest" (%v)%s`, c.Easiest, c.Hardest, citeRule("Timing.Easiest", 1))
	}
}

func (r reader) readObstacles(items []yamlfile.Value) {
	if len(items) > maxObstacles {
		r.refuseExcess(items[maxObstacles].Span())
		return
	}
	r.course.Obstacles = make([]Obstacle, len(items))
	for i, item := range items {
		r.readObstacle(item, &r.course.Obstacles[i])
	}
}

func (r reader) readObstacle(item yamlfile.Value, o *Obstacle) {
	pairs, ok := item.Pairs()
	if !ok {
		return
	}
	if len(pairs) != 1 {
		r.log.Errorf(item.Span(), "an obstacle is one floor, wall or hill, with its measures inside it")
		r.log.Hintf(`write "- wall: {at: 400, width: 40, height: 70}"`)
		return
	}
	kind, ok := r.log.Choose(pairs[0].Key, "obstacle", KindNames)
	if !ok {
		return
	}
	o.Kind, o.Place = Kind(KindNames[kind]), pairs[0].Key.Span
	settings := o.Settings()
	fields, ok := r.numberFields(pairs[0].Value, settings)
	if !ok {
		return
	}
	for _, each := range settings {
		value, given := fields.Required(each.Key)
		ok = given && r.readNumber(value, each) && ok
	}
	if at, _ := fields.Optional("at"); ok {
		r.checkBounds(o, at.Span())
	}
}

func (r reader) checkBounds(o *Obstacle, at diag.Span) {
	c := r.course
	if r.sound(&c.BodyWidth) && o.Left() < c.BodyWidth {
		r.log.Errorf(at, "this %s starts at %v, before the body's right edge at %v", o.Kind, o.Left(), c.BodyWidth)
	}
	if r.sound(&c.Length) && o.Right() > c.Length {
		r.log.Errorf(at, `this %s ends at %v, past the course's "length" of %v`, o.Kind, o.Right(), c.Length)
	}
}
