package collect_test

import (
	"bytes"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/soap"

	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func (r *rig) setGlobal(line string) { r.editConfig("  insecureFlag: false\n", "  "+line+"\n") }

// replace points the cloud config at another server.
func (r *rig) replace(server *httptest.Server) {
	r.t.Cleanup(server.Close)
	r.editConfig("port: "+strconv.Itoa(r.Port), "port: "+strconv.Itoa(server.Listener.Addr().(*net.TCPAddr).Port))
	r.setGlobal("insecureFlag: true")
}

func TestReachingAVCenter(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		plant  func(*rig)
		reason snapshot.Reason
		words  string
	}{
		"down":                  {func(r *rig) { r.Stop() }, snapshot.ReasonNetwork, "connection refused"},
		"answers 503":           {func(r *rig) { r.Fail(vcenter.Unavailable) }, snapshot.ReasonUnavailable, "503"},
		"drops the connection":  {func(r *rig) { r.Fail(vcenter.Drop) }, snapshot.ReasonNetwork, "closed"},
		"name does not resolve": {func(r *rig) { r.rename(unproxiedName) }, snapshot.ReasonDNS, unproxiedName},
		"plain HTTP":            {func(r *rig) { r.replace(httptest.NewServer(http.NotFoundHandler())) }, snapshot.ReasonTLS, "does not speak TLS"},
		"another web server":    {func(r *rig) { r.replace(httptest.NewTLSServer(http.NotFoundHandler())) }, snapshot.ReasonNetwork, "404"},
		"an endless answer": {func(r *rig) {
			r.replace(httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				_, _ = w.Write(bytes.Repeat([]byte(" "), 64<<20+1))
			})))
		}, snapshot.ReasonLimit, "64 MiB"},
		"a redirect is not followed": {func(r *rig) {
			r.replace(httptest.NewTLSServer(http.RedirectHandler("https://"+r.Address()+"/sdk", http.StatusTemporaryRedirect)))
		}, snapshot.ReasonNetwork, "307"},

		"wrong password":            {func(r *rig) { r.SetCredentials(vcenter.User, "old-"+vcenter.Marker) }, snapshot.ReasonLogin, "refused"},
		"line feed after password":  {func(r *rig) { r.SetCredentials(vcenter.User, vcenter.Password+"\n") }, snapshot.ReasonPasswordWithNewLine, "line feed"},
		"line feed after user name": {func(r *rig) { r.SetCredentials(vcenter.User+"\n", vcenter.Password) }, snapshot.ReasonUsernameWithNewLine, "line feed"},
		"markup in the password": {plant: func(r *rig) {
			r.SetLogin(vcenter.User, `<a&b>"'%40:é`)
			r.SetCredentials(vcenter.User, `<a&b>"'%40:é`)
		}},
		"no Secret": {func(r *rig) { r.Credentials = nil }, snapshot.ReasonCredentialsMissing, "vsphere-cloud-credentials"},
		"no key":    {func(r *rig) { delete(r.Credentials.Data, r.Server+".password") }, snapshot.ReasonCredentialsMissing, "127.0.0.1.password"},

		"untrusted certificate":      {func(r *rig) { r.UseUntrustedCertificate() }, snapshot.ReasonTLS, "not trusted"},
		"no CA bundle":               {func(r *rig) { delete(r.CloudConfig.Data, vcenter.CABundleKey) }, snapshot.ReasonTLS, "SHA-256"},
		"expired certificate":        {func(r *rig) { r.SetCertificateExpiry(time.Now().Add(-time.Hour)) }, snapshot.ReasonTLS, "certificate expired at"},
		"another host's certificate": {func(r *rig) { r.rename("localhost") }, snapshot.ReasonTLS, "not localhost"},
		"insecure flag":              {plant: func(r *rig) { r.UseUntrustedCertificate(); r.setGlobal("insecureFlag: true") }},
		"SHA-1 thumbprint": {plant: func(r *rig) {
			r.UseUntrustedCertificate()
			r.setGlobal("thumbprint: " + soap.ThumbprintSHA1(r.Certificate()))
		}},
		"SHA-256 thumbprint in lower case": {plant: func(r *rig) {
			r.UseUntrustedCertificate()
			r.setGlobal("thumbprint: " + strings.ToLower(soap.ThumbprintSHA256(r.Certificate())))
		}},
		"an earlier certificate's thumbprint": {func(r *rig) {
			r.setGlobal("thumbprint: " + soap.ThumbprintSHA1(r.Certificate()))
			r.UseUntrustedCertificate()
		}, snapshot.ReasonTLS, "thumbprint is not the certificate's"},
		"CA file": {plant: func(r *rig) {
			delete(r.CloudConfig.Data, vcenter.CABundleKey)
			r.setGlobal("caFile: " + world.WriteFile(r.t, "ca.pem", r.CABundle))
		}},
		"absent CA file beside a bundle": {plant: func(r *rig) { r.setGlobal("caFile: " + r.t.TempDir() + "/absent.pem") }},
		"absent CA file alone": {func(r *rig) {
			delete(r.CloudConfig.Data, vcenter.CABundleKey)
			r.setGlobal("caFile: " + r.t.TempDir() + "/absent.pem")
		}, snapshot.ReasonTLS, "absent.pem cannot be read"},

		"through the proxy": {plant: func(r *rig) { r.rename(vcenter.ProxiedName) }},
		"thumbprint through the proxy": {plant: func(r *rig) {
			r.rename(vcenter.ProxiedName)
			r.UseUntrustedCertificate()
			r.setGlobal("thumbprint: " + soap.ThumbprintSHA256(r.Certificate()))
		}},
		"refused by the proxy": {func(r *rig) { r.rename("other.example.test") }, snapshot.ReasonNetwork, "Forbidden"},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, vcenter.Spec{})
			c.plant(r)
			v := r.round()
			wantProblem(t, v.Problem, c.reason, c.words)
			if c.reason == "" {
				equal(t, "VMs", len(v.VMs), 6)
				wantProblem(t, v.Policies.Problem, "", "")
				wantProblem(t, v.Volumes.Problem, "", "")
			}
			if c.reason == snapshot.ReasonTLS {
				equal(t, "requests to a server that is not trusted", r.Counts().Requests, 0)
			}
			equal(t, "the problem a round later", toJSON(t, r.round().Problem), toJSON(t, v.Problem))
			r.close()
			equal(t, "logins left", r.OpenSessions(), 0)
		})
	}
}

