package main

const (
	sea   paint = 0x3f97d6
	frost paint = 0xcfe2f3
)

var wholeTile = box(-1, -1, tileSize+1, tileSize+1, 0)

// The sides of a water tile that meet land, as bits of its id past firstShore.
const (
	northShore = 1 << iota
	eastShore
	southShore
	westShore
	allShores = northShore | eastShore | southShore | westShore
)

func water(shores int) func(tile) {
	// An open side lies far enough beyond the tile that its corners do not show.
	past := func(shore int) float64 {
		if shores&shore != 0 {
			return 0
		}
		return 40
	}
	pool := box(-past(westShore), -past(northShore), tileSize+past(eastShore), tileSize+past(southShore), 13)
	return func(t tile) {
		t.fill(0xa5cdec, pool)
		surface := pool.within(pool.moved(0, 6))
		t.fill(0x7dbfec, surface)
		t.fill(sea, surface.grown(-3))
		t.fill(0x8cc8f0, line(2, "12,27 ~15.5,31 19,27 ~22.5,31 26,27; 37,48 ~40.5,52 44,48 ~47.5,52 51,48"))
	}
}

// ground has a faint seam, so that players can count cells.
func ground(t tile, colour, seam paint) {
	t.fill(seam, wholeTile)
	t.fill(colour, box(0.7, 0.7, 63.3, 63.3, 5))
}

func snow(t tile) { ground(t, 0xf4f9fe, 0xdfebf7) }

func drift(t tile) {
	ground(t, 0xebf3fc, 0xdfebf7)
	t.fill(0xdae8f6, line(1.8, "12,46 ~18,41 25,45; 42,19 ~47,15 52,18; 46,50; 18,17"))
}

func ice(t tile) {
	ground(t, 0xcdebf8, 0xb7ddf0)
	t.fill(white.faded(0.7), line(2, "11,24 24,11; 12,32 18,26; 43,54 54,43"))
}

func planks(t tile) {
	ground(t, 0xe3bf8f, 0xc29a68)
	t.fill(0xcba470, line(1.3, "1,21.5 63,21.5; 1,42.5 63,42.5; 40,1 40,21; 20,22 20,42; 46,43 46,63"))
}

func rock(t tile) {
	t.shadow(27)
	stone := region("7,55 ~4,38 14,29 ~18,13 33,14 ~48,14 51,30 ~61,40 57,55 ~32,61 7,55")
	t.solid(0x8a97ad, stone)
	t.fill(0x6f7d96, oval(52, 56, 26, 17).within(stone))
	t.fill(white, region("0,33 ~16,39 22,31 ~29,39 37,31 ~45,37 64,29 64,0 0,0 0,33").within(stone))
}

func pine(t tile) {
	t.shadow(21)
	t.solid(boot, box(28, 48, 36, 59, 2))
	for _, tier := range []struct{ top, scale float64 }{{24, 1}, {13, 0.82}, {3.5, 0.6}} {
		boughs := region("0,0 ~9,15 23,24 ~0,31 -23,24 ~-9,15 0,0").scaled(tier.scale).moved(32, tier.top)
		t.solid(0x2f9273, boughs)
		t.fill(white, region("-24,18 ~-9,23 -5,16 ~0,23 5,16 ~9,23 24,18 0,-9 -24,18").scaled(tier.scale).moved(32, tier.top).within(boughs))
	}
}

func snowman(t tile) {
	t.shadow(19)
	t.fill(boot, line(2, "18,40 7,31; 11,34 6,37").paired())
	t.solid(white, oval(32, 45, 16, 13.5))
	t.solid(white, disc(32, 23, 11))
	t.solid(parka, line(3.5, "23,32 ~32,37 41,32; 38,35 40,42"))
	t.solid(0x5d6f8f, region("23,14 26,4 38,4 41,14 23,14"))
	t.fill(ink, line(3, "28,21; 36,21; 32,44; 32,51"))
	t.fill(0xff8c32, region("31,23.5 42,26.5 31,28 31,23.5"))
}

func fish(t tile) {
	t.solid(0xff9f6e, oval(29, 36, 13, 7.5).and(region("39,36 50,28 ~47,36 50,44 39,36")))
	t.fill(ink, disc(22, 34.5, 1.5).and(line(1, "27,31.5 ~29.5,36 27,40.5")))
}

func footprints(t tile) {
	t.fill(frost, line(5, "8,42 13,41; 21,28 26,27; 35,39 40,38; 49,25 54,24"))
}

func lantern(t tile) {
	t.shadow(13)
	t.fill(gold.faded(0.25), disc(32, 21, 20))
	t.solid(boot, box(30, 28, 34, 58, 1.5))
	t.solid(0xffe27d, region("23,13 41,13 38,30 26,30 23,13"))
	t.fill(white, oval(32, 22, 3, 4.5))
	t.solid(parka, region("20,13 32,4 44,13 20,13"))
}

func flag(t tile) {
	t.shadow(16)
	t.solid(parka, region("26,8 ~38,5 54,17 ~40,25 26,27 26,8"))
	t.solid(belly, line(3, "24,6 24,56"))
	t.solid(white, region("14,58 ~24,45 36,58 14,58"))
}

func crystals(t tile) {
	t.shadow(23)
	t.solid(0x9fdcf5, region("17,57 7,36 11,27 20,32 29,57 17,57").paired())
	t.solid(0xc4eeff, region("25,58 22,20 32,7 42,20 39,58 25,58"))
	t.fill(white, region("32,9 24,20 27,56 31,56 32,9"))
}

func puffin(t tile) {
	t.shadow(15)
	t.solid(0xff8c32, oval(26, 57, 4.5, 1.8).paired())
	t.solid(0x33405c, oval(31, 42, 13, 14).and(disc(33, 24, 10.5)).and(region("20,44 12,53 24,53 20,44")))
	t.fill(white, oval(35, 44, 8, 11).and(oval(36, 24, 6.5, 7)))
	t.solid(0xff8c32, region("42,19 ~50,21 52,27 ~47,30 42,29 42,19"))
	t.fill(ink, disc(36.5, 23, 1.7))
}

func floe(t tile) {
	slab := region("8,48 19,37 45,38 56,48 45,58 17,57 8,48").grown(2)
	t.fill(0xa5cdec, slab.moved(0, 3.5))
	t.fill(white, slab)
}
