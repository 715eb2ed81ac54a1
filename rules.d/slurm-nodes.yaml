# Slurm: nodes that fail, drain or differ from their configuration, and the site scripts around a job.

- id: slurm.node-failure
  title: A node failed under the job
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'DUE TO NODE FAILURE'
    - 'Killing (?:JobI[dD]=|job_id )\S+ (?:SLUID=\S+ )?on (?:failed|DOWN) node (?P<node>[\w.\[\],-]*[\w\]])'
    - 'due to failure of node (?P<node>[\w.\[\],-]*[\w\]])'
    - 'Node failure on (?P<node>[\w.\[\],-]*[\w\]])'
    - '(?:cancelled by node failure|requeue (?:job )?JobI[dD]=\S+ .{0,50}?due to node failure)'
    - 'Killing .{1,60}? due to failed node (?P<node>[\w.\[\],-]*[\w\]])'
    - 'Removing failed node (?P<node>[\w.\[\],-]*[\w\]]) from '
    - 'Job killed due node failure'
    - 'Revoking job \S+ due to nodes not responding'
    - 'Killing JobId=\S+ (?:SLUID=\S+ )?StepId=\S+ on failed node (?P<node>[\w.\[\],-]*[\w\]])'
    - 'due to node failure on JobId=|Requeue job JobId=\S+ (?:SLUID=\S+ )?due to node failure'
  meaning: >-
    One of the job's nodes stopped responding or was set down.{if admin} The node in the CANCELLED banner is only the
    job's first.{end}
  confirm: sacct -D -j {job} -o JobID,State,NodeList,End
  fix: Read the console and system logs of {node}, and resume it when it is sound.
  resubmit: helps
  examples:
    - 'slurmstepd: error: *** JOB 8201 ON cn014 CANCELLED AT 2026-03-04T10:12:40 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***'
    - 'Killing JobId=8201 on failed node cn021'
    - 'requeue job JobId=8201 due to failure of node cn021'
    - 'srun: error: Node failure on cn021'
    - '_job_complete: requeue JobId=8201 due to node failure'
    - 'Killing JobId=8201 on DOWN node cn021'
    - 'Killing JobId=8201 StepId=1 due to failed node cn021'
    - 'error: Removing failed node cn021 from JobId=8201'
    - 'srun: error: Job killed due node failure'
    - 'error: _foreach_purge_missing_jobs: Revoking job JobId=8201 due to nodes not responding'
    - 'JobId=8500 cancelled by node failure'
    - 'Killing JobId=8408 StepId=0 on failed node cn03'
    - 'Requeue het job leader JobId=8408 due to node failure on JobId=8409'
    - 'Requeue job JobId=8408 due to node failure'
  near_misses:
    - '_job_complete: requeue JobId=8201 per user/system request'

- id: slurm.job-missing
  title: The node no longer has the job
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'missing from (?:batch node (?P<node>[\w.\[\],-]*[\w\]])|node 0\b)'
    - 'Node (?P<node>[\w.\[\],-]*[\w\]]) rebooted, killing missing step'
  meaning: slurmd registered without a job that should be running there, so the node or the daemon restarted.
  confirm: ssh {node} uptime
  fix: >-
    Find out why {node} restarted, and keep SlurmdSpoolDir on storage that survives a reboot.{if user} Submit the job
    again, unless it was requeued.{end}
  resubmit: helps
  examples:
    - 'Batch JobId=8202 missing from batch node cn021 (not found BatchStartTime after startup), Requeuing job'
    - 'Node cn021 rebooted, killing missing step 8202.1'

- id: slurm.node-down
  title: A silent node was set down
  cause: node-failure
  tier: decisive
  owner: admin
  flags: [daemon, fault, silence]
  match:
    - 'Nodes? (?P<node>[\w.\[\],-]*[\w\]]) not responding, setting DOWN'
    - '(?:Reason=|reason set to: |Reason: )Not responding'
    - 'Not responding\s+\w+(?:\(\d+\))? +\d{4}-\d\d-\d\dT'
  meaning: slurmd did not answer for SlurmdTimeout seconds, so the controller set the node down and ended its jobs.
  confirm: ssh {node} systemctl status slurmd
  fix: Check power, network, slurmd and munge on {node}, then run `{resume}`.
  resubmit: helps
  examples:
    - 'error: Nodes cn[021-022] not responding, setting DOWN'
    - 'Reason=Not responding [slurm@2026-03-04T10:12:40]'
    - 'Not responding       slurm     2026-03-04T10:12:40 cn021'
  near_misses:
    - 'error: Nodes cn021 not responding'

- id: slurm.node-silent
  title: A node is not responding
  cause: node-failure
  tier: broad
  owner: admin
  flags: [daemon, silence]
  match:
    - '\bNodes (?P<node>[\w.\[\],-]*[\w\]]) not responding(?!, setting)'
  meaning: slurmd missed the controller's pings. Its jobs go on if it answers before SlurmdTimeout.
  confirm: ssh {node} systemctl status slurmd
  fix: >-
    Check the node's load, network and clock. A node that comes and goes often has a name-resolution or firewall fault.
  resubmit: helps
  examples:
    - 'error: Nodes cn021 not responding'
  near_misses:
    - 'Node cn021 now responding'

- id: slurm.node-rebooted
  title: A node rebooted unexpectedly
  cause: node-failure
  tier: decisive
  owner: admin
  flags: [daemon, fault, silence]
  match:
    - 'Node (?P<node>[\w.\[\],-]*[\w\]]) unexpectedly rebooted'
    - 'Node unexpectedly re'
  meaning: The node restarted without Slurm asking it to, and is kept down until an admin returns it.
  confirm: ssh {node} journalctl -b -1 -n 50
  fix: >-
    Look for a panic or a power loss, then run `{resume}`. Use `scontrol reboot` for planned restarts, or set
    ReturnToService=2.
  resubmit: helps
  examples:
    - 'validate_node_specs: Node cn021 unexpectedly rebooted boot_time=1772619000 last response=1772618700'
    - 'Node unexpectedly re slurm     2026-03-04T10:12:40 cn021'
  near_misses:
    - 'reboot request queued for nodes cn021'

- id: slurm.resume-timeout
  title: A node did not come up in time
  cause: node-failure
  owner: admin
  flags: [daemon, silence]
  match:
    - '[Nn]ode (?P<node>[\w.\[\],-]*[\w\]]) not resumed by ResumeTimeout'
    - '(?:ResumeTimeout reache|Reason=reboot timed out|reboot timed out\s+\w+(?:\(\d+\))? +\d{4}-\d\d-\d\dT)'
  meaning: The node was powered up or rebooted, and its slurmd did not register within ResumeTimeout.
  confirm: scontrol show node {node}
  fix: Read the ResumeProgram's log and the node's boot log. Raise ResumeTimeout if it is only slow.
  resubmit: helps
  examples:
    - 'node cloud-07 not resumed by ResumeTimeout(600) - marking down and power_save'
    - 'Reason=ResumeTimeout reached [slurm@2026-03-04T10:12:40]'
    - 'Reason=reboot timed out [slurm@2026-03-04T10:12:40]'
    - 'reboot timed out     slurm     2026-03-04T10:12:40 cn021'
  near_misses:
    - 'ResumeTimeout=600'

