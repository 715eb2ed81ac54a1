# ssh between a job's nodes.

- id: ssh.host-key
  title: ssh refused a host's key
  cause: auth
  owner: user
  match:
    - 'Host key verification failed'
  meaning: The remote host's key is unknown or has changed, and nobody is there to confirm it.
  confirm: ssh -o BatchMode=yes {node} true
  fix: >-
    Remove the old key with `ssh-keygen -R {node}`, or launch through the scheduler, which needs no ssh.{if admin} A
    shared /etc/ssh/ssh_known_hosts prevents this for all users.{end}
  resubmit: after-fix
  examples:
    - 'Host key verification failed.'
  near_misses:
    - 'Warning: Permanently added ''n014'' (ED25519) to the list of known hosts.'

- id: ssh.login-refused
  title: ssh refused the login
  cause: auth
  owner: user
  match:
    - 'Permission denied \((?:publickey|gssapi|password|keyboard-interactive|hostbased)'
    - 'Permission denied, please try again'
    - 'Too many authentication failures'
  meaning: A launcher or a copy needed ssh without a password, and the remote host refused it.
  confirm: ssh -o BatchMode=yes {node} true
  fix: >-
    Launch through the scheduler, which needs no ssh. Or make a key for use inside the cluster with `ssh-keygen -t
    ed25519`, add its public half to `~/.ssh/authorized_keys`, and run `chmod go-w ~ ~/.ssh`.
  resubmit: after-fix
  examples:
    - 'mira@n014: Permission denied (publickey,gssapi-keyex,password).'
    - 'Permission denied, please try again.'
    - 'Received disconnect from 10.4.0.14 port 22:2: Too many authentication failures'
  near_misses:
    - 'bash: ./run.sh: Permission denied'

- id: ssh.unreachable
  title: ssh could not reach a host
  cause: launch
  tier: broad
  owner: admin
  match:
    - 'ssh: connect to host (?P<node>[A-Za-z0-9][\w.-]*\w) port \d+: (?:Connection refused|No route to host|Connection timed out|Network is unreachable)'
    - 'ssh: Could not resolve hostname'
    - '(?:ssh|kex)_exchange_identification: '
  meaning: >-
    The remote shell that starts the job's other processes could not connect. The host is down or misnamed, or its sshd
    refuses connections.
  confirm: ssh -v {node} true
  fix: Check the name and the host's sshd. A launcher that uses the scheduler needs no ssh.
  resubmit: helps
  examples:
    - 'ssh: connect to host n014 port 22: Connection refused'
    - 'ssh: Could not resolve hostname n014-ib: Name or service not known'
    - 'kex_exchange_identification: read: Connection reset by peer'
  near_misses:
    - 'debug1: Connecting to n014 port 22.'
