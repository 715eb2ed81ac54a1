# Slurm: authentication, communication, accounting, start-up and routine noise.

- id: slurm.controller-unreachable
  title: The controller cannot be reached
  cause: daemon-comms
  owner: admin
  match:
    - 'Unable to contact slurm controller'
    - '(?:Slurmctld\((?:primary|backup)\S*\) at \S+ (?:is|are) DOWN|Unable to establish control(?:ler)? machine|Slurm backup controller in standby mode)'
    - 'error: Unable to register: '
    - 'Currently unable to load job state information'
  meaning: slurmctld is not running, or this host cannot reach its port. Running jobs go on.
  confirm: scontrol ping
  fix: >-
    On the controller, `systemctl status slurmctld` and its log say whether it runs and why not. If it runs, check
    SlurmctldHost and that the firewall allows port 6817.{if user} Try again in a few minutes.{end}
  resubmit: helps
  examples:
    - 'sbatch: error: Batch job submission failed: Unable to contact slurm controller (connect failure)'
    - 'Slurmctld(primary) at head1 is DOWN'
    - 'error: Unable to register: Resource temporarily unavailable'
    - 'Unable to establish controller machine'
    - 'Slurm backup controller in standby mode'
    - 'sbatch: error: Currently unable to load job state information, retrying: Invalid argument'
  near_misses:
    - 'Slurmctld(primary) at head1 is UP'

- id: slurm.failover
  title: The backup controller is involved
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - 'not responding, BackupController\d* \S+ taking over|received (?:\w+ )?while in standby|Unable to takeover, heartbeat|BackupController# index mismatch|backup not completely done relinquishing control|no primary controller to shutdown'
    - 'Waiting for heartbeat file to exist'
  meaning: The primary controller did not answer, so requests went to the backup, or the backup took over.
  confirm: scontrol ping
  fix: Find out why the primary stopped. Both need the same slurm.conf and the same StateSaveLocation.
  resubmit: helps
  examples:
    - 'error: ControlMachine head1 not responding, BackupController1 head3 taking over'
    - 'error: Invalid RPC received REQUEST_JOB_INFO while in standby mode'
    - 'error: Unable to takeover, heartbeat file is missing'
    - 'error: BackupController# index mismatch (1 != 2) from host head3'
    - 'error: REQUEST_CONTROL reply but backup not completely done relinquishing control.  Old state possible'
    - 'error: no primary controller to shutdown'
    - 'warning: Waiting for heartbeat file to exist...'

- id: slurm.two-primaries
  title: Two controllers run as the primary
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - 'Two (?:primary )?slurmctld daemons|result of two slurmctld running in primary'
  meaning: The controllers cannot reach each other, and both write to the same state. Job ids may be given out twice.
  confirm: scontrol ping
  fix: Stop one of them at once. Mend the network or firewall between the two before you start it again.
  resubmit: helps
  examples:
    - 'fatal: Two slurmctld daemons are running as primary.'
    - 'error: Vestigial state files for JobId=8308, but no job record. This may be the result of two slurmctld running in primary mode'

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
  fix: >-
    Find the user with the most calls in `sdiag`, and check the latency of StateSaveLocation.{if user} Look in `squeue
    --me` before you submit again. Use a job array in place of a loop of `sbatch`.{end}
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
    - 'Unexpected missing socket error'

- id: slurm.connection-failure
  title: A connection between Slurm's parts failed
  cause: daemon-comms
  owner: admin
  match:
    - 'Communication connection failure'
    - '(?:Error connecting slurm stream socket at|error: slurm_receive_msgs?\S* .{0,80}?(?:Connection re(?:set|fused)|Transport endpoint))'
    - 'Task launch for \S+ failed on node (?P<node>[\w.\[\],-]*[\w\]]): (?:Connection (?:refused|timed out)|No route to host)'
    - 'error: (?:slurm_send_recv|slurm_send_node_msg|slurm_open_msg_conn|slurm_send_only_)\w*.{0,80}?(?:No route to host|Network is unreachable|Connection (?:refused|timed out))'
    - '(?:submission failed|allocate resources): (?:Unexpected message received|Message (?:send|receive) failure|Communication shutdown failure)'
  meaning: A connection between Slurm's parts was refused or lost.
  confirm: scontrol ping
  fix: >-
    Check that the daemon at the other end runs, and that the firewall allows SlurmctldPort, SlurmdPort and
    SrunPortRange between all hosts.{if user} Try again in a few minutes.{end}
  resubmit: helps
  examples:
    - 'srun: error: Task launch for StepId=8303.0 failed on node cn014: Communication connection failure'
    - 'error: Error connecting slurm stream socket at 192.0.2.14:6818: Connection refused'
    - 'srun: error: Task launch for 7332.0 failed on node cn014: Connection refused'
    - 'srun: error: slurm_send_recv_rc_msg_only_one: Network is unreachable'
    - 'error: slurm_receive_msg [192.0.2.7:40112]: Connection reset by peer'
    - 'sbatch: error: Batch job submission failed: Message send failure'

