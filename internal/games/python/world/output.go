package world

import "strings"

// Output is what a program does. Deliveries and lines are each held to their own order,
// so it does not matter whether a gem is delivered before a line is printed or after.
type Output struct {
	// Delivered has two characters for each gem: the goal's digit, and a letter from "a".
	Delivered string `json:"d,omitempty"`
	// Printed ends each line with "\n".
	Printed string `json:"p,omitempty"`
}

func appendDelivery(to []byte, gem Taken) []byte { return append(to, '0'+gem.Goal, 'a'+byte(gem.Gem)) }

// Deliveries lists the gems in the order of their delivery.
func (o Output) Deliveries() (gems []Taken) {
	for i := 0; i+1 < len(o.Delivered); i += 2 {
		gems = append(gems, Taken{Gem: Gem(o.Delivered[i+1] - 'a'), Goal: o.Delivered[i] - '0'})
	}
	return gems
}

// Lines lists what was printed.
func (o Output) Lines() []string {
	lines := strings.Split(o.Printed, "\n")
	return lines[:len(lines)-1]
}

func (o Output) then(more Output) Output {
	return Output{o.Delivered + more.Delivered, o.Printed + more.Printed}
}

func (o Output) size() int { return len(o.Delivered) + len(o.Printed) }

// lag is the output that one of two programs has made, and the other has yet to match.
type lag struct{ pupil, author Output }

// after adds more output of each. It is false if the two now differ for good.
func (l lag) after(pupil, author Output) (lag, bool) {
	pupil, author = l.pupil.then(pupil), l.author.then(author)
	agree := cancel(&pupil.Delivered, &author.Delivered) && cancel(&pupil.Printed, &author.Printed)
	return lag{pupil, author}, agree
}

// cancel cuts the shorter text from the start of both, if the longer starts with it.
func cancel(a, b *string) bool {
	common := min(len(*a), len(*b))
	if (*a)[:common] != (*b)[:common] {
		return false
	}
	*a, *b = (*a)[common:], (*b)[common:]
	return true
}
