# Slurm: requests that are refused at submission or when a step is created.

- id: slurm.request-failed
  title: The request was refused
  cause: bad-request
  role: cascade
  tier: failed
  owner: user
  match:
    - '(?:Batch job submission failed|Unable to allocate resources|Job submit/allocate failed|Unable to create (?:job )?step(?: for job)?)\b'
  meaning: Slurm or the site's submit filter refused the request. The rest of the line, or the line before it, says why.
  confirm: sbatch --test-only {script}
  fix: Change the option that the message names.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Unspecified error'
    - 'Unable to allocate resources: Unspecified error'
    - 'Job submit/allocate failed: Unspecified error'
    - 'Unable to create step for job 8500: Unspecified error'
  near_misses:
    - 'Submitted batch job 8401'

- id: slurm.invalid-partition
  title: No such partition
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid partition name specified|invalid partition specified(?:: (?<partition>[\w.,-]+)$)?|No partition specified or system default)'
  meaning: >-
    {if partition}This cluster has no partition {partition}.{else}The partition does not exist on this cluster, or none
    was given and there is no default.{end}
  confirm: sinfo -s
  fix: >-
    Give `--partition` one of the names that `sinfo -s` lists.{if admin} To have a default, add Default=YES to one
    partition in slurm.conf.{end}
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Invalid partition name specified'
    - 'invalid partition specified: debgu'
    - 'No partition specified or system default partition'

- id: slurm.invalid-account
  title: The account or partition is not yours
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid account or account/partition|invalid account or partition for user|JobId=\d+ has invalid account|Invalid wckey specification)'
    - 'Job didn''t specify wckey|invalid wckey ''|Invalid or unknown association|Failed to create job: .{0,12}?mcs.label'
  meaning: The user has no association with that account on that partition.
  confirm: sacctmgr show assoc user={username} format=account,partition,qos%40
  fix: >-
    Give `--account` one of the accounts that you belong to. If you have none, ask to be added.{if admin} Add the user
    with `sacctmgr add user {username} account={account}`.{end}
  resubmit: after-fix
  examples:
    - 'srun: error: Unable to allocate resources: Invalid account or account/partition combination specified'
    - 'sched: JobId=8404 has invalid account'
    - 'error: Job didn''t specify wckey and user 2041 has no default.'
    - 'error: _job_create: invalid wckey ''k'' for user 2041.'
    - 'sbatch: error: Batch job submission failed: Invalid or unknown association'
    - 'error: Failed to create job: No valid mcs_label found'
    - 'invalid account or partition for user 2041, account ''chem'', and partition ''gpu'''
    - 'Invalid wckey specification'

- id: slurm.invalid-qos
  title: The QOS is unknown or not allowed
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid qos specification|Invalid qos [(.]|does not have access to qos|(?:Job|JobId=\d+) has invalid (?:qos|QOS))'
  meaning: The QOS does not exist, or the account or partition may not use it.
  confirm: sacctmgr show assoc user={username} format=account,partition,qos%40
  fix: >-
    Give `--qos` one that your account has, and that the partition allows.{if admin} Grant it with `sacctmgr modify user
    {username} set qos+={qos}`.{end}
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Invalid qos specification'
    - 'sched: JobId=8404 has invalid QOS'
    - 'Invalid qos (lng)'
    - 'This association 3(account=''chem'', user=''ana'', partition=''(null)'') does not have access to qos long'

