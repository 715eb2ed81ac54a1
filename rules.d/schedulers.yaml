# What LSF, PBS, Torque, Maui, Moab and other schedulers say in much the same words.

- id: scheduler.memory-kill
  title: The scheduler ended the job for its memory
  cause: out-of-memory
  tier: limit
  owner: user
  match:
    - 'has exceeded memory allocation on node|killed by YARN for exceeding memory'
  meaning: The job used more memory than it asked for.
  confirm: '{usage}'
  fix: Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or run fewer tasks on each node.
  resubmit: after-fix
  examples:
    - 'Job 7340.srv has exceeded memory allocation on node cn014'
    - 'Container killed by YARN for exceeding memory limits. 9.1 GB of 9 GB physical memory used.'

- id: scheduler.time-kill
  title: The scheduler ended the job at its time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - 'job\.exception type=timeout|this job is timed-out'
  meaning: The job was still running when its time ran out.
  confirm: '{usage}'
  fix: >-
    Ask for more time{if more_time}, for example with `{more_time}`{end}, or write checkpoints and continue in a second
    job.
  resubmit: after-fix
  examples:
    - '60.012s: job.exception type=timeout severity=0 resource allocation expired'
    - 'Caught signal SIGUSR2 on cn014: this job is timed-out.'

- id: scheduler.disk-kill
  title: The job passed its local disk quota
  cause: disk-full
  tier: limit
  owner: user
  match:
    - 'exceeding (?:its )?(?:jobfs|scratch|disk|tmp\w*|local \w+) (?:quota|limit)'
  meaning: The job wrote more to a node's own disk than it asked for. The limit holds on each node.
  confirm: '{usage}'
  fix: Ask for more local disk, or point TMPDIR at shared scratch.
  resubmit: after-fix
  examples:
    - 'Job 7342.srv killed due to exceeding jobfs quota.'

- id: scheduler.hook-failed
  title: A hook or script around the job failed
  cause: prolog-epilog
  owner: admin
  flags: [daemon]
  match:
    - ';Hook;.{0,200}?(?:Traceback|Error|[Ee]xception|[Ff]ailed)|Cgroup(?:Processing|Config|Busy|Limit)Error|PBS server internal error \(15011\) in'
  meaning: A site's script, which the scheduler runs before or after each job, ended with an error.
  confirm: '{record}'
  fix: Read the script's error in the node daemon's log on {node}, correct it, and release the held jobs.
  resubmit: after-fix
  examples:
    - '03/04/2026 10:12:40;0080;pbs_python;Hook;pbs_python;[''Traceback (most recent call last):'''
    - 'CgroupProcessingError: the cgroup could not be made'
    - 'PBS server internal error (15011) in Error evaluating Python script'

- id: ticket.batch-silent
  title: A scheduler daemon does not answer
  cause: daemon-comms
  tier: broad
  owner: admin
  match:
    - '\b(?:pbs_(?:server|comm|sched|mom)|trqauthd|PBS data ?service|mbatchd|sbatchd) (?:is not running|dead but|is stopped|not running)'
    - 'Could not contact Scheduler|Batch protocol error|Request not allowed: Server shutting down|(?:q[a-z]{2,5}|pbsnodes): (?:No free connections|Time out|[Cc]annot connect)'
    - 'Contacting batch daemon: Communication time|Timeout on connect call to server|Connection refused by server|XDR (?:encode/decode|operation) error'
    - 'Could not find any usable IP address for host|cannot resolve IP address for|Invalid local hostname: '
    - 'cannot connect to host \S+ port \d+|stream_eof, connection to \S+ is bad|server rejected job obit'
    - 'lsb_pjob_\w+(?:\(\S*\))? failed|cannot load (?:cluster resources|workload|queue \w+) on RM'
  meaning: >-
    A command or a daemon could not reach another part of the scheduler: it is stopped, overloaded, or its name does
    not resolve.
  confirm: '{if lsf}lsid{else}{if pbs torque}qstat -B{else}{limits}{end}{end}'
  fix: >-
    Check that the daemon runs, that its host name resolves to the same address everywhere, and that its port is
    open.{if user} Try again in a few minutes.{end}
  resubmit: helps
  examples:
    - 'pbs_comm is not running'
    - 'qrun: Could not contact Scheduler'
    - 'Timeout on connect call to server'
    - 'Could not find any usable IP address for host pbs1'
    - 'LOG_ERROR::stream_eof, connection to cn14 is bad, remote service may be down'
    - 'lsb_pjob_connect_to_res(cn14) failed.'
    - 'ALERT:    cannot load cluster resources on RM (RM ''pbs1'' failed in function ''clusterquery'')'
    - 'qstat: Batch protocol error'
    - 'qdel: Request not allowed: Server shutting down'
    - 'qstat: No free connections'
    - 'Contacting batch daemon: Communication timeout'
    - 'cn14: Connection refused by server'
    - 'bjobs: XDR encode/decode error'
    - 'cannot resolve IP address for host ''pbs1'''
    - 'Invalid local hostname: pbs1'
    - 'cannot connect to host pbs1 port 15001'
    - 'pbs_mom;Job;7320.pbs1;server rejected job obit - 15008'
  near_misses:
    - 'pbs_comm is pid 4410'

