# Open MPI's warnings, after which the run goes on.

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

- id: openmpi.no-scheduler-support
  title: Open MPI cannot load its scheduler plug-in
  cause: environment
  role: warning
  tier: decisive
  beats: [openmpi.component-ignored]
  owner: user
  match:
    - '(?:component_repository_open|component_find): unable to open \S*mca_(?:plm|ras|ess)_(?:lsf|tm|slurm)\b.{0,300}?cannot open shared object'
  meaning: >-
    The plug-in that reads the allocation and starts remote ranks needs a library of the scheduler's. Without it, all
    ranks may run on one node. On a cluster with another scheduler this is harmless.
  confirm: mpirun --display-allocation hostname
  fix: Add the folder of the library that the line names to LD_LIBRARY_PATH, or use the site's own Open MPI module.
  resubmit: after-fix
  examples:
    - '[n014:20817] mca_base_component_repository_open: unable to open mca_ras_tm: libtorque.so.2: cannot open shared object file: No such file or directory (ignored)'

- id: openmpi.notice
  title: An Open MPI notice
  cause: benign
  role: warning
  tier: fallout
  owner: user
  match:
    - 'more process(?:es have| has) sent help message'
    - 'Read -1, expected \d+, errno = 1\b'
    - 'There are more than one active ports on host'
    - 'A deprecated MCA (?:variable|parameter) value was specified'
    - 'An invalid value was given for (?:the )?(?:btl|oob|pmix_ptl)_'
    - 'tried to bind a process but failed'
    - 'WARNING: A deprecated (?:MPI_Info key|command line option)'
    - 'WARNING: All multi-character command line options'
    - 'The following command line options? and corresponding MCA parameter have'
    - 'Both a prefix (?:was supplied|or absolute path)'
    - 'was inserting a signal handler '
    - 'An environmental variable was requested to be forwarded'
    - 'were allocated via MPI_ALLOC_MEM but'
    - 'has detected that you have attached a debugger'
    - 'was unable to determine the number of nodes in your allocation'
    - 'has detected that the head of the session directory tree'
    - 'failed to bind internal memory to a specific NUMA'
    - 'incorrectly bound a process to the daemon'
    - 'WARNING: Could not preload the '
    - 'There was an error registering software performance counters'
    - 'No PCI locality information could be found'
    - 'Open MPI failed to parse at least one of the lines in'
  meaning: This is a notice from Open MPI, not an error. It ends nothing.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Nothing is needed. If the job failed, the cause is in another line.
  resubmit: needless
  examples:
    - '[n013:20811] 7 more processes have sent help message help-mpi-btl-base.txt / btl:no-nics'
    - '[n014:20817] Read -1, expected 65536, errno = 1'
    - 'A deprecated MCA variable value was specified in the environment or'
    - 'WARNING: An invalid value was given for oob_tcp_if_include.  This'
    - 'WARNING: PRTE tried to bind a process but failed.  This is a'
    - 'WARNING: A deprecated MPI_Info key was used.'
    - 'WARNING: All multi-character command line options must be prefixed with double'
    - 'The following command line option and corresponding MCA parameter have'
    - 'Both a prefix or absolute path was given for mpirun, and a different'
    - 'Open MPI was inserting a signal handler for signal 3 but noticed'
    - 'An environmental variable was requested to be forwarded, but was not found:'
    - 'The following memory locations were allocated via MPI_ALLOC_MEM but'
    - 'Open MPI has detected that you have attached a debugger to this MPI'
    - 'PRTE was unable to determine the number of nodes in your allocation.'
    - 'PRTE has detected that the head of the session directory tree (where'
    - 'PRTE failed to bind internal memory to a specific NUMA node.  This'
    - 'WARNING: PRTE incorrectly bound a process to the daemon''s cores.'
    - 'WARNING: Could not preload the binary file.'
    - 'There was an error registering software performance counters (SPCs) as'
    - 'No PCI locality information could be found on at least one node. Please, upgrade BIOS to expose NUMA info.'
    - 'Open MPI failed to parse at least one of the lines in'
    - 'WARNING: There are more than one active ports on host ''n014'', but the'

- id: openmpi.hwloc-notice
  title: hwloc doubts the node's topology
  cause: benign
  role: warning
  tier: fallout
  owner: admin
  match:
    - 'has encountered what looks like an error from the operating system'
    - 'received invalid information from the operating system'
    - 'Invalid MIT-MAGIC-COOKIE-1 key'
    - 'Authorization required, but no authorization protocol'
    - 'request was made to bind a process\. While the system'
  meaning: The library that maps the node's processors met something odd and went on without it.
  confirm: ssh {node} lstopo-no-graphics
  fix: Nothing is needed. HWLOC_HIDE_ERRORS=2 silences it; a firmware or kernel update removes the cause.
  resubmit: needless
  examples:
    - '* hwloc 2.4.1 received invalid information from the operating system.'
    - 'A request was made to bind a process. While the system'
    - '* hwloc 1.11.2 has encountered what looks like an error from the operating system.'
    - 'Invalid MIT-MAGIC-COOKIE-1 key'
    - 'Authorization required, but no authorization protocol specified'

