package walrus

import (
	"fmt"
	"strings"
	"testing"

	"playproof/internal/format/tiled"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

const corridor = "W> .. .. EE\n.. (v .. .."

// with adds layers or tilesets to a map.
func with(text, more string) string { return strings.Replace(text, "</map>", more+"</map>", 1) }

func objects(class, list string) string {
	return `<objectgroup name="Things" class="` + class + `">` + list + `</objectgroup>`
}

func retiled(text string, from int, to tiled.GID) string {
	return strings.Replace(text, fmt.Sprintf(",%d,", from+1), fmt.Sprintf(",%d,", to+1), 1)
}

func infinite(layers string) string {
	return `<map infinite="1" tilewidth="32" tileheight="32"><tileset firstgid="1"/>` + layers + `</map>`
}

func chunk(x, y int, cells string) string {
	return fmt.Sprintf(`<chunk x="%d" y="%d" width="2" height="1">%s</chunk>`, x, y, cells)
}

func chunked(chunks string) string {
	return `<layer name="Level"><data encoding="csv">` + chunks + `</data></layer>`
}

const movableV = firstMovable + 'v' - ' '

var faultyMaps = map[string]string{
	`the map has no "level" layer`:              strings.Replace(tmx(corridor), `"level"`, `"blocks"`, 1),
	`did you mean "level"?`:                     strings.Replace(tmx(corridor), `name="level"`, `class="lvel"`, 1),
	`layer "Level" is a second "level" layer`:   with(tmx("W> EE"), chunked("0,0")),
	`which only a tile layer can have`:          with(tmx(corridor), objects("LEVEL", "")),
	`which needs tiles or objects`:              with(tmx(corridor), `<imagelayer name="collide"/>`),
	`layer "level" has no spawn`:                tmx(".. EE"),
	`layer "level" has no exit`:                 tmx(".. W>"),
	`cell 2,0: this is a second spawn`:          tmx("W> EE W<"),
	`cell 1,1: the tile with id 95 is only art`: retiled(tmx(corridor), movableV, 95),
	`id 191 is only art`:                        retiled(tmx(corridor), movableV, 191),
	`id 198 is only art`:                        retiled(tmx(corridor), movableV, 198),
	`is from the tileset "trees.tsx"`:           with(retiled(tmx(corridor), movableV, 300), `<tileset firstgid="209" source="trees.tsx"/>`),
	`the limit is 64`:                           tmx("W> EE" + strings.Repeat(" (a", 65)),
	`a second start for the girl`:               tmx("W> EE GG GG"),
	`cell 1,1: the girl starts on a block`:      with(tmx(corridor), objects("player", `<object gid="199" x="32" y="64"/>`)),
	`the girl starts on a "collide" cell`:       with(tmx("W> EE ~~"), objects("player", `<object x="70" y="5"><point/></object>`)),
	`the girl starts outside the map`:           with(tmx(corridor), objects("player", `<object x="-9" y="5"/>`)),
	`template cannot be read, so the girl's`:    with(tmx(corridor), objects("player", `<object template="girl.tx" x="64" y="32"/>`)),
	`the shape "ellipse" cannot be used`:        with(tmx(corridor), objects("collide", `<object><ellipse/></object>`)),
	`spans 302 × 1 cells`:                       infinite(chunked(chunk(0, 0, "193,0") + chunk(300, 0, "0,197"))),
	`rectangles over too many cells`:            infinite(chunked(chunk(0, 0, "193,197")) + objects("collide", `<object width="9e7" height="9e7"/>`)),
	`did you mean "win-stack"?`:                 tmx(corridor, "win-stak=7"),
	`the property "title" twice`:                tmx(corridor, "title=A", "Title=B"),
	`unknown stack-order "filo"`:                tmx(corridor, "stack-order=filo"),
	`from 1 to 65,536`:                          tmx(corridor, "stack-size=65537"),
	`win-stack has "256"`:                       tmx(corridor, "win-stack=1, 256"),
	`3 numbers, which do not fit a stack-size`:  tmx(corridor, "win-stack=1,2,3", "stack-size=2"),
	`do not fit a display-size of 1`:            tmx(corridor, "win-display=éé", "display-size=1"),
	`"ñ" (U+00F1), which the display's code`:    tmx(corridor, "win-display=año"),
}

func TestFaultsAreNamed(t *testing.T) {
	for want, text := range faultyMaps {
		if _, problems := (Game{}).Load(game.Memory("test.tmx", []byte(text))); !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("want %q, got %v", want, problems)
		}
	}
}

func TestMapsThatPlayAlikeHashAlike(t *testing.T) {
	for name, pair := range map[string][2]string{
		"words":             {tmx(corridor), tmx(corridor, "title=Mine", "brief=Go on", "author=me")},
		"capitals":          {tmx(corridor, "stack-order=lifo"), tmx(corridor, "Stack-Order= LIFO ")},
		"flipped arrow":     {tmx("W> (^ EE"), retiled(tmx("W> (v EE"), movableV, movableV|tiled.FlipVertical)},
		"rotated arrow":     {tmx("W> (< EE"), retiled(tmx("W> (v EE"), movableV, movableV|tiled.FlipDiagonal|tiled.FlipHorizontal)},
		"flipped spawn":     {tmx(".. W< EE"), retiled(tmx(".. W> EE"), firstSpawn, firstSpawn|tiled.FlipHorizontal)},
		"girl as a tile":    {tmx("W> EE\n.. GG"), with(tmx("W> EE\n.. .."), objects("Player", `<object gid="199" x="40" y="60"/>`))},
		"girl as a polygon": {tmx("W> EE\n.. GG"), with(tmx("W> EE\n.. .."), objects("player", `<object x="70" y="30"><polygon points="0,0 -40,0 -20,36"/></object>`))},
		"rectangle":         {tmx("W> EE .. ~~ ~~"), with(tmx("W> EE .. .. .."), objects("collide", `<object x="81" y="-50" width="900" height="70"/>`))},
		"cropped infinite":  {tmx("W> ..\n.. EE\n~~ .."), infinite(chunked(chunk(-6, -3, "0,193")+chunk(-4, -2, "197,0")) + objects("collide", `<object x="-160" y="-32" width="32" height="32"/>`))},
	} {
		if load(t, pair[0]).Info().Hash != load(t, pair[1]).Info().Hash {
			t.Errorf("%s: the levels differ", name)
		}
	}
}

// Progress files hold hashes, so this one must never change.
func TestHashIsStable(t *testing.T) {
	if got := load(t, tmx(pen, "win-stack=1", "win-display=é")).Info().Hash; got != "71becc81400d35e66153f898" {
		t.Errorf("the hash is %s", got)
	}
}

func FuzzLevel(f *testing.F) {
	f.Add(tmx(workshop, "win-stack=3", "win-display=3 ", "stack-order=lifo"))
	f.Add(tmx(pen))
	for _, text := range faultyMaps {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = Game{}.Edit(text, "block 0,1 movable 49\ncollide 1,1 on\ncollide 2,0 off")
		level, problems := Game{}.Load(game.Memory("test.tmx", []byte(text)))
		if level == nil {
			if len(problems) == 0 {
				t.Fatal("refused without a reason")
			}
			return
		}
		report := referee.Prove(t.Context(), level[0], game.Request{Budget: game.Budget{States: 3000}, Facts: []string{game.HasDeadEnds}})
		if len(report.Problems) > 0 {
			t.Fatal(report.Problems)
		}
	})
}
