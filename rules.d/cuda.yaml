# GPU runtimes and the frameworks on them: CUDA, ROCm, NVML, PyTorch, TensorFlow and JAX.

- id: cuda.out-of-memory
  title: GPU out of memory
  cause: gpu-memory
  tier: decisive
  owner: user
  match:
    - '(?:CUDA|HIP|XPU) out of memory(?:\.|:| *$)'
    - 'torch\.(?:cuda\.)?OutOfMemoryError'
    - 'cuda\.memory\.OutOfMemoryError'
    - '(?:CUDA|[Cc]uda|HIP|[Hh]ip) ?(?:[Ee]rror|failure|runtime error|Malloc|Assert).{0,80}?out of memory'
    - 'GPUassert: out of memory'
    - 'cudaErrorMemoryAllocation'
    - 'CUDA_ERROR_OUT_OF_MEMORY'
    - 'hipErrorOutOfMemory'
    - 'hipErrorMemoryAllocation'
    - '(?:CUBLAS|CUDNN|CUSPARSE|CUSOLVER)_STATUS_ALLOC_FAILED'
    - 'CUFFT_ALLOC_FAILED'
    - 'CL_MEM_OBJECT_ALLOCATION_FAILURE'
    - 'OOM when allocating tensor'
    - '(?:RESOURCE_EXHAUSTED|Resource exhausted): (?:Out of memory|Failed to allocate|failed to allocate)'
    - 'ResourceExhaustedError: '
    - 'Out of GPU memory trying to allocate'
    - 'No available memory for the cache blocks'
    - 'cuMemAlloc returned error 2'
    - 'Kokkos.{0,60}?(?:Cuda|HIP).{0,40}?failed to allocate'
    - 'bad_alloc: (?:out_of_memory: )?(?:CUDA|RMM) '
    - 'ALLOCATE: \d+ bytes requested; (?:status = 2\b|not enough memory: 2\b)'
    - 'Out of (?:gpu|GPU) memory\. '
    - 'out of memory in \S+\.cuh?\b'
    - 'Out of memory allocating \d+ bytes of device memory'
    - 'HSA_STATUS_ERROR_OUT_OF_RESOURCES'
    - '\) ran out of memory trying to allocate [\d.]+ ?\w+(?! with freed|\w)'
    - 'cuMem\w*Alloc\w* failed: out of memory'
    - 'Dst tensor is not initialized'
    - 'on startup is less than desired GPU memory utilization'
    - 'ran out of memory on the GPU'
    - 'CustomAllocator out of memory'
    - 'out of memory in \S+ at line \d+ \(error-code 2\)'
    - 'UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY'
    - 'The call to cuMemAlloc failed'
  meaning: The GPU's own memory is full. Asking the scheduler for more host memory does not help.
  confirm: ssh {node} nvidia-smi
  fix: >-
    Use a smaller batch or model, mixed precision, or a GPU with more memory. With several ranks, check that they are
    not all on GPU 0.
  resubmit: after-fix
  examples:
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.'
    - 'RuntimeError: CUDA error: out of memory'
    - 'cudaMalloc failed: cudaErrorMemoryAllocation'
    - 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 912 bytes.'
    - 'Accelerator Fatal Error: call to cuMemAlloc returned error 2: Out of memory'
    - 'Out of memory allocating 4096000 bytes of device memory'
    - 'pycuda._driver.MemoryError: cuMemAlloc failed: out of memory'
    - 'ERROR: out of memory in /src/acc/grid.h at line 12 (error-code 2)'
    - 'The call to cuMemAlloc failed. This is highly unusual and should'
    - 'cupy.cuda.memory.OutOfMemoryError: Out of memory allocating 8,000,000,000 bytes'
    - 'GPUassert: out of memory grid.cu 41'
    - 'CUDA_ERROR_OUT_OF_MEMORY'
    - 'HIP failure: hipErrorOutOfMemory'
    - 'HIP failure: hipErrorMemoryAllocation'
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
    - 'RuntimeError: cuFFT error: CUFFT_ALLOC_FAILED'
    - 'clEnqueueNDRangeKernel: CL_MEM_OBJECT_ALLOCATION_FAILURE'
    - 'OOM when allocating tensor with shape[64,512,512] and type float'
    - 'tensorflow.python.framework.errors_impl.ResourceExhaustedError: Graph execution error:'
    - 'ERROR: Out of GPU memory trying to allocate 4.000 GiB'
    - 'ValueError: No available memory for the cache blocks.'
    - 'Kokkos ERROR: Cuda memory space failed to allocate 4 GiB (label="grid").'
    - 'MemoryError: std::bad_alloc: out_of_memory: CUDA error at: cuda_memory_resource.hpp:60'
    - '0: ALLOCATE: 4096000 bytes requested; status = 2(out of memory)'
    - 'Out of GPU memory. Use a smaller grid.'
    - 'out of memory in src/grid.cu, line 41'
    - 'Aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.'
    - 'Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.00GiB (rounded to 2147483648)'
    - 'InternalError: Failed copying input tensor: Dst tensor is not initialized.'
    - 'ValueError: Free memory on device (3.1/79.2 GiB) on startup is less than desired GPU memory utilization (0.9, 71.3 GiB).'
    - 'You ran out of memory on the GPU(s).'
    - 'ERROR: CudaCustomAllocator out of memory'
    - 'Native API returns: 39 (UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)'
  near_misses:
    - 'test_cuda_out_of_memory ... ok'
    - 'Could it be a CUDA out of memory problem?'

