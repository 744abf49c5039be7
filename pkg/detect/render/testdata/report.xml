<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="steward" tests="9" failures="3" errors="0">
  <testsuite name="steward" tests="9" failures="3" errors="0" skipped="3" timestamp="2026-03-09T08:30:00">
    <testcase name="CheckVCenterConnection" classname="steward"></testcase>
    <testcase name="CheckHostGroups" classname="steward">
      <skipped message="No failure domain is a host group"></skipped>
    </testcase>
    <testcase name="CheckAccountPermissions" classname="steward">
      <failure message="Datastore /dc/datastore/ssd-1: The account lacks Datastore.Browse on datastore /dc/datastore/ssd-1" type="Fail">Fail, for the vSphere administrator:
  Datastore /dc/datastore/ssd-1
    The account lacks Datastore.Browse on datastore /dc/datastore/ssd-1
    Fix: Add what is missing to the account&#39;s role.</failure>
    </testcase>
    <testcase name="CheckFolderPermissions" classname="steward">
      <skipped message="Unknown: Could not look: the account lacks Datastore.Browse on datastore /dc/datastore/ssd-1"></skipped>
      <system-out>Could not look: the account lacks Datastore.Browse on datastore /dc/datastore/ssd-1</system-out>
    </testcase>
    <testcase name="CheckStorageClasses" classname="steward">
      <failure message="StorageClass gold: No storage policy is named &#34;Gold&#34;" type="Fail">Fail, for the cluster administrator:
  StorageClass gold
    No storage policy is named &#34;Gold&#34;
    Fix:
      1. Find the name: `govc storage.policy.ls`.
      2. Create the class again.</failure>
    </testcase>
    <testcase name="CheckNodeDiskUUID" classname="steward">
      <failure message="Node worker-4: disk.EnableUUID is off on VM /dc/vm/worker-4 (and 1 more)" type="Fail">Fail, for the vSphere administrator:
  Node worker-4
    disk.EnableUUID is off on VM /dc/vm/worker-4
    Affects: 2 claims (shop/db, shop/logs)
    Since: 2026-03-09 08:12 UTC
    Last change: 2026-03-09 08:12 UTC by CORP\backup: Reconfigured worker-4
    Fix: If the VM is off, turn it on: `govc vm.change -vm /dc/vm/worker-4 -e disk.EnableUUID=TRUE`.
  Node worker-5
    disk.EnableUUID is off on VM /dc/vm/worker-5
    Likewise: If the VM is off, turn it on: `govc vm.change -vm /dc/vm/worker-5 -e disk.EnableUUID=TRUE`.</failure>
    </testcase>
    <testcase name="CheckNodeSnapshots" classname="steward">
      <system-out>Warn, for the vSphere administrator:
  Node worker-7 (silenced: Backup trial)
    VM /dc/vm/worker-7 has 1 snapshot
    Fix: Delete the snapshot.</system-out>
    </testcase>
    <testcase name="CheckNodePerf" classname="steward">
      <skipped message="Unknown: vCenter vc1.example.test: Could not read the performance counters: no answer in time"></skipped>
      <system-out>Unknown, for the vSphere administrator:
  vCenter vc1.example.test
    Could not read the performance counters: no answer in time
    Fix: Check the health of vCenter&#39;s services.</system-out>
    </testcase>
    <testcase name="CheckHostTime" classname="steward">
      <system-out>Warn, for the vSphere administrator:
  Host /dc/host/rack-0/esx-2
    Host /dc/host/rack-0/esx-2 has no time source
  Host /dc/host/rack-1/esx-3
    Host /dc/host/rack-1/esx-3 has no time source
  Fix for each: Give the host an NTP server, and start its NTP service.</system-out>
    </testcase>
    <system-out>PRIVILEGES TO GRANT
  Set PRINCIPAL to the account that the cluster logs in with, and point govc at the vCenter as an administrator.
  Datastore /dc/datastore/ssd-1 (in vc1.example.test)
    Datastore.Browse
      govc role.create openshift-datastore-1 Datastore.AllocateSpace Datastore.Browse
      govc permissions.set -principal &#34;$PRINCIPAL&#34; -role openshift-datastore-1 /dc/datastore/ssd-1

4 failures and 2 warnings. 2 checks could not look.</system-out>
  </testsuite>
</testsuites>
