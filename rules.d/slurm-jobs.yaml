# Slurm: how jobs, steps and tasks end or fail to start.

- id: slurm.time-limit
  title: Cancelled at the time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - 'DUE TO TIME LIMIT'
    - 'Time limit exhausted for'
    - 'has exceeded its time limit and its allocation'
    - 'Job killed due hitting max wall clock limit'
    - 'Job_id=\S+ (?:\(\d+\) )?Name=.{1,200}? Reached time limit'
    - 'check_job_step_time_limit: '
  meaning: The job was still running when the time it asked for ran out, so Slurm ended it.
  confirm: '{usage}'
  fix: >-
    Ask for more time, or write checkpoints and continue in a second job. Try `{more_time}`. If the output stopped long
    before the end, the program hung, and more time will not help.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: *** JOB 8101 ON cn014 CANCELLED AT 2026-03-04T10:12:40 DUE TO TIME LIMIT ***'
    - 'Time limit exhausted for JobId=8101'
    - 'salloc: Job 8101 has exceeded its time limit and its allocation has been revoked.'
    - 'srun: error: Job killed due hitting max wall clock limit'
    - 'Slurm Job_id=8101 Name=fit Reached time limit, Run time 04:00:00'
    - 'check_job_step_time_limit: JobId=8408 StepId=1 has timed out (10)'
  near_misses:
    - '#SBATCH --time=04:00:00 # time limit'

- id: slurm.time-limit-near
  title: The job nears its time limit
  cause: time-limit
  role: warning
  owner: user
  flags: [daemon]
  match:
    - 'Job_id=\S+ (?:\(\d+\) )?Name=.{1,200}? Reached \d0% of time limit'
  meaning: This mail only warns. The job still runs, and Slurm will end it when its time is up.
  confirm: '{status}'
  fix: >-
    If it will not finish in time, have it write a checkpoint, or ask for the limit to be raised before then.{if admin}
    Raise it with `scontrol update JobId={job} TimeLimit+=60`.{end}
  resubmit: needless
  examples:
    - 'Slurm Job_id=8101 Name=fit Reached 90% of time limit, Run time 03:36:00'

- id: slurm.mail-notice
  title: Slurm says that the job began or ended well
  cause: benign
  role: warning
  tier: exit
  owner: user
  flags: [last-resort, daemon]
  match:
    - 'Job_id=\S+ (?:\(\d+\) )?Name=.{1,200}? (?:Began, Queued time|Ended, Run time \S+, COMPLETED, ExitCode 0)'
  meaning: The mail reports no failure. The exit code is only that of the script's last command.
  confirm: '{record}'
  fix: Nothing. If results are missing, read the job's output.
  resubmit: needless
  examples:
    - 'Slurm Job_id=8127 Name=fit Ended, Run time 00:02:00, COMPLETED, ExitCode 0'

- id: slurm.allowance-spent
  title: Ended when its allowance ran out
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - 'timed out, the job is at or exceeds (?<limit>(?:QOS|assoc) .{1,120}?) (?:minutes )?of \d+'
    - 'timed out, assoc \d+ is at or exceeds'
  meaning: >-
    Slurm ended the job because a limit on the time that a QOS, an account or one job may use was reached. The limit is
    {limit}.
  confirm: sacctmgr show assoc user={username} format=account,qos%30,grptresmins%40,maxtresmins%30
  fix: >-
    Ask for a larger allowance, or use another account or QOS. A longer `--time` does not help.{if admin} Raise the
    limit, or reset the usage with `sacctmgr modify account {account} set RawUsage=0`.{end}
  resubmit: after-fix
  examples:
    - 'JobId=8119 timed out, the job is at or exceeds QOS long''s group max tres(cpu) minutes of 9000 with 9003'
    - 'JobId=8408 timed out, assoc 31 is at or exceeds group wall limit 600 with 601 for account lab'

- id: slurm.reservation-ended
  title: Ended with its reservation
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - 'Reservation ended for JobId='
  meaning: The job ran in a reservation, and Slurm ended it when the reservation was over.
  confirm: '{record}'
  fix: >-
    Start earlier, write checkpoints, or ask for the reservation to be extended.{if admin} ResvOverRun, or the FLEX
    flag, lets such jobs run on.{end}
  resubmit: after-fix
  examples:
    - 'Reservation ended for JobId=8120'

- id: slurm.inactive-limit
  title: The allocation's client went away
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - '[Ii]nactivity time limit reached for'
  meaning: The srun or salloc that held the allocation stopped answering for longer than InactiveLimit.
  confirm: scontrol show config | grep InactiveLimit
  fix: >-
    Use `sbatch` for long work, or keep the session alive in tmux.{if admin} The controller must be able to reach the
    submit host on SrunPortRange.{end}
  resubmit: helps
  examples:
    - 'job_time_limit: inactivity time limit reached for JobId=8102'

- id: slurm.deadline
  title: The job cannot meet its deadline
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - 'exceeded deadline \S+ and cancelled'
  meaning: The job could no longer finish before its `--deadline`, so Slurm removed it.
  confirm: sacct -j {job} -o JobID,State,Submit,Timelimit
  fix: Set a later `--deadline` or a shorter `--time`.
  resubmit: after-fix
  examples:
    - 'JobId=8103 with time_limit 120 exceeded deadline 2026-03-04T10:00:00 and cancelled'

- id: slurm.dependency-failed
  title: Removed because its dependency failed
  cause: waiting
  tier: limit
  owner: user
  flags: [stop]
  match:
    - 'Job dependency can''t be satisfied, cancelling'
    - 'Job_id=\S+ (?:\(\d+\) )?Name=.{1,200}? Invalid dependency'
  meaning: The job that this one waited for did not end as `--dependency` required, so Slurm removed it. It never ran.
  confirm: '{record}'
  fix: Fix the earlier job, and submit both again. With `afterany`, a job runs however the earlier one ends.
  resubmit: after-fix
  examples:
    - '_kill_dependent: Job dependency can''t be satisfied, cancelling JobId=8121'
    - 'Slurm Job_id=8121 Name=post Invalid dependency'

- id: slurm.cancelled
  title: Cancelled by a user or an admin
  cause: cancelled
  tier: minor
  owner: user
  flags: [stop]
  match:
    - 'REQUEST_KILL_JOB (?:JobI[dD]=|job )\S+'
    - '\bJOB (?P<job>\d+) (?:ON \S+ )?CANCELLED AT [\dT:-]+(?: DUE to SIGNAL [\w ]{1,30}?)?(?: \*\*\*|\s*$)'
    - 'cancelled by interactive user'
  meaning: Someone ran `scancel` or interrupted the job. Slurm gives no limit or failure as the reason.
  confirm: sacct -j {job} -o JobID,State%30,End
  fix: If it was not meant, ask whoever cancelled it. Workflow managers also cancel jobs when a sibling fails.
  resubmit: helps
  examples:
    - '_slurm_rpc_kill_job: REQUEST_KILL_JOB JobId=8104 uid 2041'
    - 'slurmstepd: error: *** JOB 8104 ON cn014 CANCELLED AT 2026-03-04T10:12:40 ***'
    - 'error: *** JOB 8104 ON cn014 CANCELLED AT 2026-03-04T10:12:40 DUE to SIGNAL Terminated ***'
    - '_job_complete: JobId=8104 cancelled by interactive user'
  near_misses:
    - 'error: Security violation, REQUEST_KILL_JOB RPC for JobId=8104 from uid 2042'
    - 'error: *** JOB 8104 ON cn014 CANCELLED AT 2026-03-04T10:12:40 DUE TO TIME LIMIT ***'

