# What the poster's account points to. A lead holds if the poster says that the work succeeds in a setting of `works`,
# or fails only in one of `fails`, or says one of `match`. Of those that go `with` the ticket's cause, one with both
# sides wins, and then the first.

- term: machine
  match:
    - '(?:nodes?|hosts?|machines?|servers?|blades?)\b'
  examples:
    - 'nodes, hosts, machines, servers, blades'

- term: several
  match:
    - '(?:two|three|four|2|3|4|8|\d\d+|several|multiple|many|more|different)'
  examples:
    - 'two three four 2 3 4 8 16 several multiple many more different'

- term: batch-system
  match:
    - '(?:slurm|torque|(?:open)?pbs\w*|lsf|[su]ge|grid ?engine|sbatch|qsub|bsub|srun|(?:the )?(?:scheduler|queue\w*|batch\w*))\b'
  examples:
    - 'slurm torque pbs lsf sge grid engine sbatch qsub bsub srun scheduler'

- term: since-a-change
  match:
    - '(?i)\b(?:since|after|following) (?:[\w'']+ ){0,4}?(?:upgrad|updat|maintenance|migrat|reinstall|outage|downtime)'
  examples:
    - 'since the upgrade'

- lead: lead.several-jobs
  title: One job works, and several at once fail
  cause: environment
  with: [unknown, launch, app-crash, environment, filesystem, resource-limit, out-of-memory, interconnect]
  match:
    - '(?i)\b(?:two|several) (?:jobs|of them) (?:land|share|are|run)\w* (?:on |in )?(?:one|a|the same) (?:%{machine}|folder|directory)'
    - '(?i)\b(?:when|if) (?:\w+ ){1,8}?(?:simultaneously|concurrently|at the same time)'
  works:
    - '(?i)\b(?:one|single|1) (?:running |such )?(?:job|run|instance|copy|simulation)\b(?! (?:in|of|out)\b)'
    - '(?i)\b(?:one at a time|on (?:its|their) own|by itself|(?<!let )alone)\b'
  fails:
    - '(?i)\b(?:simultaneous\w*|concurrent\w*|at the same time|side by side)'
    - '(?i)\b%{several} (?:running |such )?(?:jobs|runs|instances|copies|of them)\b(?! (?:were|have|had)\b)'
  meaning: >-
    One job works and several at once do not, so they probably get in each other's way. They may write the same
    files, such as a host file or scratch files in one folder, or use the same port, or together pass a limit that
    holds for one user.
  test: >-
    Run two jobs at once, each in its own copy of the folder{if slurm} and with `--exclusive`{end}, and let the
    launcher take its hosts from the scheduler. If both finish, they had shared a file or a node; if not, a limit on
    the user is next.
  examples:
    - 'With one job it is fine, but several jobs crash.'
    - 'One at a time, on its own, by itself or alone, it works.'
    - 'They only die when they run simultaneously, concurrently, at the same time or side by side.'
    - 'It fails as soon as two of them share a node.'
    - 'It seems to be when two jobs share a node.'
    - 'I see it when I submit five at the same time.'
  near_misses:
    - 'One job in ten fails.'

- lead: lead.two-against-three
  title: Two nodes work, and more fail
  cause: interconnect
  with: [unknown, launch, interconnect]
  match:
    - '(?i)\bany (?:two|pair)\b.{0,30}\bbut not (?:three|3|more)'
  works:
    - '(?i)(?:^\W*|\b(?:on|with|across|between|any|using|to) )(?:two|2|(?:any )?pairs? of) %{machine}'
  meaning: >-
    It runs on two nodes and fails on more. With more, the other nodes must reach each other and not only the first,
    and a firewall, a second network interface or a missing host key between them would stop that.
  test: >-
    Run `mpirun hostname`, and then an MPI ping-pong, between two of the nodes that are not the first. If that
    fails, the fault is between those nodes.
  examples:
    - 'Any two nodes work, but three hang.'
    - 'Any two, but not three'

