# Grid Engine: kills at a limit, and what its commands and daemons say.

- id: scheduler.memory-kill
  title: The scheduler ended the job for its memory
  cause: out-of-memory
  tier: limit
  owner: user
  match:
    - 'has exceeded memory allocation on node|exceeds job (?:hard|master hard) limit "[hs]_(?:vmem|rss|data)"|killed by YARN for exceeding memory|[Jj]ob .{0,40}?killed due to exceeding (?:its )?memory'
  meaning: The job used more memory than it asked for.
  confirm: qstat -xf {job}
  fix: Ask for more memory, or run fewer tasks on each node.
  resubmit: after-fix
  examples:
    - 'Job 7340.srv has exceeded memory allocation on node cn014'

- id: scheduler.time-kill
  title: The scheduler ended the job at its time limit
  cause: time-limit
  tier: limit
  owner: user
  flags: [stop]
  match:
    - 'exceeded hard wallclock time|type=timeout severity=0|this job is timed-out|Job \d+ has exceeded its time limit|killed due to exceeding (?:its )?wall'
  meaning: The job was still running when its time ran out.
  confirm: qstat -xf {job}
  fix: Ask for more time, or write checkpoints and continue in a second job.
  resubmit: after-fix
  examples:
    - 'job 7341.1 exceeded hard wallclock time - initiate terminate method'
