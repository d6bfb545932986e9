package walrus

import (
	"fmt"
	"html"
	"strings"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
)

// tmx draws a map from rows of cells: ".." is empty, "[x" a locked block and
// "(x" a movable one, "W>" the spawn, "EE" an exit, "GG" the girl, "~~" water.
// Properties are given as "name=value".
func tmx(picture string, properties ...string) string {
	rows := strings.Split(strings.TrimSpace(picture), "\n")
	layers := map[string][]string{}
	for _, cell := range strings.Fields(picture) {
		role, id := levelRole, -1
		switch cell[0] {
		case '[':
			id = firstLocked + int(cell[1]-' ')
		case '(':
			id = firstMovable + int(cell[1]-' ')
		case 'W':
			id = firstSpawn + strings.IndexByte(world.Arrows, cell[1])
		case 'E':
			id = closedExit
		case 'G':
			role, id = playerRole, 198
		case '~':
			role, id = collideRole, 200
		}
		for _, each := range []string{levelRole, playerRole, collideRole} {
			layers[each] = append(layers[each], fmt.Sprint(map[string]int{role: id + 1}[each]))
		}
	}
	text := fmt.Sprintf(`<map width="%d" height="%d" tilewidth="32" tileheight="32"><properties>`, len(strings.Fields(rows[0])), len(rows))
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		text += fmt.Sprintf(`<property name="%s" value="%s"/>`, name, html.EscapeString(value))
	}
	text += `</properties><tileset firstgid="1" source="funge.tsx"/>`
	for _, role := range []string{levelRole, playerRole, collideRole} {
		text += fmt.Sprintf(`<layer name="%s"><data encoding="csv">%s</data></layer>`, role, strings.Join(layers[role], ","))
	}
	return text + "</map>"
}

func load(t rapid.TB, text string) playable {
	t.Helper()
	level, problems := Game{}.Load(game.Memory("test.tmx", []byte(text)))
	if level == nil {
		t.Fatalf("cannot load %s: %v", text, problems)
	}
	return level[0].(playable)
}

const workshop = `
	.. (v .. (3 .. (< ..
	W> .. .. .. .. .. ..
	.. (* .. GG .. (4 ..
	.. .. EE .. .. .. ..`
