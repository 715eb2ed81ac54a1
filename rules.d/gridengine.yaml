# Grid Engine: kills at a limit, jobs that cannot start, reruns, daemons, refused requests and reasons to wait.
# The readers also give these signatures by id, from the fields of a record.

- id: sge.time-limit
  title: Grid Engine ended the job at its time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop, daemon]
  match:
    - 'exceeded (?:hard|soft) wallclock time'
    - 'execd enforced h_rt limit'
  meaning: >-
    The job was still running when its `h_rt` or `s_rt` ran out. Without a request of its own, it gets the queue's.
    Grid Engine writes nothing about this into the job's output.
  confirm: '{usage}'
  fix: >-
    Ask for more time with `-l h_rt=`, or write checkpoints and continue in a second job. Try `{more_time}`.
    `qconf -sq {partition}` shows the most that the queue allows.
  resubmit: after-fix
  examples:
    - 'job 7341.1 exceeded hard wallclock time - initiate terminate method'
    - 'job 7341.4 exceeded soft wallclock time - initiate soft notify method'
    - 'failed       44  : execd enforced h_rt limit'

- id: sge.cpu-limit
  title: The job passed its CPU time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop, daemon]
  match:
    - 'exceeds job (?:hard|soft) limit "[hs]_cpu"'
  meaning: >-
    The job used up the CPU time of its `h_cpu` or `s_cpu`. Threads add up, so this can come long before the wall clock
    runs out. A `Killed` in the output is this kill, and not a lack of memory.
  confirm: '{record}'
  fix: Raise `-l h_cpu=`, or ask for as many slots as the program has threads.
  resubmit: after-fix
  examples:
    - 'job 7341.1 exceeds job hard limit "h_cpu" of queue "all.q@n014" (61.20000 > limit:60.00000) - sending SIGKILL'

- id: sge.memory-limit
  title: Grid Engine killed the job at its memory limit
  cause: out-of-memory
  tier: limit
  owner: user
  flags: [daemon]
  match:
    - 'exceeds job (?:hard|soft|master hard) limit "[hs]_(?:vmem|rss|data)"'
    - 'execd enforced h_(?:vmem|rss) limit'
    - 'cgroups enforced memory limit'
  meaning: >-
    The job's processes together passed its memory limit. `h_vmem` counts address space, of which Java, CUDA and
    threaded programs reserve far more than they use.
  confirm: '{usage}'
  fix: >-
    Ask for more with `-l h_vmem=`, which counts for each slot. Try `{more_memory}`.
    {if uses java}Keep Java's `-Xmx` about 2G below it.{end}
  resubmit: after-fix
  examples:
    - 'job 7341.1 exceeds job hard limit "h_vmem" of queue "all.q@n014" (2247483648.00000 > limit:2147483648.00000) - sending SIGKILL'
    - 'failed       46  : execd enforced h_vmem limit'
    - 'failed       52  : cgroups enforced memory limit'

- id: sge.some-limit
  title: Grid Engine killed the job at a limit
  cause: time-limit
  role: cascade
  tier: minor
  owner: user
  flags: [daemon, vague]
  match:
    - 'qmaster enforced h_rt(?:, h_cpu,? or h_vmem)? limit'
  meaning: >-
    Grid Engine killed the job at its run time, CPU time or memory limit, and this message does not say which. The run
    time is the most common.
  confirm: '{usage}'
  fix: >-
    Compare `ru_wallclock` with `h_rt`, and `maxvmem` with `h_vmem`, and raise the one that was reached. A job that
    asks for neither has the limits of `qconf -sq {partition}`.
    {if admin}The execd's `messages` file on {node} names the limit.{end}
  resubmit: after-fix
  examples:
    - 'failed       37  : qmaster enforced h_rt, h_cpu, or h_vmem limit'

- id: sge.crash-signal
  title: The job's program crashed
  cause: app-crash
  tier: died
  role: cascade
  owner: user
  flags: [daemon]
  match:
    - 'died through signal (?<signal>SEGV|ABRT|BUS|FPE|ILL) \('
  meaning: The job's top process crashed. It died of SIG{signal}.
  confirm: '{record}'
  fix: >-
    Read the end of the job's error file. If the job sets `h_vmem`, also add `-l h_stack=256M`, since Grid Engine
    otherwise makes each thread's stack as large as `h_vmem`.
  resubmit: after-fix
  examples:
    - 'job 7341.1 failed on host n014 assumedly after job because: job 7341.1 died through signal SEGV (11)'

- id: sge.killed
  title: A signal ended the job
  cause: unknown
  role: cascade
  tier: fallout
  owner: user
  flags: [daemon]
  match:
    - 'assumedly after job'
  meaning: >-
    The job's top process died of a signal, and Grid Engine does not say who sent it. The usual senders are `qdel`, a
    limit on time or memory, and the kernel when the host runs out of memory.
  confirm: '{usage}'
  fix: >-
    Compare `ru_wallclock` with `h_rt`, and `maxvmem` with `h_vmem`, and raise the one that was reached.
    {if admin}The execd's `messages` file on {node} names a limit, and `reporting` shows a `qdel`.{end}
  resubmit: after-fix
  examples:
    - 'failed       100 : assumedly after job'

