# Fabrics as jobs see them: libfabric, verbs, PSM, Slingshot and Myrinet.

- id: fabric.retry-exceeded
  title: InfiniBand retries ran out
  cause: interconnect
  owner: admin
  match:
    - 'Transport retry count exceeded'
    - 'The InfiniBand retry count between two MPI processes'
    - 'with status RETRY EXCEEDED ERROR'
    - '[Tt]ransport retry counter exceeded'
    - '(?:status|error)[ =:]{1,3}IBV_WC_RETRY_EXC_ERR'
  meaning: >-
    A peer stopped acknowledging packets. Its link, its switch port or the node itself failed, unless that rank had
    already crashed.
  confirm: ssh {node} ibstat; ibqueryerrors
  fix: >-
    {if admin}Check the port counters of the peer, not only those of the node that complained.{else}Submit the job
    again, from its last checkpoint.{end}
  resubmit: helps
  examples:
    - '[n014:7710:0:7710] ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)'
    - 'The InfiniBand retry count between two MPI processes has been'
    - 'error polling LP CQ with status RETRY EXCEEDED ERROR status number 12 for wr_id 1a2b00 opcode 0'
    - 'work completion failed: transport retry counter exceeded (12)'
    - 'send completed with error: IBV_WC_RETRY_EXC_ERR'
  near_misses:
    - 'btl_openib_ib_retry_count = 7'

- id: fabric.completion-error
  title: An RDMA operation failed
  cause: interconnect
  tier: broad
  owner: admin
  match:
    - 'error polling [LH]P CQ with status'
    - '(?:RNR retry count exceeded|Remote (?:access|operation|OP|invalid request)(?: error)?|Local (?:protection|length|QP operation)(?: error)?) on \w+:\d'
    - 'mlx5: \S+ got completion with error'
    - 'Got completion with error \d+, vendor code'
    - 'Got FATAL event \d+'
    - 'Send desc error in msg to'
    - 'unexpected DAPL (?:connection )?event'
    - 'DAT_DTO_ERR_\w+'
    - 'GNI_CQ_EVENT_TYPE_\w+ had error'
    - 'Endpoint could not be reached'
    - 'Received eager message\(s\) .{0,60}?from an unknown process'
    - 'PML ucx cannot be selected'
    - 'IBV_WC_(?:REM_ACCESS|REM_OP|LOC_PROT|RNR_RETRY_EXC|GENERAL|FATAL)_ERR'
    - 'The OpenFabrics "receiver not ready" retry count'
    - 'occurred in attempting to make network progress'
    - 'Unable to post application receive buffer'
    - 'The RDMA CM returned an event error'
    - 'The OpenFabrics driver in Open MPI tried to raise'
    - 'unexpected disconnect completion event from'
  meaning: >-
    The adapter refused or failed a transfer. Access and protection errors often come from a buffer that was freed while
    in use.
  confirm: ssh {node} ibstat
  fix: >-
    {if admin}If it follows one node, check that node's adapter and cable.{else}Submit the job again. If it fails on
    other nodes too, check that no buffer is freed while a transfer uses it.{end}
  resubmit: helps
  examples:
    - 'error polling HP CQ with status LOCAL PROTOCOL ERROR status number 4 for wr_id 1a2b00 opcode 0'
    - '[n014:7710:0:7710] ib_mlx5_log.c:171  Remote access on mlx5_0:1/IB (synd 0x13 vend 0x88 hw_synd 0/0)'
    - 'mlx5: n014: got completion with error:'
    - '[n014:mpi_rank_3][handle_cqe] Got completion with error 12, vendor code=0x81, dest rank=40'
    - 'Send desc error in msg to 4, wc_opcode=0'
    - 'poll_cq: IBV_WC_REM_ACCESS_ERR'
    - 'The OpenFabrics "receiver not ready" retry count on a per-peer'
    - 'Error 23 occurred in attempting to make network progress (psm_mq_ipeek).'
    - 'Unable to post application receive buffer (psm_mq_irecv).'
    - 'The RDMA CM returned an event error while attempting to make a'
    - 'The OpenFabrics driver in Open MPI tried to raise a fatal error, but'
    - '[3:n014] unexpected disconnect completion event from [9:n015]'
    - '[n014:mpi_rank_3][async_thread] Got FATAL event 3'
    - '[3:n014] unexpected DAPL connection event 0x4008 from 9'
    - 'DTO completion ERR: DAT_DTO_ERR_TRANSPORT'
    - 'MPID_nem_gni_check_localCQ(): GNI_CQ_EVENT_TYPE_SMSG had error'
    - 'PSM2 EP connect error (Endpoint could not be reached):'
    - 'n014.7710Received eager message(s) ptype=0x1 opcode=0xc9 from an unknown process (err=49)'
    - '[n014:7710] PML ucx cannot be selected'

