# Python's uncaught exceptions and start-up errors.

- id: python.traceback
  title: Python traceback
  cause: app-crash
  role: cascade
  tier: failed
  beats: [slurm.task-exited]
  owner: user
  match:
    - 'Traceback \(most recent call last\)'
  meaning: Python raised an exception. The last line of the traceback names it.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the traceback from the bottom up to the first frame in your own code.
  resubmit: after-fix
  examples:
    - 'Traceback (most recent call last):'

- id: python.uncaught
  title: Uncaught Python exception of an unusual type
  cause: app-crash
  tier: error
  owner: user
  match:
    - '^Traceback \(most recent call last\): [A-Za-z_][\w.]*(?::|$)'
  meaning: Python raised an exception that nothing caught.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the traceback from the bottom up to the first frame in your own code.
  resubmit: after-fix
  examples:
    - 'Traceback (most recent call last): solver.NoRoot: the bracket is empty'

- id: python.exception
  title: Uncaught Python exception
  cause: app-crash
  tier: error
  owner: user
  flags: [general]
  match:
    - '(?<!except )(?<![\w.])(?!java|Lustre|LNet)(?:[a-z_]\w*\.){0,8}[A-Z]\w{1,60}Error: (?!-?\d+\.\d\S*\s*$)\S'
    - '^(?:\[rank\d+\]: | *\d+: )?(?!java|org\.|com\.)(?:[a-z_]\w*\.){0,8}\w{0,60}Exception: \S'
    - '^(?:\[rank\d+\]: )?(?:NotImplementedError|RuntimeError|StopIteration|EOFError) *$'
  meaning: The Python program raised an exception that nothing caught.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Read the message, and {if frame}the code at {frame}{else}the last frame of the traceback that is in your own
    code{end}.
  resubmit: after-fix
  examples:
    - 'RuntimeError: the grid has no cells'
    - 'Exception: no samples were given'
    - 'NotImplementedError'
  near_misses:
    - 'Epoch 3 - val_error: 0.12'
    - 'MeanSquaredErrors: 0.4'
    - '    except OSError: pass'

- id: python.missing-module
  title: A Python module is not installed
  cause: environment
  owner: user
  match:
    - '(?:Error|ERROR|Exception): No module named|python[\d.]*: No module named'
    - 'DistributionNotFound: The |PackageNotFoundError: No package metadata'
  meaning: >-
    The Python that the job ran does not have {if module}{module}{else}this package{end}. Jobs often get another Python
    than the login shell.
  confirm: python3 -c 'import sys; print(sys.executable){if module}; import {module}{end}'
  fix: >-
    {if lacks module activate conda mamba apptainer singularity}The job script loads no module and activates no
    environment: add the one that has {module}.{else}In the job script, activate the environment that has {module},
    before Python starts.{end} If none has it, install it there; if it is your own code, add its folder to PYTHONPATH.
  resubmit: after-fix
  examples:
    - 'ModuleNotFoundError: No module named ''xarray'''
    - 'importlib.metadata.PackageNotFoundError: No package metadata was found for tqdm'
    - '/usr/bin/python3: No module named pip'
    - 'pkg_resources.DistributionNotFound: The ''x'' distribution was not found'
  near_misses:
    - 'WARNING: fast path is off: No module named mkl'

- id: python.import-error
  title: A Python package cannot be imported
  cause: environment
  owner: user
  match:
    - '(?<!except )\bImportError: \S'
    - 'numpy\.\w+ size changed, may indicate binary incompatibility\. Expected|module compiled against A[PB]I version'
  meaning: The package is there, but its version does not fit the code or the packages around it.
  confirm: python -m pip check
  fix: Install matching versions in a fresh environment. Set PYTHONNOUSERSITE=1 to keep ~/.local out of it.
  resubmit: after-fix
  examples:
    - 'ImportError: cannot import name ''soft_unicode'' from ''markupsafe'''
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88'
    - 'RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe'
  near_misses:
    - '    except ImportError: pass'

