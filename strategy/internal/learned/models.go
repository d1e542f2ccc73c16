package learned

import (
	"embed"
	"fmt"
	"hash/crc32"
	"io/fs"
	"sync"
)

// Kind is the size of table that a model is for. Two players have a model of their own, since a
// Skip, a Reverse or a penalty gives them another turn.
type Kind uint8

// The kinds of model.
const (
	Duel  Kind = iota // two seats
	Table             // three and more
	kinds
)

func (k Kind) String() string { return [...]string{"duel", "table"}[k] }

// FileName is the name of a model's file in its folder.
func (k Kind) FileName() string { return k.String() + ".model" }

// Models has one of each kind. Nobody may change them.
type Models struct {
	Of [kinds]*Model
	// Version is the format that this build writes, and a checksum of the files.
	Version string
}

// For is the model for so many players.
func (m *Models) For(seats int) *Model {
	if seats == 2 {
		return m.Of[Duel]
	}
	return m.Of[Table]
}

// Load reads the models in a folder.
func Load(folder fs.FS) (*Models, error) {
	models, sum := new(Models), uint32(0)
	for kind := range kinds {
		file, err := fs.ReadFile(folder, kind.FileName())
		if err != nil {
			return nil, err
		}
		if models.Of[kind], err = DecodeModel(file, kind); err != nil {
			return nil, fmt.Errorf("%s: %w", kind.FileName(), err)
		}
		sum = crc32.Update(sum, crc32.IEEETable, file)
	}
	models.Version = fmt.Sprintf("%d-%08x", modelFormat.Version, sum)
	return models, nil
}

//go:embed weights
var weights embed.FS

// Shipped returns the embedded models.
var Shipped = sync.OnceValue(func() *Models {
	folder, _ := fs.Sub(weights, "weights") // it fails only for a malformed path
	models, err := Load(folder)
	if err != nil {
		panic("the embedded models do not fit this build: " + err.Error())
	}
	return models
})