- id: sge.qdel
  title: Someone ran qdel
  cause: cancelled
  tier: minor
  owner: user
  flags: [stop, daemon]
  match:
    - 'has registered the (?:job|job-array task) [\d.]+ for deletion'
    - 'has deleted (?:job|job-array task) \d'
    - 'Job(?:-array task)? [\d.]+ \(\S+\) +was killed by \S+@'
  meaning: The job was ended with `qdel`, by hand or by a workflow tool.
  confirm: '{record}'
  fix: Submit it again if that was not meant.
  resubmit: helps
  examples:
    - 'mira has registered the job 7341 for deletion'
    - 'mira has deleted job 7341'
    - 'Job 7341 (wave)  was killed by mira@login2'

- id: sge.forced-deletion
  title: The job was removed by force
  cause: cancelled
  tier: minor
  owner: user
  flags: [daemon]
  match:
    - 'forced the deletion of job'
  meaning: >-
    Someone ran `qdel -f`, usually because the job's host did not answer. The accounting shows exit status 0 for such a
    job, but it did not finish.
  confirm: '{node_status}'
  fix: Submit the job again. {if admin}Check that none of its processes are left on {node}.{end}
  resubmit: helps
  examples:
    - 'warning: root forced the deletion of job 7341'

- id: sge.output-file
  title: Grid Engine cannot open the job's file
  cause: environment
  owner: user
  flags: [step, daemon]
  match:
    - 'can''t open output file "(?<path>[^"]+)'
    - 'can''t open (?<path>\S+) as dummy input file'
    - 'can''t stat\(\) "(?<path>[^"]+)" as std(?:out|err|in)_path'
  meaning: >-
    The job did not start, because {path} cannot be opened on its host. Grid Engine does not create the directory of
    `-o` or `-e`. The job waits in the state Eqw until the error is cleared.
  confirm: ls -ld {dir}
  fix: >-
    Create the directory with `mkdir -p {dir}`, or make it writable. Then let the job start with `qmod -cj {number}`.
    If the directory is there, it is not mounted on the job's host: use a shared one.
  resubmit: needless
  examples:
    - 'error reason    1:  03/03/2026 10:00:02 [5012:811]: error: can''t open output file "/work/mira/logs/wave.out": No such file or directory'
    - 'error: can''t open /work/mira/in.dat as dummy input file'
    - 'can''t stat() "/work/mira/logs" as stdout_path: Permission denied KRB5CCNAME=none uid=5012 gid=500'

- id: sge.working-directory
  title: The job's working directory is missing
  cause: environment
  owner: user
  flags: [step, daemon]
  match:
    - 'error: can''t chdir to (?<dir>[^\s:]+)'
  meaning: >-
    The job did not start, because {dir} is missing or closed to you on its host. The job waits in the state Eqw until
    the error is cleared.
  confirm: ls -ld {dir}
  fix: >-
    Create the directory and run `qmod -cj {number}`. If it exists where you submitted, the job's host does not have
    it: submit from a shared directory, or name one with `-wd`.
  resubmit: after-fix
  examples:
    - '03/03/2026 10:00:02 [5012:811]: error: can''t chdir to /work/mira/old: No such file or directory'

- id: sge.interpreter
  title: The script's interpreter cannot be run
  cause: environment
  owner: user
  flags: [step, daemon]
  match:
    - 'execvl?p\(\S+, .{0,300}?\) failed: (?:No such file|Exec format|Permission denied)'
    - 'unable to find shell "'
  meaning: >-
    The job did not start. The program on the script's `#!` line, the shell of `-S`, or the program of `-b y` is
    missing on its host. DOS line ends in the script have the same effect.
  confirm: head -1 {script} | cat -A
  fix: >-
    Correct the first line, for example to `#!/bin/bash`, and run `dos2unix {script}` if it ends in `^M`. Grid Engine
    keeps its own copy of the script, so delete the job and submit it again.
  resubmit: after-fix
  examples:
    - 'execvlp(/var/spool/sge/n014/job_scripts/7341, "/var/spool/sge/n014/job_scripts/7341") failed: No such file or directory'
    - 'unable to find shell "/bin/csh"'

- id: sge.cannot-start
  title: The job's files or directory are missing
  cause: environment
  tier: broad
  owner: user
  flags: [step, daemon]
  match:
    - '(?:general|failed|2[678] *:) (?:opening input/output file|searching requested shell|changing into working directory)'
  meaning: >-
    The job did not start, because its output file, its shell or its working directory could not be opened on its
    host. It waits in the state Eqw.
  confirm: qstat -j {number}
  fix: >-
    The `error reason` of `qstat -j {number}` names the path. Create it or correct it, then let the job start with
    `qmod -cj {number}`.
  resubmit: after-fix
  examples:
    - 'failed       26  : opening input/output file'
    - 'failed changing into working directory because:'

