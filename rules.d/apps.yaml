# Scientific applications and their libraries.

- id: vasp.numerics
  title: VASP's solver broke down
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'ZBRENT: fatal error|Error EDDDAV: Call to ZHEGV failed|LAPACK: Routine ZPOTRF failed|ERROR FEXC[PF]: supplied [Ee]xchange|LRF_COMMUTATOR internal error|ERROR in subspace rotation'
  meaning: The electronic or ionic minimisation failed, often from atoms too close together or an old WAVECAR.
  confirm: tail -n 40 OUTCAR
  fix: Check the structure, delete WAVECAR and CHGCAR, and restart from CONTCAR with another ALGO or IBRION.
  resubmit: after-fix
  examples:
    - ' ZBRENT: fatal error in bracketing'
    - 'Error EDDDAV: Call to ZHEGV failed. Returncode = 7 2 16'
    - 'LAPACK: Routine ZPOTRF failed! 21 1 1'
    - 'ERROR FEXCP: supplied Exchange-correletion table'
    - 'LRF_COMMUTATOR internal error: the vector  H(1)-e(1) S(1) |phi(0)> is not orthogonal'
    - 'ERROR in subspace rotation PSSYEVX: not enough eigenvalues found 10 12'
  near_misses:
    - 'ZBRENT: interpolating'

- id: vasp.refused
  title: VASP refused its input
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'I REFUSE TO CONTINUE WITH THIS SICK JOB|VERY BAD NEWS! internal error in subroutine|Error reading item ''?\w+''? from file INCAR'
  meaning: VASP found input that it cannot work with.
  confirm: tail -n 40 OUTCAR
  fix: Correct what the box names. For a symmetry error, change SYMPREC or set ISYM = 0.
  resubmit: after-fix
  examples:
    - '|       ---->  I REFUSE TO CONTINUE WITH THIS SICK JOB ... BYE!!! <----       |'
    - 'VERY BAD NEWS! internal error in subroutine IBZKPT:'
    - 'Error reading item ''MAGMOM'' from file INCAR.'

- id: gromacs.unstable
  title: The GROMACS system blew up
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'Too many LINCS warnings|can ?not be settled|out of the domain decomposition cell of their|moved too far between two domain decomposition steps'
  meaning: Forces grew until atoms moved impossibly far. The starting structure or the topology is usually at fault.
  confirm: tail -n 60 md.log
  fix: Minimise and equilibrate for longer, check the topology, and try a smaller time step.
  resubmit: after-fix
  examples:
    - 'Too many LINCS warnings (1000)'
    - 'step 40: One or more water molecules can not be settled.'
    - '3 particles communicated to PME rank 2 are more than 2/3 times the cut-off out of the domain decomposition cell of their charge group'
    - 'An atom moved too far between two domain decomposition steps'

- id: gromacs.decomposition
  title: GROMACS cannot split the system
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'There is no domain decomposition for \d+|The number of ranks you selected \(\d+\) contains a large prime'
  meaning: The box is too small to divide among this many ranks.
  confirm: grep -i 'cell size' md.log
  fix: Use fewer MPI ranks with more OpenMP threads each.
  resubmit: after-fix
  examples:
    - 'There is no domain decomposition for 96 ranks that is compatible with the given box'
    - 'The number of ranks you selected (22) contains a large prime factor 11.'

- id: gromacs.fatal
  title: GROMACS stopped with an error
  cause: app-crash
  tier: error
  owner: user
  flags: [reason-above]
  match:
    - 'For more information and tips for troubleshooting, please check the GROMACS'
  meaning: GROMACS stopped itself; the text above this line says why.
  confirm: tail -n 40 md.log
  fix: Correct the input or option that it names.
  resubmit: after-fix
  examples:
    - 'For more information and tips for troubleshooting, please check the GROMACS'

- id: wrf.cfl
  title: WRF became unstable
  cause: app-crash
  tier: broad
  owner: user
  flags: [survivable]
  match:
    - 'points exceeded (?:cfl|[vw]_cfl)'
  meaning: The time step is too long for the wind or the terrain. A crash often follows.
  confirm: grep -i cfl rsl.error.*
  fix: Lower time_step, or set w_damping = 1 and raise epssm.
  resubmit: after-fix
  examples:
    - 'd01 2021-03-04_06:00:00 14 points exceeded cfl=2 in domain d01'

