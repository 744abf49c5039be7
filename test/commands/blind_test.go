package commands_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

// kubeconfigAs returns a kubeconfig with which the cluster's administrator acts as a user.
func kubeconfigAs(t *testing.T, cluster *world.Cluster, user string) string {
	kubeconfig, err := clientcmd.LoadFromFile(cluster.Kubeconfig)
	world.Must(t, err)
	kubeconfig.AuthInfos[kubeconfig.Contexts[kubeconfig.CurrentContext].AuthInfo].Impersonate = user
	path := filepath.Join(t.TempDir(), "kubeconfig")
	world.Must(t, clientcmd.WriteToFile(*kubeconfig, path))
	return path
}

func TestABlindRunExitsTwoAndKeepsTheFile(t *testing.T) {
	t.Parallel()
	cluster, site := world.NewCluster(t), vcenter.NewSite(t, vcenter.Spec{})
	cluster.InstallOpenShift(t)
	site.Apply(cluster)
	file := filepath.Join(t.TempDir(), "prod.json")
	run(t, 0, nil, "check", "--kubeconfig", cluster.Kubeconfig, "--save", file)
	good := read(t, file)
	blind := func(t *testing.T, kubeconfig, says string) {
		t.Helper()
		requireText(t, run(t, 2, nil, "check", "--kubeconfig", kubeconfig, "--save", file).Stderr, says)
		if read(t, file) != good {
			t.Error("the good file was replaced")
		}
		run(t, 2, nil, "check", "--kubeconfig", kubeconfig)
		run(t, 2, nil, "check", "--kubeconfig", kubeconfig, "--all-contexts")
	}

	t.Run("the nodes", func(t *testing.T) {
		cluster.Apply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: no-nodes}, rules: [
			{apiGroups: [""], resources: [configmaps, secrets, persistentvolumes, persistentvolumeclaims, pods, events], verbs: [get, list]},
			{apiGroups: [config.openshift.io, machine.openshift.io, storage.k8s.io], resources: ["*"], verbs: [get, list]}]}`)
		cluster.OC(t, "create", "clusterrolebinding", "no-nodes", "--clusterrole", "no-nodes", "--user", "cron")
		world.Eventually(t, "the role is in force", func() error {
			result := run(t, 2, nil, "check", "--kubeconfig", kubeconfigAs(t, cluster, "cron"))
			return world.Expect(strings.Contains(result.Stdout, "forbidden"), "the report is %+v", result)
		})
		blind(t, kubeconfigAs(t, cluster, "cron"), "the nodes could not be read")
	})
	t.Run("the cloud config", func(t *testing.T) {
		cluster.OC(t, "delete", "configmap", "-n", site.CloudConfig.Namespace, site.CloudConfig.Name)
		blind(t, cluster.Kubeconfig, "the cloud config could not be read")
	})
	t.Run("the platform", func(t *testing.T) {
		status := site.Infrastructure.Status
		status.PlatformStatus = nil
		cluster.SetInfrastructure(t, site.Infrastructure.Spec, status)
		blind(t, cluster.Kubeconfig, "status.platformStatus")
	})
}

func TestLastKnownRefusesAFileThatWasSavedBlind(t *testing.T) {
	t.Parallel()
	site := vcenter.NewSite(t, vcenter.Spec{})
	env, saved := login(vcenter.User, vcenter.Password), site.Snapshot()
	saved.Cluster.Nodes = snapshot.Section[[]snapshot.Node]{Problem: &snapshot.Problem{Reason: snapshot.ReasonNoPermission, Kind: "Node", Message: "forbidden"}}
	refused(t, "holds no nodes", env, "check", "--last-known", save(t, saved))
	run(t, 2, nil, "check", "--from", save(t, saved))
	saved.Cluster = snapshot.Cluster{Platform: "None"}
	refused(t, "names no vCenter", env, "check", "--last-known", save(t, saved))
}

func TestNoFileIsWrittenOverAnother(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	file := filepath.Join(dir, "case.json")
	refused(t, "name one file", nil, "check", "--demo", "--redact", "--save", file, "--stand-ins", dir+"/../"+filepath.Base(dir)+"/case.json")
	run(t, 1, nil, "check", "--demo", "--save", file)
	refused(t, "would write over", nil, "check", "--from", file, "--redact", "--stand-ins", file)
	refused(t, "would be written over", nil, "check", "--install-config", file, "--save", file)
}

func TestRedactKeepsNamesOffStandardError(t *testing.T) {
	t.Parallel()
	cluster, site := sharedSite(t)
	for says, args := range map[string][]string{
		"may not read":      {"--kubeconfig", kubeconfigAs(t, cluster, "jo@corp.test")},
		"cannot be reached": {"--kubeconfig", deadKubeconfig(t), "-v=6"},
		"could not be read": {"--last-known", save(t, site.Snapshot())},
		"no cluster could":  {"--kubeconfig", kubeconfigAs(t, cluster, "jo@corp.test"), "--all-contexts"},
	} {
		result := run(t, 2, nil, append([]string{"check", "--redact"}, args...)...)
		requireText(t, result.Stderr, says)
		if told := result.Stderr + result.Stdout; strings.Contains(told, "corp.test") || strings.Contains(told, "127.0.0.1") {
			t.Errorf("%v names an account or an address:\n%s", args, told)
		}
	}
}

func TestARestoredCopyIsAClusterOfItsOwn(t *testing.T) {
	t.Parallel()
	original, _ := sharedSite(t)
	restored := world.NewCluster(t)
	restored.InstallOpenShift(t)
	healthy := vcenter.NewSite(t, vcenter.Spec{})
	healthy.Apply(restored)
	// The API server makes every UID itself, so the copy gets the original's on the way.
	uid := func(c *world.Cluster) string {
		return c.OC(t, "get", "infrastructure", "cluster", "-o", "jsonpath={.metadata.uid}")
	}
	copyURL := rewriting(t, restored, uid(restored), uid(original))

	kubeconfig, err := clientcmd.LoadFromFile(original.Kubeconfig)
	world.Must(t, err)
	addContext(kubeconfig, "a-copy", copyURL)
	addContext(kubeconfig, "z-other-address", rewriting(t, original, "", ""))
	var got many
	world.Must(t, json.Unmarshal([]byte(run(t, 1, write(t, kubeconfig), "check", "--all-contexts", "-o", "json").Stdout), &got))
	var rows []string
	for _, c := range got.Clusters {
		rows = append(rows, fmt.Sprint(c.Context, c.Aliases, c.Report.Summary.Fail))
	}
	if want := "a-copy[] 0, " + kubeconfig.CurrentContext + "[z-other-address] 1"; strings.Join(rows, ", ") != want {
		t.Errorf("the clusters are %q, want %s", rows, want)
	}
}

func addContext(kubeconfig *clientcmdapi.Config, name, server string) {
	kubeconfig.Clusters[name], kubeconfig.Contexts[name] = &clientcmdapi.Cluster{Server: server}, &clientcmdapi.Context{Cluster: name}
}

// rewriting serves a cluster on another loopback port, with one text in its answers replaced by another of the same length.
func rewriting(t *testing.T, cluster *world.Cluster, from, to string) string {
	upstream, err := url.Parse(cluster.Config.Host)
	world.Must(t, err)
	transport, err := rest.TransportFor(cluster.Config)
	world.Must(t, err)
	server := httptest.NewServer(&httputil.ReverseProxy{
		Transport: transport,
		Rewrite:   func(r *httputil.ProxyRequest) { r.SetURL(upstream) },
		ModifyResponse: func(answer *http.Response) error {
			defer answer.Body.Close()
			body, err := io.ReadAll(answer.Body)
			answer.Body = io.NopCloser(strings.NewReader(strings.ReplaceAll(string(body), from, to)))
			return err
		},
	})
	t.Cleanup(server.Close)
	return server.URL
}
