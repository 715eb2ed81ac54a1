# The Linux kernel's log: memory kills, hardware, hangs and links.

- id: kernel.oom-cgroup
  title: The kernel killed a process over its limit
  cause: out-of-memory
  tier: limit
  beats: [slurm.time-limit, lsf.term-runlimit, pbs.walltime, kernel.oom-node]
  owner: user
  flags: [daemon, step]
  match:
    - 'oom_memcg=\S*?/(?:job_|job\.|jobid/|torque/)(?P<job>\d+)'
    - 'killed as a result of limit of \S*?/(?:job_|job\.|jobid/|torque/)(?P<job>\d+)'
    - 'constraint=CONSTRAINT_MEMCG'
    - 'killed as a result of limit of'
    - 'Memory cgroup out of memory'
  meaning: >-
    A job reached the memory limit of its cgroup and the kernel killed one of its processes. Other jobs on the node are
    safe.
  confirm: ssh {node} 'dmesg -T | grep -i oom'
  fix: Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or run fewer tasks on each node.
  resubmit: after-fix
  examples:
    - 'oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=step_0,mems_allowed=0-1,oom_memcg=/slurm/uid_2041/job_8601,task_memcg=/slurm/uid_2041/job_8601/step_0,task=solver,pid=4412,uid=2041'
    - 'Task in /lsf/main/job.8602.4400.1772619000 killed as a result of limit of /lsf/main/job.8602.4400.1772619000'
    - 'Memory cgroup out of memory: Killed process 4412 (solver) total-vm:9100200kB, anon-rss:4190000kB'
  near_misses:
    - 'Memory cgroup stats for /slurm/uid_2041/job_8601:'

- id: kernel.oom-node
  title: The whole node ran out of memory
  cause: out-of-memory
  tier: limit
  owner: admin
  flags: [daemon, fault]
  match:
    - 'global_oom,task_memcg=\S*?/(?:job_|job\.|jobid/|torque/)(?P<job>\d+)'
    - 'oom-kill:constraint=CONSTRAINT_(?:NONE|CPUSET|MEMORY_POLICY)'
    - 'Out of memory(?: \(oom_kill_allocating_task\))?: Kill(?:ed)? process'
  meaning: The node's memory was exhausted and the kernel chose a victim, which may be an innocent job or a daemon.
  confirm: ssh {node} 'dmesg -T | grep -i "out of memory"'
  fix: >-
    Find the largest process in the kernel's table. Enforce memory limits with cgroups, and reserve memory for the
    system.
  resubmit: helps
  examples:
    - 'oom-kill:constraint=CONSTRAINT_NONE,nodemask=(null),cpuset=/,mems_allowed=0-1,global_oom,task_memcg=/system.slice/slurmstepd.scope/job_8603/step_0/user/task_0,task=solver,pid=4412,uid=2041'
    - 'Out of memory: Killed process 4412 (solver) total-vm:260100200kB, anon-rss:251000000kB'
  near_misses:
    - 'Memory cgroup out of memory: Killed process 4412 (solver)'

- id: kernel.oom-report
  title: Part of an OOM killer report
  cause: out-of-memory
  role: cascade
  tier: minor
  owner: user
  flags: [daemon]
  match:
    - 'invoked oom-killer: '
    - 'oom_reaper: reaped process'
    - 'Killed process \d+ \(.{1,20}?\),? (?:UID \d+, )?total-vm'
    - 'Killed process \d+, UID \d+, \('
  meaning: The kernel's memory killer ran. The process that invoked it need not be the one killed.
  confirm: ssh {node} 'dmesg -T | grep -i oom'
  fix: Read the "Killed process" line of the same report for the victim and the limit.
  resubmit: after-fix
  examples:
    - 'solver invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0'
    - 'Killed process 4412, UID 2041, (solver) total-vm:9100200kB, anon-rss:4190000kB'
    - 'oom_reaper: reaped process 4412 (solver), now anon-rss:0kB, file-rss:0kB, shmem-rss:0kB'
    - 'Killed process 4412 (solver) total-vm:9100200kB, anon-rss:4190000kB, file-rss:0kB'

