package process

import (
	"context"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
)

// maxRetryWait bounds the wait after a failed sync, which factory's queue would let grow to 1000 s.
const maxRetryWait = 30 * time.Second

// Retrying has a sync that fails tried again soon, however often it has failed.
func Retrying(sync factory.SyncFunc) factory.SyncFunc {
	return func(ctx context.Context, syncCtx factory.SyncContext) error {
		err := sync(ctx, syncCtx)
		if err != nil {
			syncCtx.Queue().AddAfter(syncCtx.QueueKey(), maxRetryWait)
		}
		return err
	}
}
