// Package picture draws a PuzzleScript grid as the page does, a pixel to a pixel. Text is
// left out, since it has no font.
package picture

import (
	"encoding/hex"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"

	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

// Camera draws the grids of one play of a level.
type Camera struct {
	level   *world.Level
	look    *compile.Look
	sprites []*image.RGBA
	// view is the cells that are shown.
	view    image.Rectangle
	picture *image.RGBA
}

// NewCamera starts at the level's top left corner.
func NewCamera(level *world.Level, look *compile.Look) *Camera {
	c := &Camera{level: level, look: look, view: image.Rect(0, 0, level.Width, level.Height)}
	if screen := look.Screen; screen != nil {
		c.view = c.view.Intersect(image.Rect(0, 0, screen.Width, screen.Height))
	}
	c.sprites = make([]*image.RGBA, len(look.Sprites))
	return c
}

// Size is that of each picture.
func (c *Camera) Size() image.Point {
	return image.Pt(c.view.Dx()*c.look.CellWidth, c.view.Dy()*c.look.CellHeight)
}

// Draw gives a picture that lasts until the next call.
func (c *Camera) Draw(grid world.Grid) *image.RGBA {
	if c.picture == nil {
		c.picture = image.NewRGBA(image.Rectangle{Max: c.Size()})
	}
	c.follow(grid)
	draw.Draw(c.picture, c.picture.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(c.picture, c.picture.Rect, image.NewUniform(colourOf(c.look.Background)), image.Point{}, draw.Over)
	groups := slices.Concat([]compile.DrawnGroup{{First: 1, Order: ">v"}}, c.look.Groups, []compile.DrawnGroup{{First: world.Object(len(c.sprites))}})
	for i, group := range groups[:len(groups)-1] {
		for _, cell := range c.cellsInOrder(group.Order) {
			corner := image.Pt((cell.X-c.view.Min.X)*c.look.CellWidth, (cell.Y-c.view.Min.Y)*c.look.CellHeight)
			for _, object := range c.objectsAt(grid, cell) {
				if object >= group.First && object < groups[i+1].First {
					sprite := c.spriteOf(object)
					draw.Draw(c.picture, sprite.Rect.Add(corner), sprite, sprite.Rect.Min, draw.Over)
				}
			}
		}
	}
	return c.picture
}

func (c *Camera) objectsAt(grid world.Grid, cell image.Point) []world.Object {
	return grid[(cell.Y*c.level.Width+cell.X)*c.level.Layers:][:c.level.Layers]
}

// cellsInOrder lists those in view. The order is that of a syntax.Divider.
func (c *Camera) cellsInOrder(order string) (cells []image.Point) {
	shown := c.view.Intersect(image.Rect(0, 0, c.level.Width, c.level.Height))
	for i := range shown.Dx() * shown.Dy() {
		x, y := i%shown.Dx(), i/shown.Dx()
		if strings.IndexAny(order, "^v") == 0 {
			x, y = i/shown.Dy(), i%shown.Dy()
		}
		if strings.Contains(order, "<") {
			x = shown.Dx() - 1 - x
		}
		if strings.Contains(order, "^") {
			y = shown.Dy() - 1 - y
		}
		cells = append(cells, shown.Min.Add(image.Pt(x, y)))
	}
	return cells
}

// follow moves the view to the first player, column by column. Without one it stays where it was.
func (c *Camera) follow(grid world.Grid) {
	if c.look.Screen == nil {
		return
	}
	start := func(at, size, whole int) int {
		if c.look.Screen.Follows {
			return max(min(at-size/2, whole-size), 0)
		}
		return at - at%size
	}
	for x := range c.level.Width {
		for y := range c.level.Height {
			if c.holdsPlayer(c.objectsAt(grid, image.Pt(x, y))) {
				corner := image.Pt(start(x, c.view.Dx(), c.level.Width), start(y, c.view.Dy(), c.level.Height))
				c.view = c.view.Add(corner.Sub(c.view.Min))
				return
			}
		}
	}
}

func (c *Camera) holdsPlayer(objects []world.Object) bool {
	player := c.level.Player
	for part := range player.Objects.All() {
		if slices.Contains(objects, part) != player.All {
			return !player.All
		}
	}
	return player.All
}

// spriteOf has its bounds from the top left of the cell.
func (c *Camera) spriteOf(object world.Object) *image.RGBA {
	if c.sprites[object] != nil {
		return c.sprites[object]
	}
	written, width := c.look.Sprites[object], 0
	for _, row := range written.Rows {
		width = max(width, len(row))
	}
	sprite := image.NewRGBA(image.Rect(0, 0, width, len(written.Rows)).Add(image.Pt(written.X, written.Y)))
	for y, row := range written.Rows {
		for x, pixel := range []byte(row) {
			if index := strings.IndexByte(syntax.Pixels, pixel); index >= 0 && index < len(written.Colours) {
				sprite.Set(written.X+x, written.Y+y, colourOf(written.Colours[index]))
			}
		}
	}
	c.sprites[object] = sprite
	return sprite
}

// colourOf reads #rgb or #rrggbb, either with an alpha after it. Any other colour is clear.
func colourOf(css string) color.NRGBA {
	digits, isHex := strings.CutPrefix(css, "#")
	if len(digits) <= len("rgba") {
		var doubled strings.Builder
		for _, digit := range digits {
			doubled.WriteString(strings.Repeat(string(digit), 2))
		}
		digits = doubled.String()
	}
	parts, err := hex.DecodeString(digits + "ff")
	if !isHex || err != nil || len(parts) < 4 {
		return color.NRGBA{}
	}
	return color.NRGBA{parts[0], parts[1], parts[2], parts[3]}
}