- id: slurm.step-cancelled
  title: A step was cancelled
  cause: cancelled
  role: cascade
  owner: user
  match:
    - '\bSTEP (?P<job>\d+)\.\S+ (?:ON \S+ )?CANCELLED AT [\dT:-]+(?: DUE to SIGNAL [\w ]{1,30}?)?(?: \*\*\*|\s*$)'
  meaning: 'The step was ended from outside: by scancel, or by srun or mpiexec after one rank failed.'
  confirm: sacct -j {job} -o JobID,State%30,ExitCode
  fix: Look for the first error above this line. The node named is only the step's first.
  resubmit: helps
  examples:
    - 'slurmstepd: error: *** STEP 8105.0 ON cn014 CANCELLED AT 2026-03-04T10:12:40 ***'
  near_misses:
    - 'error: *** STEP 8105.0 ON cn014 CANCELLED AT 2026-03-04T10:12:40 DUE TO PREEMPTION ***'

- id: slurm.interrupted
  title: srun was interrupted
  cause: cancelled
  tier: minor
  owner: user
  match:
    - 'interrupt \(one more within 1 sec to abort\)'
    - 'srun: (?:forcing job termination|sending Ctrl-C to)'
    - '(?:salloc|srun): Job has been cancelled|srun: Cancelled pending (?:job )?step'
    - 'Interrupted by signal\. Allocation request rescinded'
    - 'salloc: Job aborted due to signal'
  meaning: srun got Ctrl-C or a termination signal and ended its step.
  confirm: sacct -j {job} -o JobID,State%30,End
  fix: >-
    If nobody meant to stop it, look for a closed terminal or a wrapper that sends signals. Use `sbatch` for long runs.
  resubmit: helps
  examples:
    - 'srun: interrupt (one more within 1 sec to abort)'
    - 'srun: forcing job termination'
    - 'srun: Job has been cancelled'
    - 'srun: Cancelled pending step for job 8104'
    - 'salloc: error: Interrupted by signal. Allocation request rescinded.'
    - 'salloc: Job aborted due to signal'

- id: slurm.allocation-revoked
  title: The allocation was revoked
  cause: cancelled
  role: cascade
  owner: user
  match:
    - 'Job allocation (?P<job>\d+) has been revoked'
    - 'Allocation was revoked for job \d+ before command'
  meaning: The allocation was ended from outside while srun or salloc held it or waited for it.
  confirm: sacct -j {job} -o JobID,State%30,Elapsed,Timelimit
  fix: The job's recorded state says why. Request a new allocation.
  resubmit: helps
  examples:
    - 'salloc: Job allocation 8106 has been revoked.'
    - 'salloc: error: Allocation was revoked for job 8408 before command could be run'
  near_misses:
    - 'salloc: Granted job allocation 8106'

- id: slurm.ended-at-launch
  title: The job was ended while it launched
  cause: cancelled
  role: cascade
  owner: user
  flags: [daemon]
  match:
    - 'already killed, do not launch|killed while launch was in progress'
  meaning: The order to end the job reached the node before its launch was complete, so nothing ran there.
  confirm: '{record}'
  fix: Submit the job again if it was not meant to end.
  resubmit: helps
  examples:
    - 'error: Job 8408 already killed, do not launch batch job'
    - 'Job 8408 killed while launch was in progress'

- id: slurm.requeued
  title: The job was requeued
  cause: cancelled
  tier: minor
  owner: admin
  flags: [stop]
  match:
    - 'DUE TO JOB REQUEUE'
    - 'Job_id=\S+ (?:\(\d+\) )?Name=.{1,200}? Requeued, Run time'
  meaning: The attempt was stopped and the job put back in the queue, by scontrol requeue or by Slurm itself.
  confirm: sacct -D -j {job} -o JobID,State,Start,End,NodeList
  fix: >-
    The job runs again from the start.{if not uses --open-mode} `--open-mode=append` keeps the output of earlier
    attempts.{end}
  resubmit: needless
  examples:
    - 'slurmstepd: error: *** JOB 8107 ON cn014 CANCELLED AT 2026-03-04T10:12:40 DUE TO JOB REQUEUE ***'
    - 'Slurm Job_id=8107 Name=fit Requeued, Run time 00:12:00'

- id: slurm.requeue-held
  title: A requeued job is held
  cause: waiting
  role: warning
  owner: user
  flags: [daemon]
  match:
    - 'holding expedited requeue JobId='
  meaning: The job asked to be requeued ahead of others if a node was at fault. No epilog failed, so Slurm holds it.
  confirm: '{status}'
  fix: Mend what made the job fail, then run `{release}`.
  resubmit: needless
  examples:
    - 'sched: batch_requeue_fini: holding expedited requeue JobId=8126 as no epilogs failed'

- id: slurm.preempted
  title: Preempted by another job
  cause: preempted
  tier: limit
  owner: user
  flags: [stop, step]
  match:
    - 'DUE TO PREEMPTION'
    - 'preempted (?:JobI[dD]=|job )\S+ (?:has been (?:killed|requeued)|had to be killed)'
    - 'preempted JobId=\S+ (?:SLUID=\S+ )?(?:could not be requeued|kill failure)'
  meaning: Slurm ended the job to give its nodes to one of higher priority.
  confirm: sacct -D -j {job} -o JobID,State,Partition,QOS,End
  fix: >-
    Write checkpoints, or use a partition or QOS that is not preempted.{if not uses --requeue} With `--requeue`, Slurm
    starts the job again by itself.{end}
  resubmit: helps
  examples:
    - 'slurmstepd: error: *** JOB 8108 ON cn014 CANCELLED AT 2026-03-04T10:12:40 DUE TO PREEMPTION ***'
    - 'preempted JobId=8108 has been requeued to reclaim resources for JobId=8109'
    - 'error: preempted JobId=8408 could not be requeued: Requested operation is presently disabled'
  near_misses:
    - 'preempted JobId=8108 has been suspended to reclaim resources for JobId=8109'

- id: slurm.out-of-memory
  title: Killed for passing its memory limit
  cause: out-of-memory
  tier: limit
  beats: [slurm.time-limit, slurm.preempted, slurm.inactive-limit, slurm.deadline, kernel.oom-cgroup, kernel.oom-node]
  owner: user
  flags: [step]
  match:
    - 'Detected \d+ oom[-_]kill +event'
    - '(?:tasks have been OOM Killed|by the cgroup out-of-memory handler)'
    - 'error: (?P<node>[\w.\[\],-]*[\w\]]): tasks? [\d,-]+: Out Of Memory'
    - 'JobI[dD]=\S+ .{0,50}?OOM failure'
    - '(?:Job |Step |JobId=|StepId=)(?P<job>\d+)\S* exceeded (?:virtual )?memory limit'
    - 'Exceeded job memory limit(?! at some)'
  meaning: The job used more memory on a node than it had asked for.
  confirm: '{usage}'
  fix: >-
    Ask for more memory, or run fewer tasks on each node. Try `{more_memory}`. The use that Slurm records is sampled,
    and can miss the last spike.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: Detected 1 oom_kill event in StepId=8110.batch. Some of the step tasks have been OOM Killed.'
    - 'error: Detected 2 oom-kill event(s) in step 8110.0 cgroup.'
    - 'srun: error: cn014: task 3: Out Of Memory'
    - '_job_complete: JobId=8110 OOM failure'
    - 'slurmstepd: error: Job 8110 exceeded memory limit (4301220 > 4194304), being killed'
    - 'slurmstepd: error: Exceeded job memory limit'
    - 'Detected 3 oom-kill event(s) in StepId=8500.0. Some of your processes may have been killed by the cgroup out-of-memory handler.'
  near_misses:
    - 'test_oom_kill_event ... ok'

- id: slurm.memory-limit-touched
  title: The job reached its memory limit
  cause: out-of-memory
  tier: broad
  owner: user
  match:
    - 'Exceeded (?:job|step) memory limit at some point'
  meaning: The job's memory, file cache included, reached its limit. If the job finished well, nothing was killed.
  confirm: '{usage}'
  fix: If the job failed or its results are incomplete, ask for more memory. Try `{more_memory}`.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: Exceeded step memory limit at some point.'

