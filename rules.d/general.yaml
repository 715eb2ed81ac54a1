# Broad wordings from programs that have no rule of their own.

- id: general.gpu-memory
  title: The program reports no GPU memory
  cause: gpu-memory
  tier: broad
  beats: [general.out-of-memory]
  owner: user
  flags: [general]
  match:
    - '(?:[Ff]ailed to|[Cc]ould not|[Uu]nable to|[Cc]annot) allocate .{0,40}?(?:(?:GPU|device|CUDA) memory|on (?:the )?(?:GPU|device))|cudaMalloc(?:\(\))? (?:failed|returned)|(?:ERROR|[Ee]rror|FATAL):? .{0,60}?(?:[Oo]ut of|[Nn]ot enough|[Ii]nsufficient) (?:GPU|device) memory'
    - '(?:cuda|CUDA|hip|HIP|cu)[A-Z_ ]\w*.{0,120}?(?:failed|returned|error).{0,60}?out of memory|[Oo]ut of (?:memory on (?:the )?(?:GPU|device)|GPU memory|device memory)'
  meaning: An allocation on the GPU failed.
  confirm: ssh {node} nvidia-smi
  fix: Put less of the problem on each GPU, or ask for GPUs with more memory.
  resubmit: after-fix
  examples:
    - 'error: failed to allocate 4096 MB of device memory'
    - 'cuMemCreate failed with status 2: out of memory'
    - 'grid.cu:12: cudaMalloc failed'
    - 'Error: not enough GPU memory for the grid'
    - 'the solver ran Out of device memory'
  near_misses:
    - 'Allocated 4096 MB of device memory'

- id: general.device-allocation
  title: An allocation on the GPU failed
  cause: gpu-memory
  tier: decisive
  owner: user
  match:
    - 'Error allocating \d+ bytes of device memory'
  meaning: The program asked for more of the GPU's memory than was free. The host's memory is not the problem.
  confirm: ssh {node} nvidia-smi
  fix: Use a smaller batch or model, or a GPU with more memory.
  resubmit: after-fix
  examples:
    - 'Error allocating 1048576 bytes of device memory (out of memory).'

- id: general.out-of-memory
  title: The program reports no memory
  cause: out-of-memory
  tier: broad
  owner: user
  flags: [general]
  match:
    - '(?:ERROR|[Ee]rror|FATAL|[Ff]atal)\b[:!\]].{0,100}?(?:[Oo]ut of memory|OUT OF MEMORY|[Nn]ot enough memory|[Ii]nsufficient memory)(?![^.]{0,40}\?)|^\S+: [Oo]ut of memory *$'
    - '(?:Failed to|Could not|Couldn''t|Unable to|Can''t|Cannot|: failed to|: could not|: unable to|: cannot) allocate (?:enough |sufficient )?(?:memory|\d[\d.]* ?(?:bytes|[KMG]i?B))'
    - '\b(?:[mc]|re)alloc(?:\(\))? failed|\b(?:[mc]|re)alloc\(\d+\) failed|[Mm]emory allocation (?:failed|failure|error)(?:[.:!]| for | in |$)'
    - 'malloc\(\): out of memory|(?:rror: |code: .|spawn )ENOMEM\b|(?:ran|run|Ran) out of memory(?: while| in | allocating|!)|Out of memory (?:allocating|while|in |error|\(|\[)|OutOfMemoryException|OOMKilled|(?:[Ii]nsufficient|[Nn]ot enough) memory (?:to|for|available)\b(?![^.]{0,60}\?)'
    - '^\W{0,4}Out of [Mm]emory\W{0,2}$'
    - '[Mm]emory allocation (?:failed|failure|error) (?:on|at|while|when) |^\s*cannot allocate \d+ bytes|std::bad_array_new_length'
  meaning: The program says that a memory allocation failed.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or run fewer processes on each node.
  resubmit: after-fix
  examples:
    - 'FATAL: out of memory in build_tree'
    - 'Unable to allocate 1048576 bytes'
    - 'mesh: malloc failed'
    - '<alloc>: Error in malloc(): out of memory. Requested: 4096'
    - 'Out of memory'
    - 'FATAL ERROR: Memory allocation failed on processor 3.'
    - 'awk: out of memory'
    - 'grid: malloc(4096) failed'
    - 'Memory allocation failed.'
    - 'Error: spawn ENOMEM'
    - 'the solver ran out of memory while factoring'
    - 'Out of memory (needed 4096 bytes)'
    - 'System.OutOfMemoryException'
    - 'Reason: OOMKilled'
    - 'Insufficient memory to allocate the grid'
    - 'cannot allocate 4096 bytes'
    - 'caught std::bad_array_new_length'
  near_misses:
    - 'Maybe it is out of memory?'
    - 'test_out_of_memory ... ok'
    - 'Unable to allocate resources: Invalid account'

