# An error line in a ticket that no rule knows gets its cause from who printed it, and from its words. The first guess
# that fits is taken, always with low confidence.

- term: scheduler-daemon
  match:
    - '\b(?:slurm(?:ctl|db|step|rest)?d|pbs_(?:server|mom|sched|comm)|PBS_Server|sge_\w+|execd|qmaster|[ms]batchd|trqauthd)\b'
    - '^\W?\d{4}-\d\d-\d\dT[\d:.]+\] (?:error|fatal):'
    - ';(?:Svr|Node|Job|Req|Hook|Sched);'
  examples:
    - 'slurmctld pbs_mom PBS_Server sge_shepherd execd qmaster mbatchd trqauthd'
    - '[2026-03-04T10:12:40.001] error: no'
    - '03/04/2026 10:12:40;0001;Server@srv1;Svr;x'

- term: submit-command
  match:
    - '\b(?:sbatch|salloc|qsub|msub|bsub|qrsh|qlogin)(?:: | error| failed)'
  examples:
    - 'sbatch: error: no'

- term: scheduler-command
  match:
    - '\b(?:srun|squeue|sinfo|scontrol|sacct(?:mgr)?|scancel|qstat|qdel|qmgr|pbsnodes|bjobs|bkill): '
    - '%{submit-command}'
  examples:
    - 'squeue: error: no'
    - 'qsub: no'

- term: scheduler
  match:
    - '%{scheduler-daemon}'
    - '%{scheduler-command}'
  examples:
    - 'slurmd: error'
    - 'srun: error'

- term: failure
  match:
    - '(?i)(?:error|\berr\b|fatal|fail|abort|cannot|can''t|could ?n[o'']t|unable|timed out|refused|denied|invalid|\blost\b|\bbad\b)'
  examples:
    - 'bad lost error err fatal fail abort cannot can''t couldn''t unable timed out refused denied invalid'

# How a program labels an error.
- term: error-label
  match:
    - '\b(?:ERROR|FATAL|PANIC|ABORT)\b'
    - '(?i)\b(?:error|fatal|exception|critical|abort)(?:[:\]!]| (?:in|at|on|while|reading|opening) )'
    - '\w(?:Error|Exception):'
  examples:
    - 'ERROR FATAL PANIC ABORT'
    - 'Error in read_grid'
    - 'GridError: none'

- guess: guess.site-script
  title: A site script around the job reports an error
  cause: prolog-epilog
  tier: died
  owner: admin
  match:
    - '^(?=.*%{scheduler})(?=.*%{failure}).*(?i:prolog|epilog|spank|\bhook|pre-?exec|job_container)'
  meaning: A script or plugin that the site runs around each job failed.
  fix: Read the scheduler's log on {node} at that time, and run the script there by hand.
  resubmit: after-fix
  examples:
    - 'slurmd: error: the epilog lost its lock'

- guess: guess.credential
  title: The scheduler refused a credential
  cause: auth
  tier: died
  owner: admin
  match:
    - '^(?=.*(?:%{scheduler}|munge)).*(?i:munge|credential|authenticat|authori[sz]|\bjwt\b|kerberos|security violation|(?:unknown|invalid|bad|no such) (?:user|uid|gid)|getpw|passw)'
    - '(?i)(?:could not|couldn''t|cannot|unable to|failed to) (?:determine|look ?up|find|resolve|get) (?:the )?(?:current )?(?:user(?:name| name| account| info| id)|[ug]id\b(?!/)|passwd\b)'
    - '(?i)(?:kerberos|krb5|gssapi|\bafs\b|credentials cache).*(?:fail|expired|found)'
  meaning: A key or a ticket was refused, or a host does not know the user.
  confirm: ssh {node} 'id; date'
  fix: Compare the keys, clocks and user databases of the two hosts.
  resubmit: after-fix
  examples:
    - 'sbatch: error: the munge socket is gone'
    - 'FATAL: could not look up the user account'
    - 'krb5 renewal failed'

- guess: guess.scheduler-link
  title: Parts of the scheduler cannot talk
  cause: daemon-comms
  tier: died
  owner: admin
  match:
    - '^(?=.*%{scheduler}).*(?i:connect|socket|communicat|commlib|contact|unreachable|resolv|addrinfo|hostbyname|\bDNS\b|\brpc\b|protocol|\b(?:send|recv|receive)|_msg|\bport\b|not respond|heartbeat|\bbind\w* (?:to )?(?:address|port))'
  meaning: One part of the scheduler could not reach another, or got no usable answer.
  fix: Check that both daemons run the same version, that their names resolve, and that no firewall blocks their ports.
  resubmit: helps
  examples:
    - 'slurmd: error: the socket to the controller broke'

