# PBS Professional, OpenPBS and Torque: kills, exit codes, MOM and server logs, mails and client errors.

- id: scheduler.sister-failed
  title: A node of the job stopped answering
  cause: node-failure
  owner: admin
  flags: [daemon, silence]
  match:
    - '[Ss]ister could not communicate|sister node \S+ failed|[Ss]ystem is going down for (?:reboot|halt|power)'
  meaning: One of the job's nodes went away while the job ran.
  confirm: ssh {node} uptime
  fix: Resubmit. An admin should read the console and system logs of the node.
  resubmit: helps
  examples:
    - 'sister could not communicate (15059) in job_start_error from node cn014'

- id: pbs.walltime
  title: PBS killed the job at its walltime
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - 'walltime \d[\d:]* exceeded limit \d'
    - '(?:Job|and) exceeded (?:its walltime limit|resource walltime)'
    - 'Torque Exit_status=-11\b'
    - '\bExit_status ?= ?-29\b'
    - '\bexit_status ?= ?-11\b'
  meaning: The job ran for longer than the walltime that it asked for.
  confirm: tracejob -n 7 {job} | grep walltime
  fix: Raise -l walltime, or checkpoint and restart.
  resubmit: after-fix
  examples:
    - '=>> PBS: job killed: walltime 7231 exceeded limit 7200'
    - 'Job exceeded its walltime limit. Job was aborted'
    - 'Job run at Tue Jun 09 at 12:00 on (pn01:ncpus=8) and exceeded resource walltime'
    - 'Torque Exit_status=-11'
    - 'PBS Pro Exit_status=-29'
    - '    exit_status = -11'
  near_misses:
    - '#PBS -l walltime=02:00:00'
    - 'PBS Pro Exit_status=-11'

- id: pbs.exit-minus-11
  title: 'Exit status -11: walltime in Torque'
  cause: time-limit
  tier: broad
  owner: user
  match:
    - '(?<!Torque )(?<!Pro )\bExit_status ?= ?-11\b'
  meaning: In Torque this means that the job passed its walltime. In PBS Pro it only means that the job was rerun.
  confirm: tracejob {job}
  fix: If the walltime used reached the request, raise -l walltime.
  resubmit: after-fix
  examples:
    - 'Exit_status=-11'
  near_misses:
    - 'PBS Pro Exit_status=-11'
    - 'Exit_status=-110'

- id: pbs.cput
  title: PBS killed the job at its CPU time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - '\bp?cput (?:job total )?(?:\d+ )?(?:secs )?exceeded limit \d'
    - 'Job exceeded (?:its cpu time limit|resource cput)|and exceeded resource cput'
    - 'Torque Exit_status=-12\b|\bexit_status ?= ?-12\b'
    - '\bExit_status ?= ?-28\b'
  meaning: The CPU time of all the job's processes together passed its limit.
  confirm: tracejob -n 7 {job} | grep cput
  fix: Raise -l cput to at least the cores times the walltime.
  resubmit: after-fix
  examples:
    - '=>> PBS: job killed: cput job total 7300 secs exceeded limit 7200 secs'
    - 'Job exceeded resource cput'
    - 'Torque Exit_status=-12'
    - 'PBS Pro Exit_status=-28'
  near_misses:
    - 'resources_used.cput=02:00:00'

- id: pbs.memory
  title: PBS killed the job at its memory limit
  cause: out-of-memory
  tier: limit
  owner: user
  match:
    - '\b(?:p?v?mem|swap) (?:job total )?(?:\d+ ?(?:[kmg]?b)? )?exceeded limit \d'
    - 'Job exceeded (?:a memory resource limit|resource v?mem)|and exceeded resource v?mem'
    - 'Cgroup (?:mem|memsw|memory) limit exceeded'
    - '\bExit_status ?= ?-2[67]\b'
    - 'Killed because of memory limit'
  meaning: The job used more memory, or more address space (vmem), than it asked for.
  confirm: tracejob -n 7 {job} | grep mem
  fix: Raise mem in the request, or spread the job over more nodes.
  resubmit: after-fix
  examples:
    - '=>> PBS: job killed: mem 8391200kb exceeded limit 8388608kb'
    - '=>> PBS: job killed: pvmem exceeded limit 2147483648'
    - 'Job exceeded a memory resource limit (vmem, pvmem, etc.). Job was aborted'
    - 'Cgroup memsw limit exceeded'
    - 'PBS Pro Exit_status=-27'
    - 'cgroup/OOM: Killed because of memory limit'
  near_misses:
    - 'resources_used.mem=8391200kb'

