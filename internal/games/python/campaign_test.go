package python

import (
	"io/fs"
	"strings"
	"testing"

	"playproof/campaigns"
	"playproof/internal/games/game"
	"playproof/internal/games/python/world"
)

// tempting holds, by level, a change of the solution that the shown queue does not catch. With none, the start is that program.
var tempting = map[string][]string{
	"17": nil,
	"18": nil,
	"20": {"        packed += 1", "    packed += 1"},
	"21": {"gem.size > biggest", "gem.size > 0"},
	"22": nil,
	"23": {"gem.size > best.size", "gem.size >= best.size"},
	"27": {"== leader", `== "blue"`},
	"28": {"    else:\n        streak = 0\n    if streak > longest:\n        longest = streak\n", "    else:\n        longest = streak\n        streak = 0\n"},
}

func TestTheObviousProgramPassesTheShownGemsAndFailsOnOthers(t *testing.T) {
	for number, change := range tempting {
		names, _ := fs.Glob(campaigns.Files, "python/"+number+"-*")
		level, _ := world.Load(game.File{FS: campaigns.Files, Path: names[0]}, "")
		text := level.Start
		if change != nil {
			text = strings.Replace(level.Solution, change[0], change[1], 1)
		}
		program, _ := world.Compile(text)
		if fault, verdict := level.NewRun(program, level.Gems).Finish(), level.Judge(program); fault != nil || verdict.Queue == nil {
			t.Errorf("%s: on the shown queue %+v, and on all %+v", names[0], fault, verdict)
		}
	}
}
