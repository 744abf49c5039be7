package vcenter

import (
	"context"
	"fmt"
	"slices"

	"github.com/vmware/govmomi/pbm"
	pbmmethods "github.com/vmware/govmomi/pbm/methods"
	pbmtypes "github.com/vmware/govmomi/pbm/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// maxPolicies bounds the distinct policies that StorageClasses name, since each costs a request.
const maxPolicies = 100

type policyQuery struct {
	names      []string
	datastores []snapshot.Ref
}

func policiesFor(cluster *snapshot.Cluster, t *tree, datacenters []snapshot.Ref) policyQuery {
	names := sets.New[string]()
	for _, class := range cluster.StorageClasses.Value {
		names.Insert(class.Policy)
	}
	query := policyQuery{names: sets.List(names.Delete(""))}
	if len(query.names) > 0 {
		query.datastores = t.where(func(d ref) bool { return d.Type == kindDatastore && t.within(d, datacenters...) })
	}
	return query
}

func (s *services) matchPolicies(ctx context.Context, query policyQuery) (map[string]snapshot.Policy, error) {
	if len(query.names) == 0 {
		return nil, nil
	}
	if len(query.names) > maxPolicies {
		return nil, fmt.Errorf("StorageClasses name more than %d storage policies, which is %w", maxPolicies, errLimit)
	}
	client, profiles, err := s.session.readProfiles(ctx)
	if err != nil {
		return nil, err
	}
	policies := map[string]snapshot.Policy{}
	for _, name := range query.names {
		byName, byID := []pbmtypes.PbmProfileId{}, []pbmtypes.PbmProfileId{}
		for _, base := range profiles {
			if profile := base.GetPbmProfile(); profile.Name == name {
				byName = append(byName, profile.ProfileId)
			} else if profile.ProfileId.UniqueId == name {
				byID = append(byID, profile.ProfileId)
			}
		}
		if len(byName) == 0 {
			byName = byID
		}
		policy := snapshot.Policy{Matches: len(byName)}
		if policy.Matches == 1 {
			policy.Encrypts = encrypts(ctx, client, profiles, byName[0])
		}
		// With no datastore to choose from, vCenter would search them all.
		if policy.Matches == 1 && len(query.datastores) > 0 {
			policy.Datastores, err = compatible(ctx, client, byName[0], query.datastores)
			policy.Problem = s.problem(err)
		}
		policies[name] = policy
	}
	return policies, nil
}

func (s *session) readProfiles(ctx context.Context) (*pbm.Client, []pbmtypes.BasePbmProfile, error) {
	// This is pbm.NewClient, but over our transport from the first request.
	service := s.client.NewServiceClient(pbm.Path, pbm.Namespace)
	service.Cookie = s.client.SessionCookie
	s.transport.carry(service)
	content, err := pbmmethods.PbmRetrieveServiceContent(ctx, service, &pbmtypes.PbmRetrieveServiceContent{This: pbm.ServiceInstance})
	if err != nil {
		return nil, nil, err
	}
	client := &pbm.Client{Client: service, ServiceContent: content.Returnval, RoundTripper: service}

	all, err := client.QueryProfile(ctx, pbmtypes.PbmProfileResourceType{ResourceType: string(pbmtypes.PbmProfileResourceTypeEnumSTORAGE)},
		string(pbmtypes.PbmProfileCategoryEnumREQUIREMENT))
	if err != nil || len(all) == 0 {
		return client, nil, err
	}
	profiles, err := client.RetrieveContent(ctx, all)
	return client, profiles, err
}

func compatible(ctx context.Context, client *pbm.Client, profile pbmtypes.PbmProfileId, datastores []snapshot.Ref) ([]string, error) {
	hubs := make([]pbmtypes.PbmPlacementHub, len(datastores))
	for i, datastore := range datastores {
		hubs[i] = pbmtypes.PbmPlacementHub{HubType: datastore.Kind, HubId: datastore.ID}
	}
	result, err := client.CheckRequirements(ctx, hubs, nil,
		[]pbmtypes.BasePbmPlacementRequirement{&pbmtypes.PbmPlacementCapabilityProfileRequirement{ProfileId: profile}})
	if err != nil {
		return nil, err
	}
	var matched []string
	for _, hub := range result.CompatibleDatastores() {
		if slices.ContainsFunc(datastores, func(d snapshot.Ref) bool { return d.ID == hub.HubId }) {
			matched = append(matched, hub.HubId)
		}
	}
	slices.Sort(matched)
	return slices.Compact(matched), nil
}