- id: pbs.exit-minus-10
  title: Torque killed the job at a limit
  cause: out-of-memory
  tier: decisive
  owner: user
  match:
    - 'Torque Exit_status=-10\b'
    - '(?<!Pro )\b[Ee]xit_status ?= ?-10\b'
  meaning: The job passed its memory limit. Up to Torque 4.1.5 this code stood for any limit, walltime included.
  confirm: tracejob {job}
  fix: Compare the resources used with those requested, and raise the one that was reached.
  resubmit: after-fix
  examples:
    - 'Torque Exit_status=-10'
  near_misses:
    - 'PBS Pro Exit_status=-10'

- id: pbs.some-limit
  title: The job passed one of its limits
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - 'Job exceeded some resource limit'
  meaning: Torque killed the job at a limit, and does not say which.
  confirm: tracejob {job}
  fix: Read the last line of the job's stderr, which names the limit.
  resubmit: after-fix
  examples:
    - 'Job exceeded some resource limit (walltime, mem, etc.). Job was aborted'

- id: pbs.aborted
  title: The PBS server aborted the job
  cause: unknown
  role: cascade
  tier: exit
  owner: admin
  match:
    - 'Aborted by PBS Server'
  meaning: The server gave the job up. A failed dependency, a MOM that lost the job and a limit are the usual reasons.
  confirm: tracejob -n 7 {job}
  fix: Read the server's lines just before the abort, which give the reason.
  resubmit: after-fix
  examples:
    - 'Aborted by PBS Server'

- id: pbs.ncpus
  title: The job used more CPUs than it asked for
  cause: resource-limit
  tier: limit
  owner: user
  match:
    - 'ncpus [\d.]+ exceeded limit \d'
    - '\bExit_status ?= ?-2[45]\b'
  meaning: The program ran more busy threads or processes than the job has CPUs.
  confirm: tracejob -n 7 {job} | grep -E 'ncpus|cpupercent'
  fix: Set OMP_NUM_THREADS and the program's thread count to ncpus, or ask for more.
  resubmit: after-fix
  examples:
    - '=>> PBS: job killed: ncpus 15.7 exceeded limit 4 (sum)'
    - 'PBS Pro Exit_status=-24'
  near_misses:
    - 'Resource_List.ncpus=4'

- id: pbs.deleted
  title: The job was deleted
  cause: cancelled
  tier: minor
  owner: user
  flags: [stop]
  match:
    - 'Job (?:to be )?deleted at request of \S+'
    - 'job ''?(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?)''? was cancelled externally'
  meaning: The account named ran qdel. If that is root, it may have been the scheduler enforcing a limit.
  confirm: tracejob {job}
  fix: Resubmit if the deletion was not meant.
  resubmit: helps
  examples:
    - 'Job deleted at request of mira@login2'
    - 'Job to be deleted at request of mira@login2'
    - 'INFO:     job ''4410'' was cancelled externally'
  near_misses:
    - 'Job Queued at request of mira@login2'

- id: pbs.dependency-deleted
  title: The job was deleted with its dependency
  cause: waiting
  tier: minor
  owner: user
  match:
    - 'Job deleted as result of dependency on job'
  meaning: A job that this one depends on ended the wrong way.
  confirm: tracejob {job}
  fix: Fix that job, then submit both again.
  resubmit: after-fix
  examples:
    - 'Job deleted as result of dependency on job 4409.pbs1'

- id: pbs.preempted
  title: PBS preempted the job
  cause: preempted
  tier: limit
  owner: user
  flags: [stop, step]
  match:
    - 'Job preempted by (?:suspension|checkpointing|requeuing|deletion)'
    - 'PBS Pro Exit_status=-12\b'
  meaning: A job of higher priority took the nodes.
  confirm: tracejob {job}
  fix: Write checkpoints and mark the job rerunnable, or use a queue that is not preempted.
  resubmit: helps
  examples:
    - 'Job preempted by requeuing'
    - 'PBS Pro Exit_status=-12'
  near_misses:
    - 'Torque Exit_status=-12'

