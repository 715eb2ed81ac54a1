# Workflow managers that submit jobs: Nextflow, Snakemake, Cromwell, Toil, Dask, Parsl, submitit and batchtools.

- id: workflow.task-failed
  title: A workflow task failed
  cause: app-crash
  role: cascade
  tier: failed
  beats: [python.traceback, slurm.task-exited]
  owner: user
  match:
    - 'Error executing process > |terminated with an error exit status \(\d+\)|Error in rule \w+:|Exiting because a job execution failed'
    - '^ERROR ~ '
  meaning: One task of a Nextflow or Snakemake run failed, and the workflow stopped.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Read that task's own log, then resume the workflow. Exit status 137 or 140 usually means a memory or time limit.
  resubmit: after-fix
  examples:
    - 'ERROR ~ No such variable: reads'
    - 'ERROR ~ Error executing process > ''ALIGN (s3)'''
    - 'Error in rule map_reads:'
    - '  Process `align (1)` terminated with an error exit status (1)'
    - 'Exiting because a job execution failed. Look above for error message'

- id: workflow.bad-definition
  title: Snakemake found an error in the workflow
  cause: app-crash
  tier: error
  owner: user
  match:
    - '^(?:Workflow|Syntax|Name|Key|Type|Value|Attribute|Index|Wildcard)Error in (?:line \d+ of|file) '
    - '^(?:InputFunction|AmbiguousRule)Exception\b'
  meaning: The workflow's own code raised an error, so Snakemake stopped.
  confirm: snakemake --dry-run
  fix: Correct the line of the workflow that the message names.
  resubmit: after-fix
  examples:
    - 'WorkflowError in line 12 of /work/Snakefile:'
    - 'InputFunctionException in rule align in file /work/Snakefile, line 12:'

- id: workflow.missing-files
  title: A workflow's files are missing
  cause: environment
  tier: broad
  owner: user
  match:
    - 'Missing(?:Input|Output)Exception|Missing output file\(s\) `'
  meaning: A rule's input is absent, or its output did not appear under the name declared.
  confirm: ls -l {full_path}
  fix: Correct the names. If the file appears a little later, raise Snakemake's --latency-wait.
  resubmit: after-fix
  examples:
    - 'MissingOutputException in rule sort in file Snakefile, line 20:'
    - '  Missing output file(s) `*.bam` expected by process `align (1)`'

- id: workflow.locked
  title: The workflow directory is locked
  cause: environment
  owner: user
  match:
    - 'Directory cannot be locked|Unable to acquire lock on session with ID'
  meaning: Another run is using the directory, or a killed run left its lock.
  confirm: ls .snakemake/locks .nextflow/cache
  fix: Make sure that no other run is alive, then run `snakemake --unlock` or remove Nextflow's LOCK file.
  resubmit: after-fix
  examples:
    - 'Error: Directory cannot be locked. Please make sure that no other Snakemake process is trying to create the same files'
    - 'Unable to acquire lock on session with ID 1a2b'

- id: workflow.task-killed
  title: A workflow's task was killed
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - 'terminated with an error exit status \((?:130|137|140|143)\)|has been terminated by the external system'
  meaning: >-
    Something outside the task ended it. The usual senders are the kernel's memory killer, a time limit and a cancel.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Compare the task's memory and time with its request, raise the one that it reached, and resume the workflow.
  resubmit: after-fix
  examples:
    - 'Process `ALIGN (s3)` terminated with an error exit status (137)'
    - 'Process `align (1)` terminated for an unknown reason -- Likely it has been terminated by the external system'

