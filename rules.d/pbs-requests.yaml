# PBS Professional, OpenPBS and Torque: refused commands, and why a job waits.

- id: pbs.unauthorized
  title: PBS refused the request
  cause: auth
  tier: broad
  owner: user
  match:
    - 'Unauthorized Request'
    - 'not authorized to (?:submit|make) reservations'
    - 'Cannot set attribute, read only or insufficient permission'
  meaning: Only the job's owner, an operator or a manager may do this. A purge always needs an operator.
  confirm: qmgr -c 'list server operators'
  fix: Ask the cluster's staff to do it, and give them the job id.
  resubmit: after-fix
  examples:
    - 'qdel: Unauthorized Request 4410.pbs1'
    - 'Unauthorized Request, request type: 11, Object: Job'
    - 'pbs_rsub: Requestor not authorized to make reservations'
    - 'qalter: Cannot set attribute, read only or insufficient permission  Priority'
  near_misses:
    - '401 Unauthorized'

- id: pbs.auth-failed
  title: PBS could not authenticate the user
  cause: auth
  beats: [pbs.server-unreachable]
  owner: admin
  match:
    - 'Bad UID for job execution'
    - 'Access from host not allowed, or unknown host'
    - 'trqauthd unable to authenticate'
    - 'pbs_iff: (?:error returned|all reserved ports in use|file not setuid root)'
    - '\b(?:qsub|qstat|qdel|qmgr|pbsnodes|pbs_iff): (?:Invalid|Expired) credential'
    - 'Bad effective [UG]ID for reservation'
    - 'Bad GID for job execution'
    - 'mom not accepting remote hook files or root job'
    - 'Failed to load auth lib'
    - 'Problem initializing security library'
  meaning: >-
    The server does not know this user, does not trust this host, or got no valid credential. Jobs from root are refused
    too.
  confirm: qmgr -c 'list server'
  fix: >-
    {if user}Submit as an ordinary user, from one of the login nodes.{end} {if admin}Check that the server knows the
    account and lists the host under `submit_hosts` or `acl_hosts`. Then check the clocks, and trqauthd or pbs_iff.{end}
  resubmit: after-fix
  examples:
    - 'qsub: Bad UID for job execution MSG=ruserok failed validating mira/mira from login2'
    - 'qsub: Access from host not allowed, or unknown host'
    - 'qsub: cannot connect to server pbs1 (errno=15008) trqauthd unable to authenticate'
    - 'pbs_iff: file not setuid root, likely misconfigured'
    - 'qstat: Invalid credential'
    - 'pbs_rsub: Bad effective UID for reservation'
    - 'qsub: Bad GID for job execution'
    - 'mom not accepting remote hook files or root job scripts'
    - 'Failed to load auth lib'
    - 'Problem initializing security library'

- id: pbs.server-unreachable
  title: The PBS server does not answer
  cause: daemon-comms
  owner: admin
  match:
    - 'Unable to communicate with [\w.-]+\([\w.<>-]+\)'
    - 'could not connect to trqauthd'
    - 'socket_connect_unix failed: \d+'
    - 'Cannot connect to (?:default|specified) server host'
    - '\b(?:qsub|qstat|qdel|pbsnodes): (?:End of File|Premature end of message|Communication failure|Pbs Server is currently too busy)'
    - '[Cc]annot connect to (?:default )?server \S+ (?:\(errno=|error=)'
    - 'Error in connection to trqauthd'
    - '\b(?:qsub|qstat|qdel|qalter): (?:No server specified|PBS server internal error|Unknown request)'
    - '\b(?:qsub|qalter|qdel): System error:'
  meaning: pbs_server, or Torque's trqauthd on this host, is down or overloaded. Running jobs are not harmed.
  confirm: qstat -B
  fix: >-
    {if user}Try again in a few minutes.{end} {if admin}Start pbs_server on the head node. With Torque, trqauthd must
    run on the client's host too.{end}
  resubmit: helps
  examples:
    - 'qstat: cannot connect to server pbs1 (errno=111)'
    - 'Unable to communicate with pbs1(10.4.0.1)'
    - 'qstat: could not connect to trqauthd'
    - 'socket_connect_unix failed: 15137'
    - 'Cannot connect to default server host ''pbs1'' - check pbs_server daemon.'
    - 'qstat: Premature end of message'
    - 'pbsnodes: cannot connect to server pbs1, error=111 (Connection refused)'
    - 'Error in connection to trqauthd (15137)-[could not connect to unix socket /tmp/trqauthd-unix: 111]'
    - 'qsub: PBS server internal error'
    - 'qsub: System error: '
  near_misses:
    - 'cannot connect to server: is the database running?'

