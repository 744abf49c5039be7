package mirror

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/agentstatus"
	"clustersteward.io/operator/pkg/fleet/placed"
	"clustersteward.io/operator/pkg/text"
)

// report writes this cluster's entry on the hub, if it differs. Each cluster applies only its own entry, as a
// field manager of its own, so that any number can write at once without a conflict.
func (c *Controller) report(ctx context.Context, v *view, key placed.Key, origin v1alpha1.Placed, state v1alpha1.State, message string) error {
	message = text.Line(message, placed.MaxReport)
	if old, current := placed.Report(origin, v.Name); current && old.State == state && old.Message == message {
		return nil
	}
	patch, err := json.Marshal(crclient.Fields{
		"apiVersion": v1alpha1.GroupVersion.String(), "kind": key.Kind,
		"status": v1alpha1.PlacementStatus{Clusters: []v1alpha1.ClusterStatus{{
			Name: v.Name, State: state, Message: message, ObservedGeneration: origin.GetGeneration(), LastUpdateTime: metav1.NewTime(c.clock.Now()),
		}}},
	})
	if err != nil {
		return err
	}
	stored, err := v.Clients.For(key.Kind, key.Namespace).Patch(ctx, key.Name, types.ApplyPatchType, patch,
		metav1.PatchOptions{FieldManager: "steward-fleet/" + v.Name, Force: new(true)}, "status")
	if apierrors.IsNotFound(err) {
		return nil
	} else if err != nil {
		return agentstatus.FromHub("report to the hub", err)
	}
	if key.Kind == placed.Project {
		v.projects.Wrote(stored)
	} else if watched := v.namespace(key.Namespace); watched != nil {
		watched.wrappers[key.Kind].Wrote(stored)
	}
	return nil
}

// dependencies returns what keeps an application's Secrets and Components from being here.
// pending says that one is still on its way.
func (c *Controller) dependencies(v *view, application v1alpha1.Placed) (failures []string, pending bool) {
	for _, key := range placed.Dependencies(application) {
		want := v.desired(key)
		local, found := c.local.Placed[key.Kind].Get(key.Namespace, key.Name)
		copyErr, copyFailed := v.copyErrs.Load(key)
		name := strings.TrimPrefix(string(key.Kind), "MultiCluster") + " " + key.Name
		// A wrapper written on this cluster may supply a Component.
		supplied := key.Kind == placed.Component && errors.Is(want.why, errMissing) && found && !placed.IsCopy(local)
		switch {
		case want.verdict == blocked && !supplied:
			failures = append(failures, fmt.Sprintf("%s %v", name, want.why))
		case want.verdict == wanted && copyFailed:
			failures = append(failures, fmt.Sprintf("%s: %v", name, copyErr))
		case !found || want.verdict != wanted && !supplied:
			pending = true
		default:
			entry, current := placed.Report(local, v.Name)
			if entry.State == v1alpha1.Failed {
				failures = append(failures, name+": "+entry.Message)
			}
			pending = pending || !current && !supplied
		}
	}
	return failures, pending
}