- id: pbs.rerun
  title: The job was requeued
  cause: unknown
  role: cascade
  tier: exit
  owner: user
  match:
    - 'PBS Pro Exit_status=-1[15]\b'
  meaning: >-
    The job was put back in the queue, to run again or to restart from a checkpoint. That is no failure in itself.
  confirm: tracejob {job}
  fix: Nothing is needed. tracejob shows who asked for the rerun.
  resubmit: needless
  examples:
    - 'PBS Pro Exit_status=-11'
    - 'PBS Pro Exit_status=-15'
  near_misses:
    - 'Torque Exit_status=-11'

- id: pbs.sister-lost
  title: One of the job's nodes was lost
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'node \d+ \((?P<node>[A-Za-z0-9][\w.-]*\w)\) requested job (?:die|terminate)'
    - 'lost communication with (?P<node>[A-Za-z0-9][\w.-]*\w) for > \d+ secs, killing job now'
    - 'node EOF \d+ \((?P<node>[A-Za-z0-9][\w.-]*\w)\)'
    - 'POLL failed from node (?P<node>[A-Za-z0-9][\w.-]*\w) .{0,80}?job will be killed'
    - 'Job requeued, execution node +(?P<node>[A-Za-z0-9][\w.-]*\w) down'
    - 'PBS Pro Exit_status=-(?:14|20)\b|(?<!Torque )\bExit_status ?= ?-(?:14|20)\b'
  meaning: >-
    A node of the job died or was cut off, so PBS ended or requeued the job. The node named is at fault, not the one
    that logged this.
  confirm: pbsnodes -l
  fix: Resubmit. An administrator should read that node's MOM and kernel logs.
  resubmit: helps
  examples:
    - '=>> PBS: job killed: node 2 (n016) requested job die, code 15059'
    - 'lost communication with n016 for > 300 secs, killing job now'
    - 'node EOF 2 (n016)'
    - 'node_bailout, 4410.pbs1 POLL failed from node n016 2 - recovery not attempted - job will be killed)'
    - 'Job requeued, execution node n016 down'
    - 'PBS Pro Exit_status=-14'
  near_misses:
    - 'lost communication with n016, not killing job yet'

- id: pbs.mom-restarted
  title: The job was lost from its node
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step]
  match:
    - '\b[Ee]xit_status ?= ?-[456]\b'
    - 'Job does not exist on node'
    - 'Discard running job, '
  meaning: The node or its MOM restarted under the job.
  confirm: ssh {node} uptime
  fix: Resubmit, and find out why the node restarted.
  resubmit: helps
  examples:
    - 'Torque Exit_status=-4'
    - 'PBS Pro Exit_status=-5'
    - 'Job does not exist on node'
    - 'Discard running job, A sister Mom failed to delete job'
  near_misses:
    - 'Exit_status=-42'

- id: pbs.mom-unreachable
  title: The server cannot reach the job's node
  cause: node-failure
  tier: decisive
  owner: admin
  match:
    - 'Server could not connect to MOM(?: (?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?))?'
  meaning: >-
    The job's node is down or its MOM has stopped, so the job can be neither signalled nor deleted. qdel -p is refused
    for ordinary users.
  confirm: qstat -n {job}; pbsnodes -l
  fix: >-
    The job's node is down, and only an operator can purge the job (qdel -p {job}; PBS Pro: qdel -W force {job}). Send
    them the job id, then resubmit.
  resubmit: helps
  examples:
    - 'qdel: Server could not connect to MOM 4410.pbs1'

- id: pbs.purged
  title: An operator purged the job
  cause: node-failure
  role: cascade
  tier: minor
  owner: admin
  match:
    - 'purging job (?:(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?) )?without checking MOM'
  meaning: The job was removed with qdel -p, which is done when its node is down.
  confirm: pbsnodes -l
  fix: Resubmit. Clear the job's processes from the node if it comes back without a reboot.
  resubmit: helps
  examples:
    - 'purging job 4410.pbs1 without checking MOM'

