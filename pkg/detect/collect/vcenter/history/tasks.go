package history

import (
	"context"
	"reflect"
	"strings"
	"time"

	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// readTasks returns the failed tasks. It asks for those that succeeded only while a failure is open.
func (r *reading) readTasks(ctx context.Context, earlier *snapshot.Troubles) (*snapshot.Troubles, error) {
	var found []snapshot.Trouble
	limit := maxSought
	if r.Depth == Brief || r.Depth == Recent {
		limit = pageSize
	}
	cutAt, err := r.eachTask(ctx, types.TaskInfoStateError, r.Since, limit, func(task types.TaskInfo) {
		if t := r.scope.task(task); r.scope.ourTask(t) {
			t.Fault, t.Text = r.failure(task)
			found = append(found, t)
		}
	})
	if err != nil {
		return nil, err
	}
	failures := r.gather(earlier, found, cutAt)
	return failures, r.endFailures(ctx, failures)
}

func (s scope) task(task types.TaskInfo) snapshot.Trouble {
	t := snapshot.Trouble{Task: text.Line(task.Key, maxName), Chain: task.EventChainId, Type: text.Line(task.DescriptionId, maxName),
		Time: s.ourTime(completed(task)), Object: named(ptr.Deref(task.Entity, types.ManagedObjectReference{}), task.EntityName)}
	if reason, ok := task.Reason.(*types.TaskReasonUser); ok {
		t.User = s.user(reason.UserName)
	}
	return t
}

func completed(task types.TaskInfo) time.Time { return ptr.Deref(task.CompleteTime, task.QueueTime) }

// ourTask is true for a task on one of the cluster's objects, or of its account.
func (s scope) ourTask(t snapshot.Trouble) bool {
	// Looking for a file that is not there is a failed task, and the checks do that themselves.
	searched := strings.HasPrefix(t.Type, "host.DatastoreBrowser.")
	return !searched && (s.concerns(t.Object) || t.User == snapshot.OwnAccount)
}

// failure returns the type of a task's fault, which is empty for one that is newer than govmomi, and vCenter's words for it.
func (l Login) failure(task types.TaskInfo) (fault, words string) {
	failure := ptr.Deref(task.Error, types.LocalizedMethodFault{})
	if failure.Fault != nil {
		fault = reflect.TypeOf(failure.Fault).Elem().Name()
	}
	if task.Cancelled {
		fault = "RequestCanceled"
	}
	if _, quotesValue := failure.Fault.(types.BaseVAppPropertyFault); quotesValue {
		return fault, withheld
	}
	return fault, l.Words(failure.LocalizedMessage)
}

// endFailures ends a failure when the same task succeeds on the same object. The account's failure on an object that is not
// the cluster's, such as the VM of a Machine that has since been deleted, ends when the account succeeds in it anywhere.
func (r *reading) endFailures(ctx context.Context, failures *snapshot.Troubles) error {
	since, open := r.endsSince(failures, func(snapshot.Trouble) bool { return true })
	if !open {
		return nil
	}
	type attempt struct{ task, object string }
	onObject, byAccount := map[attempt][]time.Time{}, map[string][]time.Time{}
	cutAt, err := r.eachTask(ctx, types.TaskInfoStateSuccess, since, maxSought, func(task types.TaskInfo) {
		t := r.scope.task(task)
		onObject[attempt{t.Type, t.Object.ID}] = append(onObject[attempt{t.Type, t.Object.ID}], t.Time)
		if t.User == snapshot.OwnAccount {
			byAccount[t.Type] = append(byAccount[t.Type], t.Time)
		}
	})
	r.cut(failures, cutAt)
	for i := range failures.List {
		t := &failures.List[i]
		if end(t, onObject[attempt{t.Type, t.Object.ID}]); !r.scope.concerns(t.Object) {
			end(t, byAccount[t.Type])
		}
	}
	return err
}
