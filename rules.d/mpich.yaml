# The MPICH family's libraries (MPICH, Intel MPI, MVAPICH, Cray MPICH), and the PALS, ALPS and jsrun launchers.

- id: mpich.abort
  title: The program called MPI_Abort
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - 'application called MPI_Abort\('
  meaning: The program found an error and ended the run itself. A number after "on node" is a rank, not a host.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the program's own message just above, or that rank's log file, and correct the input.
  resubmit: after-fix
  examples:
    - 'Abort(2) on node 5 (rank 5 in comm 0): application called MPI_Abort(MPI_COMM_WORLD, 2) - process 5'
  near_misses:
    - 'if (err) MPI_Abort(MPI_COMM_WORLD, 2);'

- id: mpich.init-failed
  title: MPI could not initialise
  cause: launch
  tier: broad
  owner: user
  match:
    - 'Fatal error in (?:P?MPI|internal)_Init(?:_thread)?\b'
    - 'MPIR_Init_thread\(\d+\)\.*: +Initialization failed'
  meaning: MPI_Init failed before the program did any work. The last line of the error stack is the deepest reason.
  confirm: mpiexec --version; ldd {program} | grep -i mpi
  fix: >-
    Start the program with the launcher of the MPI that it was built with. If the stack names OFI or UCX, check the
    fabric on that node.
  resubmit: after-fix
  examples:
    - 'Abort(1090191) on node 0 (rank 0 in comm 0): Fatal error in PMPI_Init_thread: Other MPI error, error stack:'
    - 'MPIR_Init_thread(474): Initialization failed'
  near_misses:
    - 'Fatal error in PMPI_Recv: Other MPI error, error stack:'

- id: mpich.pmi-failed
  title: The program cannot talk to the launcher
  cause: launch
  tier: broad
  owner: user
  match:
    - 'PMI2_Init failed to ini?tialize'
    - 'PMI2? init failed'
    - 'PMI(?:2|x)?_(?:Init|KVS_Get|KVS_Put|KVS_Commit|Job_GetId) (?:returned|failed)'
    - '_pmi_(?:init|inet_setup|alps_init|pals_init|mmap_tmp):.{0,120}?(?:failed|returned -1)'
    - 'PMI2?_KVS_\w+:_pmi2?_kvs_\w+ failed'
    - '== PMI2?_SUCCESS'' failed'
    - '(?:PMI_Barrier|PMI_Get_\w+|PMI_KVS_Get_my_name) (?:returned|failed)'
    - 'MPIR_pmi_init\(\d+\)'
    - 'PMII_singinit: '
  meaning: >-
    The MPI library and the launcher do not speak the same PMI version, or the launcher's PMI service did not answer.
  confirm: '{if slurm}srun --mpi=list{else}mpiexec --version{end}'
  fix: >-
    Start the program with the mpiexec of its own MPI library.{if slurm} With srun, give the matching `--mpi=`; Intel
    MPI also needs I_MPI_PMI_LIBRARY.{end}
  resubmit: after-fix
  examples:
    - 'PMI2_Init failed to intialize.  Return code: 14'
    - 'MPID_Init(246).......: PMI2 init failed: 1'
    - 'MPIR_pmi_init(168)...: PMI2_Job_GetId returned 14'
    - 'Tue Mar  3 10:00:02 2026: [PE_4]:_pmi_init:_pmi_inet_setup (full) returned -1'
    - 'MPIR_pmi_init(133).......: PMIX_Init returned -25'
    - '[PE_4]:PMI2_KVS_Get:_pmi2_kvs_get failed'
    - 'Assertion `rc == PMI2_SUCCESS'' failed.'
    - 'MPIDU_Init_shm_init(195): PMI_Barrier returned -1'
    - 'PMII_singinit: execv failed'
  near_misses:
    - 'checking for PMI2_Init in -lpmi2... yes'

