// Package fix holds what to do about a finding as data: who acts, and the steps. It becomes text only when it is shown.
package fix

import (
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/text"
)

// These keep a fix inside the ProblemReport's schema.
const (
	maxSteps = 24
	maxText  = 1024
	maxWords = 256
	maxWord  = 2048
)

// Fix is what to do, and who can.
type Fix struct {
	Actor v1alpha1.Actor
	Steps []Step
}

// InVSphere returns a fix for the vSphere administrator.
func InVSphere(steps ...Step) Fix { return Fix{v1alpha1.VSphereAdministrator, steps} }

// InCluster returns a fix for the cluster's administrator.
func InCluster(steps ...Step) Fix { return Fix{v1alpha1.ClusterAdministrator, steps} }

// Then returns the fix with more steps at its end.
func (f Fix) Then(steps ...Step) Fix { return Fix{f.Actor, slices.Concat(f.Steps, steps)} }

// ApplyTo makes it the finding's fix.
func (f Fix) ApplyTo(found *v1alpha1.Finding) {
	found.Actor, found.Steps = f.Actor, nil
	for _, s := range f.Steps[:min(len(f.Steps), maxSteps)] {
		s.When, s.Checked, s.Text = text.Line(s.When, maxText), text.Line(s.Checked, maxText), text.Line(s.Text, maxText)
		// A part of a command could do something else than the whole.
		if !Command(s.Command).Fits() {
			s.Command, s.Variables = nil, nil
		}
		found.Steps = append(found.Steps, v1alpha1.Step(s))
	}
	found.Fix = Paragraph(found.Steps)
}

// Step is one thing to do.
type Step v1alpha1.Step

// Do returns a step that no command does. The text is an instruction, without its last full stop.
func Do(text string) Step { return Step{Text: text} }

// Run returns a step that a command does.
func Run(text string, command Command) Step { return Step{Text: text, Command: command} }

// If limits the step to a case that Steward cannot tell from others, and that the reader must make sure of.
func (s Step) If(condition string) Step {
	if s.When != "" {
		condition += ", and " + s.When
	}
	s.When = condition
	return s
}

// Given says what Steward has seen that makes the step safe.
func (s Step) Given(checked string) Step {
	s.Checked = checked
	return s
}

// Asking marks words of the command that stand for values which only the reader has.
func (s Step) Asking(variables ...string) Step {
	s.Variables = variables
	return s
}

// If puts one condition on each of the steps, so that none can be shown without it.
func If(condition string, steps ...Step) []Step {
	guarded := make([]Step, len(steps))
	for i, s := range steps {
		guarded[i] = s.If(condition)
	}
	return guarded
}

// Command is a program and its arguments, not quoted.
type Command []string

// OC returns an oc command.
func OC(words ...string) Command { return append(Command{"oc"}, words...) }

// OCOn returns an oc command for an object whose name is namespace/name.
func OCOn(verb, resource, name string, more ...string) Command {
	namespace, name, _ := strings.Cut(name, "/")
	return append(OC(verb, resource, "-n", namespace, name), more...)
}

// Program is the first word of Steward's own commands. The commands replace it with the name by which they were called.
const Program = "operator"

// Steward returns one of Steward's own commands.
func Steward(words ...string) Command { return append(Command{Program}, words...) }

// On adds arguments, after "--" if one of them could be taken for a flag.
func (c Command) On(arguments ...string) Command {
	if slices.ContainsFunc(arguments, func(a string) bool { return strings.HasPrefix(a, "-") }) {
		return slices.Concat(c, []string{"--"}, arguments)
	}
	return slices.Concat(c, arguments)
}

// Fits reports whether a step can hold the command.
func (c Command) Fits() bool {
	return len(c) <= maxWords && !slices.ContainsFunc(c, func(word string) bool { return len(word) > maxWord })
}

// CalledAs returns the steps with Steward's own commands beginning with name, such as "oc steward".
func CalledAs(name string, steps []v1alpha1.Step) []v1alpha1.Step {
	steps = slices.Clone(steps)
	for i, s := range steps {
		if len(s.Command) > 0 && s.Command[0] == Program {
			steps[i].Command = append(strings.Fields(name), s.Command[1:]...)
		}
	}
	return steps
}