- guess: guess.refused
  title: The scheduler refused the request
  cause: bad-request
  tier: broad
  owner: user
  match:
    - '%{submit-command}(?!.*(?i:\.conf\b|plugin|command not found|waiting|no such file))'
    - '\bsrun: (?:error|fatal): .*(?:--\w|(?i:option|specif|request|invalid|mutually|exceed|allocate resources))'
    - '(?i)job (?:was )?not submitted|unable to run job|unable to read script file|cannot be used as (?:a )?submi'
    - '(?i)(?:project|account|queue|wall ?time|run ?time limit)(?: name| code| ID)? (?:must be|is required)'
    - '(?i)(?:must|need to) (?:specify|request|supply) (?:an? )?(?:valid )?(?:project|account|queue|wall ?time|run ?time)'
    - '(?i)exceeds (?:the )?(?:maximum|max|queue)\b.{0,30}?(?:wall ?time|queue|partition)'
  meaning: The scheduler, or the site's filter, does not take the request as it is written.
  confirm: '{limits}'
  fix: >-
    Change the option that the message names. If none is named, submit with only the queue, the account and a time
    limit, and add the rest one at a time.
  resubmit: after-fix
  examples:
    - 'qsub: a project must be given, not left out'
    - 'srun: error: --spread and --pack cannot be combined'
    - 'Too many cores. Job not submitted.'
    - 'Unable to run job: no'
    - 'Unable to read script file because of error: no'
    - 'this node cannot be used as a submit host'
    - 'ERROR: Walltime must be specified with -W'
    - 'ERROR: You must specify a project'
    - 'ERROR: 72 h exceeds the maximum for this queue'
  near_misses:
    - 'qsub: waiting for job 7322.srv to start'

- guess: guess.pinning
  title: Memory could not be locked for the network
  cause: resource-limit
  tier: failed
  owner: admin
  match:
    - '^(?=.*%{failure}).*(?i:(?<![a-z])pin(?:ning|ned)?(?:_| (?:\w+ )?(?:memory|pages))|reg_mr|(?:regist\w+|lock\w*) (?:\w+ )?memory|memory regist)'
  meaning: >-
    The network library could not lock the memory that it wanted. The job's limit on locked memory is too low, or
    the node has too little left.
  confirm: ssh {node} 'ulimit -l'
  fix: Let jobs lock any amount of memory. {if user}Meanwhile, run fewer processes on each node.{end}
  resubmit: after-fix
  examples:
    - 'net_pin_region(): registration failed'

- guess: guess.fabric
  title: A network library reports an error
  cause: interconnect
  tier: failed
  owner: admin
  match:
    - '^(?=.*%{failure}).*(?:\b(?:DAPL|dapl|open_hca|PAMI|LAPI|u?GNI|mxm_|MXM|HCOLL|SHARP|PSM[23]?\b|psm[23]?_|mlx[45]|hfi1|cxip_|EFA\b|RDMA|rdma_|ibv_|IBV_|UCX|uc[pt]_|HCA\b|[Mm]yrinet|mx_\w+|gm_\w+)|(?i:infiniband|openfabrics|openib|libfabric|\bverbs\b|queue pair)|OFI\b|_OFI_|_ofi|_ucx|btl_tcp|oob[_-]tcp|nem_tcp|netmod|Gloo|gloo|\bNET/)'
    - '^\s*MPIDI?_(?:OFI|UCX|nem_(?:tcp|ib|dapl|ofa|gni))\w*\(\d+\)'
  meaning: >-
    The library that carries messages between nodes failed. The network, an adapter or the choice of transport is at
    fault, unless a peer died first.
  confirm: ssh {node} ibstat
  fix: Check the adapters of the job's nodes. {if user}A run over TCP tells the network from the program.{end}
  resubmit: helps
  examples:
    - 'cn14: open_hca: getaddr_netdev ERROR: No such device'
    - 'MPIDI_OFI_send(106)....:'

