# PBS Professional, OpenPBS and Torque: what ends a job, or keeps it from starting on its nodes.

- id: scheduler.sister-failed
  title: A node of the job stopped answering
  cause: node-failure
  owner: admin
  flags: [daemon, silence]
  match:
    - '[Ss]ister could not communicate'
  meaning: One of the job's nodes went away while the job ran.
  confirm: ssh {node} uptime
  fix: >-
    {if user}Submit the job again.{end} {if admin}Read the console and system logs of the node that the line names.{end}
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
    - '\bExit_status ?= ?-29\b'
    - '\bexit_status ?= ?-11\b'
  meaning: The job ran for longer than the walltime that it asked for.
  confirm: '{usage}'
  fix: >-
    Ask for more time with `-l walltime`, or have the program write checkpoints and restart from them. Try
    `{more_time}`.
  resubmit: after-fix
  examples:
    - '=>> PBS: job killed: walltime 7231 exceeded limit 7200'
    - 'Job exceeded its walltime limit. Job was aborted'
    - 'Job run at Tue Jun 09 at 12:00 on (pn01:ncpus=8) and exceeded resource walltime'
    - 'Exit_status=-29'
    - '    exit_status = -11'
  near_misses:
    - '#PBS -l walltime=02:00:00'

- id: pbs.exit-minus-11
  title: 'Exit status -11: walltime in Torque'
  cause: time-limit
  tier: broad
  owner: user
  match:
    - '(?<!Pro )\bExit_status ?= ?-11\b'
  meaning: In Torque this means that the job passed its walltime. In PBS Pro it only means that the job was rerun.
  confirm: '{record}'
  fix: If the walltime used reached the request, ask for more with `-l walltime`.
  resubmit: after-fix
  examples:
    - 'Exit_status=-11'
  near_misses:
    - 'Exit_status=-110'

- id: pbs.cput
  title: PBS killed the job at its CPU time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - '\bp?cput (?:job total )?(?:\d+ )?(?:secs )?exceeded limit \d'
    - 'Job exceeded (?:its cpu time limit|resource cput)'
    - 'and exceeded resource cput'
    - '\bexit_status ?= ?-12\b'
    - '\bExit_status ?= ?-28\b'
  meaning: The CPU time of all the job's processes together passed its limit.
  confirm: '{usage}'
  fix: Raise `-l cput` to at least the number of cores times the walltime.
  resubmit: after-fix
  examples:
    - '=>> PBS: job killed: cput job total 7300 secs exceeded limit 7200 secs'
    - 'Job exceeded resource cput'
    - 'Job exceeded its cpu time limit. Job was aborted'
    - 'Job run at Tue Jun 09 at 12:00 on (pn01:ncpus=8) and exceeded resource cput'
    - '    exit_status = -12'
    - 'Exit_status=-28'
  near_misses:
    - 'resources_used.cput=02:00:00'

- id: pbs.memory
  title: PBS killed the job at its memory limit
  cause: out-of-memory
  tier: limit
  owner: user
  match:
    - '\b(?:p?v?mem|swap) (?:job total )?(?:\d+ ?(?:[kmg]?b)? )?exceeded limit \d'
    - 'Job exceeded (?:a memory resource limit|resource v?mem)'
    - 'and exceeded resource v?mem'
    - 'Cgroup (?:mem|memsw|memory|hugetlb) limit exceeded'
    - '\bExit_status ?= ?-2[67]\b'
  meaning: The job used more memory, or more address space (vmem), than it asked for.
  confirm: '{usage}'
  fix: >-
    Ask for more memory, or spread the job over more nodes. Try `{more_memory}`. {if uses vmem pvmem}`vmem` limits
    address space, of which many programs reserve far more than they use, so raise that too.{end}
  resubmit: after-fix
  examples:
    - '=>> PBS: job killed: mem 8391200kb exceeded limit 8388608kb'
    - '=>> PBS: job killed: pvmem exceeded limit 2147483648'
    - 'Job exceeded a memory resource limit (vmem, pvmem, etc.). Job was aborted'
    - 'Job run at Tue Jun 09 at 12:00 on (pn01:ncpus=8) and exceeded resource mem'
    - 'Cgroup memsw limit exceeded'
    - 'Exit_status=-27'
  near_misses:
    - 'resources_used.mem=8391200kb'

