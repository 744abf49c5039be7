package collect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// section converts a list, sorted by name so that the same objects always give the same snapshot.
func section[T crclient.Object, V any](from Result[[]T], kind string, convert func([]T) V) snapshot.Section[V] {
	if from.Err != nil {
		return snapshot.Section[V]{Problem: unlisted(kind, from.Err)}
	}
	return snapshot.Section[V]{Value: convert(sortedByName(from.Value))}
}

// digested is section for a list that was converted and sorted as it was read.
func digested[V any](from Result[[]V], kind string) snapshot.Section[[]V] {
	return snapshot.Section[[]V]{Value: from.Value, Problem: unlisted(kind, from.Err)}
}

// unlisted returns nil if there is no error.
func unlisted(kind string, err error) *snapshot.Problem {
	if err == nil {
		return nil
	}
	problem := &snapshot.Problem{Reason: snapshot.ReasonFault, Kind: kind, Name: "*", Message: fmt.Sprintf("%s objects cannot be listed: %v", kind, err)}
	if apierrors.IsForbidden(err) {
		problem.Reason = snapshot.ReasonNoPermission
	}
	return problem
}

// Digest converts objects that are in memory as a list of them would be: with a function such as VolumeOf, in order of name.
func Digest[T crclient.Object, V any](objects []T, convert func(T) (V, bool)) (values []V) {
	for _, object := range sortedByName(objects) {
		if value, kept := convert(object); kept {
			values = append(values, value)
		}
	}
	return values
}

func sortedByName[T crclient.Object](objects []T) []T {
	return slices.SortedFunc(slices.Values(objects), func(a, b T) int {
		return cmp.Or(strings.Compare(a.GetNamespace(), b.GetNamespace()), strings.Compare(a.GetName(), b.GetName()))
	})
}

func topology(spec *configv1.VSpherePlatformSpec) (vcenters []snapshot.DeclaredVCenter, domains []snapshot.FailureDomain) {
	if spec == nil {
		return nil, nil
	}
	for _, v := range spec.VCenters {
		vcenters = append(vcenters, snapshot.DeclaredVCenter{Server: v.Server, Port: int(v.Port), Datacenters: v.Datacenters})
	}
	for _, d := range spec.FailureDomains {
		t := d.Topology
		domain := snapshot.FailureDomain{Name: d.Name, Region: d.Region, Zone: d.Zone, Server: d.Server, Datacenter: t.Datacenter,
			ComputeCluster: t.ComputeCluster, Datastore: t.Datastore, Networks: t.Networks, ResourcePool: t.ResourcePool, Folder: t.Folder, Template: t.Template}
		if d.RegionAffinity != nil {
			domain.RegionAffinity = string(d.RegionAffinity.Type)
		}
		if d.ZoneAffinity != nil {
			domain.ZoneAffinity = string(d.ZoneAffinity.Type)
			if group := d.ZoneAffinity.HostGroup; group != nil {
				domain.HostGroup, domain.VMGroup, domain.VMHostRule = group.HostGroup, group.VMGroup, group.VMHostRule
			}
		}
		domains = append(domains, domain)
	}
	return vcenters, domains
}

// utc returns the zero time for none.
func utc(t *metav1.Time) time.Time {
	if t.IsZero() {
		return time.Time{}
	}
	return t.UTC()
}

// vips returns the addresses of the API and of ingress.
func vips(i *configv1.Infrastructure) (all []string) {
	if status := i.Status.PlatformStatus.VSphere; status != nil {
		all = slices.Concat(status.APIServerInternalIPs, status.IngressIPs)
	}
	return all
}
