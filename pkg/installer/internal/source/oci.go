package source

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
)

const (
	chartLayer       = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"
	legacyChartLayer = "application/tar+gzip"
	maxManifestBytes = 4 << 20
)

// openOCI uses the library beneath Helm's registry client, which itself takes no context and no size limit.
func openOCI(ctx context.Context, client *http.Client, request Request, known *stored) (response, error) {
	// Helm pushes a version's "+" as "_", since a tag cannot hold it.
	repository, err := remote.NewRepository(strings.ReplaceAll(request.URL[len("oci://"):], "+", "_"))
	if err != nil {
		return response{}, err
	}
	reference := repository.Reference.Reference
	if request.Digest != "" {
		if strings.Contains(reference, ":") && reference != request.Digest {
			return response{}, errors.New("the address and the digest field name different digests")
		}
		reference = request.Digest
	}
	if reference == "" {
		return response{}, errors.New("the address names no version: end it with :<tag> or @sha256:<digest>")
	}
	if known != nil && known.digest == reference {
		return response{}, nil
	}
	login, err := loginFor(request.Secret, repository.Reference.Registry)
	if err != nil {
		return response{}, err
	}
	repository.PlainHTTP = request.PlainHTTP
	repository.Client = &auth.Client{Client: client, Cache: auth.NewCache(), Credential: auth.StaticCredential(repository.Reference.Registry, login)}

	descriptor, body, err := repository.FetchReference(ctx, reference)
	if err != nil {
		return response{}, err
	}
	defer body.Close()
	if known != nil && known.digest == descriptor.Digest.String() {
		return response{}, nil
	}
	if descriptor.Size > maxManifestBytes {
		return response{}, fmt.Errorf("its manifest is larger than the limit of %d bytes", maxManifestBytes)
	}
	data, err := content.ReadAll(body, descriptor)
	if err != nil {
		return response{}, fmt.Errorf("read its manifest: %w", err)
	}
	var manifest ocispec.Manifest
	if err := json.Unmarshal(data, &manifest); err != nil {
		return response{}, fmt.Errorf("read its manifest: %w", err)
	}
	for _, layer := range manifest.Layers {
		if layer.MediaType == chartLayer || layer.MediaType == legacyChartLayer {
			blob, err := repository.Blobs().Fetch(ctx, layer)
			return response{body: blob, size: layer.Size, sum: layer.Digest.String(), digest: descriptor.Digest.String()}, err
		}
	}
	return response{}, errors.New("it is not a Helm chart: its manifest has no chart layer")
}
