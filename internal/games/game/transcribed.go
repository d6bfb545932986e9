package game

// Transcribed is a Level whose solutions can be written as Python.
type Transcribed interface {
	// AsPython writes valid solution text, which need not win. If that cannot be done,
	// the text is only comments, which say why and what the solution does.
	AsPython(solution string) string
}
