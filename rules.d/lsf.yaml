# IBM Spectrum LSF and OpenLava: kill reasons, blaunch, daemons, client errors and pending reasons.

- id: lsf.term-memlimit
  title: LSF killed the job at its memory limit
  cause: out-of-memory
  tier: limit
  owner: user
  match:
    - '\bTERM_MEMLIMIT\b'
    - 'job killed after reaching LSF memory usage limit'
    - 'MEMLIMIT was reached'
  meaning: The job used more memory than its limit. The exit code beside this is only what the dying shell returned.
  confirm: bacct -l {job}
  fix: >-
    Raise the limit of `-M`, and reserve the same with `-R "rusage[mem=...]"`. Try `{more_memory}`. A job that sets no
    limit gets the queue's.
  resubmit: after-fix
  examples:
    - 'TERM_MEMLIMIT'
    - 'TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.'
    - 'MEMLIMIT was reached;'
  near_misses:
    - ' MEMLIMIT'

- id: lsf.term-swap
  title: LSF killed the job at its swap limit
  cause: out-of-memory
  tier: limit
  owner: user
  match:
    - '\bTERM_SWAP(?:LIMIT)?\b'
  meaning: The job's virtual memory passed its swap limit.
  confirm: bacct -l {job}
  fix: >-
    {if uses -v}Raise `-v`, or leave it out.{else}Raise the swap limit with `-v`, or choose a queue without one.{end}
    Java and CUDA reserve far more address space than they use.
  resubmit: after-fix
  examples:
    - 'TERM_SWAP'

- id: lsf.term-runlimit
  title: LSF killed the job at its run limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - '\bTERM_RUNLIMIT\b'
    - 'job killed after reaching LSF run time limit'
    - 'RUNLIMIT was reached'
  meaning: >-
    The job ran for longer than its wall-clock limit. Exit code 140 and "User defined signal 2" come from this kill.
  confirm: bacct -l {job}
  fix: >-
    Ask for more time with `-W`, or write checkpoints and continue in a second job. Try `{more_time}`. `{limits}` shows
    the most that the queue allows.
  resubmit: after-fix
  examples:
    - 'TERM_RUNLIMIT'
    - 'TERM_RUNLIMIT: job killed after reaching LSF run time limit.'
    - 'RUNLIMIT was reached;'
  near_misses:
    - ' RUNLIMIT'

- id: lsf.term-cpulimit
  title: LSF killed the job at its CPU time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - '\bTERM_CPULIMIT\b'
    - 'CPULIMIT was reached'
  meaning: The CPU time of all the job's processes together passed its limit.
  confirm: bacct -l {job}
  fix: Raise `-c`, or choose a queue with a higher limit. Threads add up, so allow for each of them.
  resubmit: after-fix
  examples:
    - ' CPULIMIT was reached;'
    - 'TERM_CPULIMIT'
  near_misses:
    - ' CPULIMIT'

- id: lsf.term-deadline
  title: The job's deadline or run window passed
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - '\bTERM_(?:DEADLINE|WINDOW)\b'
  meaning: The job was still running at its -t deadline, or when the queue's run window closed.
  confirm: bqueues -l {partition}
  fix: Set a later deadline, or use a queue with no run window.
  resubmit: after-fix
  examples:
    - 'TERM_DEADLINE'
    - 'TERM_WINDOW'
  near_misses:
    - 'TERM_WINDOWS=2'

- id: lsf.term-preempt
  title: LSF preempted the job
  cause: preempted
  tier: limit
  owner: user
  flags: [stop, step]
  match:
    - '\bTERM_PREEMPT\b'
    - '(?:The job|Job) was preempted by'
    - 'Preempted job is waiting to be resumed'
  meaning: The job made way for one of higher priority.
  confirm: bhist -l {job}
  fix: Submit with `-r` and write checkpoints, so that the job can continue. Or use a queue that is not preempted.
  resubmit: helps
  examples:
    - 'TERM_PREEMPT'
    - 'Job was preempted by job <8120>;'
    - 'Preempted job is waiting to be resumed;'

- id: lsf.term-reclaim
  title: The job's host was taken back
  cause: preempted
  tier: limit
  owner: user
  flags: [stop, step]
  match:
    - '\bTERM_(?:MC_RECALL|RC_RECLAIM)\b'
  meaning: The job was recalled from another cluster, or its cloud host was reclaimed.
  confirm: bhist -l {job}
  fix: Resubmit. For long runs, write checkpoints or avoid spot hosts.
  resubmit: helps
  examples:
    - 'TERM_MC_RECALL'
    - 'TERM_RC_RECLAIM'

- id: lsf.term-load
  title: LSF killed the job for the host's load
  cause: resource-limit
  tier: limit
  owner: admin
  match:
    - '\bTERM_LOAD\b'
  meaning: The host's load passed a stop threshold of the queue.
  confirm: bhosts -l {node}
  fix: Resubmit, and check that jobs on that host use no more cores and memory than they ask for.
  resubmit: helps
  examples:
    - 'TERM_LOAD'

