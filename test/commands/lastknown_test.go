package commands_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func save(t *testing.T, s *snapshot.Snapshot) string {
	t.Helper()
	var saved bytes.Buffer
	world.Must(t, s.Write(&saved))
	return world.WriteFile(t, "snapshot.json", saved.String())
}

func TestLastKnownAsksVCenterAboutASavedCluster(t *testing.T) {
	t.Parallel()
	site := vcenter.NewSite(t, vcenter.Spec{VCenters: 2})
	lastNight := site.Snapshot()
	lastNight.Time, lastNight.Updated = time.Now().Add(-9*time.Hour).UTC().Truncate(time.Second), time.Time{}
	file, env := save(t, lastNight), login(vcenter.User, vcenter.Password)
	site.SetDiskUUID("master-0", false)

	again := filepath.Join(t.TempDir(), "again.json")
	report := checkJSON(t, 1, env, "--last-known", file, "--save", again)
	requireFindings(t, report.Findings, "DiskUUIDOff master-0")
	requireText(t, run(t, 1, env, "check", "--kubeconfig", deadKubeconfig(t), "--last-known", file).Stdout, "9 hours old", "unjudged")
	requireText(t, run(t, 0, env, "timeline", "--last-known", file).Stdout, "9 hours old")
	if strings.Contains(read(t, again), vcenter.Marker) {
		t.Error("the saved snapshot holds the login")
	}
	for _, known := range []*time.Time{&report.ClusterLastKnown.Time, &checkJSON(t, 1, env, "--last-known", again).ClusterLastKnown.Time} {
		if !known.Equal(lastNight.Time) {
			t.Errorf("the cluster's side is dated %v, want %v", known, lastNight.Time)
		}
	}

	t.Run("each vCenter may have its own login", func(t *testing.T) {
		site.VCenters[1].SetLogin("other@vsphere.local", "other")
		defer site.VCenters[1].SetLogin(vcenter.User, vcenter.Password)
		report := checkJSON(t, 1, append(env, "STEWARD_VCENTER_USER_2=other@vsphere.local", "STEWARD_VCENTER_PASSWORD_2=other"), "--last-known", file)
		requireFindings(t, report.Findings, "DiskUUIDOff master-0")
	})

	t.Run("a snapshot that says nothing of trust goes by the system's roots", func(t *testing.T) {
		lastNight.Cluster.Config.Value.CABundle = ""
		released := save(t, lastNight)
		site.ResetCounts()
		requireFindings(t, checkJSON(t, 1, env, "--last-known", released).Findings, "TLS 127.0.0.1", "TLS 127.0.0.2")
		if logins := site.Counts().Logins; logins > 0 {
			t.Errorf("the password went %d times to a server that is not trusted", logins)
		}
		roots := "SSL_CERT_FILE=" + world.WriteFile(t, "roots.pem", site.CABundle)
		requireFindings(t, checkJSON(t, 1, append(env, roots), "--last-known", released).Findings, "DiskUUIDOff master-0")
	})

	t.Run("what cannot work is refused before any login", func(t *testing.T) {
		site.ResetCounts()
		refused(t, "set $STEWARD_VCENTER_USER and $STEWARD_VCENTER_PASSWORD for vCenter 127.0.0.1", nil, "check", "--last-known", file)
		refused(t, "set $STEWARD_VCENTER_USER too", env[1:], "check", "--last-known", file)
		refused(t, "$STEWARD_VCENTER_PASSWORD is not", env[:1], "check", "--last-known", file)
		lastNight.Redacted = true
		refused(t, "--redact", env, "check", "--last-known", save(t, lastNight))
		if requests := site.Counts().Requests; requests > 0 {
			t.Errorf("vCenter got %d requests", requests)
		}
	})
	if open := site.OpenSessions(); open != 0 {
		t.Errorf("%d logins are left", open)
	}
}

// deadKubeconfig names a loopback port on which nothing listens.
func deadKubeconfig(t *testing.T) string {
	return world.WriteFile(t, "kubeconfig", fmt.Sprintf(`{"current-context": "c", "contexts": [{"name": "c", "context": {"cluster": "c"}}],
		"clusters": [{"name": "c", "cluster": {"server": "http://%s"}}]}`, world.FreeAddress(t)))
}

func TestADeadAPIServerPointsAtLastKnown(t *testing.T) {
	t.Parallel()
	refused(t, "--last-known", nil, "check", "--kubeconfig", deadKubeconfig(t))
}

func TestLoginVariablesTakeThePlaceOfTheSecret(t *testing.T) {
	t.Parallel()
	cluster, _ := sharedSite(t)
	args := []string{"--kubeconfig", cluster.Kubeconfig, "--only", "CheckVCenterConnection"}
	if notes := checkJSON(t, 0, nil, args...).Notes; len(notes) > 0 {
		t.Errorf("without the variables, the notes are %q", notes)
	}
	wrong := checkJSON(t, 1, []string{"STEWARD_VCENTER_PASSWORD=not-yet"}, args...)
	requireFindings(t, wrong.Findings, "InvalidCredentials 127.0.0.1")
	requireText(t, wrong.Findings[0].Fix, "$STEWARD_VCENTER_PASSWORD")
	requireText(t, strings.Join(wrong.Notes, " "), "STEWARD_VCENTER_PASSWORD, not from the cluster's Secret")

	for _, format := range []string{"table", "json", "html", "junit"} {
		right := run(t, 0, login(vcenter.User, vcenter.Password), append([]string{"check", "-o", format}, args...)...)
		requireText(t, right.Stdout, "STEWARD_VCENTER_USER and STEWARD_VCENTER_PASSWORD")
		if strings.Contains(right.Stdout+right.Stderr, vcenter.Marker) {
			t.Errorf("-o %s shows the login", format)
		}
	}
	refused(t, "set both", []string{"STEWARD_VCENTER_USER=other@vsphere.local"}, append([]string{"check"}, args...)...)
}
