package process

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	"github.com/openshift/library-go/pkg/config/leaderelection"
	"github.com/openshift/library-go/pkg/crypto"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	k8sleaderelection "k8s.io/client-go/tools/leaderelection"
	kjson "sigs.k8s.io/json"

	"clustersteward.io/operator/pkg/text"
	"clustersteward.io/operator/pkg/yamldoc"
)

const maxConfigBytes = 1 << 20

func emptyConfig() *operatorv1alpha1.GenericOperatorConfig {
	config := &operatorv1alpha1.GenericOperatorConfig{}
	config.SetGroupVersionKind(operatorv1alpha1.GroupVersion.WithKind("GenericOperatorConfig"))
	return config
}

// writeConfig writes a temporary file and returns its path.
func writeConfig(config *operatorv1alpha1.GenericOperatorConfig) (string, error) {
	file, err := os.CreateTemp("", "steward-config-*.json")
	if err != nil {
		return "", err
	}
	return file.Name(), errors.Join(json.NewEncoder(file).Encode(config), file.Close())
}

// readConfig is stricter than controllercmd, which ignores a misspelt field and panics on a bad cipher.
func readConfig(path string) (*operatorv1alpha1.GenericOperatorConfig, error) {
	content, err := text.ReadFile(path, maxConfigBytes)
	if err != nil {
		return nil, err
	}
	return parseConfig(content)
}

func parseConfig(content []byte) (*operatorv1alpha1.GenericOperatorConfig, error) {
	data, err := yamldoc.ToJSON(content)
	if err != nil {
		return nil, err
	}
	if string(data) == "null" { // Nothing but comments and blank lines.
		return emptyConfig(), nil
	}
	config := &operatorv1alpha1.GenericOperatorConfig{}
	if err := validateDurations(data); err != nil {
		return nil, err
	}
	unknown, err := kjson.UnmarshalStrict(data, config)
	if err := errors.Join(append(unknown, err)...); err != nil {
		return nil, err
	}
	if config.APIVersion == "operator.openshift.io/v1" { // OpenShift's own operators ship the kind under both versions.
		config.APIVersion = emptyConfig().APIVersion
	}
	if want := emptyConfig(); config.TypeMeta != want.TypeMeta {
		return nil, fmt.Errorf("apiVersion and kind must be %s and %s, not %q and %q", want.APIVersion, want.Kind, config.APIVersion, config.Kind)
	}
	return config, errors.Join(validateServing(config.ServingInfo.ServingInfo), validateElection(config.LeaderElection))
}

// validateDurations runs before decoding, whose error for a bad duration names no field.
func validateDurations(data []byte) error {
	var file struct {
		LeaderElection map[string]json.RawMessage `json:"leaderElection"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return errors.New("the file, and leaderElection in it, must be mappings of field names to values")
	}
	for _, field := range []string{"leaseDuration", "renewDeadline", "retryPeriod"} {
		if value, ok := file.LeaderElection[field]; ok && json.Unmarshal(value, &metav1.Duration{}) != nil {
			return fmt.Errorf("leaderElection.%s: %s is not a duration with a unit, such as 30s", field, value)
		}
	}
	return nil
}

func validateServing(serving configv1.ServingInfo) error {
	var errs []error
	if serving.BindAddress != "" {
		if err := validateAddress(serving.BindAddress); err != nil {
			errs = append(errs, fmt.Errorf("servingInfo.bindAddress: %w", err))
		}
	}
	if !slices.Contains([]string{"", "tcp", "tcp4", "tcp6"}, serving.BindNetwork) {
		errs = append(errs, fmt.Errorf("servingInfo.bindNetwork: %q is not tcp, tcp4 or tcp6", serving.BindNetwork))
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

func validateAddress(address string) error {
	if _, err := netip.ParseAddrPort(address); err != nil {
		return fmt.Errorf("%q is not an IP address and port, such as 0.0.0.0:8443", address)
	}
	return nil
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
