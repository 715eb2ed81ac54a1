# Where a ticket names a compute node. The first group of each pattern is the name, or a hostlist.

# What compute nodes are called, so that the name alone shows one. A site adds its own here.
- term: node-name
  match:
    - '(?i)(?:node|compute|worker|nid|cn|gpu|gpunode|cpu|bigmem|himem|highmem|dgx)-?\d\d+'
    - '(?i)(?:node|compute|worker|cn)-?\d'
    - '(?i)(?:compute|gpu|node)-\w{1,4}-\d+'
    - 'x\d{4}c\ds\d+b\dn\d'
  examples:
    - 'gpu004'
    - 'node7'
    - 'compute-3-14'
    - 'x1001c0s3b0n1'

# Names that are no compute node's, wherever they stand, unless node-name has them. A site adds its own here.
- term: not-a-node
  match:
    - '(?i)^(?:localhost|null|none|unknown|n/a|all|xxx+|x\d\d?|rank_?\d+|\d.*|s?bin)$'
    - '(?i)^(?:mlx\d.*|hfi\d.*|(?:eth|ib|eno|ens|cuda|tcp|o2ib|gpu|cpu|x86_|ipv|v|sha|utf-?|python|ln|mp|mpi|pmi|psm)\d)$'
    - '(?i)^(?:x86_64|arm64|[avhl]100|h200|[alk][48]0s?|mi\d{3}x?)$'
    - '(?i)^(?:centos|rhel|rocky|alma|ubuntu|debian|sles|fedora|el|win|windows|power|aarch|ppc)[_-]?\d+(?:le)?$'
    - '(?i)^(?:cuda|gcc|intel|openmpi|mpich|python|slurm|lsf|pbs|torque|float|int|hg|grch|mm|chr|rtx|gtx|gfx|sm)[_-]?\d+$'
    - '(?i)^(?:(?:mds|oss|nfs|fe|ctl)-?\d*|slurm(?:db)?)$'
    - '(?i)^(?:head|admin|gateway|bastion)'
    - '(?i)(?:login|headnode|master|mgmt|mgt|submit|sched|front(?!ier|era)|ctld|control)'
  examples:
    - 'localhost'
    - 'mlx5_0'
    - 'A100'
    - 'centos-7'
    - 'gcc12'
    - 'mds01'
    - 'head1'
    - 'admin2'
    - 'gateway'
    - 'bastion'
    - 'login1 headnode master mgmt mgt submit sched frontend ctld control'
  near_misses:
    - 'frontier00012'

# A PCI address, as in "GPU 0000:3b:00", that reads like a node's name.
- term: device-name
  match:
    - '(?i)^gpu0000\d*$'
  examples:
    - 'gpu0000'

# The host of a shell's prompt that is taken for a compute node.
- term: node-in-prompt
  match:
    - '^(?:%{node-name}|[cng]\d+|[a-z]{1,6}-?\d{3,5}|[a-z]{1,3}\d+-?[a-z]?\d\d+|[\w-]*(?:node|compute|worker)[\w-]*\d)(?:\.|$)'
  examples:
    - 'r12n04'
  near_misses:
    - 'laptop'

- term: whole-node-name
  match:
    - '^%{node-name}$'
  examples:
    - 'cn014'

- term: host
  match:
    - '[A-Za-z][\w-]*+(?:\.[A-Za-z][\w-]*+)*+'
  examples:
    - 'cn7.example.org'

# Holds before a name with a number in it.
- term: numbered
  match:
    - '(?=[A-Za-z_-]*+[\d\[])'
  examples:
    - 'cn7'

- term: host-range
  match:
    - '[A-Za-z](?:[\w-]|\[\d[\d,-]*\])*+(?:\.[A-Za-z][\w-]*+)*+'
  examples:
    - 'cn[01-04]'

- term: hosts
  match:
    - '%{host-range}(?:,%{numbered}%{host-range})*+'
  examples:
    - 'cn[01-04],gpu7'

