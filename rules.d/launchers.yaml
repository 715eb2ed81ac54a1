# IBM's Parallel Environment, jsrun and MPD, and last resorts for any launcher of MPI programs.

- id: poe.launch-failed
  title: POE could not start the tasks
  cause: launch
  tier: broad
  owner: user
  match:
    - 'ERROR: 0031-(?!250|161|300|365)\d{3}\b'
  meaning: IBM's Parallel Environment could not place or start the job's tasks; the numbered message says why.
  confirm: poe hostname
  fix: >-
    Make the task count, the affinity settings and the request agree, and unset MP_ variables left from another job.
  resubmit: after-fix
  examples:
    - 'ERROR: 0031-758 AFFINITY: [cn014] Oversubscribe: 8 tasks in total'

- id: poe.task-ended
  title: POE lost a task or a node's daemon
  cause: launch
  role: cascade
  owner: user
  match:
    - 'ERROR: 0031-(?:250|161|300)\b'
  meaning: A task ended early, and POE stopped the others.
  confirm: 'grep -m 5 -n -B 10 ''ERROR: 0031'' {output}'
  fix: Read what the first task to end printed before this line.
  resubmit: after-fix
  examples:
    - 'ERROR: 0031-161  EOF on socket connection with node cn014'

- id: launcher.failed
  title: The launcher could not start the tasks
  cause: launch
  tier: broad
  owner: user
  match:
    - 'cannot connect to local mpd|no mpd is running on this host|mpdboot_\S+ \(handle_mpd_output|mpdtrace: cannot connect'
    - 'only possible to use js commands within a job allocation|Could not find enough resources|(?:tm_spawn |tm_init |tm_poll )(?:failed|remote)|plm:tm: failed to (?:spawn|poll)|apsched: (?:the confirmed user|request exceeds|claim exceeds)'
    - 'PMK_KVS_Barrier|PMI_KVS_Commit unable|Unable to (?:initialize|start) PMI|The value of the MCA parameter "plm_rsh_agent" was set|unable to find an? (?:ssh|appropriate launcher)'
  meaning: The launcher's own daemons or its link to the scheduler failed before the program ran.
  confirm: mpirun -n 2 hostname
  fix: Run that inside an allocation. Use the launcher of the MPI library that the program was built with.
  resubmit: after-fix
  examples:
    - 'mpiexec_cn014: cannot connect to local mpd (/tmp/mpd2.console_ana)'
    - 'plm:tm: failed to spawn daemon, error code = 17000'
    - 'srun: error: PMK_KVS_Barrier duplicate request from task 0'

- id: ticket.mpi-mixed
  title: The parallel runtime is set up wrongly
  cause: environment
  tier: minor
  owner: user
  flags: [last-resort]
  match:
    - 'couldn''t open the help file|MPI startup\(\): (?:cannot open dynamic library|libfabric (?:is )?not found)|(?:hydra_pmi_proxy|hydra_bstrap_proxy|pmi_proxy|mpispawn|smpd): (?:No such file|not found|[Cc]ommand not found)|was built without (?:CUDA|GPU) support|requested CUDA support with the'
    - '(?:GLIBC|MPI) version mismatch|Incompatible (?:MPI|Open MPI|PMIx) version|mca: base: component_find: .{0,100}?is not compatible|I_MPI_ROOT (?:is not set|must be)|PBS_NODEFILE\W{0,2} (?:is )?(?:not set|undefined|Undefined|unbound)|PBS_O_WORKDIR: Undefined'
    - 'libgomp: Invalid value for environment variable'
    - 'An invalid value was supplied for an (?:MCA|enum) variable|Two mutually-exclusive MCA variables|Unable to locate the variable file|You requested to run with CUDA GPU Direct|You have specified more than one of the btl_|attempted to pass environment variables to Open MPI'
  meaning: >-
    The launcher or a library does not find its files or settings, as when two MPI modules are loaded or an installation was
    moved.
  confirm: which mpirun; ldd {program} | grep -i mpi
  fix: Load only the MPI that the program was built with, on every node.
  resubmit: after-fix
  examples:
    - 'But I couldn''t open the help file:'
    - 'Incompatible PMIx version'
    - 'libgomp: Invalid value for environment variable OMP_NUM_THREADS'
    - 'An invalid value was supplied for an enum variable.'

