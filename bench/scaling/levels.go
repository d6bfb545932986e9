package main

import (
	"fmt"
	"strconv"
	"strings"
)

// level is a level's file.
type level struct{ name, text string }

// depot cannot be won within its limit, which takes a long search to show.
var depot = level{"depot.carrier.yaml", `map: |
  L........
  ...S.....
  ......T..
  .C.......
  ....G....
  .......H.
  .........
legend:
  L: launcher right
  S: spawner blue circle, orange triangle, green hexagon, orange pentagon
  T: spawner green square, orange circle, blue triangle, green triangle
  C: recolour blue green
  G: goal green pentagon
  H: goal orange square
limit: 9
`}

// Tiles of the funge sheet, as a map numbers them.
const (
	spawnRight = 193
	exit       = 197
	girl       = 199
	water      = 201
)

func locked(char byte) int  { return int(char-' ') + 1 }
func movable(char byte) int { return int(char-' ') + 97 }

const width = 8

// room is an open walrus level, given by its tiles' cells.
type room struct {
	height                 int
	level, collide, player map[int]int
	winStack               string
}

// hall cannot be won, and only listing its states shows it: the walrus would
// have to meet the one digit on both sides of a pool. A floor this large gets no
// lookahead, so the states grow as the height to the power of the blocks plus one.
func hall(height, plainBlocks int) level {
	const lane = 2 * width
	r := room{
		height: height, winStack: "1, 1", player: map[int]int{0: girl}, collide: map[int]int{lane + 4: water},
		level: map[int]int{lane: spawnRight, lane + 1: locked('0'), lane + 2: locked('0'), lane + 6: exit, 5*width + 3: movable('1')},
	}
	for i := range plainBlocks {
		r.level[(7+2*i)*width+3] = movable('a')
	}
	return level{"hall.tmx", r.tmx()}
}

// workshop can be won, after a search in which the lookahead does most of the work.
func workshop() level {
	r := room{
		height: 7, winStack: "12, 3", player: map[int]int{27: girl},
		level: map[int]int{9: movable('v'), 11: movable('3'), 13: movable('<'), 16: spawnRight, 25: movable('*'), 29: movable('4'), 42: exit},
	}
	return level{"workshop.tmx", r.tmx()}
}

func (r room) tmx() string {
	text := fmt.Sprintf(`<map width="%d" height="%d" tilewidth="32" tileheight="32">
<properties><property name="stack-size" value="2"/><property name="win-stack" value=%q/></properties>
<tileset firstgid="1" source="funge.tsx"/>
`, width, r.height, r.winStack)
	return text + r.layer("level", r.level) + r.layer("collide", r.collide) + r.layer("player", r.player) + "</map>\n"
}

func (r room) layer(name string, tiles map[int]int) string {
	cells := make([]string, width*r.height)
	for cell := range cells {
		cells[cell] = strconv.Itoa(tiles[cell])
	}
	return fmt.Sprintf("<layer name=%q><data encoding=\"csv\">%s</data></layer>\n", name, strings.Join(cells, ","))
}
