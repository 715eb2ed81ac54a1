# PBS Professional, OpenPBS and Torque: the troubles of the server, the MOMs and their nodes.

- id: pbs.sister-silent
  title: A node of the job does not answer for now
  cause: node-failure
  role: warning
  tier: broad
  beats: [pbs.sister-lost]
  owner: admin
  flags: [daemon, silence]
  match:
    - 'lost communication with (?P<node>[A-Za-z][\w-]*)[\w.-]*, not killing job yet'
    - 'as job is tolerant of node failures'
    - 'send_sisters: +cannot open tcp connection to sister #\d+ \((?P<node>[A-Za-z][\w-]*)[\w.-]*\)'
    - 'POLL failed from node .{0,120}?will not be killed'
    - 'due to pbs_comm down/recently established, not killing job'
    - 'not sending request \d+ to failed mom (?P<node>[A-Za-z][\w-]*)[\w.-]*'
    - 'ignoring lost communication with \S+ for reliable job startup'
    - 'Connection to pbs_comm down/recently established'
  meaning: PBS lost touch with a node, and lets its jobs go on for now.
  confirm: pbsnodes -l
  fix: Check the power, the network and pbs_mom of {node}.
  resubmit: needless
  examples:
    - 'im_eof, lost communication with n016, not killing job yet'
    - 'ignoring node EOF 1 from failed mom n016 as job is tolerant of node failures'
    - 'send_sisters:  cannot open tcp connection to sister #1 (n016)'
    - 'POLL failed from node n016 2 - job is fault tolerant - job will not be killed)'
    - 'im_eof, lost connection to n016 due to pbs_comm down/recently established, not killing job'
    - 'not sending request 7 to failed mom n016'
    - 'ignoring lost communication with n016 for reliable job startup'
    - 'Connection to pbs_comm down/recently established, not killing job'

- id: pbs.node-down
  title: PBS marked a node down
  cause: node-failure
  tier: lost
  owner: admin
  flags: [daemon, fault, step]
  match:
    - '\bnode down: (?:communication closed|ping no stream|[a-z]+ [a-z ]{3,40}$)'
    - '[Nn]ode (?P<node>[A-Za-z][\w-]*)[\w.-]* not detected in \d+ seconds, marking node down'
    - '[Nn]ode (?P<node>[A-Za-z][\w-]*)[\w.-]* marked down'
  meaning: The node's MOM stopped answering the server.
  confirm: pbsnodes {node}
  fix: '{if user}Submit the job again.{end} {if admin}Check the power, the network and pbs_mom of {node}.{end}'
  resubmit: helps
  examples:
    - 'node down: communication closed'
    - 'node n016 not detected in 312 seconds, marking node down'
    - 'node n016 marked down'
  near_misses:
    - 'node n016 not detected in 160 seconds, contacting mom'

- id: pbs.node-offline
  title: A node was set offline
  cause: node-unavailable
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'attributes set: +state ?(?:\+|\+=|=) ?offline'
  meaning: An operator or a script took the node out of service. Running jobs carry on.
  confirm: pbsnodes {node}
  fix: When the work is done, return the node. Run `{resume}`.
  resubmit: needless
  examples:
    - 'attributes set: state + offline'
  near_misses:
    - 'attributes set: state - offline'

- id: pbs.health-check
  title: A node's health script reported an error
  cause: node-unavailable
  tier: broad
  beats: [maui.node-down]
  owner: admin
  flags: [daemon]
  match:
    - 'node ''(?P<node>[A-Za-z][\w-]*)[\w.-]*'' marked down - reports internal error ''ERROR'
  meaning: The node took itself out of service. The rest of the line says what its check found.
  confirm: pbsnodes {node}
  fix: Repair what the check found, and the node returns by itself.
  resubmit: needless
  examples:
    - 'ALERT:    node ''n016'' marked down - reports internal error ''ERROR scratch is not mounted'''

- id: pbs.reservation-degraded
  title: A reservation lacks usable nodes
  cause: node-unavailable
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'Reservation is in degraded mode'
  meaning: Nodes of the reservation are out of service, and the scheduler has found none to replace them.
  confirm: pbs_rstat -f
  fix: Return the nodes to service, or free others.
  resubmit: needless
  examples:
    - 'Reservation is in degraded mode'