- id: pbs.bad-request
  title: PBS does not accept an option
  cause: bad-request
  owner: user
  match:
    - 'qsub: .{0,60}?(?:Unknown queue|Unknown resource|Illegal attribute or resource value|Access to queue is denied|Queue is not enabled|No default queue specified|cannot locate (?:feasible nodes|queue))'
    - 'qsub: illegal -\w value'
    - 'qsub: (?:directive error|Invalid Account|Undefined attribute|Unknown node|name is too long|Mutually exclusive values for|Duplicate entry in list|Bad time specification|Invalid object name|attribute value is out of range|Resource is not of type|Incompatible type|No support for requested service)'
    - '"-lresource=" cannot be used with'
    - 'Cannot be used with select or place'
    - 'duplicated resource within a section of a select'
    - 'Cannot have "(?:place|max_walltime)" without'
    - '"min_walltime" (?:can not be greater|and "max_walltime" are not valid)'
    - 'soft_walltime is not supported with'
    - 'node\(s\) specification error'
    - 'Invalid provisioning request in chunk'
    - 'job and reservation have conflicting specification'
    - 'Attribute has to be set on an array job'
    - 'Reservation (?:needs walltime|may not be created from)'
    - 'recurrence duration cannot exceed'
    - 'Undefined iCalendar syntax'
    - 'Unknown Reservation Id'
    - 'New select must be made up of a subset'
    - 'Resource limits can not be set for the resource'
    - 'job is not rerunnable'
    - 'Unknown/illegal signal name'
    - 'Cannot execute at specified host because of checkpoint'
    - 'Unrecognized PBS_TZID environment variable'
    - 'Requested time\(s\) will interfere with a later'
    - 'too late for reservation'
    - 'Job can not be resumed with the requested resume signal'
    - 'Cannot set attribute when eligible_time_enable is OFF'
    - '(?:Job|Reservation) with requested ID already exists'
    - 'No master found for sync job set'
    - 'but job does not request ncpus on mother superior'
  meaning: >-
    The queue, resource or value that the message names does not exist here, is not open to this user, or does not go
    with another option.
  confirm: qstat -Q
  fix: >-
    Correct that option; `qstat -Q` lists the queues. {if not torque}PBS Pro takes memory and cores inside the chunk, as
    in `-l select=2:ncpus=8:mem=16gb`.{end} {if not pbs}Torque takes `-l nodes=2:ppn=8`.{end}
  resubmit: after-fix
  examples:
    - 'qsub: submit error (Unknown queue MSG=cannot locate queue)'
    - 'qsub: Illegal attribute or resource value Resource_List.select'
    - 'qsub: illegal -N value'
    - 'qsub: Undefined attribute'
    - 'qsub: "-lresource=" cannot be used with "select" or "place", resource is: mem'
    - 'qsub: Cannot be used with select or place: nodes'
    - 'qsub: duplicated resource within a section of a select specification, resource is: ncpus'
    - 'qsub: Cannot have "max_walltime" without "min_walltime"'
    - 'qsub: "min_walltime" can not be greater than "max_walltime"'
    - 'qsub: soft_walltime is not supported with Shrink to Fit jobs'
    - 'qsub: node(s) specification error'
    - 'qsub: Invalid provisioning request in chunk(s)'
    - 'qsub: job and reservation have conflicting specification'
    - 'qsub: Attribute has to be set on an array job'
    - 'pbs_rsub: Reservation needs walltime'
    - 'pbs_rsub: DAILY recurrence duration cannot exceed 24 hours'
    - 'pbs_rsub: Undefined iCalendar syntax'
    - 'pbs_rdel: Unknown Reservation Id R12.pbs1'
    - 'New select must be made up of a subset'
    - 'Resource limits can not be set for the resource'
    - 'job is not rerunnable'
    - 'Unknown/illegal signal name'
    - 'Cannot execute at specified host because of checkpoint'
    - 'Unrecognized PBS_TZID environment variable'
    - 'Requested time(s) will interfere with a later'
    - 'too late for reservation'
    - 'Job can not be resumed with the requested resume signal'
    - 'Cannot set attribute when eligible_time_enable is OFF'
    - 'Job with requested ID already exists'
    - 'No master found for sync job set'
    - 'cpuset enabled with mandatory ncpus >= 1, but job does not request ncpus on mother superior: rejecting job'