- id: lsf.term-processlimit
  title: The job started too many processes
  cause: resource-limit
  tier: limit
  owner: user
  match:
    - '\bTERM_PROCESSLIMIT\b'
  meaning: The job had more processes at once than its limit allows.
  confirm: bacct -l {job}
  fix: Run fewer workers at a time, or raise `-p`.
  resubmit: after-fix
  examples:
    - 'TERM_PROCESSLIMIT'

- id: lsf.term-threadlimit
  title: The job started too many threads
  cause: resource-limit
  tier: limit
  owner: user
  match:
    - '\bTERM_THREADLIMIT\b'
  meaning: >-
    The job had more threads at once than its limit allows. Many programs start one for each core of the machine,
    whatever the job asked for.
  confirm: bacct -l {job}
  fix: >-
    Set the program's thread or worker count to the cores requested, as with `export OMP_NUM_THREADS={cpu_count}`. Or
    raise `-T`.
  resubmit: after-fix
  examples:
    - 'TERM_THREADLIMIT'

- id: lsf.term-owner
  title: The job's owner killed it
  cause: cancelled
  tier: minor
  owner: user
  flags: [stop]
  match:
    - '\bTERM_(?:FORCE_OWNER|OWNER|BUCKET_KILL)\b'
  meaning: bkill was run under the owner's account, by hand or by a workflow tool.
  confirm: bhist -l {job}
  fix: Resubmit if the kill was not meant.
  resubmit: helps
  examples:
    - 'TERM_OWNER: job killed by owner.'
    - 'TERM_FORCE_OWNER'
    - 'TERM_BUCKET_KILL'

- id: lsf.term-admin
  title: An administrator killed the job
  cause: cancelled
  tier: minor
  owner: admin
  flags: [stop]
  match:
    - '\bTERM_(?:FORCE_ADMIN|ADMIN)\b'
  meaning: An administrator, or a site script running as root, ran bkill.
  confirm: bhist -l {job}
  fix: Tell the owner why. {if user}Ask us why before you submit it again.{end}
  resubmit: helps
  examples:
    - 'TERM_ADMIN'
    - 'TERM_FORCE_ADMIN'

- id: lsf.bkill
  title: Someone ran bkill
  cause: cancelled
  tier: minor
  owner: user
  match:
    - 'Signal <(?:KILL|TERM|INT)> requested by user or administrator'
  meaning: The account named asked LSF to end the job.
  confirm: bhist -l {job}
  fix: Ask that person why, then resubmit.
  resubmit: helps
  examples:
    - 'Tue Mar  3 10:00:02: Signal <KILL> requested by user or administrator <mira>;'
  near_misses:
    - 'Tue Mar  3 10:00:02: Signal <CONT> requested by user or administrator <mira>;'

- id: lsf.term-requeue
  title: The job was killed and requeued
  cause: cancelled
  tier: minor
  owner: user
  flags: [step]
  match:
    - '\bTERM_REQUEUE_(?:OWNER|ADMIN)\b'
    - 'Signal <REQUEUE_\w+> requested by'
  meaning: Someone ran brequeue. The job runs again under the same id.
  confirm: bhist -l {job}
  fix: Nothing is needed, provided that the job can start over.
  resubmit: needless
  examples:
    - 'Signal <REQUEUE_PEND> requested by user or administrator <mira>;'
    - 'TERM_REQUEUE_OWNER'
    - 'TERM_REQUEUE_ADMIN'

- id: lsf.term-checkpoint
  title: The job was killed after a checkpoint
  cause: cancelled
  tier: minor
  owner: user
  flags: [stop]
  match:
    - '\bTERM_CHKPNT\b'
  meaning: The job was checkpointed and then ended, as asked.
  confirm: bhist -l {job}
  fix: Continue it with brestart.
  resubmit: helps
  examples:
    - 'TERM_CHKPNT'

- id: lsf.term-external
  title: A signal from outside LSF ended the job
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - '\bTERM_EXTERNAL_SIGNAL\b'
  meaning: LSF did not send the signal. The usual suspects are the kernel's OOM killer and a kill typed on the host.
  confirm: ssh {node} 'dmesg -T | grep -i "killed process"'
  fix: Compare Max Memory with the host's memory, and reserve what the job needs with `-R "rusage[mem=...]"`.
  resubmit: after-fix
  examples:
    - 'TERM_EXTERNAL_SIGNAL'

- id: lsf.term-other
  title: LSF ended the job without a clear reason
  cause: unknown
  role: cascade
  owner: admin
  match:
    - '\bTERM_(?:UNKNOWN|OTHER|CTRL_PID|KUBE|RC)\b'
  meaning: LSF could not tell why the job ended, or its controlling process, pod or cloud host went away.
  confirm: bhist -l {job}
  fix: Read the job's stderr, and the sbatchd log of its first host.
  resubmit: helps
  examples:
    - 'TERM_UNKNOWN'
    - 'TERM_OTHER'
    - 'TERM_CTRL_PID'
    - 'TERM_KUBE'
    - 'TERM_RC'
  near_misses:
    - 'TERM_PROGRAM=tmux'

