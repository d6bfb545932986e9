package walrus

import (
	"fmt"
	"html"
	"math/rand/v2"
	"strings"

	"playproof/internal/games/walrus/world"
)

// The tiles of the funge sheet that generated maps are drawn with, by id.
const (
	noTile   = -1
	girlTile = 198
	iceTile  = 202
	firstSea = 224
)

var (
	snowTiles = [2]int{217, 201}
	// standingTiles are a rock, a pine, a snowman, a lantern, a crystal and a puffin.
	standingTiles = []int{203, 204, 205, 219, 221, 222}
	// seaTiles are a fish and a floe.
	seaTiles = []int{206, 223}
)

// writeMap writes a level as a TMX file that goes beside the starter's funge sheet.
func writeMap(l *drawnLevel, random *rand.Rand) string {
	var text strings.Builder
	fmt.Fprintf(&text, `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="96" tileheight="96" infinite="0" nextlayerid="6" nextobjectid="1">
 <properties>
`, l.Width, l.Height)
	property := func(name string, value any, given bool) {
		if given {
			fmt.Fprintf(&text, "  <property name=%q value=\"%s\"/>\n", name, html.EscapeString(fmt.Sprint(value)))
		}
	}
	property("brief", l.brief, true)
	property("stack-size", l.StackSize, true)
	property("title", l.title, true)
	property("win-display", world.Decode(l.WinDisplay), len(l.WinDisplay) > 0)
	property("win-stack", strings.Trim(fmt.Sprintf("%d", l.WinStack), "[]"), l.WinStack != nil)
	text.WriteString(" </properties>\n <tileset firstgid=\"1\" source=\"funge.tsx\"/>\n")
	layers := map[string]func(cell int) int{
		"ground":     func(cell int) int { return groundTile(l.Level, cell) },
		"decoration": func(cell int) int { return decorationTile(l.Level, cell, random) },
		collideRole:  func(cell int) int { return collideTile(l.Level, cell, random) },
		levelRole:    func(cell int) int { return levelTile(l.Level, cell) },
		playerRole:   func(cell int) int { return map[bool]int{true: girlTile, false: noTile}[cell == l.Girl] },
	}
	for i, name := range []string{"ground", collideRole, "decoration", levelRole, playerRole} {
		var rows []string
		for y := range l.Height {
			row := make([]string, l.Width)
			for x := range row {
				row[x] = fmt.Sprint(layers[name](y*l.Width+x) + 1)
			}
			rows = append(rows, strings.Join(row, ","))
		}
		fmt.Fprintf(&text, " <layer id=\"%d\" name=%q width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n%s\n</data>\n </layer>\n",
			i+1, name, l.Width, l.Height, strings.Join(rows, ",\n"))
	}
	return text.String() + "</map>\n"
}

// groundTile is ice along the walrus's row, to show where he will go, and snow elsewhere.
func groundTile(l *world.Level, cell int) int {
	at := l.Point(cell)
	if at.Y == l.Point(l.Spawn.Cell).Y {
		return iceTile
	}
	return snowTiles[(at.X+at.Y)%2]
}

// collideTile is water with a shore on each side that meets land or, if it is alone,
// something that stands on the snow.
func collideTile(l *world.Level, cell int, random *rand.Rand) int {
	if !l.Collide[cell] {
		return noTile
	}
	if isLone(l, cell) {
		return standingTiles[random.IntN(len(standingTiles))]
	}
	shores := 0
	for d := range world.Directions {
		if next := l.Beside(cell, d); next != world.Nowhere && !l.Collide[next] {
			shores |= 1 << ((d + 1) % world.Directions) // the sheet's bits start from the north
		}
	}
	return firstSea + shores
}

// isLone reports whether no neighbour of a cell is a collide tile.
func isLone(l *world.Level, cell int) bool {
	for d := range world.Directions {
		if next := l.Beside(cell, d); next != world.Nowhere && l.Collide[next] {
			return false
		}
	}
	return true
}

// decorationTile puts something on the water now and then.
func decorationTile(l *world.Level, cell int, random *rand.Rand) int {
	const cellsForEach = 6
	if !l.Collide[cell] || isLone(l, cell) || random.IntN(cellsForEach) > 0 {
		return noTile
	}
	return seaTiles[random.IntN(len(seaTiles))]
}

func levelTile(l *world.Level, cell int) int {
	switch char := l.Start().CharAt(cell); {
	case l.Locked[cell] != world.NoBlock:
		return firstLocked + int(char-' ')
	case char != world.NoBlock:
		return firstMovable + int(char-' ')
	case l.Exit[cell]:
		return closedExit
	case cell == l.Spawn.Cell:
		return firstSpawn + int(l.Spawn.Facing)
	}
	return noTile
}
