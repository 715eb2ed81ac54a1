# The words in which people name a cause. They count only in tickets.

- id: prose.spot-reclaimed
  title: The cloud took a spot instance back
  cause: preempted
  tier: limit
  owner: user
  flags: [ticket]
  match:
    - 'Preempted instance|[Ii]nstance was preempted|\bSpot ?[Ee]viction\b'
  meaning: The node was a spot instance, which the provider may take back at any time.
  confirm: sacct -j {job} -D -o JobID,State,NodeList
  fix: Resubmit with --requeue and checkpoints, or use a partition of on-demand instances.
  resubmit: helps
  examples:
    - 'I think the instance was preempted overnight'

- id: prose.batch-denied
  title: The scheduler did not accept the user
  cause: auth
  tier: broad
  owner: admin
  flags: [ticket]
  match:
    - '(?:Kerberos|krb5|AFS) .{0,30}?(?:renewal|ticket|token|credential)s? .{0,20}?(?:failed|expired)'
  meaning: The server or the node does not know this user, or does not trust the host that the request came from.
  confirm: id; qmgr -c 'list server'
  fix: Check that the account exists on the server and the nodes, and that the submit host is allowed.
  resubmit: after-fix
  examples:
    - 'Kerberos ticket has expired for ana'

- id: prose.batch-request
  title: The scheduler refused the request
  cause: bad-request
  tier: broad
  owner: user
  flags: [ticket]
  match:
    - '(?:[Pp]roject|[Aa]ccount|[Qq]ueue|[Ww]all ?time|[Rr]un ?time limit)(?: name| code| ID)? (?:must be specified|is required)|You (?:must|need to) (?:specify|request|supply) (?:an? )?(?:valid )?(?:project|account|queue|wall ?time|run ?time)'
  meaning: An option is missing or malformed, or asks for what the queue does not give.
  confirm: qstat -Qf; bqueues -l
  fix: Correct the option that the message names, and submit again.
  resubmit: after-fix
  examples:
    - 'ERROR: Walltime must be specified with -W'

- id: prose.batch-node-lost
  title: The job's node was lost
  cause: node-failure
  tier: minor
  owner: admin
  flags: [ticket, last-resort, silence]
  match:
    - '(?:due to|because of|after) (?:a |the )?(?:node|host) (?:failure|crash)|node \S+ is down'
  meaning: The scheduler lost touch with a node while it ran the job.
  confirm: pbsnodes -ln; bhosts
  fix: Check {node} through its console, and resubmit.
  resubmit: helps
  examples:
    - 'my run ended because of a node failure'

- id: prose.batch-unkillable
  title: A deleted job does not go away
  cause: unkillable
  tier: died
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '\bjob_state = E\b|[Ss]tuck in (?:the )?(?:state )?\W?(?:E|[Ee]xiting|EXITING)\b|(?:cannot|can''t|can not|unable to) (?:be )?(?:qdel|bkill|delete|kill)\w* (?:a |my |the |this |these )?(?:\w+ )?jobs?\b|(?:qdel|bkill) (?:does(?:n''t| not) (?:work|remove|kill|delete)|has no effect|does nothing)'
  meaning: The job was told to end, but its node has not reported it gone. That is usually hung I/O or a hung node.
  confirm: qstat -f {job}; bjobs -l {job}
  fix: >-
    Look on {node} for processes in state D. Purge the job (qdel -p, qdel -W force, bkill -r) only when they are gone.
  resubmit: needless
  examples:
    - 'the array is stuck in the E state'

- id: prose.batch-ended
  title: Someone told the scheduler to end the job
  cause: cancelled
  tier: failed
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '[Jj]ob ''?\d+''? (?:was )?cancell?ed(?: by| -|$)|[Jj]ob (?:killed|deleted|terminated) by (?:owner|user|root|(?:the )?(?:LSF )?admin)'
  meaning: A bkill, qdel or canceljob ended the job.
  confirm: bhist -l {job}; tracejob {job}
  fix: Find who sent it in the job's history, and resubmit if it was a mistake.
  resubmit: helps
  examples:
    - 'I see that job 4410 was cancelled by someone'

- id: prose.batch-rejected
  title: A scheduler command refused the request
  cause: bad-request
  tier: fallout
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '(?:jobs|queue|partition|option|requests?) (?:are|is) (?:currently |no longer |not )+(?:supported|allowed|accepted|permitted)|exceeds (?:the )?(?:maximum|max|queue)\b.{0,30}?(?:wall ?time|limit|allowed)'
  meaning: The server, or the site's submit filter, does not take the request as it is written.
  confirm: qstat -Qf; bqueues -l
  fix: Change what the message names, and send the request again.
  resubmit: after-fix
  examples:
    - 'Array jobs are no longer supported on this cluster.'