- id: pbs.exit-minus-10
  title: Torque killed the job at a limit
  cause: out-of-memory
  tier: decisive
  owner: user
  match:
    - '(?<!Pro )\b[Ee]xit_status ?= ?-10\b'
  meaning: The job passed its memory limit. Up to Torque 4.1.5 this code stood for any limit, walltime included.
  confirm: '{usage}'
  fix: >-
    Compare the resources used with those requested, and raise the one that was reached. For memory, try
    `{more_memory}`.
  resubmit: after-fix
  examples:
    - 'Exit_status=-10'

- id: pbs.some-limit
  title: The job passed one of its limits
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - 'Job exceeded some resource limit'
  meaning: Torque killed the job at a limit, and does not say which.
  confirm: '{record}'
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
  meaning: >-
    The server gave the job up. A failed dependency, a MOM that lost the job and a limit are the usual reasons.
  confirm: '{record}'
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
    - '(?:Job|and) exceeded resource ncpus'
  meaning: The program ran more busy threads or processes than the job has CPUs.
  confirm: '{usage}'
  fix: >-
    Set `OMP_NUM_THREADS=$NCPUS` in the script, and the program's own thread count likewise, or ask for more `ncpus`.
  resubmit: after-fix
  examples:
    - '=>> PBS: job killed: ncpus 15.7 exceeded limit 4 (sum)'
    - 'Exit_status=-24'
    - 'Job exceeded resource ncpus (burst)'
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
    - 'MAUI_INFO: +job cancelled by user'
    - 'Job run at .{1,400}? and terminated by \w'
    - 'deleting instead of rerunning'
  meaning: Someone deleted the job with `qdel` or `canceljob`. A deletion by root can also be the scheduler's.
  confirm: '{record}'
  fix: If the deletion was not meant, submit the job again.
  resubmit: helps
  examples:
    - 'Job deleted at request of mira@login2'
    - 'Job to be deleted at request of mira@login2'
    - 'MRMJobCancel(4410,MAUI_INFO:  job cancelled by user'
    - 'Job run at Tue Jun 09 at 12:00 on (pn01:ncpus=8) and terminated by mira@login2'
    - 'deleting instead of rerunning'
  near_misses:
    - 'Job Queued at request of mira@login2'

- id: pbs.dependency-deleted
  title: The job was deleted with its dependency
  cause: waiting
  tier: minor
  beats: [job.cancelled]
  owner: user
  match:
    - 'Job deleted as result of dependency on job(?: (?<parent>\d+(?:\[\d*\])?))?'
    - 'Job deleted, a dependent job ran'
  meaning: >-
    The job never ran, because a job that it depends on did not end as the dependency requires. That job is {parent}.
  confirm: '{record}'
  fix: >-
    If that job failed, mend it and submit both again. To run a job however the first one ends, use `-W
    depend=afterany`.
  resubmit: after-fix
  examples:
    - 'Job deleted as result of dependency on job 4409.pbs1'
    - 'Job deleted, a dependent job ran'

- id: pbs.preempted
  title: PBS preempted the job
  cause: preempted
  tier: limit
  owner: user
  flags: [stop, step]
  match:
    - 'Job preempted by (?:suspension|checkpointing|requeuing|deletion)'
    - '^Job Rerun at request of Scheduler@'
  meaning: A job of higher priority took the nodes.
  confirm: '{record}'
  fix: >-
    A job that was requeued starts again by itself. Write checkpoints so that it loses little, or use a queue that is
    not preempted.
  resubmit: helps
  examples:
    - 'Job preempted by requeuing'
    - 'Job Rerun at request of Scheduler@pbs1'
  near_misses:
    - 'Job Rerun at request of root@pbs1'

