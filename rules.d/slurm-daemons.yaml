# Slurm: authentication, communication, accounting, start-up and routine noise.

- id: slurm.munge-key
  title: MUNGE keys differ
  cause: auth
  tier: decisive
  owner: admin
  match:
    - '(?:Munge decode failed|unmunge: Error): Invalid credential'
  meaning: The message was signed with another MUNGE key than this host's.
  confirm: munge -n | ssh {node} unmunge
  fix: Copy the same munge.key to every host, then restart munged and the Slurm daemons.
  resubmit: after-fix
  examples:
    - 'error: Munge decode failed: Invalid credential'
  near_misses:
    - 'STATUS: Success (0)'

- id: slurm.clock-skew
  title: Clocks disagree, so credentials fail
  cause: auth
  tier: decisive
  owner: admin
  match:
    - '(?:Munge decode failed|unmunge: Error|STATUS): +(?:Expired|Rewound|Replayed) credential'
    - 'Check for out of sync clocks'
  meaning: The credential's time is too far from this host's clock, or the message was delayed for minutes.
  confirm: ssh {node} chronyc tracking
  fix: Synchronise the clocks of all hosts, then restart slurmd where it was wrong.
  resubmit: after-fix
  examples:
    - 'error: Munge decode failed: Expired credential'
    - 'error: Check for out of sync clocks'

- id: slurm.munge-down
  title: munged is not running
  cause: auth
  tier: decisive
  owner: admin
  match:
    - '(?:Munge (?:en|de)code failed|If munged is up, restart with)(?!: (?:Invalid|Expired|Rewound|Replayed) cred)'
    - '(?:Failed to (?:access|connect to) "\S*munge\.socket|munged: Error: )'
  meaning: Slurm cannot sign or check messages because the local MUNGE daemon is down, busy or refusing to start.
  confirm: systemctl status munge
  fix: Start munged. If it refuses, correct the owner and mode of its key and directories.
  resubmit: after-fix
  examples:
    - 'error: Munge encode failed: Failed to access "/run/munge/munge.socket.2": No such file or directory'
    - 'munged: Error: Keyfile is insecure: "/etc/munge/munge.key" should be owned by UID 991'
  near_misses:
    - 'error: Munge decode failed: Expired credential'

- id: slurm.auth-failed
  title: A message failed authentication
  cause: auth
  beats: [slurm.socket-timeout, slurm.connection-failure]
  owner: admin
  match:
    - '(?:Protocol authentication error|Invalid authentication credential)'
    - '\b(?:ENCODED|DECODED): \w{3} \w{3} [ \d]\d '
    - '(?:auth_p_verify: jwt_\w+ failure|auth/jwt: .{0,60}?token (?:expired|for \S+ expired))'
    - '(?:has authentication error|Authentication does not apply to request|Rejecting thread config token|Could not load key file|Auth token is missing|auth_g_verify: .{0,60}?failed)'
  meaning: >-
    The receiver rejected the sender's credential. A neighbouring line in its log says whether key, clock or token is at
    fault.
  confirm: munge -n | ssh {node} unmunge
  fix: Use one key, synchronised clocks and the same SlurmUser id on all hosts.
  resubmit: after-fix
  examples:
    - 'error: slurm_receive_msg: Protocol authentication error'
    - 'auth/munge: _print_cred: ENCODED: Wed Mar 04 10:12:40 2026'
    - 'error: auth_p_verify: jwt_decode failure'
    - 'slurmctld: error: auth/jwt: Could not load key file (/etc/slurm/jwt.key)'

- id: slurm.job-credential
  title: The node refused the job's credential
  cause: auth
  beats: [slurm.io-connect, slurm.step-io-failure]
  owner: admin
  flags: [step]
  match:
    - '(?:Invalid job credential|Job credential (?:expired|revoked|replayed))'
  meaning: >-
    The node did not accept the controller's permission to start the step: its key, clock or slurm.conf differs, or the
    prolog took too long.
  confirm: munge -n | ssh {node} unmunge
  fix: Give the node the same key, time and slurm.conf as the controller, and restart slurmd.
  resubmit: after-fix
  examples:
    - 'srun: error: Task launch for StepId=8301.0 failed on node cn014: Invalid job credential'