- id: fabric.port-event
  title: A fabric port or adapter failed
  cause: interconnect
  owner: admin
  match:
    - 'IB Async event on \S+ .{0,60}?(?:port error|[Dd]evice .{0,30}fatal|catastrophic|is down)'
    - '(?:[Ee]vent|error)\W{1,4}IBV_EVENT_(?:PORT_ERR|DEVICE_FATAL|QP_FATAL)'
    - 'The OpenFabrics stack has reported a network error event'
    - 'The OpenFabrics stack has reported an unknown network error'
    - 'The RDMA CM returned that the device'
  meaning: The adapter reported that its link dropped or that it failed while the job ran.
  confirm: ssh {node} 'ibstat; dmesg -T | grep mlx'
  fix: >-
    Drain {node}, and check its cable, adapter and switch port.{if drain} `{drain}` drains it.{end}{if user}{if exclude}
    Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'ib_device.c:512  UCX  WARN  IB Async event on mlx5_0: port error on port 1'
    - 'async thread got event: IBV_EVENT_DEVICE_FATAL'
    - 'The OpenFabrics stack has reported a network error event.  Open MPI'
    - 'The OpenFabrics stack has reported an unknown network error event.'
    - 'The RDMA CM returned that the device Open MPI was trying to use has'
  near_misses:
    - 'IB Async event on mlx5_0: port active on port 1'

- id: fabric.memlock
  title: The locked-memory limit is too low
  cause: resource-limit
  tier: decisive
  owner: admin
  match:
    - 'Please set max locked memory \(ulimit -l\)'
    - 'BTL failed to initialize while trying to'
    - 'ibv_reg_mr\w*(?:\([^)]*\))? failed.{0,40}?Cannot allocate memory'
    - 'ibv_create_(?:cq|qp)(?:\([^)]*\))? failed.{0,40}?Cannot allocate memory'
  meaning: RDMA must pin memory, and the job may pin too little. Free RAM has nothing to do with it.
  confirm: ssh {node} 'ulimit -l'
  fix: >-
    {if admin}Set `LimitMEMLOCK=infinity` for the scheduler's daemon on {node}, and restart it.{if slurm}
    `PropagateResourceLimitsExcept=MEMLOCK` keeps a login node's limit from reaching jobs.{end}{else}Meanwhile, try
    `ulimit -l unlimited` in the job script.{end}
  resubmit: after-fix
  examples:
    - 'UCX  ERROR ibv_reg_mr(address=0x7f00, length=4096, access=0xf) failed: Cannot allocate memory. Please set max locked memory (ulimit -l) to ''unlimited'' (current: 64 kbytes)'
    - 'The OpenFabrics (openib) BTL failed to initialize while trying to'
    - 'n014:771:802 [0] misc/ibvwrap.cc:160 NCCL WARN Call to ibv_create_cq failed with error Cannot allocate memory'
  near_misses:
    - 'max locked memory       (kbytes, -l) unlimited'

