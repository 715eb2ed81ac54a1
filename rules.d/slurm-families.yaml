# Slurm: last resorts for the daemons' errors that no other rule knows, by the subsystem that logs them.
# The look-behind leaves out a compiler's `file:12: error:`. Words in a look-ahead give the scan no literal, so those
# patterns run on every error line: keep them for words that are short, or common in healthy lines.

- id: slurm.credential-error
  title: A credential or an identity was not accepted
  cause: auth
  tier: failed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:(?:job|step|sbcast|launch|net) credential|credential (?:hostlist|expired|signature|invalid|for)|verify jwt|matching kid|key file is insecure|keys file|default_key|group cache|Cached username|auth_munge|auth token|token lifespan|validated auth|TLS certificate|certificate signing|thread config for)'
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:become_user|_privile?d?ges|setres[ug]id|setgroups|initgroups|[Ff]ailed to set [UG]ID|SELinux context|getpwuid|getpwnam|getgrgid|getgrnam|getgrouplist|user home directory|UID=NO_VAL)'
    - '(?:error|fatal): _?(?:sack|prepare_run_dir|init_sack|extract_identity|extract_sbcast|extract_net|create_external|create_internal|build_key|get_tls_cert|slurm_rpc_tls_cert|slurm_rpc_auth_token|check_job_cred)\w*: '
    - '(?:error|fatal): (?:Host \S+ not in hostlist|Unable to find \S+ in (?:job|step) hostlist|attempt by uid \d+ to )'
    - 'Failed to set uid restriction|owned by uid=\d+, instead of SlurmUser'
    - '(?:create_internal|extract_sbcast)\(\) failed|_for_each_list_addr: data parsing failed'
    - '(?<![\d)]: )(?:error|fatal): (?=.{0,120}?(?:\bcred\b|_cred\b|cred_|tls_g_|MUNGE|jwt_|JWT|jwks|sete?[ug]id\b))'
  meaning: Slurm could not make or verify a credential, or could not take on a user's identity.
  confirm: ssh {node} 'munge -n | unmunge'
  fix: Check that the node has the cluster's key, the right time, and the same users and groups as the controller.
  resubmit: after-fix
  examples:
    - 'error: Unable to parse credential hostlist: `cn[01-'''
    - 'error: create_internal: jwt_add_header failure'
    - 'error: Failed to set MUNGE ttl: Invalid argument'
    - 'error: _get_tls_cert_work: Unable to get TLS certificate'
    - 'error: _step_setup: drop_priviledges failed'
    - 'fatal: Failed to set GID to 64030'
    - 'fatal: _prepare_run_dir: failed to create /run/slurm'
    - 'error: Host cn05 not in hostlist cn[01-02]'
    - 'error: Failed to set uid restriction: Invalid argument'
    - 'warning: auth/jwt: ''/etc/slurm/jwt.key'' owned by uid=1200, instead of SlurmUser(64030) or root'
    - 'error: create_internal() failed: Invalid argument'
    - 'error: _for_each_list_addr: data parsing failed, data type not dict'

- id: slurm.site-script-error
  title: A site script or a SPANK plugin failed
  cause: prolog-epilog
  tier: failed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:(?:Prolog|Epilog)Slurmctld|Task(?:Prolog|Epilog)|prep_script)'
    - '(?:error|fatal): (?:run_command\w*: |run_script_as_user: |Could not run \w+ \[|\w*(?:[Pp]rolog|[Ee]pilog)\w*:? )'
    - '_run_script: JobId=\d+ \w+ (?:killed by signal|exit status [1-9])|error: (?:bb_[gp]_\w+|_\w+_bb_script_msg)\b'
    - 'error: (?:bb_\w+|_bb_\w+|_start_lua_script|_handle_lua_return\w*): |for JobId=\d+ failed, status=\d+, response=|Teardown for JobId=\d+ failed|Burst buffer down, '
    - 'Unable to add option "\S+" from plugin|Malformed plugin option "|no SPANK plugin found to process option'
    - '(?<![\d)]: )(?:error|fatal): (?=.{0,120}?(?:\b(?:spank|SPANK)|_spank|[ _/](?:[Pp]rolog|[Ee]pilog)\b|prep_[gp]_))'
  meaning: A script or a plugin that the site runs around each job could not be run, or failed.
  confirm: scontrol show config | grep -iE 'prolog|epilog|plugstack'
  fix: Check that the script exists on the node and is executable, and run it by hand.
  resubmit: after-fix
  examples:
    - 'error: Failed to find spank option for optval: 4096'
    - 'error: prep_script_slurmd: cannot read dir /etc/slurm/prolog.d: Not a directory'
    - 'error: run_command: hook is not a fully qualified pathname (hook.sh)'
    - '_run_script: JobId=8408 PrologSlurmctld killed by signal 9'
    - 'error: bb_g_job_begin(JobId=8408): Unspecified error'
    - 'error: _start_lua_script: Couldn''t find function slurm_bb_setup'
    - 'error: slurm_bb_data_in for JobId=8408 failed, status=1, response=no such pool.'
    - 'error: Teardown for JobId=8408 failed. status: 1, response: busy.'
    - 'Burst buffer down, can not start JobId=8408'
    - 'error: Unable to add option "tmpdir" from plugin "tmp.so"'
    - 'error: Malformed plugin option "tmpdir" received. Ignoring'
    - 'warning: no SPANK plugin found to process option "tmpdir"'