- id: slurm.boot-failed
  title: The job's nodes did not boot
  cause: node-failure
  owner: admin
  match:
    - 'Something is wrong with the boot of the nodes'
    - 'Nodes (?P<node>[\w.\[\],-]*[\w\]]) are still not ready'
  meaning: The allocation was granted, but its nodes never became ready.
  confirm: sinfo -R
  fix: Check the ResumeProgram's log and the prolog.{if user} Request the allocation again.{end}
  resubmit: helps
  examples:
    - 'srun: error: Something is wrong with the boot of the nodes.'
    - 'srun: error: Nodes cloud-[07-08] are still not ready'
  near_misses:
    - 'salloc: Nodes cn014 are ready for job'

- id: slurm.cloud-capacity
  title: The cloud has no instance to give
  cause: node-unavailable
  beats: [cloud.node-not-started, slurm.resume-timeout]
  owner: admin
  match:
    - 'Insufficient(?:Instance|Host|ReservedInstance)Capacity|\(Code:Limited\w*Capacity\)|UnfulfillableCapacity|Temporarily disabling node due to insufficient capacity'
    - '(?:Vcpu|Instance)LimitExceeded|MaxSpotInstanceCountExceeded|SpotMaxPriceTooLow'
    - 'ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available to fulfill|GCP Error: .{0,40}?(?:QUOTA_EXCEEDED|Quota )'
    - 'ZonalAllocationFailed|SkuNotAvailable|Out of host capacity'
  meaning: The provider refused to start the node, for lack of capacity or of account quota.
  confirm: sinfo -R -o '%N %E'
  fix: Try later, allow more instance types or zones, or raise the quota.
  resubmit: helps
  examples:
    - 'Reason=(Code:InsufficientInstanceCapacity)Failure when resuming nodes'
    - 'Reason=(Code:MaxSpotInstanceCountExceeded)'
    - 'reason set to: (Code:LimitedInstanceCapacity)'
    - 'Reason=(Code:UnfulfillableCapacity)'
    - 'Reason=Temporarily disabling node due to insufficient capacity'
    - 'Reason=(Code:VcpuLimitExceeded)'
    - 'Reason=(Code:SpotMaxPriceTooLow)'
    - 'Reason=GCP Error: ZONE_RESOURCE_POOL_EXHAUSTED'
    - 'The zone ''z1'' does not have enough resources available to fulfill the request.'
    - 'Reason=GCP Error: QUOTA_EXCEEDED'
    - 'Code: ZonalAllocationFailed'
    - 'Code: SkuNotAvailable'
    - '500-InternalError, Out of host capacity.'

- id: slurm.late-report
  title: A report came from an old attempt
  cause: node-failure
  role: cascade
  owner: admin
  flags: [daemon, silence]
  match:
    - 'Was the job requeued due to node failure'
    - 'Registered PENDING (?:JobId=|job )'
  meaning: A node that had been given up came back, still holding a job that was requeued in the meantime.
  confirm: sacct -D -j {job} -o JobID,State,NodeList
  fix: Find out why the node went silent. Check the results, as two attempts may have written to the same files.
  resubmit: needless
  examples:
    - 'error: Batch completion for JobId=8203 sent from wrong node (cn021 rather than cn030). Was the job requeued due to node failure?'
    - 'error: Registered PENDING JobId=8203 StepId=8203.batch on node cn021'

- id: slurm.requeue-attempt
  title: A job that lost its node is requeued
  cause: node-failure
  role: cascade
  owner: admin
  flags: [daemon]
  match:
    - 'Attempting to requeue failed job|agent waited too long for nodes to respond, abort'
  meaning: A node of the job did not start or answer, so the controller gave this attempt up.
  confirm: sacct -D -j {job} -o JobID,State,NodeList
  fix: Find the node in the lines before this one, and read its logs.
  resubmit: helps
  examples:
    - 'Attempting to requeue failed job JobId=8212'
    - 'error: agent waited too long for nodes to respond, abort launch of JobId=8212'

- id: slurm.health-check
  title: The health check failed
  cause: node-unavailable
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'health_check (?:failed: rc:|killed by signal|didn''t run|timed out)'
  meaning: HealthCheckProgram returned an error on the node. It may have drained the node.
  confirm: scontrol show node {node}
  fix: Run the program by hand on {node}, and mend what it reports.
  resubmit: needless
  examples:
    - 'error: health_check failed: rc:2 output:'
    - 'error: health_check killed by signal 11 output:'

- id: slurm.drained-at-power-up
  title: A node was drained while it powered up
  cause: node-unavailable
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'DRAIN/FAIL request for node (?P<node>[\w.-]+) which is allocated and being powered up'
  meaning: The node was taken out of service before it came up, so its jobs went back to the queue.
  confirm: sinfo -R
  fix: Read the reason of the drain. The jobs will start elsewhere.
  resubmit: needless
  examples:
    - 'update_node: DRAIN/FAIL request for node cn05 which is allocated and being powered up. Requeuing jobs'

- id: slurm.reservation-short
  title: A reservation lacks usable nodes
  cause: node-unavailable
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'contains unusable nodes, can''t reallocate now|has no nodes left, deleting it'
  meaning: Nodes of the reservation are out of service or gone, and Slurm found none to replace them.
  confirm: scontrol show reservation
  fix: Return the nodes to service, or give the reservation others.
  resubmit: needless
  examples:
    - 'reservation course contains unusable nodes, can''t reallocate now'
    - 'error: _validate_one_reservation: Reservation course has no nodes left, deleting it'

- id: slurm.nodes-down-notice
  title: The controller lists the nodes that are down
  cause: node-failure
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'Down nodes: \w'
  meaning: At its start, the controller found these nodes recorded as down.
  confirm: sinfo -R
  fix: Repair them and resume them. Jobs run on the others.
  resubmit: needless
  examples:
    - 'Down nodes: cn[021-022]'

- id: slurm.low-memory
  title: A node has less memory than configured
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - 'Setting node (?P<node>[\w.\[\],-]*[\w\]]) state to \w+ with reason: ?Low RealMemory'
    - 'Node (?P<node>[\w.\[\],-]*[\w\]]) has low real_memory size'
    - 'Low RealMemory'
  meaning: slurmd found less memory than slurm.conf promises, so the node takes no jobs.
  confirm: ssh {node} slurmd -C
  fix: >-
    If the gap is small, set RealMemory a little below what `slurmd -C` shows, and restart slurmctld and slurmd. If it
    is a module's worth, look for a failed DIMM. Then run `{resume}`.
  resubmit: after-fix
  examples:
    - 'error: Setting node big02 state to INVAL with reason:Low RealMemory (reported:515000 < 100.00% of configured:1031000)'
    - 'error: Node big02 has low real_memory size (515000 < 1031000)'
  near_misses:
    - 'NodeName=big02 RealMemory=1031000'

