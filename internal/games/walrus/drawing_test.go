package walrus

import (
	"fmt"
	"strings"
	"testing"

	"playproof/internal/games/game"
)

func layerWith(text, name, attributes string) string {
	return strings.Replace(text, `<layer name="`+name+`"`, `<layer name="`+name+`" `+attributes, 1)
}

func withProperty(property string) string {
	return strings.Replace(tmx("W> EE"), "<properties>", "<properties>"+property, 1)
}

// tmj is the map "W> EE" with more fields, and more layers.
func tmj(fields, layers string) string {
	return `{"width":2,"height":1,"tilewidth":32,"tileheight":32,` + fields + `"tilesets":[{"firstgid":1}],
		"layers":[{"name":"level","data":[193,197]}` + layers + `]}`
}

func ownTileset(attributes, inside string) string {
	return `<tileset firstgid="500" tilewidth="32" tileheight="32" columns="1" ` + attributes + `>` + inside + `<image source="a.png"/></tileset>`
}

func TestWhatIsDrawnIsWhatIsPlayed(t *testing.T) {
	const field, river = "W> EE\n.. ..", "W> EE\n~~ ..\n.. .."
	stack := tmx("W> EE", "win-stack=1, 7")
	for name, pair := range map[string][2]string{
		"water moved a cell":  {tmx("W> EE\n.. ..\n.. ~~"), layerWith(tmx(river), "collide", `offsetx="32" offsety="17"`)},
		"water nudged":        {tmx(river), layerWith(tmx(river), "collide", `offsetx="-15" offsety="16"`)},
		"water moved off":     {tmx("W> EE\n.. ..\n.. .."), layerWith(tmx(river), "collide", `offsetx="-32"`)},
		"water moved by x, y": {tmx("W> EE\n.. ~~\n.. .."), layerWith(tmx(river), "collide", `x="1" y="0"`)},
		"blocks moved":        {tmx("W> EE\n.. ..\n~~ .."), layerWith(tmx(river), "level", `offsety="-32"`)},
		"a group moved":       {tmx("W> EE\n.. ~~"), with(tmx(field), `<group offsetx="32"><layer name="collide" offsety="32"><data encoding="csv">201,0,0,0</data></layer></group>`)},
		"the girl moved":      {tmx("W> EE\n.. GG"), layerWith(tmx("W> EE\nGG .."), "player", `offsetx="30"`)},
		"an aligned girl":     {tmx("W> EE\n.. GG"), with(tmx(field), ownTileset(`objectalignment="topright"`, "")+objects("player", `<object gid="500" x="64" y="32" width="32" height="32"/>`))},
		"an offset rock":      {tmx("W> EE\n.. ~~"), with(tmx(field), ownTileset("", `<tileoffset x="32"/>`)+objects("collide", `<object gid="500" y="64"/>`))},
		"a list":              {stack, withProperty(`<property name="win-stack" type="list"><item type="int" value="1"/><item value="7"/></property>`)},
		"a list in JSON":      {stack, tmj(`"properties":[{"name":"win-stack","type":"list","value":[{"type":"int","value":1},{"type":"string","value":"7"}]}],`, "")},
		"a bare list in JSON": {stack, tmj(`"properties":[{"name":"win-stack","value":[1,7]}],`, "")},
		"an empty list":       {tmx("W> EE", "win-stack="), withProperty(`<property name="win-stack" type="list"/>`)},
		"a number left at 0":  {tmx("W> EE", "win-stack=0"), withProperty(`<property name="win-stack" type="int"/>`)},
	} {
		if load(t, pair[0]).Info().Hash != load(t, pair[1]).Info().Hash {
			t.Errorf("%s: the levels differ", name)
		}
	}
}

