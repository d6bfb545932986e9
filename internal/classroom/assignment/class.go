package assignment

import (
	"cmp"
	"fmt"
	"slices"

	"playproof/internal/classroom/roster"
	"playproof/internal/games/game"
)

// identities are what a pupil is known by, the surest first.
var identities = []func(roster.Pupil) string{
	func(pupil roster.Pupil) string { return roster.Key(pupil.ID) },
	func(pupil roster.Pupil) string { return roster.Key(pupil.Email) },
	func(pupil roster.Pupil) string { return roster.Key(pupil.Name) },
	func(pupil roster.Pupil) string { return roster.LooseKey(pupil.Name) },
}

// byName is the place of the first of the identities that is a name.
const byName = 2

// identify lists what each pupil is known by. An id or address that two share, as
// twins may share a parent's, says nothing of either.
func identify(pupils []roster.Pupil) [][]string {
	all := make([][]string, len(pupils))
	for rank, identity := range identities {
		holders := map[string]int{}
		for _, pupil := range pupils {
			holders[identity(pupil)]++
		}
		for i, pupil := range pupils {
			all[i] = append(all[i], identity(pupil))
			if rank < byName && holders[identity(pupil)] > 1 {
				all[i][rank] = ""
			}
		}
	}
	return all
}

// areOne reports whether two pupils agree in an identity, and differ in no surer one.
func areOne(a, b []string, rank int) bool {
	for surer := range min(rank, byName) {
		if a[surer] != "" && b[surer] != "" && a[surer] != b[surer] {
			return false
		}
	}
	return a[rank] != "" && a[rank] == b[rank]
}

// recognise gives, by a place in a class list, the same pupil's place in the record.
func (r *Record) recognise(list []roster.Pupil) (map[int]int, error) {
	recorded := make([]roster.Pupil, len(r.Pupils))
	for i, pupil := range r.Pupils {
		recorded[i] = pupil.Pupil
	}
	ofList, ofRecord := identify(list), identify(recorded)
	found, taken := map[int]int{}, map[int]bool{}
	for rank := range identities {
		matched := map[int]int{}
		for i := range list {
			if _, done := found[i]; done {
				continue
			}
			for j := range recorded {
				if taken[j] || !areOne(ofList[i], ofRecord[j], rank) {
					continue
				}
				_, isTwice := found[i]
				if _, isShared := matched[j]; isTwice || isShared {
					return nil, fmt.Errorf("two pupils are called %s, and nothing says which was given this work before. "+
						"Hand it out once with only that one listed, and their e-mail address or id, and then add the other", list[i].Name)
				}
				found[i], matched[j] = j, i
			}
		}
		for j := range matched {
			taken[j] = true
		}
	}
	return found, nil
}

// enrol makes a list the class. Those whom it lacks keep their places in the record.
func (r *Record) enrol(list []roster.Pupil, changes *Changes) error {
	found, err := r.recognise(list)
	if err != nil {
		return err
	}
	pupils, listed := make([]Pupil, len(list)), map[int]bool{}
	for i, given := range list {
		if j, known := found[i]; known {
			pupils[i], listed[j] = r.Pupils[j], true
		} else {
			changes.Joined = append(changes.Joined, given.Name)
		}
		pupils[i].update(given)
	}
	for j, pupil := range r.Pupils {
		if !listed[j] {
			if !pupil.Left {
				changes.Left = append(changes.Left, pupil.Label)
			}
			pupil.Left = true
			pupils = append(pupils, pupil)
		}
	}
	r.Pupils = pupils
	r.label()
	return nil
}

// update takes what a list says of a pupil, and keeps whatever it leaves out.
func (p *Pupil) update(given roster.Pupil) {
	if roster.Key(p.Name) != roster.Key(given.Name) {
		p.Label = ""
	}
	p.Left, p.Pupil = false, roster.Pupil{
		Name: given.Name, Email: cmp.Or(given.Email, p.Email), ID: cmp.Or(given.ID, p.ID),
		Login: cmp.Or(given.Login, p.Login), CanvasID: cmp.Or(given.CanvasID, p.CanvasID),
	}
}

// label gives a label and a key to each pupil who lacks one. The key is made of what
// the pupils' page holds anyway, so it gives nothing away.
func (r *Record) label() {
	labels, keys := map[string]bool{"": true}, map[string]bool{"": true}
	for _, pupil := range r.Pupils {
		labels[roster.Key(pupil.Label)], keys[pupil.Key] = true, true
	}
	for i := range r.Pupils {
		pupil := &r.Pupils[i]
		if pupil.Label == "" {
			pupil.Label = pupil.Name
			for number := 2; labels[roster.Key(pupil.Label)]; number++ {
				pupil.Label = fmt.Sprintf("%s (%d)", pupil.Name, number)
			}
			labels[roster.Key(pupil.Label)] = true
		}
		if pupil.Key == "" {
			for keys[pupil.Key] {
				pupil.Key = game.Hash(r.ID + pupil.Label + pupil.Key)[:12]
			}
			keys[pupil.Key] = true
		}
	}
}

// Find gives the only pupil that a teacher can mean by an id, an address or a name.
func (r *Record) Find(text string) (Pupil, error) {
	var names []string
	for _, pupil := range r.Pupils {
		names = append(names, pupil.Label)
	}
	fits := slices.DeleteFunc(slices.Clone(r.Pupils), func(pupil Pupil) bool {
		return text == "" || !slices.Contains([]string{roster.Key(pupil.ID), roster.Key(pupil.Email)}, roster.Key(text))
	})
	if len(fits) == 0 {
		for _, place := range roster.NewIndex(names).Fits(text) {
			fits = append(fits, r.Pupils[place])
		}
	}
	if len(fits) != 1 {
		return Pupil{}, fmt.Errorf("%q is not the id, address or name of just one pupil of the class", text)
	}
	return fits[0], nil
}

// Place records that a hand-in is a pupil's. With no key it takes that back.
func (r *Record) Place(digest, key string) {
	if r.Placed == nil {
		r.Placed = map[string]string{}
	}
	r.Revision++
	if r.Placed[digest] = key; key == "" {
		delete(r.Placed, digest)
	}
}
