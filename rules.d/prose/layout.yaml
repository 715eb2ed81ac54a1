# How to tell the parts of a post: commands, scripts, programs' messages and the poster's own sentences.

# The group is the host.
- term: prompt
  match:
    - '^[\s`]*(?:[\d:]{8} )?(?:\([\w./-]+\) ?)?\[[\w.-]+(?:@|_at_| at )([\w.-]+)[ :][^\]]*\] ?[$#%>]\s*'
    - '^[\s`]*(?:[\d:]{8} )?(?:\([\w./-]+\) ?)?[\w.-]+@([\w.-]+)(?:: ?| )[^\s$#>]* ?[$#%>](?= |$)\s*'
    - '^[\s`]*(?:\([\w./-]+\) ?)?(?:-?bash-[\d.]+[$#]|\$(?= ))\s*'
  examples:
    - '(base) [ana@oak ~]$ ls': 'oak'
    - 'ana@oak:~/run$ ls': 'oak'
    - 'bash-5.1$ ls'
  near_misses:
    - 'ana@example.org wrote:'

# A line that starts a job script, or gives its options.
- term: directive
  match:
    - '^\s*#!\s?/'
    - '^\s*#+ ?(?:SBATCH|BSUB|PBS|MSUB|\$)\s+-'
  examples:
    - '#!/bin/sh'
    - '#SBATCH --mem=4G'

- term: script
  match:
    - '%{directive}'
    - '^\W*(?:Your job looked like|LSBATCH:|SBATCH +-)'
  examples:
    - '#!/bin/sh'
    - 'Your job looked like:'

# A script's comment, unless a message follows on the same line.
- term: comment
  match:
    - '(?:^|\s)#(?!.*\b(?:sbatch|srun|slurmstepd|qsub): )'
  examples:
    - './fit # needs 4 GB'
  near_misses:
    - '#SBATCH -p gpu sbatch: error: invalid partition'

# After this line, a scheduler's report repeats the script, up to a row of dashes.
- term: script-echo
  match:
    - '^# LSBATCH: User input'
  examples:
    - '# LSBATCH: User input'

# A line that does not continue the one before.
- term: message-start
  match:
    - '^[\w./-]+: \S+:? '
    - '^(?:\[|\$ |```)'
    - '^\d{4}-\d\d-\d\d[T ][\d:.,]+ (?!DUE|\*)'
  examples:
    - 'srun: error: it failed'
    - '[oak:4410] Signal'
    - '2026-03-04 10:12:40 started'

# Between a warning and a later message of its own.
- term: next-message
  match:
    - '\n'
    - '[.!] +\S'
    - ' \S+: (?:error|fatal)\b'
    - '(?<![:,]) (?:\w+Error:|ERROR|FATAL)'
  examples:
    - "one\ntwo"
    - '. Next'
    - 'and srun: error'
    - 'and KeyError: 3'

# Where messages that were run together on one line can be parted.
- term: seam
  match:
    - '[.?!] +(?=[A-Z])'
    - '-{20,} *'
    - '\*\*\* (?=[a-z])'
    - ' (?=(?:srun|sbatch|salloc|slurmstepd|ibwarn|qsub|qdel|forrtl|mpirun): |\[(?:mpiexec|proxy))'
  examples:
    - 'It died. Then'
    - '--------------------'
    - '*** srun'
    - 'No error srun: error'

# A line that only a person can have written.
- term: own-line
  match:
    - '^\W{0,4}(?:[A-Za-z][\w''/-]*,? ){2,}+(?:[\w''-]+[:?]\s*$|.*\?\s*$)'
    - '^[^:=\[]{0,200}?(?<![\w/.-])(?:I|[Mm]y|[Ww]e|[Oo]ur|me|says|prints|shows)(?: [a-z"''`]|''[a-z])'
  examples:
    - 'The job ends with this:'
    - 'Since Monday my job dies.'
  near_misses:
    - 'srun: error: it failed'