- id: cuda.no-device
  title: The job sees no GPU
  cause: environment
  owner: user
  match:
    - 'no CUDA-capable device is (?:detected|available)'
    - 'No (?:CUDA|HIP) GPUs are available'
    - 'cudaErrorNoDevice'
    - 'hipErrorNoDevice'
    - 'no ROCm-capable device is detected'
    - 'RuntimeError: Found no NVIDIA driver'
    - 'on a CUDA device but torch\.cuda\.is_available\(\) is False'
    - 'only supported with GPUs, no GPUs found'
  meaning: The program needs a GPU and was given none. If the job did ask for one, the node's driver is at fault.
  confirm: ssh {node} nvidia-smi -L
  fix: >-
    {if uses --gres --gpus --gpus-per-node --gpus-per-task -G -gpu ngpus gpus}The script does ask for a GPU, so check
    that it leaves CUDA_VISIBLE_DEVICES alone.{else}Ask for a GPU{if gpu_option} with `{gpu_option}`{end}, in a queue
    that has them, and leave CUDA_VISIBLE_DEVICES alone.{end}{if not lacks apptainer singularity} A container needs
    `--nv`.{end}
  resubmit: after-fix
  examples:
    - 'RuntimeError: No CUDA GPUs are available'
    - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
    - 'CUDA error 100: no CUDA-capable device is detected'
    - 'cudaGetDeviceCount: cudaErrorNoDevice'
    - 'hipGetDeviceCount: hipErrorNoDevice'
    - 'HIP error: no ROCm-capable device is detected'
    - 'RuntimeError: Found no NVIDIA driver on your system.'
    - 'RuntimeError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!'

- id: cuda.cpu-fallback
  title: No GPU was found, so the CPU is used
  cause: environment
  role: warning
  owner: user
  match:
    - 'failed call to cuInit: (?:UNKNOWN ERROR \((?:303|34)\)|CUDA_ERROR_NO_DEVICE)'
    - 'No GPU/TPU found, falling back to CPU'
    - 'Skipping registering GPU devices'
  meaning: >-
    The framework found no usable GPU and went on with the CPU, which can be slow enough to reach the time limit.
  confirm: ssh {node} nvidia-smi
  fix: If a GPU was meant, ask for one and load the CUDA and cuDNN versions that the framework needs.
  resubmit: needless
  examples:
    - 'E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'
    - 'WARNING: No GPU/TPU found, falling back to CPU.'
    - 'Skipping registering GPU devices...'

- id: cuda.invalid-device
  title: The program chose a GPU it does not have
  cause: environment
  owner: user
  match:
    - 'invalid device ordinal'
    - 'cudaErrorInvalidDevice\b'
    - 'CUDA_ERROR_INVALID_DEVICE\b'
    - 'hipErrorInvalidDevice\b'
  meaning: The program asked for a GPU number beyond those it can see. A job's GPUs are numbered from 0.
  confirm: printenv CUDA_VISIBLE_DEVICES
  fix: >-
    Number the GPUs from 0, select one by the local rank, and start no more ranks on a node than it was given GPUs.{if
    uses CUDA_VISIBLE_DEVICES} Take CUDA_VISIBLE_DEVICES out of the script: the scheduler sets it.{end}
  resubmit: after-fix
  examples:
    - 'RuntimeError: CUDA error: invalid device ordinal'
    - 'cudaSetDevice: cudaErrorInvalidDevice'
    - 'cuDeviceGet: CUDA_ERROR_INVALID_DEVICE'
    - 'hipSetDevice: hipErrorInvalidDevice'
  near_misses:
    - 'CUDA error: cudaErrorInvalidDeviceFunction'

