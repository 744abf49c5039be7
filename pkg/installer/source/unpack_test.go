package source

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func file(name string, size int64) tar.Header {
	return tar.Header{Name: name, Size: size, Typeflag: tar.TypeReg}
}

func link(kind byte, name, target string) tar.Header {
	return tar.Header{Name: name, Linkname: target, Typeflag: kind}
}

func pack(headers ...tar.Header) ([]byte, error) {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	for _, header := range headers {
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		_, _ = archive.Write(make([]byte, header.Size))
	}
	_ = archive.Close()
	_ = zipped.Close()
	return packed.Bytes(), nil
}

// unpacked returns all that is written, also beside the package's folder, as "<path> <size>".
func unpacked(t *testing.T, archive []byte) (files []string, err error) {
	t.Helper()
	parent := t.TempDir()
	_, err = unpack(t.Context(), bytes.NewReader(archive), filepath.Join(parent, "in"), Limits{Entries: 4, Unpacked: 100})
	must(t, filepath.WalkDir(parent, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		path = strings.TrimPrefix(path, parent+"/")
		info, err := entry.Info()
		must(t, err)
		if !info.Mode().IsRegular() || !strings.HasPrefix(path, "in/") {
			t.Errorf("%s (%s) was written", path, info.Mode())
		}
		files = append(files, fmt.Sprint(strings.TrimPrefix(path, "in/"), " ", info.Size()))
		return nil
	}))
	return files, err
}

func TestUnpack(t *testing.T) {
	chart := file("top/resources/a/Chart.yaml", 1)
	only := []string{"resources/a/Chart.yaml 1"}
	for name, c := range map[string]struct {
		headers []tar.Header
		want    []string
		refusal string
	}{
		"the top folder is dropped": {headers: []tar.Header{chart, file("top/installation/versions.yaml", 2), file("top/docs/a.md", 3)},
			want: []string{"installation/versions.yaml 2", only[0]}},
		"packed as .":     {headers: []tar.Header{file("./resources/a/Chart.yaml", 1)}, want: only},
		"packed as ./top": {headers: []tar.Header{file("./top/resources/a/Chart.yaml", 1)}, want: only},
		"packed on macOS": {headers: []tar.Header{chart, file("top/resources/a/._Chart.yaml", 1)}, want: only},
		"packed by git":   {headers: []tar.Header{{Typeflag: tar.TypeXGlobalHeader, PAXRecords: map[string]string{"comment": "abc"}}, chart}, want: only},
		"links inside become files": {
			headers: []tar.Header{link(tar.TypeSymlink, "top/resources/b/Chart.yaml", "../a/Chart.yaml"), chart, link(tar.TypeLink, "top/resources/c/Chart.yaml", chart.Name)},
			want:    []string{only[0], "resources/b/Chart.yaml 1", "resources/c/Chart.yaml 1"},
		},
		"at the limits": {headers: []tar.Header{chart, file("top/x", 99), file("top/y", 0), file("top/z", 0)}, want: only},

		"one entry too many":  {headers: []tar.Header{chart, chart, chart, chart, chart}, refusal: "limit of 4 entries"},
		"one byte too many":   {headers: []tar.Header{chart, file("top/x", 100)}, refusal: "limit of 100 bytes"},
		"too many by links":   {headers: []tar.Header{file("top/resources/x", 51), link(tar.TypeLink, "top/resources/y", "top/resources/x")}, refusal: "limit of 100 bytes"},
		"a name too long":     {headers: []tar.Header{file(strings.Repeat("a", maxNameBytes+1), 0)}, refusal: "name longer"},
		"no top folder":       {headers: []tar.Header{file("resources/a/Chart.yaml", 1)}, refusal: "pack the folder that holds resources/"},
		"a name that climbs":  {headers: []tar.Header{file("top/resources/../../x", 1)}, refusal: "leads outside"},
		"with backslashes":    {headers: []tar.Header{file(`top/resources/..\..\x`, 1)}, refusal: "leads outside"},
		"an absolute name":    {headers: []tar.Header{file("/top/resources/x", 1)}, refusal: "leads outside"},
		"a link that climbs":  {headers: []tar.Header{link(tar.TypeSymlink, "top/resources/x", "../../x")}, refusal: "leads outside"},
		"an absolute link":    {headers: []tar.Header{link(tar.TypeSymlink, "top/resources/x", "/nowhere")}, refusal: "leads outside"},
		"a hard link outside": {headers: []tar.Header{link(tar.TypeLink, "top/resources/x", "../x")}, refusal: "leads outside"},
		"a link to a folder":  {headers: []tar.Header{chart, link(tar.TypeSymlink, "top/resources/b", "a")}, refusal: "--dereference"},
		"a pipe":              {headers: []tar.Header{{Name: "top/resources/x", Typeflag: tar.TypeFifo}}, refusal: "neither a file"},
	} {
		t.Run(name, func(t *testing.T) {
			archive, err := pack(c.headers...)
			must(t, err)
			got, err := unpacked(t, archive)
			if c.refusal != "" {
				refused(t, err, c.refusal)
			} else if diff := cmp.Diff(c.want, got); err != nil || diff != "" {
				t.Errorf("%v\n%s", err, diff)
			}
		})
	}
}

// The property is in unpacked: only plain files are written, and only inside the folder.
func FuzzUnpack(f *testing.F) {
	f.Add("top/resources/a", "b", "top/resources/a/c", false)
	f.Add("./resources/a", "./resources/b", "./resources/b", true)
	f.Add("0", "0", "top/resources/\xfd/a", false)
	f.Fuzz(func(t *testing.T, linkName, target, fileName string, hard bool) {
		kind := byte(tar.TypeSymlink)
		if hard {
			kind = tar.TypeLink
		}
		if archive, err := pack(link(kind, linkName, target), file(fileName, 1)); err == nil {
			_, _ = unpacked(t, archive)
		}
	})
}