- id: slurm.state-error
  title: A file of saved state cannot be read
  cause: node-config
  tier: failed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:(?:Incomplete|Invalid) [\w ]{1,30}?(?:state|checkpoint|decay) (?:save )?(?:file|record)|(?:Can ?not|Can''t|Unable to|[Ff]ailed to) (?:recover|restore) [\w ]{1,24}?(?:state|, incompatible)|Incomplete (?:job|trigger) record|duplicate job state record|from (?:the )?(?:state|checkpoint) file|job from state|state recover error|Invalid data for (?:partition|node|JobId)|Problem recovering )'
  meaning: >-
    A daemon found its saved state damaged, or written by a release that it cannot read. What the file held is lost.
  confirm: scontrol show config | grep StateSaveLocation
  fix: >-
    Restore the folder from a backup, or start the release that wrote it. Slurm reads the state of only the last few
    releases.
  resubmit: after-fix
  examples:
    - 'error: Incomplete assoc mgr state file'
    - 'error: Can not recover partition state, data version incompatible'

- id: slurm.gpu-query-error
  title: A GPU did not answer slurmd
  cause: gpu-fault
  tier: failed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:error|fatal): (?:\w+: )?Failed to (?:get|set|reset|enumerate|shut down) (?=.{0,50}?(?:GPU|MIG |NVML|NVIDIA|nvlink|PCI info|pci info|driver(?: \w+){0,2}: 0x|device(?: property: 0x|: 0x| count|s!)|freq))'
    - '(?:error|fatal): _?(?:nvml_|rsmi_|oneapi_)\w*: '
    - 'System GPU detection failed'
  meaning: A call to the GPU's management library failed. The device or its driver may be in a bad state.
  confirm: ssh {node} 'nvidia-smi || rocm-smi'
  fix: If the GPU is missing there too, drain the node and reboot it.
  resubmit: after-fix
  examples:
    - 'error: Failed to get MIG attributes: Unknown Error'
    - 'error: Failed to get driver count: 0x78000001'
    - 'error: _nvml_get_freq: Unsupported clock type'
    - 'error: System GPU detection failed'

