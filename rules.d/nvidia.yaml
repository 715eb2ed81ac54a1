# The NVIDIA kernel driver's log: Xid codes, NVSwitch and start-up failures.

- id: nvidia.xid-79
  title: GPU has fallen off the bus
  cause: gpu-fault
  tier: decisive
  beats: [nhc.gpu, kernel.pcie-error, nvidia.xid-firmware, nvidia.xid-nvlink]
  owner: admin
  flags: [daemon, fault]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): 79\b'
    - 'has fallen off the bus'
    - 'fallen off the bus and is not responding'
  meaning: The driver lost contact with a GPU, through a power, heat or PCIe fault. Every job on that card dies.
  confirm: ssh {node} nvidia-smi -L
  fix: >-
    Drain and power-cycle {node}. If it recurs, reseat or replace the card.{if drain} `{drain}` drains it.{end}{if
    user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 79, pid=4412, GPU has fallen off the bus.'
    - 'NVRM: fallen off the bus and is not responding to commands.'
  near_misses:
    - 'NVRM: Xid (PCI:0000:af:00): 13, pid=79, Graphics Exception'

- id: nvidia.xid-ecc
  title: Uncorrectable GPU memory error
  cause: gpu-fault
  tier: decisive
  beats: [nhc.gpu, kernel.pcie-error, nvidia.xid-firmware, nvidia.xid-nvlink]
  owner: admin
  flags: [daemon, fault]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): (?:48|95|140|171|172)\b'
  meaning: The GPU's memory returned data that could not be corrected, and the card needs a reset.
  confirm: ssh {node} nvidia-smi -q -d ECC,ROW_REMAPPER
  fix: >-
    Drain {node} and reset the GPU. Replace it if the errors return.{if drain} `{drain}` drains it.{end}{if user}{if
    exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 48, pid=4412, An uncorrectable double bit error (DBE) has been detected on GPU'
  near_misses:
    - 'NVRM: Xid (PCI:0000:af:00): 45, pid=48, Ch 00000010'

- id: nvidia.xid-94
  title: Contained GPU memory error
  cause: gpu-fault
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): 94\b'
  meaning: An uncorrectable memory error hit one process, which died. Others on the card go on.
  confirm: ssh {node} nvidia-smi -q -d ECC,ROW_REMAPPER
  fix: Resubmit the job. Reset the GPU when it is idle, so that the bad row is remapped.
  resubmit: helps
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 94, pid=4412, Contained: SM (0x1). RST: No, D-RST: No'

- id: nvidia.xid-64
  title: GPU memory could not be remapped
  cause: gpu-fault
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): 64\b'
  meaning: The GPU failed to retire a bad piece of its memory.
  confirm: ssh {node} nvidia-smi -q -d ROW_REMAPPER,PAGE_RETIREMENT
  fix: >-
    Drain {node} and replace the card.{if drain} `{drain}` drains it.{end}{if user}{if exclude} Meanwhile, `{exclude}`
    keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 64, pid=4412, Row Remapper Error: (0x000000041a2b3c40)'

- id: nvidia.xid-wear
  title: GPU memory is wearing
  cause: gpu-fault
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): (?:63|92|93|157|160|161)\b'
  meaning: The GPU marked a bad row for retirement, or is correcting many errors. Jobs go on.
  confirm: ssh {node} nvidia-smi -q -d ECC,ROW_REMAPPER
  fix: Reset the GPU when it is idle, and watch the counts.
  resubmit: needless
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 63, pid=4412, Row Remapper: New row marked for remapping, reset gpu to activate.'

- id: nvidia.xid-nvlink
  title: An NVLink failed
  cause: gpu-fault
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): (?:74|136|14[4-9]|150|155)\b(?!.{0,120}Nonfatal)'
    - 'SXid \([^)]{1,40}\): \d+, Fatal'
  meaning: A link between GPUs, or their switch, failed. Jobs that use several GPUs hang or die.
  confirm: ssh {node} nvidia-smi nvlink -e
  fix: >-
    Drain {node}, reset its GPUs and restart the fabric manager. Call the vendor if it recurs.{if drain} `{drain}`
    drains it.{end}{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 74, pid=4412, NVLink: fatal error detected on link 2'
    - 'nvidia-nvswitch1: SXid (PCI:0000:c4:00.0): 20034, Fatal, Link 30 LTSSM Fault Up'
  near_misses:
    - 'NVRM: Xid (PCI:0000:af:00): 145, RLW_RX Nonfatal XC0 i0 Link 02'

- id: nvidia.nvlink-corrected
  title: An NVLink error was corrected
  cause: gpu-fault
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): (?:121\b|(?:14[4-9]|150)\b.{0,120}Nonfatal)'
    - 'SXid \([^)]{1,40}\): \d+, (?:Non-fatal|Severity|Data \{)'
  meaning: A link reported an error and recovered.
  confirm: ssh {node} nvidia-smi nvlink -e
  fix: Watch the counters, and have the board checked if they keep rising.
  resubmit: needless
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 145, RLW_RX Nonfatal XC0 i0 Link 02'
    - 'nvidia-nvswitch1: SXid (PCI:0000:c4:00.0): 12028, Non-fatal, Link 32 egress non-posted PRIV error'

