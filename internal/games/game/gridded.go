package game

// Gridded is a Collection whose levels can be told from one version of a file to the next.
type Gridded interface {
	// Grids gives the part of a text that is each level's own, even if the text has errors.
	Grids(text string) []string
}
