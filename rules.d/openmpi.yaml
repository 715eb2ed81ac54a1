# Open MPI (ORTE and PRRTE) and PMIx. Help blocks are matched by a short piece of their first lines.

- id: openmpi.rank-crashed
  title: An Open MPI rank died of a fault
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - 'on node (?P<node>[A-Za-z0-9][\w.-]*\w) exited on +signal (?:4|6|7|8|11)\b'
    - 'exited on signal (?:4|6|7|8|11) \('
  meaning: A rank died of a signal that the program itself caused, and mpirun ended the others.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: >-
    Read the backtrace above, or rebuild with -g and bounds checks. For signal 4, rebuild for this node's processor.
  resubmit: after-fix
  examples:
    - 'mpirun noticed that process rank 6 with PID 0 on node n014 exited on signal 11 (Segmentation fault).'
  near_misses:
    - 'mpirun noticed that process rank 6 with PID 0 on node n014 exited on signal 9 (Killed).'

- id: openmpi.rank-killed
  title: An Open MPI rank was killed from outside
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - 'on node (?P<node>[A-Za-z0-9][\w.-]*\w) exited on +signal (?:1|2|9|15)\b'
    - 'exited on signal (?:1|2|9|15) \('
    - 'mpirun: (?:Forwarding signal (?:2|15) to job|killing job\.\.\.)'
  meaning: >-
    A rank got SIGKILL or SIGTERM, and nothing here says who sent it. The usual suspects are the kernel's OOM killer
    and a scheduler limit.
  confirm: ssh {node} 'dmesg -T | grep -i "killed process"'
  fix: >-
    Compare the job's peak memory and run time with its request. If memory was near the limit, ask for more{if
    more_memory}, for example with `{more_memory}`{end}, or run fewer ranks on each node.
  resubmit: after-fix
  examples:
    - 'mpirun noticed that process rank 6 with PID 0 on node n014 exited on signal 9 (Killed).'
    - 'mpirun: killing job...'
  near_misses:
    - 'mpirun noticed that process rank 6 with PID 0 on node n014 exited on signal 11 (Segmentation fault).'

- id: openmpi.signal-handler
  title: Open MPI caught a fault in the program
  cause: app-crash
  tier: crash
  owner: user
  match:
    - '\] Signal: (?:Segmentation fault|Abort(?:ed| trap)|Bus error|Floating.point exception|Illegal instruction)'
  meaning: The program crashed, and Open MPI printed its backtrace. MPI only owns the signal handler.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Find the first frame that is in your code, and rebuild with -g and bounds checks.
  resubmit: after-fix
  examples:
    - '[n014:20817] Signal: Segmentation fault (11)'
  near_misses:
    - '[n014:20817] Signal: Terminated (15)'

- id: openmpi.nonzero-exit
  title: An Open MPI rank exited with an error
  cause: app-crash
  role: cascade
  tier: failed
  owner: user
  match:
    - 'detected that one or more processes exited with non-zero'
    - 'Primary job +terminated normally, but'
    - 'has exited due to process rank \d+ with PID'
    - '\*\*\* Process received signal \*\*\*'
    - 'has exited due to a process exiting without calling|noticed that the job aborted'
  meaning: >-
    A rank failed or left without MPI_Finalize, so mpirun ended the run. "Terminated normally" does not mean success.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the program's own last message above the block.
  resubmit: after-fix
  examples:
    - 'mpirun detected that one or more processes exited with non-zero status, thus causing'
    - 'Primary job  terminated normally, but 1 process returned'
    - 'mpirun has exited due to process rank 2 with PID 6120 on'
    - '[n014:20817] *** Process received signal ***'
    - 'mpirun noticed that the job aborted, but has no info as to the process'
  near_misses:
    - 'Primary job finished normally'

