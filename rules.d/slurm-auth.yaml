# Slurm: credentials, users and rights.

- id: slurm.munge-key
  title: MUNGE keys differ
  cause: auth
  tier: decisive
  owner: admin
  match:
    - '(?:Munge decode failed|unmunge: Error): Invalid credential'
  meaning: The message was signed with another MUNGE key than this host's.
  confirm: munge -n | ssh {node} unmunge
  fix: Copy the same /etc/munge/munge.key to every host, then restart munged and the Slurm daemons.
  resubmit: after-fix
  examples:
    - 'error: Munge decode failed: Invalid credential'
  near_misses:
    - 'STATUS: Success (0)'

- id: slurm.clock-skew
  title: Clocks disagree, so credentials fail
  cause: auth
  tier: decisive
  owner: admin
  match:
    - '(?:Munge decode failed|unmunge: Error|STATUS): +(?:Expired|Rewound|Replayed) credential'
    - 'Check for out of sync clocks'
  meaning: The credential's time is too far from this host's clock, or the message was delayed for minutes.
  confirm: ssh {node} chronyc tracking
  fix: Synchronise the clocks of all hosts, then restart slurmd where it was wrong.
  resubmit: after-fix
  examples:
    - 'error: Munge decode failed: Expired credential'
    - 'error: Check for out of sync clocks'

- id: slurm.munge-down
  title: munged is not running
  cause: auth
  tier: decisive
  owner: admin
  match:
    - '(?:Munge (?:en|de)code failed|If munged is up, restart with)(?!: (?:Invalid|Expired|Rewound|Replayed|Unauthorized) cred)'
    - '(?:Failed to (?:access|connect to) "\S*munge\.socket|munged: Error: )'
    - 'Failed to create MUNGE Credential|munge_ctx_(?:create|set) fail'
  meaning: Slurm cannot sign or check messages because the local MUNGE daemon is down, busy or refusing to start.
  confirm: systemctl status munge
  fix: >-
    Run `systemctl start munge` on that host. If it refuses, give its key and folders to the user munge, and the key
    mode 0400.
  resubmit: after-fix
  examples:
    - 'error: Munge encode failed: Failed to access "/run/munge/munge.socket.2": No such file or directory'
    - 'munged: Error: Keyfile is insecure: "/etc/munge/munge.key" should be owned by UID 991'
    - 'error: Failed to create MUNGE Credential'
    - 'error: munge_ctx_create failure'
  near_misses:
    - 'error: Munge decode failed: Expired credential'

- id: slurm.munge-uid
  title: A daemon runs under another user id
  cause: auth
  tier: decisive
  owner: admin
  match:
    - 'Unauthorized credential for client|Unexpected uid \(\d+\) != Slurm uid'
  meaning: >-
    The message was signed for, or by, another user id than the one that this host expects. The hosts disagree about
    SlurmUser's id, or a daemon runs as the wrong user.
  confirm: ssh {node} id slurm
  fix: Give SlurmUser the same id on every host, run slurmctld as that user and slurmd as root, and restart both.
  resubmit: after-fix
  examples:
    - 'error: Munge decode failed: Unauthorized credential for client UID=0 GID=0'
    - 'error: cred/munge: Unexpected uid (992) != Slurm uid (64030)'

- id: slurm.auth-failed
  title: A message failed authentication
  cause: auth
  beats: [slurm.socket-timeout, slurm.connection-failure]
  owner: admin
  match:
    - '(?:Protocol authentication error|Invalid authentication credential)'
    - '\b(?:ENCODED|DECODED): \w{3} \w{3} [ \d]\d '
    - '(?:auth_p_verify: jwt_\w+ failure)'
    - '(?:has authentication error|Authentication does not apply to request|Rejecting thread config token|Could not load key file)'
    - 'Authentication credential expired|Rejecting authentication of user nobody|Unable to query kernel for socket peer credential|Token Generation failed|(?:error|fatal): _?(?:decode_jwt|verify_signature|decode_cred): '
  meaning: >-
    The receiver rejected the sender's credential. A neighbouring line in its log says whether key, clock or token is at
    fault.
  confirm: munge -n | ssh {node} unmunge
  fix: Use one key, synchronised clocks and the same SlurmUser id on all hosts.
  resubmit: after-fix
  examples:
    - 'error: slurm_receive_msg: Protocol authentication error'
    - 'auth/munge: _print_cred: ENCODED: Wed Mar 04 10:12:40 2026'
    - 'error: auth_p_verify: jwt_decode failure'
    - 'slurmctld: error: auth/jwt: Could not load key file (/etc/slurm/jwt.key)'
    - 'sbatch: error: Batch job submission failed: Authentication credential expired'
    - 'error: Rejecting authentication of user nobody or group nobody'
    - 'error: Unable to query kernel for socket peer credential'
    - 'scontrol: error: Token Generation failed.'
    - 'error: decode_jwt: could not find kid=k7'
    - 'Invalid authentication credential'
    - 'auth_g_create: REQUEST_PING has authentication error'
    - 'Authentication does not apply to request'
    - 'Rejecting thread config token for user ana'

