# Lustre, NFS, GPFS, BeeGFS and Ceph, as their clients and servers log them.

- id: lustre.evicted
  title: The Lustre client was evicted
  cause: filesystem
  tier: decisive
  beats: [nhc.not-mounted]
  owner: admin
  flags: [daemon, fault]
  match:
    - 'This client was evicted by'
  meaning: >-
    A server dropped this node for not answering in time. Unwritten data is lost, and open files return I/O errors.
  confirm: ssh {node} lfs check servers
  fix: >-
    Look for a network fault or memory pressure on the node.{if user} Files that the job was writing may be incomplete,
    so check them before you use them.{end}
  resubmit: helps
  examples:
    - 'LustreError: 167-0: work-OST0004-osc-ffff9a01: This client was evicted by work-OST0004; in progress operations using this service will fail.'

- id: lustre.evicting
  title: A Lustre server evicted a client
  cause: filesystem
  owner: admin
  flags: [daemon]
  match:
    - 'evicting client at '
    - 'haven''t heard from client \S+ \(at '
  meaning: The server gave up on the client at the address shown. The trouble is usually there, not on this server.
  confirm: lnetctl peer show
  fix: Check whether that client crashed or lost its network.
  resubmit: helps
  examples:
    - 'Lustre: work-OST0004: haven''t heard from client 0a1b2c3d (at 192.0.2.14@o2ib) in 227 seconds. I think it''s dead, and I am evicting it.'
    - '### lock callback timer expired after 100s: evicting client at 192.0.2.14@o2ib'

- id: lustre.connection-lost
  title: The connection to Lustre was lost
  cause: filesystem
  owner: admin
  flags: [daemon]
  match:
    - 'Connection to \S+ \(at \S+\) was lost'
  meaning: The node cannot reach a storage target. Jobs that use it stall until the connection is restored.
  confirm: ssh {node} lfs check servers
  fix: If many nodes log it, check that server. If one does, check its fabric link.
  resubmit: helps
  examples:
    - 'Lustre: work-OST0004-osc-ffff9a01: Connection to work-OST0004 (at 192.0.2.201@o2ib) was lost; in progress operations using this service will wait for recovery to complete'
  near_misses:
    - 'Lustre: work-OST0004-osc-ffff9a01: Connection restored to 192.0.2.201@o2ib (at 192.0.2.201@o2ib)'

- id: lustre.request-timeout
  title: A Lustre request timed out
  cause: filesystem
  role: cascade
  tier: minor
  owner: admin
  flags: [daemon]
  match:
    - 'Request sent has (?:timed out for|failed due to network error)'
  meaning: A server did not answer in time, and the client will try again.
  confirm: ssh {node} lfs check servers
  fix: If it recurs, check that server's load and the network to it.
  resubmit: helps
  examples:
    - 'Lustre: 3120:0:(client.c:2210:ptlrpc_expire_one_request()) @@@ Request sent has timed out for slow reply: [sent 1772619000/real 1772619000]'

- id: lustre.no-space
  title: A Lustre target is full or over quota
  cause: disk-full
  owner: user
  flags: [daemon]
  match:
    - 'operation \w+ to node \S+ failed: rc = -(?:28|122)\b'
  meaning: >-
    A write was refused for lack of space or quota. One full target is enough, even if the file system has room.
  confirm: lfs df -h
  fix: Free space or raise the quota, and move files off the full target with lfs migrate.
  resubmit: after-fix
  examples:
    - 'LustreError: 11-0: work-OST0004-osc-ffff9a01: operation ost_write to node 192.0.2.201@o2ib failed: rc = -28'

- id: lustre.operation-failed
  title: A Lustre operation failed
  cause: filesystem
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'operation \w+ to node \S+ failed: rc = -\d+'
  meaning: 'A server answered with an error. The number is an errno: -107 is a lost connection and -5 an I/O error.'
  confirm: ssh {node} lfs check servers
  fix: Read that server's log at the same time.
  resubmit: helps
  examples:
    - 'LustreError: 11-0: work-MDT0000-mdc-ffff9a01: operation ldlm_enqueue to node 192.0.2.200@o2ib failed: rc = -107'

- id: lustre.lbug
  title: Lustre hit an internal error
  cause: filesystem
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'LustreError: .{1,200}?(?:LBUG|ASSERTION\()'
  meaning: A Lustre assertion failed, and the thread or the node has stopped.
  confirm: ssh {node} lctl get_param version
  fix: Reboot the node, and look for the assertion in newer Lustre releases' fixes.
  resubmit: helps
  examples:
    - 'LustreError: 4412:0:(osc_page.c:180:osc_page_delete()) LBUG'

