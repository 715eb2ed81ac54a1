# The C library's error texts, whichever program prints them.

- id: errno.no-space
  title: No space left on the device
  cause: disk-full
  tier: decisive
  owner: admin
  match:
    - '[Nn]o space left on (?:the )?device'
    - '(?:rror|code|errno)(?:: |=|: ''|='')ENOSPC\b'
  meaning: A write failed because the file system is full. That may be the node's own /tmp or /dev/shm.
  confirm: ssh {node} df --output=target,pcent,ipcent{if dir} {dir}{end}
  fix: >-
    {if admin}Free space {if path}on the file system of {path}{else}where the job writes{end}; look at inodes as well as
    blocks. If the job filled it, point its output and TMPDIR at a larger one.{else}If the job itself writes very much,
    point its output and TMPDIR at a larger file system. Check the files that it wrote last: they may be cut short.{end}
  resubmit: after-fix
  examples:
    - 'OSError: [Errno 28] No space left on device'
    - 'write failed, code: ''ENOSPC'''
  near_misses:
    - '120 GB of space left on device /dev/sdb1'

- id: errno.quota
  title: Disk quota exceeded
  cause: disk-full
  tier: decisive
  owner: user
  match:
    - '[Dd]is[kc] quota exceeded'
    - '(?:rror|code|errno)(?:: |=|: ''|='')EDQUOT\b|write failed, (?:user|group|project) (?:block|file) limit reached'
  meaning: >-
    A write failed because a quota is used up: the user's, the group's or the project's, of bytes or of files.
  confirm: quota -s
  fix: >-
    Delete or move files{if path} on the file system of {path}{end}, or write to scratch. `quota -s` shows the count of
    files as well as their size; caches such as ~/.cache and ~/.conda often hold most of both.
  resubmit: after-fix
  examples:
    - 'cp: error writing ''run4/state.nc'': Disk quota exceeded'
    - 'sdb1: write failed, user block limit reached.'
    - 'Error: write failed, code: ''EDQUOT'''
  near_misses:
    - 'Disk quotas for user mira (uid 4107):'

- id: errno.stale-handle
  title: Stale file handle
  cause: filesystem
  tier: decisive
  owner: admin
  match:
    - '[Ss]tale (?:NFS )?file handle'
  meaning: >-
    The file server no longer knows a file that the job had open: another host replaced it, or the mount was lost.
  confirm: ssh {node} 'dmesg -T | tail -n 40'
  fix: >-
    {if admin}Check that no other job deletes or replaces the same files. If none does, remount the file system on
    {node}.{else}If another job of yours deletes or replaces {if path}{path}{else}the same files{end} while this one
    runs, give each job its own copy.{end}
  resubmit: helps
  examples:
    - 'cat: params.in: Stale file handle'
    - 'ls: cannot access /proj/a: Stale NFS file handle'

- id: errno.io-error
  title: Input/output error
  cause: filesystem
  beats: [loader.missing-library, python.import-error]
  owner: admin
  match:
    - '(?:^ ?|[:\],-] |[(=]|[=(][''"]|[:=,] [''"]|= )(?:[Ii]nput/[Oo]utput error|Remote I/O error)(?! - [A-Z])'
  meaning: >-
    The file system failed a read or a write{if path} of {path}{end}.{if admin} The usual reasons are an evicted client,
    a server that is down, or a bad disk.{end}
  confirm: ssh {node} 'dmesg -T | tail -n 40'
  fix: >-
    {if admin}Check the storage and the mounts on {node} for that time.{else}Check the files that the job was writing:
    they may be damaged.{end}
  resubmit: helps
  examples:
    - 'tar: frames.tar: Cannot write: Input/output error'
    - 'OSError: [Errno 121] Remote I/O error'
  near_misses:
    - 'Could "Input/output error" come from the disk?'
    - 'OFI poll failed (ofi_events.c:900:handle_cq_error:Input/output error - CANCELED)'

- id: errno.read-only
  title: Read-only file system
  cause: filesystem
  owner: admin
  match:
    - '(?:^ ?|[:\],=] |\()[Rr]ead-only file ?system(?! is\b)'
  meaning: >-
    The job wrote to {if path}{path}, which is on {end}a file system that is mounted read-only, by design or because of
    errors.
  confirm: ssh {node} findmnt -O ro
  fix: >-
    {if admin}If it should be writable, repair and remount it on {node}. Otherwise the job must write to scratch, bound
    into its container if it uses one.{else}If that place is not meant for writing, as in a container image or a
    software tree, write to scratch instead.{end}
  resubmit: after-fix
  examples:
    - 'mkdir: cannot create directory ''/data/run9'': Read-only file system'
  near_misses:
    - 'The image is a read-only file system.'