- id: slurm.job-credential
  title: The node refused the job's credential
  cause: auth
  beats: [slurm.io-connect, slurm.step-io-failure]
  owner: admin
  flags: [step]
  match:
    - '(?:Invalid job credential|Job credential (?:expired|revoked|replayed))'
    - 'slurm_cred_create failure|Can not create job credential|credential (?:created for [ug]id|for invalid user|for user \d+: host)|job credential for \S+ expected|not in credential hostlist|Incorrect slurm cred signature|No gids given in the cred'
  meaning: >-
    The node did not accept the controller's permission to start the step: its key, clock or slurm.conf differs, or the
    prolog took too long.
  confirm: munge -n | ssh {node} unmunge
  fix: Give the node the same key, time and slurm.conf as the controller, and restart slurmd.
  resubmit: after-fix
  examples:
    - 'srun: error: Task launch for StepId=8301.0 failed on node cn014: Invalid job credential'
    - 'error: launch_prolog: slurm_cred_create failure for JobId=8301, holding job'
    - 'error: Can not create job credential, attempting to requeue batch JobId=8301'
    - 'error: job 8301 credential created for uid 2041, expected 2042'
    - 'error: job credential for StepId=8301.0, expected StepId=8301.1'
    - 'error: Host cn014 not in credential hostlist cn015'
    - 'error: Incorrect slurm cred signature length'
    - 'error: No gids given in the cred.'
    - 'Job credential revoked'

- id: slurm.not-permitted
  title: A request by the wrong user was refused
  cause: auth
  role: warning
  owner: user
  match:
    - '(?:Security violation[,:] |SECURITY VIOLATION: |Attempt to modify priority for)'
    - 'Access/permission denied'
    - 'request from non-super user uid=|A non superuser \d+ tried to|Attempt to (?:change|modify|add) \w+ for JobId=|Not (?:super|operator) user: ignore|(?:attempt to (?:attach|add pid)|req from uid|from uid \d+ for job) .{0,40}?(?:owned by|to StepId)|is NOT authorized to run a job|attempt to retrieve a token (?:while|for)'
    - 'Rejected request for slurmd configs by uid'
    - 'Security violation JOB_CANCEL RPC|REQUEST_LAUNCH_PROLOG request from uid'
    - 'Use of --slurmd-debug is allowed only for'
  meaning: Someone who is neither the owner nor an operator tried to change a job or node. Nothing was changed.
  confirm: scontrol show job {job} | grep UserId
  fix: Ask the owner or an admin. If the daemons refuse each other, give SlurmUser the same id on all hosts.
  resubmit: needless
  examples:
    - 'error: Security violation, REQUEST_KILL_JOB RPC for JobId=8302 from uid 2042'
    - 'scancel: error: Kill job error on job id 8302: Access/permission denied'
    - 'error: set debug level request from non-super user uid=2042'
    - 'error: A non superuser 2042 tried to complete batch JobId=8302'
    - 'error: Attempt to modify nice for JobId=8302'
    - 'error: Not operator user: ignore licenses change for JobId=8302'
    - 'error: uid 2042 attempt to attach to StepId=8302.0 owned by 2041'
    - 'error: User 2042 is NOT authorized to run a job outside of an allocation'
    - 'error: attempt to retrieve a token for a different user=ana by UID=2042'
    - 'error: _slurm_rpc_config_request: Rejected request for slurmd configs by uid=2042'
    - 'SECURITY VIOLATION: Attempt to suspend job from user 2041'
    - 'Attempt to modify priority for JobId=8500'
    - 'error: job_str_signal: Security violation JOB_CANCEL RPC for JobId=8408 from uid 3'
    - 'error: REQUEST_LAUNCH_PROLOG request from uid 3'
    - 'error: Use of --slurmd-debug is allowed only for root and SlurmUser(slurm), ignoring it'

- id: slurm.unknown-user
  title: A user or group is unknown on the host
  cause: auth
  beats: [slurm.io-connect, slurm.step-io-failure]
  owner: admin
  match:
    - '(?:error: User \d+ not found|User not found on host|Could not find group with gid|Group ID not found on host)'
    - '(?:error: Invalid user id|error: .{0,40}?getpwuid(?:_r)?\S* failed)'
    - 'Failed to look up (?:user|group)\w* for|Unable to resolve (?:user|group) ID to|Could not find passwd entry for uid|Slurmd could not set UID or GID|Requested [UG]ID=\d+ doesn''t match user'
  meaning: The host cannot look up the job's user or group.
  confirm: ssh {node} id {username}
  fix: Repair sssd or LDAP on that host, or create the account with the same ids everywhere.
  resubmit: after-fix
  examples:
    - 'error: User 2043 not found'
    - 'srun: error: Invalid user id: 2043'
    - 'error: Failed to look up username for uid=2043, cannot continue with launch'
    - 'error: Unable to resolve user ID to user name'
    - 'error: Could not find passwd entry for uid 2043'
    - 'error: slurmd error running JobId=8306 on node(s)=cn014: Slurmd could not set UID or GID'
    - 'error: Requested GID=20 doesn''t match user GID=21.'
    - 'User not found on host'
    - 'Could not find group with gid 3'
    - 'Group ID not found on host'
    - 'error: slurm_getpwuid_r() failed: Unspecified error'