- id: pbs.bad-dependency
  title: qsub refused the dependency
  cause: bad-request
  tier: broad
  owner: user
  match:
    - 'qsub: (?:illegal -W dependency|submit error \(Invalid Job Dependency|Invalid Job Dependency)'
    - 'Finished job did not satisfy dependency'
    - 'Dependency request for job rejected by'
    - 'Dependent parent job currently in routing queue'
  meaning: >-
    The dependency names no job, one that has gone, or one that ended the wrong way. Often an earlier `qsub` failed and
    gave no id.
  confirm: qstat -u {username}
  fix: Check that each `qsub` in the chain succeeded before its id is used.
  resubmit: after-fix
  examples:
    - 'qsub: illegal -W dependency value: ''afterok:'''
    - 'qsub: Finished job did not satisfy dependency'
    - 'Dependency request for job rejected by 4409.pbs1'
    - 'qsub: Dependent parent job currently in routing queue'

- id: pbs.over-limit
  title: The request is over the queue's limits
  cause: bad-request
  owner: user
  match:
    - 'Job exceeds queue resource limits'
    - 'Job violates queue and/or server resource limits'
    - 'Job rejected by all possible destinations'
    - 'Array job exceeds server or queue size limit'
    - 'jobscript size exceeded the jobscript_max_size'
    - 'Route queue lifetime exceeded'
    - 'Job routing over too many hops'
    - 'job requesting nodes that will never be available'
  meaning: The walltime, memory, node count or size of the job is outside what the queue allows.
  confirm: '{limits}'
  fix: Change the request to fit the limits that `qstat -Qf` shows, or choose another queue with `-q`.
  resubmit: after-fix
  examples:
    - 'qsub: Job exceeds queue resource limits MSG=cannot satisfy queue max mem requirement'
    - 'qsub: Job violates queue and/or server resource limits'
    - 'qsub: Job rejected by all possible destinations'
    - 'qsub: Array job exceeds server or queue size limit'
    - 'qsub: jobscript size exceeded the jobscript_max_size'
    - 'Route queue lifetime exceeded'
    - 'Job routing over too many hops'
    - 'LOG_ERROR::node_spec, job requesting nodes that will never be available - spec = 1:ppn=96'

- id: pbs.too-many-jobs
  title: The user has too many jobs queued
  cause: bad-request
  owner: user
  match:
    - 'Maximum number of jobs (?:in ''Q'' state )?(?:for (?:user|group|project) \S+ )?already in (?:queue|complex)'
    - 'would exceed (?:(?:queue \S+|complex''s) per-\w+ limit|(?:per-\w+ |\w+ \S+ )?limit on resource)'
    - 'qsub: .{0,40}?would exceed .{0,80}?limit'
  meaning: A limit on the number of queued jobs has been reached.
  confirm: qstat -u {username}
  fix: Submit the rest when some of the queued jobs have ended, or pack more work into each job.
  resubmit: after-fix
  examples:
    - 'qsub: Maximum number of jobs already in queue for user MSG=total number of jobs exceeds the queue limit'
    - 'qsub: Maximum number of jobs in ''Q'' state for group chem already in complex'
    - 'qsub: would exceed queue generic''s per-user limit'
    - 'qsub: would exceed user mira''s limit on resource ncpus in complex'

