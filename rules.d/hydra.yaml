# Hydra, the mpiexec of MPICH, Intel MPI and MVAPICH.

- id: hydra.exec-failed
  title: mpiexec could not run the program
  cause: environment
  owner: user
  match:
    - 'execvp error on file (?<program>\S+)'
  meaning: >-
    {if program}{program}{else}The program{end} is missing or not executable on at least one node. If that is an option
    or a number, mpiexec misread its command line.
  confirm: ls -l {program}
  fix: >-
    Give the program's full path on a shared file system, and check its execute bit and the modules that the script
    loads.
  resubmit: after-fix
  examples:
    - '[proxy:0:2@n014] HYDU_create_process (utils/launch/launch.c:74): execvp error on file ./wave (No such file or directory)'

- id: hydra.wdir-missing
  title: The working directory is missing on a node
  cause: environment
  owner: user
  match:
    - 'unable to change wdir to (?<dir>\S+)'
  meaning: The directory that mpiexec was started in does not exist on another node of the job.
  confirm: ssh {node} ls -ld {dir}
  fix: Start from a directory on a shared file system, or pass one with -wdir.
  resubmit: after-fix
  examples:
    - '[proxy:0:1@n014] launch_procs (pm/pmiserv/pmip_cb.c:665): unable to change wdir to /tmp/run7 (No such file or directory)'

- id: hydra.host-unresolved
  title: mpiexec cannot resolve a host name
  cause: launch
  owner: user
  match:
    - 'unable to get host address for \S+'
    - 'HYDU?_\w+ \([^)]*\): (?:getaddrinfo|gethostbyname) (?:error|failed)'
  meaning: A name in the host list, or the launch node's own name, does not resolve on a node.
  confirm: getent hosts {node}
  fix: >-
    Give mpiexec no host list, so that it takes the names from the scheduler.{if admin} If the job has none, correct DNS
    or /etc/hosts on the nodes.{else} If the job has none, please tell us.{end}
  resubmit: after-fix
  examples:
    - '[proxy:0:1@n014] HYDU_sock_connect (utils/sock/sock.c:110): unable to get host address for n013-ib (1)'
    - '[mpiexec@n013] HYDU_sock_is_local (utils/sock/sock.c:536): getaddrinfo error (Name or service not known)'

- id: hydra.proxy-connect
  title: A Hydra proxy cannot call mpiexec back
  cause: launch
  owner: admin
  match:
    - 'unable to connect from "[^"]+" to "'
    - 'unable to connect to server \S+ at +port \d+'
    - '\(check for firewalls!\)'
    - 'HYDU_sock_connect \([^)]*\): connect error'
  meaning: The helper started on a remote node but could not open a TCP connection back to mpiexec.
  confirm: ssh {node} getent hosts {node}
  fix: >-
    Allow TCP between compute nodes, and make sure that no node's name resolves to 127.0.0.1.{if user} Meanwhile,
    `mpiexec -iface` picks another network.{end}
  resubmit: after-fix
  examples:
    - '[proxy:0:1@n014] HYDU_sock_connect (utils/sock/sock.c:145): unable to connect from "n014" to "n013" (No route to host)'
    - '[proxy:0:1@n014] main (pm/pmiserv/pmip.c:183): unable to connect to server n013 at port 41007 (check for firewalls!)'
    - 'HYDU_sock_connect (141): connect error (Connection refused)'
  near_misses:
    - 'unable to connect to server: check the address'

- id: hydra.bad-argument
  title: mpiexec does not know an option
  cause: launch
  owner: user
  match:
    - 'match_arg \([^)]*\): unrecognized argument'
    - '\[mpiexec@\S+\] .{0,120}?(?:error parsing input array|argument matching returned error|error parsing parameters|[Nn]o executable (?:provided|specified))'
    - '\[mpiexec@\S+\] .{0,120}?(?:duplicate [\w ]{3,30} setting|\w already set|error setting (?!up )\w|unrecognized (?:directive|sort order|pattern)|Missing executable|error parsing config|invalid (?:universe size|number of GPUs))'
  meaning: Hydra refused its command line. Often Open MPI's options were given to the mpiexec of MPICH or Intel MPI.
  confirm: mpiexec --version
  fix: Load the MPI that the program was built with, and use that launcher's options.
  resubmit: after-fix
  examples:
    - '[mpiexec@n013] match_arg (utils/args/args.c:163): unrecognized argument mca'
    - '[mpiexec@n013] parse_args (ui/mpich/utils.c:1639): error parsing input array'
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): No executable provided. Try -h for usages.'
    - '[mpiexec@n013] genv_fn (mpiexec/options.c:140): duplicate environment setting'
  near_misses:
    - 'train.py: error: unrecognized arguments: --fast'

