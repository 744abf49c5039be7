package helm

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/ProtonMail/go-crypto/openpgp"
	"helm.sh/helm/v4/pkg/provenance"

	"clustersteward.io/operator/pkg/installer/budget"
)

// Verify checks that a key of the keyrings has signed the chart's archive. Each keyring is a file of public keys, by its name.
func (c *Chart) Verify(ctx context.Context, signed []byte, keyrings map[string]string, memory *budget.Budget) error {
	var verifier provenance.Signatory
	for _, name := range slices.Sorted(maps.Keys(keyrings)) {
		read := openpgp.ReadKeyRing
		if strings.HasSuffix(name, ".asc") {
			read = openpgp.ReadArmoredKeyRing
		}
		keys, err := read(strings.NewReader(keyrings[name]))
		if err != nil {
			return fmt.Errorf(`its key %s is not what "gpg --export" writes, or under a name that ends in .asc "gpg --export --armor": %w`, name, err)
		}
		verifier.KeyRing = append(verifier.KeyRing, keys...)
	}
	share, err := memory.Take(ctx, c.size)
	if err != nil {
		return err
	}
	defer share.Release()
	archive, err := os.ReadFile(c.path)
	if err != nil {
		return err
	}
	// "helm package" signs the archive under this name, wherever it is published.
	_, err = verifier.Verify(archive, signed, c.Name+".tgz")
	return err
}
