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

	"clustersteward.io/operator/pkg/installer/cluster"
	"clustersteward.io/operator/pkg/installer/postrender"
	"clustersteward.io/operator/pkg/text"
)

// idWarning is empty unless the manifest fixes an ID that OpenShift's default security context constraint refuses.
// home is a namespace that the caller is likely to be allowed to read.
func idWarning(ctx context.Context, client *cluster.Client, manifest, namespace, home string) (string, error) {
	ids, err := postrender.FixedIDs(manifest)
	if err != nil {
		return "", err
	}
	byNamespace := map[string]allowedIDs{}
	var outside []string
	for _, id := range ids {
		name := cmp.Or(id.Namespace, namespace)
		if _, known := byNamespace[name]; !known {
			if byNamespace[name], err = allowedIn(ctx, client, name, home); err != nil {
				return "", err
			}
		}
		allowed, limited := byNamespace[name][id.Field]
		line := fmt.Sprintf("%s %s has %s %d", id.Kind, id.Name, id.Field, id.ID)
		if allowed.size > 0 {
			line += fmt.Sprintf(" (allowed: %s)", allowed)
		}
		if limited && !allowed.has(id.ID) && !slices.Contains(outside, line) {
			outside = append(outside, line)
		}
	}
	if outside == nil {
		return "", nil
	}
	return "OpenShift refuses pods with IDs outside the namespace's range: " + text.List(outside, 3) +
		". Set podIDs: Assigned, or grant their service account an SCC such as nonroot-v2.", nil
}

// allowedIDs has a range for each field of a security context that is limited. runAsGroup never is.
type allowedIDs map[string]idRange

func allowedIn(ctx context.Context, client *cluster.Client, name, home string) (allowedIDs, error) {
	for _, candidate := range []string{name, home, metav1.NamespaceDefault} {
		namespace, err := client.Core.Namespaces().Get(ctx, candidate, metav1.GetOptions{})
		if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
			continue
		} else if err != nil {
			return nil, fmt.Errorf("read namespace %s: %w", candidate, err)
		}
		allowed := allowedBy(namespace.Annotations)
		if candidate != name && allowed != nil {
			// This cluster assigns ranges, and no chart can know which one a new namespace gets.
			return allowedIDs{postrender.RunAsUser: {}, postrender.FSGroup: {}}, nil
		}
		return allowed, nil
	}
	return nil, nil
}

// allowedBy reads a namespace's annotations. It returns nil where nothing assigns IDs.
func allowedBy(annotations map[string]string) allowedIDs {
	users := annotations[securityv1.UIDRangeAnnotation]
	if users == "" {
		return nil
	}
	// Of the namespace's groups, only the very first may be the fsGroup.
	firstBlock, _, _ := strings.Cut(cmp.Or(annotations[securityv1.SupplementalGroupsAnnotation], users), ",")
	groups := parseRange(firstBlock)
	groups.size = min(groups.size, 1)
	return allowedIDs{postrender.RunAsUser: parseRange(users), postrender.FSGroup: groups}
}

// idRange is empty if the range is not known.
type idRange struct{ first, size int64 }

// parseRange reads <first>/<size> or <first>-<last>.
func parseRange(block string) idRange {
	var first, second uint32
	if _, err := fmt.Sscanf(block, "%d/%d", &first, &second); err == nil {
		return idRange{int64(first), int64(second)}
	}
	if _, err := fmt.Sscanf(block, "%d-%d", &first, &second); err == nil && first <= second {
		return idRange{int64(first), int64(second-first) + 1}
	}
	return idRange{}
}

func (r idRange) has(id int64) bool { return r.first <= id && id < r.first+r.size }

func (r idRange) String() string {
	if r.size == 1 {
		return strconv.FormatInt(r.first, 10)
	}
	return fmt.Sprintf("%d to %d", r.first, r.first+r.size-1)
}
