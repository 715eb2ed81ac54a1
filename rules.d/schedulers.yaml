# What LSF, PBS, Torque, Maui, Moab and other schedulers say in much the same words.

- id: scheduler.disk-kill
  title: The job passed its local disk quota
  cause: disk-full
  tier: limit
  owner: user
  match:
    - 'exceeding (?:its )?(?:jobfs|scratch|disk|tmp\w*|local \w+) (?:quota|limit)|exceeded (?:its )?(?:jobfs|scratch|disk) (?:quota|limit|allocation)'
  meaning: The job wrote more to a node's own disk than it asked for. The limit holds on each node.
  confirm: qstat -xf {job}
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
    - '\d *(?:: in prolog|: in epilog|: in pestart|: in pestop)|post-exec command exited with non-zero|Post job process failed'
  meaning: A site's script, which the scheduler runs before or after each job, ended with an error.
  confirm: tracejob {job}
  fix: Read the script's error in the node daemon's log on {node}, correct it, and release the held jobs.
  resubmit: after-fix
  examples:
    - '03/04/2026 10:12:40;0080;pbs_python;Hook;pbs_python;[''Traceback (most recent call last):'''
    - 'failed       8   : in prolog'

- id: ticket.batch-silent
  title: A scheduler daemon does not answer
  cause: daemon-comms
  tier: broad
  owner: admin
  match:
    - '\b(?:pbs_(?:server|comm|sched|mom)|trqauthd|PBS data ?service|mbatchd|sbatchd) (?:is not running|dead but|is stopped|not running)'
    - 'Could not contact Scheduler|Batch protocol error|Server connection table full|Request not allowed: Server shutting down|(?:q[a-z]{2,5}|pbsnodes): (?:No free connections|Protocol|Time out|Cannot connect|cannot connect)|Error communicating with \S+\('
    - 'Contacting batch daemon: Communication time|Timeout on connect call to server|Connection refused by server|XDR (?:encode/decode|operation) error|Failed in an? LSF library call|LIM is (?:down|unreachable)|Cannot (?:connect to|locate|contact) (?:the )?(?:master |management host )?LIM|Slave LIM configuration|[Cc]annot connect to (?:the )?(?:RES|mbatchd|sbatchd)|Failed in (?:talking to server to start|receiving the reply from server)'
    - 'Could not find any usable IP address for host|Unable to resolve (?:my own |local )?host ?name|cannot resolve (?:IP address|hostname) for|Can not resolve name for server|no valid IP address found for|Invalid local hostname: '
    - 'cannot connect to host \S+ port \d+|[Cc]ould not contact \S+ \(rc: |Could not contact node|stream_eof, connection to \S+ is bad|Premature end of message|[Ff]ailed to (?:start|connect to) PBS data ?service|communication error \S+:\d+ \(|cannot connect to (?:Moab|[Mm]aui|resource manager)|server rejected job obit'
    - 'lsb_pjob_\w+(?:\(\S*\))? failed|LOG_ERROR::.{0,80}?(?:tcp_connect_sockaddr|svr_connect|send_job_work|mom_server_\w+|wait_request|connect_to_server)|Failed to (?:open|read) (?:a )?(?:connection|reply) (?:to|from) (?:pbs_|server|MOM)'
    - 'ERROR: +(?:cannot connect to server|client timed out|cannot establish connection)|cannot load (?:cluster resources|workload|queue \w+) on RM|(?:qsub|qstat|qdel|pbsnodes): Unknown [Hh]ost'
  meaning: >-
    A command or a daemon could not reach another part of the scheduler: it is stopped, overloaded, or its name does
    not resolve.
  confirm: qstat -B; lsid
  fix: >-
    Check that the daemon runs, that its host name resolves to the same address everywhere, and that its port is open.
  resubmit: helps
  examples:
    - 'pbs_comm is not running'
    - 'qrun: Could not contact Scheduler'
    - 'Timeout on connect call to server'
    - 'Could not find any usable IP address for host pbs1'
    - 'LOG_ERROR::stream_eof, connection to cn14 is bad, remote service may be down'
    - 'lsb_pjob_connect_to_res(cn14) failed.'
    - 'ALERT:    cannot load cluster resources on RM (RM ''pbs1'' failed in function ''clusterquery'')'
  near_misses:
    - 'pbs_comm is pid 4410'