- id: pbs.provisioning
  title: A node could not be provisioned
  cause: node-failure
  owner: admin
  flags: [daemon]
  match:
    - 'Provisioning for job \S+ failed, job (?:held|queued)|job held, provisioning failed to start'
    - 'Vnode offlined since (?:it failed|server went down during) provisioning'
    - 'Provisioning of \S+ with \S+ for \S+ (?:failed|timed out)'
  meaning: The node did not come up with the system image (aoe) that the job asked for.
  confirm: pbsnodes -l
  fix: Run the provisioning hook's script for the node by hand. Then clear its offline state, and release any held job.
  resubmit: after-fix
  examples:
    - 'Provisioning for job 4410.pbs1 failed, job queued'
    - 'job held, provisioning failed to start'
    - 'Vnode n016: Vnode offlined since it failed provisioning'
    - 'Provisioning of n016 with rhel9 for 4410.pbs1 timed out'

- id: pbs.mom-config
  title: The MOM cannot use its configuration
  cause: node-config
  owner: admin
  match:
    - 'parsing vnode definitions file'
    - 'Unable to resolve my host name'
    - 'Local host does not have loopback interface'
    - 'invalid value for PBS_CORE_LIMIT'
    - 'Current AOE does not match with resources_available'
    - 'vnode \S+ declared by \S+ but it does not exist'
    - 'Error \d+ (?:setting|decoding) (?:attribute|resource) .{1,80}? for vnode'
    - 'unable to recover vnode to host mapping'
    - '(?:^|;)Jobs directory not found|Cycle Harvesting Failed, Please contact Admin'
  meaning: A daemon found a fault in its settings, or in those of its host.
  confirm: '{node_status}'
  fix: Correct what the line names, and restart the daemon.
  resubmit: needless
  examples:
    - 'error(s) parsing vnode definitions file /var/spool/pbs/mom_priv/config.d/numa'
    - 'pbs_mom: Unable to resolve my host name'
    - 'Local host does not have loopback interface configured or pingable.'
    - 'invalid value for PBS_CORE_LIMIT in pbs.conf, continuing with default core limit.'
    - 'Current AOE does not match with resources_available'
    - 'vnode n016[0] declared by n016 but it does not exist'
    - 'Error 15014 setting attribute state in update for vnode n016'
    - 'unable to recover vnode to host mapping'
    - 'Jobs directory not found'
    - 'Cycle Harvesting Failed, Please contact Admin'

- id: pbs.vnode-stale
  title: A MOM no longer reports one of its vnodes
  cause: node-config
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '\bvnode \S+ is stale$'
  meaning: The server has a vnode that the node's own definitions now lack. No job starts on it.
  confirm: pbsnodes -a
  fix: Restore the node's vnode definitions, or delete the vnode with qmgr.
  resubmit: needless
  examples:
    - 'vnode n016[1] is stale'

- id: pbs.own-name-unknown
  title: A node does not find itself among the job's
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - 'no match for my hostname '''
  meaning: The server knows the node by another name than its MOM does, so the node cannot join jobs.
  confirm: ssh {node} hostname
  fix: Make the node's Mom attribute, PBS_LEAF_NAME and the name service agree.
  resubmit: after-fix
  examples:
    - 'no match for my hostname ''n016'' was found in exec_host2, possible network misconfiguration'

