package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/classroom/roster"
)

// strangers sorts by author the files that no class list places. Two files are one
// pupil's only if something says so and nothing says otherwise.
func (c *Marks) strangers(works []work) (authors []author) {
	// Files that say most of their author go first, so that the others see every namesake.
	says := func(each work) int { return min(len(each.Pupil+each.sender.number), 1)*2 + min(len(each.Origins), 1) }
	order := make([]int, len(works))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(says(works[b])-says(works[a]), len(works[b].Origins)-len(works[a].Origins))
	})
	var groups [][]int
	for _, i := range order {
		var sure, likely []int
		for place, group := range groups {
			has := func(test func(work) bool) bool {
				return slices.ContainsFunc(group, func(j int) bool { return test(works[j]) })
			}
			if has(works[i].isSurelyBy) {
				sure = append(sure, place)
			} else if has(works[i].hasNameOf) && !has(works[i].isNotBy) {
				likely = append(likely, place)
			}
		}
		if found := firstFilled(sure, likely); len(found) == 1 {
			groups[found[0]] = append(groups[found[0]], i)
		} else {
			groups = append(groups, []int{i})
		}
	}
	slices.SortFunc(groups, func(a, b []int) int { return slices.Min(a) - slices.Min(b) })
	for _, group := range groups {
		var stranger author
		for _, i := range slices.Sorted(slices.Values(group)) {
			stranger.works, stranger.mayBeOfClass = append(stranger.works, works[i]), stranger.mayBeOfClass || works[i].fitsClass
			stranger.Name = cmp.Or(stranger.Name, works[i].Player, works[i].sender.name)
		}
		// A damaged file that names nobody has been reported, and needs no row.
		if stranger.Name != "" || !stranger.works[0].damaged {
			authors = append(authors, stranger)
		}
	}
	c.tellApart(authors)
	return authors
}

func (w work) isSurelyBy(other work) bool {
	switch {
	case w.Pupil != "" && other.Pupil != "" && w.Assignment == other.Assignment:
		return w.Pupil == other.Pupil
	case w.sender.number != "" && other.sender.number != "":
		// A pupil may send a classmate's file with their own.
		return w.sender == other.sender && (w.damaged || other.damaged || hasWordsOf(w.key, other.key) || hasWordsOf(other.key, w.key))
	}
	return w.key == other.key && slices.ContainsFunc(w.Origins, func(origin string) bool { return slices.Contains(other.Origins, origin) })
}

func hasWordsOf(name, part string) bool {
	return !slices.ContainsFunc(strings.Fields(part), func(word string) bool { return !slices.Contains(strings.Fields(name), word) })
}

func (w work) hasNameOf(other work) bool { return w.key != "" && w.key == other.key }

// isNotBy is asked only of files that are not surely one pupil's.
func (w work) isNotBy(other work) bool {
	if w.Pupil != "" && other.Pupil != "" && w.Assignment == other.Assignment {
		return true
	} else if w.sender.number != "" && other.sender.number != "" {
		return w.sender != other.sender
	}
	return len(w.Origins) > 0 && len(other.Origins) > 0 && w.Assignment == other.Assignment
}

// tellApart adds to namesakes' names who sent their files, or else a number.
func (c *Marks) tellApart(authors []author) {
	holders, taken := map[string]int{}, map[string]bool{}
	for _, each := range authors {
		holders[roster.Key(each.Name)]++
	}
	for i := range authors {
		each := &authors[i]
		name, from := each.Name, each.works[0].sender
		if name == "" {
			each.Name, each.Label = "(no name)", "(no name)"
			continue
		}
		if holders[roster.Key(name)] > 1 && from.name != "" && roster.Key(from.name) != roster.Key(name) {
			each.Name = fmt.Sprintf("%s (%s)", name, from.name)
		}
		for base, number := each.Name, 2; taken[roster.Key(each.Name)]; number++ {
			each.Name = fmt.Sprintf("%s (%d)", base, number)
		}
		if from.number == "" && each.Name != name {
			c.warn(each.works[0].name, "another file has the name %s too, but may be another pupil's, so this one is listed as %s", name, each.Name)
		}
		each.Label, taken[roster.Key(each.Name)] = each.Name, true
	}
}
