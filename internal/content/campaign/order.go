package campaign

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var namePieces = regexp.MustCompile(`[0-9]+|[^0-9]`)

// compareNames orders names as people do: "2" before "10", whatever the case.
func compareNames(a, b string) int {
	piecesOf := func(name string) []string { return namePieces.FindAllString(strings.ToLower(name), -1) }
	return cmp.Or(slices.CompareFunc(piecesOf(a), piecesOf(b), comparePieces), cmp.Compare(a, b))
}

func comparePieces(a, b string) int {
	if isNumber(a) && isNumber(b) {
		a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
		return cmp.Or(len(a)-len(b), cmp.Compare(a, b))
	}
	return cmp.Compare(a, b)
}

func isNumber(piece string) bool { return piece[0] >= '0' && piece[0] <= '9' }