- id: pbs.node-down
  title: PBS marked a node down
  cause: node-failure
  tier: lost
  owner: admin
  flags: [daemon, fault]
  match:
    - '\bnode down: (?:communication closed|ping no stream|[a-z]+ [a-z ]{3,40}$)'
    - '[Nn]ode (?P<node>[A-Za-z0-9][\w.-]*\w) not detected in \d+ seconds, marking node down'
    - '[Nn]ode (?P<node>[A-Za-z0-9][\w.-]*\w) marked down'
  meaning: The node's MOM stopped answering the server.
  confirm: pbsnodes {node}
  fix: Check the node's power, network and pbs_mom. Its jobs must be resubmitted.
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
  fix: 'Return it with pbsnodes -r (Torque: -c) when the work is done.'
  resubmit: needless
  examples:
    - 'attributes set: state + offline'
  near_misses:
    - 'attributes set: state - offline'

- id: pbs.health-check
  title: A node's health script reported an error
  cause: node-unavailable
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'Setting node (?P<node>[A-Za-z0-9][\w.-]*\w) to offline due to'
    - 'reports internal error ''ERROR'
  meaning: The node took itself out of service. The rest of the line says what its check found.
  confirm: pbsnodes {node}
  fix: Repair that, then return the node.
  resubmit: needless
  examples:
    - 'Setting node n016 to offline due to error: scratch is not mounted'
    - 'ALERT:    node reports internal error ''ERROR scratch is not mounted'''

- id: pbs.hook
  title: A PBS hook rejected or broke the job
  cause: prolog-epilog
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'offlined by hook ''[^'']+'' due to hook error'
    - '\bExit_status ?= ?-(?:1[6-9]|22)\b'
    - 'exec(?:job|host)_\w+ (?:hook ''[^'']+'' encountered an exception|request rejected by)'
    - 'request rejected as filter hook|hook rejected request|alarm call while running \w+ hook'
  meaning: A site script that runs around each job failed or refused this one.
  confirm: qmgr -c 'list hook'
  fix: Read the hook's error in the MOM log and fix it, then return the node with pbsnodes -r.
  resubmit: helps
  examples:
    - 'offlined by hook ''scratch_setup'' due to hook error'
    - 'PBS Pro Exit_status=-18'
    - 'execjob_begin hook ''scratch_setup'' encountered an exception, request rejected'
    - 'qsub: request rejected as filter hook ''set_project'' encountered an exception. Please inform Admin'

- id: pbs.prologue
  title: The prologue or epilogue failed
  cause: prolog-epilog
  tier: lost
  owner: admin
  flags: [step]
  match:
    - '(?:pro/epilogue|prolog/epilog) (?:failed, ?file|timeout occurred)'
    - 'handle_prologs, (?:user )?prolog failed'
    - 'execv? of \S+/(?:pro|epi)logue\S* failed'
    - 'nonzero p/e exit status|pelog_err, '
  meaning: The site's script before or after the job returned an error or timed out.
  confirm: ssh {node} ls -l /var/spool/{pbs,torque}/mom_priv
  fix: >-
    Run the script by hand on that node. It must belong to root, be writable by nobody else, and have a valid #! line.
  resubmit: helps
  examples:
    - 'pro/epilogue failed, file: /var/spool/pbs/mom_priv/prologue, exit: 2, nonzero p/e exit status'
    - 'LOG_ERROR::handle_prologs, user prolog failed'
    - 'execv of /opt/torque/mom_priv/epilogue failed: Exec format error'
    - 'pbs_mom: LOG_ERROR::run_pelog, epilogue.parallel, exit: 1, nonzero p/e exit status'
  near_misses:
    - 'running prolog script ''/opt/torque/mom_priv/prologue'' for job 4410'