- id: pbs.comm-lost
  title: PBS daemons lost their connection
  cause: daemon-comms
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'Connection to pbs_comm \S+ down'
    - 'Could not contact any of the servers to send an update'
    - 'bad attempt to connect from \S+'
    - 'Failed to send HELLO at'
    - 'Unable to reach scheduler associated with'
    - 'Job Obit notice received has error \d'
    - 'bad connect from \d'
    - 'Job not found after hold reply from MOM'
    - 'Unable to send delete job request to one or more sisters'
    - 'Failed to send dependency request to remote server'
    - '(?:Premature end of message|End of File|Protocol failure in commit|Supporting protocol failure) from (?:addr )?\d+\.\d+\.'
    - 'Server closed connection\.'
    - 'Mother Superior talking to herself'
    - '\bMS reset from \d+ to \d+'
    - 'protocol version \d+ unknown'
    - 'unknown command \d+ (?:sent|saved in event)'
    - 'No server_stream'
    - 'Decode of request failed'
    - 'A sister Mom failed to delete job'
    - '(?:ERROR|OKAY|POLL_JOB|reply) and (?:I''m|this is) not MS'
    - 'stream \d+ not found to job nodes'
    - 'event \d+ taskid \w+ not found'
    - 'unknown request type \d+ saved'
    - '(?:^|[,;] ?)Sender unknown$'
    - 'run_version recovery: exec_host \S+ != MOM name'
    - 'no stream to MS'
    - 'because open_demux failed'
    - 'error in stat_update'
    - 'unable to update attribute \S+ in stat_update'
    - 'Received noroute to dest |dis read failed: |decode_DIS_svrattrl failed'
    - 'unable to update attribute \S+ in job_obit'
    - '(?:^|[,;] ?)could not send restart$|vn_decode_DIS vn failed'
  meaning: Two of PBS's daemons cannot reach each other, or one does not recognise the other's address or job.
  confirm: pbsnodes {node}
  fix: Check the daemons on the head node, and that the node's name resolves to the address that it connects from.
  resubmit: needless
  examples:
    - 'Connection to pbs_comm pbs1:17001 down'
    - 'mom_server_all_update_stat, Could not contact any of the servers to send an update'
    - 'is_request, bad attempt to connect from 10.4.0.16:1022 (address not trusted - check entry in server_priv/nodes)'
    - 'Failed to send HELLO at pbs1:15001'
    - 'Unable to reach scheduler associated with job 4410.pbs1'
    - 'Job Obit notice received has error 15001'
    - 'im_request, bad connect from 10.4.0.16:15003'
    - 'Job not found after hold reply from MOM'
    - 'Unable to send delete job request to one or more sisters'
    - 'Failed to send dependency request to remote server, aborting job'
    - 'Premature end of message from addr 10.4.0.16:15003 on stream 3'
    - 'Server closed connection.'
    - 'Mother Superior talking to herself'
    - 'MS reset from 3 to 5 (10.4.0.13:15003)'
    - 'protocol version 3 unknown'
    - 'unknown command 41 sent'
    - 'No server_stream'
    - 'Decode of request failed'
    - 'A sister Mom failed to delete job'
    - 'got KILL_JOB OKAY and I''m not MS'
    - 'stream 4 not found to job nodes'
    - 'event 7 taskid 00000001 not found'
    - 'unknown request type 9 saved'
    - 'is_request, Sender unknown'
    - 'run_version recovery: exec_host n015 != MOM name n016, discarding job on that MOM'
    - 'no stream to MS'
    - 'because open_demux failed'
    - 'error in stat_update'
    - 'unable to update attribute resources_used.mem in stat_update'
    - 'sd 4, Received noroute to dest 10.4.0.16:15003, msg=""'
    - 'im_request, dis read failed: jobid'
    - 'decode_DIS_svrattrl failed'
    - 'unable to update attribute resources_used.mem in job_obit'
    - 'post_chkpt, could not send restart'
    - 'vn_decode_DIS vn failed'

- id: pbs.licence
  title: PBS has no licence to start jobs
  cause: resource-limit
  owner: admin
  match:
    - 'PBS license (?:server is down|is invalid)'
    - 'Exceeded number of licensed cpus'
    - 'Floating License unavailable'
    - 'Node has no PBS license'
  meaning: PBS Professional starts no job without a licence for its nodes.
  confirm: qstat -Bf
  fix: >-
    {if user}The job keeps its place in the queue.{end} {if admin}Check the licence server that `pbs_license_info`
    names.{end}
  resubmit: needless
  examples:
    - 'Not running any new jobs. PBS license server is down.'
    - 'Exceeded number of licensed cpus'
    - 'Floating License unavailable'
    - 'Node has no PBS license'

- id: pbs.server-state
  title: The server cannot read or save its state
  cause: filesystem
  owner: admin
  match:
    - 'Unable to (?:save|open|read) server data ?base'
    - 'Failed to save job/resv'
    - 'Removal of job from datastore failed'
    - 'Unlink of (?:job|reservation) file failed'
    - 'Recover of job \S+ failed'
    - 'Failed to update PBS datastore'
    - '(?:Removal of|Failed to purge) reservation(?: failed|$)'
    - 'Failed to (?:save|recover) (?:job \d+(?:\[\d*\])?|resv [RSM]\d+)\.\S'
    - 'Failed to (?:load|create temporary) job script for job '
  meaning: The server's database or spool cannot be read or written, so changes to jobs may be lost.
  confirm: qstat -Bf
  fix: >-
    {if user}Try again later.{end} {if admin}Check the free space and the mount of `PBS_HOME` on the head node, and that
    the data service runs.{end}
  resubmit: helps
  examples:
    - 'Unable to save server data base'
    - 'Failed to save job/resv, refer server logs for details'
    - 'Removal of job from datastore failed'
    - 'Unlink of job file failed'
    - 'Recover of job 4410.pbs1 failed'
    - 'Failed to update PBS datastore'
    - 'Removal of reservation failed'
    - 'job_save, Failed to save job 4410.pbs1 '
    - 'send_job, Failed to load job script for job 4410.pbs1'