- id: mpich.pmi-missing
  title: Intel MPI found no PMI server
  cause: launch
  tier: minor
  owner: user
  flags: [survivable]
  match:
    - 'MPI startup\(\): PMI server not found'
  meaning: >-
    Each task started as an MPI job of its own with one rank, because srun offered no PMI that the library could use.
  confirm: '{if slurm}srun --mpi=list{else}mpiexec --version{end}'
  fix: >-
    Start the program with Intel MPI's `mpirun`.{if slurm} For srun, set I_MPI_PMI_LIBRARY to Slurm's libpmi2.so, and
    give `--mpi=pmi2`.{end}
  resubmit: after-fix
  examples:
    - 'MPI startup(): PMI server not found. Please set I_MPI_PMI_LIBRARY variable if it is not a singleton case.'

- id: mpich.bad-argument
  title: An MPI call had an invalid argument
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'Fatal error in \w+: +(?:Invalid \w+|Message truncated)'
    - 'Message from rank \d+ and tag \d+ truncated'
    - 'Attempting to use an MPI routine (?:\(\w+\) )?(?:before initializing|after finalizing)'
    - 'message sizes do not match across processes'
    - 'Buffers must not be aliased'
    - 'memcpy argument memory ranges overlap'
  meaning: The program called MPI wrongly, for example with a rank that does not exist or too small a buffer.
  confirm: ldd {program} | grep -i mpi
  fix: >-
    Check that the number of ranks fits the input's decomposition. An invalid communicator often means headers from one
    MPI and the library of another.
  resubmit: after-fix
  examples:
    - 'Fatal error in PMPI_Send: Invalid rank, error stack:'
    - 'MPIDI_CH3U_Receive_data_found(131): Message from rank 2 and tag 7 truncated; 80 bytes received but buffer size is 40'
    - 'Attempting to use an MPI routine before initializing MPICH'
    - 'Fatal error in PMPI_Win_fence: Invalid MPI_Win, error stack:'
    - 'PMPI_Gather(856): Buffers must not be aliased'
    - 'MPIR_Bcast_binomial(300): message sizes do not match across processes in the collective routine: Received 8 but expected 16'
    - 'memcpy argument memory ranges overlap, dst_=0x7f00 src_=0x7f00 len_=8'
  near_misses:
    - 'Fatal error in PMPI_Send: Other MPI error, error stack:'

- id: mpich.handles-exhausted
  title: The program leaked MPI communicators
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'Too many communicators \(\d+/\d+ free'
  meaning: The library has a fixed number of communicators, and the program used them all.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Free communicators, windows and files after use. Until then, restart from checkpoints in shorter runs.
  resubmit: after-fix
  examples:
    - 'MPIR_Get_contextid_sparse_group(604): Too many communicators (0/2048 free on this process; ignore_id=0)'

- id: mpich.fatal-error
  title: An MPI call failed
  cause: app-crash
  role: cascade
  tier: failed
  beats: [hydra.bad-termination, slurm.task-exited]
  owner: user
  match:
    - 'Fatal error in (?:P?MPI|internal)_\w+:'
    - '\[cli_\d+\]: aborting job'
    - 'caused collective abort of all ranks'
    - 'MPI_COMM_WORLD rank \d+ has terminated without calling'
    - 'One of the processes started by mpirun has exited with a nonzero'
    - 'MPI Application rank \d+ exited before MPI_Finalize'
  meaning: >-
    An MPI call failed, most often because another rank had died. The last line of the error stack is the deepest
    reason.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look for the first rank that failed, and collect the whole error stack.
  resubmit: after-fix
  examples:
    - 'Fatal error in PMPI_Bcast: Other MPI error, error stack:'
    - '[cli_6]: aborting job:'
    - 'rank 6 in job 2  n013_40122   caused collective abort of all ranks'
    - 'MPT ERROR: MPI_COMM_WORLD rank 3 has terminated without calling MPI_Finalize()'
    - 'One of the processes started by mpirun has exited with a nonzero exit'
    - 'MPI Application rank 3 exited before MPI_Finalize() with status 1'

