# The words in which people name a cause. They count only in tickets. A last resort does not count in a question, a
# supposition or a denial.

- id: prose.spot-reclaimed
  title: The cloud took a spot instance back
  cause: preempted
  tier: limit
  owner: user
  flags: [ticket]
  match:
    - '[Ii]nstance was (?:preempted|reclaimed)'
  meaning: The node was a spot instance, which the provider may take back at any time.
  confirm: '{record}'
  fix: Resubmit with checkpoints{if requeue_option} and `{requeue_option}`{end}, or use on-demand instances.
  resubmit: helps
  examples:
    - 'the instance was preempted overnight'

- id: ticket.deleted-for-node
  title: The job was removed as its node failed
  cause: node-failure
  tier: lost
  owner: admin
  flags: [ticket, stop]
  match:
    - 'job preempted \(node failure\)'
  meaning: A node of the job failed, and the scheduler removed the job for that reason. Nobody cancelled it.
  confirm: '{node_status}'
  fix: Read the node's console and BMC logs for the reason. {if user}Please submit the job again.{end}
  resubmit: helps
  examples:
    - 'job preempted (node failure)'

- id: prose.preempted-by
  title: The job was preempted
  cause: preempted
  tier: decisive
  owner: user
  flags: [ticket, stop]
  match:
    - 'due to (?:job )?pre-?emption'
    - '[Pp]reempted by (?:[Jj]ob|a higher|higher)'
    - 'PreemptTime=\d{4}-'
  meaning: The scheduler ended the job to make room for another.
  confirm: '{record}'
  fix: Let it be requeued and resume from a checkpoint, or use a queue without preemption.
  resubmit: helps
  examples:
    - 'the run stopped due to preemption'
    - 'it was preempted by a higher priority'
    - 'PreemptTime=2026-03-04T10:12:40'
  near_misses:
    - 'PreemptTime=None'

- id: ticket.preempted
  title: The job was preempted
  cause: preempted
  tier: minor
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?:[Jj]obs?|instances?|[Nn]odes?|VMs?|[Ii]t|[Tt]hey) (?:\d+ )?(?:is |are |was |were |has been |gets? |got |being |keeps? (?:being|getting) )+pre-?empted(?! due to node)'
  meaning: The scheduler ended the job to make room for one of higher priority.
  confirm: '{record}'
  fix: Resubmit, with checkpoints and requeueing turned on, or use a queue that is not preempted.
  resubmit: helps
  examples:
    - 'Half of the jobs are being preempted.'

- id: prose.job-time-limit
  title: The job ran out of time
  cause: time-limit
  owner: user
  flags: [ticket]
  match:
    - '[Jj]ob (?:reached|hit|exceeded) (?:its |the )?(?:wall ?time|time limit|maximum walltime)'
  meaning: The job ran for longer than the time that was asked for.
  confirm: '{usage}'
  fix: Ask for more time{if time_option} with `{time_option}`{end}, or restart from a checkpoint.
  resubmit: after-fix
  examples:
    - 'my job hit its time limit'

- id: prose.time-limit
  title: The poster says that time ran out
  cause: time-limit
  tier: minor
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:wall[- ]?time|wall[- ]?clock(?: time)?|time[- ]?limit|run[- ]?time limit)(?: limit)? (?:was |has been |is )?(?:exceeded|reached|expired|exhausted)'
    - '(?i)(?:exceed(?:ed|s|ing)|reache[ds]|hits?|hitting|(?:ran|runs) (?:out of|into)) (?:the |its |their |your |my )?(?:maximum |allotted |requested |job |\d+[- ]?\w+ )?(?:wall[- ]?time|wall[- ]?clock|time[- ]?limit)'
    - '(?i)(?:not|n''t) (?:finish|complete) with(?:in)? (?:[\w-]+ ){0,5}(?:wall ?clock|wall ?time|time limit)'
    - '(?i)(?:killed|cancell?ed|terminated|stopped) (?:at|by|due to|because of) (?:the |its )?(?:wall ?clock|wall ?time|time ?limit)'
    - '\b(?:[Ss]tate|[Ss]tatus|sacct)\b[a-z ]{0,20}?[ :="''`(]{1,3}TIMEOUT\b'
    - '\b[Jj]obs? (?:times?|timed) out (?:after|at) \d+ ?(?:h\b|hours|days)'
  meaning: The job used up the time that it had asked for.
  confirm: '{usage}'
  fix: Ask for more time{if time_option} with `{time_option}`{end}, or restart from a checkpoint.
  resubmit: after-fix
  examples:
    - 'In the end the walltime was exceeded.'
    - 'They hit the 24 h time limit.'
    - 'It did not finish within the wall time.'
    - 'It was killed at its time limit.'
    - 'Its state afterwards is TIMEOUT.'
    - 'The job timed out after 12 hours.'
  near_misses:
    - 'Requested walltime 04:00:00'