- id: wrf.fatal
  title: WRF stopped with an error
  cause: app-crash
  tier: error
  owner: user
  match:
    - '-- FATAL CALLED|FATAL CALLED FROM FILE'
  meaning: WRF stopped itself, usually because the namelist and the input files disagree.
  confirm: grep -A3 'FATAL CALLED' rsl.error.*
  fix: Correct what the next lines name.
  resubmit: after-fix
  examples:
    - '-------------- FATAL CALLED ---------------'
    - 'FATAL CALLED FROM FILE:  <stdin>  LINE:     70'

- id: openfoam.fatal
  title: OpenFOAM stopped with an error
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'FOAM FATAL (?:IO )?ERROR'
  meaning: OpenFOAM met a bad dictionary, mesh or field, or the solution diverged.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Correct the file and entry that the next lines name. If they name none, run checkMesh on the case.
  resubmit: after-fix
  examples:
    - '[2] --> FOAM FATAL IO ERROR:'
  near_misses:
    - '--> FOAM Warning :'

- id: openfoam.decomposition
  title: The OpenFOAM case has another rank count
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'number of processor directories = \d+ is not equal|specifies \d+ processors but job was started with'
  meaning: The case was decomposed for another number of ranks than the job started.
  confirm: grep numberOfSubdomains system/decomposeParDict
  fix: Make the two agree and run `decomposePar -force`.
  resubmit: after-fix
  examples:
    - 'number of processor directories = 16 is not equal to the number of processors = 32'
    - '"system/decomposeParDict" specifies 8 processors but job was started with 4 processors.'

- id: lammps.unstable
  title: The LAMMPS system blew up
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'ERROR(?: on proc \d+)?: (?:Lost atoms|Out of range atoms|Non-numeric (?:atom|pressure|box)|(?:Bond|Angle|Dihedral) atoms .{0,40}?missing)'
  meaning: Atoms moved too far in one step, from overlaps, wrong parameters or a long time step.
  confirm: tail -n 40 log.lammps
  fix: Minimise first, check the units and the force field, and shorten the time step.
  resubmit: after-fix
  examples:
    - 'ERROR: Lost atoms: original 4000 current 3991 (src/thermo.cpp:488)'
  near_misses:
    - 'WARNING: Lost atoms: original 4000 current 3991'

- id: lammps.error
  title: LAMMPS stopped with an error
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'ERROR(?: on proc \d+: |: ).{1,200}? \(\S{1,120}\.cpp:\d+\)'
  meaning: LAMMPS refused a command or its data.
  confirm: tail -n 20 log.lammps
  fix: Correct the last command shown. An unrecognised style needs a build with that package.
  resubmit: after-fix
  examples:
    - 'ERROR: Unknown command: pair_styl lj/cut (src/input.cpp:314)'

- id: gaussian.memory
  title: Gaussian has too little memory
  cause: out-of-memory
  owner: user
  match:
    - 'galloc: +could not allocate memory|Out-of-memory error in routine|Not enough memory to run \w+'
  meaning: '%Mem is too small for the method, or larger than the job can have.'
  confirm: grep -i %mem INPUT
  fix: Set %Mem to what the method needs, and ask the scheduler for a few GB more.
  resubmit: after-fix
  examples:
    - 'galloc:  could not allocate memory.'
    - 'Out-of-memory error in routine RdGeom-1 (IEnd=        900001 MxCore=          2500)'
    - 'Not enough memory to run CalDSu, short by      1000000 words.'

- id: gaussian.scratch
  title: Gaussian could not write its scratch file
  cause: disk-full
  tier: broad
  owner: user
  match:
    - 'Erroneous write(?: during file extend)?\. +[Ww]rite'
  meaning: A write came up short, nearly always because the scratch disk or the quota is full.
  confirm: df -h $GAUSS_SCRDIR
  fix: Point GAUSS_SCRDIR at a larger file system and delete old .rwf files.
  resubmit: after-fix
  examples:
    - 'Erroneous write. Write -1 instead of 8192.'

- id: gaussian.error
  title: Gaussian stopped with an error
  cause: app-crash
  tier: error
  owner: user
  flags: [reason-above]
  match:
    - 'Error termination (?:via Lnk1e|request processed by link)'
  meaning: >-
    A Gaussian link failed: 502 is SCF convergence, 9999 an unfinished optimisation, and 1, 101 or 301 the input.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the lines above. For 502 try SCF=XQC; for 9999 restart from the last geometry.
  resubmit: after-fix
  examples:
    - ' Error termination via Lnk1e in /opt/g16/l502.exe at Tue Mar  3 10:00:00 2026.'
  near_misses:
    - ' Normal termination of Gaussian 16'