- id: pbs.reservation-broken
  title: A reservation's queue could not be set up
  cause: node-config
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'Queue \S+ for reservation \S+ missing|failed to create queue for reservation'
    - 'Failed to start/enable reservation queue|failed to delete job \S+ from reservation'
    - 'Switching ALPS reservation failed'
  meaning: The server keeps a queue for each reservation, and could not make, find or change it.
  confirm: pbs_rstat -f
  fix: Read the lines before this one in the server's log. Delete the reservation and make it again.
  resubmit: after-fix
  examples:
    - 'Queue R71 for reservation R71.pbs1 missing'
    - 'failed to create queue for reservation'
    - 'Failed to start/enable reservation queue'
    - 'failed to delete job 4410.pbs1 from reservation R71.pbs1'
    - 'Switching ALPS reservation failed'

- id: pbs.noise
  title: Noise from a PBS daemon
  cause: benign
  role: warning
  tier: decisive
  owner: admin
  flags: [daemon]
  match:
    - 'Could not send mom hierarchy to host'
    - 'in set_proc_limits, '
    - 'in is_child_path, Failed to allocate memory'
    - 'cannot stat file \S+/maui\.ck'
    - 'the staging and execution directory \S+ already exists'
    - 'Skipping directly written/absent spool file'
    - 'is also the default project assigned to jobs'
    - 'hook event: accept req by default'
    - 'resources_used\S* cannot be accumulated'
    - 'Hook has no script content\. Skipping hook'
    - 'update from Mom without session id'
    - 'job running on at Server shutdown'
  meaning: The daemons log this when they start, or beside another error that has its own line.
  confirm: pbsnodes -l
  fix: Nothing is needed.
  resubmit: needless
  examples:
    - 'LOG_ERROR::send_hierarchy, Could not send mom hierarchy to host n016:15003'
    - 'Operation not permitted (1) in set_proc_limits, setrlimit failed'
    - 'No such file or directory (2) in is_child_path, Failed to allocate memory'
    - 'ERROR:    cannot stat file ''/opt/maui/maui.ck'', errno: 2 (No such file or directory)'
    - 'the staging and execution directory /scratch/pbs.4410.pbs1.x8z already exists'
    - 'Skipping directly written/absent spool file'
    - 'is also the default project assigned to jobs'
    - 'hook event: accept req by default'
    - 'Job 4410.pbs1 resources_used.energy cannot be accumulated: value from mom n016 not JSON-format'
    - 'Hook has no script content. Skipping hook'
    - 'update from Mom without session id'
    - 'job running on at Server shutdown'

- id: ticket.batch-late
  title: The server had already closed the job
  cause: benign
  role: warning
  tier: fallout
  owner: admin
  flags: [daemon]
  match:
    - 'Server rejected Obit'
    - 'Direct write is requested for job: '
  meaning: The scheduler tidied up after a job that had ended, or noted a setting. Nothing was lost.
  confirm: '{record}'
  fix: Nothing needs doing.
  resubmit: needless
  examples:
    - 'pbs_mom;Job;7320.pbs1;Job removed, Server rejected Obit'
    - 'Direct write is requested for job: 4410.pbs1, but the destination is not usecp-able from n016'