# Where programs print a node.
- term: node-in-message
  match:
    - '(?:(?:JOB|STEP)\s+\S+|TERMINATED)\s+ON\s+(%{host})'
    - 'error:\s+(%{hosts}):\s+tasks?\s'
    - '\bslurm(?:step)?d(?:-|\[)(%{host})\]?:'
    - '\b[Nn]ode (%{host}) (?:state set|reason set|not responding|now responding|has low|appears to|unexpectedly|returned to)'
    - '\b(?:NodeName|[Nn]odename|[Nn]ode|(?<!Exc)NodeList|[Nn]odes|BatchHost|nodelist|SLURM_(?:JOB_)?NODELIST|SLURMD_NODENAME)=(%{hosts})'
    - 'Node(?:Host)?Name %{numbered}(%{host})'
    - '\b(?:failed|failure) on (?:node|host)\s+''?(%{host})(?=[:'']|\s*$| (?:general|assumedly|in prolog|in epilog|before|invalid))'
    - '\] from\s+(%{host})\s+to:'
    - '(?<=to:) (%{host})\s+error polling'
    - '\[\d+:%{numbered}(%{host})\]'
    - '\bmlx5: (%{host}): '
    - '\[(?:mpiexec|mpirun|proxy[\d:]*|bstrap:[\d:]+)@(%{host})\]'
    - '(?<!s! )\[(%{host}):(?:\d{3,} *(?::\d+ *)*|mpi_rank_\d+|mpispawn_\d+)\]'
    - '\[(%{host})\]\[\[?\d+,'
    - '\] \[(%{host})\] - Abort'
    - '(?<![\w./-])(%{host}):\d+:\d+ \[\d+\] '
    - '(?<![\w./-])(%{host})(?::rank\d+)?(?:\.\d{3,} ?(?:PSM|hfi|ipath|Driver|Received)|: rank \d+ (?:exited|died))'
    - '(?:Local host(?:name)?|Remote host|Peer host(?:name)?|[Hh]ostname|\bHost|^\s*Node|^\s*host|\bpeer):?[ \t]*:\s+(%{host})(?=\s*$|\s+[A-Z(-])'
    - '\bhost(?:name)?[:=](%{host})(?= +pid\b)'
    - '^ *(?:Host +=|hostname {2,}) *(%{host}) *$'
    - '(?<![\w.@-])(?:[\w-]+\.)?q@(%{host})'
    - '"(?:host|node)_?(?:name)?": "%{numbered}(%{host})'
    - 'RUNNING AT\s+(%{host})'
    - '\bis running on: +(%{host})'
    - '^\s*(%{host}) - daemon did not report back'
    - '\d\] \[(c\d+-\d+c\ds\d+n\d)\]'
    - '\[NID \d+\] .{0,30}?(nid\d+)'
    - 'Permanently added ''%{numbered}(%{host})'
    - '(?:unable to connect from|" to)\s+"(%{host})'
    - 'remote peer (%{host})<'
    - '(?:syslogd|LSF System <[\w.-]+)(?:@| at )(%{host})'
    - ', Host: (%{host}),'
    - '(?:\bPID\s+\d+|\],\d+\])\s+on\s+node\s+(%{host})'
    - '\b(?:[Nn]odes?|[Hh]osts?|MOM|vnode|address for)(?:\(s\))?(?:[ :]+|[\s:]+(?=[a-z]))[''"`(<]?%{numbered}(%{hosts})'
    - 'AFFINITY: \[(%{host})\]'
    - ';Node;(%{host})'
    - '\bNode \d+ \((%{host})\)'
    - '^\W?(?:[A-Z][a-z]{2} [ \d]?\d [\d:]{8}|\d{4}-\d\d-\d\dT[\d:.+-]+) (%{host}) (?:kernel|slurmd|slurmstepd|pbs_mom|sbatchd|nhc|munged|mmfs|mcelog|systemd|smartd|nvidia\S*?)[:\[]'
  examples:
    - '*** JOB 812 ON oak CANCELLED': 'oak'
    - 'srun: error: oak[1-2]: tasks 0-1: Killed': 'oak[1-2]'
    - 'slurmstepd-oak: error': 'oak'
    - 'slurmd[oak]: error': 'oak'
    - 'node oak not responding': 'oak'
    - 'NodeList=oak[1-2]': 'oak[1-2]'
    - 'Duplicated NodeHostName oak1': 'oak1'
    - 'launch failed on node oak: no': 'oak'
    - '[handle_wc] from oak to: elm': 'oak'
    - 'to: elm error polling LP CQ': 'elm'
    - '[12:oak3] unexpected disconnect': 'oak3'
    - 'mlx5: oak: got completion with error': 'oak'
    - '[proxy:0:1@oak] main': 'oak'
    - '[oak:04410] Signal': 'oak'
    - '[oak][[5,1],0] connect() failed': 'oak'
    - 'Rank 0 [10:12:40] [oak] - Abort(1)': 'oak'
    - 'oak:4410:4410 [0] NCCL INFO': 'oak'
    - 'oak.4410 PSM2 failed': 'oak'
    - '  Local host:   oak': 'oak'
    - '(rank:3 hostname:oak pid:4410)': 'oak'
    - ' Host             = oak': 'oak'
    - 'hostname     oak': 'oak'
    - 'queue instance "all.q@oak" dropped': 'oak'
    - '{"hostname": "oak1"}': 'oak1'
    - '=   PID 4410 RUNNING AT oak': 'oak'
    - 'slave1 (rank 1, comm 1) of size 2 is running on: oak': 'oak'
    - '    oak - daemon did not report back when launched': 'oak'
    - '[Tue Mar  3 10:12:40 2026] [c1-0c2s7n3] Fatal': 'c1-0c2s7n3'
    - '[NID 00012] 2026-03-04 on nid00012': 'nid00012'
    - 'Warning: Permanently added ''oak1''': 'oak1'
    - 'unable to connect from "oak" to "elm"': 'oak'
    - 'Connection closed by remote peer oak<4410>': 'oak'
    - 'Sender: LSF System <lsfadmin@oak>': 'oak'
    - 'Process ID: 44, Host: oak, Program: a.out': 'oak'
    - 'rank 0 with PID 4410 on node oak exited': 'oak'
    - 'on host oak1': 'oak1'
    - 'AFFINITY: [oak] 0-3': 'oak'
    - '0002;PBS_Server;Node;oak;down': 'oak'
    - 'Node 3 (oak) failed': 'oak'
    - 'Mar  4 10:12:40 oak kernel: x': 'oak'

