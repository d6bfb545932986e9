package world

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"playproof/internal/format/archive"
)

// Behaviour is a task with no program: a table of what is delivered and printed as each
// gem comes. It is stored in tests, so its JSON must stay as it is.
type Behaviour struct {
	// Start is what is done before the first gem.
	Start  Edge  `json:"start"`
	States []Row `json:"states"`
}

// Row is one state of a Behaviour.
type Row struct {
	// Next is by the kind of gem. It is empty if only the longest queues lead here.
	Next []Edge `json:"next,omitempty"`
	// End is what is done if the queue ends here.
	End Output `json:"end"`
}

// Edge is some output, and the state after it.
type Edge struct {
	Output
	To int `json:"to"`
}

// learn makes an author's program the level's task, if that program wins.
func (l *Level) learn(program *Program) Verdict {
	states, start := explore(program, l.Kinds, l.Goals)
	verdict := l.judge(program, &search{states: states}, start)
	if verdict.Fault != nil {
		return verdict
	}
	l.Behaviour = &Behaviour{Start: start.Edge, States: make([]Row, len(states.all))}
	for i, each := range states.all {
		row := &l.Behaviour.States[i]
		row.End = each.moves[len(l.Kinds)].Output
		for _, made := range each.moves[:len(l.Kinds)] {
			if made.known {
				row.Next = append(row.Next, made.Edge)
			}
		}
	}
	// To compare a program with the table takes more work than to make the table.
	return l.Judge(program)
}

// digest is equal for two tables exactly if they do the same at each point of every
// queue, however their states are numbered or merged. It fails if the table is not whole.
func (b *Behaviour) digest(kinds, goals int) (string, error) {
	known := map[[2]int]string{}
	var failure error
	var ofEdge func(edge Edge, length int) string
	ofOutput := func(output Output) string {
		if !output.isSound(goals) {
			failure = errDamaged
		}
		return fmt.Sprintf("%s,%d,%s", output.Delivered, len(output.Printed), output.Printed)
	}
	ofState := func(state, length int) string {
		if state < 0 || state >= len(b.States) || length < MaxQueue && len(b.States[state].Next) != kinds {
			failure = errDamaged
			return ""
		} else if sum, seen := known[[2]int{state, length}]; seen {
			return sum
		}
		var description []byte
		if length > 0 {
			description = []byte(ofOutput(b.States[state].End))
		}
		for kind := 0; kind < kinds && length < MaxQueue; kind++ {
			description = append(description, ofEdge(b.States[state].Next[kind], length+1)...)
		}
		sum := sha256.Sum256(description)
		known[[2]int{state, length}] = string(sum[:])
		return string(sum[:])
	}
	ofEdge = func(edge Edge, length int) string { return ofOutput(edge.Output) + ofState(edge.To, length) }
	return fmt.Sprintf("%x", ofEdge(b.Start, 0)), failure
}

func (o Output) isSound(goals int) bool {
	for _, each := range o.Deliveries() {
		if each.Gem >= gemCount || each.Goal < 1 || int(each.Goal) > goals {
			return false
		}
	}
	return len(o.Delivered)%2 == 0 && (o.Printed == "" || strings.HasSuffix(o.Printed, "\n"))
}

var errDamaged = errors.New("it is damaged, or was made for other gems or goals")

const behaviourFormat, maxBehaviourBytes = 1, 32 << 20

// pack writes the table as a word.
func (b *Behaviour) pack() string {
	// Nothing in it can fail to marshal.
	data, _ := json.Marshal(b)
	return archive.Squeeze(behaviourFormat, data)
}

func unpackBehaviour(packed string) (*Behaviour, error) {
	data, err := archive.Unsqueeze(behaviourFormat, strings.Join(strings.Fields(packed), ""), maxBehaviourBytes)
	if errors.Is(err, archive.ErrNewer) || errors.Is(err, archive.ErrTooLarge) {
		return nil, err
	}
	var behaviour Behaviour
	if err != nil || json.Unmarshal(data, &behaviour) != nil {
		return nil, errDamaged
	}
	return &behaviour, nil
}