- id: slurm.message-unsent
  title: A daemon could not deliver a message
  cause: daemon-comms
  tier: broad
  owner: admin
  match:
    - 'error: (?:\w+: )?(?:Error (?:sending|responding to|talking to) (?:prolog|epilog|ping|slurmctld|health|account|energy)|(?:[Uu]nable|Failed) to send (?:return code|epilog complete|job complete|RESPONSE_\w+|REQUEST_\w+|RPC|"?ok|"?fail)|Failure sending signal \d+ to |Rank \d+ (?:failed sending|sent) step completion|Job allocate response msg send failure|REQUEST_FILE_BCAST|Couldn.t sen[dt] slurm_io_init_msg|send/recv\(|fed_mgr: Unable to open connection|Job \d+ no longer found and exit code|Step creation timed out|Timeout waiting for slurmstepd|Error on msg accept socket|slurm_accept_msg_conn|_?stepmgr_connect to |Cannot connect to slurmstepd|failed to connect to stepd)'
    - 'Killing interactive JobId=|Unable to proxy slurmstepd message|Connection (?:timed out (?:establishing|writing|reading)|rejected by handler|forced closed by quiesce)|Kernel reported delayed socket error'
  meaning: >-
    One part of Slurm could not reach another: the controller, a slurmd, or the srun that had asked. Most such messages
    are sent again.
  confirm: scontrol ping
  fix: If it repeats, check the load of the controller, and that the firewall allows Slurm's ports and SrunPortRange.
  resubmit: helps
  examples:
    - 'error: Unable to send job complete message: Broken pipe'
    - 'Killing interactive JobId=8309: Connection reset by peer'
    - 'error: Unable to proxy slurmstepd message'
    - 'error: Connection timed out establishing'
    - 'error: Kernel reported delayed socket error after successful write(), client side likely closed'

- id: slurm.unresolved-host
  title: A host name cannot be resolved
  cause: daemon-comms
  beats: [slurm.socket-timeout, slurm.connection-failure]
  owner: admin
  flags: [explains-silence]
  match:
    - '(?:error: .{0,40}?Unable to resolve "|can''t find address for host|Can''t find an address, check slurm\.conf|unable to split forward hostlist)'
    - '(?:(?:_xgetaddrinfo|get_addr_info): getaddrinfo\(\S*\) failed|slurm_(?:get|set)_\w+: Address family ''0'' not supported|NO NETWORK ADDRESS F)'
    - '_set_node_addrs?: failure on|failed getting address for parent NodeName|We were unable to forward message to'
  meaning: Slurm has no network address for a node or for the controller.
  confirm: getent hosts {node}
  fix: Correct DNS, /etc/hosts or NodeAddr, and make sure that every host has the current slurm.conf.
  resubmit: after-fix
  examples:
    - 'error: slurm_set_addr: Unable to resolve "cn014"'
    - 'error: get_addr_info: getaddrinfo() failed: Name or service not known'
    - 'error: _set_node_addrs: failure on cn014'
    - 'error: failed getting address for parent NodeName cn013 (parent rank 0)'
    - 'error: We were unable to forward message to ''cn014''.'
    - 'can''t find address for host cn014, check slurm.conf'
    - 'Can''t find an address, check slurm.conf'
    - 'unable to split forward hostlist'
    - 'NO NETWORK ADDRESS FOUND'
    - 'error: slurm_get_port: Address family ''0'' not supported'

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
    - 'DNS SRV lookup failed'
    - 'sinfo: error: resolve_ctls_from_dns_srv: res_nsearch error: Unknown host'
    - 'sinfo: error: _establish_config_source: failed to fetch config'
    - 'slurmd: error: _establish_configuration: failed to load configs'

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
    - 'Header lengths are longer than data received'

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
    - 'Incompatible Slurm plugin /usr/lib64/slurm/auth_munge.so version (21.08.8)'
    - 'Invalid Protocol Version 9216'
    - 'protocol_version 3 not supported'
    - 'squeue: error: Protocol version has changed, re-link your code'

