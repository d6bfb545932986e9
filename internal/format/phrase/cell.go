package phrase

// Cell names a cell as players are always told it, counting from 1. Files count x and y from 0.
func Cell(x, y int) *Phrase {
	return New("column {column}, row {row}", "column", x+1, "row", y+1)
}