- id: slurm.policy-limit
  title: The request breaks a QOS or account limit
  cause: bad-request
  owner: user
  match:
    - 'Job violates accounting/QOS policy'
    - '(?:(?:batch|srun|alloc): error: |exceeded association/QOS limit for user \d+: )(?=(?<limit>(?:QOS(?:Max|Min|Grp)|Assoc(?:Max|Grp))[A-Z]\w+|Max\w+PerAccount))\w+'
    - 'exceeded association(?:/QOS|/qos)?\S* .{0,40}?limit for|breached requested QOS usage threshold'
  meaning: >-
    The job is too large or too long for its QOS or account, or too many are queued. {if limit}The limit is
    {limit}.{else}Slurm names the limit on the line before.{end}
  confirm: sacctmgr show qos format=name,maxwall,maxtres%30,maxsubmitpu,mintres
  fix: Bring the request within that limit, or use another QOS.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user''s size and/or time limits)'
    - 'sbatch: error: QOSMaxSubmitJobPerUserLimit'
    - '_job_create: exceeded association/QOS limit for user 2041: AssocGrpCpuLimit'
    - 'acct_policy_update_pending_job: exceeded association/qos''s cpu, node, memory or time limit for JobId=8404'
    - 'sbatch: error: Batch job submission failed: Requested account has breached requested QOS usage threshold'

- id: slurm.no-such-node
  title: No node can satisfy the request
  cause: bad-request
  owner: user
  match:
    - '(?:Requested node configuration is not available|never runnable in partition|Requested partition configuration not available now)'
    - 'No nodes satisfy (?:JobId=\d+ requirements|requirements for JobId=\d+) in partition'
    - '(?:(?:Memory|CPU count per node|Temporary disk)(?: specification)? can ?not be satisfied|Node count specification invalid)'
    - 'Requested topology configuration is not available|Requested nodes not in this partition|CPU count specification invalid'
  meaning: No set of nodes in the partition has the CPUs, memory, GPUs and features asked for.
  confirm: sinfo -o '%P %D %c %m %G %f'
  fix: >-
    Ask for no more than one node of the partition has, or choose another partition.{if admin} If the nodes do have it,
    compare their lines in slurm.conf with `slurmd -C`: RealMemory is 1 MB unless it is set.{end}
  resubmit: after-fix
  examples:
    - '_build_node_list: No nodes satisfy JobId=38 requirements in partition batch'
    - 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    - 'sbatch: error: Memory specification can not be satisfied'
    - 'sbatch: error: Batch job submission failed: Requested topology configuration is not available'
    - 'sbatch: error: Batch job submission failed: Requested nodes not in this partition'
    - 'sbatch: error: Batch job submission failed: CPU count specification invalid'
    - 'JobId=8500 never runnable in partition gpu'
    - 'Requested partition configuration not available now'
    - 'Node count specification invalid'

- id: slurm.invalid-time
  title: The time limit is missing or too long
  cause: bad-request
  owner: user
  match:
    - '(?:Requested time limit is invalid|Invalid --time specification|Invalid time limit specification)'
    - 'Time limit specification required|Invalid time-min specification'
  meaning: '`--time` is malformed, missing, or above the partition''s maximum.'
  confirm: sinfo -o '%P %l'
  fix: Give a `--time` within the limit, as days-hours:minutes:seconds.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    - 'sbatch: error: Time limit specification required, but not provided'
    - 'sbatch: error: Batch job submission failed: Invalid time-min specification (exceeds job''s time or other limits)'
    - 'Invalid --time specification'
    - 'Invalid time limit specification'