- id: prose.batch-ended
  title: Someone told the scheduler to end the job
  cause: cancelled
  tier: failed
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '[Jj]ob ''?\d+''? (?:was )?cancell?ed(?: by| -|$)'
    - '(?i)(?:killed|deleted|terminated|cancell?ed) by (?:its |the |an? )?(?:owner\b|user\b|root|(?:LSF |system |sys)?admin|operator)'
  meaning: A person or a script removed the job.
  confirm: '{record}'
  fix: Find who did so in the job's record, and resubmit if it was a mistake.
  resubmit: helps
  examples:
    - 'I see that job 4410 was cancelled by someone'
    - 'It was deleted by an administrator.'

- id: prose.batch-unkillable
  title: A deleted job does not go away
  cause: unkillable
  tier: died
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '[Ss]tuck in (?:the )?(?:state )?\W?(?:E|[Ee]xiting|EXITING|dr|deleting)\b'
    - '(?i)(?:cannot|can''t|can not|unable to) (?:qdel|bkill|scancel|cancel|delete|kill|remove|get rid of) (?:a |my |the |this |these )?(?:\w+ )?(?:jobs?\b|\d{3})'
    - '(?:qdel|bkill) (?:does(?:n''t| not) (?:work|remove|kill|delete)|has no effect|does nothing)'
    - '(?:[Jj]obs?|[Ii]t) (?:won''t|will not|refuses? to) (?:die|go away|be (?:deleted|killed|cancell?ed))'
    - '(?:showing|shows?|shown|listed|displayed|state|status)(?: it)?(?: as| is| of)? \W?(?:CG|COMPLETING)\b'
  meaning: The job was told to end, but its node has not reported it gone. That is usually hung I/O or a hung node.
  confirm: '{status}'
  fix: Look on {node} for processes in state D. Remove the job by force only when they are gone, or after a reboot.
  resubmit: needless
  examples:
    - 'the array is stuck in the E state'
    - 'I can''t get rid of my job.'
    - 'and qdel does nothing'
    - 'The job refuses to die.'
    - 'squeue has been showing it as CG since noon'

- id: prose.unkillable
  title: A process hangs and cannot be killed
  cause: unkillable
  tier: minor
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '[Uu]nkillable\b'
    - '(?:stuck|hung|hangs?) in (?:the |a |an )?(?:\W?D\W? state|uninterruptible)'
  meaning: A process is blocked in the kernel, usually on a file system or a device, so no signal ends it.
  confirm: ssh {node} ps -eo pid,stat,wchan:30,cmd
  fix: Mend what the process waits for, or reboot {node}.
  resubmit: needless
  examples:
    - 'The processes are unkillable.'
    - 'Both ranks are stuck in D state.'

- id: prose.refused
  title: The scheduler refused the request
  cause: bad-request
  tier: fallout
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '(?:[Jj]obs?|[Ss]ubmissions?) (?:was |is |are |gets? |has been )?(?:rejected|refused)'
    - '(?i:(?:job )?submissions? (?:is |are )?(?:not allowed|not permitted|denied|disabled))'
    - '(?i)(?:requir|request|ask)(?:e?s|ed|ing)? (?:for )?more (?:processors|cpus|cores|nodes|gpus|tasks)\b(?=.{0,30}?\bthan\b)'
    - '(?i)\b(?:partition|queue|qos) (?:only allows|allows (?:at most|only|a maximum))'
  meaning: The request cannot run as it is written.
  confirm: '{limits}'
  fix: Submit again with only the queue, the account and a time limit, then add the other options one at a time.
  resubmit: after-fix
  examples:
    - 'the job was rejected at once'
    - 'Job submission is not permitted there.'
    - 'The case requires more cores, 512, than the queue has'
    - 'That queue allows only two nodes.'

