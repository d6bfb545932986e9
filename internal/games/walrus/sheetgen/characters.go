package main

const (
	parka  paint = 0xe8503f
	fur    paint = 0xfff4e2
	skin   paint = 0xe9b287
	hair   paint = 0x38262b
	blush  paint = 0xf2766b
	wool   paint = 0x21b5a8
	boot   paint = 0x6b4531
	hide   paint = 0xb07c5b
	belly  paint = 0xcf9f7b
	fin    paint = 0x8d5e43
	muzzle paint = 0xf1d3b0
	gold   paint = 0xffcc45
)

// girlBody is her boots and parka, with arms along the strokes given.
func girlBody(t tile, boots shape, arms string, mittens shape) {
	t.shadow(16)
	t.solid(boot, boots)
	t.solid(parka, region("24,32 40,32 44,51 20,51 24,32").and(line(6, arms)))
	t.solid(fur, line(4, "20,51.5 44,51.5"))
	t.solid(wool, mittens)
}

func standing(t tile) {
	girlBody(t, box(23, 50, 30, 59, 3).paired(), "24,36 17,44; 40,36 47,44", disc(16, 46, 3.4).paired())
}

// hood is the parka's hood, with its ring of fur around x.
func hood(t tile, x float64) {
	t.solid(parka, disc(32, 20, 17))
	ring := oval(x, 21.5, 14.5, 13.5)
	for _, tuft := range []complex128{-13, 13, -12i, 12i, -11 - 6.5i, 11 - 6.5i, -11 + 6.5i, 11 + 6.5i, -6 - 10.5i, 6 - 10.5i, -6 + 10.5i, 6 + 10.5i} {
		ring = ring.and(disc(x+real(tuft), 21.5+imag(tuft), 3.4))
	}
	t.solid(fur, ring)
}

// face looks ahead, or aside by some pixels.
func face(t tile, aside float64, eyes, mouth shape) {
	hood(t, 32+aside)
	head := oval(32+aside, 22, 11.5, 10.5)
	t.fill(skin, head)
	t.fill(hair, region("18,24 ~26,20 29,15 ~35,20 46,21 46,8 18,8 18,24").moved(aside, 0).within(head))
	features := 1.5 * aside
	t.fill(blush.faded(0.7), oval(24.5, 26.5, 2.6, 1.8).paired().moved(features, 0).within(head))
	t.fill(ink, eyes.and(mouth).moved(features, 0))
}

var (
	openEyes = oval(27.3, 23, 1.6, 2.2).paired()
	smile    = line(1.3, "29.5,27.5 ~32,30 34.5,27.5")
)

func girlFront(t tile) {
	standing(t)
	t.solid(hair, line(2.6, "26,35 25.5,43").paired())
	t.fill(gold, line(2, "24.3,42 26.7,42").paired())
	face(t, 0, openEyes, smile)
}

func girlCheering(t tile) {
	girlBody(t, box(21, 50, 28, 58, 3).paired(), "24,38 11,29; 40,38 53,29", disc(9, 26, 3.6).paired())
	face(t, 0, line(1.5, "25,23.5 ~27.3,20 29.6,23.5").paired(), region("28.5,26.5 35.5,26.5 ~35,31 32,31 ~29,31 28.5,26.5"))
}

func girlBack(t tile) {
	standing(t)
	t.solid(fur, oval(32, 19, 17.5, 16))
	t.solid(parka, oval(32, 22, 15, 14))
	t.fill(0xb83a30, line(1.4, "32,10 32,35"))
	t.solid(gold, sparkle(32, 43.5, 3.5))
}

func girlSide(t tile) {
	girlBody(t, box(21, 50, 29, 59, 3).and(box(34, 50, 43, 59, 3)), "26,36 20,43; 38,36 44,42", disc(19, 45, 3.4).and(disc(46, 43, 3.4)))
	face(t, 3, openEyes, smile)
}

func girlPushing(t tile) {
	girlBody(t, line(7, "24,51 17,56").and(box(33, 50, 42, 59, 3)), "34,38 55,36; 34,43 54,44", oval(58, 35, 3, 4).and(oval(57, 44, 3, 4)))
	face(t, 4, line(1.5, "25.5,21 29,23 25.5,25").paired(), oval(32, 28, 1.8, 1.4))
}