- id: slurm.low-resources
  title: A node has fewer CPUs or less disk than set
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - 'Node (?P<node>[\w.\[\],-]*[\w\]]) has low (?:cpu count|socket\S+ count|tmp_disk size)'
    - '(?:Low socket\*core|Low CPUs|Low TmpDisk)'
  meaning: The node reports fewer processors or less temporary disk than slurm.conf gives it, so it takes no jobs.
  confirm: ssh {node} slurmd -C
  fix: >-
    Copy the values from `slurmd -C` into slurm.conf and restart the daemons, or restore the threading setting in the
    BIOS. Then run `{resume}`.
  resubmit: after-fix
  examples:
    - 'error: Node cn014 has low socket*core*thread count (32 < 64)'
    - 'Reason=Low socket*core*thread count, Low CPUs [slurm@2026-03-04T10:12:40]'
    - 'Low TmpDisk'

- id: slurm.gres-count
  title: A node has fewer GPUs than configured
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - 'gres/\S+ count (?:too low|too|reported lower than configured|repor\w*)\b'
    - 'gres/\S+ (?:GRES core specification .{0,60}?doesn''t match socket|count changed .{0,30}?with jobs)'
  meaning: >-
    The devices that slurmd found do not match the node's Gres. A card is missing, the driver is not loaded, or
    gres.conf is wrong.
  confirm: ssh {node} 'nvidia-smi -L; slurmd -G'
  fix: Restore the card or the driver, or correct gres.conf. Then restart slurmd, and run `{resume}`.
  resubmit: after-fix
  examples:
    - 'error: Setting node gpu03 state to INVAL with reason:gres/gpu count reported lower than configured (3 < 4)'
    - 'gres/gpu count repor slurm     2026-03-04T10:12:40 gpu03'
    - 'Reason=gres/gpu GRES core specification 0-7 doesn''t match socket boundaries.'
  near_misses:
    - 'error: gres/gpu: job 8204 dealloc node gpu03 type a100 gres count underflow (0 1)'

- id: slurm.gres-config
  title: gres.conf does not fit the node
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - '(?:(?:Ignoring|Removing) file-less GPU|Waiting for gres\.conf file|can''t stat gres\.conf file)'
    - '(?:configured (?:with|to autodetect) (?:nvml|rsmi) functionality|Invalid GRES (?:data|record) for)'
    - '(?:gres\.conf duplicate records|gres\.conf for \S+ some records have|gres/\S+ duplicate device file|Discarding the following config-only GPU|No plugin configured to process GRES data)'
    - 'more configured than expected in slurm\.conf'
    - 'fix your gres\.conf|MIG mode is enabled, but no MIG|has mismatching Cores or Links|(?:Bad GRES configuration|Invalid GRES configured on node|invalid GRES core specification)|Ignoring gres\.conf record|can''t parse gres\.conf|GPUs configured in slurm\.conf does not match|Cannot use AutoDetect'
    - 'lacks "File=?" (?:parameter|specification)|multiple configurations with(?: and with)?out "File"|has "File=?" plus very large'
    - 'SHARED specified without any SHARING found|fatal: can''t parse File='
    - 'has CPUs configured for only some of the records|Conversion from machine to abstract failed'
    - 'found, ignoring topology support'
  meaning: gres.conf names devices or a detection method that this node does not have.
  confirm: ssh {node} 'ls -l /dev/nvidia*; slurmd -G'
  fix: Load the driver before slurmd starts, and correct File= or AutoDetect= in gres.conf.
  resubmit: after-fix
  examples:
    - 'fatal: can''t stat gres.conf file /dev/nvidia3: No such file or directory'
    - 'fatal: We were configured to autodetect nvml functionality, but we weren''t able to find that lib when Slurm was configured.'
    - 'slurmd: fatal: gres.conf duplicate records for mps'
    - 'WARNING: A line in gres.conf for GRES gpu has 2 more configured than expected in slurm.conf.'
    - 'error: No plugin configured to process GRES data from node gpu03 (Name:fpga Type:(null) PluginID:1 Count:1)'
    - 'error: /dev/nvidia1 is not a valid character or block device, fix your gres.conf'
    - 'error: MIG mode is enabled, but no MIG devices were found.'
    - 'error: This GPU specified in [slurm|gres].conf has mismatching Cores or Links from the device found on the system.'
    - 'error: Bad GRES configuration: gpu:x'
    - 'error: Ignoring gres.conf record, invalid name: gpus'
    - 'error: can''t parse gres.conf file record (/dev/nvidia[)'
    - 'error: If using AutoDetect the amount of GPUs configured in slurm.conf does not match what was detected.'
    - 'fatal: Cannot use AutoDetect on cloud node "c1"'
    - 'error: gres/gpu lacks "File=" parameter for node gpu03'
    - 'fatal: bad configuration, multiple configurations without "File"'
    - 'error: gres/gpu has "File=" plus very large "Count" (4096) for node gpu03'
    - 'Waiting for gres.conf file /dev/nvidia0'
    - 'Invalid GRES data for gpu, Cores=0-99'
    - 'gres.conf for gpu, some records have "File" specification while others do not'
    - 'Discarding the following config-only GPU due to lack of File specification:'
    - 'error: Removing file-less GPU gpu:a100 from final GRES list'
    - 'error: gres/gpu duplicate device file name (/dev/nvidia0)'
    - 'error: SHARED specified without any SHARING found'
    - 'fatal: can''t parse File=/dev/nvidia[0-'
    - 'error: _foreach_rebuild_topo: gres/gpu: has CPUs configured for only some of the records on node cn05'
    - 'error: Conversion from machine to abstract failed'
    - 'error: gres/gpu on node gpu01 configured for 4 resources but 3 found, ignoring topology support'

- id: slurm.gpu-library
  title: slurmd cannot query the node's GPUs
  cause: gpu-fault
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'error: (?:\w+: )?(?:Failed to initialize (?:rsmi|NVML|oneAPI)|(?:NVML|RSMI): Failed to |Failed to get (?:device handle|device count|UUID of|PCI info of|name of the|minor number of).{0,20}?(?:GPU|: ))'
  meaning: The vendor's library did not start or did not answer, so slurmd does not know the node's GPUs.
  confirm: ssh {node} slurmd -G
  fix: Check that the driver is loaded and matches its library, reboot {node} if not, and restart slurmd.
  resubmit: helps
  examples:
    - 'error: Failed to initialize rsmi: RSMI_STATUS_INIT_ERROR'

- id: slurm.registration-invalid
  title: A node's registration was refused
  cause: node-config
  role: cascade
  tier: failed
  owner: admin
  flags: [daemon]
  match:
    - '_slurm_rpc_node_registration node=(?P<node>[\w.\[\],-]*[\w\]]): Invalid argument'
    - 'Setting node (?P<node>[\w.\[\],-]*[\w\]]) state to (?:INVAL|DRAIN)'
    - '(?:\+INVALID_REG|\s\d+ * inval [A-Za-z][\w-]*[\d\[])'
  meaning: What the node reports does not meet its definition in slurm.conf. The line repeats until that is put right.
  confirm: scontrol show node {node} | grep Reason
  fix: >-
    Compare `slurmd -C` on {node} with its line in slurm.conf, correct one of them, and restart slurmd. Then run
    `{resume}`.
  resubmit: after-fix
  examples:
    - 'error: _slurm_rpc_node_registration node=big02: Invalid argument'
    - 'error: Setting node big02 state to DRAIN'
    - 'State=IDLE+DRAIN+INVALID_REG'
    - 'batch*  up  2-00:00:00  1  inval big02'