- id: slurm.rpc-error
  title: An exchange between Slurm's daemons failed
  cause: daemon-comms
  tier: fallout
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:msg_type|[Mm]essage [Tt]ype|msg type|slurm stream socket|forward_struct|We forwarded to|ret_list|[Pp]ersistent conn)'
    - '(?:error|fatal): _?(?:slurm_(?:get_stream|forward|buffers)|writev_timeout|handle_writev|listen_accept|con_close|on_(?:primary_)?msg|on_extract_fd|service_connection|conn_readable|is_port_ok|step_connect|agent|thread_per_group|ping_ctld|fetch_(?:parent|child|config))\w*: '
    - '(?:error|fatal): (?:Error connecting, bad data|Unable to establish controller port|Unable to listen on |stepmgr failed to send|Failure with message need to resend)'
    - 'Deferring incoming connection due to|slurmdbd agent failed with|to cluster \S+ is repeatedly failing|federation siblings not synced yet'
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:msg_size|from connection \d|persist_thread|(?:linger|keepalive) (?:socket|interval|probes)|TCP_NODELAY|slurmscriptd|bytes to socket)'
    - 'error: (?:Invalid IO init header|tls_p_\w+: )'
    - '(?<![\d)]: )(?:error|fatal): (?=.{0,120}?(?:\bRPCs?\b(?! failed;)|\brpc[ =]|\b(?:REQUEST|RESPONSE|SRUN|MESSAGE|DBD|PERSIST)_[A-Z]|(?:to|from|with|contact|notify) (?:the )?(?:slurmctld|slurmdbd|srun|stepmgr|controller)\b|\bsiblings?\b|\bfederat\w+|\bfed (?:job|JobId)|fed_(?:mgr|job)|\bCONN:\d))'
  meaning: A message between Slurm's parts was lost, late or not understood.
  confirm: scontrol ping
  fix: Check the network between the two hosts, the load on the controller, and that both run the same release.
  resubmit: helps
  examples:
    - 'error: _proc_multi_msg: Unsupported Message Type:4711'
    - 'error: invalid RPC msg_type=4711'
    - 'error: Retrying initial connection to slurmdbd'
    - 'error: _listen_accept: [fd:7] Error on accept socket: Bad file descriptor'
    - 'error: Error connecting, bad data: family = 0, port = 0'
    - 'warning: _handle_connection: [fd:7] Deferring incoming connection due to 512/512 connections'
    - 'slurmdbd agent failed with rc:-1'
    - '_agent_thread: REQUEST_SIB_MSG JobId=8408 request to cluster west is repeatedly failing'
    - 'sched: schedule() returning, federation siblings not synced yet'
    - 'error: Failed to submit fed job to siblings'
    - 'error: Could not read msg_size from connection 9(10.1.0.4) uid(64030)'
    - 'error: Invalid IO init header signature'
  near_misses:
    - 'error: RPC failed; curl 56 GnuTLS recv error'
    - 'main.c:41:9: error: ''REQUEST_SIZE'' undeclared'

- id: slurm.database-error
  title: slurmdbd has trouble with its database
  cause: daemon-comms
  tier: failed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:Could not execute statement|Problem getting cache of data|no new list given back|No (?:tres|associations|users|qos|wckeys|resources) retrieved)'
    - 'Connection failed to host = \S+ user = '
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:(?:query|from|in|to) the database\b|(?:hour|day|month) rollup|runaway jobs|old data from \S+ table|Kafka handle|Message delivery for JobId=|jobs in memory waiting to be indexed)'
    - '(?<![\d)]: )(?:error|fatal): (?=.{0,120}?(?:[Mm]y[Ss][Qq][Ll]|wsrep_|galera))'
  meaning: The accounting database did not answer, or refused a statement. Records wait in the controller meanwhile.
  confirm: sacctmgr show stats
  fix: Read the database server's own log, and check StorageHost, StorageUser and StoragePass in slurmdbd.conf.
  resubmit: needless
  examples:
    - 'fatal: MySQL gave ER_HOST_IS_BLOCKED as an error.'
    - 'error: _refresh_assoc_mgr_qos_list: no new list given back keeping cached one.'
    - 'Connection failed to host = db1 user = slurm port = 3306'
    - 'error: Couldn''t commit cluster (lab) hour rollup for 10:00 - 11:00'

- id: slurm.step-error
  title: slurmstepd could not prepare or run a step
  cause: launch
  tier: fallout
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:error|fatal): (?:\w+: )?(?:Unable to set|[Cc]an''t set|unable to set|Unable to get) (?:SLURMD?|SBATCH)_[A-Z]'
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:slurmstepd\b|(?:from|to) slurmd\b|to unblock task|into pgrp|step layout|domain socket)'
    - '(?:error|fatal): _?(?:fork_all_tasks|pre_task_child|exec_wait|exec_task|make_batch_(?:script|dir)|step_setup|spawn_job_container|job_manager|wait_for_all_tasks|forkexec_slurmstepd|send_slurmstepd|handle_launch|step_layout_create|task_layout|build_launch_job_msg|mpi_[gp]_|mpi_conf)\w*: '
    - '(?:error|fatal): (?:MPI: |only \d+ bits in avail_map|Could not determine allocated CPUs|job \d+ allocated no CPUs|Entire node must be allocated|Resources only available for )'
    - '(?:error|fatal): (?:SLURM_[A-Z_]+ env var not set|(?:\w+: )?std(?:in|out) openpty|dup2\b|User requested launch of zero tasks|reverse_tree_info: |slurm_get_kvs_comm_set|allocate_het_job_nodes: |_?step_connect: )'
    - 'Could not launch (?:job |JobId=)\d+ .{0,30}?not able to requeue|rpc_launch_tasks: Invalid node list'
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:Slingshot|fabric manager for)'
    - '(?<![\d)]: )(?:error|fatal): (?=.{0,120}?(?:\bstepd\b|PMI2|\bCXI ))'
  meaning: The node failed while it set up the step's tasks, their environment or their I/O.
  confirm: ssh {node} journalctl -u slurmd -n 50
  fix: Read the lines before this one in the node's log. {if user}Submit the job again, with `{exclude}`.{end}
  resubmit: helps
  examples:
    - 'error: Unable to set SLURM_NODEID environment'
    - 'error: Unable to receive "ok ack" to slurmd'
    - 'error: Bad step layout: no tasks placed on node 1 (cn02)'
    - 'error: _make_batch_script: called with empty script'
    - 'error: only 2 bits in avail_map for 4 tasks!'
    - 'error: SLURM_PTY_PORT env var not set'
    - 'Could not launch job 8408 and not able to requeue it, cancelling job'
    - '_rpc_launch_tasks: Invalid node list (cn05 not in cn[01-02])'
    - 'error: CXI allocation failed for cxi0: svc_id=4 UID=1200 also on device'
    - 'error: _send_return_code: failed to send ack to stepd'
    - 'error: Slingshot hardware collectives release failed (JSON creation failed)'