- id: slurm.dbd-unreachable
  title: The accounting daemon cannot be reached
  cause: daemon-comms
  owner: admin
  match:
    - '(?:Sending PersistInit msg|failed to open persistent connection to|No response to persist_init|Problem talking to the database)'
    - '(?:agent queue (?:filling|is full) \(|DBD_[A-Z_]+ failure|Sending message type DBD_|Unable to connect to database)'
    - '(?:[Cc]ould not|[Uu]nable to|[Ff]ailed to) connect to (?:the )?slurmdbd'
    - 'Association database appears down|Getting response to message type: |slurmdbd and/or database must be up|error: (?:slurmdbd: )?(?:Failure sending message|Sending fini msg|Unable to send fini)|(?:running with a database but for some reason we have no TRES)'
    - 'slurmdbd must be up at slurmctld start time|Unable to run cache without TRES|Issue with call \w+\(\d+\): '
  meaning: >-
    slurmdbd is down or blocked. Jobs run on, sacct fails, and the controller holds records until its queue is full.
  confirm: systemctl status slurmdbd
  fix: Start slurmdbd and its database, and check AccountingStorageHost and its port.
  resubmit: helps
  examples:
    - 'sacct: error: Sending PersistInit msg: Connection refused'
    - 'error: slurmdbd: agent queue filling (10012), RESTART SLURMDBD NOW'
    - 'error: Could not connect to slurmdbd'
    - 'error: Association database appears down, reading from state file.'
    - 'error: Getting response to message type: DBD_GET_QOS'
    - 'fatal: slurmdbd and/or database must be up at slurmctld start time'
    - 'error: Failure sending message: 0: Connection reset by peer'
    - 'fatal: You are running with a database but for some reason we have no TRES from it.'
    - 'failed to open persistent connection to host:head1:6819: Unspecified error'
    - 'No response to persist_init'
    - 'Problem talking to the database: Unspecified error'
    - 'DBD_GET_ACCOUNTS failure: Unspecified error'
    - 'Unable to connect to database'
    - 'error: Sending message type DBD_SEND_MULT_JOB_START: 11: Resource temporarily unavailable'
    - 'fatal: slurmdbd must be up at slurmctld start time'
    - 'fatal: load_assoc_mgr_state: Unable to run cache without TRES, please make sure you have a connection to your database to continue.'
    - 'error: Issue with call DBD_NODE_STATE(1432): 22(Invalid argument)'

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
    - 'The database must be up when starting the MYSQL plugin.  Trying again in 5 seconds.'

- id: slurm.slow-controller
  title: A daemon is slow
  cause: daemon-comms
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:Note very large processing time from|server_thread_count over limit|RPC rate limit exceeded by uid)'
    - 'pending RPCs at cycle end|A node ping cycle took more than|Timeout waiting for completion of \d+ threads|Removing stalled file_bcast transfer'
    - 'which is more than MessageTimeout'
  meaning: A request took seconds, or too many arrived at once. This matters only if it is frequent.
  confirm: sdiag
  fix: Find the user with the most calls in sdiag, and check the latency of StateSaveLocation and of the name service.
  resubmit: needless
  examples:
    - 'Warning: Note very large processing time from _slurm_rpc_dump_jobs: usec=4100200 began=10:12:40.001'
    - 'sched: 210 pending RPCs at cycle end, consider configuring max_rpc_cnt'
    - 'error: A node ping cycle took more than 100 seconds.'
    - 'error: Timeout waiting for completion of 3 threads'
    - 'error: Removing stalled file_bcast transfer from uid 2041 to file `/tmp/fit`'
    - 'server_thread_count over limit (256), waiting'
    - 'RPC rate limit exceeded by uid 2041 with REQUEST_JOB_INFO, telling to back off'
    - 'error: handle_stat_jobacct: Took usec=12000000, which is more than MessageTimeout (10s). The result won''t be delivered'

