package gocode

import "playproof/internal/author/rules"

// neededFor finds what the wanted paths and the design's rules use, however
// indirectly. With no paths, that is everything.
func neededFor(design *rules.Design, wanted []string) (map[*rules.Node]bool, error) {
	needed := map[*rules.Node]bool{}
	var need func(node *rules.Node)
	need = func(node *rules.Node) {
		if needed[node] {
			return
		}
		needed[node] = true
		for name := range node.Formula().Names() {
			need(name.Node)
		}
	}
	for _, path := range wanted {
		place, err := design.Find(path)
		if err != nil {
			return nil, err
		}
		need(place.Node)
	}
	for _, node := range design.Nodes {
		if len(wanted) == 0 || node.Count != nil {
			need(node)
		}
	}
	for _, rule := range design.Invariants {
		for name := range rule.Holds.Names() {
			if isTested(rule) {
				need(name.Node)
			}
		}
	}
	return needed, nil
}

// isTested is false of a "(= x)" that holds by definition.
func isTested(rule *rules.Invariant) bool { return !rule.Defines || hasField(rule.Owner) }
