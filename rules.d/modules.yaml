# Lmod, Environment Modules, conda and Spack.

- id: modules.unknown
  title: A module could not be found
  cause: environment
  tier: minor
  beats: [modules.error, shell.command-not-found, shell.missing-path, errno.no-such-file]
  owner: user
  flags: [set-up]
  match:
    - 'The following module\(s\) are unknown|Unable to locate a modulefile for'
  meaning: >-
    {if module}There is no module {module}{else}No module of that name and version is{end} on the node's MODULEPATH. The
    script went on without it.
  confirm: module avail {module_name}
  fix: >-
    In the job script, use a name and version that `module avail {module_name}` shows. If the module is new, try `module
    --ignore_cache load {module}`.
  resubmit: after-fix
  examples:
    - 'Lmod has detected the following error: The following module(s) are unknown: "gcc/7.1"'
    - 'ModuleCmd_Load.c(213):ERROR:105: Unable to locate a modulefile for ''fftw'''

- id: modules.needs-parent
  title: A module needs another loaded first
  cause: environment
  tier: minor
  beats: [modules.error, shell.command-not-found, shell.missing-path, errno.no-such-file]
  owner: user
  flags: [set-up]
  match:
    - 'exist but cannot be loaded as requested|cannot be loaded due to missing prereq|depends on one of the module\(s\)|Cannot load module "[^"]+"\. At least one of'
  meaning: >-
    {if module}{module}{else}The module{end} is available only after its compiler or MPI module.
  confirm: module spider {module}
  fix: In the job script, first load the modules that `module spider {module}` lists.
  resubmit: after-fix
  examples:
    - 'Lmod has detected the following error: These module(s) or extension(s) exist but cannot be loaded as requested: "hdf5"'
    - 'ERROR: hdf5/1.12 cannot be loaded due to missing prereq.'
    - 'hdf5/1.12(9):ERROR:151: Module ''hdf5/1.12'' depends on one of the module(s) ''gcc/9'''
    - 'Cannot load module "hdf5/1.12". At least one of these module(s) must be loaded:'

- id: modules.conflict
  title: Two modules conflict
  cause: environment
  tier: minor
  beats: [modules.error, shell.command-not-found, shell.missing-path, errno.no-such-file]
  owner: user
  flags: [set-up]
  match:
    - 'conflicts with the currently loaded module|cannot be loaded due to a conflict|A different version of the ''\S+'' module is already loaded|You can only have one \S+ module loaded'
  meaning: A module that is already loaded, perhaps from the login shell, excludes this one.
  confirm: module list
  fix: Start the job script with `module purge`.
  resubmit: after-fix
  examples:
    - 'WARNING: openmpi/4.1 cannot be loaded due to a conflict.'
    - 'gcc/9(9):ERROR:150: Module ''gcc/9'' conflicts with the currently loaded module(s) ''gcc/8'''
    - 'A different version of the ''GCC'' module is already loaded (see output of ''ml'').'
    - 'You can only have one MPI module loaded at a time.'

- id: modules.error
  title: A module did not load
  cause: environment
  tier: minor
  owner: user
  flags: [set-up]
  match:
    - 'Lmod has detected the following error|Module ERROR: |\):ERROR:1\d\d: '
    - 'ERROR: (?:Load of requirement |Module evaluation aborted|Unload of )'
  meaning: The module command failed, and the script went on without the module.
  confirm: module show {module}
  fix: Read the reason that follows, and correct the load line or the modulefile.
  resubmit: after-fix
  examples:
    - 'Lmod has detected the following error: Unable to load module because of error when evaluating modulefile'
    - 'ERROR: Load of requirement gcc/13 failed'
    - 'Module ERROR: invalid command name "setnv"'
    - 'gcc/9(9):ERROR:102: Tcl command execution failed: conflict gcc'
  near_misses:
    - 'Lmod is automatically replacing "intel/2021" with "gcc/12".'