- id: python.start-up
  title: Python cannot find its own library
  cause: environment
  owner: user
  match:
    - 'Fatal Python error: (?:init_fs_encoding|Py_Initialize|initfsencoding|init_import_site|Failed to import encodings)|Could not find platform independent libraries'
  meaning: PYTHONHOME or PYTHONPATH belongs to another Python, or the installation cannot be read on the node.
  confirm: printenv PYTHONHOME PYTHONPATH
  fix: Unset both, and do not mix a Python module with a conda environment.
  resubmit: after-fix
  examples:
    - 'Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding'
    - 'Could not find platform independent libraries <prefix>'

- id: python.file-not-found
  title: The program could not find a file
  cause: environment
  tier: broad
  owner: user
  match:
    - 'FileNotFoundError: \S|(?:IOError|OSError): \[Errno 2\]|(?:NotADirectoryError|IsADirectoryError): \[Errno|: can''t open file ''.{1,300}?'': \[Errno'
    - '(?:RuntimeError|ValueError|OSError|Exception|what\(\)): .{0,200}?No such file or directory'
    - '(?:IOError|OSError): (?:\S+ not found\.|Cannot save file into a non-existent directory)'
  meaning: >-
    The program opened {if path}{path}, which{else}a path that{end} does not exist on the node.{if relative} A relative
    path starts at {workdir}, unless the job changes directory.{end}
  confirm: '{if admin}ssh {node} {end}ls -ld {full_path}'
  fix: >-
    Correct the path. If the program writes there, create the directory first{if dir}: `mkdir -p {dir}`{end}.
  resubmit: after-fix
  examples:
    - 'OSError: grid.txt not found.'
    - 'RuntimeError: cannot read vocab.txt: No such file or directory'
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''data/train.csv'''
    - 'python3: can''t open file ''/home/mira/fit.py'': [Errno 2] No such file or directory'
    - 'IOError: [Errno 2] No such file or directory: ''in.txt'''
    - 'IsADirectoryError: [Errno 21] Is a directory: ''data'''
  near_misses:
    - '    except FileNotFoundError:'

- id: python.permission
  title: The program may not use a file
  cause: environment
  tier: broad
  owner: user
  match:
    - '(?:PermissionError|IOError|OSError): \[Errno (?:1|13)\]'
    - '(?:RuntimeError|PermissionError|Exception|what\(\)): .{0,200}?Permission denied(?! \(publickey)'
  meaning: The program may not read or write {if path}{path}{else}a path that it used{end}.
  confirm: namei -l {full_path}
  fix: Point the output and the caches at a directory of your own, or correct the mode of {full_path}.
  resubmit: after-fix
  examples:
    - 'RuntimeError: cannot write model.bin: Permission denied'
    - 'PermissionError: [Errno 13] Permission denied: ''/opt/models/cache'''

- id: python.memory
  title: Python ran out of memory
  cause: out-of-memory
  owner: user
  match:
    - '(?<!\w)(?<!except )(?:_?Array)?MemoryError(?:: \S| *$)'
    - 'Unable to allocate [\d.]+ ?[KMGTPE]iB for an array|DefaultCPUAllocator: (?:can''t allocate|not enough) memory|Task was killed due to the node running low on memory'
  meaning: Python asked for more host memory than the job can have.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or work on the data in pieces. If the
    size in the message is absurd, an array has the wrong shape.
  resubmit: after-fix
  examples:
    - 'MemoryError'
    - 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB for an array with shape (100000, 100000)'
    - 'RuntimeError: DefaultCPUAllocator: can''t allocate memory: you tried to allocate 4096 bytes.'
    - 'Task was killed due to the node running low on memory.'
  near_misses:
    - '    except MemoryError:'

- id: python.key-error
  title: Python KeyError
  cause: app-crash
  tier: error
  owner: user
  match:
    - '(?<!except )\bKeyError: \S'
  meaning: The program looked up a key, column or environment variable that is not there.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Check the name{if frame} at {frame}{end} against the job's input and settings.{if uses torchrun MASTER_ADDR
    MASTER_PORT RANK LOCAL_RANK} RANK, LOCAL_RANK and MASTER_PORT are set by torchrun, not by the scheduler.{end}
  resubmit: after-fix
  examples:
    - 'KeyError: ''batch_size'''
  near_misses:
    - '    except KeyError: pass'