- id: general.disk-full
  title: The program reports a full disk
  cause: disk-full
  tier: broad
  owner: user
  flags: [general]
  match:
    - '(?:ERROR|[Ee]rror|FATAL|[Ff]atal|failed)\b[:!\]].{0,100}?(?:[Dd]isk (?:is )?full|(?:[Nn]ot enough|[Ii]nsufficient|[Oo]ut of) (?:free )?(?:disk|scratch) space|[Qq]uota exceeded)(?![^.]{0,40}\?)|database or disk is full|[Ff]ile ?system is full(?:[.:!]|$)'
  meaning: The program says that it has no room for its files.
  confirm: df -h {dir}
  fix: Free space or quota, or write to a larger file system.
  resubmit: after-fix
  examples:
    - 'ERROR: not enough disk space for the restart file'
    - 'sqlite: database or disk is full'
    - 'write failed, file system is full'
  near_misses:
    - 'Is the disk full?'
    - 'Finished with 80 GB free disk space'

- id: general.time-limit
  title: The program reports its time is up
  cause: time-limit
  tier: broad
  owner: user
  flags: [general]
  match:
    - '(?:ERROR|[Ee]rror|FATAL|[Ss]topping|[Aa]borting)\b[:!\]].{0,60}?[Ww]all[- ]?(?:clock |time )(?:time )?(?:limit )?(?:exceeded|reached)|Maximum CPU time exceeded'
  meaning: The program stopped at a time limit of its own, or one that it read from the scheduler.
  confirm: '{usage}'
  fix: Restart from its checkpoint, or raise both its own limit and the job's.
  resubmit: after-fix
  examples:
    - 'ERROR: wall time limit exceeded, writing a restart file'
    - 'Maximum CPU time exceeded'
  near_misses:
    - 'Total wall time: 0:12:40'

- id: general.cannot-open
  title: The program cannot find or open a file
  cause: environment
  tier: minor
  owner: user
  flags: [general, survivable]
  match:
    - '(?:ERROR|Error|FATAL|[Ff]atal error|error)\b[:!\]].{0,60}?(?:[CcUuFf](?:annot|an''t|ould not|ouldn''t|nable to|ailed to) (?:open|find|locate) (?:the )?(?:\w+ )?(?:file|directory)|(?:[Ff]ile|[Dd]irectory) (?:\S+ )?(?:not found|does not exist))'
    - '^ ?(?:Cannot|Could not|Unable to|Failed to) open (?:the )?(?:input |output )?file\b'
    - '^(?:[\w-]+:? ){1,4}[''"]?[\w.~-]*/\S+ (?:does not exist|(?:is )?not present|was not found)(?:\.?\s*$|\. (?:Use|Please|Run|Check|Exit|Abort))'
  meaning: The program says that {if path}{path}{else}a file that it needs{end} is missing or unreadable.
  confirm: ls -l {full_path}
  fix: Correct the path.{if relative} A relative path starts at {workdir}.{end}
  resubmit: after-fix
  examples:
    - 'ERROR: could not open input file run.inp'
    - 'Could not open file run.inp'
    - 'Mesh file /data/wing/mesh.su2 does not exist.'
    - 'Reference index refs/hg38.idx is not present. Run build-index first'
  near_misses:
    - 'Output folder runs/7 does not exist. Creating it'
    - 'Warning: could not open file cache.db, making a new one'