- id: pbs.rerun
  title: The job was requeued
  cause: unknown
  role: cascade
  tier: exit
  owner: user
  match:
    - 'Job Rerun at request of (?!Scheduler@)'
  meaning: >-
    The job was put back in the queue, to run again or to restart from a checkpoint. That is no failure in itself.
  confirm: '{record}'
  fix: Nothing is needed.
  resubmit: needless
  examples:
    - 'Job Rerun at request of root@pbs1'

- id: pbs.sister-lost
  title: One of the job's nodes was lost
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'node \d+ \((?P<node>[A-Za-z][\w-]*)[\w.-]*\) requested job (?:die|terminate)'
    - 'lost communication with (?P<node>[A-Za-z][\w-]*)[\w.-]* for > \d+ secs, killing job now'
    - 'node EOF \d+ \((?P<node>[A-Za-z][\w-]*)[\w.-]*\)'
    - 'POLL failed from node (?P<node>[A-Za-z][\w-]*)[\w.-]* .{0,80}?job will be killed'
    - 'Job (?:requeued|deleted), execution node +(?P<node>[A-Za-z][\w-]*)[\w.-]* down'
    - '\bExit_status ?= ?-(?:14|20)\b'
    - 'POLL failed from node \d+\s*$'
    - 'send_sisters: +sister #\d+ \((?P<node>[A-Za-z][\w-]*)[\w.-]*\) is not ok'
    - 'lost connection to MS on (?P<node>[A-Za-z][\w-]*)[\w.-]*'
    - '\b(?:SUSPEND|RESUME|RESTART|CHECKPOINT|CHECKPOINT_ABORT) returned EOF'
    - 'sister node (?P<node>[A-Za-z][\w-]*)[\w.-]* failed (?:to update job|PMIx operation)'
    - 'Job never started, execution node +(?P<node>[A-Za-z][\w-]*)[\w.-]* down'
    - 'send POLL failed'
    - 'Job never started, execution node (?P<node>[A-Za-z][\w-]*)[\w.-]* down'
  meaning: One of the job's nodes died or was cut off, so PBS ended or requeued the job.
  confirm: pbsnodes -l
  fix: >-
    {if user}Submit the job again.{end} {if admin}Read the MOM and kernel logs of {node}; the node that logged this is
    not at fault.{end}
  resubmit: helps
  examples:
    - '=>> PBS: job killed: node 2 (n016) requested job die, code 15059'
    - 'lost communication with n016 for > 300 secs, killing job now'
    - 'node EOF 2 (n016)'
    - 'node_bailout, 4410.pbs1 POLL failed from node n016 2 - recovery not attempted - job will be killed)'
    - 'Job requeued, execution node n016 down'
    - 'Exit_status=-14'
    - 'Job deleted, execution node n016.example.org down'
    - 'POLL failed from node 3'
    - 'send_sisters:  sister #1 (n016) is not ok (15001)'
    - 'im_eof, lost connection to MS on n016'
    - 'node_bailout, SUSPEND returned EOF'
    - 'sister node n016 failed to update job'
    - 'Job never started, execution node n016 down'
    - 'send POLL failed'
    - 'Job never started, execution node n016 down'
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
    - 'job not running, may have been requeued on node failure'
    - 'Non-rerunable job deleted on requeue'
  meaning: The node or its MOM restarted under the job.
  confirm: ssh {node} uptime
  fix: '{if user}Submit the job again.{end} {if admin}Find out why {node} or its MOM restarted.{end}'
  resubmit: helps
  examples:
    - 'Exit_status=-4'
    - 'Exit_status=-5'
    - 'Job does not exist on node'
    - 'Discard running job, A sister Mom failed to delete job'
    - 'job not running, may have been requeued on node failure'
    - 'Non-rerunable job deleted on requeue'
  near_misses:
    - 'Exit_status=-42'