- id: slurm.topology-differs
  title: The CPU layout differs from slurm.conf
  cause: node-config
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - '(?:Node configuration differs from hardware|Configured cpu count change on|valid_job_resources: \S+ sockets:)'
    - '(?:due to change in socket/core configuration|changes that were made require restart of the slurmctld)'
    - 'CoreSpec differ'
    - 'Aborting JobId=\S+ due to use of (?:invalid|unsupported) GRES|Killing job \d+: gres/\S+ (?:count mismatch|type \S+ not found|[\w ]{1,30}? on node)'
  meaning: The node's sockets, cores or threads are not those configured, or their definition was changed while in use.
  confirm: ssh {node} slurmd -C
  fix: Copy the values from slurmd -C into slurm.conf while the node is empty, and restart slurmctld and slurmd.
  resubmit: after-fix
  examples:
    - 'error: Node configuration differs from hardware: CPUs=64:32(hw) Boards=1:1(hw)'
    - 'error: Aborting JobId=8205 due to change in socket/core configuration of allocated nodes'
    - 'Reason=CoreSpec differ'
    - 'error: Aborting JobId=8205 due to use of unsupported GRES options'
    - 'error: Killing job 8205: gres/gpu count mismatch on node gpu03 (3 != 4)'
    - 'Configured cpu count change on cn014 (32 to 64)'
    - 'valid_job_resources: cn014 sockets:1,2, cores 32,16'
    - 'The node configuration changes that were made require restart of the slurmctld daemon to take effect'

- id: slurm.conf-mismatch
  title: A node has a different slurm.conf
  cause: node-config
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'Node (?P<node>[\w.\[\],-]*[\w\]]) appears to have a different slurm\.conf'
  meaning: >-
    The node's copy of slurm.conf differs from the controller's, or one daemon has not reread it. This kills no job.
  confirm: ssh {node} md5sum /etc/slurm/slurm.conf
  fix: Copy the controller's file to {node} and run `scontrol reconfigure`, or use configless mode.
  resubmit: needless
  examples:
    - 'error: Node cn014 appears to have a different slurm.conf than the slurmctld.  This could cause issues with communication and functionality.'

- id: slurm.config-drift
  title: The saved state differs from slurm.conf
  cause: node-config
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'differs? from slurm\.conf|has vanished from configuration|missing from slurm\.conf, restoring|Reservation \S+ has invalid \w+ \(|Nodes added to configuration|Unable to restore reservation|[Rr]egist\w+ (?:message from|on) unknown node|You have to restart slurmctld|(?:Thread|Core) count \(\d+\) not multiple of'
    - 'Purging invalid reservation record'
  meaning: >-
    A node, partition or reservation is not as slurm.conf describes it. The file was changed, or a change by scontrol
    was not written into it.
  confirm: scontrol show config
  fix: Bring slurm.conf up to date on all hosts, and restart slurmctld.
  resubmit: needless
  examples:
    - 'error: Partition short MaxTime differs from slurm.conf'
    - 'error: Node cn099 has vanished from configuration'
    - 'error: Partition test missing from slurm.conf, restoring it'
    - 'error: Reservation course7 has invalid users (gone)'
    - 'error: Nodes added to configuration (cn099)'
    - 'error: Unable to restore reservation course7 on node_inx 9 of nodes cn099.'
    - 'error: Registration message from unknown node cn099'
    - 'error: node count has changed before reconfiguration from 8 to 9. You have to restart slurmctld.'
    - 'error: Core count (7) not multiple of socket count (2)'
    - 'error: Purging invalid reservation record course'

- id: slurm.reboot-failed
  title: RebootProgram failed
  cause: node-config
  role: warning
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'RebootProgram (?:exit status of|signaled: )'
  meaning: The program that restarts nodes ended with an error, so they may not have restarted.
  confirm: scontrol show config | grep RebootProgram
  fix: Run the program by hand, as the user of the daemon that logged this.
  resubmit: needless
  examples:
    - 'error: RebootProgram exit status of 3'

- id: slurm.hetjob-damaged
  title: A heterogeneous job lost one of its parts
  cause: node-config
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'Incomplete hetjob being aborted|Aborting and removing job|, part of hetjob JobId='
    - '[Hh]et[Jj]ob leader (?:JobId=\S+ )?not found'
  meaning: >-
    The controller lacks the record of one component, usually after it restarted from damaged state. It removes the
    rest.
  confirm: scontrol show config | grep StateSaveLocation
  fix: Read the controller's log from its last start. Submit the job again.
  resubmit: helps
  examples:
    - 'error: Incomplete hetjob being aborted JobId=8408'
    - 'error: Could not find hetjob leader (JobId=8408) of JobId=8408. Aborting and removing job as it is corrupted.'
    - 'error: Could not find JobId=8408, part of hetjob JobId=8408'
    - 'error: JobId=8408 HetJob leader not found'

- id: slurm.setting-invalid
  title: A setting in slurm.conf is not usable
  cause: node-config
  tier: minor
  owner: admin
  flags: [general, daemon]
  match:
    - 'error: (?:\w+: )?(?:(?:Invalid|Bad|Ignoring invalid) (?:(?:Resume|Suspend|Reboot|HealthCheck|Resv|Scheduler|Select|Priority|Preempt|Task|Slurm\w*|Auth|Job|Max|Def|Prolog|Epilog|Debug|Reconfig|Power|Licenses|Allow)[A-Z/ (]\w*|(?:bf|sched|max|batch)_\w+: )|power_save (?:program|module disabled)|read_slurm_conf: |Rejected request as configless is disabled|RebootProgram isn''t defined|You can not have AccountingStorageEnforce|Failed to (?:initialize \w+ plugin|parse (?:dynamic )?nodeline)|DownNode \S+ does not exist|default partition not set|step credential has no CPUs selected|cons_res: zero processors)'
  meaning: >-
    A daemon cannot use a value or a program that its configuration names. It goes on without it, or does not start.
  confirm: scontrol show config
  fix: Correct the setting that the message names on all hosts, and run `scontrol reconfigure`.
  resubmit: after-fix
  examples:
    - 'error: power_save program /opt/wake.sh not executable'

- id: slurm.nodename-unknown
  title: slurmd is not listed in slurm.conf
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - 'Unable to determine this slurmd''s NodeName'
    - '(?:This host \(\S+\) not a valid controller|This host not configured to run SlurmDBD)'
  meaning: The machine's host name is not the one that the configuration gives for this daemon.
  confirm: hostname -s
  fix: Make NodeName, SlurmctldHost or DbdHost match the host name.
  resubmit: after-fix
  examples:
    - 'fatal: Unable to determine this slurmd''s NodeName'
    - 'error: This host (head2/head2.example.org) not a valid controller'
    - 'This host not configured to run SlurmDBD ((head2 or head2.example.org) != head1 | (backup) (null))'