func TestAHangingVCenterCostsOnlyItself(t *testing.T) {
	t.Parallel()
	for name, plant := range map[string]func(*vcenter.VCenter){
		"at connect":   (*vcenter.VCenter).BlackHole,
		"at login":     func(v *vcenter.VCenter) { v.Fail(vcenter.Hang, "Login") },
		"in mid-round": func(v *vcenter.VCenter) { v.Fail(vcenter.Hang, "RetrievePropertiesEx") },
		"in the last step": func(v *vcenter.VCenter) {
			v.Before("FetchUserPrivilegeOnEntities", func() { v.Fail(vcenter.Hang) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, vcenter.Spec{VCenters: 2, Nodes: 4, Hosts: 1})
			plant(r.VCenter)
			s := r.collect(collect.Round{Full: true, Timeout: 4 * time.Second})
			wantProblem(t, s.VCenters[0].Problem, snapshot.ReasonTimeout, "did not answer")
			equal(t, "VMs of the other vCenter", len(s.VCenters[1].VMs), 2)

			r.Heal()
			equal(t, "VMs once it answers", len(r.round().VMs), 2)
			r.close()
			equal(t, "logins left", r.OpenSessions(), 0)
		})
	}
}

func TestAMissingLoginIsToldWhileAnotherVCenterHangs(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{VCenters: 2, Nodes: 2, Hosts: 1})
	r.collector = collect.New(collect.Options{Clock: r.clock, Changed: func() {}, WatchWait: time.Minute})
	r.Fail(vcenter.Hang)
	delete(r.Credentials.Data, r.VCenters[1].Server+".password")
	s := r.collect(collect.Round{Full: true, Timeout: 10 * time.Second})
	wantProblem(t, s.VCenters[0].Problem, snapshot.ReasonPending, "")
	wantProblem(t, s.VCenters[1].Problem, snapshot.ReasonCredentialsMissing, ".password")
}

func TestARefusedLoginBacksOff(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.SetCredentials(vcenter.User, "wrong")
	var attempts []int
	for minute := range 130 {
		before := r.Counts().Logins
		r.AddNode("new-" + strconv.Itoa(minute))
		wantProblem(t, r.collect(collect.Round{Full: true, Timeout: patience}).VCenters[0].Problem, snapshot.ReasonLogin, "")
		r.collect(collect.Round{Timeout: patience})
		for range r.Counts().Logins - before {
			attempts = append(attempts, minute)
		}
		r.clock.Step(time.Minute)
	}
	equal(t, "the minutes of the attempts", toJSON(t, attempts), "[0,1,3,7,15,31,63,123]")

	r.SetCredentials(vcenter.User, vcenter.Password)
	wantProblem(t, r.collect(collect.Round{Timeout: patience}).VCenters[0].Problem, "", "")
}

func TestAnUnreachableVCenterBacksOffBetweenRounds(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.Fail(vcenter.Unavailable)
	var waits []float64
	for range 8 {
		r.ResetCounts()
		r.collect(collect.Round{Timeout: patience})
		r.collect(collect.Round{Timeout: patience})
		equal(t, "requests", r.Counts().Requests, 1)
		waits = append(waits, r.collector.RetryAt().Sub(r.clock.Now()).Seconds())
		r.clock.SetTime(r.collector.RetryAt())
	}
	equal(t, "the waits in seconds", toJSON(t, waits), "[2,4,8,16,32,64,120,120]")
}

func TestAChangedPasswordIsNoticedUnderAnOldLogin(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	wantProblem(t, r.round().Problem, "", "")
	r.SetLogin(vcenter.User, "new")
	wantProblem(t, r.round().Problem, snapshot.ReasonLogin, "")
	equal(t, "logins left", r.OpenSessions(), 0)
	r.SetCredentials(vcenter.User, "new")
	wantProblem(t, r.round().Problem, "", "")
}

func TestUserNamesWithAndWithoutADomain(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	for user, want := range map[string]bool{"robot": false, "robot@corp.test": true, `CORP\robot`: true} {
		r.SetLogin(user, vcenter.Password)
		r.SetCredentials(user, vcenter.Password)
		v := r.round()
		equal(t, user+" has a domain", *v.UserHasDomain, want)
		equal(t, "privileges are asked for under vCenter's spelling", len(v.Privileges.Value[v.Root.ID]) > 0, true)
		equal(t, "logins", r.OpenSessions(), 1)
	}
}