- id: slurm.controller-busy
  title: The controller cannot take the job now
  cause: resource-limit
  owner: admin
  match:
    - '(?:MaxJobCount limit from slurm\.conf reached|Slurm temporarily unable to accept job|Slurm job queue full, sleeping)'
    - 'MaxJobCount limit reached|Rate limit exceeded, please retry|exhausted our supply of valid job id'
  meaning: >-
    The controller's job table is full, or it limits how often one user may call it, so new submissions wait or fail.
  confirm: scontrol show config | grep MaxJobCount
  fix: >-
    Raise MaxJobCount, or set a submit limit for each user.{if user} Submit again later, and use a job array in place of
    a loop of `sbatch`.{end}
  resubmit: helps
  examples:
    - 'error: job_allocate: MaxJobCount limit from slurm.conf reached (10000)'
    - 'sbatch: error: Batch job submission failed: MaxJobCount limit reached'
    - 'sbatch: error: Batch job submission failed: Rate limit exceeded, please retry later'
    - 'error: We have exhausted our supply of valid job id values. FirstJobId=1 MaxJobId=999'
    - 'Slurm temporarily unable to accept job, sleeping and retrying'
    - 'Slurm job queue full, sleeping and retrying'

- id: slurm.state-unsaved
  title: The controller cannot save its state
  cause: disk-full
  owner: admin
  match:
    - '(?:Can''t save state, |error: Error (?:writing|creating) file \S+/(?:hash\.\d|\w+_state)\S*, |I/O error writing script/environment to file)'
  meaning: Writing to StateSaveLocation failed. Submissions fail, and a restart would lose jobs.
  confirm: scontrol show config | grep StateSaveLocation
  fix: Free space there, and check that SlurmUser may write to it.
  resubmit: after-fix
  examples:
    - 'error: Can''t save state, create file /var/spool/slurmctld/job_state.new error No space left'
    - 'error: Error writing file /var/spool/slurmctld/hash.4/job.8304/script, Disk is full'
    - 'I/O error writing script/environment to file'

- id: slurm.state-damaged
  title: The saved state cannot be used
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - 'fatal: (?:Incomplete|Invalid) [\w ]{1,24}? (?:checkpoint|state|save) file|start with ''-i'' to ignore this|fatal: No \w+ state file \(\S+\) to recover|CLUSTER ID MISMATCH|Unable to recover slurm state'
  meaning: >-
    The files in StateSaveLocation are missing, cut short, or from another cluster or release, so the controller has
    exited.
  confirm: grep -i StateSaveLocation /etc/slurm/slurm.conf
  fix: >-
    Copy that folder before anything else. Check that it is mounted and not full, and restore its files from their
    `.old` copies or a backup. `slurmctld -i` starts without the damaged file, and loses the jobs in it.
  resubmit: after-fix
  examples:
    - 'fatal: Incomplete job state save file'
    - 'fatal: Can not recover partition state, data version incompatible, start with ''-i'' to ignore this.'
    - 'fatal: No node state file (/var/spool/slurmctld/node_state) to recover'
    - 'fatal: CLUSTER ID MISMATCH.'
    - 'error: Unable to recover slurm state'

- id: slurm.state-folder
  title: The controller's state folder is failing
  cause: filesystem
  owner: admin
  flags: [daemon]
  match:
    - 'Saving to StateSaveLocation took|Check file system serving StateSaveLocation|clock of the file system and this computer|Bad job state save file time|The modification time of \S+ moved backwards'
    - 'heartbeat (?:file creation|write|read|open attempt) failed|Could not open (?:environment|script) file for |Script for JobId=\d+ (?:SLUID=\w+ )?lost|error: Bad environment file'
    - 'state save error: |(?:Opening|Creating) state save file|error from fsync_and_close'
    - 'unreasonable record counter|Semaphores still set after \d+ seconds'
  meaning: >-
    StateSaveLocation is slow, keeps another time than the controller, or has lost files. Every request waits for it,
    and a job whose script is lost fails.
  confirm: scontrol show config | grep StateSaveLocation
  fix: >-
    Check that file system's server, its free space and its clock. Keep the folder on storage that nothing else loads.
  resubmit: helps
  examples:
    - 'warning: Saving to StateSaveLocation took usec=6100000. Please check backing filesystem'
    - 'fatal: Unable to load script for JobId=8307. Check file system serving StateSaveLocation as that directory may be missing or corrupted.'
    - 'error: The clock of the file system and this computer appear to not be synchronized'
    - 'error: Bad job state save file time. We wrote it at time 10, but the file contains a time stamp of 20.'
    - 'error: The modification time of /var/spool/slurmctld/job_state moved backwards by 40 seconds'
    - 'error: _heartbeat_thread: heartbeat write failed to /var/spool/slurmctld/heartbeat.new.'
    - 'error: Could not open script file for JobId=8307'
    - 'error: Script for JobId=8307 lost, state set to FAILED'
    - 'error: Bad environment file /var/spool/slurmctld/hash.7/job.8307/environment'
    - 'error: state save error: Bad file descriptor'
    - 'error: Creating state save file /var/spool/slurmctld/dbd.messages'
    - 'error: error from fsync_and_close'
    - 'error: _read_data_array_from_file: unreasonable record counter 3 in file /run/site/a'
    - 'error: Semaphores still set after 3 seconds, can not save state'

