// Package wholefile writes a file so that it appears whole or not at all, on any system.
package wholefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write is [os.WriteFile], except that a failure leaves the old file as it was. As there, a link is
// followed, a file keeps its mode, and one that may not be written is refused.
func Write(path string, data []byte) error {
	if err := write(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

func write(path string, data []byte) error {
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return replace(path, data, nil)
	} else if err != nil {
		return err
	}
	info, err := old.Stat()
	if err == nil && !info.Mode().IsRegular() { // a pipe or a device, which has nothing to lose
		_, err = old.Write(data)
		return cmp.Or(err, old.Close())
	}
	target, linkErr := filepath.EvalSymlinks(path)
	if err := cmp.Or(err, linkErr, old.Close()); err != nil {
		return err
	}
	return replace(target, data, info)
}

func replace(path string, data []byte, old fs.FileInfo) error {
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".unostrat-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if old != nil {
		_ = draft.Chmod(old.Mode()) // Some file systems have no modes.
	}
	_, err = draft.Write(data)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