- id: pbs.start-failed
  title: The node could not start the job
  cause: launch
  tier: broad
  owner: admin
  match:
    - '\b[Ee]xit_status ?= ?-[1237]\b'
    - 'Job cannot be executed'
    - 'job held, too many failed attempts to run'
  meaning: >-
    The job's script never ran. The usual reasons are a failed prologue, a missing home directory or an unknown user
    on the first node.
  confirm: tracejob {job}
  fix: Read the MOM log of the job's first node. Release a held job with qrls once the node is fixed.
  resubmit: helps
  examples:
    - 'Torque Exit_status=-1'
    - 'PBS Pro Exit_status=-3'
    - 'Job cannot be executed'
    - '    comment = job held, too many failed attempts to run'
  near_misses:
    - 'Exit_status=-11'
    - 'Exit_status=1'

- id: pbs.exec-failed
  title: Torque could not run the job's shell
  cause: environment
  owner: user
  match:
    - '(?<!Pro )\b[Ee]xit_status ?= ?-8\b'
    - 'PBS: exec of shell ''[^'']*'' failed'
    - 'qsub: +script is written in DOS/Windows text format'
  meaning: The job's shell is missing on the node, or the script has DOS line ends.
  confirm: file SCRIPT
  fix: 'Run dos2unix on the script, and check its #! line and any -S option.'
  resubmit: after-fix
  examples:
    - 'Torque Exit_status=-8'
    - 'PBS: exec of shell ''/bin/tcsh'' failed'
    - 'qsub:  script is written in DOS/Windows text format'

- id: pbs.spool-files
  title: The node cannot create the job's output
  cause: filesystem
  owner: admin
  match:
    - '(?<!Pro )\b[Ee]xit_status ?= ?-9\b'
    - 'cannot open/create stdout/stderr file'
    - '[Uu]nable to open standard output/error'
  meaning: The spool, home or output directory is full, missing or not mounted on the job's first node.
  confirm: ssh {node} df -h /var/spool ~
  fix: Check that the -o directory exists. If it does, an administrator must free the spool or restore the mount.
  resubmit: helps
  examples:
    - 'Torque Exit_status=-9'
    - 'open_std_file, cannot open/create stdout/stderr file ''/var/spool/torque/spool/4410.pbs1.OU'''
    - 'Unable to open standard output/error'

- id: pbs.home-missing
  title: The home directory is missing on the node
  cause: filesystem
  owner: admin
  match:
    - 'Could not chdir to Home directory'
    - 'PBS: chdir to ''?\S+ failed'
  meaning: The job could not enter its starting directory, usually because home is not mounted on that node.
  confirm: ssh {node} ls -ld ~
  fix: Restore the mount, or take the node offline.
  resubmit: helps
  examples:
    - 'Could not chdir to Home directory'
    - 'PBS: chdir to ''/home/mira'' failed: No such file or directory'

- id: pbs.exit-credentials
  title: The node refused the job's credentials
  cause: auth
  tier: decisive
  owner: admin
  match:
    - 'PBS Pro Exit_status=-1[03]\b'
    - '\bExit_status ?= ?-2[13]\b'
    - 'No Password Entry for User'
  meaning: The user, password or Kerberos ticket was not valid on the node, or its spool directory is unsafe.
  confirm: ssh {node} id USER
  fix: Renew the ticket or password. Otherwise an administrator must check the name service and the spool's modes.
  resubmit: after-fix
  examples:
    - 'PBS Pro Exit_status=-10'
    - 'PBS Pro Exit_status=-23'
    - 'No Password Entry for User mira'
  near_misses:
    - 'Torque Exit_status=-10'

- id: pbs.cgroup
  title: The node could not create the job's cgroup
  cause: node-config
  tier: decisive
  owner: admin
  match:
    - 'Torque Exit_status=-13\b|\bexit_status ?= ?-13\b'
    - 'Could not create (?:all )?cgroups for'
  meaning: The cgroup hierarchy on the node is not mounted as Torque expects.
  confirm: ssh {node} lssubsys -am
  fix: Mount the controllers and restart pbs_mom.
  resubmit: helps
  examples:
    - 'Torque Exit_status=-13'
    - 'Could not create all cgroups for this job'
  near_misses:
    - 'PBS Pro Exit_status=-13'

