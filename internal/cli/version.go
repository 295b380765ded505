package cli

import "runtime/debug"

// release is set by the linker when an archive is built.
var release string

// version names this build: the release, or else what the Go tool knows of it.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development build"
}
