package prove

// axis is a lower bound on the girl's steps along one axis of the map. It is the bound of
// Atallah and Kosaraju for a crane on a line.
//
// Gap i lies between places i and i+1. To push a block some way, she must herself cross
// each gap behind it in that direction, and two pushes cannot share a crossing. Crossings of
// one gap alternate in direction. So if pushes need it crossed onward 3 times and back once,
// she crosses it at least 3 times each way to end where she began: twice the greater count. If she
// ends on its far side, there is one crossing more in that direction than in the other,
// which endingBeyond allows for. Each step crosses just one gap of one axis, so the counts
// of all the gaps of both axes add up to a bound on her steps.
//
// For example, she stands at 0, and two blocks at 1 must both go to 3. Each needs her to
// cross gaps 0 and 1 onward, so to end at 2 she crosses each onward, back and onward: 6 steps.
type axis struct {
	// onward and back count by gap the crossings that she must make.
	onward, back []int
	// She starts on girl, and must get as far as first and as last.
	girl, first, last int
	totals            []int
}

func newAxis(length int) axis {
	return axis{onward: make([]int, length-1), back: make([]int, length-1), totals: make([]int, length)}
}

func (a *axis) reset(girl int) {
	clear(a.onward)
	clear(a.back)
	a.girl, a.first, a.last = girl, girl, girl
}

// add has her push a block, which is somewhere from low to high, to somewhere from
// begin to end. It must be possible.
func (a *axis) add(low, high, begin, end int) {
	a.first, a.last = min(a.first, high), max(a.last, low)
	for gap := end + 1; gap <= low; gap++ {
		a.back[gap]++
	}
	for gap := high - 1; gap <= begin-2; gap++ {
		a.onward[gap]++
	}
}

// steps gives the fewest, by the place where she ends.
func (a *axis) steps() []int {
	total := 0
	for gap := range a.onward {
		if a.girl <= gap && gap < a.last {
			a.onward[gap] = max(a.onward[gap], 1)
		} else if a.first <= gap && gap < a.girl {
			a.back[gap] = max(a.back[gap], 1)
		}
		total += 2 * max(a.onward[gap], a.back[gap])
	}
	a.totals[a.girl] = total
	for gap := a.girl; gap < len(a.onward); gap++ {
		a.totals[gap+1] = a.totals[gap] + endingBeyond(a.onward[gap], a.back[gap])
	}
	for gap := a.girl - 1; gap >= 0; gap-- {
		a.totals[gap] = a.totals[gap+1] + endingBeyond(a.back[gap], a.onward[gap])
	}
	return a.totals
}

// endingBeyond is the change in a gap's crossings if she ends on its far side:
// one less way back, or one more way there.
func endingBeyond(there, back int) int {
	if there > back {
		return -1
	}
	return 1
}
