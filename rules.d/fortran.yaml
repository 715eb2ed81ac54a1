# Fortran run-time libraries: Intel, GNU, NVIDIA and Cray.

- id: fortran.no-memory
  title: A Fortran allocation failed
  cause: out-of-memory
  owner: user
  match:
    - 'insufficient virtual memory|Allocation would exceed memory limit|Error allocating \d+ bytes|ALLOCATE: \d+ bytes requested; not enough memory|Memory allocation failure in xrealloc|unable to request more memory space'
    - 'MA_(?:alloc_get|push_get).{0,60}?not enough|Operating system error: Cannot allocate memory|Integer overflow when calculating the amount of memory'
  meaning: An ALLOCATE asked for more memory than the process can have.
  confirm: '{usage}'
  fix: Ask for more memory for each rank, or spread the ranks over more nodes. Try `{more_memory}`.
  resubmit: after-fix
  examples:
    - 'forrtl: severe (41): insufficient virtual memory'
    - 'Allocation would exceed memory limit'
    - 'In file ''grid.f90'', around line 12: Error allocating 8000000000 bytes'
    - '0: ALLOCATE: 8000000000 bytes requested; not enough memory'
    - 'Memory allocation failure in xrealloc'
    - 'The program was unable to request more memory space.'
    - 'MA_alloc_get: could not get 9000 words: not enough space'
    - 'Operating system error: Cannot allocate memory'
    - 'Fortran runtime error: Integer overflow when calculating the amount of memory to allocate'

- id: fortran.cannot-open
  title: A Fortran program could not open a file
  cause: environment
  tier: broad
  owner: user
  match:
    - 'forrtl: severe \((?:9|10|29|30|43)\)|Fortran runtime error: (?:Cannot open file|No such file|Permission denied|File ''.{1,200}?'' does not exist)|FIO-F-209/OPEN'
  meaning: >-
    An OPEN failed: {if path}{path}{else}the file{end} is missing, is in the way, or may not be used.
  confirm: ls -l {full_path}
  fix: Put the file where the message says. A name such as fort.12 means that the unit was never given a file.
  resubmit: after-fix
  examples:
    - 'forrtl: severe (29): file not found, unit 12, file /scratch/mira/grid.dat'
    - 'Fortran runtime error: Cannot open file ''in.dat'': No such file or directory'
    - 'PGFIO-F-209/OPEN/unit=10/''OLD'' specified for file which does not exist.'

- id: fortran.bad-input
  title: A Fortran program could not read its input
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'forrtl: severe \((?:17|18|19|24|36|59|64|67)\)|Fortran runtime error: (?:End of file|Bad (?:real|integer|value|logical)|Cannot match namelist|I/O past end)|FIO-F-217/'
  meaning: The input ended early or is not in the form that the READ expects.
  confirm: tail {full_path}
  fix: >-
    Check the file for missing values, misspelt namelist entries and truncation. For binary files, check the byte
    order.
  resubmit: after-fix
  examples:
    - 'forrtl: severe (24): end-of-file during read, unit 5, file stdin'
    - 'Fortran runtime error: Bad integer for item 2 in list input'
    - 'FIO-F-217/list-directed read/unit=10/attempt to read past end of file.'

- id: fortran.io-failed
  title: A Fortran read or write failed
  cause: filesystem
  tier: broad
  owner: admin
  match:
    - 'forrtl: severe \((?:28|38)\)'
  meaning: The system refused a write or a close. The line before gives its reason.
  confirm: df -h {workdir}
  fix: >-
    Check free space, quota and the health of the file system.{if user} Please check your quota too, with `quota
    -s`.{end}
  resubmit: helps
  examples:
    - 'forrtl: severe (38): error during write, unit 14, file /scratch/mira/out.dat'

