package tiled

import (
	"image"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

var tilesetMaps = []string{
	tmx(`<tileset firstgid="1" name="grid" tilewidth="8" tileheight="6" margin="1" spacing="2" objectalignment="top">
		<tileoffset x="3" y="-4"/><image source="grid.png" width="30" height="16" trans="ff00ff"/></tileset>
		<tileset firstgid="7" source="../art/things.tsx"/>`),
	tmj(`"tilesets":[{"firstgid":1,"name":"grid","tilewidth":8,"tileheight":6,"margin":1,"spacing":2,"objectalignment":"top","columns":3,
		"tileoffset":{"x":3,"y":-4},"image":"grid.png","imagewidth":30,"imageheight":16,"transparentcolor":"#ff00ff"},
		{"firstgid":7,"source":"../art/things.tsj"}]`),
}

func TestSpritesOfGridsAndCollections(t *testing.T) {
	for _, text := range tilesetMaps {
		m := mustRead(t, text,
			"art/things.tsx", `<tileset><tile id="5" x="2" width="9"><image source="png/pine.png" width="20" height="40"/></tile></tileset>`,
			"art/things.tsj", `{"type":"tileset","tiles":[{"id":5,"x":2,"width":9,"image":"png/pine.png","imagewidth":20,"imageheight":40}]}`)
		for gid, want := range map[GID]struct {
			path string
			area image.Rectangle
		}{
			FlipVertical | 1<<28 | 5: {"maps/grid.png", image.Rect(11, 9, 19, 15)},
			12:                       {"art/png/pine.png", image.Rect(2, 0, 11, 40)},
			8:                        {},
		} {
			tileset, id, _ := m.Resolve(gid)
			sheet, err := m.Tilesets[tileset].Open()
			if err != nil {
				t.Fatal(err)
			}
			if got, ok := sheet.Sprite(id); ok != (want.path != "") || got.Image.File.Path != want.path || got.Area != want.area {
				t.Errorf("tile %d is %s %v, want %v", gid.Number(), got.Image.File.Path, got.Area, want)
			}
		}
		grid, _ := m.Tilesets[0].Open()
		if sprite, _ := grid.Sprite(0); grid.Offset != image.Pt(3, -4) || grid.AnchorX != 0.5 || grid.AnchorY != 0 || sprite.Image.Transparent != "ff00ff" {
			t.Errorf("got %+v", grid)
		}
	}
}

func TestABadTilesetFailsOnlyWhenItIsOpened(t *testing.T) {
	for want, tileset := range map[string]*fstest.MapFile{
		"no such file":        nil,
		"a device or a pipe":  {Mode: fs.ModeDevice},
		"the limit is 4 MiB":  {Data: make([]byte, MaxFileSize+1)},
		"it has no tilewidth": {Data: []byte(`<tileset><image source="a.png"/></tileset>`)},
	} {
		file := folder(tmx(`<tileset firstgid="1" source="set.tsx"/>`))
		if tileset != nil {
			file.FS.(fstest.MapFS)["maps/set.tsx"] = tileset
		}
		m, log := Read(file)
		if m == nil {
			t.Fatal(log.Problems())
		}
		if _, err := m.Tilesets[0].Open(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "set.tsx") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFileThatIsNotNamedAsATilesetIsNotRead(t *testing.T) {
	m := mustRead(t, tmx(`<tileset firstgid="1" source="diary.txt"/>`), "maps/diary.txt", "<tileset/>")
	if _, err := m.Tilesets[0].Open(); err == nil || !strings.Contains(err.Error(), "its name does not end in .tsx") {
		t.Errorf("got %v", err)
	}
}
