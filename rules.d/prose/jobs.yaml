# Where a ticket gives a job's id or its exit code. The first group of each pattern is the id.

# 812, 812_3, 812_[0-2], 812+1, 812[3] or 812.server
- term: job-id
  match:
    - '\d{1,12}(?:_\[[\d,%:-]+\]|[_+]\d+|\[\d*\])?(?:\.[A-Za-z](?:[\w.-]*\w)?)?(?![\w%/]|-\w|:\d|,\d{3}\b)'
  examples:
    - '812[3].srv1'
  near_misses:
    - '100%'

# What shows a number to be an amount.
- term: unit
  match:
    - ' ?(?:[KMGT]i?B?\b|times|of\b|hours|min|sec|days|nodes|cores|cpus|tasks|jobs)'
  examples:
    - '512 cores'

# Snakemake numbers its own jobs. Ids are not sought inside these.
- term: workflow-job
  match:
    - '(?:  |\t|Finished )jobid: \d+'
    - 'Finished job \d+\.'
    - 'Job \d+ has been submitted with'
    - 'Submitted (?:group )?job \d+ with'
  examples:
    - '    jobid: 14'
    - 'Finished job 14.'
    - 'Job 14 has been submitted with SLURM jobid 812'
    - 'Submitted job 14 with external jobid 812'

- term: job-label
  match:
    - '\bJob_?[Ii][Dd]'
    - '\b(?:external_|slurm_)?job_?[Ii][Dd]'
    - '\b(?:JOB_?ID|SLURM_(?:ARRAY_)?JOB_?ID|PBS_JOBID|LSB_JOBID)'
    - '\b(?:StepId|SLURM-job|jobnumber|job_number)'
    - '\b[Jj]ob[ -](?:[Ii][Dd](?:s|\(s\))?|number|no\.)'
  examples:
    - 'JobId=812'
    - 'jobid: 812'
    - 'JOB_ID SLURM_JOB_ID PBS_JOBID LSB_JOBID'
    - 'StepId SLURM-job jobnumber job_number'
    - 'Job ID(s)'

- term: file-ending
  match:
    - '(?:out|err|log|txt|dat|csv|tmp|json|xml|[a-z]{1,2}\d?|[Ee][+-]?\d*)\b'
  examples:
    - 'out err log txt dat csv tmp json xml h5 e+05'

# Where programs print an id.
- term: job-in-message
  match:
    - '(?:%{workflow-job}(*SKIP)(*FAIL))?%{job-label}(?: is| was| are| were)?[\s=:#''"`(]+(%{job-id})(?:\(\d+\))?'
    - '\*\*\* (?:JOB|STEP)\s+(%{job-id})'
    - '\b[Jj]ob\s+<(%{job-id})>'
    - '\b(?:batch job|[Jj]ob allocation|[Jj]ob step|Batch JobId=)\s+(%{job-id})'
    - '(?:launch for|[Ss]tep|STEP)\s+(\d+(?:[_+]\d+)?)\.(?:\d+\b(?<=\d{3}\.\d)|\d+(?= (?:failed|ON|exceeded|cgroup|aborted))|batch|extern)'
    - '(?:\d\] \[|slurmstepd: \[)(\d+)\.(?:\d{1,4}|batch|extern|interactive)\](?<!\d{10}\])(?<![^\d]\d\.\d\])'
    - '(?:[a-z]*run|salloc|sbatch|slurm\w*d|error|pbs_\w+|LOG_\w+):.{0,80}?\b[Jj]ob ''?(%{job-id})'
    - '\[job (%{job-id})\]'
    - 'for job ''?(%{job-id})'
    - '\b(?:Your job(?:-array)?|Job(?:-array task)?) (\d+)(?:\.[\d:-]+)?(?= \("?[^\s()]+\) (?:has been submitted|Complete|Aborted|Started|Killed|Set in|Rescheduled|Suspended)| caused action)'
    - '\bJob (%{job-id}): <'
    - '\|[EWI]\|job (\d+)\.\d+ '
    - '/(?:job_scripts|active_jobs)/(\d+)'
    - '/job0*(\d+)/slurm_script'
    - '/job[_.](\d+)\b'
    - '\bslurm\.pmix\.(\d+)\.\d'
    - '/mom_priv/jobs/(\d+(?:-\d+|\[\d+\])?)\.'
    - '\.lsbatch/\d+\.(\d+)'
    - '/aux/+(\d+(?:\[\d+\])?)\.'
    - '/pbs(?:tmp)?\.(\d+(?:\[\d+\])?)\.'
    - '/(?:scratch|tmp|local|jobfs)/(\d{5,})\.[a-z][a-z\d-]{3}'
    - '/(?:scratch|tmp|local)/(\d+)\.\d+\.[\w-]+\.q\b'
    - '\bslurm-(\d+(?:_\d+)?)\.(?:out|err)'
    - '\w\.p?[oe](\d{3,})\b'
    - ';Job;(%{job-id})'
    - '/\d{4} [\d:]{8};[A-Z];(%{job-id})'
    - '(?<![\w./:-])(?=\d{3,}(?:\[\d*\])?\.(?!%{file-ending})[a-z])(%{job-id})'
    - '(?<![\w./:-])(\d+(?:\[\d+\])?): No matching job'
  examples:
    - 'JobId=812_3(815)': '812_3'
    - '*** JOB 812 ON cn7 CANCELLED': '812'
    - 'Job <812[3]> is submitted': '812[3]'
    - 'Submitted batch job 812': '812'
    - 'Task launch for 812.0 failed': '812'
    - '[2026-03-04T10:12:40.001] [812.batch] done with job': '812'
    - 'srun: job 7 queued and waiting for resources': '7'
    - '[job 812] started': '812'
    - 'cannot create reservation for job ''812''': '812'
    - 'Your job 7 ("fit") has been submitted': '7'
    - 'Job 7 (fit) Aborted': '7'
    - 'Subject: Job 9: <fit> Done': '9'
    - '03/04/2026 10:12:40|worker|qm|W|job 7.1 failed on host cn7': '7'
    - '/var/spool/gridengine/execd/cn7/job_scripts/812: line 3': '812'
    - '/var/spool/slurmd/job00812/slurm_script': '812'
    - '/slurm/uid_2001/job_812/step_0': '812'
    - 'nspace "slurm.pmix.812.0"': '812'
    - '/var/spool/pbs/mom_priv/jobs/812.srv1.SC': '812'
    - '/home/ana/.lsbatch/1772619160.812.shell': '812'
    - '/var/spool/torque/aux//812.srv1': '812'
    - '/var/tmp/pbs.812.srv1/a': '812'
    - '/scratch/81204.srv1/b': '81204'
    - '/tmp/812.1.all.q/machines': '812'
    - 'see slurm-812_3.out': '812_3'
    - 'cat fit.sh.e812': '812'
    - '0008;PBS_Server;Job;812.srv1;Job Run': '812.srv1'
    - '03/04/2026 10:12:40;E;812.srv1;user=ana': '812.srv1'
    - 'it is 812.srv1 again': '812.srv1'
    - '812: No matching job found': '812'
  near_misses:
    - '    jobid: 14'
    - 'wrote 812.csv'