- id: pbs.job-gone
  title: PBS no longer has that job
  cause: benign
  role: warning
  tier: fallout
  owner: user
  match:
    - 'Unknown Job Id\b'
    - 'Request invalid for state of job'
    - 'Reject reply code=15001\b'
    - 'Job has finished, use -x or -H'
    - 'qdel: Job has finished'
    - 'Request invalid for finished array subjob'
    - 'PBS is not configured to maintain job history'
  meaning: The job has ended or is ending.
  confirm: '{record}'
  fix: Nothing is needed. To see how the job ended, run `{record}`.
  resubmit: needless
  examples:
    - 'qstat: Unknown Job Id 4410.pbs1'
    - 'qstat: 4410.pbs1 Job has finished, use -x or -H to obtain historical job information'
    - 'qdel: Request invalid for state of job 4410.pbs1'
    - 'Reject reply code=15001, aux=0, type=19, from mira@login2'
    - 'qdel: Job has finished 4410.pbs1'
    - 'qdel: Request invalid for finished array subjob 4410[2].pbs1'
    - 'PBS is not configured to maintain job history'
  near_misses:
    - 'Reject reply code=15007, aux=0, type=11, from mira@login2'

- id: pbs.never-run
  title: The job can never run as requested
  cause: bad-request
  owner: user
  flags: [pending]
  match:
    - 'Job will never run with the resources currently configured'
    - 'Can Never Run: (?:Insufficient amount of (?:\w+ )?resource: (?<subject>\w+) \(R: (?<wanted>\w+) A: \w+ T: (?<total>\w+)\))?'
    - 'Job has zero shares for fairshare|Not enough total nodes available'
    - 'fit in the largest placement set, and can''t span'
  meaning: >-
    No node or set of nodes has what the job asks for. It asks for {wanted} of {subject}, and the cluster has {total}.
  confirm: pbsnodes -a
  fix: Delete the job, and ask for no more in each chunk than one node has.
  resubmit: after-fix
  examples:
    - 'Job will never run with the resources currently configured in the complex'
    - '    comment = Can Never Run: Insufficient amount of resource: ncpus (R: 96 A: 64 T: 64)'
    - 'Job has zero shares for fairshare'
    - 'Not enough total nodes available'
    - 'Can''t fit in the largest placement set, and can''t span placement sets'

- id: pbs.pending-unavailable
  title: The job waits for nodes out of service
  cause: node-unavailable
  tier: broad
  owner: admin
  flags: [pending]
  match:
    - 'Not Running: .{0,40}?(?:[Dd]edicated [Tt]ime|Queue not started)'
    - 'Job would (?:not finish before|cross) dedicated time'
  meaning: The queue is stopped, or maintenance begins before the job would end.
  confirm: pbsnodes -l
  fix: Wait, or shorten the walltime so that the job ends before the maintenance.
  resubmit: needless
  examples:
    - '    comment = Not Running: Job would cross dedicated time boundary'
    - 'Job would not finish before dedicated time'

- id: pbs.pending
  title: The job is waiting its turn
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - 'Not Running: [A-Z]'
    - 'Cannot run job which was altered/moved during current'
    - 'Job would (?:interfere with a (?:top job|(?:confirmed )?reservation)|conflict with reservation or top job)'
    - 'Job would break strict sorted order|is requesting an exclusive node and node is in use'
    - ' set \S+ has too few free resources|Can''t preempt enough work to run job'
    - 'Job (?:only runs|will run) in (?:non)?primetime|Job is under job_sort_formula threshold'
    - 'Insufficient amount of (?:queue|server) resource: '
  meaning: The resources that the job asks for are busy, or the user is at a limit of running jobs.
  confirm: '{status}'
  fix: Wait. A smaller request or a shorter walltime often starts sooner.
  resubmit: needless
  examples:
    - '    comment = Not Running: Insufficient amount of resource: ngpus (R: 4 A: 1 T: 16)'
    - '    comment = Not Running: Job would conflict with reservation or top job'
    - 'Cannot run job which was altered/moved during current'
    - 'Job would conflict with reservation or top job'
    - 'Job would break strict sorted order'
    - 'Job is requesting an exclusive node and node is in use'
    - 'Host set host=n016 has too few free resources'
    - 'Can''t preempt enough work to run job'
    - 'Job only runs in primetime'
    - 'Job is under job_sort_formula threshold'
    - 'Insufficient amount of server resource: ansys (R: 4 A: 0 T: 8)'
  near_misses:
    - 'Job is not running yet'

