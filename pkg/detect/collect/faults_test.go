package collect_test

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func contents(s *snapshot.Snapshot) []snapshot.VCenter { return s.VCenters }

// TestEveryRequestMayFail fails, in turn, each kind of request that a round makes.
func TestEveryRequestMayFail(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]vcenter.Fault{"dropped": vcenter.Drop, "503": vcenter.Unavailable, "denied": vcenter.Denied, "broken": vcenter.Broken} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, vcenter.Spec{Zones: 2, Nodes: 4, Hosts: 1})
			r.SetPageSize(5)
			round := collect.Round{Full: true, Timeout: patience}
			healthy := contents(r.collect(round))
			methods := slices.Sorted(maps.Keys(r.Counts().Methods))
			r.close()
			for _, method := range methods {
				r.Fail(fault, method)
				got := contents(r.collect(round))
				switch text := strings.ToLower(toJSON(t, got)); method {
				case vcenter.RESTLogout, "CurrentTime":
				case "CnsQueryAllVolume":
					equal(t, "the volumes were listed the slow way, or the snapshot says that they were not", cmp.Equal(healthy, got) || got[0].Volumes.Problem != nil || got[0].Problem != nil, true)
				case "RetrieveVStorageObject":
					equal(t, "a disk that was not read has a verdict", strings.Contains(text, `"changetracking":`), false)
				default:
					equal(t, method+" failed, and the snapshot says so", strings.Contains(text, `problem":`), true)
				}

				r.Heal()
				r.clock.Step(time.Hour)
				if diff := cmp.Diff(healthy, contents(r.collect(round))); diff != "" {
					t.Errorf("after %s failed: %s", method, diff)
				}
				r.close()
				equal(t, "logins left after "+method, r.OpenSessions(), 0)
			}
		})
	}
}

func TestAClockThatCouldNotBeReadAtFirstIsNotTakenToBeRight(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.SetClock(time.Hour + time.Minute)
	r.Fail(vcenter.Unavailable, "CurrentTime")
	r.Before("CurrentTime", func() { r.Before("CurrentTime", r.Heal) })
	equal(t, "hours ahead", r.round().ClockOffset/3600, 1)
}

func TestALoginMayExpireAtAnyRequest(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Zones: 2, Nodes: 4, Hosts: 1})
	r.SetPageSize(5)
	round := collect.Round{Full: true, Timeout: patience}
	healthy := contents(r.collect(round))
	methods := slices.Sorted(maps.Keys(r.Counts().Methods))
	for _, method := range methods {
		r.close()
		equal(t, "logins left", r.OpenSessions(), 0)
		r.Before(method, r.ExpireLogins)
		if diff := cmp.Diff(healthy, contents(r.collect(round))); diff != "" {
			t.Errorf("expired before %s: %s", method, diff)
		}
	}
}

func TestAnInterruptedRoundLogsOut(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Zones: 2})
	for _, method := range []string{"Login", vcenter.RESTLogin, "CreateContainerView", "PbmQueryProfile", vcenter.RESTTags, "QueryDateTime"} {
		ctx, cancel := context.WithCancel(t.Context())
		r.Before(method, cancel)
		r.collector.Collect(ctx, r.Input(), collect.Round{Full: true, Timeout: patience})
		r.collector.Close(ctx)
		equal(t, "logins left after an interruption at "+method, r.OpenSessions(), 0)
		world.Eventually(t, "the connections are closed", func() error {
			return world.Expect(r.OpenConnections() == 0, "%d are open", r.OpenConnections())
		})
	}
}

func TestAFailingServiceCostsOnlyItsOwnSection(t *testing.T) {
	t.Parallel()
	sections := map[string]func(snapshot.VCenter) *snapshot.Problem{
		"FetchUserPrivilegeOnEntities": func(v snapshot.VCenter) *snapshot.Problem { return v.Privileges.Problem },
		"PbmQueryProfile":              func(v snapshot.VCenter) *snapshot.Problem { return v.Policies.Problem },
		vcenter.RESTTags:               func(v snapshot.VCenter) *snapshot.Problem { return v.Tags.Problem },
		"QueryPerf":                    func(v snapshot.VCenter) *snapshot.Problem { return v.Latency.Problem },
		"CnsQueryAllVolume":            func(v snapshot.VCenter) *snapshot.Problem { return v.Volumes.Problem },
		"QueryDateTime":                func(v snapshot.VCenter) *snapshot.Problem { return v.Hosts[0].ClockOffset.Problem },
		"SearchDatastore_Task":         func(v snapshot.VCenter) *snapshot.Problem { return v.Browsed[v.Datastores[0].ID].Problem },
	}
	for fault, want := range map[vcenter.Fault]snapshot.Reason{vcenter.Denied: snapshot.ReasonNoPermission, vcenter.Hang: snapshot.ReasonTimeout} {
		for failing := range sections {
			if fault == vcenter.Hang && failing != "PbmQueryProfile" && failing != "QueryDateTime" {
				continue
			}
			t.Run(failing+" "+string(want), func(t *testing.T) {
				t.Parallel()
				r := newRig(t, vcenter.Spec{Zones: 2})
				r.Fail(fault, failing)
				v := r.collect(collect.Round{Full: true, Timeout: 8 * time.Second}).VCenters[0]
				wantProblem(t, v.Problem, "", "")
				for method, section := range sections {
					if method == failing {
						wantProblem(t, section(v), want, "")
					} else {
						wantProblem(t, section(v), "", "")
					}
				}
			})
		}
	}
}

func TestWhatTheAccountCannotSee(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{CustomPool: true})
	r.AddDatastore("/dc-a/datastore/ds-x", "esx-1")
	r.SetPolicy(vcenter.Policy, "ds-a", "ds-x")
	for _, name := range []string{"ds-x", "esx-2", "team", "TaskManager"} {
		r.Hide(name)
	}
	v := r.round()
	wantProblem(t, v.Problem, "", "")
	wantProblem(t, v.Privileges.Problem, "", "")
	wantProblem(t, v.TasksProblem, snapshot.ReasonNoPermission, "System.Read")
	wantProblem(t, v.VMs[0].PoolProblem, snapshot.ReasonNoPermission, "System.Read")
	wantProblem(t, v.Hosts[1].Problem, snapshot.ReasonNoPermission, "System.Read")
	equal(t, "another team's datastore is mentioned", strings.Contains(toJSON(t, v), r.Ref("ds-x").Value), false)
}