- id: hydra.hostfile
  title: mpiexec cannot read the host file
  cause: launch
  owner: user
  match:
    - 'unable to open host file:'
    - '\[mpiexec@\S+\] .{0,120}?(?:error parsing (?:host|machine) ?file|token \S+ not supported at this time)'
  meaning: The host file is missing, or is written for another MPI.
  confirm: grep -n -e mpiexec -e mpirun {script}
  fix: >-
    Inside a job, mpiexec needs no host file: it reads the allocation. If you need one, write one host:count entry a
    line.
  resubmit: after-fix
  examples:
    - '[mpiexec@n013] HYDU_parse_hostfile (utils/args/args.c:319): unable to open host file: hosts.txt'
    - '[mpiexec@n013] HYDU_process_mfile_token (utils/args/args.c:296): token slots not supported at this time'

- id: hydra.proxy-launch
  title: mpiexec could not start its proxy on a node
  cause: launch
  tier: broad
  owner: admin
  match:
    - 'unable to run (?:bstrap_)?proxy on (?P<node>[A-Za-z0-9][\w.-]*\w)'
    - 'unable to run bstrap_proxy \(pid'
    - 'Launch proxy failed'
  meaning: >-
    The remote shell failed to start Hydra's helper on a node. The list of possible reasons that follows is advice, not
    evidence.
  confirm: mpiexec -verbose hostname
  fix: >-
    {if admin}Read the lines just above for the remote shell's error, and check the node if it is always the same
    one.{else}Meanwhile, tell mpiexec to start its helpers through the scheduler{if slurm lsf}: `export
    I_MPI_HYDRA_BOOTSTRAP={if slurm}slurm{else}lsf{end}` for Intel MPI{end}.{end}
  resubmit: helps
  examples:
    - '[mpiexec@n013] check_exit_codes (hydra_demux_poll.c:117): unable to run bstrap_proxy on n014 (pid 8123, exit code 65280)'
    - '[mpiexec@n013] check_exit_codes (hydra_demux_poll.c:121): unable to run bstrap_proxy (pid 8123, exit code 256)'
    - '[mpiexec@n013] ui_cmd_cb (mpiexec/pmiserv_pmci.c:51): Launch proxy failed.'
  near_misses:
    - '[mpiexec@n013] Launch arguments: /usr/bin/ssh -x n014 hydra_bstrap_proxy'

- id: hydra.timeout
  title: mpiexec's own time-out expired
  cause: time-limit
  tier: decisive
  owner: user
  flags: [stop]
  match:
    - 'APPLICATION TIMED OUT'
  meaning: The run lasted longer than MPIEXEC_TIMEOUT or I_MPI_JOB_TIMEOUT allows.
  confirm: env | grep TIMEOUT
  fix: Raise or unset that variable. If the run should have been short, look for a deadlock.
  resubmit: after-fix
  examples:
    - '[mpiexec@n013] APPLICATION TIMED OUT, TIMEOUT = 600s'

- id: hydra.interrupted
  title: mpiexec was interrupted
  cause: cancelled
  tier: minor
  owner: user
  match:
    - 'Sending Ctrl-C to processes as requested'
    - 'Press Ctrl-C again to force abort'
  meaning: mpiexec got SIGINT, from a keyboard or as the first step of a scheduler's kill.
  confirm: '{record}'
  fix: If nobody interrupted the run, look for the scheduler's kill reason.
  resubmit: helps
  examples:
    - '[mpiexec@n013] Sending Ctrl-C to processes as requested'
    - '[mpiexec@n013] Press Ctrl-C again to force abort'