- id: lsf.term-allocator
  title: The allocator under LSF failed
  cause: launch
  tier: limit
  owner: admin
  match:
    - '\bTERM_(?:RMS|CSM_ALLOC)\b'
  meaning: The system that hands nodes to LSF could not make the job's allocation.
  confirm: bhist -l {job}
  fix: Resubmit, and report the job so that the allocator's log is read.
  resubmit: helps
  examples:
    - 'TERM_RMS'
    - 'TERM_CSM_ALLOC'

- id: lsf.term-host-lost
  title: LSF lost the job's host
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step]
  match:
    - '\bTERM_(?:ZOMBIE|SLURM|REMOVE_HUNG_JOB)\b'
  meaning: The job was removed while its host was unreachable or hung.
  confirm: bhosts -l {node}
  fix: >-
    Find out why {node} went down. {if user}A job that was submitted with `-r` runs again by itself; any other must be
    submitted again.{end}
  resubmit: helps
  examples:
    - 'TERM_ZOMBIE'
    - 'TERM_SLURM'
    - 'TERM_REMOVE_HUNG_JOB'

- id: lsf.host-given-up
  title: The job was ended on a host that was down
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step, daemon]
  match:
    - 'Execution host unavailable; job is killed'
    - 'Termination request issued; but unable to reach'
    - 'has been killed because the execution host <(?P<node>[A-Za-z0-9][\w.-]*\w)> is no longer available'
  meaning: The job's host stopped answering, and LSF or `bkill` gave the job up.
  confirm: bhosts -l {node}
  fix: >-
    Find out why {node} went down.
    {if user}A job that was submitted with `-r` runs again by itself; any other must be submitted again.{end}
  resubmit: helps
  examples:
    - 'Tue Mar  3 10:00:02: Execution host unavailable; job is killed;'
    - 'Your job <8120> has been killed because the execution host <n014> is no longer available.'
    - 'Termination request issued; but unable to reach the execution host;'

- id: lsf.term-cwd
  title: The job's working directory is missing
  cause: environment
  tier: limit
  owner: user
  match:
    - '\bTERM_CWD_NOTEXIST\b'
  meaning: The working directory does not exist, or cannot be entered, on the execution host.
  confirm: ssh {node} ls -ld {workdir}
  fix: Submit from a shared directory, or give one with `-cwd`.
  resubmit: after-fix
  examples:
    - 'TERM_CWD_NOTEXIST'

- id: lsf.term-orphan
  title: The job's dependency can never be met
  cause: waiting
  tier: limit
  owner: user
  match:
    - '\bTERM_ORPHAN_SYSTEM\b'
  meaning: LSF removed the job because a job that it depends on ended the wrong way.
  confirm: bjdepinfo {job}
  fix: Fix the parent job, then submit both again.
  resubmit: after-fix
  examples:
    - 'TERM_ORPHAN_SYSTEM'

- id: lsf.pre-exec
  title: The pre-exec command failed
  cause: prolog-epilog
  tier: lost
  owner: admin
  flags: [step]
  match:
    - '\bTERM_PRE_EXEC_FAIL\b'
    - 'queue''s ?pre-exec ?command ?exited ?with ?non-zero'
  meaning: The site's command that runs before the job returned an error, so the job did not start on that host.
  confirm: bhist -l {job}
  fix: >-
    Run the queue's `PRE_EXEC` command by hand on {node}, and close the host if it is at fault. {if user}LSF tries the
    job again by itself.{end}
  resubmit: helps
  examples:
    - 'TERM_PRE_EXEC_FAIL'
    - ' The queue''s pre-exec command exited with non-zero status;'
  near_misses:
    - 'The pre-exec command is started on <n014>'

- id: lsf.own-pre-exec
  title: The job's own pre-exec command failed
  cause: prolog-epilog
  tier: lost
  owner: user
  flags: [step, daemon]
  match:
    - 'job''s ?pre-exec ?command ?exited ?with ?non-zero'
  meaning: The command given with `bsub -E` returned an error. LSF tries again and again until it succeeds.
  confirm: bhist -l {job}
  fix: Run that command by hand to see why it fails. Change it with `bmod -E`, or drop it with `bmod -En {job}`.
  resubmit: needless
  examples:
    - ' The job''s pre-exec command exited with non-zero status: 1 host;'

- id: lsf.exit-requeue
  title: The job's exit code had it run again
  cause: unknown
  tier: failed
  beats: [lsf.pending]
  owner: user
  flags: [step, daemon]
  match:
    - 'Requeued job is waiting for rescheduling.{0,24}?\(exit ?code'
  meaning: The job ended with one of the queue's `REQUEUE_EXIT_VALUES`, so LSF ran it again from its start.
  confirm: bhist -l {job}
  fix: If that was not meant, end the script with another exit code.
  resubmit: needless
  examples:
    - 'Pending: Requeued job is waiting for rescheduling: 1 host;(exit code 99)'