- id: slurm.cgroup-setup
  title: cgroups could not be set up
  cause: node-config
  beats: [slurm.plugin-load, errno.read-only, slurm.cgroup-unwritable]
  owner: admin
  match:
    - '(?:unable to (?:mount|create) \w+ cgroup namespace|cgroup namespace ''(?!cpuset)\w+'' not mounted)'
    - '(?:cannot (?:create cgroup context|find cgroup plugin) for|[Uu]nable to initialize cgroup plugin|cannot setup the scope for cgroup)'
    - '(?:Could not create scope directory|[Cc]ontroller \w+ is not enabled!|cgroup_dbus_attach_to_scope|_cgroup_create: unable to create|unable to instantiate \w+ \S+ cgroup)'
    - '(?:systemd scope for slurmstepd|scope and/or cgroup directory for slurmstepd) could not be set|Scope initialization timeout|to a Slurm''s delegated cgroup|cgroup controller is not available|Hybrid mode is not supported|Cannot spawn dummy process for the systemd scope|cannot connect to dbus system daemon|to show up after dbus call|scope, dbus reply msg is null|, scope not started'
    - 'Cannot enable (?:\w+ in /|subtree_control)|failure enabling (?:core|memory|device) enforcement|BPF (?:load error|attach: )|[Uu]nable to (?:create|instantiate) (?:job|step|task) .{0,50}?cgroup|unable to move stepd pid to|unable to build (?:job|step) physical cores|error: Resource spec: '
    - 'no support for swap in the memory cgroup'
    - 'cgroup filesystem not mounted in|error: cannot setup the scope for'
  meaning: >-
    Slurm's cgroup plugin does not fit the node: the wrong cgroup version, a controller that is not enabled, or no
    systemd scope.
  confirm: ssh {node} stat -fc %T /sys/fs/cgroup
  fix: >-
    Set CgroupPlugin=autodetect, build Slurm with the dbus and BPF headers for cgroup v2, and give slurmd's unit
    Delegate=yes.
  resubmit: after-fix
  examples:
    - 'error: unable to mount memory cgroup namespace: Device or resource busy'
    - 'error: cannot create cgroup context for cgroup/v2'
    - 'error: Could not create scope directory /sys/fs/cgroup/system.slice/slurmstepd.scope: Read-only file system'
    - 'fatal: systemd scope for slurmstepd could not be set.'
    - 'error: Scope initialization timeout after usec=1000400'
    - 'error: Could not move slurmstepd pid 51 to a Slurm''s delegated cgroup.'
    - 'error: cpuset cgroup controller is not available.'
    - 'fatal: Hybrid mode is not supported. Mounted cgroups are: 2:freezer:/'
    - 'error: Cannot spawn dummy process for the systemd scope.'
    - 'error: cannot connect to dbus system daemon: no socket'
    - 'error: Long time waiting for /sys/fs/cgroup/system.slice/slurmstepd.scope to show up after dbus call.'
    - 'error: cannot start scope, dbus reply msg is null.'
    - 'error: cannot set scope properties, scope not started.'
    - 'error: Cannot enable memory in /sys/fs/cgroup/cgroup.subtree_control: Device or resource busy'
    - 'error: failure enabling device enforcement: Unspecified error'
    - 'error: load_ebpf_prog: BPF attach: 7: Bad file descriptor'
    - 'error: unable to create step StepId=8213.0 user procs cgroup'
    - 'error: unable to move stepd pid to its dedicated cgroup'
    - 'error: unable to build step physical cores'
    - 'error: Resource spec: CoreSpecCount too large'
    - 'error: ConstrainSwapSpace is enabled but there is no support for swap in the memory cgroup controller.'
    - 'cgroup namespace ''memory'' not mounted. aborting'
    - 'Unable to initialize cgroup plugin'
    - 'Controller cpuset is not enabled!'
    - 'unable to instantiate job 8500 cgroup'
    - 'error: cannot setup the scope for cgroup'
    - 'error: cgroup_dbus_attach_to_scope: failed to send dbus message.'
    - 'error: _cgroup_create: unable to create cgroup ''/sys/fs/cgroup/memory/slurm/uid_2041'''
    - 'error: cgroup filesystem not mounted in /sys/fs/cgroup/'
    - 'error: cannot setup the scope for /run/site/a'
  near_misses:
    - 'task/cgroup: loaded'

- id: slurm.cpuset-missing
  title: The cpuset cgroup is not available
  cause: node-config
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:cgroup namespace ''cpuset'' not mounted|unable to open ''/sys/fs/cgroup/cpuset/+tasks'')'
  meaning: slurmd looked for the cpuset controller and did not find it. It runs on unless cores are to be confined.
  confirm: ssh {node} grep cpuset /proc/mounts
  fix: Mount the controller if you use ConstrainCores or CoreSpecCount.
  resubmit: needless
  examples:
    - 'error: cgroup namespace ''cpuset'' not mounted. aborting'
    - 'error: unable to open ''/sys/fs/cgroup/cpuset//tasks'' for reading : No such file or directory'

- id: slurm.oom-unwatched
  title: The node cannot report kills for memory
  cause: node-config
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'Not monitoring OOM events|OOM events were not monitored for'
  meaning: slurmstepd could not watch the step's memory cgroup. A kill for memory would show only as signal 9.
  confirm: ssh {node} 'mount -t cgroup,cgroup2'
  fix: Compare the node's memory cgroup with that of a node that works.
  resubmit: needless
  examples:
    - 'error: Not monitoring OOM events, memory.oom_control could not be read.'
    - 'error: OOM events were not monitored for StepId=12.0: couldn''t read memory.oom_control or subscribe to its events.'

- id: slurm.spool-full
  title: slurmd's spool directory is full
  cause: disk-full
  tier: decisive
  beats: [errno.no-space]
  owner: admin
  match:
    - 'SlurmdSpoolDir is fu'
  meaning: slurmd could not store the job's script, so the job did not start and the node was drained.
  confirm: ssh {node} df -h /var/spool
  fix: Free space or inodes on that file system, then run `{resume}`.
  resubmit: helps
  examples:
    - 'Reason=SlurmdSpoolDir is full [slurm@2026-03-04T10:12:40]'
  near_misses:
    - 'SlurmdSpoolDir=/var/spool/slurmd'

- id: slurm.memory-error
  title: Uncorrectable memory error in the job
  cause: hardware
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'UNCORRECTABLE MEMORY ERROR AT'
  meaning: A memory module returned data that could not be corrected, and the step was ended.
  confirm: ssh {node} ras-mc-ctl --errors
  fix: Run `{drain}`, and replace the DIMM.
  resubmit: helps
  examples:
    - 'slurmstepd: error: *** STEP 8206.0 ON cn014 UNCORRECTABLE MEMORY ERROR AT 2026-03-04T10:12:40 ***'

