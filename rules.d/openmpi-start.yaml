# Open MPI (ORTE and PRRTE) and PMIx: why the ranks did not start. A help block is matched by a piece of its first line.

- id: openmpi.not-enough-slots
  title: More ranks than the job has slots
  cause: launch
  owner: user
  match:
    - 'There are not enough slots available'
    - 'All nodes which are allocated for this job are already filled'
    - 'more processes than the ppr'
    - 'There are not enough (?:nodes in your allocation|resources on the available|slots on the nodes)'
    - 'The requested number of processes exceeds the allocated'
    - 'Your job has requested (?:more cpus per process|a conflicting number)'
    - 'Your job failed to map'
    - 'No nodes are available for this job'
    - 'was unable to allocate enough resources to start'
    - 'there are not enough slots available in the system'
    - 'There are no available nodes allocated'
    - 'An insufficient number of CPUs was found'
    - 'The provided mapping directives resulted in too many'
    - 'No slots were found in the Grid Engine'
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
    - 'Either there are not enough slots available in the system to launch'
    - 'There are no available nodes allocated to this job. This could be because'
    - 'An insufficient number of CPUs was found while attempting to map the job'
    - 'The provided mapping directives resulted in too many processes'
    - 'No slots were found in the Grid Engine Parallel Environment (PE). This'
    - 'There are not enough resources on the available nodes'
    - 'The requested number of processes exceeds the allocated'
    - 'Your job has requested more cpus per process(rank) than there'
    - 'No nodes are available for this job, either due to a failure to'
    - 'mpirun was unable to allocate enough resources to start your application.'
  near_misses:
    - 'A "slot" is the Open MPI term for an allocatable unit'

- id: openmpi.binding
  title: Open MPI cannot place the ranks as asked
  cause: launch
  owner: user
  match:
    - 'A request for multiple cpus-per-proc was given'
    - 'While computing bindings, we found no available cpus'
    - 'No objects of the specified type were found on'
    - 'An attempt to set processor affinity has failed'
    - '(?<!WARNING: )A request (?:was made )?to bind (?!a process\. While)'
    - 'tried to bind (?:a new process|memory for a new process)'
    - 'The request to (?:bind|map) processes '
    - 'An invalid physical processor id was returned'
    - 'No bindable objects of the specified'
    - 'A mapping directive was given that'
    - 'A sequential map was requested'
    - 'While attempting to build a map of this job'
    - 'The attempt to assign hardware locations'
    - 'were found on the local host to meet the requested'
    - 'A slot list was provided that exceeds'
    - 'detected that both a slot list was specified'
    - 'Multiple processor affinity schemes'
    - 'An attempt was made to bind a process to a specific'
    - 'We cannot bind to hardware threads'
    - 'We were unable to successfully process/set the requested processor'
    - 'A process could not be mapped:'
    - 'A process attempted to bind to resources already'
    - 'A ppr pattern was specified'
    - 'Unknown binding level:'
    - 'failed to find a cache of a specified type'
    - 'A topology file was given for the compute nodes'
    - 'The specified device type cannot be found on'
    - 'When ranking by FILL or by SPAN'
    - 'A slot_list containing detailed location'
    - 'PMIx was not able to find any usable hardware topology'
    - 'On at least one node, more than one of the specified device'
  meaning: The mapping and binding options need cores, or parts of the node, that the job does not have.
  confirm: mpirun --display-map --report-bindings hostname
  fix: >-
    Make ranks times threads fit the cores that the job asks for. To see whether binding is all that is wrong, run once
    with `mpirun --bind-to none`{if uses --map-by -map-by} and without `--map-by`{end}.
  resubmit: after-fix
  examples:
    - 'A request for multiple cpus-per-proc was given, but a directive'
    - 'While computing bindings, we found no available cpus on'
    - 'A request was made to bind that would require binding'
    - 'PRTE tried to bind a new process, but process binding is not'
    - 'The request to bind processes to cpus in a provided list'
    - 'An invalid physical processor id was returned when attempting to'
    - 'No bindable objects of the specified type were available'
    - 'A mapping directive was given that requires knowledge of'
    - 'A sequential map was requested, but not enough node entries'
    - 'While attempting to build a map of this job, a node'
    - 'The attempt to assign hardware locations to processes on a'
    - 'Not enough cores were found on the local host to meet the requested'
    - 'A slot list was provided that exceeds the boundaries on available'
    - 'PRTE detected that both a slot list was specified and the MCA'
    - 'Multiple processor affinity schemes were specified (can only specify'
    - 'An attempt was made to bind a process to a specific hardware topology'
    - 'We cannot bind to hardware threads if we are not treating hardware'
    - 'We were unable to successfully process/set the requested processor'
    - 'A process could not be mapped:'
    - 'A process attempted to bind to resources already allocated on a node'
    - 'A ppr pattern was specified, but the topology information'
    - 'Unknown binding level:'
    - 'PRTE failed to find a cache of a specified type.  This is a highly'
    - 'A topology file was given for the compute nodes, but'
    - 'The specified device type cannot be found on at least one node.'
    - 'When ranking by FILL or by SPAN, you must map by an object'
    - 'No objects of the specified type were found on at least one node:'
    - 'An attempt to set processor affinity has failed - please check to'
    - 'A slot_list containing detailed location info was given, but'
    - 'PMIx was not able to find any usable hardware topology'
    - 'On at least one node, more than one of the specified device was discovered.'