- id: ticket.submit-failed
  title: A tool's call to submit a job failed
  cause: bad-request
  tier: broad
  beats: [job.failed]
  owner: user
  flags: [ticket, last-resort]
  match:
    - '\b(?:sbatch|qsub|bsub)\W? (?:command |submission |call )?(?:failed with|exited with|returned|produced) (?:a |an |non-?zero )*(?:exit|error|status|code|return)(?!.{0,8}\b(?:0|12[67])\b)'
  meaning: The scheduler did not take a job that the tool submitted. The tool does not show the reason that it gave.
  fix: Run the tool's submit command by hand, which prints the reason, and correct that option in the tool's settings.
  resubmit: after-fix
  examples:
    - 'RuntimeError: sbatch exited with status 1'
  near_misses:
    - 'qsub returned exit code 127'

- id: prose.crash
  title: The poster says that the program crashed
  cause: app-crash
  tier: fallout
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '\b(?:SIGSEGV|SIGABRT|SIGFPE|SIGBUS|SIGILL)\b'
    - '(?i)\bmpi_abort(?!.*\);)'
    - '(?i)\bseg(?:mentation)?[ -]?(?:fault|violation)'
    - '(?i)\b(?:dumps? core|core[ -]?dumps? (?:at|in|on|when|after))'
    - '(?i)\b(?:divi(?:de|sion) by zero|floating[ -]point exception|bus error|illegal instruction)'
  meaning: The program stopped at an error of its own.
  fix: Run a small case in a debugger, or with bounds checks on, to find the input or the line at fault.
  resubmit: after-fix
  examples:
    - 'my solver dies with a SIGSEGV, SIGABRT, SIGFPE, SIGBUS or SIGILL'
    - 'It ends in MPI_Abort.'
    - 'It segfaults at once.'
    - 'It dumps core.'
    - 'a division by zero, a floating point exception, a bus error or an illegal instruction'
    - 'There is a core dump at the end.'

- id: prose.script-failed
  title: A site script around the job failed
  cause: prolog-epilog
  tier: broad
  owner: admin
  flags: [ticket]
  match:
    - '(?:[Pp]rolog|[Ee]pilog)\w*(?:\.\w+)?\b(?=[^.?]{0,60}?(?:fail(?:ed|s|ure)|timeout|timed out|exited with (?:status|code)|exit status [1-9]|not (?:found|executable)|denied)(?![^.]{0,60}\?))'
    - '\s\d+:\d\d +\d+ +\(Prolog\)'
  meaning: A script that the site runs before or after each job ended with an error, or took too long.
  fix: Run the script by hand on {node} as root, correct it, and return the node to service.
  resubmit: after-fix
  examples:
    - 'Our prolog script fails on two nodes.'
    - '812 cpu fit ana R 9:12 1 (Prolog)'

- id: ticket.xid
  title: The GPU reported a hardware fault
  cause: gpu-fault
  tier: minor
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?:Xid |XID |xid )(?:error |code )?(?:48|6[234]|7[49]|9[245]|119|120|140)\b'
  meaning: That Xid number comes from the card or its firmware, not from the program.
  confirm: ssh {node} 'dmesg -T | grep Xid'
  fix: Drain {node} and reset the GPU. Replace it if the error returns.
  resubmit: helps
  examples:
    - 'The monitor logged Xid 79 twice.'