- id: pbs.mom-unreachable
  title: The server cannot reach the job's node
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'Server could not connect to MOM(?: (?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?))?'
    - 'Delete failed 15070'
  meaning: >-
    The job's first node is down, or its MOM has stopped, so `qdel` cannot reach the job and it stays listed as running.
    Only an operator may remove it without the node.
  confirm: qstat -n {job}; pbsnodes -l
  fix: >-
    {if user}You need do nothing to remove it: we will purge the job. Then submit it again.{end} {if admin}As an
    operator, run {if pbs}`qdel -W force {job}`{else}{if torque}`qdel -p {job}`{else}`qdel -p {job}` (Torque) or `qdel
    -W force {job}` (PBS Pro){end}{end}. Then check the power and pbs_mom of its first node.{end}
  resubmit: helps
  examples:
    - 'qdel: Server could not connect to MOM 4410.pbs1'
    - 'Delete failed 15070'

- id: pbs.purged
  title: An operator purged the job
  cause: node-failure
  role: cascade
  tier: minor
  beats: [pbs.deleted, job.cancelled]
  owner: admin
  match:
    - 'purging job (?:(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?) )?without checking MOM'
  meaning: An operator removed the job without asking its node, which is done when the node is down.
  confirm: pbsnodes -l
  fix: >-
    {if user}Submit the job again.{end} {if admin}If the node comes back without a reboot, end the job's processes on
    it.{end}
  resubmit: helps
  examples:
    - 'purging job 4410.pbs1 without checking MOM'

- id: pbs.start-failed
  title: The node could not start the job
  cause: launch
  tier: broad
  owner: admin
  match:
    - '\b[Ee]xit_status ?= ?-[1237]\b'
    - 'Job cannot be executed'
    - 'job not started, (?:Retry|Failure) '
    - 'Task creation failed\s*$'
    - 'cannot open master pty'
    - '(?:^|finish_exec, |open_pty\(\S*\): )cannot open slave'
    - 'Job start failed\. +Can\''t set "\w+" limit'
    - 'Unable to set session'
    - '[Hh]eld, too many failed attempts to run'
    - 'error assigning hosts\.\.\.requeueing job'
    - 'job_nodes failed with error \d'
    - 'Unable to (?:set|restore NPROC) limits, err='
    - '(?:^|start_exec, )stdout/err socket'
    - 'waiting for worktask completion'
    - 'start failed, improper sid'
    - 'read of pipe for (?:pid job \S+|session information) got'
    - 'getsockname on std(?:out|err)'
    - 'Job missing PBS_O_HOST value'
    - 'pre_finish_exec failure'
    - 'task not started, (?:Retry|Failure) '
    - 'Unable to set task session'
    - 'no job task associated with connection'
    - 'job_nodes_inner failed with error |Failed to add job in index during |Unable to set task for prov_startjob'
    - 'Pre-restart failed: return=|restart of task \w+ from file \S+ failed'
  meaning: >-
    The job's script never ran. The usual reasons are a failed prologue, a missing home directory or an unknown user on
    the first node.
  confirm: '{record}'
  fix: >-
    {if user}If the job has left the queue, submit it again.{end} {if admin}Read the MOM log and syslog of {node}. Once
    the node is mended, release a held job with `qrls -h s {job}`.{end}
  resubmit: helps
  examples:
    - 'Exit_status=-1'
    - 'Exit_status=-3'
    - 'Job cannot be executed'
    - 'job not started, Retry -3'
    - 'Task creation failed'
    - 'cannot open master pty'
    - 'open_pty(/dev/pts/3): cannot open slave'
    - 'Job start failed.  Can''t set "pvmem" limit: Illegal attribute or resource value.'
    - 'Unable to set session'
    - '    comment = job held, too many failed attempts to run'
    - 'error assigning hosts...requeueing job'
    - 'job_nodes failed with error 15010'
    - 'Unable to set limits, err=15014'
    - 'start_exec, stdout/err socket'
    - 'start_exec, waiting for worktask completion'
    - 'start failed, improper sid'
    - 'read of pipe for pid job 4410.pbs1 got 0 not 24'
    - 'getsockname on stdout'
    - 'Job missing PBS_O_HOST value'
    - 'pre_finish_exec failure'
    - 'task not started, Failure /bin/true -2'
    - 'Unable to set task session'
    - 'no job task associated with connection'
    - 'job_nodes_inner failed with error 15010'
    - 'Failed to add job in index during recovery'
    - 'Unable to set task for prov_startjob; requeuing the job'
    - 'Pre-restart failed: return=1 errno=5'
    - 'restart of task 00000001 from file /var/spool/pbs/checkpoint/4410.CK failed'
  near_misses:
    - 'Exit_status=-11'
    - 'Exit_status=1'

