// Command serve-dump serves a folder that "govc object.save" wrote as a vCenter on loopback, so that a user's report can be reproduced.
package main

import (
	"context"
	"crypto/tls"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

func main() {
	port := flag.Int("port", 8989, "The port on 127.0.0.1.")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: serve-dump [-port N] FOLDER")
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *port); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(folder string, port int) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	server, closeServer, err := serve(folder, port)
	if err != nil {
		return err
	}
	defer closeServer()
	fmt.Printf("Serving %s at https://%s/sdk until interrupted. It takes any user name and password.\nIts certificate's thumbprint is %s\n",
		folder, server.URL.Host, soap.ThumbprintSHA256(server.Certificate()))
	<-ctx.Done()
	return nil
}

func serve(folder string, port int) (server *simulator.Server, stop func(), err error) {
	model := simulator.VPX()
	// The simulator panics on a folder that is no dump, and on a port that is taken.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("serve %s, which should be a folder that govc object.save wrote, on port %d: %v", folder, port, cause)
		}
		if err != nil && model.Service != nil {
			model.Remove()
		}
	}()
	if err := model.Load(folder); err != nil {
		return nil, nil, fmt.Errorf("load %s: %w", folder, err)
	}
	if model.Map().Any("HostSystem") == nil {
		return nil, nil, errors.New("there is no host in " + folder + ": give the folder that govc object.save wrote")
	}
	answers := &recorded{}
	answers.Self = types.ManagedObjectReference{Type: "Recorded", Value: "recorded"}
	model.Map().Put(answers)
	model.Map().Handler = answers.route
	model.Service.TLS, model.Service.Listen = new(tls.Config), &url.URL{Host: net.JoinHostPort("127.0.0.1", strconv.Itoa(port))}
	server = model.Service.NewServer()
	return server, func() { server.Close(); model.Remove() }, nil
}

// recorded answers where the simulator would make something up.
type recorded struct{ mo.ExtensibleManagedObject }

func (r *recorded) route(_ *simulator.Context, method *simulator.Method) (mo.Reference, types.BaseMethodFault) {
	switch method.Name {
	case "FetchUserPrivilegeOnEntities":
		method.This = r.Self
		return r, nil
	case "QueryPerf", "QueryDateTime", "SearchDatastore_Task", "QueryEvents", "CreateCollectorForEvents", "CreateCollectorForTasks":
		// A dump has no samples, clocks, files or history.
		return nil, &types.NotSupported{}
	}
	return nil, nil
}

// FetchUserPrivilegeOnEntities gives the privileges of whoever made the dump, whose roles it records on each object.
func (*recorded) FetchUserPrivilegeOnEntities(ctx *simulator.Context, request *types.FetchUserPrivilegeOnEntities) soap.HasFault {
	response := &types.FetchUserPrivilegeOnEntitiesResponse{}
	for _, object := range request.Entities {
		entity, ok := ctx.Map.Get(object).(mo.Entity)
		if !ok {
			return &methods.FetchUserPrivilegeOnEntitiesBody{Fault_: simulator.Fault("", &types.ManagedObjectNotFound{Obj: object})}
		}
		roles, held := sets.New(entity.Entity().EffectiveRole...), sets.New[string]()
		for _, role := range ctx.Map.Get(request.This).(*simulator.AuthorizationManager).RoleList {
			if roles.Has(role.RoleId) {
				held.Insert(role.Privilege...)
			}
		}
		response.Returnval = append(response.Returnval, types.UserPrivilegeResult{Entity: object, Privileges: sets.List(held)})
	}
	return &methods.FetchUserPrivilegeOnEntitiesBody{Res: response}
}