- id: lustre.lnet-timeout
  title: Lustre's network timed out
  cause: interconnect
  owner: admin
  flags: [daemon]
  match:
    - 'Timed out RDMA with '
    - 'LNetError: .{1,120}?Timed out tx'
  meaning: A transfer over the fabric did not complete, so a link or the peer is down.
  confirm: ssh {node} ibstat
  fix: Check the port counters at both ends, and that the peer is up.
  resubmit: helps
  examples:
    - 'LNetError: 2100:0:(o2iblnd_cb.c:3400:kiblnd_check_conns()) Timed out RDMA with 192.0.2.201@o2ib (12)'
    - 'LNetError: 2100:0:(o2iblnd_cb.c:3330:kiblnd_check_txs_locked()) Timed out tx: active_txs, 3 seconds'

- id: lustre.repeats
  title: Lustre left out repeated messages
  cause: benign
  role: warning
  tier: fallout
  owner: admin
  flags: [daemon]
  match:
    - 'Skipped \d+ previous similar message'
  meaning: Lustre limits how often it repeats a message.
  confirm: ssh {node} 'dmesg -T | grep Lustre'
  fix: Read the message before this one.
  resubmit: needless
  examples:
    - 'LustreError: Skipped 14 previous similar messages'

- id: nfs.not-responding
  title: An NFS server is not responding
  cause: filesystem
  owner: admin
  flags: [daemon]
  match:
    - 'nfs: server \S+ not responding(?!, timed out)'
  meaning: The node gets no answer from the file server named. Processes that touch the mount hang until it returns.
  confirm: ssh {node} nfsstat -m
  fix: If many nodes log it, check the server. If one does, check its network.
  resubmit: helps
  examples:
    - 'nfs: server files1 not responding, still trying'
  near_misses:
    - 'nfs: server files1 OK'

- id: nfs.failed
  title: NFS requests are failing
  cause: filesystem
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'nfs: server \S+ not responding, timed out'
    - 'NFS: .{0,60}?Lock reclaim failed'
    - 'NFS: server \S+ error: fileid changed'
  meaning: >-
    The client gave up on a request, or lost its state on the server. Programs see I/O errors or stale file handles.
  confirm: ssh {node} nfsstat -m
  fix: >-
    Check the server, and remount. Use hard mounts for data that jobs write.{if user} Files that the job was writing may
    be incomplete, so check them before you use them.{end}
  resubmit: helps
  examples:
    - 'nfs: server files1 not responding, timed out'
    - 'NFS: nfs4_reclaim_open_state: Lock reclaim failed!'
    - 'NFS: server files1 error: fileid changed'
  near_misses:
    - 'nfs: server files1 not responding, still trying'

- id: gpfs.unmounted
  title: GPFS was unmounted
  cause: filesystem
  tier: decisive
  beats: [nhc.not-mounted]
  owner: admin
  flags: [daemon, fault]
  match:
    - 'MMFS_SYSTEM_UNMOUNT'
    - 'File [Ss]ystem \S+ unmounted by the system'
    - 'MMFS_ABNORMAL_SHUTDOWN'
  meaning: GPFS withdrew the file system from this node, so jobs see stale file handles.
  confirm: ssh {node} mmhealth node show
  fix: >-
    Read /var/adm/ras/mmfs.log.latest, and remount.{if user} Files that the job was writing may be incomplete, so check
    them before you use them.{end}
  resubmit: helps
  examples:
    - 'mmfs: Error=MMFS_SYSTEM_UNMOUNT, ID=0x0A1B2C3D, Tag=4100200'
    - 'File System work unmounted by the system with return code 217 reason code 0'
    - 'mmfs: Error=MMFS_ABNORMAL_SHUTDOWN, ID=0x0A1B2C3D, Tag=4100202'

- id: gpfs.expelled
  title: A node lost its GPFS membership
  cause: filesystem
  tier: decisive
  owner: admin
  flags: [daemon]
  match:
    - 'MMFS_PHOENIX'
    - 'Expelling:? \d+\.\d+\.'
    - 'is being expelled (?:because|due to)'
    - 'Disk lease period expired'
    - 'Lost membership in cluster'
  meaning: A node did not renew its lease or could not reach another, and was removed from the cluster.
  confirm: mmgetstate -a
  fix: Check that node's network and memory at the time, and restart GPFS there.
  resubmit: helps
  examples:
    - '[E] Node 192.0.2.14 (cn014) is being expelled because of an expired lease.'
    - 'mmfs: Error=MMFS_PHOENIX, ID=0x0A1B2C3D, Tag=4100203'
    - '[I] Expelling: 192.0.2.14 (cn014)'
    - '[N] Disk lease period expired in cluster main. Attempting to reacquire lease.'
    - '[E] Lost membership in cluster main. Unmounting file systems.'

- id: gpfs.error
  title: GPFS reported an error
  cause: filesystem
  tier: broad
  owner: admin
  flags: [daemon]
  match:
    - 'Error=MMFS_[A-Z]+'
  meaning: GPFS logged a failure of the kind that the line names.
  confirm: ssh {node} mmhealth node show
  fix: Read /var/adm/ras/mmfs.log.latest at the same time.
  resubmit: helps
  examples:
    - 'mmfs: Error=MMFS_DISKFAIL, ID=0x0A1B2C3D, Tag=4100201'

