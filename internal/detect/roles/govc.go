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

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// principal stops the shell if the variable is unset, where govc would grant to nobody.
const principal = `"${PRINCIPAL:?}"`

// pattern spells a path for govc, which takes it as a pattern.
func pattern(path string) string {
	return text.Quote(text.Line(strings.NewReplacer(`\`, `\\`, `*`, `\*`, `?`, `\?`, `[`, `\[`).Replace(path), math.MaxInt))
}

// defineCommands make the role or, if it exists, add what it lacks. They take nothing out of it.
func defineCommands(name string, privileges []string) []string {
	return []string{
		fmt.Sprintf("govc role.ls %[1]s >/dev/null 2>&1 || govc role.create %[1]s", name),
		fmt.Sprintf("govc role.update -a %s %s", name, strings.Join(privileges, " ")),
	}
}

// setCommand grants the role. target is already spelt for the shell.
func setCommand(role Role, target string) string {
	return fmt.Sprintf("govc permissions.set -principal %s -role %s -propagate=%t %s", principal, role.Name, role.Propagate, target)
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
			lines = append(lines, defineCommands(role.Name, role.Privileges)...)
		}
	}
	lines = append(lines, "")
	for _, permission := range permissions {
		if permission.Kind != KindSwitch {
			lines = append(lines, permission.either(func(target string) string { return setCommand(permission.role, target) }))
			continue
		}
		// A standard port group has no switch in the inventory.
		find := permission.either(func(target string) string {
			return "govc object.collect -s " + target + " config.distributedVirtualSwitch"
		})
		lines = append(lines, "switch=$({ "+find+"; } 2>/dev/null) || switch=", `[ -z "$switch" ] || `+setCommand(permission.role, `"$switch"`))
	}
	return lines
}

// either runs a command on the object's path or, if only its name is known and it is not there, on wherever govc finds that name.
func (p Permission) either(command func(target string) string) string {
	direct, name := command(pattern(p.Object)), path.Base(p.Object)
	if p.datacenter == "" || strings.HasPrefix(name, "-") {
		return direct
	}
	return direct + " 2>/dev/null ||\n  " + command("-dc "+pattern(p.datacenter)+" "+pattern(name))
}