- id: slurm.prolog-failed
  title: The prolog failed
  cause: prolog-epilog
  tier: lost
  owner: admin
  flags: [step]
  match:
    - '(?:\[job |JobId=)(?P<job>\d+)\]? (?:SLUID=\S+ )?prolog failed'
    - 'Prolog (?:or job env setup )?failure on node (?P<node>[\w.\[\],-]*[\w\]])'
    - '(?:prolog failed: rc:|Prolog launch failure|PrologSlurmctld failed|Prolog hung on node|prolog_slurmctld .{0,40}?prolog exit status [1-9]|Job prolog failed)'
    - '(?:Reason=|reason set to: )(?:Prolog error|Prolog/Epilog failure|Job env setup error)'
    - '(?:Prolog error|Prolog/Epilog failur|Job env setup error)\s+\w+(?:\(\d+\))? +\d{4}-\d\d-\d\dT'
    - '(?:prolog_slurmctld \S+ failed due to timing out|PrologSlurmctld exit status [1-9]|error: (?:spank/)?prolog (?:killed by signal|timed out|didn''t run|returned status)|Prolog failed on node |REQUEST_LAUNCH_PROLOG notification failed|aborting prolog due to)'
  meaning: >-
    The site's script that runs before each job failed, so the job never started.{if admin} A failed node prolog drains
    the node.{end}
  confirm: ssh {node} 'journalctl -u slurmd | grep -i prolog'
  fix: >-
    Mend what the prolog reports on {node}, then run `{resume}`.{if user} Submit the job again, or run `{release}` if it
    is held.{end}
  resubmit: helps
  examples:
    - 'error: [job 8207] prolog failed status=1:0'
    - 'error: validate_node_specs: Prolog or job env setup failure on node cn014, draining the node'
    - 'error: Prolog launch failure, JobId=8207'
    - 'Reason=Prolog error [slurm@2026-03-04T10:12:40]'
    - 'Prolog error         slurm     2026-03-04T10:12:40 cn014'
    - 'error: prolog_slurmctld JobId=8207 failed due to timing out'
    - 'error: _run_script: JobId=8207 PrologSlurmctld exit status 2:0'
    - 'error: prolog killed by signal 11 output:'
    - 'error: Prolog failed on node cn014'
    - 'error: Waiting for JobId=8207 REQUEST_LAUNCH_PROLOG notification failed, giving up after 20 sec'
    - 'error: aborting prolog due to _make_prolog_mem_container failure: Unspecified error'
    - 'PrologSlurmctld failed, job killed'
    - 'Prolog hung on node cn014'
    - 'prolog_slurmctld JobId=8500 prolog exit status 1:0'
    - 'Job prolog failed'
    - 'error: prolog failed: rc:1 output:'
  near_misses:
    - 'prolog for job 8207 ran for 2 seconds'

- id: slurm.epilog-failed
  title: The epilog failed
  cause: prolog-epilog
  tier: lost
  owner: admin
  flags: [step]
  match:
    - '(?:\[job |JobId=)(?P<job>\d+)\]? (?:SLUID=\S+ )?epilog failed'
    - 'epilog error (?:on |JobI[dD]=\S+ (?:SLUID=\S+ )?Node=)(?P<node>[\w.\[\],-]*[\w\]])'
    - '(?:epilog failed: rc:|(?:Reason=|reason set to: )Epilog error|Epilog error\s+\w+(?:\(\d+\))? +\d{4}-\d\d-\d\dT)'
    - '(?:epilog_slurmctld \S+ (?:timed out|epilog exit status [1-9])|EpilogSlurmctld exit status [1-9]|error: (?:spank/)?epilog (?:killed by signal|timed out|didn''t run|returned status))'
  meaning: The site's clean-up script failed after the job, and the node was drained. The job itself may have succeeded.
  confirm: ssh {node} 'journalctl -u slurmd | grep -i epilog'
  fix: >-
    Mend what the epilog reports on {node}, then run `{resume}`.{if user} If the job's results are complete, there is
    nothing to do.{end}
  resubmit: needless
  examples:
    - 'error: [job 8208] epilog failed status=2:0'
    - 'error: job_epilog_complete: JobId=8208 epilog error on cn014, draining the node'
    - 'Reason=Epilog error [slurm@2026-03-04T10:12:40]'
    - 'error: epilog_slurmctld JobId=8208 timed out'
    - 'error: _run_script: JobId=8208 EpilogSlurmctld exit status 1:0'
    - 'error: spank/epilog returned status 0x0200'
    - 'error: epilog failed: rc:1 output:'
    - 'Epilog error         slurm     2026-03-04T10:12:40 cn014'
  near_misses:
    - 'epilog for job 8208 ran for 1 seconds'

- id: slurm.task-prolog
  title: The task prolog failed
  cause: prolog-epilog
  owner: admin
  flags: [step]
  match:
    - '(?:TaskProlog failed status|[Tt]ask_prolog can not be executed|Could not run (?:slurm|user) task_prolog)'
    - '--task-prolog failed status|srun prolog failed rc'
  meaning: The script that runs before each task returned an error, so the task was not started.
  confirm: scontrol show config | grep TaskProlog
  fix: Run that script by hand as the job's user. It must be executable on every node and exit with 0.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: TaskProlog failed status=1'
    - 'error: --task-prolog failed status=2'
    - 'srun: error: srun prolog failed rc = 2. Aborting step.'
    - 'error: slurm task_prolog can not be executed (/etc/slurm/task.sh) Exec format error'
    - 'error: Could not run slurm task_prolog [/etc/slurm/task.sh]: access denied'

- id: slurm.task-epilog
  title: The task epilog failed
  cause: prolog-epilog
  role: warning
  owner: admin
  match:
    - 'TaskEpilog failed status|--task-epilog failed status|Unable to spank task \d+ at exit'
  meaning: The script that runs after each task returned an error. The task's own result stands.
  confirm: scontrol show config | grep TaskEpilog
  fix: Run that script by hand as the job's user. It must exit with 0.
  resubmit: needless
  examples:
    - 'error: TaskEpilog failed status=512'
    - 'error: --task-epilog failed status=512'
    - 'error: Unable to spank task 0 at exit'

- id: slurm.spank
  title: A required SPANK plugin failed
  cause: prolog-epilog
  tier: broad
  beats: [container.start]
  owner: admin
  flags: [step]
  match:
    - 'spank: (?:required plugin \S+ \S+ failed|\S+ Dlopen of plugin file failed|\S+ Failed to load plugin)'
    - '(?:Failed to invoke spank plugin stack|Plug-in initialization failed|[Ff]ailed to initialize plugin stack)'
    - 'pyxis: (?:couldn''t start container|container start failed)|pyxis: child \d+ failed'
    - '(?:Plugin stack initialization failed|launch failed: Plugin initialization failed|spank-(?:pro|epi)log: error: )'
    - 'error: spank_\w+ failed|spank (?:extern )?task (?:\d+ )?post-fork failed|Spank plugin failure, '
    - 'Failure in local plugin stack'
    - 'Plugin stack post-option processing failed'
  meaning: A site plugin that prepares the job, such as the container plugin pyxis, failed, so no task started.
  confirm: cat /etc/slurm/plugstack.conf
  fix: Read the plugin's own lines above this one. After a Slurm upgrade, SPANK plugins must be rebuilt.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: spank: required plugin spank_scratch.so: task_init() failed with rc=-1'
    - 'srun: error: Plug-in initialization failed'
    - 'slurmstepd: error: pyxis: couldn''t start container'
    - 'error: Plugin stack initialization failed.'
    - 'error: spank_user failed.'
    - 'error: spank extern task post-fork failed'
    - 'error: Spank plugin failure, node failed'
    - 'srun: error: Failure in local plugin stack'
    - 'Failed to invoke spank plugin stack'
    - 'Failed to initialize plugin stack'
    - 'slurmstepd: error: pyxis: child 51 failed with error code: 1'
    - 'srun: error: task 0 launch failed: Plugin initialization failed'
    - 'spank-prolog: error: the scratch folder was not made'
    - 'salloc: error: Plugin stack post-option processing failed'
  near_misses:
    - 'pyxis: imported docker image: ubuntu'

