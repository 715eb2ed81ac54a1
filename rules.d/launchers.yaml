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
    - 'cannot connect to local mpd'
    - 'no mpd is running on this host'
    - 'mpdboot_\S+ \(handle_mpd_output'
    - 'mpdtrace: cannot connect'
    - 'only possible to use js commands within a job allocation'
    - '(?:tm_spawn |tm_init |tm_poll )(?:failed|remote)'
    - 'plm:tm: failed to (?:spawn|poll)'
    - 'apsched: (?:the confirmed user|request exceeds|claim exceeds)'
    - 'PMK_KVS_Barrier'
    - 'PMI_KVS_Commit unable'
  meaning: The launcher's own daemons or its link to the scheduler failed before the program ran.
  confirm: mpirun -n 2 hostname
  fix: Run that inside an allocation. Use the launcher of the MPI library that the program was built with.
  resubmit: after-fix
  examples:
    - 'mpiexec_cn014: cannot connect to local mpd (/tmp/mpd2.console_ana)'
    - 'plm:tm: failed to spawn daemon, error code = 17000'
    - 'srun: error: PMK_KVS_Barrier duplicate request from task 0'
    - '  1. no mpd is running on this host'
    - 'mpdboot_n013 (handle_mpd_output 420): from mpd on n014, invalid port info:'
    - 'mpdtrace: cannot connect to the console'
    - 'Error: It is only possible to use js commands within a job allocation unless CSM is running'
    - 'pbsdsh: tm_init failed, rc = TM_ENOTCONNECTED (17002)'
    - 'apsched: request exceeds max nodes, alloc'
    - 'srun: error: PMI_KVS_Commit unable to send'

- id: ticket.mpi-mixed
  title: The parallel runtime is set up wrongly
  cause: environment
  tier: minor
  owner: user
  flags: [last-resort]
  match:
    - 'couldn''t open the help file'
    - 'MPI startup\(\): (?:cannot open dynamic library|libfabric (?:is )?not found)'
    - '(?:hydra_pmi_proxy|hydra_bstrap_proxy|pmi_proxy|mpispawn|smpd): (?:No such file|not found|[Cc]ommand not found)'
    - 'Incompatible (?:MPI|Open MPI|PMIx) version'
    - 'PBS_NODEFILE\W{0,2} (?:is )?(?:not set|undefined|Undefined|unbound)'
    - 'libgomp: Invalid value for environment variable'
  meaning: >-
    The launcher or a library does not find its files or settings, as when two MPI modules are loaded or an installation
    was moved.
  confirm: which mpirun; ldd {program} | grep -i mpi
  fix: Load only the MPI that the program was built with, on every node.
  resubmit: after-fix
  examples:
    - 'But I couldn''t open the help file:'
    - 'Incompatible PMIx version'
    - 'libgomp: Invalid value for environment variable OMP_NUM_THREADS'
    - '[0] MPI startup(): cannot open dynamic library libdat2.so.2'
    - 'bash: hydra_pmi_proxy: No such file'
    - 'error: PBS_NODEFILE is not set'

- id: ticket.mpi-start
  title: The launcher reported an error
  cause: launch
  role: cascade
  owner: user
  flags: [last-resort]
  match:
    - 'MPT (?:ERROR|Error): '
    - '\bmpiexec_\S+ \(mpiexec \d+\): '
    - '\bapsched: '
    - '\bpbsdsh: '
    - '\bpbs_tmrsh: '
    - '\bblaunch: '
    - 'TACC:  ?ERROR'
    - ':(?:mpispawn_\d+|mpirun_rsh)\]\[\w+\] '
  meaning: The program that starts the ranks failed. If a rank had already died, this is only the result.
  confirm: mpirun -n 2 hostname
  fix: Check the host list, the MPI module and password-less start between nodes, then look for an earlier error.
  resubmit: after-fix
  examples:
    - 'MPT ERROR: invalid option -ppn'
    - '[n013:mpirun_rsh][process_mpispawn_connection] lost a connection'
    - 'mpiexec_n013 (mpiexec 392): no msg recvd from mpd when expecting ack of request'
    - 'apsched: no nodes match the request'
    - 'pbsdsh: task 0x00000001 exit status 254'
    - 'pbs_tmrsh: host "n099" is not a node in job <4410.pbs1>'
    - 'blaunch: Failed to get job information'
    - 'TACC:  ERROR: MPI job exited with code: 1'