- id: sge.error-state
  title: The job waits in the error state
  cause: unknown
  role: cascade
  owner: user
  flags: [daemon]
  match:
    - '\d\.\d{5} +\S+ +\S+ +Eqw +\d'
    - 'Job is in error state'
    - '\) Set in error state'
  meaning: >-
    The job could not start, and waits in the state Eqw until a person clears it. Most often the directory of its output
    file, or its working directory, is missing on the host.
  confirm: qstat -j {number}
  fix: Mend what the `error reason` of `qstat -j {number}` names, then run `qmod -cj {number}`.
  resubmit: after-fix
  examples:
    - '   7341 0.55500 wave       mira         Eqw   03/03/2026 10:00:02                                    1'
    - 'scheduling info:            Job is in error state'
    - 'Job 7341 (wave) Set in error state'

- id: sge.exit-100
  title: The script exited with 100
  cause: unknown
  tier: failed
  owner: user
  flags: [step, daemon]
  match:
    - 'exit_status of job start = 100'
    - '(?:general|failed|30 *:) application error returned'
  meaning: >-
    Grid Engine takes the exit code 100 as a request to put the job in the state Eqw. Jobs that depend on it keep
    waiting.
  confirm: tail {output}
  fix: Read in the job's output why it gave up. Then run it again with `qmod -cj {number}`, or remove it with `{cancel}`.
  resubmit: after-fix
  examples:
    - '03/03/2026 10:00:02 [5012:811]: exit_status of job start = 100'
    - 'failed       30  : application error returned'

- id: sge.exit-99
  title: The script asked to be run again
  cause: unknown
  tier: failed
  owner: user
  flags: [step, daemon]
  match:
    - 'exit_status of job start = 99'
  meaning: Grid Engine takes the exit code 99 as a request to run the job again from its start.
  confirm: '{record}'
  fix: If that was not meant, end the script with another exit code.
  resubmit: needless
  examples:
    - '03/03/2026 10:00:02 [5012:811]: exit_status of job start = 99'

- id: sge.rescheduled
  title: The job was stopped and queued again
  cause: cancelled
  tier: minor
  owner: user
  flags: [step, daemon]
  match:
    - 'manual/auto rescheduling'
  meaning: >-
    Someone ran `qmod -r`, or Grid Engine gave up on the job's host. The job starts again from its beginning, under the
    same id.
  confirm: '{record}'
  fix: Nothing is needed, provided that the job can start over.
  resubmit: needless
  examples:
    - 'job 7341.1 failed on host n014 rescheduling because: manual/auto rescheduling'

- id: sge.rerun-from-lost-host
  title: The job was moved off a silent host
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step, daemon]
  match:
    - 'timer\|[^|]+\|W\|job .{1,200}? manual/auto rescheduling'
  meaning: The job's host stopped answering, so Grid Engine started the job again from its beginning.
  confirm: '{node_status}'
  fix: Find out why {node} went down. {if user}Nothing is needed, provided that the job can start over.{end}
  resubmit: needless
  examples:
    - '03/03/2026 10:00:02| timer|mgmt1|W|job 7341.1 failed on host n014 rescheduling because: manual/auto rescheduling'

- id: sge.migrated
  title: The job was checkpointed and moved
  cause: preempted
  tier: limit
  owner: user
  flags: [step, daemon]
  match:
    - '(?:24 *: |host \S+ )migrating\b'
  meaning: The job or its queue was suspended, so Grid Engine checkpointed it and queued it again.
  confirm: '{record}'
  fix: Nothing is needed. The job continues from its checkpoint.
  resubmit: needless
  examples:
    - 'failed       24  : migrating'

- id: sge.prolog
  title: The prolog failed
  cause: prolog-epilog
  tier: lost
  owner: admin
  flags: [step, daemon]
  match:
    - 'exit_status of (?:prolog|pe_start) = [1-9]'
    - '(?:general|failed|(?:8|10) *:) in (?:prolog|pestart)\b'
  meaning: >-
    The site's script that runs before the job returned an error. Grid Engine puts the queue on that host in the state E,
    and tries the job on another.
  confirm: '{node_status}'
  fix: >-
    Run the queue's prolog, or the parallel environment's `start_proc_args`, by hand on {node}. When it works, clear
    the queue with `qmod -cq '*@{node}'`. {if user}The job is tried again by itself.{end}
  resubmit: needless
  examples:
    - '03/03/2026 10:00:02 [0:811]: exit_status of prolog = 1'
    - 'failed       10  : in pestart'
  near_misses:
    - '03/03/2026 10:00:02 [0:811]: exit_status of prolog = 0'