- id: slurm.slow-launch
  title: slurmstepd was slow to start
  cause: filesystem
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'slurmstepd startup took \d+ sec'
  meaning: The node took seconds to start a step. Its file systems or its name service are slow, or its memory is full.
  confirm: ssh {node} 'uptime; free -g'
  fix: Look for a hung mount or a slow directory server, and for processes that earlier jobs left behind.
  resubmit: needless
  examples:
    - 'warning: slurmstepd startup took 21 sec, possible file system problem or full memory'

- id: slurm.bad-config
  title: A Slurm configuration file is wrong
  cause: node-config
  owner: admin
  match:
    - '(?:Unable to process configuration file|_parse_next_key: Parsing error at unrecognized key|error: Parse error in file \S+ line|Duplicated NodeHostName|CLUSTER NAME MISMATCH|ClusterName needs to be specified)'
    - '(?:Incorrect permissions on state save loc|slurmdbd\.conf (?:file \S+ should be 600|not owned by SlurmUser)|Invalid user for SlurmUser|Can not recover \w+ state, incompatible version)'
    - 'fatal: (?:You need to add this cluster to accounting|Running user ID does not match|You are running slurmd as something other|Partition \S+ has an invalid|slurmdbd is required to run with|Invalid (?:configured licenses|Licenses value|SelectTypeParameters)|Unable to stat state save loc|State save loc: |Unable to find slurmstepd file|duplicate entry for partition|No PartitionName information|The \w+ option has been removed|Could not open/read/parse )'
  meaning: Slurm refused to start because of a setting, or of a file that a setting names.
  confirm: journalctl -u slurmctld -n 50
  fix: Correct the line, owner or mode that the message names. Keys from another Slurm release are a common cause.
  resubmit: after-fix
  examples:
    - 'fatal: Unable to process configuration file'
    - 'fatal: Incorrect permissions on state save loc: /var/spool/slurmctld'
    - 'fatal: Partition short has an invalid qos (fast), please check your configuration'
    - 'error: Parse error in file /etc/slurm/slurm.conf line 31: "Nodename"'
    - 'Duplicated NodeHostName cn014 in config file'
    - 'CLUSTER NAME MISMATCH.'
    - 'ClusterName needs to be specified'
    - 'slurmdbd.conf not owned by SlurmUser 0!=64030'
    - 'Invalid user for SlurmUser slrum, ignored'
    - 'Can not recover job state, incompatible version'
    - 'error: _parse_next_key: Parsing error at unrecognized key: Nodename2'

- id: slurm.plugin-load
  title: A Slurm plugin could not be loaded
  cause: node-config
  owner: admin
  match:
    - '(?:cannot create (?!http_parser|url_parser)\w+ context for|Couldn''t (?:find the|load) specified plugin name for|cannot find \w+ plugin for \w+/)'
    - 'fatal: (?:[Ff]ailed|Unable) to initialize [\w ]{1,30}?plugin|Plugin (?:has invalid format|missing required symbol|init\(\) callback failed)'
  meaning: The configuration names a plugin that is not installed, or that failed to start.
  confirm: scontrol show config | grep PluginDir
  fix: Read the lines before this one. Install the plugin's package or correct its name.
  resubmit: after-fix
  examples:
    - 'error: cannot create select context for select/cons_res'
    - 'fatal: failed to initialize preempt plugin'
    - 'error: Plugin init() callback failed'
    - 'Couldn''t load specified plugin name for select/linear: Unspecified error'
    - 'error: cannot find select plugin for select/cons_res'
  near_misses:
    - 'error: cannot create url_parser context for http_parser/libhttp_parser'