- id: slurm.sampling-error
  title: Power or profile data could not be sampled
  cause: benign
  role: warning
  tier: fallout
  owner: admin
  flags: [last-resort, daemon]
  match:
    - 'error: (?:\w+: )?(?:(?:Energy|PROFILE|IB|FileSystem|JobAcct): (?:Failed|Impossible)|ipmi_monitoring_|ipmi read an empty|IPMI (?:DCMI|failure detected)|MSR register problem|Unimplemented energy|.{0,30}?(?:dcmi|DCMI|XCC) )'
  meaning: >-
    A plugin that records power use or profiles got no reading. Jobs run as usual, and their accounting lacks these
    figures.
  confirm: scontrol show config | grep AcctGather
  fix: Correct acct_gather.conf, or turn the plugin off on nodes that lack the sensor.
  resubmit: needless
  examples:
    - 'error: IPMI failure detected, energy reading for this step will not be accurate.'

- id: slurm.bcast-failed
  title: A file could not be copied to the nodes
  cause: filesystem
  tier: failed
  owner: user
  flags: [last-resort, daemon]
  match:
    - 'error: (?:sbcast: |No registered file transfer for|Broadcast of ''|_open_as_other: uid:\d+ can''t )'
    - 'fatal: Failed to broadcast ''|Cannot autodetect libraries for|lz4 decompression error'
  meaning: sbcast, or `srun --bcast`, could not write the file on a node.
  fix: Broadcast to a folder on the node's own disk that you may write, such as /tmp.
  resubmit: after-fix
  examples:
    - 'error: sbcast: uid:1200 can''t chmod `/tmp/fit`: Operation not supported'
    - 'srun: fatal: Failed to broadcast ''./fit''. Step launch aborted.'
    - 'error: Cannot autodetect libraries for ''/run/site/a'' with ldd command; still sending the file but ignoring send_libs'
    - 'error: lz4 decompression error, original block length != decompressed length'

- id: slurm.gres-error
  title: GPUs or other GRES do not add up
  cause: node-config
  tier: fallout
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:AutoDetect|autodetect flag|MultipleFiles|mig-minors|duplicate device file|CPU affinity bitmask)'
    - '(?<![\d)]: )(?:error|fatal): (?=.{0,120}?(?:(?<![A-Za-z-])(?:gres|GRES|Gres)(?![a-z])|\bMIG\b|imex))'
  meaning: What slurm.conf and gres.conf say of a node's devices does not agree with the node, or with a running job.
  confirm: ssh {node} slurmd -G
  fix: Make gres.conf and the node's Gres= line agree with its devices, and restart slurmd and slurmctld.
  resubmit: after-fix
  examples:
    - 'error: Attempt to change gres/gpu Count on node gpu01 from 4 to 3 invalid with File configuration'
    - 'error: unknown autodetect flag ''nvidia-ml'''