- id: cuda.driver-too-old
  title: The GPU driver is older than the toolkit
  cause: environment
  beats: [cuda.no-device]
  owner: user
  match:
    - 'CUDA driver version is insufficient'
    - 'cudaErrorInsufficientDriver'
    - 'The NVIDIA driver on your system is too old'
    - 'PTX was compiled with an unsupported toolchain'
    - 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
  meaning: The program was built with a newer CUDA than the node's driver supports, or the node has no driver.
  confirm: ssh {node} nvidia-smi
  fix: >-
    Use a build for the CUDA version that `nvidia-smi` shows on a GPU node, or an older one.{if lacks --gres --gpus
    --gpus-per-node --gpus-per-task -G -gpu ngpus gpus} The script asks for no GPU, and a node without one gives the
    same error{if gpu_option}: add `{gpu_option}`{end}.{end}
  resubmit: after-fix
  examples:
    - 'CUDA error 35: CUDA driver version is insufficient for CUDA runtime version'
    - 'cudaGetDeviceCount: cudaErrorInsufficientDriver'
    - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
    - 'CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    - 'cuModuleLoadData: CUDA_ERROR_UNSUPPORTED_PTX_VERSION'

- id: cuda.wrong-architecture
  title: Not built for this kind of GPU
  cause: environment
  owner: user
  match:
    - 'no kernel image is available'
    - 'cudaErrorNoKernelImageForDevice'
    - 'CUDA_ERROR_NO_BINARY_FOR_GPU'
    - 'hipErrorNoBinaryForGpu'
    - '[:(] ?invalid device function'
  meaning: The program holds no code for this GPU's architecture.
  confirm: ssh {node} nvidia-smi --query-gpu=name,compute_cap --format=csv
  fix: Rebuild for this compute capability, or ask for the GPU type that it was built for.
  resubmit: after-fix
  examples:
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    - 'cudaLaunchKernel: cudaErrorNoKernelImageForDevice'
    - 'cuModuleLoadData: CUDA_ERROR_NO_BINARY_FOR_GPU'
    - 'hipErrorNoBinaryForGpu: Unable to find code object for all current devices!'
    - 'RuntimeError: CUDA error: invalid device function'

- id: cuda.cpu-only-build
  title: The framework was built without GPU support
  cause: environment
  owner: user
  match:
    - 'Torch not compiled with CUDA enabled'
    - 'Distributed package doesn''t have NCCL built in'
  meaning: The installed PyTorch is a CPU-only build.
  confirm: python -c 'import torch; print(torch.version.cuda)'
  fix: >-
    Install a CUDA build. On a login node with no GPU, conda picks the CPU build unless CONDA_OVERRIDE_CUDA is set.
  resubmit: after-fix
  examples:
    - 'AssertionError: Torch not compiled with CUDA enabled'
    - 'RuntimeError: Distributed package doesn''t have NCCL built in'

- id: cuda.toolkit-mismatch
  title: CUDA libraries are missing or mismatched
  cause: environment
  owner: user
  match:
    - 'CUDA_HOME environment variable is not set'
    - 'The detected CUDA version \([\d.]+\) mismatches'
    - 'cuDNN version incompatibility'
    - 'Loaded runtime CuDNN library: '
    - 'libdevice not found at'
    - 'Could not load library libcudnn'
    - 'DNN library is not found'
  meaning: The CUDA toolkit or cuDNN in the job is absent, or is not the version that the framework was built with.
  confirm: module list
  fix: Load the matching CUDA and cuDNN modules, or unload them if the framework brings its own.
  resubmit: after-fix
  examples:
    - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    - 'The detected CUDA version (11.8) mismatches the version that was used to compile'
    - 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (9, 1, 0)'
    - 'Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.6.0.'
    - 'INTERNAL: libdevice not found at ./libdevice.10.bc'
    - 'Could not load library libcudnn_cnn_infer.so.8.'
    - 'UNIMPLEMENTED: DNN library is not found.'

- id: cuda.driver-mismatch
  title: GPU driver and library versions differ
  cause: gpu-fault
  tier: decisive
  owner: admin
  match:
    - 'Driver/library version mismatch'
    - 'system has unsupported display driver / cuda driver combination'
    - 'CUDA_ERROR_SYSTEM_DRIVER_MISMATCH'
    - 'cudaErrorSystemDriverMismatch'
    - 'forward compatibility was attempted on non supported HW'
    - 'RM has detected an NVML/RM version mismatch'
  meaning: The NVIDIA libraries were upgraded while the old kernel module stayed loaded.
  confirm: ssh {node} 'cat /proc/driver/nvidia/version; nvidia-smi'
  fix: >-
    Drain {node}, then reboot it or reload the NVIDIA modules. Keep driver packages out of automatic updates.{if
    user}{if exclude} Meanwhile, `{exclude}` keeps the job off that node.{end}{end}
  resubmit: after-fix
  examples:
    - 'Failed to initialize NVML: Driver/library version mismatch'
    - 'Error 803: system has unsupported display driver / cuda driver combination'
    - 'cuInit: CUDA_ERROR_SYSTEM_DRIVER_MISMATCH'
    - 'cudaGetDeviceCount: cudaErrorSystemDriverMismatch'
    - 'Error 804: forward compatibility was attempted on non supported HW'
    - 'RM has detected an NVML/RM version mismatch.'