- id: fortran.bounds
  title: A Fortran run-time check failed
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'forrtl: severe \((?:151|153|173|193|194|408)\)|Fortran runtime error: (?:Index ''|Array bound mismatch|Attempt(?:ing)? to (?:allocate|DEALLOCATE))'
  meaning: The program used an array outside its bounds or in the wrong allocation state.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Correct the line named, or check that the input's sizes fit those the program was built for.
  resubmit: after-fix
  examples:
    - 'Fortran runtime error: Index ''0'' of dimension 1 of array ''u'' below lower bound of 1'
    - 'forrtl: severe (408): fort: (2): Subscript #1 of the array A has value 11'

- id: fortran.runtime-error
  title: Fortran run-time error
  cause: app-crash
  tier: minor
  owner: user
  match:
    - 'forrtl: severe \(\d+\)|Fortran runtime error: |lib-\d{4} : UNRECOVERABLE library error'
    - 'forrtl: error \((?:6[135]|7[1-5]|140)\)|fatal Fortran runtime error'
  meaning: The Fortran run-time library stopped the program.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Rebuild with -g and -traceback or -fbacktrace to get the source line.
  resubmit: after-fix
  examples:
    - 'forrtl: severe (66): output statement overflows record, unit -5'
    - 'forrtl: error (63): output conversion error, unit 12, file out.txt'
    - 'Fortran runtime error: Bad unit number in statement'
    - 'lib-4001 : UNRECOVERABLE library error'
    - 'fatal Fortran runtime error(grid.f90:12): End of file during input'

- id: fortran.error-stop
  title: The program stopped itself with an error
  cause: app-crash
  tier: minor
  owner: user
  match:
    - '(?:^ *|\d: )ERROR STOP\b|Error termination\. Backtrace'
    - '^(?: *\d+: )?STOP [1-9]\d{0,2}$'
  meaning: The program reached an error exit in its own code.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read what it printed just before, in its standard output or its own log.
  resubmit: after-fix
  examples:
    - 'ERROR STOP 3'
    - 'STOP 1'
    - 'Error termination. Backtrace:'
  near_misses:
    - '  if (ierr /= 0) ERROR STOP 3'
    - 'STOP 0'

- id: fortran.terminated
  title: A Fortran rank was told to stop
  cause: unknown
  role: cascade
  owner: user
  match:
    - 'forrtl: error \((?:78|69)\)'
  meaning: >-
    Each surviving rank prints this when the launcher or the scheduler ends it. Its traceback shows only where it was.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look for the first rank that failed, or for the scheduler's reason.
  resubmit: after-fix
  examples:
    - 'forrtl: error (78): process killed (SIGTERM)'
  near_misses:
    - 'forrtl: error (73): floating divide by zero'

- id: fortran.abort
  title: A Fortran rank aborted
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - 'forrtl: error \((?:76|79)\)'
  meaning: The program or a library called abort(), or the process was sent SIGQUIT.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the message just before this one.
  resubmit: after-fix
  examples:
    - 'forrtl: error (76): Abort trap signal'

- id: fortran.fp-note
  title: Floating-point flags were set at exit
  cause: benign
  role: warning
  owner: user
  match:
    - 'The following floating-point exceptions are signalling|Warning: ieee_\w+ is signaling|forrtl: warning \(40[26]\)'
  meaning: The run-time library noted something that it passed over. It did not stop the program.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Underflow is harmless. For IEEE_INVALID_FLAG, check the results for NaN.
  resubmit: needless
  examples:
    - 'Note: The following floating-point exceptions are signalling: IEEE_UNDERFLOW_FLAG IEEE_DENORMAL'
    - 'Warning: ieee_inexact is signaling'
    - 'forrtl: warning (406): fort: (1): In call to FILL, an array temporary was created for argument #1'

- id: fortran.stack
  title: The stack overflowed
  cause: resource-limit
  owner: user
  match:
    - 'possible program stack overflow|severe \(170\)'
  meaning: The program's arrays on the stack are larger than the stack limit.
  confirm: ulimit -s
  fix: Put ulimit -s unlimited in the job script and raise OMP_STACKSIZE, or compile with -heap-arrays.
  resubmit: after-fix
  examples:
    - 'forrtl: severe (174): SIGSEGV, possible program stack overflow occurred.'
    - 'forrtl: severe (170): Program Exception - stack overflow'