- id: ticket.batch-setup
  title: A scheduler daemon is set up wrongly
  cause: node-config
  tier: broad
  owner: admin
  match:
    - 'pbs_(?:mom|server|sched|comm) startup failed|another (?:mom|server) running|pbsconf error: |Security violation with "|chk_file_sec, |Server has no node list|pbs_server_db_open: '
    - 'Unable to open file lsf\.conf|Bad configuration environment|LSF_(?:ENVDIR|SERVERDIR|CONFDIR) (?:is )?not defined|LSB_SHAREDIR not defined|Host does not have a software license|Cannot find restarted or newly submitted job''s submission host|not (?:defined|used) (?:in|by) (?:the )?(?:LSF )?cluster'
    - '(?:[Cc]ould not|[Uu]nable to|[Ff]ailed to) (?:create|init\w*|mount) (?:the |job |root )?(?:cpuset|cgroup)|Failed to assign (?:job )?resources|[Nn]o cgroups? (?:are )?enabled|PBS license (?:is invalid|server is down)'
    - 'LOG_ERROR::.{0,60}?(?:trq_cg_\w+|cpuset|cgroup)|Node has no (?:mem|ncpus)|LOG_ERROR::.{0,60}?(?:read_config|setup_nodes|nvml|NVML)'
    - 'processor mismatch on node|UNKNOWN (?:host )?(?:type|model)\b|node \S+ has more processors utilized than'
    - 'LOG_ERROR::.{0,60}?(?:read_layout_file|setup_nodeboards)'
  meaning: The daemon's configuration, files or licence do not fit the host, so it does not start or cannot run jobs.
  confirm: pbs_probe; lsadmin ckconfig -v
  fix: Correct what the message names, and restart the daemon.
  resubmit: after-fix
  examples:
    - 'pbs_mom startup failed, exit 3 aborting.'
    - 'ls_initdebug: Unable to open file lsf.conf'
    - 'Could not create cpuset for job 7320.pbs1'
    - 'pbs_mom;LOG_ERROR::trq_cg_add_process_to_cgroup, could not open tasks'
    - 'WARNING:  processor mismatch on node ''cn14'''
    - 'pbs_mom: LOG_ERROR::setup_nodeboards, no layout'

- id: ticket.batch-spool
  title: The scheduler cannot write its own files
  cause: filesystem
  tier: broad
  owner: admin
  match:
    - 'cannot (?:write|open|create) (?:job command|job script|script) file|Unable to (?:write|open) script file|Failed to save job/resv|Unable to save server data base|Spool copy failed for this host|Cannot (?:create|write) (?:the )?job (?:info )?file'
  meaning: The server could not store the job. Its spool directory is full or its file system is failing.
  confirm: df -h /var/spool
  fix: Make room in the spool directory, where old logs are the usual load, and submit again.
  resubmit: after-fix
  examples:
    - 'qsub: Unable to write script file'

- id: ticket.batch-denied
  title: The scheduler did not accept the user
  cause: auth
  tier: broad
  beats: [poe.launch-failed]
  owner: admin
  match:
    - 'Expired credential|job has bad password|Bad GID for job execution|ruserok failed validating|[Uu]ser \S+ does not exist in server password file|No Permission\.|Failed to get user password|There is no such user account|auth: error returned: |Unable to authenticate connection|Failed to send auth request|is not authorized to (?:run|execute|perform) '
    - 'pam_pbssimpleauth.{0,60}?denied|0031-212 |denied access from host'
    - '[Ss]ubmission (?:is )?not (?:allowed|permitted) from this host|is no submit host|can''t get password entry for user|[Hh]ost \S+ (?:is )?not (?:authorized|allowed) to submit'
  meaning: The server or the node does not know this user, or does not trust the host that the request came from.
  confirm: id; qmgr -c 'list server'
  fix: Check that the account exists on the server and the nodes, and that the submit host is allowed.
  resubmit: after-fix
  examples:
    - 'auth: error returned: 15007'
    - 'ERROR: 0031-212 pmd: node cn14: user ana denied access from host login1'
    - 'Job submission is not allowed from this host.'