- id: general.unset-variable
  title: A needed environment variable is not set
  cause: environment
  tier: error
  owner: user
  flags: [general, survivable]
  match:
    - '(?:ERROR|Error|FATAL|error)\b[:!\]].{0,80}?[Ee]nvironment variable .{0,50}?(?:not (?:set|defined)|must be set)'
  meaning: The program needs a variable that the job does not have.
  confirm: printenv
  fix: Load the program's module or export the variable in the job script.
  resubmit: after-fix
  examples:
    - 'ERROR: environment variable BASIS_DIR is not set'
  near_misses:
    - 'Warning: environment variable OMP_NUM_THREADS is not set'

- id: general.fatal-error
  title: A fatal error names a missing path
  cause: environment
  tier: error
  owner: user
  flags: [general]
  match:
    - '(?:FATAL|Fatal error|Fatal Error)\b.{0,200}?: (?:No such file or directory|Permission denied)'
  meaning: The program stopped because a path is missing or may not be used.
  confirm: namei -l {full_path}
  fix: Correct the path or its mode.
  resubmit: after-fix
  examples:
    - 'FATAL ERROR: Unable to open parameter file par.prm: No such file or directory'

- id: general.gave-up
  title: The program stopped with its own error
  cause: app-crash
  tier: minor
  owner: user
  flags: [last-resort]
  match:
    - '\b(?:INPUT ERROR|FATAL ERROR|Fatal [Ee]rror)(?:[:!]| *$| [A-Z])'
    - '^\W*UNRECOVERABLE ERROR\b'
    - '(?:[Aa]borting the run|Aborting execution|Exiting due to|[Pp]rogram will (?:abort|exit))'
  meaning: The program found something that it cannot work with, most often in its input, and stopped.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Correct what the message names.
  resubmit: after-fix
  examples:
    - 'INPUT ERROR UNKNOWN KEYWORD IN BLOCK 3'
    - '# UNRECOVERABLE ERROR (ierr=2)'
    - 'The cell has no volume - Aborting the run'
    - 'No atoms were read. Aborting execution'
    - 'Exiting due to errors in the input'
    - 'The mesh is empty, so the program will abort'

- id: general.usage
  title: The program printed its usage
  cause: app-crash
  tier: failed
  owner: user
  flags: [general, survivable]
  match:
    - '^[Uu]sage: +[./A-Za-z]\S* +(?:\w+ +)?[-<\[]'
  meaning: The program did not accept its command line, and printed how to call it.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Compare the call in the script with the usage shown. An empty variable often drops an argument.
  resubmit: after-fix
  examples:
    - 'Usage: ./heat <cells> <steps>'
  near_misses:
    - 'Usage: 45% of the quota'

- id: general.stack-trace
  title: A Julia or Lua program stopped with an error
  cause: app-crash
  tier: minor
  owner: user
  flags: [general, reason-above]
  match:
    - '^Stacktrace:|^stack traceback:'
  meaning: The program raised an error that nothing caught.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the message, and the first frame of the stack trace that is in your own code.
  resubmit: after-fix
  examples:
    - 'Stacktrace:'
    - 'stack traceback:'

- id: general.exit-reported
  title: The output reports a failed exit
  cause: unknown
  role: cascade
  tier: exit
  owner: user
  flags: [general]
  match:
    - '^ *Exit Status: +[1-9]|^State: FAILED \(exit code'
    - '^Command exited with non-zero status \d'
  meaning: A wrapper or the site's epilogue says that the job exited with an error, but not why.
  confirm: '{record}'
  fix: Read the last lines of the program's own output and log.
  resubmit: after-fix
  examples:
    - '   Exit Status:        1'
    - 'State: FAILED (exit code 2)'
    - 'Command exited with non-zero status 1'
  near_misses:
    - '   Exit Status:        0'