- id: slurm.memory-pressure
  title: Memory use touched the limit
  cause: out-of-memory
  role: warning
  owner: user
  match:
    - 'hit memory(?:\+swap)? limit at least once during execution'
  meaning: The step filled its memory allowance at least once. File cache alone can do that.
  confirm: '{usage}'
  fix: Ask for more memory only if the job failed or ran slowly.
  resubmit: needless
  examples:
    - 'task/cgroup: task_cgroup_memory_check_oom: StepId=8111.0 hit memory limit at least once during execution.'

- id: slurm.task-crashed
  title: A task crashed
  cause: app-crash
  tier: crash
  owner: user
  flags: [step]
  match:
    - 'error: (?P<node>[\w.\[\],-]*[\w\]]): tasks? [\d,-]+: (?:Segmentation fault|Aborted|Bus error|Floating point exception|Trace/breakpoint trap)'
  meaning: A task died of a fault in the program.{if admin} The first such line names the task that failed first.{end}
  confirm: sacct -j {job} -o JobID,State,ExitCode,NodeList
  fix: >-
    Read the program's last messages, then run a small case in a debugger. For a Fortran code, try `ulimit -s unlimited`
    before `srun`.
  resubmit: after-fix
  examples:
    - 'srun: error: cn014: task 3: Segmentation fault (core dumped)'
    - 'srun: error: cn[014-015]: tasks 0-7,9: Aborted'
  near_misses:
    - 'srun: error: cn014: task 3: Terminated'

- id: slurm.task-illegal-instruction
  title: A task was built for another CPU
  cause: app-crash
  tier: broad
  owner: user
  flags: [step]
  match:
    - 'error: (?P<node>[\w.\[\],-]*[\w\]]): tasks? [\d,-]+: Illegal instruction'
  meaning: The program used an instruction that this node's processor lacks.
  confirm: scontrol show node {node} | grep Features
  fix: >-
    Build the program without `-march=native` or `-xHost`, or choose nodes like the one that it was built on with
    `--constraint`.
  resubmit: after-fix
  examples:
    - 'srun: error: cn014: tasks 0-3: Illegal instruction (core dumped)'

- id: slurm.task-exited
  title: A task exited with an error
  cause: app-crash
  role: cascade
  tier: failed
  owner: user
  flags: [step]
  match:
    - 'error: (?P<node>[\w.\[\],-]*[\w\]]): tasks? [\d,-]+: Exited with exit code [1-9]'
    - 'DUE TO TASK FAILURE'
  meaning: The program returned an error, and srun is only reporting that.
  confirm: sacct -j {job} -o JobID,State,ExitCode
  fix: Read the program's own messages above this line or in its log file.
  resubmit: after-fix
  examples:
    - 'srun: error: cn014: task 0: Exited with exit code 1'
    - 'error: *** STEP 8112.0 ON cn014 CANCELLED AT 2026-03-04T10:12:40 DUE TO TASK FAILURE ***'

- id: slurm.task-not-runnable
  title: A task's command could not run
  cause: environment
  role: cascade
  tier: died
  owner: user
  flags: [step]
  match:
    - 'error: (?P<node>[\w.\[\],-]*[\w\]]): tasks? [\d,-]+: Exited with exit code 12[67]\b'
  meaning: Code 127 means that a command or library was not found on the node, and 126 that a file is not executable.
  confirm: '{if admin}ssh {node} {end}ldd {program}'
  fix: Load the program's modules in the job script, and keep it on a file system that compute nodes mount.
  resubmit: after-fix
  examples:
    - 'srun: error: cn014: tasks 0-15: Exited with exit code 127'
  near_misses:
    - 'srun: error: cn014: task 0: Exited with exit code 12'

- id: slurm.task-killed
  title: A task was killed by a signal
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - 'error: (?P<node>[\w.\[\],-]*[\w\]]): tasks? [\d,-]+: (?:Killed|Terminated|Hangup|Interrupt|Exited with exit code (?:137|143)\b)'
  meaning: >-
    The task got SIGKILL or SIGTERM. That follows another task's failure, a memory kill, a time limit or a cancel.
  confirm: sacct -j {job} -o JobID,State,ExitCode,Elapsed,Timelimit,MaxRSS,ReqMem
  fix: >-
    Look for an earlier error. If there is none, the node most likely ran out of memory.{if admin} Look for an OOM kill
    with `ssh {node} dmesg -T`.{end}
  resubmit: after-fix
  examples:
    - 'srun: error: cn014: tasks 0-15: Killed'

- id: slurm.step-aborted
  title: srun is tearing the step down
  cause: unknown
  role: cascade
  tier: exit
  owner: user
  match:
    - 'Job step aborted\b'
    - 'run: (?:Force Terminated|Terminating) (?:job|StepId|JobId)'
    - 'First task exited \d+s ago'
  meaning: srun prints this whenever a step is ended early, whatever the reason.
  confirm: sacct -j {job} -o JobID,State%30,ExitCode
  fix: Look at the lines around it and at the job's state for the reason.
  resubmit: after-fix
  examples:
    - 'srun: Job step aborted: Waiting up to 32 seconds for job step to finish.'
    - 'srun: Terminating StepId=8113.0'
    - 'srun: First task exited 60s ago'

- id: slurm.job-failed-banner
  title: slurmstepd reports that the job failed
  cause: unknown
  role: cascade
  tier: exit
  owner: user
  match:
    - 'FAILED \(non-zero exit code or other failure mode\)'
  meaning: The job was ended after a failure, and this line does not say which.
  confirm: '{record}'
  fix: Look for the first error above this line.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: *** JOB 8124 ON cn014 FAILED (non-zero exit code or other failure mode) ***'

- id: slurm.step-io-failure
  title: srun lost slurmstepd's I/O connection
  cause: daemon-comms
  owner: admin
  flags: [step]
  match:
    - '_server_read: fd \d+ .{0,60}?reading (?:header|message body)'
    - 'step_launch_notify_io_failure'
    - 'io error with slurmstepd on node'
    - 'Cannot communicate with node \d+\. +Aborting|Aborting, (?:io error and missing step|step missing and io error|can not test connection)'
  meaning: >-
    The connection between srun and a node's slurmstepd broke.{if admin} The number after "node" counts from 0 in the
    step's node list.{end}
  confirm: sacct -j {job} -o JobID,State,NodeList%60
  fix: Read that node's slurmd and kernel logs for a crash, an OOM kill or a network drop.
  resubmit: helps
  examples:
    - 'srun: error: _server_read: fd 17 got error or unexpected eof reading header'
    - 'srun: error: step_launch_notify_io_failure: aborting, io error with slurmstepd on node 2'
    - 'srun: error: Cannot communicate with node 1.  Aborting job.'
    - 'srun: error: Aborting, step missing and io error on node 1'

- id: slurm.step-end-timeout
  title: The step did not end when told to
  cause: daemon-comms
  role: cascade
  owner: admin
  match:
    - 'Timed out waiting for job step to complete'
  meaning: After aborting the step, srun did not hear from every node that its tasks had ended.
  confirm: scontrol show job {job}
  fix: The first error above is the cause. If the job stays in COMPLETING, check its nodes.
  resubmit: helps
  examples:
    - 'srun: error: Timed out waiting for job step to complete'

- id: slurm.io-connect
  title: The node cannot connect back to srun
  cause: daemon-comms
  owner: admin
  match:
    - '(?:error: connect io: |Slurmd could not connect IO)'
  meaning: >-
    slurmstepd could not set up the task's input and output. Under srun, that usually means that the submit host is
    unreachable.
  confirm: scontrol show config | grep SrunPortRange
  fix: Open SrunPortRange on the submit host to the compute nodes. For a batch job, check the path of its output file.
  resubmit: after-fix
  examples:
    - 'error: connect io: No route to host'
    - 'error: _fork_all_tasks: IO setup failed: Slurmd could not connect IO'

