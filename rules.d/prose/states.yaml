# What people quote of a job's or a node's record: a state, an exit code, a row of a listing. In a job's output such
# a line is about some other job, so these count only in tickets. logq also gives the job.* ids from the record itself.

- id: job.timeout
  title: The job ended at its time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [ticket, stop]
  match:
    - '\bTIMEOUT(?: +\d+:\d+| +(?:\d+-)?\d\d:\d\d| +\d{4}-\d\d-|\||, ExitCode| \(exit code)'
    - '(?:[Ss]tate|[Ss]tatus|STATE)(?: is| was| of)?[ =:"`]+TIMEOUT\b'
    - '(?:Reason=TimeLimit|\(TimeLimit\)|State=DEADLINE|Reason=DeadLine)'
    - '[Ss]tatus is: \WTIMEOUT'
  meaning: The job was still running when the time that it had asked for ran out.
  confirm: '{usage}'
  fix: >-
    Ask for more time{if more_time}, for example with `{more_time}`{end}. If the queue allows no more, write checkpoints
    and continue in a second job. If it should have ended long before, the end of {output} shows where it hung.
  resubmit: after-fix
  examples:
    - '7301  relax  batch  chem  32  TIMEOUT  0:0'
    - 'Slurm Job_id=7301 Name=relax Failed, Run time 04:00:12, TIMEOUT, ExitCode 0'
    - 'JobState=TIMEOUT Reason=TimeLimit Dependency=(null)'
    - 'SLURM status is: ''TIMEOUT'''
  near_misses:
    - 'export NCCL_TIMEOUT 30:00'
    - 'Reason=PartitionTimeLimit'

- id: job.out-of-memory
  title: The job passed its memory limit
  cause: out-of-memory
  tier: limit
  owner: user
  flags: [ticket]
  match:
    - '\bOUT_OF_ME(?:MORY\b|MO?R?\+|\+)'
    - '(?:Reason=OutOfMemory|\(OutOfMemory\)|ExitCode=0:125)'
  meaning: The job, or one of its steps, needed more memory than it had asked for.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or run fewer tasks on each node. The
    recorded peak is sampled and can miss the last spike.
  resubmit: after-fix
  examples:
    - '7302.batch  batch  chem  4 OUT_OF_ME+  0:125'
    - 'State: OUT_OF_MEMORY (exit code 0)'
    - 'Reason=OutOfMemory Dependency=(null)'
  near_misses:
    - 'failed call to cuInit: CUDA_ERROR_OUT_OF_MEMORY'

- id: job.preempted
  title: The job was preempted
  cause: preempted
  tier: limit
  owner: user
  flags: [ticket, stop]
  match:
    - '\bPREEMPTED\b'
  meaning: The scheduler ended the job to make room for one of higher priority. Nothing is wrong with the job.
  confirm: '{record}'
  fix: >-
    Submit it again, or use a queue whose jobs are not preempted. With checkpoints{if requeue_option} and
    `{requeue_option}`{end}, it goes on by itself after a preemption.
  resubmit: helps
  examples:
    - '7303|scan|scavenge|PREEMPTED|0:0'
  near_misses:
    - 'PreemptMode=REQUEUE PreemptTime=None'

- id: job.node-fail
  title: A node failed under the job
  cause: node-failure
  tier: limit
  owner: admin
  flags: [ticket]
  match:
    - '\b(?:NODE_FAIL|BOOT_FAIL)\b'
    - '(?:Reason=NodeDown|\(NodeDown\))'
  meaning: One of the job's nodes died or did not boot.
  confirm: '{record}'
  fix: >-
    Read the console and system logs of {if node}{node}{else}the node that went down{end}.{if user} Check the files that
    the job was writing: they may be cut short.{end}
  resubmit: helps
  examples:
    - '7304  ocean  batch  geo  128  NODE_FAIL  1:0'
    - 'Reason=NodeDown Dependency=(null)'
  near_misses:
    - 'export ON_NODE_FAILURE=retry'

