# Signals, and what the shell and the dynamic loader print.

- id: shell.segfault
  title: Segmentation fault
  cause: app-crash
  tier: crash
  owner: user
  match:
    - '(?:line \d+: +|^ *)\d+ (?:\*\*)?(?:Segmentation fault|Memory fault)|^ *Segmentation fault(?: +\(core dumped\))? *$'
    - 'Program received signal SIGSEGV|forrtl: severe \(174\)|Fatal Python error: Segmentation fault|\*\*\* caught segfault \*\*\*|\*\*\* Break \*\*\* segmentation violation|Segmentation violation detected|Command terminated by signal 11\b'
  meaning: >-
    The program touched memory that it does not own: a bug, a stack that is too small, or libraries that do not match
    its build.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: >-
    Put `ulimit -s unlimited` before the program in {script}, and load the modules that it was built with. If it
    persists, rebuild with `-g` and bounds checks, and read the backtrace.
  resubmit: after-fix
  examples:
    - 'job.sh: line 14: 30211 Segmentation fault      (core dumped) ./model in.nml'
    - 'Segmentation fault (core dumped)'
    - 'forrtl: severe (174): SIGSEGV, segmentation fault occurred'
    - 'Program received signal SIGSEGV: Segmentation fault - invalid memory reference.'
    - 'Fatal Python error: Segmentation fault'
    - ' *** caught segfault ***'
    - ' *** Break *** segmentation violation'
    - 'Segmentation violation detected at Tue Jun  9 10:00:00 2026'
    - 'Command terminated by signal 11'
  near_misses:
    - 'Segmentation faults are counted below'

- id: shell.aborted
  title: The program aborted
  cause: app-crash
  tier: minor
  owner: user
  match:
    - '(?:line \d+: +|^ *)\d+ Abort(?:ed\b|\(coredump\))|^Abort(?:ed)? +\(core dumped\)'
    - 'Program received signal SIGABRT|Fatal Python error: Aborted|Command terminated by signal 6\b'
  meaning: The program called abort(), usually after one of its own checks failed.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: 'Read the lines just before the abort: they usually name the check.'
  resubmit: after-fix
  examples:
    - 'job.sh: line 9: 7714 Aborted                 (core dumped) ./model'
    - 'Program received signal SIGABRT: Process abort signal.'
    - 'Aborted (core dumped)'
    - 'Fatal Python error: Aborted'
    - 'Command terminated by signal 6'
  near_misses:
    - 'Aborted transfers: 0'

- id: shell.bus-error
  title: Bus error
  cause: app-crash
  tier: crash
  owner: user
  match:
    - '(?:line \d+: +|^ *)\d+ Bus error|^ *Bus error(?: +\(core dumped\))? *$'
    - 'Program received signal SIGBUS|Fatal Python error: Bus error|\*\*\* caught bus error \*\*\*'
  meaning: >-
    A mapped file could not be read: the program or a library was replaced while it ran, or /dev/shm or the memory
    limit was full.
  confirm: ssh {node} df -h /dev/shm
  fix: >-
    Do not rebuild a program while jobs run it. If nothing changed, ask for more memory{if more_memory}, for example
    with `{more_memory}`{end}.
  resubmit: after-fix
  examples:
    - 'job.sh: line 6: 981 Bus error               (core dumped) ./model'
    - 'Fatal Python error: Bus error'
    - 'Bus error (core dumped)'
    - 'Program received signal SIGBUS: Access to an undefined portion of a memory object.'
    - ' *** caught bus error ***'
  near_misses:
    - 'PCIe Bus Error: severity=Corrected'