- id: pbs.pending-limit
  title: The job waits at a limit on running jobs
  cause: waiting
  tier: exit
  beats: [pbs.pending, pbs.too-many-jobs]
  owner: user
  flags: [pending]
  match:
    - '(?:Not Running: |;Job;[^;]+;)would exceed \S+ (?:\S+ )?limit on resource'
    - '(?:Server|Queue \S+) (?:per-\w+ )?job limit (?:has been )?reached'
    - '(?:Server|Queue \S+) per-(?:user|group|project) limit reached'
    - '(?:User|Group|Project) has reached (?:server|queue \S+) running'
    - 'Number of concurrent running subjobs limit reached'
  meaning: The user, group, project or queue already runs as much as it may. The job starts when some of that ends.
  confirm: qstat -Qf
  fix: Wait, or delete a running job that is no longer needed.
  resubmit: needless
  examples:
    - 'comment = Not Running: would exceed user mira''s limit on resource ncpus in complex'
    - 'Queue workq per-user job limit reached'
    - 'Server per-user limit reached on resource ncpus'
    - 'User has reached queue workq running job limit.'
    - 'Number of concurrent running subjobs limit reached'

- id: pbs.held
  title: The job is held
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - '\(non-idle state ''Hold''\)'
    - 'has non-idle expected state \(expected state: Hold\)'
    - 'Holds [uosp]+ set at request of '
  meaning: The job does not start until its hold is released. `qsub -h`, `qhold` and a dependency each set one.
  confirm: '{status}'
  fix: Release your own hold with `qrls {job}`. A hold of type `o` or `s` is for staff to release.
  resubmit: needless
  examples:
    - 'cannot select job 4410 for partition DEFAULT (non-idle state ''Hold'')'
    - 'job 4410                 has non-idle expected state (expected state: Hold)'
    - 'Holds u set at request of mira@login1'

- id: pbs.dependency
  title: The job waits for another job
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - '\bdepend = after[a-z]*:'
  meaning: PBS holds the job until the jobs that it depends on have ended.
  confirm: '{status}'
  fix: Nothing is needed. The job is released by itself, or deleted if the dependency fails.
  resubmit: needless
  examples:
    - '    depend = afterok:4409.pbs1@pbs1'

- id: ticket.no-permission
  title: The PBS server refused the client
  cause: auth
  beats: [pbs.server-unreachable]
  owner: admin
  match:
    - 'cannot connect to server \S+ \(errno=15007\)'
  meaning: The server answered, but pbs_iff could not prove who the client is.
  confirm: ls -l $PBS_EXEC/sbin/pbs_iff
  fix: Make pbs_iff setuid root, and check that the client's address resolves to its name on the server.
  resubmit: after-fix
  examples:
    - 'qstat: cannot connect to server srv (errno=15007)'

- id: job.node-out-of-service
  title: The job needs a node that is out of service
  cause: node-unavailable
  tier: broad
  owner: user
  flags: [pending]
  match:
    - 'Node is in an ineligible state'
  meaning: The job cannot start until a node that it needs is back in service.
  confirm: '{node_status}'
  fix: >-
    If the job does not need that very node, submit it again without naming one. Otherwise it starts when the node is
    back.
  resubmit: needless
  examples:
    - '    comment = Not Running: Node is in an ineligible state: offline'

