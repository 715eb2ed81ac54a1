# What people quote of a queue's or a node's state: a row of a listing, a line of a record. In a job's output such a
# line is about some other job, so these count only in tickets.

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
    - 'batch*  up  infinite  4  resv cn[01-04]'
    - 'ReservationName=june Flags=MAINT,SPEC_NODES'
  near_misses:
    - 'batch*  up  2-00:00:00  3  idle cn[014-016]'

- id: ticket.no-nodes
  title: The partition has no nodes
  cause: node-unavailable
  tier: fallout
  owner: admin
  flags: [ticket]
  match:
    - '\sup +\S+ +0 * n/a\s*$'
  meaning: The listing shows no node that could run a job, so jobs wait whatever reason the queue gives.
  confirm: scontrol show partition
  fix: >-
    {if admin}Check the partition's `Nodes=` in slurm.conf. Where nodes are made on demand, read the log of the program
    that starts them.{end}
  resubmit: needless
  examples:
    - 'batch*  up  infinite  0  n/a'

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
  meaning: The scheduler has marked the node down. Jobs that ran on it were ended, and none can start there.
  confirm: '{node_status}'
  fix: Check the node's power, network and scheduler daemon, then return it to service.
  resubmit: helps
  examples:
    - 'State=DOWN+NOT_RESPONDING ThreadsPerCore=1'
    - 'batch*  up  2-00:00:00  1  down* cn021'
    - 'cn021  1  batch*  down*  32  2:16:1  64000'
    - 'State=IDLE* ThreadsPerCore=1'
  near_misses:
    - 'PartitionName=old State=DOWN TotalCPUs=64'

- id: ticket.batch-nodes-out
  title: The nodes asked for cannot take jobs
  cause: node-unavailable
  tier: minor
  owner: admin
  flags: [ticket, pending]
  match:
    - 'cannot allocate node ''(?P<node>[A-Za-z0-9][\w.-]*\w)'' to job|Not Running: .{0,60}?(?:offline|maintenance|conflict with (?:a )?reservation)'
    - '\bclosed_(?:Adm|Lock|Wind)\b|rejected: State \((?:Drain|Down|Offline)|[Ss]tate: +Drain(?:ed|ing)\b'
    - '\s0:00 +\d+ +\(Reservation\)|\b[Nn]odes? (?:\S+ )?(?:is|are|as|in|gets?|got|went (?:in)?to|go(?:es)? (?:in)?to) (?:the |a |state )?\W?(?:drain(?:ed|ing)?|DRAIN(?:ED|ING)?)\b(?![^.]{0,60}\?|, | or )'
  meaning: The job needs a node that is down, offline or reserved.
  confirm: '{node_status}'
  fix: Return the node to service. {if user}The job starts sooner if it may use other nodes.{end}
  resubmit: needless
  examples:
    - 'MSG=cannot allocate node ''cn14'' to job'
    - 'cn14  closed_Adm - 32 0 0 0 0 0'
    - 'Since Monday both nodes are drained.'
    - 'Not Running: the node is offline'
    - 'cn14 rejected: State (Drained)'
    - 'State:   Drained  (in current state for 00:10:02)'
    - '7320 batch fit ana PD 0:00 1 (Reservation)'

- id: ticket.batch-queued
  title: The queue lists the job as waiting
  cause: waiting
  tier: exit
  owner: user
  flags: [ticket, last-resort, pending]
  match:
    - '^\s*\d+(?:\[\d*\])?\.\S+ .{10,120}?(?: 0 Q | 0 H | 0 W |:00 Q |:00 H |:00 W |-- Q |-- H )'
    - 'in status <(?:PEND|PSUSP)>|Status <(?:PEND|PSUSP)>|\d +\S+ +PSUSP +\S|State: +(?:Idle|Deferred|Hold)\b|Holds: +(?:Defer|Batch|User|System)|\d +\S+ +(?:Idle|Deferred|BatchHold|UserHold|SystemHold) +\d+ +\d+:|cannot select job \d+|Insufficient amount of (?:\w+ )?resource|Not enough free nodes available'
    - 'NOTE: +job (?:is blocked|cannot run|violates constraints)|cannot determine start time for job|Estimated Rsv based start in|BLOCK MSG: |job cannot run in partition'
    - 'comment = [Jj]ob held'
  meaning: The job is queued or held, and the text does not show that anything failed.
  confirm: '{status}'
  fix: Read the job's comment or pending reason. If there is none, check that the scheduler daemon runs.
  resubmit: needless
  examples:
    - '7320.pbs1   fit.sh   ana   0 Q batch'
    - 'Holds:    Batch'
    - 'NOTE:  job is blocked'
    - 'comment = job held, waiting on a dependency'
    - 'Job <7320>, User <ana>, Status <PEND>, Queue <normal>'
    - 'It is in status <PSUSP>'
    - '7320 ana PSUSP normal login1 fit'
    - 'State: Deferred'
    - '7320 ana BatchHold 5 3:00:00:00'
    - 'cannot select job 7320 for partition DEFAULT'
    - 'Insufficient amount of resource ncpus'
    - 'Not enough free nodes available'
    - 'cannot determine start time for job 7320'
    - 'Estimated Rsv based start in 4:10:00'
    - 'BLOCK MSG: job 7320 is not eligible'
    - 'job cannot run in partition DEFAULT'
  near_misses:
    - '7320.pbs1   fit.sh   ana   00:10:02 R batch'

