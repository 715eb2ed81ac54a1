# NCCL and Gloo, the collective libraries of GPU training.

- id: nccl.ib-error
  title: NCCL's InfiniBand transfer failed
  cause: interconnect
  owner: admin
  match:
    - 'NET/IB ?: Got completion (?:from peer|with error)'
    - 'NCCL WARN NET/IB ?: .{0,120}?(?:Got async (?:error )?event ?: (?:port error|.{0,40}?(?:fatal|catastrophic))|async fatal event)'
    - 'NCCL WARN NET/OFI .{0,120}?completed with error'
  meaning: An RDMA transfer failed or a port went down. Error 12 means that the peer stopped answering.
  confirm: ssh {node} ibstat; ibqueryerrors
  fix: Check the links of {node} and of the peer's address.{if user} Restart from the last checkpoint.{end}
  resubmit: helps
  examples:
    - 'n014:771:802 [0] transport/net_ib.cc:1295 NCCL WARN NET/IB : Got completion from peer 10.4.0.15<40122> with error 12, opcode 0, len 0, vendor err 129'
    - 'n014:771:802 [0] transport/net_ib.cc:100 NCCL WARN NET/IB : Got async event : port error'
    - 'n014:771:802 [0] NCCL WARN NET/OFI Request 0x7f10 completed with error. RC: 5. Error: Unresponsive receiver'
  near_misses:
    - 'n014:771:802 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB'

- id: nccl.watchdog-timeout
  title: A collective operation timed out
  cause: interconnect
  role: cascade
  tier: error
  owner: user
  match:
    - 'Watchdog caught collective operation timeout'
    - 'ProcessGroupNCCL''s watchdog got stuck'
    - 'gloo.{0,120}?Timed out waiting \d+ms for (?:recv|send) operation'
    - 'Timeout at NCCL work: |failure detected by watchdog at work sequence|Some NCCL operations have failed or timed out|Heartbeat monitor timed out'
  meaning: >-
    One rank never joined a collective, because it died, hung or lost its link. The ranks that print this are the ones
    that waited.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Find the rank that is missing from these lines and read its last output. Rerun with NCCL_DEBUG=INFO, and raise the
    time-out if one rank does long work alone.
  resubmit: helps
  examples:
    - '[rank3]:[E ProcessGroupNCCL.cpp:563] [Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600021 milliseconds before timing out.'
    - '[Rank 3] ProcessGroupNCCL''s watchdog got stuck for 480 seconds without making progress'
    - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete'
    - '[PG 1 Rank 3] Timeout at NCCL work: 410, last enqueued NCCL work: 411'
  near_misses:
    - 'NCCL INFO NCCL_IB_TIMEOUT set by environment to 22.'

- id: nccl.peer-lost
  title: A rank lost its peer
  cause: interconnect
  role: cascade
  tier: crash
  owner: user
  match:
    - 'ncclRemoteError: '
    - 'remote process exited or there was a network error'
    - 'NCCL WARN .{0,80}?Connection (?:closed by remote peer|reset by peer)'
    - 'gloo/transport/.{0,80}?(?:Connection (?:closed|reset) by peer|Read error|Socket closed)'
    - 'NCCL communicator was aborted'
  meaning: The connection to another rank closed. Usually that rank had died first.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Find the first error on any rank. If there is none, check the peer's node and link.
  resubmit: helps
  examples:
    - 'ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.'
    - 'torch.distributed.DistBackendError: NCCL error: remote process exited or there was a network error, NCCL version 2.20.5'
    - 'n014:771:802 [0] misc/socket.cc:50 NCCL WARN socketProgress: Connection closed by remote peer n015<40122>'
    - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.0.15]:40122'
    - 'RuntimeError: NCCL communicator was aborted on rank 2.'

- id: nccl.connect-failed
  title: Ranks cannot connect to each other
  cause: interconnect
  tier: broad
  owner: user
  match:
    - 'NCCL WARN .{0,60}?[Cc]onnect to \S+ failed'
    - 'socketStartConnect: (?:Connect to \S+ failed|exceeded (?:retries|timeouts))'
    - 'Gloo connectFullMesh failed'
  meaning: The library chose an interface that the other nodes cannot reach, or a firewall blocks it.
  confirm: ssh {node} ip -brief address
  fix: Name the cluster network in NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] include/socket.h:403 NCCL WARN Connect to 172.17.0.1<40122> failed : Connection refused'
    - 'socketStartConnect: Connect to 172.17.0.1<40122> failed : Software caused connection abort'
    - 'RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144] no error'
  near_misses:
    - 'NCCL INFO Connected all rings'

- id: nccl.no-interface
  title: No usable network interface was found
  cause: environment
  owner: user
  match:
    - 'Bootstrap ?: no socket interface found'
    - 'gloo/transport/.{0,120}?Unable to find (?:address|interface) for'
  meaning: NCCL_SOCKET_IFNAME or GLOO_SOCKET_IFNAME names an interface that this node lacks.
  confirm: ssh {node} ip -brief address
  fix: Set the variable to an interface that every node has, or unset it.
  resubmit: after-fix
  examples:
    - 'n014:771:771 [0] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found'
    - 'RuntimeError: [enforce fail at ../third_party/gloo/gloo/transport/tcp/device.cc:83] ifa != nullptr. Unable to find address for: eth9'

- id: nccl.duplicate-gpu
  title: Two ranks use the same GPU
  cause: environment
  owner: user
  match:
    - 'Duplicate GPU detected ?: rank \d+ and rank \d+'
  meaning: NCCL needs one GPU for each rank, and two ranks chose the same one.
  confirm: nvidia-smi -L
  fix: >-
    Request as many GPUs as ranks on each node, and select the device from the local rank before the first collective.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] init.cc:737 NCCL WARN Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 3b000'