- id: lsf.ran-in-tmp
  title: The job ran in /tmp, not in its directory
  cause: environment
  tier: broad
  owner: user
  flags: [daemon]
  match:
    - 'Execution CWD </tmp>'
    - '</tmp> was used as the working directory'
  meaning: The job's directory was missing on its host, so LSF ran it in /tmp, where its relative paths lead nowhere.
  confirm: bhist -l {job}
  fix: Submit from a directory that the compute hosts mount, and keep it until the job has run.
  resubmit: after-fix
  examples:
    - 'Started on <n014>, Execution Home </home/mira>, Execution CWD </tmp>;'
    - '</tmp> was used as the working directory.'

- id: lsf.post-exec
  title: The post-exec command failed
  cause: prolog-epilog
  role: warning
  owner: admin
  flags: [step]
  match:
    - 'Post job process failed'
  meaning: The command that runs after the job returned an error. The job's own work was over by then.
  confirm: bhist -l {job}
  fix: Run the post-exec command by hand on the job's first host.
  resubmit: needless
  examples:
    - 'Post job process failed;'
  near_misses:
    - 'Post job process done successfully;'

- id: lsf.term-data
  title: Data staging for the job failed
  cause: filesystem
  tier: limit
  owner: user
  match:
    - '\bTERM_DATA\b'
  meaning: The files that the job needs could not be staged.
  confirm: bdata cache {job}
  fix: Check that the source files exist and that the staging area has room.
  resubmit: after-fix
  examples:
    - 'TERM_DATA'
  near_misses:
    - 'TERM_DATABASE=/usr/share/terminfo'

- id: lsf.host-unknown
  title: LSF cannot reach the job's host
  cause: node-failure
  tier: broad
  owner: admin
  flags: [daemon, silence]
  match:
    - 'Unknown; unable to reach the execution host'
    - 'Status <(?:UNKWN|ZOMBI)>'
    - '\d+ +\S+ +(?:UNKWN|ZOMBI) +\S+ +\S+'
    - '(?:[Ss]tatus|[Ss]tate|STAT)\W{1,4}(?:UNKWN|ZOMBI)\b'
  meaning: >-
    The job's host stopped answering, so LSF does not know whether the job runs. ZOMBI means that it was killed in
    that state.
  confirm: bhosts -l {node}
  fix: >-
    Check {node}. If it comes back, the job carries on; if it is dead, `{free_stuck}` removes the job. {if user}Submit
    the job again if it has ended.{end}
  resubmit: helps
  examples:
    - 'Tue Mar  3 10:00:02: Unknown; unable to reach the execution host;'
    - 'Job <8120>, User <mira>, Project <default>, Status <UNKWN>, Queue <long>'
    - '8120    mira    UNKWN long       login2      n014        wave       Mar  3 10:00'
    - 'unexpected job state: ZOMBI'
  near_misses:
    - 'process state: ZOMBIE'

- id: lsf.job-file
  title: The host cannot open the job file
  cause: filesystem
  owner: admin
  match:
    - 'Cannot open your job file'
    - 'Unable to access job file|Unable to open job''s I/O buffers|Unable to determine job''s home/working directories'
  meaning: The home or spool directory is full or not mounted on the execution host.
  confirm: ssh {node} df -h /home
  fix: >-
    Check that the user's home is mounted on {node}, and has room. {if user}Check your home quota, since LSF keeps its
    job files in `~/.lsbatch`.{end}
  resubmit: helps
  examples:
    - 'Unable to access job file: 1 host;'
    - 'Unable to determine job''s home/working directories: 1 host;'
    - 'Cannot open your job file: /home/mira/.lsbatch/1772531000.8120'
    - 'Unable to open job''s I/O buffers: 1 host;'

- id: lsf.output-path
  title: LSF cannot open the output file
  cause: environment
  tier: broad
  owner: user
  flags: [step]
  match:
    - 'Fail to open (?:output|stderr|error) file (?<path>[^\s:]+)'
  meaning: >-
    The directory of {path} is missing or not writable, and LSF does not create it. The job ran, and its output went by
    mail.
  confirm: ls -ld {dir}
  fix: Create it with `mkdir -p {dir}` before you submit.
  resubmit: after-fix
  examples:
    - 'Fail to open output file /work/mira/logs/8120.out: No such file or directory.'

- id: lsf.output-write
  title: LSF could not write the job's output
  cause: filesystem
  tier: broad
  owner: user
  flags: [step]
  match:
    - 'WARNING: writing (?:output|stderr|error) file (?<path>\S+) failed for job'
  meaning: >-
    The output could not be stored. The error message that follows says why, and is usually a full disk or quota.
  confirm: df -h {dir}; quota -s
  fix: Free space there, or send the output elsewhere.
  resubmit: after-fix
  examples:
    - 'WARNING: writing output file /work/mira/8120.out failed for job 8120'