- id: slurm.not-permitted
  title: A request by the wrong user was refused
  cause: auth
  role: warning
  owner: user
  match:
    - '(?:Security violation[,:] |SECURITY VIOLATION: |Attempt to modify priority for)'
    - 'Access/permission denied'
  meaning: Someone who is neither the owner nor an operator tried to change a job or node. Nothing was changed.
  confirm: scontrol show job {job} | grep UserId
  fix: Ask the owner or an admin. If the daemons refuse each other, give SlurmUser the same id on all hosts.
  resubmit: needless
  examples:
    - 'error: Security violation, REQUEST_KILL_JOB RPC for JobId=8302 from uid 2042'
    - 'scancel: error: Kill job error on job id 8302: Access/permission denied'

- id: slurm.unknown-user
  title: A user or group is unknown on the host
  cause: auth
  beats: [slurm.io-connect, slurm.step-io-failure]
  owner: admin
  match:
    - '(?:error: User \d+ not found|User not found on host|Could not find group with gid|Group ID not found on host)'
    - '(?:error: Invalid user id|error: .{0,40}?getpwuid(?:_r)?\S* failed|uid \d+ not found on system)'
  meaning: The host cannot look up the job's user or group.
  confirm: ssh {node} id USER
  fix: Repair sssd or LDAP on that host, or create the account with the same ids everywhere.
  resubmit: after-fix
  examples:
    - 'error: User 2043 not found'
    - 'srun: error: Invalid user id: 2043'

- id: slurm.controller-unreachable
  title: The controller cannot be reached
  cause: daemon-comms
  owner: admin
  match:
    - 'Unable to contact slurm controller'
    - '(?:Slurmctld\((?:primary|backup)\S*\) at \S+ (?:is|are) DOWN|Unable to establish control(?:ler)? machine|Slurm backup controller in standby mode)'
    - 'error: Unable to register: '
  meaning: slurmctld is not running, or this host cannot reach its port. Running jobs go on.
  confirm: scontrol ping
  fix: Try again shortly. An admin should check slurmctld's log, SlurmctldHost and the firewall.
  resubmit: helps
  examples:
    - 'sbatch: error: Batch job submission failed: Unable to contact slurm controller (connect failure)'
    - 'Slurmctld(primary) at head1 is DOWN'
    - 'error: Unable to register: Resource temporarily unavailable'
  near_misses:
    - 'Slurmctld(primary) at head1 is UP'

- id: slurm.socket-timeout
  title: A Slurm message timed out
  cause: daemon-comms
  owner: admin
  match:
    - 'Socket timed out on send/recv'
  meaning: >-
    The other daemon was too busy to answer within MessageTimeout. A submission that timed out may still have been
    queued.
  confirm: sdiag
  fix: Check squeue before resubmitting. Replace loops of sbatch or squeue by job arrays and slower polling.
  resubmit: helps
  examples:
    - 'sbatch: error: Batch job submission failed: Socket timed out on send/recv operation'

- id: slurm.peer-hung-up
  title: The other daemon closed the connection
  cause: daemon-comms
  role: cascade
  tier: minor
  owner: admin
  match:
    - '(?:Zero Bytes were transmitted or received|Unexpected missing socket error)'
  meaning: The peer hung up without answering, most often because it rejected the credential or the version.
  confirm: munge -n | ssh {node} unmunge
  fix: Read the peer's log at the same time for the reason.
  resubmit: helps
  examples:
    - 'error: slurm_receive_msg [192.0.2.7:40112]: Zero Bytes were transmitted or received'

- id: slurm.connection-failure
  title: slurmd or srun cannot be reached
  cause: daemon-comms
  owner: admin
  match:
    - 'Communication connection failure'
    - '(?:Error connecting slurm stream socket at|error: slurm_receive_msgs?\S* .{0,80}?(?:Connection re(?:set|fused)|Transport endpoint))'
    - 'Task launch for \S+ failed on node (?P<node>[\w.\[\],-]*[\w\]]): (?:Connection (?:refused|timed out)|No route to host)'
    - 'error: (?:slurm_send_recv|slurm_send_node_msg|slurm_open_msg_conn|slurm_send_only_)\w*.{0,80}?(?:No route to host|Network is unreachable|Connection (?:refused|timed out))'
  meaning: A connection between Slurm's parts was refused or lost.
  confirm: nc -z {node} 6818
  fix: Check that slurmd runs there, and that the firewall allows SlurmdPort and SrunPortRange between all hosts.
  resubmit: helps
  examples:
    - 'srun: error: Task launch for StepId=8303.0 failed on node cn014: Communication connection failure'
    - 'error: Error connecting slurm stream socket at 192.0.2.14:6818: Connection refused'
    - 'srun: error: Task launch for 7332.0 failed on node cn014: Connection refused'
    - 'srun: error: slurm_send_recv_rc_msg_only_one: Network is unreachable'

