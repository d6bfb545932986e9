package tiled

import "image"

// Box is an upright rectangle, in pixels.
type Box struct{ Left, Top, Width, Height float64 }

// fill is where a sprite is drawn in a frame of some size, from the frame's corner.
func (s *Sheet) fill(sprite Sprite, width, height float64) Box {
	across, down := width/float64(sprite.Area.Dx()), height/float64(sprite.Area.Dy())
	if s.keepsAspect {
		across, down = min(across, down), min(across, down)
	}
	box := Box{Width: across * float64(sprite.Area.Dx()), Height: down * float64(sprite.Area.Dy())}
	box.Left = (width-box.Width)/2 + across*float64(s.Offset.X)
	box.Top = (height-box.Height)/2 + down*float64(s.Offset.Y)
	return box
}

// InCell is where a tile layer draws a sprite, from its cell's top left corner.
// It stands on the bottom left one. The sprite's area must not be empty.
func (s *Sheet) InCell(sprite Sprite, gid GID, cell image.Point) Box {
	frame := sprite.Area.Size()
	if s.fitsGrid {
		frame = cell
	}
	box := s.fill(sprite, float64(frame.X), float64(frame.Y))
	x, y := box.Left+box.Width/2, box.Top+box.Height/2+float64(cell.Y-frame.Y)
	if gid&FlipDiagonal != 0 {
		swap := float64(frame.Y-frame.X) / 2
		x, y, box.Width, box.Height = x+swap, y+swap, box.Height, box.Width
	}
	return Box{x - box.Width/2, y - box.Height/2, box.Width, box.Height}
}

// AsDrawn is a tile object that covers just what its sprite does, with the
// tileset's alignment, offset and fill mode. The sprite's area must not be empty.
func (s *Sheet) AsDrawn(o Object, sprite Sprite) Object {
	if o.unsized {
		o.Width, o.Height = float64(sprite.Area.Dx()), float64(sprite.Area.Dy())
	}
	box := s.fill(sprite, o.Width, o.Height)
	o.X, o.Y = o.turned(box.Left-s.AnchorX*o.Width, box.Top+box.Height-s.AnchorY*o.Height)
	o.Width, o.Height = box.Width, box.Height
	return o
}