- id: ticket.batch-request
  title: The scheduler refused the request
  cause: bad-request
  tier: broad
  owner: user
  match:
    - 'Dependency condition syntax error|Bad (?:host name, host group|time specification|resource name|user group name|host specification|job name|CPU limit)|Queue does not have enough per-|Cannot exceed queue''s|User not in the specified user group|Job array index error|(?:MEM|RUN)LIMIT: |Bad argument for option -'
    - 'Resource invalid in "select"|cannot be used with "select"|Cannot have "place" without|Array job exceeds server or queue size|Resource limit exceeds allowable|node\(s\) specification error|Job exceeds queue resource|cannot locate feasible nodes|Illegal attribute or resource value|[Uu]sage: (?:qsub \[|bsub \[)|Unknown resource(?:: | Resource_List)'
    - 'illegally formed (?:job identifier|destination)|submit filter returned an error code|Job has been rejected by|Insufficient (?:funds|balance|allocation|service units)|does not have (?:sufficient|enough) (?:allocation|funds|credits)|\bmsub: (?:illegal|invalid)|ERROR: +cannot submit job|Illegal (?:job ID|job name|options?)|Bad (?:job ID|jobId)|Job (?:array )?(?:group )?does not exist\.'
  meaning: An option is missing or malformed, or asks for what the queue does not give.
  confirm: qstat -Qf; bqueues -l
  fix: Correct the option that the message names, and submit again.
  resubmit: after-fix
  examples:
    - 'Dependency condition syntax error'
    - 'usage: qsub [-a date_time] [-A account_string] [-c interval]'
    - 'qdel: illegally formed job identifier: fit7'

- id: ticket.batch-suspended
  title: The scheduler made way for other work
  cause: preempted
  tier: failed
  owner: admin
  flags: [last-resort, vague, daemon]
  match:
    - 'Job Rerun at request of Scheduler|preempting job|Not Running: Job has been preempted|Host load exceeded threshold'
  meaning: The job was stopped or requeued to make room for other work, and goes on when there is room again.
  confirm: bjobs -s {job}
  fix: Wait, or use a queue whose jobs are not suspended.
  resubmit: needless
  examples:
    - 'S    Job Rerun at request of Scheduler@pbs1'

- id: ticket.batch-node-lost
  title: The job's node was lost
  cause: node-failure
  tier: minor
  owner: admin
  flags: [last-resort, silence]
  match:
    - 'Unable to contact execution host|Load information on execution host\(s\) is unavailable|execution host (?:is |was |became )?(?:unavailable|unreachable)|[Cc]ould not send \w+ to (?:sister|mom|MOM)|Job (?:aborted|rerun) on PBS Server initialization'
    - 'returned CSMERR_TIMEOUT|MPT: shepherd terminated: (?P<node>[A-Za-z0-9][\w.-]*\w)|failed to receive scheduled heartbeat|A critical communication path was lost'
    - '\b[Hh]ost <?(?P<node>[A-Za-z][\w.-]*\d[\w.-]*)>? (?:became|is|was) (?:unavailable|unreachable)'
  meaning: The scheduler lost touch with a node while it ran the job.
  confirm: pbsnodes -ln; bhosts
  fix: Check {node} through its console, and resubmit.
  resubmit: helps
  examples:
    - 'Job <7320>: Unable to contact execution host'
    - 'MPT: shepherd terminated: cn14.example.org - job aborting'
    - 'Host <cn14> became unavailable'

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
  confirm: qstat -f {job}; bjobs -l {job}
  fix: >-
    Look on {node} for processes in state D. Purge the job (qdel -p, qdel -W force, bkill -r) only when they are gone.
  resubmit: needless
  examples:
    - 'qdel: Delete already in progress 7320.pbs1'
    - 'pbs_mom;Job;7320.pbs1;kill_task: not killing process (pid=4410/state=D) with sig 9'