- id: slurm.unresolved-host
  title: A host name cannot be resolved
  cause: daemon-comms
  beats: [slurm.socket-timeout, slurm.connection-failure]
  owner: admin
  flags: [explains-silence]
  match:
    - '(?:error: .{0,40}?Unable to resolve "|can''t find address for host|Can''t find an address, check slurm\.conf|unable to split forward hostlist)'
    - '(?:(?:_xgetaddrinfo|get_addr_info): getaddrinfo\(\S*\) failed|slurm_(?:get|set)_\w+: Address family ''0'' not supported|NO NETWORK ADDRESS F)'
  meaning: Slurm has no network address for a node or for the controller.
  confirm: getent hosts {node}
  fix: Correct DNS, /etc/hosts or NodeAddr, and make sure that every host has the current slurm.conf.
  resubmit: after-fix
  examples:
    - 'error: slurm_set_addr: Unable to resolve "cn014"'
    - 'error: get_addr_info: getaddrinfo() failed: Name or service not known'

- id: slurm.no-config
  title: No Slurm configuration was found
  cause: daemon-comms
  owner: admin
  match:
    - '(?:Could not establish a configuration source|DNS SRV lookup failed|resolve_ctls_from_dns_srv: res_nsearch error|_establish_config_source: failed to fetch config)'
    - '(?:failed to fetch remote configs|_establish_configuration: failed to load configs)'
  meaning: The host has no slurm.conf and could not fetch one from a controller.
  confirm: ls -l /etc/slurm/slurm.conf /run/slurm/conf
  fix: Install slurm.conf, set SLURM_CONF, or give slurmd or sackd a --conf-server.
  resubmit: after-fix
  examples:
    - 'sinfo: fatal: Could not establish a configuration source'
    - 'slurmd: error: _fetch_child: failed to fetch remote configs'

- id: slurm.stray-connection
  title: Something that is not Slurm connected
  cause: daemon-comms
  role: warning
  owner: admin
  match:
    - '(?:Insane message length|Header lengths are longer than data received)'
  meaning: The daemon received bytes that it could not parse, from a port scan or from a very different Slurm version.
  confirm: scontrol version
  fix: Identify the sender's address, then upgrade it or keep the scanner off Slurm's ports.
  resubmit: needless
  examples:
    - 'error: slurm_receive_msg [192.0.2.99:51000]: Insane message length'

- id: slurm.version-mismatch
  title: Slurm versions do not match
  cause: node-config
  beats: [slurm.socket-timeout, slurm.connection-failure]
  owner: admin
  match:
    - '(?:Incompatible versions of client and server code|Incompatible Slurm plugin|Protocol version has changed, re-link|Invalid Protocol Version \d+|protocol_version \d+ not supported)'
  meaning: A command, daemon or plugin is from a release that the other side does not support.
  confirm: ssh {node} slurmd -V
  fix: Upgrade in the order slurmdbd, slurmctld, slurmd, commands, and restart daemons that still run the old code.
  resubmit: after-fix
  examples:
    - 'error: slurm_receive_msg: Incompatible versions of client and server code'

- id: slurm.dbd-unreachable
  title: The accounting daemon cannot be reached
  cause: daemon-comms
  owner: admin
  match:
    - '(?:Sending PersistInit msg|failed to open persistent connection to|No response to persist_init|Problem talking to the database)'
    - '(?:agent queue (?:filling|is full) \(|DBD_[A-Z_]+ failure|Sending message type DBD_|Unable to connect to database)'
    - '(?:[Cc]ould not|[Uu]nable to|[Ff]ailed to) connect to (?:the )?slurmdbd'
  meaning: >-
    slurmdbd is down or blocked. Jobs run on, sacct fails, and the controller holds records until its queue is full.
  confirm: systemctl status slurmdbd
  fix: Start slurmdbd and its database, and check AccountingStorageHost and its port.
  resubmit: helps
  examples:
    - 'sacct: error: Sending PersistInit msg: Connection refused'
    - 'error: slurmdbd: agent queue filling (10012), RESTART SLURMDBD NOW'
    - 'error: Could not connect to slurmdbd'

