# Node Health Check (NHC) failures and IPMI events.

- id: nhc.not-mounted
  title: 'Health check: a file system is missing'
  cause: filesystem
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - '(?:NHC: |Health check failed: ).{0,160}? not mounted'
    - 'NHC: +check_fs_mount'
  meaning: A file system that jobs need is not mounted as it should be on the node.
  confirm: ssh {node} findmnt
  fix: Mount it. NHC returns the node to service once the check passes.
  resubmit: helps
  examples:
    - 'ERROR:  nhc:  Health check failed:  check_fs_mount:  /work not mounted'
    - 'NHC: check_fs_mount: root      2026-03-04T10:12:40 cn014'
  near_misses:
    - 'check_fs_mount_rw -f /work'

- id: nhc.disk-full
  title: 'Health check: a file system is full'
  cause: disk-full
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - '(?:NHC: |Health check failed: ) ?check_fs_(?:used|free|iused|ifree|use|fre|ius|ifr)'
  meaning: A file system on the node is out of space or inodes.
  confirm: ssh {node} df -h
  fix: Remove what earlier jobs left, and clean local scratch in the epilog.
  resubmit: helps
  examples:
    - 'Reason=NHC: check_fs_used:  /tmp is 99% full (412000000kB), threshold is 95%'

- id: nhc.hardware-count
  title: 'Health check: memory or CPUs are missing'
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - '(?:NHC: |Health check failed: ) ?check_hw_(?:phys|mem|cpui|swap)'
  meaning: >-
    The node's memory or processors are not what is expected. A failed DIMM or a changed BIOS setting is the usual
    reason.
  confirm: ssh {node} 'free -g; lscpu'
  fix: Repair the node, or correct the value in nhc.conf.
  resubmit: helps
  examples:
    - 'Reason=NHC: check_hw_physmem:  Actual RAM size (230000000 kB) less than minimum allowed (260000000 kB).'

- id: nhc.network
  title: 'Health check: a network port is down'
  cause: interconnect
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - '(?:NHC: |Health check failed: ) ?check_hw_(?:ib|eth|gm)'
    - 'No IB port (?:\S+ )?is ACTIVE'
  meaning: The node's fabric or Ethernet port is missing, down or slower than expected.
  confirm: ssh {node} ibstat
  fix: Check the cable, the switch port and the subnet manager.
  resubmit: helps
  examples:
    - 'Reason=NHC: check_hw_ib:  No IB port is ACTIVE (LinkUp 100 Gb/sec).'

- id: nhc.machine-check
  title: 'Health check: machine checks were logged'
  cause: hardware
  owner: admin
  flags: [daemon]
  match:
    - '(?:NHC: |Health check failed: ) ?check_hw_mcel'
  meaning: The node has logged hardware errors, most often from a memory module.
  confirm: ssh {node} mcelog --client
  fix: Replace the part that the log names.
  resubmit: helps
  examples:
    - 'Reason=NHC: check_hw_mcelog:  MCEs detected in log.'

- id: nhc.gpu
  title: 'Health check: a GPU is unhealthy'
  cause: gpu-fault
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - '(?:NHC: |Health check failed: ) ?check_(?:nv|gpu|dcgm)'
  meaning: A GPU or its driver failed the node's health check.
  confirm: ssh {node} nvidia-smi
  fix: Look for Xid lines in the kernel log, then reboot or repair the node.
  resubmit: helps
  examples:
    - 'Reason=NHC: check_nvsmi_healthmon:  NVIDIA driver not loaded'

- id: nhc.service
  title: 'Health check: a service is not running'
  cause: node-config
  owner: admin
  flags: [daemon]
  match:
    - '(?:NHC: |Health check failed: ) ?check_ps_(?:serv|daem)'
  meaning: A daemon that the node needs is not running.
  confirm: ssh {node} systemctl --failed
  fix: Start it, and find out why it stopped.
  resubmit: helps
  examples:
    - 'Reason=NHC: check_ps_service:  Service sshd (process sshd) owned by root not running'

- id: nhc.timeout
  title: The health check hung
  cause: filesystem
  owner: admin
  flags: [daemon]
  match:
    - 'NHC: +Script timed ou'
    - 'NHC: +Watchdog timer'
    - 'Script timed out while executing'
    - 'unable to terminate hung NHC process'
  meaning: A check did not return, most often because a file system hangs.
  confirm: ssh {node} "ps -eo stat,pid,wchan:30,comm | grep ^D"
  fix: Run the named check by hand, and clear the mount that blocks it.
  resubmit: helps
  examples:
    - 'ERROR:  nhc:  Health check failed:  Script timed out while executing "check_cmd_output ls /work".'
    - 'NHC: Script timed ou root      2026-03-04T10:12:40 cn014'
    - 'NHC: Watchdog timer  root      2026-03-04T10:12:40 cn014'
    - 'Watchdog timer unable to terminate hung NHC process 4412.'

