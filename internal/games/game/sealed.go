package game

// Sealable is a Level whose own file holds its solution.
type Sealable interface {
	// Sealed is the text of a file for a test. It loads as the same level, with the same
	// hash, and holds no solution, so it gives no hints and its verdict is Unknown.
	Sealed() string
}