- id: errno.mount-lost
  title: A mounted file system went away
  cause: filesystem
  owner: admin
  match:
    - 'Cannot send after transport endpoint shutdown'
    - '(?:cannot (?:access|open|stat|create|read)|failed to access|cd: |df: |ls: ).{1,200}?: (?:Transport endpoint is not connected|Host is down)'
    - '\[Errno 107\] Transport endpoint is not connected: [''"]'
    - '[:\]] Structure needs cleaning'
    - 'OSError: \[Errno (?:107\] Transport endpoint is not connected|112\] Host is down|70\] Communication error on send)'
  meaning: The node lost its connection to a file system, or the file system is damaged.
  confirm: ssh {node} 'dmesg -T | tail -n 40'
  fix: >-
    Remount or repair the file system on {node}.{if user} Check the files that the job was writing: they may be cut
    short.{end}
  resubmit: helps
  examples:
    - 'OSError: [Errno 108] Cannot send after transport endpoint shutdown: ''a.h5'''
    - 'ls: cannot access ''/mnt/pool'': Transport endpoint is not connected'
    - 'OSError: [Errno 107] Transport endpoint is not connected: ''/mnt/pool/x'''
    - 'rm: cannot remove ''old/a'': Structure needs cleaning'
    - 'OSError: [Errno 107] Transport endpoint is not connected'
  near_misses:
    - 'getpeername failed: Transport endpoint is not connected'

- id: errno.no-locks
  title: The file system refuses locks
  cause: filesystem
  owner: admin
  match:
    - '[:\]] No locks available'
    - 'flock.{0,60}?Function not implemented|File locking failed in ADIOI_Set_lock'
    - '(?:flock|fcntl|lockf|lock).{0,80}?(?:Unknown error 524|errno ?= ?524\b)'
  meaning: The program asked for a file lock, and the mount does not provide locks or its lock service is down.
  confirm: ssh {node} findmnt -t nfs,nfs4,lustre
  fix: >-
    Mount Lustre with flock, or restart the NFS lock service.{if user} Meanwhile, keep the locked file on the node's own
    disk, under $TMPDIR.{end}
  resubmit: after-fix
  examples:
    - 'OSError: [Errno 37] No locks available'
    - 'flock: 9: Function not implemented'
    - 'flock(9, 2) failed: Unknown error 524'
    - 'File locking failed in ADIOI_Set_lock(fd 1A,cmd F_SETLKW/7,type F_WRLCK/1,whence 0)'

- id: errno.open-files
  title: Too many open files
  cause: resource-limit
  beats: [loader.missing-library, python.import-error]
  owner: user
  match:
    - 'Too many open files|[:\],] too many open files'
    - 'inotify (?:watch|instance) limit reached|limit for number of file watchers reached|(?:rror|code|errno)(?:: |=|: ''|='')EMFILE\b|filedescriptor out of range in select'
  meaning: The process reached its limit on open files and sockets.
  confirm: ssh {node} 'ulimit -Sn; ulimit -Hn'
  fix: >-
    Put `ulimit -n hard` in {script}, before the program starts. If the count grows without end, the program is not
    closing its files.
  resubmit: after-fix
  examples:
    - 'OSError: [Errno 24] Too many open files: ''tile_1021.tif'''
    - 'OSError: inotify watch limit reached'
    - 'open tiles/7.tif: too many open files'
    - 'Error: System limit for number of file watchers reached, watch ''src'''
    - '  code: ''EMFILE'','
    - 'ValueError: filedescriptor out of range in select()'
  near_misses:
    - 'Maybe it has too many open files?'

- id: errno.no-memory
  title: Cannot allocate memory
  cause: out-of-memory
  beats: [loader.missing-library, python.import-error]
  owner: user
  match:
    - '(?:^ ?|[:\],=-] |[(:''])[Cc]annot allocate memory(?! in static TLS)'
    - ': memory exhausted'
  meaning: 'The kernel refused the process more memory: the node is full, or a limit on address space was reached.'
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or run fewer processes on each node. If
    little was in use, check `ulimit -v` inside the job.
  resubmit: after-fix
  examples:
    - 'OSError: [Errno 12] Cannot allocate memory'
    - 'sort: memory exhausted'
  near_misses:
    - 'libgomp.so.1: cannot allocate memory in static TLS block'