- id: pbs.bad-setting
  title: The server refused a change of its settings
  cause: bad-request
  tier: error
  owner: admin
  flags: [daemon]
  match:
    - 'Illegal value for node'
    - 'Unknown node-attribute'
    - '\b(?:Node name|Queue|Scheduler) already exists'
    - 'Cannot delete busy object'
    - 'Cannot enable queue, incomplete definition'
    - 'Queue type must be set'
    - 'Cannot change state of stale node'
    - 'Invalid Formula Format'
    - 'Formula contains (?:invalid keyword|a resource of an invalid)'
    - 'Cannot mix old and new style'
    - '(?:invalid multi-level indirect reference|indirect target undefined on node) for resource'
    - 'Cannot \w+ (?:attribute while vnode is|state of|vnode if vnode is) provisioning'
    - ' is not part of (?:partition|queue) for node'
    - 'Another scheduler also has same value'
    - 'Node name is too big'
    - '\b(?:Queue name|Scheduler name is) too long'
    - 'Invalid partition in queue'
  meaning: >-
    A `qmgr` or `pbsnodes` command named something that does not exist, or would leave the settings inconsistent.
    Nothing was changed.
  confirm: qmgr -c 'list server'
  fix: Correct the name or the value in the command.
  resubmit: needless
  examples:
    - 'Illegal value for node'
    - 'Unknown node-attribute'
    - 'Queue name too long'
    - 'qmgr obj=n016 svr=default: Node name already exists'
    - 'Cannot delete busy object'
    - 'Cannot enable queue, incomplete definition'
    - 'Queue type must be set'
    - 'Cannot change state of stale node'
    - 'Invalid Formula Format'
    - 'Formula contains invalid keyword'
    - 'Cannot mix old and new style'
    - 'indirect target undefined on node for resource'
    - 'Cannot change state of provisioning vnode'
    - 'Queue workq is not part of partition for node'
    - 'Another scheduler also has same value'
    - 'Node name is too big'
    - 'Invalid partition in queue'

- id: pbs.options-clash
  title: A PBS command refused an option
  cause: bad-request
  tier: failed
  owner: user
  flags: [last-resort]
  match:
    - '\b(?:qsub|qalter|pbs_rsub|pbs_ralter): .{0,80}?(?:[Cc]an ?not be |(?:is|are) not (?:supported|allowed)|only be used|may not be|cannot submit|too long)'
  meaning: An option is not available here, or does not go with another. The message names it.
  confirm: grep -n '^#PBS' {script}
  fix: Remove that option from the command line, or from the `#PBS` lines of the script.
  resubmit: after-fix
  examples:
    - 'qsub: kerberos is not supported.'

- id: pbs.no-terminal
  title: An interactive job needs a terminal
  cause: environment
  owner: user
  match:
    - 'qsub: unable to get terminal settings'
  meaning: '`qsub -I` was run from a script or a pipe, which has no terminal.'
  confirm: ps -o tty=
  fix: Run it from a login shell, or through `ssh -t`. For a job that needs no keyboard, leave `-I` out.
  resubmit: after-fix
  examples:
    - 'qsub: unable to get terminal settings'

- id: pbs.not-a-script
  title: qsub was not given a script file
  cause: environment
  owner: user
  match:
    - 'qsub: script not a file'
  meaning: The last argument of qsub names a folder or a device.
  fix: Give the path of the job script.
  resubmit: after-fix
  examples:
    - 'qsub: script not a file'

- id: pbs.interactive-deleted
  title: The job was deleted while qsub waited
  cause: cancelled
  role: cascade
  tier: exit
  owner: user
  match:
    - 'qsub: job \S+ apparently deleted'
    - 'Timeout -- deleting job'
  meaning: >-
    The interactive job left the queue before it reached the terminal. Someone deleted it, or it failed to start on its
    node.
  confirm: '{record}'
  fix: If nobody deleted it, the record shows why it did not start.
  resubmit: helps
  examples:
    - 'qsub: job 4410.pbs1 apparently deleted'
    - 'Timeout -- deleting job'

- id: pbs.deleting
  title: The server is deleting the job
  cause: cancelled
  role: cascade
  tier: exit
  owner: user
  flags: [ticket]
  match:
    - 'Job sent signal \S+ on delete|(?:^|;)Delete forced$'
  meaning: Someone ran qdel, and the server passed that on to the node, or dropped the job without it.
  confirm: tracejob {job}
  fix: The line "Job to be deleted at request of" names who did.
  resubmit: needless
  examples:
    - 'Job sent signal TermJob on delete'
    - 'Delete forced'
