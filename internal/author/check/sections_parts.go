package check

import (
	"fmt"
	"slices"
	"strconv"

	"playproof/internal/author/insight"
	"playproof/internal/format/diag"
)

// The groups of parts, in the order in which they are shown.
const (
	required = iota
	shortens
	hinders
	needed
	unused
	unsettled
)

var partHeadings = []string{
	required:  "Required, since no win does without each",
	shortens:  "Shortens, since a longer win does without each",
	hinders:   "In the way, since a shorter win does without each",
	needed:    "Needed for par, though a longer win may do without each",
	unused:    "Unused, since par is the same without each",
	unsettled: "Not settled within the budget",
}

func (e Explanation) groupOf(part insight.Part) int {
	switch {
	case part.Needed == nil:
		return unsettled
	case !*part.Needed:
		return unused
	case part.Required == nil:
		return needed
	case *part.Required:
		return required
	case part.Cost < e.Cost:
		return hinders
	}
	return shortens
}

// partSections gives the parts of one kind, of which the same is true, one remark together.
func (e Explanation) partSections() []Section {
	sections := make([]Section, len(partHeadings))
	for group, heading := range partHeadings {
		sections[group].Heading = heading
	}
	told := make([]bool, len(e.Parts))
	for _, first := range e.partsByKind() {
		if told[first] {
			continue
		}
		group, remark := e.groupOf(e.Parts[first]), e.remarkOn(first)
		alike := []insight.Part{e.Parts[first]}
		for i := first + 1; i < len(e.Parts) && alike[0].Kind != ""; i++ {
			if part := e.Parts[i]; part.Kind == alike[0].Kind && part.IsRule == alike[0].IsRule && e.groupOf(part) == group {
				if other := e.remarkOn(i); other.Text == remark.Text && other.Play == remark.Play {
					alike, told[i] = append(alike, part), true
				}
			}
		}
		remark.Text = nameOfParts(alike) + remark.Text
		sections[group].Remarks = append(sections[group].Remarks, remark)
	}
	return sections
}

// partsByKind lists the parts' indexes, with those of one kind where its first is.
func (e Explanation) partsByKind() []int {
	order, rank, first := make([]int, len(e.Parts)), make([]int, len(e.Parts)), map[string]int{}
	for i, part := range e.Parts {
		if _, met := first[part.Kind]; !met || part.Kind == "" {
			first[part.Kind] = i
		}
		order[i], rank[i] = i, first[part.Kind]
	}
	slices.SortStableFunc(order, func(a, b int) int { return rank[a] - rank[b] })
	return order
}

// remarkOn says what follows a part's name.
func (e Explanation) remarkOn(index int) Remark {
	switch part := e.Parts[index]; {
	case e.groupOf(part) == unused:
		return Remark{Without: &index, Play: *part.Solution}
	case part.Par != nil && part.Needed != nil:
		return Remark{Text: ": without it, par is " + diag.Count(*part.Par, e.Level.Game.About().Unit)}
	}
	return Remark{}
}

func nameOfParts(alike []insight.Part) string {
	first := alike[0]
	var places []string
	for _, part := range alike {
		if part.Cell != nil {
			places = append(places, fmt.Sprintf("%d,%d", part.Cell[0], part.Cell[1]))
		} else {
			places = append(places, strconv.Itoa(part.Line))
		}
	}
	switch {
	case len(alike) > 1 && first.IsRule:
		return fmt.Sprintf("%s: each of the rules on lines %s", first.Kind, diag.List(places, "and"))
	case len(alike) > 1:
		return fmt.Sprintf("each %s at %s", first.Kind, diag.List(places, "and"))
	case first.IsRule && first.Kind != "":
		return fmt.Sprintf("%s: %s (line %d)", first.Kind, first.Name, first.Line)
	case first.Line > 0:
		return fmt.Sprintf("%s (line %d)", first.Name, first.Line)
	}
	return first.Name
}