- id: qe.error
  title: Quantum ESPRESSO stopped with an error
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'Error in routine +\w+ \( *-?\d+\)'
  meaning: The routine named met bad input or a numerical failure; the next line says which.
  confirm: cat CRASH
  fix: Correct the input. For cdiaghg, check the structure and pseudopotentials or change the diagonalization.
  resubmit: after-fix
  examples:
    - '     Error in routine cdiaghg (153):'

- id: cp2k.abort
  title: CP2K stopped with an error
  cause: app-crash
  tier: error
  owner: user
  match:
    - '\* \[ABORT\]|CPASSERT failed'
  meaning: CP2K stopped itself; the box gives the reason and the source line.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Correct the input that it names, and check it with `cp2k --check`.
  resubmit: after-fix
  examples:
    - ' * [ABORT]                                                                     *'
    - '*  \___/                             CPASSERT failed                          *'

- id: namd.unstable
  title: The NAMD system blew up
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'Atoms moving too fast|Constraint failure in RATTLE|Periodic cell has become too small'
  meaning: Atoms or the cell moved too far, from bad contacts, a wrong cell or a long time step.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Minimise for longer and check the cell size. If the cell only shrank, restart from the last checkpoint.
  resubmit: after-fix
  examples:
    - 'ERROR: Atoms moving too fast; simulation has become unstable (3 atoms on patch 7 pe 2).'
    - 'ERROR: Constraint failure in RATTLE algorithm for atom 812!'
    - 'FATAL ERROR: Periodic cell has become too small for original patch grid!'

- id: amber.error
  title: Amber stopped with an error
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'Coordinate resetting (?:\(SHAKE\) )?cannot be accomplished|Periodic box dimensions have changed too much|SANDER BOMB in subroutine|PMEMD Terminated Abnormally'
  meaning: Amber stopped itself, most often because the system is not yet equilibrated.
  confirm: tail -n 40 mdout
  fix: Check the structure, equilibrate in shorter runs, and restart from the last restart file.
  resubmit: after-fix
  examples:
    - 'ERROR: Calculation halted.  Periodic box dimensions have changed too much from their initial values.'
    - 'Coordinate resetting (SHAKE) cannot be accomplished,'
    - 'SANDER BOMB in subroutine nonbond_list'
    - 'STOP PMEMD Terminated Abnormally!'

- id: chemistry.scf
  title: The SCF did not converge
  cause: app-crash
  tier: broad
  owner: user
  flags: [survivable]
  match:
    - 'Convergence failure -- run terminated|convergence NOT achieved after +\d+ iterations: stopping|SCF NOT CONVERGED AFTER|SCF failed to converge'
  meaning: The self-consistent field ran out of iterations.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Check the geometry, charge and spin, then use gentler mixing, smearing or more iterations.
  resubmit: after-fix
  examples:
    - '     convergence NOT achieved after 100 iterations: stopping'
    - 'Convergence failure -- run terminated.'
    - '*        SCF NOT CONVERGED AFTER 125 CYCLES         *'
    - 'SCF failed to converge'
  near_misses:
    - '     convergence has been achieved in 12 iterations'

- id: apps.error-exit
  title: A simulation code reported a fatal error
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'Abaqus/\w+ (?:Analysis )?exited with (?:an )?error|amrex::Abort::|ERROR: \(shr_sys_abort\)|\(shr_sys_abort\) ERROR|FATAL from PE +\d+:|Charm\+\+ fatal error|Processor \d+ Exiting: Called CmiAbort|Divergence detected in AMG solver'
  meaning: The application stopped itself through its own error exit.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the reason on or just above this line, and in the application's own log.
  resubmit: after-fix
  examples:
    - 'FATAL from PE    12: compute_qs: saturation vapor pressure table overflow'
    - 'Abaqus/Analysis exited with errors'
    - 'amrex::Abort::0::MLMG failed !!!'
    - 'ERROR: (shr_sys_abort) the grid file is missing a field'
    - '(shr_sys_abort) ERROR: the grid file is missing a field'
    - 'Charm++ fatal error:'
    - '------------- Processor 3 Exiting: Called CmiAbort ------------'
    - 'Error: Divergence detected in AMG solver: x-momentum'
  near_misses:
    - 'NOTE from PE     0: domain decomposition done'

