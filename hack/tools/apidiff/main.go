// Command apidiff fails if the module in the current folder has broken the Go API of its last release.
//
// It uses the library behind golang.org/x/exp/cmd/apidiff. That command type-checks every dependency from source,
// and stores absolute paths. This one reads the build cache.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

const module = "clustersteward.io/operator"

func main() {
	write := flag.Bool("write", false, "Replace FILE with the current API, for a new release.")
	flag.Parse()
	act := compare
	if *write {
		act = store
	}
	err := errors.New("usage: apidiff [-write] FILE")
	if flag.NArg() == 1 {
		err = act(flag.Arg(0))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func compare(path string) error {
	released, err := read(path)
	if err != nil {
		return fmt.Errorf("read %s: %w", path, err)
	}
	_, current, err := load()
	if err != nil {
		return err
	}
	var broken []string
	for _, change := range apidiff.ModuleChanges(&apidiff.Module{Path: module, Packages: released}, &apidiff.Module{Path: module, Packages: current}).Changes {
		if !change.Compatible {
			broken = append(broken, change.Message)
		}
	}
	if len(broken) > 0 {
		slices.Sort(broken)
		return fmt.Errorf("these changes break the released Go API:\n  %s", strings.Join(broken, "\n  "))
	}
	fmt.Printf("The Go API of all %d released packages is whole.\n", len(released))
	return nil
}

// load returns the packages that another module can import.
func load() (*token.FileSet, []*types.Package, error) {
	names, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedFiles}, "./...")
	if err != nil {
		return nil, nil, err
	}
	var paths []string
	for _, p := range names {
		if p.Name != "main" && len(p.GoFiles) > 0 && !slices.Contains(strings.Split(p.PkgPath, "/"), "internal") {
			paths = append(paths, p.PkgPath)
		}
	}
	files := token.NewFileSet()
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Fset: files}, paths...)
	if err != nil {
		return nil, nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, nil, errors.New("the module does not compile")
	}
	var public []*types.Package
	for _, p := range loaded {
		public = append(public, p.Types)
	}
	return files, public, nil
}

func store(path string) error {
	files, public, err := load()
	if err != nil {
		return err
	}
	var stored bytes.Buffer
	compressed := gzip.NewWriter(&stored)
	if err := errors.Join(gcexportdata.WriteBundle(compressed, files, public), compressed.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, stored.Bytes(), 0o644)
}

func read(path string) ([]*types.Package, error) {
	stored, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	bundle, err := gzip.NewReader(bytes.NewReader(stored))
	if err != nil {
		return nil, err
	}
	return gcexportdata.ReadBundle(bundle, token.NewFileSet(), map[string]*types.Package{})
}