- id: slurm.port-in-use
  title: The daemon's port is taken
  cause: daemon-comms
  owner: admin
  flags: [daemon, explains-silence]
  match:
    - 'Error binding slurm stream socket|Unable to bind listen port|Unable to listen to file descriptors|slurm_init_msg_engine_port(?: error|: )|slurmctld is talking with itself'
  meaning: Another process, usually an older copy of the daemon, listens on its port.
  confirm: ss -ltnp 'sport >= :6817 and sport <= :6819'
  fix: Stop the old process and start the daemon through systemd.
  resubmit: after-fix
  examples:
    - 'error: Error binding slurm stream socket: Address already in use'
    - 'fatal: Unable to bind listen port (6818): Address already in use'
    - 'fatal: _open_ports: Unable to listen to file descriptors.'
    - 'fatal: slurm_init_msg_engine_port error Address already in use'
    - 'error: slurmctld is talking with itself. SlurmctldPort == SlurmdPort'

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
  confirm: ssh {node} journalctl -u slurmd -n 50
  fix: Fix the error just before this line, then run `systemctl restart slurmd` on {node}.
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
    - 'error: node_name2bitmap: invalid node specified: "cn14"'

- id: slurm.bookkeeping
  title: A usage counter went below zero
  cause: benign
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:(?:_cnt|_count|_secs|_cpus|_jobs|_tres\w*|_wall|count|memory|CPU) underflow|error: \w+: underflow on |memory is (?:under-?|(?:already )?over)allocated|We have more (?:allocated )?time than is possible)'
    - 'node_state mis-?count|Invalid state for node \S+ was IDLE with|_remove_job_hash: |ping_count < 0'
    - 'job overflow: could not find idle resources|job returning unknown license name|\) not found, unable to update'
    - 'Not inputing this job \d+, it has no submit|while it already had reserved ports'
    - 'JobId=\d+(?: SLUID=\w+)? has zero end_time'
    - 'job_cnt_(?:comp|run) underflow'
  meaning: >-
    The controller released more of a resource than it had counted, usually after a reconfiguration. No job is harmed.
  confirm: sacctmgr show runawayjobs
  fix: Nothing. Restart slurmctld if it keeps repeating.
  resubmit: needless
  examples:
    - 'error: gres/gpu: job 8304 dealloc node gpu03 type a100 gres count underflow (0 1)'
    - 'error: QOS short accrue_cnt underflow'
    - 'error: _adjust_limit_usage: underflow on grp_used_jobs'
    - 'node cn014 memory is overallocated (256) for JobId=8500'
    - 'error: We have more allocated time than is possible (7300 > 7200) for cluster alpine(2)'
    - 'error: node_state miscount'
    - 'error: Invalid state for node cn01, was IDLE with 1 running jobs'
    - 'error: _remove_job_hash: Could not find hash entry for JobId=8408'
    - 'error: ping_end: ping_count < 0'
    - 'error: job overflow: could not find idle resources for JobId=8408'
    - 'error: license_job_return_to_list: job returning unknown license name ansys'
    - 'error: SLURMDB_MODIFY_ASSOC: assoc 3(lab, mira, batch) not found, unable to update.'
    - 'error: jobacct_storage_p_job_start: Not inputing this job 8408, it has no submit time.'
    - 'error: JobId=8408 StepId=0 allocated reserved ports while it already had reserved ports 12000-12003'
    - 'error: Active JobId=8408 has zero end_time'
    - 'error: deallocate_nodes: front_end fe1 job_cnt_run underflow'

- id: slurm.first-start
  title: No saved state was found at start-up
  cause: benign
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:(?<!fatal: )Could not open (?:job|node|reservation|trigger|partition|front_end) state file|Trying backup state save file|(?<!fatal: )No \w+ state file \(\S+\) to recover)'
    - '(?<!fatal: )Incomplete node data checkpoint file'
  meaning: The controller found no state to recover, which is normal on its first start.
  confirm: scontrol show config | grep StateSaveLocation
  fix: Nothing on a new cluster. On an old one, check at once that StateSaveLocation is mounted.
  resubmit: needless
  examples:
    - 'error: Could not open node state file /var/spool/slurmctld/node_state: No such file or directory'
    - 'error: Incomplete node data checkpoint file'
    - 'NOTE: Trying backup state save file. Jobs may be lost!'
    - 'No job state file (/var/spool/slurmctld/job_state) to recover'
  near_misses:
    - 'fatal: No job state file (/var/spool/slurmctld/job_state) to recover'