- id: prose.gpu-fault
  title: The poster says that a GPU is failing
  cause: gpu-fault
  tier: broad
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:gpu |gpus |nvlink )(?:\d+ )?(?:is |are |was |has )?(?:hang\b|hung\b|lost\b|missing\b|disappeared|fell off|fallen off|in (?:a )?(?:bad|error) state)'
    - '(?i)double[- ]bit ecc'
    - '\bGPUs? (?:\w+ ){0,3}?(?:is|are|seems? to be) (?:not working|broken|faulty|dead|not detected|failing)'
    - '(?:bad|faulty|broken|dead) GPU\b'
    - 'nvidia-smi\W? (?:hangs|fails|(?:shows|lists|sees) only)'
  meaning: The GPU or its driver has a failure of its own, which a program cannot mend.
  confirm: ssh {node} 'nvidia-smi; dmesg -T | grep -i -e nvrm -e amdgpu | tail'
  fix: Drain {node}, then reset the GPU or reboot. {if user}Meanwhile, `{exclude}` keeps your jobs off that node.{end}
  resubmit: helps
  examples:
    - 'health check: GPU 3 is missing'
    - 'It counts double-bit ECC errors.'
    - 'The second GPU on cn014 is not working.'
    - 'That node has a bad GPU.'
    - 'There nvidia-smi lists only three cards.'

- id: prose.scheduler-unreachable
  title: The scheduler cannot be reached
  cause: daemon-comms
  tier: died
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:cannot|can''t|could not|unable to|fail(?:s|ed) to) (?:connect to|reach|contact|talk to|communicate with) (?:the )?(?:slurm(?:ctld|d\b|dbd|stepd|restd| controller| daemon| database)|pbs_(?:server|mom)|(?:sge_)?qmaster|mbatchd)'
    - '(?i)(?:slurmctld|slurmdbd|slurmd|slurm controller|pbs_server|qmaster|mbatchd) (?:is |was |seems (?:to be )?)?(?:not available|unavailable|unreachable|not reachable|not running|not responding|down\b)'
    - '(?i)unable to contact slurm controller|socket timed out on send'
    - '\b(?:squeue|sinfo|sbatch|qstat|bjobs)\W? (?:commands? )?(?:just )?(?:hangs?|times? out|(?:is|are) (?:not responding|unresponsive))'
  meaning: One part of the scheduler could not reach another, or got no usable answer.
  confirm: '{if slurm}scontrol ping{end}'
  fix: Check that both daemons run, that their names resolve, and that no firewall blocks their ports.
  resubmit: helps
  examples:
    - 'The nodes cannot reach slurmctld.'
    - 'it looks as if slurmctld is not running'
    - 'unable to contact Slurm controller, or socket timed out on send'
    - 'Since noon squeue hangs.'

- id: prose.gpu-memory
  title: The text says that GPU memory ran out
  cause: gpu-memory
  tier: broad
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:out of|not enough|insufficient|exceeds?(?: the)?(?: available| free| total)?|exhausted|lack of|(?:not|n''t) (?:have enough|fit in(?:to)?(?: the)?)) (?:free |available )?(?:gpu |device |video |cuda |graphics |hbm )(?:memory|mem\b|ram\b)'
    - '(?i)(?:gpu |device |video |cuda )memory (?:is |was |has been )?(?:insufficient|exhausted|not enough|not sufficient|too small|full\b)'
    - '(?i)(?:out of|not enough|insufficient) vram'
    - '(?i)(?:enough|insufficient|out of) memory (?:\w+ )?(?:on|in) (?:the |your )?(?:gpu|device)'
    - '(?i)(?:cuda|gpu) oom\b'
  meaning: The program could not get memory on the GPU. Asking the scheduler for more host memory does not help.
  fix: Use a smaller batch or problem, fewer processes on each GPU, or a GPU with more memory.
  resubmit: after-fix
  examples:
    - 'the mesh does not fit in GPU memory'
    - 'the GPU memory is too small'
    - 'It runs out of VRAM.'
    - 'There is not enough memory on the GPU.'
    - 'looks like a CUDA OOM to me'
  near_misses:
    - 'Total GPU memory: 80 GB'