- id: openmpi.hosts
  title: The host list does not fit the allocation
  cause: launch
  owner: user
  match:
    - 'There are no allocated resources for the application'
    - 'The rankfile that was used claimed'
    - 'was unable to open the (?:hostfile|rankfile)'
    - 'RTE detected a (?:parse error|bad parameter) in (?:the )?(?:hostfile|rankfile)'
    - 'A hostfile was provided that contains'
    - 'of the requested (?:hosts|ranks) (?:is|are) not included in the current'
    - 'The specified (?:hostfile|sequence file) contained a node'
    - 'A relative host was (?:improperly )?specified'
    - 'The requested number of empty hosts'
    - 'More than one hostfile was passed'
    - 'Multiple default hostfile values'
    - 'Rankfile claimed host '
    - 'Error, invalid (?:syntax|rank \(\d+\)) in (?:the rankfile|sequential hostfile)'
    - 'Error, rank \d+ is already assigned to'
    - 'A rank is missing its location'
    - 'While parsing the (?:rankfile|sequential hostfile)'
    - 'A request was made to add hosts from a hostfile'
    - 'Either the -host or -hostfile options'
  meaning: The host file, rank file or `--host` list is unreadable, or names nodes outside the job.
  confirm: mpirun --display-allocation hostname
  fix: >-
    Inside a job, mpirun needs no host list: without one, it reads the allocation from the scheduler.{if uses --hostfile
    -hostfile --machinefile -machinefile --host -host -H} Take that option off the mpirun line.{end} A rank file must
    name only the job's own nodes, and every rank once.
  resubmit: after-fix
  examples:
    - 'There are no allocated resources for the application'
    - 'PRTE was unable to open the hostfile:'
    - 'PRTE detected a parse error in the hostfile:'
    - 'A hostfile was provided that contains multiple definitions'
    - 'Some of the requested hosts are not included in the current'
    - 'The specified hostfile contained a node (n099) that is not in your'
    - 'A relative host was improperly specified - the value provided was.'
    - 'The requested number of empty hosts was not available - the system was short by 3 hosts.'
    - 'Error: More than one hostfile was passed for a single application'
    - 'Multiple default hostfile values were provided:'
    - 'Rankfile claimed host +n9 by index that is bigger than number of allocated hosts.'
    - 'Error, invalid syntax in the rankfile (ranks)'
    - 'Error, rank 3 is already assigned to n014, check ranks'
    - 'A rank is missing its location specification:'
    - 'While parsing the rankfile, mpirun encountered a line that specified'
    - 'A request was made to add hosts from a hostfile, but the'
    - 'Either the -host or -hostfile options were given, but the number'
    - 'The rankfile that was used claimed that a host was either not'

- id: openmpi.no-allocation
  title: mpirun cannot read the job's allocation
  cause: launch
  owner: user
  match:
    - 'While trying to determine what resources are available'
    - 'We were unable to find an allocation for this job'
    - 'provided in LSB_AFFINITY_HOSTFILE could not'
    - 'The PBS_NODEFILE environmental variable was'
    - 'No nodes were found in the PBS_NODEFILE'
    - 'The Grid Engine ras component is not able'
    - 'The SMP mode flag was given, but'
    - 'We attempted to obtain a dynamic allocation'
    - 'Dynamic allocation was enabled, but'
    - 'The Slurm (?:configuration file was not found\.|control host could not be resolved)'
    - 'Connection to the Slurm controller failed:'
  meaning: The variables or files in which the scheduler lists the job's nodes are missing or unreadable.
  confirm: mpirun --display-allocation hostname
  fix: >-
    Start mpirun from the job script itself, and not behind `ssh`, `env -i` or a container that hides the scheduler's
    variables.
  resubmit: after-fix
  examples:
    - 'While trying to determine what resources are available, the ALPS'
    - 'We were unable to find an allocation for this job as required by'
    - 'The affinity file provided in LSB_AFFINITY_HOSTFILE could not be found:'
    - 'The PBS_NODEFILE environmental variable was'
    - 'No nodes were found in the PBS_NODEFILE:'
    - 'The Grid Engine ras component is not able to read the $PE_HOSTFILE for'
    - 'The SMP mode flag was given, but the required PBS_PPN environmental'
    - 'We attempted to obtain a dynamic allocation from Slurm, but'
    - 'Dynamic allocation was enabled, but no Slurm configuration'
    - 'The Slurm configuration file was not found.'
    - 'Connection to the Slurm controller failed:'