- id: slurm.invalid-gres
  title: The GPU or feature request is invalid
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid generic resource \(gres\) specification|Invalid feature specification|Invalid Trackable RESource|Invalid GRES specification|Invalid license specification)'
    - 'has invalid feature list|has bad feature expression|requested licenses are invalid|Invalid preferred feature specification|Duplicate generic resource \(gres\)|Invalid extra constraints'
    - 'Invalid GRES step specification'
    - 'Problem converting feature string '
  meaning: The cluster has no resource, feature or licence of that name, or the option is malformed.
  confirm: sinfo -o '%P %G %f'
  fix: >-
    Use the names that `sinfo -o '%P %G %f'` shows, as in `--gres=gpu:1`.{if admin} A GPU must be in GresTypes and in
    its node's Gres in slurm.conf, and in gres.conf.{end}
  resubmit: after-fix
  examples:
    - 'sbatch: error: Invalid generic resource (gres) specification'
    - 'JobId=8406 has invalid feature list: a100&old'
    - 'error: JobId=8406 has bad feature expression: a100|'
    - 'Job''s requested licenses are invalid: solver:900'
    - 'sbatch: error: Batch job submission failed: Invalid preferred feature specification'
    - 'sbatch: error: Duplicate generic resource (gres) specification'
    - 'sbatch: error: Batch job submission failed: Invalid extra constraints specification'
    - 'Invalid feature specification'
    - 'Invalid Trackable RESource (TRES) specification'
    - 'Invalid GRES specification (with and without type identification)'
    - 'Invalid license specification'
    - 'Invalid GRES step specification gpu:x'
    - 'error: build_feature_list: Problem converting feature string a&(b to matching OR list'

- id: slurm.options-conflict
  title: The options contradict each other
  cause: bad-request
  owner: user
  match:
    - 'Failed to validate job spec|Failed to ensure --\w'
    - '(?:error|fatal): (?:-\w/)?--[a-z][\w-]+[^:]{0,80}? (?:mutually exclusive|option requires|option incompatible|needs either|not compatible with)'
    - 'Inconsistent values set (?:to --|by environment)|but did not request any GPU|ntasks_per_tres (?:was specified, but|conflict)|Incompatible begin and deadline|Script arguments not permitted with'
    - 'is also in the excluded list|overlaps with excluded|Are required nodes explicitly excluded|Hostlist is empty|sked for \d+ tasks (?:but|have) |node count \d+ is less than minimum node count|Minimum node count > '
  meaning: >-
    Two of the job's options cannot both hold. An option can also come from an SLURM_ or SBATCH_ variable of an
    enclosing job.
  confirm: env | grep -E '^(SLURM|SBATCH)_'
  fix: >-
    Keep one of the options that the message names, or make their numbers agree. GPUs and tasks must divide evenly over
    the nodes.
  resubmit: after-fix
  examples:
    - 'error: Failed to validate job spec, --gpus not multiple of --gpus-per-task'
    - 'error: Failed to ensure --gpus >= --gpus-per-task'
    - 'sbatch: fatal: --gpus-per-task is mutually exclusive with --ntasks-per-gpu and SLURM_NTASKS_PER_GPU'
    - 'srun: fatal: Inconsistent values set to --ntasks-per-gpu=2 and --ntasks-per-tres=4'
    - 'error: Requested mem_per_tres=gres:gpu:4096 but did not request any GPU.'
    - 'error: gres_per_task and ntasks_per_tres conflict'
    - 'sbatch: error: Incompatible begin and deadline time specification'
    - 'sbatch: error: Script arguments not permitted with --wrap option'
    - 'srun: error: Requested node cn014 is also in the excluded list.'
    - 'srun: error: Requested nodelist cn[01-02] overlaps with excluded cn02.'
    - 'srun: error: Are required nodes explicitly excluded?'
    - 'srun: error: Hostlist is empty!  Can not run job.'
    - 'srun: error: You asked for 6 tasks but hostlist specified 2 nodes'
    - 'sbatch: error: Maximum node count 2 is less than minimum node count 4'
    - 'srun: error: Minimum node count > maximum node count (4 > 2)'