- id: openmpi.abort
  title: The program called MPI_Abort
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - 'MPI_ABORT was invoked on rank \d+'
  meaning: The program found an error and ended the run itself.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the program's own message just above, or that rank's log file, and correct the input.
  resubmit: after-fix
  examples:
    - 'MPI_ABORT was invoked on rank 0 in communicator MPI_COMM_WORLD'
  near_misses:
    - 'NOTE: invoking MPI_ABORT causes Open MPI to kill all MPI processes.'

- id: openmpi.not-enough-slots
  title: More ranks than the job has slots
  cause: launch
  owner: user
  match:
    - 'There are not enough slots available'
    - 'All nodes which are allocated for this job are already filled'
    - 'more processes than the ppr'
    - 'There are not enough (?:nodes in your allocation|resources on the available|slots on the nodes)|The requested number of processes exceeds the allocated|Your job has requested (?:more cpus per process|a conflicting number)|Your job failed to map|No nodes are available for this job|was unable to allocate enough resources to start'
  meaning: mpirun was asked for more ranks than the allocation has tasks. CPUs per task do not count as slots.
  confirm: mpirun --display-allocation hostname
  fix: >-
    {if uses -np -n}Drop `-np`, so that mpirun starts one rank for each task, or ask{else}Ask{end} for as many tasks as
    ranks{if slurm} (`--ntasks`){end}{if lsf} (`bsub -n`){end}{if pbs} (`mpiprocs`){end}{if torque} (`ppn`){end}.
  resubmit: after-fix
  examples:
    - 'There are not enough slots available in the system to satisfy the 48'
    - 'All nodes which are allocated for this job are already filled.'
    - 'Your job has requested more processes than the ppr for'
    - 'Your job failed to map. Either no mapper was available, or none'
  near_misses:
    - 'A "slot" is the Open MPI term for an allocatable unit'

- id: openmpi.binding
  title: Open MPI cannot bind the ranks as asked
  cause: launch
  owner: user
  match:
    - 'A request was made to bind to that would result'
    - 'A request was made to bind that would require'
    - 'Open MPI tried to bind a new process, but something went wrong'
    - 'A request for multiple cpus-per-proc was given'
    - 'While computing bindings, we found no available cpus|A request was made to bind to \w+, but an appropriate|No objects of the specified type were found on|An invalid physical processor id was returned|An attempt to set processor affinity has failed|The request to bind processes could not be completed'
  meaning: The mapping and binding options need cores that the job does not have.
  confirm: mpirun --report-bindings hostname
  fix: Make ranks times threads fit the allocated cores, or use --bind-to none.
  resubmit: after-fix
  examples:
    - 'A request was made to bind to that would result in binding more'
    - 'A request was made to bind that would require binding'
    - 'Open MPI tried to bind a new process, but something went wrong.  The'
    - 'A request for multiple cpus-per-proc was given, but a directive'
    - 'While computing bindings, we found no available cpus on'

- id: openmpi.hosts
  title: The host list does not fit the allocation
  cause: launch
  owner: user
  match:
    - 'There are no allocated resources for the application'
    - 'Open RTE (?:was unable to open the hostfile|detected a parse error in the hostfile)'
    - 'A hostfile was provided that contains at least one node not'
    - 'of the requested hosts (?:is|are) not included in the current|The rankfile that was used claimed|The specified hostfile contained a node|Open RTE was unable to open the rankfile|While trying to determine what resources are available|We were unable to find an allocation for this job'
  meaning: The host file or --host list is unreadable, or names nodes outside the job.
  confirm: mpirun --display-allocation hostname
  fix: >-
    Inside a job, mpirun needs no host list: without one, it reads the allocation from the scheduler.
  resubmit: after-fix
  examples:
    - 'There are no allocated resources for the application'
    - 'Open RTE was unable to open the hostfile:'
    - 'A hostfile was provided that contains at least one node not'
    - 'At least one of the requested hosts is not included in the current allocation.'