- id: cuda.driver-down
  title: The GPU driver does not answer
  cause: gpu-fault
  beats: [cuda.no-device]
  owner: admin
  match:
    - 'couldn''t communicate with the NVIDIA driver'
    - 'Failed to initialize NVML: (?:Unknown Error|Driver Not Loaded)'
    - '^No devices were found *$'
    - 'CUDA unknown error - this may be due'
    - 'CUDA driver initialization failed'
    - 'cuInit.{0,30}?CUDA_ERROR_UNKNOWN'
    - 'ROCk module is NOT loaded'
  meaning: >-
    The GPU driver is not loaded or cannot start its devices, as happens after a kernel update or a GPU fault.
  confirm: ssh {node} nvidia-smi
  fix: >-
    If {node} has GPUs, drain it and reload or rebuild the driver.{if user} Please check that the job asks for a GPU{if
    gpu_option} (`{gpu_option}`){end}.{end}
  resubmit: helps
  examples:
    - 'NVIDIA-SMI has failed because it couldn''t communicate with the NVIDIA driver.'
    - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
    - 'Failed to initialize NVML: Unknown Error'
    - 'No devices were found'
    - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'
    - 'failed call to cuInit: CUDA_ERROR_UNKNOWN'
    - 'ROCk module is NOT loaded, possibly no GPU devices'

- id: cuda.fabric-manager
  title: The NVSwitch fabric is not ready
  cause: gpu-fault
  beats: [cuda.no-device]
  owner: admin
  match:
    - '(?:802|[Ee]rror|failure|failed):? ''?system not yet initialized'
    - 'cudaErrorSystemNotReady'
    - 'CUDA_ERROR_SYSTEM_NOT_READY'
  meaning: CUDA cannot start on an NVSwitch node until Fabric Manager has set up the links.
  confirm: ssh {node} systemctl status nvidia-fabricmanager
  fix: Start Fabric Manager on {node}, in the same version as the driver.
  resubmit: helps
  examples:
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
    - 'cudaGetDeviceCount: cudaErrorSystemNotReady'
    - 'cuInit: CUDA_ERROR_SYSTEM_NOT_READY'

- id: cuda.gpu-lost
  title: A GPU has stopped responding
  cause: gpu-fault
  tier: decisive
  owner: admin
  match:
    - 'Unable to determine the device handle for (?:GPU|gpu)'
    - 'GPU is lost\. +Reboot'
    - 'NVML_ERROR_GPU_IS_LOST'
    - 'NVMLError_GpuIsLost'
    - 'HW Exception by GPU node.{0,80}?GPU Hang'
  meaning: The driver can no longer reach one of the node's GPUs.
  confirm: ssh {node} 'dmesg -T | grep -E "NVRM|amdgpu"'
  fix: >-
    Drain and power-cycle {node}, and have the GPU replaced if it recurs.{if user}{if exclude} Meanwhile, `{exclude}`
    keeps the job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'Unable to determine the device handle for GPU 0000:41:00.0: Unknown Error'
    - 'GPU is lost.  Reboot the system to recover this GPU'
    - 'nvmlDeviceGetMemoryInfo: NVML_ERROR_GPU_IS_LOST'
    - 'pynvml.NVMLError_GpuIsLost: GPU is lost'
    - 'HW Exception by GPU node-4 (Agent handle: 0x55d0c0) reason :GPU Hang'

- id: cuda.ecc
  title: Uncorrectable GPU memory error
  cause: gpu-fault
  tier: decisive
  owner: admin
  match:
    - 'uncorrectable (?:ECC|NVLink) error (?:encountered|detected during)'
    - 'cudaErrorECCUncorrectable'
    - 'CUDA_ERROR_ECC_UNCORRECTABLE'
    - 'cudaErrorNvlinkUncorrectable'
    - 'hipErrorECCNotCorrectable'
    - 'infoROM is corrupted'
    - 'GPU requires reset'
    - '[Rr]emapping [Ff]ailure [Oo]ccurred +: Yes'
    - 'contained ECC error'
    - 'Invalid access of peer GPU memory over nvlink or a hardware error'
    - 'Pending Page Blacklist +: Yes'
  meaning: The GPU's memory or NVLink returned data that could not be corrected. The program is not at fault.
  confirm: ssh {node} nvidia-smi -q -d ECC,ROW_REMAPPER
  fix: >-
    Drain {node} and reset the GPU; replace it if errors return.{if user}{if exclude} Meanwhile, `{exclude}` keeps the
    job off that node.{end}{end}
  resubmit: helps
  examples:
    - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
    - 'WARNING: infoROM is corrupted at gpu 0000:3b:00.0'
    - '        Pending Page Blacklist            : Yes'
    - 'cudaMemcpy: cudaErrorECCUncorrectable'
    - 'cuStreamSynchronize: CUDA_ERROR_ECC_UNCORRECTABLE'
    - 'cudaMemcpy: cudaErrorNvlinkUncorrectable'
    - 'hipMemcpy: hipErrorECCNotCorrectable'
    - 'Unable to query the card: GPU requires reset'
    - '        Remapping Failure Occurred        : Yes'
    - 'the GPU reported a contained ECC error'
    - 'CUDA error: Invalid access of peer GPU memory over nvlink or a hardware error'
  near_misses:
    - 'Volatile Uncorr. ECC'

