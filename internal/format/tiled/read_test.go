package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/zstd"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// tmx is a map of 3 × 2 cells around some elements, which start on line 2.
func tmx(body string) string {
	return `<map orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="16">` + "\n" + body + "\n</map>"
}

func infinite(body string) string { return strings.Replace(tmx(body), "<map", `<map infinite="1"`, 1) }

func tmj(fields string) string {
	return `{"type":"map","orientation":"orthogonal","width":3,"height":2,"tilewidth":32,"tileheight":16,` + "\n" + fields + "}"
}

func xmlLayer(attributes, data string) string {
	return fmt.Sprintf(`<layer name="ice"><data %s>%s</data></layer>`, attributes, data)
}

func packedLayer(compression string, gids ...GID) string {
	return xmlLayer(`encoding="base64" compression="`+compression+`"`, "\n  "+pack(compression, gids)+"\n ")
}

func pack(compression string, gids []GID) string {
	data, _ := binary.Append(nil, binary.LittleEndian, gids)
	var packed bytes.Buffer
	var writer io.WriteCloser
	switch compression {
	case "gzip":
		writer = gzip.NewWriter(&packed)
	case "zlib":
		writer = zlib.NewWriter(&packed)
	case "zstd":
		writer, _ = zstd.NewWriter(&packed)
	default:
		return base64.StdEncoding.EncodeToString(data)
	}
	_, _ = writer.Write(data)
	writer.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// folder is maps/a.tmx among other files, given as names and texts in turn.
func folder(text string, others ...string) game.File {
	files := fstest.MapFS{"maps/a.tmx": {Data: []byte(text)}}
	for pair := range slices.Chunk(others, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return game.File{FS: files, Path: "maps/a.tmx", Name: "a.tmx"}
}

func mustRead(t *testing.T, text string, others ...string) *Map {
	t.Helper()
	m, log := Read(folder(text, others...))
	if m == nil {
		t.Fatal(log.Problems())
	}
	return m
}

var sample = []GID{0, 7, 0, FlipHorizontal | FlipDiagonal | 300, 0, 1}

func encodings() map[string]string {
	maps := map[string]string{
		"csv":    tmx(xmlLayer(`encoding="csv"`, "\n0,7,0,\n2684354860,0,1\n")),
		"xml":    tmx(xmlLayer("", `<tile/><tile gid="7"/><tile gid="0"/><tile gid="2684354860"/><tile/><tile gid="1"/>`)),
		"array":  tmj(`"layers":[{"type":"tilelayer","data":[0, 7, 0, 2684354860, 0, 1]}]`),
		"chunks": infinite(xmlLayer(`encoding="csv"`, `<chunk x="-1" y="0" width="3" height="1">0,0,7</chunk><chunk x="0" y="1" width="3" height="1">2684354860,0,1</chunk>`)),
		"json chunks": tmj(`"infinite":true,"layers":[{"type":"tilelayer","chunks":[{"x":0,"y":0,"width":3,"height":2,"data":"` +
			pack("zlib", sample) + `"}],"compression":"zlib","encoding":"base64"}]`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		maps["base64 "+compression] = tmx(packedLayer(compression, sample...))
		escaped := strings.ReplaceAll(pack(compression, sample), "/", `\/`)
		maps["json base64 "+compression] = tmj(fmt.Sprintf(`"layers":[{"data":"%s","encoding":"base64","compression":%q,"type":"tilelayer"}]`, escaped, compression))
	}
	return maps
}

func TestEveryEncodingGivesTheSameTiles(t *testing.T) {
	want := []Tile{{1, 0, 7}, {0, 1, sample[3]}, {2, 1, 1}}
	for name, text := range encodings() {
		if got := slices.Collect(mustRead(t, text).Layers[0].Tiles()); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestATileKnowsItsPlaceInCSV(t *testing.T) {
	for text, want := range map[string]diag.Span{
		encodings()["csv"]: {Line: 4, Column: 14, Length: 1},
		tmj("\"layers\":[{\"data\":[0, 7, 0,\n   2, 0, 11]}]"): {Line: 3, Column: 10, Length: 2},
		encodings()["base64 gzip"]:                             {Line: 2, Column: 1},
	} {
		if got := mustRead(t, text).Layers[0].Place(Tile{X: 2, Y: 1}); got != want {
			t.Errorf("got %v, want %v in %s", got, want, text)
		}
	}
}

func TestGroupsPassOnTheirLookButNotTheirClass(t *testing.T) {
	want := []Layer{
		{Kind: ObjectLayer, Name: "inner", Look: Look{false, 0.25, 7, -2, 1, 1}},
		{Kind: ImageLayer, Name: "sky", Class: "far", Look: Look{true, 1, 0, 0, 1, 1}, RepeatX: true},
	}
	for _, text := range []string{
		tmx(`<group class="level" opacity="0.5" offsetx="3" visible="0"><group offsety="-2"><objectgroup name="inner" opacity="0.5" offsetx="4"/></group></group>
			<imagelayer name="sky" type="far" repeatx="1"/>`),
		tmj(`"layers":[{"type":"group","class":"level","opacity":0.5,"offsetx":3,"visible":false,"layers":[{"type":"group","offsety":-2,"layers":[
			{"type":"objectgroup","name":"inner","opacity":0.5,"offsetx":4}]}]},{"type":"imagelayer","name":"sky","class":"far","repeatx":true}]`),
	} {
		layers := mustRead(t, text).Layers
		for i := range layers {
			layers[i].At, layers[i].start = diag.Span{}, 0
		}
		if !reflect.DeepEqual(layers, want) {
			t.Errorf("got %+v, want %+v", layers, want)
		}
	}
}

func TestPropertiesOfAnyTypeAreText(t *testing.T) {
	for _, text := range []string{
		tmx("<properties><property name=\"brief\">a\n&lt;b </property><property name=\"size\" type=\"int\" value=\"8\"/></properties>"),
		tmj(`"properties":[{"name":"brief","type":"string","value":"a\n<b "},{"name":"size","type":"int","value":8}]`),
		tmj(`"properties":{"size":8,"brief":"a\n<b "}`),
	} {
		got := mustRead(t, text).Properties
		if len(got) != 2 || got[0].Name != "brief" || got[0].Value != "a\n<b " || got[1].Value != "8" {
			t.Errorf("got %+v from %s", got, text)
		}
	}
}

func TestFlipsTurnAnArrowAsTiledDrawsIt(t *testing.T) {
	for flips, want := range map[GID][2]int{
		0: {1, 0}, FlipVertical: {1, 0}, FlipHorizontal: {-1, 0},
		FlipDiagonal | FlipHorizontal: {0, 1}, FlipDiagonal | FlipVertical: {0, -1},
	} {
		if dx, dy := (flips | 5).Turn(1, 0); [2]int{dx, dy} != want {
			t.Errorf("%#x turns right into %d,%d, want %v", flips, dx, dy, want)
		}
	}
}

func faults() [][2]string {
	bomb := make([]GID, 1<<20)
	return [][2]string{
		{"", "0: the file is empty"},
		{"PNG", "0: this is not a map saved by Tiled"},
		{`<tileset name="a"/>`, `1: this file holds a "tileset", not a Tiled map`},
		{`{"type":"tileset"}`, `1: this file holds a "tileset", not a Tiled map`},
		{"<map>\n<layer>", "2: the XML is broken: the file ends too soon"},
		{tmx("") + tmx(""), "5: the XML is broken: it should have one outermost element, not 2"},
		{tmj(`"layers":[,]`), "2: the JSON is broken"},
		{strings.Replace(tmx(""), "orthogonal", "isometric", 1), `1: the map has the orientation "isometric"`},
		{strings.Replace(tmx(""), `"3"`, `"257"`, 1), "1: the map is 257 × 2 cells: the limit is 256 × 256"},
		{strings.Replace(tmx(""), `"3"`, `"1e99"`, 1), "1: the map has the width 1e99: the limit is"},
		{strings.Replace(tmx(""), `"32"`, `"0"`, 1), "1: the map has the tilewidth 0, but it must be at least 1"},
		{tmx(`<layer name="ice" opacity="NaN"/>`), `2: layer "ice" has the opacity "NaN", which is not a number`},
		{tmx(`<layer name="ice" width="4"/>`), `2: layer "ice" is 4 × 2 cells, but the map is 3 × 2`},
		{tmx(xmlLayer(`encoding="csv"`, "1,2,3,4")), `2: layer "ice" is cut short: it has 4 of its 3 × 2 cells, and stops before cell 1,1`},
		{tmx(xmlLayer(`encoding="csv"`, "1,2,3,4,5,6,7")), `2: layer "ice" is too long`},
		{tmx(xmlLayer(`encoding="csv"`, "\n1,2,3,\n4,-5,6\n")), `4: layer "ice" has "-5" at cell 1,1, which is not a tile's number`},
		{tmx(xmlLayer(`encoding="hex"`, "")), `2: layer "ice" has the unknown encoding "hex"`},
		{tmx(xmlLayer(`encoding="base64"`, "AAA")), `2: layer "ice" has data that is cut short or is not base64`},
		{tmx(xmlLayer(`encoding="base64" compression="gzip"`, pack("gzip", sample)[:24])), `2: layer "ice" has gzip data that is damaged or cut short`},
		{tmx(packedLayer("lzma", sample...)), `2: layer "ice" has the unknown compression "lzma"`},
		{tmx(packedLayer("zstd", 1, 2)), `2: layer "ice" is cut short`},
		{tmx(packedLayer("zstd", bomb...)), `2: layer "ice" is too long`},
		{tmx(packedLayer("zlib", bomb...)), `2: layer "ice" is too long`},
		{infinite(xmlLayer("", `<chunk width="99999999" height="99999999"/>`)), `2: layer "ice" brings the map's layers to too many cells: the limit is 4,194,304`},
		{tmx(xmlLayer("", "<tile>"+strings.Repeat("<a>", 100))), "2: groups or other parts are nested too deeply"},
		{tmx(strings.Repeat("<group>", 100)), "2: groups or other parts are nested too deeply: the limit is 64"},
		{tmj(strings.Repeat(`"layers":[{"type":"group",`, 100) + `"id":1` + strings.Repeat("}]", 100)), "2: groups or other parts are nested too deeply"},
		{tmx(strings.Repeat("<a/>", maxElements)), "0: the file has too many layers, objects and other parts: the limit is 100,000"},
		{tmx(strings.Repeat(" ", MaxFileSize)), "0: the file is too large: the limit is 4 MiB"},
	}
}

func TestFaultsAreNamedAtTheirLines(t *testing.T) {
	for _, fault := range faults() {
		m, log := Read(folder(fault[0]))
		if m != nil {
			t.Errorf("no fault, want %s", fault[1])
		} else if first := log.Problems()[0]; !strings.HasPrefix(fmt.Sprintf("%d: %s", first.Line, first.Message), fault[1]) {
			t.Errorf("got %d: %s, want %s", first.Line, first.Message, fault[1])
		}
	}
}

func TestChunksMayLieFarApart(t *testing.T) {
	m := mustRead(t, infinite(xmlLayer(`encoding="csv"`, `<chunk x="-200000000" width="1" height="1">1</chunk><chunk y="200000000" width="1" height="1">2</chunk>`)))
	if got, want := slices.Collect(m.Layers[0].Tiles()), []Tile{{-200000000, 0, 1}, {0, 200000000, 2}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range slices.Concat(objectMaps, tilesetMaps) {
		f.Add(text)
	}
	for _, text := range encodings() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, log := Read(folder(text))
		if (m == nil) != log.Failed() {
			t.Fatalf("map %v with problems %v", m, log.Problems())
		} else if m == nil {
			return
		}
		for _, tileset := range m.Tilesets {
			if sheet, err := tileset.Open(); err == nil {
				sheet.Sprite(3)
			}
		}
		for _, layer := range m.Layers {
			for tile := range layer.Tiles() {
				if !m.Infinite && (tile.X < 0 || tile.X >= m.Width || tile.Y < 0 || tile.Y >= m.Height) {
					t.Fatalf("%v is off the map", tile)
				}
				layer.Place(tile)
			}
		}
	})
}
