# UCX, the communication library under most MPIs.

- id: ucx.caught-signal
  title: UCX caught a fault in the program
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'Caught signal (?:4|6|7|8|11) \((?:Segmentation fault|Bus error|Floating point exception|Illegal instruction|Aborted)'
  meaning: >-
    The program crashed. UCX only owns the signal handler, so its name in the backtrace does not point at the network.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Find the first frame below libucs and libc, and rebuild with -g and bounds checks.
  resubmit: after-fix
  examples:
    - '[n014:7710 :0:7710] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x10)'
  near_misses:
    - 'Caught signal 15 (Terminated)'

- id: ucx.unreachable
  title: UCX has no route to a peer
  cause: interconnect
  owner: admin
  match:
    - 'UCX +ERROR +no [\w -]{1,50} transport to'
    - 'Destination is unreachable'
    - 'UCX +ERROR +(?:no usable transports/devices|connect\(fd=\d+.{0,80}?failed)'
    - 'Error: ucp_(?:ep_create|init|worker_create)\S{0,20} failed'
    - 'Failed to (?:resolve UCX endpoint|create UCP worker|receive UCX worker address)'
  meaning: >-
    None of the allowed transports joins the two nodes. A port is down, or UCX_TLS or UCX_NET_DEVICES excludes the one
    that works.
  confirm: ssh {node} 'ucx_info -d | grep Device'
  fix: >-
    {if admin}If the job sets neither UCX_TLS nor UCX_NET_DEVICES, check the port of {node}.{else}{if not lacks UCX_TLS
    UCX_NET_DEVICES}First, though, if the job sets UCX_TLS or UCX_NET_DEVICES, try it without them.{end}{end}
  resubmit: after-fix
  examples:
    - '[1772531000.120044] [n014:7710 :0] select.c:630  UCX  ERROR   no active messages transport to <no debug data>: self/memory - no peer failure handler'
    - 'pml_ucx.c:424  Error: ucp_ep_create(proc=8) failed: Destination is unreachable'
    - 'ucp_context.c:1020 UCX  ERROR no usable transports/devices (asked rc on all devices)'
    - 'pml_ucx.c:309  Error: Failed to create UCP worker'
  near_misses:
    - 'From 10.0.0.1 icmp_seq=1 Destination Host Unreachable'

- id: ucx.peer-lost
  title: UCX lost a peer
  cause: interconnect
  role: cascade
  tier: failed
  beats: [mpich.fatal-error, openmpi.call-failed, openmpi.nonzero-exit, slurm.task-exited]
  owner: admin
  match:
    - 'Endpoint timeout'
    - 'Connection reset by remote peer'
  meaning: The other end stopped answering. Usually that rank or its node died first.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look for an earlier error from another rank. If there is none, check the peer's node and link.
  resubmit: helps
  examples:
    - 'ucp_ep.c:1500 UCX  ERROR ep 0x7f10: error ''Endpoint timeout'' on rc_mlx5/mlx5_0:1 will not be handled'
    - 'pml_ucx.c:738  Error: ucx send failed: Connection reset by remote peer'

- id: ucx.ud-timeout
  title: A UCX endpoint timed out
  cause: interconnect
  tier: broad
  owner: admin
  match:
    - 'UD endpoint \S+ to .{0,80}?unhandled timeout error'
  meaning: A peer did not answer for the whole time-out, so UCX aborted. The fabric is congested or the peer hangs.
  confirm: ibqueryerrors
  fix: >-
    Check the fabric's counters for the job's nodes.{if user} Meanwhile, `export UCX_UD_TIMEOUT=10m` makes UCX wait
    longer.{end}
  resubmit: helps
  examples:
    - '[n014:7710:0:7710] ud_ep.c:280  Fatal: UD endpoint 0x2a10 to <no debug data>: unhandled timeout error'