- id: cuda.device-busy
  title: The GPU is busy or unavailable
  cause: gpu-fault
  tier: broad
  owner: admin
  match:
    - 'CUDA-capable devices? ?(?:\(s\) is/)?are busy or unavailable'
    - 'cudaErrorDevicesUnavailable'
    - 'CUDA_ERROR_DEVICE_UNAVAILABLE'
  meaning: 'The GPU refused a new context: it needs a reset, or it is in exclusive mode and another process holds it.'
  confirm: ssh {node} nvidia-smi -q -d COMPUTE,PIDS
  fix: >-
    Clear stray processes or reset the GPU.{if user} If the job starts several processes on one GPU, start one for each
    GPU instead.{end}
  resubmit: helps
  examples:
    - 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'
    - 'cudaSetDevice: cudaErrorDevicesUnavailable'
    - 'cuCtxCreate: CUDA_ERROR_DEVICE_UNAVAILABLE'

- id: cuda.launch-failure
  title: A GPU kernel failed for no stated reason
  cause: gpu-fault
  role: cascade
  tier: error
  owner: admin
  match:
    - 'unspecified launch failure'
    - 'cudaErrorLaunchFailure'
    - 'CUDA_ERROR_LAUNCH_FAILED'
    - 'CUDA error: unknown error'
    - 'the launch timed out and was terminated'
  meaning: The GPU stopped while running a kernel. A failing GPU does this, and so does a memory bug in the kernel.
  confirm: ssh {node} 'dmesg -T | grep Xid'
  fix: >-
    {if admin}Look for an Xid on {node}. Without one, the program is the likelier cause.{else}Try another node{if
    exclude}, with `{exclude}`{end}. If it fails there too, run the program under compute-sanitizer.{end}
  resubmit: helps
  examples:
    - 'RuntimeError: CUDA error: unspecified launch failure'
    - 'cudaDeviceSynchronize: cudaErrorLaunchFailure'
    - 'cuCtxSynchronize: CUDA_ERROR_LAUNCH_FAILED'
    - 'RuntimeError: CUDA error: unknown error'
    - 'RuntimeError: CUDA error: the launch timed out and was terminated'

- id: cuda.illegal-access
  title: A GPU kernel used a bad address
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'an illegal (?:memory access|instruction) was encountered'
    - 'cudaErrorIllegalAddress'
    - 'CUDA_ERROR_ILLEGAL_ADDRESS'
    - 'CUDA error: misaligned address'
    - 'Memory access fault by GPU'
    - 'Illegal address during kernel execution'
  meaning: >-
    GPU code read or wrote outside its memory. This is a bug in the program unless it happens on one node only.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Run again with `export CUDA_LAUNCH_BLOCKING=1`, which makes the error appear at the call that caused it, and check
    the indices and sizes there. `compute-sanitizer` on a small case names the line of the kernel.
  resubmit: after-fix
  examples:
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
    - 'cudaDeviceSynchronize: cudaErrorIllegalAddress'
    - 'cuCtxSynchronize: CUDA_ERROR_ILLEGAL_ADDRESS'
    - 'RuntimeError: CUDA error: misaligned address'
    - 'Memory access fault by GPU node-4 (Agent handle: 0x55d0c0) on address 0x7f00. Reason: Unknown.'
    - 'call to cuStreamSynchronize returned error 700: Illegal address during kernel execution'

- id: cuda.device-assert
  title: An assertion failed on the GPU
  cause: app-crash
  tier: broad
  owner: user
  match:
    - 'device-side assert triggered'
    - 'cudaErrorAssert\b'
  meaning: A check inside a GPU kernel failed, most often a label or token number outside its range.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: >-
    Check labels against the number of classes, and indices against the embedding size. `CUDA_LAUNCH_BLOCKING=1`, or one
    batch on the CPU, gives a clearer error.
  resubmit: after-fix
  examples:
    - 'RuntimeError: CUDA error: device-side assert triggered'
    - 'cudaDeviceSynchronize: cudaErrorAssert'

- id: cuda.library-start
  title: cuDNN or cuBLAS could not start
  cause: gpu-memory
  tier: broad
  owner: user
  match:
    - '(?:CUDNN|CUBLAS)_STATUS_NOT_INITIALIZED'
    - 'Could not create cudnn handle'
    - 'Failed to get convolution algorithm'
    - 'Unable to find a valid cuDNN algorithm'
  meaning: The library could not set itself up, most often because GPU memory was already full.
  confirm: ssh {node} nvidia-smi
  fix: Use a smaller batch. If memory is free, check that cuDNN and CUDA match the framework.
  resubmit: after-fix
  examples:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
    - 'Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'
    - 'Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
    - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'