- id: errno.process-limit
  title: Cannot start another process or thread
  cause: resource-limit
  owner: user
  match:
    - 'fork: (?:retry: )?(?:Resource temporarily unavailable|No child processes)'
    - '(?:pthread_create|[Tt]hread creation failed|fork\(\)|[Cc]annot fork|[Ff]ailed to (?:fork|spawn thread|create thread)|[Uu]nable to fork).{0,80}?[Rr]esource temporarily unavailable'
    - 'can''t start new thread|unable to create (?:new )?native thread|runtime: failed to create new OS thread|blas_thread_init: (?:pthread_create|RLIMIT_NPROC)|return code from pthread_create\(\) is 11'
    - 'what\(\): +Resource temporarily unavailable'
    - 'BlockingIOError: \[Errno 11\] Resource temporarily unavailable|[Ff]ailed to create (?:new )?thread|system_error.{0,60}?Resource temporarily unavailable|Error: spawn \S+ EAGAIN'
    - '(?:failed to execute \S+|[Ff]ork(?: failed)?|clone\(\)|setuid): Resource temporarily unavailable'
    - '(?:Failed to start thread "|Cannot create worker GC thread|pthread_create failed \(EAGAIN\)|pthread_create has failed|ThreadPoolBuildError|Thread \S+ creation via pthread_create)'
  meaning: >-
    The user's limit on processes and threads was reached, or there was no address space for another thread's stack.
  confirm: ssh {node} 'ulimit -u -v -s'
  fix: >-
    Set OMP_NUM_THREADS and OPENBLAS_NUM_THREADS to the cores of one task{if cpu_count}, as with `export
    OMP_NUM_THREADS={cpu_count}`{end}, and start fewer processes. Otherwise raise `ulimit -u`.
  resubmit: after-fix
  examples:
    - 'run.sh: fork: retry: Resource temporarily unavailable'
    - 'libgomp: Thread creation failed: Resource temporarily unavailable'
    - 'java.lang.OutOfMemoryError: unable to create new native thread'
    - '  what():  Resource temporarily unavailable'
    - 'BlockingIOError: [Errno 11] Resource temporarily unavailable'
    - 'su: failed to execute /bin/bash: Resource temporarily unavailable'
    - '[warning][os,thread] pthread_create failed (EAGAIN) for attributes: stacksize: 1024k'
    - 'RuntimeError: can''t start new thread'
    - 'runtime: failed to create new OS thread (have 7 already; errno=11)'
    - 'OpenBLAS blas_thread_init: RLIMIT_NPROC 512 current, 512 max'
    - 'ERROR; return code from pthread_create() is 11'
    - 'sort: Failed to create thread 9'
    - 'std::system_error in pool.cc (Resource temporarily unavailable)'
    - 'Error: spawn /usr/bin/git EAGAIN'
    - '[warning][os,thread] Failed to start thread "worker-12"'
    - '# Cannot create worker GC thread. Out of system resources.'
    - 'what():  pthread_create has failed: error 11'
    - 'pool not started: ThreadPoolBuildError { kind: IOError(Os { code: 11 }) }'
    - 'Thread tf_pool creation via pthread_create() failed.'
  near_misses:
    - 'recv: Resource temporarily unavailable'

- id: errno.file-too-large
  title: File size limit exceeded
  cause: resource-limit
  owner: user
  match:
    - 'File ?size limit exceeded'
    - '[:\]] File too large'
  meaning: A file grew past the job's file size limit, or past the largest size that the file system allows.
  confirm: ssh {node} 'ulimit -f'
  fix: Raise `ulimit -f` or the queue's file limit, or split the output into smaller files.
  resubmit: after-fix
  examples:
    - 'job.sh: line 8: 5521 File size limit exceededwriter big.dat'
    - 'OSError: [Errno 27] File too large'
  near_misses:
    - 'Is the file too large to copy?'

- id: errno.argument-list
  title: Argument list too long
  cause: resource-limit
  tier: broad
  owner: user
  flags: [survivable]
  match:
    - '[:\]] Argument list too long'
  meaning: >-
    A command's arguments and environment passed the kernel's size limit, usually because a wildcard matched many
    files.
  confirm: getconf ARG_MAX
  fix: Pass the names with `find ... -exec COMMAND {} +` or xargs, or in a list file.
  resubmit: after-fix
  examples:
    - 'job.sh: line 12: /usr/bin/rm: Argument list too long'