- id: python.index-error
  title: Python IndexError
  cause: app-crash
  tier: error
  owner: user
  match:
    - '(?<!except )\bIndexError: \S'
  meaning: The program read past the end of a list or array.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Check for empty input, a missing command-line argument, or an array task number beyond the list.
  resubmit: after-fix
  examples:
    - 'IndexError: list index out of range'
  near_misses:
    - '    except IndexError: pass'

- id: python.value-error
  title: Python ValueError
  cause: app-crash
  tier: error
  owner: user
  match:
    - '(?<!except )\bValueError: \S'
  meaning: A function was given a value or a shape that it cannot use.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Check the value in the message against the job's input and arguments.
  resubmit: after-fix
  examples:
    - 'ValueError: could not convert string to float: ''n/a'''
  near_misses:
    - '    raise ValueError("bad size")'

- id: python.type-error
  title: Python TypeError
  cause: app-crash
  tier: error
  owner: user
  match:
    - '(?<!except )\bTypeError: \S'
  meaning: A call was given the wrong kind or number of arguments.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Correct the call {if frame}at {frame}{else}in the last frame{end}. If it used to work, check whether a package's
    version changed.
  resubmit: after-fix
  examples:
    - 'TypeError: fit() got an unexpected keyword argument ''epochs'''
  near_misses:
    - '    except TypeError: pass'

- id: python.name-error
  title: Python uses an undefined name
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'NameError: (?:global )?name |UnboundLocalError: \S'
  meaning: The code used a name before defining or importing it.
  confirm: python3 -m pyflakes {source}
  fix: Correct the spelling{if frame} at {frame}{end}, or add the import or assignment.
  resubmit: after-fix
  examples:
    - 'NameError: name ''np'' is not defined'
    - 'UnboundLocalError: local variable ''n'' referenced before assignment'

- id: python.attribute-error
  title: Python AttributeError
  cause: app-crash
  tier: error
  owner: user
  match:
    - '(?<!except )\bAttributeError: \S'
  meaning: 'An object lacks what the code asked of it: an earlier call returned None, or a package''s version differs.'
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Check what the object is {if frame}at {frame}{else}in the last frame{end}, and the version of the package that made
    it.
  resubmit: after-fix
  examples:
    - 'AttributeError: ''NoneType'' object has no attribute ''shape'''
  near_misses:
    - '    except AttributeError: pass'

- id: python.assertion
  title: A Python assertion failed
  cause: app-crash
  tier: error
  owner: user
  match:
    - '(?<!except )(?<![\w.])AssertionError(?:: \S| *$)'
  meaning: One of the program's own checks failed.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Read the assert {if frame}at {frame}{else}in the traceback{end}, and correct the input or setting that breaks it.
  resubmit: after-fix
  examples:
    - 'AssertionError: the batch must divide by the world size'
  near_misses:
    - '    except AssertionError:'

- id: python.syntax
  title: Python syntax error
  cause: app-crash
  tier: error
  owner: user
  match:
    - '\b(?:SyntaxError|IndentationError|TabError): \S'
  meaning: Python could not parse the file. Correct code gives this too under a Python that is too old.
  confirm: python3 -c 'import ast, sys; ast.parse(open(sys.argv[1]).read())' {source}
  fix: >-
    Correct {if frame}{frame}{else}the line that the message shows{end}, or load the Python version that the code was
    written for.
  resubmit: after-fix
  examples:
    - 'SyntaxError: invalid syntax'
  near_misses:
    - '    raise SyntaxError(msg)'

- id: python.arguments
  title: The program refused its arguments
  cause: app-crash
  tier: broad
  owner: user
  match:
    - ': error: (?:unrecognized arguments|the following arguments are required|argument [-\w/]+: (?:invalid|expected))'
  meaning: The command line does not fit the options that the program takes.
  confirm: grep -n add_argument {program}
  fix: Correct the command in the job script. An unset shell variable leaves an option with no value.
  resubmit: after-fix
  examples:
    - 'fit.py: error: unrecognized arguments: --local-rank=0'

- id: python.corrupt-input
  title: A data file is cut short or damaged
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'UnpicklingError: \S|EOFError: (?:Ran out of input|Compressed file ended)|BadZipFile: \S|PytorchStreamReader failed reading|gzip: .{1,200}?: (?:unexpected end of file|not in gzip format)'
  meaning: A file is empty, incomplete or in another format. An earlier job may have died while writing it.
  confirm: ls -l {full_path}
  fix: Make or copy the file again, or restart from an earlier checkpoint.
  resubmit: after-fix
  examples:
    - 'EOFError: Ran out of input'
    - '_pickle.UnpicklingError: pickle data was truncated'
    - 'zipfile.BadZipFile: File is not a zip file'
    - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
    - 'gzip: in.gz: unexpected end of file'

