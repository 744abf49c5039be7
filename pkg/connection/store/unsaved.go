package store

import (
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Unsaved holds, for each object, the outcome of a remote call that the API server has not yet taken.
// The next sync starts from it, so that a failed write repeats the write and not the call. The zero value is ready.
type Unsaved[T any] struct{ byName sync.Map }

type unsaved[T any] struct {
	uid   types.UID
	value T
}

// Write calls write, and holds value if that fails.
func (u *Unsaved[T]) Write(object metav1.Object, value T, write func() error) error {
	err := write()
	if err != nil {
		u.byName.Store(object.GetName(), unsaved[T]{uid: object.GetUID(), value: value})
	} else {
		u.Forget(object.GetName())
	}
	return err
}

// Or returns what is held for an object, or else saved.
func (u *Unsaved[T]) Or(object metav1.Object, saved T) T {
	entry, _ := u.byName.Load(object.GetName())
	if held, ok := entry.(unsaved[T]); ok && held.uid == object.GetUID() {
		return held.value
	}
	return saved
}

// Forget drops what is held for an object.
func (u *Unsaved[T]) Forget(name string) { u.byName.Delete(name) }