- id: beegfs.communication
  title: A BeeGFS server cannot be reached
  cause: filesystem
  owner: admin
  flags: [daemon]
  match:
    - 'beegfs: .{1,160}?(?:Communication error|Connect failed on all available routes|Receive failed from)'
  meaning: The client lost a metadata or storage server. Jobs stall, and then get I/O errors.
  confirm: beegfs-check-servers
  fix: Check that server's service and the network to it.
  resubmit: helps
  examples:
    - 'beegfs: solver(4412): NodeConn (acquire stream): Connect failed on all available routes: beegfs-storage store2 [ID: 2]'

- id: ceph.session-lost
  title: The CephFS session was lost
  cause: filesystem
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'ceph: mds\d+ (?:rejected session|reconnect denied|session (?:blocklisted|blacklisted))'
  meaning: The metadata server evicted this client, so the mount refuses all access.
  confirm: ceph osd blocklist ls
  fix: >-
    Remount the file system on the node.{if user} Files that the job was writing may be incomplete, so check them before
    you use them.{end}
  resubmit: helps
  examples:
    - 'ceph: mds0 rejected session'
  near_misses:
    - 'ceph: mds0 reconnect success'

- id: storage.failed
  title: The file system failed a lock or a mount
  cause: filesystem
  tier: broad
  owner: admin
  match:
    - 'OperationalError: (?:disk I/O error|locking protocol)'
    - '\bmount\.(?:lustre|nfs4?): .{0,160}?(?:failed|timed out|access denied)'
  meaning: The shared file system is not there, or does not give the locks that the program needs.
  confirm: ssh {node} findmnt -T {dir}
  fix: Mount it, with locking enabled, or keep the file on a local disk.
  resubmit: after-fix
  examples:
    - 'sqlite3.OperationalError: locking protocol'
    - 'mount.nfs: access denied by server while mounting files1:/home'

- id: ticket.storage
  title: A file system's client reports an error
  cause: filesystem
  tier: failed
  owner: admin
  flags: [last-resort, vague]
  match:
    - 'LustreError: '
    - 'MPI_ERR_IO\b'
    - 'ADIOI_\w+.{0,60}?I/O error'
    - '\.nfs[0-9a-f]+\W{1,3} Device or resource busy'
    - 'NFS: server \S+ not responding'
    - '\[Errno (?:5|116|108)\]'
  meaning: The node had trouble with a shared file system.
  confirm: ssh {node} 'dmesg -T | tail -50'
  fix: Check the file system's servers and the node's mount, then resubmit.
  resubmit: helps
  examples:
    - 'LustreError: 4021:0:(file.c:210:ll_close()) close failed'
    - 'rm: cannot remove .nfs00a1: Device or resource busy'
    - 'NFS: server fs1 not responding'
    - 'MPI_ERR_IO: the write did not complete'
    - 'ADIOI_NFS_OPEN: I/O error'
    - '[Errno 108] in a read'

- id: wording.filesystem
  title: A message says that storage is failing
  cause: filesystem
  tier: broad
  owner: admin
  flags: [last-resort]
  match:
    - '/cvmfs/\S+ (?:Too many levels of symbolic links|Transport endpoint)'
    - '\bmmfs: \[[EX]\]'
    - 'OperationalError\W{1,3}database is locked'
    - '\bmount\.(?:lustre|nfs4?|efs|beegfs|ceph|cifs): (?!trying|timeout set|prog )'
    - 'Error executing action .mount. on'
    - 'Failed to mount (?:FSX|FSx|EFS|NFS|[Ll]ustre)'
    - 'Dependency failed for Remote File Systems'
    - '[Ll]ock\w*\W.{0,60}?(?:Function not implemented|Operation not supported)'
    - 'open failed on a remote node'
    - 'Device or resource busy: ''\S*\.nfs[0-9a-f]'
    - 'Failed to mount /'
    - '\(os error (?:5|116)\)'
    - '[Ee]rrno[ :=]116\b'
  meaning: A read, a write, a lock or a mount failed below the program, in the file system or its client.
  confirm: ssh {node} 'dmesg -T | tail -30'
  fix: Check the mount on {node} and the storage servers. For locks, use a file system that supports them.
  resubmit: helps
  examples:
    - 'mmfs: [E] Connection from 10.1.0.4 timed out'
    - 'mount.lustre: the NID cannot be parsed'
    - 'lockf on index.db gave Operation not supported'
    - 'ls: cannot access /cvmfs/sw.example.org: Too many levels of symbolic links'
    - 'sqlite3.OperationalError: database is locked'
    - 'Error executing action `mount` on resource ''mount[/work]'''
    - 'Failed to mount NFS share /work.'
    - 'systemd[1]: Dependency failed for Remote File Systems.'
    - 'MPI_File_open: open failed on a remote node'
    - '[Errno 16] Device or resource busy: ''.nfs00a1'''
    - 'systemd[1]: Failed to mount /work.'
    - 'read failed (os error 116)'
    - 'read failed with errno 116'
  near_misses:
    - 'Lustre: Mounted scratch-client'
