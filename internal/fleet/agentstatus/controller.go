// Package agentstatus gathers what the other controllers know into the FleetAgent's status and the metrics.
package agentstatus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/internal/condition"
	agentv1alpha1 "clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	"clustersteward.io/operator/internal/kit"
	"clustersteward.io/operator/internal/fleet/localcluster"
)

// interval is how often the sources are asked. They answer from memory.
const interval = time.Second

// Report is the agent's health at one moment.
type Report struct {
	// Registered says that the cluster has an agent secret, and Connected that the hub took the last heartbeat.
	Registered, Connected bool
	// Disconnected is why it did not, if one was tried.
	Disconnected *Problem
	InGrace      int
	// Problems has the gravest first.
	Problems []*Problem
}

// Add records a problem, unless it is nil.
func (r *Report) Add(problem *Problem) {
	if problem != nil {
		r.Problems = append(r.Problems, problem)
	}
}

// Source adds what it knows to a report.
type Source func(*Report)

type controller struct {
	*kit.Controller
	local     *localcluster.Cluster
	sources  []Source
	gauges   *gauges
	recorder events.Recorder
	clock    clock.PassiveClock
	// announced is the reason of the last event.
	announced string
}

const asExpected = "AsExpected"

// New returns the controller. Earlier sources have the graver problems.
func New(builder kit.Builder, local *localcluster.Cluster, clock clock.PassiveClock, sources ...Source) factory.Controller {
	c := &controller{local: local, sources: sources, gauges: newGauges(), recorder: builder.Recorder, clock: clock, announced: asExpected}
	c.Controller = builder.New("FleetAgentStatus", c.sync, kit.ControllerOptions{})
	c.Kick()
	return c
}

func (c *controller) sync(ctx context.Context, key string) error {
	var report Report
	loading := false
	for _, err := range c.local.Errs() {
		loading = loading || errors.Is(err, kit.ErrLoading)
		if kit.Failed(err) {
			report.Add(FromLocal(err))
		}
	}
	name, err := c.local.Name()
	if kit.Failed(err) {
		report.Add(&Problem{"UnknownIdentity", err.Error()})
	}
	for _, source := range c.sources {
		source(&report)
	}
	// Until there is news, the status of the last process stands.
	if len(report.Problems) > 0 || !loading && (report.Connected || !report.Registered) {
		if err := c.publish(ctx, name, report); err != nil {
			return err
		}
	}
	c.AddAfter(key, interval)
	return nil
}

func (c *controller) publish(ctx context.Context, name string, report Report) error {
	first := &Problem{Reason: asExpected}
	if len(report.Problems) > 0 {
		first = report.Problems[0]
	}
	c.gauges.set(report, first.Reason, c.local)
	if first.Reason != c.announced {
		if c.announced = first.Reason; first.Reason == asExpected {
			c.recorder.Event("FleetRecovered", "The fleet agent is healthy again")
		} else {
			c.recorder.Warning(first.Reason, first.Message)
		}
	}
	if c.local.Agent.Err() != nil {
		return nil
	}

	agent, found := c.local.Agent.Get("", agentv1alpha1.SingletonName)
	if !found {
		var err error
		agent, err = c.local.Agents.Create(ctx, &agentv1alpha1.FleetAgent{ObjectMeta: metav1.ObjectMeta{Name: agentv1alpha1.SingletonName}}, metav1.CreateOptions{})
		if err != nil {
			return fmt.Errorf("create the FleetAgent: %w", err)
		}
	}
	updated := agent.DeepCopy()
	updated.Status.ClusterName = name
	conditions := condition.Writer{List: &updated.Status.Conditions, Generation: agent.Generation, Now: c.clock.Now()}
	conditions.Set(agentv1alpha1.ConditionReady, condition.Status(len(report.Problems) == 0), first.Reason, first.Message)
	conditions.Set(agentv1alpha1.ConditionDegraded, condition.Status(len(report.Problems) > 0), first.Reason, first.Message)
	switch {
	case report.Connected:
		conditions.Set(agentv1alpha1.ConditionHubConnected, metav1.ConditionTrue, asExpected, "")
	case report.Disconnected != nil:
		conditions.Set(agentv1alpha1.ConditionHubConnected, metav1.ConditionFalse, report.Disconnected.Reason, report.Disconnected.Message)
	case report.Registered || name == "":
		conditions.Set(agentv1alpha1.ConditionHubConnected, metav1.ConditionFalse, first.Reason, first.Message)
	default:
		conditions.Set(agentv1alpha1.ConditionHubConnected, metav1.ConditionFalse, "NoHub", "this cluster has no agent secret")
	}
	if equality.Semantic.DeepEqual(agent.Status, updated.Status) {
		return nil
	}
	stored, err := c.local.Agents.UpdateStatus(ctx, updated, metav1.UpdateOptions{})
	if err != nil {
		return fmt.Errorf("write the FleetAgent's status: %w", err)
	}
	c.local.Agent.Wrote(stored)
	return nil
}