- lead: lead.several-nodes
  title: One node works, and several fail
  cause: interconnect
  with: [unknown, launch, interconnect, app-crash, environment, filesystem]
  match:
    - '(?i)(?:^|\. )(?=[^.?]*\b(?:error|fail|crash|hang|die))[^.?]*\b(?:when|if) (?:\w+ ){1,5}?(?:more than (?:one|a single|1)|multiple|several) %{machine}'
  works:
    - '(?i)\b(?:one|single|1|same)[ -](?:\w+ )?%{machine}'
    - '(?i)\b(?:intra-?node|within a node)\b'
  fails:
    - '(?i)\b(?:%{several}|more than (?:one|a single|1)|across|between|second|remote) (?:\w+ )?%{machine}'
    - '(?i)\b(?:multi|inter)-?node'
  meaning: >-
    It runs on one node and fails on several. So the program is probably sound, and the trouble is in what only
    several nodes need: starting processes on the others, the network between them, or a file or library that only
    the first one has.
  test: >-
    In a job on two nodes, run `mpirun hostname` and then an MPI ping-pong, with the same modules. If the first
    fails, it is the launcher's set-up; if the second, the network. If both work, look for a file that the other
    nodes cannot see.
  examples:
    - 'On one node it is fine.'
    - 'It passes on a single host and breaks on two.'
    - 'Within a node, or intra-node, all is fine.'
    - 'It hangs as soon as I use two nodes.'
    - 'Only multi-node runs die.'
    - 'It fails when I ask for more than one node.'
  near_misses:
    - 'It fails on two nodes, and even on one node it crashes.'

- lead: lead.other-computer
  title: It works on another computer
  cause: environment
  with: [unknown, launch, app-crash, environment]
  works:
    - '(?i)\b(?:laptop|desktop|workstation|my (?:own )?(?:pc|mac|computer|machine))\b'
    - '(?i)\b(?:another|other|different) (?:cluster|system|site)s?\b'
  meaning: >-
    It runs elsewhere, so the input is probably sound, and the versions of the program or its libraries differ here.
  test: >-
    Print the versions of the program and its libraries in both places, and run the smallest case here on one
    core{if interactive}, in a shell from `{interactive}`{end}.
  examples:
    - 'It is fine on my laptop, desktop, workstation and my PC.'
    - 'On other clusters it was fine.'

- lead: lead.shell-against-batch
  title: It works by hand, and fails as a job
  cause: environment
  with: [unknown, launch, app-crash, environment, resource-limit, out-of-memory, interconnect]
  works:
    - '(?i)\b(?:by hand|locally|manually|interactive\w*|directly|command[ -]line|in (?:a|the|my) (?:shell|terminal)|logged in)\b'
    - '(?i)\b(?:login|head|front[ -]?end|master) (?:node|host)'
    - '(?i)\b(?:outside(?: of)?|without|bypassing) %{batch-system}'
  fails:
    - '(?i)\b(?:under|through|via|inside|within|in|by|with|using|from) (?:an? )?%{batch-system}'
    - '(?i)\b(?:as an? (?:\w+ )?job|when (?:I )?submit\w*)\b'
  meaning: >-
    It runs by hand and fails as a job, so the difference is probably in what the job gets. A job may lack the
    modules, variables and folder of your shell, and it has limits on memory, stack and locked memory that a shell
    may not have.
  test: >-
    Run `env | sort; ulimit -a; pwd` in the shell where it works, and in the job script just before the program, and
    compare the two.
  examples:
    - 'By hand, locally, manually, interactively, directly, on the command line, in a shell or logged in, it works.'
    - 'On the login node it runs fine.'
    - 'Outside Torque it completes.'
    - 'It only crashes under Slurm.'
    - 'It dies only as a batch job.'
    - 'It only fails when submitted.'
  near_misses:
    - 'It crashes under Slurm, and it fails by hand too.'
    - 'I get an error when I submit it.'

