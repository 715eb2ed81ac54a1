# Open MPI: how a run that had started came to its end.

- id: openmpi.rank-crashed
  title: An Open MPI rank died of a fault
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - 'on node (?P<node>[A-Za-z0-9][\w.-]*\w) exited on +signal (?:4|6|7|8|11)\b'
    - 'exited on signal (?:4|6|7|8|11) \('
    - '^signal (?:4 \(Illegal instruction|6 \(Aborted|7 \(Bus error|8 \(Floating point exception|11 \(Segmentation fault)\)\.'
  meaning: A rank died of a signal that the program itself caused, and mpirun ended the others.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: >-
    Read the backtrace above, or rebuild with -g and bounds checks. For signal 4, rebuild for this node's processor.
  resubmit: after-fix
  examples:
    - 'mpirun noticed that process rank 6 with PID 0 on node n014 exited on signal 11 (Segmentation fault).'
    - 'signal 6 (Aborted).'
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
    - '^signal (?:1 \(Hangup|2 \(Interrupt|9 \(Killed|15 \(Terminated)\)\.'
  meaning: >-
    A rank got SIGKILL or SIGTERM, and nothing here says who sent it. The usual suspects are the kernel's OOM killer and
    a scheduler limit.
  confirm: ssh {node} 'dmesg -T | grep -i "killed process"'
  fix: >-
    Compare the job's peak memory and run time with its request. If memory was near the limit, ask for more{if
    more_memory}, for example with `{more_memory}`{end}, or run fewer ranks on each node.
  resubmit: after-fix
  examples:
    - 'mpirun noticed that process rank 6 with PID 0 on node n014 exited on signal 9 (Killed).'
    - 'mpirun: killing job...'
    - 'signal 9 (Killed).'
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
    - 'has exited due to a process exiting without calling'
    - 'noticed that the job aborted'
    - ' terminated normally, (?:but )?\d+ process(?:es)? returned'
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
    - 'mpirun has exited due to a process exiting without calling "finalize",'
    - 'While the primary job  terminated normally, 2 processes returned'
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
    - 'SHMEM_ABORT was invoked on rank \d+'
    - 'A SHMEM process is aborting at a time'
    - 'sent help message help-mpi-api\.txt / mpi-abort'
  meaning: The program found an error and ended the run itself.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the program's own message just above, or that rank's log file, and correct the input.
  resubmit: after-fix
  examples:
    - 'MPI_ABORT was invoked on rank 0 in communicator MPI_COMM_WORLD'
    - 'SHMEM_ABORT was invoked on rank 3 (pid 4410, host=n014) with errorcode 1.'
    - 'A SHMEM process is aborting at a time when it cannot guarantee that all'
    - '[n013:20811] 7 more processes have sent help message help-mpi-api.txt / mpi-abort'
  near_misses:
    - 'NOTE: invoking MPI_ABORT causes Open MPI to kill all MPI processes.'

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
  fix: >-
    {if admin}Check {node} for a reboot or an OOM kill at that time.{else}Submit the job again. If it was close to its
    memory limit, ask for more{if more_memory}, for example with `{more_memory}`{end}.{end}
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
  fix: Check the power, the network and the kernel log of {node}.{if user} Restart from the last checkpoint.{end}
  resubmit: helps
  examples:
    - 'ORTE has lost communication with its daemon located on node:'