- id: torch.child-failed
  title: torchrun reports a failed worker
  cause: app-crash
  role: cascade
  tier: failed
  beats: [python.traceback, slurm.task-exited]
  owner: user
  match:
    - 'errors\.ChildFailedError'
    - 'Root Cause \(first observed failure\)'
    - 'failed \(exitcode: \d+\) local_rank'
  meaning: A worker failed and torchrun stopped the rest. Its summary gives the rank, not the reason.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the first error above the summary.
  resubmit: after-fix
  examples:
    - 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError: '
    - 'Root Cause (first observed failure):'
    - 'failed (exitcode: 1) local_rank: 2 (pid: 7001) of binary: python'

- id: torch.worker-signalled
  title: A torchrun worker was killed from outside
  cause: unknown
  role: cascade
  tier: killed
  owner: user
  match:
    - 'failed \(exitcode: -(?:9|15)\) local_rank'
    - 'Signal (?:9 \(SIGKILL|15 \(SIGTERM)\) received by PID'
    - 'SignalException: Process \d+ got signal'
    - 'process \d+ terminated with signal SIG(?:KILL|TERM)'
  meaning: A worker was sent a signal. SIGKILL is usually the out-of-memory killer; SIGTERM is a limit or a cancel.
  confirm: '{usage}'
  fix: >-
    If the scheduler gives no reason, ask for more host memory{if more_memory}, for example with `{more_memory}`{end}.
  resubmit: after-fix
  examples:
    - 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 2 (pid: 7001) of binary: python'
    - 'traceback : Signal 9 (SIGKILL) received by PID 7001'
    - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 7001 got signal: 15'
    - 'process 2 terminated with signal SIGKILL'

- id: torch.worker-crashed
  title: A torchrun worker crashed
  cause: app-crash
  role: cascade
  tier: died
  owner: user
  match:
    - 'failed \(exitcode: -(?:4|6|7|8|11)\) local_rank'
    - 'Signal \d+ \(SIG(?:SEGV|ABRT|BUS|FPE|ILL)\) received by PID'
  meaning: A worker died in native code. An abort often follows an NCCL timeout.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read that rank's last lines, or run again with PYTHONFAULTHANDLER=1.
  resubmit: after-fix
  examples:
    - 'traceback : Signal 11 (SIGSEGV) received by PID 7001'
    - 'failed (exitcode: -11) local_rank: 2 (pid: 7001) of binary: python'

- id: torch.rendezvous
  title: PyTorch ranks could not find each other
  cause: launch
  tier: broad
  owner: user
  match:
    - 'Rendezvous(?:Connection|Timeout|Closed)Error'
    - '[Tt]he client socket has (?:timed out after|failed to connect to any network address)'
    - 'Timed out initializing process group in store based barrier'
    - 'Timed out after \d+ seconds waiting for clients'
    - 'distributed\.Dist(?:Network|Store)Error'
    - 'RuntimeError: Socket Timeout'
    - 'RendezvousStateError'
  meaning: Not every rank reached the first node's rendezvous port in time.
  confirm: printenv MASTER_ADDR MASTER_PORT WORLD_SIZE
  fix: >-
    Set MASTER_ADDR to the job's first node: `export MASTER_ADDR=$(hostname)` in the job script does that. Make the
    world size match the ranks that are started, and check that none of them died earlier.
  resubmit: after-fix
  examples:
    - 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 3/4 clients joined.'
    - 'torch.distributed.DistNetworkError: Connection reset by peer'
    - 'torch.distributed.elastic.rendezvous.api.RendezvousTimeoutError'
    - '[c10d] The client socket has timed out after 900s while trying to connect to (n013, 29500).'
    - 'RuntimeError: Timed out initializing process group in store based barrier on rank: 3'
    - 'RuntimeError: Socket Timeout'
    - 'torch.distributed.elastic.rendezvous.api.RendezvousStateError: The rendezvous state is corrupt.'

- id: torch.port-in-use
  title: PyTorch's rendezvous port is taken
  cause: launch
  owner: user
  match:
    - 'server socket has failed to listen on any local network address'
    - 'RuntimeError: Address already in use'
  meaning: Another process on the node holds MASTER_PORT, or torchrun was started once for each task.
  confirm: ssh {node} ss -ltnp
  fix: >-
    Give each job a port of its own{if slurm}, as with `export MASTER_PORT=$((20000 + SLURM_JOB_ID % 20000))`{end}, and
    start one torchrun on each node, not one for each task.
  resubmit: after-fix
  examples:
    - 'RuntimeError: The server socket has failed to listen on any local network address.'
    - 'RuntimeError: Address already in use'

