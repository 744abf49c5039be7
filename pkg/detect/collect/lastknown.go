package collect

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/collect/cloudconfig"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// FromLastKnown takes the cluster's side from an earlier snapshot, for when the API server is down.
// A snapshot holds no login, so each vCenter needs one from UseLogins.
func FromLastKnown(saved *snapshot.Snapshot) (Input, error) {
	in := Input{Cluster: saved.Cluster}
	config := saved.Cluster.Config.Value
	switch {
	case saved.Redacted:
		return Input{}, errors.New("it was saved with --redact, so its vCenters' names are stand-ins: give one that was saved without")
	case saved.Cluster.Preflight:
		return Input{}, errors.New("it was saved before the cluster was installed: use --install-config")
	case saved.Now().IsZero():
		return Input{}, errors.New("it does not say when it was taken")
	case saved.Cluster.Platform != snapshot.PlatformVSphere:
		return Input{}, fmt.Errorf("its platform is %q, so it names no vCenter to ask", saved.Cluster.Platform)
	case saved.Cluster.Nodes.Problem != nil:
		return Input{}, errors.New("it holds no nodes: give one that was saved while they were readable")
	case len(config.VCenters) == 0:
		return Input{}, errors.New("it holds no cloud config that names a vCenter: give one that was saved while the cloud config was readable")
	case len(config.VCenters) > cloudconfig.MaxVCenters:
		return Input{}, fmt.Errorf("its cloud config lists %d vCenters, and the limit is %d", len(config.VCenters), cloudconfig.MaxVCenters)
	}
	// A snapshot that was itself saved with --last-known has a cluster's side that is older still.
	if in.Cluster.LastKnown.IsZero() {
		in.Cluster.LastKnown = saved.Now()
	}
	for i, v := range config.VCenters {
		if err := cloudconfig.ValidateServer(v.Server); err != nil {
			return Input{}, fmt.Errorf("vCenter %d of its cloud config: %w", i+1, err)
		}
		if slices.ContainsFunc(config.VCenters[:i], func(earlier snapshot.DeclaredVCenter) bool { return strings.EqualFold(earlier.Server, v.Server) }) {
			return Input{}, fmt.Errorf("its cloud config lists %s twice", v.Server)
		}
		in.targets = append(in.targets, target{
			endpoint: endpointOf(v, &saved.Cluster, config.CABundle),
			problem:  &snapshot.Problem{Reason: snapshot.ReasonCredentialsMissing, Message: "a snapshot holds no login"},
		})
	}
	return in, nil
}
