package vcenter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/types"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// hostTimeout keeps a host that does not answer from using up the round.
const hostTimeout = 10 * time.Second

// round holds what vCenter sends no notice of. It is kept until the next full round.
type round struct {
	tree        *tree
	clockOffset memo[struct{}, int64]
	tasks       memo[struct{}, struct{}]
	privileges  memo[[]ref, map[string][]string]
	policies    memo[policyQuery, map[string]snapshot.Policy]
	tags        memo[tagQuery, snapshot.Tags]
	latency     memo[[]ref, map[string]snapshot.Latency]
	volumes     memo[struct{}, []snapshot.CNSVolume]
	listings    memo[[]folderSearch, map[string]snapshot.Listing]
	hostClocks  map[string]snapshot.Section[int64]
	// suspect is set when a service failed in a way that may be all of vCenter's.
	suspect atomic.Bool
}

// memo is the answer to a question, which is asked again only when the question changes.
type memo[Q, A any] struct {
	question string
	value    snapshot.Section[A]
}

func (m *memo[Q, A]) ask(ctx context.Context, r *read, question Q, load func(context.Context, Q) (A, error)) snapshot.Section[A] {
	if key := fmt.Sprintf("%#v", question); key != m.question {
		answer, err := load(ctx, question)
		m.question, m.value = key, snapshot.Section[A]{Value: answer, Problem: r.serviceProblem(err)}
	}
	return m.value
}

func (r *read) serviceProblem(err error) *snapshot.Problem {
	problem := r.endpoint.problem(err)
	if problem != nil && problem.Reason != snapshot.ReasonNoPermission {
		r.round.suspect.Store(true)
	}
	return problem
}

// share gives a service part of the time that is left, so that one that hangs costs only its own checks.
func share(ctx context.Context, fraction float64) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Duration(fraction*float64(time.Until(deadline))))
}

// readServices adds what does not come from the PropertyCollector. It fails only if vCenter as a whole does.
func (r *read) readServices(roundCtx context.Context) error {
	ctx, cancel := share(roundCtx, 0.7)
	defer cancel()
	var (
		result, s, none = &r.result, r.session, struct{}{}
		reading         sync.WaitGroup
		passwordErr     error
	)
	reading.Go(func() {
		result.Privileges = r.round.privileges.ask(ctx, r, r.privilegeTargets(), s.readPrivileges)
		result.TasksProblem = r.round.tasks.ask(ctx, r, none, s.readTasks).Problem
		result.ClockOffset = r.round.clockOffset.ask(ctx, r, none, func(ctx context.Context, _ struct{}) (int64, error) { return s.ping(ctx) }).Value
	})
	reading.Go(func() {
		result.Tags = r.round.tags.ask(ctx, r, r.tagQuery(), func(ctx context.Context, query tagQuery) (tags snapshot.Tags, err error) {
			tags, passwordErr = s.readTags(ctx, query, r.provePassword)
			return tags, passwordErr
		})
	})
	reading.Go(func() { result.Latency = r.round.latency.ask(ctx, r, r.controlPlaneVMs(), r.readLatency) })
	reading.Go(func() { result.Volumes = r.round.volumes.ask(ctx, r, none, r.readVolumes) })
	reading.Go(func() { r.readListings(ctx) })
	clocks := r.readHostClocks(ctx)
	reading.Wait()

	for i, host := range result.Hosts {
		result.Hosts[i].ClockOffset = clocks[host.ID]
	}
	if r.provePassword && errors.Is(passwordErr, errLoginRefused) {
		return passwordErr
	}
	if r.round.suspect.Swap(false) {
		_, err := s.ping(roundCtx)
		return err
	}
	return nil
}

func (r *read) privilegeTargets() []ref {
	targets := append(r.namedDatastores(), r.result.Root)
	for _, site := range r.result.Sites {
		for _, target := range append([]snapshot.Target{site.Datacenter, site.Cluster, site.Pool, site.Folder}, site.Networks...) {
			targets = append(targets, target.Found...)
		}
	}
	for _, cluster := range r.result.Clusters {
		targets = append(targets, cluster.Ref)
	}
	for _, datastore := range r.result.Datastores {
		targets = append(targets, datastore.Ref)
	}
	for _, vm := range r.result.VMs {
		targets = append(targets, vm.Pool)
	}
	visible := sets.New[ref]()
	for _, target := range targets {
		// Asking about an object that the account cannot see would fail the whole call.
		if r.tree.knows(refOf(target)) {
			visible.Insert(refOf(target))
		}
	}
	return sortedRefs(visible)
}

func (s *session) readPrivileges(ctx context.Context, objects []ref) (map[string][]string, error) {
	response, err := methods.FetchUserPrivilegeOnEntities(ctx, s.client, &types.FetchUserPrivilegeOnEntities{
		This: *s.client.ServiceContent.AuthorizationManager, Entities: objects, UserName: s.user})
	if err != nil {
		return nil, err
	}
	held := map[string][]string{}
	for _, result := range response.Returnval {
		held[result.Entity.Value] = slices.Sorted(slices.Values(result.Privileges))
	}
	return held, nil
}

func (s *session) readTasks(ctx context.Context, none struct{}) (struct{}, error) {
	var withheld error
	err := s.retrieve(ctx, objectSpecs(*s.client.ServiceContent.TaskManager), []types.PropertySpec{{Type: "TaskManager", PathSet: []string{"recentTask"}}},
		func(content types.ObjectContent) { withheld = missing(content) })
	return none, cmp.Or(err, withheld)
}

// readHostClocks is the one thing that vCenter cannot be asked in bulk: it costs a request for each host in a round.
func (r *read) readHostClocks(ctx context.Context) map[string]snapshot.Section[int64] {
	var (
		mu     sync.Mutex
		group  errgroup.Group
		clocks = map[string]snapshot.Section[int64]{}
	)
	group.SetLimit(maxConnections - 2)
	for _, host := range r.result.Hosts {
		if host.Problem != nil || !host.Connected() {
			continue
		}
		group.Go(func() error {
			clock, known := r.round.hostClocks[host.ID]
			if !known {
				offset, err := r.session.readHostClock(ctx, r.objects.get(refOf(host.Ref)).service)
				clock = snapshot.Section[int64]{Value: offset, Problem: r.serviceProblem(err)}
			}
			mu.Lock()
			defer mu.Unlock()
			clocks[host.ID] = clock
			return nil
		})
	}
	_ = group.Wait()
	r.round.hostClocks = clocks
	return clocks
}

func (s *session) readHostClock(ctx context.Context, system ref) (int64, error) {
	if system.Value == "" {
		return 0, errors.New("the host offers no date and time service")
	}
	ctx, cancel := context.WithTimeout(ctx, hostTimeout)
	defer cancel()
	return clockOffset(func() (time.Time, error) {
		response, err := methods.QueryDateTime(ctx, s.client, &types.QueryDateTime{This: system})
		if err != nil {
			return time.Time{}, err
		}
		return response.Returnval, nil
	})
}
