# How a job ended, by its state or its exit code. logq gives these ids from the scheduler's record. The patterns are for
# tickets that quote one: in a job's output such a line is about some other job.

- id: job.timeout
  title: The job ended at its time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [ticket, stop]
  match:
    - '\bTIMEOUT(?: +\d+:\d+| +(?:\d+-)?\d\d:\d\d| +\d{4}-\d\d-|\||, ExitCode| \(exit code)'
    - '(?:[Ss]tate|[Ss]tatus|STATE)(?: is| was| of)?[ =:"`]+TIMEOUT\b'
    - '(?:Reason=TimeLimit|\(TimeLimit\)|State=DEADLINE)'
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
    - '7301 batch fit ana TO 4:00:12 1 (TimeLimit)'
    - 'JobState=DEADLINE'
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
    - 'Memory Efficiency: (?:99|\d{3,})\.\d+%'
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
    - '7302 batch fit ana OOM 0:12 1 (OutOfMemory)'
    - 'ExitCode=0:125'
    - 'Memory Efficiency: 99.97% of 4.00 GB'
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
    - '7304|ocean|BOOT_FAIL|0:0'
    - '7304 batch ocean ana NF 0:43 1 (NodeDown)'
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
    - '[Ss]tatus is: \WCANCELLED'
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
    - 'ExitCode=0:53'
    - 'It ends with exit code 0:53.'
    - 'It logs WTERMSIG 53'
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
  fix: Look for that step's error in {output}. With `set -e` before the first command of {script}, a failed step fails the job.
  resubmit: after-fix
  examples:
    - '7313.1  solver  geo  16  FAILED  2:0'
  near_misses:
    - '7313.0  solver  geo  16  COMPLETED  0:0'
