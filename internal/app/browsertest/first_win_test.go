package browsertest

import "testing"

// hall is won at once, but its par takes far longer to prove than the page waits.
const hall = `<map orientation="orthogonal" width="13" height="8" tilewidth="32" tileheight="32">
 <properties><property name="stack-size" value="7"/><property name="win-stack" value="9, 8, 7, 6, 5, 4, 3"/></properties>
 <tileset firstgid="1" source="funge.tsx"/>
 <layer name="level"><data encoding="csv">
0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,116,0,0,0,0,120,0,0,0,118,0,
0,0,0,0,122,0,0,0,0,117,0,0,0,
0,119,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,121,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,
193,0,0,0,0,0,0,0,0,0,0,0,197,
0,0,0,0,0,0,0,0,0,0,0,0,0
</data></layer>
 <layer name="player"><data encoding="csv">
0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,199,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0
</data></layer>
</map>
`

func TestTheFirstWinIsShownWhileTheProofGoesOn(t *testing.T) {
	address, _ := serveFolder(t, map[string]string{"hall.tmx": hall})
	page := newBrowser(t).visit(address + "#/level/levels/hall.tmx")
	page.read(".standing", "Best known")
	page.press("Hint")
	page.press("Do it")
	page.read(".walrus-status", "1 turn")
	page.pressAt(page.pointIn(".standing", 0.5, 0.5))
	page.read(".verdict", "The proof goes on")
	page.screenshot("first-win")
}
