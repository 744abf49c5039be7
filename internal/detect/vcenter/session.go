package vcenter

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"time"

	"github.com/vmware/govmomi/vapi/rest"
	"github.com/vmware/govmomi/vim25"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// These are granted even when the round's own time is up.
const (
	logoutTimeout = 3 * time.Second
	loginGrace    = time.Second
)

var nameWithDomain = regexp.MustCompile(`^([a-zA-Z0-9.-]+\\[\w.-]+|[\w.-]+@[a-zA-Z0-9.-]+)$`)

type ref = types.ManagedObjectReference

// session is one SOAP login. It outlives network trouble, since a login can only be ended by the one who holds it.
type session struct {
	endpoint  Endpoint
	client    *vim25.Client
	transport *transport
	// user is the name as vCenter spells it, which privilege queries need.
	user string

	// These live as long as the login does.
	treeView, vmView ref
	latencyCounter   int32
	rest             *rest.Client
	// sought holds the objects for which the tree has been read again. One that the account cannot see costs that only once.
	sought sets.Set[ref]
}

func login(ctx context.Context, e Endpoint) (_ *session, err error) {
	soapClient, transport := newSOAPClient(e)
	defer func() {
		if err != nil {
			transport.base.CloseIdleConnections()
		}
	}()
	client, err := vim25.NewClient(ctx, soapClient)
	if err != nil {
		return nil, err
	}
	if !client.IsVC() {
		return nil, fmt.Errorf("it is %s, not a vCenter", client.ServiceContent.About.Name)
	}
	ctx, cancel := linger(ctx)
	defer cancel()
	response, err := methods.Login(ctx, client, &types.Login{This: *client.ServiceContent.SessionManager, UserName: e.User, Password: e.Password, Locale: "en_US"})
	if err != nil {
		return nil, err
	}
	s := &session{endpoint: e, client: client, transport: transport, user: response.Returnval.UserName, rest: rest.NewClient(client), sought: sets.New[ref]()}
	transport.carry(s.rest.Client)
	return s, nil
}

// linger outlasts ctx by a moment. A login whose answer is not waited for can never be ended.
func linger(ctx context.Context) (context.Context, func()) {
	lingering, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(loginGrace, cancel) })
	return lingering, func() { stop(); cancel() }
}

// logout ends the login, and with it the views and collectors that it made.
func (s *session) logout(ctx context.Context) {
	s.logoutREST(ctx)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), logoutTimeout)
	defer cancel()
	// If this fails, vCenter ends the login when it has been idle for long enough.
	_, _ = methods.Logout(ctx, s.client, &types.Logout{This: *s.client.ServiceContent.SessionManager})
	s.dropConnections()
}

// dropConnections is for after a failure too: a firewall that has forgotten one connection has forgotten the idle ones.
func (s *session) dropConnections() { s.transport.base.CloseIdleConnections() }

// withREST runs use under a REST login. One that could not be ended is ended before the next is made.
func (s *session) withREST(ctx context.Context, use func() error) error {
	s.logoutREST(ctx)
	loginCtx, cancel := linger(ctx)
	defer cancel()
	err := s.rest.Login(loginCtx, url.UserPassword(s.endpoint.User, s.endpoint.Password))
	if rest.IsStatusError(err, http.StatusUnauthorized) {
		return errLoginRefused
	} else if err != nil {
		return err
	}
	defer s.logoutREST(ctx)
	return use()
}

func (s *session) logoutREST(ctx context.Context) {
	if s.rest.SessionID() == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), logoutTimeout)
	defer cancel()
	if err := s.rest.Logout(ctx); err == nil || rest.IsStatusError(err, http.StatusUnauthorized) {
		s.rest.SessionID("")
	}
}

// clockOffset returns by how many whole seconds a remote clock lies outside the time that the request took.
func clockOffset(query func() (time.Time, error)) (int64, error) {
	sent := time.Now()
	remote, err := query()
	if err != nil {
		return 0, err
	}
	return int64((min(remote.Sub(sent), 0) + max(time.Until(remote), 0)).Round(time.Second) / time.Second), nil
}

// ping proves that vCenter answers under this login, and returns its clock's offset.
func (s *session) ping(ctx context.Context) (int64, error) {
	return clockOffset(func() (time.Time, error) {
		now, err := methods.GetCurrentTime(ctx, s.client)
		if err != nil {
			return time.Time{}, err
		}
		return *now, nil
	})
}
