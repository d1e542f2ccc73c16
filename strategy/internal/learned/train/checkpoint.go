package train

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/modelfile"
)

var checkpointFormat = modelfile.Format{Name: "unostrat checkpoint", Version: 4}

func checkpointPath(dir string, kind learned.Kind) string {
	return filepath.Join(dir, kind.String()+".checkpoint")
}

// Resume goes on from the checkpoint in dir, or starts a [New] run if there is none.
func Resume(dir string, s Settings, parent *learned.Model) (*Trainer, error) {
	path := checkpointPath(dir, s.Kind)
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return New(s, parent), nil
	}
	if err != nil {
		return nil, err
	}
	t := blank(s.Kind)
	if err := t.decode(file, s.Kind); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if t.Settings != s {
		return nil, fmt.Errorf("%s is of a run with seed %d and %d steps: give those, or another directory",
			path, t.Settings.Seed, t.Settings.Steps)
	}
	if parent != nil && parent.Checksum != t.Parent {
		return nil, fmt.Errorf("%s is of a run that did not start from that model: give another directory", path)
	}
	t.publish()
	return t, nil
}

// Save writes the checkpoint, and the model as it now plays, to dir.
func (t *Trainer) Save(dir string) error {
	kind := t.Settings.Kind
	if err := checkpointFormat.Save(checkpointPath(dir, kind), learned.OwnHeader(kind), append(t.parts(learned.OwnLayout(kind)), &t.Parent)); err != nil {
		return err
	}
	return t.model.Save(dir, kind)
}

func (s *state) decode(file []byte, kind learned.Kind) error {
	f, err := checkpointFormat.Open(file)
	if err != nil {
		return err
	}
	layout, err := learned.ReadLayout(f, kind)
	if err != nil {
		return err
	}
	parts := s.parts(layout)
	if f.Version > 1 {
		parts = append(parts, &s.Parent)
	}
	if err := f.Fill(parts); err != nil {
		return err
	}
	if s.Settings.Kind != kind {
		return errors.New("it is another model's checkpoint, so the file has the wrong name")
	}
	layout.CompleteEvidence(&s.Evidence)
	s.Weights.wake(layout.Width, new(engine.NewRand(s.Settings.Seed, 0)))
	return nil
}

func (s *state) stored() []*weights {
	return []*weights{&s.Weights, &s.Average, &s.Adam.Mean, &s.Adam.Square}
}

// parts lists the numbers that a layout has, in the order of a file.
func (s *state) parts(l learned.Layout) []any {
	parts := []any{&s.Settings, &s.Step, &s.Games}
	for _, w := range s.stored() {
		for _, input := range l.Inputs {
			parts = append(parts, w.Rows[input][:l.Width])
		}
		for unit := range l.Narrow {
			parts = append(parts, w.Mix[unit][:l.Width])
		}
		parts = append(parts, w.MixBias[:l.Narrow])
		for head := range l.Heads {
			parts = append(parts, w.Out[head][:l.Narrow])
		}
		parts = append(parts, w.OutBias[:l.Heads])
	}
	if !l.OnlyExperts {
		parts = append(parts, s.ClueAdam.Mean[:l.Clues], s.ClueAdam.Square[:l.Clues], s.TraitAdam[:l.Traits])
	}
	return append(parts, l.StoredEvidence(&s.Evidence)...)
}
