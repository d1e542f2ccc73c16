package learned

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"sync"

	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
)

// Kind is the games that a model is for. Two players have a model of their own, since a
// Skip, a Reverse or a penalty gives them another turn.
type Kind uint8

// The kinds of model. Those of No Mercy serve every game whose profile has the LaterCards.
const (
	Duel  Kind = iota // two seats
	Table             // three and more
	MercyDuel
	MercyTable
	FlipDuel
	FlipTable
	Kinds
)

func (k Kind) String() string {
	return [...]string{"duel", "table", "mercy-duel", "mercy-table", "flip-duel", "flip-table"}[k]
}

// Classic is the kind for the same tables in the classic game.
func (k Kind) Classic() Kind { return k % MercyDuel }

// Edition says which inputs the kind has.
func (k Kind) Edition() features.Edition { return features.Edition(k / MercyDuel) }

// FileName is the name of a model's file in its folder.
func (k Kind) FileName() string { return k.String() + ".model" }

// Models has one of each kind. Nobody may change them.
type Models struct {
	Of [Kinds]*Model
	// Version is the format that this build writes, and a checksum of the files.
	Version string
}

// For is the model for so many players of a kind of game. Where m lacks it, the embedded one serves.
func (m *Models) For(seats int, game *profile.Profile) *Model {
	kind := Table
	if seats == 2 {
		kind = Duel
	}
	if game.LaterCards {
		kind += MercyDuel
	} else if game.TwoSided {
		kind += FlipDuel
	}
	if m.Of[kind] == nil {
		return cmp.Or(Shipped().Of[kind], m.Of[kind.Classic()])
	}
	return m.Of[kind]
}

// Load reads the models in a folder. All but the classic ones may be missing.
func Load(folder fs.FS) (*Models, error) {
	models, sum := new(Models), uint32(0)
	for kind := range Kinds {
		file, err := fs.ReadFile(folder, kind.FileName())
		if errors.Is(err, fs.ErrNotExist) && kind != kind.Classic() {
			continue
		}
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
