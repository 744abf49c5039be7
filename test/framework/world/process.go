package world

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// quickElection lets a successor take the Lease of a killed process within seconds. A process that cannot
// renew in time exits, as it does on a cluster, so tests that do not need an election use noElection.
const (
	configHeader  = "apiVersion: operator.openshift.io/v1alpha1\nkind: GenericOperatorConfig\n"
	quickElection = configHeader + "leaderElection: {leaseDuration: 8s, renewDeadline: 6s, retryPeriod: 500ms}\n"
	noElection    = configHeader + "leaderElection: {disable: true}\n"
)

// Binary returns the path of the built operator.
func Binary(t T) string {
	t.Helper()
	path := os.Getenv("STEWARD_BINARY")
	if _, err := os.Stat(path); err != nil {
		t.Fatalf("STEWARD_BINARY does not name the built operator: run this through make (%v)", err)
	}
	return path
}

// Result is what a finished command left.
type Result struct {
	Stdout, Stderr string
	ExitCode       int
}

// raceBanner is what Kubernetes' libraries print at the start of a binary that has the race detector.
var raceBanner = regexp.MustCompile(`(?m)^I.* Data race detection enabled\n`)

// Environ is this process's environment, with a record of refused logins that no other run shares.
func Environ(t T) []string {
	return append(os.Environ(), "STEWARD_LOGIN_RECORD="+filepath.Join(t.TempDir(), "logins.json"))
}

// Exec runs a program to its end, with env added to the environment.
func Exec(t T, program string, env []string, args ...string) Result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(Environ(t), env...), &stdout, &stderr
	var exit *exec.ExitError
	if err := cmd.Run(); !errors.As(err, &exit) {
		Must(t, err)
	}
	return Result{Stdout: stdout.String(), Stderr: raceBanner.ReplaceAllString(stderr.String(), ""), ExitCode: cmd.ProcessState.ExitCode()}
}

// Launch says how to run one of the long-running commands.
type Launch struct {
	// Args is the command and its own flags.
	Args []string
	// Namespace and Account name the service account that it runs as.
	Namespace, Account string
	Env                []string
	// Elect turns leader election on, with a short Lease.
	Elect bool
	// Config, if not empty, is the text of the config file, and decides that instead.
	Config string
}

// Process is a running program. Address, Get and Metrics are for the operator's commands.
type Process struct {
	// Address is where it serves /metrics and /healthz.
	Address string

	cluster *Cluster
	cmd     *exec.Cmd
	log     string
	done    chan struct{}
}

// Start runs the built binary against the cluster until the test ends. A failed test shows the end of its log.
func (c *Cluster) Start(t T, launch Launch) *Process {
	t.Helper()
	config := noElection
	if launch.Elect {
		config = quickElection
	}
	address := FreeAddress(t)
	args := append(slices.Clone(launch.Args), "--config", WriteFile(t, "config.yaml", cmp.Or(launch.Config, config)), "--listen", address,
		"--kubeconfig", c.KubeconfigFor(t, launch.Namespace, launch.Account), "--namespace", launch.Namespace)
	p := Background(t, Binary(t), append([]string{"OPENSHIFT_ON_PANIC=crash"}, launch.Env...), args...)
	p.Address, p.cluster = address, c
	return p
}

// Background runs any program until the test ends, with env added to the environment. A failed test shows the end of its log.
func Background(t T, program string, env []string, args ...string) *Process {
	t.Helper()
	dir := t.TempDir()
	p := &Process{cmd: exec.Command(program, args...), log: filepath.Join(dir, "log"), done: make(chan struct{})}
	log, err := os.Create(p.log)
	Must(t, err)
	defer log.Close()

	p.cmd.Env = append(append(os.Environ(), "TMPDIR="+dir), env...)
	p.cmd.Stdout, p.cmd.Stderr = log, log
	Must(t, p.cmd.Start())
	go func() {
		defer close(p.done)
		_ = p.cmd.Wait()
	}()
	t.Cleanup(func() {
		p.Kill()
		if t.Failed() {
			text := p.Log(t)
			t.Logf("end of the log of %s %s:\n%s", filepath.Base(program), strings.Join(args[:min(len(args), 2)], " "), text[max(len(text)-6000, 0):])
		}
	})
	return p
}

// Kill ends the process as a crash would.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill()
	<-p.done
}

// Stop ends the process as the kubelet would, and returns its exit code.
func (p *Process) Stop() int {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	<-p.done
	return p.cmd.ProcessState.ExitCode()
}

// Exited reports whether the process has ended.
func (p *Process) Exited() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// Log returns all that the process has printed.
func (p *Process) Log(t T) string {
	t.Helper()
	content, err := os.ReadFile(p.log)
	Must(t, err)
	return string(content)
}

// Get fetches a path from the process with the administrator's client certificate.
func (p *Process) Get(path string) (string, error) {
	config := p.cluster.Config
	certificate, err := tls.X509KeyPair(config.CertData, config.KeyData)
	if err != nil {
		return "", err
	}
	// The process signs its own serving certificate.
	transport := &http.Transport{DisableKeepAlives: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true, Certificates: []tls.Certificate{certificate}}}
	response, err := (&http.Client{Transport: transport, Timeout: patience}).Get("https://" + p.Address + path)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("GET %s: %s: %s", path, response.Status, body)
	}
	return string(body), err
}

// Metrics scrapes the process. Keys are series as they are served, such as `name{a="b"}`.
func (p *Process) Metrics() (map[string]float64, error) {
	body, err := p.Get("/metrics")
	if err != nil {
		return nil, err
	}
	series := map[string]float64{}
	for line := range strings.Lines(body) {
		if i := strings.LastIndexByte(line, ' '); i > 0 && line[0] != '#' {
			if series[line[:i]], err = strconv.ParseFloat(strings.TrimSpace(line[i:]), 64); err != nil {
				return nil, err
			}
		}
	}
	return series, nil
}