- id: sge.epilog
  title: The epilog failed
  beats: [scheduler.hook-failed]
  cause: prolog-epilog
  tier: broad
  owner: admin
  flags: [step, daemon]
  match:
    - 'exit_status of (?:epilog|pe_stop) = [1-9]'
    - '(?:general|failed|1[35] *:) in (?:epilog|pestop)\b'
  meaning: >-
    The site's script that runs after the job returned an error. Grid Engine puts the queue on that host in the state E,
    and may run the job a second time.
  confirm: '{node_status}'
  fix: >-
    Run the queue's epilog, or the parallel environment's `stop_proc_args`, by hand on {node}. When it works, clear
    the queue with `qmod -cq '*@{node}'`. {if user}The job's own work was over by then, so check its results.{end}
  resubmit: needless
  examples:
    - '03/03/2026 10:00:02 [0:811]: exit_status of epilog = 2'
    - 'failed       15  : in epilog'

- id: sge.queue-error
  title: A queue was put in the error state
  cause: node-unavailable
  tier: failed
  owner: admin
  flags: [daemon]
  match:
    - 'marked QERROR as result of job \d+''s failure(?: at host (?P<node>[A-Za-z0-9][\w.-]*\w))?'
  meaning: >-
    A job failed to start in a way that Grid Engine lays on the host, such as a failed prolog, a full spool directory or
    an unknown user. The queue there takes no jobs until it is cleared.
  confirm: '{node_status}'
  fix: >-
    Look up that job in the qmaster's `messages` file, and mend what it names. Then clear the queue with
    `qmod -cq '*@{node}'`.
  resubmit: needless
  examples:
    - 'queue all.q marked QERROR as result of job 7341''s failure at host n014'

- id: sge.start-failed
  title: The host could not start the job
  cause: launch
  tier: broad
  owner: admin
  flags: [step, daemon]
  match:
    - '(?:general|failed|\d *:) (?:assumedly before job|before writing (?:config|PID)|before (?:prolog|pestart|job)\b)'
  meaning: The execd failed before the job began. Often its spool directory is full or not writable.
  confirm: '{node_status}'
  fix: >-
    Read the reason in the execd's `messages` file on {node}, and mend it. Then clear the queue with
    `qmod -cq '*@{node}'`, and the job with `qmod -cj {number}`.
  resubmit: helps
  examples:
    - 'failed       1   : assumedly before job'

- id: sge.host-setup
  title: The host is not set up to run the job
  cause: node-config
  owner: admin
  flags: [step, daemon]
  match:
    - 'can''t set additional group id'
    - 'find an unused add_grp_id'
    - 'unable to find shepherd (?:executable|wrapper command)'
  meaning: The execd lacks something that every job needs, such as a free group id from `gid_range`, or the shepherd.
  confirm: qconf -sconf
  fix: >-
    Make `gid_range` larger than the number of jobs on a host, and check that the execd on {node} runs as root from a
    whole installation. Then clear the queue with `qmod -cq '*@{node}'`.
  resubmit: helps
  examples:
    - 'can''t set additional group id (uid=0, euid=0): Operation not permitted'
    - 'can not find an unused add_grp_id'
    - 'unable to find shepherd executable neither in architecture directory /opt/sge/bin/lx-amd64 nor in /opt/sge/bin: No such file'

- id: sge.credentials
  title: The host does not know or trust the user
  cause: auth
  owner: admin
  flags: [step, daemon]
  match:
    - 'can''t get passw(?:or)?d entry for user'
    - 'failed to set AFS token'
    - 'rejected because authentication failed'
  meaning: The account does not resolve on the job's host, or its credentials were refused there.
  confirm: ssh {node} id {username}
  fix: >-
    Repair the name service on {node}, or add the account there, and restart its execd. Then let the job start with
    `qmod -cj {number}`.
  resubmit: helps
  examples:
    - 'error reason    1:  can''t get password entry for user "mira". Either user does not exist or error with NIS/LDAP etc.'
    - 'failed to set AFS token - set_token_command "/opt/sge/util/set_token" returned with exit status 1'
    - 'job 7341 rejected because authentication failed (no credentials supplied)'

- id: sge.job-lost
  title: The job was lost with its host
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step, daemon]
  match:
    - 'abnormal termination of shepherd for job'
    - 'before writing exit_status'
    - 'execd doesn''t know this job'
    - 'execd went down during job start'
  meaning: >-
    The process that watches the job vanished without a report, almost always because the host crashed or was
    restarted. The accounting shows exit status 0, but the job did not finish.
  confirm: ssh {node} uptime
  fix: >-
    Find out why {node} went down. If it did not, check that its spool directory has room.
    {if user}Submit the job again. With `-r y`, Grid Engine does that by itself.{end}
  resubmit: helps
  examples:
    - 'abnormal termination of shepherd for job 7341.1: "exit_status" file is empty'
    - 'failed       19  : before writing exit_status'
    - 'job 7341.1 failed on host n014 in recognizing job because: execd doesn''t know this job'
    - 'execd went down during job start'