- id: wording.mpi-notice
  title: Open MPI warns, and goes on
  cause: benign
  role: warning
  tier: fallout
  owner: user
  match:
    - 'WARNING: Linux kernel \w+ support was requested'
    - 'WARN?ING: Open MPI (?:failed to (?:open the /dev/knem|retrieve the ABI)|was compiled with support|will create a shared memory backing)'
    - 'Open MPI (?:failed to map support from|encountered an error during) the knem'
    - 'WARNING: (?:Missing locality information|The default btl_|A user-supplied value attempted|Cannot set both the MCA|One or more nonexistent OpenFabrics|No OpenFabrics devices of the right)'
    - 'WARNING: (?:The (?:special )?MCA parameter|An invalid MCA parameter value|The (?:openib BTL|btl_openib_|Open MPI build))'
    - 'WARNING: (?:An invalid (?:queue pair|per-peer receive|shared receive)|No queue pairs were defined|fork\(\) support was requested)'
    - 'Could not generate an xpmem segment id'
    - 'It appears that ptmalloc2 was compiled'
    - 'A compressed message was received '
    - 'The call to cu(?:CtxGet\w+\(\) failed|MemHostRegister\(|Ipc(?:Get|Close)MemHandle failed|MemGetAddressRange failed\.|DeviceCanAccessPeer)'
    - 'The library has exceeded its number of outstanding event'
    - 'In parsing the OpenFabrics \(openib\) BTL parameter file'
    - 'Open MPI''s OFI driver detected multiple (?:equidistant )?NICs'
    - 'Warning: Open MPI has detected that you are running in an'
    - 'User requested for more than available contexts'
    - 'A process attempted to use the "leave pinned"'
    - 'The specified shared memory collective tree degree'
    - 'The gds/shmem2 component attempted to attach'
    - 'A monotonic timer has been requested by the user'
    - 'WARNING: The format of "\w*mca_base_env_list"'
    - 'Warning: Could not find the environment variable: '
    - 'alternative paths with LMC bit configured'
    - 'WARNING: (?:You can''t enable APM|For APM over ports|rd_win specification|You configured the OpenFabrics|The (?:number of buffers for a|largest) queue pair|The maximum freelist size)'
    - 'Wrong buffer alignment \d+ configured on host'
    - 'System has detected external process binding'
    - 'You''re using the --am option'
    - 'WARNING: Closing fds in child failed'
    - 'We attempted to remove a file, but were unable'
    - 'BTL component was unable to find or'
    - 'Warning: could not find environment variable "'
    - 'has exited before it received notification that all|Unable to set PSM2? debug level'
    - 'Fork support was requested but the library call ibv_fork_init'
  meaning: Open MPI could not use a setting or a faster path, and runs without it.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Nothing is needed unless the job is slow. The message names the parameter that silences it.
  resubmit: needless
  examples:
    - 'WARNING: Linux kernel CMA support was requested via the'
    - 'WARING: Open MPI failed to open the /dev/knem device due to a'
    - 'Open MPI encountered an error during the knem initialization. Please'
    - 'WARNING: The default btl_vader_single_copy_mechanism CMA is'
    - 'WARNING: The btl_openib_max_inline_data MCA parameter was used to'
    - 'WARNING: An invalid queue pair type was specified in the'
    - 'WARNING: Could not generate an xpmem segment id for this process'''
    - 'WARNING: It appears that ptmalloc2 was compiled into this process via'
    - 'A compressed message was received by the Open MPI run time system'
    - 'The call to cuDeviceCanAccessPeer failed.'
    - 'The library has exceeded its number of outstanding event handles.'
    - 'In parsing the OpenFabrics (openib) BTL parameter file, an'
    - 'Open MPI''s OFI driver detected multiple NICs on the system but cannot select an'
    - 'Warning: Open MPI has detected that you are running in an environment with CUDA'
    - 'User requested for more than available contexts from provider. Limiting'
    - 'A process attempted to use the "leave pinned" MPI feature, but no'
    - 'The specified shared memory collective tree degree'
    - 'The gds/shmem2 component attempted to attach to a shared-memory segment at a'
    - 'A monotonic timer has been requested by the user, but could not be found on the'
    - 'WARNING: The format of "mca_base_env_list" parameter is a delimited list of VAR=VAL or'
    - 'Warning: Could not find the environment variable: OMP_PLACES'
    - 'Can not provide 3 alternative paths with LMC bit configured to 3.'
    - 'WARNING: The largest queue pair buffer size specified in the'
    - 'Wrong buffer alignment 3 configured on host ''n014''. Should be bigger'
    - 'System has detected external process binding to cores 0x1f.'
    - 'You''re using the --am option. Please be advised that this option is deprecated;'
    - 'WARNING: Closing fds in child failed.'
    - 'We attempted to remove a file, but were unable to do so:'
    - 'The Open MPI OpenFabrics (openib) BTL component was unable to find or'
    - '[n013:20811] Warning: could not find environment variable "OMP_PLACES"'
    - 'WARNING: mpirun has exited before it received notification that all'
    - 'Unable to set PSM2 debug level.'
    - 'Fork support was requested but the library call ibv_fork_init() failed.'

- id: openmpi.fork-warning
  title: Open MPI warns of a fork()
  cause: benign
  role: warning
  tier: fallout
  owner: user
  match:
    - 'process has executed an operation involving a call'
  meaning: >-
    Open MPI warns that a process called fork() or system(), which old InfiniBand libraries could not bear. If the job
    ends normally, it did no harm.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: '`export OMPI_MCA_mpi_warn_on_fork=0` silences the warning.'
  resubmit: needless
  examples:
    - 'A process has executed an operation involving a call to the'