- id: ticket.workers-absent
  title: The workers never reported back
  cause: launch
  tier: broad
  owner: user
  match:
    - 'Could not find any running Ray instance|workers failed to register|Nanny failed to start|The current node timed out during startup'
    - 'Failed to register worker \w+ to [Rr]aylet|Ray processes died unexpectedly|The cluster startup timed out'
  meaning: The tool that spreads the work waited for its head or worker processes, and they did not appear.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Read the outputs of the workers' jobs. Give the workers the same environment as the driver, and an address of it
    that compute nodes can reach.
  resubmit: after-fix
  examples:
    - 'ConnectionError: Could not find any running Ray instance.'
    - 'Failed to register worker 01ff to Raylet.'
    - 'Job is marked as MISSING since the workers failed to register to the executor.'
    - 'Nanny failed to start process'
    - 'The current node timed out during startup.'
    - 'Ray processes died unexpectedly:'
    - 'The cluster startup timed out. This could be for a couple of reasons.'

- id: workflow.preempted
  title: The workflow's job was preempted
  cause: preempted
  tier: decisive
  owner: user
  flags: [stop]
  match:
    - 'this job is preempted'
  meaning: The scheduler ended the job to make room for another.
  confirm: '{record}'
  fix: Let it be requeued and resume from a checkpoint, or use a partition without preemption.
  resubmit: helps
  examples:
    - 'submitit WARNING - Caught signal 15 on cn014: this job is preempted.'
  near_misses:
    - 'PreemptTime=None'

- id: workflow.time-limit
  title: The workflow's task ran out of time
  cause: time-limit
  owner: user
  match:
    - 'Process exceeded running time limit|Job has timed out\. Ran|timed-out (?:too many times|and not checkpointable)|ERROR_SCHEDULER_OUT_OF_WALLTIME|ERROR_OUT_OF_WALLTIME|has not produced any output \(state: TIMEOUT'
  meaning: The task ran for longer than the time that the workflow asked for on its behalf.
  confirm: '{usage}'
  fix: Raise the time of that rule or process in the workflow's configuration.
  resubmit: after-fix
  examples:
    - 'Process exceeded running time limit (4h)'
    - 'Job has timed out. Ran 59 minutes out of requested 60 minutes.'
    - 'Job not requeued because: timed-out and not checkpointable.'
    - 'scheduler parser returned ERROR_SCHEDULER_OUT_OF_WALLTIME'
    - 'output parser returned ERROR_OUT_OF_WALLTIME'
    - 'Job 12 (task: 0) has not produced any output (state: TIMEOUT)'

- id: workflow.too-large
  title: A task asks for more than there is
  cause: bad-request
  owner: user
  match:
    - 'Process requirement exceeds? available|InsufficientSystemResources|is requesting [\d.]+ .{0,60}?more than the maximum|Job needs \S+ but only \S+ are available|No available node types can fulfill|Not enough resources were provided'
  meaning: One task wants more CPUs or memory than the place where the workflow runs its tasks can give.
  confirm: '{limits}'
  fix: Cap the tasks' resources, or have the workflow submit them to the scheduler instead of running them itself.
  resubmit: after-fix
  examples:
    - 'Process requirement exceeds available memory -- req: 72 GB; avail: 16 GB'
    - 'toil.batchSystems.abstractBatchSystem.InsufficientSystemResources'
    - 'The job align is requesting 64.0 cores, more than the maximum of 8 cores'
    - 'Job needs threads=8 but only threads=4 are available.'
    - 'No available node types can fulfill resource request {''GPU'': 1.0}.'
    - 'Not enough resources were provided. This error is typically caused by a pipe group'

- id: workflow.submit-failed
  title: The workflow could not submit a job
  cause: bad-request
  role: cascade
  tier: failed
  beats: [python.traceback, slurm.task-exited]
  owner: user
  match:
    - 'Failed to submit (?:process to grid scheduler|batch jobs?|job)|Error submitting jobscript|SLURM (?:sbatch|job submission) failed|FailedJobError: sbatch|drmaa\.errors\.\w+Exception: code \d+|Unable to start job\. Check the stderr|Unable to run job due to a misconfiguration|The given account \S+ appears to be invalid'
  meaning: The submit command failed. Its own message, usually in the next lines, says why.
  confirm: '{limits}'
  fix: >-
    Correct the account, queue or resources in the workflow's cluster profile. Submitting its generated job script by
    hand shows the scheduler's own message.
  resubmit: after-fix
  examples:
    - 'Failed to submit process to grid scheduler for execution'
    - 'Error submitting jobscript (exit code 1):'
    - 'SLURM job submission failed. The error message was:'
    - 'submitit.core.utils.FailedJobError: sbatch'
    - 'drmaa.errors.DeniedByDrmException: code 17'
    - 'Unable to start job. Check the stderr file for possible errors: /work/stderr.submit'
    - 'Unable to run job due to a misconfiguration of the Galaxy job running system.'
    - 'The given account chem appears to be invalid. Available accounts:'