- id: pbs.interactive-failed
  title: The node cannot call back to qsub -I
  cause: daemon-comms
  owner: admin
  match:
    - 'cannot open qsub sock for'
    - 'alarm timed-out connect to qsub'
    - '(?:^|finish_exec, )cannot write jobid'
    - 'PBS_O_HOST not set'
    - 'qsub: (?:unable to (?:create socket|bind to socket|get port number)|accept error from Interactive|invalid job name from execution)'
  meaning: An interactive job's node connects back to `qsub` on the login node, and that failed.
  confirm: '{record}'
  fix: >-
    {if user}Keep `qsub -I` running until the job starts, and try again.{end} {if admin}Check that {node} resolves the
    login node's name, and that no firewall blocks the login node's high ports.{end}
  resubmit: helps
  examples:
    - 'finish_exec, cannot open qsub sock for 4410.pbs1'
    - 'alarm timed-out connect to qsub'
    - 'finish_exec, cannot write jobid'
    - 'PBS_O_HOST not set'
    - 'qsub: invalid job name from execution server'

- id: pbs.mom-exhausted
  title: The MOM ran out of processes or files
  cause: resource-limit
  owner: admin
  flags: [step]
  match:
    - 'Fork failed in \w+: \d+'
    - 'Failed to create communication pipe'
    - 'start job(?:,|\.\.\.) communication connection table is full'
    - '\bcan(?:no)?t fork (?:nanny|reader)'
    - 'fork_me, fork failed'
    - 'Failed to create shell name pipe'
  meaning: The node could not make a process, a pipe or a connection for the job, so PBS tries it again.
  confirm: ssh {node} cat /proc/sys/fs/file-nr /proc/loadavg
  fix: Look for runaway processes on {node}, and raise the limits that pbs_mom starts with.
  resubmit: helps
  examples:
    - 'Fork failed in finish_exec: 12'
    - 'Failed to create communication pipe'
    - 'Unable to start job, communication connection table is full'
    - 'finish_exec, cannot fork nanny'
    - 'fork_me, fork failed'
    - 'Failed to create shell name pipe'

- id: pbs.exec-failed
  title: Torque could not run the job's shell
  cause: environment
  owner: user
  match:
    - '(?<!Pro )\b[Ee]xit_status ?= ?-8\b'
    - 'PBS: exec of shell ''[^'']*'' failed'
    - 'qsub: +script is written in DOS/Windows text format'
    - 'pbs_mom, exec of \S+ failed with error'
  meaning: The job's shell is missing on the node, or the script has DOS line ends.
  confirm: file {script}
  fix: >-
    Check the script's `#!` line. {if uses -S}The shell that `-S` names must exist on the nodes.{end} If the script was
    written on Windows, run `dos2unix {script}`.
  resubmit: after-fix
  examples:
    - 'Exit_status=-8'
    - 'PBS: exec of shell ''/bin/tcsh'' failed'
    - 'qsub:  script is written in DOS/Windows text format'
    - 'pbs_mom, exec of /bin/zsh failed with error: No such file or directory'

