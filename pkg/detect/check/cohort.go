package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/text"
)

// cohort is things of one sort that fail for no known cause, beside those that work.
type cohort struct {
	// trouble follows their number in a sentence.
	trouble          string
	effect           Effect
	failing, working []member
}

// member is a node, an attach, a claim or a Machine.
type member struct {
	name          string
	nodes, claims []string
	links         []link
	// since is when it was asked for. That it works says nothing of a fault that began later. It is zero for a node, which works now.
	since time.Time
	// via is set for members that fail together anyway, such as the attaches of one node. They count as one witness.
	via string
}

// suspect is an object that only failing members use.
type suspect struct {
	link
	failing []member
	// alike are the other objects that just these members use, and siblings the objects of its kind that working members use.
	alike    []string
	siblings []link
}

// suspects returns as few objects as account for the failing, or none if too many fail that they do not account for.
func (c cohort) suspects() (found []suspect) {
	candidates, accounted := c.candidates(), sets.New[string]()
	// The sort is stable, and a member's links have the likeliest first.
	slices.SortStableFunc(candidates, func(a, b suspect) int { return cmp.Compare(len(b.failing), len(a.failing)) })
	for _, s := range candidates {
		sameMembers := func(other suspect) bool {
			return slices.EqualFunc(s.failing, other.failing, func(a, b member) bool { return a.name == b.name })
		}
		if i := slices.IndexFunc(found, sameMembers); i >= 0 && s.with == "" {
			found[i].alike = append(found[i].alike, s.String())
		}
		if slices.ContainsFunc(s.failing, func(m member) bool { return accounted.Has(m.name) }) {
			continue
		}
		found = append(found, s)
		for _, m := range s.failing {
			accounted.Insert(m.name)
		}
	}
	// Where many fail all over the site, some are bound to be alone on a host.
	if 3*accounted.Len() < 2*len(c.failing) {
		return nil
	}
	return found
}

// candidates returns each object that two failing members use, while others of its kind are known to work and it is not.
func (c cohort) candidates() []suspect {
	var all []suspect
	index := map[identity]int{}
	for _, m := range c.failing {
		for _, l := range m.links {
			if _, known := index[l.identity]; !known {
				index[l.identity], all = len(all), append(all, suspect{link: l})
			}
			all[index[l.identity]].failing = append(all[index[l.identity]].failing, m)
		}
	}
	uses := c.workingUses()
	for i, s := range all {
		if s.witnesses() > 1 {
			all[i].siblings = uses.contrast(s)
		}
	}
	return slices.DeleteFunc(all, func(s suspect) bool { return len(s.siblings) == 0 })
}

func (s suspect) witnesses() int {
	seen := sets.New[string]()
	for _, m := range s.failing {
		seen.Insert(cmp.Or(m.via, m.name))
	}
	return seen.Len()
}

// use is an object that working members use, with the time of the newest of them.
type use struct {
	link
	newest time.Time
}

type uses []use

func (c cohort) workingUses() (all uses) {
	index := map[identity]int{}
	for _, m := range c.working {
		for _, l := range m.links {
			if i, known := index[l.identity]; !known {
				index[l.identity], all = len(all), append(all, use{l, m.since})
			} else if m.since.After(all[i].newest) {
				all[i].newest = m.since
			}
		}
	}
	return all
}

// contrast returns the objects of the suspect's kind that work where it does not. If it has worked before, they must have done so since.
func (all uses) contrast(s suspect) (siblings []link) {
	began := slices.MinFunc(s.failing, func(a, b member) int { return a.since.Compare(b.since) }).since
	own := slices.IndexFunc(all, func(u use) bool { return u.identity == s.identity })
	if own >= 0 && !all[own].newest.Before(began) {
		return nil
	}
	for _, u := range all {
		if text.Noun(u.kind) == text.Noun(s.kind) && u.with == s.with && (own < 0 || !u.newest.Before(began)) {
			siblings = append(siblings, u.link)
		}
	}
	return siblings
}

// differences words the traits in which the siblings agree with each other, and the suspect does not.
func (s suspect) differences() string {
	var said []string
	values := map[string]sets.Set[string]{}
	for _, sibling := range s.siblings {
		for _, t := range sibling.traitsOf() {
			values[t.name] = sets.New(t.value).Union(values[t.name])
		}
	}
	for _, own := range s.traitsOf() {
		if usual := values[own.name].UnsortedList(); len(usual) == 1 && usual[0] != own.value && usual[0] != "" && own.value != "" {
			said = append(said, fmt.Sprintf("its %s is %s, and theirs %s", own.name, own.value, usual[0]))
		}
	}
	if len(said) == 0 {
		return ""
	}
	return "It differs from its siblings that work: " + strings.Join(said, "; ")
}