- id: ticket.fortran-abort
  title: The program stopped itself
  cause: app-crash
  tier: died
  beats: [general.gave-up]
  owner: user
  flags: [last-resort]
  match:
    - 'shr_(?:sys_)?abort|FIO-F-[12]\d+/|FAIL at line=\d+|(?:ERROR|[Ee]rror) in (?:sub)?routine|ABNORMAL (?:TERMINATION|END)|[Aa]bnormal termination|At line \d+ of file \S+\.[fF]|ABOR1 CALLED'
    - 'ARMCI (?:assert fail|Error|DASSERT fail)|Received an Error in Communication|\*\*\* (?:FATAL ERROR|Caught a fatal signal)|p4_error: |Accelerator Fatal Error|Failing in Thread:\d|FATAL ERROR: (?:data in PRESENT clause|variable in data clause)|ACC: \S+ CRAY_ACC_ERROR|libgomp: (?:cu\w+ error|Trying to map)|MPI_ERRORS_ARE_FATAL|mpi4py\.MPI\.Exception'
  meaning: A Fortran program met an error and printed where it was. The reason is in the lines before.
  confirm: grep -i -B5 -m1 -E 'error|fatal' {output}
  fix: >-
    Read the program's own last message, and correct the input or the code. A build with -g -traceback -check names
    the line.
  resubmit: after-fix
  examples:
    - 'Accelerator Fatal Error: call to cuLaunchKernel returned error 701'
    - 'cesm.exe  0000000002A1B2C3  shr_abort_mod_mp_  114  shr_abort_mod.F90'
    - 'FIO-F-231/formatted read/unit=5/error on data conversion.'
    - 'pe=00002 FAIL at line=00120    Grid.F90   <status=1>'
    - 'Error in subroutine readin: too many atoms'
    - 'ABNORMAL TERMINATION OF THE RUN'
    - 'Abnormal termination of the solver'
    - 'At line 12 of file grid.f90 (unit = 10)'
    - 'ABOR1 CALLED'
    - '(rank:0 hostname:n1 pid:41):ARMCI DASSERT fail. armci.c:ARMCI_Error():260 cond:0'
    - '0:Received an Error in Communication'
    - '*** Caught a fatal signal (proc 3): SIGTRAP(5)'
    - 'p0_41:  p4_error: net_recv read:  probable EOF on socket: 1'
    - 'Failing in Thread:1'
    - 'FATAL ERROR: data in PRESENT clause was not found on device 1: name=a'
    - 'ACC: libcrayacc/acc_present.c:679 CRAY_ACC_ERROR - Host region overlaps present region'
    - 'libgomp: cuCtxSynchronize error: unknown error'
    - '*** MPI_ERRORS_ARE_FATAL (your job ends)'
    - 'mpi4py.MPI.Exception'

- id: armci.terminated
  title: Global Arrays was told to terminate
  cause: unknown
  role: cascade
  tier: killed
  beats: [ticket.fortran-abort]
  owner: user
  match:
    - 'Terminate signal was sent, status='
  meaning: A task of NWChem, or of another program on Global Arrays, got SIGTERM. Nothing says who sent it.
  confirm: '{record}'
  fix: Look for the first task that failed, or for the scheduler's reason.
  resubmit: after-fix
  examples:
    - '0:Terminate signal was sent, status=: 15'

- id: armci.no-memory
  title: Global Arrays could not get its memory
  cause: out-of-memory
  tier: broad
  owner: user
  match:
    - 'ga_create\w*:? failed|failed to create shared region'
  meaning: A distributed array did not fit in the memory that the input gives the program.
  confirm: '{usage}'
  fix: Raise the `memory` line of the input and the job's memory together, or use more nodes.
  resubmit: after-fix
  examples:
    - 'ga_create failed 0'
    - '0:armci: failed to create shared region'
