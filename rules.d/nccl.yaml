# NCCL and Gloo, the collective libraries of GPU training.

- id: nccl.ib-error
  title: NCCL's InfiniBand transfer failed
  cause: interconnect
  owner: admin
  match:
    - 'NET/IB ?: Got completion (?:from peer|with error)'
    - 'NCCL WARN NET/OFI .{0,120}?completed with error'
    - 'NCCL WARN NET/IB ?: .{0,120}?(?:Got (?:non-fatal )?async (?:error )?event ?: (?:port error|.{0,40}?(?:fatal|catastrophic))|async fatal event)'
    - 'NCCL WARN NET/IB\S* .{0,60}?(?:Got CQE with error|Got completion from peer|marked as failed|The error is fatal)'
    - 'communicator encountered a fatal error \(detected in'
  meaning: An RDMA transfer failed or a port went down. Error 12 means that the peer stopped answering.
  confirm: ssh {node} ibstat; ibqueryerrors
  fix: >-
    {if admin}Check the links and error counters of {node}, and of the peer whose address the line gives.{else}Restart
    from the last checkpoint.{end}{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'n014:771:802 [0] transport/net_ib.cc:1295 NCCL WARN NET/IB : Got completion from peer 10.4.0.15<40122> with error 12, opcode 0, len 0, vendor err 129'
    - 'n014:771:802 [0] NCCL WARN NET/OFI Request 0x7f10 completed with error. RC: 5. Error: Unresponsive receiver'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN NET/IB : Got async event : port error'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN NET/IB : mlx5_1:1 Got non-fatal async event: port error(10)'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN NET/IB: ncclIbTest: Got CQE with error (devIndex=0, req=0x1f)'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN communicator encountered a fatal error (detected in ncclIbIsend)'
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
    - 'Timeout at NCCL work: '
    - 'failure detected by watchdog at work sequence'
    - 'Some NCCL operations have failed or timed out'
    - 'Heartbeat monitor timed out!'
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
    - '[PG ID 0 Rank 3]  failure detected by watchdog at work sequence id: 812 PG status: last enqueued work: 813'
    - '[Rank 3] Some NCCL operations have failed or timed out. Due to the asynchronous nature of CUDA kernels'
    - '[Rank 3] Heartbeat monitor timed out! Process will be terminated after dumping debug info.'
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
    - 'NCCL WARN .{0,160}?exceeded (?:error retry count|timeouts|retries)'
    - 'NCCL WARN \w*[Ss]ocketPollConnect\b.{0,80}?failed'
    - 'SocketTryAccept: Accept failed'
  meaning: The library chose an interface that the other nodes cannot reach, or a firewall blocks it.
  confirm: ssh {node} ip -brief address
  fix: >-
    Set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME to the cluster's network, as `ip -brief address` names it on a node.
    `export NCCL_SOCKET_IFNAME=^docker,lo,virbr` leaves out the usual wrong ones. If the connection was refused, check
    first that the other rank was still alive.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] include/socket.h:403 NCCL WARN Connect to 172.17.0.1<40122> failed : Connection refused'
    - 'socketStartConnect: Connect to 172.17.0.1<40122> failed : Software caused connection abort'
    - 'RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144] no error'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN socketPollConnect: connect returned Connection refused, exceeded error retry count (35)'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN ncclOsSocketPollConnect to 10.4.0.15<40122> failed with error No route to host'
    - 'gpu02:71:88 [1] linux.cc:12 NCCL WARN ncclOsSocketTryAccept: Accept failed: Software caused connection abort'
  near_misses:
    - 'NCCL INFO Connected all rings'

- id: nccl.no-interface
  title: No usable network interface was found
  cause: environment
  owner: user
  match:
    - 'Bootstrap ?: no socket interface found'
    - 'gloo/transport/.{0,120}?Unable to find (?:address|interface) for'
    - 'NCCL WARN NET/\w+ ?: (?:No usable listening interface|no interface found|No IP interface found)'
    - 'NCCL WARN (?:Invalid NCCL_COMM_ID|Net ?: (?:No valid |error encountered when getting address info|unsupported IP family))'
    - 'NCCL WARN .{0,40}?no device found (?:matching|after excluding)'
  meaning: >-
    NCCL_SOCKET_IFNAME, GLOO_SOCKET_IFNAME or NCCL_COMM_ID names an interface or a host that this node does not know.
  confirm: ssh {node} ip -brief address
  fix: Set the variable to an interface that every node has, or unset it.
  resubmit: after-fix
  examples:
    - 'n014:771:771 [0] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found'
    - 'RuntimeError: [enforce fail at ../third_party/gloo/gloo/transport/tcp/device.cc:83] ifa != nullptr. Unable to find address for: eth9'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN NET/IB : No IP interface found.'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Net : unsupported IP family'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN no device found matching eth9, verify NCCL_OOB_NET_IFNAME'