- id: pbs.spool-files
  title: The node cannot create the job's output
  cause: filesystem
  owner: admin
  match:
    - '(?<!Pro )\b[Ee]xit_status ?= ?-9\b'
    - 'cannot open/create stdout/stderr file'
    - '[Uu]nable to open standard output/error'
    - 'unable to create the job directory'
    - 'in mktmpdir, mkdir: '
    - 'Unable to open script\b'
    - 'Task save failed'
    - 'problem opening job output file\(s\)'
    - 'Setting Private Sandbox directory Failed'
    - 'cannot (?:open|chmod) \S+/aux/\d'
  meaning: The spool, home or output directory is full, missing or not mounted on the job's first node.
  confirm: ssh {node} df -h /var/spool
  fix: >-
    {if user}Check that the folder for the job's output exists, and submit the job again.{end} {if admin}Free the spool
    of {node}, or restore its mounts.{end}
  resubmit: helps
  examples:
    - 'Exit_status=-9'
    - 'open_std_file, cannot open/create stdout/stderr file ''/var/spool/torque/spool/4410.pbs1.OU'''
    - 'Unable to open standard output/error'
    - 'finish_exec, unable to create the job directory /work/pbs.4410.pbs1.x8z'
    - 'Not a directory (20) in mktmpdir, mkdir: /var/tmp/pbs.4410.pbs1'
    - 'Unable to open script file'
    - 'Task save failed'
    - 'problem opening job output file(s)'
    - 'Setting Private Sandbox directory Failed'
    - 'cannot open /var/spool/pbs/aux/4410.pbs1'

- id: pbs.home-missing
  title: The home directory is missing on the node
  cause: filesystem
  owner: admin
  match:
    - 'PBS: chdir to ''?\S+ failed'
    - 'in check_pwd, \S+ home directory: '
    - 'Could not chdir to (?:[Hh]ome|PBS_JOBDIR|job) directory'
    - 'could not chdir to job directory'
    - '(?:^|;)null home directory$'
  meaning: The job could not enter its starting directory, usually because home is not mounted on that node.
  confirm: ssh {node} findmnt
  fix: '{if user}Submit the job again.{end} {if admin}Restore the mount on {node}, or take the node offline.{end}'
  resubmit: helps
  examples:
    - 'PBS: chdir to ''/home/mira'' failed: No such file or directory'
    - 'Could not chdir to Home directory'
    - 'No such file or directory (2) in check_pwd, 4410.pbs1: home directory: /home/mira'
    - 'could not chdir to job directory'
    - 'null home directory'

