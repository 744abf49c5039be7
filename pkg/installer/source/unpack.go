package source

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const maxNameBytes = 1024

// entry is a file or a link in an archive. Its names are relative to the archive's top folder, and inside it.
type entry struct {
	name string
	// target is set for a link.
	target string
	body   io.Reader
}

// walk reads a .tar.gz within the limits, and refuses it if any entry leads outside.
func walk(ctx context.Context, archive io.Reader, limits Limits, visit func(entry) error) error {
	unzipped, err := gzip.NewReader(archive)
	if err != nil {
		return fmt.Errorf("it is not a .tar.gz archive: %w", err)
	}
	reader := tar.NewReader(unzipped)
	var size int64
	for count := 1; ctx.Err() == nil; count++ {
		header, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("it is not a whole .tar.gz archive: %w", err)
		case count > limits.Entries:
			return fmt.Errorf("it has more than the limit of %d entries", limits.Entries)
		case header.Size > limits.Unpacked-size:
			return unpackedTooLarge(limits)
		case len(header.Name) > maxNameBytes || len(header.Linkname) > maxNameBytes:
			return fmt.Errorf("it has a name longer than the limit of %d bytes", maxNameBytes)
		case header.Typeflag == tar.TypeXGlobalHeader:
			continue
		}
		size += max(header.Size, 0)

		e, inside := entry{body: reader}, false
		if e.name, inside = belowTop(header.Name); !inside {
			return fmt.Errorf("its entry %q leads outside the folder", header.Name)
		}
		switch header.Typeflag {
		case tar.TypeDir:
			continue
		case tar.TypeReg, tar.TypeGNUSparse:
		case tar.TypeLink:
			e.target, inside = belowTop(header.Linkname)
			inside = inside && e.target != ""
		case tar.TypeSymlink:
			e.target = path.Join(path.Dir(e.name), header.Linkname)
			inside = !path.IsAbs(header.Linkname) && filepath.IsLocal(e.target)
		default:
			return fmt.Errorf("its entry %q is neither a file, a folder nor a link", header.Name)
		}
		if !inside {
			return fmt.Errorf("its link %q leads outside the folder", header.Name)
		}
		if err := visit(e); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func unpackedTooLarge(limits Limits) error {
	return fmt.Errorf("it unpacks to more than the limit of %d bytes", limits.Unpacked)
}

// belowTop drops the first element of a name. "./top/a" and "./resources/a" are both common,
// so a leading dot counts as that element only before the folders of a package.
func belowTop(name string) (rest string, inside bool) {
	if path.IsAbs(name) || slices.Contains(strings.Split(strings.ReplaceAll(name, `\`, "/"), "/"), "..") {
		return "", false
	}
	clean := path.Clean(name)
	if strings.HasPrefix(name, "./") && wanted(clean) {
		return clean, true
	}
	_, rest, _ = strings.Cut(clean, "/")
	return rest, true
}

// wanted leaves out the rest of a repository, and the "._" files that tar adds on macOS.
func wanted(name string) bool {
	return name == versionsFile || strings.HasPrefix(name, chartsFolder+"/") && !strings.HasPrefix(path.Base(name), "._")
}

// unpack writes a package's charts and versions file into dir, and returns their size.
// It makes no symbolic link, so nothing that reads dir later can be led out of it.
func unpack(ctx context.Context, archive io.Reader, dir string, limits Limits) (size int64, err error) {
	if err := os.Mkdir(dir, 0o700); err != nil {
		return 0, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return 0, err
	}
	defer root.Close()

	var links []entry
	err = walk(ctx, archive, limits, func(e entry) error {
		if !wanted(e.name) {
			return nil
		}
		if err := root.MkdirAll(path.Dir(e.name), 0o700); err != nil {
			return err
		}
		if e.target != "" {
			links = append(links, e)
			return nil
		}
		file, err := root.Create(e.name)
		if err != nil {
			return err
		}
		written, err := io.Copy(file, e.body)
		size += written
		if err := errors.Join(err, file.Close()); err != nil {
			return fmt.Errorf("unpack %s: %w", e.name, err)
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	for _, link := range links {
		target, err := root.Stat(link.target)
		if err != nil || target.IsDir() {
			return 0, fmt.Errorf("its link %q does not lead to a file under %s/: pack it with tar --dereference", link.name, chartsFolder)
		}
		if size += target.Size(); size > limits.Unpacked {
			return 0, unpackedTooLarge(limits)
		}
		if err := root.Link(link.target, link.name); err != nil {
			return 0, err
		}
	}
	if _, err := root.Stat(chartsFolder); err != nil {
		return 0, fmt.Errorf("it has no charts in <folder>/%s/: pack the folder that holds %[1]s/, not its content", chartsFolder)
	}
	return size, nil
}