- id: slurm.step-too-large
  title: The step asks for more than the job has
  cause: bad-request
  beats: [slurm.options-conflict]
  owner: user
  flags: [step]
  match:
    - '(?:Memory required by task is not available|More processors requested than permitted|Only allocated \d+ nodes asked for \d+)'
    - '(?:Required nodelist includes more nodes than permitted|Requested more tasks than available|Step requested more nodes|Insufficient GRES available in allocation)'
    - 'Minimum node count > allocated node count|Cannot request more threads per core than the job allocation|conflicts with allocated node count|step with het group value of'
    - 'Job step''s --cpus-per-task value exceeds that of job|Not all nodes in --nodelist/-w '
    - 'Allocation failure of \d+ nodes: job size of|No nodes in allocation, can''t run job'
  meaning: srun asked for more nodes, CPUs or memory than the allocation or the partition allows.
  confirm: sacct -j {job} -o JobID,AllocTRES%60
  fix: 'Make the options of `srun` fit those of the `#SBATCH` lines: a step can use only what its job has.'
  resubmit: after-fix
  examples:
    - 'srun: error: Unable to create step for job 8402: More processors requested than permitted'
    - 'srun: error: Only allocated 2 nodes asked for 4'
    - 'srun: error: Required nodelist includes more nodes than permitted by max-node count (3 > 2).'
    - 'srun: error: Minimum node count > allocated node count (3 > 1)'
    - 'srun: error: Unable to create step for job 8402: Cannot request more threads per core than the job allocation'
    - 'srun: error: SLURM_JOB_NUM_NODES environment variable conflicts with allocated node count (2 != 1).'
    - 'srun: error: Attempt to run a job step with het group value of 2, but the job allocation has maximum value of 1'
    - 'Memory required by task is not available'
    - 'Requested more tasks than available processors'
    - 'Step requested more nodes (4) than are available (2), deferring step until enough nodes are available.'
    - 'Insufficient GRES available in allocation'
    - 'sbatch: Job step''s --cpus-per-task value exceeds that of job (3 > 3). Job step may never run.'
    - 'error: Not all nodes in --nodelist/-w ''cn[01-09]'' are in job 8408.'
    - 'srun: error: Allocation failure of 3 nodes: job size of 3, already allocated 3 nodes to previous components.'
    - 'srun: error: No nodes in allocation, can''t run job'

- id: slurm.layout-failed
  title: The tasks do not fit the chosen cores
  cause: bad-request
  tier: minor
  owner: user
  flags: [daemon]
  match:
    - 'sync loop not progressing, holding JobId=|[Ii]nvalid allocation for JobId='
    - 'Inconsistent requested/allocated socket count|rem_tasks not zero|Too few processes \(\(n/plane_size\)'
    - 'failed to satisfy gres-per-job counter'
  meaning: Slurm could not lay the tasks out as the options for sockets, cores, threads and GPUs ask.
  confirm: scontrol show job {job}
  fix: >-
    Leave out options such as --ntasks-per-socket, --threads-per-core and --distribution, and add them back one by one.
  resubmit: after-fix
  examples:
    - 'error: sync loop not progressing, holding JobId=8408, tried to use 3 CPUs on node cn05 core_map:0-1 avoided_sockets:1 vpus:1'
    - 'error: Invalid allocation for JobId=8408: job_res is NULL'
    - 'error: _set_sock_bits: Inconsistent requested/allocated socket count (3 > 3) for job 8408 on node 3'
    - 'error: _build_tasks_per_node_sock: rem_tasks not zero (3 > 0)'
    - 'salloc: Too few processes ((n/plane_size) 3 < N 3) and ((N-1)*(plane_size) 3 >= n 3))'
    - 'error: gres_select_filter_select_and_set job 8408 failed to satisfy gres-per-job counter'

- id: slurm.invalid-dependency
  title: The dependency cannot be set
  cause: bad-request
  owner: user
  match:
    - 'Job dependency problem'
  meaning: '`--dependency` is malformed, or names a job that the controller has already forgotten.'
  confirm: squeue --me
  fix: Take the id from `sbatch --parsable`, and leave out jobs that have ended.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Job dependency problem'

