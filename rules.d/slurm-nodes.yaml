# Slurm: nodes that fail, drain or differ from their configuration, and the site scripts around a job.

- id: slurm.node-failure
  title: A node failed under the job
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'DUE TO NODE FAILURE'
    - 'Killing (?:JobI[dD]=|job_id )\S+ (?:SLUID=\S+ )?on failed node (?P<node>[\w.\[\],-]*[\w\]])'
    - 'due to failure of node (?P<node>[\w.\[\],-]*[\w\]])'
    - 'Node failure on (?P<node>[\w.\[\],-]*[\w\]])'
    - '(?:cancelled by node failure|requeue (?:job )?JobI[dD]=\S+ .{0,50}?due to node failure)'
  meaning: >-
    One of the job's nodes stopped responding or was set down. The node in the CANCELLED banner is only the job's first.
  confirm: sacct -D -j {job} -o JobID,State,NodeList,End
  fix: Resubmit; the job did nothing wrong. An admin should read the failed node's console and system logs.
  resubmit: helps
  examples:
    - 'slurmstepd: error: *** JOB 8201 ON cn014 CANCELLED AT 2026-03-04T10:12:40 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***'
    - 'Killing JobId=8201 on failed node cn021'
    - 'requeue job JobId=8201 due to failure of node cn021'
    - 'srun: error: Node failure on cn021'
    - '_job_complete: requeue JobId=8201 due to node failure'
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
  meaning: slurmd registered without a job that should be running there, so the node or the daemon restarted.
  confirm: ssh {node} uptime
  fix: >-
    Resubmit if the job was not requeued. Find out why the node restarted, and keep SlurmdSpoolDir on persistent
    storage.
  resubmit: helps
  examples:
    - 'Batch JobId=8202 missing from batch node cn021 (not found BatchStartTime after startup), Requeuing job'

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
  fix: Check power, network, slurmd and munge on the node, then run scontrol update NodeName={node} State=RESUME.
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
    Look for a panic or a power loss, then run scontrol update NodeName={node} State=RESUME. Use scontrol reboot for
    planned restarts.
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
    - '(?:ResumeTimeout reache|Reason=reboot timed out|reboot timed out\s+\w+(?:\(\d+\))? +\d{4}-\d\d-\d\dT|Failure when resuming nodes)'
  meaning: The node was powered up or rebooted, and its slurmd did not register within ResumeTimeout.
  confirm: scontrol show node {node}
  fix: Read the ResumeProgram's log and the node's boot log. Raise ResumeTimeout if it is only slow.
  resubmit: helps
  examples:
    - 'node cloud-07 not resumed by ResumeTimeout(600) - marking down and power_save'
    - 'Reason=ResumeTimeout reached [slurm@2026-03-04T10:12:40]'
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
  fix: Request it again. An admin should check the ResumeProgram and the prolog.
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
    - '(?:InsufficientInstanceCapacity|\(Code:Insufficient|ZONE_RESOURCE_POOL_EXHAUSTED|VcpuLimitExceeded)'
    - '(?:InsufficientHostCapacity|InsufficientReservedInstanceCapacity|MaxSpotInstanceCountExceeded|SpotMaxPriceTooLow|InstanceLimitExceeded|UnfulfillableCapacity|ZonalAllocationFailed|SkuNotAvailable|Out of host capacity|does not have enough resources available to fulfill|Temporarily disabling node due to insufficient capacity|GCP Error: .{0,40}?(?:QUOTA_EXCEEDED|Quota ))'
    - '\(Code:Limited\w*Capacity\)'
  meaning: The provider refused to start the node, for lack of capacity or of account quota.
  confirm: sinfo -R -o '%N %E'
  fix: Try later, allow more instance types or zones, or raise the quota.
  resubmit: helps
  examples:
    - 'Reason=(Code:InsufficientInstanceCapacity)Failure when resuming nodes'
    - 'Reason=(Code:MaxSpotInstanceCountExceeded)'
    - 'reason set to: (Code:LimitedInstanceCapacity)'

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
  fix: If the gap is small, lower RealMemory. If it is a module's worth, look for a failed DIMM. Then resume the node.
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
  fix: Copy the values from slurmd -C into slurm.conf, or restore the BIOS threading setting. Then resume the node.
  resubmit: after-fix
  examples:
    - 'error: Node cn014 has low socket*core*thread count (32 < 64)'
    - 'Reason=Low socket*core*thread count, Low CPUs [slurm@2026-03-04T10:12:40]'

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
  fix: Restore the card or the driver, or correct gres.conf. Then restart slurmd and resume the node.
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
    - '(?:Ignoring file-less GPU|Waiting for gres\.conf file|can''t stat gres\.conf file)'
    - '(?:configured (?:with|to autodetect) (?:nvml|rsmi) functionality|Invalid GRES (?:data|record) for)'
    - '(?:gres\.conf duplicate records|gres\.conf for \S+ some records have|gres/\S+ duplicate device file|Discarding the following config-only GPU|lacks File parameter|GRES .{0,40}?not configured in GresTypes)'
    - 'more configured than expected in slurm\.conf'
  meaning: gres.conf names devices or a detection method that this node does not have.
  confirm: ssh {node} 'ls -l /dev/nvidia*; slurmd -G'
  fix: Load the driver before slurmd starts, and correct File= or AutoDetect= in gres.conf.
  resubmit: after-fix
  examples:
    - 'fatal: can''t stat gres.conf file /dev/nvidia3: No such file or directory'
    - 'fatal: We were configured to autodetect nvml functionality, but we weren''t able to find that lib when Slurm was configured.'
    - 'slurmd: fatal: gres.conf duplicate records for mps'
    - 'WARNING: A line in gres.conf for GRES gpu has 2 more configured than expected in slurm.conf.'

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
  fix: Compare slurmd -C on the node with its definition, correct one of them, and restart slurmd.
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
    - '(?:CoreSpec differ|Boards differ|Node reported features \S+ do not match)'
  meaning: The node's sockets, cores or threads are not those configured, or their definition was changed while in use.
  confirm: ssh {node} slurmd -C
  fix: Copy the values from slurmd -C into slurm.conf while the node is empty, and restart slurmctld and slurmd.
  resubmit: after-fix
  examples:
    - 'error: Node configuration differs from hardware: CPUs=64:32(hw) Boards=1:1(hw)'
    - 'error: Aborting JobId=8205 due to change in socket/core configuration of allocated nodes'
    - 'Reason=CoreSpec differ'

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
  fix: Copy the controller's file to the node and run scontrol reconfigure, or use configless mode.
  resubmit: needless
  examples:
    - 'error: Node cn014 appears to have a different slurm.conf than the slurmctld.  This could cause issues with communication and functionality.'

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