- id: nccl.duplicate-gpu
  title: Two ranks use the same GPU
  cause: environment
  owner: user
  match:
    - 'Duplicate GPU detected ?: rank \d+ and rank \d+'
    - 'Multiple Ranks are using the same GPU'
  meaning: NCCL needs one GPU for each rank, and two ranks chose the same one.
  confirm: nvidia-smi -L
  fix: >-
    Ask for as many GPUs as ranks on each node, and select the device from the local rank before the first collective.
    In PyTorch that is `torch.cuda.set_device(local_rank)`.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] init.cc:737 NCCL WARN Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 3b000'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Multiple Ranks are using the same GPU/Partition.'

- id: nccl.shm
  title: NCCL has too little shared memory
  cause: resource-limit
  tier: decisive
  beats: [errno.no-space]
  owner: user
  match:
    - 'Error while (?:creating|attaching to) shared memory segment'
    - 'failed to extend /dev/shm/nccl-'
    - 'NCCL WARN Error: (?:failed to create shared memory file|Could not map )'
  meaning: /dev/shm is too small or was cleaned under the job. Containers get 64 MB by default.
  confirm: df -h /dev/shm
  fix: >-
    `export NCCL_SHM_DISABLE=1` gets the job going, at some cost in speed. In a container, give it a larger /dev/shm.{if
    admin} On a bare node, set `RemoveIPC=no` in logind.conf.{end}
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] include/shm.h:48 NCCL WARN Error while creating shared memory segment /dev/shm/nccl-a1B2c3 (size 9637888)'
    - 'NCCL WARN Error: failed to extend /dev/shm/nccl-a1B2c3 to 9637892 bytes'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Error: Could not map /dev/shm/nccl-a1B2c3 size 9637888, error: Cannot allocate memory (12)'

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
    - 'NCCL WARN \w+ ?: +(?:invalid (?:root|type|reduction|argument|pointer|communicator)|reduction operation \d+ unknown|operator (?:is|unknown)|\w+ argument is NULL|\w+ \S+ is not a valid pointer|\w+ allocated on device|not in a group call|communicator was revoked)'
    - 'NCCL WARN (?:Attempt to use communicator|Trying to (?:send|recv) to self|Error: corrupted comm object|comm \S+ has already been destroyed|improper usage of|rank \d+ exceeds ndev|peer \d+ is not within|[Ii]nvali[dg] (?:config|rank|device|argument))'
    - 'NCCL WARN (?:Blocking and nonblocking communicators|Either none or all communicators|Streams given to a communicator|nccl\w+_t argument |nccl(?:CommGrow|(?:Put|Wait)?Signal): |Window (?:address|registration)|Deregister: Could not|Coll \w+ size \d+ symmetric)'
    - 'NCCL WARN .{0,80}?(?:[Mm]essage truncated ?: receiv|collective mismatch)'
    - 'NCCL WARN .{0,60}?(?:is invalid \(must be|must be provided|supplied to user-created|memory manager is disabled)'
    - '_t argument must be initiali[sz]ed|NCCL WARN window has a NULL user pointer'
    - 'NCCL WARN MemManager: (?:Already suspended|Not in suspended state)'
  meaning: The ranks disagree on sizes or devices, or a call had a bad argument.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Rerun with NCCL_DEBUG=WARN, and check that each rank has its own GPU and makes the same calls.
  resubmit: after-fix
  examples:
    - 'ncclInvalidUsage: This usually reflects invalid usage of NCCL library.'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN AllReduce : invalid type 42'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN rank 3 exceeds ndev=3'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN ncclSignal: count must be 0'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Message truncated : received 3 bytes instead of 3'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Flags 2 is invalid (must be 0)'
    - 'gpu02:71:88 [1] dev_runtime.cc:12 NCCL WARN Cannot get communicator properties: ncclCommProperties_t argument must be initialized via NCCL_COMM_PROPERTIES_INITIALIZER'
    - 'gpu02:71:88 [1] dev_runtime.cc:12 NCCL WARN window has a NULL user pointer'
    - 'gpu02:71:88 [1] mem_manager.cc:12 NCCL WARN MemManager: Already suspended'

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
    - 'P2P is disabled between NVLINK connected GPUs'
    - 'Failed to bind NVLink SHARP \(NVLS\) Multicast memory'
    - 'NCCL WARN .{0,60}?uncorrectable NVLink error'
    - 'NCCL WARN MNNVL .{0,40}?is available but not working'
  meaning: Two GPUs that NVLink joins cannot reach each other. A link, a switch or the fabric manager is failing.
  confirm: ssh {node} nvidia-smi nvlink --status
  fix: >-
    Drain {node}, and reset its GPUs or restart the fabric manager.{if user}{if exclude} Meanwhile, `{exclude}` keeps
    the job off that node.{end}{end}
  resubmit: after-fix
  examples:
    - 'NCCL WARN P2P is disabled between NVLINK connected GPUs 2 and 3.'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Cuda failure ''uncorrectable NVLink error'''
    - 'n014:771:802 [0] init.cc:90 NCCL WARN MNNVL (cliqueSize 3) is available but not working on this system. Check the IMEX configuration (nvidia-imex-ctl -N). Set NCCL_MNNVL_ENABLE=0 to ignore this issue.'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 401'

- id: nccl.peer-access
  title: One GPU cannot reach the memory of another
  cause: gpu-fault
  tier: broad
  owner: admin
  flags: [survivable]
  match:
    - 'NCCL WARN failed to peer with device |NCCL WARN cudaIpcGetMemHandle failed'
  meaning: The driver refused direct access between two GPUs of a node.
  confirm: ssh {node} nvidia-smi topo -m
  fix: Run once with NCCL_P2P_DISABLE=1. If that works, check the GPUs, and the ACS and IOMMU settings of the node.
  resubmit: after-fix
  examples:
    - 'gpu02:71:88 [1] net.cc:12 NCCL WARN failed to peer with device 3: 217 peer access is not supported'
    - 'gpu02:71:88 [1] p2p.cc:12 NCCL WARN cudaIpcGetMemHandle failed : invalid argument'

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
    Drain {node} and reload the driver.{if user} If it fails on other nodes too, check that the program does not fork
    after it starts CUDA.{end}
  resubmit: helps
  examples:
    - 'init.cc:90 NCCL WARN Cuda failure ''initialization error'''
  near_misses:
    - 'NCCL WARN Cuda failure ''invalid argument'''