# The schedulers' commands that take an id.
- term: job-command
  match:
    - '\b(?:scancel|seff|sstat|scontrol (?:show (?:-d+ )?jobs?|hold|release|requeue))'
    - '\b(?:qdel|qstat|qrls|qhold|qalter|qacct|qmod|tracejob)'
    - '\b(?:checkjob|releasehold|showstart|canceljob)'
    - '\b(?:bkill|bjobs|bhist|bacct|bpeek)'
  examples:
    - 'scancel, seff, sstat, scontrol hold'
    - 'qdel, qstat, qrls, qhold, qalter, qacct, qmod, tracejob'
    - 'checkjob, releasehold, showstart, canceljob'
    - 'bkill, bjobs, bhist, bacct, bpeek'

# What may stand before a pasted row.
- term: row-start
  match:
    - '^[ \t`|"]*'
  examples:
    - '| 812'

# Where people write an id, and the rows of listings that were pasted without their header.
- term: job-in-prose
  match:
    - '(?:%{workflow-job}(*SKIP)(*FAIL))?\b(?:[Jj]obs?|JOB|[Aa]rray|(?:[Tt]he|[Ii]ts) (?:id|ID) (?:is|was)|[Jj]obs (?:\w+ )?(?:are|were)(?=\W+\d{4}))[\s:#''"`(]+(?=\d\d)(%{job-id})(?!%{unit})'
    - '%{job-command}(?: +-[a-zA-Z]+)*[ =]+(%{job-id})'
    - '\b(?:sacct|squeue|sprio|sstat)\b.{0,120}? (?:-j ?|--jobs?[= ])(%{job-id})'
    - '\b[Ss]ubmitted(?: as)?[ (:]+(?=\d{5})(%{job-id})(?!%{unit})'
    - '(?<![\w./:-])(\d{5,}(?:\[\d+\]|_\d{1,5}(?=:? )))'
    - '\b(?:[Cc]ancell?ed|[Dd]eleted|[Kk]illed|[Rr]esubmitted|that) (?=\d{4})(%{job-id})(?!%{unit})(?= (?:was|is|has|yesterday|and|but|at)\b|[,.]\s)'
    - '\bafter(?:ok|any|notok)(?:array)?:(%{job-id})'
    - '%{row-start}(%{job-id}) +\S+ +(?:Idle|Deferred|Running|[A-Z][a-z]+Hold) +\d+ '
    - '%{row-start}(%{job-id}) +(?:\S+ +){2,3}(?:PD|R|CG|CF|S|PENDING|RUNNING|CONFIGUR\w*|COMPLETI\w*) +[\d:-]+ '
    - '%{row-start}(%{job-id}) +\S+ +(?:PEND|RUN|DONE|EXIT|UNKWN|ZOMBI|[PSU]SUSP) '
    - '%{row-start}(\d+) +\d\.\d{5} +\S+ +\S+ +[a-zA-Z]{1,4} +\d\d/\d\d/'
    - '%{row-start}(%{job-id})[^\n:]{0,100}?[ |](?:COMPLETED|FAILED|TIMEOUT|CANCELLED|OUT_OF_ME|NODE_FAIL|PREEMPTED)'
  examples:
    - 'my job 812 died': '812'
    - 'qstat -f 812': '812'
    - 'sacct -X -j 812': '812'
    - 'I submitted 81204 at noon': '81204'
    - 'only 81204_3 died': '81204_3'
    - 'I cancelled 8120 yesterday': '8120'
    - '--dependency=afterok:812': '812'
    - '812 ana BatchHold 5 3:00:00:00': '812'
    - '812 cpu fit ana PD 0:00 1 (Priority)': '812'
    - '812 ana PEND normal': '812'
    - '812 0.55500 fit ana Eqw 03/04/2026 10:12:40': '812'
    - '812|fit|FAILED|1:0': '812'
  near_misses:
    - 'a job 512 cores wide'
    - 'Finished job 14.'