- id: pbs.mom-talk
  title: A request to a MOM or a sister failed
  cause: daemon-comms
  tier: failed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:[Ff]ail(?:ed|ure)|[Uu]nable to|[Cc]ould not|[Cc]annot|timed? ?out) (?:\S+ ){0,8}?(?:to|from|with|contact|reach) (?:the |all |parent |a )?(?:Mom|MOM|mom|Mother Superior|sisters?|sister moms?|pbs_comm)\b'
    - '\b(?:to|from) (?:parent mom|Mom|MOM|sister moms?|sisters|Mother Superior) (?:failed|timed out)'
    - '\b(?:POLL_JOB|KILL_JOB|ABORT_JOB|JOIN_JOB|SETUP_JOB|UPDATE_JOB|DELETE_JOB|DELETE_REPLY|EXEC_PROLOGUE|SPAWN_TASK)\b.{0,30}? returned (?:ERROR|error)'
    - 'in (?:im_request|send_sisters\w*|send_obit|open_demux|is_request|tm_request), '
    - '\b(?:tpp_\w+|pbs_comm)\b.{0,60}?(?:(?:[Ff]ail(?:ed|ure|s)|[Uu]nable to|[Cc]ould ?n[o'']t|[Cc]an ?not|[Ee]rror)|\bdown\b)'
  meaning: One of PBS's daemons could not deliver a request to a MOM, or got an error back.
  confirm: pbsnodes -l
  fix: >-
    {if user}If the job was lost, submit it again.{end} {if admin}Read the MOM logs of the job's nodes around that time,
    and check the network between them.{end}
  resubmit: helps
  examples:
    - 'Unable to send delete request to sister moms'
    - 'warning: send of IM_EXEC_PROLOGUE to parent mom failed'
    - 'im_request, POLL_JOB returned ERROR 15009'
    - 'LOG_ERROR::End of File (15086) in im_request, KILL/ABORT request returned error 15086 from 10.4.0.16:938'
    - 'tpp_send failed on stream 3'

- id: pbs.node-silent
  title: The server cannot contact a node
  cause: node-failure
  tier: broad
  owner: admin
  flags: [daemon, fault, step, silence]
  match:
    - 'ALERT: unable to contact node (?P<node>[A-Za-z][\w-]*)[\w.-]*'
    - '(?:^|;)Mom is down$'
  meaning: The node's MOM does not answer. The server marks the node down if that lasts.
  confirm: '{node_status}'
  fix: >-
    {if user}If the job was lost, submit it again.{end} {if admin}Check the power, the network and pbs_mom of
    {node}.{end}
  resubmit: helps
  examples:
    - 'ALERT: unable to contact node n016'
    - 'Mom is down'

- id: pbs.failover
  title: The PBS servers are failing over
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - 'Failover Secondary Server at \S+ has gone active'
    - 'Secondary (?:has not received handshake|unable to stat server live|attempting to connect with Primary|not idling, aborting)'
    - '(?:Unable to contact|Could not communicate with|Cannot get network address of|takeover from) [Ss]econdary'
    - 'unable to obtain Primary Server''s network address'
    - 'PBS data service (?:is up on|at) the (?:primary|secondary)'
  meaning: >-
    The primary and the secondary server lost touch, or one took over from the other. Commands may fail for some
    minutes; running jobs go on.
  confirm: qstat -B
  fix: >-
    {if user}Try again in a few minutes.{end} {if admin}Find out why the primary stopped answering. Before you start it
    again, check that both hosts mount PBS_HOME and that only one runs the data service.{end}
  resubmit: helps
  examples:
    - 'Failover Secondary Server at pbs2 has gone active'
    - 'Secondary has not received handshake in 12 seconds'
    - 'Unable to contact Secondary Server but it appears to be running; it may need to be shutdown manually.'
    - 'unable to obtain Primary Server''s network address'
    - 'PBS data service is up on the secondary instance, attempting to stop it'

- id: pbs.start-refused
  title: A PBS daemon could not start
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - 'neither primary or secondary server'
    - 'Unable to get (?:my|server) host name'
    - 'pbsd_init failed'
    - 'A serverdb from a prior version has not yet been updated'
    - 'Failed to start Python interpreter'
    - '(?:Server@\S+|pbs_mom|pbs_sched|pbs_comm)[:,] [Uu]nable to open lock file'
    - 'pbs_(?:server|mom|sched|comm)\S*: Must be run (?:by|as) root'
    - 'Unable to configure temporary directory'
    - 'Bad (?:MOM|Server|RM) port value'
    - '(?:Stack limit setting|Getting current Stack limit) failed'
    - 'pbs_mom: Unable to open logfile'
    - 'unable to change working directory to mom home'
    - 'one of chk_file_sec failed'
    - 'Unable to obtain my host name'
    - 'config file\(s\) parsing failed'
    - 'Mom RM port must be one greater than'
    - 'pre_poll failed'
  meaning: The daemon stopped while starting, on its host name, its settings or its files.
  confirm: cat /etc/pbs.conf
  fix: >-
    Read the lines just above in the same log. Check that the names in /etc/pbs.conf resolve to this host, and that no
    older copy of the daemon still runs.
  resubmit: needless
  examples:
    - 'neither primary or secondary server'
    - 'Unable to get my host name'
    - 'pbsd_init failed'
    - 'A serverdb from a prior version has not yet been updated'
    - 'Failed to start Python interpreter'
    - 'Server@pbs1: unable to open lock file'
    - 'pbs_server.bin: Must be run by root'
    - 'Unable to configure temporary directory'
    - 'Bad MOM port value x'
    - 'Stack limit setting failed'
    - 'pbs_mom: Unable to open logfile'
    - 'unable to change working directory to mom home'
    - 'one of chk_file_sec failed'
    - 'Unable to obtain my host name'
    - 'config file(s) parsing failed'
    - 'Mom RM port must be one greater than'
    - 'pre_poll failed'