- id: slurm.held-invalid
  title: The job no longer fits the set-up
  cause: bad-request
  owner: user
  match:
    - 'linked to invalid reservation|Removed (?:QOS|association)\S* .{0,40}?held \d+ jobs|(?:Association deleted|QOS deleted|[Ii]nvalid (?:association|qos|QOS)), holding '
    - 'Killing JobId=\S+ (?:SLUID=\w+ )?on defunct partition|Invalid (?:partition|exc_nodes|req_nodes) \(\S*\) for JobId='
    - 'error: No partition for JobId='
  meaning: >-
    The job's partition, reservation, account or QOS was removed after it was submitted, so Slurm holds or ends it.
  confirm: '{status}'
  fix: Cancel it with `{cancel}`, and submit it again with one that exists.
  resubmit: after-fix
  examples:
    - 'error: JobId=8405 linked to invalid reservation: course7, holding the job.'
    - 'Removed QOS:short held 3 jobs'
    - 'Association deleted, holding JobId=8405'
    - 'Killing JobId=8405 on defunct partition test'
    - 'error: Invalid partition (test) for JobId=8405'
    - 'error: No partition for JobId=8408'

- id: slurm.access-refused
  title: The partition or reservation is closed
  cause: bad-request
  owner: user
  match:
    - '(?:Requested reservation is invalid|Access denied to requested reservation|Requested reservation not usable now|group not permitted to use this partition)'
    - 'Reservation name not found|requested reservation \(\S+\): '
  meaning: The reservation does not exist now, or it or the partition is for other users.
  confirm: scontrol show reservation; scontrol show partition
  fix: Choose one that is open to you, or ask to be added.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: User''s group not permitted to use this partition'
    - 'Reservation name not found (course7)'
    - 'error: JobId=8407 requested reservation (course7): Unspecified error'
    - 'Requested reservation is invalid'
    - 'Access denied to requested reservation'
    - 'Requested reservation not usable now'

- id: slurm.invalid-option
  title: A Slurm option is wrong
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid job array specification|Invalid node name specified|Invalid directive found in batch script|Pathname of a file, directory or other parameter too long)'
    - '(?:sbatch|srun|salloc): (?:unrecognized option|invalid option|option requires an argument|error: [Ii]nvalid (?:--[\w-]+ (?:specification|argument)|numeric value|memory constraint|node count|number of \w+))'
    - '#BSUB -n format not correct|error: ntasks-per-node is 0|is only used with srun'
  meaning: An option is misspelt or has a value that Slurm does not accept. Array indices must be below MaxArraySize.
  confirm: sbatch --test-only {script}
  fix: Correct the option. Shell variables are not expanded in `#SBATCH` lines.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Invalid job array specification'
    - 'sbatch: unrecognized option ''--gpu=1'''
    - 'Invalid node name specified'
    - 'Invalid directive found in batch script: --time'
    - 'Pathname of a file, directory or other parameter too long'
    - 'sbatch: error: #BSUB -n format not correct given: ''4x'''
    - 'srun: error: ntasks-per-node is 0'
    - 'sbatch: error: --gres-flags=allow-task-sharing is only used with srun.'
  near_misses:
    - '#SBATCH --array=1-100'

- id: slurm.site-filter
  title: The site's filter refused the job
  cause: bad-request
  tier: broad
  owner: user
  match:
    - 'cli_filter plugin terminated with error'
  meaning: The site checks each submission, and its check turned this one down. The lines before this one say why.
  confirm: sbatch --test-only {script}
  fix: >-
    Change what those lines ask for.{if admin} If there are none, the filter itself failed: run cli_filter.lua by
    hand.{end}
  resubmit: after-fix
  examples:
    - 'sbatch: error: cli_filter plugin terminated with error'