- id: kernel.page-allocation
  title: The kernel could not allocate pages
  cause: out-of-memory
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'page allocation failure[:.] order:'
  meaning: Memory is short or fragmented, so a driver did not get a contiguous block.
  confirm: ssh {node} cat /proc/buddyinfo
  fix: If it recurs, raise vm.min_free_kbytes or compact memory between jobs.
  resubmit: needless
  examples:
    - 'kworker/3:1: page allocation failure: order:5, mode:0x40cc0(GFP_KERNEL)'

- id: kernel.memory-uncorrected
  title: Uncorrectable memory error
  cause: hardware
  tier: decisive
  beats: [kernel.panic, slurm.node-down, slurm.node-rebooted]
  owner: admin
  flags: [daemon, fault]
  match:
    - 'EDAC (?:\w+ )?MC\d+: \d+ UE '
    - 'Memory failure: 0x[0-9a-f]+: '
    - 'MCE: Killing \S+ due to hardware memory corruption'
    - 'Uncorrected hardware memory error'
    - 'Hardware Error\]: Uncorrected'
  meaning: >-
    A memory module returned data that could not be corrected. The process that owned it, or the whole node, dies.
  confirm: ssh {node} ras-mc-ctl --error-count
  fix: >-
    Drain {node} and replace the DIMM.{if drain} `{drain}` drains it.{end}{if user}{if exclude} Meanwhile, `{exclude}`
    keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'EDAC MC1: 1 UE memory read error on CPU_SrcID#0_MC#1_Chan#0_DIMM#0 (channel:0 slot:0)'
    - 'Memory failure: 0x3c41a2: recovery action for dirty LRU page: Recovered'
    - 'MCE: Killing solver:4412 due to hardware memory corruption fault at 7f3c41a2000'
    - 'mce: Uncorrected hardware memory error in user-access at 3c41a2000'
    - '[Hardware Error]: Uncorrected, software restartable error.'
  near_misses:
    - 'EDAC MC1: 1 CE memory read error on CPU_SrcID#0_MC#1_Chan#0_DIMM#0'