- id: prose.fortran-abort
  title: The program stopped itself
  cause: app-crash
  tier: died
  owner: user
  flags: [ticket, last-resort]
  match:
    - '#\d+ +0x[0-9a-f]+ in \S*_MOD_|jwe\d{4}i-[us] |\bMPI_ABORT: '
  meaning: A Fortran program met an error and printed where it was. The reason is in the lines before.
  confirm: grep -i -B5 -m1 -E 'error|fatal' on the job's output
  fix: >-
    Read the program's own last message, and correct the input or the code. A build with -g -traceback -check names
    the line.
  resubmit: after-fix
  examples:
    - '#2  0x4a1f20 in __solver_MOD_advance'

- id: prose.mpi-network
  title: The MPI transport reported an error
  cause: interconnect
  tier: failed
  owner: admin
  flags: [ticket, last-resort, vague]
  match:
    - '(?:\b(?:DAPL|dapl_\w+|open_hca|PAMI|LAPI|uGNI|GNI_\w+|mxm_\w+|HCOLL|SHARP|PSM2|PSM3|(?:mlx4|mlx5)_\d|hfi1_\d|cxip_\w+|OFI \w+|EFA \w+|RDMA|InfiniBand|pml_ucx\.c|ib_(?:md|iface|verbs|device)\.c|mtl_ofi\w*\.[ch])\b)(?=.{0,80}?(?:\bERR\b|ERROR|[Ee]rror:|[Ff]ailed|FATAL|[Ff]atal|timed out))|(?:[Pp]ort|[Ll]ink) (?:is|went) (?:down|not active)\b'
  meaning: >-
    The library that carries MPI's messages failed. The fabric, an adapter or the choice of transport is at fault,
    unless a peer died first.
  confirm: ibstat; fi_info -l
  fix: Check the adapters of the job's nodes, and try the same run over TCP to tell the fabric from the program.
  resubmit: helps
  examples:
    - 'cn14:4410: open_hca: getaddr_netdev ERROR: No such device'

- id: prose.mpi-start
  title: The launcher reported an error
  cause: launch
  role: cascade
  owner: user
  flags: [ticket, last-resort]
  match:
    - 'HYDU?_\w+ \([^)]*\): \w|\baprun: (?:Apid|[A-Z][a-z]+ )|\b_pmi_\w+:'
    - '(?:[Uu]nable to|[Cc]ould not|[Cc]annot|[Ff]ailed to) (?:start|launch|spawn|place) .{0,20}?(?:proxy|orted|prted|mpispawn|ranks)'
  meaning: The program that starts the ranks failed. If a rank had already died, this is only the result.
  confirm: mpirun -n 2 hostname, inside a job on two nodes
  fix: Check the host list, the MPI module and password-less start between nodes, then look for an earlier error.
  resubmit: after-fix
  examples:
    - '[cn14:mpirun_rsh][child_handler] HYDU_sock_open (88): cannot listen'
    - 'Cannot place all ranks on node list'

- id: prose.refused
  title: The scheduler refused the request
  cause: bad-request
  tier: fallout
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '\bqsub: +(?!waiting|job \S+ (?:ready|completed|apparently)|[Cc]ommand not|not found)[A-Za-z]'
    - '[Jj]ob (?:submission )?(?:was |has been )?rejected'
  meaning: The submit command turned the request down. The wording is often the site's own, from a submit filter.
  confirm: Submit again with only the queue, the account and a time limit, then add the other options one at a time.
  fix: Change the option that the message names; the site's documentation lists the allowed values.
  resubmit: after-fix
  examples:
    - 'qsub: a project must be given with -P'
    - 'the job was rejected at once'
  near_misses:
    - 'qsub: waiting for job 7322.srv to start'

- id: prose.launcher
  title: The MPI launcher gave up
  cause: launch
  role: cascade
  beats: [prose.mpi-start]
  owner: user
  flags: [ticket, last-resort]
  match:
    - '\[(?:mpiexec|proxy:[\d:]+|bstrap:[\d:]+)@\S+\] (?:HYD|Error|ERROR|main |\w+ \()|PMI_Init|(?:PMI |PMI_|PMI2|PMIx|PMIX)(?=\w{0,12}\W{0,3}(?:ERROR|error|failed))'
    - '\b(?:mpirun|mpiexec|prterun|jsrun|aprun|blaunch|mpirun_rsh)(?:\.hydra)?(?:: (?:[Ee]rror|ERROR|[Uu]nable|[Cc]ould not|[Ff]ailed)| was unable to)'
  meaning: The launcher could not start the job's processes, or lost them, and names no deeper cause.
  confirm: mpirun -n 2 hostname
  fix: Run that in the same allocation. If it works, turn on the launcher's debug output and send the whole log.
  resubmit: after-fix
  examples:
    - '[mpiexec@cn014] HYD_spawn (spawn.c:12): it went wrong'
    - 'blaunch: could not reach the host'