- id: python.no-internet
  title: A download failed on the compute node
  cause: environment
  tier: broad
  owner: user
  match:
    - 'Max retries exceeded with url|<urlopen error |We couldn''t connect to ''https|CondaHTTPError: HTTP 000|curl: \(6\) Could not resolve host'
  meaning: The job tried to reach a web server. Compute nodes often have no route to the internet.
  confirm: ssh {node} curl -sSI URL
  fix: Download the files on a login node first and run offline, or set the site's proxy in the job.
  resubmit: after-fix
  examples:
    - 'urllib.error.URLError: <urlopen error [Errno 101] Network is unreachable>'
    - 'HTTPSConnectionPool(host=''a.org'', port=443): Max retries exceeded with url: /x'
    - 'OSError: We couldn''t connect to ''https://huggingface.co'' to load this file'
    - 'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://a.org/repodata.json>'
    - 'curl: (6) Could not resolve host: a.org'

- id: python.child-failed
  title: A command run from Python failed
  cause: app-crash
  role: cascade
  tier: failed
  beats: [python.traceback, slurm.task-exited]
  owner: user
  match:
    - 'CalledProcessError: Command'
  meaning: A program that the script started ended with an error.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read that program's own message, above the traceback.
  resubmit: after-fix
  examples:
    - 'subprocess.CalledProcessError: Command ''[''./mesh'']'' returned non-zero exit status 2.'

- id: python.worker-killed
  title: A Python worker process was killed
  cause: out-of-memory
  role: cascade
  tier: error
  owner: user
  match:
    - 'DataLoader worker \(pid \d+\) is killed by signal: Killed|TerminatedWorkerError: A worker process|distributed\.\w+\.KilledWorker'
  meaning: A worker process vanished, nearly always because the job reached its memory limit.
  confirm: '{usage}'
  fix: Ask for more memory or use fewer workers; each holds its own copy of the data. Try `{more_memory}`.
  resubmit: after-fix
  examples:
    - 'RuntimeError: DataLoader worker (pid 8812) is killed by signal: Killed.'
    - 'joblib.externals.loky.process_executor.TerminatedWorkerError: A worker process managed by the executor was unexpectedly terminated.'
    - 'distributed.scheduler.KilledWorker: Attempted to run task x on 3 different workers'

- id: python.worker-lost
  title: A Python worker process ended early
  cause: app-crash
  role: cascade
  tier: failed
  beats: [python.traceback, slurm.task-exited]
  owner: user
  match:
    - 'DataLoader worker \(pid\(s\) [\d, ]+\) exited unexpectedly|BrokenProcessPool: A |ProcessExitedException: process \d+ terminated'
  meaning: A worker process died, and its parent does not know why.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Look above for the worker's own error, or run with no workers to see it. If there is none, ask for more memory{if
    more_memory}, for example with `{more_memory}`{end}.
  resubmit: after-fix
  examples:
    - 'RuntimeError: DataLoader worker (pid(s) 8812, 8813) exited unexpectedly'
    - 'concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly'
    - 'torch.multiprocessing.spawn.ProcessExitedException: process 1 terminated with exit code 1'

- id: python.interrupted
  title: Python was interrupted
  cause: cancelled
  role: cascade
  tier: minor
  owner: user
  match:
    - '(?:^|\]: |\d: )KeyboardInterrupt *$'
  meaning: >-
    Python received SIGINT, from Ctrl-C or from the scheduler ending the job. The traceback shows only where it was.
  confirm: '{record}'
  fix: Look in the scheduler's record for who ended the job.
  resubmit: after-fix
  examples:
    - 'KeyboardInterrupt'
  near_misses:
    - '    except KeyboardInterrupt:'