- id: openmpi.refused-command
  title: mpirun refused its command line
  cause: launch
  owner: user
  match:
    - 'has detected an attempt to run as root'
    - '(?:mpirun|mpiexec|orterun|prterun): Error: unknown option'
    - 'does not support recursive calls of'
    - 'No executable was specified on the|could not find anything to do|An unrecognized option was included on the|has detected multiple instances of an MCA param|The specified \w+ policy is not recognized|The mapping request contains a|Conflicting directives for \w+ policy|Unable to open the appfile|MCA framework parameters can only take|found multiple applications specified on the command'
    - '(?:mpirun|mpiexec|prterun|aprun|jsrun): (?:unrecognized|invalid) option'
  meaning: mpirun was run as root, inside another mpirun, or with an option of another MPI.
  confirm: mpirun --version
  fix: Run one mpirun, as an ordinary user, with Open MPI's own options.
  resubmit: after-fix
  examples:
    - 'mpirun has detected an attempt to run as root.'
    - 'mpirun: Error: unknown option "-ppn"'
    - 'Open MPI does not support recursive calls of mpirun'
    - 'mpirun could not find anything to do.'
    - 'mpiexec: unrecognized option ''--map-by'''

- id: openmpi.exec-failed
  title: mpirun could not run the program
  cause: environment
  owner: user
  match:
    - 'was unable to find the specified executable'
    - 'was unable to launch the specified application as it'
    - 'could not change to the specified working directory'
    - 'Open MPI tried to fork a new process via the "execve" system call'
    - 'was not able to find the executable "orted"|process starter for OpenMPI was unable to locate|Open MPI detected a mismatch in versions|An unexpected version of PMIx was loaded'
  meaning: The program or its working directory is missing or not executable on the node that the block names.
  confirm: ssh {node} ls -l {program}
  fix: Use a full path on a shared file system, and check the execute bit and the modules loaded.
  resubmit: after-fix
  examples:
    - 'mpirun was unable to find the specified executable file, and therefore'
    - 'mpirun was unable to launch the specified application as it could not access'
    - 'could not change to the specified working directory:'
    - 'Open MPI tried to fork a new process via the "execve" system call but'
    - 'The SLURM process starter for OpenMPI was unable to locate a'

- id: openmpi.daemon-missing
  title: Open MPI is not on a remote node's PATH
  cause: environment
  owner: user
  match:
    - '\b(?:orted|prted): (?:[Cc]ommand )?not found'
  meaning: >-
    The remote shell did not find Open MPI's daemon, because a non-interactive login does not load your modules.
  confirm: ssh {node} which orted prted
  fix: Call mpirun by its full path or with --prefix, and install Open MPI at the same path on every node.
  resubmit: after-fix
  examples:
    - 'bash: line 1: prted: command not found'
  near_misses:
    - 'bash: sorted: command not found'

- id: openmpi.daemon-start
  title: Open MPI's daemons did not start
  cause: launch
  role: cascade
  tier: failed
  beats: [openmpi.nonzero-exit]
  owner: user
  match:
    - 'daemon has unexpectedly failed after launch'
    - 'A daemon (?:\(pid \w+\) )?died unexpectedly'
    - 'was unable to reliably start one or more daemons'
  meaning: >-
    This only reports that the helper on a remote node did not come up. The causes that the block lists are guesses.
  confirm: mpirun --mca plm_base_verbose 10 hostname
  fix: Read the remote shell's error just above the block.
  resubmit: after-fix
  examples:
    - 'An ORTE daemon has unexpectedly failed after launch and before'
    - 'A daemon (pid 4410) died unexpectedly with status 1 while attempting'
    - 'ORTE was unable to reliably start one or more daemons.'

- id: openmpi.daemon-lost
  title: mpirun lost the daemon on a node
  cause: launch
  role: cascade
  owner: admin
  match:
    - 'RTE has lost communication with a remote daemon'
    - 'Remote daemon: \S+ on node (?P<node>[A-Za-z0-9][\w.-]*\w)'
    - 'RTE does not know how to route a message'
  meaning: The helper on the remote node stopped answering. That node may have died or run out of memory.
  confirm: logq --node {node}
  fix: Check the remote daemon's node for a reboot or an OOM kill.
  resubmit: helps
  examples:
    - 'ORTE has lost communication with a remote daemon.'
    - '  Remote daemon: [[4100,0],3] on node n016'
    - 'ORTE does not know how to route a message to the specified daemon'
  near_misses:
    - '  HNP daemon   : [[4100,0],0] on node n013'

