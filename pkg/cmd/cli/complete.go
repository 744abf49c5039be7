package cli

import (
	"context"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/metadata"

	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// completionTime is how long a cluster may take to answer a press of Tab.
const completionTime = 5 * time.Second

// Names lists what a user may type. It gives nothing if it cannot find out, since a shell has no place for an error.
type Names func(context.Context) []string

// CompleteFlag sets how a flag's value is completed.
func CompleteFlag(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
}

// Offer completes one of names.
func Offer(names Names) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return matching(cmd, names, typed), cobra.ShellCompDirectiveNoFileComp
	}
}

// OfferList completes the last item of a list with commas, and does not offer an item twice.
func OfferList(names Names) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
		head := typed[:strings.LastIndexByte(typed, ',')+1]
		for _, name := range matching(cmd, names, typed[len(head):]) {
			if !slices.Contains(strings.Split(head, ","), name) {
				offers = append(offers, head+name)
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}

func matching(cmd *cobra.Command, names Names, prefix string) (matches []string) {
	ctx, cancel := context.WithTimeout(cmd.Context(), completionTime)
	defer cancel()
	for _, name := range names(ctx) {
		// A name with a control character would break the lines that the shell reads.
		if strings.HasPrefix(name, prefix) && text.Clean(name) == name {
			matches = append(matches, name)
		}
	}
	slices.Sort(matches)
	return slices.Compact(matches)
}

// CheckNames lists the checks.
func CheckNames(context.Context) (names []string) {
	for _, c := range check.All() {
		names = append(names, c.Name)
	}
	return names
}

// ContextNames lists the kubeconfig's contexts.
func (c *Cluster) ContextNames(context.Context) []string {
	config, _ := c.loader().RawConfig()
	return slices.Collect(maps.Keys(config.Contexts))
}

// CompleteNamespaces completes the cluster's namespaces.
func (c *Cluster) CompleteNamespaces(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return Offer(c.namespaceNames)(cmd, args, typed)
}

func (c *Cluster) namespaceNames(ctx context.Context) (names []string) {
	config, err := c.RESTConfig()
	if err != nil {
		return nil
	}
	client, err := metadata.NewForConfig(config)
	if err != nil {
		return nil
	}
	list, err := client.Resource(corev1.SchemeGroupVersion.WithResource("namespaces")).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil
	}
	for _, namespace := range list.Items {
		names = append(names, namespace.Name)
	}
	return names
}

// Complete completes objects of the source. It never logs in to a vCenter, where each press of Tab could count towards a lockout.
func (s *Source) Complete(needs Needs, names func(*snapshot.Snapshot) []string) cobra.CompletionFunc {
	return Offer(func(ctx context.Context) []string {
		quiet := *s
		quiet.stderr, needs.ClusterOnly = io.Discard, true
		reading, err := quiet.Read(ctx, needs)
		if err != nil {
			return nil
		}
		return names(reading.Snapshot)
	})
}
