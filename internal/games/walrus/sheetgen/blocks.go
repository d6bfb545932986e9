package main

import "strings"

// family colours the blocks that do one kind of thing. Colour only helps: the
// glyph says what a block does, and its build whether it moves.
type family struct {
	members    string
	face, side paint
}

var families = []family{
	{"><^v", 0xffd45c, 0xd99a1f},
	{"0123456789", 0x9be28f, 0x4fa85c},
	{"+-*/%`!", 0xffab6b, 0xd9702e},
	{`:\$`, 0xd3b4ff, 0x9470d6},
	{`,."`, 0x8fe3ec, 0x3aa5b8},
	{"_|#j", 0xffadd6, 0xd666a0},
	{"@", 0xff8478, 0xc9443f},
}

func familyOf(char rune) family {
	for _, f := range families {
		if strings.ContainsRune(f.members, char) {
			return f
		}
	}
	return family{face: 0xf3ddb5, side: 0xbd955c}
}

// lockedBlock is a dark, square plate, bolted to the ground.
func lockedBlock(t tile, char rune) {
	t.solid(0x5d6f8f, box(2.5, 2.5, 61.5, 61.5, 4))
	t.fill(0x3d4c6a, box(5, 5, 59, 59, 2))
	bolts := disc(10, 10, 2.6).and(disc(10, 54, 2.6)).paired()
	t.fill(ink, bolts.moved(0, 1))
	t.fill(0xaebdd6, bolts)
	if char != ' ' {
		t.fill(familyOf(char).face, glyph(char, 32))
	}
}

// movableBlock is a bright, rounded toy that stands up from the ground.
func movableBlock(t tile, char rune) {
	colours := familyOf(char)
	t.fill(ink.faded(0.18), box(5, 20, 59, 63.5, 13))
	t.solid(colours.side, box(7, 4, 57, 59, 12))
	t.fill(colours.face, box(7, 4, 57, 51, 12))
	t.fill(white.faded(0.7), line(2.5, "11.5,17 ~11.5,8.5 20,8.5"))
	if char != ' ' {
		t.fill(ink, glyph(char, 28))
	}
}

// spawn is the hole in the ice that the walrus comes out of.
func spawn(arrow rune) func(tile) {
	return func(t tile) {
		t.solid(white, disc(32, 32, 27))
		t.fill(sea, disc(32, 32, 22))
		t.fill(white, glyph(arrow, 32))
	}
}

var doorway = region("19,58 19,39 ~19,25 32,25 ~45,25 45,39 45,58 19,58")

func igloo(t tile) {
	t.shadow(31)
	dome := region("3,57 ~1,7 32,7 ~63,7 61,57 3,57")
	t.solid(white, dome)
	t.fill(0xd5e7f7, dome.within(box(0, 46, 64, 64, 0)))
	t.fill(0xa3c3e0, line(1.4, "0,20 ~32,15 64,20; 0,33 ~32,29 64,33; 0,46 64,46; 32,7 32,17; 19,18 17,31; 45,18 47,31; 9,33 8,46; 55,33 56,46").within(dome))
	t.solid(0xe6f1fb, doorway.grown(3.5).within(box(0, 0, 64, 58, 0)))
}

func closedExit(t tile) {
	igloo(t)
	t.solid(0x9c6238, doorway)
	t.fill(0x74441f, line(1.3, "27.5,26 27.5,58; 36.5,26 36.5,58").within(doorway))
	t.solid(0xdfe6f0, line(2, "28,42 28,38 ~28,34 32,34 ~36,34 36,38 36,42"))
	t.solid(gold, box(25, 41, 39, 52, 2.5))
	t.fill(ink, disc(32, 45, 1.9).and(line(1.6, "32,45 32,49")))
}

func openExit(t tile) {
	igloo(t)
	t.solid(0xffb938, doorway)
	t.fill(0xffe27d, doorway.grown(-3).moved(0, 3))
	t.fill(0xfffbe0, doorway.grown(-7).moved(0, 7))
	t.fill(paint(0xffe27d).faded(0.85), region("19,58 45,58 51,64 13,64 19,58"))
	t.solid(gold, sparkle(8, 10, 6).and(sparkle(57, 8, 4.5)))
}

func sparkle(x, y, radius float64) shape {
	return region("0,-1 ~0.15,-0.15 1,0 ~0.15,0.15 0,1 ~-0.15,0.15 -1,0 ~-0.15,-0.15 0,-1").scaled(radius).moved(x, y)
}