- id: torch.rendezvous-unset
  title: PyTorch's rank variables are not set
  cause: environment
  owner: user
  match:
    - 'Error initializing torch\.distributed using env:// rendezvous'
  meaning: The script expects the variables that torchrun sets, and was started without it.
  confirm: printenv RANK WORLD_SIZE MASTER_ADDR MASTER_PORT
  fix: Start it with torchrun, or export the four variables for each task.
  resubmit: after-fix
  examples:
    - 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set'

- id: torch.shared-memory
  title: DataLoader ran out of shared memory
  cause: out-of-memory
  owner: user
  match:
    - 'insufficient shared memory \(shm\)'
    - 'workers are out of shared memory'
    - 'DataLoader worker \(pid \d+\) is killed by signal: Bus error'
  meaning: Workers pass batches through /dev/shm, which is too small or counts against the job's memory.
  confirm: ssh {node} df -h /dev/shm
  fix: >-
    Use fewer workers or a smaller prefetch, or ask for more memory{if more_memory}, for example with
    `{more_memory}`{end}.
  resubmit: after-fix
  examples:
    - 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
    - 'It is possible that dataloader''s workers are out of shared memory.'
    - 'RuntimeError: DataLoader worker (pid 7001) is killed by signal: Bus error.'

- id: torch.descriptors
  title: DataLoader ran out of file descriptors
  cause: resource-limit
  owner: user
  match:
    - 'received 0 items of ancdata'
  meaning: Each shared tensor holds a file descriptor, and the open-file limit was reached.
  confirm: ssh {node} 'ulimit -n'
  fix: >-
    Put `ulimit -n $(ulimit -Hn)` in the job script, or call
    `torch.multiprocessing.set_sharing_strategy('file_system')`.
  resubmit: after-fix
  examples:
    - 'RuntimeError: received 0 items of ancdata'

- id: torch.save-failed
  title: PyTorch could not write a checkpoint
  cause: disk-full
  tier: broad
  owner: user
  match:
    - 'PytorchStreamWriter failed writing file'
    - 'inline_container\.cc:\d+\] \. unexpected pos'
  meaning: >-
    torch.save could not finish its file. PyTorch hides the reason, which is nearly always a full disk or quota.
  confirm: quota -s
  fix: Free space or keep fewer checkpoints. Do not restart from the last one.
  resubmit: after-fix
  examples:
    - 'RuntimeError: [enforce fail at inline_container.cc:424] . unexpected pos 704 vs 598'
    - 'PytorchStreamWriter failed writing file data/12: file write failed'

- id: torch.tensor-mismatch
  title: Tensors do not fit together
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'Expected all tensors to be on the same device'
    - 'shapes cannot be multiplied'
    - 'must match the size of tensor'
    - 'Error\(s\) in loading state_dict'
    - 'modified by an inplace operation'
  meaning: An operation was given tensors of the wrong shape, device or version.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Check the tensors in the last frame of your own code, and that the checkpoint belongs to this model.
  resubmit: after-fix
  examples:
    - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x64 and 32x10)'
    - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'
    - 'RuntimeError: The size of tensor a (8) must match the size of tensor b (10) at non-singleton dimension 1'
    - 'RuntimeError: Error(s) in loading state_dict for Encoder:'
    - 'RuntimeError: a variable needed for the gradient has been modified by an inplace operation'

- id: tensorflow.start-up-noise
  title: TensorFlow start-up messages
  cause: benign
  role: warning
  owner: user
  match:
    - 'Unable to register cu(?:DNN|FFT|BLAS) factory'
    - 'TF-TRT Warning: '
    - 'Could not load dynamic library ''lib'
    - 'successful NUMA node read from SysFS had negative value'
  meaning: TensorFlow reports the optional libraries that it looked for, and goes on.
  confirm: python -c 'import tensorflow as tf; print(tf.config.list_physical_devices())'
  fix: Nothing is needed if the GPUs are listed.
  resubmit: needless
  examples:
    - 'W dso_loader.cc:64] Could not load dynamic library ''libnvinfer.so.7''; dlerror: libnvinfer.so.7: cannot open shared object file: No such file or directory'
    - 'E cuda_fft.cc:485] Unable to register cuFFT factory: one has already been registered'
    - 'W py_utils.cc:38] TF-TRT Warning: Could not find TensorRT'
    - 'I cuda_executor.cc:998] successful NUMA node read from SysFS had negative value (-1)'