- id: prose.fabric
  title: A network library reports an error
  cause: interconnect
  tier: failed
  owner: admin
  flags: [ticket, last-resort, vague]
  match:
    - '\b(?:libfabric|verbs|ibv_\w+|rdma_\w+|psm2_\w+|psm_\w+|btl_openib|btl_tcp)\b(?=.{0,100}?(?:failed|[Ee]rror|timed out))'
  meaning: The layer under MPI or NCCL failed to set up or to use a connection between nodes.
  confirm: ssh {node} ibstat
  fix: Resubmit on other nodes. An admin should check the links and error counters of those that the lines name.
  resubmit: helps
  examples:
    - 'rdma_resolve_addr: the lookup failed'

- id: prose.storage
  title: A file system's client reports an error
  cause: filesystem
  tier: failed
  owner: admin
  flags: [ticket, last-resort, vague]
  match:
    - '\bESTALE\b'
  meaning: The node had trouble with a shared file system.
  confirm: ssh {node} 'dmesg -T | tail -50'
  fix: Check the file system's servers and the node's mount, then resubmit.
  resubmit: helps
  examples:
    - 'open() gives ESTALE on two nodes'

- id: prose.exception
  title: The program ended with an exception
  cause: app-crash
  tier: fallout
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - 'SIGSEGV|SIGABRT|SIGFPE|MPI_Abort|MPI_ABORT|\bENDRUN\b|^\s*STOP [1-9]'
  meaning: The program stopped at an error of its own.
  confirm: Run the same input outside the scheduler, on a small case.
  fix: Read the message and the stack for the input or the line at fault.
  resubmit: after-fix
  examples:
    - 'my solver dies with a SIGFPE'

- id: prose.script-failed
  title: A site script around the job failed
  cause: prolog-epilog
  tier: broad
  owner: admin
  flags: [ticket]
  match:
    - '(?:[Pp]rolog|[Ee]pilog)\w*(?:\.\w+)?\b(?=[^.?]{0,60}?(?:failed|failure|timeout|timed out|exited with (?:status|code)|exit status [1-9]|not (?:found|executable)|can not be executed|denied)(?![^.]{0,60}\?))|\s\d+:\d\d +\d+ +\(Prolog\)'
  meaning: A prolog, an epilog or a SPANK plugin ended with an error or took too long.
  confirm: ssh {node} 'grep -i -e prolog -e epilog -e spank /var/log/slurm/slurmd.log | tail'
  fix: Run the script by hand on {node} as root, correct it, and resume the node.
  resubmit: after-fix
  examples:
    - 'error: /etc/slurm/epilog.sh: exited with status 0x0100'

- id: prose.full-listing
  title: A file system is full
  cause: disk-full
  tier: broad
  owner: user
  flags: [ticket]
  match:
    - '\s0 +100% /(?!snap|cvmfs|media|run/media)|(?:are|is) over (?:your |its |the )?(?:disk )?quota'
    - '\b(?:EDQUOT|ENOSPC)\b'
  meaning: The file system has no room left, for anyone or for this user.
  confirm: df -h . /tmp; quota -s
  fix: Delete or move files, or write to another file system, then resubmit.
  resubmit: after-fix
  examples:
    - '/dev/sda3  100G  100G  0 100% /tmp'
    - 'error code 122 (EDQUOT)'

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

- id: ticket.preempted
  title: The job was preempted
  cause: preempted
  tier: minor
  owner: user
  flags: [ticket, last-resort]
  match:
    - '[Jj]ob (?:was|has been|got) preempted'
    - '(?:[Jj]obs|instances?|[Nn]odes?|VMs?|[Ss]pot\S*) (?:is |are |was |were |gets? |got |being |keeps? (?:being|getting) )+pre-?empted(?! due to node)'
  meaning: The scheduler ended the job to make room for one of higher priority.
  confirm: sacct -D -j {job} -o JobID,State,Partition,QOS,End
  fix: Resubmit, with checkpoints and requeueing turned on, or use a queue that is not preempted.
  resubmit: helps
  examples:
    - 'Job was preempted and requeued'
    - 'Half of the jobs are being preempted.'

- id: prose.slurm-network
  title: A Slurm message could not be delivered
  cause: daemon-comms
  tier: died
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?:[Cc]annot|[Cc]an''t|[Cc]ould not|[Uu]nable to|[Ff]ailed to) (?:connect to|reach|contact|talk to|communicate with) (?:the )?(?:slurmctld|slurmd\b|slurmstepd|slurmrestd|[Ss]lurm (?:controller|daemon|database))'
    - '(?:slurmctld|slurmdbd|slurmd) (?:is |was )?(?:not available|unavailable|unreachable|not reachable|not running)|(?i:unable to contact slurm controller|socket timed out on send)'
  meaning: One part of Slurm could not reach another, or got no usable answer.
  confirm: scontrol ping
  fix: Check that both daemons run, that their names resolve and that no firewall blocks their ports or srun's.
  resubmit: helps
  examples:
    - 'agent: unable to reach slurmctld'
    - 'it looks as if slurmctld is not running'