- id: python.warning
  title: Python warning
  cause: benign
  role: warning
  owner: user
  match:
    - ':\d+: (?:User|Future|Deprecation|Runtime|Resource|Syntax)Warning: (?!CUDA initialization|Can''t initialize NVML)'
  meaning: A library printed a warning and went on.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: If the job failed, look for another cause. Overflow and invalid-value warnings can mean wrong results.
  resubmit: needless
  examples:
    - 'fit.py:31: RuntimeWarning: overflow encountered in exp'
    - 'io.py:13: UserWarning: no image support: ImportError: libjpeg.so.9: cannot open shared object file'
  near_misses:
    - 'cuda.py:52: UserWarning: CUDA initialization: CUDA unknown error'

- id: ticket.raised-for-set-up
  title: An exception says that something is missing
  cause: environment
  tier: broad
  owner: user
  match:
    - '(?:Error|Exception): .{0,160}?(?:is not installed|[Pp]lease install|not found in (?:the |your )?\$?PATH|[Ee]nvironment variable \S+ (?:is )?(?:not set|must be set|expected)|[Cc]ould not find (?:the )?(?:\S+ )?(?:executable|binary|library)|(?:[Ff]ile|[Dd]irectory|[Pp]ath) \S+ (?:does not exist|not found)|is required to (?:load|build|use))|KeyError: ''(?:SLURM_|PBS_|LSB_)'
    - 'Unrecognized VM option|Could not create the Java Virtual Machine|in your SLURM bash script, but|number of (?:tasks per node|nodes) configured in SLURM|CUDNN_STATUS_(?:SUBLIBRARY_)?VERSION_MISMATCH|LocalEntryNotFoundError|configured to use ASCII as encoding|is not compatible with the current PyTorch|Could not find a version that satisfies|externally-managed-environment|compiled with (?:a )?different CUDA|Failed to (?:find|locate) (?:a )?(?:C|C\+\+|CUDA) compiler|locale\.Error: unsupported locale'
    - '(?:Error|Exception): .{0,80}?(?:Operation not permitted|Text file busy|Not a directory|Too many levels of symbolic links|Invalid cross-device link)'
  meaning: The program stopped as a tool, a file or a variable that it needs is not there.
  confirm: module list
  fix: >-
    Load, install or set what the message names, in the job script itself.{if interactive} `{interactive}` gives a shell
    on a node, in which to try the script's lines.{end}
  resubmit: after-fix
  examples:
    - 'RuntimeError: Ninja is required to load C++ extensions'
    - 'KeyError: ''SLURM_NTASKS'''
    - 'ERROR: Could not find a version that satisfies the requirement meshkit'
    - 'OSError: [Errno 18] Invalid cross-device link'
    - 'Unrecognized VM option ''MaxPermSize=1g'''
    - 'Error: Could not create the Java Virtual Machine.'
    - 'ValueError: You set `--ntasks=4` in your SLURM bash script, but this variable is not supported.'
    - 'ValueError: You set `devices=4` in Lightning, but the number of tasks per node configured in SLURM `--ntasks-per-node=1` does not match.'
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH'
    - 'huggingface_hub.utils._errors.LocalEntryNotFoundError: Cannot find the requested files in the disk cache'
    - 'RuntimeError: Click will abort further execution because Python 3 was configured to use ASCII as encoding'
    - 'NVIDIA A100 with CUDA capability sm_80 is not compatible with the current PyTorch installation.'
    - 'error: externally-managed-environment'
    - 'RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA versions.'
    - 'RuntimeError: Failed to find C compiler.'
    - 'locale.Error: unsupported locale setting'
  near_misses:
    - 'KeyError: ''loss'''

- id: python.install-denied
  title: pip may not write where it installs
  cause: environment
  tier: error
  owner: user
  flags: [survivable]
  beats: [errno.read-only]
  match:
    - 'Could not install packages due to an (?:OS|Environment)Error: \[Errno (?:13|30)\]'
  meaning: The job ran pip with a Python that is not the user's to change, such as the site's or a container's.
  confirm: command -v python
  fix: Make a virtual environment with `python -m venv`, and install into that.
  resubmit: after-fix
  examples:
    - 'ERROR: Could not install packages due to an OSError: [Errno 30] Read-only file system: ''/opt/python/bin/f2py'''
    - 'Could not install packages due to an EnvironmentError: [Errno 13] Permission denied: ''/usr/lib/python3/six.py'''
  near_misses:
    - 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