- id: slurm.user-switch
  title: The node could not act as the job's user
  cause: auth
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'error: (?:error in pam_setup|pam_(?:open_session|start|setcred ESTABLISH|acct_mgmt|set_item \w+): )'
    - 'error: (?:\w+:? )?(?:_become_user|Unable to (?:drop|reclaim) privileges|_?drop_privileges: |setre[ug]id: |setgroups: |sete\{u/g\}id)'
  meaning: PAM or the kernel refused to give the step the identity of its user, so no task started.
  confirm: ssh {node} id {username}
  fix: Read the node's auth log for the same second, and check /etc/pam.d/slurm and the name service on {node}.
  resubmit: helps
  examples:
    - 'error: error in pam_setup'
    - 'error: _become_user failed: Operation not permitted'
    - 'error: run_script_as_user _become_user failed: Operation not permitted'

- id: ticket.not-allowed
  title: The scheduler refused the user
  cause: auth
  tier: broad
  owner: admin
  flags: [general]
  match:
    - '(?:resources|failed|fatal): Invalid user id|I have no name!|user \S+ has no active jobs'
    - '[Aa]uthentication (?:failure|error|failed)|Credential signature check|Clock skew too great|error: .{0,40}?Invalid credential'
    - '(?:error|failed|resources): (?:Error generating job credential|Failed to (?:open authentication public key|connect to authentication agent)|Authentication credential invalid|Cannot unpack credential|Invalid group id)'
  meaning: A credential was not accepted, or the user is not known on that host or lacks the right.
  confirm: id {username}; munge -n | ssh {node} unmunge
  fix: Make the user's id, the key and the clock the same on all hosts, or have an admin do what was refused.
  resubmit: after-fix
  examples:
    - 'sbatch: fatal: Invalid user id: 2041'
    - 'slurmrestd: error: Authentication failure'
    - 'srun: error: Error generating job credential'
    - 'Credential signature check: Unspecified error'
    - 'error: Invalid credential version 3'
    - 'I have no name!@cn014:~$'
    - 'pam_slurm: user ana has no active jobs'
    - 'kinit: Clock skew too great while getting initial credentials'

- id: wording.auth
  title: A message says that a right was refused
  cause: auth
  tier: error
  owner: admin
  flags: [last-resort]
  match:
    - 'initgroups(?:\(\))?(?=.{0,40}?(?:failed|not permitted))|: no such user\b'
    - 'You are not privileged to|(?:[Oo]nly|[Mm]ust be) (?:admins|operators|root or SlurmUser|SlurmUser or root)|[Nn]ot authori[sz]ed to'
    - 'credentials have been revoked|(?:[Aa]ccount|[Pp]assword) has expired|\b(?:munge|unmunge|remunge): Error|munge\.service: (?:Failed|Control process exited)|Failed to start MUNGE'
  meaning: A key, token or ticket was missing, expired or refused, or the host does not know the user.
  confirm: ssh {node} 'munge -n | unmunge; id; date'
  fix: Renew the credential. If it is the cluster's own, compare keys, clocks and user databases between the hosts.
  resubmit: after-fix
  examples:
    - 'chown: ana: no such user'
    - 'sacctmgr: You are not privileged to perform this operation'
    - 'Your account has expired'
    - 'Only admins can modify wckeys'
    - 'error: Failed to set supplementary groups, initgroups: Operation not permitted'
    - 'You are not authorized to use this service'
    - 'kinit: Client''s credentials have been revoked while getting initial credentials'
    - 'munge: Error: Failed to open keyfile'
    - 'munge.service: Failed with result ''exit-code''.'
    - 'Failed to start MUNGE authentication service.'

- id: auth.daemon-error
  title: A message says that a right was refused
  cause: auth
  tier: error
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '(?:error|fatal): (?:\w+: )?(?:auth/\w+|cred/\w+|auth_[gp]_\w+|cred_[gp]_\w+|slurm_cred_\w+|sack\w*|_?verify_\w*(?:cred|signature)\w*)\b|pam_\w+\(\S+\): (?=.{0,60}?(?:[Aa]ccess denied|auth\w* fail))|sssd\S*: (?=.{0,60}?(?:offline|[Ff]ailed))'
  meaning: A key, token or ticket was missing, expired or refused, or the host does not know the user.
  confirm: ssh {node} 'munge -n | unmunge; id; date'
  fix: Renew the credential. If it is the cluster's own, compare keys, clocks and user databases between the hosts.
  resubmit: after-fix
  examples:
    - 'slurmd: error: cred/munge: the signature does not verify'
    - 'pam_access(sshd:account): access denied for user ana'
    - 'sssd[be]: Backend is offline'
