package commands_test

import (
	"path/filepath"
	"testing"

	"clustersteward.io/operator/test/framework/vcenter"
)

func TestCommandsRunOneAfterAnotherCannotLockTheAccount(t *testing.T) {
	t.Parallel()
	site := vcenter.NewSite(t, vcenter.Spec{VCenters: 2})
	file, home := save(t, site.Snapshot()), t.TempDir()
	env := append(login(vcenter.User, "wrong"), "STEWARD_LOGIN_RECORD=", "HOME="+home, "XDG_CACHE_HOME="+filepath.Join(home, "cache"))
	for _, v := range site.VCenters {
		v.ResetCounts()
	}
	var last string
	for range 4 {
		last = run(t, 1, env, "check", "--last-known", file).Stdout
	}
	if logins := site.VCenters[0].Counts().Logins + site.VCenters[1].Counts().Logins; logins != 3 {
		t.Errorf("the wrong password was sent %d times, want 3", logins)
	}
	requireText(t, last, "no login was tried")
}
