// Package version describes the running build.
package version

import (
	"cmp"
	"runtime"
	"runtime/debug"
	"strings"

	"k8s.io/apimachinery/pkg/version"
)

// Set by the linker; see the Makefile.
var gitVersion, gitCommit string

// Get returns the version that the Makefile stamped in or, after a plain go install, the module's.
func Get() version.Info {
	info := version.Info{
		GitVersion: gitVersion,
		GitCommit:  gitCommit,
		GoVersion:  runtime.Version(),
		Compiler:   runtime.Compiler,
		Platform:   runtime.GOOS + "/" + runtime.GOARCH,
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		info.GitVersion = cmp.Or(gitVersion, strings.Trim(build.Main.Version, "()"), "devel")
	}
	if parts := strings.Split(strings.TrimPrefix(info.GitVersion, "v"), "."); len(parts) > 2 {
		info.Major, info.Minor = parts[0], parts[1]
	}
	return info
}

// String returns the version with the toolchain and the platform, for people.
func String() string {
	v := Get()
	return v.GitVersion + " (" + v.GoVersion + ", " + v.Platform + ")"
}