- id: pbs.exit-credentials
  title: The node refused the job's credentials
  cause: auth
  tier: decisive
  owner: admin
  match:
    - '\bExit_status ?= ?-2[13]\b'
    - 'No Password Entry for User'
    - 'No Group Entry for Group'
    - 'job held due to possible security breach'
    - 'job has bad password'
    - 'file copy failed for jobid \S+ with bad(?:user|password)'
    - 'Failed to authenticate with qsub'
    - 'afslog for task \w+ not started'
    - 'unable to find a password entry'
    - 'interactive authentication method \S+ not supported'
    - 'possible attempted security breach by'
    - '(?:^|[;,] ?)user not in group$'
    - 'Unable to become user \S+!'
    - 'unable to set user privileges, errno = \d'
    - 'qsub: failed authentication with execution host'
    - 'qsub: could not get (?:a forwardable|grid proxy|password)'
    - 'possible attempted security breach by |unable to set user privileges, errno|(?:^|;)user not in group$'
    - 'set_credential, unknown credential type|Unable to become user \S+!'
    - 'set privilege as user'
  meaning: The user, password or Kerberos ticket was not valid on the node, or its spool directory is unsafe.
  confirm: ssh {node} id {username}
  fix: >-
    {if user}If you use Kerberos, renew your ticket and submit the job again.{end} {if admin}Check the name service of
    {node}, and the owner and mode of its spool and temporary folders.{end}
  resubmit: after-fix
  examples:
    - 'Exit_status=-23'
    - 'No Password Entry for User mira'
    - 'No Group Entry for Group chem'
    - 'job held due to possible security breach of job tmpdir, failed to start'
    - 'job has bad password'
    - 'file copy failed for jobid 4410.pbs1 with baduser'
    - 'Failed to authenticate with qsub'
    - 'afslog for task 00000001 not started'
    - 'unable to find a password entry for mira'
    - 'finish_exec, interactive authentication method gss not supported'
    - 'possible attempted security breach by'
    - 'user not in group'
    - 'Unable to become user mira!'
    - 'unable to set user privileges, errno = 1'
    - 'qsub: failed authentication with execution host'
    - 'qsub: could not get a forwardable, renewable kerberos ticket'
    - 'mkdir: /var/tmp/pbs.4410.pbs1 is already available: possible attempted security breach by 1200:100(uid:gid of job tmpdir)'
    - 'unable to set user privileges, errno = 1'
    - 'user not in group'
    - 'set_credential, unknown credential type'
    - 'Unable to become user mira!'
    - 'fork_to_user, set privilege as user'

- id: pbs.cgroup
  title: The node could not create the job's cgroup
  cause: node-config
  tier: decisive
  owner: admin
  match:
    - '\bexit_status ?= ?-13\b'
    - 'Could not create all cgroups for'
  meaning: The cgroup hierarchy on the node is not mounted as Torque expects.
  confirm: ssh {node} lssubsys -am
  fix: '{if user}Submit the job again.{end} {if admin}Mount the controllers on {node}, and restart its pbs_mom.{end}'
  resubmit: helps
  examples:
    - '    exit_status = -13'
    - 'Could not create all cgroups for this job'

- id: pbs.join-failed
  title: The job's nodes could not join up
  cause: daemon-comms
  owner: admin
  match:
    - 'Failed to send join job to \d+ of \d+ sisters'
    - 'cannot contact all sisters'
    - '\bExit_status ?= ?-30\b'
    - 'sister_join_job_alarm wait time \d+ secs exceeded'
    - 'Mom rejected job due to join job error'
    - 'Failed to get fullhostname from \S+ for job'
    - 'sent \d+ ABORT requests, should be'
    - 'stream id \d+ does not match \d+ to node'
    - 'job_start_error \d+ from node \S+ could not [\w ]+ successfully'
    - 'tpp_open failed on \S+'
    - 'mcast (?:open|add) failed'
    - 'could not send setup'
    - 'Failed to add job in index during join job'
    - 'rpp_open failed on '
    - 'mcast (?:open|add) failed|\b[rt]pp_open failed on |failed updating internal nodes data'
  meaning: The first node could not reach the MOM of another node of the job.
  confirm: pbsnodes -l
  fix: >-
    {if user}Submit the job again.{end} {if admin}The MOM log of the job's first node names the silent node. Check its
    pbs_mom, its name in DNS and the firewall between the two.{end}
  resubmit: helps
  examples:
    - 'Failed to send join job to 1 of 7 sisters.'
    - 'start_exec, cannot contact all sisters'
    - 'Exit_status=-30'
    - 'sister_join_job_alarm wait time 30 secs exceeded'
    - 'Mom rejected job due to join job error'
    - 'Failed to get fullhostname from n016 for job 4410.pbs1'
    - 'exec_bail, sent 2 ABORT requests, should be 3'
    - 'find_node, stream id 4 does not match 2 to node 1'
    - 'job_start_error 15010 from node n016 could not JOIN_JOB successfully'
    - 'start_exec, tpp_open failed on n016:15003'
    - 'start_exec, mcast open failed'
    - 'could not send setup'
    - 'Failed to add job in index during join job'
    - 'rpp_open failed on n016:15003'
    - 'start_exec, mcast open failed'
    - 'start_exec, rpp_open failed on n016:15003'
    - 'failed updating internal nodes data (rc=15010)'

