package grade

import (
	"cmp"
	"fmt"
	"slices"

	"playproof/internal/classroom/roster"
)

// author is a pupil, with all that they handed in.
type author struct {
	roster.Pupil
	works []work
}

// credit sorts files by who did the work: the roster's pupils first, in its
// order, and then any others. That is the player named in the file, unless only
// its sender is on the roster.
func (c *Marks) credit(works []work, class []roster.Pupil) []author {
	authors := make([]author, len(class))
	for i, pupil := range class {
		authors[i].Pupil = pupil
	}
	index, senders, places := roster.NewIndex(class), sendersByPlayer(works), map[string]int{}
	for _, each := range works {
		place, listed := index.Find(each.Player)
		sender, senderListed := index.Find(each.sender)
		switch {
		case listed && senderListed && place != sender:
			c.warn(each.name, "%s handed in work that was done as %s", class[sender].Name, class[place].Name)
		case !listed && senderListed:
			place = sender
		case !listed:
			name := each.displayName(senders[roster.Key(each.Player)])
			key := roster.Key(cmp.Or(name, each.name))
			if _, known := places[key]; !known {
				places[key], name = len(authors), cmp.Or(name, "(no name)")
				authors = append(authors, author{Pupil: roster.Pupil{Name: name}})
				if len(class) > 0 {
					c.warn(each.name, "%s is not on the roster", name)
				}
			}
			place = places[key]
		}
		authors[place].works = append(authors[place].works, each)
	}
	return authors
}

func sendersByPlayer(works []work) map[string][]string {
	senders := map[string][]string{}
	for _, each := range works {
		player, sender := roster.Key(each.Player), roster.Key(each.sender)
		if sender != "" && !slices.Contains(senders[player], sender) {
			senders[player] = append(senders[player], sender)
		}
	}
	return senders
}

// displayName tells two Sams apart, where different pupils sent files in one name.
func (w work) displayName(senders []string) string {
	if w.Player != "" && w.sender != "" && len(senders) > 1 && roster.Key(w.sender) != roster.Key(w.Player) {
		return fmt.Sprintf("%s (%s)", w.Player, w.sender)
	}
	return cmp.Or(w.Player, w.sender)
}
