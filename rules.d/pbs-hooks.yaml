# PBS Professional, OpenPBS and Torque: hooks, prologues and epilogues, and copying a job's files.

- id: pbs.hook
  title: A PBS hook rejected or broke the job
  cause: prolog-epilog
  tier: lost
  owner: admin
  flags: [step]
  match:
    - 'offlined by hook ''[^'']+'' due to hook error'
    - '\bExit_status ?= ?-(?:1[6-9]|22)\b'
    - 'exec(?:job|host)_\w+ (?:hook ''[^'']+'' encountered an exception|request rejected by)'
    - 'request rejected as filter hook'
    - 'hook rejected request'
    - 'alarm call while running \w+ hook'
    - '\ba hook requested for job to be'
    - 'Unable to (?:open|write) hook-related file'
    - 'pending copy hook or delete hook request'
    - 'execjob_launch hook (?:returned )?NULL (?:argv|env)!'
    - 'Failed to get \w+ hook results'
    - 'Provision hook script not found'
    - 'Job aborted per a hook rejection|\b(?:qsub|qalter): hook error'
  meaning: A site script that runs around each job failed or refused this one.
  confirm: qmgr -c 'list hook'
  fix: >-
    {if user}Submit the job again.{end} {if admin}Read the hook's error in the MOM log of {node}, and mend the hook. If
    it took the node offline, run `pbsnodes -r {node}`.{end}
  resubmit: helps
  examples:
    - 'offlined by hook ''scratch_setup'' due to hook error'
    - 'Exit_status=-18'
    - 'qsub: request rejected as filter hook ''set_project'' encountered an exception. Please inform Admin'
    - 'execjob_begin hook ''scratch_setup'' encountered an exception, request rejected'
    - 'hook rejected request, requiring job to be rerun'
    - 'alarm call while running execjob_prologue hook ''scratch_setup'', request rejected'
    - 'a hook requested for job to be requeued'
    - 'Unable to write hook-related file'
    - 'vnode''s parent mom has a pending copy hook or delete hook request'
    - 'execjob_launch hook NULL env!'
    - 'Failed to get prologue hook results'
    - 'Provision hook script not found'
    - 'Job aborted per a hook rejection'
    - 'qsub: hook error'

- id: pbs.hook-trouble
  title: A PBS hook could not be run or copied
  cause: prolog-epilog
  tier: failed
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:[Ff]ail(?:ed|ure|s)|[Uu]nable to|[Cc]ould ?n[o'']t|[Cc]an ?not|[Ee]rror)\b.{0,60}?\b(?:exec(?:job|host)_\w+|(?:prologue|epilogue|periodic|provision\w*|queuejob|runjob|mom|MOM) hook|hook (?:script|file|config|results?|input|output|event|action|name)|pbs_python)\b'
    - '\b(?:exec(?:job|host)_\w+|queuejob|runjob|modifyjob|periodic) hook\b.{0,80}?(?:(?:[Ff]ail(?:ed|ure|s)|[Uu]nable to|[Cc]ould ?n[o'']t|[Cc]an ?not|[Ee]rror)|timed out|exception|alarm)'
    - '\bhook (?:\S+ )?has no (?:name|script value)'
    - 'prematurely completed \S+, exit='
    - 'open of (?:input|log) file \S+ failed!'
    - 'unable to go to hooks tmp directory'
    - 'No script file found!'
    - 'Failed to restart Python interpreter'
    - 'Action alarm time exceeded'
    - 'Not allowed to issue reboot if run as user'
    - 'Internal server error encountered\. Skipping hook'
    - '; request accepted by default'
    - '_exec(?:job|host)_\w+_handler: Failed to '
  meaning: One of the site's hooks, or the machinery that runs them, failed.
  confirm: qmgr -c 'list hook'
  fix: >-
    {if user}Submit the job again.{end} {if admin}Read the lines around this one for the name of the hook. Check its
    script, its `alarm` and the free space under PBS_HOME.{end}
  resubmit: helps
  examples:
    - 'Failed to copy hook file /var/spool/pbs/server_priv/hooks/site.PY'
    - 'queuejob hook ''site'' failed'
    - 'hook site has no script value'
    - 'prematurely completed /var/spool/pbs/mom_priv/hooks/site.PY, exit=-3'
    - 'open of input file /var/spool/pbs/mom_priv/hooks/tmp/hook_execjob_begin_site_41.in failed!'
    - 'unable to go to hooks tmp directory'
    - 'No script file found!'
    - 'Failed to restart Python interpreter'
    - 'Action alarm time exceeded'
    - 'Not allowed to issue reboot if run as user'
    - 'Internal server error encountered. Skipping hook'
    - 'Failed to set event; request accepted by default'
    - '_exechost_periodic_handler: Failed to update 4410.pbs1'

- id: pbs.prologue
  title: The prologue failed
  cause: prolog-epilog
  tier: lost
  owner: admin
  flags: [step]
  match:
    - '(?:pro/epilogue|prolog/epilog) (?:failed, ?file|timeout occurred)'
    - 'handle_prologs, (?:user )?prolog failed'
    - 'execv? of \S+/prologue\S* failed'
    - 'nonzero p/e exit status'
    - 'Could not run prolog: '
    - 'execle of prologue failed'
    - 'no pro/epilogue input file'
  meaning: The site's script that prepares a node for each job failed or timed out, so the job did not start.
  confirm: ssh {node} ls -l /var/spool/pbs/mom_priv /var/spool/torque/mom_priv
  fix: >-
    {if user}Submit the job again.{end} {if admin}Run the script by hand on {node}. It must belong to root, be writable
    by nobody else, and have a valid `#!` line.{end}
  resubmit: helps
  examples:
    - 'pro/epilogue failed, file: /var/spool/pbs/mom_priv/prologue, exit: 2, nonzero p/e exit status'
    - 'LOG_ERROR::handle_prologs, user prolog failed'
    - 'execv of /opt/torque/mom_priv/prologue failed: Exec format error'
    - 'LOG_ERROR::run_pelog, prologue.parallel, exit: 1, nonzero p/e exit status'
    - 'Could not run prolog: Permission Error'
    - 'run_pelog, execle of prologue failed'
    - 'no pro/epilogue input file'
  near_misses:
    - 'running prolog script ''/opt/torque/mom_priv/prologue'' for job 4410'