- id: openmpi.bad-argument
  title: The program called MPI wrongly
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'MPI_ERR_(?:TRUNCATE|RANK|COUNT|TAG|COMM|TYPE|BUFFER|ROOT|ARG|OP|REQUEST|DIMS|GROUP|WIN|RMA_RANGE): '
    - 'function was called (?:before MPI_INIT|after MPI_FINALIZE) was invoked'
    - 'Message size \d+ bigger than supported by'
    - 'Detected (?:mismatched split_type|an unexpected split type)'
    - 'intercepted a call to free memory that is still being used'
    - 'Your application has invoked an MPI function that is not supported'
  meaning: >-
    An MPI call was out of order or had a bad argument, such as a rank that does not exist or too large a message.
  confirm: ldd {program} | grep -i mpi
  fix: Check that the number of ranks fits the input, and that every library was built with the same MPI.
  resubmit: after-fix
  examples:
    - '[n014:20817] *** MPI_ERR_TRUNCATE: message truncated'
    - '*** The MPI_Comm_rank() function was called before MPI_INIT was invoked.'
    - 'Message size 6442450944 bigger than supported by selected transport. Max = 1073741824'
    - 'Detected an unexpected split type in a call to MPI_Comm_split_type.'
    - 'Open MPI intercepted a call to free memory that is still being used by'
    - 'Your application has invoked an MPI function that is not supported in'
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
    - 'An internal error has occurred when creating a new comm'
    - 'A library call unexpectedly failed\.  This is a terminal'
    - 'One or more processes appear to have stalled'
  meaning: An MPI call failed, most often because another rank had died or the transport broke.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look above for the first rank that failed, or for a transport error.
  resubmit: after-fix
  examples:
    - '[n014:20817] *** An error occurred in MPI_Waitall'
    - '[n014:20817] *** MPI_ERR_INTERN: internal error'
    - 'An MPI communication peer process has unexpectedly disconnected.  This'
    - 'An internal error has occurred when creating a new communicator.  This'
    - 'A library call unexpectedly failed.  This is a terminal error; please'
    - 'One or more processes appear to have stalled - a monitored file'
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
    - 'MPI_INIT has failed because at least one MPI process is unreachable'
    - 'No network interfaces were found for out-of-band'
    - 'An attempt was made to make a TCP connection between'
    - 'No sockets were able to be opened on the available'
    - 'Open MPI failed to (?:handshake with a connecting|get or set flags on a TCP|look up the peer IP)'
    - 'Open MPI accepted a TCP connection but did not'
    - 'None of the TCP networks specified to be included'
    - 'The specified list of networks to be excluded for TCP'
    - 'The accept\(3\) system call failed on a TCP'
    - 'RTE is unable to establish a communication'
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
    - 'WARNING: Open MPI failed to handshake with a connecting peer MPI'
    - 'WARNING: Open MPI accepted a TCP connection but did not receive the'
    - 'None of the TCP networks specified to be included for communications'
    - 'The specified list of networks to be excluded for TCP communications'
    - 'WARNING: The accept(3) system call failed on a TCP socket.  While this'
    - 'MPI_INIT has failed because at least one MPI process is unreachable'
    - 'An attempt was made to make a TCP connection between two hosts:'
    - 'No sockets were able to be opened on the available protocols'
    - 'PRTE is unable to establish a communication connection to the'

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
    Look for an earlier error. If this comes first, check that the launcher and the program use matching PMIx versions,
    and try PMIX_MCA_gds=hash.
  resubmit: after-fix
  examples:
    - '[n014:20817] PMIX ERROR: UNREACHABLE in file server/pmix_server.c at line 2198'
    - '4 total processes failed to start'
  near_misses:
    - 'export PMIX_MCA_gds=hash'

- id: openmpi.refused-to-die
  title: mpirun could not end a process
  cause: unkillable
  role: cascade
  tier: failed
  owner: admin
  match:
    - 'A process refused to die despite all'
    - 'One or more daemons could not be ordered to (?:exit|kill)'
  meaning: >-
    The job was already ending, and a rank or daemon did not go. It is usually blocked in I/O or the node is swapping.
  confirm: ssh {node} ps -eo pid,stat,wchan,cmd
  fix: Look for the error that ended the job, and for processes in state D on {node}.
  resubmit: needless
  examples:
    - 'WARNING: A process refused to die despite all the efforts!'
    - 'One or more daemons could not be ordered to exit. This can be caused by a'

- id: openmpi.cuda-call
  title: A CUDA call failed inside Open MPI
  cause: app-crash
  tier: error
  owner: user
  match:
    - '(?<!WARNING: )The call to cu(?:Mem(?:cpy|Free|GetAddressRange failed during)|Event|Stream|IpcOpen|IpcGetEvent|Pointer)\w*'
    - 'An error occurred while trying to get the BUFFER_ID'
  meaning: >-
    Open MPI was given GPU memory that it could not use. An earlier error in a kernel, or a buffer that was freed, is
    the usual reason.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Look up the return value in the next lines of the output. Select the GPU before MPI_Init, and let each rank see all
    the GPUs of its node.
  resubmit: after-fix
  examples:
    - 'The call to cuMemcpy failed. This is highly unusual and should'
    - 'An error occurred while trying to get the BUFFER_ID of a GPU memory'

- id: openmpi.memory-limit
  title: Open MPI ran out of memory
  cause: out-of-memory
  owner: user
  match:
    - 'A process exceeded memory limits'
    - 'A process has exceeded the specified limit on memory'
    - 'A call to allocate memory within the CUDA support failed'
  meaning: Open MPI could not get memory, or its own sensor ended a rank that used too much.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or spread the ranks over more nodes.
  resubmit: after-fix
  examples:
    - 'A process exceeded memory limits:'
    - 'A process has exceeded the specified limit on memory usage:'
    - 'A call to allocate memory within the CUDA support failed.  This is'

- id: openmpi.rank-signalled
  title: An Open MPI rank died of a signal
  cause: unknown
  role: cascade
  tier: failed
  owner: user
  match:
    - 'noticed that process rank \d+ with PID \d+ on node (?P<node>[A-Za-z0-9][\w.-]*\w) exited on *$'
    - 'on node (?P<node>[A-Za-z0-9][\w.-]*\w) exited on +signal (?:3|5|10|12|13|14|2[4-9]|3[01])\b'
    - 'exited on signal \d+\.'
  meaning: >-
    A rank on {node} got a signal, and mpirun ended the others. The signal tells whether it crashed or was killed.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the name of the signal, which may be on the next line, and the rank's last output above.
  resubmit: after-fix
  examples:
    - 'prterun noticed that process rank 6 with PID 4410 on node n014 exited on'
    - 'mpirun noticed that process rank 6 with PID 0 on node n014 exited on signal 13 (Broken pipe).'
    - 'mpirun noticed that process rank 6 with PID 0 on node n014 exited on signal 34.'
