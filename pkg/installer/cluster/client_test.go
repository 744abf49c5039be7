package cluster

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
)

// answering returns a server that gives so many ConfigMaps, and one Secret.
func answering(t *testing.T, configMaps int) *rest.Config {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		list := corev1.ConfigMapList{Items: make([]corev1.ConfigMap, configMaps)}
		if strings.HasSuffix(r.URL.Path, "/secrets") {
			list.Items = list.Items[:1]
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(list)
	}))
	t.Cleanup(server.Close)
	return &rest.Config{Host: server.URL}
}

func TestOverridesPastTheLimitAreRefusedAndNotCut(t *testing.T) {
	for configMaps, want := range map[int]int{maxOverrides - 1: maxOverrides, maxOverrides: 0} {
		client, err := New(answering(t, configMaps))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := client.Overrides(t.Context()); len(got) != want || (err != nil) != (want == 0) {
			t.Errorf("%d ConfigMaps and a Secret give %d overrides: %v", configMaps, len(got), err)
		}
	}
}

func TestTheModulesOwnAccountCannotBeNamed(t *testing.T) {
	if _, err := As(t.Context(), answering(t, 1), moduleNamespace, moduleAccount); !errors.Is(err, ErrMissingRight) {
		t.Errorf("got %v", err)
	}
}