- guess: guess.launcher
  title: The launcher reports an error
  cause: launch
  role: cascade
  owner: user
  match:
    - '^(?=.*%{failure}).*(?:\bHYD\w*_|\[(?:mpiexec|bstrap)|(?i:\bpmi[x2]?[_ :]|_pmi_)|\b(?:ORTE|PRTE|orte|prte)[_d]|\b(?:plm|ras|ess|rmaps)[:_]|\blsb_|lifeline|\btm_\w+|\bmpd\w*|\blamboot|mpispawn|MPI_Comm_spawn)'
    - '\b(?:mpirun|mpiexec|prterun|jsrun|aprun|blaunch|mpirun_rsh|pbsdsh|ibrun|srun)(?:\.hydra)?(?:: | was unable to)'
    - '(?i)(?:unable to|could not|cannot|failed to|error) (?:start|launch|spawn|place)\w* .{0,20}?(?:proxy|daemon|ranks|worker|slave|task)'
    - '\[(?:mpiexec|proxy:[\d:]+)@\S+\] \w+ \('
    - '%{launcher-sentence}'
    - '(?i)\b(?:machine ?file|host ?file|node ?file)\b.*(?:invalid|empty|not|error)'
  meaning: >-
    The launcher could not start the job's processes, or lost them. If one of them had already died, this is only
    the result.
  fix: >-
    Look for an earlier error. If there is none, check that the launcher and the program come from the same MPI
    module.
  resubmit: after-fix
  examples:
    - '[mpiexec@cn014] HYD_spawn (spawn.c:12): it failed'
    - 'blaunch: could not reach the host'
    - 'Cannot place all ranks on node list'
    - '[mpiexec@oak] parse_args (options.c:61): it is given twice'
    - 'PRTE was unable to go on'
    - 'the hostfile is not readable'

- guess: guess.configuration
  title: A scheduler's daemon reports an error
  cause: node-config
  tier: failed
  owner: admin
  match:
    - '^(?=.*%{scheduler})(?=.*%{failure}).*(?i:\.conf\b|config|plugin|cgroup|gres|topology|pars(?:e|ing)|hwloc|affinity|cpuset|spool|pid ?file|state ?(?:file|save)|nodename|dbus|mysql|database)'
  meaning: The daemon cannot work with its configuration, or with what it finds on its host.
  fix: Start the daemon in the foreground with more logging, and correct the setting that its first error names.
  resubmit: after-fix
  examples:
    - 'slurmd: fatal: the cgroup tree is not as configured'

- guess: guess.storage
  title: A file system reports an error
  cause: filesystem
  tier: failed
  owner: admin
  match:
    - '^(?=.*%{failure}).*(?:\b(?i:lustre|gpfs|beegfs|cephfs|cvmfs|pvfs2?|nfs)(?:Error)?(?:[: ]|_\w)(?<!/....)|\bmount(?:\.\w+)?: |ADIOI_Set_lock|(?i:\bf?lock(?:ing)? (?:the )?file|file lock))'
    - 'Remote I/O error|Input/output error|Transport endpoint is not|Structure needs cleaning|Read-only file system'
  meaning: A read, a write, a lock or a mount failed below the program, in the file system or its client.
  confirm: ssh {node} 'dmesg -T | tail -30'
  fix: Check the mount on {node} and the storage servers.
  resubmit: helps
  examples:
    - 'mount.lustre: mount of /scratch failed'
    - 'read: Remote I/O error, Input/output error, Transport endpoint is not connected, Structure needs cleaning, Read-only file system'

- guess: guess.gpu-driver
  title: The GPU's driver reports an error
  cause: gpu-fault
  tier: failed
  owner: admin
  match:
    - '^(?=.*%{failure}).*(?:\bNVRM\b|\bNVML\b|\bnvml|\bcuInit\b|amdgpu|(?i:nvlink|nvswitch|row[- ]remap))'
  meaning: The GPU or its driver failed, which a program cannot mend.
  confirm: ssh {node} nvidia-smi
  fix: Drain {node}, then reset the GPU or reboot.
  resubmit: helps
  examples:
    - 'nvmlInit failed with code 999'

- guess: guess.memory
  title: The program could not get memory
  cause: out-of-memory
  tier: error
  owner: user
  match:
    - '^(?=.*%{failure}).*(?i:(?<![a-z])(?:[mc]|re)?alloc(?:at(?:e|ing|ion))?(?![a-z])(?!.*(?:resource|node|job|port|tty))|\bshmget\b|\bmmap\b|(?:get|obtain|enough|more) memory|\bENOMEM\b|creat.{0,30}\b(?:bytes|words)\b)'
    - '(?i)(?:insufficient|not enough|out of) (?:\w+ )?(?:memory|heap|core\b)'
  meaning: An allocation was refused, by the system or by the program's own memory setting.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if memory_option} with `{memory_option}`{end}, or run fewer processes on each node. If the
    program has a memory setting of its own, raise that too.
  resubmit: after-fix
  examples:
    - 'grid_setup: allocation of the halo failed'
    - 'sort3: insufficient local memory'