- id: slurm.database
  title: slurmdbd cannot use its database
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - '(?:mysql_(?:real_connect|query) failed: \d+|The database must be up when starting the MYSQL plugin)'
  meaning: MySQL or MariaDB is down, refused the login, or failed a query.
  confirm: systemctl status mariadb
  fix: Start the database, and check StorageHost, StorageUser and StoragePass in slurmdbd.conf.
  resubmit: after-fix
  examples:
    - 'error: mysql_real_connect failed: 2002 Can''t connect to local server through socket'

- id: slurm.slow-controller
  title: The controller is slow
  cause: daemon-comms
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:Note very large processing time from|server_thread_count over limit|RPC rate limit exceeded by uid)'
  meaning: A request took seconds, or too many arrived at once. This matters only if it is frequent.
  confirm: sdiag
  fix: Find the user with the most calls in sdiag, and check the latency of StateSaveLocation and of the name service.
  resubmit: needless
  examples:
    - 'Warning: Note very large processing time from _slurm_rpc_dump_jobs: usec=4100200 began=10:12:40.001'

- id: slurm.controller-busy
  title: The controller cannot take the job now
  cause: resource-limit
  owner: admin
  match:
    - '(?:MaxJobCount limit from slurm\.conf reached|Slurm temporarily unable to accept job|Slurm job queue full, sleeping)'
  meaning: The controller's job table is full, so new submissions wait or fail.
  confirm: scontrol show config | grep MaxJobCount
  fix: Submit later. An admin can raise MaxJobCount or set a submit limit for each user.
  resubmit: helps
  examples:
    - 'error: job_allocate: MaxJobCount limit from slurm.conf reached (10000)'

- id: slurm.state-unsaved
  title: The controller cannot save its state
  cause: disk-full
  owner: admin
  flags: [daemon]
  match:
    - '(?:Can''t save state, |error: Error writing file \S+, |I/O error writing script/environment to file)'
  meaning: Writing to StateSaveLocation failed. Submissions fail, and a restart would lose jobs.
  confirm: scontrol show config | grep StateSaveLocation
  fix: Free space there, and check that SlurmUser may write to it.
  resubmit: after-fix
  examples:
    - 'error: Can''t save state, create file /var/spool/slurmctld/job_state.new error No space left'

- id: slurm.bad-config
  title: A Slurm configuration file is wrong
  cause: node-config
  owner: admin
  match:
    - '(?:Unable to process configuration file|_parse_next_key: Parsing error at unrecognized key|error: Parse error in file \S+ line|Duplicated NodeHostName|CLUSTER NAME MISMATCH|ClusterName needs to be specified)'
    - '(?:Incorrect permissions on state save loc|slurmdbd\.conf (?:file \S+ should be 600|not owned by SlurmUser)|Invalid user for SlurmUser|Can not recover \w+ state, incompatible version)'
  meaning: Slurm refused to start because of a setting, or of a file that a setting names.
  confirm: slurmctld -D -vv
  fix: Correct the line, owner or mode that the message names. Keys from another Slurm release are a common cause.
  resubmit: after-fix
  examples:
    - 'fatal: Unable to process configuration file'
    - 'fatal: Incorrect permissions on state save loc: /var/spool/slurmctld'

- id: slurm.plugin-load
  title: A Slurm plugin could not be loaded
  cause: node-config
  owner: admin
  match:
    - '(?:cannot create (?!http_parser|url_parser)\w+ context for|Couldn''t (?:find the|load) specified plugin name for|cannot find \w+ plugin for \w+/)'
  meaning: The configuration names a plugin that is not installed, or that failed to start.
  confirm: scontrol show config | grep PluginDir
  fix: Read the lines before this one. Install the plugin's package or correct its name.
  resubmit: after-fix
  examples:
    - 'error: cannot create select context for select/cons_res'
  near_misses:
    - 'error: cannot create url_parser context for http_parser/libhttp_parser'