- id: general.segfault
  title: A segmentation fault was reported
  cause: app-crash
  tier: crash
  owner: user
  flags: [general]
  match:
    - '(?:[:=(\]-] ?|\d )Segmentation [Ff]ault(?![^.]{0,40}\?)|Segmentation fault \(core dumped\)'
    - '(?:[Rr]eceived|[Cc]aught|[Ff]atal|with|by) signal:? (?:11\b|SIGSEGV)|<Signals\.SIGSEGV|signal SIGSEGV'
  meaning: A process touched memory that it does not own.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Try `ulimit -s unlimited`. If it persists, rebuild with -g and read the backtrace.
  resubmit: after-fix
  examples:
    - 'tool fatal: SIGNAL - Segmentation fault'
    - 'worker died with <Signals.SIGSEGV: 11>.'
    - 'step 3 Segmentation fault (core dumped) in the solver'
    - 'solver: caught signal 11'
    - '[signal SIGSEGV: segmentation violation code=0x1]'
  near_misses:
    - 'Is this a Segmentation fault?'

- id: general.crash
  title: A crash was reported
  cause: app-crash
  tier: minor
  owner: user
  flags: [general]
  match:
    - '(?:Aborted|Bus error|Illegal instruction|Floating point exception|Trace/breakpoint trap) ?\(core dumped\)|(?:[Rr]eceived|[Cc]aught|with|by) signal:? SIG(?:ABRT|BUS|FPE|ILL)'
  meaning: A process died of a signal that its own code raised.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Read the lines before the crash, and the backtrace of the core file.
  resubmit: after-fix
  examples:
    - 'step 3: Aborted (core dumped)'
    - 'solver: received signal SIGBUS'
  near_misses:
    - 'Core dumps are enabled'

- id: general.diverged
  title: The calculation diverged
  cause: app-crash
  tier: error
  owner: user
  flags: [general]
  match:
    - '(?:ERROR|Error|FATAL|[Ff]atal|error)\b[:!\]].{0,80}?(?:NaNs? (?:detected|encountered|found)| NaNs? in |became NaN|(?:loss|value|energy|residual) is NaN|diverged|[Dd]ivergence detected|(?:failed to|did not) converge)|Loss is (?:nan|NaN), stopping'
  meaning: The numbers became NaN or would not converge, and the program stopped.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Check the input, and use a smaller time step or learning rate.
  resubmit: after-fix
  examples:
    - 'ERROR: NaN detected in the pressure field at step 812'
    - 'Loss is nan, stopping training'
  near_misses:
    - 'time step continuity errors : sum local = 1e-09'
    - 'Linear solve converged due to CONVERGED_RTOL'

- id: general.stack-overflow
  title: The stack overflowed
  cause: resource-limit
  tier: error
  owner: user
  flags: [general]
  match:
    - '(?:ERROR|[Ee]rror|FATAL|[Ff]atal)\b:.{0,60}?(?:stack overflow|[Ss]tack size (?:limit )?(?:exceeded|is too small))|C stack usage +\d+ is too close'
  meaning: The process needed more stack than its limit allows.
  confirm: ssh {node} 'ulimit -s'
  fix: >-
    Put `ulimit -s unlimited` in the job script and raise OMP_STACKSIZE. If it persists, look for endless recursion.
  resubmit: after-fix
  examples:
    - 'Error: C stack usage  7971092 is too close to the limit'
    - 'fatal error: stack overflow'
  near_misses:
    - 'I found the advice on Stack Overflow.'

- id: general.network
  title: The network could not carry a connection
  cause: interconnect
  tier: minor
  owner: admin
  flags: [general, survivable]
  match:
    - 'connect(?:\(\)|ion)? ?(?:to .{1,80}?)?(?:failed|error)?: (?:No route to host|Network is unreachable)'
  meaning: 'The node had no path to another host: a link or the host is down, or a firewall refused it.'
  confirm: ssh {node} ip route get ADDRESS
  fix: Check the interfaces and firewalls at both ends, then resubmit.
  resubmit: helps
  examples:
    - 'connect to 10.4.0.17:5000 failed: No route to host'
  near_misses:
    - 'There was no route to host n12 yesterday, I think.'