- id: fabric.memlock-warning
  title: libibverbs warns of a locked-memory limit
  cause: resource-limit
  tier: minor
  owner: admin
  flags: [survivable]
  match:
    - 'libibverbs: Warning: RLIMIT_MEMLOCK is \d+'
    - 'OpenFabrics subsystem is configured to only'
  meaning: The job may pin very little memory, so RDMA will be slow or will fail.
  confirm: ssh {node} 'ulimit -l'
  fix: >-
    {if admin}Set `LimitMEMLOCK=infinity` for the scheduler's daemon on {node}, and restart it.{if slurm}
    `PropagateResourceLimitsExcept=MEMLOCK` keeps a login node's limit from reaching jobs.{end}{else}Meanwhile, try
    `ulimit -l unlimited` in the job script.{end}
  resubmit: after-fix
  examples:
    - 'libibverbs: Warning: RLIMIT_MEMLOCK is 65536 bytes.'
    - 'WARNING: It appears that your OpenFabrics subsystem is configured to only'

- id: fabric.verbs-failed
  title: The RDMA adapter could not be set up
  cause: interconnect
  tier: broad
  owner: admin
  match:
    - 'ibv_(?:create_qp|modify_qp|create_cq|create_ah|open_device|alloc_pd|query_port|reg_mr)\w*(?:\([^)]*\))? failed'
    - '[Ff]ailed to modify (?:UD |RC )?QP to (?:INIT|RTR|RTS)'
    - '(?:DAPL|OFA|OFI|TCP|TMI|dapl|ofa|ofi|tcp|tmi) fabric is not available and fallback'
    - '(?:rdma_iba_hca_init|rdma_open_hca|rdma_get_control_parameters|rdma_find_active_port|rdma_cm_init)\w*\(\d+\)'
    - 'No IB device found'
    - 'No active HCAs found on the system'
    - 'Open MPI failed to (?:open|query) an OpenFabrics device'
    - 'detected two (?:different OpenFabrics transport types|devices on a single server)'
    - 'receive queue configuration for the OpenFabrics devices'
    - 'received an RDMA CM connect'
  meaning: >-
    The adapter refused to open a queue or a route. The port is down, its driver is mismatched, or its address (GID) is
    wrong.
  confirm: ssh {node} ibv_devinfo
  fix: >-
    Check that the port of {node} is active, and that its driver matches the libraries. On RoCE, check the GID index.{if
    user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'UCX  ERROR ibv_create_ah(dlid=49152 sl=0 port=1) failed: Connection timed out'
    - 'n014:rank0.wave: Failed to modify UD QP to INIT on mlx5_0: Operation not permitted'
    - '[0] MPI startup(): dapl fabric is not available and fallback fabric is not enabled'
    - 'rdma_open_hca(575).........: No IB device found'
    - 'Open MPI failed to open an OpenFabrics device.  This is an unusual'
    - 'Open MPI detected two devices on a single server that have different'
    - 'The Open MPI receive queue configuration for the OpenFabrics devices'
    - 'The OpenFabrics device in an MPI process received an RDMA CM connect'
    - 'No active HCAs found on the system!!!'
  near_misses:
    - 'checking for ibv_create_qp... yes'

- id: verbs.driver-notice
  title: libibverbs skipped a driver
  cause: benign
  role: warning
  owner: admin
  match:
    - 'libibverbs: Warning: (?:couldn''t (?:load driver|open config directory)|no userspace device-specific driver)'
    - 'librdmacm: (?:Warning: couldn''t read ABI version|Fatal: (?:unable to get RDMA device list|no RDMA devices found))'
  meaning: The RDMA libraries looked for hardware or a driver that is not there. The job uses what remains.
  confirm: ibv_devices
  fix: Nothing is needed unless this node should have InfiniBand and the run is slow.
  resubmit: needless
  examples:
    - 'libibverbs: Warning: couldn''t load driver ''libvmw_pvrdma-rdmav34.so'': libvmw_pvrdma-rdmav34.so: cannot open shared object file: No such file or directory'
    - 'librdmacm: Warning: couldn''t read ABI version.'

- id: ibwarn.mad-failed
  title: An InfiniBand counter poll was interrupted
  cause: benign
  role: warning
  tier: broad
  owner: admin
  match:
    - 'ibwarn: \[\d+\] (?:_do_madrpc|mad_rpc\w*):'
  meaning: >-
    A query of port counters, usually Slurm's InfiniBand accounting, got no answer. The job's own traffic is not
    affected.
  confirm: '{if slurm}scontrol show config | grep -i AcctGatherInterconnect{else}ibstat{end}'
  fix: >-
    Nothing is needed. If every node prints it, an administrator can run ibdiagnet or switch that accounting plug-in
    off.
  resubmit: needless
  examples:
    - 'ibwarn: [40112] _do_madrpc: recv failed: Interrupted system call'
    - 'ibwarn: [40112] mad_rpc: _do_madrpc failed; dport (Lid 27)'

- id: ibwarn.no-umad
  title: Monitoring cannot open the InfiniBand port
  cause: benign
  role: warning
  owner: admin
  match:
    - 'can''t open UMAD port'
  meaning: A monitoring tool has no access to the management device. The job is not affected.
  confirm: ssh {node} ls -l /dev/infiniband
  fix: Load ib_umad on the node, or switch InfiniBand accounting off where there is no adapter.
  resubmit: needless
  examples:
    - 'ibwarn: [40112] mad_rpc_open_port: can''t open UMAD port ((null):1)'

- id: ofi.no-provider
  title: libfabric could not open the network
  cause: interconnect
  tier: broad
  beats: [mpich.init-failed]
  owner: admin
  match:
    - 'OFI (?:addrinfo\(\)|fi_getinfo\(\)|get address vector map|EP enable|fi_open domain|endpoint open|fi_fabric|fi_domain|resource bind) failed'
    - 'Open MPI failed an OFI Libfabric library call'
    - 'OFI [\w ()]{3,40} failed \(ofi_init'
    - 'PSM could not set up shared memory'
    - 'fi_getinfo\S{0,2}:? (?:ret=-61|failed|returned -61)'
    - 'The OFI MTL was not able to find endpoint'
  meaning: >-
    No libfabric provider could use this node's network. The port is down, or FI_PROVIDER names hardware that is not
    there.
  confirm: ssh {node} fi_info -l
  fix: >-
    {if admin}If only some nodes fail, check their adapters. If all do, compare FI_PROVIDER with what `fi_info -l`
    lists.{else}Meanwhile, run once with `export FI_PROVIDER=tcp`. It is slow, but if it works, the program is
    sound.{end}
  resubmit: after-fix
  examples:
    - 'MPIDI_OFI_mpi_init_hook(986): OFI addrinfo() failed (ofi_init.c:986:MPIDI_OFI_mpi_init_hook:No data available)'
    - 'Open MPI failed an OFI Libfabric library call (fi_domain).  This is highly'
    - 'MPIDI_OFI_mpi_init_hook(1057): OFI event queue create failed (ofi_init.c:1057:MPIDI_OFI_mpi_init_hook:Invalid argument)'
    - 'The OFI MTL was not able to find endpoint information for a remote'
    - 'n014.7710PSM could not set up shared memory segment (err=12)'
    - 'fi_getinfo: ret=-61 (No data available)'
  near_misses:
    - 'libfabric:7710:core:core:fi_getinfo():1001<info> provider tcp chosen'

- id: ofi.transfer-failed
  title: A libfabric transfer failed
  cause: interconnect
  beats: [errno.io-error]
  owner: admin
  match:
    - 'OFI (?:poll|cq read|send|inject|memory registration) failed'
    - 'OFI (?:tagged|rdma) \w+ failed'
    - '(?:fi_cq_read\w*|cq_readerr|Libfabric error): .{0,80}?(?:Input/output error|Transport|No route|timed out|unreachable|Operation canceled)'
  meaning: The network could not deliver a message. A link or node failed, or the receiving rank had died.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    {if admin}If no rank crashed earlier, check the links of the job's nodes at that time.{else}Unless another rank
    crashed earlier in the output, submit the job again.{end}
  resubmit: helps
  examples:
    - 'MPIDI_OFI_handle_cq_error(1062): OFI poll failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error - UNDELIVERABLE)'
    - 'mtl_ofi.h:140: Error returned from fi_cq_readerr: Input/output error(5).'
    - 'MPIDI_OFI_send_normal(368): OFI tagged send failed (ofi_send.h:368:MPIDI_OFI_send_normal:Invalid argument)'

- id: slingshot.match-entries
  title: Slingshot ran out of matching resources
  cause: interconnect
  owner: user
  match:
    - 'LE resources not recovered during flow control'
    - 'PtlTE \d+(?:: ?| )\[Fatal\]'
  meaning: More unexpected messages arrived than the adapter can track in hardware.
  confirm: env | grep ^FI_CXI
  fix: Set FI_CXI_RX_MATCH_MODE=hybrid and rerun.
  resubmit: after-fix
  examples:
    - 'libfabric:7710:cxi:core:cxip_ux_onload_cb():2259<warn> RXC (0x10:2): LE resources not recovered during flow control. FI_CXI_RX_MATCH_MODE=[hybrid|software] is required'
    - 'RXC (0x10:2) PtlTE 17:[Fatal] request buffers exhausted'

- id: slingshot.service
  title: The Slingshot adapter refused the job
  cause: interconnect
  owner: admin
  match:
    - '(?:cxil_alloc_\w+|cxil_map|cxip_(?:nic_get_rgroup_vni|gen_auth_key|get_lni))\S{0,20} .{0,80}?(?:failed|write error)'
  meaning: The adapter could not give the job a service, a network id or a memory mapping.
  confirm: ssh {node} cxi_stat
  fix: >-
    Look for services left by earlier jobs, with `cxi_service list` on {node}.{if user}{if exclude} Meanwhile,
    `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'cxil_map: write error'

- id: psm.no-device
  title: PSM cannot open the fabric adapter
  cause: interconnect
  owner: admin
  match:
    - 'PSM[23]? can''t open (?:hfi|nic|ipath) unit'
    - 'PSM2? was unable to open an endpoint'
    - '(?:hfi|ipath)_userinit: (?:assign_context command failed|mmap of .{0,60}?failed)'
    - 'No free (?:InfiniPath |hfi |HFI )?contexts available'
    - 'Driver initialization failure on /dev/'
    - 'Initialization of PSM2? library failed'
    - 'Could not detect network connectivity'
  meaning: The Omni-Path or TrueScale port is down, or all of its hardware contexts are taken.
  confirm: ssh {node} opainfo
  fix: >-
    Check the link of {node}, and clear processes left by other jobs.{if user} Please check that the job starts no more
    ranks on a node than it has cores.{end}
  resubmit: after-fix
  examples:
    - 'n014.7710PSM2 can''t open hfi unit: -1 (err=23)'
    - 'PSM2 was unable to open an endpoint. Please make sure that the network link is'
    - 'n014.7710hfi_userinit: assign_context command failed: Device or resource busy'
    - 'n014.7710No free InfiniPath contexts available on /dev/ipath (err=21)'
    - 'cn14.4410Driver initialization failure on /dev/ipath (err=23)'
    - 'Initialization of PSM library failed.'
    - '  Error: Could not detect network connectivity'

- id: psm.no-device-notice
  title: PSM probed for an adapter that is absent
  cause: benign
  role: warning
  owner: user
  match:
    - '(?:hfi|ipath)_wait_for_device: The /dev/\w+ device failed to appear'
  meaning: The library waited for an Omni-Path device, found none, and went on with another transport.
  confirm: ls /dev/hfi1*
  fix: On nodes without Omni-Path, set OMPI_MCA_mtl=^psm2,ofi to skip the wait.
  resubmit: needless
  examples:
    - 'n014.7710hfi_wait_for_device: The /dev/hfi1_0 device failed to appear after 15.0 seconds: Connection timed out'

- id: fabric.myrinet
  title: A Myrinet port or peer failed
  cause: interconnect
  owner: admin
  match:
    - '(?:mx_open_endpoint|gm_open)(?:\(\))?:? (?:failed|returned)'
    - 'MX:\S{0,60}.{0,80}?(?:Remote endpoint is closed|[Ss]end (?:req|request).{0,60}?timeout|[Ee]ndpoint [Uu]nreachable)'
    - 'Unable to open a GM port'
    - 'GM_SEND_(?:TIMED_OUT|TARGET_NODE_UNREACHABLE)'
  meaning: The Myrinet card could not be opened, or could not reach another node.
  confirm: ssh {node} mx_info
  fix: >-
    Check the card and the cable of {node}, and clear stray processes.{if user}{if exclude} Meanwhile, `{exclude}` keeps
    the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'Error in mx_open_endpoint() failed with status 20'
    - 'MX:n014:Remote endpoint is closed, peer=00:60:dd:00:00:01 (n015:0)'
    - '[3] Error: Unable to open a GM port !'
    - 'FATAL ERROR on MPI node 3 (n014): GM send to MPI node 9 failed: GM_SEND_TIMED_OUT'

- id: fabric.message-timeout
  title: Messages to one task timed out
  cause: interconnect
  owner: admin
  match:
    - 'Message id \d+ from task \d+ .{0,80}?timed out'
    - 'GNI_RC_TRANSACTION_ERROR'
    - 'SOURCE_SSID_SRSP:REQUEST_TIMEOUT'
  meaning: >-
    The network gave up on delivering to a task. If all the lines name one receiver, its node or link is at fault.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Check the node and the link of the receiver that the lines name.{if user} Restart from the last checkpoint.{end}
  resubmit: helps
  examples:
    - 'Message id 17 from task 3 (10.4.0.13) to task 9 (10.4.0.14) timed out.'
    - 'MPID_nem_gni_check_localCQ(): GNI_CQ_EVENT_TYPE_POST had error (SOURCE_SSID_SRSP:REQUEST_TIMEOUT)'
    - 'posting the descriptor gave GNI_RC_TRANSACTION_ERROR'

- id: fabric.adapter-limit
  title: The adapter ran out of resources
  cause: resource-limit
  beats: [errno.no-memory]
  owner: admin
  match:
    - '(?:ibv_\w+|mlx5dv_\w+|fi_\w+)(?:\([^)]*\))? failed.{0,60}?Cannot allocate memory'
    - 'status limits exceeded'
    - 'Cannot register vbuf region'
    - 'failed to create a queue pair'
    - 'Couldn''t allocate MR\b'
    - '[Ff]ailed to (?:register|pin) (?:user )?(?:memory|buffer)'
    - 'Open MPI failed to register your buffer'
    - 'Reached limit \(\d+\) for number of OFI contexts'
  meaning: The adapter or its driver refused more queues or pinned memory. The node's own memory need not be short.
  confirm: ssh {node} 'ulimit -l'
  fix: >-
    Make locked memory unlimited for the scheduler's daemon.{if user} Meanwhile, run fewer ranks on each node.{end}
  resubmit: after-fix
  examples:
    - 'ibv_alloc_pd() failed: Cannot allocate memory'
    - 'Cannot register vbuf region'
    - 'Open MPI failed to register your buffer.'
    - 'Reached limit (3) for number of OFI contexts set by mtl_ofi_num_ctxts.'
    - 'dapl_evd_create: status limits exceeded'
    - 'A process failed to create a queue pair. This usually means either'
    - 'Couldn''t allocate MR'
    - 'rcache.c:887  UCX  WARN  failed to register memory 0x7f00..0x7f40'

- id: ticket.mpi-network
  title: The MPI transport reported an error
  cause: interconnect
  tier: failed
  owner: admin
  flags: [last-resort, vague]
  match:
    - '(?:MPIDI_OFI_|MPIDI_UCX_|MPID_nem_(?:tcp|gni|ofi|dapl|ib|tmi|mxm)|MPIDI_CH3I_(?:Sock|RDMA|MRAIL|CM)|MPIDU_Sock)\w*\(\d+\)\.*: +\w'
    - 'Assertion .{0,80}?\b(?:UCP_|UCT_|UCS_)\w+'
    - 'Unable to alloc send buffer'
    - 'GNI_RC_(?:ERROR|INVALID|TIMEOUT|TRANSACTION|PERMISSION|NOT_DONE|NO_MATCH|SIZE|ALIGNMENT|ILLEGAL)'
    - '\bGNI_\w+: .{0,60}?returned error'
    - 'MPI (?:exchange|message|communication|call)\b.{0,60}?timed out'
    - 'timed out for MPI process'
    - 'Unresponsive receiver'
    - 'Communication subsystem error'
    - '[Nn]o (?:RDMA|IB|InfiniBand|verbs|EFA|HCA) devices? (?:were )?(?:found|available)'
    - 'GNI_\w+: ioctl\(\w+\) returned error'
    - '[Ff]ailed to create (?:a )?(?:QP|CQ|queue pair)\b'
  meaning: >-
    The library that carries MPI's messages failed. The fabric, an adapter or the choice of transport is at fault,
    unless a peer died first.
  confirm: ibstat; fi_info -l
  fix: Check the adapters of the job's nodes, and try the same run over TCP to tell the fabric from the program.
  resubmit: helps
  examples:
    - 'MPIDI_OFI_do_inject(57)......: Resource busy'
    - 'address.c:210 Assertion `version == UCP_OBJECT_VERSION_V1'' failed'
    - 'MEMORY_REGISTER; err=GNI_RC_ERROR_RESOURCE'
    - 'ERROR: 0032-171 Communication subsystem error'
    - 'CMA: no RDMA devices found'
    - 'GNI_CqCreate: ioctl(GNI_IOC_CQ_CREATE) returned error'
    - 'failed to create QP on the second port'
    - 'Unable to alloc send buffer MR on mlx5_0: Bad address'
    - 'ERROR: MPI exchange timed out'
    - 'HALO Error: EXCHANGE timed out for MPI process 7'
    - 'Error: Unresponsive receiver'

- id: ticket.port-down
  title: The InfiniBand port is down
  cause: interconnect
  tier: minor
  owner: admin
  flags: [general]
  match:
    - 'Physical state: +(?:Polling|Disabled)'
    - '\bstate:\s+PORT_(?:DOWN|INIT)\b'
    - 'State: +Initializing'
  meaning: The adapter has no link, or no subnet manager has configured it.
  confirm: ssh {node} ibstat
  fix: Check the cable and the switch port. A port that stays in Initializing needs a running subnet manager.
  resubmit: after-fix
  examples:
    - 'Physical state: Polling'
    - '            state:                  PORT_DOWN (1)'
    - '        State: Initializing'

- id: ticket.fabric
  title: A network library reports an error
  cause: interconnect
  tier: failed
  owner: admin
  flags: [last-resort, vague]
  match:
    - 'NCCL WARN (?:NET/|Net ?: |socket\w+: |nccl(?:Os)?Socket\w+: Call to|Call to (?:ibv|connect|recv)|ibv_post_|GIN Error)'
  meaning: The layer under MPI or NCCL failed to set up or to use a connection between nodes.
  confirm: ssh {node} ibstat
  fix: >-
    Check the links and error counters of the nodes that the lines name.{if user}{if exclude} Meanwhile, `{exclude}`
    keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'n014:771:802 [0] init.cc:90 NCCL WARN NET/OFI request could not be posted'

- id: ticket.fabric-stalled
  title: The fabric library cannot go on
  cause: interconnect
  tier: minor
  owner: admin
  match:
    - 'sent help message help-(?:mca-bml-r2\.txt / unreachable|mpi-btl-tcp\.txt / (?:client connect fail|peer hung up))'
    - 'OFI is failing to make progress'
    - '<warn> Unable to register MR'
  meaning: MPI's network layer could not reach a peer, register memory or empty its queues.
  confirm: ssh {node} fi_info -l
  fix: Try another provider or the setting that the message names, and report the nodes if it recurs.
  resubmit: helps
  examples:
    - 'MPICH WARNING: OFI is failing to make progress on posting a receive.'
    - '[n013:812] 3 more processes have sent help message help-mca-bml-r2.txt / unreachable proc'
    - 'libfabric:7710:efa:mr:efa_mr_reg_impl():850<warn> Unable to register MR of 4096 bytes: Bad address'