- id: slurm.port-in-use
  title: The daemon's port is taken
  cause: daemon-comms
  owner: admin
  flags: [daemon, explains-silence]
  match:
    - 'Error binding slurm stream socket'
  meaning: Another process, usually an older copy of the daemon, listens on its port.
  confirm: ss -ltnp 'sport >= :6817 and sport <= :6819'
  fix: Stop the old process and start the daemon through systemd.
  resubmit: after-fix
  examples:
    - 'error: Error binding slurm stream socket: Address already in use'

- id: slurm.daemon-not-started
  title: slurmd did not start
  cause: node-config
  role: cascade
  tier: failed
  owner: admin
  flags: [daemon]
  match:
    - 'slurmd initialization failed'
  meaning: slurmd gave up during start-up.
  confirm: slurmd -D -vv
  fix: The error just before this line is the one to fix.
  resubmit: after-fix
  examples:
    - 'error: slurmd initialization failed'

- id: slurm.unknown-node-name
  title: A request named a node that does not exist
  cause: node-config
  role: warning
  tier: broad
  owner: user
  flags: [daemon]
  match:
    - '(?:lookup failure for (?:node )?\S|node_name2bitmap: invalid node specified)'
  meaning: A name was looked up that is not in slurm.conf. It is usually a typing mistake in --nodelist or --exclude.
  confirm: sinfo -N -h -o %N
  fix: Correct the name. If it is a real node, add it to slurm.conf.
  resubmit: needless
  examples:
    - 'error: _find_node_record: lookup failure for node "cn14"'

- id: slurm.bookkeeping
  title: A usage counter went below zero
  cause: benign
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:gres count underflow|node_cnt underflow|comp_job_cnt underflow|run_job_cnt underflow|_run_secs underflow|grp_used_\w+ underflow|memory is under-?allocated|We have more (?:allocated )?time than is possible)'
  meaning: >-
    The controller released more of a resource than it had counted, usually after a reconfiguration. No job is harmed.
  confirm: sacctmgr show runawayjobs
  fix: Nothing. Restart slurmctld if it keeps repeating.
  resubmit: needless
  examples:
    - 'error: gres/gpu: job 8304 dealloc node gpu03 type a100 gres count underflow (0 1)'

- id: slurm.first-start
  title: No saved state was found at start-up
  cause: benign
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:Could not open (?:job|node|reservation|trigger|partition|front_end) state file|Trying backup state save file|No \w+ state file \(\S+\) to recover)'
    - 'Incomplete (?:node|trigger|job|reservation) data checkpoint file'
  meaning: The controller found no state to recover, which is normal on its first start.
  confirm: scontrol show config | grep StateSaveLocation
  fix: Nothing on a new cluster. On an old one, check at once that StateSaveLocation is mounted.
  resubmit: needless
  examples:
    - 'error: Could not open node state file /var/spool/slurmctld/node_state: No such file or directory'
    - 'error: Incomplete node data checkpoint file'

- id: slurm.startup-notice
  title: A start-up remark on the configuration
  cause: benign
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:Configured MailProg is invalid|Database settings not recommended values|(?:http|url)_parser (?:context|plugin) for|plugin is deprecated, please upgrade|Could not find configured group|Ignoring obsolete \w+|is defunct, please remove it|chdir\(/var/log\): )'
  meaning: The daemon remarks on a setting or an optional plugin, and runs on.
  confirm: scontrol show config
  fix: Tidy the setting when convenient.
  resubmit: needless
  examples:
    - 'error: Database settings not recommended values: innodb_buffer_pool_size'

- id: slurm.request-refused
  title: A request did not apply to the job
  cause: benign
  role: warning
  owner: user
  flags: [daemon]
  match:
    - 'Requeue of JobI[dD]=\S+ returned an error'
  meaning: Someone tried to requeue a job that is still waiting or is not a batch job. Nothing was changed.
  confirm: scontrol show job {job}
  fix: Nothing.
  resubmit: needless
  examples:
    - '_slurm_rpc_requeue: Requeue of JobId=8305 returned an error: Job is pending execution'