# Where people name a node, and the rows of listings that were pasted without their header.
- term: node-in-prose
  match:
    - '(?<![\w./@=-])(?<!partition |queue |-p )(%{node-name})(?! (?i:partition|queue|account|qos)|[\w/=\[-]|\.(?:out|err|log|sh|txt)\b)'
    - '(?<![\w./@=<-])([a-z][a-z\d-]*\[(?:\d+-\d|\d\d+,\d\d|0\d)[\d,-]*\](?:,[a-z][a-z-]*(?:\d+|\[[\d,-]+\]))*)(?![\w(\[])'
    - '(?<![\w./@=-])([a-z][\w-]*-(?:dy|st)-[\w-]+-\d+)(?![\w-])'
    - '\b[Nn]ode(?:s|\(s\))? [a-z ]{1,40}: *%{numbered}(%{hosts})'
    - '\b(?:[Oo]n|[Ff]rom) [`''"]?(?=[a-z][a-z\d-]*?(?:\d\d|-\d))(%{host})(?![/=(]|[.:]\d)'
    - '\b(?:at|to) (?!g0[39]\b|run|job|user|case|test|step)([a-z]{1,6}0\d{1,3})(?![\w/=(-]|[.:]\w)'
    - '(?<![\w./@=-])(?=[a-z][a-z-]*\d)(%{host}) (?:(?:is|was|went|got|has been|keeps|are|were|(?:and|or) \S+ (?:are|were)) (?:\w+ )?)?(?:in drain|not responding|unresponsive|drained|draining|down|offline|online|rebooted|unreachable)\b'
    - '\A(?=[a-z]{3,}[ ])(?!(?:it|one|every\w*|\w*(?:node|host|gpu|cpu|queue|partition|machine|cluster|server)s?) )(%{host}) (?:is|went|was) (?:in |to |into )?drain'
    - '\b(?:ssh|pbsnodes|checknode|bhosts|ping|scontrol show node|s(?:run|batch) .{0,60}?-w)(?: +-[a-z]+)* +%{numbered}(%{hosts})(?!@)'
    - '(?:--?hosts? |(?:mpirun .{0,60}?|^\s+)-H |-l ?host(?:name)?=)(%{hosts})'
    - '%{row-start}\d\S* +(?:\S+ +){2,3}(?:R|CG|CF|RUNNING|CONFIGUR\w*|COMPLETI\w*) +[\d:-]+ +(?:[\d:-]+ +)?\d+ +(%{hosts})'
    - '%{row-start}\S+ +up +\S+ +\d+ +[a-z]+[*~#$@]? +(%{hosts})'
    - '%{row-start}(%{host}) +1 +\S+ +(?:idle|drain|down|alloc|mix|inval|comp|unk)\w*[*~#$@]?(?: |$)'
    - '%{row-start}%{numbered}(%{host}) +(?:down|offline|state-unknown|unavail|unreach|closed_\w+)(?:[, ]|$)'
    - '^.{1,60} \w+(?:\(\d+\))? +\d{4}-\d\d-\d\dT[\d:]{8} +(%{hosts})\s*$'
    - '[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d (?=[a-z][a-z-]*\d)(%{host}) [a-z][\w.-]*(?:\[\d+\])?: '
  examples:
    - 'gpu004 again': 'gpu004'
    - 'all of oak[01-04]': 'oak[01-04]'
    - 'q1-dy-c5-1 never boots': 'q1-dy-c5-1'
    - 'Nodes that it ran on: oak1,oak2': 'oak1,oak2'
    - 'it died on oak12': 'oak12'
    - 'I cannot log in to oak05': 'oak05'
    - 'oak1 went down': 'oak1'
    - 'larch is drained again': 'larch'
    - 'ssh oak1': 'oak1'
    - 'mpirun --host oak,elm2': 'oak,elm2'
    - '812 cpu fit ana R 1:02 1 oak': 'oak'
    - 'cpu* up infinite 1 idle oak': 'oak'
    - 'oak 1 cpu* drained': 'oak'
    - 'oak1 down,offline': 'oak1'
    - 'fan swap root 2026-03-04T10:12:40 oak': 'oak'
    - 'Mar  4 10:12:40 oak1 sshd[7]: x': 'oak1'
  near_misses:
    - 'the gpu100 partition'