- id: nccl.nvml
  title: NCCL cannot query a GPU
  cause: gpu-fault
  owner: admin
  match:
    - 'NCCL WARN nvml\w+\([^)]*\) failed: (?!Not Supported|Insufficient Perm)'
    - 'NCCL WARN \[Proxy \w+(?: UDS)?\] Failed to set CUDA device'
    - 'NCCL WARN Failed to (?:create|set) CUDA context on device'
  meaning: >-
    The driver did not answer for one of the node's GPUs. NCCL asks about all of them, so a card that the job does not
    use can end it too.
  confirm: ssh {node} nvidia-smi -L
  fix: >-
    Drain {node}, and look for an Xid in its kernel log.{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off
    that node.{end}{end}
  resubmit: helps
  examples:
    - 'n014:771:802 [0] init.cc:90 NCCL WARN nvmlDeviceGetHandleByIndex(2) failed: Unknown Error'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN [Proxy Service] Failed to set CUDA device 3'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Failed to set CUDA context on device 3'

- id: nccl.ranks-disagree
  title: The ranks disagree about the job
  cause: environment
  owner: user
  match:
    - 'NCCL WARN Bootstrap Root ?: '
    - 'NCCL WARN (?:Mismatched NCCL version|NCCL version mismatch|NCCL library version is too old|The application was compiled with too old)'
    - 'NCCL WARN Failed to determine (?:intra proc|local) ranks'
  meaning: Ranks differ in their world size or their version of NCCL, or two of them claim one number.
  confirm: printenv RANK WORLD_SIZE MASTER_ADDR MASTER_PORT
  fix: >-
    Start each rank once, with the same world size and the same environment. Give each job a port of its own, so that
    two jobs cannot join each other.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Bootstrap Root : localId 3 is out of range'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Mismatched NCCL version detected : rank 3 version 3 rank 3 version 3'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Failed to determine local ranks rank 3 hostHash 0x1f pidHash 0x1f localRank 3 localRanks 3 localRank0 3'

- id: nccl.bad-setting
  title: NCCL cannot work with these settings
  cause: environment
  tier: broad
  owner: user
  flags: [survivable]
  match:
    - 'NCCL WARN (?:Error ?: )?[Nn]o algorithm/protocol available'
    - 'NCCL WARN (?:No transport found for rank|Rank \d+ has no transport for)'
    - 'NCCL WARN (?:Failed to initialize any NET plugin|Error: network \S+ not found|NCCL_\w+ plugin has incompatible)'
    - 'NCCL WARN (?:XML (?:Parse|Mismatch|Topology|Graph|Import)|Could not open XML|Error : (?:XML parser|too many XML)|Attribute \S+ of node )'
    - 'NCCL WARN (?:Unrecognized (?:prefix|element) token|All entries except the first|TOPO/NET ?: |Specified fused NIC|Invalid value for NCCL_)'
    - 'NCCL WARN (?:CUDA Driver version found is|CUDA some PFN functions|CUMEM .{0,20}?not supported|Failed to open lib(?:nvidia-ml|cuda)|FP8 reduction support|NCCL cannot be captured|Retrieve \w+ (?:version \d+ )?failed|dlv?sym failed)'
    - 'NCCL WARN (?:Could not find real path of|NET/IB ?: .{0,60}?(?:incompatible devices|device is incompatible))'
    - 'NCCL WARN (?:GIN (?:is disabled|not supported|plugin v\d+ does not)|No GIN-capable devices|Unable to use GIN: |User requested GIN )'
    - 'NCCL WARN Communicator does not support symmetric memory|NCCL WARN Multi(?:cast support|mem pointer) requested'
    - 'dynamic smem \d+ exceeds device/fn maxSharedMem|NCCL WARN (?:GDRCOPY )?lib wrapper not initialized'
    - 'NCCL WARN Comm config netName'
  meaning: >-
    An NCCL_ variable, a topology file or a plug-in asks for what this node, its driver or this release of NCCL does not
    have.
  confirm: env | grep ^NCCL_
  fix: >-
    Run once with no NCCL_ variable but `NCCL_DEBUG=INFO`, then add the others back one at a time. In a container, check
    that it sees the node's GPUs, /sys and /dev/infiniband.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Error : no algorithm/protocol available for function AllGather with datatype ncclFloat32.'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN No transport found for rank 3[0x1f] -> rank 3[0x1f]'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Failed to initialize any NET plugin'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN XML Parse : Unexpected EOF'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN TOPO/NET : Tried to merge too many NICs. 3 > 3'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Failed to open libnvidia-ml.so.1'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Could not find real path of /sys/class/pci_bus/0000:3b'
    - 'gpu02:71:88 [1] dev_runtime.cc:12 NCCL WARN User requested GIN resources but did not request GIN to be enabled!'
    - 'gpu02:71:88 [1] dev_runtime.cc:12 NCCL WARN Communicator does not support symmetric memory!'
    - 'gpu02:71:88 [1] dev_runtime.cc:12 NCCL WARN Multicast support requested for team but none available on system.'
    - 'gpu02:71:88 [1] enqueue.cc:12 NCCL WARN cudaArch 3 dynamic smem 3 exceeds device/fn maxSharedMem 3'
    - 'gpu02:71:88 [1] gdrwrap.cc:12 NCCL WARN GDRCOPY lib wrapper not initialized.'
    - 'gpu02:71:88 [1] net.cc:12 NCCL WARN Comm config netName (IB) does not match the parent (Socket)'

- id: nccl.host-memory
  title: NCCL ran out of host memory
  cause: out-of-memory
  owner: user
  match:
    - 'NCCL WARN (?:Failed to (?:malloc|CUDA host alloc) \d+ bytes|Allocation failed at )'
    - 'NCCL WARN .{0,80}?[mc]alloc\([^)]*\) returned null'
  meaning: NCCL could not get a buffer in the node's own memory.
  confirm: '{usage}'
  fix: Ask for more memory{if more_memory}, for example with `{more_memory}`{end}.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Failed to malloc 3 bytes'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Intrusive address map resize failed: malloc(3 entries) returned null'

- id: nccl.adapter-skipped
  title: NCCL cannot use one of the adapters
  cause: interconnect
  role: warning
  owner: admin
  match:
    - 'NCCL WARN NET/IB ?: Unable to (?:open device|query port)'
    - 'NCCL WARN Detected mixed local Net device counts'
  meaning: >-
    One of the node's adapters is missing or does not answer. NCCL goes on without it, more slowly, unless the nodes
    then differ.
  confirm: ssh {node} ibstat
  fix: Check the adapters of {node}, and the rights of /dev/infiniband.
  resubmit: helps
  examples:
    - 'n014:771:802 [0] init.cc:90 NCCL WARN NET/IB : Unable to open device mlx5_1'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Detected mixed local Net device counts across ranks (min 3, max 4).'

- id: nccl.notice
  title: A harmless NCCL warning
  cause: benign
  role: warning
  owner: user
  match:
    - 'NCCL WARN NET/IB ?: .{0,60}?(?:Got (?:non-fatal )?async (?:error )?event ?: (?:client reregistration|port active|GID table change|LID change|P_Key change|SM change|communication established)|unknown event type)'
    - 'NCCL WARN .{0,120}?(?:is being ignored because|greater than the maximum allowed, setting|using point-to-point network instead|due to old driver, disabling|Enabling pre-posting)'
    - 'NCCL WARN (?:Ignoring SHM locality|Both NCCL_CTA_POLICY_|Warning: remote FLID|Could not find a path for pattern)'
    - 'NCCL WARN NET/IB ?: \S+ GID table changed'
  meaning: NCCL changed a setting or noted an event of the fabric, and went on.
  confirm: env | grep ^NCCL_
  fix: Nothing is needed unless traffic between nodes is slow.
  resubmit: needless
  examples:
    - 'n014:771:802 [0] init.cc:90 NCCL WARN NET/IB : mlx5_1:1 Got non-fatal async event: port active(9)'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Unable to create thread context due to old driver, disabling.'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Ignoring SHM locality, must be 1 (sender side) or 2 (receiver side, default)'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN NET/IB : mlx5_1:1 GID table changed'

- id: nccl.warning
  title: NCCL reported an error
  cause: unknown
  role: cascade
  owner: user
  flags: [last-resort, survivable]
  match:
    - 'NCCL WARN (?=\S)'
  meaning: A step inside NCCL failed. Such lines mostly follow from an earlier error, on this rank or another.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Find the first `NCCL WARN` line of any rank. If there is none before this, run again with `NCCL_DEBUG=INFO`.
  resubmit: after-fix
  examples:
    - 'n014:771:802 [0] init.cc:90 NCCL WARN [Proxy Service 2] Failed to execute operation Setup from rank 2, retcode 3'

- id: nccl.topology
  title: NCCL cannot make out the node's topology
  cause: node-config
  tier: broad
  owner: admin
  flags: [survivable]
  match:
    - 'NCCL WARN (?:Error : )?[Cc]ould not find (?:any local path|CPU close to|intermediate GPU|NIC for rank|NET with id|node of type|rev link)'
    - 'NCCL WARN (?:No path computed to go from|Failed to find reverse path|Add (?:NVLink|PCI Link) error|GetXmlFromCpu ?: )'
    - 'NCCL WARN Could not find (?:gpu rank|net id) '
    - 'NCCL WARN Error : (?:too many Topo links|tried to create too many nodes|ring \d+ does not loop back)'
    - 'not found in the list of system hostHashes'
  meaning: >-
    NCCL found no way between a GPU and a network adapter or processor. A device is missing or hidden, or NCCL_TOPO_FILE
    describes another machine.
  confirm: ssh {node} nvidia-smi topo -m
  fix: >-
    Compare the topology of {node} with that of a node that works.{if user} If the job sets NCCL_TOPO_FILE, try it
    without.{end}
  resubmit: helps
  examples:
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Could not find NIC for rank 2 in NVLS graph'
    - 'n014:771:802 [0] init.cc:90 NCCL WARN Add NVLink error : could not find GPU 3b000'
    - 'gpu02:71:88 [1] search.cc:12 NCCL WARN Could not find gpu rank 3'
    - 'gpu02:71:88 [1] rings.cc:12 NCCL WARN Error : ring 3 does not loop back to start (3 != 3)'
    - 'gpu02:71:88 [1] topo.cc:12 NCCL WARN localHostHash = 0x3 not found in the list of system hostHashes'
