package prove

// matcher stands in for the display, which nothing reads but the exit. All that
// matters of it is the longest beginning of the wanted text that it ends with.
// This is the automaton of Knuth, Morris and Pratt.
type matcher struct {
	Text []byte
	// fallback[n] is the longest match, shorter than n, that a match of n implies.
	fallback []int
}

func newMatcher(text []byte) matcher {
	m := matcher{text, make([]int, len(text)+1)}
	for n := 1; n < len(text); n++ {
		m.fallback[n+1] = m.After(m.fallback[n], text[n:n+1])
	}
	return m
}

// After is how much is matched once more is shown.
func (m matcher) After(matched int, shown []byte) int {
	for _, char := range shown {
		for matched > 0 && (matched == len(m.Text) || m.Text[matched] != char) {
			matched = m.fallback[matched]
		}
		if matched < len(m.Text) && m.Text[matched] == char {
			matched++
		}
	}
	return matched
}
