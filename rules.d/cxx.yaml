# Compiled programs: C, C++, glibc, OpenMP, maths libraries, Rust and Go.

- id: cxx.bad-alloc
  title: A memory allocation failed
  cause: out-of-memory
  owner: user
  match:
    - '(?:instance of ''|what\(\): +|[Ee]rror:? |[Ee]xception:? |: |^)std::bad_alloc|St9bad_alloc'
    - 'what\(\): .{0,80}?(?:failed to allocate|[Oo]ut of memory)|memory allocation of \d+ bytes failed|runtime: out of memory|JavaScript heap out of memory|libgomp: Out of memory|xmalloc: .{0,40}?cannot allocate'
  meaning: The program asked for more memory than the job can have.
  confirm: '{usage}'
  fix: >-
    Ask for more memory or run fewer ranks on each node. If little was in use, a size in the input may be wrong. Try
    `{more_memory}`.
  resubmit: after-fix
  examples:
    - 'terminate called after throwing an instance of ''std::bad_alloc'''
    - 'memory allocation of 8589934592 bytes failed'
    - 'terminate called after throwing an instance of ''St9bad_alloc'''
    - '  what():  Kokkos failed to allocate memory for label "x"'
    - 'fatal error: runtime: out of memory'
    - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'
    - 'libgomp: Out of memory allocating 4096 bytes'
    - 'bash: xmalloc: cannot allocate 4096 bytes'
  near_misses:
    - '} catch (const std::bad_alloc &e) {'

- id: cxx.uncaught-exception
  title: Uncaught C++ exception
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'terminate called (?:after throwing|without an active|recursively)|terminating (?:with|due to) uncaught exception'
  meaning: The program threw an exception that nothing caught.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Read the what() line that follows, and check the input that it points to.
  resubmit: after-fix
  examples:
    - 'terminate called after throwing an instance of ''std::out_of_range'''
    - 'libc++abi: terminating due to uncaught exception of type std::out_of_range: vector'

- id: cxx.assertion
  title: An assertion failed
  cause: app-crash
  tier: crash
  owner: user
  match:
    - ': Assertion [`''‘].{1,400}?[''’] failed|Assertion failed: .{1,300}?(?:, file |, function )'
    - '\.\w{1,3}:\d+\] Check failed: '
  meaning: One of the program's own checks was false.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Check the input against the condition shown. If the input is sound, report the file and line to the authors.
  resubmit: after-fix
  examples:
    - 'model: grid.c:88: refine: Assertion `n > 0'' failed.'
    - 'Assertion failed: (n > 0), function fill, file grid.c, line 9.'
    - 'F0609 10:00:00.000001 4711 grid.cc:88] Check failed: n > 0 (0 vs. 0)'
  near_misses:
    - 'Assertion checks are enabled'

- id: cxx.heap-corruption
  title: The program corrupted its memory
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'double free or corruption|free\(\): (?:invalid|double free)|(?:malloc|realloc)\(\): (?:invalid|corrupted|memory corruption|unaligned|unsorted|smallbin)|corrupted (?:size vs\. prev_size|double-linked list)|munmap_chunk\(\): invalid|\*\*\* glibc detected \*\*\*'
    - 'stack smashing detected|\*\*\* buffer overflow detected|ERROR: AddressSanitizer: '
  meaning: The program wrote outside an array or freed memory twice. The bug is earlier than where it was noticed.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Rebuild with -g -fsanitize=address and run a small case to find the bad write.
  resubmit: after-fix
  examples:
    - 'free(): invalid next size (fast)'
    - '*** stack smashing detected ***: terminated'
    - 'double free or corruption (!prev)'
    - 'malloc(): corrupted top size'
    - 'corrupted size vs. prev_size'
    - 'munmap_chunk(): invalid pointer'
    - '*** glibc detected *** ./a.out: 0x0000000001f2a010 ***'
    - '*** buffer overflow detected ***: terminated'
    - '==41==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020'

- id: cxx.panic
  title: A Rust or Go program panicked
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'thread ''[^'']{1,80}'' (?:\(\d+\) )?(?:panicked at|has overflowed its stack)|panic: runtime error: |fatal error: (?:all goroutines are asleep|concurrent map)'
  meaning: The program met a state that it cannot handle and stopped.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the panic's message and check the input. For Rust, RUST_BACKTRACE=1 shows the calls.
  resubmit: after-fix
  examples:
    - 'thread ''main'' panicked at src/main.rs:41:9:'
    - 'panic: runtime error: index out of range [3] with length 3'
    - 'fatal error: all goroutines are asleep - deadlock!'
  near_misses:
    - 'Kernel panic - not syncing: Fatal exception'