# What shows a text to be from a person, and not a job's output.
- term: letter
  match:
    - '(?i)^\W*(?:hi|hello|hey|dear|thanks|thank you|good (?:morning|afternoon))\b(?! (?:from|world)|,? world)'
    - '^(?:Subject|From): \S'
    - '^```'
    - '(?<![\w/.-])(?:I(?:''m|''ve| am| have| get| got| see| tried| can| do| ran| run| use)|[Mm]y|[Oo]ur) [a-z]'
    - '^[A-Za-z][\w'', -]* [a-z]+ [\w'', -]+\?\s*$'
  examples:
    - 'Dear support,'
    - 'Subject: help'
    - '```'
    - 'Since Monday my job dies.'
    - 'What does it mean?'
  near_misses:
    - 'Hello from rank 3'

# How a launcher's help texts begin.
- term: launcher-sentence
  match:
    - '^\W*(?:[OP]RTE|mpirun|mpiexec|prterun) (?:was unable|is unable|has detected|tried to|could not)'
    - '^\W*A request was made '
  examples:
    - 'PRTE was unable to go on'
    - 'A request was made to bind'

# A line of running English, which a person or a program's help text may have written.
- term: sentence-line
  match:
    - '^(?!\s{4}|\W*\S+: |\s*[\[=*]|.*\b(?:ERROR|FATAL)\b|\W*(?:Error|Fatal|Failed to|Unable to)\b|\s*[a-z]\w*_\w+[ :]+(?!(?:is|was|does|has|and)\b)|%{launcher-sentence})(?=.*\b[a-z'']+,? [a-z'']+\b)(?=.*\b(?i:the|an?|is|are|was|it|this|that|with|when|but|and|on|in|for|of|no|not|under|since|after|fine)\b)'
  examples:
    - 'One node is fine.'
  near_misses:
    - 'srun: error: the node is down'
    - 'Error in the input file'

# A label that a person, or a form, puts before a sentence.
- term: own-label
  match:
    - '^\W{0,4}(?i:subject|re|fwd|again|update|edit|ps|question|problem|issue|description|what happened|anything else|(?:observed|actual)(?: behaviou?r)?)\W{0,2}: +'
  examples:
    - 'Observed behavior: it hangs'
  near_misses:
    - 'Error: it hangs'

# A form's field for what should have happened. Alone on its line, it heads the paragraph that says so.
- term: expectation
  match:
    - '^\W{0,5}(?i:expected (?:behaviou?r|results?|outcome)|what (?:did )?you expect(?:ed)?(?: to happen)?)(?:\W*$|\W{0,2}: *(\S))'
  examples:
    - '### Expected behavior'
    - 'Expected result: it runs': 'i'
  near_misses:
    - 'Expected results differ'

# A first line that is a post's title. One with an error's label must have an empty line after it.
- term: title-line
  match:
    - '^(?!.*\b(?:ERROR|FATAL|PANIC)\b)(?:\[[\w -]+\] )?[A-Za-z][^:=\[\]|]* [^:=\[\]|]{2,}$'
  examples:
    - 'oak12 unreachable'
  near_misses:
    - 'srun: error: it failed'

# A line that can end the sentence of the line before.
- term: sentence-rest
  match:
    - '^[\w("''][^=|\[\]]*$'
  examples:
    - 'compiler and MPI.'

# A line that can be the rest of a program's wrapped message.
- term: wrapped-rest
  match:
    - '^(?![\w./:-]+: )[a-z\d]'
  examples:
    - '0x7f00 failed: no room'
  near_misses:
    - 'cp: cannot stat'

# A program's line whose message goes on in the next.
- term: unfinished-line
  match:
    - '(?:[,:]|\b(?:to|the|of|a|an|in|on|for|with|and|is|was|not|while))[ \t]*$'
    - '^[A-Za-z][\w ,;()''"-]* [a-z]+ [a-z]+[ \t]*$'
  examples:
    - 'The helper went away before it had'
    - 'A daemon died while attempting to'

