package vcenter

import (
	"cmp"
	"context"
	"slices"

	"github.com/vmware/govmomi/vim25/types"

	"clustersteward.io/operator/pkg/detect/collect/vcenter/history"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// flagFields are what vCenter shows as wrong with an object.
func flagFields() []field {
	return []field{
		newField("triggeredAlarmState", func(o *object, list types.ArrayOfAlarmState) { o.alarms = redAlarms(o.self, list.AlarmState) }).is(optional),
		newField("configIssue", func(o *object, list types.ArrayOfEvent) { o.issues = history.Issues(list.Event) }).is(optional),
	}
}

// addFlags copies the lists, which the services go on to change.
func (v *survey) addFlags(o *object) {
	flags := snapshot.Flags{Issues: slices.Clone(o.issues)}
	if o.host == nil && o.datastore == nil {
		flags.Alarms = slices.Clone(o.alarms)
	}
	if len(flags.Alarms)+len(flags.Issues) > 0 {
		v.Flagged.Value[o.self.Value] = flags
	}
}

// top is what one request tells of vCenter as a whole.
type top struct {
	root                      object
	rootProblem, tasksProblem *snapshot.Problem
}

// readTop reads vCenter's own flags, which are the root folder's, and tries its list of recent tasks.
// The root folder is not watched, because its alarms include those of every tenant's objects.
func (s *services) readTop(ctx context.Context, _ Query, v *survey) {
	answer := s.top.ask(ctx, s, struct{}{}, func(ctx context.Context, _ struct{}) (top, error) {
		content := s.session.client.ServiceContent
		read := top{root: object{self: content.RootFolder}, rootProblem: unreadable()}
		fields := schema{content.TaskManager.Type: {newField("recentTask", func(*object, refs) {})}}
		for _, f := range flagFields() {
			fields[kindFolder] = append(fields[kindFolder], f.is(0))
		}
		err := s.session.retrieve(ctx, objectSpecs(*content.TaskManager, content.RootFolder), fields.specs(), func(found types.ObjectContent) {
			if found.Obj == content.RootFolder {
				read.rootProblem = s.problem(fields.decode(&read.root, found))
			} else {
				read.tasksProblem = s.problem(fields.decode(nil, found))
			}
		})
		return read, err
	})
	v.TasksProblem, v.Flagged.Problem = cmp.Or(answer.Problem, answer.Value.tasksProblem), cmp.Or(answer.Problem, answer.Value.rootProblem)
	v.addFlags(&answer.Value.root)
}

// readFlags completes the flags that the inventory gave.
func (s *services) readFlags(ctx context.Context, query Query, v *survey) {
	s.readTop(ctx, query, v)
	login := s.session.historyLogin(query)
	for _, flags := range v.Flagged.Value {
		for i, issue := range flags.Issues {
			flags.Issues[i].Text = login.Words(issue.Text)
		}
	}
	s.readAlarmNames(ctx, v)
}
