package roles

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"net"
	"path"
	"slices"
	"strconv"
	"strings"

	"clustersteward.io/operator/internal/detect/govc"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// principal stops the shell if the variable is unset, where govc would grant to nobody.
const principal = `"${PRINCIPAL:?}"`

func pattern(path string) string { return text.Quote(text.Line(govc.Escape(path), math.MaxInt)) }

// command begins a govc command line. server holds the flag that names the vCenter, if one is needed.
func command(verb string, server []string) string {
	words := []string{"govc", verb}
	for _, word := range server {
		words = append(words, text.Quote(text.Line(word, 300)))
	}
	return strings.Join(words, " ")
}

// defineCommands make the role or, if it exists, add what it lacks. They take nothing out of it.
func defineCommands(server []string, name string, privileges []string) []string {
	return []string{
		fmt.Sprintf("%s %s >/dev/null 2>&1 || %s %[2]s", command("role.ls", server), name, command("role.create", server)),
		fmt.Sprintf("%s -a %s %s", command("role.update", server), name, strings.Join(privileges, " ")),
	}
}

// setCommand grants the role. target is already spelt for the shell.
func setCommand(server []string, role Role, target string) string {
	return fmt.Sprintf("%s -principal %s -role %s -propagate=%t %s", command("permissions.set", server), principal, role.Name, role.Propagate, target)
}

// WriteScript writes the plan as a POSIX shell script of govc commands, which may be run any number of times.
func (p *Plan) WriteScript(w io.Writer) error {
	lines := []string{
		"#!/bin/sh",
		"# Makes the roles and permissions of \"operator roles --for " + string(p.For) + "\". It is safe to run twice.",
		"# Set GOVC_USERNAME and GOVC_PASSWORD to an administrator's login, and PRINCIPAL to the account that gets the permissions.",
		"# Each permission replaces the one that the account has on that object. No privilege is taken out of a role.",
	}
	for _, note := range p.Notes {
		lines = append(lines, "# "+note)
	}
	lines = append(lines, "set -eu", `: "${PRINCIPAL:?set it to the account, such as openshift@vsphere.local}"`)
	for _, v := range p.vcenters {
		lines = append(lines, p.section(v)...)
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

func (p *Plan) section(v snapshot.DeclaredVCenter) []string {
	use := "export GOVC_URL=" + text.Quote(text.Line("https://"+net.JoinHostPort(v.Server, strconv.Itoa(cmp.Or(v.Port, 443)))+"/sdk", 512))
	if len(p.vcenters) == 1 {
		use = `[ -n "${GOVC_URL:-}" ] || ` + use
	}
	lines := []string{"", "# vCenter " + text.Line(v.Server, 256), use}
	permissions := slices.DeleteFunc(slices.Clone(p.Permissions), func(o Permission) bool { return o.VCenter != v.Server })
	for _, role := range p.Roles {
		if slices.ContainsFunc(permissions, func(o Permission) bool { return o.Role == role.Name }) {
			lines = append(lines, defineCommands(nil, role.Name, role.Privileges)...)
		}
	}
	lines = append(lines, "")
	for _, permission := range permissions {
		if permission.Kind != KindSwitch {
			lines = append(lines, permission.either(func(target string) string { return setCommand(nil, permission.role, target) }))
			continue
		}
		// A standard port group has no switch in the inventory.
		find := permission.either(func(target string) string {
			return "govc object.collect -s " + target + " config.distributedVirtualSwitch"
		})
		lines = append(lines, "switch=$({ "+find+"; } 2>/dev/null) || switch=", `[ -z "$switch" ] || `+setCommand(nil, permission.role, `"$switch"`))
	}
	return lines
}

// either runs a command on the object's path or, if only its name is known and it is not there, on wherever govc finds that name.
func (p Permission) either(run func(target string) string) string {
	direct, name := run(pattern(p.Object)), path.Base(p.Object)
	if p.datacenter == "" || strings.HasPrefix(name, "-") {
		return direct
	}
	return direct + " 2>/dev/null ||\n  " + run("-dc "+pattern(p.datacenter)+" "+pattern(name))
}