- id: hydra.wait-for-completion
  title: Hydra reports that a process died
  cause: launch
  role: cascade
  owner: user
  match:
    - 'HYDT_bs(?:cu|ci)_wait_for_completion'
    - 'HYD_pmci_wait_for_completion'
    - 'one of the processes terminated badly'
    - '(?:process manager error|returned error) waiting for completion'
  meaning: >-
    These lines only report that a task or its proxy died, not why. The host after mpiexec@ launched the run and is
    rarely the one at fault.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Read the first error in both the output and the error file. If there is none, compare the job's memory and time with
    its limits, and run again with `export I_MPI_DEBUG=5` or `mpiexec -verbose`.{if admin} Read the kernel logs of the
    job's nodes for an OOM kill.{end}
  resubmit: after-fix
  examples:
    - '[mpiexec@n013] HYDT_bscu_wait_for_completion (tools/bootstrap/utils/bscu_wait.c:76): one of the processes terminated badly; aborting'
    - '[mpiexec@n013] HYD_pmci_wait_for_completion (pm/pmiserv/pmiserv_pmci.c:218): launcher returned error waiting for completion'
    - '[mpiexec@n013] main (ui/mpich/mpiexec.c:344): process manager error waiting for completion'
  near_misses:
    - 'waiting for completion of 4 tasks'

- id: hydra.connection-closed
  title: Hydra lost one of its processes
  cause: launch
  role: cascade
  owner: user
  match:
    - 'assert \(!closed\) failed'
    - 'HYDT_dmxu_poll_wait_for_event'
    - 'demux engine error waiting for event'
    - '\[(?:mpiexec|proxy)[^\]]*\] .{0,160}?(?:error waiting for event|callback returned error)'
    - 'HYDU?_sock_(?:write|read) \([^)]*\): (?:write|read) error'
    - 'unable to (?:write data to proxy|send signal downstream|send SIGUSR1 downstream)'
  meaning: >-
    These lines only report that a task or a proxy at the other end died. They are usual after a crash, a time limit or
    a cancel, and the nodes that print them are the survivors.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Read the first error above these lines. If there is none, compare the job's memory and time with its limits.{if
    admin} Read the kernel log of any node that printed nothing.{end}
  resubmit: after-fix
  examples:
    - '[proxy:0:3@n016] HYD_pmcd_pmip_control_cmd_cb (pm/pmiserv/pmip_cb.c:887): assert (!closed) failed'
    - '[proxy:0:3@n016] HYDT_dmxu_poll_wait_for_event (tools/demux/demux_poll.c:77): callback returned error status'
    - '[proxy:0:3@n016] main (pm/pmiserv/pmip.c:202): demux engine error waiting for event'
    - '[mpiexec@n013] HYDU_sock_write (utils/sock/sock.c:294): write error (Bad file descriptor)'
    - '[mpiexec@n013] HYD_pmcd_pmiserv_send_signal (pm/pmiserv/pmiserv_cb.c:177): unable to write data to proxy'

- id: hydra.bootstrap-chain
  title: Intel MPI's bootstrap gave up
  cause: launch
  role: cascade
  beats: [hydra.connection-closed]
  owner: user
  match:
    - 'check exit codes error'
    - 'HYD_dmx_poll_wait_for_proxy_event'
    - 'HYD_bstrap_setup \('
    - 'error setting up the boo?t?strap proxies'
    - 'wait_proxies_to_terminate \('
  meaning: These lines only report that a proxy died or never started. The first line of the group names the node.
  confirm: mpiexec -verbose hostname
  fix: Collect the remote shell's error above them, and try the same launch with hostname as the program.
  resubmit: after-fix
  examples:
    - '[mpiexec@n013] poll_for_event (hydra_demux_poll.c:159): check exit codes error'
    - '[mpiexec@n013] HYD_dmx_poll_wait_for_proxy_event (hydra_demux_poll.c:212): poll for event error'
    - '[mpiexec@n013] HYD_bstrap_setup (i_hydra_bstrap.c:1061): error waiting for event'
    - '[mpiexec@n013] main (mpiexec.c:1919): error setting up the boostrap proxies'
    - '[mpiexec@n013] wait_proxies_to_terminate (i_mpiexec.c:532): downstream from host n014 exited with status 255'