- id: ticket.mpi-start
  title: The launcher reported an error
  cause: launch
  role: cascade
  owner: user
  flags: [last-resort]
  match:
    - 'MPT (?:ERROR|Error): |\[mpispawn_\d+\]|\[mpirun_rsh\]|\bmpiexec_\S+ \(mpiexec \d+\): |\bapsched: |\bpbsdsh: |\bpbs_tmrsh: |\bblaunch: |\bibrun: (?:ERROR|[Ee]rror)|TACC:  ?ERROR|It looks like \w+_init failed|Unable to (?:start|launch|spawn) (?:the )?(?:MPI |remote )?(?:processes|daemons?|ranks|tasks)|MPI_ERR_SPAWN|Not enough (?:hosts|slots|nodes) in (?:the )?(?:host|machine|node) ?(?:file|list)|exceeds (?:the )?available (?:slots|cores|CPUs)|executing task of job \d+ failed'
  meaning: The program that starts the ranks failed. If a rank had already died, this is only the result.
  confirm: mpirun -n 2 hostname
  fix: Check the host list, the MPI module and password-less start between nodes, then look for an earlier error.
  resubmit: after-fix
  examples:
    - 'MPT ERROR: invalid option -ppn'

- id: ticket.no-thread
  title: A parallel runtime ran into a limit
  cause: resource-limit
  tier: broad
  owner: user
  match:
    - 'OMP: Error #\d+: Cannot (?:create thread|set thread stack)|The system has exhausted its available ranks|system limit exceeded on number of|Number of local ranks exceed the number of available OFI contexts|Job start failed\. +Can''t set "\w+" limit|[Nn]ot enough (?:hardware |PSM2? )?contexts'
    - 'fork error \(Resource temporarily|[Cc]annot create (?:cq|qp|srq)\b|[Ff]ailed to create (?:cq|qp|CQ|QP)\b.{0,40}?(?:allocate memory|temporarily unavailable)'
  meaning: The process asked for more threads, connections or adapter contexts than the node allows.
  confirm: ssh {node} 'ulimit -a'
  fix: Run fewer ranks or threads on each node, or have the limit raised.
  resubmit: after-fix
  examples:
    - 'OMP: Error #136: Cannot create thread.'
    - 'HYDU_create_process (launch.c:36): fork error (Resource temporarily unavailable)'

- id: ticket.mpi-notice
  title: An MPI library printed a notice
  cause: benign
  role: warning
  tier: fallout
  owner: user
  match:
    - 'unknown link width 0x|MPI startup\(\): Warning: |MPT Warning: |\blibfabric:\d+:\S*<warn>|UCX  ?WARN |WARNING: (?:release_mt library|There (?:is|are) .{0,40}?OpenFabrics)|\[LOG_CAT_\w+\] |NCCL WARN Could not find a path for pattern'
  meaning: The library fell back to another setting or transport, or noted something unusual, and went on.
  confirm: mpirun -n 2 hostname
  fix: If the results are right and the speed is normal, nothing needs doing.
  resubmit: needless
  examples:
    - 'cn14:rank0.a.out: unknown link width 0x20'

- id: ticket.launcher
  title: The MPI launcher gave up
  cause: launch
  role: cascade
  owner: user
  flags: [last-resort]
  match:
    - 'An? (?:internal )?(?:ORTE|PRTE) (?:daemon|error)|(?:ORTE|PRTE) (?:was unable|has|detected)\b|PMIX-ERROR'
    - '\b(?:mpirun|mpiexec|prterun|jsrun|aprun)(?:: [Ee]rror|: ERROR| was unable to)'
  meaning: The launcher could not start the job's processes, or lost them, and names no deeper cause.
  confirm: mpirun -n 2 hostname
  fix: Run that in the same allocation. If it works, turn on the launcher's debug output and send the whole log.
  resubmit: after-fix
  examples:
    - 'jsrun: Error: the job step was not created'
    - 'PRTE has detected a problem with its tree'
    - 'jsrun: Error in the resource set'

- id: wording.launch
  title: A message says that tasks did not start
  cause: launch
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - 'hwloc_set_\w*bind\w* (?:returned|failed)|Charmrun> (?:[Ee]rror|[Tt]imeout)|no lamd running|Unable to read host:port string|Timed out (?:after \d+ seconds )?(?:while )?waiting for (?:[\w-]+ ){1,4}to (?:open port|become available|start|connect|register)|Read -1, expected \d+, errno = 14\b'
    - 'topology information +for the following node is missing|A request has timed out and will therefore fail'
  meaning: The launcher or the workflow tool could not start its processes, or they did not report back.
  confirm: mpirun -n 2 hostname
  fix: Read the workers' own logs, and check the launcher's options against the allocation.
  resubmit: after-fix
  examples:
    - 'Timed out waiting for the notebook server to open port 8100'
    - 'A request has timed out and will therefore fail:'
  near_misses:
    - 'Launching 4 workers'