- id: prose.unkillable
  title: A process hangs and cannot be killed
  cause: unkillable
  tier: minor
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?:[Uu]nkillable|UnkillableStepTimeout (?:reached|exceeded))\b(?![^.]{0,60}\?)|(?:stuck|hung|hangs?) in (?:the |a |an )?(?:\W?D\W? state|uninterruptible)'
  meaning: A process is blocked in the kernel, usually on a file system or a device, so no signal ends it.
  confirm: ssh {node} ps -eo pid,stat,wchan:30,cmd
  fix: Mend what the process waits for, or reboot {node}.
  resubmit: needless
  examples:
    - 'Both ranks are stuck in D state.'

- id: prose.gpu-memory
  title: A message says that GPU memory ran out
  cause: gpu-memory
  tier: broad
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:out of|not enough|insufficient|exceeds?(?: the)?(?: available| free| total)?|exhausted|lack of|(?:not|n''t) (?:have enough|fit in(?:to)?(?: the)?)) (?:free |available )?(?:gpu |device |video |cuda |graphics |hbm )(?:memory|mem\b|ram\b)(?![^.]{0,60}\?)'
    - '(?i)(?:gpu |device |video |cuda )memory (?:is |was |has been )?(?:insufficient|exhausted|not enough|not sufficient|too small|full\b|overflow|allocation (?:fail|error))(?![^.]{0,60}\?)'
    - '(?i)(?:out of|not enough|insufficient) vram|(?:enough|insufficient|out of) memory (?:\w+ )?(?:on|in) (?:the |your )?(?:gpu|device)|(?:cuda|gpu) oom\b|ran out of memory in memory space hbm|larger than the (?:maximum number of tokens that can be stored in|available) kv cache'
    - '(?i)only \d[\d.]* ?[kmg]i?b (?:of )?(?:free )?(?:device|gpu) memory'
  meaning: The program could not get memory on the GPU. Asking the scheduler for more host memory does not help.
  confirm: ssh {node} nvidia-smi
  fix: Use a smaller batch or problem, fewer processes on each GPU, or a GPU with more memory.
  resubmit: after-fix
  examples:
    - 'there is only 9 MiB free device memory left'
    - 'the mesh does not fit in GPU memory'
    - 'I guess the GPU memory is too small'
    - 'looks like a CUDA OOM to me'
  near_misses:
    - 'Total GPU memory: 80 GB'

- id: prose.out-of-memory
  title: A message says that memory ran out
  cause: out-of-memory
  tier: broad
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?i)(?<!cuda |gpu |hip )(?:out of|not enough|insufficient|(?:not|n''t) have enough) (?:free |available |system |host |physical |virtual |heap )?(?:memory|ram\b)(?! (?:\w+ )?(?:on|in) (?:the |your )?(?:gpu|device)| handler|[^.]{0,60}\?)'
    - '(?i)memory (?:limit |quota |usage )?(?:was |has been |is )?(?:exceeded|exhausted)(?![^.]{0,60}\?)|exceed(?:ed|s) (?:the |its |your )?(?:available |allowed |allocated |maximum |requested |physical )?memory\b(?![^.]{0,60}\?)|(?:used|requires?|needs?) more memory than'
    - '(?i)(?:could not|couldn''t|cannot|can''t|unable to|failed to|error(?: in| while)?) (?:re)?allocat(?:e|ing) (?:\w+ ){0,3}?(?:memory|array|buffer|matrix|workspace|heap|\d[\d.]* ?(?:bytes|words|[kmgt]i?b\b))|allocation (?:of \S+ (?:\w+ )?)?(?:has )?failed|mmap(?:\(\))? failed|bad allocation|allocation would exceed'
    - 'OOM[- _](?:[Kk]ill(?:ed|er)|[Ee]vent)(?![^.]{0,60}\?)|\boom[-_ ]kill(?:ed|er)\b(?![^.]{0,60}\?)|(?<!DumpOn)OutOfMemory|low on memory|Memory Efficiency: (?:99|\d{3,})\.\d+%|Exit Status: +-2[67]\b'
    - '(?i:memory allocation) (?:\w+ )?(?:failed|error|failure)'
  meaning: The program or the system reports that it could not get the memory it wanted.
  confirm: sacct -j {job} -o JobID,State,ReqMem,MaxRSS
  fix: Ask for more memory, or run fewer processes or threads on each node.
  resubmit: after-fix
  examples:
    - 'could not allocate the work array'
    - 'Memory Efficiency: 99.97% of 4.00 GB'
    - 'Memory allocation still failed after 10 retries'
    - 'I suspect we ran out of RAM'
    - 'it needs more memory than a node has'
  near_misses:
    - 'Is it out of memory?'
    - 'Memory Efficiency: 12.50% of 4.00 GB'