- id: scheduler.too-many-clients
  title: The scheduler has too many clients
  cause: resource-limit
  owner: admin
  match:
    - 'Server connection table full'
  meaning: The server has no room for another connection, usually because scripts ask it about jobs in a tight loop.
  confirm: ss -t state established
  fix: Find the hosts that hold most connections to the server.{if user} Try again in a few minutes.{end}
  resubmit: helps
  examples:
    - 'qstat: Server connection table full'

- id: ticket.batch-setup
  title: A scheduler daemon is set up wrongly
  cause: node-config
  tier: broad
  owner: admin
  match:
    - 'pbs_(?:mom|server|sched|comm) startup failed|another (?:mom|server) running|pbsconf error: |Server has no node list'
    - 'Unable to open file lsf\.conf|Bad configuration environment|LSB_SHAREDIR not defined|Cannot find restarted or newly submitted job''s submission host'
    - '(?:[Cc]ould not|[Uu]nable to|[Ff]ailed to) (?:create|init\w*|mount) (?:the |job |root )?(?:cpuset|cgroup)|Failed to assign resources'
    - 'LOG_ERROR::.{0,60}?(?:trq_cg_\w+|cpuset|cgroup)'
    - 'processor mismatch on node|node \S+ has more processors utilized than'
    - 'LOG_ERROR::.{0,60}?(?:read_layout_file|setup_nodeboards)'
  meaning: The daemon's configuration, files or licence do not fit the host, so it does not start or cannot run jobs.
  confirm: '{if lsf}lsadmin ckconfig -v{else}{node_status}{end}'
  fix: Correct what the message names, and restart the daemon.
  resubmit: after-fix
  examples:
    - 'pbs_mom startup failed, exit 3 aborting.'
    - 'ls_initdebug: Unable to open file lsf.conf'
    - 'Could not create cpuset for job 7320.pbs1'
    - 'pbs_mom;LOG_ERROR::trq_cg_add_process_to_cgroup, could not open tasks'
    - 'WARNING:  processor mismatch on node ''cn14'''
    - 'pbs_mom: LOG_ERROR::setup_nodeboards, no layout'
    - 'pbs_mom: another mom running'
    - 'pbsconf error: pbs conf variables not found: PBS_HOME'
    - 'pbsnodes: Server has no node list'
    - 'Bad configuration environment, something missing in lsf.conf?'
    - 'bqueues: LSB_SHAREDIR not defined'
    - 'Cannot find restarted or newly submitted job''s submission host and host type'
    - 'Failed to assign resources to the job'
    - 'ALERT:  node ''cn14'' has more processors utilized than dedicated (9 > 8)'

- id: ticket.batch-spool
  title: The scheduler cannot write its own files
  cause: filesystem
  tier: broad
  owner: admin
  match:
    - 'Unable to (?:write|open) script file|Spool copy failed for this host'
  meaning: The server could not store the job. Its spool directory is full or its file system is failing.
  confirm: df -h /var/spool
  fix: Make room in the spool directory, where old logs are the usual load.
  resubmit: after-fix
  examples:
    - 'qsub: Unable to write script file'
    - 'cn14: Spool copy failed for this host'

- id: ticket.batch-denied
  title: The scheduler did not accept the user
  cause: auth
  tier: broad
  beats: [poe.launch-failed]
  owner: admin
  match:
    - 'ruserok failed validating|[Uu]ser \S+ does not exist in server password file|auth: error returned: |Unable to authenticate connection|Failed to send auth request'
    - '0031-212 pmd|denied access from host'
  meaning: The server or the node does not know this user, or does not trust the host that the request came from.
  confirm: id {username}
  fix: Check that the account exists on the server and the nodes, and that the submit host is allowed.
  resubmit: after-fix
  examples:
    - 'auth: error returned: 15007'
    - 'ERROR: 0031-212 pmd: node cn14: user ana denied access from host login1'
    - 'MSG=ruserok failed validating ana/ana from login1'
    - 'MSG=User ana does not exist in server password file'
    - 'Unable to authenticate connection (pbs1:15001)'
    - 'auth: Failed to send auth request'