- guess: guess.missing
  title: The program misses something
  cause: environment
  tier: failed
  owner: user
  match:
    - '^(?=.*(?:%{error-label}|^\S+: )).*(?i:(?:not|n''t) (?:be )?(?:installed|found|located|exist\b|executable\b|readable\b|write?able\b|set\b|in (?:your |the )?\$?path)|no such (?:file|directory|module|package)|(?:must|please|need to) (?:install|load the)|missing (?:required )?(?:dependenc|librar|package|module|executable|file))'
    - '(?i)(?:cannot|can''t|could not|couldn''t|unable to|failed(?: to)?) (?:write to|create|open(?:ing)?|find|locate|load|access|execute) (?:the )?(?:\w+ )?(?:file|dir|librar|module|package|executable|\W?/)'
  meaning: A program, library, file or setting that the job relies on is absent or unusable where it ran.
  fix: >-
    Check the name in the message from inside a job{if interactive}, as with `{interactive}`{end}. Load or install
    it in the job script itself.
  resubmit: after-fix
  examples:
    - 'ERROR the reference index could not be found'
    - 'Error, cannot write to file out/part7.fa'

- guess: guess.own-limit
  title: The program met a limit of its own
  cause: app-crash
  tier: failed
  owner: user
  match:
    - '(?i)\btoo (?:many|small|large|big|long|few|short)\b'
    - '(?i)\bexceed\w*|\boverflow\b'
    - '(?i)\binsufficient\b|\bincrease \w'
  meaning: The program stopped at a size or a count that it was built or set up for. Nothing points at the cluster.
  fix: Raise the setting that the line names, which may need a new build, or make the case smaller.
  resubmit: after-fix
  examples:
    - 'read_mesh: too many regions'
    - 'nlev exceeds MAXLEV'
    - 'neighbour table overflow'
    - 'name_buffer: insufficient room'
    - 'please increase lwork'

- guess: guess.bad-input
  title: The program refuses its input
  cause: app-crash
  tier: failed
  owner: user
  match:
    - '(?i)\b(?:invalid|illegal|unknown|unrecogni[sz]ed|unexpected|wrong|bad|missing|inconsistent) (?:\w+ )?(?:input|value|parameter|argument|format|keyword|option|directive|token|character|number|type|basis|end|eof)'
    - '^(?=.*%{error-label}).*(?i:syntax|pars(?:e|ing)\b|malformed|truncated|corrupt|must be |mismatch|reading|input)'
  meaning: The program stopped on what it was given. Nothing points at the cluster.
  fix: Check the input at the place that the line names, against the program's manual for this version.
  resubmit: after-fix
  examples:
    - 'geometry: unknown keyword "ngstrom"'
    - 'ERROR in record 88, the header is malformed'

- guess: guess.own-error
  title: The program reports an error of its own
  cause: app-crash
  tier: fallout
  owner: user
  match:
    - '^(?!.*%{scheduler}).*%{error-label}'
    - '^(?!.*%{scheduler})\W*(?:\d+:)*(?![A-Z][a-z]+:)[\w.]+(?:\(\))? ?: .*%{failure}'
    - '^\s*(?:STOP [1-9]|(?i:.*(?:error termination|terminated abnormally|abnormal termination|(?:not|failed to) converge|execution aborted|fatal error)))'
    - '^(?!.*%{scheduler})\s*[a-z]\w*_\w+ ?: +\S+ \S+ \S'
    - '%{routine-and-code}'
    - '^\W*(?:Failed|Unable) to \w'
  meaning: The program stopped itself, and this line is its reason. Nothing points at the cluster.
  fix: Look the line up in the program's manual or forum, and check the input against it.
  resubmit: after-fix
  examples:
    - 'ERROR the layer thickness is negative'
    - 'int_solve: the second pass failed     0'
    - 'STOP 3'
    - 'map_atoms: no match for atom 4'
    - 'grid_setup: odd number of shells        0'
    - 'Failed to bracket the minimum'
  near_misses:
    - 'slurmd: error: something new'