- id: slurm.startup-notice
  title: A remark on the configuration
  cause: benign
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:Configured MailProg is invalid|Database settings not recommended values|(?:http|url)_parser (?:context|plugin) for|plugin is deprecated, please upgrade|Could not find configured group|Ignoring obsolete \w+|is defunct, please remove it|chdir\(/var/log\): )'
    - '(?:Job accounting information gathered, but not stored|MailProg returned error|auth_p_get_host: Lookup failed for|(?<!removed\. )Please update your config|are defined, Deny\w+ will be ignored|error: [Ii]gnoring SchedulerParameters|ignored, since it''s mutually exclusive|cannot set my name to|Unable to reset nice value)'
    - 'Node reconfigured socket/core boundaries'
    - 'Job accounting information stored, but details not|Core limit is only \d|process CPU time limit is \d|High latency for 1000 calls to gettimeofday|can only be used with SlurmDBD, ignoring|[Kk]illing old slurm(?:d|dbd|ctld)\['
    - 'option is obsolete, please remove|We will use a much slower algorithm|Even though we are collecting accounting|error: Ignoring \w+ since SlurmctldHost is set'
  meaning: The daemon remarks on a setting or an optional plugin, and runs on.
  confirm: scontrol show config
  fix: Tidy the setting when convenient.
  resubmit: needless
  examples:
    - 'error: Database settings not recommended values: innodb_buffer_pool_size'
    - 'error: Job accounting information gathered, but not stored'
    - 'error: MailProg returned error, it''s output was ''no relay'''
    - 'error: auth_p_get_host: Lookup failed for 192.0.2.7'
    - 'error: SbcastParameters has been renamed to BcastParameters. Please update your configuration.'
    - 'error: Both AllowQOS and DenyQOS are defined, DenyQOS will be ignored'
    - 'error: ignoring SchedulerParameters: max_switch_wait of -1'
    - 'error: DefMemPerCPU ignored, since it''s mutually exclusive with DefMemPerNode'
    - 'error: _agent: cannot set my name to agent Invalid argument'
    - 'error: Unable to reset nice value to 0: Operation not permitted'
    - 'Configured MailProg is invalid'
    - 'Could not find configured group lab'
    - 'Ignoring obsolete FastSchedule=1 option. Please remove from your configuration.'
    - 'error: cannot create url_parser context for http_parser/libhttp_parser'
    - 'error: The select/cons_res plugin is deprecated, please upgrade'
    - 'error: The option "CgroupAutomount" is defunct, please remove it from cgroup.conf.'
    - 'error: chdir(/var/log): Permission denied'
    - 'Node reconfigured socket/core boundaries SocketsPerBoard=2:1(hw) CoresPerSocket=1:2(hw)'
    - 'Job accounting information stored, but details not gathered'
    - 'warning: Core limit is only 0 KB'
    - 'error: Slurmd process CPU time limit is 3600 seconds'
    - 'error: High latency for 1000 calls to gettimeofday(): 900 microseconds'
    - 'error: PriorityWeightAge can only be used with SlurmDBD, ignoring'
    - 'killing old slurmd[4100]'
    - 'warning: AllowedDevicesFile option is obsolete, please remove it from your configuration.'
    - 'warning: We will use a much slower algorithm with proctrack/pgid'
    - 'warning: Even though we are collecting accounting information you have asked for it not to be stored'
    - 'error: Ignoring ControlMachine since SlurmctldHost is set.'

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
    The controller runs under another user id than the one that this node's slurm.conf and user database give SlurmUser.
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
    - '\bslurm(?:ctld|dbd|d|restd)(?:\[\d+\])?: fatal: |\d\] fatal: |^fatal: (?=.{0,160}?(?:[Ss]lurm|plugin|onfiguration|\.conf\b|Partition|TRES|GRES|[Gg]res\b|tres |Node[A-Z]|NodeName|cgroup|[Ss]cope|dbus|namespace|topology|[Ss]witch|[Ll]icense|[Rr]eservation|domain socket|hostnames))|Failed to start Slurm'
  meaning: The daemon stopped at something in its configuration or on its host.
  confirm: journalctl -u slurmctld -u slurmd -u slurmdbd -n 50
  fix: Correct what the message names, and start the daemon again.
  resubmit: after-fix
  examples:
    - 'fatal: Empty NodeName in config.'
    - '[2026-03-04T10:12:40.001] fatal: container never started'
    - 'Failed to start Slurm controller daemon.'
    - 'slurmd: fatal: container never started'