- id: nvidia.xid-firmware
  title: The GPU's firmware or driver hung
  cause: gpu-fault
  tier: decisive
  owner: admin
  flags: [daemon, fault]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): (?:46|61|62|109|110|119|120|143|151|156|158|167|169)\b'
  meaning: >-
    The GPU stopped answering the driver, or retired a part of itself, and needs a reset. The driver is at fault as
    often as the card.
  confirm: ssh {node} nvidia-smi
  fix: >-
    Drain {node}, and reset the GPU or reboot. Update the driver if it recurs.{if drain} `{drain}` drains it.{end}{if
    user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 119, pid=4412, name=python, Timeout after 6s of waiting for RPC response from GPU0 GSP!'
    - 'NVRM: Xid (PCI:0000:af:00): 158, pid=4412, name=python, timeout error waiting for NV_UFLUSH_FB_FLUSH'

- id: nvidia.xid-program
  title: A program faulted on the GPU
  cause: app-crash
  tier: error
  owner: user
  flags: [daemon]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): (?:11|13|25|31|32|43|69|80)\b'
  meaning: >-
    A program made an invalid access on the GPU, or sent it an invalid instruction. This is nearly always a bug in the
    program.
  confirm: ssh {node} 'dmesg -T | grep Xid'
  fix: >-
    Run a small case under `compute-sanitizer`, which names the line.{if admin} Suspect the card only if several users'
    jobs meet this on the same one.{end}
  resubmit: after-fix
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 31, pid=4412, name=python, Ch 00000008, MMU Fault: ENGINE GRAPHICS'
    - 'NVRM: Xid (PCI:0000:af:00): 69, pid=4412, name=python, Class Error: ChId 0010'
  near_misses:
    - 'NVRM: Xid (PCI:0000:af:00): 137, pid=4412'

- id: nvidia.xid-45
  title: GPU work was cleaned up
  cause: benign
  role: warning
  owner: user
  flags: [daemon]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): 45\b'
  meaning: The driver removed a process's GPU work after a kill or after another error.
  confirm: ssh {node} 'dmesg -T | grep Xid'
  fix: Nothing, unless another Xid comes just before it.
  resubmit: needless
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 45, pid=4412, Ch 00000010'

- id: nvidia.xid-154
  title: The GPU needs a reset
  cause: gpu-fault
  tier: broad
  beats: [nvidia.xid-other]
  owner: admin
  flags: [daemon, fault]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): 154\b(?!.{0,80}? to 0x0 )'
  meaning: After an earlier error, the driver says what the GPU needs to recover.
  confirm: ssh {node} 'dmesg -T | grep Xid'
  fix: >-
    Drain {node}, and take the action that the line names.{if drain} `{drain}` drains it.{end}{if user}{if exclude}
    Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 154, GPU recovery action changed from 0x0 (None) to 0x1 (GPU Reset Required)'

- id: nvidia.xid-other
  title: The GPU driver reported an error
  cause: gpu-fault
  tier: minor
  owner: admin
  flags: [daemon]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): \d+'
  meaning: >-
    The driver logged an uncommon Xid code. For most of them, NVIDIA's catalogue asks only to restart the program.
  confirm: ssh {node} 'dmesg -T | grep Xid'
  fix: >-
    Look the code up in NVIDIA's Xid catalogue. If it recurs, drain {node} and test the card with `dcgmi diag -r 2`.
  resubmit: helps
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 8, pid=4412, Channel 00000010'
  near_misses:
    - 'NVRM: GPU at PCI:0000:af:00: GPU-0a1b2c3d'