- id: prose.disk-full
  title: A message says that space ran out
  cause: disk-full
  tier: broad
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:out of|not enough|insufficient|(?:not|n''t) (?:have )?enough|no more|no free) (?:free |available )?(?:(?:disk|scratch|storage|temp\w*|tmp) space|space (?:left |available )?(?:on|in) |inodes|disk quota)(?![^.]{0,60}\?)'
    - '(?i)(?:disk|file ?system|scratch|/tmp|partition table|volume|home directory) (?:is |was |got |became |has )?(?:100% |completely )?(?:full\b|filled up)(?![^.]{0,60}\?)|(?:storage|inode|file|block|project|home) quota (?:is |was |has been )?(?:exceeded|reached)|exceeded (?:\w+ ){0,2}(?:disk|storage|inode) quota'
    - '(?:errno|Errno|error code|os error)\W{1,3}(?:28|122)\b|\s\d+[KM]? +100% /(?!snap|cvmfs|media|run/media)'
    - '(?:[Oo]ut of|[Nn]ot enough|[Ii]nsufficient) space\b(?![^.]{0,60}\?)'
  meaning: A write failed as the file system, or the user's share of it, is full.
  confirm: df -h and the site's quota command, for the working directory and TMPDIR
  fix: Free space or point the output and TMPDIR at a larger file system.
  resubmit: after-fix
  examples:
    - 'cannot go on, the disk is full'
    - 'the build ran out of space'
    - 'I think my home directory is full'
    - 'we have no free inodes'
    - 'it ends with error code 122'
  near_misses:
    - 'Is the disk full?'

- id: prose.time-limit
  title: A message says that time ran out
  cause: time-limit
  tier: minor
  owner: user
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:wall[- ]?time|wall[- ]?clock(?: time)?|time[- ]?limit|run[- ]?time limit)(?: limit)? (?:was |has been |is )?(?:exceeded|reached|expired|exhausted)(?![^.,]{0,60}\?)|(?:exceeded|reached|hit|ran out of) (?:the |its |their |your |my )?(?:maximum |allotted |requested |job )?(?:wall[- ]?time|wall[- ]?clock|time[- ]?limit)(?![^.]{0,60}\?)'
    - '(?i)(?:not|n''t) (?:finish|complete) with(?:in)? (?:[\w-]+ ){0,5}(?:wall ?clock|wall ?time|time limit)|(?:killed|cancell?ed|terminated|stopped) (?:at|by|due to|because of) (?:the |its )?(?:wall ?clock|wall ?time|time ?limit)(?![^.]{0,60}\?)'
    - 'Exit Status: +-2[89]\b|\b(?:[Ss]tate|[Ss]tatus|sacct)\b[a-z ]{0,20}?[ :="''`(]{1,3}TIMEOUT\b(?![^.]{0,60}\?)|\b[Jj]obs? (?:times?|timed) out (?:after|at) \d+ ?(?:h\b|hours|days)'
  meaning: The job used up the time that it had asked for.
  confirm: sacct -j {job} -o JobID,State,Elapsed,Timelimit
  fix: Ask for more time, or restart from a checkpoint.
  resubmit: after-fix
  examples:
    - 'Stopping early, walltime exceeded'
    - 'It did not finish within the wall time.'
    - 'Its state afterwards is TIMEOUT.'
  near_misses:
    - 'Requested walltime 04:00:00'

- id: prose.resource-limit
  title: A message names a limit of the process
  cause: resource-limit
  tier: broad
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:could not|couldn''t|cannot|can''t|unable to|failed to|error) (?:creat(?:e|ing)|start(?:ing)?|spawn(?:ing)?) (?:a |new |any |more |worker |the )*thread|too many (?:open )?(?:threads|processes|file descriptors|file handles|files open)|(?:out of|no more|no free) file (?:descriptors|handles)|(?:cannot|can''t|unable to|failed to) fork\b'
    - '(?i:(?:open files?|file descriptor|process|thread|stack(?: size)?|locked memory|memlock) limit) (?:\(?\d+\)? )?(?:is |was )?(?:too (?:small|low)|exceeded|reached)|(?:Errno|errno|os error)\W{1,3}24\b'
  meaning: The process met a limit on threads, open files, stack or locked memory.
  confirm: srun -w {node} bash -c 'ulimit -a'
  fix: Use fewer threads or files at once, or have the limit raised for jobs.
  resubmit: after-fix
  examples:
    - 'the open file limit is too low for 2000 partitions'
    - 'there are too many processes, it seems'
  near_misses:
    - 'open files (-n) 1024'

