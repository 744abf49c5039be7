package process

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	"github.com/openshift/library-go/pkg/config/leaderelection"
	"github.com/openshift/library-go/pkg/crypto"
	k8sleaderelection "k8s.io/client-go/tools/leaderelection"
	kjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"
)

const maxConfigBytes = 1 << 20

// readConfig is stricter than controllercmd, which ignores a misspelt field and panics on a bad cipher.
func readConfig(path string) (*operatorv1alpha1.GenericOperatorConfig, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxConfigBytes+1))
	if err != nil {
		return nil, err
	}
	return parseConfig(text)
}

func parseConfig(text []byte) (*operatorv1alpha1.GenericOperatorConfig, error) {
	config := &operatorv1alpha1.GenericOperatorConfig{}
	if len(text) == 0 {
		return config, nil
	}
	if len(text) > maxConfigBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d bytes", maxConfigBytes)
	}
	data, err := yaml.YAMLToJSONStrict(text)
	if err != nil {
		return nil, err
	}
	unknown, err := kjson.UnmarshalStrict(data, config)
	if err := errors.Join(append(unknown, err)...); err != nil {
		return nil, err
	}
	if want := operatorv1alpha1.GroupVersion.String(); config.APIVersion != want || config.Kind != "GenericOperatorConfig" {
		return nil, fmt.Errorf("apiVersion and kind must be %s and GenericOperatorConfig, not %q and %q", want, config.APIVersion, config.Kind)
	}
	return config, errors.Join(validateServing(config.ServingInfo.ServingInfo), validateElection(config.LeaderElection))
}

func validateServing(serving configv1.ServingInfo) error {
	var errs []error
	if serving.BindAddress != "" {
		if _, _, err := net.SplitHostPort(serving.BindAddress); err != nil {
			errs = append(errs, fmt.Errorf("servingInfo.bindAddress: %w", err))
		}
	}
	if (serving.CertFile == "") != (serving.KeyFile == "") {
		errs = append(errs, errors.New("servingInfo.certFile and servingInfo.keyFile: give both or neither"))
	}
	if _, err := crypto.TLSVersion(serving.MinTLSVersion); err != nil {
		errs = append(errs, fmt.Errorf("servingInfo.minTLSVersion: %w; use one of %v", err, crypto.ValidTLSVersions()))
	}
	for i, name := range serving.CipherSuites {
		if _, err := crypto.CipherSuite(name); err != nil {
			errs = append(errs, fmt.Errorf("servingInfo.cipherSuites[%d]: %w", i, err))
		}
	}
	return errors.Join(errs...)
}

func validateElection(election configv1.LeaderElection) error {
	election = leaderelection.LeaderElectionDefaulting(election, "", "")
	lease, renew, retry := election.LeaseDuration.Duration, election.RenewDeadline.Duration, election.RetryPeriod.Duration
	switch {
	case election.Disable:
		return nil
	case retry <= 0:
		return fmt.Errorf("leaderElection.retryPeriod (%s) must be positive", retry)
	case float64(renew) <= k8sleaderelection.JitterFactor*float64(retry):
		return fmt.Errorf("leaderElection.renewDeadline (%s) must be over %.1f times retryPeriod (%s)", renew, k8sleaderelection.JitterFactor, retry)
	case lease <= renew:
		return fmt.Errorf("leaderElection.leaseDuration (%s) must be longer than renewDeadline (%s)", lease, renew)
	}
	return nil
}