- id: shell.fp-exception
  title: Floating-point exception
  cause: app-crash
  tier: error
  owner: user
  match:
    - '(?:line \d+: +|^ *)\d+ Floating(?: point)? exception|^Floating(?: point)? exception(?:!| *\(core dumped\))? *$'
    - 'Program received signal SIGFPE|forrtl: (?:error|severe) \((?:65|7[1-5]|182)\)|Fatal Python error: Floating.point exception|Foam::sigFpe::sigHandler'
  meaning: >-
    The program divided by zero, overflowed or made a NaN. In a solver this usually means that the solution diverged.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Check the input for zero or missing values and try a smaller time step. The backtrace names the calculation.
  resubmit: after-fix
  examples:
    - 'job.sh: line 6: 981 Floating point exception(core dumped) ./model'
    - 'forrtl: error (73): floating divide by zero'
    - 'Floating point exception (core dumped)'
    - 'Program received signal SIGFPE: Floating-point exception - erroneous arithmetic operation.'
    - 'Fatal Python error: Floating point exception'
    - '#1  Foam::sigFpe::sigHandler(int) at ??:?'
  near_misses:
    - 'trapFpe: Floating point exception trapping enabled (FOAM_SIGFPE).'

- id: shell.illegal-instruction
  title: Built for another kind of CPU
  cause: app-crash
  tier: broad
  owner: user
  match:
    - '(?:line \d+: +|^ *)\d+ Illegal instruction|^ *Illegal instruction(?: +\(core dumped\))? *$'
    - 'Program received signal SIGILL|forrtl: severe \(168\)|Fatal Python error: Illegal instruction|\*\*\* caught illegal operation \*\*\*'
  meaning: >-
    The program used an instruction that this node's CPU lacks. It was probably built on a newer CPU with
    -march=native or -xHost.
  confirm: ssh {node} lscpu
  fix: Rebuild for the oldest CPU in the partition, or ask for nodes of the kind that it was built on.
  resubmit: after-fix
  examples:
    - 'job.sh: line 6: 981 Illegal instruction     (core dumped) ./model'
    - 'forrtl: severe (168): Program Exception - illegal instruction'
    - 'Illegal instruction (core dumped)'
    - 'Program received signal SIGILL: Illegal instruction.'
    - 'Fatal Python error: Illegal instruction'
    - ' *** caught illegal operation ***'

- id: shell.killed
  title: A command was killed with SIGKILL
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - 'line \d+: +\d+ Killed\b|^ *\d+ Killed {2,}|^ *Killed *$'
    - 'Killed signal terminated program|internal compiler error: Killed'
  meaning: >-
    The shell saw a command die of SIGKILL. Nothing says who sent it. The usual senders are the kernel's
    out-of-memory killer, a limit of the scheduler, and a person.
  confirm: '{if admin}ssh {node} ''dmesg -T | grep -i "killed process"''{else}{usage}{end}'
  fix: >-
    Compare the memory and time used with the limits. If memory was near its limit, ask for more{if more_memory}, for
    example with `{more_memory}`{end}.
  resubmit: after-fix
  examples:
    - 'job.sh: line 21: 40118 Killed                  python fit.py'
    - 'g++: fatal error: Killed signal terminated program cc1plus'
    - '     4012 Killed                  | sort'
    - 'Killed'
    - 'g++: internal compiler error: Killed (program cc1plus)'
  near_misses:
    - 'Killed 3 idle workers'

- id: shell.terminated
  title: A command was ended by a signal
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - 'line \d+: +\d+ (?:Terminated|Hangup {4}|User defined signal [12])\b'
    - '^(?:Terminated|User defined signal [12]) *$'
  meaning: >-
    Something outside the command asked it to end: usually the scheduler at a limit, a cancel, or the launcher after
    another rank died.
  confirm: '{record}'
  fix: Look in the scheduler's record of the job for who sent the signal.
  resubmit: after-fix
  examples:
    - 'Terminated'
    - 'job.sh: line 21: 40118 Terminated              ./model'
  near_misses:
    - 'Terminated at Mon Mar  2 10:11:12 2026'

- id: shell.cpu-limit
  title: CPU time limit exceeded
  cause: time-limit
  tier: decisive
  owner: user
  match:
    - '(?:\d |^|: |\()(?:CPU time|Cputime) limit exceeded|Program received signal SIGXCPU'
  meaning: The process used up its limit on CPU seconds, which counts all of its threads.
  confirm: ssh {node} 'ulimit -t'
  fix: >-
    Raise the limit with `ulimit -t unlimited` or in the request. A limit that is set on the login node can be passed on
    to jobs{if slurm}; `--propagate=NONE` stops that{end}.
  resubmit: after-fix
  examples:
    - 'job.sh: line 5: 3310 CPU time limit exceeded ./model'
    - 'Program received signal SIGXCPU'
  near_misses:
    - 'Was the CPU time limit exceeded?'

