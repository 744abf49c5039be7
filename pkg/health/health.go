// Package health judges objects by rules that users write in CEL, within a limit on their cost.
package health

import (
	"errors"
	"fmt"
	"strings"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/interpreter"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	healthapi "clustersteward.io/operator/pkg/apis/health"
)

// CostLimit bounds one expression on one object, in CEL's units. Looking through a list of conditions costs some tens.
const CostLimit = 100_000

// State is how an object stands.
type State int

// The states of an object.
const (
	// Progressing is not healthy, and may yet become so.
	Progressing State = iota
	Current
	Failed
)

// Verdict is what a rule says of an object.
type Verdict struct {
	State State
	// Why is set unless the object is Current. It reads on from the object's name, and can quote the object.
	Why string
}

// Rules are compiled rules, safe for concurrent use. The zero value has none.
type Rules struct{ byKind map[schema.GroupKind]rule }

// rule has a nil failed if that was not given.
type rule struct{ current, failed cel.Program }

// Compile checks the rules. Its error begins with the index of the faulty one, as in "[2].current: ...".
func Compile(specs []healthapi.Rule) (Rules, error) {
	if len(specs) == 0 {
		return Rules{}, nil
	}
	fields := cel.MapType(cel.StringType, cel.DynType)
	env, err := cel.NewEnv(
		cel.Variable("apiVersion", cel.StringType), cel.Variable("kind", cel.StringType),
		cel.Variable("metadata", fields), cel.Variable("spec", fields), cel.Variable("status", fields),
		cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true),
	)
	if err != nil {
		return Rules{}, err
	}
	rules := Rules{byKind: map[schema.GroupKind]rule{}}
	for i, spec := range specs {
		kind := schema.GroupKind{Group: spec.Group, Kind: spec.Kind}
		if rules.Covers(kind) {
			return Rules{}, fmt.Errorf("[%d]: %s has a rule already: keep one", i, kind)
		}
		var r rule
		if r.current, err = compile(env, spec.Current); err != nil {
			return Rules{}, fmt.Errorf("[%d].current: %w", i, err)
		}
		if strings.TrimSpace(spec.Failed) != "" {
			if r.failed, err = compile(env, spec.Failed); err != nil {
				return Rules{}, fmt.Errorf("[%d].failed: %w", i, err)
			}
		}
		rules.byKind[kind] = r
	}
	return rules, nil
}

func compile(env *cel.Env, expression string) (cel.Program, error) {
	ast, issues := env.Compile(expression)
	if faults := issues.Errors(); len(faults) > 0 {
		return nil, fmt.Errorf("line %d, column %d: %s", max(faults[0].Location.Line(), 1), max(faults[0].Location.Column(), 0)+1, faults[0].Message)
	}
	if result := ast.OutputType(); !result.IsAssignableType(cel.BoolType) {
		return nil, fmt.Errorf("it gives a %s, and must give true or false", result)
	}
	return env.Program(ast, cel.CostLimit(CostLimit))
}

// Covers reports whether a kind has a rule.
func (r Rules) Covers(kind schema.GroupKind) bool {
	_, found := r.byKind[kind]
	return found
}

// Judge applies the rule for an object's kind, and reports whether there is one.
// An expression that cannot be evaluated, as when a field is not there yet, never makes an object Current.
func (r Rules) Judge(object *unstructured.Unstructured) (verdict Verdict, covered bool) {
	rule, covered := r.byKind[object.GroupVersionKind().GroupKind()]
	if !covered {
		return Verdict{}, false
	}
	if seen, found, _ := unstructured.NestedInt64(object.Object, "status", "observedGeneration"); found && seen < object.GetGeneration() {
		return Verdict{Progressing, "has a status from before its last change"}, true
	}
	variables := map[string]any{"apiVersion": object.GetAPIVersion(), "kind": object.GetKind()}
	for _, name := range []string{"metadata", "spec", "status"} {
		variables[name], _ = object.Object[name].(map[string]any)
	}
	if rule.failed != nil {
		if failed, err := evaluate(rule.failed, variables); err != nil {
			return unjudged("failed", err), true
		} else if failed {
			return Verdict{Failed, "has failed by its health rule"}, true
		}
	}
	if current, err := evaluate(rule.current, variables); err != nil {
		return unjudged("current", err), true
	} else if !current {
		return Verdict{Progressing, "does not meet its health rule"}, true
	}
	return Verdict{State: Current}, true
}

func evaluate(program cel.Program, variables map[string]any) (bool, error) {
	result, _, err := program.Eval(variables)
	if err != nil {
		return false, err
	}
	holds, ok := result.Value().(bool)
	if !ok {
		return false, fmt.Errorf("it gives a %s, and must give true or false", result.Type().TypeName())
	}
	return holds, nil
}

func unjudged(field string, err error) Verdict {
	if stopped, ok := errors.AsType[interpreter.EvalCancelledError](err); ok && stopped.Cause == interpreter.CostLimitExceeded {
		return Verdict{Failed, fmt.Sprintf("cannot be judged: %q of its health rule costs more than the limit of %d", field, CostLimit)}
	}
	return Verdict{Progressing, fmt.Sprintf("cannot be judged by %q of its health rule: %s", field, err)}
}