- id: slurm.srun-socket
  title: srun could not use one of its own ports
  cause: daemon-comms
  tier: broad
  owner: admin
  match:
    - 'unable to initialize (?:stdio listen|step request|step context) socket'
    - 'srun: error: Unable to accept (?:new )?connection|_server_write write failed'
    - 'slurm_send_recv_msgs really failed badly|pty: accept failure'
  meaning: srun listens on several ports for the nodes of its step. It could not open one, or lost a connection on it.
  confirm: scontrol show config | grep SrunPortRange
  fix: Check that SrunPortRange has about five ports for each srun on the host, and that no firewall blocks them.
  resubmit: helps
  examples:
    - 'srun: fatal: unable to initialize stdio listen socket: Invalid argument'
    - 'srun: error: Unable to accept connection: Invalid argument'
    - 'srun: error: _server_write write failed: Invalid argument'
    - 'srun: error: fwd_signal: slurm_send_recv_msgs really failed badly'
    - 'srun: error: pty: accept failure: Invalid argument'

- id: slurm.launch-failed
  title: Tasks could not be launched on a node
  cause: launch
  tier: broad
  owner: admin
  flags: [step]
  match:
    - 'Task launch for \S+ failed on node (?P<node>[\w.\[\],-]*[\w\]])'
    - '(?:Slurmd could not execve job|task \d+ launch failed: )'
    - 'slurmstepd failed to send return code|Unable to layout tasks on given cpus'
    - '[Ss]lurmd error running JobId=\S+ (?:SLUID=\S+ )?on [Nn]ode\(s\)=(?P<node>[\w.\[\],-]*[\w\]]): Unspecified error'
  meaning: slurmd on the node refused the step or could not start its tasks.
  confirm: ssh {node} journalctl -u slurmd -n 50
  fix: The slurmd log of {node} has the reason.
  resubmit: helps
  examples:
    - 'srun: error: Task launch for StepId=8114.0 failed on node cn014: Unspecified error'
    - 'error: slurmd error running JobId=8114 on node(s)=cn014: Slurmd could not execve job'
    - 'error: _forkexec_slurmstepd: slurmstepd failed to send return code got 0'
    - 'error: slurmd error running JobId=8114 on Node(s)=cn014: Unspecified error'
    - 'task 3 launch failed: Unspecified error'
    - 'Unable to layout tasks on given cpus'

- id: slurm.step-setup
  title: slurmstepd could not set the step up
  cause: launch
  tier: broad
  owner: admin
  flags: [step]
  match:
    - 'Unable to init slurmstepd|exec of slurmstepd failed|Can not read return code from slurmstepd|_send_slurmstepd_init failed|error: slurmstepd return code|Error reading initialization data from slurmd|_step_setup: no job returned'
    - 'batch script setup failed for|step_rec_create\(\) failed for|Slurmd could not (?:create a batch directory|set up environment)|Killing non-startable batch|DUE TO JOB NOT RUNNING|Unable to configure MPI plugin|MPI plugin.s pre-launch setup failed'
    - 'fatal: Failed to read [\w. ]{1,24}? from slurmd|_pre_task_child_privileged\(\) failed|Unrecognized launch RPC'
    - 'Deallocate JobId=\d+(?: SLUID=\w+)? due to hetjob start failure'
  meaning: The node could not prepare the job's step, so the program never started.
  confirm: ssh {node} journalctl -u slurmd -n 50
  fix: >-
    The lines before this one in the slurmd log of {node} have the reason. A full spool folder, a hung file system and a
    half-finished upgrade of Slurm are the usual ones.
  resubmit: helps
  examples:
    - 'error: Unable to init slurmstepd'
    - 'error: exec of slurmstepd failed: Text file busy'
    - 'error: Can not read return code from slurmstepd got 0: No error'
    - 'error: _send_slurmstepd_init failed'
    - 'error: slurmstepd return code 1: Unspecified error'
    - 'fatal: Error reading initialization data from slurmd'
    - 'error: _step_setup: no job returned'
    - 'error: batch script setup failed for job 8123 on cn014: Unspecified error'
    - 'error: batch_stepd_step_rec_create() failed for job 8123 on cn014: Unspecified error'
    - 'error: slurmd error running JobId=8123 on node(s)=cn014: Slurmd could not set up environment for batch job'
    - 'Killing non-startable batch JobId=8123: Unspecified error'
    - 'slurmstepd: error: *** EXTERN STEP FOR 8123 STEPD TERMINATED ON cn014 AT 2026-03-04T10:12:40 DUE TO JOB NOT RUNNING ***'
    - 'slurmstepd: error: Unable to configure MPI plugin: Unspecified error'
    - 'srun: error: MPI plugin''s pre-launch setup failed'
    - 'fatal: Failed to read conf from slurmd'
    - 'fatal: fork_all_tasks: _pre_task_child_privileged() failed: Invalid argument'
    - 'fatal: init_from_slurmd: Unrecognized launch RPC (3)'
    - 'Deallocate JobId=8408 due to hetjob start failure'

- id: slurm.launch-aborted
  title: The launch was abandoned
  cause: launch
  role: cascade
  owner: admin
  match:
    - 'Application launch failed: '
    - 'aborted before step completely launched'
    - 'error: (?:job_manager(?::)? exiting abnormally|Abandoning IO \d+ secs after|_fork_all_tasks failed)'
  meaning: The step was given up because it did not start on every node.
  confirm: sacct -j {job} -o JobID,State,NodeList%60
  fix: Look for the line before it that names a node and a reason.
  resubmit: helps
  examples:
    - 'srun: error: Application launch failed: Unspecified error'
    - 'srun: StepId=8115.0 aborted before step completely launched.'
    - 'error: job_manager: exiting abnormally: Unspecified error'

- id: slurm.launch-timeout
  title: Tasks did not start in time
  cause: launch
  owner: admin
  flags: [step]
  match:
    - 'timeout waiting for task launch'
  meaning: Some nodes did not start their tasks, usually because one hangs on a file system or cannot reach srun.
  confirm: sacct -j {job} -o JobID,State,NodeList%60
  fix: If it recurs, find the node that the failures share, and check its mounts and firewall.
  resubmit: helps
  examples:
    - 'srun: error: timeout waiting for task launch, started 96 of 128 tasks'

- id: slurm.cpu-bind
  title: CPU binding does not fit the allocation
  cause: launch
  owner: user
  flags: [step]
  match:
    - 'CPU binding outside of job step allocation'
    - 'Unable to satisfy cpu bind request'
    - '_task_layout_lllp_(?:cyclic failure|block infinite loop)'
  meaning: >-
    The binding names CPUs that the step does not have. It is usually inherited by a job submitted from inside another.
  confirm: env | grep SLURM_CPU_BIND
  fix: Unset the SLURM_CPU_BIND variables before `srun`, or pass `--cpu-bind=none`.
  resubmit: after-fix
  examples:
    - 'srun: error: CPU binding outside of job step allocation, allocated CPUs are: 0x000F.'
    - 'srun: error: Unable to satisfy cpu bind request'
    - 'error: _task_layout_lllp_cyclic failure'

- id: slurm.gpu-bind
  title: GPU binding does not fit the allocation
  cause: bad-request
  tier: minor
  owner: user
  flags: [survivable]
  match:
    - 'Bind request \S+ does not specify any devices|Not enough (?:gpus|gres) to bind|usable_gres did not have|error: Invalid --(?:gpu|tres)-bind'
    - 'Not enough shared gres to bind|Invalid map or mask value specified|not allowed in gres binding mask'
  meaning: The binding names GPUs that the step does not have on this node, so tasks share a GPU or get another.
  confirm: sacct -j {job} -o JobID,AllocTRES%60
  fix: Ask for as many GPUs on each node as `--gpu-bind` or `--gpus-per-task` needs. GPUs count from 0 within the job.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: Bind request map_gpu:3 does not specify any devices within the allocation for task 0.'
    - 'slurmstepd: error: Not enough gpus to bind for gpus per task'
    - 'slurmstepd: error: (task 1) usable_gres did not have >= 2 set GPUs'
    - 'slurmstepd: error: Invalid --gpu-bind= value specified.'
    - 'error: Not enough shared gres to bind 2 per task'
    - 'error: Invalid map or mask value specified.'
    - 'error: Repetition count of 0 not allowed in gres binding mask, using 1 instead'