- id: ucx.error
  title: UCX reported an error
  cause: unknown
  role: cascade
  owner: user
  flags: [last-resort, survivable]
  match:
    - 'UCX  ?ERROR +\S'
  meaning: An operation failed in UCX, the library under MPI. It may follow from another rank's death.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look for an earlier error. If there is none, run again with `UCX_LOG_LEVEL=info`.
  resubmit: helps
  examples:
    - '[1772531000.120044] [n014:7710 :0] ucp_worker.c:2200 UCX  ERROR failed to flush worker'
  near_misses:
    - 'export UCX_LOG_LEVEL=ERROR'

- id: ucx.notice
  title: A harmless UCX warning
  cause: benign
  role: warning
  owner: user
  match:
    - 'UCX +WARN +(?:unused env|transports? .{0,80}?not available|network devices? .{0,80}?not available|UCP version is incompatible)'
    - 'was not returned to mpool'
    - 'unexpected tag-receive descriptor \S+ was not matched'
  meaning: UCX ignored a setting, or found requests still open at exit.
  confirm: env | grep ^UCX_
  fix: Nothing is needed. Open requests at exit mean that the program skips some MPI_Wait calls.
  resubmit: needless
  examples:
    - 'parser.c:1914 UCX  WARN  unused environment variable: UCX_HOME'
    - 'mpool.c:54 UCX  WARN  object 0x2b10 was not returned to mpool ucp_requests'
    - 'tag_match.c:62 UCX  WARN  unexpected tag-receive descriptor 0x2b10 was not matched'

- id: ucx.shm-limit
  title: UCX could not get shared memory
  cause: resource-limit
  owner: admin
  flags: [survivable]
  match:
    - 'please check shared memory limits by ''ipcs'
  meaning: The node's System V shared memory limits, or its rights to huge pages, are too tight for UCX.
  confirm: ssh {node} ipcs -l
  fix: Raise kernel.shmmni and kernel.shmall on {node}.{if user} Meanwhile, set `export UCX_TLS=^sysv`.{end}
  resubmit: after-fix
  examples:
    - 'UCX  ERROR shmget(size=4096) for buffers failed: Operation not permitted, please check shared memory limits by ''ipcs -l'''

- id: ucx.transport
  title: UCX's network code reported an error
  cause: interconnect
  role: cascade
  owner: admin
  flags: [survivable]
  match:
    - 'UCX  ?ERROR +.{0,80}?(?:\b(?:ibv|mlx5dv|rdma|GNI|tcp)_\w+|\b(?:QP|DCI|DCT|SRQ|CQ|qp|dci|pkey|gid)\b|mlx5|[Ss]end completion|completion\[\d+\] with error|\b(?:connect|send|recv|listen|getpeername)\(|remote memory is unreachable|[Nn]o transports selected|[Nn]o device was found|could not find a lane|failed to (?:find port|post receives|create EP|get port MTU))'
    - 'ucx function returned with failed status'
  meaning: UCX could not set up or use a connection between nodes. It may follow from another rank's death.
  confirm: ssh {node} ibstat
  fix: >-
    {if admin}If no rank failed earlier, check the port and the driver of {node}.{else}To tell the fabric from the
    program, run once with `export UCX_TLS=tcp,sm,self`.{end}
  resubmit: helps
  examples:
    - '[1772531000.120044] [n014:7710 :0] ucp_ep.c:63  UCX  ERROR error modifying QP to RTR: Connection timed out'
    - 'MPIDI_UCX_init_world(288): ucx function returned with failed status(ucx_init.c 288 Input/output error)'

