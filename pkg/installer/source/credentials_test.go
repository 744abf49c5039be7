package source

import (
	"crypto/tls"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"testing"

	certutil "k8s.io/client-go/util/cert"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/test/framework/chartserver"
)

func TestAClientCertificateIsShownOnlyToItsOwnHost(t *testing.T) {
	var shown []int
	serve := func(answer http.HandlerFunc) *httptest.Server {
		server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			shown = append(shown, len(r.TLS.PeerCertificates))
			answer(w, r)
		}))
		server.TLS = &tls.Config{ClientAuth: tls.RequestClientCert}
		server.StartTLS()
		t.Cleanup(server.Close)
		return server
	}
	mirror := serve(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(chartserver.Echo("a", "1.0.0").Archive()) })
	origin := serve(func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, mirror.URL, http.StatusFound) })
	cert, key, err := certutil.GenerateSelfSignedCertKey("client.example.test", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: origin.Certificate().Raw})
	content, err := NewCache(t.TempDir(), DefaultLimits(), clock.RealClock{}).Get(t.Context(), Request{
		URL: origin.URL, Kind: KindChart, Secret: map[string]string{"ca.crt": string(ca), "tls.crt": string(cert), "tls.key": string(key)},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer content.Close()
	if len(shown) != 2 || shown[0] == 0 || shown[1] != 0 {
		t.Errorf("the origin and the mirror were shown %v certificates", shown)
	}
}