- id: slurm.task-tuning
  title: --mem-bind or --cpu-freq cannot be applied
  cause: bad-request
  tier: minor
  owner: user
  flags: [survivable]
  match:
    - 'cannot bind local task \d+ to it|error: --mem-bind(?: value |=map_mem:)'
    - 'unrecognized --cpu-freq argument| on --cpu-freq| in --cpu-freq|must be < max cpu-freq|explicitly choose a governor|governor does not support a range'
  meaning: The option names a NUMA node, a frequency or a governor that the node does not have, or is malformed.
  fix: Correct the option, or leave it out.
  resubmit: after-fix
  examples:
    - 'error: NUMA node 4 does not exist; cannot bind local task 0 to it (--mem-bind=map_mem)'
    - 'error: --mem-bind value ''x'' is malformed for local task 0'
    - 'srun: error: unrecognized --cpu-freq argument "fast"'
    - 'srun: error: illegal governor: quick on --cpu-freq'
    - 'srun: error: governor cannot be specified twice low{-}:Performance in --cpu-freq'
    - 'srun: error: min cpu-frec (high) must be < max cpu-freq (low)'
    - 'srun: error: You must explicitly choose a governor when defining a range.'
    - 'srun: error: UserSpace governor does not support a range.'

- id: slurm.mpi-plugin
  title: Slurm's MPI plugin is missing
  cause: launch
  beats: [slurm.plugin-load]
  owner: admin
  match:
    - '(?:[Cc]annot create|Couldn''t find the specified plugin name for|Couldn''t load specified plugin name for) (?:mpi context for )?mpi/\w+'
    - '(?:[Ii]nvalid MPI type|MPI: Cannot create context for|can not load PMIx library|Unable to load any plugin)'
  meaning: The `--mpi` type is not built into this Slurm, or its PMIx library cannot be loaded.
  confirm: srun --mpi=list
  fix: >-
    Install PMIx on all nodes, and rebuild Slurm against it.{if user} Give `--mpi` one of the types that `srun
    --mpi=list` shows.{end}
  resubmit: after-fix
  examples:
    - 'srun: error: Couldn''t find the specified plugin name for mpi/pmix looking at all files'
    - 'srun: error: invalid MPI type ''pmix'', --mpi=list for acceptable types'
    - 'MPI: Cannot create context for mpi/none'
    - 'pmi/pmix: can not load PMIx library'
    - 'MPI: Unable to load any plugin'
  near_misses:
    - 'srun: MPI types are...'

- id: slurm.pmix-failed
  title: Slurm's PMI exchange failed
  cause: launch
  role: cascade
  owner: admin
  match:
    - 'mpi/pmix(?:_v\d)?: (?:ERROR|\w+: \S+ \[\d+\]: pmixp_)'
    - 'pmixp_(?:coll|server|utils|client|dmdx)\w*\.c:\d+'
    - '(?:mpi/pmi2: (?:failed|invalid|no value|request not)|Failed mpi_(?:g|hook)_slurmstepd_\w+)'
    - 'error: +mpi/pmi(?:x(?:_v\d)?|2): '
  meaning: The ranks could not exchange their start-up data, or one of them went away during the exchange.
  confirm: srun --mpi=list
  fix: >-
    Look for an earlier error from one rank. Otherwise check TmpFS and the network between the nodes.{if user} `--mpi`
    must be the type that the MPI library was built for; `srun --mpi=list` shows them.{end}
  resubmit: helps
  examples:
    - 'slurmstepd: error:  mpi/pmix_v4: pmixp_coll_ring_reset_if_to: cn014 [0]: pmixp_coll_ring.c:741: collective timeout seq=0'
    - 'slurmstepd: error: mpi/pmi2: failed to send temp kvs to compute nodes'
    - 'srun: error: mpi/pmix_v4: init failed'
    - 'Failed mpi_g_slurmstepd_prefork'

- id: slurm.execve
  title: The program could not be executed
  cause: environment
  beats: [slurm.io-connect, slurm.step-io-failure]
  owner: user
  flags: [step]
  match:
    - 'execve\(\): ?(?:bad interpreter\((?<interpreter>[^)]+)\)|(?<program>[^\s:]+): |\S)'
    - 'fatal: Can not execute (?<program>\S+)|_fork_command: Unable to (?:find|exec) command "'
  meaning: >-
    Slurm could not start {if interpreter}the interpreter {interpreter} that the script's first line
    names{else}{program}{end}. It is missing on the node, lacks the execute right, or is built for another machine.
  confirm: '{if admin}ssh {node} {end}ls -l {program}'
  fix: >-
    Correct the path, or load its module in the job script. It must be executable, and on a file system that compute
    nodes mount.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: execve(): ./solver: No such file or directory'
    - 'slurmstepd: error: execve(): bad interpreter(/usr/bin/pyhton): No such file or directory'
    - 'srun: fatal: Can not execute ./fit'
    - 'salloc: error: _fork_command: Unable to find command "zhs"'
  near_misses:
    - 'execve("/bin/true", ["true"], 0x7ffd) = 0'