- id: slurm.job-container
  title: The job's private /tmp could not be made
  cause: node-config
  beats: [errno.no-such-file]
  owner: admin
  match:
    - '(?:(?:container|namespace)_g_(?:join|create|stepd_create|add_cont|get_internal_ns|setup_bpf_token)\w*(?:\(|\S{0,14} (?:failed|for))|container_p_join: open failed|_create_ns: .{0,60}?failed)'
    - 'error: (?:\w+: )?(?:cannot join container|(?:Initial base|ns base|/tmp) mount failed|mounting private /dev/shm failed|could not mount private shm|setns failed for|making root private)'
    - 'Configuration not read correctly: Does '''
  meaning: The job_container plugin could not create or enter the job's mount namespace.
  confirm: ssh {node} cat /etc/slurm/job_container.conf
  fix: >-
    Check that BasePath exists on {node}, in job_container.conf or from 25.11 in namespace.yaml, and that PrologFlags
    includes Contain.
  resubmit: helps
  examples:
    - 'slurmstepd: error: container_g_join failed: 8209'
    - 'error: namespace_g_join(8209): No such file or directory'
    - 'error: _create_ns: Initial base mount failed, Invalid argument'
    - 'error: container_p_join: open failed for /var/tmp/8209/.ns: No such file or directory'
    - 'error: job_container/tmpfs: Configuration not read correctly: Does ''job_container.conf'' not exist?'

- id: slurm.unkillable
  title: The job's processes would not die
  cause: unkillable
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'NOT ENDING WITH SIGNALS'
    - 'on [Nn]ode\(s\)=(?P<node>[\w.\[\],-]*[\w\]]): Kill task failed'
    - 'Kill task failed'
    - 'unkillable stepd exiting'
  meaning: >-
    Processes outlived SIGKILL, nearly always because they are stuck in a file system or a GPU driver. The node was
    drained.
  confirm: ssh {node} "ps -eo stat,pid,wchan:30,comm | grep ^D"
  fix: >-
    Clear the hung mount or reboot {node}, then run `{resume}`. Raise UnkillableStepTimeout if the processes were only
    slow to flush.{if user} Check the last files that the job wrote.{end}
  resubmit: helps
  examples:
    - 'error: *** STEP 8210.0 STEPD TERMINATED ON cn014 AT 2026-03-04T10:12:40 DUE TO JOB NOT ENDING WITH SIGNALS ***'
    - 'error: slurmd error running JobId=8210 on node(s)=cn014: Kill task failed'
    - 'Reason=Kill task failed [root@2026-03-04T10:12:40]'
    - 'error: slurmd error running JobId=8210 SLUID=s7Q2K19XCVA300 on Node(s)=cn014: Kill task failed'
    - 'unkillable stepd exiting with aborted job'
  near_misses:
    - 'UnkillableStepTimeout=180'

- id: slurm.processes-remain
  title: Processes remain after the job
  cause: unkillable
  role: cascade
  tier: minor
  owner: admin
  match:
    - 'Unable to destroy container \d+ in cgroup plugin'
    - 'in cgroup plugin has \d+ processes, giving up|step_terminate_monitor: \S+ still running after|Timeout waiting for \S+ to become empty'
    - 'timed out waiting for (?:job |JobId=)\d+ .{0,24}?to complete'
  meaning: The job's cgroup still held processes when slurmstepd gave up waiting.
  confirm: ssh {node} "ps -eo stat,pid,wchan:30,comm | grep ^D"
  fix: Find what they are waiting for, and reboot the node if they do not end.
  resubmit: helps
  examples:
    - 'error: Unable to destroy container 51234 in cgroup plugin, giving up after 128 sec'
    - 'error: Container 51234 in cgroup plugin has 3 processes, giving up after 63 sec'
    - 'error: step_terminate_monitor: /etc/slurm/stuck.sh still running after 300 seconds.  Killing.'
    - 'error: Timeout waiting for /sys/fs/cgroup/system.slice/slurmstepd.scope/job_8210 to become empty.'
    - 'error: timed out waiting for job 8408 to complete'

- id: slurm.stale-job-state
  title: A node holds stale job state
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - 'Duplicate jobid on nodes? (?P<node>[\w.\[\],-]*[\w\]])'
    - 'Orphan .{1,60}? reported on node (?P<node>[\w.\[\],-]*[\w\]])'
    - '(?:Reason=(?:Duplicate jobid|batch job complete f)|(?:Duplicate jobid|batch job complete f)\s+\w+(?:\(\d+\))? +\d{4}-\d\d-\d\dT)'
    - 'slurmctld and slurmd out of sync|already running, do not launch second copy|Registered \S+ .{1,40}? (?:on wrong node|in state \w+ on)|Could not confirm batch launch for'
    - 'Killing orphan batch JobId='
  meaning: The node and the controller disagree about a job, usually after a restart, a fast requeue or a failed launch.
  confirm: ssh {node} scontrol listpids
  fix: Read the slurmd log of {node}, end leftover slurmstepd processes, restart slurmd, and run `{resume}`.
  resubmit: helps
  examples:
    - 'error: Duplicate jobid on nodes cn014, set to state DRAINED'
    - 'error: Orphan StepId=8211.batch reported on node cn014'
    - 'Reason=batch job complete failure [slurm@2026-03-04T10:12:40]'
    - 'error: job_epilog_complete: JobId=8211 is non-running slurmctld and slurmd out of sync'
    - 'error: Job 8211 already running, do not launch second copy'
    - 'error: Registered JobId=8211 StepId=8211.0 on wrong node cn014'
    - 'error: Could not confirm batch launch for job 8211, aborting request'
    - 'Duplicate jobid      slurm     2026-03-04T10:12:40 cn014'
    - 'Killing orphan batch JobId=8408'

