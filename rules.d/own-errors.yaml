# What any application prints for its own limits and for bad input, known by the shape of the line.

- id: app.own-limit
  title: The program met a limit of its own
  cause: app-crash
  tier: error
  owner: user
  flags: [last-resort]
  match:
    - '\b(?:[Ii]ncrease|INCREASE) (?:the )?(?:value of |parameter )?\w+ (?:to(?: at least)?[: ]+\d+\s*$|and re-?compile|AND RECOMPILE)'
    - '\b[Rr]e-?compile with (?:a )?(?:larger|bigger|higher)'
    - '(?:ERROR|Error|FATAL|Fatal error|STOP)\b.{0,80}?\b(?:exceeds|greater than|larger than) (?:the )?(?:MAX|max_|[Mm]ax(?:imum)? (?:number|dimension|allowed number))'
    - '(?:ERROR|Error|FATAL|Fatal error|STOP)\b.{0,80}?\b(?:array|buffer|dimension|table|workspace|MAX\w+) (?:\w+ )?(?:is )?too small'
  meaning: The program stopped at a size or a count that it was built or set up for. Nothing points at the cluster.
  fix: Raise the setting that the line names, which may need a new build, or make the case smaller.
  resubmit: after-fix
  examples:
    - 'basis.h: increase maxshell to    640'
    - 'Recompile with a larger NMAX.'
    - 'ERROR: 9000 atoms exceeds MAXATOM'
    - 'STOP: work array too small'
  near_misses:
    - 'Increase the batch size to 64 for more speed.'

- id: app.bad-input
  title: The program refuses its input
  cause: app-crash
  tier: error
  owner: user
  flags: [last-resort]
  match:
    - '(?:ERROR|Error|FATAL|Fatal error)\b.{0,80}?\b(?:[Uu]nknown|[Uu]nrecogni[sz]ed|[Ii]nvalid|[Ii]llegal) (?:keyword|directive|input (?:line|value|parameter))'
    - '(?:ERROR|Error|error) (?:while )?(?:parsing|in) (?:the )?input (?:file|deck|line)'
    - '^Error (?:while )?(?:parsing|processing) (?:the )?\w+ file\b.{0,300}\bline \d'
  meaning: The program stopped on what it was given. Nothing points at the cluster.
  fix: Check the input at the place that the line names, against the program's manual for this version.
  resubmit: after-fix
  examples:
    - 'ERROR: unknown keyword "cutof" in line 12'
    - 'Error in the input file, section GRID'
    - 'Error processing BED file (line 3 of file peaks.bed):'
  near_misses:
    - 'Warning: unknown keyword ignored'

- id: app.error-report
  title: The program printed its error report
  cause: app-crash
  tier: died
  owner: user
  flags: [last-resort, vague]
  match:
    - '^\s*current input line : *$'
    - 'This error has not yet been assigned to a category'
  meaning: The program stopped itself. Its reason is in the framed line above.
  fix: Look that line up in the program's manual or forum, and check the input against it.
  resubmit: after-fix
  examples:
    - '  current input line :'
    - 'This error has not yet been assigned to a category'