- id: workflow.job-vanished
  title: A job ended without telling the workflow
  cause: unknown
  role: cascade
  owner: user
  match:
    - 'BatchtoolsExpiration: |UncompletedJobError: |Some jobs disappeared from the system|parsl\.\S+\.(?:ManagerLost|WorkerLost)'
  meaning: >-
    The job left no exit status, so something killed it: most often its time or memory limit, or a lost node.
  confirm: '{usage}'
  fix: Read the job's state, and the end of its log in the task's work directory.
  resubmit: after-fix
  examples:
    - 'Some jobs disappeared from the system'
    - 'BatchtoolsExpiration: Future (''<none>'') expired'
    - 'submitit.core.utils.UncompletedJobError: Job 12 (task: 0)'
    - 'parsl.executors.high_throughput.errors.WorkerLost'

- id: workflow.set-up
  title: The workflow lacks an input or a tool
  cause: environment
  tier: broad
  owner: user
  match:
    - 'Cannot find any reads matching|No files match pattern|Cannot run program "|command has to be available in order to use|Cannot find Java or it''s a wrong version|ProtectedOutputException'
  meaning: >-
    The workflow manager cannot start: an input, a program or its own working directory is not as it needs it.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Correct the path or load the tool. A dry run from the same directory and environment shows whether that was all.
  resubmit: after-fix
  examples:
    - 'Cannot find any reads matching: data/*.fq'
    - 'No files match pattern `*.fq` at path: /data/'
    - 'java.io.IOException: Cannot run program "sbatch"'
    - 'The singularity command has to be available in order to use singularity integration.'
    - 'ERROR: Cannot find Java or it''s a wrong version'
    - 'ProtectedOutputException in rule align:'

- id: workflow.output-late
  title: A task's output did not appear in time
  cause: filesystem
  tier: killed
  owner: user
  match:
    - 'This might be due to filesystem latency|Missing files after \d+ seconds'
  meaning: >-
    The task ended well, but its output is not visible here. The shared file system lags, or the task wrote elsewhere.
  confirm: ls -l {full_path}
  fix: If the file is there now, raise --latency-wait. If not, correct the rule's output path.
  resubmit: after-fix
  examples:
    - 'Missing files after 5 seconds. This might be due to filesystem latency.'

- id: workflow.workers-unreachable
  title: Workers cannot reach their coordinator
  cause: interconnect
  tier: broad
  owner: user
  flags: [last-resort]
  match:
    - 'Timed out trying to connect to (?:tcp|tls|ucx)://|Failed to connect to GCS|gloo/transport/tcp/\w+\.cc:\d+\] (?:connect|Connect |Read error|Timed out)'
  meaning: >-
    A worker could not open or keep a connection to another process of the run, often as it uses the wrong interface.
  confirm: '{if admin}ssh {node} {end}ip -brief address'
  fix: Name an interface that all nodes share, and check that no firewall is between them.
  resubmit: after-fix
  examples:
    - 'Timed out trying to connect to tcp://10.1.0.4:8786 after 30 s'
    - 'Failed to connect to GCS at address 10.0.0.1:6379 within 5 seconds.'
    - '[../third_party/gloo/gloo/transport/tcp/pair.cc:799] connect [10.0.0.1]:41: refused'
