package learned

import (
	"hash/crc32"
	"path/filepath"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
	"github.com/unostrat/unostrat/strategy/internal/modelfile"
)

// Model is all that was learned for one kind of game.
type Model struct {
	Net      net.Net
	Evidence belief.Evidence
	// Checksum is that of the file that it was read from.
	Checksum uint32
}

// KnowsPace reports whether the model has learned how long a leg will last, which a brisk player needs.
func (m *Model) KnowsPace() bool { return m.Net.Out[RoundsHead] != [net.Narrow]int16{} }

// NewModel returns a model of this build's layout, with every number 0.
func NewModel() *Model { return &Model{Net: net.Net{Rows: make([]net.Row, features.Count())}} }

var modelFormat = modelfile.Format{Name: "unostrat model", Version: 4}

// parts lists the numbers that a layout has, in the order of a file.
func (m *Model) parts(l Layout) (parts []any) {
	n := &m.Net
	for pair := range l.Width / 2 {
		parts = append(parts, n.Mix[pair][:l.Narrow])
	}
	parts = append(parts, n.MixBias[:l.Narrow])
	for _, input := range l.Inputs {
		parts = append(parts, n.Rows[input][:l.Width])
	}
	for head := range l.Heads {
		parts = append(parts, n.Out[head][:l.Narrow])
	}
	return append(append(parts, n.OutBias[:l.Heads]), l.StoredEvidence(&m.Evidence)...)
}

// Save writes the model of a kind into a folder.
func (m *Model) Save(dir string, kind Kind) error {
	return modelFormat.Save(filepath.Join(dir, kind.FileName()), OwnHeader(kind), m.parts(OwnLayout(kind)))
}

// DecodeModel reads a model file of this build or of an earlier one.
func DecodeModel(file []byte, kind Kind) (*Model, error) {
	f, err := modelFormat.Open(file)
	if err != nil {
		return nil, err
	}
	layout, err := ReadLayout(f, kind)
	if err != nil {
		return nil, err
	}
	m := NewModel()
	m.Checksum = crc32.ChecksumIEEE(file)
	if err := f.Fill(m.parts(layout)); err != nil {
		return nil, err
	}
	layout.CompleteEvidence(&m.Evidence)
	return m, nil
}