- id: errno.no-such-file
  title: A file or directory is missing
  cause: environment
  tier: minor
  owner: user
  flags: [general, survivable]
  match:
    - '(?:^ ?|[:\],=-] |[(:''])[Nn]o such file or directory(?! \(ignored\))'
  meaning: >-
    {if path}The job needed {path}, which does not exist on the node.{else}A path that the job used does not exist on
    the node.{end}{if relative} A relative path starts at {workdir}, unless the script changes directory.{end}
  confirm: '{if admin}ssh {node} {end}ls -ld {full_path}'
  fix: >-
    Correct the path, or create {if path}it{else}the file{end} before the job needs it.{if relative}{if submit_dir} `cd
    {submit_dir}` in the script goes to the directory that the job was submitted from.{end}{else} If it exists on the
    login node, its file system may not be mounted on the compute nodes, as is usual for /tmp.{end}
  resubmit: after-fix
  examples:
    - 'cat: mesh.cfg: No such file or directory'
  near_misses:
    - 'unable to open mca_btl_x: libx.so: cannot open shared object file: No such file or directory (ignored)'

- id: errno.permission
  title: Permission denied
  cause: environment
  tier: minor
  owner: user
  flags: [general, survivable]
  match:
    - '(?:^ ?|[:\],=-] |[(:''])[Pp]ermission denied(?! \((?:publickey|gssapi|password)|, please try)'
  meaning: The job may not read, write or run {if path}{path}{else}a file{end}, or may not enter a directory above it.
  confirm: namei -l {full_path}
  fix: >-
    `namei -l {full_path}` shows which part of the path is closed. Correct its mode or group, or use a directory of your
    own. A path that starts at / by surprise means that a variable was not set.
  resubmit: after-fix
  examples:
    - 'mkdir: cannot create directory ''/results'': Permission denied'
  near_misses:
    - 'mira@n12: Permission denied (publickey,password).'

- id: errno.broken-pipe
  title: The other end of a pipe went away
  cause: unknown
  role: cascade
  owner: user
  match:
    - 'BrokenPipeError: |(?:write error|standard output''?): Broken pipe'
  meaning: The process wrote to another one that had already ended.
  confirm: '{record}'
  fix: Find why the other process ended; its error stands earlier in {output}. After `| head` this is harmless.
  resubmit: after-fix
  examples:
    - 'BrokenPipeError: [Errno 32] Broken pipe'
    - 'cat: write error: Broken pipe'
  near_misses:
    - '    except BrokenPipeError:'

- id: errno.ipc-limit
  title: A limit on shared memory or mappings was reached
  cause: resource-limit
  tier: decisive
  beats: [errno.no-space]
  owner: admin
  match:
    - '(?:shmget|semget|msgget|sem_open)\S{0,60}.{0,80}?(?:No space left on device|Cannot allocate memory)|vm\.max_map_count|tried to allocate too many memory regions'
  meaning: >-
    The kernel ran out of System V segments, semaphores or memory mappings. The text may speak of space, but no disk
    is full.
  confirm: ssh {node} 'ipcs -u; ipcs -l; sysctl vm.max_map_count'
  fix: >-
    Remove segments that dead jobs left with ipcrm, or raise the limit.{if user} Meanwhile, fewer processes on each node
    may get the job through.{end}
  resubmit: after-fix
  examples:
    - 'semget() failed: No space left on device'
    - 'mapping failed; raise vm.max_map_count'
    - 'BLAS : Program is Terminated. Because you tried to allocate too many memory regions.'

- id: ticket.disk-full
  title: A file system is full
  cause: disk-full
  tier: broad
  beats: [python.file-not-found]
  owner: user
  flags: [general]
  match:
    - 'No usable temporary directory found|OSError: \d+ requested and \d+ written|: No space left\b|\[Errno (?:28|122)\]'
  meaning: The file system has no room left, for anyone or for this user.
  confirm: df -h . /tmp; quota -s
  fix: Delete or move files, or write to another file system.
  resubmit: after-fix
  examples:
    - 'OSError: 8192 requested and 4096 written'
    - 'FileNotFoundError: No usable temporary directory found in [''/tmp'']'
    - 'write_frame: No space left'
    - 'OSError: [Errno 122] while saving'