- id: pbs.join-failed
  title: The job's nodes could not join up
  cause: daemon-comms
  owner: admin
  match:
    - 'Failed to send join job to \d+ of \d+ sisters'
    - 'cannot contact all sisters'
    - '\bExit_status ?= ?-30\b'
  meaning: The first node could not reach the MOM of another node of the job.
  confirm: pbsnodes -l
  fix: Find the silent node in the first node's MOM log, and check its pbs_mom and firewall.
  resubmit: helps
  examples:
    - 'Failed to send join job to 1 of 7 sisters.'
    - 'start_exec, cannot contact all sisters'
    - 'PBS Pro Exit_status=-30'

- id: pbs.mom-rejected
  title: A MOM refused or never got the job
  cause: daemon-comms
  tier: broad
  owner: admin
  match:
    - '[Uu]nable to [Rr]un [Jj]ob, MOM rejected'
    - 'unable to run job, send to MOM ''(?P<node>[A-Za-z0-9][\w.-]*\w)'' failed'
    - 'Execution server rejected request'
  meaning: The server could not hand the job to its first node.
  confirm: momctl -d 3 -h {node}
  fix: Read that node's MOM log, and take it offline if it keeps refusing jobs.
  resubmit: helps
  examples:
    - 'unable to run job, MOM rejected/rc=-1'
    - 'unable to run job, send to MOM ''n016'' failed'
    - 'qrun: Execution server rejected request 4410.pbs1'

- id: pbs.copy-failed
  title: The job's output was not copied back
  cause: filesystem
  tier: broad
  owner: user
  match:
    - 'Post job file processing error'
    - 'Unable to copy file \S+ (?:to|from) \S+'
    - 'request to copy stageout files failed on node ''(?P<node>[A-Za-z0-9][\w.-]*\w)'
    - 'Output retained on that host in'
    - 'File stage in failed|Stage In of files failed|[Uu]nable to delete files for job'
  meaning: >-
    The job ran, but its output could not be delivered. The copy's own error follows: a missing directory, a quota or
    ssh keys.
  confirm: ssh {node} ls /var/spool/{pbs,torque}/undelivered
  fix: Fetch the files from the node's undelivered directory, and make sure that the destination exists and has room.
  resubmit: after-fix
  examples:
    - 'Post job file processing error; job 4410.pbs1 on host n016'
    - 'Unable to copy file /var/spool/pbs/spool/4410.pbs1.OU to login2:/work/mira/wave.o4410'
    - 'request to copy stageout files failed on node ''n016'' for job 4410.pbs1'
    - 'Output retained on that host in: /var/spool/pbs/undelivered/4410.pbs1.OU'
    - 'request to copy stageout files failed on node ''cn14.example.org/3'' for job 7320.pbs1'
    - 'File stage in failed, see below.'

- id: pbs.unauthorized
  title: PBS refused the request
  cause: auth
  tier: broad
  owner: user
  match:
    - 'Unauthorized Request'
  meaning: Only the job's owner, an operator or a manager may do this. qdel -p always needs an operator.
  confirm: qmgr -c 'list server operators'
  fix: Ask an operator to do it, and give them the job id.
  resubmit: after-fix
  examples:
    - 'qdel: Unauthorized Request 4410.pbs1'
    - 'Unauthorized Request, request type: 11, Object: Job'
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
    - '\b(?:qsub|qstat|qdel|qmgr|pbsnodes|pbs_iff): Invalid credential'
    - 'trqauthd unable to authenticate'
    - 'Unable to authorize user\.'
    - 'pbs_iff: (?:error returned|all reserved ports in use|file not setuid root)'
  meaning: >-
    The server does not know this user, does not trust this host, or got no valid credential. Jobs from root are
    refused too.
  confirm: qmgr -c 'print server' | grep -E 'submit_hosts|acl_|flatuid'
  fix: >-
    Submit as an ordinary user from a listed host. An administrator should check the account on the server, the
    clocks, and trqauthd or pbs_iff.
  resubmit: after-fix
  examples:
    - 'qsub: Bad UID for job execution MSG=ruserok failed validating mira/mira from login2'
    - 'qsub: Access from host not allowed, or unknown host'
    - 'qstat: Invalid credential'
    - 'qsub: cannot connect to server pbs1 (errno=15008) trqauthd unable to authenticate'
    - 'Unable to authorize user.'
    - 'pbs_iff: file not setuid root, likely misconfigured'