- id: slurm.nodes-unavailable
  title: The nodes asked for are out of service
  cause: node-unavailable
  owner: admin
  match:
    - '(?:failed|resources): Required node not available \(down'
    - 'Required partition not available \(inactive or drain'
    - 'System submissions disabled|(?:failed|resources): (?:Partition in DOWN state|Job can not start due to maintenance)|Max powered up nodes reached|Cannot power up more nodes due to'
  meaning: The nodes or the partition are down, drained or reserved.
  confirm: sinfo -R; scontrol show reservation
  fix: >-
    Return the nodes or the partition to service; `sinfo -R` says why they are out.{if user} Use another partition, or
    wait until they return.{if uses --nodelist -w} Without `--nodelist`, the job can use other nodes.{end}{end}
  resubmit: helps
  examples:
    - 'srun: error: Unable to allocate resources: Required node not available (down, drained or reserved)'
    - 'sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)'
    - 'sbatch: error: Batch job submission failed: System submissions disabled'
    - 'sbatch: error: Batch job submission failed: Partition in DOWN state'
    - 'srun: error: Unable to allocate resources: Job can not start due to maintenance reservation.'
    - 'scontrol: error: Max powered up nodes reached'
    - 'error: update_node: Cannot power up more nodes due to MaxPoweredUpNodes=64'

- id: slurm.step-waits
  title: A step waits for the job's own resources
  cause: waiting
  role: warning
  owner: user
  match:
    - 'step creation (?:temporarily|still) disabled, retrying'
    - 'Unable to (?:allocate resources|create step for job \d+): Requested nodes are busy'
  meaning: Another step of the same job holds the CPUs, memory or GPUs, so this one waits.
  confirm: squeue -s -j {job}
  fix: Give parallel steps `--exact` and their own `--mem`, or let them share with `--overlap`.
  resubmit: needless
  examples:
    - 'srun: Job 8403 step creation temporarily disabled, retrying (Requested nodes are busy)'
    - 'srun: error: Unable to create step for job 8403: Requested nodes are busy'
  near_misses:
    - 'srun: Step created for job 8403'

- id: ticket.access-denied
  title: The request needs a right that the user lacks
  cause: auth
  beats: [slurm.not-permitted]
  owner: admin
  match:
    - '(?:resources|submission failed): Access/permission denied'
    - '--[ug]id only permitted by root user'
  meaning: >-
    The controller knows the user, but the request is one that only an operator may make, or the user is not allowed
    there.
  confirm: sacctmgr show user {username} withassoc
  fix: >-
    Grant the right, or tell the user which option needs it.{if user} Only operators may use `--uid`, `--gid` or a
    negative `--nice`.{end}
  resubmit: after-fix
  examples:
    - 'srun: error: Unable to allocate resources: Access/permission denied'
    - 'sbatch: error: --gid only permitted by root user'

- id: ticket.slurm-request
  title: Slurm cannot meet the request as written
  cause: bad-request
  tier: minor
  owner: user
  flags: [last-resort]
  match:
    - '\b(?:srun|sbatch|salloc): (?:error|fatal): (?=.{0,120}?(?:[Ii]ncompatible (?!\w+ plugin|versions)|conflicts? with|(?:[Cc]an ?not|[Dd]o not|[Dd]on''t) (?:specify|be (?:bigger|used|specified|combined|set))|only (?:valid|allowed|supported|be used)|is not a valid|unrecognized --|missing list for|out of range|need to specify|[Bb]ad (?:job|step|value)|No (?:command|job requests|directives)|mutually exclusive|(?:invalid|(?<!: )Invalid|Invalid(?! argument)) (?!job id|user|cred|auth)|exceeds?\b|must (?:be|specify|request|set)|not (?:allowed|permitted|supported|valid)(?<!Operation not permitted)|is required|[Tt]oo (?:many|few|large|long)|requires?\b|[Ii]nsufficient (?:balance|funds|credit|allocation)|[Nn]o (?:valid|default) (?:account|partition|project)))'
    - 'Requested (?:operation|GRES option|node index|OverSubscribe)\w* (?:is )?(?:not supported|unsupported|invalid|presently disabled)|Immediate execution impossible|Requested reservation is|Job''s QOS not permitted|Burst Buffer request invalid|Invalid mcs_label specified'
  meaning: The options contradict each other, or break a rule of the site or a limit of the partition.
  confirm: scontrol show partition
  fix: Change the option that the message names.
  resubmit: after-fix
  examples:
    - 'srun: Requested GRES option unsupported by configured SelectType plugin'
    - 'srun: error: this partition requires a GPU'
    - 'Immediate execution impossible, insufficient priority'
    - 'Requested reservation is in use'
    - 'Job''s QOS not permitted to use this partition (gpu allows gpu not normal)'
    - 'Burst Buffer request invalid'
    - 'Invalid mcs_label specified'