- id: openmpi.node-lost
  title: mpirun lost touch with a node
  cause: node-failure
  role: cascade
  tier: failed
  beats: [openmpi.call-failed, openmpi.nonzero-exit, slurm.task-exited]
  owner: admin
  match:
    - 'RTE has lost communication with its daemon located on node(?:: +hostname: +(?P<node>[A-Za-z0-9][\w.-]*\w))?'
  meaning: A node stopped answering in mid-run, because it went down or its network did.
  confirm: logq --node {node}
  fix: Check the node that the block names, then resubmit.
  resubmit: helps
  examples:
    - 'ORTE has lost communication with its daemon located on node:'

- id: openmpi.srun-without-pmi
  title: Open MPI was started by srun without PMI
  cause: launch
  owner: user
  match:
    - 'appears to have been direct launched using'
    - 'No PMIx server was reachable, but a PMI1/2 was detected'
    - 'OMPI was not built with SLURM''s PMI'
  meaning: srun offered a PMI version that this Open MPI cannot use, so the ranks abort or each runs alone.
  confirm: srun --mpi=list
  fix: Use srun --mpi=pmix, or start the program with mpirun.
  resubmit: after-fix
  examples:
    - 'The application appears to have been direct launched using "srun",'
    - 'No PMIx server was reachable, but a PMI1/2 was detected.'
    - 'but OMPI was not built with SLURM''s PMI support and therefore cannot'

- id: openmpi.init-failed
  title: Open MPI could not initialise
  cause: launch
  tier: error
  owner: user
  match:
    - 'It looks like (?:MPI_INIT|orte_init|opal_init|prte_init|MPI runtime init) failed'
    - '\*\*\* An error occurred in MPI_Init'
    - 'Local abort before MPI_INIT completed'
    - '\b(?:orte|prte|opal)_\w*init failed|ompi_(?:mpi|rte)_init: (?=\w+ failed)'
  meaning: MPI_Init failed before the program did any work. A more exact message usually comes first.
  confirm: mpirun --version; ldd {program} | grep -i mpi
  fix: Use the mpirun of the Open MPI that the program was built with, and clear stray OMPI_MCA_ settings.
  resubmit: after-fix
  examples:
    - 'It looks like orte_init failed for some reason; your parallel process is'
    - '*** An error occurred in MPI_Init_thread'
    - '[n014:20817] Local abort before MPI_INIT completed completed successfully, but am not able to aggregate error messages'
    - 'orte_ess_init failed'
  near_misses:
    - '*** An error occurred in MPI_Recv'

- id: openmpi.component-missing
  title: An Open MPI component is not available
  cause: environment
  owner: user
  match:
    - 'A requested component was not found, or was unable to be opened'
    - 'No components were able to be opened in the \w+ framework'
  meaning: The settings demand a component that this build lacks, or that cannot run on this node.
  confirm: ompi_info | grep MCA
  fix: Remove the --mca option or OMPI_MCA_ variable, or load a build that has the component.
  resubmit: after-fix
  examples:
    - 'A requested component was not found, or was unable to be opened.  This'
    - 'No components were able to be opened in the pml framework.'

