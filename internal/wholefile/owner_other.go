//go:build !unix

package wholefile

import (
	"io/fs"
	"os"
)

// giveOwner leaves a draft with the rights that its folder gives, since package os can set no others here.
func giveOwner(*os.File, fs.FileInfo) bool { return true }