- id: prose.out-of-memory
  title: The text says that memory ran out
  cause: out-of-memory
  tier: broad
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?i)(?<!cuda |gpu |hip )(?:out[ -]of[ -]|not enough |insufficient |lack of |(?:not|n''t) have enough )(?:free |available |system |host |physical |virtual |heap )?(?:memory|ram\b)(?! (?:\w+ )?(?:on|in) (?:the |your )?(?:gpu|device)| handler)'
    - '(?i)memory (?:limit |quota |usage )?(?:was |has been |is )?(?:exceeded|exhausted)'
    - '(?i)exceed(?:ed|s|ing) (?:the |its |your |my )?(?:available |allowed |allocated |maximum |requested |physical )?memory\b'
    - '(?i)(?:used|uses|requires?|needs?) more memory than'
    - '(?i)(?:could not|couldn''t|cannot|can''t|unable to|fail(?:s|ed) to) (?:re)?allocate (?:\w+ ){0,3}?(?:memory|array|buffer|matrix|workspace|heap|\d[\d.]* ?(?:bytes|words|[kmgt]i?b\b))'
    - '(?i)\boom[- _](?:kill(?:ed|er)|event|error)'
    - '(?i:memory allocation) (?:\w+ )?(?:failed|fails|error|failure)'
  meaning: The job could not get the memory that it wanted.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if memory_option} with `{memory_option}`{end}, or run fewer processes or threads on each
    node.
  resubmit: after-fix
  examples:
    - 'we ran out of RAM'
    - 'I got an out-of-memory mail.'
    - 'Its memory limit was exceeded.'
    - 'It was stopped for exceeding its memory.'
    - 'it needs more memory than a node has'
    - 'It could not allocate the work array.'
    - 'It was OOM-killed.'
    - 'The memory allocation still fails.'
  near_misses:
    - 'Total memory: 64 GB'

- id: prose.full-listing
  title: A file system is full
  cause: disk-full
  tier: broad
  owner: user
  flags: [ticket]
  match:
    - '\s(?:0|\d+[KM]) +100% /(?!snap|cvmfs|media|run/media)'
    - '(?:are|is|am|I''m) over (?:your |its |the |my |our )?(?:disk )?quota'
  meaning: The file system has no room left, for anyone or for this user.
  confirm: df -h . /tmp; quota -s
  fix: Delete or move files, or write to another file system, then resubmit.
  resubmit: after-fix
  examples:
    - '/dev/sda3  100G  100G  0 100% /tmp'
    - 'My group is over its quota.'

- id: prose.disk-full
  title: The text says that space ran out
  cause: disk-full
  tier: broad
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:out of|not enough|insufficient|(?:not|n''t) (?:have )?enough|no more|no free) (?:free |available )?(?:(?:disk|scratch|storage|temp\w*|tmp) space|space (?:left |available )?(?:on|in) |inodes|disk quota)'
    - '(?i)(?:disk|file ?system|scratch|/tmp|/home|volume|home directory|storage) (?:is |was |got |became |has )?(?:100% |completely |almost )?(?:full\b|fill(?:ed|s) up)'
    - '(?i)(?:storage|inode|file|block|project|home|disk) quota (?:is |was |has been )?(?:exceeded|reached|full)'
    - '(?i)(?:exceeded|hit|reached) (?:\w+ ){0,2}(?:disk|storage|inode) quota'
    - '(?:[Rr]an|[Rr]uns?|[Rr]unning|is|are) out of space\b'
    - '\b(?:EDQUOT|ENOSPC)\b'
  meaning: A write failed as the file system, or the user's share of it, is full.
  confirm: df -h . /tmp; quota -s
  fix: Free space, or point the output and TMPDIR at a larger file system.
  resubmit: after-fix
  examples:
    - 'we have no free inodes'
    - 'my home directory is full'
    - 'Our project quota is reached.'
    - 'I have hit my storage quota.'
    - 'the build ran out of space'
    - 'write() gives EDQUOT or ENOSPC'
  near_misses:
    - 'name_buffer: insufficient space'