- id: slurm.cgroup-setup
  title: cgroups could not be set up
  cause: node-config
  beats: [slurm.plugin-load, errno.read-only, slurm.cgroup-unwritable]
  owner: admin
  match:
    - '(?:unable to (?:mount|create) \w+ cgroup namespace|cgroup namespace ''(?!cpuset)\w+'' not mounted)'
    - '(?:cannot (?:create cgroup context|find cgroup plugin) for|[Uu]nable to initialize cgroup plugin|cannot setup the scope for cgroup)'
    - '(?:Could not create scope directory|[Cc]ontroller \w+ is not enabled!|cgroup_dbus_attach_to_scope|_cgroup_create: unable to create|unable to instantiate \w+ \S+ cgroup)'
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
  fix: Free space or inodes on that file system, then resume the node.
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
  fix: Resubmit elsewhere. Drain the node and replace the DIMM.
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
  meaning: >-
    The site's script that runs before each job failed. The job never started, and a failed node prolog drains the node.
  confirm: ssh {node} 'journalctl -u slurmd | grep -i prolog'
  fix: >-
    Resubmit, or run scontrol release {job} if it is held. An admin must fix what the prolog reports and resume the
    node.
  resubmit: helps
  examples:
    - 'error: [job 8207] prolog failed status=1:0'
    - 'error: validate_node_specs: Prolog or job env setup failure on node cn014, draining the node'
    - 'error: Prolog launch failure, JobId=8207'
    - 'Reason=Prolog error [slurm@2026-03-04T10:12:40]'
    - 'Prolog error         slurm     2026-03-04T10:12:40 cn014'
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
  meaning: The site's clean-up script failed after the job, and the node was drained. The job itself may have succeeded.
  confirm: ssh {node} 'journalctl -u slurmd | grep -i epilog'
  fix: Fix what the epilog reports, then run scontrol update NodeName={node} State=RESUME.
  resubmit: needless
  examples:
    - 'error: [job 8208] epilog failed status=2:0'
    - 'error: job_epilog_complete: JobId=8208 epilog error on cn014, draining the node'
    - 'Reason=Epilog error [slurm@2026-03-04T10:12:40]'
  near_misses:
    - 'epilog for job 8208 ran for 1 seconds'