- id: slurm.chdir
  title: The working directory is missing on the node
  cause: environment
  tier: broad
  owner: user
  flags: [survivable]
  match:
    - '(?:ouldn''t chdir to (?:`(?<dir>[^'']+)'')?|going to /tmp instead|nable to change directory to work directory)'
  meaning: The node could not enter {dir}, so the job ran in /tmp and missed its files.
  confirm: '{if admin}ssh {node} {end}ls -ld {dir}'
  fix: >-
    Submit from a directory that compute nodes mount.{if uses --chdir -D} Check the path given to `--chdir`.{end}{if
    admin} If only {node} lacks it, a mount is missing there.{end}
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: couldn''t chdir to `/data/run4'': No such file or directory: going to /tmp instead'
    - 'error: unable to change directory to work directory: Permission denied'

- id: slurm.output-unopened
  title: The output file could not be opened
  cause: environment
  beats: [slurm.io-connect, slurm.step-io-failure]
  owner: user
  match:
    - 'Could not open std(?:out|err|in) file(?: (?<path>/[^\s:]+): )?'
    - 'IO setup failed: (?:No such file|Permission denied|Is a directory|Not a directory)'
  meaning: >-
    Slurm could not open {if path}{path}{else}the job's output or input file{end}, so the script never ran and left no
    output.
  confirm: sacct -j {job} -o JobID,ExitCode,WorkDir%80
  fix: >-
    Slurm does not create the folders in `--output` and `--error`. Make {if path}it with `mkdir -p {dir}`{else}them{end}
    before you submit, and check that you may write there.
  resubmit: after-fix
  examples:
    - 'error: Could not open stdout file /home/ana/logs/8116.out: No such file or directory'
    - 'error: IO setup failed: Permission denied'

- id: slurm.stale-job-id
  title: srun refers to a job that has ended
  cause: environment
  tier: broad
  beats: [slurm.end-race]
  owner: user
  match:
    - 'Unable to confirm allocation for job'
    - '(?:Slurm|SLURM) job \d+ has expired'
    - 'Check SLURM_JOB_ID environment variable'
  meaning: SLURM_JOB_ID names an allocation that is over, often in a shell or tmux session that outlived it.
  confirm: env | grep ^SLURM_
  fix: Leave that shell, or run `unset SLURM_JOB_ID SLURM_JOBID`. Then request a new allocation.
  resubmit: after-fix
  examples:
    - 'srun: error: Unable to confirm allocation for job 8117: Invalid job id specified'
    - 'srun: error: Slurm job 8117 has expired'
    - 'srun: Check SLURM_JOB_ID environment variable. Expired or invalid job 8117'

- id: slurm.env-conflict
  title: Inherited SLURM variables conflict
  cause: environment
  beats: [slurm.options-conflict]
  owner: user
  match:
    - 'SLURM_MEM_PER_(?:CPU|GPU|NODE).{0,60}? are mutually exclusive'
    - 'cpus.per.task set by two different environment variables'
  meaning: The job was submitted from inside another job and inherited its settings.
  confirm: env | grep ^SLURM_
  fix: Submit from a login shell, or unset the variables that the message names before `sbatch` or `srun`.
  resubmit: after-fix
  examples:
    - 'srun: fatal: SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive.'
    - 'srun: fatal: cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=4 != SLURM_TRES_PER_TASK=cpu:2'

- id: slurm.user-env
  title: The login environment could not be read
  cause: environment
  owner: user
  match:
    - '(?:user env retrieval failed|user_env_retrieval_failed|Failed to load current user environment|Unable to get user''s local environment)'
    - 'timeout waiting for \S*su to complete'
    - 'Failed to get (?:current|all) user environment variables|Could not open user environment'
    - 'SlurmdUser must be root to use --get-user-env|program loading user environment|buffer overflow loading env vars'
  meaning: Slurm starts a login shell for `--get-user-env` or `--export=NONE`, and that shell hung or failed.
  confirm: time bash -lc true
  fix: Remove slow or interactive commands from the shell's start-up files, then run `{release}`.
  resubmit: after-fix
  examples:
    - 'Reason=user env retrieval failed requeued held'
    - 'error: timeout waiting for /bin/su to complete'
    - 'error: Failed to get all user environment variables'
    - 'error: Could not open user environment cache at /var/spool/slurmd/env_cache/ana: Is a directory'
    - 'Failed to load current user environment variables'
    - 'Unable to get user''s local environment'
    - 'Reason=user_env_retrieval_failed_requeued_held'
    - 'error: SlurmdUser must be root to use --get-user-env'
    - 'error: Failed to kill program loading user environment'
    - 'error: buffer overflow loading env vars'

- id: slurm.bad-variable
  title: A variable of the job's environment is unusable
  cause: environment
  tier: minor
  owner: user
  flags: [daemon, survivable]
  match:
    - 'error: environment variable \S+ is too long|Improperly formed environment variable'
    - 'Invalid supplemental environment variable|error: JobId=\d+(?: SLUID=\w+)? lacks environment'
  meaning: Slurm could not pass part of the environment on to the job.
  fix: Unset the variable before you submit, or submit with `--export=NONE`.
  resubmit: after-fix
  examples:
    - 'error: environment variable LS_COLORS is too long'
    - 'error: Improperly formed environment variable (DEBUG)'
    - 'error: Invalid supplemental environment variable: DEBUG'
    - 'error: JobId=8408 lacks environment'

- id: slurm.bad-script
  title: sbatch refused the script file
  cause: environment
  owner: user
  match:
    - '(?:script contains DOS line breaks|instead of expected UNIX line breaks)'
    - '(?:does not look like a batch script|Batch script is empty|script contains only whitespace|controller does not allow scripts that|contain a NULL character|fatal: Script file \S+ is too large)'
    - 'sbatch: error: Unable to open file'
    - 'fatal: Script (?:\S+|from STDIN) is too big|line must start with #! followed by the path'
  meaning: 'The script is missing or empty, lacks a #! first line, or was saved with Windows line ends.'
  confirm: file {script}
  fix: Check the path, start the file with `#!/bin/bash`, and run `dos2unix {script}`.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch script contains DOS line breaks (\r\n)'
    - 'sbatch: error: This does not look like a batch script.  The first'
    - 'sbatch: error: Unable to open file run.sh'
    - 'sbatch: error: The Slurm controller does not allow scripts that'
    - 'sbatch: error: contain a NULL character ''\0''.'
    - 'sbatch: fatal: Script file data.tar is too large'
    - 'instead of expected UNIX line breaks (\n).'
    - 'Batch script is empty!'
    - 'Batch script contains only whitespace!'
    - 'sbatch: fatal: Script run.sh is too big, read 536870913 > 536870912 bytes.'
    - 'sbatch: error: line must start with #! followed by the path to an interpreter.'

- id: slurm.multi-prog
  title: The --multi-prog file is wrong
  cause: environment
  owner: user
  match:
    - 'multi_prog config file|onfiguration file \S+ invalid, no record for task|error: Line \d+ of configuration file|Invalid task id, \d+ >= ntasks|Program for task rank \d+ not specified|Invalid MPMD configuration line'
    - 'No executable program specified for this task|Program arguments specification format invalid|Exceeded multi-prog argc'
    - 'srun: error: Invalid task range, |Task range specification with asterisk must be last'
    - 'Multi_prog config file \S+ is too large|srun: error: Duplicate record for task|Invalid task id, -?\d+ < 0'
    - 'error: Invalid task rank '
  meaning: The file given to `srun --multi-prog` is missing, or does not name one program for each task.
  confirm: grep -e --multi-prog {script}
  fix: List every rank from 0 to the number of tasks less one exactly once, each with a program that can be run.
  resubmit: after-fix
  examples:
    - 'srun: error: Error reading multi_prog config file parts.conf'
    - 'srun: error: Configuration file parts.conf invalid, no record for task id 2'
    - 'srun: error: Line 3 of configuration file parts.conf is invalid'
    - 'srun: error: Invalid task id, 4 >= ntasks'
    - 'error: Program for task rank 2 not specified.'
    - 'error: Invalid MPMD configuration line 2'
    - 'error: No executable program specified for this task'
    - 'error: Program arguments specification format invalid: "x.'
    - 'Exceeded multi-prog argc limit'
    - 'srun: error: Invalid task range, 3-3'
    - 'srun: error: Task range specification with asterisk must be last'
    - 'srun: error: Multi_prog config file /run/site/a is too large'
    - 'srun: error: Duplicate record for task 3'
    - 'srun: error: Invalid task id, 3 < 0'
    - 'error: Invalid task rank 3'

- id: slurm.oci-container
  title: The --container bundle could not be started
  cause: environment
  owner: user
  match:
    - 'container setup failed: |unable to parse config\.json|Container (?:runtime not configured|support is not configured)'
    - 'container_run: |RunTimeQuery failed|unable to parse container state|unexpected container status'
    - '_load_config: unable to (?:open|parse)|error: Invalid type for hook |error loading oci\.conf'
  meaning: Slurm could not load the OCI bundle, or the node has no runtime for it.
  confirm: scontrol show job {job}
  fix: >-
    Check that the bundle has a config.json and that compute nodes can read it.{if admin} The nodes need an
    oci.conf.{end}
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: setup_container: container setup failed: Unspecified error'
    - 'error: unable to parse config.json: Unspecified error'
    - 'srun: error: Container support is not configured'
    - 'fatal: container_run: configuring container failed: Unspecified error'
    - 'error: _get_container_state: RunTimeQuery failed rc:1 output:'
    - 'error: _get_container_state: unable to parse container state: {'
    - 'fatal: _create_start: unexpected container status: paused'
    - 'error: _load_config: unable to open: /images/a/config.json'
    - 'error: Invalid type for hook prestart'
    - 'error: setup_container: error loading oci.conf: Invalid argument'