- id: job.cancelled
  title: The job was cancelled
  cause: cancelled
  tier: minor
  owner: user
  flags: [ticket, stop]
  match:
    - '\bCANCELLED(?: by \d+|\+| +\d+:\d+|\||, ExitCode| \(exit code)'
    - 'State[=:] ?CANCELLED'
    - '[Jj]ob \d+ (?:was )?cancell?ed by (?:uid|user|root)'
    - '[Ss]tatus is: \WCANCELLED|scancel: Terminating job \d'
  meaning: A person or a script cancelled the job.
  confirm: '{record}'
  fix: >-
    If that was not meant, check whether a script or a workflow manager cancelled it, as many do after another job has
    failed.
  resubmit: helps
  examples:
    - '7305|fit|batch|CANCELLED by 2041|0:0'
    - 'JobState=CANCELLED'
    - 'Job 7305 cancelled by uid 2041'
    - 'SLURM status is: ''CANCELLED'''
  near_misses:
    - 'StatusCode.CANCELLED: the call was dropped'

- id: job.command-not-found
  title: 'Exit 126 or 127: a command could not run'
  cause: environment
  role: cascade
  tier: died
  owner: user
  flags: [ticket]
  match:
    - '(?:[Ee]xit[ _]?(?:[Cc]ode|[Ss]tatus)|[Rr]eturn code|exited with(?: code| status)?|WEXITSTATUS)(?: is| was| of)?[ =:(`]+12[67]\b'
    - 'FAILED[ |]+12[67]:0'
  meaning: >-
    The shell exits with 127 when it cannot find a command or a library, and with 126 when a file is not executable.
  confirm: '{record}'
  fix: >-
    {if not last_lines}Read the end of {output} for the command's name. {end}Load its module in the job script, correct
    its path, or make it executable with `chmod +x`.
  resubmit: after-fix
  examples:
    - 'The job ends after a second with exit code 127.'
    - '7306  fit  batch  bio  1  FAILED  127:0'
  near_misses:
    - 'exit code 1270'

- id: job.crashed
  title: The exit code shows a crash
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  flags: [ticket]
  match:
    - '(?:[Ee]xit[ _]?(?:[Cc]ode|[Ss]tatus)|[Rr]eturn code|exited with(?: code| status)?|WEXITSTATUS)(?: is| was| of)?[ =:(`]+(?:13[24569]|26[02347]|0:(?:11|[4678]))\b'
    - 'FAILED[ |]+(?:13[24569]:0|0:(?:11|[4678]))\b'
    - '(?:WTERMSIG |RaisedSignal:)(?:11|[4678])\b'
  meaning: >-
    The exit code shows that the program crashed: a segmentation fault, an abort, a bus error, an arithmetic fault or an
    illegal instruction.
  confirm: '{record}'
  fix: >-
    {if not last_lines}Read the end of {output} to see how far it got. {end}Check its input, then run a small case in a
    debugger or with bounds checks on.
  resubmit: after-fix
  examples:
    - 'Slurm Job_id=7307 Name=mesh Failed, Run time 00:00:09, FAILED, ExitCode 139'
    - '7307|mesh|FAILED|0:11'
    - '_job_complete: JobId=7307 WTERMSIG 6'
  near_misses:
    - 'ExitCode=0:0'

- id: job.killed
  title: Killed by a signal, sender unknown
  cause: unknown
  role: cascade
  tier: exit
  beats: [job.failed]
  owner: user
  flags: [ticket]
  match:
    - '(?:[Ee]xit[ _]?(?:[Cc]ode|[Ss]tatus)|[Rr]eturn code|exited with(?: code| status)?|WEXITSTATUS)(?: is| was| of)?[ =:(`]+(?:137|143|265|271|0:9|0:15)\b'
    - 'FAILED[ |]+(?:137:0|143:0|0:9|0:15)\b'
    - '(?:WTERMSIG |RaisedSignal:)(?:9|15)\b'
  meaning: >-
    The job was killed by a signal, and nothing says who sent it. The usual senders are the kernel's memory killer, a
    time limit and a cancel.
  confirm: '{usage}'
  fix: >-
    Compare the memory and time that it used with what it asked for{if user}{if usage}: `{usage}`{end}{end}. If the
    memory was close, try `{more_memory}`.{if admin} Look for an OOM kill in the kernel log of {if node}{node}{else}its
    nodes{end}.{end}
  resubmit: after-fix
  examples:
    - 'It stops with exit code 137 and prints nothing.'
    - '7308|fit|FAILED|0:9'
    - '_job_complete: JobId=7308 WTERMSIG 9'
  near_misses:
    - '_job_complete: JobId=7308 WTERMSIG 126'