# A message that has its reason on an indented line below.
- term: reason-indented
  match:
    - '\A.*: *\n +[A-Za-z]'
  examples:
    - "Error in fit(x) :\n  No rows"

# A few words that the poster quotes, which may be a part of a known message.
- term: quoted-words
  match:
    - '(?<![^\s(])(?=.{16})["`'']([A-Za-z][\w-]*(?::? [\w''-]+){2,11}?)[.!]?["`''](?!\w)'
  examples:
    - 'It says "lease was lost" and stops.': 'lease was lost'
  near_misses:
    - 'It says "no lease" and stops.'

# What a launcher prints when the poster ends it at the keyboard.
- term: interrupt
  match:
    - '(?i)(?:\^C|\binterrupt|ctrl-c)'
  examples:
    - '^C, interrupt, Ctrl-C'

# A line that starts an item of a list.
- term: list-item
  match:
    - '^\s*(?:[-*]|\d\d?[.)]) '
  examples:
    - '- one'

# The signal with which a launcher clears up.
- term: asked-to-end
  match:
    - '\b(?:Terminated|SIGTERM|signal 15)\b'
  examples:
    - 'Terminated by SIGTERM, signal 15'

# A line whose reason comes after it.
- term: reason-below
  match:
    - 'Traceback \(most recent call last\)'
  examples:
    - 'Traceback (most recent call last):'

# A message that the poster quotes in a sentence.
- term: quoted-message
  match:
    - '(?<![^\s(])(?|`([^`]{12,400})`|"([^"]{12,400})")'
  examples:
    - 'It says "mesher: no lease" and stops.': 'mesher: no lease'

# A message of three words or more that the poster's sentence calls an error.
- term: named-error
  match:
    - '(?i:\b(?:error|crash|abort)(?: message)?(?: \w+){0,4}?)(?|:? ["`]([^"`]*\w \S+ [^"`]{2,300})["`]|: +([A-Za-z]\S* \S+ \S[^?]{1,200}?)(?:\. |\.?$))'
  examples:
    - 'The error is "layer has holes" every time.': 'layer has holes'
    - 'It ends with this error: layer has holes'
  near_misses:
    - 'The error is "Killed".'

# A sentence after which the poster pastes an error.
- term: brings-in-error
  match:
    - '(?i)(?<!no |without |any )\b(?:error|fail|crash|abort|stop|die[sd]|terminat)[^.?]{0,80}(?:[:,]|\b(?:following|below|follows|this)\b[^.?]{0,30}\.?)\W*$'
  examples:
    - 'It stops with this:'
    - 'The error is below.'
  near_misses:
    - 'It stops. Here is my script:'

# A line of MPICH's error stack.
- term: mpi-frame
  match:
    - '^\s*MPID\w+\(\d+\)'
  examples:
    - 'MPIDI_OFI_send(106)....:'

# How Fortran programs stop: a routine's name, a few words, and a number in a column of its own.
- term: routine-and-code
  match:
    - '^\s*[a-z]\w*_\w+ ?: +[A-Za-z]\w* [\w ]*[a-z] {3,}-?\d+\s*$'
  examples:
    - 'grid_setup: odd number of shells        0'
  near_misses:
    - 'wall_time:   12'