- id: openmpi.refused-command
  title: mpirun refused its command line
  cause: launch
  owner: user
  match:
    - 'has detected an attempt to run as root'
    - '(?:mpirun|mpiexec|orterun|prterun): Error: unknown option'
    - 'does not support recursive calls of'
    - 'No executable was specified on the'
    - 'could not find anything to do'
    - 'has detected multiple instances of an MCA param'
    - 'Unable to open the appfile'
    - 'MCA framework parameters can only take'
    - '(?:mpirun|mpiexec|prterun|aprun|jsrun): (?:unrecognized|invalid) option'
    - 'The specified \S+ (?:policy|directive) is not recognized'
    - 'Conflicting (?:directives for |requests for timeout)'
    - 'The (?:mapping|binding) request contains a'
    - ' option was included on the \S+ command line'
    - 'found multiple applications (?:specified|to be launched)'
    - '(?:directive|option|CPU list) contains (?:an unrecognized qualifier|a directive that is missing|an invalid modifier)'
    - '(?:policy|modifier) was provided that is not supported'
    - 'was given (?:that requires a value, but|but lacks a required value)'
    - 'was found in a modifier specification'
    - 'value was given for the number of processes'
    - 'The proc-per-resource (?:request|MPI_Info key) is not correct'
    - 'mapping directive cannot be combined with'
    - 'You have specified a rank-to-node/slot mapping'
    - 'mapper requires that you specify'
    - 'A short option was provided to '
    - 'The following directive was given to "--'
    - '(?:option|MCA parameter) was listed more than once'
    - 'The command line (?:contains a generic MCA param|includes too many instances)'
    - 'When resolving deprecated command line options'
    - 'The provided command line option requires'
    - 'The given command line directive is technically'
    - 'An incorrect value for the "--'
    - 'does not support multiple different '
    - 'Multiple different --prefix options'
    - 'A prefix was supplied to '
    - 'was given (?:two conflicting directives|an option that expected|a negative *$)'
    - 'The --\w+ <arg> option was provided, but'
    - 'Both the "output-directory" and'
    - 'The requested stdin target is out of range'
    - 'The xterm option was asked to display'
    - 'was unable to identify the proxy for your command'
    - 'The system does not support trapping and forwarding'
    - 'The following signal was included in the'
    - 'A suitable debugger could not be found'
    - ' debugger (?:requires that you specify an exec|only accepts SPMD)'
    - 'The number of MPI processes to launch was not specified'
    - 'You have attempted to pass environment variables to'
    - 'Help was requested for an unknown option'
    - 'Specified multiple application contexts using different|More than one combiner was specified'
    - 'The help system for \S+ does not recognize the following'
  meaning: >-
    mpirun does not know an option, or two options contradict each other. It also refuses to run as root, or inside
    another mpirun.
  confirm: mpirun --version
  fix: >-
    Correct the option that the message names. Options differ between Open MPI 4 and 5, and from those of other MPIs;
    `mpirun --help` lists this version's.
  resubmit: after-fix
  examples:
    - 'mpirun has detected an attempt to run as root.'
    - 'mpirun: Error: unknown option "-ppn"'
    - 'Open MPI does not support recursive calls of mpirun'
    - 'mpirun could not find anything to do.'
    - 'mpiexec: unrecognized option ''--map-by'''
    - 'The specified mapping policy is not recognized:'
    - 'Conflicting requests for timeout were given:'
    - 'The mapping request contains an unrecognized modifier:'
    - 'An unrecognized option was included on the mpirun command line:'
    - 'RMAPS found multiple applications to be launched, with'
    - 'The map-by directive contains an unrecognized qualifier:'
    - 'A mapping policy was provided that is not supported in combination'
    - 'A mapping policy was given that requires a value, but no value for it was given'
    - 'A '':'' was found in a modifier specification but there is no modifier'
    - 'An invalid value was given for the number of processes'
    - 'The proc-per-resource request is not correct. The request must include both'
    - 'The PE=<list> mapping directive cannot be combined with a'
    - 'You have specified a rank-to-node/slot mapping, but failed to provide'
    - 'The resilient mapper requires that you specify the number of processes'
    - 'A short option was provided to mpirun and recognized by the parser,'
    - 'The following directive was given to "--output":'
    - 'Error: an MCA parameter was listed more than once on the command line, or'
    - 'The command line contains a generic MCA param that is not'
    - 'When resolving deprecated command line options, the following'
    - 'The provided command line option requires passing two'
    - 'The given command line directive is technically valid, but the'
    - 'An incorrect value for the "--stream-buffering" option was given:'
    - 'prterun does not support multiple different prefix settings across the'
    - 'Multiple different --prefix options were specified to mpirun for the'
    - 'A prefix was supplied to mpirun that only contained slashes.'
    - 'mpirun was given an option that expected a string argument:'
    - 'The --dvm <arg> option was provided, but the argument is one not'
    - 'Both the "output-directory" and "output-filename" options have been'
    - 'The requested stdin target is out of range for this job - it points'
    - 'The xterm option was asked to display a rank that is larger'
    - 'ERROR: mpirun was unable to identify the proxy for your command.'
    - 'The system does not support trapping and forwarding of the'
    - 'The following signal was included in the ess_base_forward_signals'
    - 'A suitable debugger could not be found in your PATH.  Check the values'
    - 'The gdb debugger only accepts SPMD-style launching; specifying an'
    - 'The number of MPI processes to launch was not specified on the command'
    - 'ERROR: You have attempted to pass environment variables to Open MPI'
    - 'Help was requested for an unknown option:'
    - 'No executable was specified on the mpirun command line.'
    - 'mpirun has detected multiple instances of an MCA param being specified on'
    - 'Unable to open the appfile:'
    - 'MCA framework parameters can only take a single negation operator'
    - 'Specified multiple application contexts using different'
    - 'More than one combiner was specified. The combiner takes the output'
    - 'The help system for prterun does not recognize the following:'