- id: apps.gave-up
  title: A simulation code stopped after an error
  cause: app-crash
  tier: error
  owner: user
  flags: [reason-above]
  match:
    - 'ORCA finished by error termination'
    - 'GLOBAL ERROR fehler on processor|^ ?\? The problem occurs in '
  meaning: The application stopped itself. It printed the reason just before.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Correct the input as the reason says.
  resubmit: after-fix
  examples:
    - 'ORCA finished by error termination in GSTEP'
    - ' GLOBAL ERROR fehler on processor   3'
    - ' ? The problem occurs in rhfpro'

- id: apps.stale-errno
  title: An old system error is quoted
  cause: benign
  role: warning
  tier: lost
  owner: user
  match:
    - 'Last System Error Message from Task'
  meaning: >-
    When NWChem or another program on Global Arrays aborts, each task prints its last errno. That is mostly left over
    from a harmless call long before.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Pass over it, and read the program's own message above.
  resubmit: needless
  examples:
    - 'Last System Error Message from Task 3:: No such file or directory'
    - 'Last System Error Message from Task 0:: Cannot allocate memory'

- id: petsc.memory
  title: PETSc ran out of memory
  cause: out-of-memory
  owner: user
  match:
    - 'PETSC ERROR: Out of memory'
  meaning: PETSc could not allocate an object. Direct solvers need far more memory than the matrix.
  confirm: '{usage}'
  fix: Use more nodes or an iterative solver, and check the matrix preallocation.
  resubmit: after-fix
  examples:
    - '[3]PETSC ERROR: Out of memory. This could be due to allocating'

- id: petsc.signal
  title: PETSc caught a crash
  cause: app-crash
  tier: crash
  owner: user
  match:
    - 'PETSC ERROR: Caught signal number (?:4|7|8|11)\b'
  meaning: The program crashed and PETSc's handler reported it. The bug is usually in the calling code.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Run a debug build with -malloc_debug.
  resubmit: after-fix
  examples:
    - '[0]PETSC ERROR: Caught signal number 11 SEGV: Segmentation Violation, probably memory access out of range'
  near_misses:
    - '[0]PETSC ERROR: Caught signal number 15 Terminate'

- id: petsc.terminated
  title: PETSc was told to stop
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - 'PETSC ERROR: Caught signal number 15\b'
  meaning: The launcher or the scheduler ended this rank.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look for the first rank that failed, or for the scheduler's reason.
  resubmit: after-fix
  examples:
    - '[0]PETSC ERROR: Caught signal number 15 Terminate: Some process (or the batch system) has told this process to end'

- id: petsc.error
  title: PETSc reported an error
  cause: app-crash
  role: cascade
  tier: failed
  beats: [slurm.task-exited]
  owner: user
  match:
    - 'PETSC ERROR: -+ Error Message'
  meaning: A PETSc call failed; the next lines give the reason and the calls.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Correct the first call in the list that is in your own code.
  resubmit: after-fix
  examples:
    - '[0]PETSC ERROR: --------------------- Error Message ----------------------'

- id: hdf5.lock
  title: HDF5 could not lock a file
  cause: filesystem
  owner: user
  match:
    - '[Uu]nable to lock (?:the )?file, errno|file locking disabled on this file system'
  meaning: Another process has the file open for writing, or the file system does not provide locks.
  confirm: findmnt -T {full_path}
  fix: Give each writer its own file. If there is only one, export HDF5_USE_FILE_LOCKING=FALSE.
  resubmit: after-fix
  examples:
    - 'OSError: Unable to open file (unable to lock file, errno = 11, error message = ''Resource temporarily unavailable'')'
    - 'minor: file locking disabled on this file system (use HDF5_USE_FILE_LOCKING environment variable to override)'

- id: hdf5.version
  title: HDF5 headers and library differ
  cause: environment
  owner: user
  match:
    - 'HDF5 library version mismatched error|The HDF5 header files used to compile this application do not match'
  meaning: The program was built with one HDF5 version and ran with another.
  confirm: ldd {program}
  fix: Load the HDF5 module used for the build, or rebuild.
  resubmit: after-fix
  examples:
    - 'Warning! ***HDF5 library version mismatched error***'
    - 'The HDF5 header files used to compile this application do not match'

