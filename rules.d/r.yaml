# R, Julia, MATLAB and Perl.

- id: r.memory
  title: R ran out of memory
  cause: out-of-memory
  owner: user
  match:
    - 'cannot allocate (?:vector|memory block) of size|vector memory (?:exhausted|limit of)|could not allocate memory \(\d+'
  meaning: R needed one more block of this size on top of what it already held.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, use fewer parallel workers, or remove
    large objects with rm().
  resubmit: after-fix
  examples:
    - 'Error: cannot allocate vector of size 11.2 Gb'
    - 'Error: vector memory exhausted (limit reached?)'
    - 'Error: could not allocate memory (2048 Mb) in C function ''R_AllocStringBuffer'''

- id: r.missing-package
  title: An R package is missing
  cause: environment
  owner: user
  match:
    - '(?:Error.{0,200}?: +|^ *)there is no package called|trying to use CRAN without setting a mirror'
  meaning: >-
    {if module}The package {module}{else}The package{end} is not installed for this version of R.
  confirm: Rscript -e '.libPaths()'
  fix: On a login node, load the same R module as the job does, and install it with install.packages().
  resubmit: after-fix
  examples:
    - 'Error in library(sf) : there is no package called ‘sf’'
    - '  trying to use CRAN without setting a mirror'
  near_misses:
    - 'Warning: if there is no package called sf, install it'

- id: r.load-failed
  title: An R package could not be loaded
  cause: environment
  tier: broad
  owner: user
  match:
    - 'package or namespace load failed for'
  meaning: >-
    {if module}The package {module}{else}The package{end} is installed, but R could not load it. The rest of the message
    says why.
  confirm: Rscript -e '.libPaths()'
  fix: Load the same modules in the job as when the package was installed, or install it again with those of the job.
  resubmit: after-fix
  examples:
    - 'Error: package or namespace load failed for ''sf'':'

- id: r.cannot-open
  title: R could not open a file
  cause: environment
  tier: broad
  owner: user
  match:
    - 'Error in (?:file|gzfile|setwd|readChar)\(.{0,200}?cannot (?:open the connection|change working directory)|Fatal error: cannot (?:open file|create ''R_TempDir'')'
  meaning: A path in the script is missing or may not be used. The warning after the error names it.
  confirm: ls -ld {full_path}
  fix: Correct the path or the working directory.
  resubmit: after-fix
  examples:
    - 'Error in file(file, "rt") : cannot open the connection'
    - 'Fatal error: cannot open file ''fit.R'': No such file or directory'

- id: r.error
  title: An R call failed
  cause: app-crash
  tier: error
  owner: user
  flags: [general]
  match:
    - '(?:^|\d: )Error in [\w.`$\[<-]{1,60}\(.{0,300}? :(?: |$)'
    - '^Error : (?![-+]?[\d.]|\s|NaN|[Nn]one\b)'
  meaning: An R function raised an error.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Correct the call shown; the "Calls:" line gives the path to it.
  resubmit: after-fix
  examples:
    - 'Error in mean(x) : object ''x'' not found'
    - 'Error : the table has no rows'
  near_misses:
    - 'Error : 0.0031'
    - 'Error in energy (Ha) : 0.0001'

- id: r.halted
  title: R stopped at an error
  cause: app-crash
  role: cascade
  tier: minor
  owner: user
  match:
    - 'Execution halted'
  meaning: Rscript ends at the first error that is not caught.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the error just above this line.
  resubmit: after-fix
  examples:
    - 'Execution halted'

- id: julia.memory
  title: Julia ran out of memory
  cause: out-of-memory
  owner: user
  match:
    - 'OutOfMemoryError\(\)'
  meaning: Julia could not allocate an array.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, and pass --heap-size-hint so that Julia
    collects before the job's limit.
  resubmit: after-fix
  examples:
    - 'ERROR: LoadError: OutOfMemoryError()'

- id: julia.missing-package
  title: A Julia package is missing
  cause: environment
  owner: user
  match:
    - 'ArgumentError: Package \w+ (?:not found in current path|.{0,50}?is required but does not seem to be installed)'
  meaning: The active Julia project lacks {if module}{module}{else}this package{end}.
  confirm: julia --project -e 'using Pkg; Pkg.status()'
  fix: Run Pkg.instantiate() on a login node, and start the job with --project.
  resubmit: after-fix
  examples:
    - 'ERROR: LoadError: ArgumentError: Package Plots not found in current path.'

- id: julia.error
  title: Uncaught Julia exception
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'ERROR: (?:LoadError|UndefVarError|MethodError|BoundsError|DomainError)\b'
  meaning: The Julia script threw an exception that nothing caught.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the first frame of the stack trace that is in your own code.
  resubmit: after-fix
  examples:
    - 'ERROR: LoadError: UndefVarError: `dt` not defined'

- id: matlab.memory
  title: MATLAB ran out of memory
  cause: out-of-memory
  owner: user
  match:
    - 'Out of memory\. (?:Type "?(?:HELP MEMORY|help memory)|The likely cause)|exceeds maximum array size preference|^Out of memory\. *$'
  meaning: MATLAB could not allocate an array.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or use sparse or single-precision
    arrays.
  resubmit: after-fix
  examples:
    - 'Requested 90000x90000 (60.3GB) array exceeds maximum array size preference.'
    - 'Out of memory. Type "help memory" for your options.'
    - 'Out of memory.'