- id: job.failed
  title: The job failed without a known message
  cause: unknown
  role: cascade
  tier: exit
  owner: user
  flags: [ticket]
  match:
    - '(?:[Ee]xit[ _]?(?:[Cc]ode|[Ss]tatus)|WEXITSTATUS)(?: is| was| of)?[ =:(`]+[1-9]\d{0,2}\b'
    - 'FAILED[ |]+\d+:\d+'
    - '(?:JobState=FAILED|NonZeroExitCode)'
  meaning: The job's script ended with an error code, which alone names no cause.
  confirm: '{record}'
  fix: >-
    {if last_lines}The last lines of its output show how far it got.{else}{if output_read}Its output shows no
    error.{else}Read the end of {output}, where the error most likely stands.{end}{end} To see which command fails, put
    `set -ex` below the options at the top of {script}, and run it again.
  resubmit: after-fix
  examples:
    - 'State: FAILED (exit code 7)'
    - '7309  fit  batch  bio  1  FAILED  1:0'
    - 'JobState=FAILED Reason=NonZeroExitCode'
  near_misses:
    - 'State: COMPLETED (exit code 0)'

- id: job.output-unopened
  title: The output file could not be opened
  cause: environment
  role: cascade
  tier: died
  owner: user
  flags: [ticket]
  match:
    - '(?:FAILED|CANCELLED)[ |]+0:53\b'
    - '(?:ExitCode[ =:]+0:53|[Ee]xit code:? 0:53|WTERMSIG 53|RaisedSignal:53)\b'
  meaning: The job's output file{if output}, {output},{end} could not be created, so the script never ran.
  confirm: '{if output}namei -l {output}{else}{record}{end}'
  fix: >-
    Create its directory before you submit{if output_dir}, with `mkdir -p {output_dir}`{end}, and check that it is
    writable and within quota.
  resubmit: after-fix
  examples:
    - '7310  fit  batch  bio  1  FAILED  0:53'
    - 'Reason=RaisedSignal:53(Real-time_signal_19)'
  near_misses:
    - 'Elapsed 00:00:53'

- id: job.cpu-limit
  title: The CPU time limit was reached
  cause: time-limit
  role: cascade
  tier: died
  owner: user
  flags: [ticket]
  match:
    - '(?:[Ee]xit[ _]?(?:[Cc]ode|[Ss]tatus)|WEXITSTATUS)[ =:]+(?:152|280|0:24)\b'
    - 'FAILED[ |]+(?:152:0|0:24)\b'
  meaning: 'The code is that of SIGXCPU: a process used more processor time than its limit allows.'
  confirm: ulimit -t
  fix: >-
    Raise the limit with `ulimit -t unlimited` or in the request. A limit that is set on the login node may have been
    copied into the job.
  resubmit: after-fix
  examples:
    - 'JobState=FAILED ExitCode=152:0'
    - '7311|fit|FAILED|0:24'

- id: job.file-size-limit
  title: The file size limit was reached
  cause: resource-limit
  role: cascade
  tier: died
  owner: user
  flags: [ticket]
  match:
    - '(?:[Ee]xit[ _]?(?:[Cc]ode|[Ss]tatus)|WEXITSTATUS)[ =:]+(?:153|281|0:25)\b'
    - 'FAILED[ |]+(?:153:0|0:25)\b'
  meaning: 'The code is that of SIGXFSZ: a process wrote a file larger than its limit allows.'
  confirm: ulimit -f
  fix: Raise the limit with ulimit -f, or split the output into several files.
  resubmit: after-fix
  examples:
    - 'JobState=FAILED ExitCode=153:0'
    - '7312|dump|FAILED|0:25'

