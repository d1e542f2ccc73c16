//go:build unix

package wholefile

import (
	"io/fs"
	"os"
	"syscall"
)

// giveOwner gives a draft the owner and the group of the old file, and reports whether it could.
func giveOwner(draft *os.File, old fs.FileInfo) bool {
	owner := old.Sys().(*syscall.Stat_t)
	return draft.Chown(int(owner.Uid), int(owner.Gid)) == nil
}