- id: matlab.undefined
  title: MATLAB does not know a name
  cause: environment
  tier: broad
  owner: user
  match:
    - '(?:Undefined|Unrecognized) function (?:or variable )?'''
  meaning: A function is not on MATLAB's path, or a variable was never set.
  confirm: matlab -batch 'which NAME'
  fix: Add its folder with addpath, and give -batch the script's name without .m.
  resubmit: after-fix
  examples:
    - 'Unrecognized function or variable ''load_mesh''.'

- id: matlab.error
  title: A MATLAB script failed
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'Index exceeds (?:matrix dimensions|the number of array elements|array bounds)'
    - '(?:^\W{0,3}|\{\W?)Error using \S+(?: \(line \d+\)| *$| [A-Z])'
  meaning: The MATLAB script stopped at an error.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Correct the call that the first "Error in" line below it shows.
  resubmit: after-fix
  examples:
    - 'Error using reshape'
    - 'Index exceeds matrix dimensions.'

- id: matlab.stopped
  title: MATLAB stopped at an error
  cause: app-crash
  tier: minor
  owner: user
  flags: [reason-above]
  match:
    - '^\W{0,2}Error in [\w./>@]+ \(line \d+\)|MATLAB error Exit Status'
  meaning: The MATLAB script stopped at an error.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the message above the first "Error in" line.
  resubmit: after-fix
  examples:
    - 'Error in run_case (line 12)'
    - 'ERROR: MATLAB error Exit Status: 0x00000001'

- id: matlab.cannot-open
  title: MATLAB could not open a file
  cause: environment
  tier: broad
  owner: user
  match:
    - 'Unable to find file or directory ''|Unable to read file ''.{1,300}?''[.:] [Nn]o such'
  meaning: A path in the script does not exist on the node.
  confirm: ls -ld {full_path}
  fix: Correct the path or the working directory.
  resubmit: after-fix
  examples:
    - 'Unable to find file or directory ''mesh.mat''.'
    - 'Unable to read file ''mesh.mat''. No such file or directory.'

- id: matlab.pool
  title: A MATLAB parallel pool did not start
  cause: launch
  tier: broad
  owner: user
  match:
    - '(?:Parallel pool failed to start|Failed to start a parallel pool)'
  meaning: The workers did not start, often because several jobs share one job storage folder.
  confirm: ls ~/.matlab/local_cluster_jobs
  fix: Give each job its own JobStorageLocation, and no more workers than it has cores.
  resubmit: after-fix
  examples:
    - 'Parallel pool failed to start with the following error.'
    - 'Failed to start a parallel pool. (For information in addition to the causing error, validate the profile.)'

- id: perl.missing-module
  title: A Perl module is missing
  cause: environment
  owner: user
  match:
    - 'Can''t locate \S+ in @INC|loadable library and perl binaries are mismatched|Perl lib version \(\S+\) doesn''t match'
  meaning: The Perl that the job ran lacks {module}, or found one that was built for another Perl.
  confirm: perl -V
  fix: Load the Perl that has it, and check PERL5LIB.
  resubmit: after-fix
  examples:
    - 'Can''t locate Bio/SeqIO.pm in @INC (you may need to install the Bio::SeqIO module)'
    - 'Util.c: loadable library and perl binaries are mismatched (got handshake key 0xdb00080, needed 0xde00080)'
    - 'Perl lib version (5.26.2) doesn''t match executable ''/usr/bin/perl'' version (5.16.3)'

- id: perl.memory
  title: Perl ran out of memory
  cause: out-of-memory
  owner: user
  match:
    - '^Out of memory!|Out of memory during "?(?:large|ridiculously|request|array)'
  meaning: Perl could not get more memory.
  confirm: '{usage}'
  fix: Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or read the input a line at a time.
  resubmit: after-fix
  examples:
    - 'Out of memory!'
    - 'Out of memory during array extend at fit.pl line 3.'
  near_misses:
    - 'It ran Out of memory!'

- id: perl.locale
  title: The locale is not installed
  cause: benign
  role: warning
  owner: user
  match:
    - 'perl: warning: Setting locale failed|setlocale: LC_\w+: cannot change locale'
  meaning: The job inherited a locale that the node lacks, and used the C locale.
  confirm: ssh {node} locale -a
  fix: To silence it, export LC_ALL=C.UTF-8 in the job script.
  resubmit: needless
  examples:
    - 'bash: warning: setlocale: LC_ALL: cannot change locale (de_DE.UTF-8): No such file or directory'
    - 'perl: warning: Setting locale failed.'

- id: perl.warning
  title: A warning from Perl
  cause: benign
  role: warning
  owner: user
  match:
    - 'Use of uninitialized value|isn''t numeric in |masks earlier declaration'
  meaning: Perl words its warnings as it does its errors, but the script went on.
  confirm: '{record}'
  fix: Nothing, unless the results are wrong.
  resubmit: needless
  examples:
    - 'Use of uninitialized value $n in addition (+) at fit.pl line 3.'
    - 'Argument "NA" isn''t numeric in addition (+) at fit.pl line 3.'
    - '"my" variable $n masks earlier declaration in same scope at fit.pl line 3.'

- id: r.workers
  title: R's parallel workers did not start
  cause: launch
  tier: broad
  owner: user
  match:
    - 'Cluster setup failed\. \d+ (?:of \d+ workers|worker of \d+) failed'
  meaning: The worker processes did not connect back to the main R process in time.
  confirm: Rscript -e 'parallel::makeCluster(2)'
  fix: Start no more workers than the job has cores, and give jobs that share a node different ports.
  resubmit: after-fix
  examples:
    - 'Cluster setup failed. 2 of 8 workers failed to connect.'