- lead: lead.one-bad-node
  title: It fails on certain nodes only
  cause: node-config
  with: [unknown, launch, app-crash, environment, interconnect, filesystem, gpu-fault]
  works:
    - '(?i)\b(?:other|another|remaining|old|older) (?:\w+ )?%{machine}'
  fails:
    - '(?i)\bon (?:some|certain|particular|specific|those|these|that|this|the new) (?:of the )?%{machine}'
    - '\b(?:on|to) %{node-name}\b'
  meaning: >-
    It fails on some nodes and runs on others, so those nodes probably differ: in a mount, a library, a driver or
    the kind of processor, or by a fault.
  test: >-
    Run the same job once on a node where it failed, and once away from it{if exclude} with `{exclude}`{end}. If the
    failure stays with the node, it is for the cluster's staff to mend.
  examples:
    - 'On the other nodes it works.'
    - 'It only fails on certain nodes.'
    - 'It crashes whenever it lands on cn014.'

- lead: lead.after-a-change
  title: It worked before a change
  cause: environment
  with: [unknown, launch, app-crash, environment, interconnect, daemon-comms, node-config, auth]
  match:
    - '%{since-a-change}'
  works:
    - '(?i)\b(?:used to|before|previous\w*|until|till|formerly|last (?:week|month|year)|yesterday|for (?:years|months))\b'
    - '(?i)\b(?:old|older|earlier) (?:version|release|build|module)'
  fails:
    - '%{since-a-change}'
  meaning: >-
    It worked before and fails now, so something that it relies on has probably changed. After an upgrade, a program
    is often still built against the old MPI or system libraries, or a module's default version has moved.
  test: >-
    Rebuild the program with today's modules, or load the old versions by name, and run a case that used to work. If
    that runs, the upgrade was the cause.
  examples:
    - 'It used to work before, previously, formerly, last week, yesterday, for years, until or till now.'
    - 'The older version is fine.'
    - 'Since the upgrade it crashes.'

- lead: lead.scale
  title: It fails above a number of processes
  cause: resource-limit
  with: [interconnect, launch]
  works:
    - '(?i)\b(?:fewer|less than|below|up to) (?:about |roughly )?\d+'
  fails:
    - '(?i)\b(?:more than|above|beyond|over) (?:about |roughly )?\d+'
  meaning: >-
    It fails only above a number of processes. Each needs connections and buffers for all the others, so a limit is
    probably reached: locked memory, open files, or the adapter's own. The larger run may also be the first to leave
    its node.
  test: >-
    Run an MPI all-to-all benchmark just below and just above that size, with `ulimit -l -n` printed in the job. If
    it fails too, the program is not the cause.
  examples:
    - 'Up to 64 ranks it is fine.'
    - 'It fails above 200 ranks.'

- lead: lead.size
  title: A small case works, and a large one fails
  cause: out-of-memory
  with: [unknown, launch, app-crash]
  works:
    - '(?i)\b(?:small\w*|tiny|toy|fewer|shorter|up to \d+)'
  fails:
    - '(?i)\b(?:larger?|bigger|big|huge)\b'
    - '(?i)\b(?:more than|above|beyond|over) (?:about |roughly )?\d+'
    - '(?i)\b(?:rais|increas)\w+ the (?:\w+ )?(?:count|size|number)'
  meaning: >-
    Small runs work and large ones fail, so it probably runs out of something that grows with the run. That is most
    often memory on a node; else stack, open files or scratch space.
  test: >-
    Run the failing case with half as many processes on each node, and twice the nodes. If it gets further, it was
    short of memory.
  examples:
    - 'Small, tiny and toy cases work with fewer or shorter steps, up to 64 ranks.'
    - 'It only dies for large, bigger, big or huge inputs.'
    - 'It fails above 200 ranks.'
    - 'It is killed whenever I raise the core count.'

