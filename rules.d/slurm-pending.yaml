# Slurm: why a job waits, as squeue and scontrol show it.

- id: slurm.pending-queue
  title: Waiting its turn
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - '(?:Reason=(?:Priority|Resources|SchedDefer|Cleaning|Prolog|Licenses|Reservation)(?:\s*$|\s+Dependency)|\((?:Priority|Resources|SchedDefer|Licenses|Reservation)\))'
    - 'job \d+ queued and waiting for resources'
  meaning: Nothing is wrong. Other jobs are ahead of this one, or what it needs is in use.
  confirm: squeue -j {job} --start
  fix: Wait. A shorter --time or a smaller request lets the job fill a gap sooner.
  resubmit: needless
  examples:
    - 'Reason=Priority'
    - '8501  batch  fit  ana PD  0:00  1 (Resources)'
    - 'srun: job 8501 queued and waiting for resources'
  near_misses:
    - 'Reason=Prolog error'

- id: slurm.pending-dependency
  title: Waiting for another job or a start time
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - '(?:Reason=(?:Dependency|BeginTime)\b|\((?:Dependency|BeginTime)\))'
  meaning: The job may not start until the job it depends on has ended, or until its begin time.
  confirm: scontrol show job {job} | grep -E 'Dependency|EligibleTime'
  fix: Wait, or clear the condition with scontrol update.
  resubmit: needless
  examples:
    - 'Reason=Dependency'
  near_misses:
    - 'Reason=DependencyNeverSatisfied'

- id: slurm.pending-dependency-failed
  title: The job it depends on failed
  cause: waiting
  tier: fallout
  owner: user
  flags: [pending]
  match:
    - 'DependencyNeverSatisfied'
  meaning: The dependency can no longer be met, so the job will wait for ever.
  confirm: scontrol show job {job} | grep Dependency
  fix: Cancel it, fix the earlier job and submit both again. --kill-on-invalid-dep=yes removes such jobs by itself.
  resubmit: after-fix
  examples:
    - '8502  batch  post  ana PD  0:00  1 (DependencyNeverSatisfied)'

- id: slurm.pending-held
  title: The job is held
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - '(?:JobHeld(?:User|Admin)|job.requeued.in.held.state)'
  meaning: The owner or an admin put the job on hold.
  confirm: scontrol show job {job}
  fix: Run scontrol release {job}. Only an admin can release an admin's hold.
  resubmit: needless
  examples:
    - 'Reason=JobHeldUser'

- id: slurm.pending-usage-limit
  title: Waiting under a usage limit
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - '(?:Reason=|\()(?:QOSGrp\w+|AssocGrp\w+|AssocMaxJobsLimit|JobArrayTaskLimit|QOS(?:Job|Resource|Time)Limit|QOSUsageThreshold|Association(?:Job|Resource|Time)Limit)'
    - '(?:Reason=|\()(?:QOS)?Max[A-Za-z]{2,20}?(?:PerUser|PerAccount)'
  meaning: The user's or the group's other jobs already use all that a limit allows.
  confirm: sacctmgr show qos format=name,grptres%30,maxtrespu%30,maxjobspu
  fix: >-
    The job starts when others end. If the limit is on minutes or billing, the allocation is used up and must be
    renewed.
  resubmit: needless
  examples:
    - 'Reason=AssocGrpGRES'
    - '8503  gpu  fit  ana PD  0:00  1 (QOSMaxJobsPerUserLimit)'
  near_misses:
    - 'Reason=QOSMaxCpuPerJobLimit'

- id: slurm.pending-maintenance
  title: Waiting for a maintenance to end
  cause: node-unavailable
  tier: broad
  beats: [slurm.pending-nodes]
  owner: user
  flags: [pending]
  match:
    - 'Reserved.for.maintenance'
  meaning: The job's time limit reaches into a maintenance reservation, so it cannot start before that is over.
  confirm: scontrol show reservation
  fix: Wait, or shorten --time so that the job ends before the maintenance begins.
  resubmit: needless
  examples:
    - 'Reason=ReqNodeNotAvail, Reserved for maintenance'