- id: nvidia.api-mismatch
  title: The GPU driver and its library differ
  cause: gpu-fault
  tier: decisive
  owner: admin
  flags: [daemon]
  match:
    - 'NVRM: API mismatch'
  meaning: >-
    The driver's packages were updated while the old kernel module stayed loaded, so new processes cannot use the GPUs.
  confirm: ssh {node} cat /proc/driver/nvidia/version
  fix: >-
    Drain {node} and reboot it. Keep the driver out of unattended upgrades.{if drain} `{drain}` drains it.{end}{if
    user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: after-fix
  examples:
    - 'NVRM: API mismatch: the client has the version 550.90.07, but'

- id: nvidia.init-failed
  title: A GPU could not be initialised
  cause: gpu-fault
  tier: decisive
  owner: admin
  flags: [daemon]
  match:
    - 'RmInitAdapter failed'
    - 'rm_init_adapter failed'
    - 'The NVIDIA probe routine failed'
  meaning: The driver could not start a card, so the node has fewer GPUs than it should.
  confirm: ssh {node} nvidia-smi -L
  fix: Power-cycle the node. Reseat or replace the card if it stays missing.
  resubmit: helps
  examples:
    - 'NVRM: GPU 0000:af:00.0: RmInitAdapter failed! (0x26:0xffff:1456)'
    - 'NVRM: GPU 0000:af:00.0: rm_init_adapter failed, device minor number 2'
    - 'NVRM: The NVIDIA probe routine failed for 1 device(s).'
  near_misses:
    - 'NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.90.07'

- id: gpu.failed
  title: The GPU or its driver has failed
  cause: gpu-fault
  owner: admin
  flags: [daemon]
  match:
    - 'amdgpu.{0,40}?(?:GPU reset begin|ring \S+ timeout|uncorrectable hardware error|Fatal error during GPU init)'
    - 'ERR! +(?:\S+ +){0,2}ERR!'
    - 'nvml error: (?:driver not loaded|driver/library|unknown error|gpu is lost)'
    - 'could not insert ''nvidia\w*'''
    - 'NVRM: (?:GPU at \S+ has fallen|No NVIDIA (?:GPU|graphics adapter))'
    - 'Critical Xid Error'
    - 'cudaGetDeviceCount returned 999'
    - '(?:DRAM|SRAM) Uncorrectable +: [1-9]'
    - 'NV_ERR_(?:RESET_REQUIRED|GPU_IS_LOST|GPU_IN_FULLCHIP_RESET|ECC_ERROR)'
    - 'Timeout waiting for RPC from GSP'
    - 'GPU Recovery Action +: (?:Reset|Reboot|Drain)'
  meaning: The driver cannot load, cannot read the card, or had to reset it.
  confirm: ssh {node} 'dmesg -T | grep -i -e nvrm -e amdgpu | tail'
  fix: >-
    Drain {node} and reboot it. Rebuild the driver after a kernel update; replace a card that fails again.{if drain}
    `{drain}` drains it.{end}{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'amdgpu 0000:c1:00.0: amdgpu: GPU reset begin!'
    - 'modprobe: ERROR: could not insert ''nvidia'': No such device'
    - 'cudaGetDeviceCount returned 999'
    - 'NVRM: nvCheckOkFailedNoLog: Check failed: Reset required [NV_ERR_RESET_REQUIRED]'
    - '|ERR!   41C    P0   ERR! / 300W |      0MiB / 32510MiB |'
    - 'nvidia-container-cli: nvml error: driver not loaded'
    - 'NVRM: No NVIDIA GPU found.'
    - 'Detected Critical Xid Error'
    - '            DRAM Uncorrectable            : 2'
    - 'NVRM: Timeout waiting for RPC from GSP! Expected function 76'
    - '    GPU Recovery Action                   : Reset'

- id: gpu.driver-error
  title: A message says that the GPU is failing
  cause: gpu-fault
  tier: broad
  owner: admin
  flags: [last-resort, daemon]
  match:
    - 'NVRM: (?=.{0,120}?(?:[Ff]ailed|[Ee]rror|[Tt]imeout))'
    - 'amdgpu.{0,60}?(?:ERROR\*|RAS poison)'
  meaning: The GPU or its driver reports a failure of its own, which a program cannot mend.
  confirm: ssh {node} 'nvidia-smi; dmesg -T | grep -i -e nvrm -e amdgpu | tail'
  fix: >-
    Drain {node}, then reset the GPU or reboot.{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off that
    node.{end}{end}
  resubmit: helps
  examples:
    - 'NVRM: kgspBootstrap: unexpected state, failed to boot'
    - '[drm:amdgpu_job_timedout [amdgpu]] *ERROR* Process information: process solver pid 4412'
  near_misses:
    - 'NVRM: loading NVIDIA UNIX x86_64 Kernel Module'

- id: nvidia.xid-notice
  title: The GPU driver logged a notice
  cause: benign
  role: warning
  owner: admin
  flags: [daemon]
  match:
    - 'NVRM: Xid \([^)]{1,40}\): (?:14|37|38|44|66|67|106|107|108|137|141|152|153|16[2-5])\b'
    - 'NVRM: Xid \([^)]{1,40}\): 154, .{0,80}? to 0x0 \(None\)'
  meaning: NVIDIA's catalogue asks for no action on this Xid code.
  confirm: ssh {node} 'dmesg -T | grep Xid'
  fix: Nothing is needed, unless another Xid comes with it.
  resubmit: needless
  examples:
    - 'NVRM: Xid (PCI:0000:af:00): 137, pid=4412, TLC RX interrupt hit on link 2'
    - 'NVRM: Xid (PCI:0000:af:00): 154, GPU recovery action changed from 0x1 (GPU Reset Required) to 0x0 (None)'