- id: lsf.no-output
  title: LSF found no output to return
  cause: unknown
  role: cascade
  tier: exit
  owner: user
  match:
    - 'Unable to read (?:output|stderr) data from the std(?:out|err) buffer file'
  meaning: The job ended before it wrote anything, or its spool files were removed.
  confirm: bhist -l {job}
  fix: Check that the home directory is mounted and writable on the host.
  resubmit: helps
  examples:
    - 'Unable to read output data from the stdout buffer file </home/mira/.lsbatch/1772531000.8120.out>: your job was probably aborted prematurely.'

- id: lsf.launch-wait
  title: lsb_launch reports that a task died
  cause: launch
  role: cascade
  beats: [hydra.wait-for-completion]
  owner: user
  match:
    - 'Failed while waiting for tasks to finish'
  meaning: This only reports that a remote task or its host went away, not why. The Hydra lines that follow repeat it.
  confirm: bhist -l {job}
  fix: >-
    Look for the first error in both the output and the error file, and for a TERM reason and Max Memory in `{usage}`.
    If there is none, run again with `export I_MPI_DEBUG=5`. {if admin}Read res.log and the kernel's log on the job's
    hosts, not only on the one that mpiexec names.{end}
  resubmit: after-fix
  examples:
    - 'lsb_launch(): Failed while waiting for tasks to finish.'
  near_misses:
    - 'waiting for tasks to finish'

- id: lsf.launch-failed
  title: LSF could not start the remote tasks
  cause: launch
  tier: broad
  owner: admin
  match:
    - '(?:lsb_launch|blaunch)\S{0,3} Failed while executing tasks'
    - 'The LSF process starter \(lsb_launch\) failed'
  meaning: Tasks did not start on the job's other hosts. An lsberrno line below, if there is one, gives the reason.
  confirm: blaunch hostname
  fix: Try blaunch hostname in a job on the same hosts, and collect res.log from the one that fails.
  resubmit: helps
  examples:
    - 'lsb_launch(): Failed while executing tasks.'
    - 'The LSF process starter (lsb_launch) failed to start the daemons on'
  near_misses:
    - 'ERROR Failed while executing tasks'

- id: lsf.launch-outside
  title: blaunch was used outside its allocation
  cause: launch
  owner: user
  match:
    - '(?:lsb_launch|blaunch)\S{0,3} .{0,60}?(?:[Cc]an ?not run outside|[Vv]alidation failed|[Bb]ad host name)'
  meaning: The launcher ran outside a job, or named a host, job or user that is not the job's.
  confirm: echo $LSB_MCPU_HOSTS
  fix: Drop hand-made host files, and let mpirun read the hosts from LSF.
  resubmit: after-fix
  examples:
    - 'lsb_launch(): Distributed job''s validation failed due to incorrect host selection.'

- id: lsf.res-failed
  title: RES on a job host does not answer
  cause: daemon-comms
  owner: admin
  match:
    - '[Tt]imeout on (?:res|RES) communication|(?:res|Res|RES) (?:port is unknown|internal failure)|(?:i/o|I/O) error on remote stream'
    - 'Failed in an? LSF library call: (?:Communication time out|Failed in sending/receiving|Internal library error|A connect sys call failed)'
  meaning: A call to an LSF daemon on another host timed out or broke off.
  confirm: lsload {node}
  fix: Restart RES on that host with lsadmin resrestart, and check that its ports are open.
  resubmit: helps
  examples:
    - 'lsb_launch(): res port is unknown'
    - 'lsb_launch(): I/O error on remote stream'
    - 'lsb_launch(): Timeout on RES communication.'
    - 'Failed in an LSF library call: Communication time out'

- id: lsf.unknown-user
  title: LSF does not know the user on a host
  cause: auth
  owner: admin
  match:
    - 'lsberrno ?: \(\d+\) Unknown user'
    - 'not recognizable by sbatchd on host <(?P<node>[A-Za-z0-9][\w.-]*\w)>'
    - 'Unable to determine user account for execution'
  meaning: The account does not resolve on an execution host, or has another uid there.
  confirm: ssh {node} id {username}
  fix: Repair the name service on that host.
  resubmit: after-fix
  examples:
    - ' lsberrno : (16) Unknown user'
    - 'start_job: User <mira/5012> not recognizable by sbatchd on host <n014>'
    - ' Unable to determine user account for execution;'

- id: lsf.sbatchd-unreachable
  title: mbatchd cannot reach a host's sbatchd
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - 'Failed to call sbatchd on host <(?P<node>[A-Za-z0-9][\w.-]*\w)>'
  meaning: The master cannot start or signal jobs on that host.
  confirm: bhosts -l {node}
  fix: Check that the host is up, and restart its sbatchd.
  resubmit: helps
  examples:
    - 'start_job: Failed to call sbatchd on host <n014>: Timeout on connect call to server'

