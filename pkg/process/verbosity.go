package process

import (
	"flag"
	"fmt"
	"strconv"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/loglevel"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/klog/v2"
)

// LimitVerbosity lowers -v, and each level of --vmodule, to that of Trace. Above it, client-go logs whole responses, Secrets included.
func LimitVerbosity() error {
	highest, flags := loglevel.LogLevelToVerbosity(operatorv1.Trace), flag.NewFlagSet("", flag.ContinueOnError)
	klog.InitFlags(flags)
	var lowered []string
	for setting := range strings.SplitSeq(flags.Lookup("vmodule").Value.String(), ",") {
		pattern, text, _ := strings.Cut(setting, "=")
		if level, err := strconv.Atoi(text); err == nil {
			lowered = append(lowered, fmt.Sprintf("%s=%d", pattern, min(level, highest)))
		}
	}
	if err := flags.Set("vmodule", strings.Join(lowered, ",")); err != nil {
		return err
	}
	if klog.V(klog.Level(highest + 1)).Enabled() {
		return loglevel.SetLogLevel(operatorv1.Trace)
	}
	return nil
}

// WithLimitedVerbosity returns a client for library-go's loglevel controller, which reads TraceAll as Trace.
func WithLimitedVerbosity(client v1helpers.OperatorClient) v1helpers.OperatorClient {
	return limitedVerbosity{client}
}

type limitedVerbosity struct{ v1helpers.OperatorClient }

func (l limitedVerbosity) GetOperatorState() (*operatorv1.OperatorSpec, *operatorv1.OperatorStatus, string, error) {
	spec, status, version, err := l.OperatorClient.GetOperatorState()
	if err == nil && spec.OperatorLogLevel == operatorv1.TraceAll {
		spec = spec.DeepCopy()
		spec.OperatorLogLevel = operatorv1.Trace
	}
	return spec, status, version, err
}
