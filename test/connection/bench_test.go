package connection_test

import (
	"flag"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

var benchConnections = flag.Int("connections", 200, "How many connections the benchmark enrols.")

// BenchmarkConnections has the built binary enrol many connections, check each for two periods and renew them all at once.
// It fails on a call that the schedule does not explain, and past 60 MiB of its own memory.
func BenchmarkConnections(b *testing.B) {
	const periods, period, maxMiB = 2, 30 * time.Second, 60
	count := *benchConnections
	s := newCluster(b)
	s.installCRDs(b)
	service := s.service(b, connector.Options{})

	// The service tells connections apart only by their certificates.
	var mu sync.Mutex
	checks := map[string][]time.Time{}
	service.Intercept(connector.ManagementInfo, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		fingerprint := connector.Fingerprint(r.TLS.PeerCertificates[0])
		mu.Lock()
		checks[fingerprint] = append(checks[fingerprint], time.Now())
		mu.Unlock()
		next.ServeHTTP(w, r)
	})
	settled := func(leastChecks int) (done int) {
		// Listing them all at the pace of the poll would compete with the module.
		time.Sleep(2 * time.Second)
		list, err := s.connections.List(b.Context(), metav1.ListOptions{})
		world.Must(b, err)
		mu.Lock()
		defer mu.Unlock()
		for _, c := range list.Items {
			if !c.Spec.RenewNow && c.Status.ObservedGeneration == c.Generation && meta.IsStatusConditionTrue(c.Status.Conditions, synced) &&
				len(checks[c.Status.CertificateStatus.Fingerprint]) >= leastChecks {
				done++
			}
		}
		return done
	}
	// A slow machine may take as long as it needs, while it makes progress.
	await := func(what string, leastChecks int) {
		for done := 0; done < count; {
			before := done
			world.Eventually(b, what, func() error {
				done = settled(leastChecks)
				return world.Expect(done > before, "%d of %d are", done, count)
			})
		}
	}

	module := s.start(b, nil, fmt.Sprintf("--minimalConnectionSyncPeriod=%.0f", period.Seconds()))
	ownMiB := module.WatchOwnMemory(b)
	links := make([]*link, count)
	began := time.Now()
	for i := range links {
		links[i] = s.linkTo(b, service)
		links[i].ask(links[i].newURL())
	}
	await("all are enrolled", 1)
	b.ReportMetric(time.Since(began).Seconds(), "s-to-enrol")
	await("all have been checked", 1+periods)

	// LastSync is in whole seconds, so a check may come up to one second before its period is over.
	earlyChecks := func() (early int) {
		mu.Lock()
		defer mu.Unlock()
		for _, times := range checks {
			for previous, at := range times[1:] {
				if at.Sub(times[previous]) < period-time.Second {
					early++
				}
			}
		}
		return early
	}
	early := earlyChecks()

	began = time.Now()
	for _, l := range links {
		l.renewNow()
	}
	await("all are renewed", 0)
	b.ReportMetric(time.Since(began).Seconds(), "s-to-renew")

	// Each renewal starts with one check, which says where to renew.
	early = max(early, earlyChecks()-count)
	extra, peak := early+service.Calls(connector.CSRInfo, connector.Sign, connector.Renew, connector.Revoke)-3*count, ownMiB()
	b.ReportMetric(float64(extra), "extra-calls")
	b.ReportMetric(peak, "own-MiB")
	b.ReportMetric(module.PeakMemoryMiB(b), "resident-MiB")
	if extra != 0 || peak >= maxMiB {
		b.Errorf("%d calls beyond the schedule and %.0f MiB, want none and under %d", extra, peak, maxMiB)
	}
}