- id: job.step-failed
  title: A step exited with an error
  cause: app-crash
  role: cascade
  tier: exit
  beats: [job.failed]
  owner: user
  flags: [ticket]
  match:
    - '\b\d+\.\d+[ |][^\n]{0,120}?FAILED[ |]+[1-9]\d?:0\b'
  meaning: A program that the job started as a step returned an error.
  confirm: '{record}'
  fix: Look for that step's error in {output}. With `set -e` at the top of {script}, a failed step fails the job.
  resubmit: after-fix
  examples:
    - '7313.1  solver  geo  16  FAILED  2:0'
  near_misses:
    - '7313.0  solver  geo  16  COMPLETED  0:0'

- id: node.drained
  title: The node is drained
  cause: node-unavailable
  tier: fallout
  owner: admin
  flags: [ticket, vague]
  match:
    - 'Reason=.{1,200}? \[[\w.-]+@\d{4}-\d\d-\d\d'
    - 'State=[A-Z_+*]{0,40}DRAIN'
    - 'state set to DRAIN'
    - '\s\d+ +(?:drain|drained|draining|drng|maint)[*~$@]? +[A-Za-z][\w-]*[\d\[]'
    - '\sup +\S+ +\d+ +(?:drain|drained|drng|maint)[*~$@]? +[A-Za-z]'
    - '^\s*[\w-]+\*? +(?:down|drain|inact) +(?:infinite|[\d:-]{5,}) +\d+ +[a-z]+\W? +[A-Za-z]|\sup +\S+ +\d+ +(?:resv|reserved) +[A-Za-z]|Flags=MAINT'
  meaning: An admin or a health check took the node out of service. Running jobs finish and no new ones start there.
  confirm: '{node_status}'
  fix: >-
    Deal with the recorded reason, then return the node to service{if resume}: `{resume}`{end}.
  resubmit: needless
  examples:
    - 'Reason=fan swap [root@2026-03-04T10:12:40]'
    - 'State=IDLE+DRAIN ThreadsPerCore=1'
    - 'update_node: node cn014 state set to DRAINED'
    - 'batch*  up  2-00:00:00  3  drain cn[014-016]'
    - 'batch*  up  infinite  1  drain localhost'
    - 'batch* down infinite 4 idle cn[01-04]'
  near_misses:
    - 'batch*  up  2-00:00:00  3  idle cn[014-016]'

- id: node.down
  title: The node is down
  cause: node-failure
  tier: killed
  owner: admin
  flags: [ticket, silence]
  match:
    - '\bState=DOWN(?:[*+]| +ThreadsPerCore)'
    - '\s\d+ +down\*? +[A-Za-z][\w-]*[\d\[]'
    - '\s\d+ +(?:\S+ +)?(?:down[*~#%]?|idle\*|alloc\*|mix\*|unk\*|unknown\*) +(?:[A-Za-z][\w-]*[\d\[]|\d+ +\d+:\d+:\d)|\sup +\S+ +\d+ +(?:down[*~#%]?|idle\*|unk\*) +[A-Za-z]|\+NOT_RESPONDING|State=(?:IDLE|UNKNOWN|ALLOCATED|MIXED)\*'
  meaning: The scheduler has marked the node down, and any job on it was ended.
  confirm: '{node_status}'
  fix: Check the node's power, network and scheduler daemon, then return it to service.
  resubmit: helps
  examples:
    - 'State=DOWN+NOT_RESPONDING ThreadsPerCore=1'
    - 'batch*  up  2-00:00:00  1  down* cn021'
    - 'cn021  1  batch*  down*  32  2:16:1  64000'
  near_misses:
    - 'PartitionName=old State=DOWN TotalCPUs=64'

