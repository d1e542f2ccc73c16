package train

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/unostrat/unostrat/strategy/internal/record"
	"github.com/unostrat/unostrat/strategy/internal/value"
)

var checkpointFormat = record.Format{Name: "unostrat checkpoint", Version: 1}

func checkpointPath(dir string, kind Kind) string {
	return filepath.Join(dir, kind.String()+".checkpoint")
}

// Resume goes on from the checkpoint in dir, or starts a run if there is none.
func Resume(dir string, s Settings) (*Trainer, error) {
	path := checkpointPath(dir, s.Kind)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return New(s), nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	t := new(Trainer)
	if err := record.Read(file, checkpointFormat, &t.state); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if t.Settings != s {
		return nil, fmt.Errorf("%s is of a run with seed %d and %d steps: give those, or another directory",
			path, t.Settings.Seed, t.Settings.Steps)
	}
	t.publish()
	return t, nil
}

// Save writes the checkpoint, and the model as it now plays, to dir.
func (t *Trainer) Save(dir string) error {
	if err := record.Save(checkpointPath(dir, t.Settings.Kind), checkpointFormat, &t.state); err != nil {
		return err
	}
	return record.Save(filepath.Join(dir, t.Settings.Kind.String()+".model"), value.ModelFormat, &t.model)
}