- id: slurm.confinement-error
  title: A job's limits or mounts could not be set up
  cause: node-config
  tier: failed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:(?:memory|cpu|freezer|devices) controller|memory\.oom_control|OOM (?:events|notifications)|proctrack|[Bb]ase[Pp]ath|job[_ ]container|control group|bpf program|memory\.oom\.group|constraint for device|devices namespace|container_[gp]_|namespace_[gp]_)'
    - '(?:error|fatal): _?(?:cpu_freq_(?:set|get|cpuset|validate)|set_cpu_owner|mount_private|create_ns|namespace_|delete_ns|task_cgroup|task_[gp]_|prlimit)\w*: '
    - 'error: unable to add pids to ''|Move pid \d+ from \S+ to \S+ failed|unable to set hierarchical accounting for'
    - 'is not being tracked in \S+ controller|Cannot add watch events to |Could not parse ''\S+'' root mount for'
    - 'Error polling for event in |Built without SELinux support but context'
    - '(?<![\d)]: )(?:error|fatal): (?=.{0,120}?(?:cgroup|\bcg (?:relative )?path|\bcpuset|\bebpf|_ebpf|dbus|hwloc|EBPF))'
  meaning: A plugin that confines a job to its cores, memory, devices or folders failed on this node.
  confirm: ssh {node} 'mount -t cgroup,cgroup2; journalctl -u slurmd -n 30'
  fix: Compare cgroup.conf and the kernel's cgroup set-up with those of a node that works, and restart slurmd.
  resubmit: after-fix
  examples:
    - 'error: Could not find a bpf program to use at level 2'
    - 'error: Unable to register OOM notifications for step_0'
    - 'error: cpu_freq_set_gov: Can not set CPU governor: Invalid argument'
    - 'error: unable to add pids to ''/run/site/a'''
    - 'error: Move pid 3 from step_0/user to step_0/slurm failed.'
    - 'error: unable to set hierarchical accounting for /run/site/a'
    - 'error: Task 3 is not being tracked in devices controller, cannot set constrain.'
    - 'error: Cannot add watch events to /run/site/a: Invalid argument'
    - 'error: Could not parse ''cgroup2'' root mount for /run/site/a'
    - 'error: Error polling for event in /run/site/a: Invalid argument'
    - 'error: Built without SELinux support but context was specified'