- id: scheduler.wrong-host
  title: Jobs cannot be submitted from this host
  cause: bad-request
  owner: user
  match:
    - '[Ss]ubmission (?:is )?not (?:allowed|permitted) from this host'
  meaning: The site takes jobs only from some hosts, and usually not from compute nodes.
  confirm: hostname
  fix: Submit from a login node. If one job submits the next, submit both at the start, with a dependency between them.
  resubmit: after-fix
  examples:
    - 'filter: submission not permitted from this host (cn014)'

- id: ticket.batch-request
  title: The scheduler refused the request
  cause: bad-request
  tier: broad
  owner: user
  match:
    - 'Dependency condition syntax error|Bad (?:host name, host group|time specification|resource name|user group name|host specification|job name|CPU limit)|Queue does not have enough per-|User not in the specified user group|Job array index error|Bad argument for option -'
    - 'Resource invalid in "select"|Resource limit exceeds allowable|cannot locate feasible nodes|Illegal attribute or resource value|[Uu]sage: (?:qsub \[|bsub \[)'
    - 'illegally formed (?:job identifier|destination)|submit filter returned an error code|ERROR: +cannot submit job|Bad jobId|Job (?:array|group) does not exist'
  meaning: An option is missing or malformed, or asks for what the queue does not give.
  confirm: '{limits}'
  fix: Correct the option that the message names, and submit again. `{limits}` shows what the queues allow.
  resubmit: after-fix
  examples:
    - 'Dependency condition syntax error'
    - 'usage: qsub [-a date_time] [-A account_string] [-c interval]'
    - 'qdel: illegally formed job identifier: fit7'
    - '25:99: Bad time specification'
    - 'Queue does not have enough per-user job slots'
    - 'geo: User not in the specified user group'
    - 'Job array index error'
    - 'Bad argument for option -R'
    - 'qsub: Resource invalid in "select" specification: walltime'
    - 'qsub: Resource limit exceeds allowable'
    - 'MSG=cannot locate feasible nodes'
    - 'qalter: Illegal attribute or resource value'
    - 'qsub: submit filter returned an error code, aborting job submission.'
    - 'ERROR:    cannot submit job - no such class'
    - 'bkill: Bad jobId'
    - 'fit: Job array does not exist'

- id: ticket.batch-suspended
  title: The scheduler made way for other work
  cause: preempted
  tier: failed
  owner: admin
  flags: [last-resort, vague, daemon]
  match:
    - 'Host load exceeded threshold'
  meaning: The job was stopped or requeued to make room for other work, and goes on when there is room again.
  confirm: '{status}'
  fix: >-
    {if admin}Nothing needs mending unless it happens too often.{else}Wait, or use a queue whose jobs are not
    suspended.{end}
  resubmit: needless
  examples:
    - ' Host load exceeded threshold:  1-minute CPU run queue length (r1m)'

- id: ticket.batch-node-lost
  title: The job's node was lost
  cause: node-failure
  tier: minor
  owner: admin
  flags: [last-resort, silence]
  match:
    - 'Unable to contact execution host|Load information on execution host\(s\) is unavailable'
    - 'MPT: shepherd terminated: (?P<node>[A-Za-z0-9][\w.-]*\w)|failed to receive scheduled heartbeat|A critical communication path was lost'
    - '\b[Hh]ost <?(?P<node>[A-Za-z][\w.-]*\d[\w.-]*)>? (?:became|is|was) (?:unavailable|unreachable)'
  meaning: The scheduler lost touch with a node while it ran the job.
  confirm: '{node_status}'
  fix: Check {node} through its console.
  resubmit: helps
  examples:
    - 'Job <7320>: Unable to contact execution host'
    - 'MPT: shepherd terminated: cn14.example.org - job aborting'
    - 'Host <cn14> became unavailable'
    - ' Load information on execution host(s) is unavailable'
    - 'the daemon on cn14 failed to receive scheduled heartbeat'
    - 'A critical communication path was lost to cn14'

- id: ticket.batch-unkillable
  title: A deleted job does not go away
  cause: unkillable
  tier: died
  owner: admin
  flags: [last-resort, daemon]
  match:
    - 'Delete already in progress'
    - 'not killing process \(pid=\d+/state=D|Job <\d+>: Operation is in progress'
  meaning: The job was told to end, but its node has not reported it gone. That is usually hung I/O or a hung node.
  confirm: '{status}'
  fix: >-
    Look on {node} for processes in state D. Purge the job{if free_stuck} with `{free_stuck}`{end} only when they are
    gone.
  resubmit: needless
  examples:
    - 'qdel: Delete already in progress 7320.pbs1'
    - 'pbs_mom;Job;7320.pbs1;kill_task: not killing process (pid=4410/state=D) with sig 9'
    - 'Job <7320>: Operation is in progress'

