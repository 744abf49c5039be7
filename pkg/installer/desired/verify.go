package desired

import (
	"context"
	"fmt"
	"path"
	"strings"

	"clustersteward.io/operator/pkg/installer/values"
)

// verify checks a chart's provenance, if its source names a keyring. None of the chart's templates has run by then.
func (in *Inputs) verify(ctx context.Context, c *Component) error {
	source := c.spec.Source
	if source == nil || source.KeyringRef == nil {
		return nil
	}
	name := in.installation.Namespace + "/" + string(source.KeyringRef.Name)
	keyring, err := in.around.Data(ctx, values.KindSecret, in.installation.Namespace, string(source.KeyringRef.Name))
	if err != nil {
		return err
	} else if keyring == nil {
		return fmt.Errorf("keyringRef names Secret %s, which does not exist", name)
	}
	signed, err := in.sources.Cache.Provenance(ctx, c.content)
	if err == nil {
		err = c.Chart.Verify(ctx, signed, keyring.Data, in.sources.Budget)
	}
	// An index is not signed, so it could offer anything else that the same key has signed.
	if err == nil && source.Repository != "" && !isChosen(c, source.Chart) {
		err = fmt.Errorf("the repository gives it out as %s-%s", source.Chart, c.Version)
	}
	if err != nil {
		return &Hold{ReasonVerificationFailed, fmt.Sprintf("verify chart %s with Secret %s: %s", c.Chart.Name, name, err)}
	}
	return nil
}

func isChosen(c *Component, chart string) bool {
	return c.Chart.BaseName == path.Base(strings.TrimSpace(chart)) && strings.TrimPrefix(c.Chart.Version, "v") == strings.TrimPrefix(c.Version, "v")
}