- id: openmpi.exec-failed
  title: mpirun could not run the program
  cause: environment
  owner: user
  match:
    - 'was unable to find the specified executable'
    - 'was unable to launch the specified application as it could not'
    - 'tried to fork a new process via the "execve" system call'
  meaning: The program or its working directory is missing or not executable on the node that the block names.
  confirm: ssh {node} ls -l {program}
  fix: >-
    Give the program by its full path, on a file system that every node mounts, and check that it is executable.{if
    lacks module conda} The job script loads no module: add the one that provides the program.{end}
  resubmit: after-fix
  examples:
    - 'mpirun was unable to find the specified executable file, and therefore'
    - 'mpirun was unable to launch the specified application as it could not'
    - 'PRTE tried to fork a new process via the "execve" system call but'

- id: openmpi.start-failed
  title: mpirun could not start the program
  cause: launch
  role: cascade
  tier: failed
  beats: [openmpi.nonzero-exit]
  owner: user
  match:
    - 'was unable to (?:launch|start) the specified application(?: as it encountered|\.  An attempt)'
    - '(?:mpirun|mpiexec|orterun|prterun) (?:encountered a \S+ call failure|was unable to (?:set|define|precondition|parse|access|read|search|determine|open|stop)\b)'
    - 'was unable to cleanly terminate the daemons'
    - 'At least one child job is being terminated due to'
  meaning: >-
    A step of starting or ending the ranks failed. The "Error:" line that follows in the output gives the reason.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the reason, and the node beside it. If the same node is named again, leave it out and tell the staff.
  resubmit: after-fix
  examples:
    - 'mpirun was unable to start the specified application as it encountered an'
    - 'mpirun was unable to set'
    - 'mpirun was unable to cleanly terminate the daemons on the nodes shown'
    - 'At least one child job is being terminated due to termination of'

- id: openmpi.mixed-versions
  title: Parts of Open MPI are missing or mismatched
  cause: environment
  owner: user
  match:
    - 'was not able to find (?:the executable "(?:orted|prted)"|an executable in your)'
    - 'process starter for \w+ was unable to locate'
    - 'detected a mismatch in versions between two processes'
    - 'An unexpected version of PMIx was loaded'
    - 'Open MPI''s mpirun command (?:was unable to find|could not execute)'
    - 'We found conflicting directives regarding the location of'
    - 'We were unable to find any usable plugins for the'
    - 'An error occurred while trying to map in the address of a function'
  meaning: >-
    Open MPI found none of its own helpers, or those of another version. Two MPI modules, a conda environment or a moved
    installation does this.
  confirm: which -a mpirun; ldd {program} | grep -i -e mpi -e pmix
  fix: >-
    In the job script, run `module purge` and load only the MPI that the program was built with. Take other MPIs out of
    `~/.bashrc`, which remote nodes read too.
  resubmit: after-fix
  examples:
    - 'The ssh PLS component was not able to find the executable "orted" in'
    - 'The SLURM process starter for OpenMPI was unable to locate a'
    - 'PRTE detected a mismatch in versions between two processes.  This'
    - 'An unexpected version of PMIx was loaded:'
    - 'Open MPI''s mpirun command was unable to find an underlying prterun'
    - 'We found conflicting directives regarding the location of OPAL vs PMIx'
    - 'We were unable to find any usable plugins for the psec framework. This PMIx'
    - 'An error occurred while trying to map in the address of a function.'

