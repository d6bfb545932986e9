package diagram

// key is an operation's operands.
type key struct{ a, b, c, d uint32 }

// The operations whose results a store remembers: the last word of their keys.
const (
	opUnion = iota
	opIntersect
	opSubtract
	opMeets
	opEither
	opWithout
	opDomain
	opReverse
	opKnown
	opSize
	opOnlyTests
	opImage
	opPreimage
	opCrosses
	opCompose
	opRestrict
	opEdit // and one more for each further kind of edit
)

// spread is 2^64 over the golden ratio, which mixes well as a multiplier.
const spread = 0x9e3779b97f4a7c15

func (k key) hash() uint64 {
	hash := (uint64(k.a) | uint64(k.b)<<32) * spread
	hash = (hash ^ hash>>32 + (uint64(k.c) | uint64(k.d)<<32)) * spread
	return (hash ^ hash>>32) * spread
}

// table is a hash table that counts its memory. It is cut into shards so that
// growing never takes long, nor much more memory than was counted.
type table struct {
	store  *Store
	shards [1 << shardBits]shard
}

const shardBits = 7

type shard struct {
	entries []entry
	used    int
}

type entry struct {
	key key
	// filled is the value plus 1, so that a new entry is vacant.
	filled uint32
}

const entryBytes = 20

func (t *table) get(k key) (value uint32, found bool) {
	t.store.Work(1)
	hash := k.hash()
	in := &t.shards[hash>>(64-shardBits)]
	if in.used == 0 {
		return 0, false
	}
	filled := in.find(k, hash).filled
	return filled - 1, filled != 0
}

// put adds a key that the table lacks, and returns the value.
func (t *table) put(k key, value uint32) uint32 {
	hash := k.hash()
	in := &t.shards[hash>>(64-shardBits)]
	if 4*in.used >= 3*len(in.entries) {
		t.grow(in)
	}
	in.used++
	*in.find(k, hash) = entry{k, value + 1}
	return value
}

func (t *table) empty() {
	for i := range t.shards {
		t.store.Release(len(t.shards[i].entries) * entryBytes)
		t.shards[i] = shard{}
	}
}

func (t *table) grow(in *shard) {
	const smallest = 8
	old := in.entries
	size := max(2*len(old), smallest)
	t.store.Reserve(size * entryBytes)
	t.store.Release(len(old) * entryBytes)
	in.entries = make([]entry, size)
	for _, kept := range old {
		if kept.filled != 0 {
			*in.find(kept.key, kept.key.hash()) = kept
		}
	}
}

// find gives the key's entry, or the vacant one where it belongs.
func (s *shard) find(k key, hash uint64) *entry {
	mask := uint64(len(s.entries) - 1)
	for i := hash >> 24; ; i++ {
		if at := &s.entries[i&mask]; at.filled == 0 || at.key == k {
			return at
		}
	}
}
