# The Maui and Moab schedulers: their logs, mails and checkjob.

- id: maui.wallclock
  title: The scheduler ended the job at its walltime
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - 'job exceeded wallclock limit'
    - 'job ''?(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?)''? in state ''?\w+''? has exceeded its wallclock limit'
  meaning: >-
    The job passed its walltime, and the scheduler deleted it. The deletion shows as root's, but no person did it.
  confirm: checkjob -v {job}
  fix: >-
    Ask for more time with `-l walltime`, or have the program write checkpoints and restart from them. Try
    `{more_time}`.
  resubmit: after-fix
  examples:
    - 'MAUI_INFO:  job exceeded wallclock limit'
    - 'ALERT:    job ''4410'' in state ''Running'' has exceeded its wallclock limit (7200+S:0) by 00:10:02 (job will be cancelled)'
  near_misses:
    - 'WallTime: 01:10:00 of 02:00:00'

- id: maui.memory
  title: The scheduler found the job over its memory
  cause: out-of-memory
  tier: limit
  owner: user
  match:
    - 'job (?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?) exceeds requested (?:memory|mem|swap) limit'
    - 'job \S+ exceeded (?:MEM|SWAP) usage (?:hard|soft) limit'
  meaning: The job used more memory than it asked for.
  confirm: checkjob -v {job}
  fix: Ask for more memory. Try `{more_memory}`.
  resubmit: after-fix
  examples:
    - 'INFO:     job 4410 exceeds requested memory limit (9100 > 8192)'
    - 'job 4410 exceeded MEM usage hard limit (9100 > 8192)'
  near_misses:
    - 'job 4410 exceeds requested proc limit (7.90 > 1.00)'

- id: maui.usage
  title: The job used more than it asked for
  cause: resource-limit
  tier: limit
  owner: user
  match:
    - 'job (?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?) exceeds requested (?:proc|disk) limit'
    - 'job \S+ exceeded (?:PROC|DISK) usage (?:hard|soft) limit'
  meaning: The job kept more processors busy, or used more local disk, than it requested.
  confirm: checkjob -v {job}
  fix: Limit the program's threads to `ppn`, or ask for more.
  resubmit: after-fix
  examples:
    - 'INFO:     job 4410 exceeds requested proc limit (7.90 > 1.00)'
    - 'job 4410 exceeded PROC usage hard limit (790 > 110)'

- id: maui.preempted
  title: The scheduler preempted the job
  cause: preempted
  tier: limit
  owner: user
  flags: [stop, step]
  match:
    - '\bMRMJobRequeue\(\d'
  meaning: The scheduler put the job back in the queue, as it does when a job of higher priority needs the nodes.
  confirm: checkjob -v {job}
  fix: >-
    The job starts again by itself. Write checkpoints so that it loses little, or use a QOS that is not preempted.
  resubmit: helps
  examples:
    - 'MRMJobRequeue(4410,JPeer,SC)'

- id: maui.node-down
  title: The scheduler marked a node down
  cause: node-failure
  tier: lost
  owner: admin
  flags: [daemon, fault, step]
  match:
    - 'node ''(?P<node>[A-Za-z][\w-]*)[\w.-]*'' (?:not detected in|marked down)'
    - 'PBS node (?P<node>[A-Za-z][\w-]*)[\w.-]* set to state Down'
    - 'node ''(?P<node>[A-Za-z][\w-]*)[\w.-]*'' changed states from \w+ to Down'
    - 'allocated node +(?P<node>[A-Za-z][\w-]*)[\w.-]* is in state Down'
  meaning: The node stopped reporting, or reported an error of its own.
  confirm: checknode {node}
  fix: >-
    {if user}Submit the job again.{end} {if admin}Check {node} and its pbs_mom. Jobs that are allocated to it will not
    finish.{end}
  resubmit: helps
  examples:
    - 'ALERT:    node ''n016'' not detected in 00:05:10'
    - 'INFO:     PBS node n016 set to state Down (down)'
    - 'INFO:     node ''n016'' changed states from Busy to Down'
    - 'WARNING:  allocated node             n016 is in state Down'
  near_misses:
    - 'INFO:     PBS node n016 set to state Idle (free)'

- id: maui.server-unreachable
  title: The scheduler cannot reach the PBS server
  cause: daemon-comms
  owner: admin
  flags: [daemon]
  match:
    - 'cannot connect to PBS server '''
    - 'cannot get node info: '
  meaning: No job starts until the scheduler can query pbs_server again.
  confirm: qstat -B
  fix: Restart pbs_server, then the scheduler.
  resubmit: needless
  examples:
    - 'ERROR:    cannot connect to PBS server ''pbs1''  rc: -1 (errno: 15010)'
    - 'ERROR:    cannot get node info: Premature end of message'

- id: maui.client-failed
  title: The scheduler does not answer
  cause: daemon-comms
  owner: admin
  match:
    - 'ERROR: +(?:cannot send request to server \S+|lost connection to server)'
  meaning: Maui or Moab is down or too busy, so no jobs are started.
  confirm: showq
  fix: '{if user}Queued jobs are kept. Try again later.{end} {if admin}Restart the scheduler.{end}'
  resubmit: needless
  examples:
    - 'ERROR:    cannot send request to server pbs1:42559 (server may not be running)'