- id: openmpi.daemon-missing
  title: Open MPI is not on a remote node's PATH
  cause: environment
  owner: user
  match:
    - '\b(?:orted|prted): (?:[Cc]ommand )?not found'
  meaning: >-
    The remote shell did not find Open MPI's daemon, because a non-interactive login does not load your modules.
  confirm: ssh {node} which orted prted
  fix: >-
    Call mpirun by its full path, as `$(command -v mpirun)`, which passes its location on to the other nodes.{if admin}
    Check that Open MPI is at the same path on every node.{end}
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
  fix: >-
    Read the remote shell's error just above the block. Then run `mpirun hostname` in a job on two nodes: if that fails
    too, the program is not at fault.
  resubmit: after-fix
  examples:
    - 'An ORTE daemon has unexpectedly failed after launch and before'
    - 'A daemon (pid 4410) died unexpectedly with status 1 while attempting'
    - 'ORTE was unable to reliably start one or more daemons.'

- id: openmpi.srun-without-pmi
  title: Open MPI cannot use the launcher's PMI
  cause: launch
  owner: user
  match:
    - 'appears to have been direct launched using'
    - 'No PMIx server was reachable, but a PMI1/2 was detected'
    - 'OMPI was not built with SLURM''s PMI'
    - 'A version of PMIx was detected that is too old'
    - 'We no longer support non-PMIx-based tools'
    - 'PRRTE has detected that the PMIx library being used'
    - 'PMIx_Init failed for the following reason'
  meaning: The launcher offered a PMI version that this Open MPI cannot use, so the ranks abort or each runs alone.
  confirm: '{if slurm}srun --mpi=list{else}ompi_info | grep -i pmix{end}'
  fix: >-
    Start the program with the `mpirun` of the Open MPI that it was built with.{if slurm} `srun --mpi=pmix` works too,
    if `srun --mpi=list` shows pmix.{end}
  resubmit: after-fix
  examples:
    - 'The application appears to have been direct launched using "srun",'
    - 'No PMIx server was reachable, but a PMI1/2 was detected.'
    - 'but OMPI was not built with SLURM''s PMI support and therefore cannot'
    - 'A version of PMIx was detected that is too old:'
    - 'We no longer support non-PMIx-based tools, and require a'
    - 'PRRTE has detected that the PMIx library being used to run this'
    - 'PMIx_Init failed for the following reason:'

- id: openmpi.init-failed
  title: Open MPI could not initialise
  cause: launch
  tier: error
  owner: user
  match:
    - '\*\*\* An error occurred in MPI_Init'
    - 'Local abort before MPI_INIT completed'
    - '\b(?:orte|prte|opal)_\w*init failed'
    - 'ompi_(?:mpi|rte)_init: (?=\w+ failed)'
    - 'It looks like "?(?:MPI_INIT|(?:orte|opal|opal_cr|prte|pmix)_init|MPI runtime init)(?:\(\)")? failed'
  meaning: MPI_Init failed before the program did any work. A more exact message usually comes first.
  confirm: mpirun --version; ldd {program} | grep -i mpi
  fix: Use the mpirun of the Open MPI that the program was built with, and clear stray OMPI_MCA_ settings.
  resubmit: after-fix
  examples:
    - 'It looks like orte_init failed for some reason; your parallel process is'
    - '*** An error occurred in MPI_Init_thread'
    - '[n014:20817] Local abort before MPI_INIT completed completed successfully, but am not able to aggregate error messages'
    - 'orte_ess_init failed'
    - 'It looks like "prte_init()" failed for some reason. There are many'
    - 'It looks like "prte_init()" failed for some reason. There are many'
    - '  ompi_mpi_init: ompi_rte_init failed'
  near_misses:
    - '*** An error occurred in MPI_Recv'

- id: openmpi.spawn-failed
  title: The program could not spawn more ranks
  cause: launch
  tier: broad
  owner: user
  match:
    - 'MPI_ERR_SPAWN: could not spawn'
    - 'An error occurred in MPI_Comm_spawn'
  meaning: The program starts its workers with MPI_Comm_spawn, and there was no free slot or no launcher to do it.
  confirm: mpirun --display-allocation hostname
  fix: >-
    Start one copy with `mpirun -n 1`, and ask for one task more than there are workers. Or start all ranks with mpirun,
    and have the program use those.
  resubmit: after-fix
  examples:
    - '[n014:20817] *** MPI_ERR_SPAWN: could not spawn processes'
    - '[n014:20817] *** An error occurred in MPI_Comm_spawn'