- id: shell.command-not-found
  title: Command not found
  cause: environment
  tier: minor
  owner: user
  flags: [survivable]
  match:
    - '\S: [Cc]ommand not found|\d:  ?: command not found'
    - '\S: \d+: \S+: not found|\b(?:sh|exec|line \d+): \S+: not found|zsh:(?:\d+:)? command not found'
    - 'env: \S+: No such file or directory'
    - 'which: no \S+ in \(|(?:[Cc]ould not|[Ff]ailed to|[Uu]nable to|[Cc]annot) (?:find|locate) (?:the )?(?:executable|program|binary)|not found in (?:your |the )?\$?PATH'
  meaning: The shell did not find {if program}{program}{else}a program{end} on the job's PATH.
  confirm: command -v {program}
  fix: >-
    Load its module or activate its environment in the job script, or call it by its full path. {if program}If `command
    -v {program}` finds nothing on the login node either, check the spelling.{else}If the name is an option, a line
    above lacks its closing backslash.{end}
  resubmit: after-fix
  examples:
    - 'job.sh: line 7: samtools: command not found'
    - 'job.sh: line 7:  : command not found'
    - '/bin/sh: 1: gmx: not found'
    - '/usr/bin/env: ''python'': No such file or directory'
    - 'which: no solver in (/usr/bin:/bin)'
    - 'job.sh: line 3: exec: solver: not found'
    - 'zsh:1: command not found: solver'
    - 'Could not find the executable solver'
    - 'solver was not found in your PATH'
  near_misses:
    - 'If the command not found is mpirun, load a module.'

- id: shell.set-up-failed
  title: A step around the run failed
  cause: environment
  tier: minor
  owner: user
  flags: [set-up]
  match:
    - ': (?:Export|EXPORT|Module|Source|Echo|setenv|SBATCH|PBS|BSUB|deactivate|[-#]\S*): command not found'
    - '(?:\.bashrc|\.bash_profile|\.profile|/etc/profile\.d/\S+): line \d+: .*(?:command not found|No such file or directory)'
    - '\b(?:mkdir: cannot create directory|ln: failed to create symbolic link) .*: File exists'
    - '\b(?:rm: cannot remove|(?:cp|mv): cannot stat|(?:ls|chmod): cannot access) .*: No such file or directory'
    - '^(?:grep|head|tail|rmdir|gzip): .*: No such file or directory'
    - ': (?:integer expression|unary operator) expected\s*$'
  meaning: A line that only prepares the run, or tidies up after it, failed. Unless the script has `set -e`, it went on to the next.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Correct or remove that line. Use `mkdir -p`, `ln -sf` and `rm -f` where the file may or may not be there.
  resubmit: after-fix
  examples:
    - 'grep: times.txt: No such file or directory'
    - 'job.sh: line 3: [: x: integer expression expected'
    - 'job.sh: line 4: Module: command not found'
    - '/home/ann/.bashrc: line 30: /opt/old/env.sh: No such file or directory'
    - "mkdir: cannot create directory 'results': File exists"
    - "rm: cannot remove 'old.dat': No such file or directory"
  near_misses:
    - 'job.sh: line 4: solver: command not found'

- id: shell.missing-path
  title: The script names a path that is missing
  cause: environment
  tier: minor
  owner: user
  flags: [survivable]
  match:
    - 'line \d+: (?:(?:cd|source|\.): )?[^\s:]+: (?:No such file or directory|Not a directory|Is a directory)|\d: cd: can''t cd to'
  meaning: >-
    {if path}The script uses {path}, which does not exist on the node.{else}A program, directory or redirection in the
    script names a path that is wrong on the node.{end}
  confirm: '{if admin}ssh {node} {end}ls -ld {full_path}'
  fix: >-
    Correct the path, or create it first.{if pbs torque gridengine}{if not uses PBS_O_WORKDIR SGE_O_WORKDIR -cwd -wd -d}
    A job starts in your home directory, so begin the script with `cd {submit_dir}`.{end}{else}{if relative} A relative
    path starts at {workdir}.{end}{end}
  resubmit: after-fix
  examples:
    - 'job.sh: line 4: cd: /scratch/mira/run2: No such file or directory'
    - 'job.sh: line 9: ./model: No such file or directory'
    - 'job.sh: 3: cd: can''t cd to /data'