# A line is put to the guesses only if it has one of these.
- term: trouble
  match:
    - '%{mpi-frame}'
    - '%{routine-and-code}'
    - '%{launcher-sentence}'
    - '\[(?:mpiexec|proxy:[\d:]+)@\S+\] \w+ \('
    - '(?i)(?:error|\berr\b|fatal|fail|abort|panic|exception|fault\b)'
    - '(?i)(?:cannot|can''t|can not|couldn''t|could not|unable|\bnot\b|\bno\b|n''t\b)'
    - '(?i)(?:invalid|illegal|\bbad\b|unknown|unrecogni|unexpected|wrong|missing|\bmust\b)'
    - '(?i)(?:denied|refus|reject|timed? ?out|\blost\b|\bdied\b|corrupt|mismatch)'
    - '(?i)(?:\btoo \w|exceed|insufficient|overflow|increase|\bstop|problem|(?:greater|larger|less) than)'
  examples:
    - 'MPIDI_OFI_send(106)....:'
    - 'grid_setup: odd number of shells        0'
    - 'PRTE tried to bind'
    - '[mpiexec@oak] main (mpiexec.c:61): no'
    - 'error err fatal fail abort panic exception fault'
    - 'cannot, can''t, can not, couldn''t, could not, unable, no'
    - 'invalid illegal bad unknown unrecognised unexpected wrong missing must'
    - 'denied refused rejected timeout lost died corrupt mismatch'
    - 'greater than, too big, exceeds, insufficient, overflow, increase, stop, problem'

# And only if it is none of these: a command, a setting, source code, a figure, a line of progress or a link.
- term: no-message
  match:
    - '^\s*(?:\$ |> |#|!|//|export |module |set |source |echo |if |fi\b|raise |except\b|return |print|import |SBATCH )'
    - '^\s*(?:srun|mpirun|mpiexec|aprun|sbatch|qsub|bsub|\./\S+) +[-.\w/$<]'
    - '^\s*[\w.-]+ ?= ?\S+\s*$'
    - '(?:\);|\{)\s*$'
    - '\bsystemd\[\d+\]:'
    - '\b(?:Job for|Unit|start service) \S+(?:\.service|:) '
    - '^\s*File "[^"]+", line \d'
    - '^\s*(?:at |#?\d+:? +0x|\[ ?\d+\] )'
    - '(?i)\b(?:no|0|without) (?:errors?|failures?)\b(?! in)'
    - '(?i)\b(?:errors?|failed|failures)\s*(?:[:=]?\s*[-+]?\d*\.\d|[:=]\s*0\s*$)'
    - '\b(?:INFO|DEBUG|debug\d?|NOTE|Note)\b[\]: ]'
    - '^\W*(?:https?://|!\[)'
    - '^\W*(?:Subject|Error_Path|Last System Error Message|Active|Loaded|Process)\b'
  examples:
    - 'export ON_ERROR=stop'
    - 'mpirun -np 4 ./fit 2> error.txt'
    - 'Error_Path = head:/home/ana/fit.e812'
    - 'report_error(rank, 1);'
    - 'srv1 systemd[1]: Failed to start the daemon.'
    - 'Job for slurmd.service failed'
    - 'File "error.py", line 3'
    - 'at org.example.Errors.raise(Errors.java:3)'
    - 'Finished with 0 errors'
    - 'RMS error = 1.2e-05'
    - '[INFO] retrying after a failure'
    - '![error](https://example.org/1.png)'
    - 'Subject: Job 812 failed'

# The frame of a help text, or of a program's report.
- term: ruler
  match:
    - '^\s*[-=*%]{30,}\s*$'
  examples:
    - '----------------------------------------'

# A line that a program printed about an error.
- term: error-line
  match:
    - '\b(?:ERROR|FATAL|PANIC)\b'
    - '(?i)\b(?:error|fatal|failed)(?:\b[^:\n]{0,40})?[:!]'
    - '^\S+: '
  examples:
    - 'ERROR the lease was lost'
    - 'FATAL no lease'
    - 'PANIC in stage 2'
    - 'Error in step 3: no data'
    - 'mesher: cannot go on'

# What shows the rest of a message to be a warning.
- term: warning-label
  match:
    - '\b(?:WARNING|Warning|warning)\]?:'
  examples:
    - 'libfoo [oak:7]: WARNING: the map failed'
  near_misses:
    - 'NCCL WARN Call to connect failed'