- id: slurm.task-prolog
  title: The task prolog failed
  cause: prolog-epilog
  owner: admin
  flags: [step]
  match:
    - '(?:TaskProlog failed status|[Tt]ask_prolog can not be executed|Could not run (?:slurm|user) task_prolog)'
  meaning: The script that runs before each task returned an error, so the task was not started.
  confirm: scontrol show config | grep TaskProlog
  fix: Run that script by hand as the job's user. It must be executable on every node and exit with 0.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: TaskProlog failed status=1'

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
  meaning: A site plugin that prepares the job, such as the container plugin pyxis, failed, so no task started.
  confirm: cat /etc/slurm/plugstack.conf
  fix: Read the plugin's own lines above this one. After a Slurm upgrade, SPANK plugins must be rebuilt.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: spank: required plugin spank_scratch.so: task_init() failed with rc=-1'
    - 'srun: error: Plug-in initialization failed'
    - 'slurmstepd: error: pyxis: couldn''t start container'
    - 'error: Plugin stack initialization failed.'
  near_misses:
    - 'pyxis: imported docker image: ubuntu'

- id: slurm.job-container
  title: The job's private /tmp could not be made
  cause: node-config
  owner: admin
  match:
    - '(?:container_g_(?:join|create|stepd_create)\S{0,14} (?:failed|for)|container_p_join: open failed|_create_ns: .{0,60}?failed)'
  meaning: The job_container plugin could not create or enter the job's mount namespace.
  confirm: cat /etc/slurm/job_container.conf
  fix: Check that BasePath exists on {node} and that PrologFlags includes Contain.
  resubmit: helps
  examples:
    - 'slurmstepd: error: container_g_join failed: 8209'

- id: slurm.unkillable
  title: The job's processes would not die
  cause: unkillable
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'NOT ENDING WITH SIGNALS'
    - 'on node\(s\)=(?P<node>[\w.\[\],-]*[\w\]]): Kill task failed'
    - 'Kill task failed'
  meaning: >-
    Processes outlived SIGKILL, nearly always because they are stuck in a file system or a GPU driver. The node was
    drained.
  confirm: ssh {node} "ps -eo stat,pid,wchan:30,comm | grep ^D"
  fix: >-
    Clear the hung mount or reboot, then resume the node. Raise UnkillableStepTimeout if the processes were only slow to
    flush.
  resubmit: helps
  examples:
    - 'error: *** STEP 8210.0 STEPD TERMINATED ON cn014 AT 2026-03-04T10:12:40 DUE TO JOB NOT ENDING WITH SIGNALS ***'
    - 'error: slurmd error running JobId=8210 on node(s)=cn014: Kill task failed'
    - 'Reason=Kill task failed [root@2026-03-04T10:12:40]'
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
  meaning: The job's cgroup still held processes when slurmstepd gave up waiting.
  confirm: ssh {node} "ps -eo stat,pid,wchan:30,comm | grep ^D"
  fix: Find what they are waiting for, and reboot the node if they do not end.
  resubmit: helps
  examples:
    - 'error: Unable to destroy container 51234 in cgroup plugin, giving up after 128 sec'