- id: ucx.bad-setting
  title: UCX cannot work with these settings
  cause: environment
  tier: broad
  owner: user
  flags: [survivable]
  match:
    - 'UCX  ?ERROR +(?:[Ii]nvalid (?:value|allocation method|MTU|device flag|statistics|parameter for|max_rd_atomic|port )|Could not (?:parse list|set table)|[Ff]ailed to (?:parse (?!gid)|read \w+ config)|The (?:device lists?|TLs list) |No allocation methods|Transport \S+ does not exist|Field \S+ does not exist|subnet filter |both GID_INDEX)'
    - 'UCX  ?ERROR +.{0,80}?(?:\bmust be (?:[<>]|in the range|a power|a whole|greater|larger|less|smaller|\d)|should be (?:[<>]|bigger|in the range)|(?:segment size|interval) is too (?:big|small)|requested,? but not (?:supported|found)|ABI mismatch|does not support multi-threaded)'
    - 'UCX  ?ERROR +(?:shmat|shm_open|open)\(.{0,120}?failed: (?:Permission denied|Operation not permitted)'
    - 'UCX  ?ERROR +.{0,40}?(?:Couldn''t enable GPUDirect RDMA|do not support multi-threaded worker)'
  meaning: A UCX_ variable has a value that UCX cannot use, or asks for what the node or a container does not allow.
  confirm: env | grep ^UCX_
  fix: >-
    Run once with no UCX_ variable, then add them back one at a time. If each rank has a container of its own, `export
    UCX_POSIX_USE_PROC_LINK=n` lets them share memory.
  resubmit: after-fix
  examples:
    - '[1772531000.120044] [n014:7710 :0] ucp_ep.c:63  UCX  ERROR Invalid value for ZCOPY_THRESH: ''big'''
    - '[1772531000.120044] [n014:7710 :0] ucp_ep.c:63  UCX  ERROR DEVX requested but not supported'
    - '[1772531000.120044] [n014:7710 :0] ucp_ep.c:63  UCX  ERROR shmat(shmid=7) failed: Permission denied'
    - '[1772531000.120044] [n014:7710 :0] ucp_ep.c:63  UCX  ERROR IB transports do not support multi-threaded worker'

- id: ucx.shm-full
  title: No room for UCX's shared memory
  cause: disk-full
  owner: user
  match:
    - 'Not enough memory to write total of \d+ bytes'
  meaning: /dev/shm is too small or too full for the buffers that the ranks of one node share.
  confirm: ssh {node} df -h /dev/shm
  fix: >-
    In a container, give it a larger /dev/shm.{if admin} Otherwise clear what earlier jobs left there on {node}.{end}
  resubmit: after-fix
  examples:
    - '[1772531000.120044] [n014:7710 :0] ucp_ep.c:63  UCX  ERROR Not enough memory to write total of 4292720 bytes. Please check that /dev/shm or the directory you specified has more available memory.'

- id: ucx.no-memory
  title: UCX could not get memory
  cause: out-of-memory
  role: cascade
  tier: failed
  owner: user
  flags: [survivable]
  match:
    - 'UCX  ?ERROR +.{0,40}?(?:[Ff]ailed to|[Cc]an(?:no|'')t|could not|unable to) (?:allocated?|grow) '
  meaning: An allocation failed inside UCX. The job is out of memory, or may lock too little of it.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}. If much was free, check that `ulimit -l`
    prints "unlimited" inside a job.
  resubmit: after-fix
  examples:
    - '[1772531000.120044] [n014:7710 :0] ucp_ep.c:63  UCX  ERROR Failed to allocate ep'

- id: ucx.bad-call
  title: UCX was called wrongly
  cause: app-crash
  role: cascade
  tier: failed
  owner: user
  flags: [survivable]
  match:
    - 'UCX  ?ERROR +.{0,40}?(?:[Ii]nvalid (?:data ?type|atomic|AM id|memory type)|[Uu]nsupported datatype|must be naturally aligned|has already been closed|mismatched memory handle|wrong combinations? of|must not be NULL|were not set for ucp_init|inconsistent iov)'
  meaning: The program or its MPI gave UCX a buffer, a type or a handle that is not valid.
  confirm: ucx_info -v; ldd {program} | grep -i -e mpi -e ucp
  fix: Check the buffers of the failing call, and that MPI runs with the UCX that it was built for.
  resubmit: after-fix
  examples:
    - '[1772531000.120044] [n014:7710 :0] ucp_ep.c:63  UCX  ERROR Invalid data type'