- id: sge.shepherd-killed
  title: The job's shepherd was killed
  cause: daemon-comms
  tier: lost
  beats: [sge.job-lost, sge.crash-signal]
  owner: admin
  flags: [step, daemon]
  match:
    - 'shepherd of job \S+ died through signal'
  meaning: The process that watches the job was killed, while the host stayed up. The job's own processes may still run.
  confirm: ssh {node} ps -fu {username}
  fix: >-
    Look in the kernel's log of {node} for a kill for lack of memory, and end what is left of the job.
    {if user}Submit the job again.{end}
  resubmit: helps
  examples:
    - 'shepherd of job 7341.1 died through signal = 9'

- id: sge.shepherd-failed
  title: The job's shepherd reported an error
  cause: unknown
  role: cascade
  tier: exit
  owner: admin
  flags: [daemon]
  match:
    - 'shepherd of job \S+ exited with exit status = \d'
  meaning: The number is Grid Engine's `failed` code for the attempt, and not the job's exit status.
  confirm: '{record}'
  fix: Look up the job in the qmaster's `messages` file, which has the reason.
  resubmit: helps
  examples:
    - 'shepherd of job 7341.1 exited with exit status = 26'

- id: sge.host-silent
  title: A host's execd stopped reporting
  cause: node-failure
  tier: lost
  owner: admin
  flags: [daemon, fault, step, silence]
  match:
    - 'got max\. unheard timeout for target "execd" on host "(?P<node>[A-Za-z0-9][\w.-]*\w)"'
  meaning: The qmaster has not heard from the host for some minutes. It has crashed or lost its network, or its execd has.
  confirm: '{node_status}'
  fix: Check that {node} is up and that `sge_execd` runs there. {if user}Submit the job again if it has ended.{end}
  resubmit: helps
  examples:
    - 'got max. unheard timeout for target "execd" on host "n014", can''t deliver job "7341"'

- id: sge.host-unheard
  title: Grid Engine cannot reach the job's host
  cause: node-failure
  tier: broad
  owner: admin
  flags: [daemon, silence]
  match:
    - 'because execd is in unknown state'
    - '\d+/\d+ +-NA- +\S+ +[a-zA-Z]{0,3}u[a-zA-Z]{0,3}\b'
  meaning: >-
    The host's execd does not report, so its queues are in the state u. Its jobs are shown as running whether they are
    or not, and `qdel` leaves them in the state dr.
  confirm: '{node_status}'
  fix: >-
    Check that {node} is up, that `sge_execd` runs there, and that it reaches the qmaster under the name that the
    qmaster knows. If the host is dead, `qdel -f {number}` removes the job. {if user}Submit the job again.{end}
  resubmit: helps
  examples:
    - 'error: no value for "np_load_avg" because execd is in unknown state'
    - 'all.q@n014                     BIP   0/0/16         -NA-     lx-amd64      au'

- id: sge.execd-connection
  title: The qmaster lost its connection to a host
  cause: daemon-comms
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'commlib error: got (?:read|send) (?:error|timeout) \(closing "(?P<node>[A-Za-z0-9][\w.-]*\w)/execd/'
  meaning: The host's execd closed its connection, as it does when it or the host is restarted.
  confirm: '{node_status}'
  fix: If nobody restarted it, find out why {node} went down.
  resubmit: needless
  examples:
    - 'commlib error: got read error (closing "n014/execd/1")'

- id: sge.qmaster-unreachable
  title: The qmaster does not answer
  cause: daemon-comms
  owner: admin
  match:
    - 'unable to (?:send message to|contact) qmaster using port'
    - 'failed receiving gdi request'
    - 'Unable to open a connection to the qmaster'
    - 'commlib error: (?:got select error|can''t connect to service)'
    - 'can''t register at qmaster'
  meaning: >-
    The qmaster is down, overloaded or cut off from this host. Running jobs are not harmed, and every host says this
    once when the qmaster restarts.
  confirm: qconf -sconf
  fix: >-
    Check that `sge_qmaster` runs on the host in `$SGE_ROOT/$SGE_CELL/common/act_qmaster`, and that its port, usually
    6444, is open. If it does not start, its `messages` file or `/tmp/sge_messages` says why.
    {if user}Try again in a few minutes, and call `qstat` less often in loops.{end}
  resubmit: helps
  examples:
    - 'error: unable to send message to qmaster using port 6444 on host "mgmt1": got send error'
    - 'error: failed receiving gdi request response for mid=1 (got syncron message receive timeout error).'
    - 'Unable to open a connection to the qmaster: got send error'
    - 'error: commlib error: got select error (Connection refused)'
    - 'can''t register at qmaster "mgmt1": abort qmaster registration due to communication errors'

