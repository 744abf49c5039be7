package source

import (
	"context"
	"errors"
	"net/url"
	"os"
)

const maxProvenanceBytes = 1 << 20

// Provenance returns the provenance file of a chart. It is beside the archive, or in a registry a layer of the same manifest.
func (c *Cache) Provenance(ctx context.Context, chart *Content) ([]byte, error) {
	request := chart.request
	address, err := url.Parse(request.URL)
	if err != nil {
		return nil, errors.New("the chart's address is no URL")
	}
	if request.Kind, request.Digest = kindProvenance, chart.Digest; address.Scheme != "oci" {
		if address.Path += ".prov"; address.RawPath != "" {
			address.RawPath += ".prov"
		}
		request.URL, request.Digest = address.String(), ""
	}
	content, err := c.Get(ctx, request)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return os.ReadFile(content.Path)
}