# A range as people write it. The groups are the letters, and the first and last number.
- term: loose-range
  match:
    - '^([A-Za-z]+)(?|(0\d\d)-(\d\d)|(\d+)-\1(\d+))$'
  examples:
    - 'oak013-14': 'oak'
  near_misses:
    - 'k021-024'

# What goes on a list that a node began.
- term: next-node
  match:
    - '\G:\d+,(%{host})'
    - '\G(?:, | and |, and | or | and/or | & )([a-z][a-z-]*\d[\w-]*)(?![\w.:=]\w)'
  examples:
    - ':8,oak2': 'oak2'
    - ', oak2': 'oak2'

# A word that is a node if it differs from another only in its numbers.
- term: numbered-word
  match:
    - '(?<![\w./-])(?=[a-z][a-z-]*\d)([\w-]++)(?![/=(\[])'
  examples:
    - 'so did oak7': 'oak7'

- term: unavailable-nodes
  match:
    - 'UnavailableNodes: ?(%{hosts})'
  examples:
    - '(ReqNodeNotAvail, UnavailableNodes:oak[1-2])': 'oak[1-2]'

# A job's hosts, in the schedulers' own notations.
- term: allocation
  match:
    - '(?:Exec host:|exec_host ?=|exec_vnode ?=|Task Distribution:)[ \t]*(\S+)'
    - '(?:[Ss]tarted|[Dd]ispatched|executed)[^<;\n]{0,40}((?:<[^<>\s]+>\s*)+)'
    - 'Allocated Nodes:\s*((?:\[[\w.-]+:\d+\]\s*)+)'
  examples:
    - 'Exec host:  a1/0+a2/0': 'a1/0+a2/0'
    - 'Started on <4*b1> <b2>': '<4*b1> <b2>'
    - 'Allocated Nodes: [n1:2][n2:2]': '[n1:2][n2:2]'

- term: host-in-allocation
  match:
    - '(?<![\w.:=/-])(%{host})(?!=)'
  examples:
    - '(n1:ncpus=2)': 'n1'

# Where the text shows that a host is no compute node.
- term: server
  match:
    - '[Ss]ubmitted from host <(%{host})'
    - 'request of [\w.-]+@(%{host})'
    - 'connection to (?:host:)?(%{host}):68\d\d'
    - '(?:SlurmctldHost|ControlMachine|DbdHost|AccountingStorageHost|AllocNode:Sid|PBS_O_HOST|PBS_SERVER)=(%{host})'
    - 'sge_o_host: +(%{host})'
    - 'server host ''(%{host})'
    - '(?:nfs: |connect to )server (%{host}) (?:not resp|\(errno|OK)'
    - 'Slurmctld\(\w+\) at (%{host})'
    - '[\d:]{8} (%{host}) (?:slurmctld|slurmdbd|PBS_Server|pbs_server)[:\[]'
  examples:
    - 'Submitted from host <ln17>': 'ln17'
    - 'deleted at request of root@srv1': 'srv1'
    - 'failed to open persistent connection to host:db1:6819': 'db1'
    - 'SlurmctldHost=srv1': 'srv1'
    - 'sge_o_host:   ln17': 'ln17'
    - 'cannot resolve server host ''srv1''': 'srv1'
    - 'nfs: server fs1 not responding': 'fs1'
    - 'Slurmctld(primary) at srv1 is UP': 'srv1'
    - '10:12:40 srv1 slurmctld[7]: x': 'srv1'

# The ending of n1-ib, which is no second node in a text that names n1.
- term: interface-ending
  match:
    - '-(?:ib|eth|opa|hsn|ipoib|bmc)\d?$'
  examples:
    - 'n1-ib0'

# A node's record of which only some lines were pasted. The groups are the node, its state, the reason and its time.
- term: node-reason
  match:
    - '(?i:show +node)[ =]+(%{host}).*\n(?:\s*State=(\S+).*\n)?\s*Reason=(.{1,200}?) \[[\w.-]+@([\dT:-]+)\]'
  examples:
    - "scontrol show node oak | grep Reason\n Reason=fan [root@2026-03-04T10:12:40]": 'oak'