# What goes on a list that an id began.
- term: next-job
  match:
    - '\G[`"'']?(?:, ?| and |, and | or )[`"'']?(?=\d\d)(%{job-id})(?!%{unit})'
  examples:
    - ', 815': '815'

# The second group is the last id.
- term: job-range
  match:
    - '(?i)\bjobs?(?: ?ids?| numbers)?(?: are| were)?[\s:#(]+(\d{4,12})(?: ?- ?| to | through )(\d{4,12})\b(?!-\d)(?!%{unit})'
  examples:
    - 'jobs 81204-81206': '81204'
  near_misses:
    - 'job 2026-03-04'

# A number that is a job's id if it is close to another.
- term: long-number
  match:
    - '(?<![^\s(,])([1-9]\d{5,9})(?=[,.:)]?(?:\s|$))'
  examples:
    - 'and 7315349 too': '7315349'

# What follows an id's dot and is no server.
- term: step-name
  match:
    - '^(?:ba?t?c?h?|ext?e?r?n?|interactive|\d+|out|err|log)$'
  examples:
    - 'ba'

- term: spool-ending
  match:
    - '\.(?:OU|ER|SC|JB)$'
  examples:
    - '812.srv1.OU'

# The first group is the exit code, and the second the signal.
- term: exit-code
  match:
    - '(?i)\b(?:exit[ _]?(?:code|status)|exited with(?: code| status)?|non-zero status)(?: is| was| of)?[ =:(`]+(-?\d{1,3})(?::(\d{1,3}))?\b'
    - '(?i)\b(?:on|by|from|with) signal(?: termination)?:? ()(\d\d?)\b'
    - '\bWTERMSIG ()(\d\d?)\b'
  examples:
    - 'ExitCode=1:0': '1'
    - 'exited on signal 11'
    - 'WTERMSIG 9'

# What follows From: or To: in a header. The groups are the part before the @, and the last two parts of the domain.
- term: address
  match:
    - '(?:[^<\n]*(?:\n[ \t][^<\n]*)?<|[ \t]*)([\w.-]+)(?:\+[\w.-]*)?@(?:(?:[\w-]+\.)*?([\w-]+\.[\w-]+)(?![\w.-]))?'
  examples:
    - 'Ana Diaz <ana@phys.example.org>': 'ana'

- term: header-lines
  match:
    - '\A(?:\xef\xbb\xbf)?(?:From .*\n)?(?:(?:[\w.-]+:|[ \t]).*\n)*?'
  examples:
    - "Subject: help\n"

- term: sender
  match:
    - '%{header-lines}(?i:From):%{address}'
  examples:
    - "Subject: help\nFrom: ana@example.org\n": 'ana'
  near_misses:
    - "Hello,\n\nFrom: bo@example.org"

- term: recipient
  match:
    - '%{header-lines}(?i:To):%{address}'
  examples:
    - "To: Support <help@example.org>\n": 'help'

# A word that can be the name of one of the sender's jobs: any after "job" or in quotes, or one that is no English
# word.
- term: job-name
  match:
    - '(?i)\b(?:jobs?|runs?|named?|called|job[_ -]name)[ :=]+(?:(?:named|called) )?["''`<(]?([A-Za-z](?:[\w.+-]*\w)?)'
    - '(?i)(?<=\bmy |\bthe |\bour )([a-z][\w.+-]*)(?= (?:job|run|array)s?\b)'
    - '(?<=["''`])([A-Za-z][\w.+-]+)(?=["''`])'
    - '(?<![\w./@-])([A-Za-z]++[\d_.-][\w.-]*(?<=\w))'
  examples:
    - 'my job relax died': 'relax'
    - 'my relax job': 'relax'
    - 'it is "relax" again': 'relax'
    - 'since then fit_v2 dies': 'fit_v2'