func TestWhatIsNotPlayedAsDrawnIsNamed(t *testing.T) {
	const water = `<data encoding="csv">201,0</data>`
	dry := strings.NewReplacer(`name="collide"`, `name="sky"`, `name="player"`, `name="trees"`).Replace(tmx("W> EE"))
	for text, want := range map[string]string{
		withProperty(`<property name="win-display" type="list"><item value="a"/></property>`):                    "error: win-display holds a value of the type list",
		withProperty(`<property name="win-stack" type="list"><item type="list"/></property>`):                    "error: win-stack holds a value of the type list",
		withProperty(`<property name="win-stack" type="list"><item/></property>`):                                "error: item 1 of win-stack is empty",
		withProperty(`<property name="win-stack" type="class" propertytype="Goal"/>`):                            "error: win-stack holds a value of the type class",
		withProperty(`<property name="win-stack" type="object" value="3"/>`):                                     "error: win-stack holds a value of the type object",
		tmj(`"properties":[{"name":"win-stack","value":{"top":7}}],`, ""):                                        "error: win-stack holds a value of the type class",
		tmj(`"properties":[{"name":"goal","type":"class","value":{"win-stack":"7"}}],`, ""):                      `"win-stack" has no effect on the property goal`,
		tmj("", `,{"name":"a","data":[0,0],"properties":[{"name":"win-stack","value":"7"}]}`):                    `"win-stack" has no effect on layer "a"`,
		with(dry, `<group name="a"><properties><property name="Win_Display"/></properties></group>`):             `"Win_Display" has no effect on layer "a"`,
		with(dry, objects("", `<object id="4"><properties><property name="stack-size"/></properties></object>`)): `"stack-size" has no effect on object 4`,
		with(dry, `<layer name="a"><properties><property name="collides"/></properties>`+water+`</layer>`):       `"collides" has no effect`,
		tmj(`"class":"Puzzle",`, ""): `the defaults of the map's class "Puzzle"`,

		with(dry, `<layer name="colide">`+water+`</layer>`):                                                                 `did you mean "collide"?`,
		with(dry, `<layer name="Collision">`+water+`</layer>`):                                                              `did you mean "collide"?`,
		with(dry, `<layer name="Walls">`+water+`</layer>`):                                                                  `did you mean "collide"?`,
		with(tmx("W> EE"), `<layer name="Copy of collide">`+water+`</layer>`):                                               `did you mean "collide"?`,
		with(tmx("W> EE"), `<layer class="colide">`+water+`</layer>`):                                                       `did you mean "collide"?`,
		with(dry, `<layer name="palyer">`+water+`</layer>`):                                                                 `did you mean "player"?`,
		with(dry, `<layer name="collide" class="Water">`+water+`</layer>`):                                                  "counts instead of its name",
		with(dry, `<group class="collide"><layer name="a">`+water+`</layer></group>`):                                       "gives no role to the layers in it",
		with(dry, objects("", `<object type="Player"/>`)):                                                                   "put the object on one of the class player",
		with(dry, objects("collide", `<object x="3" y="3"/>`)):                                                              "covers the centre of no cell",
		with(dry, objects("collide", `<object template="/art/pond.tx"/>`)):                                                  `error: layer "Things", object 0: its template cannot be read, so its shape is not known: template "/art/pond.tx": an absolute path`,
		layerWith(tmx("W> EE"), "collide", `parallaxx="0.5"`):                                                               "parallax factor",
		tmj("", `,{"name":"collide","type":"tile-layer","data":[201,0]}`):                                                   `error: layer "collide" has the unknown type "tile-layer"`,
		tmj("", `,{"name":"rain","type":"particles"}`):                                                                      `warning: layer "rain" has the unknown type "particles"`,
		with(dry, `<tilelayer name="collide">`+water+`</tilelayer>`):                                                        `error: layer "collide" has the unknown type "tilelayer"`,
		with(dry, ownTileset("", `<tileoffset y="32"/>`)+`<layer name="collide"><data encoding="csv">500,0</data></layer>`): "drawing offset",
	} {
		if _, problems := (Game{}).Load(game.Memory("test.tmx", []byte(text))); len(problems) != 1 || !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("want %q, got %v", want, problems)
		}
	}
}

func TestOrdinaryDecorationDrawsNoWarning(t *testing.T) {
	text := tmx("W> EE")
	for _, name := range []string{"Layer", "Layer 1", "Tile Layer 2", "Walls", "Level art", "player shadow", "clouds"} {
		text = with(text, `<objectgroup name="`+name+`"><object name="girl"><properties><property name="title"/></properties></object></objectgroup>`)
	}
	text = with(text, `<group name="Collisions"><objectgroup class="collide"/></group><editorsettings><export/></editorsettings>`)
	if _, problems := (Game{}).Load(game.Memory("test.tmx", []byte(text))); len(problems) > 0 {
		t.Error(problems)
	}
}