- id: sge.host-name
  title: Grid Engine's hosts disagree on a name
  cause: daemon-comms
  beats: [sge.qmaster-unreachable]
  owner: admin
  flags: [explains-silence]
  match:
    - 'This is not identical to clients host name'
    - 'doesn''t match client host name from connect message'
    - 'act_qmaster file contains host "\S+ which doesn''t match'
    - 'can''t resolve (?:host ?name|destination hostname)'
  meaning: >-
    A host's address resolves to another name than the host gives for itself, or to none. Often `/etc/hosts` has the
    host's name on 127.0.0.1 or 127.0.1.1.
  confirm: getent hosts $(hostname)
  fix: >-
    Give each host one name on its real address, the same in both directions on all hosts. List any further names in
    `$SGE_ROOT/$SGE_CELL/common/host_aliases`, and restart the daemons.
  resubmit: after-fix
  examples:
    - 'error: commlib error: access denied (client IP resolved to host name "localhost". This is not identical to clients host name "mgmt1")'
    - 'IP based host name resolving "n014-ib" doesn''t match client host name from connect message "n014"'
    - 'act_qmaster file contains host "mgmt1" which doesn''t match local host name "mgmt2"'
    - 'can''t resolve hostname "n014"'

- id: sge.versions
  title: The client and the qmaster differ in version
  cause: daemon-comms
  owner: admin
  match:
    - 'uses (?:old|newer) GDI version'
  meaning: The command comes from another release of Grid Engine than the qmaster.
  confirm: qstat -help
  fix: Use the commands of the cluster's own installation, by sourcing its `settings.sh`.
  resubmit: after-fix
  examples:
    - 'denied: client (login2/qsub/12) uses old GDI version 6.2u5 while qmaster uses newer version 8.1.9'

- id: sge.no-settings
  title: Grid Engine's settings are not loaded
  cause: environment
  owner: user
  match:
    - 'Please set the environment variable SGE_ROOT'
    - 'cell directory "\S+ doesn''t exist'
    - 'unable to read qmaster name'
  meaning: The command cannot find the cluster. This is usual under cron, `sudo` and in containers.
  confirm: echo $SGE_ROOT $SGE_CELL
  fix: Source the cluster's `settings.sh` first. It lies in the installation, under `default/common`.
  resubmit: after-fix
  examples:
    - 'Unable to initialize environment because of error: Please set the environment variable SGE_ROOT.'
    - 'error: cell directory "/opt/sge/default" doesn''t exist'
    - 'error: unable to read qmaster name: can''t open "/opt/sge/default/common/act_qmaster" for reading qmaster hostname'

- id: sge.not-submit-host
  title: This host may not talk to Grid Engine
  cause: auth
  owner: admin
  match:
    - 'denied: host "(?<host>[^"]+)" is (?:no|not an?|neither) (?:submit|admin) (?:nor admin )?host'
  meaning: Grid Engine takes jobs only from its submit hosts, and compute nodes often are none.
  confirm: qconf -ss
  fix: >-
    Add the host with `qconf -as {host}`, or with `-ah` for administration.
    {if user}Submit from a login node, and chain jobs with `-hold_jid` in place of submitting from inside a job.{end}
  resubmit: after-fix
  examples:
    - 'Unable to run job: denied: host "n014" is not a submit host'
    - 'denied: host "n014" is neither submit nor admin host'

- id: sge.permission
  title: Grid Engine denied the user this action
  cause: auth
  owner: user
  match:
    - 'do not have the necessary privileges to delete the job'
    - 'you have no permission to (?:modify|reschedule)'
    - 'denied: "\S+ must be (?:manager|operator|at least owner)'
    - 'job rejected: your (?:user|group) id \d+ is lower than minimum'
    - 'job rejected: (?:no access to project|\S+ is not allowed to submit jobs)'
  meaning: Only the job's owner, an operator or a manager may do this, or the account is barred from submitting.
  confirm: qconf -sm
  fix: >-
    Use the account that owns the job, or ask an administrator. Submit as an ordinary user, not as root.
    {if admin}`qconf -am` adds a manager, and `qconf -au` adds a user to an access list.{end}
  resubmit: after-fix
  examples:
    - 'mira - you do not have the necessary privileges to delete the job "7341"'
    - 'mira - you have no permission to modify queue "all.q@n014"'
    - 'denied: "mira" must be manager for this operation'
    - 'Unable to run job: job rejected: your user id 0 is lower than minimum user id 100 of cluster configuration'
    - 'job rejected: no access to project "ocean" for user "mira"'

- id: sge.unknown-name
  title: The request names something that is not there
  cause: bad-request
  owner: user
  match:
    - 'job requests unknown queue "(?<subject>[^"]+)'
    - 'job rejected: the requested (?:parallel environment|checkpointing environment|project) "(?<subject>[^"]+)'
    - '(?:Unable to run job|error): unknown resource "(?<subject>[^"]+)'
  meaning: >-
    The queue, parallel environment, project or resource does not exist on this cluster. Each site chooses its own
    names, and this one has no "{subject}".
  confirm: qconf -sql; qconf -spl; qconf -sprjl; qconf -sc
  fix: >-
    Take a name from `qconf -sql` (queues), `qconf -spl` (parallel environments), `qconf -sprjl` (projects) or
    `qconf -sc` (resources). Options such as `-l nodes=` and `-l walltime=` are those of PBS; here they are `-pe` and
    `-l h_rt=`. {if admin}A new parallel environment needs `qconf -ap`, and a place in the queue's `pe_list`.{end}
  resubmit: after-fix
  examples:
    - 'Unable to run job: Job was rejected because job requests unknown queue "gpu.q"'
    - 'Unable to run job: job rejected: the requested parallel environment "openmp" does not exist'
    - 'Unable to run job: unknown resource "walltime"'