- id: pbs.network-start
  title: A PBS daemon could not open its network
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - 'init_network(?:_add)? failed'
    - 'Unable to determine TPP node name'
    - 'Error setting TPP config'
    - 'tpp_init failed'
    - '(?:server|resource \(tcp\)) port = \d+, errno = '
  meaning: The daemon could not listen on its port, or could not work out its own address for pbs_comm.
  confirm: ss -ltnp 'sport >= :15001 and sport <= :17001'
  fix: Stop the process that holds the port, or correct PBS_LEAF_NAME and PBS_LEAF_ROUTERS in /etc/pbs.conf.
  resubmit: needless
  examples:
    - 'init_network failed using ports Server:15001 Scheduler:15004 MOM:15002 RM:15003'
    - 'Unable to determine TPP node name'
    - 'Error setting TPP config'
    - 'tpp_init failed'
    - 'server port = 15002, errno = 98, already in use'

- id: pbs.dataservice
  title: The server cannot reach its database
  cause: daemon-comms
  owner: admin
  match:
    - '(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not) (?:initialize|start|connect to|stop) (?:the )?PBS [Dd]ata ?service'
  meaning: >-
    pbs_server keeps its jobs in PostgreSQL, and that service is down or refuses it. The server does not answer
    meanwhile.
  confirm: ps -fC postgres
  fix: Read the newest log under PBS_HOME/datastore, and check the free space and the owner of that folder.
  resubmit: needless
  examples:
    - 'Failed to initialize PBS dataservice'

- id: pbs.discarded
  title: The server told the MOM to drop a job
  cause: unknown
  role: cascade
  tier: exit
  owner: admin
  flags: [daemon]
  match:
    - 'Job discarded at request of Server'
    - 'Job requeued, discard response received'
  meaning: The server had already requeued, purged or ended the job, and the node still had a copy.
  confirm: '{record}'
  fix: Read the server's lines for the job before this, which give the reason.
  resubmit: needless
  examples:
    - 'Job discarded at request of Server'
    - 'Job requeued, discard response received'

- id: pbs.preemption-failed
  title: The scheduler could not preempt a job
  cause: waiting
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'Job failed to be preempted'
  meaning: This job goes on running, so the job that was to replace it still waits.
  confirm: qmgr -c "list sched"
  fix: Check that preempt_order names a method that the job allows.
  resubmit: needless
  examples:
    - 'Job failed to be preempted'

- id: pbs.unkillable
  title: A job's process would not die
  cause: unkillable
  owner: admin
  flags: [daemon]
  match:
    - 'SEC_EVENT \|unkillable process'
  meaning: The MOM killed a process of the job, and it stayed. It is usually blocked on a file system.
  confirm: ssh {node} 'ps -eo stat,pid,wchan:30,cmd | grep ^D'
  fix: Find what the process waits for. If that cannot be restored, take {node} offline and reboot it.
  resubmit: needless
  examples:
    - 'SEC_EVENT |unkillable process|host n016'

- id: pbs.cgroup-left
  title: A job's cgroup could not be removed
  cause: unkillable
  owner: admin
  flags: [daemon]
  match:
    - 'Unable to clean up one or more cgroups'
  meaning: Processes of an ended job are still in its cgroup, so the cgroups hook set the node offline.
  confirm: ssh {node} ps -eo state,pid,user,wchan:30,comm
  fix: >-
    Look for processes in state D, and at the file system that they wait for. The hook returns the node once they are
    gone.
  resubmit: needless
  examples:
    - 'Hook pbs_cgroups: Unable to clean up one or more cgroups'