- id: ticket.no-thread
  title: A parallel runtime ran into a limit
  cause: resource-limit
  tier: broad
  owner: user
  match:
    - 'OMP: Error #\d+: Cannot (?:create thread|set thread stack)'
    - 'Number of local ranks exceed the number of available OFI contexts'
    - 'fork error \(Resource temporarily'
    - 'NCCL WARN Thread creation failed: '
    - 'NCCL WARN \[Proxy service\] Too many connections'
  meaning: The process asked for more threads, connections or adapter contexts than the node allows.
  confirm: ssh {node} 'ulimit -a'
  fix: Run fewer ranks or threads on each node, or have the limit raised.
  resubmit: after-fix
  examples:
    - 'OMP: Error #136: Cannot create thread.'
    - 'HYDU_create_process (launch.c:36): fork error (Resource temporarily unavailable)'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Thread creation failed: Invalid argument'
    - 'Number of local ranks exceed the number of available OFI contexts in psm2'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN [Proxy service] Too many connections (129 max)'

- id: ticket.mpi-notice
  title: An MPI library printed a notice
  cause: benign
  role: warning
  tier: fallout
  owner: user
  match:
    - 'unknown link width 0x'
    - 'MPI startup\(\): Warning: '
    - 'MPT Warning: '
    - '\blibfabric:\d+:\S*<warn>'
    - 'UCX  ?WARN '
    - 'WARNING: (?:release_mt library|There (?:is|are) .{0,40}?OpenFabrics)'
    - '\[LOG_CAT_\w+\] '
  meaning: The library fell back to another setting or transport, or noted something unusual, and went on.
  confirm: mpirun -n 2 hostname
  fix: If the results are right and the speed is normal, nothing needs doing.
  resubmit: needless
  examples:
    - 'cn14:rank0.a.out: unknown link width 0x20'
    - 'MPI startup(): Warning: I_MPI_PMI_LIBRARY will not be used'
    - 'MPT Warning: rank 3 will use shared memory only'
    - 'libfabric:7710:1772531000::core:core:fi_ini():41<warn> provider skipped'
    - 'ucp_ep.c:210  UCX  WARN  endpoint was not destroyed'
    - 'WARNING: release_mt library was used but no multi-ep feature was enabled.'
    - '[LOG_CAT_ML] component basesmuma is not available but requested in hierarchy'

- id: ticket.launcher
  title: The MPI launcher gave up
  cause: launch
  role: cascade
  owner: user
  flags: [last-resort]
  match:
    - 'An? (?:internal )?(?:ORTE|PRTE) (?:daemon|error)'
    - '(?:ORTE|PRTE) (?:was unable|has|detected)\b'
    - '\b(?:mpirun|mpiexec|prterun|jsrun|aprun)(?:: [Ee]rror|: ERROR| was unable to)'
  meaning: The launcher could not start the job's processes, or lost them, and names no deeper cause.
  confirm: mpirun -n 2 hostname
  fix: Run that in the same allocation. If it works, turn on the launcher's debug output and send the whole log.
  resubmit: after-fix
  examples:
    - 'jsrun: Error: the job step was not created'
    - 'PRTE has detected a problem with its tree'
    - 'jsrun: Error in the resource set'
    - 'An ORTE daemon has been lost'

- id: wording.launch
  title: A message says that tasks did not start
  cause: launch
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - 'hwloc_set_\w*bind\w* (?:returned|failed)'
    - 'Charmrun> (?:[Ee]rror|[Tt]imeout)'
    - 'no lamd running'
    - 'Unable to read host:port string'
    - 'Timed out (?:after \d+ seconds )?(?:while )?waiting for (?:[\w-]+ ){1,4}to (?:open port|become available|start|connect|register)'
    - 'Read -1, expected \d+, errno = 14\b'
  meaning: The launcher or the workflow tool could not start its processes, or they did not report back.
  confirm: mpirun -n 2 hostname
  fix: Read the workers' own logs, and check the launcher's options against the allocation.
  resubmit: after-fix
  examples:
    - 'Timed out waiting for the notebook server to open port 8100'
    - '  Error message:     hwloc_set_cpubind returned "Error" for bitmap "0"'
    - 'Charmrun> Timeout waiting for node-program to connect'
    - 'It seems that there is no lamd running on the host n013.'
    - 'ERROR: Unable to read host:port string from worker. Launch command exited with error?'
    - '[n014:20817] Read -1, expected 65536, errno = 14'
  near_misses:
    - 'Launching 4 workers'