- id: hydra.bad-termination
  title: An MPI process ended badly
  cause: app-crash
  role: cascade
  tier: failed
  owner: user
  match:
    - 'BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES'
    - '= +(?:RANK \d+ )?PID \d+ RUNNING AT (?P<node>[A-Za-z0-9][\w.-]*\w)'
  meaning: One rank ended before MPI_Finalize, so Hydra killed the rest. The block says which process, not why.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Read the exit code in the block and the last lines before it in both stdout and stderr. If there are many blocks,
    the one that differs names the culprit.
  resubmit: after-fix
  examples:
    - '=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES'
    - '=   RANK 12 PID 50211 RUNNING AT n014'
  near_misses:
    - 'server PID 812 RUNNING AT port 8080'

- id: hydra.rank-killed
  title: An MPI process was killed from outside
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - '= +EXIT (?:CODE|STATUS): (?:9|15|137|143)\b'
    - 'KILLED BY SIGNAL: (?:1|2|9|15)\b'
    - 'TERMINATED WITH THE EXIT STRING: (?:Killed|Terminated|Hangup|Interrupt)'
  meaning: >-
    A rank got SIGKILL or SIGTERM, and nothing here says who sent it. The usual suspects are the kernel's OOM killer, a
    scheduler limit, and Hydra cleaning up after another rank.
  confirm: ssh {node} 'dmesg -T | grep -i "killed process"'
  fix: >-
    Compare the job's peak memory and run time with its request. If memory was near the limit, ask for more{if
    more_memory}, for example with `{more_memory}`{end}, or run fewer ranks on each node.
  resubmit: after-fix
  examples:
    - '=   EXIT CODE: 9'
    - '=   KILLED BY SIGNAL: 9 (Killed)'
    - 'YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Terminated (signal 15)'
  near_misses:
    - '=   EXIT CODE: 91'

- id: hydra.rank-crashed
  title: An MPI process died of a fault
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - '= +EXIT CODE: (?:4|6|7|8|11|132|134|135|136|139)\b'
    - 'KILLED BY SIGNAL: (?:4|6|7|8|11)\b'
    - 'TERMINATED WITH THE EXIT STRING: (?:Segmentation fault|Aborted|Bus error|Floating.point exception|Illegal instruction)'
  meaning: A rank died of a signal that the program itself caused, such as a segmentation fault or an abort.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: >-
    Read the backtrace above, or rebuild with -g and bounds checks. For Fortran codes try ulimit -s unlimited first.
  resubmit: after-fix
  examples:
    - '=   EXIT CODE: 139'
    - '=   KILLED BY SIGNAL: 11 (Segmentation fault)'
    - 'APPLICATION TERMINATED WITH THE EXIT STRING: Aborted (signal 6)'
  near_misses:
    - '=   KILLED BY SIGNAL: 9 (Killed)'

- id: hydra.rank-exit
  title: An MPI process exited with an error
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - '= +EXIT (?:CODE|STATUS): (?!(?:0|4|6|7|8|9|11|15|126|127|132|13[4-79]|143)\b)-?\d+'
  meaning: A rank returned a non-zero status. Ranks reported as killed by signal 9 beside it were only cleaned up.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the program's last message before the block, and its own log files.
  resubmit: after-fix
  examples:
    - '=   EXIT STATUS: 1'
  near_misses:
    - '=   EXIT CODE: 0'
    - '=   EXIT CODE: 9'

- id: hydra.rank-not-found
  title: An MPI rank's command was not found
  cause: environment
  role: cascade
  tier: minor
  owner: user
  match:
    - '= +EXIT (?:CODE|STATUS): 12[67]\b'
  meaning: Exit codes 127 and 126 mean that a command or a shared library was missing, or could not be executed.
  confirm: ssh {node} ldd {program}
  fix: Load the program's modules in the job script and use paths that exist on every node.
  resubmit: after-fix
  examples:
    - '=   EXIT CODE: 127'
  near_misses:
    - '=   EXIT CODE: 12'

