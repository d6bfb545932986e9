package walrus

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// startedAs writes the starter's files under a name.
func startedAs(name string) fstest.MapFS {
	files := fstest.MapFS{}
	for each, data := range (Game{}).Starter(name) {
		files[each] = &fstest.MapFile{Data: data}
	}
	return files
}

// decorated is the scene of a map of two 10-pixel cells, with a tileset of one
// 10 × 20 pine from gid 1000, and some layers under the blocks.
func decorated(t *testing.T, layers string, missing ...string) Scene {
	files := startedAs("a.tmx")
	files["art/pine.png"] = &fstest.MapFile{Data: []byte("pine")}
	files["art/trees.tsx"] = &fstest.MapFile{Data: []byte(`<tileset><tile id="0"><image source="pine.png" width="10" height="20"/></tile></tileset>`)}
	for name, attributes := range map[string]string{"grid": `tilerendersize="grid"`, "fit": `tilerendersize="grid" fillmode="preserve-aspect-fit" objectalignment="top"`} {
		files["art/"+name+".tsx"] = &fstest.MapFile{Data: []byte(strings.Replace(string(files["art/trees.tsx"].Data), "<tileset", "<tileset "+attributes, 1))}
	}
	files["a.tmx"].Data = fmt.Appendf(nil, `<map width="2" height="1" tilewidth="10" tileheight="10" backgroundcolor="#80112233">
		<tileset firstgid="1" source="funge.tsx"/><tileset firstgid="1000" source="art/trees.tsx"/>
		<tileset firstgid="1100" source="art/grid.tsx"/><tileset firstgid="1200" source="art\fit.tsx"/>
		%s<layer name="level"><data encoding="csv">193,197</data></layer></map>`, layers)
	for _, name := range missing {
		delete(files, name)
	}
	return loadCleanly(t, files, "a.tmx").Scene().(Scene)
}

func rolesOf(scene Scene) []string {
	var roles []string
	for _, layer := range scene.Layers {
		roles = append(roles, layer.Role)
	}
	return roles
}

func TestTheStarterIsOneLevelInBothFormats(t *testing.T) {
	xml, json := startedAs("a.tmx"), startedAs("a.TMJ")
	if len(xml) != 3 || xml["a.tmx"].Data[0] != '<' || json["a.TMJ"].Data[0] != '{' {
		t.Fatal("want a map in the format of its name, a tileset and a sheet")
	}
	first, second := loadCleanly(t, xml, "a.tmx"), loadCleanly(t, json, "a.TMJ")
	if first.Info() != second.Info() || len(first.Scene().(Scene).Notes)+len(second.Scene().(Scene).Notes) > 0 {
		t.Errorf("got %+v and %+v, or art is missing", first.Info(), second.Info())
	}
}

func TestArtIsPlacedAsTiledPlacesIt(t *testing.T) {
	// Each case gives where the pine's top left and bottom right go, in cells.
	for layer, want := range map[string][4]float64{
		`<layer><data encoding="csv">0,1000</data></layer>`:                                                  {1, -1, 2, 1},
		`<group offsetx="5"><layer offsety="-10"><data encoding="csv">1000,0</data></layer></group>`:         {0.5, -2, 1.5, 0},
		`<layer><data encoding="csv">2147484648,0</data></layer>`:                                            {1, -1, 0, 1},
		`<layer><data encoding="csv">2684355560,0</data></layer>`:                                            {2, 0, 0, 1},
		`<objectgroup><object gid="1000" x="10" y="10" width="20" height="10"/></objectgroup>`:               {1, 0, 3, 1},
		`<objectgroup><object gid="1000" x="10" y="10" width="20" height="10" rotation="90"/></objectgroup>`: {2, 1, 1, 3},
		`<objectgroup><object gid="1000" x="10" y="10"/></objectgroup>`:                                      {1, -1, 2, 1},
		`<objectgroup><object gid="1200" x="10" width="40" height="20"/></objectgroup>`:                      {0.5, 0, 1.5, 2},
		`<layer><data encoding="csv">0,1100</data></layer>`:                                                  {1, 0, 2, 1},
		`<layer><data encoding="csv">0,1200</data></layer>`:                                                  {1.25, 0, 1.75, 1},
		`<layer x="-1" y="1"><data encoding="csv">0,1100</data></layer>`:                                     {0, 1, 1, 2},
		`<imagelayer x="10" y="5"><image source="art/pine.png"/></imagelayer>`:                               {1, 0.5, 2, 2.5},
		`<imagelayer offsetx="10"><image source="art/pine.png"/></imagelayer>`:                               {1, 0, 2, 2},
	} {
		scene := decorated(t, layer)
		stamp := scene.Layers[0].Stamps[0]
		place := affine(scene.Sprites[int(stamp[0])].Matrix).then(shift(stamp[1], stamp[2]))
		var got [4]float64
		got[0], got[1] = place.apply(0, 0)
		got[2], got[3] = place.apply(10, 20)
		if !slices.EqualFunc(got[:], want[:], func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
			t.Errorf("%s: got %v, want %v", layer, got, want)
		}
	}
}