- id: openmpi.bad-argument
  title: An MPI call had an invalid argument
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'MPI_ERR_(?:TRUNCATE|RANK|COUNT|TAG|COMM|TYPE|BUFFER|ROOT|ARG|OP|REQUEST|DIMS|GROUP|WIN|RMA_RANGE): '
    - 'function was called (?:before MPI_INIT|after MPI_FINALIZE) was invoked'
  meaning: The program called MPI wrongly, for example with a rank that does not exist or too small a buffer.
  confirm: ldd {program} | grep -i mpi
  fix: Check that the number of ranks fits the input, and that every library was built with the same MPI.
  resubmit: after-fix
  examples:
    - '[n014:20817] *** MPI_ERR_TRUNCATE: message truncated'
    - '*** The MPI_Comm_rank() function was called before MPI_INIT was invoked.'
  near_misses:
    - 'if (rc == MPI_ERR_TRUNCATE) return;'

- id: openmpi.call-failed
  title: An Open MPI call failed
  cause: app-crash
  role: cascade
  tier: failed
  beats: [openmpi.nonzero-exit, slurm.task-exited]
  owner: user
  match:
    - '\*\*\* An error occurred in \w+'
    - '\*\*\* MPI_ERR_(?:OTHER|INTERN|UNKNOWN|IN_STATUS)'
    - 'An MPI communication peer process has unexpectedly disconnected'
  meaning: An MPI call failed, most often because another rank had died or the transport broke.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look above for the first rank that failed, or for a transport error.
  resubmit: after-fix
  examples:
    - '[n014:20817] *** An error occurred in MPI_Waitall'
    - '[n014:20817] *** MPI_ERR_INTERN: internal error'
    - 'An MPI communication peer process has unexpectedly disconnected.  This'
  near_misses:
    - 'An error occurred in step 3, retrying'

