// Package kit is how every Steward process watches, retries, writes status and serves metrics.
//
// A [Cache] follows one resource, and says whether it is current. A [Digest] is the same for thousands of objects, of which
// it keeps only a small value. [Triggers] watch objects that a sync reads from the API server itself. A [Controller] is
// a library-go factory controller that these drive. [WriteStatus] and [Metrics] publish what it found.
//
//	group := kit.NewGroup(ctx)
//	defer group.Close()
//	widgets := kit.NewCache(client, kit.CacheOptions[*v1.Widget]{})
//	group.Start(widgets.Run)
//
//	builder := kit.Builder{Recorder: pc.EventRecorder, Watchdog: pc.Watchdog}
//	controller := builder.New("Widget", sync, kit.ControllerOptions{Needs: []kit.Need{widgets}})
//	kit.QueueChanges(controller, widgets)
//	process.Run(ctx, workers, controller)
//
// A sync returns an error to be retried soon. To wait for a remote system or a due time, it calls
// [Controller.AddAfter] and returns nil.
package kit