- id: pbs.server-unreachable
  title: The PBS server does not answer
  cause: daemon-comms
  owner: admin
  match:
    - '[Cc]annot connect to (?:default )?server \S+ \(errno=|cannot connect to server \S+ error='
    - 'Unable to communicate with [\w.-]+\([\w.<>-]+\)'
    - 'could not connect to trqauthd'
    - 'socket_connect_unix failed: \d+'
    - 'Cannot connect to (?:default|specified) server host'
    - '\b(?:qsub|qstat|qdel|pbsnodes): (?:End of File|Premature end of message|Communication failure|Pbs Server is currently too busy)'
    - 'Error in connection to trqauthd|could not connect to unix socket \S*trqauthd'
  meaning: pbs_server, or Torque's trqauthd on this host, is down or overloaded. Running jobs are not harmed.
  confirm: qstat -B
  fix: Retry after a pause. If it lasts, an administrator must start trqauthd here or pbs_server on the head node.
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
  near_misses:
    - 'cannot connect to server: is the database running?'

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
  meaning: A MOM cannot reach the server or pbs_comm, or the server does not recognise its address.
  confirm: pbsnodes {node}
  fix: Check the daemons on the head node, and that the node's name resolves to the address that it connects from.
  resubmit: needless
  examples:
    - 'Connection to pbs_comm pbs1:17001 down'
    - 'mom_server_all_update_stat, Could not contact any of the servers to send an update'
    - 'is_request, bad attempt to connect from 10.4.0.16:1022 (address not trusted - check entry in server_priv/nodes)'

- id: pbs.bad-request
  title: qsub does not accept an option
  cause: bad-request
  owner: user
  match:
    - 'qsub: .{0,60}?(?:Unknown queue|Unknown resource|Illegal attribute or resource value|Access to queue is denied|Queue is not enabled|No default queue specified|cannot locate (?:feasible nodes|queue))'
    - 'qsub: illegal -\w value|qsub: (?:directive error|Invalid [Aa]ccount|Bad (?:GID|ACL)|"-lresource=" cannot be used)'
  meaning: The queue, resource or value named does not exist here, or is not open to this user.
  confirm: qstat -Q
  fix: Correct the option. PBS Pro takes select=2:ncpus=8 where Torque takes nodes=2:ppn=8.
  resubmit: after-fix
  examples:
    - 'qsub: submit error (Unknown queue MSG=cannot locate queue)'
    - 'qsub: Illegal attribute or resource value Resource_List.select'
    - 'qsub: illegal -N value'

- id: pbs.bad-dependency
  title: qsub refused the dependency
  cause: bad-request
  tier: broad
  owner: user
  match:
    - 'qsub: (?:illegal -W dependency|submit error \(Invalid Job Dependency|Invalid Job Dependency)'
  meaning: The dependency names no job, or one that has gone. Often an earlier qsub failed and gave no id.
  confirm: qstat PARENT_JOB
  fix: Check that each qsub in the chain succeeded before its id is used.
  resubmit: after-fix
  examples:
    - 'qsub: illegal -W dependency value: ''afterok:'''

- id: pbs.over-limit
  title: The request is over the queue's limits
  cause: bad-request
  owner: user
  match:
    - 'Job exceeds queue resource limits'
    - 'Job violates queue and/or server resource limits'
    - 'Job rejected by all possible destinations'
  meaning: The walltime, memory or node count is outside what the queue allows.
  confirm: qstat -Qf
  fix: Change the request to fit, or choose another queue.
  resubmit: after-fix
  examples:
    - 'qsub: Job exceeds queue resource limits MSG=cannot satisfy queue max mem requirement'
    - 'qsub: Job violates queue and/or server resource limits'
    - 'qsub: Job rejected by all possible destinations'