- id: pbs.mom-rejected
  title: A MOM refused or never got the job
  cause: daemon-comms
  tier: broad
  owner: admin
  match:
    - '[Uu]nable to [Rr]un [Jj]ob, MOM rejected'
    - 'unable to run job, send to MOM ''(?P<node>[A-Za-z][\w-]*)[\w.-]*'' failed'
    - 'Execution server rejected request'
    - 'Could not connect to Mom, svr_connect'
    - 'MOM rejected (?:hold|modify|signal) '
    - 'Unable to Run Job, send to Mom failed'
    - 'send of job to (?P<node>[A-Za-z][\w-]*)[\w.-]* failed error = '
    - 'could not send job to mom|rerun signal reject by mom: \d|Job rerun request still in progress'
    - 'Delete failed 15\d\d\d\b'
  meaning: The server could not hand the job to its first node.
  confirm: '{node_status}'
  fix: >-
    {if user}The job stays in the queue, and is tried again.{end} {if admin}Read the MOM log of {node}, and take it
    offline if it keeps refusing jobs.{end}
  resubmit: helps
  examples:
    - 'unable to run job, MOM rejected/rc=-1'
    - 'unable to run job, send to MOM ''n016'' failed'
    - 'qrun: Execution server rejected request 4410.pbs1'
    - 'Could not connect to Mom, svr_connect returned -1'
    - 'MOM rejected modify request, error: 15001'
    - 'Unable to Run Job, send to Mom failed'
    - 'send of job to n016 failed error = 15070'
    - 'could not send job to mom'
    - 'rerun signal reject by mom: 15001'
    - 'Response timed out. Job rerun request still in progress for 4410.pbs1'
    - 'Delete failed 15041'

- id: pbs.server-dropped
  title: A restart of the server dropped the job
  cause: daemon-comms
  owner: admin
  match:
    - 'Job aborted on PBS Server initialization'
    - 'Unable to rerun job at Server initialization'
    - 'Unable to recover job in strange substate'
    - 'Unable to requeue job,'
    - 'Unable to abort Job \S+ which was in substate'
  meaning: The server started again, and did not keep this job.
  confirm: '{record}'
  fix: '{if user}Submit the job again.{end} {if admin}A warm or hot start keeps jobs; a cold one does not.{end}'
  resubmit: helps
  examples:
    - 'Job aborted on PBS Server initialization'
    - 'Unable to rerun job at Server initialization'
    - 'Unable to recover job in strange substate: 7'
    - 'Unable to requeue job, queue is not defined'
    - 'Unable to abort Job 4410.pbs1 which was in substate 42'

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
  fix: >-
    {if user}Wait a few minutes. If the job is still there, we will remove it.{end} {if admin}Check {node} for processes
    in state D, then purge the job with `qdel -p {job}`.{end}
  resubmit: helps
  examples:
    - 'qdel: Invalid request MSG=job cancel in progress 4410.pbs1'

- id: pbs.x11
  title: X11 forwarding to the job failed
  cause: environment
  owner: user
  match:
    - 'PBS: X11 forwarding init failed'
    - 'qsub: listening on X11 socket failed'
    - 'qsub: DISPLAY not set'
  meaning: The job was started with `-X`, and its node could not set up a display.
  confirm: echo $DISPLAY
  fix: >-
    Log in with `ssh -X`, and check that you can write to `~/.Xauthority`. If the job opens no windows, leave `-X` out.
  resubmit: after-fix
  examples:
    - 'PBS: X11 forwarding init failed'
    - 'qsub: listening on X11 socket failed'
    - 'qsub: DISPLAY not set'