- id: openmpi.component-missing
  title: An Open MPI component is not available
  cause: environment
  owner: user
  match:
    - 'A requested component was not found, or was unable to be opened'
    - 'No components were able to be opened in the \w+ framework'
    - 'Although some coll components are available'
    - 'A request was made to exclude a hook component'
    - 'User specified an accelerator component'
    - 'only supports one accelerator framework'
    - 'the "sm" BTL is no longer available'
    - 'does not support MPI_THREAD_MULTIPLE in this release'
    - 'This installation of Open MPI was configured without'
    - 'Open MPI was compiled without dynamic library support'
    - 'The user requested CUDA support with the'
    - 'You requested to run with CUDA GPU Direct'
    - 'ERROR: Linux kernel CMA support was requested'
    - 'Open MPI does not support iWARP devices'
    - 'Scalable Endpoint feature is (?:enabled|required)'
  meaning: The settings demand a component that this build lacks, or that cannot run on this node.
  confirm: ompi_info | grep MCA
  fix: Remove the --mca option or OMPI_MCA_ variable, or load a build that has the component.
  resubmit: after-fix
  examples:
    - 'A requested component was not found, or was unable to be opened.  This'
    - 'No components were able to be opened in the pml framework.'
    - 'Although some coll components are available on your system, none of'
    - 'Error: A request was made to exclude a hook component from consideration that'
    - 'ERROR: User specified an accelerator component via "--mca accelerator <component>", and that'
    - 'ERROR: Open MPI only supports one accelerator framework per node. Please pick one of the'
    - 'As of version 3.0.0, the "sm" BTL is no longer available in Open MPI.'
    - 'The OSC pt2pt component does not support MPI_THREAD_MULTIPLE in this release.'
    - 'This installation of Open MPI was configured without support for'
    - 'Open MPI was compiled without dynamic library support (e.g., with the'
    - 'The user requested CUDA support with the --mca mpi_cuda_support 1 flag'
    - 'You requested to run with CUDA GPU Direct RDMA support but this OFED'
    - 'ERROR: Linux kernel CMA support was requested via the'
    - 'Open MPI does not support iWARP devices with this version of OFED.'
    - 'Scalable Endpoint feature is required for Thread Grouping feature to work.'

- id: openmpi.bad-setting
  title: Open MPI refused one of its settings
  cause: environment
  tier: broad
  owner: user
  match:
    - 'An invalid value was supplied for an (?:MCA|enum) variable'
    - 'Two mutually-exclusive MCA variables'
    - 'A name collision was detected on an MCA'
    - 'Unable to locate the variable file'
    - 'Parsing error in variable file'
    - 'You have specified more than one of the btl_'
    - 'Both (?:static and dynamic port ranges|TCP interface include and exclude)'
    - 'Static ports were requested while'
    - 'The specified network is not parseable'
    - 'has detected (?:a malformed (?:IPv4|URI)|at least one malformed IP)'
    - ' limit" MCA parameter in the \S+ BTL was set'
    - 'An invalid CPC name was specified'
    - 'Open MPI tried to use a GID index that was too large'
    - 'You cannot have fork support and CUDA'
    - 'MCA variable cannot *$'
    - 'Unknown path record query mechanism'
    - 'ERROR: Requested (?:aligned )?buffer size \d+ exceeds limit'
    - 'URI, all files must be specified in absolute'
    - 'The btl_openib_connect_rdmacm_\w+ (?:MCA )?parameter was used'
    - 'An MCA variable was re-registered with a different'
    - 'An invalid combination of flags was passed to'
    - 'received a request to set a system resource limit'
    - 'does not have enough free bits in its tag to fit'
    - 'An unrecognized syslog level was given'
    - 'you have attempted to set the btl_openib_cuda_max_send_size'
    - 'The plog_base_order MCA parameter included a required'
  meaning: An MCA parameter has a value that Open MPI cannot use, or contradicts another.
  confirm: env | grep -E '^(OMPI|PRTE|PMIX)_MCA_'
  fix: >-
    Correct or remove the parameter that the message names. It comes from `--mca`, an `OMPI_MCA_` variable, or
    `~/.openmpi/mca-params.conf`.
  resubmit: after-fix
  examples:
    - 'An invalid value was supplied for an MCA variable.'
    - 'Two mutually-exclusive MCA variables were specified.  This can result'
    - 'A name collision was detected on an MCA variable name. This can happen'
    - 'Unable to locate the variable file:'
    - 'Parsing error in variable file:'
    - 'ERROR: You have specified more than one of the btl_openib_if_include,'
    - 'Both static and dynamic port ranges were specified for the'
    - 'Static ports were requested while prte_fwd_mpirun_port was set.'
    - 'The specified network is not parseable. Since we cannot determine'
    - 'PRTE has detected a malformed URI:'
    - 'The "eager limit" MCA parameter in the tcp BTL was set to a value which'
    - 'An invalid CPC name was specified via the btl_openib_cpc_include MCA'
    - 'Open MPI tried to use a GID index that was too large for an'
    - 'You cannot have fork support and CUDA GPU Direct RDMA support on at the'
    - 'The opal_mca_base_component_show_load_errors MCA variable cannot'
    - 'Unknown path record query mechanism fast. Supported mechanisms are none, opp.'
    - 'ERROR: Requested buffer size 3 exceeds limit of 3'
    - 'When creating a URI, all files must be specified in absolute paths:'
    - 'The btl_openib_connect_rdmacm_resolve_timeout parameter was used to'
    - 'An MCA variable was re-registered with a different type (i.e., it was'
    - 'ERROR: An invalid combination of flags was passed to mca_base_var_register.'
    - 'Open MPI received a request to set a system resource limit.'
    - 'OFI provider "psm2" does not have enough free bits in its tag to fit the MPI'
    - 'An unrecognized syslog level was given:'
    - 'Open MPI has detected that you have attempted to set the btl_openib_cuda_max_send_size'
    - 'The plog_base_order MCA parameter included a required logging'