- id: sge.no-suitable-queue
  title: No queue can take the request
  cause: bad-request
  owner: user
  match:
    - ': no suitable queues'
    - 'job is not allowed to run in any queue'
  meaning: No queue that you may use offers this time, memory and parallel environment together, even when it is empty.
  confirm: qstat -g c
  fix: >-
    Run the same `qsub` with `-w v`, which says what each queue lacks, and lower that request.
    {if admin}On a new cluster, check that a queue has hosts, slots and the parallel environment.{end}
  resubmit: after-fix
  examples:
    - 'Unable to run job: error: no suitable queues'
    - 'Unable to run job: warning: mira''s job is not allowed to run in any queue'

- id: sge.job-count
  title: The user has too many jobs or tasks
  cause: bad-request
  owner: user
  match:
    - 'job rejected: [Oo]nly \d+ jobs are allowed per'
    - 'you tried to submit a job with more than \d+ tasks'
  meaning: The cluster limits the number of jobs in the queue, and of tasks in an array.
  confirm: qconf -sconf
  fix: Submit many like jobs as one array with `-t`, and let each task do several pieces of work.
  resubmit: after-fix
  examples:
    - 'Unable to run job: job rejected: only 500 jobs are allowed per user (current job count: 500)'
    - 'job rejected: you tried to submit a job with more than 75000 tasks'

- id: sge.refused
  title: qsub refused the job
  cause: bad-request
  tier: broad
  owner: user
  match:
    - 'Unable to run job: '
    - 'Unable to read script file because of error'
    - 'is not a valid object name \(cannot start with a digit\)'
    - 'job rejected: (?:no project|no script|0 is an invalid task id|positive submission priority)'
  meaning: >-
    Grid Engine or the site's submission filter rejected the request, and the rest of the line says why. Every line of
    the script that starts with `#$` is read as an option.
  confirm: grep -n '^#\$' {script}
  fix: >-
    Correct the option that it names. A job's name cannot start with a digit, so give one with `-N`. Tasks count from
    1, times are written `h_rt=1:00:00`, and a program that is no script needs `-b y`.
  resubmit: after-fix
  examples:
    - 'Unable to run job: attribute "h_rt" is not a time value'
    - 'Unable to read script file because of error: error opening wave.sh'
    - 'denied: "3d.sh" is not a valid object name (cannot start with a digit)'
    - 'job rejected: no project assigned to job'

- id: sge.no-free-slot
  title: No slot was free for an interactive job
  cause: waiting
  tier: broad
  owner: user
  match:
    - 'request could not be scheduled, try again later'
  meaning: '`qrsh` and `qlogin` give up unless a slot is free at once in a queue that takes interactive jobs.'
  confirm: qstat -g c
  fix: Add `-now no` to wait for a slot. If the cluster is idle, add `-w v` to see which request cannot be met.
  resubmit: helps
  examples:
    - 'Your "qrsh" request could not be scheduled, try again later.'

- id: sge.remote-task
  title: A parallel job could not start a remote task
  cause: launch
  owner: admin
  match:
    - 'executing task of job \d+ failed'
  meaning: '`qrsh -inherit`, by which MPI starts tasks on the job''s other hosts, was refused there.'
  confirm: qconf -spl
  fix: >-
    Set `control_slaves TRUE` and `job_is_first_task FALSE` in the parallel environment, and check that the hosts reach
    each other's execd. {if user}Let `mpirun` take its hosts from Grid Engine, with no host file of your own.{end}
  resubmit: after-fix
  examples:
    - 'error: executing task of job 7341 failed: execution daemon on host "n015" didn''t accept task'

- id: sge.routine
  title: Grid Engine's routine complaints
  cause: benign
  role: warning
  tier: decisive
  owner: admin
  flags: [daemon]
  match:
    - 'can''t open usage file "active_jobs/'
    - 'recursive rmdir\(\S+ opendir\(\S+ failed: No such file'
    - 'local configuration \S+ not defined - using global'
    - 'sequence number file \S+ for reading: No such file'
    - 'jvm thread is not running'
    - 'denied: job "\S+ does not exist'
    - '(?:adminhost|submithost|manager) "\S+ already exists'
  meaning: >-
    The daemons log this when they start or stop, tidy up after a job that did not run, or are asked
    about one that has ended.
  confirm: qconf -sconf
  fix: Nothing is needed.
  resubmit: needless
  examples:
    - 'can''t open usage file "active_jobs/7341.1/usage" for job 7341.1: No such file or directory'
    - 'recursive rmdir(/tmp/7341.1.all.q): opendir(/tmp/7341.1.all.q) failed: No such file or directory'
    - 'local configuration mgmt1 not defined - using global configuration'
    - 'can''t open job sequence number file "jobseqnum": for reading: No such file or directory -- guessing next number'
    - 'jvm thread is not running'
    - 'adminhost "mgmt1" already exists'
    - 'denied: job "7341" does not exist'

