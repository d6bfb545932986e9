package model

import (
	"encoding/binary"

	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/search"
)

// Packing has a field for each place of a state.
type Packing struct {
	Layout search.Layout
	fields []search.Field
}

// NewPacking gives each place as few bits as it needs.
func NewPacking(w *world.World) Packing {
	var p Packing
	for _, place := range w.Places {
		p.fields = append(p.fields, p.Layout.Add(len(place.Values)))
	}
	return p
}

// Set writes one place of a packed state.
func (p Packing) Set(packed []uint64, place int, index int32) {
	p.fields[place].Set(packed, int(index))
}

// Pack returns a new packed state.
func (p Packing) Pack(state world.State) []uint64 {
	packed := p.Layout.NewState()
	for place, index := range state {
		p.Set(packed, place, index)
	}
	return packed
}

// Unpack fills in a state.
func (p Packing) Unpack(packed []uint64, state world.State) {
	for place, field := range p.fields {
		state[place] = int32(field.Get(packed))
	}
}

// Name is a state as the key of a map.
func (p Packing) Name(state world.State) string {
	name, _ := binary.Append(nil, binary.LittleEndian, p.Pack(state))
	return string(name)
}