- id: lsf.job-missing
  title: The job vanished from its host
  cause: node-failure
  tier: lost
  owner: admin
  flags: [daemon, step]
  match:
    - 'Job <(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?)> was missing by sbatchd on host <(?P<node>[A-Za-z0-9][\w.-]*\w)>'
  meaning: The host no longer knows the job, usually because it rebooted.
  confirm: ssh {node} uptime
  fix: Resubmit, and find out why the host restarted.
  resubmit: helps
  examples:
    - 'statusJob: Job <8120> was missing by sbatchd on host <n014>'

- id: lsf.fork-failed
  title: sbatchd could not fork the job
  cause: resource-limit
  owner: admin
  flags: [daemon]
  match:
    - 'sbatchd on host <(?P<node>[A-Za-z0-9][\w.-]*\w)> was unable to fork(?:; job <(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?)>)?'
  meaning: The host is out of processes or memory.
  confirm: ssh {node} 'free -h; ps -e | wc -l'
  fix: Close the host, and clear the processes that earlier jobs left.
  resubmit: helps
  examples:
    - 'sbatchd on host <n014> was unable to fork; job <8120> rejected'

- id: lsf.mbatchd-unreachable
  title: A host cannot reach mbatchd
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - 'Failed to reach mbatchd on host <'
    - 'unable to report job \S+ status to master'
  meaning: This host cannot report its jobs to the master. The host named is the master, not the sufferer.
  confirm: badmin showstatus
  fix: Check mbatchd and the network to it. The reports are sent again later.
  resubmit: needless
  examples:
    - 'status_job: Failed to reach mbatchd on host <mgmt1> for job <8120>: Timeout'
    - 'job_checking: unable to report job 8120 status to master; retried 5 times'

- id: lsf.late-report
  title: A late report about a forgotten job
  cause: benign
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'is forgotten by mbatchd on host <'
  meaning: A host reported on a job that the master has already cleaned away.
  confirm: bhist -l {job}
  fix: Nothing is needed.
  resubmit: needless
  examples:
    - 'status_job: Job <8120> is forgotten by mbatchd on host <mgmt1>, ignored.'

- id: lsf.routine
  title: LSF's routine complaints
  cause: benign
  role: warning
  beats: [lsf.master-down]
  owner: admin
  flags: [daemon]
  match:
    - 'jobGone: Checking if job \S+ pid \d+ gone'
    - 'res/periodic: ls_gethostinfo\(\) failed, Cannot locate master LIM'
    - 'do_jobInfoReq: chanWrite\w*\(\) failed, Broken pipe'
  meaning: The daemons log this when a job ends, when a host starts, or when someone interrupts bjobs.
  confirm: lsid
  fix: Nothing is needed.
  resubmit: needless
  examples:
    - 'jobGone: Checking if job 8120 pid 4711 gone, jp->w_status=65280.'
    - 'res/periodic: ls_gethostinfo() failed, Cannot locate master LIM now, try later.'
    - 'do_jobInfoReq: chanWriteNonBlock_() failed, Broken pipe.'

- id: lsf.master-election
  title: LSF chose a master
  cause: daemon-comms
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'I am the master now'
    - 'Master LIM unknown now'
  meaning: The hosts elected a master. Once is routine after a restart.
  confirm: lsid
  fix: If it repeats, check the network and the load of the master candidates.
  resubmit: needless
  examples:
    - 'initNewMaster: I am the master now.'
    - 'checkHostWd: Master LIM unknown now'

- id: lsf.master-down
  title: LSF's master does not answer
  cause: daemon-comms
  owner: admin
  match:
    - 'LIM is down; try later'
    - 'Cannot locate master LIM now'
    - '(?:LSF is down|Cannot connect to LSF|LSF is processing your request)\. Please wait'
    - '(?:batch system daemon|LSF daemon \(LIM\)) not responding'
    - '(?:Master|Slave|Server host) LIM configuration is not ready yet'
    - '[Mm]aster batch daemon internal error'
  meaning: LIM or mbatchd is down, reconfiguring or overloaded. Running jobs are not harmed.
  confirm: lsid; badmin showstatus
  fix: >-
    Check LIM and mbatchd on the master with `lsid` and `badmin showstatus`, and read their logs. {if user}Try again in
    a few minutes, and call `bjobs` less often in loops.{end}
  resubmit: helps
  examples:
    - 'lsid: ls_getclustername() failed: LIM is down; try later'
    - 'ls_gethostinfo: Cannot locate master LIM now, try later'
    - 'LSF is down. Please wait ...'
    - 'batch system daemon not responding ... still trying'
    - 'Slave LIM configuration is not ready yet'
    - 'Master batch daemon internal error. Job not submitted.'
  near_misses:
    - 'I wonder whether LSF is down today'

