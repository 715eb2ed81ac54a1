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
  confirm: sbatch --test-only SCRIPT
  fix: Change the option that the message names.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Unspecified error'
  near_misses:
    - 'Submitted batch job 8401'

- id: slurm.invalid-partition
  title: No such partition
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid partition name specified|invalid partition specified|No partition specified or system default)'
  meaning: The partition does not exist on this cluster, or none was given and there is no default.
  confirm: sinfo -s
  fix: Give --partition one of the listed names.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Invalid partition name specified'

- id: slurm.invalid-account
  title: The account or partition is not yours
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid account or account/partition|invalid account or partition for user|Job has invalid account|Invalid wckey specification)'
  meaning: The user has no association with that account on that partition.
  confirm: sacctmgr show assoc user=$USER format=account,partition,qos%40
  fix: Give --account one of the listed names. If the list is empty, an admin must add the user.
  resubmit: after-fix
  examples:
    - 'srun: error: Unable to allocate resources: Invalid account or account/partition combination specified'

- id: slurm.invalid-qos
  title: The QOS is unknown or not allowed
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid qos specification|Invalid qos \(|does not have access to qos|Job has invalid qos)'
  meaning: The QOS does not exist, or the account or partition may not use it.
  confirm: sacctmgr show assoc user=$USER format=account,partition,qos%40
  fix: Give --qos one of the listed names, or leave it out.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Invalid qos specification'

- id: slurm.policy-limit
  title: The request breaks a QOS or account limit
  cause: bad-request
  owner: user
  match:
    - 'Job violates accounting/QOS policy'
    - '(?:error: QOS|error: Assoc)(?:Max|Min|Grp)[A-Z]\w+'
  meaning: >-
    The job is too large or too long for its QOS or account, or too many are queued. The line before names the limit.
  confirm: sacctmgr show qos format=name,maxwall,maxtres%30,maxsubmitpu,mintres
  fix: Bring the request within that limit, or use another QOS.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user''s size and/or time limits)'
    - 'sbatch: error: QOSMaxSubmitJobPerUserLimit'

- id: slurm.no-such-node
  title: No node can satisfy the request
  cause: bad-request
  owner: user
  match:
    - '(?:Requested node configuration is not available|never runnable in partition|Requested partition configuration not available now)'
    - 'No nodes satisfy (?:JobId=\d+ requirements|requirements for JobId=\d+) in partition'
    - '(?:(?:Memory|CPU count per node|Temporary disk)(?: specification)? can ?not be satisfied|Node count specification invalid)'
  meaning: No set of nodes in the partition has the CPUs, memory, GPUs and features asked for.
  confirm: sinfo -o '%P %D %c %m %G %f'
  fix: Ask for no more than those nodes have, or choose another partition.
  resubmit: after-fix
  examples:
    - '_build_node_list: No nodes satisfy JobId=38 requirements in partition batch'
    - 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    - 'sbatch: error: Memory specification can not be satisfied'

- id: slurm.invalid-time
  title: The time limit is missing or too long
  cause: bad-request
  owner: user
  match:
    - '(?:Requested time limit is invalid|Invalid --time specification|Invalid time limit specification)'
  meaning: --time is malformed, missing, or above the partition's maximum.
  confirm: sinfo -o '%P %l'
  fix: Give a --time within the limit, as days-hours:minutes:seconds.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'

- id: slurm.invalid-gres
  title: The GPU or feature request is invalid
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid generic resource \(gres\) specification|Invalid feature specification|Invalid Trackable RESource|Invalid GRES specification|Invalid license specification)'
  meaning: The cluster has no resource, feature or licence of that name, or the option is malformed.
  confirm: sinfo -o '%P %G %f'
  fix: Use the names shown, as in --gres=gpu:TYPE:COUNT or --constraint=FEATURE.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Invalid generic resource (gres) specification'

- id: slurm.step-too-large
  title: The step asks for more than the job has
  cause: bad-request
  owner: user
  flags: [step]
  match:
    - '(?:Memory required by task is not available|More processors requested than permitted|Only allocated \d+ nodes asked for \d+)'
    - '(?:Required nodelist includes more nodes than permitted|Requested more tasks than available|Step requested more nodes|Insufficient GRES available in allocation)'
  meaning: srun asked for more nodes, CPUs or memory than the allocation or the partition allows.
  confirm: sacct -j {job} -o JobID,AllocTRES%60
  fix: 'Make srun''s options fit the #SBATCH request.'
  resubmit: after-fix
  examples:
    - 'srun: error: Unable to create step for job 8402: More processors requested than permitted'
    - 'srun: error: Only allocated 2 nodes asked for 4'
    - 'srun: error: Required nodelist includes more nodes than permitted by max-node count (3 > 2).'

- id: slurm.invalid-dependency
  title: The dependency cannot be set
  cause: bad-request
  owner: user
  match:
    - 'Job dependency problem'
  meaning: --dependency is malformed, or names a job that the controller has already forgotten.
  confirm: scontrol show job JOBID
  fix: Take the id from sbatch --parsable, and leave out jobs that have ended.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Job dependency problem'