- id: slurm.request-invalid
  title: The controller refused a request
  cause: bad-request
  tier: minor
  owner: user
  flags: [last-resort, daemon]
  match:
    - '(?:_validate_job_desc|_job_create|job_allocate|_valid_job_part|_part_access_check|_qos_part_check|_valid_job_features|_valid_pn_min_mem|_copy_job_desc_to_job_record): (?=.{0,100}?(?:can ?not|not (?:permitted|allowed|valid|set)|[Ii]nvalid|too (?:big|large|long|many)|exceeds|failed to specify|lacks))'
    - '(?:Job specs|JobId=\d+) has invalid (?!het_job)|step has invalid task count|batch job cannot run without|request to shrink JobId=\d+ denied|Invalid node list for update of|scrontab is disabled on this cluster'
    - '(?:Reservation (?:request\w*|\S+ request|\S+ update)|update_part|_update_job|update_job|_pick_step_nodes|_get_next_(?:job_)?gres|gres_(?:job|step)_state_validate|_valid_job_assoc):? (?=.{0,100}?(?:[Ii]nvalid|can ?not|[Cc]an''t|not (?:permitted|allowed|a )|lacks|mutually|overlap|needs|error|exceed))'
    - 'JobId=\S+ (?:SLUID=\S+ )?(?:requires nodes |segment \(|current node constraints not)|segment_size \(\d+\) does not fit|doesn''t have (?:a default (?:account|wckey)|access to it''s default qos)|(?:Not enough shared|Requested too few) gres |lacks alloc_node from|from uid=\d+(?: rejected as|, license request)|viable clusters with constraint|one cluster with the feature|cpus_per_[gt]res (?:for one|also requires)|[Cc]ould not find (?:partition|license) (?:\S+ )?for [Jj]ob|invalid wckey \S+ for|Invalid dependency \S+ for|Job expansion not permitted'
    - '(?:_alt_part_test|(?:create|update)_resv|update_job_str|_retrieve_new_assoc|job_set_top|\w*job_create_req\w*|_valid_features|update_node\w*|drain_nodes|\w+_resv_desc_\w+): (?=.{0,100}?(?:[Ii]nvalid|[Bb]ad |[Cc]an ?not|can''t|should be|too big|does not exist))'
    - '\bReservation (?:\S+ )?(?:request has|expression invalid|invalid license|not found for)|(?:[Ii]nvalid|Cannot|Rejecting|We need|Core count|Too many) [\w ]{0,60}?(?: for| of| to a floating| update| create a|many) reserva?tion|JobId=\S+ (?:SLUID=\S+ )?(?:ineligible due to invalid|feature requirements can not be|can''t use required nodes|linked to defunct reservation|unable to identify top level switch)|Invalid node state (?:transition|specified)|Node ''\S+'' can''t be delete|crontab submission failed|Rejecting query > MaxQueryTimeRange|No associations? for (?:user|UID) \d'
    - '(?:error|fatal): (?:Minimum number of nodes \(|hostlist incomplete for|no hostlist given (?:for|can''t)|extra_constraints_parse: |_parse_(?:single_range|range_list): |job requests mutually exclusive features|Failed to translate feature request|Failed to validate (?:number: )?\S+ (?:the )?offending)'
    - 'Invalid burst buffer spec for|Invalid pool requested|Bad (?:replacement )?time limit for'
  meaning: The request breaks a rule of its partition or of Slurm, so no job or step was made.
  confirm: scontrol show partition
  fix: Change the option that the message names.
  resubmit: after-fix
  examples:
    - '_validate_job_desc: batch job cannot use X11 forwarding'
    - 'error: JobId=8408 has invalid node list (cn[)'
    - 'error: step has invalid task count: 0 max is 8'
    - 'error: batch job cannot run without an environment'
    - 'error: request to shrink JobId=8408 denied by configuration'
    - 'error: Invalid node list for update of JobId=8408: cn99'
    - 'error: scrontab is disabled on this cluster'
    - 'update_part: invalid preempt_mode 7'
    - 'Reservation course request has invalid node name (cn[)'
    - 'JobId=8408 requires nodes which are not in blocks'
    - 'eval_nodes_block: segment_size (4) does not fit the job size (6)'
    - 'error: User ana(1200) doesn''t have a default account'
    - 'error: Not enough shared gres available to satisfy gres per task request for job 8408'
    - 'error: REQUEST_SUBMIT_BATCH_JOB lacks alloc_node from uid=1200'
    - 'REQUEST_HET_JOB_ALLOCATION from uid=1200 rejected as sched/backfill is not configured'
    - 'error: eliminated all viable clusters with constraint ''gpu'''
    - 'error: didn''t find at least one cluster with the feature ''gpu'''
    - 'error: cpus_per_gres also requires specifying the same gres'
    - 'error: Could not find partition old for JobId=8408'
    - '_update_job: invalid wckey lab for JobId=8408'
    - 'error: _handle_recv_remote_dep: Invalid dependency after:x for JobId=8408: Job dependency'
    - 'error: _parse_dependency_jobid_new: Job expansion not permitted for remote jobs'
    - '_alt_part_test: invalid alternate partition name specified: old'
    - 'Reservation user expression invalid ana,-bo'
    - 'Rejecting update of reservation course, because it''s in use by JobId=8408'
    - '_fail_reason: JobId=8408 ineligible due to invalid qos'
    - 'Invalid node state transition requested for node cn01 from=IDLE to=RESUME'
    - 'error: Node ''cn01'' can''t be delete because it''s still in use.'
    - 'error: crontab submission failed due to missing or invalid cron_entry_t'
    - 'Rejecting query > MaxQueryTimeRange from uid 1200'
    - 'error: No associations for UID 1200'
    - 'error: job requests mutually exclusive features'
    - 'Invalid burst buffer spec for JobId=8408 (#BB_LUA)'
    - 'Invalid pool requested (fast)'
    - 'Bad time limit for job by uid:1200'