- id: mpich.assertion
  title: An assertion failed inside MPI
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - 'Assertion failed in file \S+ at line \d+'
  meaning: The MPI library hit an internal check, from a bug of its own or from memory that the program overwrote.
  confirm: mpiexec --version
  fix: Try a newer release of the library, and run the program under a memory checker.
  resubmit: after-fix
  examples:
    - 'Assertion failed in file src/mpid/ch4/src/ch4_shm_coll.c at line 1477: comm->shm_numa_layout[my_numa_node].base_addr'

- id: mpich.peer-lost
  title: An MPI rank lost its peer
  cause: interconnect
  role: cascade
  tier: failed
  beats: [mpich.fatal-error, hydra.bad-termination, slurm.task-exited]
  owner: user
  match:
    - 'Communication error with rank \d+'
    - 'MPID_nem_tcp_\w+\(\d+\)\.*: .{0,80}?(?:socket closed|Communication error|failed)'
  meaning: A connection to another rank broke. Either that rank died, or the network between the nodes blocks it.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Look for an earlier error from the rank named. If it fails at the first message, check firewalls and host names.
  resubmit: helps
  examples:
    - 'MPID_nem_tcp_connpoll(1835)......: Communication error with rank 8: Connection refused'
    - 'MPID_nem_tcp_recv_handler(1615)..: socket closed'

- id: mpich.gtl-missing
  title: Cray MPICH lacks its GPU library
  cause: environment
  owner: user
  match:
    - 'GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
  meaning: GPU-aware MPI is switched on, but the program was linked without the GPU transport layer.
  confirm: ldd {program} | grep gtl
  fix: Relink with the craype-accel module loaded, or set MPICH_GPU_SUPPORT_ENABLED=0.
  resubmit: after-fix
  examples:
    - 'MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'

- id: mpich.shm-copy-denied
  title: MPI may not copy between processes
  cause: environment
  tier: broad
  owner: user
  match:
    - 'process_vm_readv:? .{0,30}?Operation not permitted'
  meaning: >-
    Shared-memory transfers use cross-memory attach, which a container or kernel.yama.ptrace_scope forbids here.
  confirm: sysctl kernel.yama.ptrace_scope
  fix: >-
    Switch single-copy transfers off (Cray MPICH_SMP_SINGLE_COPY_MODE=NONE, Intel I_MPI_SHM_CMA=0), or let the ranks
    share a user namespace.
  resubmit: after-fix
  examples:
    - 'process_vm_readv: Operation not permitted'

- id: mpich.startup-notice
  title: An MPI start-up notice
  cause: benign
  role: warning
  owner: user
  match:
    - 'Error in initializing MVAPICH2 ptmalloc library'
    - 'MPI startup\(\): .{0,120}?(?:is not supported|will be ignored|has been removed|is deprecated)'
  meaning: The library dropped a setting or an optimisation and carried on.
  confirm: env | grep -E '^(I_MPI|MV2)_'
  fix: Nothing is needed. Remove settings that the library no longer knows.
  resubmit: needless
  examples:
    - 'WARNING: Error in initializing MVAPICH2 ptmalloc library.Continuing without InfiniBand registration cache support.'
    - 'MPI startup(): I_MPI_DAPL_UD environment variable is not supported.'

- id: mvapich.caught-signal
  title: An MVAPICH rank died of a fault
  cause: app-crash
  tier: crash
  owner: user
  match:
    - '\[error_sighandler\] Caught error: (?:Segmentation|Abort|Bus|Floating|Illegal)'
    - 'MPI process \(rank: \d+, pid: \d+\) terminated with signal (?:4|6|7|8|11)\b'
  meaning: A rank crashed or aborted, and MVAPICH ended the others.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Read the program's message beside it, or rerun with MV2_DEBUG_SHOW_BACKTRACE=1.
  resubmit: after-fix
  examples:
    - '[n014:mpi_rank_9][error_sighandler] Caught error: Segmentation fault (signal 11)'
    - '[n014:mpispawn_1][child_handler] MPI process (rank: 9, pid: 7310) terminated with signal 11 -> abort job'