- id: slurm.access-refused
  title: The partition or reservation is closed
  cause: bad-request
  owner: user
  match:
    - '(?:Requested reservation is invalid|Access denied to requested reservation|Requested reservation is not usable now|group not permitted to use this partition)'
  meaning: The reservation does not exist now, or it or the partition is for other users.
  confirm: scontrol show reservation; scontrol show partition
  fix: Choose one that is open to you, or ask to be added.
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: User''s group not permitted to use this partition'

- id: slurm.invalid-option
  title: A Slurm option is wrong
  cause: bad-request
  owner: user
  match:
    - '(?:Invalid job array specification|Invalid node name specified|Invalid directive found in batch script|Pathname of a file, directory or other parameter too long)'
    - '(?:sbatch|srun|salloc): (?:unrecognized option|invalid option|option requires an argument|error: [Ii]nvalid (?:--[\w-]+ (?:specification|argument)|numeric value|memory constraint|node count))'
  meaning: An option is misspelt or has a value that Slurm does not accept. Array indices must be below MaxArraySize.
  confirm: sbatch --test-only SCRIPT
  fix: 'Correct the option. Shell variables are not expanded in #SBATCH lines.'
  resubmit: after-fix
  examples:
    - 'sbatch: error: Batch job submission failed: Invalid job array specification'
    - 'sbatch: unrecognized option ''--gpu=1'''
  near_misses:
    - '#SBATCH --array=1-100'

- id: slurm.nodes-unavailable
  title: The nodes asked for are out of service
  cause: node-unavailable
  owner: admin
  match:
    - '(?:failed|resources): Required node not available \(down'
    - 'Required partition not available \(inactive or drain'
    - 'System submissions disabled|Requested partition is (?:down|drained)'
  meaning: The nodes or the partition are down, drained or reserved.
  confirm: sinfo -R; scontrol show reservation
  fix: Use another partition, drop --nodelist, or wait until they return.
  resubmit: helps
  examples:
    - 'srun: error: Unable to allocate resources: Required node not available (down, drained or reserved)'
    - 'sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)'
    - 'sbatch: error: Batch job submission failed: System submissions disabled'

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
  fix: Give parallel steps --exact and their own --mem, or use --overlap to share.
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
  meaning: >-
    The controller knows the user, but the request is one that only an operator may make, or the user is not allowed
    there.
  confirm: sacctmgr show user USER withassoc
  fix: Leave out the privileged option, such as --uid or a negative --nice, or have an admin grant the right.
  resubmit: after-fix
  examples:
    - 'srun: error: Unable to allocate resources: Access/permission denied'

- id: ticket.slurm-request
  title: Slurm cannot meet the request as written
  cause: bad-request
  tier: minor
  owner: user
  flags: [last-resort]
  match:
    - '\b(?:srun|sbatch|salloc): error: (?=.{0,120}?(?:mutually exclusive|[Ii]nvalid (?!job id|user|cred|auth)|exceeds?\b|must (?:be|specify|request|set)|not (?:allowed|permitted|supported|valid)(?<!Operation not permitted)|is required|[Tt]oo (?:many|few|large|long)|requires?\b|[Ii]nsufficient (?:balance|funds|credit|allocation)|[Nn]o (?:valid|default) (?:account|partition|project)))'
    - 'Requested (?:operation|GRES option|node index|OverSubscribe)\w* (?:is )?(?:not supported|unsupported|invalid|presently disabled)|Job size exceeds|Immediate execution impossible|Requested reservation is|Duplicate node name in|Job''s QOS not permitted|Invalid (?:burst buffer|core spec\w*|TRES|MCS|prefer\w*) (?:request|specification|label)'
  meaning: The options contradict each other, or break a rule of the site or a limit of the partition.
  confirm: scontrol show partition
  fix: Change the option that the message names.
  resubmit: after-fix
  examples:
    - 'srun: error: --gpus-per-socket requires --sockets-per-node'
    - 'srun: Requested GRES option unsupported by configured SelectType plugin'

- id: wording.bad-request
  title: A message says that the request is refused
  cause: bad-request
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - 'JOB NOT SUBMITTED'
  meaning: The request cannot run as it is written.
  confirm: Compare it with the limits of the queue or partition.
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
    - 'CalledProcessError: Command \W{1,3}(?:\S*/)?(?:sbatch|bsub|qsub)\b(?!.{0,300}?status 12[67])|\b(?:Slurm|Scheduler|Submission)Error: (?:sbatch|bsub|qsub)\b'
  meaning: A tool ran the submit command for the user, and the command refused the request.
  confirm: Submit the generated script by itself.
  fix: Correct the option in the tool's template or profile.
  resubmit: after-fix
  examples:
    - 'sbatch.real: error: invalid number of tasks'
    - 'CalledProcessError: Command ''qsub run.sh'' returned non-zero exit status 1'