- id: slurm.cgroup-unwritable
  title: The cgroup tree cannot be written
  cause: node-config
  beats: [errno.read-only]
  owner: admin
  match:
    - '(?:error|fatal): .{0,100}?/sys/fs/cgroup/\S*?:? .{0,40}?(?:Read-only file system|Permission denied)|cgroup.{0,40}?/sys/fs/cgroup\S*: Read-only file system'
  meaning: The node's daemon may not create control groups, which is usual inside a container.
  confirm: ssh {node} findmnt /sys/fs/cgroup
  fix: Mount the cgroup tree writable and run the daemon as root, or use plugins that need no cgroups.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: Unable to create cgroup /sys/fs/cgroup/job: Read-only file system'

- id: ticket.cgroup
  title: Slurm could not set up a cgroup
  cause: node-config
  tier: killed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - 'error:(?: \w+:)?(?:[\w ]{0,60}?(?: cgroup| /sys/fs/cgroup| task/cgroup: u| xcgroup)| task_g_\w+| jobacct_gather| proctrack)'
  meaning: The node's control groups are not laid out as the scheduler's configuration expects.
  confirm: ssh {node} mount -t cgroup,cgroup2
  fix: Make cgroup.conf agree with the node's cgroup version and controllers, then restart slurmd.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: common_file_write: unable to write to cgroup /sys/fs/cgroup/a'

- id: ticket.node-setup
  title: The node's set-up is at odds with Slurm's
  cause: node-config
  tier: broad
  owner: admin
  match:
    - 'Failed to invoke task plugins|match no Sockets, Sockets\*CoresPerSocket|(?:error: gres|error: GRES)\S* (?=.{0,80}?(?:mismatch|not configured|lacks|[Ii]nvalid|Failed))'
    - 'Parse error in file \S*(?:slurm|gres|cgroup|topology)\w*\.conf'
    - 'error: (?:\w+: )?(?:proctrack_g_(?:add|create)|task_g_set_affinity|task_g_pre_launch|switch_g_\w+|core_spec_g_set|SlurmdSpoolDir (?:is not|\w+ error)|Unable to initialize slurmd|Domain socket directory|Unix socket (?:path|name)|invalid permissions: cannot)|fatal: Could not create domain socket|cgroup might have been modified by an external'
  meaning: A plugin or a setting in slurm.conf does not fit what the node has.
  confirm: ssh {node} slurmd -C
  fix: Make the node's line in slurm.conf and the plugins' files agree with the node, then restart slurmd.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: Failed to invoke task plugins: task_p_pre_launch error'
    - 'It says Parse error in file /etc/slurm/gres.conf'
    - 'error: proctrack_g_add: No such process'
    - 'fatal: Could not create domain socket: File name too long'
    - 'error: slurm cgroup might have been modified by an external software'
    - 'NodeNames=cn014 CPUs=3 match no Sockets, Sockets*CoresPerSocket or Sockets*CoresPerSocket*ThreadsPerCore. Resetting CPUs.'
    - 'error: GRES gpu has invalid count value 3'

- id: ticket.script-failed
  title: A site script around the job failed
  cause: prolog-epilog
  tier: broad
  owner: admin
  flags: [general]
  match:
    - '(?:error: spank|error: SPANK)[:_-]'
    - 'Prolog (?:failure|error)\b|Epilog (?:failure|error)\b'
    - 'error: job_submit/lua: \S+\.lua:\d+|error: cli_filter/lua: \S+\.lua:\d+|error: burst_buffer/\w+: |[Bb]urst buffer (?:pre_run|setup|stage.in) error'
    - 'SPANK plugin "\S+" option "\S+" not found'
  meaning: A prolog, an epilog or a SPANK plugin ended with an error or took too long.
  confirm: ssh {node} 'grep -i -e prolog -e epilog -e spank /var/log/slurm/slurmd.log | tail'
  fix: Run the script by hand on {node} as root, correct it, and resume the node.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: spank-auks: no credential'
    - 'The nodes drain with "Epilog error".'
    - 'error: job_submit/lua: /etc/slurm/job_submit.lua:40: attempt to index a nil value'
    - 'error: Warning: SPANK plugin "tmpdir" option "size" not found'
    - 'Prolog error'
    - 'Burst buffer pre_run error'
    - 'sbatch: error: cli_filter/lua: /etc/slurm/cli_filter.lua:12: attempt to call a nil value'
    - 'error: burst_buffer/lua: the script gave no result'

- id: ticket.slurm-node-setup
  title: Slurm cannot set the node up
  cause: node-config
  tier: killed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:error|fatal): (?:gres\b|gpu/\w+|task/\w+|cgroup/\w+|common_cgroup_\w+|common_file_\w+|xcpuinfo\w*|hwloc\w*|topology/\w+|TOPOLOGY|select/\w+|job_container/\w+|namespace/\w+|switch/\w+|node_features\w*|NodeNames?=|Thread count|plugin_\w+|plugrack\w*|Invalid (?:node|Node)\w*|_?s_p_parse\w*)'
    - 'Condition(?:PathExists|FileNotEmpty)=\S*slurm\S* was not met|slurm(?:d|ctld|dbd)\.service: (?:Failed with result|[Mm]ain process exited|Can''t open PID file|Failed at step)|Job for slurm(?:d|ctld|dbd)\.service failed|Unit slurm(?:d|ctld|dbd)\.service (?:entered failed|not found|could not be found)|Unable to initialize \w+ plugin'
    - 'not running a supported accounting_storage plugin|accounting storage is disabled|slurm(?:d|ctld|dbd)\.service: (?:Failed to|Control process exited)'
    - 'when Slurm was configured|error: (?:Invalid RPC received|task_p_\w+|sched_setaffinity)'
    - '\bGres=\(?null\b(?=.{0,60}?GPU)'
  meaning: A Slurm daemon or one of its plugins does not find the node as its configuration describes it.
  confirm: ssh {node} 'slurmd -C; journalctl -u slurmd -n 30'
  fix: Correct slurm.conf, gres.conf or cgroup.conf, or install what is missing, and restart the daemon.
  resubmit: after-fix
  examples:
    - 'slurmd: error: xcpuinfo_abs_to_mac: failed'
    - 'ConditionPathExists=/etc/slurm/slurm.conf was not met'
    - 'Slurm accounting storage is disabled'
    - 'error: task_p_pre_launch: the mask is empty'
    - 'Gres=(null) although it has four GPUs'
    - 'Unable to initialize switch plugin.'
    - 'You are not running a supported accounting_storage plugin'
    - 'slurmd.service: Failed with result ''exit-code''.'
    - 'Job for slurmctld.service failed because the control process exited with error code.'
    - 'Unit slurmd.service could not be found.'
    - 'slurmd.service: Control process exited, code=exited status=1'
    - 'error: We weren''t able to find that lib when Slurm was configured.'

- id: ticket.unkillable
  title: A process hangs and cannot be killed
  cause: unkillable
  tier: minor
  owner: admin
  flags: [last-resort, daemon]
  match:
    - 'Processes still around after (?:final )?SIGKILL'
  meaning: A process is blocked in the kernel, usually on a file system or a device, so no signal ends it.
  confirm: ssh {node} ps -eo pid,stat,wchan:30,cmd
  fix: Mend what the process waits for, or reboot {node}.
  resubmit: needless
  examples:
    - 'slurmd.service: Processes still around after SIGKILL. Ignoring.'
