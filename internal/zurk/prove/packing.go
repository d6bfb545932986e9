package prove

import (
	"encoding/binary"

	"playproof/internal/search"
	"playproof/internal/zurk/world"
)

// packing has a field for each place of a state.
type packing struct {
	layout search.Layout
	fields []search.Field
}

func newPacking(w *world.World) packing {
	var p packing
	for _, place := range w.Places {
		p.fields = append(p.fields, p.layout.Add(len(place.Values)))
	}
	return p
}

func (p packing) set(packed []uint64, place int, index int32) {
	p.fields[place].Set(packed, int(index))
}

func (p packing) pack(state world.State) []uint64 {
	packed := p.layout.NewState()
	for place, index := range state {
		p.set(packed, place, index)
	}
	return packed
}

func (p packing) unpack(packed []uint64, state world.State) {
	for place, field := range p.fields {
		state[place] = int32(field.Get(packed))
	}
}

// name is a state as the key of a map.
func (p packing) name(state world.State) string {
	name, _ := binary.Append(nil, binary.LittleEndian, p.pack(state))
	return string(name)
}