- id: kernel.machine-check
  title: Fatal machine check
  cause: hardware
  tier: decisive
  beats: [kernel.panic, slurm.node-down, slurm.node-rebooted]
  owner: admin
  flags: [daemon, fault]
  match:
    - 'not syncing: Fatal (?:local )?[Mm]achine check'
    - 'Machine Check Exception: '
    - 'Hardware Error\]: event severity: fatal'
    - 'Processor context corrupt'
    - 'not syncing: Fatal hardware error'
  meaning: The processor reported a hardware error that it could not recover from.
  confirm: ssh {node} ipmitool sel elist
  fix: >-
    Drain {node} and give the vendor its event log.{if drain} `{drain}` drains it.{end}{if user}{if exclude} Meanwhile,
    `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'Kernel panic - not syncing: Fatal Machine check'
    - 'mce: [Hardware Error]: CPU 12: Machine Check Exception: 5 Bank 4: b200000000070005'
    - '{1}[Hardware Error]: event severity: fatal'
    - 'mce: [Hardware Error]: Machine check: Processor context corrupt'
    - 'Kernel panic - not syncing: Fatal hardware error!'

- id: kernel.corrected-error
  title: Corrected hardware errors
  cause: hardware
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'EDAC (?:\w+ )?MC\d+: (?:\d+ CE |HANDLING MCE MEMORY ERROR)'
    - 'Machine check events logged'
    - 'CMCI storm detected'
    - 'Hardware Error\]: (?:event severity: corrected|Corrected error|It has been corrected|CPU \d+: Machine Check: )'
    - 'PCIe Bus Error: severity=Correct'
    - '[Cc]orrected memory errors on page'
  meaning: The hardware corrected an error and no job was harmed. A rising rate on one part predicts its failure.
  confirm: ssh {node} ras-mc-ctl --summary
  fix: Watch the count, and replace the part if it keeps growing.
  resubmit: needless
  examples:
    - 'EDAC MC1: 3 CE memory read error on CPU_SrcID#0_MC#1_Chan#0_DIMM#0 (channel:0 slot:0)'
    - 'mce: [Hardware Error]: Machine check events logged'
    - 'mcelog: Corrected memory errors on page 1f3000 exceed threshold 10 in 24h'
    - 'mce: CMCI storm detected: switching to poll mode'
    - '{1}[Hardware Error]: event severity: corrected'
    - 'pcieport 0000:3a:00.0: PCIe Bus Error: severity=Corrected, type=Physical Layer'
  near_misses:
    - 'EDAC MC0: Giving out device to module skx_edac'

- id: kernel.pcie-error
  title: Uncorrected PCIe error
  cause: hardware
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'PCIe Bus Error: severity=Uncorrect'
    - 'AER: (?:Multiple )?Uncorrect\w+ \(Fatal\)'
  meaning: The link to a card such as a GPU, network adapter or NVMe drive failed.
  confirm: ssh {node} lspci -tv
  fix: >-
    Drain {node}, then reseat or replace the card or its riser.{if drain} `{drain}` drains it.{end}{if user}{if exclude}
    Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'pcieport 0000:3a:00.0: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer'
    - 'pcieport 0000:3a:00.0: AER: Uncorrected (Fatal) error received: 0000:3b:00.0'
  near_misses:
    - 'pcieport 0000:3a:00.0: PCIe Bus Error: severity=Corrected, type=Physical Layer'

- id: kernel.throttled
  title: The processor is too hot
  cause: hardware
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'temperature (?:is )?above threshold, cpu clock (?:is )?throttled'
  meaning: The processor slowed itself to cool down, so jobs on this node run slowly.
  confirm: ssh {node} ipmitool sdr type Temperature
  fix: Check the fans, the heat sink and the inlet temperature.
  resubmit: needless
  examples:
    - 'CPU12: Core temperature above threshold, cpu clock throttled (total events = 41)'
  near_misses:
    - 'CPU12: Core temperature/speed normal'

- id: kernel.disk-error
  title: A local disk is failing
  cause: hardware
  tier: decisive
  beats: [kernel.local-filesystem]
  owner: admin
  flags: [daemon, fault]
  match:
    - '(?:Buffer I/O error on dev(?:ice)? |I/O error, dev |critical medium error, dev )(?!loop|sr\d|fd\d)'
    - 'Sense Key ?: (?:Medium|Hardware) Error'
    - 'Unrecovered read error'
    - 'nvme\d+: (?:controller is down|Device not ready; aborting)'
    - 'Disk failure on \w+, disabling device'
    - 'ata\d+\.\d+: (?:failed command: |error: \{ UNC)'
    - 'Currently unreadable \(pending\) sectors'
    - 'Offline uncorrectable sectors'
    - 'self-assessment test result: FAILED'
  meaning: A read or write failed on one of the node's own drives.
  confirm: ssh {node} 'lsblk; dmesg -T | grep -i error | tail'
  fix: >-
    Drain {node} and replace the drive.{if drain} `{drain}` drains it.{end}{if user}{if exclude} Meanwhile, `{exclude}`
    keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'blk_update_request: I/O error, dev sda, sector 81920 op 0x0:(READ)'
    - 'nvme nvme0: controller is down; will reset: CSTS=0xffffffff'
    - 'ata3.00: failed command: READ FPDMA QUEUED'
    - 'sd 0:0:0:0: [sda] tag#3 Sense Key : Medium Error [current]'
    - 'sd 0:0:0:0: [sda] tag#3 Add. Sense: Unrecovered read error'
    - 'md/raid1:md0: Disk failure on sdb1, disabling device.'
    - 'smartd[912]: Device: /dev/sda [SAT], 8 Currently unreadable (pending) sectors'
    - 'smartd[912]: Device: /dev/sda [SAT], 8 Offline uncorrectable sectors'
    - 'SMART overall-health self-assessment test result: FAILED!'
  near_misses:
    - 'blk_update_request: I/O error, dev fd0, sector 0'

- id: kernel.local-filesystem
  title: A local file system is damaged
  cause: filesystem
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'Remounting filesystem read-only'
    - 'EXT4-fs error \(device'
    - 'XFS \(\S+\): .{0,80}?(?:Shutting down filesystem|[Cc]orruption detected|[Ff]ilesystem has been shut down)'
  meaning: The kernel found errors in a local file system and may have stopped writing to it.
  confirm: ssh {node} findmnt -O ro
  fix: >-
    Drain {node}, check the drive, and repair the file system.{if drain} `{drain}` drains it.{end}{if user}{if exclude}
    Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'EXT4-fs (sda3): Remounting filesystem read-only'
    - 'EXT4-fs error (device sda3): ext4_find_entry:1455: inode #2: comm ls: reading directory lblock 0'
    - 'XFS (sda3): Corruption detected. Unmount and run xfs_repair'
  near_misses:
    - 'EXT4-fs (sda3): mounted filesystem with ordered data mode'

- id: kernel.lockup
  title: A processor is stuck in the kernel
  cause: node-failure
  owner: admin
  flags: [daemon, fault, silence]
  match:
    - 'BUG: soft lockup - CPU'
    - 'Watchdog detected hard LOCKUP'
    - 'rcu_(?:sched|preempt) (?:self-)?detected stall'
  meaning: A processor ran kernel code for many seconds without yielding, and the node may stop answering.
  confirm: ssh {node} 'dmesg -T | grep -A30 -i lockup'
  fix: Reboot if it does not recover. The stack trace names the driver or file system to update.
  resubmit: helps
  examples:
    - 'watchdog: BUG: soft lockup - CPU#7 stuck for 23s! [solver:4412]'
    - 'NMI watchdog: Watchdog detected hard LOCKUP on cpu 7'
    - 'rcu: INFO: rcu_sched self-detected stall on CPU'

- id: kernel.panic
  title: The kernel crashed
  cause: node-failure
  tier: decisive
  beats: [slurm.node-down, slurm.node-rebooted]
  owner: admin
  flags: [daemon, fault]
  match:
    - 'Kernel panic - not syncing'
    - 'BUG: unable to handle (?:kernel|page fault)'
    - 'BUG: kernel NULL pointer dereference'
    - 'kernel BUG at '
  meaning: The kernel hit a fatal error. The node has rebooted or cannot be trusted until it does.
  confirm: ssh {node} ls /var/crash
  fix: Reboot the node and resubmit its jobs. The stack trace names the module at fault.
  resubmit: helps
  examples:
    - 'BUG: kernel NULL pointer dereference, address: 0000000000000010'
    - 'Kernel panic - not syncing: Attempted to kill init! exitcode=0x0000000b'
    - 'BUG: unable to handle page fault for address: ffff9a0100000010'
    - 'kernel BUG at mm/slub.c:379!'

- id: kernel.hung-task
  title: A process is stuck waiting for I/O
  cause: filesystem
  role: cascade
  tier: failed
  owner: admin
  flags: [daemon]
  match:
    - 'INFO: task .{1,40}? blocked for more than \d+ seconds'
  meaning: >-
    A process has waited for minutes inside the kernel, usually on a hung file system. It cannot be killed meanwhile.
  confirm: ssh {node} "ps -eo stat,pid,wchan:30,comm | grep ^D"
  fix: Find the file system in the stack trace and check its servers.
  resubmit: helps
  examples:
    - 'INFO: task solver:4412 blocked for more than 120 seconds.'

- id: kernel.segfault
  title: A program crashed on the node
  cause: app-crash
  tier: minor
  owner: user
  flags: [daemon]
  match:
    - '\]: segfault at [0-9a-f]+ ip '
    - 'traps: .{1,40}? (?:general protection|trap invalid opcode|trap divide error)'
  meaning: A user's program made an invalid access. This says nothing against the node.
  confirm: ssh {node} coredumpctl list
  fix: Debug the program, starting with the object named at the end of the line.
  resubmit: after-fix
  examples:
    - 'solver[4412]: segfault at 0 ip 000055d0c0a01139 sp 00007ffc1a2b3c40 error 4 in solver[55d0c0a01000+1000]'
    - 'traps: solver[4412] trap invalid opcode ip:401136 sp:7ffc1a2b3c40 error:0'

- id: kernel.table-full
  title: A kernel table is full
  cause: resource-limit
  owner: admin
  flags: [daemon]
  match:
    - 'VFS: file-max limit \d+ reached'
    - 'nf_conntrack: table full, dropping packet'
    - 'neighbou?r table overflow'
    - 'fork rejected by pids controller'
  meaning: The node reached its limit on open files, tracked connections, neighbours or processes.
  confirm: ssh {node} sysctl fs.file-nr net.netfilter.nf_conntrack_max net.ipv4.neigh.default.gc_thresh3
  fix: Find the job that uses them up, or raise the limit that the line names.
  resubmit: helps
  examples:
    - 'VFS: file-max limit 1620000 reached'
    - 'nf_conntrack: nf_conntrack: table full, dropping packet'
    - 'neighbour: arp_cache: neighbor table overflow!'
    - 'cgroup: fork rejected by pids controller in /system.slice/sshd.service'

- id: kernel.link-down
  title: A network link went down
  cause: interconnect
  owner: admin
  flags: [daemon, fault]
  match:
    - 'mlx[45]_(?:core|en):? .{1,40}?Link [Dd]own'
    - 'NIC Link is Down'
    - 'Port module event\[error\]'
    - 'hfi1_\d+: .{0,40}?[Ll]ink down'
    - 'NETDEV WATCHDOG: .{1,60}?transmit queue \d+ timed out'
    - '\bib\d: (?:transmit timeout|queue stopped|multicast join failed)'
  meaning: A port lost its link or stopped sending. Jobs that span nodes or use shared storage through it fail.
  confirm: ssh {node} 'ibstat; ip -br link'
  fix: Check the cable, the transceiver and the switch port.
  resubmit: helps
  examples:
    - 'mlx5_core 0000:5e:00.0 ib0: Link down'
    - 'NETDEV WATCHDOG: eth0 (ixgbe): transmit queue 3 timed out'
    - 'ib0: transmit timeout: latency 2100 msecs'
    - 'ixgbe 0000:18:00.0 eth0: NIC Link is Down'
    - 'mlx5_core 0000:5e:00.0: Port module event[error]: module 0, Cable error, Power budget exceeded'
    - 'hfi1 0000:5e:00.0: hfi1_0: Link down, reason 0x5'
  near_misses:
    - 'mlx5_core 0000:5e:00.0 ib0: Link up'

- id: kernel.adapter-failed
  title: The fabric adapter has failed
  cause: interconnect
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'device''s health compromised'
    - 'mlx5_core .{1,80}?(?:Fatal error \d+ detected|Will cause a leak of a command resource)'
    - 'mlx4_core .{1,60}?Internal error detected'
  meaning: The adapter's firmware stopped responding.
  confirm: ssh {node} ibstat
  fix: >-
    Drain and reboot {node}. Update the firmware or replace the adapter if it recurs.{if drain} `{drain}` drains
    it.{end}{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'mlx5_core 0000:5e:00.0: poll_health:812:(pid 0): device''s health compromised - reached miss count'
    - 'mlx5_core 0000:5e:00.0: wait_func:1137:(pid 912): ALLOC_UAR(0x802) timeout. Will cause a leak of a command resource'
    - 'mlx4_core 0000:5e:00.0: Internal error detected:'

- id: kernel.cable-unplugged
  title: A fabric port has no cable
  cause: interconnect
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'Port module event: module \d+, Cable unplugged'
  meaning: The port reports no cable, which is normal at boot for an unused port.
  confirm: ssh {node} ibstat
  fix: If the port is meant to be in use, reseat its cable.
  resubmit: needless
  examples:
    - 'mlx5_core 0000:5e:00.1: Port module event: module 1, Cable unplugged'
  near_misses:
    - 'mlx5_core 0000:5e:00.1: Port module event: module 1, Cable plugged'

- id: kernel.adapter-noise
  title: A harmless adapter message
  cause: benign
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'ACCESS_REG\(0x805\) op_mod'
    - 'Detected insufficient power on the PCIe slot'
  meaning: The driver prints this on many healthy systems.
  confirm: ssh {node} ibstat
  fix: Nothing, as long as the port is active.
  resubmit: needless
  examples:
    - 'mlx5_core 0000:5e:00.0: mlx5_pcie_event:301:(pid 9): Detected insufficient power on the PCIe slot (27W).'
    - 'mlx5_core 0000:5e:00.0: mlx5_cmd_out_err:838:(pid 912): ACCESS_REG(0x805) op_mod(0x1) failed'

- id: wording.hardware
  title: A message says that a part is failing
  cause: hardware
  tier: broad
  owner: admin
  flags: [last-resort, daemon]
  match:
    - '\[Hardware Error\]'
    - '\bEDAC (?=.{0,80}?(?:error|\b[CU]E\b))'
    - '\bmcelog: (?=.{0,80}?[Ee]rror)'
    - 'MEMORY CONTROLLER \w+ERR'
    - '\bCATERR\b'
    - 'Reallocated_Sector_Ct(?=.{0,80}?FAILING)'
    - 'SMART (?:Failure|error|Health Status: (?!OK))'
    - 'megaraid_sas(?=.{0,80}?(?:FATAL|FAULT))'
    - '\bblk_update_request: '
    - 'ata\d+(?:\.\d+)?: (?:exception Emask|hard resetting link)'
    - 'FAILED Result: hostbyte='
    - 'nvme\d+: (?:Removing after probe|Disabling device|resetting controller)'
    - 'FAILED SMART self-check'
    - 'rejecting I/O to offline device'
    - 'Medium Error\b'
  meaning: The kernel, the BMC or a monitor reports a failing memory module, disk, processor, fan or power supply.
  confirm: ssh {node} 'ipmitool sel elist | tail'
  fix: >-
    Drain {node} and have the part that the log names replaced.{if drain} `{drain}` drains it.{end}{if user}{if exclude}
    Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'ata3: hard resetting link'
    - 'sd 0:0:0:0: rejecting I/O to offline device'
    - '{1}[Hardware Error]:   section_type: memory error'
    - 'EDAC skx MC1: CPU 12: memory scrubbing error'
    - 'mcelog: Error enabled'
    - 'MCA: MEMORY CONTROLLER RD_CHANNEL1_ERR'
    - 'Processor CATERR | State Asserted'
    - '  5 Reallocated_Sector_Ct   0x0033   001   001   010    Pre-fail  Always   FAILING_NOW 4088'
    - 'SMART Health Status: FAILURE PREDICTION THRESHOLD EXCEEDED'
    - 'megaraid_sas 0000:18:00.0: FW in FAULT state Fault code:0x10000'
    - 'blk_update_request: critical target error, dev sda, sector 81920'
    - 'sd 0:0:0:0: [sda] tag#3 FAILED Result: hostbyte=DID_OK driverbyte=DRIVER_SENSE'
    - 'nvme nvme0: Removing after probe failure status: -19'
    - 'smartd[912]: Device: /dev/sda [SAT], FAILED SMART self-check. BACK UP DATA NOW!'
    - 'sense key: Medium Error'
  near_misses:
    - 'EDAC MC: Ver: 3.0.0'

- id: wording.node-failure
  title: A message says that a node died
  cause: node-failure
  tier: minor
  owner: admin
  flags: [last-resort, silence, daemon]
  match:
    - 'general protection fault(?:: 0000|, probably)'
    - '\bOops: 000\d'
    - 'rcu: INFO: \w+ (?:self-)?detected'
    - 'has been marked dead because'
    - 'missed too many heartbeats'
    - 'JOB_EXEC_(?:RERUN_MS_FAIL|RERUN_SIS_FAIL|INITABT)\b'
    - 'Connection to [a-z][a-z-]*\d[\w.-]* closed by remote host'
  meaning: A node crashed, froze or rebooted, and took its jobs with it.
  confirm: ssh {node} 'uptime; journalctl -k -b -1 | tail -30'
  fix: Resubmit. Read the node's console and BMC logs for the reason.
  resubmit: helps
  examples:
    - 'Oops: 0002 [#1] SMP NOPTI'
    - 'The node 10.0.0.4 has been marked dead because it is silent'
    - 'general protection fault, probably for non-canonical address 0xdead000000000108: 0000 [#1] SMP'
    - 'rcu: INFO: rcu_tasks detected stalls on tasks:'
    - 'the node was dropped: it missed too many heartbeats'
    - 'exit status JOB_EXEC_RERUN_SIS_FAIL'
    - 'Connection to n014 closed by remote host.'
  near_misses:
    - 'Do you know if the node crashed?'