- id: prose.batch-suspended
  title: The scheduler made way for other work
  cause: preempted
  tier: failed
  owner: admin
  flags: [ticket, last-resort, vague]
  match:
    - '\d +\S+ +SSUSP +\S|[Ss]tatus <SSUSP>|\bjob_state = S\b'
  meaning: The job was stopped or requeued to make room for other work, and goes on when there is room again.
  confirm: '{status}'
  fix: Wait, or use a queue whose jobs are not suspended.
  resubmit: needless
  examples:
    - '7320 ana SSUSP normal login1 cn14 fit'
    - 'Job <7320>, User <ana>, Status <SSUSP>'
    - 'job_state = S'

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
  confirm: '{record}'
  fix: Ask for more time{if time_option} with `{time_option}`{end}, or write checkpoints.
  resubmit: after-fix
  examples:
    - 'Exited with exit code 140.'
    - 'Exited by signal 24.'
    - 'Exited with signal termination: 24.'
    - 'User defined signal 2'

- id: ticket.lsf-crash-signal
  title: LSF shows the signal of a crash
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  flags: [ticket]
  match:
    - 'Exited by signal (?:11|[4678])\b|(?:killed by|due to) signal (?:11|[4678])\b'
  meaning: The program died of a signal that it raised itself, such as a segmentation fault or an abort.
  confirm: '{record}'
  fix: Read the end of the job's error file, and run a build with -g to find the place.
  resubmit: after-fix
  examples:
    - 'Exited by signal 11. The CPU time used is 3.2 seconds.'
    - 'The task ended due to signal 11'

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
    - 'They wait with JobArrayTaskLimit'
    - 'They wait with MaxCpuPerAccount'
    - 'qsub: waiting for job 7320.srv to start'
    - '<<Waiting for dispatch ...>>'
    - 'PENDING REASONS:'
    - 'Hold_Types = u'
    - 'job_state = Q'
    - '7320 ana PEND normal login1 fit'
    - 'JobState=PENDING'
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
    - '\bjob_state = E\b'
    - '\b(?:go(?:es)? into|remains? in|stays? in|hangs? in|sits? in) (?:the |a |state |status )?\W?(?:CG\b|COMPLETING|[Cc]ompleting)'
    - '\b(?:been|still|[Ss]tuck|is|are) (?:in|at) (?:the |a |state |status )?\W?(?:CG|COMPLETING)\b|\bin \W?CG\W? (?:state|status)|\bscancel (?:\d+ )?(?:has no effect|does nothing|does(?:n''t| not) (?:work|remove|kill|end))|\b(?:as|in|state|status) ZOMBI\b'
  meaning: >-
    The job has ended, but a node has not reported its processes gone. For more than minutes, that is hung I/O or a
    hung epilog.
  confirm: '{if slurm}scontrol completing{else}{status}{end}'
  fix: On {node}, look for processes in state D and for a running epilog. If they will not end, reboot the node.
  resubmit: needless
  examples:
    - 'Two of my jobs are stuck in CG since Friday.'
    - '7321 batch fit ana  CG 1:02:11 1 cn014'
    - 'batch* up 2-00:00:00 1 comp cn014'
    - 'Resending TERMINATE_JOB request JobId=7323 Nodelist=cn014'
    - 'After scancel it stays in CG for hours.'
    - 'It has been in CG since noon.'
    - 'Three are in CG state.'
    - 'And scancel 7321 has no effect.'
    - 'bjobs lists it as ZOMBI'
    - 'job_state = E'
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
    - '     state = offline'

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
    - 'Not responding       cn021'
    - 'The reason given is "Not responding".'

- id: ticket.never-starts
  title: The request is over a limit for one job
  cause: bad-request
  tier: broad
  owner: user
  flags: [ticket, pending]
  match:
    - '\b(?:QOSMax|AssocMax)[A-Za-z]{0,20}?Per(?:Job|Node)(?:Limit)?\b(?!=)|\b(?:BadConstraints|PartitionConfig|InvalidAccount|InvalidQOS)\b'
  meaning: The job asks for more than one job may have, or for what no node has, so it waits for ever.
  confirm: '{if slurm}sacctmgr show qos format=Name,MaxWall,MaxTRES%40{else}{limits}{end}'
  fix: Cancel it and submit it within the limit, or to a queue that allows more.
  resubmit: after-fix
  examples:
    - 'Its reason is given as QOSMaxWallDurationPerJobLimit.'
    - 'It waits with BadConstraints.'