- id: shell.not-permitted
  title: The script may not run or write a file
  cause: environment
  tier: minor
  owner: user
  flags: [survivable]
  match:
    - 'line \d+: (?:cd: )?[^\s:]+: Permission denied'
  meaning: >-
    The script may not run or use {if path}{path}{else}a file{end}: it lacks the execute right, or is closed to the
    job's user.
  confirm: namei -l {full_path}
  fix: >-
    If it is a program of your own, run `chmod +x {full_path}`. Otherwise correct the path. A file system that is
    mounted noexec gives the same error.
  resubmit: after-fix
  examples:
    - 'job.sh: line 9: ./model: Permission denied'

- id: shell.dos-line-ends
  title: The script has DOS line ends
  cause: environment
  beats: [shell.bad-interpreter]
  owner: user
  match:
    - '\$''[^'']{0,80}\\r'': command not found|(?:\^M|\\r''?): (?:bad interpreter|No such file or directory)|unexpected token `\$''\w{0,8}\\r'''
  meaning: The script was saved with Windows line ends, and the shell reads each carriage return as part of a word.
  confirm: file {script}
  fix: Run `dos2unix {script}`.
  resubmit: after-fix
  examples:
    - 'job.sh: line 2: $''\r'': command not found'
    - './go.sh: /bin/bash^M: bad interpreter: No such file or directory'
    - 'job.sh: line 3: syntax error near unexpected token `$''do\r'''''

- id: shell.bad-interpreter
  title: The script's interpreter is missing
  cause: environment
  owner: user
  match:
    - ': bad interpreter: |cannot execute: required file not found'
  meaning: >-
    The #! line, or a binary's loader, names {if program}{program}, which{else}a program that{end} this node does not
    have.
  confirm: head -n 1 {script}
  fix: 'Correct the #! line. A virtual environment that was moved must be made again.'
  resubmit: after-fix
  examples:
    - './fit.py: /opt/py/bin/python: bad interpreter: No such file or directory'
    - 'job.sh: line 3: ./solver: cannot execute: required file not found'

- id: shell.exec-format
  title: The file is not a program for this node
  cause: environment
  owner: user
  match:
    - 'cannot execute binary file|[:\]] [Ee]xec format error'
  meaning: >-
    The file was built for another architecture, is a script with no #! line, or is a binary that was passed to bash.
  confirm: file {program}
  fix: 'Use a build for this node''s architecture, or add the #! line.'
  resubmit: after-fix
  examples:
    - 'job.sh: line 3: ./model: cannot execute binary file: Exec format error'

- id: shell.syntax
  title: The job script has a mistake
  cause: environment
  tier: broad
  owner: user
  match:
    - 'syntax error near unexpected token|syntax error: unexpected end of file|unexpected EOF while looking for matching|\d: Syntax error: (?:"|Unterminated|Bad |redirection|word |end of file)'
    - ': (?:[Bb]ad substitution|ambiguous redirect|unbound variable)\b|^\w+: Undefined variable\.'
    - 'Illegal variable name\.|Badly placed \(\)|: invalid option name|: Illegal option -o'
  meaning: The shell could not parse or expand a line of the script.
  confirm: bash -n {script}
  fix: >-
    Correct the line that the message names, and set the variables that it uses. A script with bash features must
    start with #!/bin/bash.
  resubmit: after-fix
  examples:
    - 'job.sh: line 18: syntax error near unexpected token `done'''
    - 'job.sh: line 6: OUTDIR: unbound variable'
    - 'Illegal variable name.'
    - 'job.sh: line 30: syntax error: unexpected end of file'
    - 'job.sh: line 3: unexpected EOF while looking for matching `"'''
    - 'job.sh: 3: Syntax error: "(" unexpected'
    - 'SCRATCH: Undefined variable.'
    - 'Badly placed ()''s.'
    - 'job.sh: line 2: set: pipefal: invalid option name'
    - 'job.sh: 2: set: Illegal option -o pipefail'