# What comes before a cause's usual words where they are no report of a failure.
- term: aside
  match:
    - '^\s+(?:raise|except|assert|throw|return) '
    - '\bwarn(?:ing)?\('
    - '(?:WARN(?:ING)?|Warning|warning)[:\]]'
    - '\bis deprecate'
    - 'Use of uninitialized value'
    - '[Pp]ossible (?:reasons|causes)'
    - '(?:can|may|could) (?:happen (?:when|if)|be (?:caused by|due to))'
  examples:
    - '    raise OSError('
    - 'log.warn('
    - 'Warning: if you are'
    - 'This syntax is deprecated'
    - 'Use of uninitialized value'
    - 'Possible reasons:'
    - 'This can happen when'

# The start of a line, up to words that a command is given, or that strace shows for a search.
- term: in-command
  match:
    - '^\s*(?:\$ )?(?:echo|printf|trap|export|if|elif|sed|awk) [^:]*(?:["''].*)?$'
    - '\b[zef]?grep(?:ped|ping)? (?:for |-\S+ )*(?:["''`][^"''`]*)?$'
    - '\bprint\(f?["''][^"'']*$'
    - '\) += -1 ENOENT \(?$'
  examples:
    - 'echo "'
    - 'grep -i '''
    - 'print("'
    - 'stat("/etc/a", 0x7ffd) = -1 ENOENT ('

- term: wait-notice
  match:
    - 'queued and waiting for resources'
    - 'Pending job allocation'
    - 'waiting for job \S+ to start'
    - '<<Waiting for dispatch'
  examples:
    - 'srun: job 7 queued and waiting for resources'
    - 'salloc: Pending job allocation 7'
    - 'qsub: waiting for job 7.srv to start'
    - '<<Waiting for dispatch ...>>'

- term: start-notice
  match:
    - 'has been allocated resources'
    - 'Granted job allocation'
    - 'qsub: job \S+ ready'
    - '<<Starting on '
  examples:
    - 'srun: job 7 has been allocated resources'
    - 'salloc: Granted job allocation 7'
    - 'qsub: job 7.srv ready'
    - '<<Starting on oak>>'

# A row of sinfo with nodes that run jobs, or can.
- term: usable-nodes
  match:
    - ' up +\S+ +[1-9]\d* +(?:idle|mix|alloc|comp|plnd|plan)[a-z]*[~#%+-]? '
  examples:
    - 'batch*  up  infinite  4  mix oak[1-4]'
  near_misses:
    - 'batch*  up  infinite  4  idle* oak[1-4]'

# The scheduler's record of how a job ended.
- term: job-record
  match:
    - '\b(?:JobState=|Exit_status ?=|exit_status +\d|Exit Status +=|Resource usage summary|MaxRSS|Memory Efficiency)'
  examples:
    - 'JobState=FAILED'
    - 'Exit_status=1'
    - 'exit_status  1'
    - 'Exit Status = 1'
    - 'Resource usage summary:'
    - 'MaxRSS'
    - 'Memory Efficiency: 4%'

# A command that only the people who run a cluster use.
- term: admin-command
  match:
    - '^\W*\[?root(?:@|_at_| at )[\w.-]+[ :].{0,60}#'
    - '\b(?:systemctl|service) (?:\w+ )?(?:slurm|pbs|munge|sge|lsf|maui|trqauthd)'
    - '/etc/init\.d/(?:slurm|pbs|munge|sge|lsf|maui|trqauthd)'
    - '\b(?:sudo +)?(?:slurmd|slurmctld|slurmdbd) -[DvcC]'
    - '\bscontrol (?:reconfig|update (?i:node))'
    - '\b(?:badmin|lsadmin|qconf -[mad]|sacctmgr (?:add|modify|create)|qmgr -c \W?(?:set|create))'
  examples:
    - '[root@srv1 ~]# ls'
    - 'systemctl status slurmd'
    - '/etc/init.d/pbs restart'
    - 'slurmd -Dvvv'
    - 'scontrol update NodeName=oak State=RESUME'
    - 'badmin reconfig'
    - 'lsadmin limrestart'
    - 'qconf -mq all.q'
    - 'sacctmgr add user'
    - 'qmgr -c ''set server'''