- id: lsf.auth-failed
  title: LSF refused the credentials
  cause: auth
  owner: admin
  match:
    - 'External authentication failed'
    - 'Request from non-LSF host rejected'
    - '(?:eauth|userok).{0,60}?(?:authentication failed|auth failed)'
  meaning: eauth could not vouch for the user, or this host is not part of the cluster.
  confirm: lshosts -w $(hostname); date
  fix: Submit from a cluster host. An administrator should compare the clocks and eauth's key and mode.
  resubmit: after-fix
  examples:
    - 'External authentication failed. Job not submitted.'
    - 'Request from non-LSF host rejected'
    - 'userok: eauth authentication failed for mira/5012'

- id: lsf.permission
  title: LSF denied the user this action
  cause: auth
  owner: user
  match:
    - 'User permission denied'
    - 'Root job submission is disabled|The user has no permission to run the job on remote host'
  meaning: Only the job's owner or an LSF administrator may do this. On submission, it points at eauth.
  confirm: bjobs -u all {job}
  fix: Use the owner's account, or ask an administrator.
  resubmit: after-fix
  examples:
    - 'The user has no permission to run the job on remote host/cluster;'
    - 'Job <8120>: User permission denied'
    - 'Root job submission is disabled. Job not submitted.'

- id: lsf.bad-queue
  title: The queue is unknown, closed or barred
  cause: bad-request
  owner: user
  match:
    - ': No such queue\b'
    - 'No such queue\. Job not submitted'
    - 'User cannot use the queue'
    - 'Queue has been closed'
    - 'Queue (?:only accepts|does not accept) interactive jobs'
    - 'Host or host group is not used by the queue|Queue does not accept EXCLUSIVE jobs'
  meaning: The queue does not exist, or does not take this job from this user.
  confirm: bqueues -u $USER
  fix: Choose a queue that `bqueues -u $USER` lists as Open, and name it with `-q`.
  resubmit: after-fix
  examples:
    - 'Queue does not accept EXCLUSIVE jobs. Job not submitted.'
    - 'gpu9: No such queue. Job not submitted.'
    - 'User cannot use the queue. Job not submitted.'
    - 'Queue has been closed. Job not submitted.'
    - 'Queue only accepts interactive jobs. Job not submitted.'
    - 'Host or host group is not used by the queue. Job not submitted.'

- id: lsf.bad-resource
  title: The resource requirement is malformed
  cause: bad-request
  owner: user
  match:
    - 'Bad resource requirement syntax'
    - 'Error in (?:select|rusage|span|order|affinity) section'
  meaning: LSF cannot parse the -R string, or does not know a resource in it.
  confirm: lsinfo -r
  fix: Write sections side by side, as in `-R "select[mem>4000] rusage[mem=4000]"`, and quote the string.
  resubmit: after-fix
  examples:
    - 'Bad resource requirement syntax. Job not submitted.'
    - 'Error in rusage section: Unknown resource "gmem". Job not submitted.'

- id: lsf.over-limit
  title: The request is over the queue's limits
  cause: bad-request
  owner: user
  match:
    - 'Cannot exceed queue''s hard limit'
    - 'Too (?:many|few) (?:processors|tasks) requested'
    - '(?:Job array index too large|Pending job threshold reached)'
  meaning: The time, memory, task count or number of jobs is outside what the queue allows.
  confirm: bqueues -l {partition}
  fix: Change the request to fit what `{limits}` shows, or choose another queue.
  resubmit: after-fix
  examples:
    - 'Pending job threshold reached. Retrying in 60 seconds...'
    - 'RUNLIMIT: Cannot exceed queue''s hard limit(s). Job not submitted.'
    - 'Too many tasks requested. Job not submitted.'
    - 'Job array index too large. Job not submitted.'

- id: lsf.not-submitted
  title: bsub refused the job
  cause: bad-request
  tier: broad
  owner: user
  match:
    - '\. +Job not submitted'
    - 'Request aborted by esub'
  meaning: >-
    LSF or the site's submission filter rejected the request, and the words before say why. "No matching job found"
    means that -w names a job which LSF no longer has.
  confirm: bqueues -l {partition}
  fix: Correct the option named and submit again.
  resubmit: after-fix
  examples:
    - '8120[4]: No matching job found. Job not submitted.'
    - 'Request aborted by esub.'
  near_misses:
    - 'Job <8120> is submitted to queue <long>.'

- id: lsf.job-gone
  title: LSF no longer has that job
  cause: benign
  role: warning
  tier: fallout
  owner: user
  match:
    - 'No matching job found(?!\. +Job not submitted)'
    - 'Job <\d+(?:\[\d+\])?>(?: is not found|: Job has already finished)'
  meaning: The job has ended, and mbatchd forgets jobs after about an hour.
  confirm: bhist -n 0 -l {job}
  fix: Use bhist or bacct for finished jobs.
  resubmit: needless
  examples:
    - 'Job <8120>: No matching job found'
    - 'Job <8120> is not found'
  near_misses:
    - '8120: No matching job found. Job not submitted.'