- id: slurm.config-error
  title: Slurm's configuration has a mistake
  cause: node-config
  tier: fallout
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:\b(?:slurm|slurmdbd|topology|oci|acct_gather|job_container|helpers|mpi|burst_buffer)\.conf\b|\bPartitionName|\bBcastAddr|\bBlock(?:Name|Sizes)|\bSwitchName|\bCoreSpec|\bTRES weight|\bTRESBilling|\bThreadsPerCore|\bCoresPerSocket|\bRealMemory|\bBackup(?:Addr|Controller)|\bControl(?:Addr|Machine)|\b(?:Debug|Reconfig)(?:Flags?|Level)|\bPropagate[A-Z]|\bPluginDir|\bTreeWidth|\bFirstJobId|\bMpiParams|\bMaxDBDMsgs|\bEnforcePartLimits|\bOver(?:Subscribe|TimeLimit)|\bPartition=|\bTopologyParam|\bClusterName|\bCreateEnvFile)'
    - '(?<![\d)]: )(?:error|fatal): .{0,120}?(?:(?:[Ff]ailed|Unable) to (?:initialize|load) [\w ]{1,24}?(?:plugins?|features|schedulers|acct_gather\w*|jobacct_gather)\b|cannot find \w+ plugin|[Ii]ncomplete \w+ plugin detected|unknown select plugin|Plugin loading failed|clustername file|power[ _]save|[Bb]locks? (?:configur|contain|lack)|[Ss]witch(?:es)? (?:configur|contain|lack)|has already been defined|front[ _-]end node|has invalid (?:thread|state|core|socket)|Specialized CPUs|node record|max node limit|dynamic (?:future )?(?:node|registration)|available future node|WORLD WRITABLE|SEVERE SECURITY)'
    - 'DefaultTime (?:exceeds|would exceed) MaxTime|Running with local config file despite|invalid node name \S+ in partition|(?:blocks|switches) lack access to \d+ nodes|Invalid hostnames in \w+ configuration'
    - '(?:error|fatal): (?:Bad value "[^"]*" for [A-Z]|Parsing error at unrecognized key|Parse error in data for key|"Include" failed in file|Error parsing ''\S+ ?= |_parse_for_format: |Included file \S+ at |Slurm does not support glob|Failed to (?:create a node in|find nodename in nodeline)|Node creation only|[Ss]witch \S+ has (?:both|neither|no) |topology_[gp]_\w+: |Node \S+ has more \w+ than|(?:Failed to stat the )?archive (?:directory|script) |Select plugin failed|Zero processors allocated)'
    - '^fatal: (?![^\n]{0,200}?(?:repositor|\.git\b|remote|branch|commit))(?:[A-Z][a-z]|_?[a-z]+_\w+: )'
    - 'no switch can reach all nodes|Multiple leaf switches contain|autodetected GPUs are being ignored'
    - 'Resuming operation, reconfigure failed|_set_job_field: unrecognized field|We have no QOS on the system'
    - 'accounts_list_build: No association for account'
    - 'error: Invalid (?:build_queue_time|correspond_after_task_cnt|step_node_list)'
    - 'selected suspend/resume rate exceeds maximum|Simultaneous job suspend/resume limit reached'
    - 'error: Unable to get my hostname|Unable to create /run/slurm dir|_write_conf: error writing config to'
    - 'warning: restricted to a subset of cpus|Can''t use Partition SelectType unless'
    - 'Not allowed to register to external cluster|Partition \S+ already uses relative QOS'
    - '(?<![\d)]: )(?:error|fatal): (?=.{0,120}?(?:\b[A-Z][A-Za-z]+(?:Parameters|Paramaters|Program|Plugins?|LogFile|Pid[Ff]ile|SpoolDir)\b|\b(?:Slurm(?:ctld|d|dbd)?|Accounting|JobAcct|JobComp|Priority|Preempt|Suspend|Resume|Select|Sched|Proctrack|Storage|Dbd|Front[Ee]nd|CpuFreq|Prolog|Def(?:Mem|Cpu)|Max(?:Mem|Node|Job|Array|Step|Tasks))[A-Z]\w+|\bAuth(?:Info|Type|Alt)|\bNode(?:Name|Addr|Host[Nn]ame|Set)|\bCpuSpec|\bMemSpec|\bbf_[a-z]+|\b(?:Message|Batch|Eio|Unkillable)\w*Timeout|\bCR_[A-Z]|\bRunTime[A-Z]|pidfile))'
  meaning: A daemon cannot use one of its settings, or a plugin that a setting names.
  confirm: scontrol show config
  fix: Correct the setting that the message names, on every host, and run `scontrol reconfigure`.
  resubmit: after-fix
  examples:
    - 'fatal: AuthInfo is too long'
    - 'error: bf_max_job_part >= bf_max_job_test (600 >= 500)'
    - 'error: Unable to load JSON plugin: Unspecified error'
    - 'error: Unable to find node record for cn09'
    - 'partition short DefaultTime exceeds MaxTime (120 > 60)'
    - 'warning: Running with local config file despite slurmctld having been setup for configless operation'
    - 'build_part_bitmap: invalid node name cn99 in partition'
    - 'warning: TOPOLOGY: switches lack access to 2 nodes: cn[07-08]'
    - 'warning: Invalid hostnames in block configuration: cn99'
    - 'error: Bad value "2x" for MaxTime'
    - 'fatal: Both IPv4 and IPv6 support disabled, cannot communicate'
    - 'warning: TOPOLOGY: no switch can reach all nodes through its descendants.'
    - 'warning: Multiple leaf switches contain nodes: cn[01-02]'
    - 'warning: The following autodetected GPUs are being ignored:'
    - 'Resuming operation, reconfigure failed.'
    - 'error: _set_job_field: unrecognized field: walltime'
    - 'error: We have no QOS on the system Ignoring invalid Allow/DenyQOS value(s) long'
    - 'error: accounts_list_build: No association for account lab'
    - 'error: Invalid build_queue_time: 3'
    - 'error: selected suspend/resume rate exceeds maximum: 3/3 max: 3'
    - 'error: Simultaneous job suspend/resume limit reached (3). Configure SchedulerTimeSlice higher.'
    - 'error: Unable to get my hostname: Invalid argument'
    - 'error: Unable to create /run/slurm dir'
    - 'error: _write_conf: error writing config to /run/site/a: Invalid argument'
    - 'warning: restricted to a subset of cpus'
    - 'cons_tres: Can''t use Partition SelectType unless using CR_Socket or CR_Core'
    - 'error: Not allowed to register to external cluster, not going to try again.'
    - 'error: update_part: Partition gpu already uses relative QOS (half).'
    - 'error: TRES weight item is null'
  near_misses:
    - 'fatal: Could not read from remote repository.'
    - 'error: ReadTimeout while fetching the model'