- id: mvapich.process-died
  title: The launcher lost an MPI process
  cause: launch
  role: cascade
  owner: user
  match:
    - 'MPI process died\?'
    - '\[cli_\d+\]: (?:write_line error|readline failed)'
    - 'system msg for write_line failure'
  meaning: This only reports that the socket between a rank and its launcher closed.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look above for the first rank's error, and at the scheduler's exit reason.
  resubmit: after-fix
  examples:
    - '[n014:mpispawn_1][readline] Unexpected End-Of-File on file descriptor 9. MPI process died?'
    - '[cli_3]: write_line error; fd=9 buf=:cmd=barrier_in'
    - 'system msg for write_line failure : Bad file descriptor'

- id: mpich.rank-killed
  title: A rank was killed from outside
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - '(?P<node>[A-Za-z0-9][\w.-]*\w): rank \d+ died from signal (?:1|2|9|15)\b'
    - 'MPI process \(rank: \d+, pid: \d+\) terminated with signal (?:9|15)\b'
    - 'PE RANK \d+ exit signal (?:Killed|Terminated)'
    - 'Application \d+ exit signals: (?:Killed|Terminated)'
    - 'One or more process \(first noticed rank \d+\) terminated with signal (?:9|15)\b'
  meaning: >-
    A rank got SIGKILL or SIGTERM. The usual senders are the OOM killer, the scheduler, and the launcher cleaning up
    after another rank.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look for a rank that ended differently, and compare peak memory and run time with the request.
  resubmit: after-fix
  examples:
    - 'x1000c1s2b0n0: rank 4 died from signal 9'
    - '[n014:mpispawn_1][child_handler] MPI process (rank: 9, pid: 7310) terminated with signal 9 -> abort job'
    - '_pmiu_daemon(SIGCHLD): [NID 00231] [c1-0c0s9n3] [Tue Mar  3 10:00:02 2026] PE RANK 7 exit signal Killed'
    - 'Application 70012 exit signals: Killed'
    - 'ERROR:  One or more process (first noticed rank 3) terminated with signal 9'
  near_misses:
    - 'x1000c1s2b0n0: rank 4 died from signal 11'

- id: mpich.rank-crashed
  title: The launcher reports a crashed rank
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - '(?P<node>[A-Za-z0-9][\w.-]*\w): rank \d+ died from signal (?:4|6|7|8|11)\b'
    - 'PE RANK \d+ exit signal (?:Segmentation|Abort|Bus|Floating|Illegal)'
    - 'Application \d+ exit signals: (?:Segmentation|Abort|Bus|Floating|Illegal)'
    - 'One or more process \(first noticed rank \d+\) terminated with signal (?:4|6|7|8|11)\b'
  meaning: PALS, aprun or jsrun saw a rank die of a fault in the program.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Read the backtrace or core file of that rank.
  resubmit: after-fix
  examples:
    - 'x1000c1s2b0n0: rank 4 died from signal 11 and dumped core'
    - '_pmiu_daemon(SIGCHLD): [NID 00231] [c1-0c0s9n3] [Tue Mar  3 10:00:02 2026] PE RANK 7 exit signal Segmentation fault'
    - 'Application 70012 exit signals: Aborted'
    - 'ERROR:  One or more process (first noticed rank 3) terminated with signal 11 (core dumped)'
  near_misses:
    - 'x1000c1s2b0n0: rank 4 died from signal 15'

- id: pals.rank-exit
  title: A rank exited with an error
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - '(?P<node>[A-Za-z0-9][\w.-]*\w): rank \d+ exited with code (?!(?:137|143)\b)[1-9]\d*'
  meaning: A rank returned a non-zero status, and PALS ended the others with signal 15.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the program's last message above this line.
  resubmit: after-fix
  examples:
    - 'x1000c1s2b0n0: rank 4 exited with code 1'
  near_misses:
    - 'x1000c1s2b0n0: rank 4 exited with code 0'