- id: maui.start-failed
  title: PBS would not start the job
  cause: daemon-comms
  tier: broad
  owner: admin
  match:
    - 'job ''(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?)'' cannot be started: \(rc: '
    - 'cannot start job(?: \S+)? - RM failure'
    - '[Rr]eason: +RM(?:Failure|Reject)'
  meaning: The scheduler chose nodes, but the server or a MOM refused the job.
  confirm: checkjob {job}; pbsnodes -l
  fix: >-
    {if user}The job stays in the queue.{end} {if admin}Compare its allocated nodes with those that are down, and take
    the faulty one offline. Then run `releasehold {job}`.{end}
  resubmit: helps
  examples:
    - 'ERROR:    job ''4410'' cannot be started: (rc: 15041  errmsg: ''send failed''  hostlist: ''n016'')'
    - 'Messages:  cannot start job - RM failure, rc: 15041, msg: ''send failed'''
    - 'Holds:    Defer  (hold reason:  RMFailure)'

- id: maui.start-deferred
  title: The job was deferred after failed starts
  cause: launch
  role: cascade
  owner: admin
  match:
    - 'job ''(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?)'' deferred after \d+ failed start attempts'
  meaning: Several attempts to start the job failed, so the scheduler set it aside.
  confirm: checkjob {job}
  fix: Mend the error of the last attempt, then run `releasehold {job}`.
  resubmit: helps
  examples:
    - 'ALERT:    job ''4410'' deferred after 4 failed start attempts (API failure on last attempt)'

- id: maui.bank-failure
  title: The allocation manager does not answer
  cause: daemon-comms
  tier: broad
  owner: admin
  flags: [pending]
  match:
    - '[Rr]eason: +BankFailure'
  meaning: The scheduler could not check the job's account.
  confirm: checkjob {job}
  fix: Restart the allocation manager, then run `releasehold {job}`.
  resubmit: needless
  examples:
    - 'Holds:    Defer  (hold reason:  BankFailure)'

- id: maui.policy
  title: The job breaks a policy or cannot fit
  cause: bad-request
  owner: user
  flags: [pending]
  match:
    - '[Rr]eason: +(?:SystemLimitsExceeded|PolicyViolation|QOSAccess|CannotDebitAccount|NoFunds)'
    - 'insufficient total procs'
    - 'exceeds available partition procs'
    - 'job violates class configuration'
  meaning: The request is over a limit, uses a QOS or account that is not open to it, or is larger than the machine.
  confirm: checkjob -v {job}
  fix: Delete the job, correct the request or the account, and submit again.
  resubmit: after-fix
  examples:
    - 'Holds:    Batch  (hold reason:  PolicyViolation)'
    - 'job cannot run in partition DEFAULT (insufficient total procs: 512 > 384)'
    - 'Messages:  exceeds available partition procs'
    - 'Messages:  job violates class configuration ''wclimit too high for class'''
  near_misses:
    - 'job cannot run in partition DEFAULT (insufficient idle procs available: 4 < 32)'

- id: maui.deferred
  title: The job is deferred for lack of resources
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - '[Rr]eason: +NoResources'
    - 'cannot create reservation for +job(?: ''(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?)'')?'
    - 'job ''(?P<job>\d+(?:\[\d*\])?(?:\.[\w.-]*\w)?)'' cannot run \(deferring job for'
    - 'has the following hold\(s\) in place: +Defer'
  meaning: The scheduler found no set of nodes for the job. It tries again by itself, usually after an hour.
  confirm: checkjob -v {job}; pbsnodes -l
  fix: >-
    If the job is deferred again and again, no nodes in service can hold it: ask for less walltime, fewer processors or
    other node features. If `checkjob` lists allocated nodes, compare them with `pbsnodes -l`, since one that is down
    keeps the job from starting. {if admin}Take such a node offline, and run `releasehold {job}` to have the job tried
    at once.{end}
  resubmit: needless
  examples:
    - 'Holds:    Defer  (hold reason:  NoResources)'
    - 'ALERT:    cannot create reservation for job ''4410'''
    - 'ALERT:    job ''4410'' cannot run (deferring job for 3600 seconds)'
    - 'job 4410                 has the following hold(s) in place:  Defer'

- id: maui.waiting
  title: The job is waiting its turn
  cause: waiting
  tier: exit
  owner: user
  flags: [pending]
  match:
    - 'insufficient idle procs available'
    - 'idle procs do not meet requirements'
    - 'violates active (?:HARD|SOFT) MAX[A-Z]+ limit'
    - 'hold reason: +Admin'
  meaning: The processors are busy, the user is at a limit of running jobs, or an administrator holds the job.
  confirm: showstart {job}
  fix: Leave the job in the queue. `checkjob {job}` says why it waits; only staff can lift a system or batch hold.
  resubmit: needless
  examples:
    - 'job cannot run in partition DEFAULT (insufficient idle procs available: 4 < 32)'
    - 'job cannot run in partition DEFAULT (idle procs do not meet requirements : 0 of 32 procs found)'
    - 'job 4410 violates active HARD MAXJOB limit of 20 for user mira'
    - 'Holds:    System  (hold reason:  Admin)'
