# A term that has a rule's id holds the looser ways in which people say the same. It is tried on each of the poster's
# own statements, and counts only if no message names a cause.

# A statement that asks, supposes, denies or wishes.
- term: hedged
  match:
    - '(?i)\b(?:maybe|perhaps|possibl[ey]|probably|think|thought|suspect\w*|guess\w*|wonder\w*|doubt|believe|assum\w+)\b'
    - '(?i)\b(?:if|whether|unless|in case|might|may be|could be|would|ruled out|no sign)\b'
    - '(?i)^\W*(?:or |and |so )?(?:is|are|was|were|do|does|did|has|have|can|could|should|will|how (?:do|can|to))\b'
    - '(?i)(?:n''t|\bnot|\bnever) (?:see|seen|get|find|seem|appear|the (?:problem|cause|reason))\b(?! (?:scheduled|dispatched))'
    - '(?i)\bwhen(?:ever)? an? \w+ (?:is|gets|has)\b'
    - '(?i)\b(?:no|none of the|neither) (?:node|host|disk|job|gpu)'
  examples:
    - 'maybe perhaps possibly probably think thought suspect guess wonder doubt believe assume'
    - 'if, whether, unless, in case, might, may be, could be, would, ruled out, no sign'
    - 'Or is the disk full'
    - 'I don''t see it'
    - 'when a job is preempted'
    - 'no node crashed'

- term: a-node
  match:
    - '(?i)\b(?:nodes?|hosts?)\b'
    - '(?<![\w./-])[a-z][a-z-]*\d\d[\w-]*'
  examples:
    - 'the node or host'
    - 'oak12'

- term: a-job
  match:
    - '(?i)\b(?:jobs?|it|they|them|nothing|array|\d{4,})\b'
  examples:
    - 'jobs, it, they, them, nothing, array, 81204'

- term: prose.node-failure
  match:
    - '^(?=.*%{a-node}).*%{negation}(?i:\b(?:unreachable|unresponsive|not responding|dead|powered off)\b)'
    - '^(?=.*%{a-node}).*(?i:\b(?:is|are|as|went|go(?:es|ne)?|been|marked|state|still) (?:all |now |both |also )?\W?down\b(?! for))'
    - '(?i)(?<!on |with |using )\b(?:the|a|that|this|my) (?:\w+ )?(?:node|host) (?:has |had |just )*crashed\b'
    - '\b(?:down|DOWN|idle|unk)\*'
  examples:
    - 'oak12 unreachable'
    - 'Sinfo lists two hosts as down'
    - 'Now it says down*'
    - 'The first host has crashed'
  near_misses:
    - 'The node is not dead'
    - 'On two nodes my run crashed'

- term: node.drained
  match:
    - '(?i)%{negation}\b(?:drained|draining|drng|undrain|in (?:the |a )?\W?drain)\b'
    - '^(?=.*%{a-node}).*(?i:\b(?:is|are|as|marked) \W?offline\b)'
  examples:
    - 'oak12 drained, draining, drng, undrain, in drain'
    - 'Half of the nodes are offline'

- term: wording.waiting
  match:
    - '^(?=.*%{a-job}).*(?i:(?:has|have)(?: not|n''t) (?:yet |even )?(?:started|been scheduled)|(?:never|not|n''t) (?:gets? |getting |being )?(?:scheduled|dispatched))'
    - '^(?=.*%{a-job})(?!.*\b(?:ran|then|finished|was|were)\b).*(?i:%{negation}\b(?:pending|(?<!re)queued|on hold|(?:is|are) held|deferred|waiting in (?:the )?queue|(?:stuck|stays?|remains?|sits?) (?:in |as )?\W?idle|(?-i:h?qw|PD))\b)'
    - '(?i)\bin (?:the )?queue for (?:[\w-]+ ){0,3}(?:hours|days?|weeks?)\b(?!.*\b(?:ran|then)\b)'
    - '^(?=.*(?i:depend)).*(?i:(?:not|n''t|never) (?:\w+ )?releas)'
  examples:
    - 'The dependent job is never released'
    - 'Job 81204 has not started yet'
    - 'All of them are on hold'
    - 'Ten jobs in the queue for a week'