- id: pals.launch-failed
  title: PALS could not start the ranks
  cause: launch
  tier: broad
  owner: admin
  match:
    - 'launch failed on (?P<node>[A-Za-z0-9][\w.-]*\w): '
    - 'Couldn''t (?:forward|send) RPC launch'
  meaning: The PALS daemon on a node refused the launch or did not answer.
  confirm: ssh {node} systemctl status palsd
  fix: Check palsd on {node}.{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'launch failed on x1000c1s2b0n0: RPC timeout'
    - 'Couldn''t forward RPC launch(4f1c) to child x1000c1s2b0n1: Resource temporarily unavailable'

- id: alps.oom
  title: The OOM killer ended an aprun rank
  cause: out-of-memory
  tier: limit
  owner: user
  match:
    - 'OOM killer terminated this process'
  meaning: A compute node ran out of memory. The Apid is not the job id.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Run fewer ranks on each node (aprun -N), or use more nodes.
  resubmit: after-fix
  examples:
    - '[NID 00231] 2026-03-03 10:00:02 Apid 70012: OOM killer terminated this process.'

- id: alps.terminated
  title: aprun ended the application
  cause: app-crash
  role: cascade
  tier: failed
  owner: user
  match:
    - 'Apid \d+: initiated application termination'
    - 'Application \d+ exit codes: [1-9]'
  meaning: A rank failed, so ALPS ended the rest.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the program's last message above this line.
  resubmit: after-fix
  examples:
    - '[NID 00231] 2026-03-03 10:00:02 Apid 70012: initiated application termination'
    - 'Application 70012 exit codes: 1'
  near_misses:
    - 'Application 70012 resources: utime ~40s, stime ~2s'

- id: alps.node-failed
  title: A node failed under aprun
  cause: node-failure
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'Received node (?:event ec_node_(?:failed|unavailable|halt)|failed or halted event)'
  meaning: One of the application's compute nodes went down.
  confirm: xtprocadmin
  fix: Check the node that the line names.{if user} Restart from the last checkpoint.{end}
  resubmit: helps
  examples:
    - 'aprun: Apid 70012 killed. Received node event ec_node_failed for nid 231'

- id: alps.claim-exceeds
  title: aprun asked for more than the job has
  cause: launch
  owner: user
  match:
    - 'claim exceeds reservation''s'
  meaning: The aprun options need more nodes, cores or memory than the job reserved.
  confirm: apstat -r
  fix: Make aprun's -n, -N and -d agree with the job's request.
  resubmit: after-fix
  examples:
    - 'apsched: claim exceeds reservation''s node-count'

- id: jsm.launch-failed
  title: jsrun could not start the step
  cause: launch
  tier: broad
  owner: user
  match:
    - 'Requested job constraints cannot be met'
    - 'Error initializing RM connection'
    - 'error in ptssup_'
    - 'Remote JSM server is not responding'
    - 'Failed to bind process to ERF smt array'
    - 'Locate pipe file \S+ timed out'
  meaning: The resource sets do not fit the allocation, or the job step manager on the launch node did not answer.
  confirm: jslist
  fix: >-
    Check -n, -r, -c and -g against the nodes that the job has. If they fit, resubmit and start fewer steps at once.
  resubmit: after-fix
  examples:
    - 'Error: Requested job constraints cannot be met'
    - 'Error: Remote JSM server is not responding on host batch3'
    - 'Error initializing RM connection. Exiting.'
    - 'error in ptssup_mkcltsock_afunix()'
    - 'Failed to bind process to ERF smt array, err: Invalid argument'
    - 'Error: Locate pipe file /tmp/jsm.batch3.2041/4410/JSM_rm_port_2041_4410 timed out.'

- id: mpich.io-failed
  title: MPI-IO failed on the file system
  cause: filesystem
  owner: admin
  match:
    - 'ADIOI_Set_lock::'
    - 'ADIOI_\w+\(\d+\)\.*: Other I/O error'
    - 'mca_fbtl_posix_\w+: error in '
    - 'mca_sharedfp_\w+_file_open: Error'
  meaning: >-
    A parallel read, write or lock was refused. Lustre without the flock option, and NFS without lockd, refuse locks.
  confirm: findmnt -T . -o TARGET,FSTYPE,OPTIONS
  fix: Mount the file system with locks.{if user} Meanwhile, write to the parallel scratch file system.{end}
  resubmit: after-fix
  examples:
    - 'ADIOI_Set_lock:: Function not implemented'
    - 'mca_fbtl_posix_pwritev: error in writev:Bad address'
    - 'ADIOI_GEN_WRITECONTIG(67): Other I/O error Bad address'
    - 'mca_sharedfp_lockedfile_file_open: Error during file open'

- id: pals.node-lost
  title: The launcher lost a node
  cause: node-failure
  owner: admin
  match:
    - 'ping (?:RPC timeout from|failed on) (?P<node>[A-Za-z0-9][\w.-]*\w)'
  meaning: A node stopped answering the PALS launcher, so the job crashes or hangs.
  confirm: '{node_status}'
  fix: Check {node}.{if user} Restart from the last checkpoint.{end}
  resubmit: helps
  examples:
    - 'ping RPC timeout from cn14.example.org after 120s'

- id: mpt.launch-failed
  title: HPE MPT could not start the program
  cause: launch
  tier: broad
  owner: user
  match:
    - 'MPT: Launch error on (?P<node>[A-Za-z0-9][\w.-]*\w)'
    - 'MPT ERROR: could not (?:run|launch) executable'
    - 'mpiexec_mpt error: '
  meaning: The program did not start on a node, or was not built with MPT.
  confirm: ldd {program} | grep -i mpi
  fix: Build with the MPT module that the job loads. For a program without MPI, set MPI_SHEPHERD=true.
  resubmit: after-fix
  examples:
    - 'MPT ERROR: could not run executable. If this is a non-MPT application,'
    - 'MPT: Launch error on n014.example.org'
    - 'mpiexec_mpt error: Need 72 processes but have only 36 left in PBS_NODEFILE.'

- id: mpt.rank-crashed
  title: A rank crashed under HPE MPT
  cause: app-crash
  tier: crash
  owner: user
  match:
    - 'MPT ERROR: Rank \d+\(g:\d+\) (?:received signal SIG(?:SEGV|FPE|ABRT|BUS|ILL)|is aborting)'
    - 'MPT: Received signal (?:4|6|7|8|11)\b'
  meaning: A rank died of a signal or called MPI_Abort.
  confirm: grep -B5 -A20 -m1 'MPT ERROR' {output}
  fix: Read the stack trace that follows, and rebuild with -g -traceback if it has no line numbers.
  resubmit: after-fix
  examples:
    - 'MPT ERROR: Rank 12(g:12) received signal SIGSEGV(11).'
    - 'MPT: Received signal 11'

- id: mpt.transport
  title: HPE MPT's InfiniBand transport failed
  cause: interconnect
  tier: broad
  owner: admin
  match:
    - 'MPT (?:ERROR|Warning): .{0,80}?(?:ibdev_\w+\.c|IB (?:failure|error)|[Ii]nfini[Bb]and|IBV_WC_|ibv_\w+|QP to RT[RS])'
  meaning: A rank could not set up or use its InfiniBand connection.
  confirm: ibstat
  fix: >-
    Check the adapters of the job's nodes.{if user} Meanwhile, `export MPI_IB_CONGESTED=1` makes MPT more patient.{end}
  resubmit: helps
  examples:
    - 'MPT ERROR: ibdev_multirail.c:connect:410 QP to RTS failed'