- id: ticket.batch-site-script
  title: A site script around the job failed
  cause: prolog-epilog
  tier: broad
  owner: admin
  match:
    - '(?:[Pp]re|[Pp]ost)-?(?:exec|execution)\b(?: command| script)? (?:failed|has failed|exited with|timed out)|Could not run prolog'
  meaning: A pre-exec, post-exec, prologue or hook that the site runs for each job ended with an error.
  confirm: '{record}'
  fix: Run the script by hand on {node} and fix what it reports.
  resubmit: helps
  examples:
    - 'Pre-exec command failed on host cn14'
    - 'Could not run prolog for job 7320'

- id: ticket.batch-ended
  title: Someone told the scheduler to end the job
  cause: cancelled
  tier: failed
  owner: user
  flags: [last-resort, vague, daemon]
  match:
    - 'Job <\d+(?:\[\d+\])?> is being (?:terminated|killed)|job signaled with SIG(?:KILL|TERM) by'
  meaning: A person or a script told the scheduler to end the job.
  confirm: '{record}'
  fix: Find who sent it in the job's history{if record}, with `{record}`{end}, and resubmit if it was a mistake.
  resubmit: helps
  examples:
    - 'Job <7320> is being terminated'
    - '7320.pbs1;job signaled with SIGTERM by ana@login1'

- id: ticket.batch-rejected
  title: A scheduler command refused the request
  cause: bad-request
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - 'Reject reply code=150\d\d\((?:Invalid request|Illegal|Unknown (?:queue|resource)|Job exceeds|Bad )|\b(?:qalter|qdel|qhold|qrls|qmove|qmgr|qrun|pbs_rsub|msub|bmod|bswitch)(?:: Illegal|: illegal|: Invalid|: invalid|: Cannot|: Unknown (?!Job))|qmgr obj=\S* svr=\S+: '
  meaning: The server, or the site's submit filter, does not take the request as it is written.
  confirm: '{limits}'
  fix: Change what the message names, and send the request again.
  resubmit: after-fix
  examples:
    - 'qalter: Cannot modify attribute while job running'
    - 'qmgr obj=long svr=default: Unknown queue'
    - 'Reject reply code=15004(Invalid request), aux=0, type=ModifyJob'

- id: ticket.refused
  title: The scheduler refused the request
  cause: bad-request
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - '\b(?:sbatch|salloc): error: (?!slurm_|Job allocation)\w'
    - '\b(?:srun|sbatch|salloc): fatal: |(?:scontrol|sacctmgr|sacct|squeue): error: (?:Invalid|Unknown)'
    - '\bqsub: (?:[Ii]llegal|[Ii]nvalid|[Uu]nknown|Bad |[Cc]annot|Job rejected)'
  meaning: The submit command turned the request down. The wording is often the site's own, from a submit filter.
  confirm: '{limits}'
  fix: >-
    Change the option that the message names; the site's documentation lists the allowed values. If it names none,
    submit with only the queue, the account and a time limit, then add the other options one at a time.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Jobs in this partition must ask for a GPU'
    - 'salloc: fatal: this site takes no interactive jobs today'
    - 'qsub: Job rejected by the site'
    - 'squeue: error: Invalid user: anna'
  near_misses:
    - 'qsub: waiting for job 7322.srv to start'

- id: ticket.daemon-unreachable
  title: A scheduler's part cannot reach another
  cause: daemon-comms
  tier: failed
  owner: admin
  flags: [last-resort, vague, daemon]
  match:
    - '(?:slurm|sacct|squeue|sinfo|srun|sbatch|scontrol|pbs_|PBS_|qstat|qsub|mbatchd|sbatchd|LSF ).{0,160}?(?:Connection (?:refused|timed out|reset by peer)|No route to host|Name or service not known|Temporary failure in name resolution|[Cc]ommunication (?:failure|time ?out))'
  meaning: A command or a daemon of the scheduler could not open a connection to its peer, or lost it.
  confirm: '{if lsf}lsid{else}{if slurm}scontrol ping{else}{limits}{end}{end}'
  fix: Check that the daemon on the other host runs, and that its name resolves and its port is open from this one.
  resubmit: after-fix
  examples:
    - 'scontrol: error: _sock_connect: Connection refused'