- id: nhc.failed
  title: A health check failed
  cause: node-unavailable
  tier: error
  owner: admin
  flags: [daemon]
  match:
    - 'nhc(?:\[\d+\])?: +Health check failed'
    - 'NHC: +check_'
  meaning: The node failed one of the site's checks and was taken out of service.
  confirm: '{node_status}'
  fix: Fix what the check reports. NHC returns the node to service once it passes.
  resubmit: helps
  examples:
    - 'Reason=NHC: check_ps_loadavg:  1-minute load average too high:  140 >= 128'
    - 'ERROR:  nhc:  Health check failed:  check_file_test:  /etc/site.conf is missing'
  near_misses:
    - 'nhc[4412]: Node Health Check completed successfully (1s).'

- id: ipmi.power
  title: A power supply failed or lost its feed
  cause: hardware
  owner: admin
  flags: [daemon]
  match:
    - '(?:Power Supply AC lost|Power Supply.{0,60}?(?:Failure detected|Predictive failure|Redundancy Lost))(?!.{0,40}Deasserted)'
  meaning: One of the node's power supplies is out. The node stays up only if another carries the load.
  confirm: ssh {node} ipmitool sdr type 'Power Supply'
  fix: Check the cord and the PDU, or replace the supply.
  resubmit: helps
  examples:
    - '2a | 03/04/2026 | 10:12:40 | Power Supply PS2 Status | Power Supply AC lost | Asserted'
  near_misses:
    - '2b | 03/04/2026 | 10:14:02 | Power Supply PS2 Status | Power Supply AC lost | Deasserted'

- id: ipmi.fatal
  title: The BMC logged a fatal hardware error
  cause: hardware
  tier: decisive
  beats: [slurm.node-down, slurm.node-rebooted]
  owner: admin
  flags: [daemon, fault]
  match:
    - '(?:Uncorrectable ECC|Thermal Trip|\bIERR|Bus Fatal Error|Uncorrectable machine check exception)[^|]{0,60}?[| ]+Asserted'
  meaning: A memory, processor or bus error stopped the node, or it shut down from heat.
  confirm: ssh {node} ipmitool sel elist
  fix: >-
    Drain {node} and replace the part that the event names.{if drain} `{drain}` drains it.{end}{if user}{if exclude}
    Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - '2c | 03/04/2026 | 10:12:40 | Memory DIMM_B2 | Uncorrectable ECC | Asserted'
  near_misses:
    - '2d | 03/04/2026 | 10:14:02 | Processor CPU1 | Thermal Trip | Deasserted'

- id: ipmi.warning
  title: A hardware sensor is out of range
  cause: hardware
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - '(?:Correctable ECC|Upper (?:Critical|Non-recoverable) going high|Lower (?:Critical|Non-recoverable) going low|Drive Fault|Predictive [Ff]ailure)[^|]{0,60}?[| ]+Asserted'
  meaning: The BMC saw a temperature, fan, voltage, drive or memory reading outside its limits.
  confirm: ssh {node} ipmitool sensor
  fix: Check the cooling or the part that the sensor names before it fails.
  resubmit: needless
  examples:
    - '2e | 03/04/2026 | 10:12:40 | Temperature Inlet | Upper Critical going high | Asserted'
  near_misses:
    - '2f | 03/04/2026 | 10:20:11 | Temperature Inlet | Upper Critical going high | Deasserted'

- id: hardware.reported
  title: The firmware or a driver reports failing hardware
  cause: hardware
  owner: admin
  flags: [daemon]
  match:
    - 'NMI received for unknown reason'
    - 'Hardware event\. This is not a software error'
    - 'Multi-bit memory errors? (?:are )?detected'
    - '[Uu]ncorrectable (?:memory|DIMM) error'
    - 'nvme\d+: I/O \d+ .{0,40}?timeout, (?:aborting|reset)'
    - 'FAILED Result: hostbyte=DID_(?:BAD_TARGET|NO_CONNECT|ERROR)'
    - 'critical temperature reached'
  meaning: A part of the node, such as a memory module or a disk, signalled a fault.
  confirm: ssh {node} ipmitool sel elist
  fix: >-
    Drain {node}, find the part in its event log, and replace it.{if drain} `{drain}` drains it.{end}{if user}{if
    exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'Uhhuh. NMI received for unknown reason 2d on CPU 0.'
    - 'Hardware event. This is not a software error.'
    - 'Multi-bit memory errors detected on a memory device at location(s) DIMM_B2.'
    - 'Uncorrectable memory error detected in DIMM_B2'
    - 'nvme nvme0: I/O 12 QID 3 timeout, aborting'
    - 'sd 0:0:0:0: [sda] tag#3 FAILED Result: hostbyte=DID_BAD_TARGET driverbyte=DRIVER_OK'
    - 'thermal thermal_zone0: critical temperature reached, shutting down'