- id: ticket.daemon-files
  title: A daemon cannot use its own files
  cause: node-config
  tier: broad
  owner: admin
  flags: [general, daemon]
  match:
    - '(?:\bslurm(?:ctld|dbd|d|restd)(?:\[\d+\])?:|\d\.\d{3}\]) (?:fatal|error): (?!.{0,20}execve|.{0,100}?(?:[Mm]unge|std(?:out|err|in)|[Cc]ouldn''t chdir|IO setup)).{0,160}?(?:Permission denied|No such file or directory|cannot open shared object)'
    - 'unable to status file \S+\.conf|Unable to open pidfile|plugin_load_from_file: dlopen|Dlopen of plugin file failed$'
    - 'error: (?:open|mkdir|chown|chmod)\W\S*slurm(?![-_]\d|_script)\S*:? Permission denied'
  meaning: A directory, a configuration file or a plugin that the daemon needs is missing or belongs to another user.
  confirm: journalctl -u slurmctld -u slurmd -u slurmdbd -n 50
  fix: Create the path, give it to the daemon's user, or install the missing package.
  resubmit: after-fix
  examples:
    - 'slurmctld: fatal: mkdir(/var/spool/ctld): Permission denied'
    - 'error: s_p_parse_file: unable to status file /etc/slurm/slurm.conf'
    - 'error: open /var/log/slurm/slurmd.log: Permission denied'
    - 'Unable to open pidfile `/run/slurmd.pid'': Unspecified error'
    - 'plugin_load_from_file: dlopen(/usr/lib64/slurm/gpu_nvml.so): bad ELF'
    - 'Dlopen of plugin file failed'

- id: ticket.message-lost
  title: A request to the scheduler broke off
  cause: daemon-comms
  tier: broad
  owner: admin
  flags: [general]
  match:
    - '(?:error|failed|resources): (?:Unexpected message received|Message (?:send|receive) failure|Communication shutdown failure|Unable to contact)|slurm_persist_conn_open\w*: |''\S+'' can''t be reached now'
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
    - 'error: slurm_persist_conn_open: Something happened with the receiving/processing of the persistent connection init message'
    - 'sbatch: error: ''alpine'' can''t be reached now, or it is an invalid entry for --cluster.'
    - 'qsub: Failed to recv data from background qsub'

- id: ticket.slurm-network
  title: A Slurm message could not be delivered
  cause: daemon-comms
  tier: died
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:error|fatal): (?:_?slurm_(?:send|recv|receive|open|connect|persist|msg_|unpack_received|get_port|set_addr)\w*|_?(?:forward|fwd_tree)_thread|service_connection|slurmdbd: |accounting_storage/\w+|as_mysql_\w+|mysql_\w+|conmgr|_?eio_\w+|_agent_\w+|_?send_\w+_(?:msg|resp))|slurm_load_\w+(?: error)?: (?=Unable|Socket|Zero|Conn|Comm|Unexpected)|Slurm (?:controller|accounting storage) (?:is )?(?:not responding|down|unreachable)'
    - 'slurmdbd(?:\[\d+\])?: error: |storage has gone away|_add_registered_cluster: |DBD_[A-Z_]+: '
  meaning: One part of Slurm could not reach another, or got no usable answer.
  confirm: scontrol ping
  fix: Check that both daemons run, that their names resolve and that no firewall blocks their ports or srun's.
  resubmit: helps
  examples:
    - 'error: slurm_recv_timeout at 0 of 4'
    - 'slurmdbd: error: It looks like the storage has gone away'
    - 'Slurm controller not responding, sleeping and retrying.'
    - 'DBD_JOB_COMPLETE: ID:3'
    - 'slurm_load_partitions: Connection refused'
    - 'error: _add_registered_cluster: trying to register a cluster (alpine) with no remote port'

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