- id: shell.complaint
  title: The shell refused a line of the script
  cause: environment
  tier: fallout
  owner: user
  flags: [last-resort, survivable]
  match:
    - '(?:slurm_script|\.SC|\.shell|job_scripts/\d+): line \d+: (?!\d+ |warning: |\[: |`)\S'
  meaning: The shell could not carry out a line of the job script.
  confirm: bash -n {script}
  fix: Correct the line that the message names, and set the variables that it uses.
  resubmit: after-fix
  examples:
    - '/var/spool/slurmd/job12/slurm_script: line 9: n / parts: division by 0 (error token is "parts")'
  near_misses:
    - '/var/spool/slurmd/job12/slurm_script: line 9: warning: command substitution: ignored null byte in input'

- id: shell.ulimit-refused
  title: A limit could not be raised
  cause: resource-limit
  tier: minor
  owner: admin
  flags: [set-up]
  match:
    - 'ulimit: .{1,40}?: cannot modify limit'
    - 'setrlimit\S{0,30} ?(?:failed)?: Operation not permitted'
  meaning: The script asked for more than the hard limit that jobs inherit from the node's daemon.
  confirm: ssh {node} 'ulimit -Ha'
  fix: >-
    Raise the limit in the daemon's systemd unit (LimitMEMLOCK, LimitNOFILE or LimitSTACK).{if user} Meanwhile, `ulimit`
    can ask for no more than `ulimit -Ha` shows inside a job.{end}
  resubmit: after-fix
  examples:
    - 'job.sh: line 3: ulimit: max locked memory: cannot modify limit: Operation not permitted'
    - 'setrlimit(RLIMIT_NOFILE): Operation not permitted'

- id: shell.cwd-gone
  title: The working directory is gone
  cause: environment
  tier: minor
  owner: user
  flags: [set-up]
  match:
    - 'getcwd: cannot access parent directories'
  meaning: The directory that the job runs in was deleted or cannot be reached.
  confirm: '{if admin}ssh {node} {end}ls -ld {workdir}'
  fix: Submit from a directory that exists on the nodes, and keep it until the job ends.
  resubmit: after-fix
  examples:
    - 'shell-init: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory'

- id: shell.terminal-noise
  title: A batch job has no terminal
  cause: benign
  role: warning
  owner: user
  match:
    - 'no job control in this shell|cannot set terminal process group|no access to tty \(Bad file|tput: No value for \$TERM|TERM environment variable not set|stty: .{0,20}Inappropriate ioctl'
  meaning: A start-up file expects a terminal, and batch jobs have none.
  confirm: grep -nE 'stty|tput' ~/.bashrc ~/.cshrc
  fix: Nothing is harmed. To silence it, run those commands only in interactive shells.
  resubmit: needless
  examples:
    - 'Warning: no access to tty (Bad file descriptor).'
    - 'bash: no job control in this shell'
    - 'bash: cannot set terminal process group (41): Inappropriate ioctl for device'
    - 'tput: No value for $TERM and no -T specified'
    - 'TERM environment variable not set.'
    - 'stty: standard input: Inappropriate ioctl for device'

- id: shell.no-display
  title: The program needs a display
  cause: environment
  tier: broad
  owner: user
  match:
    - 'cannot connect to X server|(?:ould not|ouldn''t) connect to display|no display name and no \$DISPLAY|(?:[Cc]an''t|cannot) open display:|java\.awt\.HeadlessException'
  meaning: The program tried to open a window, and a batch job has no X display.
  confirm: printenv DISPLAY
  fix: Use its headless mode (MPLBACKEND=Agg, QT_QPA_PLATFORM=offscreen), or run it under xvfb-run.
  resubmit: after-fix
  examples:
    - 'qt.qpa.xcb: could not connect to display'
    - 'viewer: cannot connect to X server'
    - '_tkinter.TclError: no display name and no $DISPLAY environment variable'
    - 'Error: Can''t open display: localhost:10.0'
    - 'java.awt.HeadlessException:'

