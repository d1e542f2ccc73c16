// Package version says which build is running.
package version

import "runtime/debug"

// release is set by the linker where the build sees no repository, as in the container image.
var release string

// String is the module's version. The go command derives it from the tag or the commit, and adds
// +dirty for uncommitted changes.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