- id: ticket.batch-nodes-out
  title: The nodes asked for cannot take jobs
  cause: node-unavailable
  tier: minor
  owner: admin
  flags: [ticket, pending]
  match:
    - 'cannot allocate node ''(?P<node>[A-Za-z0-9][\w.-]*\w)'' to job|[Nn]ode not currently available|Not Running: .{0,60}?(?:offline|maintenance|conflict with (?:a )?reservation)'
    - '\bclosed_(?:Adm|Lock|Wind)\b|overlaps? with (?:an )?advance reservation|rejected: State \((?:Drain|Down|Offline)|(?:system|maintenance) reservation ''|[Ss]tate: +Drain(?:ed|ing)\b'
    - '\s0:00 +\d+ +\(Reservation\)|\b[Nn]odes? (?:\S+ )?(?:is|are|as|in|gets?|got|went (?:in)?to|go(?:es)? (?:in)?to) (?:the |a |state )?\W?(?:drain(?:ed|ing)?|DRAIN(?:ED|ING)?)\b(?![^.]{0,60}\?|, | or )'
  meaning: The job needs a node that is offline, reserved or still counted as busy.
  confirm: pbsnodes -ln
  fix: Return the node to service, or let the job use other nodes.
  resubmit: needless
  examples:
    - 'MSG=cannot allocate node ''cn14'' to job'
    - 'cn14  closed_Adm - 32 0 0 0 0 0'
    - 'Since Monday both nodes are drained.'

- id: ticket.batch-queued
  title: The queue lists the job as waiting
  cause: waiting
  tier: exit
  owner: user
  flags: [ticket, last-resort, pending]
  match:
    - '^\s*\d+(?:\[\d*\])?\.\S+ .{10,120}?(?: 0 Q | 0 H | 0 W |:00 Q |:00 H |:00 W |-- Q |-- H )'
    - 'in status <(?:PEND|PSUSP)>|Status <(?:PEND|PSUSP)>|\d +\S+ +PSUSP +\S|State: +(?:Idle|Deferred|Hold)\b|Holds: +(?:Defer|Batch|User|System)|\d +\S+ +(?:Idle|Deferred|BatchHold|UserHold|SystemHold) +\d+ +\d+:|cannot select job \d+|Job is a top job and will run|Insufficient amount of (?:\w+ )?resource|Not enough free nodes available'
    - 'NOTE: +job (?:is blocked|cannot run|violates constraints)|cannot determine start time for job|Estimated Rsv based start in|BLOCK MSG: |job cannot run in partition|Job held by \S+ on|Holds [uso]+ set at request of'
    - 'comment = [Jj]ob held'
  meaning: The job is queued or held, and the text does not show that anything failed.
  confirm: qstat -f {job}; bjobs -p {job}
  fix: Read the job's comment or pending reason. If there is none, check that the scheduler daemon runs.
  resubmit: needless
  examples:
    - '7320.pbs1   fit.sh   ana   0 Q batch'
    - 'Holds:    Batch'
    - 'NOTE:  job is blocked'
    - 'comment = job held, waiting on a dependency'
  near_misses:
    - '7320.pbs1   fit.sh   ana   00:10:02 R batch'

- id: prose.batch-suspended
  title: The scheduler made way for other work
  cause: preempted
  tier: failed
  owner: admin
  flags: [ticket, last-resort, vague]
  match:
    - '\d +\S+ +SSUSP +\S|[Ss]tatus <SSUSP>|[Jj]ob (?:is |was )?suspended (?:by|for) (?:the )?(?:scheduler|higher|preempt)|\bjob_state = S\b|[Jj]ob (?:is )?preempted by'
  meaning: The job was stopped or requeued to make room for other work, and goes on when there is room again.
  confirm: bjobs -s {job}
  fix: Wait, or use a queue whose jobs are not suspended.
  resubmit: needless
  examples:
    - '7320 ana SSUSP normal login1 cn14 fit'