- id: pbs.too-many-jobs
  title: The user has too many jobs queued
  cause: bad-request
  owner: user
  match:
    - 'Maximum number of jobs already in queue'
    - 'qsub: .{0,40}?would exceed .{0,80}?limit'
  meaning: A limit on the number of queued jobs has been reached.
  confirm: qstat -u $USER
  fix: Wait for jobs to end, or pack more work into each.
  resubmit: after-fix
  examples:
    - 'qsub: Maximum number of jobs already in queue for user MSG=total number of jobs exceeds the queue limit'
    - 'qsub: would exceed queue generic''s per-user limit'

- id: pbs.cancel-stuck
  title: The job's deletion does not finish
  cause: unkillable
  owner: admin
  match:
    - 'MSG=job cancel in progress'
  meaning: >-
    An earlier qdel is still waiting for the job's processes to die. They are stuck in I/O or a driver, or the node
    hangs.
  confirm: ssh {node} 'ps -eo stat,pid,cmd | grep ^D'
  fix: If it lasts more than a few minutes, an operator must check the node and purge the job with qdel -p.
  resubmit: helps
  examples:
    - 'qdel: Invalid request MSG=job cancel in progress 4410.pbs1'

- id: pbs.job-gone
  title: PBS no longer has that job
  cause: benign
  role: warning
  tier: fallout
  owner: user
  match:
    - 'Unknown Job Id\b'
    - 'Job has finished, use -x or -H|qdel: Job has finished'
    - 'Request invalid for state of job'
    - 'Reject reply code=15001\b'
  meaning: The job has ended or is ending.
  confirm: tracejob {job}
  fix: Nothing is needed. Use qstat -x or tracejob for finished jobs.
  resubmit: needless
  examples:
    - 'qstat: Unknown Job Id 4410.pbs1'
    - 'qstat: 4410.pbs1 Job has finished, use -x or -H to obtain historical job information'
    - 'qdel: Request invalid for state of job 4410.pbs1'
    - 'Reject reply code=15001, aux=0, type=19, from mira@login2'
  near_misses:
    - 'Reject reply code=15007, aux=0, type=11, from mira@login2'

- id: pbs.never-run
  title: The job can never run as requested
  cause: bad-request
  owner: user
  flags: [pending]
  match:
    - 'Can Never Run: '
    - 'Job will never run with the resources currently configured'
  meaning: No node or set of nodes has what the job asks for.
  confirm: pbsnodes -aSj
  fix: Ask for less in each chunk, with qalter or a new job.
  resubmit: after-fix
  examples:
    - '    comment = Can Never Run: Insufficient amount of resource: ncpus (R: 96 A: 64 T: 64)'
    - 'Job will never run with the resources currently configured in the complex'

- id: pbs.pending-unavailable
  title: The job waits for nodes out of service
  cause: node-unavailable
  tier: broad
  owner: admin
  flags: [pending]
  match:
    - 'Not Running: .{0,40}?(?:Node is in an ineligible state|[Dd]edicated [Tt]ime|Queue not started)'
  meaning: The nodes or the queue are stopped, or maintenance begins before the job would end.
  confirm: pbsnodes -l
  fix: Wait, or shorten the walltime so that the job ends before the maintenance.
  resubmit: needless
  examples:
    - '    comment = Not Running: Job would cross dedicated time boundary'

- id: pbs.pending
  title: The job is waiting its turn
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - 'Not Running: [A-Z]'
  meaning: The resources are busy, or the user is at a limit of running jobs.
  confirm: qstat -sT {job}
  fix: Wait. A smaller request or a shorter walltime often starts sooner.
  resubmit: needless
  examples:
    - '    comment = Not Running: Insufficient amount of resource: ngpus (R: 4 A: 1 T: 16)'
    - '    comment = Not Running: Job would conflict with reservation or top job'
  near_misses:
    - 'Job is not running yet'

- id: ticket.batch-late
  title: The server had already closed the job
  cause: benign
  role: warning
  tier: fallout
  owner: admin
  flags: [daemon]
  match:
    - 'Server rejected Obit|Array job missing array struct|Not sending email: User does not want|Direct write is requested for job: '
  meaning: The scheduler tidied up after a job that had ended, or noted a setting. Nothing was lost.
  confirm: tracejob {job}
  fix: Nothing needs doing.
  resubmit: needless
  examples:
    - 'pbs_mom;Job;7320.pbs1;Job removed, Server rejected Obit'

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