- id: sge.pending-impossible
  title: No host can satisfy the request
  cause: bad-request
  tier: broad
  owner: user
  flags: [pending]
  match:
    - 'because it offers only (?:[ghq]f:(?!hostname|qname)|hl:(?:mem_total|num_proc|arch)=)'
    - 'cannot run because (?:no access to PE|total slots of (?:PE|pe))'
    - 'because the job runtime of \d+ sec\. is too long'
    - 'has no permission for (?:cluster queue|queue|host) '
  meaning: The job asks for more than these hosts have, or for something that is closed to you. Waiting does not help.
  confirm: qalter -w v {number}
  fix: Compare the request with `qhost` and `qstat -g c`, and lower it with `qalter` or submit again.
  resubmit: after-fix
  examples:
    - '(-l mem_total=2T) cannot run at host "n014" because it offers only hl:mem_total=187.5G'
    - 'cannot run because total slots of PE "smp" not in range of job'
    - 'cannot run in queue instance "short.q@n014" because the job runtime of 86400 sec. is too long'
    - 'Job 7341 has no permission for cluster queue gpu.q'

- id: sge.pending-unavailable
  title: The job waits for queues that are out of use
  cause: node-unavailable
  tier: failed
  owner: admin
  flags: [pending]
  match:
    - 'dropped because it is (?:disabled|temporarily not available)'
  meaning: The queues that the job may use are disabled, in error, or on hosts that do not answer.
  confirm: qstat -f -explain E
  fix: >-
    Enable a queue in the state d with `qmod -e`, clear E with `qmod -cq`, and start the execd of one in u.
    {if user}The job starts when they return, or sooner if you let it use other hosts.{end}
  resubmit: needless
  examples:
    - 'queue instance "all.q@n014" dropped because it is temporarily not available'

- id: sge.pending-slots
  title: The parallel job waits for slots
  cause: waiting
  tier: failed
  owner: user
  flags: [pending]
  match:
    - 'cannot run in PE "\S+ because it only offers \d+ slots'
  meaning: >-
    Not enough slots are free in the way that the parallel environment needs. Grid Engine also says this when memory or
    another request is what is short.
  confirm: qalter -w v {number}
  fix: >-
    If `qalter -w v {number}` finds no queue, the job can never start: ask for no more slots than one host has, or
    for a parallel environment that spans hosts. Otherwise wait; `qalter -R y {number}` reserves slots for it.
    {if admin}Check the environment's `slots` and `allocation_rule`, and the queue's `pe_list`.{end}
  resubmit: needless
  examples:
    - 'cannot run in PE "smp" because it only offers 0 slots'

- id: sge.pending-hold
  title: The job is held
  cause: waiting
  tier: fallout
  owner: user
  flags: [pending]
  match:
    - 'Job is in hold state'
    - '\d\.\d{5} +\S+ +\S+ +hqw +\d'
  meaning: The job was held with `-h` or `qhold`, or waits for the jobs of its `-hold_jid`.
  confirm: qstat -j {number}
  fix: Release a hold of your own with `qrls {number}`.
  resubmit: needless
  examples:
    - 'scheduling info:            Job is in hold state'
    - '   7341 0.00000 wave       mira         hqw   03/03/2026 10:00:02                                    1'

- id: sge.pending-dependency
  title: The job waits for other jobs
  cause: waiting
  tier: exit
  beats: [sge.pending-hold]
  owner: user
  flags: [pending]
  match:
    - 'dropped because of job dependencies'
  meaning: The job starts when the jobs of its `-hold_jid` have left the queue. One in the state Eqw never does.
  confirm: qstat -j {number}
  fix: Wait, or clear or delete a job before it that is in the state Eqw.
  resubmit: needless
  examples:
    - 'job dropped because of job dependencies'

- id: sge.pending
  title: The job is waiting its turn
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - 'dropped because it is (?:full|overloaded)'
    - 'All queues dropped because of overload or full'
    - 'because it offers only [ghq][clL]:'
    - 'cannot run because it exceeds limit "'
    - 'dropped because of user limitations'
    - 'execution time not reached'
  meaning: The job waits for free slots or memory, for a quota, or for its start time.
  confirm: qstat -j {number}
  fix: Wait. A smaller request or a shorter `h_rt` often starts sooner, and `qquota` shows the quotas in use.
  resubmit: needless
  examples:
    - 'queue instance "all.q@n014" dropped because it is full'
    - 'All queues dropped because of overload or full'
    - '(-l h_vmem=64G) cannot run at host "n014" because it offers only hc:h_vmem=12.000G'
    - 'cannot run because it exceeds limit "mira/////" in rule "slots_per_user/1"'
    - 'job dropped because of user limitations'
    - 'execution time not reached'
