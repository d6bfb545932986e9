package grade

import (
	"cmp"
	"slices"
	"strings"

	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/roster"
)

// author is a pupil, with all that they handed in. One who is not of the class has no Key.
type author struct {
	assignment.Pupil
	works []work
	// mayBeOfClass is true of one who is not placed, though their name fits some of the class.
	mayBeOfClass bool
}

// Loose is a hand-in that only the teacher can place.
type Loose struct {
	File   string `json:"file"`
	Digest string `json:"digest"`
	// Name is what it says of whose it is, which may be nothing.
	Name string `json:"name"`
	// Key is the pupil's that the teacher has given it to, if they have.
	Key string `json:"key"`
}

// evidence is what places a hand-in, the weakest first.
type evidence int

const (
	unplaced evidence = iota
	byName
	byNumber
	byKey
	byTeacher
)

type placing struct {
	pupil int
	by    evidence
	// ofSender and ofPlayer are the pupils that the two names fit.
	ofSender, ofPlayer []int
}

type placer struct {
	record *assignment.Record
	index  roster.Index
	keys   map[string]int
}

// credit sorts files by whose work they are: the class first, in its order, and then any others.
func (m *Marker) credit(marks *Marks, works []work) []author {
	class := m.record.Pupils
	p, authors, names := placer{record: m.record, keys: map[string]int{}}, make([]author, len(class)), make([]string, len(class))
	for i, pupil := range class {
		authors[i].Pupil, names[i], p.keys[pupil.Key] = pupil, pupil.Name, i
	}
	p.index = roster.NewIndex(names)
	placings := make([]placing, len(works))
	for i, each := range works {
		placings[i] = p.place(each)
	}
	followSenders(works, placings)
	doubtRivals(works, placings)
	var others []work
	for i, each := range works {
		at := placings[i]
		if len(class) > 0 && (at.by == unplaced || at.by == byTeacher) {
			marks.Loose = append(marks.Loose, Loose{each.name, each.digest, each.claimedName(), m.record.Placed[each.digest]})
		}
		switch {
		case at.by == unplaced:
			each.fitsClass = len(at.ofSender)+len(at.ofPlayer) > 0
			others = append(others, each)
			marks.warnOfLoose(each, len(class) > 0)
			continue
		case at.by != byTeacher && len(at.ofSender) == 1 && at.ofSender[0] != at.pupil:
			marks.warn(each.name, "%s handed in work that was done as %s", class[at.ofSender[0]].Label, class[at.pupil].Label)
		case at.by == byNumber && len(at.ofPlayer) == 1 && at.ofPlayer[0] != at.pupil:
			marks.warn(each.name, "%s handed in work that was done as %s", class[at.pupil].Label, class[at.ofPlayer[0]].Label)
		}
		authors[at.pupil].works = append(authors[at.pupil].works, each)
	}
	return append(authors, marks.strangers(others)...)
}

func (c *Marks) warnOfLoose(each work, hasClass bool) {
	name := cmp.Or(each.claimedName(), "(no name)")
	if each.fitsClass {
		c.warn(each.name, "it is not certain which pupil %s is, so this is not placed", name)
	} else if hasClass {
		c.warn(each.name, "%s is not on the roster, so this is not placed", name)
	}
}

func (p placer) place(each work) placing {
	at := placing{ofSender: p.index.Fits(each.sender.name), ofPlayer: p.index.Fits(each.Player)}
	if i := slices.IndexFunc(p.record.Pupils, func(pupil assignment.Pupil) bool { return pupil.Label == each.Player && pupil.Label != pupil.Name }); i >= 0 {
		at.ofPlayer = []int{i}
	}
	settle := func(pupil int, by evidence) placing {
		at.pupil, at.by = pupil, by
		return at
	}
	if pupil, known := p.keys[p.record.Placed[each.digest]]; known {
		return settle(pupil, byTeacher)
	} else if pupil, known := p.keys[each.Pupil]; known {
		return settle(pupil, byKey)
	} else if each.Pupil != "" && each.Assignment == p.record.ID {
		// They joined after this copy of the record was made.
		return at
	}
	// A school's ids and a platform's numbers can meet by chance, so a name that fits another pupil outweighs them.
	if numbered := p.numbered(each.sender.number); len(numbered) == 1 {
		if fits := firstFilled(at.ofSender, at.ofPlayer); fits == nil || slices.Contains(fits, numbered[0]) {
			return settle(numbered[0], byNumber)
		}
	}
	switch {
	case len(at.ofPlayer) == 1:
		return settle(at.ofPlayer[0], byName)
	case len(at.ofSender) == 1:
		return settle(at.ofSender[0], byName)
	}
	return at
}

func firstFilled(first, second []int) []int {
	if len(first) > 0 {
		return first
	}
	return second
}

// numbered lists the pupils whose id is a sender's number. Moodle's grading worksheet writes "Participant 123".
func (p placer) numbered(number string) (places []int) {
	for i, pupil := range p.record.Pupils {
		if number != "" && (pupil.CanvasID == number || pupil.ID == number || strings.HasSuffix(pupil.ID, " "+number)) {
			places = append(places, i)
		}
	}
	return places
}

// followSenders gives a file that is not placed to the one namesake whose own file came from the same sender.
func followSenders(works []work, placings []placing) {
	owners := map[string][]int{}
	for i, each := range works {
		if at := placings[i]; each.sender.number != "" && at.by >= byKey && slices.Contains(at.ofSender, at.pupil) && !slices.Contains(owners[each.sender.number], at.pupil) {
			owners[each.sender.number] = append(owners[each.sender.number], at.pupil)
		}
	}
	for i, each := range works {
		if found := owners[each.sender.number]; placings[i].by == unplaced && each.Pupil == "" && len(found) == 1 {
			placings[i].pupil, placings[i].by = found[0], byNumber
		}
	}
}

// doubtRivals takes back what a name has placed, where another sender has as good a claim to be that pupil.
func doubtRivals(works []work, placings []placing) {
	claims := map[int]map[string]evidence{}
	// Moodle numbers a pupil afresh for each of its assignments, so two senders of one pupil's key are no rivals.
	sent := map[[2]string]bool{}
	for i, each := range works {
		sent[[2]string{each.sender.number, each.Pupil}] = each.Pupil != ""
		if at := placings[i]; at.by != unplaced && each.sender.number != "" {
			if claims[at.pupil] == nil {
				claims[at.pupil] = map[string]evidence{}
			}
			strength := unplaced
			if at.by == byNumber || slices.Contains(at.ofSender, at.pupil) {
				strength = at.by
			}
			claims[at.pupil][each.sender.number] = max(claims[at.pupil][each.sender.number], strength)
		}
	}
	for i, each := range works {
		if at := placings[i]; at.by == byName && each.sender.number != "" {
			for number, strength := range claims[at.pupil] {
				if number != each.sender.number && !sent[[2]string{number, each.Pupil}] && strength >= claims[at.pupil][each.sender.number] {
					placings[i].by = unplaced
				}
			}
		}
	}
}
