// Package wholefile writes a file so that a failure leaves the old one as it was.
//
// The data goes into a draft beside the file, which then takes the file's name. On Unix that is one
// step, so no reader or crash sees a part. Other systems do not promise as much of [os.Rename].
//
// The libraries for this, such as renameio, replace a link and change a file's owner.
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

// Write saves data under a path. As with [os.WriteFile], a link is followed, also to a file that is
// not there yet; a file keeps its mode and, on Unix, its owner and group; and one that may not be
// written is refused. Unlike there, a file's further hard links keep the old data.
//
// Only root can give a draft away. Any other user writes another's file in place, once the draft has
// shown that the data fits.
func Write(path string, data []byte) error {
	if err := write(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

func write(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return replace(target(path), data, nil)
	} else if err != nil {
		return err
	}
	old, err := file.Stat()
	if err == nil && !old.Mode().IsRegular() { // a pipe or a device, which has nothing to lose
		_, err = file.Write(data)
		return cmp.Or(err, file.Close())
	}
	if err := cmp.Or(err, file.Close()); err != nil {
		return err
	}
	return replace(target(path), data, old)
}

// target is where the links at a path lead. It cleans no path, since .. after a link to a folder
// does not undo that link.
func target(path string) string {
	const mostLinks = 255 // more than a system follows, so opening the path has refused a loop
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = dir + next
		}
		path = next
	}
	return path
}

// replace takes nil for old if there is no file yet.
func replace(path string, data []byte, old fs.FileInfo) error {
	dir, _ := filepath.Split(path)
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = 0o600 // until it has the old file's
	}
	draft, err := os.OpenFile(dir+".unostrat-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	ownerKept := true
	if old != nil {
		ownerKept = giveOwner(draft, old)
		_ = draft.Chmod(old.Mode()) // Some file systems have no modes.
	}
	_, err = draft.Write(data)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if !ownerKept {
		return cmp.Or(os.Remove(draft.Name()), os.WriteFile(path, data, mode))
	}
	return os.Rename(draft.Name(), path)
}