- id: slurm.x11
  title: X11 forwarding could not be set up
  cause: environment
  owner: user
  match:
    - '(?:No DISPLAY variable set, cannot setup x11|[Xx]11 (?:port )?forwarding (?:setup failed|not available)|Cannot forward to local display)'
    - 'failed to run xauth|Xauthority setup failed|Error parsing DISPLAY environment variable|Error setting up X11 forwarding|Could not get x11 forwarding display'
    - 'Cannot use X11 forwarding|failed to open x11 display|local X11 socket|temporary (?:XAUTHORITY|xauth) file'
    - 'Unexpected response on setup, forwarding failed|_x11_signal_handler: (?=child|waitpid)|_x11_socket_read: '
    - 'fatal: (?:setup_x11_forward|x11_set_xauth): '
  meaning: '`--x11` needs a forwarded display on the submit host, and X11 support in Slurm.'
  confirm: echo $DISPLAY
  fix: Log in with `ssh -X` and try again.{if admin} The cluster needs PrologFlags=X11, and xauth on the nodes.{end}
  resubmit: after-fix
  examples:
    - 'srun: error: No DISPLAY variable set, cannot setup x11 forwarding.'
    - 'slurmstepd: error: _set_xauthority: failed to run xauth'
    - 'error: Xauthority setup failed'
    - 'srun: error: Error parsing DISPLAY environment variable. Cannot use X11 forwarding.'
    - 'error: Error setting up X11 forwarding from remote: Unspecified error'
    - 'error: Didn''t get display. Could not get x11 forwarding display for job 8125 step 0'
    - 'X11 forwarding not available'
    - 'srun: error: Cannot forward to local display. Can only use X11 forwarding with network displays.'
    - 'error: Problem running xauth command. Cannot use X11 forwarding.'
    - 'srun: error: _net_forward: failed to open x11 display on `localhost`: Connection refused'
    - 'srun: error: Cannot stat() local X11 socket `/tmp/.X11-unix/X0`'
    - 'error: _set_xauthority: failed to create temporary XAUTHORITY file: Invalid argument'
    - 'error: Unexpected response on setup, forwarding failed.'
    - 'error: _x11_signal_handler: waitpid failed: Invalid argument'
    - 'error: _x11_socket_read: slurm_open_msg_conn(10.0.0.1:1): Invalid argument'
    - 'fatal: x11_set_xauth: gethostname() failed: Invalid argument'

- id: slurm.rlimit
  title: A ulimit could not be passed to the job
  cause: benign
  role: warning
  owner: admin
  match:
    - 'Can''t propagate RLIMIT_\w+'
  meaning: The node's hard limit is below that of the submitting shell, so the job runs with the node's.
  confirm: ssh {node} systemctl show slurmd -p LimitNOFILE -p LimitMEMLOCK -p LimitNPROC -p LimitSTACK
  fix: Nothing, unless the job hits that limit. Raise it in slurmd's unit, or set PropagateResourceLimits.
  resubmit: needless
  examples:
    - 'slurmstepd: error: Can''t propagate RLIMIT_NOFILE of 65536 from submit host: Operation not permitted'

- id: slurm.tmpdir
  title: TMPDIR was reset to /tmp
  cause: benign
  role: warning
  owner: user
  match:
    - '(?:Unable to create TMPDIR|Setting TMPDIR to /tmp|TMPDIR \[\S+\] is not writeable)'
  meaning: The TMPDIR inherited from the submit host does not exist on the node, so the job uses /tmp.
  confirm: echo $TMPDIR
  fix: Unset TMPDIR before submitting, or set it in the script.
  resubmit: needless
  examples:
    - 'slurmstepd: error: Unable to create TMPDIR [/run/user/2041]: Permission denied'
    - 'Setting TMPDIR to /tmp'
    - 'TMPDIR [/scratch/ana] is not writeable'

- id: slurm.option-adjusted
  title: Slurm adjusted an option
  cause: benign
  role: warning
  owner: user
  match:
    - 'can''t (?:run \d+ processes on \d+ nodes|honor --ntasks-per-node)'
    - '(?:-- invalid value, ignoring)'
    - 'is ignored because nodes are already allocated|Not using a pseudo-terminal, disregarding'
    - 'not supported, sending uncompressed file|Rounding requested frequency|Not setting --cpu-bind=threads'
  meaning: An option did not fit the others or the allocation, so Slurm changed or ignored it and went on.
  confirm: scontrol show job {job}
  fix: >-
    Nothing, if the job did what was meant. To silence it, correct the option that is named: `--nodes`, `--ntasks` and
    `--ntasks-per-node` must agree.
  resubmit: needless
  examples:
    - 'srun: Warning: can''t run 1 processes on 2 nodes, setting nnodes to 1'
    - 'sbatch: error: "SBATCH_REQUEUE=on" -- invalid value, ignoring...'
    - 'srun: error: --begin is ignored because nodes are already allocated.'
    - 'srun: error: Not using a pseudo-terminal, disregarding --pty option'
    - 'error: File compression type 1 not supported, sending uncompressed file.'
    - 'error: Rounding requested frequency 100 up to lowest available 800000'
    - 'srun: Not setting --cpu-bind=threads because of --threads-per-core since --cpu-bind already set by cli option or environment variable'

- id: slurm.srun-probed
  title: Something else connected to srun's port
  cause: benign
  role: warning
  owner: admin
  match:
    - 'being written to by something other than Slurm'
  meaning: A port scanner or another program connected to srun. The job is not affected.
  confirm: scontrol show config | grep SrunPortRange
  fix: Keep scanners off SrunPortRange.
  resubmit: needless
  examples:
    - 'srun: error: Srun communication socket apparently being written to by something other than Slurm'

- id: slurm.accounting-poll
  title: Usage sampling failed
  cause: benign
  role: warning
  owner: admin
  match:
    - '(?:error: ofed: |error: classportinfo query: )'
    - 'error: .{0,60}?(?:acct_gather_\w+\b(?! RPC| plugin)|_get_joules_task|_read_lustre_counters|can''t find Lustre stats)'
    - 'slurmstepd: (?:ofed|classportinfo query): '
    - 'Can''t get energy data\. No power sensors'
  meaning: A plugin that samples energy, fabric or file-system counters failed. Only the usage figures are affected.
  confirm: scontrol show config | grep AcctGather
  fix: Correct acct_gather.conf, or turn that plugin off on nodes without the device.
  resubmit: needless
  examples:
    - 'slurmstepd: error: ofed: No error'
    - 'slurmstepd: error: _get_joules_task: can''t get info from slurmd'
    - 'slurmstepd: ofed: No error'
    - 'slurmstepd: error: classportinfo query: No error'
    - 'error: Can''t get energy data. No power sensors are available. Try later.'
  near_misses:
    - 'error: Security violation, acct_gather_energy RPC from uid 2042'

- id: slurm.cgroup-noise
  title: A cgroup was not tidied or sampled
  cause: benign
  role: warning
  tier: decisive
  owner: admin
  match:
    - 'unable to add task\[pid=\d+\] to memory cg'
    - '(?:[Uu]nable to remove (?:step_|job_|uid_)?\w* ?(?:memcg|cpuset|cgroup)|problem deleting step cgroup|problem with oom_pipe|_cgroup_procs_check: failed on path|Cannot write to cgroup\.procs for|unable to read ''\S*/(?:cgroup\.procs|tasks)'')'
    - 'Cannot read (?:\S+/memory\.(?:swap\.)?events|(?:step|job)''s \w+ counter from memory)|Cannot parse \w+ field in (?:cpu|memory)\.stat|Cannot parse memory\.(?:current|peak|max_usage)|nable to clean up stray socket|Unable to move pid \d+ to (?:root |init |\S+ cg\b)|can''t add pid \d+ to (?:jobacct_gather|task|proctrack) plugin|Error reading \S+ memory limits from slurmstepd'
    - 'cannot read oom-kill counts|Unable to rmdir\(\S+\), unexpected error'
  meaning: slurmstepd raced with a task that was starting or ending. The job's results are not affected.
  confirm: sacct -j {job} -o JobID,State,ExitCode
  fix: Ignore it if the job completed. If every job prints it, check cgroup.conf and the Slurm release notes.
  resubmit: needless
  examples:
    - 'slurmstepd: error: task/cgroup: unable to add task[pid=4412] to memory cg ''(null)'''
    - 'slurmstepd: error: _cgroup_procs_check: failed on path (null)/cgroup.procs: No such file or directory'
    - 'error: Cannot read /sys/fs/cgroup/system.slice/slurmstepd.scope/job_8122/memory.events'
    - 'error: Cannot parse anon field in memory.stat file'
    - 'error: Unable to move pid 51 to root cgroup'
    - 'error: Job 8122 can''t add pid 51 to jobacct_gather plugin in the extern_step.'
    - 'error: Error reading StepId=8122.0 memory limits from slurmstepd'
    - 'error: unable to remove step cgroup (step_0): Unspecified error'
    - 'problem with oom_pipe[0]'
    - 'Cannot write to cgroup.procs for step_0'
    - 'unable to read ''/sys/fs/cgroup/job_8500/cgroup.procs'''
    - 'slurmstepd: error: problem deleting step cgroup path /cgroup/freezer/slurm/uid_2041/job_8122/step_0: Device or resource busy'
    - 'error: Cannot parse memory.peak file'
    - 'error: Unable to clean up stray socket /var/spool/slurmd/cn01_8408.0: Invalid argument'
    - 'error: cannot read oom-kill counts.'
    - 'error: Unable to rmdir(/run/site/a), unexpected error: Invalid argument'

