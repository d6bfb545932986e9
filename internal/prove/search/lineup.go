package search

import "math"

// lineUp is the open states in one order.
type lineUp struct {
	// layers has one for each depth of a beam or for each stage, and just one for any other order. They share next.
	layers []layer
	next   column[uint32]
	// current is the layer that states were last taken from, for the run that batch numbers.
	current, batch int
	order          Order
}

type layer struct {
	queue
	// turns counts those that a stage has had.
	turns int64
}

// add queues a state that has just been rated, and reports whether the budget allowed it.
func (l *lineUp) add(m *meter, c *candidate, seen tally) bool {
	const bytesPerLayer = 64
	number := l.order.layerOf(c)
	for len(l.layers) <= number {
		if !m.take(bytesPerLayer) {
			return false
		}
		l.layers = append(l.layers, layer{queue: queue{next: &l.next}})
	}
	return l.layers[number].push(m, l.order.key(c, seen), c.id)
}

// take removes the best state for a run of expansions. There must be one.
func (l *lineUp) take(batch int) uint32 {
	for ; batch != l.batch || l.layers[l.current].isEmpty(); l.batch = batch {
		if l.order == ByStage {
			l.turnToStage()
		} else {
			l.current = (l.current + 1) % len(l.layers)
		}
	}
	return l.layers[l.current].pop()
}

// turnToStage picks the stage that is most behind on its turns. The nth latest of those with states is due one for
// every n² of the latest's. So the search presses on, but a milestone with no win beyond it does not hold it for ever.
func (l *lineUp) turnToStage() {
	least, age := int64(math.MaxInt64), int64(1)
	for i := len(l.layers) - 1; i >= 0 && age*age < least; i-- {
		if l.layers[i].isEmpty() {
			continue
		}
		if lead := (l.layers[i].turns + 1) * age * age; lead < least {
			least, l.current = lead, i
		}
		age++
	}
	l.layers[l.current].turns++
}