- id: slurm.wrong-slurm-user
  title: The daemons disagree about SlurmUser
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - 'Do you have SlurmUser configured as uid'
  meaning: >-
    The controller runs under another user id than the one that this node's slurm.conf and user database give
    SlurmUser.
  confirm: ssh {node} id slurm
  fix: Give that user the same id on every host, use one slurm.conf, and restart the daemons.
  resubmit: after-fix
  examples:
    - 'error: Do you have SlurmUser configured as uid 2041?'

- id: ticket.daemon-fatal
  title: A scheduler's daemon refuses to start
  cause: node-config
  tier: failed
  owner: admin
  flags: [last-resort, vague, daemon]
  match:
    - '\bslurm(?:ctld|dbd|d|restd)(?:\[\d+\])?: fatal: |\d\] fatal: |Failed to start Slurm'
  meaning: The daemon stopped at something in its configuration or on its host.
  confirm: Run the daemon in the foreground with -D -vvv and read the lines before the last.
  fix: Correct what the message names, and start the daemon again.
  resubmit: after-fix
  examples:
    - 'slurmd: fatal: Hybrid mode is not supported'

- id: ticket.daemon-files
  title: A daemon cannot use its own files
  cause: node-config
  tier: broad
  owner: admin
  flags: [general, daemon]
  match:
    - '(?:\bslurm(?:ctld|dbd|d|restd)(?:\[\d+\])?:|\d\.\d{3}\]) (?:fatal|error): (?!.{0,20}execve|.{0,100}?(?:[Mm]unge|std(?:out|err|in)|[Cc]ouldn''t chdir|IO setup)).{0,160}?(?:Permission denied|No such file or directory|cannot open shared object)'
    - 'unable to status file \S+\.conf|Unable to open pidfile|StateSaveLocation.{0,40}?not writable|plugin_load_from_file: dlopen|Dlopen of plugin file failed$'
    - 'fatal: failed to initialize \w+ plugin|error: (?:open|mkdir|chown|chmod)\W\S*slurm(?![-_]\d|_script)\S*:? Permission denied'
  meaning: A directory, a configuration file or a plugin that the daemon needs is missing or belongs to another user.
  confirm: Run the daemon in the foreground with -D -vvv.
  fix: Create the path, give it to the daemon's user, or install the missing package.
  resubmit: after-fix
  examples:
    - 'slurmctld: fatal: mkdir(/var/spool/ctld): Permission denied'
    - 'error: s_p_parse_file: unable to status file /etc/slurm/slurm.conf'
    - 'fatal: failed to initialize jobcomp plugin'

- id: ticket.not-allowed
  title: The scheduler refused the user
  cause: auth
  tier: broad
  owner: admin
  flags: [general]
  match:
    - '(?:resources|failed|fatal): Invalid user id|Could not look up uid|I have no name!|user \S+ has no active jobs'
    - '[Aa]uthentication (?:failure|error|failed)|Credential signature check|Clock skew too great|error: .{0,40}?Invalid credential'
    - '(?:error|failed|resources): (?:Error generating job credential|Failed to (?:open authentication public key|connect to authentication agent)|Authentication credential invalid|Cannot unpack credential|Invalid group id)'
  meaning: A credential was not accepted, or the user is not known on that host or lacks the right.
  confirm: id USER; munge -n | ssh {node} unmunge
  fix: Make the user's id, the key and the clock the same on all hosts, or have an admin do what was refused.
  resubmit: after-fix
  examples:
    - 'sbatch: fatal: Invalid user id: 2041'
    - 'slurmrestd: error: Authentication failure'
    - 'srun: error: Error generating job credential'

- id: ticket.message-lost
  title: A request to the scheduler broke off
  cause: daemon-comms
  tier: broad
  owner: admin
  flags: [general]
  match:
    - '(?:error|failed|resources): (?:Unexpected message received|Message (?:send|receive) failure|Communication shutdown failure|Unable to contact)|agent queue is full|cannot resolve IP address for host|slurm_persist_conn_open\w*: |cluster ''\S+'' can''t be reached'
    - 'error: io_init_msg_\w+ |Failed to recv data from background qsub'
    - '(?:error|failed|resources): (?:I/O stream version number error|Insane message length|Controller is in standby mode|Received (?:zero length message|message length <)|Failed to send entire message|Header lengths are longer than|Database connection reference is invalid)'
  meaning: The scheduler's command reached no daemon, or got an answer that it did not expect.
  confirm: scontrol ping
  fix: Try again. If it lasts, check the daemons, their versions and the names that they use for each other.
  resubmit: helps
  examples:
    - 'slurm_load_jobs error: Unexpected message received'
    - 'srun: error: io_init_msg_read too small'
    - 'squeue: error: Received zero length message'