- id: wording.gpu-memory
  title: A message says that GPU memory ran out
  cause: gpu-memory
  tier: broad
  beats: [general.out-of-memory]
  owner: user
  flags: [last-resort]
  match:
    - '\b(?:cudaMalloc|hipMalloc|cuMemAlloc|gpuMalloc|clCreateBuffer|cudaMallocAsync)(?!Host)\w*(?=.{0,80}?(?:[Ff]ail|out of memory|returned 2\b))'
    - 'Failed to allocate device (?:memory|buffer)'
    - 'Allocation using MemorySpace named "(?:Cuda|HIP|SYCLDevice)\w*(?<!Pinned)" failed'
    - '[Ff]ailed to alloc(?:ate)? \S+ (?:bytes )?(?:of )?(?:unified|managed) memory'
    - 'cudaMallocManaged(?=.{0,60}?(?:[Ff]ail|[Ee]rror))'
    - '(?:[Oo]ut of|[Nn]ot enough|[Ii]nsufficient) (?:free |available )?(?:GPU memory|gpu memory|device memory|CUDA memory|video memory)(?![^.]{0,40}\?)'
    - '(?:GPU|[Dd]evice) memory (?:is |was )?(?:insufficient|exhausted)'
    - '[Ii]nsufficient VRAM'
    - '[Rr]an out of memory in memory space hbm'
    - 'larger than the maximum number of tokens that can be stored in KV cache'
  meaning: The program could not get memory on the GPU. Asking the scheduler for more host memory does not help.
  confirm: ssh {node} nvidia-smi
  fix: Use a smaller batch or problem, fewer processes on each GPU, or a GPU with more memory.
  resubmit: after-fix
  examples:
    - 'Not enough GPU memory for this box size'
    - 'The available GPU memory was insufficient.'
    - 'Aborting, insufficient VRAM'
    - 'hipMalloc of 9 GB failed'
    - 'Allocation using MemorySpace named "HIP" failed'
    - 'failed to alloc 4096 bytes unified memory'
    - 'Failed to allocate device buffer of 4096 MB'
    - 'cudaMallocManaged of 9 GB gave an error'
    - 'Ran out of memory in memory space hbm. Used 17.2G of 15.5G hbm.'
    - 'The max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (9120).'
  near_misses:
    - 'Total GPU memory: 80 GB'

- id: wording.gpu-fault
  title: A message says that the GPU is failing
  cause: gpu-fault
  tier: broad
  owner: admin
  flags: [last-resort]
  match:
    - 'DCGM_FR_[A-Z]+'
    - 'HSA_STATUS_ERROR_(?:EXCEPTION|FATAL)'
    - 'ZE_RESULT_ERROR_DEVICE_LOST'
    - '(?:CUDA|Cuda|cuda|HIP) (?:error|failure|Error)(?=.{0,200}?(?:initialization error|unknown error|system not yet|device not ready))'
    - 'CUDA failed to initialize'
    - '\bNo devices were found'
    - 'NVIDIA Corporation .{0,80}?\(rev ff\)'
    - 'NVMLError_(?!NotSupported|NoPermission|InvalidArg)\w+'
    - 'Failed to initialize NVML'
    - '[Cc]an''t initialize NVML'
    - 'nvidia-container-cli: (?:initialization|detection|device) error'
    - 'Module nvidia not found'
    - 'nvidia-fabricmanager\S* (?=.{0,60}?[Ff]ail)'
    - 'fabric manager NVIDIA GPU driver interface version'
  meaning: The GPU or its driver reports a failure of its own, which a program cannot mend.
  confirm: ssh {node} 'nvidia-smi; dmesg -T | grep -i -e nvrm -e amdgpu | tail'
  fix: >-
    Drain {node}, then reset the GPU or reboot.{if user}{if exclude} Meanwhile, `{exclude}` keeps the job off that
    node.{end}{end}
  resubmit: helps
  examples:
    - 'DCGM_FR_VOLATILE_DBE_DETECTED'
    - 'Cuda failure in main.cu, line 12, initialization error'
    - 'nvidia-smi: No devices were found'
    - '3b:00.0 3D controller: NVIDIA Corporation GA100 (rev ff)'
    - 'Aborting with error : HSA_STATUS_ERROR_EXCEPTION: An HSAIL operation resulted in a hardware exception.'
    - 'zeCommandQueueSynchronize: ZE_RESULT_ERROR_DEVICE_LOST'
    - 'ERROR: The NVIDIA Driver is present, but CUDA failed to initialize.'
    - 'pynvml.NVMLError_Unknown'
    - 'Failed to initialize NVML: GPU access blocked by the operating system'
    - 'UserWarning: Can''t initialize NVML'
    - 'nvidia-container-cli: initialization error: driver rpc error: timed out'
    - 'modprobe: FATAL: Module nvidia not found in directory /lib/modules/6.1.0'
    - 'nvidia-fabricmanager.service: Failed with result ''exit-code''.'
    - 'fabric manager NVIDIA GPU driver interface version 550.54.15 don''t match with driver version 550.90.07.'
  near_misses:
    - 'NVRM: loading NVIDIA UNIX x86_64 Kernel Module'