- id: wording.bad-request
  title: A message says that the request is refused
  cause: bad-request
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - 'JOB NOT SUBMITTED'
  meaning: The request cannot run as it is written.
  confirm: '{limits}'
  fix: Change what the message names and submit again.
  resubmit: after-fix
  examples:
    - '2 ERRORS FOUND. JOB NOT SUBMITTED.'

- id: ticket.wrapped-refusal
  title: A tool's submission was refused
  cause: bad-request
  tier: broad
  beats: [job.failed, python.child-failed]
  owner: user
  flags: [general]
  match:
    - '\b(?:sbatch|salloc|srun)[\w.-]+: error: (?=.{0,60}?(?:[Ii]nvalid (?!job id|user|cred|auth)|not a valid))'
    - 'CalledProcessError: Command \W{1,3}(?:\S*/)?(?:sbatch|bsub|qsub)\b(?!.{0,300}?status 12[67])'
  meaning: A tool ran the submit command for the user, and the command refused the request.
  confirm: '{limits}'
  fix: Submit the tool's script by hand to see the message, and correct that option in the tool's template or profile.
  resubmit: after-fix
  examples:
    - 'sbatch.real: error: invalid number of tasks'
    - 'CalledProcessError: Command ''qsub run.sh'' returned non-zero exit status 1'