- term: ticket.completing
  match:
    - '(?:\bCG\b|(?i:\bcompleting\W? (?:state|status)|(?:state|status|stuck|in) \W?completing\b))'
    - '(?i)\bzombie jobs?\b'
  examples:
    - 'Two of them in CG'
    - 'It is in the completing state'
    - 'Zombie job'

- term: prose.disk-full
  match:
    - '(?i)\bno (?:more )?(?:space|room) left\b'
    - '(?i)^(?=.*(?:\bhome\b|scratch|\bdisk|/tmp|file ?system|storage)).*%{negation}\b(?:full|100%|at capacity)(?:\W*$| again| since| and)'
    - '(?i)\bquota\b.*%{negation}\b(?:exceeded|reached|used up)'
  examples:
    - 'The scratch has no space left'
    - 'Home full'
    - 'Our quota there is used up'

- term: prose.out-of-memory
  match:
    - '(?i)%{negation}\b(?:used?|uses|using|consum\w+|needs?|takes?|took|eats?) (?:up )?(?:too much|all(?: of)?(?: the)?(?: available)?) (?:memory|ram)\b'
    - '%{negation}\bOOM\b'
    - '(?i)\b(?:killed|cancell?ed|terminated|fail\w*|die[sd]?|crash\w*) (?:\w+ ){0,3}?(?:due to|because of|for|by|at) (?:\w+ ){0,3}?(?<!gpu |shared |locked )(?:memory|ram)\b(?! (?:corrupt|access|error|viol|bug))'
  examples:
    - 'It used too much memory'
    - 'Jobs end in OOM'
    - 'They are killed because of the memory limit'

- term: prose.time-limit
  match:
    - '(?i)\b(?:due to|because of|on reaching) (?:the |its |their |a )?(?:time[ -]?limit|wall[ -]?time)'
  examples:
    - 'They end early due to the time limit'

- term: ticket.preempted
  match:
    - '(?i)%{negation}\bpre-?empted\b'
  examples:
    - 'My jobs are constantly preempted'

- term: prose.environment
  match:
    - '(?i)\b(?:module|library|package|command|executable|interpreter)s?\b.{0,40}?(?:(?:can''t|cannot|could not|couldn''t) be (?:found|loaded)|(?:is|are) gone|no longer exists?)'
  examples:
    - 'Today the module can''t be found'

- term: prose.scheduler-unreachable
  match:
    - '(?i)\b(?:squeue|sinfo|sbatch|qstat|bjobs|slurm commands?)\b.{0,50}?\b(?:time[sd]? ?out|unresponsive|no answer)'
    - '(?i)\b(?:slurm|the (?:scheduler|controller)) (?:is|was|seems(?: to be)?|went) down\b'
  examples:
    - 'Now squeue ends with a timeout'
    - 'Slurm is down'

- term: prose.filesystem
  match:
    - '(?i)(?:file ?system|\bmount|/home\b|/scratch\b|lustre|gpfs|\bnfs\b).{0,40}?%{negation}\b(?:inaccessible|unavailable|unresponsive|read-only|(?:is|are) gone|disappeared)'
    - '(?i)\blost (?:its |the |their )?(?:\w+ )?mounts?\b(?!.*\b(?:last|earlier|before))'
  examples:
    - 'The /scratch area is inaccessible'
    - 'Two nodes lost their mount'

- term: prose.gpu-fault
  match:
    - '(?i)\bonly (?:\w+ )?(?:\d|one|two|three|seven) (?:of (?:the |its )?\w+ )?gpus?\b.{0,20}?\b(?:visible|detected|shows? up)'
  examples:
    - 'Only 3 of the 4 GPUs are visible'

- term: prose.refused
  match:
    - '(?i)\b(?:sbatch|qsub|bsub|scheduler|slurm) (?:refuses|rejects|won''t accept|does not accept|doesn''t accept)'
    - '(?i)\b(?:gres|partition|qos|account|node configuration)[ -](?:is[ -])?(?:not[ -]available|invalid)\b'
    - '(?i)\binvalid[ -](?:gres|partition|qos|account|queue)\b'
  examples:
    - 'It says that the QOS is invalid'
    - 'It complains of an invalid partition'
    - 'sbatch refuses the script'