- id: lsf.pending-dependency-failed
  title: The job waits on a failed dependency
  cause: waiting
  tier: fallout
  owner: user
  flags: [pending]
  match:
    - 'Dependency condition invalid or never satisfied'
  meaning: A job that this one depends on ended the wrong way, so it will never start.
  confirm: bjobs -l {job}
  fix: Mend the job that it depends on and submit both again, or let it run anyway with `bmod -wn {job}`.
  resubmit: after-fix
  examples:
    - ' Dependency condition invalid or never satisfied;'

- id: lsf.pending-impossible
  title: No host can satisfy the request
  cause: bad-request
  owner: user
  flags: [pending]
  match:
    - 'There are no suitable hosts for the job'
    - 'Not enough (?:hosts|processors) to meet the (?:job|queue)''s spanning requirement'
  meaning: No set of hosts in the queue matches the job's resources and span.
  confirm: bjobs -p -l {job}
  fix: Compare `-n` and `-R` with `lshosts`, and relax them with `bmod`.
  resubmit: after-fix
  examples:
    - ' There are no suitable hosts for the job;'
    - ' Not enough hosts to meet the job''s spanning requirement;'

- id: lsf.pending-closed
  title: The job waits for closed hosts
  cause: node-unavailable
  tier: broad
  owner: admin
  flags: [pending]
  match:
    - 'Closed by LSF administrator'
    - 'Host is locked(?: by LSF administrator|: \d+ host|;)'
    - 'The queue is inactivated by the administrator'
    - 'The queue is inactivated by its time windows|Dispatch windows closed|Not enough slots or resources for whole duration'
  meaning: Hosts or the queue that the job could use were taken out of service.
  confirm: bhosts -w
  fix: >-
    Open the hosts with `badmin hopen`, or the queue with `badmin qact`, when they are ready. {if user}The job starts
    when they return, or sooner if you let it use other hosts.{end}
  resubmit: needless
  examples:
    - 'Dispatch windows closed: 4 hosts;'
    - 'Not enough slots or resources for whole duration of the job: 2 hosts;'
    - ' Closed by LSF administrator: 6 hosts;'
    - ' Host is locked by LSF administrator: 1 host;'
    - ' The queue is inactivated by the administrator;'
    - 'The queue is inactivated by its time windows;'

- id: lsf.pending-unreachable
  title: The job waits for hosts that do not answer
  cause: daemon-comms
  tier: exit
  owner: admin
  flags: [pending]
  match:
    - 'Unable to reach (?:slave|server) batch (?:server|daemon)'
    - 'Load information unavailable'
  meaning: LSF lists this for every silent host. It holds the job up only if no other host fits.
  confirm: bhosts -w | grep -E 'unavail|unreach'
  fix: Restart LIM and sbatchd on those hosts.
  resubmit: needless
  examples:
    - ' Unable to reach slave batch server: 2 hosts;'
    - ' Load information unavailable: 2 hosts;'

- id: lsf.pending
  title: The job is waiting its turn
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - 'New job is waiting for scheduling'
    - 'Not enough job slot\(s\)'
    - '[Jj]ob slot limit reached'
    - 'has reached (?:its|the|his/her) (?:[\w-]+ ){0,3}job slot limit'
    - 'Job dependency condition not satisfied'
    - 'has not enough job slots for the parallel job'
    - 'Not allowed due to resource limit'
    - 'requirements? for reserving resource \(\w+\) not satisfied'
    - 'Job''s resource requirements not satisfied'
    - 'The job was suspended by (?:the )?(?:user|LSF admin\w*(?: or root)?) while pending'
    - 'The job has a specified start time|Affinity resource requirement cannot be met|requirements? for (?:exclusive execution|resource reservation) not satisfied'
    - 'Resource (?:\(\w+\) )?limit defined on|job group limit has been reached|is waiting for rescheduling'
  meaning: The job waits for free slots or memory, for another job, or to be resumed.
  confirm: bjobs -p {job}
  fix: Wait. A smaller request or a shorter `-W` often starts sooner. A job that you stopped needs `{release}`.
  resubmit: needless
  examples:
    - 'The job has a specified start time;'
    - 'Affinity resource requirement cannot be met because there are not enough processor units: 3 hosts;'
    - 'The job group limit has been reached;'
    - 'Requeued job is waiting for rescheduling;'
    - 'The queue has not enough job slots for the parallel job;'
    - 'Not allowed due to resource limit.;'
    - ' New job is waiting for scheduling;'
    - ' Not enough job slot(s): 40 hosts;'
    - ' Job slot limit reached: 12 hosts;'
    - ' The user has reached his/her job slot limit;'
    - ' Job dependency condition not satisfied;'
    - ' Job''s requirements for reserving resource (mem) not satisfied: 9 hosts;'
    - ' Job''s resource requirements not satisfied: 30 hosts;'
    - ' The job was suspended by the user while pending;'
    - 'Job''s requirement for exclusive execution not satisfied: 12 hosts;'
    - 'Resource (slot) limit defined on user or user group has been reached;'