- id: prose.filesystem
  title: A message says that storage is failing
  cause: filesystem
  tier: broad
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?:Input/output error|Remote I/O error|Transport endpoint is not connected|Communication error on send|Structure needs cleaning|Read-only file system)(?![^.]{0,60}\?)|(?:errno|Errno|os error)\W{1,3}(?:5|116)\b(?![.\d])'
    - '(?i)(?:unable to|failed to|could not|cannot|can''t) (?:acquire|obtain|get) (?:a |the )?file lock|unable to lock (?:the )?file|file locking (?:is )?(?:disabled|not supported|failed)|stale (?:nfs )?(?:mount|handle)'
    - '\b(?:Lustre|lustre|GPFS|gpfs|BeeGFS|CephFS|CVMFS|cvmfs|NFS |nfs: )(?=[\w ]{0,30}?(?:not mounted|not responding|unmounted|evicted|went down|is down|hung\b|timed out))|\bmount(?:\.\w+)?: (?=.{0,120}?(?:failed|timed out|Connection refused|No such device|wrong fs type))'
  meaning: A read, a write, a lock or a mount failed below the program, in the file system or its client.
  confirm: ssh {node} 'dmesg -T | tail -30'
  fix: Check the mount on {node} and the storage servers. For locks, use a file system that supports them.
  resubmit: helps
  examples:
    - 'read of block 7 gave Remote I/O error'
    - 'could not acquire the file lock'
    - 'mount: /scratch: wrong fs type, bad option, bad superblock'
  near_misses:
    - 'Lustre: Mounted scratch-client'

- id: prose.gpu-fault
  title: A message says that the GPU is failing
  cause: gpu-fault
  tier: broad
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:gpu |gpus |nvlink )(?:\d+ )?(?:is |are |was |has )?(?:hang\b|hung\b|lost\b|missing\b|fell off|fallen off|in (?:a )?(?:bad|error) state|reset (?:is )?required)(?![^.]{0,60}\?)|double[- ]bit ecc|row[- ]remap\w* (?:fail|error|pending)|nvlink (?:fatal )?error|pending page (?:blacklist|retirement)s? +: yes'
    - '\bGPUs? (?:\w+ ){0,3}?(?:is|are) (?:not working|broken|faulty|dead|not detected|failing)(?![^.]{0,60}\?)|(?:bad|faulty|broken|dead) GPU\b|\bcuInit\b(?=.{0,40}?(?:failed|returned) (?:with )?(?:999|3\b|802))'
  meaning: The GPU or its driver reports a failure of its own, which a program cannot mend.
  confirm: ssh {node} 'nvidia-smi; dmesg -T | grep -i -e nvrm -e amdgpu | tail'
  fix: Drain {node}, then reset the GPU or reboot. Resubmit elsewhere meanwhile.
  resubmit: helps
  examples:
    - 'health check: GPU 3 is missing'
    - 'The second GPU on cn014 is not working.'
  near_misses:
    - 'NVRM: loading NVIDIA UNIX x86_64 Kernel Module'

- id: prose.hardware
  title: A message says that a part is failing
  cause: hardware
  tier: broad
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:uncorrect(?:able|ed)|correctable) (?:ecc |memory |dimm )errors?\b(?![^.]{0,60}\?)|machine[- ]check (?:error|exception|event)|(?:dimm|power supply|fan |psu )\s?\w{0,8} (?:has )?(?:failure|failed|fault)\b|(?:thermal|over-?temperature) (?:shutdown|event|trip)|temperature (?:is )?(?:critical|above (?:the )?(?:upper )?critical|greater than the upper)'
    - '(?i)(?:memory|ecc error) logging limit|\bdimm\w*\b(?=[^.?]{0,40}?(?:degraded|disabled|faulty|failure|bad\b))|(?:bad|faulty|failed|failing) (?:dimm|ram stick|memory module|power supply|motherboard|mainboard)|\bmce errors?\b'
    - '(?i)(?:hard drive|hard disk|disk drive|raid controller|hardware) (?:malfunction|failure|fault|has failed)(?![^.]{0,60}\?)'
    - 'Reason=[^\[\n]{0,40}?(?i:bad (?:memory|ram\b|disk|cpu)|memory errors?|hardware|\bdimm|\bpsu\b)'
  meaning: The kernel, the BMC or a monitor reports a failing memory module, disk, processor, fan or power supply.
  confirm: ssh {node} 'ipmitool sel elist | tail'
  fix: Drain {node} and have the part that the log names replaced.
  resubmit: helps
  examples:
    - 'Power supply 2 has failed'
    - 'DIMM_B2 has been disabled'
    - 'The log shows a hard drive failure.'
    - 'Reason=bad disk'
  near_misses:
    - 'EDAC MC: Ver: 3.0.0'