func TestLayersKeepTheirOrderAndOpacityAndHiddenArtIsLeftOut(t *testing.T) {
	scene := decorated(t, `<objectgroup name="Walrus" visible="0"/><layer opacity="0.5"><data encoding="csv">0,1000</data></layer>
		<layer visible="0"><data encoding="csv">1000,0</data></layer>`)
	if !slices.Equal(rolesOf(scene), []string{"walrus", "", "level"}) || scene.Layers[1].Opacity != 0.5 || scene.Background != "#11223380" {
		t.Errorf("got %+v on %s", scene.Layers, scene.Background)
	}
	if got := scene.Pictures[1].URL; got != "data:image/png;base64,cGluZQ==" || scene.MarkCollide {
		t.Errorf("got %s, and MarkCollide %t", got, scene.MarkCollide)
	}
}

func TestAMissingImageStopsOnlyItsLayer(t *testing.T) {
	const layers = `<layer name="snow"><data encoding="csv">202,202</data></layer><layer name="trees" class="collide"><data encoding="csv">0,1000</data></layer>`
	for missing, note := range map[string]string{
		"art/pine.png":  `layer "trees" is not drawn: image "pine.png": no such file or folder`,
		"art/trees.tsx": `layer "trees" is not drawn: tileset "art/trees.tsx": no such file or folder`,
	} {
		scene := decorated(t, layers, missing)
		if !slices.Equal(scene.Notes, []string{note}) || !slices.Equal(rolesOf(scene), []string{"", "level", "walrus"}) || !scene.MarkCollide {
			t.Errorf("without %s: %q, %q", missing, scene.Notes, rolesOf(scene))
		}
	}
}

func TestALevelWithoutItsSheetIsDrawnFromTheBuiltInOne(t *testing.T) {
	scene := decorated(t, "", "funge.png")
	if _, drawn := scene.Funge[walrusTile]; !drawn || len(scene.Notes) != 1 || !strings.Contains(scene.Notes[0], `image "funge.png": no such file`) {
		t.Errorf("got %v with the notes %q", scene.Funge, scene.Notes)
	}
}

func TestAnImageOfAnotherWidthIsNotCutUp(t *testing.T) {
	scene := decorated(t, `<tileset firstgid="2000" tilewidth="32" tileheight="32"><image source="art/../funge.png" trans="000000" width="512"/></tileset>
		<layer name="old"><data encoding="csv">2000,0</data></layer>`)
	if len(scene.Notes) != 1 || !strings.HasSuffix(scene.Notes[0], "pixels wide, but its tileset says 512") {
		t.Errorf("got %q", scene.Notes)
	}
}

func TestArtThatIsNotReadIsNamed(t *testing.T) {
	for layer, want := range map[string]string{
		`<imagelayer><image source="/art/pine.png"/></imagelayer>`:                                              `image "/art/pine.png": an absolute path is not followed`,
		`<tileset firstgid="2000" source="D:/art/trees.tsx"/><layer><data encoding="csv">2000,0</data></layer>`: `tileset "D:/art/trees.tsx": an absolute path`,
		`<objectgroup><object template="gone.tx"/></objectgroup>`:                                               `template "gone.tx": no such file`,
		`<imagelayer><image format="png"><data encoding="base64">cGluZQ==</data></image></imagelayer>`:          "an image inside a map or tileset is not read",
	} {
		if notes := decorated(t, layer).MissingArt(); len(notes) != 1 || !strings.Contains(notes[0], want) {
			t.Errorf("%s: got %q, want %q", layer, notes, want)
		}
	}
}

func TestObjectsKeepTheirOwnOpacity(t *testing.T) {
	layers := decorated(t, `<objectgroup opacity="0.5"><object gid="1000" opacity="0.5"/><object gid="1000"/><object gid="1000"/></objectgroup>`).Layers
	if layers[0].Opacity != 0.25 || layers[1].Opacity != 0.5 || len(layers[1].Stamps) != 2 {
		t.Errorf("got %+v", layers)
	}
}

func TestTilesAreDrawnInTheMapsRenderOrder(t *testing.T) {
	for order, first := range map[string][2]float64{"right-down": {0, 0}, "left-down": {1, 0}, "right-up": {0, 1}, "left-up": {1, 1}} {
		files := startedAs("a.tmx")
		files["a.tmx"].Data = []byte(strings.Replace(tmx("W> EE\n.. .."), "<map", `<map renderorder="`+order+`"`, 1))
		files["a.tmx"].Data = []byte(with(string(files["a.tmx"].Data), `<layer><data encoding="csv">202,202,202,202</data></layer>`))
		layers := loadCleanly(t, files, "a.tmx").Scene().(Scene).Layers
		if got := layers[len(layers)-1].Stamps[0]; [2]float64(got[1:]) != first {
			t.Errorf("%s starts at %v", order, got[1:])
		}
	}
}