- id: nccl.shm
  title: NCCL has too little shared memory
  cause: resource-limit
  tier: decisive
  beats: [errno.no-space]
  owner: user
  match:
    - 'Error while (?:creating|attaching to) shared memory segment'
    - 'failed to extend /dev/shm/nccl-'
  meaning: /dev/shm is too small or was cleaned under the job. Containers get 64 MB by default.
  confirm: df -h /dev/shm
  fix: Give the container a larger /dev/shm. On a bare node, set RemoveIPC=no in logind.conf.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] include/shm.h:48 NCCL WARN Error while creating shared memory segment /dev/shm/nccl-a1B2c3 (size 9637888)'
    - 'NCCL WARN Error: failed to extend /dev/shm/nccl-a1B2c3 to 9637892 bytes'

- id: nccl.gpu-memory
  title: NCCL ran out of GPU memory
  cause: gpu-memory
  owner: user
  match:
    - 'Failed to CUDA (?:calloc|malloc) (?:async )?\d+ bytes'
  meaning: The GPU had no room left for NCCL's buffers.
  confirm: ssh {node} nvidia-smi
  fix: Use a smaller batch, or lower the share of GPU memory that the framework reserves.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] include/alloc.h:185 NCCL WARN Failed to CUDA calloc 6291456 bytes'
  near_misses:
    - 'NCCL WARN Cuda failure ''invalid argument'''

- id: nccl.cuda-failure
  title: A CUDA call failed inside NCCL
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'NCCL WARN Cuda failure'
    - 'ncclUnhandledCudaError: '
    - 'NCCL (?:error|failure).{0,160}?unhandled cuda error'
  meaning: A CUDA call made by NCCL failed, often because of an earlier error in the program's own kernels.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Rerun with NCCL_DEBUG=INFO and CUDA_LAUNCH_BLOCKING=1, and read the first WARN line.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] enqueue.cc:100 NCCL WARN Cuda failure ''invalid argument'''
    - 'ncclUnhandledCudaError: Call to CUDA function failed.'
    - 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:1275, unhandled cuda error (run with NCCL_DEBUG=INFO for details)'

- id: nccl.system-error
  title: A system or network call failed in NCCL
  cause: interconnect
  tier: error
  owner: user
  match:
    - 'nccl(?:System|Internal)Error: '
    - 'NCCL (?:[Ee]rror|failure).{0,160}?(?:unhandled system error|internal error)'
  meaning: NCCL could not use a socket, the fabric or shared memory. The detail is only printed with NCCL_DEBUG set.
  confirm: env | grep ^NCCL_
  fix: Rerun with NCCL_DEBUG=INFO and read the first WARN line. NCCL_SOCKET_IFNAME is the usual fix.
  resubmit: after-fix
  examples:
    - 'ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.'
    - 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:1275, unhandled system error, NCCL version 2.18.1'
  near_misses:
    - 'NCCL INFO NET/Plugin : Plugin load returned 2 : libnccl-net.so'

- id: nccl.invalid-usage
  title: The program called NCCL wrongly
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'ncclInvalid(?:Usage|Argument): '
  meaning: The ranks disagree on sizes or devices, or a call had a bad argument.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Rerun with NCCL_DEBUG=WARN, and check that each rank has its own GPU and makes the same calls.
  resubmit: after-fix
  examples:
    - 'ncclInvalidUsage: This usually reflects invalid usage of NCCL library.'

- id: nccl.plugin-notice
  title: NCCL runs without an optional plug-in
  cause: benign
  role: warning
  owner: user
  match:
    - 'NCCL INFO (?:NET|TUNER|PROFILER|ENV)/Plugin ?: .{0,60}?(?:No plugin found|Plugin load|Could not find|Failed to find|[Uu]sing internal)'
    - 'NCCL (?:INFO|WARN) Failed to open libibverbs'
  meaning: NCCL looked for an optional library and went on with its built-in transport.
  confirm: env | grep ^NCCL_
  fix: Nothing is needed unless traffic between nodes is slow.
  resubmit: needless
  examples:
    - 'n014:771:771 [0] NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory'
    - 'n014:771:771 [0] NCCL INFO Failed to open libibverbs.so[.1]'

- id: nccl.nvlink
  title: NCCL found a broken NVLink
  cause: gpu-fault
  owner: admin
  match:
    - 'P2P is disabled between NVLINK connected GPUs|NCCL WARN .{0,60}?(?:uncorrectable NVLink error|nvml\w+\(?\)? failed: (?:GPU is lost|Unknown Error))|Failed to bind NVLink SHARP \(NVLS\) Multicast memory'
  meaning: Two GPUs that NVLink joins cannot reach each other. A link, a switch or the fabric manager is failing.
  confirm: ssh {node} nvidia-smi nvlink --status
  fix: Drain {node}, and reset its GPUs or restart the fabric manager.
  resubmit: after-fix
  examples:
    - 'NCCL WARN P2P is disabled between NVLINK connected GPUs 2 and 3.'

- id: ticket.gpu-start
  title: CUDA could not start on the node
  cause: gpu-fault
  tier: broad
  owner: admin
  match:
    - 'NCCL WARN Cuda failure (?:\d+ )?''(?:initialization error|unknown error|system not yet initialized)'''
  meaning: The first call to the GPU's driver failed, before the program had run anything on it.
  confirm: ssh {node} 'nvidia-smi; systemctl status nvidia-fabricmanager'
  fix: >-
    Drain {node} and reload the driver. If other nodes fail too, check that the program does not fork after it starts
    CUDA.
  resubmit: helps
  examples:
    - 'init.cc:90 NCCL WARN Cuda failure ''initialization error'''
  near_misses:
    - 'NCCL WARN Cuda failure ''invalid argument'''