- id: ticket.slurm-network
  title: A Slurm message could not be delivered
  cause: daemon-comms
  tier: died
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:error|fatal): (?:_?slurm_(?:send|recv|receive|open|connect|persist|msg_|unpack_received|get_port|set_addr)\w*|_?(?:forward|fwd_tree)_thread|service_connection|slurmdbd: |accounting_storage/\w+|as_mysql_\w+|mysql_\w+|conmgr|_?eio_\w+|_agent_\w+|_?send_\w+_(?:msg|resp))|slurm_load_\w+(?: error)?: (?=Unable|Socket|Zero|Conn|Comm|Unexpected)|Slurm (?:controller|accounting storage) (?:is )?(?:not responding|down|unreachable)|Transport endpoint is not connected(?<=send: Transport endpoint is not connected)'
    - 'slurmdbd(?:\[\d+\])?: error: |storage has gone away|_add_registered_cluster: |DBD_[A-Z_]+: '
  meaning: One part of Slurm could not reach another, or got no usable answer.
  confirm: scontrol ping
  fix: Check that both daemons run, that their names resolve and that no firewall blocks their ports or srun's.
  resubmit: helps
  examples:
    - 'error: slurm_recv_timeout at 0 of 4'
    - 'slurmdbd: error: It looks like the storage has gone away'

- id: wording.auth
  title: A message says that a right was refused
  cause: auth
  tier: error
  owner: admin
  flags: [last-resort]
  match:
    - 'initgroups(?:\(\))?(?=.{0,40}?(?:failed|not permitted))|: no such user\b'
    - 'You are not privileged to|(?:[Oo]nly|[Mm]ust be) (?:admins|operators|root or SlurmUser|SlurmUser or root)|[Nn]ot authori[sz]ed to'
    - 'credentials have been revoked|(?:[Aa]ccount|[Pp]assword) has expired|\b(?:munge|unmunge|remunge): Error|munge\.service: (?:Failed|Control process exited)|Failed to start MUNGE|[Mm]unge key (?:mismatch|differs)|Unauthorized credential for client'
  meaning: A key, token or ticket was missing, expired or refused, or the host does not know the user.
  confirm: ssh {node} 'munge -n | unmunge; id; date'
  fix: Renew the credential. If it is the cluster's own, compare keys, clocks and user databases between the hosts.
  resubmit: after-fix
  examples:
    - 'chown: ana: no such user'
    - 'sacctmgr: You are not privileged to perform this operation'
    - 'Your account has expired'

- id: auth.daemon-error
  title: A message says that a right was refused
  cause: auth
  tier: error
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:error|fatal): (?:\w+: )?(?:auth/\w+|cred/\w+|auth_[gp]_\w+|cred_[gp]_\w+|slurm_cred_\w+|sack\w*|_?verify_\w*(?:cred|signature)\w*)\b|pam_\w+\(\S+\): (?=.{0,60}?(?:[Aa]ccess denied|auth\w* fail))|sssd\S*: (?=.{0,60}?(?:offline|[Ff]ailed))'
  meaning: A key, token or ticket was missing, expired or refused, or the host does not know the user.
  confirm: ssh {node} 'munge -n | unmunge; id; date'
  fix: Renew the credential. If it is the cluster's own, compare keys, clocks and user databases between the hosts.
  resubmit: after-fix
  examples:
    - 'slurmd: error: cred/munge: the signature does not verify'

- id: slurm.imitated-lines
  title: A request imitates the log's own lines
  cause: bad-request
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'a user''s request has line breaks, and imitates lines of this log'
  meaning: >-
    Slurm logged a name or a path as it was typed, and it held line breaks and time stamps. logq has left those lines
    out. Other programs that read this log may have believed them.
  confirm: grep -a -A5 -e 'invalid partition' -e 'Could not open std' /var/log/slurm/slurm*.log
  fix: Ask the user who submitted it what it was for.
  resubmit: needless
  examples:
    - 'a user''s request has line breaks, and imitates lines of this log'