- id: prose.node-failure
  title: A message says that a node died
  cause: node-failure
  tier: minor
  owner: admin
  flags: [ticket, last-resort, silence]
  match:
    - '(?i)\bnodes? (?:[\w\[\],-]+ )?(?:has |had |have |was |is |are |keeps? )?(?:crashed|rebooted|rebooting|froze|frozen|died|went down|(?:became |become |becomes )?(?:unresponsive|unreachable)|stop(?:s|ped) responding)\b(?![^.]{0,60}\?)|due to (?:a )?node fail|(?:hard|soft) lockup\b(?![^.]{0,60}\?)|kernel panic\b(?![^.]{0,60}\?)'
    - '\b[Nn]ode (?:[a-z][a-z-]*\d[\w-]* )?(?:is |was )?[Dd]own\b(?![^.]{0,60}\?|, drained| or )'
    - '\b[Nn]odes? (?:\S+ )?(?:(?:is|are) (?:no longer|not) responding|failed to (?:boot|start|come (?:up|back)))(?![^.]{0,60}\?)'
    - '\b[Nn]odes? (?:\S+ )?(?:locks?|locked) up\b|\b[Nn]odes? (?:\S+ )?(?:freezes?|crashes|reboots|powers off)\b(?![^.]{0,60}\?)'
    - '(?<![\w./-])[a-z][a-z-]*\d[\w-]* (?:(?:is|was|went|has gone|appears|seems)(?: to be)? down|(?:has )?(?:rebooted|froze|became unresponsive|stopped responding))\b(?![^.]{0,60}\?|, drained| or | for maint)'
  meaning: A node crashed, froze or rebooted, and took its jobs with it.
  confirm: ssh {node} 'uptime; journalctl -k -b -1 | tail -30'
  fix: Resubmit. Read the node's console and BMC logs for the reason.
  resubmit: helps
  examples:
    - 'Then node cn014 stopped responding.'
    - 'Node cn014 is down again.'
    - 'node cn014 is no longer responding'
    - 'Under load the node locks up.'
    - 'Overnight oak12 went down.'
  near_misses:
    - 'Do you know if the node crashed?'

- id: prose.auth
  title: A message says that a right was refused
  cause: auth
  tier: error
  owner: admin
  flags: [ticket, last-resort]
  match:
    - '(?i)(?:token|credentials?|ticket|certificate|proxy) (?:has |have |is |was )?expired|no kerberos credentials|no credentials cache found|(?:could not|couldn''t|cannot|unable to|failed to) (?:determine|look ?up|find|resolve|get) (?:the )?(?:current )?(?:user(?:name| name| account| info| id|\b(?! \w))|[ug]id\b(?!/)|passwd\b)'
    - '(?i)(?:invalid|expired|rewound|replayed) (?:job |authentication )?credential|protocol authentication error'
  meaning: A key, token or ticket was missing, expired or refused, or the host does not know the user.
  confirm: ssh {node} 'munge -n | unmunge; id; date'
  fix: Renew the credential. If it is the cluster's own, compare keys, clocks and user databases between the hosts.
  resubmit: after-fix
  examples:
    - 'klist: No credentials cache found'
    - 'it answers with an invalid credential error'

- id: prose.environment
  title: A message says that something is missing
  cause: environment
  tier: failed
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '(?:(?i:error|fatal|exception|critical|abort)[:\]!]|ERROR |FATAL )(?i)(?=.{0,160}?(?:(?:not|n''t) (?:be )?(?:installed|found|located|exist\b|executable\b|readable\b|writable\b|writeable\b|set\b|in (?:your |the )?\$?path)|no such (?:file|directory|module|package)|(?:is|are) missing|(?:must|please|need to) (?:install|load the)|missing (?:required )?(?:dependenc|librar|package|module|executable)))'
    - '\bpermission denied\b(?! \(publickey)(?![^.]{0,60}\?)|\benroot-\w+: (?:failed|error)'
    - '(?:ERROR|[Ee]rror)\W{1,3}(?:[Cc]annot|[Cc]an''t|[Cc]ould not|[Cc]ouldn''t|[Uu]nable to) (?:write to|create|open|read) (?:the )?(?:output )?(?:file|dir)'
  meaning: A program, library, file or setting that the job relies on is absent or unusable where it ran.
  confirm: srun -w {node} --pty bash -l, and run the script's set-up lines there
  fix: Load or install what the message names, in the job script itself.
  resubmit: after-fix
  examples:
    - 'ERROR the reference index could not be found'
    - 'Error, cannot write to file out/part7.fa'
    - 'all I get is permission denied'
  near_misses:
    - '12 matches found, no error'

- id: prose.app-crash
  title: The program reports an error of its own
  cause: app-crash
  tier: fallout
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '(?:(?i:error|fatal|abort)[:\]!]|ERROR |FATAL )(?i)(?=.{0,160}?(?:invalid (?:input|value|parameter|argument|format)|malformed|truncated|corrupt|pars(?:e|ing)\b|out of (?:range|bounds)|division by zero|\bnan\b|not converge|singular\b|mismatch|unexpected (?:end|eof|token|char)|internal error|must be ))'
    - '(?i)\bsegfault(?:s|ed|ing)?\b(?![^.]{0,60}\?)|irrecoverable exception|error termination|stack ?trace:|finished abnormally, (?:err code|OS return value): -?(?:6|11)\b|check failed: |\bpanicked at\b'
    - '(?:(?i:error|fatal)[:\]!]|ERROR |FATAL )(?i)(?=.{0,160}?(?:not equal|negative\b|inconsisten|unphysical|too (?:large|small|big)|unknown (?:keyword|option|parameter)|unrecogni[sz]ed|not implemented|wrong number))'
    - '\b(?:CUDA|HIP|Kokkos|SYCL|OpenCL|cuBLAS|cuDNN|cuFFT)\]? (?:[Rr]untime )?(?:[Ee]rror|ERROR)(?::| \d| in | at )'
  meaning: The program stopped on its input or on a fault of its own. Nothing points at the cluster.
  confirm: Run the same input as a small interactive job.
  fix: Check the input against the message; if it is sound, report the error to the program's authors.
  resubmit: after-fix
  examples:
    - 'ERROR in record 88, the header is malformed'
    - 'An irrecoverable exception occurred.'
    - 'ERROR the layer thickness is negative'
    - '[HIP] Error: kernel.hpp:12'

