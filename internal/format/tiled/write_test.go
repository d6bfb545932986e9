package tiled

import (
	"slices"
	"strings"
	"testing"
)

func TestATileIsSetInEveryEncoding(t *testing.T) {
	for name, text := range encodings() {
		want := []Tile{{0, 0, FlipVertical | 9}, {0, 1, sample[3]}, {2, 1, 1}}
		changes := []Tile{{1, 0, 0}, want[0]}
		if strings.Contains(name, "chunks") {
			want = slices.Insert(want, 0, Tile{-40, 7, 5})
			changes = append(changes, want[0])
		}
		for _, tile := range changes {
			m := mustRead(t, text)
			var err error
			if text, err = m.WithTile(&m.Layers[0], tile); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if got := slices.Collect(mustRead(t, text).Layers[0].Tiles()); !slices.Equal(got, want) {
			t.Errorf("%s: got %v in %s", name, got, text)
		}
	}
}

func TestALayerIsAddedInEveryEncoding(t *testing.T) {
	for name, text := range encodings() {
		m := mustRead(t, text)
		m = mustRead(t, m.WithLayer("water", &m.Layers[0]))
		text, err := m.WithTile(&m.Layers[0], Tile{2, 1, 4})
		layers := mustRead(t, text).Layers
		if got := slices.Collect(layers[0].Tiles()); err != nil || len(layers) != 2 || layers[0].Name != "water" || !slices.Equal(got, []Tile{{2, 1, 4}}) {
			t.Errorf("%s: got %v, %v in %s", name, got, err, text)
		}
	}
}

func TestALargeLayerIsStoredInManyZstdBlocks(t *testing.T) {
	data := slices.Repeat([]byte{1, 2, 3}, 100_000)
	if got, err := inflateZstd(zstdFrame(data), len(data)); err != nil || !slices.Equal(got, data) {
		t.Errorf("got %d bytes: %v", len(got), err)
	}
}
