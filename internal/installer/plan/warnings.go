package plan

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	securityv1 "github.com/openshift/api/security/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/internal/installer/cluster"
	"clustersteward.io/operator/internal/installer/postrender"
	"clustersteward.io/operator/internal/installer/values"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

// nullWarning is empty unless the component's values have a null, which this plan obeys and "oc apply" drops.
func nullWarning(component v1alpha1.Component) string {
	if component.Values == nil {
		return ""
	}
	// An error is reported where the values are merged.
	layer, _ := values.Parse("values", component.Values.Raw)
	nulls := values.Nulls(layer.Tree)
	if len(nulls) == 0 {
		return ""
	}
	return fmt.Sprintf(`"oc apply" drops the null at %s, which then does nothing. Move it from values to valuesYAML.`, text.List(nulls, 5))
}

// idWarning is empty unless the manifest fixes an ID that OpenShift's default security context constraint refuses.
// That one allows any runAsGroup. home is a namespace that the caller is likely to be allowed to read.
func idWarning(ctx context.Context, client *cluster.Client, manifest, namespace, home string) (string, error) {
	ids, err := postrender.FixedIDs(manifest)
	if err != nil {
		return "", err
	}
	ranges := map[string]idRanges{}
	var outside []string
	for _, id := range ids {
		name := cmp.Or(id.Namespace, namespace)
		if _, known := ranges[name]; !known {
			if ranges[name], err = rangesOf(ctx, client, name, home); err != nil {
				return "", err
			}
		}
		allowed := map[string]string{postrender.RunAsUser: ranges[name].users, postrender.FSGroup: ranges[name].groups}[id.Field]
		if line := fmt.Sprintf("%s %s has %s %d (allowed: %s)", id.Kind, id.Name, id.Field, id.ID, allowed); allowed != "" && !inRanges(id.ID, allowed) && !slices.Contains(outside, line) {
			outside = append(outside, line)
		}
	}
	if outside == nil {
		return "", nil
	}
	return "OpenShift refuses pods with IDs outside the namespace's range: " + text.List(outside, 3) +
		". Set podIDs: Assigned, or grant their service account an SCC such as nonroot-v2.", nil
}

// idRanges are as a namespace's annotations give them. They are empty where nothing assigns IDs.
type idRanges struct{ users, groups string }

func rangesOf(ctx context.Context, client *cluster.Client, name, home string) (idRanges, error) {
	for _, candidate := range []string{name, home, metav1.NamespaceDefault} {
		namespace, err := client.Core.Namespaces().Get(ctx, candidate, metav1.GetOptions{})
		if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
			continue
		} else if err != nil {
			return idRanges{}, fmt.Errorf("read namespace %s: %w", candidate, err)
		}
		users := namespace.Annotations[securityv1.UIDRangeAnnotation]
		if candidate != name && users != "" {
			// This cluster assigns ranges, and no chart can know which one a new namespace gets.
			const unknown = "a range that is yet to be assigned"
			return idRanges{unknown, unknown}, nil
		}
		return idRanges{users, cmp.Or(namespace.Annotations[securityv1.SupplementalGroupsAnnotation], users)}, nil
	}
	return idRanges{}, nil
}

// inRanges reads ranges that are joined by commas, each <first>/<size> or <first>-<last>.
func inRanges(id int64, ranges string) bool {
	for block := range strings.SplitSeq(ranges, ",") {
		i := strings.IndexAny(block, "/-")
		if i < 0 {
			continue
		}
		first, firstErr := strconv.ParseInt(strings.TrimSpace(block[:i]), 10, 64)
		last, lastErr := strconv.ParseInt(strings.TrimSpace(block[i+1:]), 10, 64)
		if block[i] == '/' {
			last += first - 1
		}
		if firstErr == nil && lastErr == nil && first <= id && id <= last {
			return true
		}
	}
	return false
}