- id: prose.resource-limit
  title: The text names a limit of the process
  cause: resource-limit
  tier: broad
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:could not|couldn''t|cannot|can''t|unable to|fail(?:s|ed) to) (?:create|start|spawn) (?:a |new |any |more |worker |the )*thread'
    - '(?i)too many (?:open )?(?:threads|processes|file descriptors|file handles|files open)'
    - '(?i)(?:out of|no more|no free) file (?:descriptors|handles)'
    - '(?i)(?:cannot|can''t|unable to|failed to) fork\b'
    - '(?i:(?:open files?|file descriptor|process|thread|stack(?: size)?|locked memory|memlock) limit) (?:\(?\d+\)? )?(?:is |was )?(?:too (?:small|low)|exceeded|reached)'
  meaning: The process met a limit on threads, open files, stack or locked memory.
  confirm: ssh {node} 'ulimit -a'
  fix: >-
    Raise the limit that the scheduler's daemon passes on to jobs. {if user}Meanwhile, use fewer threads or files at
    once.{end}
  resubmit: after-fix
  examples:
    - 'It cannot start any more threads.'
    - 'there are too many processes, it seems'
    - 'It runs out of file descriptors.'
    - 'The shell cannot fork.'
    - 'the open file limit is too low for 2000 partitions'
  near_misses:
    - 'open files (-n) 1024'

- id: prose.filesystem
  title: The text says that storage is failing
  cause: filesystem
  tier: broad
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)\b(?:input/output|i/o) errors? (?:on|when|while|from|reading|writing)'
    - '(?i)(?:unable to|failed to|could not|cannot|can''t) (?:acquire|obtain|get) (?:a |the )?file lock'
    - '(?i)stale (?:nfs )?(?:mount|handle)'
    - '\bESTALE\b'
    - '(?i)(?:\b(?:lustre|gpfs|beegfs|cephfs|cvmfs|nfs|file ?system|scratch|home director(?:y|ies))|/home|/work|/projects?)\b[\w ]{0,30}?(?:(?:not|n''t|no longer) (?:mounted|responding)|unmounted|evicted|went down|is down|hung\b|hangs\b)'
  meaning: A read, a write, a lock or a mount failed below the program, in the file system or its client.
  confirm: ssh {node} 'dmesg -T | tail -30'
  fix: Check the mount on {node} and the storage servers. For locks, use a file system that supports them.
  resubmit: helps
  examples:
    - 'I get I/O errors when I list it.'
    - 'It could not acquire the file lock.'
    - 'There is a stale mount.'
    - 'open() gives ESTALE on two nodes'
    - 'On that node /scratch is not mounted.'
  near_misses:
    - 'Lustre: Mounted scratch-client'

- id: prose.network
  title: The poster says that a link is down
  cause: interconnect
  tier: failed
  owner: admin
  flags: [ticket, last-resort, vague]
  match:
    - '(?:[Pp]ort|[Ll]ink|InfiniBand|[Ii]nfiniband|switch) (?:is|was|went) (?:down|not active)\b'
  meaning: A node has lost its connection to the cluster's network.
  confirm: ssh {node} ibstat
  fix: Check the cable, the adapter and the switch's port, and keep jobs off {node} meanwhile.
  resubmit: helps
  examples:
    - 'Its second port is down.'

- id: prose.hardware
  title: The text says that a part is failing
  cause: hardware
  tier: broad
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:uncorrect(?:able|ed)|correctable) (?:ecc |memory |dimm )errors?\b'
    - '(?i)machine[- ]check (?:error|exception|event)|\bmce errors?\b'
    - '(?i)(?:dimm|power supply|fan |psu )\s?\w{0,8} (?:has )?(?:failure|failed|fault)\b'
    - '(?i)(?:thermal|over-?temperature) (?:shutdown|event|trip)|\boverheat(?:s|ed|ing)\b'
    - '(?i)\bdimm\w*\b(?=[^.?]{0,40}?(?:degraded|disabled|faulty|failure|bad\b))'
    - '(?i)(?:bad|faulty|failed|failing) (?:dimm|ram stick|memory module|power supply|motherboard|mainboard)'
    - '(?i)(?:hard drive|hard disk|disk drive|raid controller|hardware) (?:malfunction|failure|fault|has failed)'
    - 'Reason=[^\[\n]{0,40}?(?i:bad (?:memory|ram\b|disk|cpu)|memory errors?|hardware|\bdimm|\bpsu\b)'
  meaning: A memory module, disk, processor, fan or power supply is failing.
  confirm: ssh {node} 'ipmitool sel elist | tail'
  fix: Drain {node} and have the part replaced.
  resubmit: helps
  examples:
    - 'It logs correctable memory errors.'
    - 'a machine check event, and more MCE errors'
    - 'Power supply 2 has failed'
    - 'It overheats, up to a thermal shutdown.'
    - 'DIMM_B2 has been disabled'
    - 'It has a faulty memory module.'
    - 'The log shows a hard drive failure.'
    - 'Reason=bad disk'