- id: general.unknown-user
  title: The node does not know the user
  cause: auth
  tier: broad
  beats: [python.key-error]
  owner: admin
  flags: [general]
  match:
    - 'cannot find name for user ID|No user exists for uid|unknown userid \d+|getpwuid\(\): uid not found'
  meaning: The node could not look the job's user up in the directory service.
  confirm: ssh {node} getent passwd {username}
  fix: Restart sssd or nslcd on {node}, and check that it reaches the directory.
  resubmit: helps
  examples:
    - 'whoami: cannot find name for user ID 4107'
    - 'No user exists for uid 5012'
    - 'unknown userid 5012'
    - 'KeyError: ''getpwuid(): uid not found: 5012'''

- id: general.credentials
  title: A Kerberos ticket has expired
  cause: auth
  tier: broad
  owner: user
  flags: [general]
  match:
    - ': (?:Key has expired|Ticket expired|Required key not available)'
  meaning: The job's Kerberos ticket ran out, so the file system refused it.
  confirm: klist
  fix: Run kinit before submitting, and renew the ticket in long jobs.
  resubmit: after-fix
  examples:
    - 'ls: cannot access ''/home/mira'': Key has expired'

- id: general.hardware
  title: The program met failing memory
  cause: hardware
  tier: broad
  owner: admin
  flags: [general]
  match:
    - 'Memory page has hardware error|BUS_MCEERR_A[RO]'
  meaning: The kernel told the process that a page of its memory is physically damaged.
  confirm: ssh {node} ras-mc-ctl --errors
  fix: >-
    Drain {node} and replace the DIMM.{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off that
    node.{end}{end}
  resubmit: helps
  examples:
    - 'Caught SIGBUS, code BUS_MCEERR_AR'
    - 'read: Memory page has hardware error'

- id: memory.in-wrapper
  title: The program could not allocate memory
  cause: out-of-memory
  tier: broad
  owner: user
  match:
    - '(?:Fatal error in \w+:|ERROR(?: on proc \d+)?:|amrex::Abort::|Error in routine|FOAM FATAL ERROR).{0,80}?(?:[Oo]ut of memory(?! in \S+\.cuh?\b| on | allocating \d+ bytes of dev)|(?:Failed|Unable) to (?:re)?allocate \d+ bytes(?! of (?:GPU|device)))'
    - 'MPI_ERR_NO_MEM|ArrowMemoryError|NetCDF: Memory allocation|Failed to (?:re|m|c)alloc \d+|rsl_malloc failed|\] fail to allocate|Worker (?:\S+ \(pid=\d+\) )?exceeded \d+% memory budget'
    - 'Error in routine .{1,60}?(?:cannot|error|[Ff]ailed to) allocat'
  meaning: An allocation was refused, and the program stopped.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, run fewer tasks on each node, or spread
    the problem over more nodes.
  resubmit: after-fix
  examples:
    - 'ERROR on proc 0: Failed to reallocate 4096000 bytes for array atom:x (src/memory.cpp:66)'
    - '*** MPI_ERR_NO_MEM: out of memory'
    - 'Error in routine diag (1): cannot allocate work'
    - 'pyarrow.lib.ArrowMemoryError: realloc of size 4096 failed'
    - 'ncks: NetCDF: Memory allocation (malloc) failure'
    - 'Failed to realloc 4096 elements for grid'
    - 'rsl_malloc failed allocating 4096 bytes, called rsl_bcast.c, line 270, try 3'
    - '[index] fail to allocate memory'
    - 'distributed.nanny - WARNING - Worker exceeded 95% memory budget. Restarting'

- id: ticket.exception
  title: The program ended with an exception
  cause: app-crash
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - '\b[a-z]\w*(?:\.\w+){1,8}Exception(?::|\s*$)|\bdied at \S+ line \d|Unhandled [Ee]xception|Uncaught [Ee]xception|Backtrace for this error|\bcore dumped\b|[Aa]ssertion .{0,200}?failed'
    - '\w at \S+\.p[lm] line \d+'
  meaning: The program stopped at an error of its own.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the message and the stack for the input or the line at fault, and run the same input on a small case.
  resubmit: after-fix
  examples:
    - 'org.example.BadRowException: row 4'
    - 'Illegal division by zero at count.pl line 12.'
    - 'the reader died at parse.pm line 3'
    - 'Unhandled exception in the solver'
    - 'Uncaught exception in the solver'
    - 'Backtrace for this error:'
    - 'timeout: the monitored command core dumped'
    - 'Assertion n > 0 failed'

- id: general.backtrace
  title: A process crashed and left a backtrace
  cause: app-crash
  role: cascade
  owner: user
  flags: [last-resort]
  match:
    - '\((?:abort|gsignal|__assert_fail)\+0x\w+\) ?\[0x|^#\d+ +0x\w+ in (?:__GI_)?abort \(|\*\*\* End of error message'
  meaning: These lines are the end of a crash report. Its first lines name the signal, and often the reason.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: >-
    Read what stands above the backtrace, and its first frame that is in the program itself. A build with -g gives line
    numbers.
  resubmit: after-fix
  examples:
    - '[oak3:812] [ 3] /lib64/libc.so.6(abort+0x127)[0x7f10aa21]'
    - '#2  0x00007f10aa21 in __GI_abort () at abort.c:79'
    - '[oak3:812] *** End of error message ***'

- id: wording.out-of-memory
  title: A message says that memory ran out
  cause: out-of-memory
  tier: broad
  owner: user
  flags: [last-resort]
  match:
    - 'JOB_EXEC_KILL_V?MEM\b|MA_(?:push|alloc)_get\W{1,3}(?:failed|not enough)|exit codes of the workers are \{SIGKILL|OUT OF MEMORY|systemd-oomd (?:killed|Killed)|earlyoom.{0,20}?sending SIG|memory size of \d+ bytes exhausted'
    - '(?:[Nn]ot enough|[Ii]nsufficient) (?:free |available |system |host |physical |virtual )?(?:memory|RAM)\b(?! (?:\w+ )?(?:on|in) (?:the |your )?(?:GPU|device)|[^.]{0,40}\?)|[Mm]emory (?:limit exceeded|exhausted)|bad allocation|\bOutOfMemory(?:Error)?\b'
  meaning: The program or the system reports that it could not get the memory it wanted.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or run fewer processes or threads on
    each node.
  resubmit: after-fix
  examples:
    - 'indexer stopped, not enough RAM'
    - 'Memory limit exceeded in stage 3'
    - 'PBS ERROR: JOB_EXEC_KILL_MEM'
    - 'MA_push_get: failed'
    - 'The exit codes of the workers are {SIGKILL(-9)}'
    - '*** OUT OF MEMORY ***'
    - 'systemd-oomd killed 3 process(es) in this unit.'
    - 'earlyoom[41]: sending SIGTERM to process 77'
    - 'PHP: Allowed memory size of 134217728 bytes exhausted'
    - 'solver: bad allocation'
    - 'Alloc(OutOfMemory)'
  near_misses:
    - 'Is it out of memory?'
    - 'Memory Efficiency: 12.50% of 4.00 GB'

- id: wording.disk-full
  title: A message says that space ran out
  cause: disk-full
  tier: broad
  owner: user
  flags: [last-resort]
  match:
    - 'FilesystemQuotaExceeded|kind: (?:StorageFull|QuotaExceeded)|No space left|Quota exceeded\b(?! for)'
    - '(?:[Oo]ut of|[Nn]ot enough|[Ii]nsufficient) (?:free )?(?:disk|scratch) space(?![^.]{0,40}\?)|(?:[Ee]rrno[ :=]|os error )(?:28|122)\b'
  meaning: A write failed as the file system, or the user's share of it, is full.
  confirm: df -h {workdir} /tmp; quota -s
  fix: Free space or point the output and TMPDIR at a larger file system.
  resubmit: after-fix
  examples:
    - 'There is not enough disk space for the index'
    - 'write failed (os error 28)'
    - 'Os { code: 28, kind: StorageFull }'
    - 'write failed (os error 28)'
    - 'Os { code: 122, kind: FilesystemQuotaExceeded }'
    - 'No space left on /tmp'
    - 'write: Quota exceeded'
  near_misses:
    - 'Is the disk full?'

- id: wording.time-limit
  title: A message says that time ran out
  cause: time-limit
  tier: minor
  owner: user
  flags: [last-resort]
  match:
    - 'JOB_EXEC_KILL_(?:WALLTIME|CPUT)\b|\bsignal (?:SIG)?XCPU\b'
    - '(?:[Ww]all ?time|[Ww]all[- ]clock(?: time)?|[Tt]ime) limit (?:was |has been )?(?:exceeded|reached)(?![^.,]{0,40}\?)'
  meaning: The job used up the time that it had asked for.
  confirm: '{usage}'
  fix: Ask for more time{if more_time}, for example with `{more_time}`{end}, or restart from a checkpoint.
  resubmit: after-fix
  examples:
    - 'exit status JOB_EXEC_KILL_WALLTIME'
    - 'Stopping, wall time limit reached'
    - 'solver got signal SIGXCPU'
  near_misses:
    - 'Requested walltime 04:00:00'

- id: wording.resource-limit
  title: A message names a limit of the process
  cause: resource-limit
  tier: broad
  owner: admin
  flags: [last-resort]
  match:
    - '\b(?:[Cc]heck|[Ii]ncrease|[Rr]aise) (?:the |your )?\W?ulimit -[nul]\W? (?:and increase|to allow)|RLIMIT_(?:NPROC|NOFILE|MEMLOCK|STACK|AS)\b(?=.{0,60}?(?:too (?:small|low)|exceed|reached))|: Resource temporarily unavailable|all connections are in use|pthread_create(?=.{0,30}?(?:fail|error))'
    - '(?:[Cc]ould not|[Cc]annot|[Uu]nable to|[Ff]ailed to) (?:create|start|spawn) (?:a |new |worker )*thread|(?:[Ee]rrno[ :=]|os error )24\b'
  meaning: The process met a limit on threads, open files, stack or locked memory.
  confirm: ssh {node} 'ulimit -a'
  fix: Raise the limit for jobs, if it is too low.{if user} Meanwhile, use fewer threads or files at once.{end}
  resubmit: after-fix
  examples:
    - 'could not create worker thread 61'
    - 'Please raise ulimit -n to allow more files'
    - 'spawn failed (os error 24)'
    - 'RLIMIT_MEMLOCK is too small'
    - 'socket: Resource temporarily unavailable'
    - 'all connections are in use'
    - 'pthread_create returned an error'
  near_misses:
    - 'open files (-n) 1024'

- id: wording.environment
  title: A message says that something is missing
  cause: environment
  tier: failed
  owner: user
  flags: [last-resort, vague]
  match:
    - 'cannot open shared object file|[Ll]ibrary not loaded|: undefined symbol: |\bnot found \(required by|\.so[\d.]* => not found|[Ff]ailed to (?:load|open|dlopen) (?:the )?(?:shared )?librar|(?:[Cc]ould not|[Cc]annot|[Uu]nable to) (?:find|load|locate) (?:the )?(?:\S+ )?(?:librar|package|module|compiler)|: Operation not permitted|: Text file busy|requires (?:Python|Java|R|GCC|CUDA|glibc) (?:version )?[>\d]'
    - 'FATAL:(?:   | )(?:[Ww]hile |[Cc]ould not|[Uu]nable to|[Ff]ailed to|stat /|exec /)|pyxis: (?:error: |\[ERROR\])|had non-zero exit status|is not available for this version of R|compilation failed for package|CMake Error at|configure: error: |Failed building wheel for'
    - 'can''t find ''__main__'' module|exec user process caused|(?:unable to|could not|cannot|failed to) (?:locate|find) an? (?:usable|working|suitable|valid) |no such file or directory'
    - 'Couldn''t (?:get|invoke) ptxas|\breturned 32512\b|[Ee]xit (?:code|status) 32512\b'
    - '(?:[Cc]annot|[Ff]ailed to|[Uu]nable to|[Cc]ould not) (?:create|make|link)(?=.{0,200}?: File exists)'
  meaning: A program, library, file or setting that the job relies on is absent or unusable where it ran.
  confirm: module list
  fix: >-
    Load or install what the message names, in the job script itself.{if interactive} `{interactive}` gives a shell on a
    node, in which to try the script's lines.{end}
  resubmit: after-fix
  examples:
    - 'libfftw3.so.3 => not found'
    - 'FATAL:   While checking the image, it ended early'
    - 'standard_init_linux.go:211: exec user process caused "permission denied"'
    - 'system() returned 32512'
    - 'tar: out: Cannot create symlink to in: File exists'
    - 'libx.so: cannot open shared object file'
    - 'dyld: Library not loaded: libx.dylib'
    - 'libx.so: undefined symbol: fill'
    - 'version X_1 not found (required by ./solver)'
    - 'Failed to load library libx.so'
    - 'Could not find the fftw library'
    - 'chown: x: Operation not permitted'
    - 'cp: solver: Text file busy'
    - 'this tool requires Python >= 3.9'
    - 'pyxis: error: bad option'
    - 'installation of package ''x'' had non-zero exit status'
    - 'package ''x'' is not available for this version of R'
    - 'compilation failed for package ''x'''
    - 'CMake Error at CMakeLists.txt:3 (find_package):'
    - 'configure: error: no acceptable C compiler'
    - 'Failed building wheel for x'
    - 'python: can''t find ''__main__'' module in ''src'''
    - 'could not find a usable temporary folder'
    - 'fork/exec ./solver no such file or directory'
    - 'Couldn''t get ptxas version string'
    - 'the command gave exit code 32512'
  near_misses:
    - '12 matches found, no error'

- id: wording.app-crash
  title: The program reports an error of its own
  cause: app-crash
  tier: fallout
  owner: user
  flags: [last-resort, vague]
  match:
    - '(?:(?:[Rr]eturn|[Ee]xit) ?(?:code|value|status)|returned)[ =:]+-(?:11|6)\b(?![.\d])'
    - 'The function MPI_FINALIZE was invoked|this process has attempted to initialize|HSA_STATUS_ERROR_(?:MEMORY_|ILLEGAL_INSTR)'
    - 'Image +PC +Routine +Line +Source|\bCRITICAL ERROR: |\bNaNs? (?:detected|encountered|found) in\b'
  meaning: The program stopped on its input or on a fault of its own. Nothing points at the cluster.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Check the input against the message; if it is sound, report the error to the program's authors.
  resubmit: after-fix
  examples:
    - 'the child ended with return code -6'
    - 'The function MPI_FINALIZE was invoked multiple times'
    - 'Image    PC    Routine    Line    Source'
    - 'Open MPI has detected that this process has attempted to initialize'
    - 'aborting with error : HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION'
    - 'CRITICAL ERROR: the mesh is inverted'
    - 'NaN detected in the velocity'

- id: ticket.raised-by-network
  title: The program lost the network
  cause: interconnect
  tier: broad
  owner: admin
  flags: [last-resort]
  match:
    - '(?:Error|Exception): .{0,120}?(?:No route to host|Network is down|Network dropped connection)'
  meaning: The program stopped as it could not reach another host.
  confirm: ssh {node} ip route
  fix: >-
    Check the link and the routes of {node}.{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off that
    node.{end}{end}
  resubmit: helps
  examples:
    - 'OSError: [Errno 113] No route to host'
