package sliced

import (
	"math/bits"
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// Layout says how a position packs into words: a Field for each layer of each cell
// whose class can change. The position that was analysed packs into zeros.
type Layout struct {
	Fields []Field
	// StateWords is the length of a packed position.
	StateWords int
	// fieldAt gives the field that each bit of a packed position belongs to.
	fieldAt []fieldBits
	// codes tells, for each lasting slot, the bits that flip when it does.
	codes []code
	// analysed is the packed position that was analysed, which is all zeros.
	analysed []uint64
	// startSlots are those that are set in the position that was analysed.
	startSlots []int
}

// Field holds the number of one of its Classes.
type Field struct {
	Cell, Layer int
	// Checkpoint says that it is of the grid that "restart" goes back to.
	Checkpoint bool
	Classes    []analysis.Content
	// slots has each class's slot, or noSlot for nothing.
	slots     []int
	at, width int
}

const noSlot = -1

// fieldBits has the number of a field, or -1, and where it is in its word.
type fieldBits struct {
	field, shift int32
	mask         uint64
}

var noField = fieldBits{field: -1}

type code struct {
	at    uint32
	value uint16
	known bool
	// doomed says that no win is left once the slot is set.
	doomed bool
}

// endlessBit, in the first word, marks the one packed position that stands for every move without an end.
// Where the restart key leads on from there, it marks each position that such a move leaves.
const endlessBit = 1

// Endless is what a move that never ends may be said to lead to. It has no moves.
func (l *Layout) Endless() []uint64 {
	state := make([]uint64, l.StateWords)
	state[0] = endlessBit
	return state
}

func (p *Program) layOut(goesOn func() bool) {
	p.codes, p.fieldAt = make([]code, p.lastingEnd), []fieldBits{noField}
	p.layOutGrid(p.From.Grid, 0, true, goesOn)
	if p.KeepsCheckpoint {
		p.layOutGrid(p.From.Checkpoint, p.gridEnd, p.Commands.Checkpoint, goesOn)
	}
	for class, cells := range p.Doomed() {
		for cell := range cells.All() {
			p.codes[p.objects[class]+cell].doomed = true
		}
	}
	p.StateWords = (len(p.fieldAt) + 63) / 64
	p.analysed = make([]uint64, p.StateWords)
}

func (p *Program) layOutGrid(grid world.Grid, firstSlot int, changes bool, goesOn func() bool) {
	for layer, contents := range p.Contents {
		lasting := slices.DeleteFunc(slices.Clone(contents), func(content analysis.Content) bool {
			return !changes || !p.Exists(content) || !p.IsEmpty(content) && p.Passing.Has(world.Object(content))
		})
		// Most places never change and get no field, so one set of lists serves them all.
		field := Field{Layer: layer, Checkpoint: firstSlot != 0}
		for cell := range p.Width * p.Height {
			if cell%1024 == 0 && !goesOn() {
				return
			}
			field.Cell, field.Classes, field.slots = cell, field.Classes[:0], field.slots[:0]
			p.addClass(&field, p.ContentAt(grid, cell, layer), firstSlot)
			for _, content := range lasting {
				if p.Holds[content].Has(cell) {
					p.addClass(&field, content, firstSlot)
				}
			}
			if field.slots[0] != noSlot {
				p.startSlots = append(p.startSlots, field.slots[0])
			}
			if len(field.Classes) > 1 {
				p.addField(field)
			}
		}
	}
}

func (p *Program) addClass(field *Field, content analysis.Content, firstSlot int) {
	if p.Stale[p.Class[content]] {
		content = p.Empty(field.Layer)
	}
	if slices.Contains(field.Classes, p.Class[content]) {
		return
	}
	slot := noSlot
	if first := p.planeOf(content); first != noPlane {
		slot = firstSlot + first + field.Cell
	}
	field.Classes, field.slots = append(field.Classes, p.Class[content]), append(field.slots, slot)
}

func (l *Layout) addField(field Field) {
	field.Classes, field.slots, field.width = slices.Clone(field.Classes), slices.Clone(field.slots), bits.Len(uint(len(field.Classes)-1))
	for len(l.fieldAt)%64+field.width > 64 {
		l.fieldAt = append(l.fieldAt, noField)
	}
	field.at = len(l.fieldAt)
	for range field.width {
		l.fieldAt = append(l.fieldAt, fieldBits{int32(len(l.Fields)), int32(field.at & 63), (1<<field.width - 1) << (field.at & 63)})
	}
	// One class's slot is cleared as another's is set, so the number for nothing cancels out.
	nothing := max(slices.Index(field.slots, noSlot), 0)
	for value, slot := range field.slots {
		if slot != noSlot {
			l.codes[slot] = code{uint32(field.at), uint16(value ^ nothing), true, false}
		}
	}
	l.Fields = append(l.Fields, field)
}

// Change says that a field has come to hold another of its classes.
type Change struct{ Field, Class int32 }

// AppendChanges lists all that tells a packed position from the one that was analysed.
func (l *Layout) AppendChanges(changes []Change, state []uint64) []Change {
	return l.AppendDifferences(changes, l.analysed, state)
}

// AppendDifferences lists all that tells a packed position from an earlier one.
func (l *Layout) AppendDifferences(changes []Change, earlier, state []uint64) []Change {
	ignored := uint64(endlessBit)
	for i, word := range state {
		for differ := (word ^ earlier[i]) &^ ignored; differ != 0; {
			at := &l.fieldAt[i*64+bits.TrailingZeros64(differ)]
			changes = append(changes, Change{at.field, int32(word & at.mask >> (at.shift & 63))})
			differ &^= at.mask
		}
		ignored = 0
	}
	return changes
}

// BitsAlsoIn gives the bits of the fields that another program of the same level has too, and watches.
func (l *Layout) BitsAlsoIn(other *Program) []uint64 {
	type place struct{ cell, layer int }
	shared := map[place]bool{}
	for _, field := range other.Fields {
		shared[place{field.Cell, field.Layer}] = other.Watched[field.Layer].Has(field.Cell)
	}
	mask := make([]uint64, l.StateWords)
	mask[0] = endlessBit
	for _, field := range l.Fields {
		if shared[place{field.Cell, field.Layer}] && (!field.Checkpoint || other.KeepsCheckpoint) {
			mask[field.at>>6] |= l.fieldAt[field.at].mask
		}
	}
	return mask
}