- lead: lead.one-user
  title: It works for other users
  cause: environment
  with: [unknown, launch, environment, auth]
  match:
    - '(?i)\b(?:nobody|no one) else (?:is|has|sees)'
  works:
    - '(?i)\b(?:colleagues?|other (?:users?|people|accounts?)|everyone else|as root)\b'
  meaning: >-
    It works for others, so the difference is probably in this account: its shell's start-up files, its own
    packages, its quota or its groups.
  test: Move ~/.bashrc and ~/.local aside, log in again, check `quota -s`, and submit the same job.
  examples:
    - 'It works for my colleague, for other users, as root and for everyone else.'
    - 'Nobody else is affected.'

- lead: lead.separate-copies
  title: Each process runs by itself
  cause: launch
  with: [unknown, launch, app-crash]
  match:
    - '(?i)\b(?:rank|process) 0 (?:of|out of) 1\b'
    - '(?i)\b(?:all|each|every) (?:\w+ ){0,3}?(?:ranks?|process(?:es)?|tasks?) (?:\w+ ){0,4}?rank 0\b'
    - '(?i)\b(?:\d+|several|separate|independent) (?:serial |separate |independent )?copies\b'
    - '(?i)\b(?:number|no\.?) of (?:mpi )?(?:processes|ranks|tasks) (?:is|stays|remains) (?:always |only |still )?(?:1|one)\b'
  meaning: >-
    The processes do not find each other, so each runs the whole case alone. That happens when the launcher comes
    from another MPI than the program was built with.
  test: >-
    Compare `command -v mpirun` with the MPI library that `ldd` shows for the program, inside a job. Both must come
    from one installation.{if slurm} With `srun`, try each value that `srun --mpi=list` shows.{end}
  examples:
    - 'Each says that it is rank 0 of 1.'
    - 'All processes get rank 0.'
    - 'It starts 8 serial copies.'
    - 'The number of ranks stays 1.'

- lead: lead.all-on-one-node
  title: All processes run on the first node
  cause: launch
  with: [unknown, launch, out-of-memory]
  match:
    - '(?i)\ball (?:\w+ ){0,3}?(?:ranks|processes|tasks|workers|slaves) (?:\w+ ){0,3}?on (?:the |a )?(?:first|same|one|single|master)'
  meaning: >-
    The launcher does not know the job's other nodes. It was probably built without support for this scheduler, or
    was given a host list of its own.
  test: >-
    Run `mpirun hostname` in a job on two nodes, with no host options. If it prints only one name, the launcher
    lacks that support.
  examples:
    - 'All 16 ranks run on the first node.'

- lead: lead.slow
  title: It runs, but slowly
  cause: environment
  with: [unknown]
  match:
    - '(?i)\b(?:(?:much|very|far|times|extremely) slow(?:er|ly)?|times (?:as long|longer)|half as fast|no speed-?up)\b'
  meaning: >-
    A job that is only slow most often has several processes or threads on one core, or sends its messages over
    Ethernet.
  test: >-
    Run `top` on its node while it runs. Processes far below 100% share a core or wait for files; if all are at
    100%, look at the network next.
  examples:
    - 'It is much slower, takes three times as long, runs half as fast and gives no speed-up.'

- lead: lead.killed
  title: It is killed, and nothing says by whom
  cause: out-of-memory
  with: [unknown]
  match:
    - '(?i)\b(?:gets?|got|is|are|was|were|being) (?:\w+ )?killed\b'
    - '(?i)\b(?:signal 9|sigkill|exit code 137)\b'
  meaning: A process that is killed without a word has most often used more memory than the job or the node has.
  test: >-
    Compare the memory that the job used with what it asked for{if usage}: `{usage}`{end}. If the two are close, ask
    for more, or run fewer processes on each node.
  examples:
    - 'Some tasks get killed.'
    - 'It ends on signal 9, SIGKILL, with exit code 137.'

- lead: lead.hang
  title: It hangs without a message
  cause: app-crash
  with: [unknown]
  match:
    - '(?i)\b(?:hangs?|hanging|hung|freezes?|stalls?|deadlocks?|no progress|sits there|never returns|nothing (?:more |else )?happens)\b'
  meaning: >-
    A parallel job that hangs without a message is most often waiting for one process that has stopped, or that
    never got a message.
  test: >-
    While it hangs, run `gdb -batch -ex bt -p PID` on a few of its processes. The one whose stack differs from the
    rest shows the cause.
  examples:
    - 'It sits there, never returns, hangs, is hanging, hung, freezes, stalls, deadlocks and makes no progress. Nothing happens.'

