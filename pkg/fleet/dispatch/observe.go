package dispatch

import (
	"cmp"
	"fmt"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/agentstatus"
	"clustersteward.io/operator/pkg/fleet/bundle"
	"clustersteward.io/operator/pkg/fleet/children"
	"clustersteward.io/operator/pkg/fleet/placed"
	"clustersteward.io/operator/pkg/text"
)

// observation is what the hub knows of one project or wrapper.
type observation struct {
	// entries has the news from clusters. One that is not among them keeps its entry.
	entries []clusters.ClusterStatus
	// cutOff has the clusters of the placement to which the object is not sent.
	cutOff []string
	// self is this cluster's name if the placement has it, and applied what was made here.
	self    string
	applied []clusters.AppliedObject
	refusal *placed.Refusal
	// void says that no cluster will ever report on the object as it is, so it has failed.
	void bool
	// early says that the hub has yet to make a project's namespaces. Whoever waits for its status may use them next.
	early bool
}

func (h *hub) observe(key placed.Key, object clusters.Placed) observation {
	stopped := h.stopped(object)
	seen := observation{refusal: stopped, applied: h.appliedHere(key, object)}
	if stopped == nil && key.Kind == placed.Project && h.neverPlaced(object) {
		seen.refusal, seen.void = placed.UnknownCluster(h.unknownCluster(object)), true
		seen.refusal.Message = "the project takes no effect: " + seen.refusal.Message
	}
	if h.names(object, clusters.LocalCluster) {
		seen.self, _ = h.nameFor(object)
	} else {
		seen.refusal = cmp.Or(seen.refusal, h.failureHere(key))
	}

	for _, name := range placed.Clusters(object) {
		cluster := name
		if name == seen.self {
			cluster = clusters.LocalCluster
		}
		toSelf := name == seen.self
		switch entry, reported := h.entryOf(key, object, cluster); {
		case !toSelf && (name == clusters.LocalCluster || !h.isRegistered(name) || key.Kind != placed.Project && h.giver(key.Namespace, name) == nil):
			seen.cutOff = append(seen.cutOff, name)
		case stopped != nil:
			seen.entries = append(seen.entries, clusters.ClusterStatus{Name: name, State: clusters.Failed, Message: stopped.Message})
		case reported:
			entry.Name = name
			seen.entries = append(seen.entries, entry)
		default:
			seen.refusal = cmp.Or(seen.refusal, h.failureToSend(route{cluster, key.Namespace}))
		}
	}
	if _, made := h.entryOf(key, object, clusters.LocalCluster); key.Kind == placed.Project && !made {
		seen.refusal = cmp.Or(seen.refusal, h.failureToSend(route{clusters.LocalCluster, key.Namespace}))
		seen.early = seen.refusal == nil
	}
	seen.refusal = cmp.Or(seen.refusal, h.warning(key, object))
	return seen
}

func failedOnHub(message string) *placed.Refusal {
	return &placed.Refusal{Reason: "FailedOnHub", Message: message}
}

func (h *hub) failureToSend(r route) *placed.Refusal {
	if err := h.local.Deliveries.Err(); kit.Failed(err) {
		return failedOnHub(agentstatus.FromLocal(err).Message)
	}
	if err, failed := h.failures.Load(r.String()); failed {
		return failedOnHub(err.(error).Error())
	}
	return nil
}

// failureHere returns why this cluster could not set up or clean up its own share of an object.
func (h *hub) failureHere(key placed.Key) *placed.Refusal {
	if delivery := h.deliveryOf(key, clusters.LocalCluster); delivery != nil {
		if report := reportOn(delivery, key.String()); report.State == v1alpha1.DeliveryFailed {
			return failedOnHub(report.Message)
		}
	}
	return nil
}

// appliedHere returns the record of this cluster's own copy. Until there is one, the object keeps the record that it has.
func (h *hub) appliedHere(key placed.Key, object clusters.Placed) []clusters.AppliedObject {
	for _, existing := range h.local.Copies.Indexed(bundle.WithPart(key.String())) {
		if _, report := bundle.Part(existing, key.String()); bundle.FromSelf(existing) && report.Key != "" {
			return report.Applied
		}
	}
	_, named := h.nameFor(object)
	if named && key.Kind != placed.Project && !h.names(object, clusters.LocalCluster) {
		return nil
	}
	return object.GetStatus().Applied
}

func (h *hub) deliveryOf(key placed.Key, cluster string) *v1alpha1.BundleDelivery {
	for _, delivery := range h.local.Deliveries.Indexed(bundle.WithPart(key.String())) {
		if delivery.Spec.Cluster == cluster {
			return delivery
		}
	}
	return nil
}

// reportOn returns a cluster's report on a part as it was sent. Its state is empty if there is none.
func reportOn(delivery *v1alpha1.BundleDelivery, key string) v1alpha1.PartStatus {
	part, report := bundle.Part(delivery, key)
	switch state, message := bundle.Report(delivery); {
	case report.Key != "" && report.Revision == part.Revision:
		return report
	case state == v1alpha1.DeliveryFailed && len(delivery.Status.Parts) == 0:
		return v1alpha1.PartStatus{State: state, Message: message}
	}
	return v1alpha1.PartStatus{}
}

// entryOf returns what a cluster says of the object's current generation, if it has said anything.
func (h *hub) entryOf(key placed.Key, object clusters.Placed, cluster string) (entry clusters.ClusterStatus, reported bool) {
	delivery := h.deliveryOf(key, cluster)
	if delivery == nil {
		return entry, false
	}
	if part, _ := bundle.Part(delivery, key.String()); part.Revision != revisionOf(object) {
		return entry, false
	}
	var failures []string
	report := reportOn(delivery, key.String())
	if report.State == v1alpha1.DeliveryFailed {
		failures = append(failures, report.Message)
	} else if report.State != v1alpha1.DeliveryReady {
		return entry, false
	}
	if key.Kind == placed.Application && cluster != clusters.LocalCluster {
		lacking, known := h.lacking(object, cluster)
		if failures = append(failures, lacking...); !known {
			return entry, false
		}
	}
	if len(failures) > 0 {
		return clusters.ClusterStatus{State: clusters.Failed, Message: text.List(failures, 3)}, true
	}
	return clusters.ClusterStatus{State: clusters.Succeeded, Message: report.Message, Idle: report.Idle}, true
}

// lacking returns what keeps an application's Secrets and Components from a cluster. known is false while one is on its way.
func (h *hub) lacking(application clusters.Placed, cluster string) (failures []string, known bool) {
	for _, key := range placed.Dependencies(application) {
		name := children.Kinds(key.Kind)[0] + " " + key.Name
		if wrapper, found := h.get(key); !found || isDeleted(wrapper) || !placed.On(wrapper, cluster) {
			if _, err := h.dependencies.get(key); kit.Failed(err) {
				failures = append(failures, fmt.Sprintf("%s %v", name, err))
				continue
			}
		}
		delivery := h.deliveryOf(key, cluster)
		if delivery == nil {
			return nil, false
		}
		if report := reportOn(delivery, key.String()); report.State == v1alpha1.DeliveryFailed {
			failures = append(failures, name+": "+report.Message)
		} else if report.State != v1alpha1.DeliveryReady {
			return nil, false
		}
	}
	return failures, true
}