- id: slurm.end-race
  title: A message came after the job's end
  cause: benign
  role: warning
  tier: broad
  owner: admin
  match:
    - '(?:Job/step already completing or completed|Invalid job id specified|get_exit_code task \d+ died by signal)'
    - 'Failed to send MESSAGE_TASK_EXIT'
    - '(?:slurm_msg_sendto: address:port=\S+ msg_type=|eio_handle_mainloop: Abandoning IO|_is_a_lwp: open\(\)|stepd_connect to \S+ failed)'
    - '(?:_slurm_rpc_\w+|job_(?:step_)?signal|job_complete|step_partial_comp|job_str_signal\S*): (?:could not find JobId=|invalid JobId=|JobId=\S+ StepI[dD]=\S+ (?:not found|invalid))|Step complete from \d+ to \d+ was already processed|reported exit for a second time|Ignoring exit message from unrecognized'
    - '(?:stat_pid|stat_jobacct) for invalid job_id'
    - 'removed pending request for cancelled JobId=|_thread_per_group_rpc: invalid JobId=|step_partial_comp: JobId=\d+ (?:SLUID=\w+ )?invalid'
  meaning: >-
    The job or its srun had already gone when this request arrived. The controller forgets a job minutes after its end.
  confirm: sacct -j {job} -o JobID,State,End
  fix: Nothing. Use sacct for jobs that have ended.
  resubmit: needless
  examples:
    - '_slurm_rpc_complete_job_allocation: JobId=8118 error Job/step already completing or completed'
    - 'error: Failed to send MESSAGE_TASK_EXIT: Connection refused'
    - 'error: slurm_msg_sendto: address:port=192.0.2.7:40112 msg_type=8001: No error'
    - 'error: _slurm_rpc_epilog_complete: could not find JobId=8118'
    - 'error: Step complete from 0 to 1 was already processed (2 of 2).'
    - 'srun: error: Task 3 reported exit for a second time.'
    - 'srun: error: Ignoring exit message from unrecognized StepId=8118.0'
    - 'error: stat_pid for invalid job_id: 8118'
    - 'Invalid job id specified'
    - 'get_exit_code task 3 died by signal: 3'
    - 'stepd_connect to StepId=8500.0 failed: Unspecified error'
    - 'slurmstepd: error: _is_a_lwp: open() /proc/51/status failed: No such file or directory'
    - 'error: eio_handle_mainloop: Abandoning IO 60 secs after job shutdown initiated'
    - 'agent(batch_launch): removed pending request for cancelled JobId=8408'
    - '_thread_per_group_rpc: invalid JobId=8408'
    - 'step_partial_comp: JobId=8408 invalid'

- id: slurm.no-job-on-node
  title: SSH is refused without a job on the node
  cause: auth
  owner: user
  match:
    - 'Access denied(?: by pam_slurm_adopt|: user \S+ \(uid=\d+\) has no active jobs)'
  meaning: Compute nodes accept SSH only from users who have a job running on them.
  confirm: squeue --me -w {node}
  fix: Get an allocation first. Then connect to one of its nodes, or run `srun --jobid={job} --overlap --pty bash`.
  resubmit: after-fix
  examples:
    - 'Access denied by pam_slurm_adopt: you have no active jobs on this node'

- id: slurm.switch-setup
  title: The step's network could not be set up
  cause: launch
  owner: admin
  flags: [step]
  match:
    - 'Error configuring interconnect|Unable to attach to interconnect'
  meaning: Slurm's switch plugin could not give the step its share of the fabric.
  confirm: scontrol show config | grep Switch
  fix: Read the slurmd log of {node}.{if user} Run fewer steps at once on a node.{end}
  resubmit: after-fix
  examples:
    - 'srun: error: Unable to create step for job 7331: Error configuring interconnect'
    - 'slurmstepd: error: Unable to attach to interconnect: Invalid argument'

- id: ticket.slurm-warning
  title: Slurm only warns
  cause: benign
  role: warning
  tier: fallout
  owner: user
  flags: [general]
  match:
    - '\b(?:srun|sbatch|salloc|slurmstepd): (?:[Ww]arning|WARNING): |\b(?:srun|sbatch|salloc|slurm\w+): error: (?=.{0,160}?(?:[Ii]gnoring|[Ii]gnored|please ignore|continuing))'
  meaning: Slurm noted something and carried on.
  confirm: sacct -j {job} -o JobID,State,ExitCode
  fix: Nothing, if the job did what was meant. Otherwise correct the option that is named.
  resubmit: needless
  examples:
    - 'srun: warning: the binding was rounded up to whole cores'
    - 'srun: error: ignoring path . entry'

- id: ticket.limit-met
  title: The job met a limit other than memory
  cause: resource-limit
  owner: admin
  match:
    - 'Step limit reached for this job|all ports in range \(\d+, \d+\) exhausted|unable to open shared memory object <\S+> in read-write mode(?!: (?:No such|Perm|No space))|AF_UNIX path too long|mlock\S* failed.{0,60}?Cannot allocate memory|failed to mlock'
    - '(?:failed|resources): Unable to create job record|Too many job steps on node|Slurmd could not (?:fork job|spawn I/O thread)|Requires more ports than can be reserved'
    - 'unable to initialize step launch listening socket|are exhausted, cannot establish listening port'
    - 'MaxStepCount limit reached|unable to claim reserved port'
  meaning: >-
    A fixed limit was reached: steps in a job, srun's ports, open files, locked memory or the length of a socket's path.
  confirm: scontrol show config | grep -E 'MaxStepCount|SrunPortRange|PropagateResourceLimits'
  fix: Use fewer of what the message names, or have the limit raised.
  resubmit: after-fix
  examples:
    - 'srun: error: Unable to create step for job 7320: Step limit reached for this job'
    - 'Batch job submission failed: Unable to create job record, try again'
    - 'srun: error: unable to initialize step launch listening socket: Address already in use'
    - 'srun: error: all ephemeral ports, and the range (10001, 65536) are exhausted, cannot establish listening port'
    - 'all ports in range (60001, 60100) exhausted, cannot establish listening port'
    - 'failed to mlock() slurmd pages: Unspecified error'
    - 'Too many job steps on node'
    - 'Slurmd could not fork job'
    - 'Requires more ports than can be reserved'
    - 'RuntimeError: unable to open shared memory object </torch_51_7> in read-write mode'
    - 'OSError: AF_UNIX path too long'
    - 'mlockall() failed: Cannot allocate memory'
    - 'error: _build_ext_launcher_step: JobId=8408 MaxStepCount limit reached'
    - 'srun: error: cn01: tasks 0-3 unable to claim reserved port, retrying.'

- id: ticket.step-error
  title: Slurm could not start or run the step
  cause: launch
  role: cascade
  owner: admin
  flags: [last-resort]
  match:
    - '\bsrun: error: (?![\w.\[\],-]+: tasks? |Unable to (?:allocate|create)|Timed out waiting)(?=.{0,120}?(?:[Ff]ail|[Uu]nable|[Cc]annot|[Cc]an''t|[Cc]ould not))'
  meaning: srun reports a failure of its own, in words that no rule knows.
  confirm: ssh {node} journalctl -u slurmd -n 50
  fix: Read slurmd's log on the step's first node for the same second.
  resubmit: helps
  examples:
    - 'srun: error: the step''s layout could not be sent'
  near_misses:
    - 'srun: error: cn014: task 0: Killed'