- id: loader.missing-library
  title: A shared library is missing
  cause: environment
  beats: [python.import-error, openmpi.component-missing]
  owner: user
  match:
    - 'error while loading shared libraries'
    - '(?:ImportError|OSError|UnsatisfiedLinkError|ERROR|RuntimeError): .{1,300}?cannot open shared object file|unable to load shared object'
  meaning: The program needs {if library}{library}{else}a shared library{end}, and the loader did not find it.
  confirm: '{if admin}ssh {node} {end}ldd {program}'
  fix: >-
    In the job script, load the modules that the program was built with. If {library} is your own, add its directory to
    LD_LIBRARY_PATH there.
  resubmit: after-fix
  examples:
    - './model: error while loading shared libraries: libnetcdf.so.19: cannot open shared object file: No such file or directory'
    - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
    - '  unable to load shared object ''/lib/R/sf.so'':'
  near_misses:
    - 'unable to open mca_btl_x: libx.so: cannot open shared object file: No such file or directory (ignored)'

- id: loader.undefined-symbol
  title: A library lacks a symbol
  cause: environment
  beats: [python.import-error, openmpi.component-missing]
  owner: user
  match:
    - 'symbol lookup error: |: relocation error: |(?:ImportError|OSError|AttributeError): .{1,300}?undefined symbol'
  meaning: >-
    {if symbol}A library lacks {symbol}: it{else}The library found at run time{end} is another version than the one that
    the program was built with.
  confirm: ldd -r {program}
  fix: >-
    Run `module purge` and load only the modules used for the build, or rebuild. Check that conda is not supplying its
    own copy.
  resubmit: after-fix
  examples:
    - './model: symbol lookup error: ./model: undefined symbol: mpi_init_'
    - './solver: relocation error: libx.so: symbol fill version X_1 not defined'
    - 'ImportError: libx.so: undefined symbol: fill'
  near_misses:
    - 'unable to open mca_pml_x: mca_pml_x.so: undefined symbol: x_init (ignored)'

- id: loader.version
  title: A system library is too old
  cause: environment
  beats: [loader.other-version, python.import-error, openmpi.component-missing]
  owner: user
  match:
    - 'version [`''‘"]{0,3}(?:GLIBC|GLIBCXX|CXXABI|GFORTRAN|GOMP|OPENSSL)_[\w.]+.{0,3} not found|FATAL: kernel too old'
  meaning: The program was built against a newer C library or compiler runtime than the node provides.
  confirm: ssh {node} ldd -v {program}
  fix: >-
    For GLIBCXX or CXXABI, load the compiler module used for the build. For GLIBC, rebuild on this system or use a
    container.
  resubmit: after-fix
  examples:
    - './model: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29'' not found (required by ./model)'
    - 'FATAL: kernel too old'

- id: loader.other-version
  title: A library is not the version of the build
  cause: environment
  beats: [python.import-error, openmpi.component-missing]
  owner: user
  match:
    - ': version \S+ not found \(required by'
  meaning: The loader found the library, but in another version than the one that the program was built with.
  confirm: '{if admin}ssh {node} {end}ldd -v {program}'
  fix: Load the modules that the program was built with, or build it again with those that the job loads.
  resubmit: after-fix
  examples:
    - './heat: /opt/lib/libmesh.so.2: version `MESH_2.1'' not found (required by ./heat)'

- id: loader.cpu-features
  title: The CPU lacks features the build needs
  cause: environment
  owner: user
  match:
    - 'Please verify that both the operating system and the processor support|CPU ISA level is lower than required|CPU does not support x86-64-v|This program was not built to run on the processor'
  meaning: The program checked the CPU at start-up and found it older than the one that it was built for.
  confirm: ssh {node} lscpu
  fix: Ask for newer nodes, or rebuild without -xHost or -march=native.
  resubmit: after-fix
  examples:
    - 'Fatal glibc error: CPU does not support x86-64-v2'
    - 'Please verify that both the operating system and the processor support Intel(R) AVX2 instructions.'
    - './solver: CPU ISA level is lower than required'
    - 'Fatal Error: This program was not built to run on the processor in your system.'

