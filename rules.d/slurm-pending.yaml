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
    - '(?:Reason=|\()(?:BurstBuffer(?:Resources|StageIn|Operation)|FedJobLock|MpiPortsBusy|NvidiaImexChannels|Power(?:NotAvail|Reserved))\b'
  meaning: Nothing is wrong. Other jobs are ahead of this one, or what it needs is in use.
  confirm: squeue -j {job} --start
  fix: Wait. A shorter `--time` or a smaller request lets the job fill a gap sooner.
  resubmit: needless
  examples:
    - 'Reason=Priority'
    - '8501  batch  fit  ana PD  0:00  1 (Resources)'
    - 'srun: job 8501 queued and waiting for resources'
    - 'Reason=BurstBufferStageIn'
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
  fix: Wait. To start without the condition, run `scontrol update JobId={job} Dependency= StartTime=now`.
  resubmit: needless
  examples:
    - 'Reason=Dependency'
    - '8502  batch  post  ana PD  0:00  1 (BeginTime)'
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
  fix: >-
    Cancel it with `{cancel}`, fix the earlier job, and submit both again. To run it anyway, use `scontrol update
    JobId={job} Dependency=`.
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
    - '(?:JobHeld(?:User|Admin)|job.requeued.in.(?:held|special.exit).state)'
  meaning: The owner or an admin put the job on hold.
  confirm: scontrol show job {job}
  fix: Run `{release}`. Only an admin can release an admin's hold.
  resubmit: needless
  examples:
    - 'Reason=JobHeldUser'
    - 'Reason=job requeued in special exit state'

- id: slurm.pending-usage-limit
  title: Waiting under a usage limit
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - '(?:Reason=|\()(?:QOSGrp\w+|AssocGrp\w+|AssocMax(?:Jobs|SubmitJob)Limit|AccountingPolicy|JobArrayTaskLimit|QOS(?:Job|Resource|Time)Limit|QOSUsageThreshold|Association(?:Job|Resource|Time)Limit)'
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
  fix: >-
    Wait, or lower the time limit so that the job ends before the maintenance begins. `scontrol update` can lower it
    without losing the job's place.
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
    - '(?:Reason=|\()(?:PartitionDown|PartitionInactive|MaxPoweredUpNodes|FrontEndDown)'
  meaning: >-
    Nodes that the job could use are down, drained or reserved. Slurm's list may include some that it does not need.
  confirm: sinfo -R; scontrol show reservation
  fix: >-
    Return the nodes to service; `sinfo -R` says why each is out.{if user} The job starts when they return.{if uses
    --nodelist -w} Without `--nodelist`, it could use other nodes.{else} Another partition may start it
    sooner.{end}{end}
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
  fix: Return the nodes to service.{if user} Wait, or ask for less time if a maintenance is near.{end}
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
  fix: Cancel it with `{cancel}`. Submit it again within the limit, or to a partition or QOS that allows it.
  resubmit: after-fix
  examples:
    - 'Reason=PartitionTimeLimit'
    - '8505  batch  fit  ana PD  0:00  1 (QOSMaxWallDurationPerJobLimit)'
    - 'Reason=QOSMinGRES'
    - 'Reason=PartitionNodeLimit'
    - 'Reason=MaxMemPerLimit'
  near_misses:
    - 'Reason=QOSMaxNodePerUserLimit'

- id: slurm.pending-invalid
  title: The job can never start as submitted
  cause: bad-request
  owner: user
  flags: [pending]
  match:
    - '(?:Reason=|\()(?:PartitionConfig|BadConstraints|InvalidAccount|InvalidQOS|QOSNotAllowed|AccountNotAllowed|Constraints|Reservation(?:Deleted|Invalid))\b'
    - '(?:Reason=|\()Job''s.(?:QOS|account).not.permitted'
    - '(?:Reason=|\()(?:Reservation \S+ (?:was deleted|is invalid)|uid \d+ not in group permitted to use this partition)'
  meaning: The job's account, QOS, constraints or reservation do not fit its partition.
  confirm: scontrol show job {job}
  fix: Cancel it with `{cancel}`, and submit it again with values that the partition accepts.
  resubmit: after-fix
  examples:
    - 'Reason=BadConstraints'
    - '8506  gpu  fit  ana PD  0:00  1 (Job''s QOS not permitted to use this partition (gpu allows gpu not normal))'
    - 'Reason=Reservation course7 was deleted'

- id: slurm.pending-launch-failed
  title: Held after a failed launch
  cause: launch
  tier: broad
  owner: admin
  flags: [pending]
  match:
    - '(?:launch.fail(?:ed|ure.limit.exceeded).requeued.held|JobLaunchFailure|JobHoldMaxRequeue)'
  meaning: A node could not start the job, often because its prolog failed, and Slurm put the job on hold.
  confirm: sacct -D -j {job} -o JobID,State,NodeList
  fix: >-
    Read the slurmd log of the node that it tried, then run `{release}`.{if user} You can release it yourself with
    `{release}`, or submit it again.{end}
  resubmit: helps
  examples:
    - '8507  batch  fit  ana PD  0:00  1 (launch failed requeued held)'
    - 'Reason=JobLaunchFailure'
    - 'Reason=JobHoldMaxRequeue'