- id: openmpi.unknown-user
  title: The node does not know the job's user
  cause: auth
  owner: admin
  match:
    - 'was unable to obtain the username in order to create'
    - 'is unknown to the system \(i\.e\. there is no'
  meaning: The job's user id has no entry in the node's user database, so Open MPI cannot name its temporary files.
  confirm: ssh {node} id {username}
  fix: Check sssd or LDAP on {node}.{if user} In a container, bind the host's `/etc/passwd`.{end}
  resubmit: helps
  examples:
    - 'PRTE was unable to obtain the username in order to create a path for'
    - 'The user (3) is unknown to the system (i.e. there is no corresponding'

- id: openmpi.session-dir
  title: Open MPI cannot use its temporary files
  cause: environment
  tier: broad
  owner: user
  match:
    - 'PMIx has detected a temporary directory name that results'
    - 'shmem: mmap: an error occurred while determining'
    - 'The specified location for the temporary directories required'
    - 'call to mkdir was unable to create the desired directory'
    - 'A system call failed during (?:\w+ )?(?:shared memory|sm) (?:BTL )?initialization'
    - 'While working through a directory tree, '
    - 'An attempt was made to open a shared memory backing file'
  meaning: The session directory under TMPDIR or /dev/shm is unwritable, was removed, or has too long a path.
  confirm: ssh {node} df -h /tmp /dev/shm
  fix: >-
    Put `export TMPDIR=/tmp` before mpirun in the job script.{if admin} If that fails too, check the mode and the free
    space of /tmp and /dev/shm on {node}.{end}
  resubmit: after-fix
  examples:
    - 'PMIx has detected a temporary directory name that results'
    - '[cn14:4410] shmem: mmap: an error occurred while determining whether or not /tmp/s/seg.0 could be created.'
    - 'A call to mkdir was unable to create the desired directory:'
    - 'A system call failed during sm BTL initialization that should'
    - 'While working through a directory tree, we were unable to set'
    - 'An attempt was made to open a shared memory backing file, but the'
    - 'The specified location for the temporary directories required by PRTE'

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
    - 'system limit exceeded on number of '
    - 'system limit on number of (?:pipes|children|network connections) a process can'
    - 'The system has exhausted its available ranks'
    - 'attempted to set a system resource'
    - 'One or more processes have exceeded a specified sensor'
  meaning: Starting this many ranks needs more descriptors or processes than the limits allow.
  confirm: ulimit -n -u
  fix: Put `ulimit -n $(ulimit -Hn)` before mpirun in the job script, or start fewer ranks on each node.
  resubmit: after-fix
  examples:
    - 'Error: system limit exceeded on number of network connections that can be open'
    - 'ORTE_ERROR_LOG: The system limit on number of pipes a process can open was reached in file odls_default_module.c at line 712'
    - 'The system has exhausted its available ranks - the application is attempting'
    - 'Per request, Open MPI attempted to set a system resource'
    - 'One or more processes have exceeded a specified sensor limit, but'