- id: slurm.stale-job-state
  title: A node holds stale job state
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - 'Duplicate jobid on nodes? (?P<node>[\w.\[\],-]*[\w\]])'
    - 'Orphan .{1,60}? reported on node (?P<node>[\w.\[\],-]*[\w\]])'
    - '(?:Reason=(?:Duplicate jobid|batch job complete f)|(?:Duplicate jobid|batch job complete f)\s+\w+(?:\(\d+\))? +\d{4}-\d\d-\d\dT)'
  meaning: The node and the controller disagree about a job, usually after a restart, a fast requeue or a failed launch.
  confirm: ssh {node} scontrol listpids
  fix: Read the node's slurmd log, end leftover slurmstepd processes, restart slurmd and resume the node.
  resubmit: helps
  examples:
    - 'error: Duplicate jobid on nodes cn014, set to state DRAINED'
    - 'error: Orphan StepId=8211.batch reported on node cn014'
    - 'Reason=batch job complete failure [slurm@2026-03-04T10:12:40]'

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
    - 'error:(?: \w+:)?(?:[\w ]{0,40}?(?: cgroup| task/cgroup: u| xcgroup)| task_g_\w+| jobacct_gather| proctrack)'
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
    - 'Failed to invoke task plugins|load_ebpf_prog: BPF load error|match no Sockets, Sockets\*CoresPerSocket|(?:error: gres|error: GRES)\S* (?=.{0,80}?(?:mismatch|not configured|lacks|[Ii]nvalid|Failed))'
    - 'Parse error in file \S*(?:slurm|gres|cgroup|topology)\w*\.conf'
  meaning: A plugin or a setting in slurm.conf does not fit what the node has.
  confirm: ssh {node} slurmd -C
  fix: Make the node's line in slurm.conf and the plugins' files agree with the node, then restart slurmd.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: Failed to invoke task plugins: task_p_pre_launch error'
    - 'It says Parse error in file /etc/slurm/gres.conf'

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

- id: ticket.slurm-node-setup
  title: Slurm cannot set the node up
  cause: node-config
  tier: killed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:error|fatal): (?:gres\b|gpu/\w+|task/\w+|cgroup/\w+|common_cgroup_\w+|common_file_\w+|xcpuinfo\w*|hwloc\w*|topology/\w+|TOPOLOGY|select/\w+|job_container/\w+|namespace/\w+|switch/\w+|node_features\w*|NodeNames?=|Thread count|plugin_\w+|plugrack\w*|Invalid (?:node|Node)\w*|_?s_p_parse\w*)'
    - 'Condition(?:PathExists|FileNotEmpty)=\S*slurm\S* was not met|slurm(?:d|ctld|dbd)\.service: (?:Failed with result|[Mm]ain process exited|Can''t open PID file|Failed at step)|Job for slurm(?:d|ctld|dbd)\.service failed|Unit slurm(?:d|ctld|dbd)\.service (?:entered failed|not found|could not be found)|batch job launch failed|Unable to initialize \w+ plugin'
    - 'not running a supported accounting_storage plugin|accounting storage is disabled|slurm(?:d|ctld|dbd)\.service: (?:Failed to|Control process exited)'
    - 'when Slurm was configured|error: (?:Invalid RPC received|task_p_\w+|sched_setaffinity)|Node reconfigured socket/core boundaries'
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

- id: ticket.unkillable
  title: A process hangs and cannot be killed
  cause: unkillable
  tier: minor
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '[Ss]till (?:have|has) \d+ (?:pids|processes) |Failed to (?:kill|terminate) (?:all )?(?:job|step|task|process)|[Pp]rocesses still around after (?:final )?SIGKILL|failed to terminate within'
  meaning: A process is blocked in the kernel, usually on a file system or a device, so no signal ends it.
  confirm: ssh {node} ps -eo pid,stat,wchan:30,cmd
  fix: Mend what the process waits for, or reboot {node}.
  resubmit: needless
  examples:
    - 'slurmd.service: Processes still around after SIGKILL. Ignoring.'