- id: prose.launch
  title: A message says that tasks did not start
  cause: launch
  tier: fallout
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '(?i)(?:error|failed|failure|unable|could not|cannot|timed out|timeout) (?:to |while |in |when )?(?:launch|spawn|bootstrapp?|attach)(?:ing)?\b(?![^.]{0,60}\?)|\b(?:workers?|engines?|ranks?) (?:are |is |do |does |did )?(?:not|never|n''t|failed to) (?:connect|register|start|com(?:e|ing) up|show(?:ing)? up)'
  meaning: The launcher or the workflow tool could not start its processes, or they did not report back.
  confirm: Start hostname with the same launcher and options.
  fix: Read the workers' own logs, and check the launcher's options against the allocation.
  resubmit: after-fix
  examples:
    - 'Error launching the worker pool'
  near_misses:
    - 'Launching 4 workers'

- id: prose.bad-request
  title: A message says that the request is refused
  cause: bad-request
  tier: fallout
  owner: user
  flags: [ticket, last-resort, vague]
  match:
    - '(?i:cannot be used as (?:a )?submi\w+ host|(?:job )?submissions? (?:is |are )?(?:not allowed|not permitted|denied|disabled))'
    - '(?i)(?:requir|request|ask)(?:e?s|ed|ing)? (?:for )?more (?:processors|cpus|cores|nodes|gpus|tasks)\b(?=.{0,30}?\bthan\b)|\b(?:partition|queue|qos) (?:only allows|allows (?:at most|only|a maximum))'
  meaning: The request cannot run as it is written.
  confirm: Compare it with the limits of the queue or partition.
  fix: Change what the message names and submit again.
  resubmit: after-fix
  examples:
    - 'The case requires more cores, 512, than the queue has'
    - 'this node cannot be used as a submit host'

- id: wording.waiting
  title: The poster says that the job is queued
  cause: waiting
  tier: exit
  owner: user
  flags: [ticket, last-resort, pending]
  match:
    - '(?i)\b(?:been|was|stays?|staying|remains?|sits?|sitting|stuck|still|forever) (?:in |as |at |on )?(?:the |a )?(?:state |status )?\W?(?:pending|queued|queue\b|(?-i:PD\b|PEND\b|Q\b))(?=\W?(?: state| status)? (?:for (?:[\w-]+ ){0,3}(?:hours|days?|weeks?|ever)|since|forever|indefinitely|and never))'
    - '(?i)\breason(?: is| of| given is)?\W{1,3}(?:resources?|priority|dependency)\W(?![a-z])'
  meaning: The job has not started yet. The text does not give the scheduler's reason.
  confirm: squeue -j {job} -o %r, bjobs -p {job} or qstat -s {job}
  fix: Wait, or ask for less time or fewer nodes so that the job fits a gap.
  resubmit: needless
  examples:
    - 'It has been pending since Monday.'
    - 'It waits with the reason "priority".'
  near_misses:
    - 'The queue is called short.'

- id: prose.preempted-by
  title: The workflow's job was preempted
  cause: preempted
  tier: decisive
  owner: user
  flags: [ticket, stop]
  match:
    - 'due to (?:job )?pre-?emption|[Pp]reempted by (?:[Jj]ob|a higher|higher)|PreemptTime=\d{4}-'
  meaning: The scheduler ended the job to make room for another.
  confirm: sacct -j {job} -D -o JobID,State,Elapsed
  fix: Let it be requeued and resume from a checkpoint, or use a partition without preemption.
  resubmit: helps
  examples:
    - 'the run stopped due to preemption'
  near_misses:
    - 'PreemptTime=None'

- id: prose.job-time-limit
  title: The workflow's task ran out of time
  cause: time-limit
  owner: user
  flags: [ticket]
  match:
    - '[Jj]ob (?:reached|hit|exceeded) (?:its |the )?(?:wall ?time|time limit|maximum walltime)'
  meaning: The task ran for longer than the time that the workflow asked for on its behalf.
  confirm: sacct -j {job} -o JobID,State,Elapsed,Timelimit
  fix: Raise the time of that rule or process in the workflow's configuration.
  resubmit: after-fix
  examples:
    - 'my job hit its time limit'
