package find

import (
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/search"
)

// position is the packed position that a Rater has last located, in the forms that it reads.
// It follows only the differences from one to the next, which are few beside the size of a level.
type position struct {
	located     []uint64
	differences []sliced.Change
	// beside has each cell's neighbours. Beyond the edge is one more cell, which is empty.
	beside [][len(analysis.Directions)]int
	// hashOf has a hash of each class, which is 0 for nothing.
	hashOf []uint64
	// contents has a hash of what each cell holds, and scenery of the part of that which never changes.
	contents, scenery []uint64
	// around has a hash of each cell with its neighbours, which is the same wherever they stand so.
	around []uint64
	// rows and columns have a hash of all that has changed in each.
	rows, columns []uint64
	census        census
}

// These weigh a cell's contents in the hashes around each of its neighbours.
var sideWeights = [len(analysis.Directions)]uint64{3, 5, 7, 11}

func (r *Rater) preparePosition() {
	cells := r.Width * r.Height
	r.located, r.hashOf, r.beside = make([]uint64, r.StateWords), make([]uint64, len(r.Class)), make([][len(analysis.Directions)]int, cells+1)
	r.contents, r.scenery, r.around = make([]uint64, cells+1), make([]uint64, cells+1), make([]uint64, cells+1)
	r.rows, r.columns = make([]uint64, r.Height), make([]uint64, r.Width)
	for content, class := range r.Class {
		if !r.IsEmpty(class) {
			r.hashOf[content] = search.Mix(uint64(class) + 1)
		}
	}
	for cell := range cells {
		for i, direction := range analysis.Directions {
			if r.beside[cell][i] = cells; r.Inner[i].Has(cell) {
				r.beside[cell][i] = cell + r.Stride(direction)
			}
		}
		for layer := range r.Game.Layers {
			r.addContent(cell, r.hashOf[r.ContentAt(r.From.Grid, cell, layer)])
		}
	}
	copy(r.scenery, r.contents)
	for _, field := range r.Fields {
		if !field.Checkpoint {
			r.scenery[field.Cell] -= r.hashOf[field.Classes[0]]
		}
	}
	r.census = newCensus(r.Fields, r.scenery, len(r.Class))
}

func (p *position) addContent(cell int, hash uint64) {
	p.contents[cell] += hash
	p.around[cell] += hash
	for i, neighbour := range &p.beside[cell] {
		p.around[neighbour] += hash * sideWeights[i]
	}
	p.around[len(p.around)-1] = 0
}

// locate brings the position, and the tracked objects, to a packed one.
func (r *Rater) locate(state []uint64) {
	r.differences = r.AppendDifferences(r.differences[:0], r.located, state)
	var moved trackedSet
	for _, change := range r.differences {
		field := &r.Fields[change.Field]
		if field.Checkpoint {
			continue
		}
		cell, before, after := field.Cell, field.Get(r.located), field.Classes[change.Class]
		hash := r.hashOf[after] - r.hashOf[before]
		r.addContent(cell, hash)
		column, weighed := cell/r.Height, hash*(search.Mix(uint64(cell))|1)
		r.columns[column] += weighed
		r.rows[cell-column*r.Height] -= weighed
		r.census.replace(change.Field, before, after)
		moved |= r.replaceTracked(cell, before, after)
	}
	copy(r.located, state)
	r.joinParts(moved)
	r.moved |= moved
	r.work += 12*len(r.differences) + r.StateWords
}