- id: modules.no-command
  title: The module command is not set up
  cause: environment
  tier: minor
  beats: [modules.error, shell.command-not-found, shell.missing-path, errno.no-such-file]
  owner: user
  flags: [set-up]
  match:
    - '\b(?:module|ml): (?:[Cc]ommand )?not found|(?:libexec/lmod|bin/modulecmd|modulecmd\.tcl): No such file'
  meaning: >-
    The job's shell has no working module function: it is not a login shell, or the node lacks the module system.
  confirm: ssh {node} 'bash -lc "type module"'
  fix: >-
    Make `#!/bin/bash -l` the first line of the job script.{if admin} If that fails too, install the module system on
    the compute nodes.{else} If that fails too, please tell us.{end}
  resubmit: after-fix
  examples:
    - 'job.sh: line 5: module: command not found'
    - 'environment: line 17: /usr/share/lmod/lmod/libexec/lmod: No such file or directory'
  near_misses:
    - 'job.sh: line 5: yaml: command not found'

- id: conda.not-initialised
  title: conda activate does not work in the job
  cause: environment
  tier: minor
  beats: [modules.error, shell.command-not-found, shell.missing-path, errno.no-such-file]
  owner: user
  flags: [set-up]
  match:
    - 'Your shell has not been properly configured to use ''conda|Run ''conda init'' before ''conda (?:de)?activate''|\b(?:conda|mamba|activate): (?:command not found|No such file)'
  meaning: Batch shells do not read conda's set-up in ~/.bashrc, so the job went on with another Python.
  confirm: conda info --base
  fix: In the job script, put `source "$(conda info --base)/etc/profile.d/conda.sh"` before `conda activate`.
  resubmit: after-fix
  examples:
    - 'CondaError: Run ''conda init'' before ''conda activate'''
    - 'CommandNotFoundError: Your shell has not been properly configured to use ''conda activate''.'
    - 'job.sh: line 4: conda: command not found'

- id: conda.no-environment
  title: The conda environment does not exist
  cause: environment
  tier: minor
  beats: [modules.error, shell.command-not-found, shell.missing-path, errno.no-such-file]
  owner: user
  flags: [set-up]
  match:
    - 'Could not find conda environment|EnvironmentLocationNotFound|Not a conda environment: '
  meaning: This conda has no environment of that name.
  confirm: conda env list
  fix: Activate it by its full path, on a file system that the nodes mount.
  resubmit: after-fix
  examples:
    - 'EnvironmentNameNotFound: Could not find conda environment: ml-2'
    - 'EnvironmentLocationNotFound'
    - 'Not a conda environment: /home/ann/envs/x'

- id: conda.unsolvable
  title: Packages could not be installed
  cause: environment
  tier: broad
  owner: user
  match:
    - '(?:PackagesNotFoundError|UnsatisfiableError|ResolvePackageNotFound|CreateCondaEnvironmentException):|No matching distribution found for'
  meaning: No available package fits the versions asked for, or the node cannot reach the index.
  confirm: python --version
  fix: Build the environment on a login node before submitting, with looser versions if needed.
  resubmit: after-fix
  examples:
    - 'ERROR: No matching distribution found for torch==1.4.0'
    - 'PackagesNotFoundError: The following packages are not available from current channels:'

- id: modules.replaced
  title: One module replaced another
  cause: benign
  role: warning
  owner: user
  match:
    - 'Lmod is automatically replacing|have been reloaded with a version change|The following modules were not unloaded'
  meaning: Lmod swapped or kept modules so that the loaded set stays consistent.
  confirm: module list
  fix: Nothing, if the list shows the versions that the job needs.
  resubmit: needless
  examples:
    - 'Lmod is automatically replacing "gcc/11" with "intel/2023".'
    - 'The following have been reloaded with a version change:'
    - 'The following modules were not unloaded:'