// mood is what the walrus's eyes say.
type mood int

const (
	awake mood = iota
	puzzled
	happy
	asleep
)

// walrusFace is drawn about the middle of the tile, then moved.
func walrusFace(t tile, feeling mood, dx, dy float64) {
	at := func(s shape) shape { return s.moved(dx, dy) }
	t.solid(0xfffdf2, at(region("24,34 ~23.5,44 27,50 ~29,43 29,34 24,34").paired()))
	t.solid(muzzle, at(oval(26, 31.5, 7.5, 5.8).paired()))
	t.fill(fin, at(line(1.3, "22.5,30.5; 25.5,33.5; 22.5,34; 26.5,30.5").paired()))
	t.fill(ink, at(line(0.9, "19,30 14.5,29; 19,33 14.5,34.5").paired()))
	t.fill(ink, at(oval(32, 27, 3.8, 2.7)))
	t.fill(ink, at(line(1.2, "30,10.5 28.5,6.5; 33,10.5 34,6")))
	switch feeling {
	case awake:
		t.fill(ink, at(disc(24.5, 21, 2.7).paired()))
		t.fill(white, at(disc(25.3, 20, 1).and(disc(40.3, 20, 1))))
	case puzzled:
		t.solid(white, at(disc(24.5, 20, 3.6).and(disc(39.5, 20.5, 2.6))))
		t.fill(ink, at(disc(25.5, 19, 1.6).and(disc(40, 19.7, 1.4))))
	case happy:
		t.fill(ink, at(line(1.8, "21.5,22 ~24.5,17 27.5,22").paired()))
		t.fill(blush.faded(0.7), at(oval(19.5, 25, 2.6, 1.7).paired()))
	case asleep:
		t.fill(ink, at(line(1.6, "21.5,20.5 ~24.5,24 27.5,20.5").paired()))
	}
}

func walrusSide(feeling mood) func(tile) {
	return func(t tile) {
		t.shadow(28)
		t.solid(fin, region("14,52 ~3,50 3,39 ~8,40 9,44 ~10,39 15,38 ~17,46 14,52"))
		body := region("9,50 ~14,33 27,28 ~27,11 42,11 ~58,11 58,30 ~61,56 44,57 19,57 ~9,57 9,50")
		t.solid(hide, body)
		t.fill(belly, oval(44, 54, 17, 12).within(body))
		t.fill(fin, line(1.2, "19,40 ~17,43 18,46; 23,37 ~21,40 22,43"))
		t.solid(wool, line(5, "27,32 ~36,45 57,39").and(line(4.5, "27,32 19,28")))
		t.solid(fin, region("29,48 ~27,56 21,59 ~34,62 37,50 29,48"))
		walrusFace(t, feeling, 12, 1)
	}
}

var upright = region("32,10 ~48,10 49,28 ~57,42 53,52 ~51,58 32,58 ~13,58 11,52 ~7,42 15,28 ~16,10 32,10")

func walrusFront(feeling mood) func(tile) {
	return func(t tile) {
		t.shadow(27)
		flippers := region("14,46 ~8,54 3,57 ~14,62 21,55 14,46")
		if feeling == happy {
			flippers = region("16,42 ~3,38 3,22 ~13,26 18,35 16,42")
		}
		t.solid(fin, flippers.paired())
		t.solid(hide, upright)
		t.fill(belly, oval(32, 53, 15, 13).within(upright))
		t.solid(wool, line(5, "14,34 ~32,47 50,34").and(line(4.5, "46,39 48,48")))
		walrusFace(t, feeling, 0, 0)
	}
}

func walrusBack(t tile) {
	t.shadow(27)
	t.solid(fin, region("14,40 ~6,42 3,48 ~12,52 18,48 14,40").paired())
	t.solid(muzzle, oval(18, 25, 5, 4.5).paired())
	t.solid(hide, upright)
	t.fill(ink, line(1.2, "30,10.5 28.5,6.5; 33,10.5 34,6"))
	t.solid(wool, line(5, "15,29 ~32,35 49,29").and(line(4.5, "21,32 19,40")))
	t.fill(fin, line(1.2, "26,41 ~32,43 38,41; 28,45 ~32,46.5 36,45"))
	t.solid(fin, region("32,50 ~23,51 20,60 ~29,62 32,56 32,50").paired())
}