- id: prose.node-failure
  title: The text says that a node died
  cause: node-failure
  tier: minor
  owner: admin
  flags: [ticket, last-resort, silence]
  match:
    - '(?i)(?<!on one |on two |single |multiple |multi-|on \d |on \d\d )\bnodes? (?!(?:but|and|it|then|job|run|code|program)s? )(?:[\w\[\],-]+ )?(?:has |had |have |was |is |are |keeps? )?(?:crashed|crashing|rebooted|rebooting|froze|frozen|died|(?:went|goes|going) down|(?:became |become |becomes )?(?:unresponsive|unreachable)|stop(?:s|ped) responding)\b'
    - '(?:due to|because of|after) (?:a |the )?(?:node|host) (?:fail|crash)'
    - '(?i)(?:hard|soft) lockup\b|kernel panic\b'
    - '\b[Nn]odes? (?:[a-z][a-z-]*\d[\w-]* )?(?:is |was |are |were |seems? to be |appears? to be )?(?:[Dd]own|DOWN)\b(?!, drained|, DRAINED| or | for maint)'
    - '\b[Nn]odes? (?:\S+ )?(?:(?:is|are) (?:no longer|not) responding|failed to (?:boot|start|come (?:up|back)))'
    - '(?<!on one |on two |single |multiple |multi-|on \d |on \d\d )\b[Nn]odes? (?!(?:but|and|it|then|job|run|code|program)s? )(?:\S+ )?(?:lock(?:s|ed)? up|freezes?|crashes|reboots|powers off|shuts? down)\b'
    - '(?<![\w./-])[a-z][a-z-]*\d[\w-]* (?:(?:is|was|went|has gone|appears|seems)(?: to be)? down|(?:has )?(?:rebooted|froze|became unresponsive|stopped responding))\b(?!, drained| or | for maint)'
  meaning: A node crashed, froze or rebooted, and took its jobs with it.
  confirm: ssh {node} 'uptime; journalctl -k -b -1 | tail -30'
  fix: Read the node's console and BMC logs for the reason. {if user}Please submit again any job that was running there.{end}
  resubmit: helps
  examples:
    - 'Then node cn014 stopped responding.'
    - 'my run ended because of a node failure'
    - 'a soft lockup, then a kernel panic'
    - 'Node cn014 is down again.'
    - 'node cn014 is no longer responding'
    - 'Under load the node locks up.'
    - 'Overnight oak12 went down.'
  near_misses:
    - 'It runs on a node but crashes on two.'
    - 'The run on 16 nodes crashed.'

- id: prose.auth
  title: The text says that a right was refused
  cause: auth
  tier: error
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:token|credentials?|ticket|certificate|proxy) (?:has |have |is |was )?expired'
    - '(?i)(?:invalid|expired|rewound|replayed) (?:job |authentication )?credential'
  meaning: A key, token or ticket was missing, expired or refused.
  confirm: ssh {node} 'id; date'
  fix: Renew the credential. If it is the cluster's own, compare keys, clocks and user databases between the hosts.
  resubmit: after-fix
  examples:
    - 'My Kerberos ticket has expired.'
    - 'it answers with an invalid credential error'

