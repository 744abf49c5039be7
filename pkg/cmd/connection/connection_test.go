package connection

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection"
)

func TestFlagsMeanWhatKymasDid(t *testing.T) {
	got, err := flags{appName: "app", clientSecret: "bare", caSecret: "istio-system/gateway-cacert", resyncSeconds: 1, checkSeconds: maxPeriodSeconds}.options()
	want := connection.Options{
		Component:    "app",
		ClientSecret: v1alpha1.SecretReference{Namespace: "default", Name: "bare"},
		CASecret:     v1alpha1.SecretReference{Namespace: "istio-system", Name: "gateway-cacert"},
		Resync:       time.Second, CheckPeriod: 24 * time.Hour, Clock: clock.RealClock{},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}