- id: cxx.build-failed
  title: A build lacks a header or library
  cause: environment
  tier: broad
  owner: user
  match:
    - 'fatal error: \S+\.(?:h|hpp|mod): No such file|ld: cannot find -l|: undefined reference to [`''‘]|(?:Can''t|Cannot) open module file'
  meaning: The compiler or linker did not find something that the code needs.
  confirm: module list
  fix: Load the library's module, built with the same compiler, and pass its -I, -L and -l options.
  resubmit: after-fix
  examples:
    - 'io.c:3:10: fatal error: hdf5.h: No such file or directory'
    - '/usr/bin/ld: cannot find -lfftw3'
    - 'main.c:(.text+0x1a): undefined reference to `dgemm_'''
    - 'Fatal Error: Cannot open module file ''netcdf.mod'' for reading at (1)'

- id: cxx.make-failed
  title: A build in the job failed
  cause: environment
  role: cascade
  tier: minor
  owner: user
  flags: [survivable]
  match:
    - 'make(?:\[\d\])?: \*\*\* (?:\[.*\] Error \d|No rule to make target|No targets specified)'
  meaning: The job runs make, and the build stopped. The compiler's own message is above.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Build the program on a login node first, with the modules that the job loads.
  resubmit: after-fix
  examples:
    - 'make: *** [Makefile:12: grid.o] Error 1'

- id: openmp.no-threads
  title: OpenMP could not create its threads
  cause: resource-limit
  owner: user
  match:
    - 'OMP: Error #34|System unable to allocate necessary resources for OMP thread'
  meaning: The limit on processes or address space left no room for another thread.
  confirm: ssh {node} 'ulimit -u -v'
  fix: Set OMP_NUM_THREADS to the cores of one task, and lower OMP_STACKSIZE if it is large.
  resubmit: after-fix
  examples:
    - 'OMP: Error #34: System unable to allocate necessary resources for OMP thread:'

- id: openmp.two-runtimes
  title: Two OpenMP runtimes were loaded
  cause: environment
  owner: user
  match:
    - 'OMP: Error #15: |MKL_THREADING_LAYER=INTEL is incompatible with'
  meaning: The program's libraries bring different OpenMP runtimes, which cannot share a process.
  confirm: ldd {program}
  fix: Take all libraries from one toolchain or channel. With MKL and GNU OpenMP, set MKL_THREADING_LAYER=GNU.
  resubmit: after-fix
  examples:
    - 'OMP: Error #15: Initializing libiomp5.so, but found libomp.so already initialized.'
    - 'Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.'

- id: mkl.cannot-load
  title: MKL could not load one of its libraries
  cause: environment
  owner: user
  match:
    - 'MKL FATAL ERROR: (?:Cannot|cannot) load'
  meaning: MKL loads code for the CPU at run time, and did not find a matching copy.
  confirm: printenv LD_LIBRARY_PATH
  fix: Load one MKL only, the one used for the build, or link with libmkl_rt.
  resubmit: after-fix
  examples:
    - 'Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.'

- id: lapack.bad-argument
  title: BLAS or LAPACK got an illegal value
  cause: app-crash
  tier: error
  owner: user
  flags: [survivable]
  match:
    - 'parameter number +\d+ had an illegal value|Parameter \d+ was incorrect on entry to'
  meaning: A linear-algebra routine was given a bad size or a matrix with NaN in it.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Look for NaN earlier in the run, and check that the program and library agree on 32-bit or 64-bit integers.
  resubmit: after-fix
  examples:
    - ' ** On entry to DLASCL parameter number  4 had an illegal value'
    - 'Intel MKL ERROR: Parameter 8 was incorrect on entry to DGEMM .'

- id: ticket.wrong-build
  title: The program was built for other hardware
  cause: environment
  tier: error
  owner: user
  match:
    - 'likely mismatch of architecture|Rebuild this file with -(?:gpu|ta)='
  meaning: The build targets a GPU or processor other than the node's.
  confirm: ssh {node} 'lscpu; nvidia-smi -L'
  fix: Rebuild for this node's architecture, or ask for nodes of the kind that it was built for.
  resubmit: after-fix
  examples:
    - 'Kokkos::Cuda::initialize ERROR: likely mismatch of architecture'
    - 'Rebuild this file with -gpu=cc80 to use NVIDIA Tesla GPU 0'