- id: ticket.lsf-cpu-signal
  title: LSF shows the signal of a time limit
  cause: time-limit
  role: cascade
  tier: died
  owner: user
  flags: [ticket]
  match:
    - 'Exited by signal 24\b|Exited with signal termination: (?:24\b|C[Pp][Uu] ?time limit)|Exited with exit code 140\b|User defined signal 2'
  meaning: LSF sends SIGUSR2 (exit code 140) at the run limit and SIGXCPU at the CPU limit.
  confirm: bhist -l {job}
  fix: Ask for more time with -W, or write checkpoints.
  resubmit: after-fix
  examples:
    - 'Exited with exit code 140.'

- id: ticket.lsf-crash-signal
  title: LSF shows the signal of a crash
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  flags: [ticket]
  match:
    - 'Exited by signal (?:11|[4678])\b|Terminated on signal (?:11|[4678])\b|(?:killed by|due to) signal (?:11|[4678])\b'
  meaning: The program died of a signal that it raised itself, such as a segmentation fault or an abort.
  confirm: bhist -l {job}
  fix: Read the end of the job's error file, and run a build with -g to find the place.
  resubmit: after-fix
  examples:
    - 'Exited by signal 11. The CPU time used is 3.2 seconds.'

- id: ticket.pending
  title: The job is waiting its turn
  cause: waiting
  tier: exit
  owner: user
  flags: [ticket, pending]
  match:
    - '(?i:reason|pending (?:on|for|with|due to|because of))\W{1,4}(?:(?:is|was|given|shown|says|as|of|column|just|only)\W{1,3}){0,3}(?:Priority|Resources|Dependency|BeginTime)\b'
    - '\b(?:QOSGrp|AssocGrp)[A-Z]\w+|\b(?:AssocMaxJobsLimit|JobArrayTaskLimit|QOSJobLimit)\b|\b(?:QOS)?Max[A-Za-z]{2,20}?(?:PerUser|PerAccount)(?:Limit)?\b(?!=)'
    - 'Pending job allocation \d+|waiting for job \S+ to start|<<Waiting for dispatch'
    - '\s(?:PD|PENDING) +0:00 +(?:\S+ +)?\d+ +\(None\)|PENDING REASONS:|Hold_Types = [uso]|\bjob_state = [QHW]\b|\d +\S+ +PEND +\S'
    - 'Job is in held state|\s(?:PD|PENDING) +0:00 +(?:\S+ +)?\d+ +(?=\([A-Z]\w+\))|JobState=PENDING'
    - '\d +\S+ +\S+ +\S+ *(?: CF | CONFIGURING | CONFIGUR )\s*\d+[:-]\d'
  meaning: The scheduler has accepted the job and holds it until other work has run or a usage limit allows it.
  confirm: '{if slurm}squeue -j {job} --start{else}{status}{end}'
  fix: Wait. A smaller request or a shorter time limit starts sooner; resubmitting only loses the place in the queue.
  resubmit: needless
  examples:
    - 'It stays in PD with the reason "Priority" all day.'
    - 'squeue gives AssocGrpCpuLimit for each of them'
    - 'salloc: Pending job allocation 7320'
    - '7324 batch fit ana PD 0:00 1 (None)'
    - 'srun: Job is in held state, pending scheduler release'
    - '7325 cloud fit ana CF 2:10 1 burst-1'
  near_misses:
    - 'The reason is resources are scarce.'