- id: wording.mpirun-refused
  title: Open MPI could not start the ranks
  cause: launch
  tier: broad
  owner: user
  match:
    - 'No available launching agents were found'
    - 'The (?:SLURM|ALPS|LSF|TM \(PBS / Torque\)) process starter (?!for \w+ was unable to locate)'
    - 'The (?:rsh|ssh) launcher has been given'
    - 'cmd line to launch remote daemons'
    - 'An internal error has occurred (?:in [OP]RTE|during the startup of)'
    - 'An attempt was made to send a message to a process whose'
    - 'has detected that a required daemon terminated'
    - 'The call to pmix_init_server\(\) failed'
    - 'does not currently support multi-endian'
    - 'A daemon has no recorded node'
    - 'A call was made to (?:launch (?:a local slave|additional) process|PMIx_tool_connect)'
    - 'srun returned non-zero exit status \(\d+\) from launching'
    - 'RTE (?:was unable to initialize properly|Daemon was unable to set)'
    - 'The PMIx server(?: was unable to|''s listener thread failed)'
    - 'PMIx has (?:detected that the host RM failed|found multiple possible servers)'
    - 'A request has timed out and will therefore fail'
    - 'A request for an asynchronous runtime operation cannot'
    - 'A dynamic operation \(\S+\) was requested'
    - 'A publish/lookup server was provided'
    - 'operation involving MPI_Connect and/or MPI_Accept'
    - 'Bootstrap startup was requested'
    - 'While trying to (?:parse|create) a regular expression (?:to extract|of the node)'
    - 'An error occurred while trying to pack the information about the job'
    - 'tried to launch a child process but'
    - 'An invalid (?:node|local) rank was obtained'
    - 'PRRTE has hit an internal problem'
    - 'Direct launch with aprun only works'
    - 'PMI2_Init was intialized but'
    - 'Error obtaining unique transport key'
    - 'A system call failed that should not have'
    - 'A received msg header indicates a size'
    - 'There was an error when attempting to access the specified server'
    - 'Although we were able to map your job'
    - 'The specified fork agent was not found'
    - 'The value of the MCA parameter "pl[ms]_(?:rsh|ssh)_'
    - 'An attempt was made to initiate a TCP connection from an'
    - 'Error message received from:'
    - 'was instructed to wait for the requested ompi-server'
    - 'received an unexpected message ID during common sm'
  meaning: Open MPI's runtime stopped before the program began. The next lines of the output say which step failed.
  confirm: mpirun -n 2 hostname
  fix: >-
    Run `mpirun -n 2 hostname` in a job of the same shape, with only the MPI module loaded. If that works, add your
    options back one at a time. If it fails too, the installation is at fault{if admin}: check that this Open MPI was
    built for the scheduler, and is at the same path on every node{else}, so please send us its output{end}.
  resubmit: after-fix
  examples:
    - 'No available launching agents were found.'
    - 'The SLURM process starter for PRTE didn''t find any hosts in'
    - 'The ssh launcher has been given a number of 3 concurrent daemons to'
    - 'The cmd line to launch remote daemons is too long:'
    - 'An internal error has occurred in PRTE:'
    - 'An attempt was made to send a message to a process whose'
    - 'mpirun has detected that a required daemon terminated during execution'
    - 'The call to pmix_init_server() failed. This may be due to your'
    - 'PRTE does not currently support multi-endian operations. We have'
    - 'A daemon has no recorded node:'
    - 'A call was made to launch a local slave process, but no support'
    - 'srun returned non-zero exit status (256) from launching'
    - 'PRTE was unable to initialize properly.  The error occured while'
    - 'The PMIx server was unable to store the specified key-value:'
    - 'PMIx has found multiple possible servers to which it could'
    - 'A request has timed out and will therefore fail:'
    - 'A request for an asynchronous runtime operation cannot be fulfilled'
    - 'A dynamic operation (spawn) was requested that requires us to obtain'
    - 'A publish/lookup server was provided, but we were unable to connect'
    - 'An operation involving MPI_Connect and/or MPI_Accept was called with'
    - 'Bootstrap startup was requested, but the required configuration file'
    - 'While trying to parse a regular expression to extract a list'
    - 'An error occurred while trying to pack the information about the job.'
    - 'PRTE tried to launch a child process but the "IOF child setup"'
    - 'An invalid node rank was obtained - this is probably something'
    - 'PRRTE has hit an internal problem that should never happen - it is'
    - 'Direct launch with aprun only works when either the PMI_NO_FORK environment'
    - 'PMI2_Init was intialized but negative values for job size and/or'
    - 'Error obtaining unique transport key from ORTE (orte_precondition_transports not present in'
    - 'A system call failed that should not have.  In this particular case,'
    - 'A received msg header indicates a size that is too large:'
    - 'There was an error when attempting to access the specified server'
    - 'Although we were able to map your job, we are unable to launch'
    - 'The specified fork agent was not found:'
    - 'The value of the MCA parameter "plm_ssh_agent" was set to a path'
    - 'An attempt was made to initiate a TCP connection from an'
    - 'Error message received from:'
    - 'mpirun was instructed to wait for the requested ompi-server, but was unable to'
    - 'Open MPI received an unexpected message ID during common sm initialization.'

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