- lead: lead.no-output
  title: The job leaves no output
  cause: environment
  with: [unknown]
  match:
    - '(?i)\bno (?:output|log)(?: file)?s?\b'
    - '(?i)\b(?:output|log)(?: file)?s? (?:is|are|stays?|remains?) empty'
  meaning: >-
    Without any output, the job probably could not write its file: the folder is missing, full, or not mounted on
    the node. {if pbs torque}PBS also keeps the output on the node until the job ends.{end}
  test: >-
    Submit a job that only runs `hostname`, with its output in your home folder. If that file appears, the trouble
    is with the other folder.
  examples:
    - 'There is no output file.'
    - 'The log stays empty.'

- lead: lead.daemon
  title: A daemon does not start
  cause: node-config
  with: [unknown]
  match:
    - '%{about-a-daemon}'
  meaning: >-
    A daemon that quits without a word has most often met a mistake in its configuration, or a folder that it may
    not write to.
  test: >-
    Start it in the foreground, as root and with more logging{if slurm}: `slurmd -Dvvv` or `slurmctld -Dvvv`{end}.
    Its last line names the reason.
  examples:
    - 'slurmd quits at once.'

- lead: lead.now-and-then
  title: The same job fails only now and then
  cause: node-failure
  with: [unknown, launch, interconnect, daemon-comms]
  match:
    - '%{now-and-then}'
  meaning: >-
    The same job fails only now and then, so the cause is probably not in its input, but in where or when it runs:
    one faulty node, or a busy network or file system.
  test: >-
    List the nodes of the runs that failed and of those that did not. A node that only the failed runs share is the
    cause.
  examples:
    - 'It dies at random steps.'

- lead: lead.silent
  title: The job stops without a message
  cause: out-of-memory
  with: [unknown]
  match:
    - '(?i:\b(?:stop|die|end|fail|quit|crash|exit|terminat|abort))[^?]{0,100}?%{no-output}'
    - '(?i)\b(?:dies?|died|stops?|stopped|ends?|fails?)\b[^.]{0,40}\bsilently\b'
  meaning: >-
    A program that stops without any message was most often killed from outside, for its memory or at its time limit,
    before it could write one.
  test: >-
    Compare the memory and time that the job used with what it asked for{if usage}: `{usage}`{end}. If either is
    close, ask for more.
  examples:
    - 'It stops without any message.'
    - 'It dies silently.'

- lead: lead.bare-launcher
  title: Only the launcher speaks
  cause: launch
  with: [launch]
  meaning: >-
    The launcher shows no error of the program's own, so either the processes never started, or one died without a
    word.
  test: >-
    Run `mpirun hostname` with the same request and modules. If that fails too, it is the launcher's set-up; if not,
    the program died, and its own log has the reason.

- lead: lead.bare-crash
  title: Only the end of a crash is shown
  cause: app-crash
  with: [app-crash]
  meaning: >-
    One process stopped with an error, and the rest were ended after it. The reason is most often in the input, and
    is printed above these lines or in the program's own log.
  test: >-
    Run the same input on one process. If it stops there too, the cause is in the input or the program, not in the
    cluster.

- lead: lead.harmless
  title: The work came out right
  cause: benign
  with: [benign]
  meaning: The work came out right, so the messages are probably noise.
  test: Compare the results of a small case with those of a run that prints no such message.

- lead: lead.nothing
  title: Nothing is shown
  cause: app-crash
  with: [unknown]
  meaning: >-
    Most jobs that end without a word from the scheduler have stopped on an error of their own, which is at the end
    of their error file.
  test: >-
    Put `set -ex` at the top of the job script and submit it again. The last command that it prints is the one that
    fails.