- id: ticket.completing
  title: The job is stuck completing
  cause: unkillable
  tier: killed
  owner: admin
  flags: [ticket]
  match:
    - '\b(?:JobState=|[Ss]tuck in (?:the |state )?\W?)(?:COMPLETING|CG\b|completing)'
    - '\d +\S+ +\S+ +\S+ *(?: CG | COMPLETING | COMPLETI )\s*\d+[:-]\d'
    - '\s\d+ *(?: comp | comp\* ) *[A-Za-z][\w-]*[\d\[]'
    - 'Resending TERMINATE_JOB request'
    - '\b(?:go(?:es)? into|remains? in|stays? in|hangs? in|sits? in) (?:the |a |state |status )?\W?(?:CG\b|COMPLETING|[Cc]ompleting)'
    - '\b(?:been|still|[Ss]tuck|is|are) (?:in|at) (?:the |a |state |status )?\W?(?:CG|COMPLETING)\b|\bin \W?CG\W? (?:state|status)|\bscancel (?:\d+ )?(?:has no effect|does nothing|does(?:n''t| not) (?:work|remove|kill|end))|\b(?:as|in|state|status) ZOMBI\b'
  meaning: >-
    The job has ended, but a node has not reported its processes gone. For more than minutes, that is hung I/O or a
    hung epilog.
  confirm: scontrol completing
  fix: On {node}, look for processes in state D and for a running epilog. If they will not end, reboot the node.
  resubmit: needless
  examples:
    - 'Two of my jobs are stuck in CG since Friday.'
    - '7321 batch fit ana  CG 1:02:11 1 cn014'
    - 'batch* up 2-00:00:00 1 comp cn014'
    - 'Resending TERMINATE_JOB request JobId=7323 Nodelist=cn014'
    - 'After scancel it stays in CG for hours.'
    - 'It has been in CG since noon.'
  near_misses:
    - '7321 batch fit ana R 1:02:11 1 cn014'

- id: ticket.host-down
  title: The scheduler cannot reach the node
  cause: node-failure
  tier: killed
  owner: admin
  flags: [ticket, silence]
  match:
    - '^\s*[A-Za-z][\w.-]*\d[\w.-]* {2,}(?:down(?:,[\w,-]+)?|state-unknown[\w,-]*|unavail|unreach)(?: {2}|\s*$)'
    - '\bstate = (?:[\w-]+,)*(?:down|state-unknown)'
  meaning: The node's daemon does not answer the server, so no job starts there and those on it are lost.
  confirm: ssh {node} uptime
  fix: Check the node's power, network and scheduler daemon, then return it to service.
  resubmit: helps
  examples:
    - 'cn021                down,offline'
    - '     state = state-unknown,down'
  near_misses:
    - 'cn021                free'

- id: ticket.host-closed
  title: The node was taken out of service
  cause: node-unavailable
  tier: fallout
  owner: admin
  flags: [ticket, vague]
  match:
    - '^\s*[A-Za-z][\w.-]*\d[\w.-]* {2,}(?:offline|closed_Adm)(?: {2}|\s*$)|\bstate = offline\s*$'
  meaning: An admin or a health check closed the node. Running jobs finish and no new ones start there.
  confirm: ssh {node} uptime
  fix: Deal with the recorded reason, then open the node again.
  resubmit: needless
  examples:
    - 'cn022                offline'

- id: ticket.not-responding
  title: The node does not answer the controller
  cause: node-failure
  tier: broad
  owner: admin
  flags: [ticket, silence]
  match:
    - '(?:\(null\)|\bnone|down\*?|DOWN\*?) +Not responding|^\s*Not responding {2,}\S|[Rr]eason(?: is| as| given is)?\W{1,3}Not responding'
  meaning: >-
    The controller's pings get no answer from the node's slurmd. If the node is up, its daemon, its address or a
    firewall is at fault.
  confirm: ssh {node} systemctl status slurmd
  fix: Start slurmd, and check that the controller reaches its port by the name in slurm.conf. Then resume the node.
  resubmit: helps
  examples:
    - 'cn021  1  batch*  down*  32  2:16:1  64000  0  1  (null) Not responding'

- id: ticket.never-starts
  title: The request is over a limit for one job
  cause: bad-request
  tier: broad
  owner: user
  flags: [ticket, pending]
  match:
    - '\b(?:QOSMax|AssocMax)[A-Za-z]{0,20}?Per(?:Job|Node)(?:Limit)?\b(?!=)|\b(?:BadConstraints|PartitionConfig|InvalidAccount|InvalidQOS)\b'
  meaning: The job asks for more than one job may have, or for what no node has, so it waits for ever.
  confirm: sacctmgr show qos format=Name,MaxWall,MaxTRES%40
  fix: Cancel it and submit it within the limit, or to a queue that allows more.
  resubmit: after-fix
  examples:
    - 'Its reason is given as QOSMaxWallDurationPerJobLimit.'