- id: slurm.pending-nodes
  title: Waiting for nodes that are out of service
  cause: node-unavailable
  tier: broad
  owner: admin
  flags: [pending]
  match:
    - '(?:ReqNodeNotAvail|Nodes.required.for.job.are.DOWN)'
    - '(?:Reason=|\()(?:PartitionDown|PartitionInactive)'
  meaning: >-
    Nodes that the job could use are down, drained or reserved; the list may include some that it does not need. With
    the reason Priority, by contrast, the nodes are in service and other jobs are only ahead in the queue.
  confirm: sinfo -R; scontrol show reservation
  fix: >-
    The job starts when they return; resubmitting does not help. Drop --nodelist or use another partition to start
    sooner.
  resubmit: needless
  examples:
    - 'Reason=ReqNodeNotAvail, UnavailableNodes:gpu[02-03]'
    - '8504  batch  fit  ana PD  0:00  1 (Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions)'
    - 'Reason=PartitionDown'

- id: slurm.pending-nodes-notice
  title: srun waits for unavailable nodes
  cause: node-unavailable
  tier: fallout
  owner: admin
  flags: [pending]
  match:
    - '(?:srun|salloc): Required node not available \(down'
  meaning: The request was queued because suitable nodes are down, drained, reserved or powered off.
  confirm: sinfo -R; scontrol show reservation
  fix: Wait, or shorten --time if a maintenance is near.
  resubmit: needless
  examples:
    - 'srun: Required node not available (down, drained or reserved)'

- id: slurm.pending-over-limit
  title: The job exceeds a limit and cannot start
  cause: bad-request
  owner: user
  flags: [pending]
  match:
    - '(?:PartitionTimeLimit|PartitionNodeLimit|MaxMemPerLimit)'
    - '(?:Reason=|\()(?:QOSMax|AssocMax)[A-Za-z]{0,20}?Per(?:Job|Node)'
    - '(?:Reason=|\()QOSMin[A-Z]\w+'
  meaning: The job's own time or size is outside what its partition, QOS or account allows, so waiting will not help.
  confirm: scontrol show job {job}; sinfo -o '%P %l %s'
  fix: Bring the request within the limit with scontrol update, or resubmit to a partition that allows it.
  resubmit: after-fix
  examples:
    - 'Reason=PartitionTimeLimit'
    - '8505  batch  fit  ana PD  0:00  1 (QOSMaxWallDurationPerJobLimit)'
    - 'Reason=QOSMinGRES'
  near_misses:
    - 'Reason=QOSMaxNodePerUserLimit'

- id: slurm.pending-invalid
  title: The job can never start as submitted
  cause: bad-request
  owner: user
  flags: [pending]
  match:
    - '(?:Reason=|\()(?:PartitionConfig|BadConstraints|InvalidAccount|InvalidQOS|QOSNotAllowed|AccountNotAllowed|ReservationDeleted)\b'
    - '(?:Reason=|\()Job''s.(?:QOS|account).not.permitted'
  meaning: The job's account, QOS, constraints or reservation do not fit its partition.
  confirm: scontrol show job {job}
  fix: Cancel it and resubmit with values that the partition accepts.
  resubmit: after-fix
  examples:
    - 'Reason=BadConstraints'
    - '8506  gpu  fit  ana PD  0:00  1 (Job''s QOS not permitted to use this partition (gpu allows gpu not normal))'

- id: slurm.pending-launch-failed
  title: Held after a failed launch
  cause: launch
  tier: broad
  owner: admin
  flags: [pending]
  match:
    - '(?:launch.failed.requeued.held|JobLaunchFailure|JobHoldMaxRequeue)'
  meaning: A node could not start the job, often because its prolog failed, and Slurm put the job on hold.
  confirm: sacct -D -j {job} -o JobID,State,NodeList
  fix: Run scontrol release {job}. An admin should read the slurmd log of the node that it tried.
  resubmit: helps
  examples:
    - '8507  batch  fit  ana PD  0:00  1 (launch failed requeued held)'