- id: loader.static-tls
  title: A library was loaded too late
  cause: environment
  owner: user
  match:
    - 'cannot allocate memory in static TLS block|cannot load any more object with static TLS'
  meaning: The loader's small reserve of thread-local storage ran out. The job is not short of memory.
  confirm: ldd {library}
  fix: Import that library first, or name it in LD_PRELOAD.
  resubmit: after-fix
  examples:
    - 'dlopen: cannot load any more object with static TLS'
    - 'libgomp.so.1: cannot allocate memory in static TLS block'

- id: loader.preload-ignored
  title: An LD_PRELOAD library was skipped
  cause: benign
  role: warning
  owner: user
  match:
    - 'from LD_PRELOAD cannot be preloaded'
  meaning: LD_PRELOAD names a library that is missing here, and the program ran without it.
  confirm: printenv LD_PRELOAD
  fix: Unset LD_PRELOAD or correct its path.
  resubmit: needless
  examples:
    - 'ERROR: ld.so: object ''libtrace.so'' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.'

- id: shell.notice
  title: A notice from the shell or a tool
  cause: benign
  role: warning
  tier: killed
  owner: user
  match:
    - 'no version information available \(required by|error importing function definition for|ttyname failed: Inappropriate ioctl|ioctl\(TIOCGWINSZ\)|Warning: Permanently added|underlay of \S+ required more than'
    - 'This TensorFlow binary is optimized|OMP: Info #\d+|leaked semaphore objects to clean up|will create a shared memory backing file in a'
    - 'UCX is unable to handle VM_UNMAP|socket cannot be initialized on \S+ \(errno: 97'
    - 'Picked up _?JAVA_(?:TOOL_)?OPTIONS|xcpuinfo_hwloc_topo_load: failed \(load will'
  meaning: It is printed on many healthy runs and stops nothing.
  confirm: '{record}'
  fix: Nothing. If the job failed, look for another line.
  resubmit: needless
  examples:
    - 'bash: /opt/lib/libtinfo.so.6: no version information available (required by bash)'
    - 'OMP: Info #276: omp_set_nested routine deprecated'
    - 'Warning: UCX is unable to handle VM_UNMAP event.'
    - 'Picked up _JAVA_OPTIONS: -Xmx2g'
    - 'sh: error importing function definition for `module'''
    - 'mesg: ttyname failed: Inappropriate ioctl for device'
    - 'srun: error: ioctl(TIOCGWINSZ): Inappropriate ioctl for device'
    - 'Warning: Permanently added ''n2'' (ECDSA) to the list of known hosts.'
    - 'INFO:    underlay of /etc/localtime required more than 50 (80) bind mounts'
    - 'This TensorFlow binary is optimized to use available CPU instructions in performance-critical operations.'
    - 'resource_tracker: There appear to be 2 leaked semaphore objects to clean up at shutdown'
    - 'WARNING: Open MPI will create a shared memory backing file in a'
    - '[W socket.cpp:426] [c10d] The server socket cannot be initialized on [::]:29500 (errno: 97 - Address family not supported by protocol).'
    - 'slurmstepd: error: xcpuinfo_hwloc_topo_load: failed (load will be required after read failures).'

- id: shell.side-complaint
  title: A helper complains, and the job goes on
  cause: benign
  role: warning
  owner: user
  match:
    - '^fatal: [Nn]ot a git repository|dependency resolver does not currently take into account|^QStandardPaths: '
  meaning: Programs ask git for their version, pip for a package and Qt for a folder, and do without if that fails.
  confirm: '{record}'
  fix: Nothing, unless a later error names the same thing.
  resubmit: needless
  examples:
    - 'fatal: not a git repository (or any of the parent directories): .git'
    - 'ERROR: pip''s dependency resolver does not currently take into account all the packages that are installed.'
    - 'QStandardPaths: error creating runtime directory /run/user/5012 (Permission denied)'

- id: ticket.map-failed
  title: A library did not fit in the address space
  cause: out-of-memory
  beats: [python.import-error]
  owner: user
  match:
    - 'failed to map segment from shared object(?!: (?:Operation not|Permission))'
  meaning: >-
    The loader could not map a library. Most often a limit on virtual memory is too low; else the mount is noexec.
  confirm: ssh {node} 'ulimit -v'
  fix: Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or lift the virtual memory limit.
  resubmit: after-fix
  examples:
    - 'ImportError: libbig.so: failed to map segment from shared object'
