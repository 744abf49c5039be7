package chartserver

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
)

// Files maps paths to their content.
type Files map[string]string

// Chart is a Helm chart.
type Chart struct {
	Name, Version string
	// Files may leave out Chart.yaml.
	Files Files
	// Provenance is the content of its .prov file, if it is signed.
	Provenance string
}

// Echo returns a chart whose one object is ready at once: a ConfigMap that is named after the release,
// with the chart's version under "version" and its values, as JSON, under "values".
func Echo(name, version string) Chart {
	return Chart{Name: name, Version: version, Files: Files{"templates/echo.yaml": `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  version: {{ .Chart.Version | quote }}
  values: {{ toJson .Values | quote }}
`}}
}

// With returns a copy of the chart with more files.
func (c Chart) With(files Files) Chart {
	merged := Files{}
	maps.Copy(merged, c.Files)
	maps.Copy(merged, files)
	c.Files = merged
	return c
}

// Under returns the chart's files, with the prefix before each path.
func (c Chart) Under(prefix string) Files {
	files := Files{prefix + "Chart.yaml": fmt.Sprintf("apiVersion: v2\nname: %s\nversion: %s\n", c.Name, c.Version)}
	for path, content := range c.Files {
		files[prefix+path] = content
	}
	return files
}

// Archive returns the chart as "helm package" would.
func (c Chart) Archive() []byte { return c.Under(c.Name + "/").Archive() }

// Package returns the charts in the layout of an Installation's package, below the folder "package".
func Package(charts ...Chart) Files {
	files := Files{}
	for _, chart := range charts {
		maps.Copy(files, chart.Under("package/resources/"+chart.Name+"/"))
	}
	return files
}

// Archive returns the files as a .tar.gz. The same files give the same bytes.
func (f Files) Archive() []byte {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	for _, path := range slices.Sorted(maps.Keys(f)) {
		// Only a name that tar cannot hold makes a write to memory fail.
		if err := archive.WriteHeader(&tar.Header{Name: path, Mode: 0o644, Size: int64(len(f[path]))}); err != nil {
			panic(err)
		}
		_, _ = archive.Write([]byte(f[path]))
	}
	_ = archive.Close()
	_ = zipped.Close()
	return packed.Bytes()
}

// Digest returns the SHA-256 of data, as a digest field takes it.
func Digest(data []byte) string { return fmt.Sprintf("sha256:%x", sha256.Sum256(data)) }