- id: hydra.binding
  title: mpiexec cannot place the ranks as asked
  cause: launch
  owner: user
  match:
    - 'mapping option "[^"]*" larger than total system size'
    - '\): error (?:finding (?:bind|map) objects|binding with bind ")'
    - 'HWLOC failure binding process to core'
  meaning: The binding or mapping options name more of the node than the job has.
  confirm: mpiexec -n 1 grep Cpus_allowed_list /proc/self/status
  fix: >-
    Make `-bind-to` and `-map-by` fit the cores of the job. To see whether that is all, run once with `-bind-to none`.
  resubmit: after-fix
  examples:
    - '[proxy:1@n013] handle_bitmap_binding (topo_hwloc.c:440): mapping option "numa:8" larger than total system size'
    - '[proxy:1@n013] handle_bitmap_binding (topo_hwloc.c:410): error finding bind objects'
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): HWLOC failure binding process to core'

- id: hydra.scheduler
  title: mpiexec cannot work with the scheduler
  cause: launch
  owner: user
  match:
    - 'tm_(?:init|spawn|obit|poll)\(\w*\) failed with TM error'
    - '\): No (?:PBS|LL|COBALT|LSF) node(?:file| list) found'
    - 'user specified host not in the PBS allocated'
    - 'error finding PBS node ID for host'
    - 'unable to query the RMK for a node list'
    - 'no nodes available to launch processes'
    - 'unable to get path to the \w+ executable'
  meaning: Hydra could not read the job's nodes from the scheduler, or start its helpers through it.
  confirm: mpiexec -verbose hostname
  fix: >-
    Start mpiexec from the job script itself, with no host list of your own. If `mpiexec hostname` fails there too, try
    `mpiexec -launcher ssh`.{if admin} An MPI that was built against another release of the scheduler needs
    rebuilding.{end}
  resubmit: after-fix
  examples:
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): tm_init() failed with TM error 3'
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): No LL nodefile found'
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): user specified host not in the PBS allocated list'
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): error finding PBS node ID for host n099'
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): unable to query the RMK for a node list'
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): no nodes available to launch processes'
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): unable to get path to the ssh executable'

- id: hydra.mixed-versions
  title: Hydra's parts are of different versions
  cause: environment
  owner: user
  match:
    - 'UI version string does not match proxy version'
  meaning: mpiexec started a `hydra_pmi_proxy` that belongs to another MPI installation.
  confirm: which -a mpiexec hydra_pmi_proxy
  fix: Load one MPI only, and take others out of `~/.bashrc`, which remote nodes read too.
  resubmit: after-fix
  examples:
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): UI version string does not match proxy version'

- id: hydra.no-port
  title: mpiexec cannot open a port
  cause: launch
  owner: user
  match:
    - '\): (?:no port to bind|failed to bind to any port|error parsing port range|high port < low port)'
    - '\): unable to (?:find interface |get network interface IP|listen on port)'
  meaning: No port in the allowed range is free, or the interface that was named does not exist.
  confirm: env | grep -e PORT_RANGE -e HYDRA_IFACE
  fix: >-
    Widen or unset the port range.{if uses -iface} Give `-iface` a name that `ip -brief address` shows on the node.{end}
  resubmit: after-fix
  examples:
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): no port to bind'
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): unable to listen on port'

- id: hydra.error
  title: Hydra reported an error
  cause: launch
  role: cascade
  owner: user
  flags: [last-resort]
  match:
    - '\[mpiexec@[\w.-]+\] \w+ \(\S+:\d+\): '
    - '\[proxy:(?:0|1|2|3|4|5|6|7|8|9)[\w:]*@[\w.-]+\] \w+ \(\S+:\d+\): '
  meaning: One failure prints a chain of these lines. The first of them is the informative one.
  confirm: mpiexec -verbose hostname
  fix: >-
    Read the first line of the chain, and any error above it. If `mpiexec hostname` works in a job of the same shape,
    the program ended first and Hydra only reports it.
  resubmit: after-fix
  examples:
    - '[mpiexec@n013] main (mpiexec/mpiexec.c:70): unable to create proxy list'
    - '[proxy:0:1@n013] pmi_cb (pmip_cb.c:520): unable to handle PMI response'