- id: prose.environment
  title: The poster says that something is missing
  cause: environment
  tier: failed
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '\bpermission denied\b(?! \(publickey)'
    - '(?i)(?:cannot|can''t|can not|does not|doesn''t|unable to|fails to) (?:find|load|locate|import) (?:the |my |any |its )?(?:\S+ )?(?:modules?|librar(?:y|ies)|packages?|executable|binary|conda)\b'
    - '(?i)\b(?:module|library|package|command|executable)s? (?:\S+ )?(?:is|are|was) (?:not found|missing|not installed|not available)'
  meaning: A program, library, file or setting that the job relies on is absent or unusable where it ran.
  confirm: module list
  fix: Load or install what is missing, in the job script itself. `{interactive}` opens a shell on a node, to try it.
  resubmit: after-fix
  examples:
    - 'all I get is permission denied'
    - 'The job can''t find the hdf5 library.'
    - 'On the nodes the module is missing.'

- id: prose.launch
  title: The poster says that tasks did not start
  cause: launch
  tier: fallout
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '(?i)(?:fail(?:s|ed)|unable|could not|cannot|can''t) (?:to )?(?:launch|spawn|bootstrap)\b'
    - '(?i)\b(?:workers?|engines?|ranks?|slaves?) (?:are |is |do |does |did )?(?:not|never|n''t|failed to) (?:connect|register|start|com(?:e|ing) up|show(?:ing)? up)'
  meaning: The launcher or the workflow tool could not start its processes, or they did not report back.
  fix: Start `hostname` with the same launcher and options, and read the workers' own logs.
  resubmit: after-fix
  examples:
    - 'It fails to spawn the pool.'
    - 'The workers never connect.'
  near_misses:
    - 'Launching 4 workers'

- id: ticket.all-rank-zero
  title: Each process runs by itself
  cause: launch
  tier: failed
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?i)\b(?:rank|process) 0 (?:out )?of 1\b(?=.{0,120}\b(?:rank|process) 0 (?:out )?of 1\b)'
  meaning: >-
    Each process takes itself for the only one. That happens when the launcher comes from another MPI than the program
    was built with.
  fix: Load one MPI module, build the program with its compiler wrapper, and start it with that module's launcher.
  resubmit: after-fix
  examples:
    - 'oak is rank 0 of 1, elm is rank 0 of 1'
  near_misses:
    - 'rank 0 of 16, rank 1 of 16'

- id: wording.waiting
  title: The poster says that the job is queued
  cause: waiting
  tier: exit
  owner: user
  flags: [ticket, last-resort, pending]
  match:
    - '(?i)\b(?:been|stays?|stayed|staying|remains?|sits?|sat|sitting|stuck|still|forever|keeps?|always) (?:in |as |at |on )?(?:the |a )?(?:state |status )?\W?(?:pending|queued|queuing|queueing)'
    - '(?i)\b(?:stays?|stayed|staying|remains?|sits?|sat|sitting|stuck|been|still|waits?|waiting) (?:in|at|as) (?:the |a )?(?:state |status )?\W?(?:queue\b|(?-i:PD|PEND|Q|qw|hqw)\b)'
    - '(?i)\b(?<!was |were )(?:pending|queued) (?:for ?ever|indefinitely|for (?:[\w-]+ ){0,3}(?:hours|days?|weeks?))'
    - '(?i)\b(?:keeps? waiting|waits?|waiting) (?:until|till|for) (?:\w+ ){0,3}(?<!the |my |\ba )jobs?\b(?! \S* ?to start)'
    - '(?i)\breason(?: is| of| given is)?\W{1,3}(?:resources?|priority|dependency)\W(?![a-z])'
  meaning: >-
    A job waits until what it asks for is free and its turn has come, unless a limit, a hold or another job keeps it
    back. The scheduler records which.
  confirm: '{status}'
  fix: A job that asks for less time or fewer nodes fits a gap sooner.
  resubmit: needless
  examples:
    - 'It has been pending since Monday.'
    - 'They stay in qw all day.'
    - 'Job pending for two days'
    - 'It waits until all other jobs are done.'
    - 'It waits with the reason "priority".'
  near_misses:
    - 'The queue is called short.'
