package commands_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

// interrupt starts a check, presses Ctrl-C once stuck returns, and requires it to end by itself.
func interrupt(t *testing.T, stuck func(), args ...string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, world.Binary(t), append([]string{"check"}, args...)...)
	cmd.Env, cmd.Stderr = world.Environ(t), &stderr
	world.Must(t, cmd.Start())
	stuck()
	world.Must(t, cmd.Process.Signal(os.Interrupt))
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(stderr.String(), "interrupted") {
		t.Errorf("%v ended with %v:\n%s", args, err, &stderr)
	}
}

func TestCtrlCEndsAWaitOnAPipe(t *testing.T) {
	t.Parallel()
	for _, flag := range []string{"--from", "--last-known", "--install-config", "--baseline", "--kubeconfig"} {
		pipe := filepath.Join(t.TempDir(), "pipe")
		world.Must(t, syscall.Mkfifo(pipe, 0o600))
		interrupt(t, func() {
			// Opening one end returns once the command has opened the other.
			writer, err := os.OpenFile(pipe, os.O_WRONLY, 0)
			world.Must(t, err)
			t.Cleanup(func() { _ = writer.Close() })
		}, flag, pipe)
	}
}

func TestCtrlCLogsOutOfVCenter(t *testing.T) {
	t.Parallel()
	site := vcenter.NewSite(t, vcenter.Spec{})
	site.Fail(vcenter.Hang, "RetrievePropertiesEx")
	interrupt(t, func() {
		world.Eventually(t, "the command has logged in", func() error {
			return world.Expect(site.OpenSessions() > 0 && site.Counts().Methods["RetrievePropertiesEx"] > 0, "it has not")
		})
	}, "--install-config", world.WriteFile(t, "install-config.yaml", site.InstallConfig()))
	if open := site.OpenSessions(); open != 0 {
		t.Errorf("%d logins are left", open)
	}
}
