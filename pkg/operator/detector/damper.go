package detector

import (
	"maps"
	"time"

	"golang.org/x/time/rate"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/finding"
)

// A topic has flapBurst changes announced at once, and then one in each flapWait.
const (
	flapBurst = 5
	flapWait  = 5 * time.Minute
)

// topic is what a check says something about, whatever the reason.
type topic struct {
	check string
	finding.Place
}

func topicOf(f v1alpha1.Finding) topic { return topic{f.Check, finding.KeyOf(f).Place} }

// damper holds back the events of topics that keep changing.
type damper map[topic]*budget

type budget struct {
	*rate.Limiter
	// spent is the last sync that drew on it. All of a topic's changes in one sync count as one.
	spent time.Time
	// warned is true once it was said that the topic is flapping.
	warned bool
}

// allow reports whether a change may be announced now.
func (d damper) allow(t topic, now time.Time) bool {
	if d[t] == nil {
		d[t] = &budget{Limiter: rate.NewLimiter(rate.Every(flapWait), flapBurst)}
	}
	if b := d[t]; !b.spent.Equal(now) && b.AllowN(now, 1) {
		b.spent = now
	}
	return d[t].spent.Equal(now)
}

// opens returns when a topic that was refused may be announced again.
func (d damper) opens(t topic, now time.Time) time.Time {
	return now.Add(time.Duration((1 - d[t].TokensAt(now)) * float64(flapWait)))
}

// forgetCalm drops the topics that have their whole budget back.
func (d damper) forgetCalm(now time.Time) {
	maps.DeleteFunc(d, func(_ topic, b *budget) bool { return b.TokensAt(now) >= flapBurst })
}
