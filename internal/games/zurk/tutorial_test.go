package zurk

import (
	"fmt"
	"strings"
	"testing"
)

func TestEachStepOfTheTutorialLeavesAStoryThatCanBeWon(t *testing.T) {
	text := string(starter)
	for i, par := range []int{2, 2, 4, 7, 9, 9, 9} {
		if (Game{}).Sketch(text).(Sketch).Steps[i].Done {
			t.Errorf("step %d is done before it is begun", i+1)
		}
		var err error
		if text, err = (Game{}).Edit(text, fmt.Sprint("step ", i+1)); err != nil {
			t.Fatal(err)
		}
		verdict, warnings, _ := strings.Cut(allSaid(t, text), "\n")
		// The lamp brings the dead ends that the next step is about.
		if hasLamp := i == 4; verdict != fmt.Sprintf("winnable %d. ", par) || (warnings != "") != hasLamp {
			t.Errorf("after step %d: %s\n%s", i+1, verdict, warnings)
		}
		if !(Game{}).Sketch(text).(Sketch).Steps[i].Done {
			t.Errorf("step %d is not done once it is typed", i+1)
		}
	}
	if _, err := (Game{}).Edit("World {}", "step 2"); err == nil {
		t.Error("a step was typed into a story that lacks its place")
	}
}