- id: ticket.batch-site-script
  title: A site script around the job failed
  cause: prolog-epilog
  tier: broad
  owner: admin
  match:
    - '(?:[Pp]re|[Pp]ost)-?(?:exec|execution)\b(?: command| script)? (?:failed|has failed|exited with|timed out)|PBS_MOM_\w*HOOK|hook ''[^'']+'' (?:encountered an exception|rejected)|[Jj]ob requeued by (?:the )?\S+ hook|PBS_Python_Error|Could not run prolog|Hook rejection: |job_starter.{0,40}?failed'
  meaning: A pre-exec, post-exec, prologue or hook that the site runs for each job ended with an error.
  confirm: bhist -l {job}; tracejob {job}
  fix: Run the script by hand on {node} and fix what it reports.
  resubmit: helps
  examples:
    - 'Pre-exec command failed on host cn14'

- id: ticket.batch-ended
  title: Someone told the scheduler to end the job
  cause: cancelled
  tier: failed
  owner: user
  flags: [last-resort, vague, daemon]
  match:
    - 'Job <\d+(?:\[\d+\])?> is being (?:terminated|killed)|qsub: job \S+ apparently deleted|job signaled with SIG(?:KILL|TERM) by'
  meaning: A bkill, qdel or canceljob ended the job.
  confirm: bhist -l {job}; tracejob {job}
  fix: Find who sent it in the job's history, and resubmit if it was a mistake.
  resubmit: helps
  examples:
    - 'Job <7320> is being terminated'

- id: ticket.batch-rejected
  title: A scheduler command refused the request
  cause: bad-request
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - 'Reject reply code=150\d\d\((?:Invalid request|Illegal|Unknown (?:queue|resource)|Job exceeds|Bad )|\b(?:qalter|qdel|qhold|qrls|qmove|qmgr|qrun|pbs_rsub|msub|bmod|bswitch)(?:: Illegal|: illegal|: Invalid|: invalid|: Cannot|: Unknown (?!Job))|qmgr obj=\S* svr=\S+: '
  meaning: The server, or the site's submit filter, does not take the request as it is written.
  confirm: qstat -Qf; bqueues -l
  fix: Change what the message names, and send the request again.
  resubmit: after-fix
  examples:
    - 'qalter: Cannot modify attribute while job running'
    - 'qmgr obj=long svr=default: Unknown queue'

- id: ticket.refused
  title: The scheduler refused the request
  cause: bad-request
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - '\b(?:sbatch|salloc): error: (?!slurm_|Job allocation)\w'
    - 'Unable to run job: |Job not submitted'
    - '\b(?:srun|sbatch|salloc): fatal: |\bbsub: (?:illegal|invalid|option)|(?:scontrol|sacctmgr|sacct|squeue): error: (?:Invalid|Unknown)|Invalid node state specified'
    - '\bqsub: (?:[Ii]llegal|[Ii]nvalid|[Uu]nknown|Bad |[Cc]annot|Job rejected)'
  meaning: The submit command turned the request down. The wording is often the site's own, from a submit filter.
  confirm: Submit again with only the queue, the account and a time limit, then add the other options one at a time.
  fix: Change the option that the message names; the site's documentation lists the allowed values.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Jobs in this partition must ask for a GPU'
    - 'Unable to run job: denied by the site''s verifier'
    - 'srun: fatal: --mem and --mem-per-cpu are mutually exclusive.'
    - 'qsub: Job rejected by the site'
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
    - 'commlib error: |unable to (?:send message to|contact) qmaster|failed receiving gdi request'
  meaning: A command or a daemon of the scheduler could not open a connection to its peer, or lost it.
  confirm: >-
    Check that the daemon on the other host runs, and that its name resolves and its port is open from this one.
  fix: Start the daemon, or correct the host name, the address or the firewall.
  resubmit: after-fix
  examples:
    - 'scontrol: error: _sock_connect: Connection refused'
    - 'error: unable to contact qmaster using port 6444 on host "srv"'