- id: openmpi.unreachable
  title: MPI ranks cannot reach each other
  cause: interconnect
  owner: admin
  match:
    - 'At least one pair of MPI processes are unable to reach'
    - 'Open MPI failed to TCP connect to a peer'
    - 'btl_tcp_endpoint.{0,160}?(?:Unable to connect to the peer|connect\(\) to \S+ failed)'
    - 'Open MPI (?:accepted a TCP connection from what appears|detected an inbound MPI TCP connection request)'
    - 'btl_tcp_endpoint.{0,120}?received unexpected process identifier'
    - 'A process or daemon was unable to complete a TCP connection'
    - 'MPI_INIT has failed because at least one MPI process is unreachable|No network interfaces were found for out-of-band|Open MPI failed to handshake with a connecting|An attempt was made to make a TCP connection between|No sockets were able to be opened on the available|None of the TCP networks specified to be included'
  meaning: >-
    Two processes found no working path. A port is down, a firewall is in the way, or Open MPI chose an interface such
    as docker0.
  confirm: ssh {node} ip -brief address
  fix: >-
    {if admin}Check the ports, and allow TCP between the nodes.{else}Meanwhile, name the cluster's network with `--mca
    btl_tcp_if_include` and `--mca oob_tcp_if_include`.{end}
  resubmit: after-fix
  examples:
    - 'At least one pair of MPI processes are unable to reach each other for'
    - 'WARNING: Open MPI failed to TCP connect to a peer MPI process.  This'
    - '[n013][[4100,1],0][btl_tcp_endpoint.c:638:mca_btl_tcp_endpoint_complete_connect] connect() to 10.4.0.14 failed: No route to host (113)'
    - 'Open MPI detected an inbound MPI TCP connection request from a peer'
    - '[n013][[4100,1],0][btl_tcp_endpoint.c:626:mca_btl_tcp_endpoint_recv_connect_ack] received unexpected process identifier [[4100,1],3]'
    - 'A process or daemon was unable to complete a TCP connection'
    - 'No network interfaces were found for out-of-band communications. We require'

- id: openmpi.peer-reset
  title: An Open MPI rank lost its TCP peer
  cause: interconnect
  role: cascade
  tier: failed
  beats: [openmpi.call-failed, openmpi.nonzero-exit, slurm.task-exited]
  owner: user
  match:
    - 'mca_btl_tcp_frag_(?:recv|send).{0,20}?(?:readv|writev) (?:failed|error)'
  meaning: A connection closed. Usually the rank at the other end had died.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look for the first rank that failed. If there is none, check the peer's node and network.
  resubmit: helps
  examples:
    - '[n013][[4100,1],0][btl_tcp_frag.c:230:mca_btl_tcp_frag_recv] mca_btl_tcp_frag_recv: readv failed: Connection reset by peer (104)'

- id: openmpi.session-dir
  title: Open MPI cannot use its temporary files
  cause: environment
  tier: broad
  owner: user
  match:
    - 'A call to mkdir was unable to create the desired directory'
    - 'A system call failed during shared memory initialization'
    - 'PMIx has detected a temporary directory name that results'
    - 'shmem: mmap: an error occurred while determining|The specified location for the temporary directories required'
  meaning: The session directory under TMPDIR or /dev/shm is unwritable, was removed, or has too long a path.
  confirm: ssh {node} df -h /tmp /dev/shm
  fix: Set TMPDIR to a short, writable path on the node's own disk.
  resubmit: after-fix
  examples:
    - 'A call to mkdir was unable to create the desired directory:'
    - 'A system call failed during shared memory initialization that should'
    - 'PMIx has detected a temporary directory name that results'
    - '[cn14:4410] shmem: mmap: an error occurred while determining whether or not /tmp/s/seg.0 could be created.'

- id: openmpi.shm-full
  title: No room for Open MPI's shared memory
  cause: disk-full
  owner: user
  match:
    - 'It appears as if there is not enough space for \S+'
  meaning: The file system that holds the shared-memory backing file is too full.
  confirm: ssh {node} df -h /tmp /dev/shm
  fix: Clear old files there, or give the container a larger /dev/shm.
  resubmit: after-fix
  examples:
    - 'It appears as if there is not enough space for /dev/shm/vader_segment.n014.7 (the shared-memory backing'

- id: openmpi.system-limit
  title: mpirun hit a limit on pipes or processes
  cause: resource-limit
  owner: user
  match:
    - 'system limit on number of (?:pipes|children|files|network connections) a process can'
  meaning: Starting this many ranks needs more descriptors or processes than the limits allow.
  confirm: ulimit -n -u
  fix: Raise the limits in the job script, or start fewer ranks on each node.
  resubmit: after-fix
  examples:
    - 'Error: system limit on number of pipes a process can open was reached'

- id: openmpi.timeout
  title: mpirun's own time-out expired
  cause: time-limit
  tier: decisive
  owner: user
  flags: [stop]
  match:
    - 'The user-provided time limit for job execution has been'
  meaning: The run lasted longer than --timeout or MPIEXEC_TIMEOUT allows.
  confirm: env | grep MPIEXEC_TIMEOUT
  fix: Raise the time-out. If the run should have been short, add --get-stack-traces to find the deadlock.
  resubmit: after-fix
  examples:
    - 'The user-provided time limit for job execution has been reached:'

- id: openmpi.unused-transport
  title: Open MPI skipped a transport
  cause: benign
  role: warning
  tier: fallout
  beats: [ticket.mpi-notice]
  owner: user
  match:
    - 'There was an error initializing an OpenFabrics device'
    - 'No preset parameters were found for the device'
    - 'for Open MPI 4\.0 and later, infiniband ports'
    - 'A high-performance Open MPI point-to-point messaging module'
    - 'No OpenFabrics connection schemes reported'
    - 'There (?:is at least one|was at least one) (?:non-excluded )?(?:one )?OpenFabrics device'
    - 'There is at least non-excluded one OpenFabrics device'
  meaning: One way of reaching the network was not usable, so Open MPI took another. Results are not affected.
  confirm: ompi_info | grep -E 'btl|pml'
  fix: Nothing is needed unless the run is slow. --mca btl ^openib silences the message.
  resubmit: needless
  examples:
    - 'WARNING: There was an error initializing an OpenFabrics device.'
    - 'WARNING: No preset parameters were found for the device that Open MPI'
    - 'By default, for Open MPI 4.0 and later, infiniband ports on a device'
    - '[[4100,1],0]: A high-performance Open MPI point-to-point messaging module'
    - 'No OpenFabrics connection schemes reported that they were able to be'
    - 'WARNING: There is at least one OpenFabrics device found but there are'
    - 'WARNING: There is at least non-excluded one OpenFabrics device found,'

- id: openmpi.component-ignored
  title: Open MPI skipped an optional plug-in
  cause: benign
  role: warning
  owner: user
  match:
    - '(?:component_repository_open|component_find): unable to open .{0,400}?\(ignored\)'
    - 'The library attempted to open the following supporting CUDA libraries'
  meaning: A plug-in for hardware that this node lacks could not be loaded, and the run went on without it.
  confirm: ompi_info | grep MCA
  fix: Nothing is needed. OMPI_MCA_mca_base_component_show_load_errors=0 hides the lines.
  resubmit: needless
  examples:
    - '[n014:20817] mca_base_component_repository_open: unable to open mca_mtl_psm2: libpsm2.so.2: cannot open shared object file: No such file or directory (ignored)'
    - 'The library attempted to open the following supporting CUDA libraries,'
  near_misses:
    - './wave: error while loading shared libraries: libpsm2.so.2: cannot open shared object file'

- id: openmpi.notice
  title: An Open MPI notice
  cause: benign
  role: warning
  tier: fallout
  owner: user
  match:
    - 'more process(?:es have| has) sent help message'
    - 'A process has executed an operation involving a call'
    - 'Read -1, expected \d+, errno = 1\b'
    - 'WARNING: Linux kernel CMA support was requested'
    - 'A deprecated MCA (?:variable value|parameter) was specified|There are more than one active ports on host|An invalid value was given for (?:btl|oob)_tcp_if|Open MPI tried to bind a process but failed'
  meaning: This counts repeats of a message, or warns of a fork() or a slower shared-memory path. It ends nothing.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Nothing is needed. If the job failed, the cause is in another line.
  resubmit: needless
  examples:
    - '[n013:20811] 7 more processes have sent help message help-mpi-api.txt / mpi-abort'
    - 'A process has executed an operation involving a call to the'
    - '[n014:20817] Read -1, expected 65536, errno = 1'
    - 'WARNING: Linux kernel CMA support was requested via the'
    - 'WARNING: Open MPI tried to bind a process but failed.  This is a'

- id: pmix.error
  title: The MPI runtime logged an internal error
  cause: launch
  role: cascade
  owner: user
  flags: [survivable]
  match:
    - '(?:ORTE_ERROR_LOG|PRTE ERROR|PMIX ERROR|OPAL ERROR): .{1,120}? in file '
    - '\d+ total process(?:es)? failed to start'
  meaning: ORTE, PRRTE or PMIx met an error. This is usual after any rank dies, and runs that succeed print it too.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Look for an earlier error. If this comes first, check that the launcher and the program use matching PMIx
    versions, and try PMIX_MCA_gds=hash.
  resubmit: after-fix
  examples:
    - '[n014:20817] PMIX ERROR: UNREACHABLE in file server/pmix_server.c at line 2198'
    - '4 total processes failed to start'
  near_misses:
    - 'export PMIX_MCA_gds=hash'

- id: openmpi.hwloc-notice
  title: hwloc doubts the node's topology
  cause: benign
  role: warning
  tier: fallout
  owner: admin
  match:
    - 'has encountered what looks like an error from the operating system|received invalid information from the operating system|a request was made to bind a process\. While the system|Invalid MIT-MAGIC-COOKIE-1 key|Authorization required, but no authorization protocol'
  meaning: The library that maps the node's processors met something odd and went on without it.
  confirm: ssh {node} lstopo-no-graphics
  fix: Nothing is needed. HWLOC_HIDE_ERRORS=2 silences it; a firmware or kernel update removes the cause.
  resubmit: needless
  examples:
    - '* hwloc 2.4.1 received invalid information from the operating system.'

- id: openmpi.refused-to-die
  title: mpirun could not end a process
  cause: unkillable
  role: cascade
  tier: failed
  owner: admin
  match:
    - 'A process refused to die despite all|One or more daemons could not be ordered to (?:exit|kill)'
  meaning: >-
    The job was already ending, and a rank or daemon did not go. It is usually blocked in I/O or the node is swapping.
  confirm: ssh {node} ps -eo pid,stat,wchan,cmd
  fix: Look for the error that ended the job, and for processes in state D on {node}.
  resubmit: needless
  examples:
    - 'WARNING: A process refused to die despite all the efforts!'

- id: wording.mpirun-refused
  title: Open MPI could not place or start the ranks
  cause: launch
  tier: minor
  owner: user
  flags: [last-resort]
  match:
    - 'Open RTE (?:detected a|was unable to)|A relative host was|requested number of empty hosts|A hostfile was provided that|More than one hostfile|(?:in|of) the rankfile \(|Rankfile claimed host|A rank is missing its location|RMAPS found multiple|Some of the requested ranks are not'
    - 'There are no available nodes allocated|A mapping directive was given|No bindable objects|A sequential map was requested|The request to (?:map|bind) processes|Either the -host or -hostfile|While attempting to build a map|attempt to assign hardware locations|processes per resource|Open MPI tried to (?:bind|launch) a (?:new|child) process|were found on the local host to meet|A slot list was provided'
    - 'No available launching agents|The SLURM process starter|The rsh launcher has been|cmd line to launch remote daemons|ORTE is unable to establish|An internal error has occurred in|to a process +whose address is unknown|has detected that a required daemon|The call to pmix_init_server|Open MPI does not currently support multi-endian|A system call failed during \w+ shared memory'
  meaning: Open MPI stopped before the program began. Its message says which host, mapping or binding it could not use.
  confirm: mpirun --display-allocation --display-map hostname
  fix: Inside a job, leave out host lists and mapping options, and add them back one at a time.
  resubmit: after-fix
  examples:
    - 'Open RTE detected a bad parameter in the hostfile:'
    - 'No bindable objects of the specified type were available'
    - 'No available launching agents were found.'
  near_misses:
    - 'Open MPI tried to bind a process but failed.'

- id: wording.mpi-notice
  title: Open MPI warns, and goes on
  cause: benign
  role: warning
  tier: fallout
  owner: user
  flags: [last-resort]
  match:
    - 'WARNING: Linux kernel \w+ support|WARNING: (?:Open MPI |Missing locality|The default btl_|A user-supplied value)|WARNING: (?:The (?:MCA|special MCA) parameter|An invalid (?:MCA|value was given)|One or more nonexistent)|Could not generate an xpmem|It appears that ptmalloc2|Open MPI was inserting a signal handler|corresponding MCA parameter have|A compressed message was received by the Open MPI'
  meaning: Open MPI could not use a setting or a faster path, and runs without it.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Nothing is needed unless the job is slow. The message names the parameter that silences it.
  resubmit: needless
  examples:
    - 'WARNING: Linux kernel knem support was requested via the'

- id: ticket.mpi-folded
  title: Open MPI failed to start (folded message)
  cause: launch
  tier: minor
  owner: user
  match:
    - 'sent help message help-(?:mpi-runtime(?:\.txt)? / (?:mpi_init|ompi_mpi_init):startup|orte-runtime(?:\.txt)? / orte_init|ess-base\.txt|errmgr-base\.txt)'
  meaning: The name of the help text shows that start-up failed. The text itself was printed once, further up.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Read the first message between the dashed lines, which names the step that failed. `--mca orte_base_help_aggregate
    0` prints them all.
  resubmit: after-fix
  examples:
    - '[cn1:812] 3 more processes have sent help message help-mpi-runtime.txt / mpi_init:startup:internal-failure'
  near_misses:
    - '[cn1:812] 3 more processes have sent help message help-mpi-btl-base.txt / btl:no-nics'
