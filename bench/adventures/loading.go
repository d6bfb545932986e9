package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"playproof/bench/measure"
	"playproof/internal/zurk/wdl"
)

// shape is a world that is nearly all one thing: its item, repeated to the limit of a
// file's size. In the item, # is a new name each time, and @ is the last one.
type shape struct{ name, before, item, after string }

const (
	preamble = `Room(r){Description="";}Room(z0){Description="";}Object(o){Description="";Motility=Mobile;Location=r;` +
		`Vars={Variable(v){Values={a,b}InitVal=a;},Variable(n){Values={0,1,2}InitVal=0;}}}`
	inCond           = "Action(go,1){cond{"
	inTest, inClause = inCond + "(", inCond + "default{"
)

var shapes = []shape{
	{"Assignments", inClause, "o.v=b;", "}}}"},
	{"Endings", inClause, "end;", "}}}"},
	{"Prints", inClause, `print("");`, "}}}"},
	{"Parts of one print", inClause + "print(", "$1+", "$1);}}}"},
	{"Comparisons", inTest, "a=b|", "a=a){}}}"},
	{"Inequalities", inTest, "a!=b&", "a=a){}}}"},
	{"Pairs of comparisons", inTest, "a=b&a=b|", "a=a){}}}"},
	{"Tests of nearness", inTest, "near(o)|", "a=a){}}}"},
	{"Clauses", inCond, "(a=b){}", "}}"},
	{"Nested conds", inClause, strings.Repeat("cond{default{", 90) + strings.Repeat("}}", 90), "}}}"},
	{"Nested brackets", inTest, strings.Repeat("!(", 190) + "a=b" + strings.Repeat(")", 190) + "|", "a=a){}}}"},
	{"Objects", "", `Object(#){Description="";Motility=Mobile;Location=r;}`, ""},
	{"Rooms", "", `Room(#){Description="";}`, ""},
	{"Rooms with moves and timers", "", `Room(#){Description="";Movements={Move(n){cond{default{Player.location=@;cond{(o.n=2){o.n=1;}(o.n=1){o.n=0;}}}}}}}`, ""},
	{"Rooms with four ways out", "", `Room(#){Description="";Movements={Move(north)=@;Move(south)=r;Move(east)=@;Move(west)=r;}}`, ""},
	{"Moves of one room", `Room(s){Description="";Movements={`, "Move(#)=r;", "}}"},
	{"Actions", "", "Action(#,0){cond{default{}}}", ""},
	{"Turns", "", "Turn{cond{default{}}}", ""},
	{"Variables", "", "Variable(#){Values={a,b}InitVal=a;}", ""},
	{"Values of one variable", "Variable(v){Values={", "#,", "a}InitVal=a;}"},
	{"Words for one object", `Object(p){Description="";Motility=Mobile;Location=r;Words={`, "#,", "q}}"},
	{"References", "", "ObjRef(o)", ""},
	{"One long string", `Room(s){Description="`, "word ", `";}`},
	{"Blank lines", "", "\n", ""},
}

func (s shape) text() []byte {
	text, last := []byte(preamble+s.before), "z0"
	for count := int64(1); ; count++ {
		name := "z" + strconv.FormatInt(count, 36)
		item := strings.ReplaceAll(strings.ReplaceAll(s.item, "#", name), "@", last)
		if len(text)+len(item)+len(s.after) > wdl.MaxFileBytes {
			return append(text, s.after...)
		}
		text, last = append(text, item...), name
	}
}

// measureLoading replays an empty solution in a world of each shape.
func measureLoading() error {
	binary, remove, err := measure.Build()
	if err != nil {
		return err
	}
	defer remove()
	world, solution := filepath.Join(filepath.Dir(binary), "world.wdl"), filepath.Join(filepath.Dir(binary), "solution.txt")
	fmt.Println("| The 8 MB file is all | CPU (s) | Peak (MB) |")
	fmt.Println("|---|--:|--:|")
	for _, s := range shapes {
		if err := errors.Join(os.WriteFile(world, s.text(), 0o600), os.WriteFile(solution, nil, 0o600)); err != nil {
			return err
		}
		result, err := measure.Command{Args: []string{binary, "replay", "--json", world, solution}}.Run()
		if err != nil {
			return err
		} else if !strings.Contains(string(result.Stdout), `"unfinished"`) {
			return fmt.Errorf("%s does not load: %.300s", s.name, append(result.Stdout, result.Stderr...))
		}
		fmt.Printf("| %s | %.1f | %d |\n", s.name, result.CPU.Seconds(), result.Peak/1e6)
	}
	return nil
}