- id: pbs.epilogue
  title: The epilogue failed
  cause: prolog-epilog
  tier: minor
  beats: [pbs.prologue, shell.exec-format]
  owner: admin
  flags: [step]
  match:
    - '(?:pro/epilogue|prolog/epilog) failed, ?file: \S*/epilogue'
    - 'system epilog failed w/rc='
    - 'execv? of \S+/epilogue\S* failed'
  meaning: >-
    The site's script that cleans up after each job failed. The job had ended by then, so its results are not affected.
  confirm: ssh {node} ls -l /var/spool/pbs/mom_priv /var/spool/torque/mom_priv
  fix: >-
    {if user}Nothing is needed.{end} {if admin}Run the script by hand on {node}. It must belong to root, be writable by
    nobody else, and have a valid `#!` line.{end}
  resubmit: needless
  examples:
    - 'pro/epilogue failed, file: /var/spool/pbs/mom_priv/epilogue, exit: 1, nonzero p/e exit status'
    - 'LOG_ERROR::run_epilogues, system epilog failed w/rc=2'
    - 'execv of /opt/torque/mom_priv/epilogue failed: Exec format error'

- id: pbs.copy-failed
  title: The job's output was not copied back
  cause: filesystem
  tier: broad
  owner: user
  flags: [step]
  match:
    - 'Post job file processing error'
    - 'Unable to copy file \S+ (?:to|from) \S+'
    - 'request to copy stageout files failed on node ''(?P<node>[A-Za-z][\w-]*)[\w.-]*'
    - 'Output retained on that host in'
    - 'File stage in failed'
    - 'Stage In of files failed'
    - '(?:local|remote) stage(?:in|out) failed for \S+ from'
    - 'Unable to delete files for job \S+ on host'
    - 'Unlink of stage (?:in|out) file \S+ failed'
    - 'Unable to rename \S+ to \S+/undelivered/'
    - 'file copy failed for job(?:id)? \S+ with (?:fatal )?error'
    - 'Job files not copied'
  meaning: >-
    PBS could not copy the job's files from or to its node. Usually the folder for the output does not exist, the quota
    is full, or ssh between the hosts asks for a password.
  confirm: ssh {node} ls -l /var/spool/pbs/undelivered /var/spool/torque/undelivered
  fix: >-
    Create the folder for the output before you submit, and check that it has room. The output is not lost: the job's
    first node keeps it in its `undelivered` folder, and staff can fetch it.
  resubmit: after-fix
  examples:
    - 'Post job file processing error; job 4410.pbs1 on host n016'
    - 'Unable to copy file /var/spool/pbs/spool/4410.pbs1.OU to login2:/work/mira/wave.o4410'
    - 'request to copy stageout files failed on node ''n016'' for job 4410.pbs1'
    - 'Output retained on that host in: /var/spool/pbs/undelivered/4410.pbs1.OU'
    - 'request to copy stageout files failed on node ''cn14.example.org/3'' for job 7320.pbs1'
    - 'File stage in failed, see below.'
    - 'Stage In of files failed'
    - 'Job 4410.pbs1: no wildcards:local stageout failed for mira from /var/spool/pbs/spool/4410.pbs1.OU to login2:/work/mira/logs/a.out'
    - 'Unable to delete files for job 4410.pbs1, on host n016'
    - 'Unlink of stage out file /scratch/result.dat failed'
    - 'Unable to rename /var/spool/pbs/spool/4410.pbs1.OU to /var/spool/pbs/undelivered/4410.pbs1.OU'
    - 'file copy failed for job 4410.pbs1 with error 3'
    - 'Job files not copied'

- id: pbs.staging-trouble
  title: A job's files could not be staged
  cause: filesystem
  tier: failed
  owner: user
  flags: [last-resort, daemon]
  match:
    - '(?:[Ff]ail(?:ed|ure|s)|[Uu]nable to|[Cc]ould ?n[o'']t|[Cc]an ?not|[Ee]rror(?!: ))\b.{0,50}?\b(?:stage-? ?(?:in|out)|staging and execution|PBS_JOBDIR|job (?:directory|script file)|checkpoint (?:directory|file))\b'
    - '\b(?:[Ss]tagein|[Ss]tageout|sys_copy|req_cpyfile)\b.{0,60}?(?:[Ff]ail(?:ed|ure|s)|[Uu]nable to|[Cc]ould ?n[o'']t|[Cc]an ?not|[Ee]rror)'
    - 'Checkpoint failed, error \d'
    - 'checkpoint failed: errno=|checkpoint path \S+ stat failed'
  meaning: The MOM could not make the job's folder, or copy a file into or out of it.
  confirm: ssh {node} df -h
  fix: >-
    Check that each path in `stagein` and `stageout` exists, and that `scp` between the node and that host needs no
    password.
  resubmit: after-fix
  examples:
    - 'unable to change permissions on staging and execution directory /scratch/pbs.4410.pbs1.x8z'
    - 'sys_copy failed, error = 1'
    - 'Checkpoint failed, error 15010'
    - 'checkpoint failed: errno=5'
    - 'checkpoint path /var/spool/pbs/checkpoint/4410.CK stat failed 5'
