// Command connector runs a Connector Service on loopback, against which the connection module can be tried.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"clustersteward.io/operator/test/framework/connector"
)

const manifests = `apiVersion: v1
kind: ConfigMap
metadata:
  name: connector-ca
  namespace: openshift-steward-connection
data:
  ca-bundle.crt: %q
---
apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CertificateRequest
metadata:
  name: demo
spec:
  csrInfoUrl: %s
  serverCAConfigMap:
    name: connector-ca
`

const hints = `The Connector Service is running. Within ten minutes:
  oc apply -f %[1]s
Another one-time URL:
  curl -X POST -H 'Tenant: acme' -H 'Group: prod' %[2]s/v1/runtimes/tokens
Revoke a certificate:
  curl -d '{"hash":"FINGERPRINT"}' %[2]s/v1/runtimes/certificates/revocations
`

func main() {
	var options connector.Options
	flag.DurationVar(&options.Lifetime, "lifetime", 10*time.Minute, "the lifetime of issued certificates")
	flag.IntVar(&options.AdminPort, "admin-port", 0, "the loopback port that hands out tokens (default: a free one)")
	path := flag.String("out", "demo-request.yaml", "the file to which a CertificateRequest and the service's CA are written")
	flag.Parse()
	if err := run(options, *path); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(options connector.Options, path string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	service, err := connector.Start(options)
	if err != nil {
		return err
	}
	defer service.Close()

	request := fmt.Sprintf(manifests, service.ServerCA, service.NewURL("acme", "prod"))
	if err := os.WriteFile(path, []byte(request), 0o600); err != nil {
		return err
	}
	fmt.Printf(hints, path, service.AdminURL)
	<-ctx.Done()
	return nil
}
