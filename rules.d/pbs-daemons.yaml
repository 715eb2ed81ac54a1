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

- id: pbs.mom-config
  title: The MOM cannot use its configuration
  cause: node-config
  owner: admin
  match:
    - 'parsing vnode definitions file'
    - 'Unable to resolve my host name'
    - 'Local host does not have loopback interface'
    - 'invalid value for PBS_CORE_LIMIT'
  meaning: A daemon found a fault in its settings, or in those of its host.
  confirm: '{node_status}'
  fix: Correct what the line names, and restart the daemon.
  resubmit: needless
  examples:
    - 'error(s) parsing vnode definitions file /var/spool/pbs/mom_priv/config.d/numa'
    - 'pbs_mom: Unable to resolve my host name'
    - 'Local host does not have loopback interface configured or pingable.'
    - 'invalid value for PBS_CORE_LIMIT in pbs.conf, continuing with default core limit.'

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
    - 'im_request, bad connect from'
    - 'Job not found after hold reply from MOM'
    - 'Unable to send delete job request to one or more sisters'
    - 'Failed to send dependency request to remote server'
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

- id: pbs.licence
  title: PBS has no licence to start jobs
  cause: resource-limit
  owner: admin
  match:
    - 'PBS license (?:server is down|is invalid)'
    - 'Exceeded number of licensed cpus'
    - 'Floating License unavailable'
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
  meaning: The daemons log this when they start, or beside another error that has its own line.
  confirm: pbsnodes -l
  fix: Nothing is needed.
  resubmit: needless
  examples:
    - 'LOG_ERROR::send_hierarchy, Could not send mom hierarchy to host n016:15003'
    - 'Operation not permitted (1) in set_proc_limits, setrlimit failed'
    - 'No such file or directory (2) in is_child_path, Failed to allocate memory'
    - 'ERROR:    cannot stat file ''/opt/maui/maui.ck'', errno: 2 (No such file or directory)'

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

- id: pbs.node-silent
  title: The server cannot contact a node
  cause: node-failure
  tier: broad
  owner: admin
  flags: [daemon, fault, step, silence]
  match:
    - 'ALERT: unable to contact node (?P<node>[A-Za-z][\w-]*)[\w.-]*'
  meaning: The node's MOM does not answer. The server marks the node down if that lasts.
  confirm: '{node_status}'
  fix: >-
    {if user}If the job was lost, submit it again.{end} {if admin}Check the power, the network and pbs_mom of
    {node}.{end}
  resubmit: helps
  examples:
    - 'ALERT: unable to contact node n016'