- id: hdf5.damaged
  title: An HDF5 or NetCDF file is damaged
  cause: app-crash
  tier: broad
  beats: [ticket.raised-for-set-up]
  owner: user
  match:
    - 'truncated file: eof = |file signature not found|NetCDF: Unknown file format|bad object header version number'
  meaning: The file is incomplete or in another format. Its writer may have been killed.
  confirm: h5dump -H {full_path}
  fix: Make or copy the file again.
  resubmit: after-fix
  examples:
    - 'OSError: Unable to open file (truncated file: eof = 96, sblock->base_addr = 0, stored_eof = 2048)'
    - 'OSError: Unable to open file (file signature not found)'
    - 'ncdump: in.nc: NetCDF: Unknown file format'
    - 'OSError: Unable to open file (bad object header version number)'

- id: hdf5.error
  title: An HDF5 or NetCDF call failed
  cause: app-crash
  tier: minor
  owner: user
  flags: [survivable]
  match:
    - 'HDF5-DIAG: Error detected in|NetCDF: (?:HDF error|Variable not found|Index exceeds|Start\+count exceeds|Not a valid ID|Numeric conversion|One or more variable sizes)'
  meaning: 'The I/O library refused a call: the file does not hold what the program expects, or could not be written.'
  confirm: ncdump -h {full_path}
  fix: Check the file's variables and sizes, and the free space where it is written.
  resubmit: after-fix
  examples:
    - 'HDF5-DIAG: Error detected in HDF5 (1.12.2) MPI-process 0:'
    - 'ncks: NetCDF: Variable not found'

- id: bio.bad-input
  title: A sequence file is damaged or unsuitable
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'EXITING because of (?:FATAL|fatal) (?:ERROR in reads|INPUT|PARAMETER)|A USER ERROR has occurred|\[E::(?:bgzf_read|sam_parse1|sam_read1|vcf_parse)\w*\]|\[main_samview\] (?:truncated file|fail to read the header)|paired reads have different names'
  meaning: 'The tool refused its input: a file is cut short, is malformed, or does not match the reference.'
  confirm: samtools quickcheck -v {full_path}
  fix: Check that the step before finished, and that all files use the same reference.
  resubmit: after-fix
  examples:
    - '[E::bgzf_read] Read block operation failed with error 2 after 0 of 4 bytes'
    - 'EXITING because of FATAL ERROR in reads input: short read sequence line: 0'
    - 'A USER ERROR has occurred: Input files reference and reads have incompatible contigs'
    - '[main_samview] truncated file.'
    - '[mem_sam_pe] paired reads have different names: "r1", "r2"'

- id: bio.no-index
  title: A reference or its index is missing
  cause: environment
  tier: broad
  owner: user
  match:
    - 'fail to locate the index|does not exist or is not a Bowtie 2 index|could not open genome file|BLAST Database error: No alias or index file'
  meaning: The aligner did not find its index at the prefix given.
  confirm: ls PREFIX*
  fix: Build the index, or give the full path of its prefix.
  resubmit: after-fix
  examples:
    - '[E::bwa_idx_load_from_disk] fail to locate the index files'
    - '(ERR): "ref" does not exist or is not a Bowtie 2 index'
    - 'EXITING because of FATAL ERROR: could not open genome file idx//genomeParameters.txt'
    - 'BLAST Database error: No alias or index file found for protein database [nr] in search path'

- id: bio.memory
  title: An aligner or assembler needs more memory
  cause: out-of-memory
  owner: user
  match:
    - 'not enough memory for BAM sorting|samtools sort: couldn''t allocate memory|The reads contain too many k-mers to fit into available memory|Out of memory allocating the'
  meaning: The tool needs more memory than its own option or the job allows.
  confirm: '{usage}'
  fix: Raise the job's memory and the tool's option together. The -m of samtools sort is for each thread.
  resubmit: after-fix
  examples:
    - 'samtools sort: couldn''t allocate memory for bam_mem'
    - 'EXITING because of fatal ERROR: not enough memory for BAM sorting:'
    - 'The reads contain too many k-mers to fit into available memory. You need approx. 90GB of free RAM'
    - 'Out of memory allocating the ebwt[] array for the Bowtie index.'
