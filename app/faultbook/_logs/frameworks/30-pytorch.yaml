framework: PyTorch
distributions: [torch]
launchers: [torchrun]
companions:
  [Transformers, Datasets, Accelerate, PEFT, TRL, Diffusers, Evaluate, huggingface_hub, LlamaFactory, DeepSpeed, xFormers,
   ONNXRuntime, SoundFile, WandB, CANN]
framework_labels: [pytorch, torch]

signs:
  - {match: 'torch', example: 'import torch'}
versions:
  - {match: 'torch(?: version)?[ :=-]{1,4}(\d+\.\d+(?:\.\d+)?)', example: 'PyTorch version: 2.4.0'}
hardware:
  GPU:
    - {match: 'cuda(?: error| out of|malloc|error)', example: 'CUDA error: out of memory'}
    - {match: 'cudnn(?:_status| error| rnn)|libcudnn', example: 'cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'}
    - {match: 'cuda(?::\d| gpus| capability|\.\w+tensor|/\w+\.cu:)', example: 'found two devices, cuda:0 and cpu'}
    - {match: 'cublas', example: 'CUBLAS_STATUS_ALLOC_FAILED'}
    - {match: 'nccl (?:error|warn)', example: 'NCCL error: unhandled system error'}

prefixes:
  - match: '[\w.-]{1,64}:\d+:\d+ \[\d+\] (?:\S+:\d+ )?NCCL (?P<level>WARN|INFO) '
    example: 'node2:412:430 [0] misc/socket.cc:49 NCCL WARN Connection closed by remote peer'
  - match: '(?P<record>)\[(?P<level>[IWEF])(?:\d{3,4} [\d:.]+)? [\w.]+:\d+\] ?'
    example: '[E314 09:26:53.123456 ProcessGroupNCCL.cpp:607] Watchdog caught collective operation timeout'

banners:
  - match: '\[(?:PG|Rank) [^\]]{1,80}\] (?:\w+ \w+ watchdog thread terminated with exception:)?'
    example: '[PG 0 Rank 1] Process group watchdog thread terminated with exception: CUDA error'
  - {match: 'Caught \w+ in DataLoader worker process \d+', example: 'Caught KeyError in DataLoader worker process 2.'}
  - match: '\S+\.(?:ts|cpp):\d+ (?=(?:NPU|HCCL|OPS) function error)'
    example: 'torch_npu/csrc/core/npu/NPUStream.cpp:210 NPU function error: aclrtSynchronizeStream'
  - match: '\S{1,300}\.cuh?:\d+: (?:.{1,600}?: )?block: \[[\d,]+\], thread: \[[\d,]+\]'
    example: 'Loss.cu:245: forward_kernel: block: [0,0,0], thread: [1,0,0] Assertion `t >= 0` failed.'
  - {match: 'Last error:', example: 'Last error: Duplicate GPU detected'}
  - match: 'Caught \w+ in (?:replica \d+ on device \d+|pin memory thread for device \d+)'
    example: 'Caught RuntimeError in replica 0 on device 0.'

wrappers:
  - patterns:
      - match: 'ChildFailedError|ProcessExitedException|ProcessRaisedException'
        example: 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError:'
      - match: 'failed \(exitcode: -?\d+\) local_rank|Sending process \d+ closing signal'
        example: 'failed (exitcode: 1) local_rank: 2 (pid: 4410)'
      - match: 'DataLoader worker \(pid\(s\) [\d, ]+\) exited unexpectedly'
        example: 'DataLoader worker (pid(s) 51, 52) exited unexpectedly'
      - {match: 'Signal \d+ \(SIG\w+\) received by PID', example: 'traceback : Signal 9 (SIGKILL) received by PID 412'}
      - match: 'To enable traceback see|^\S+\.py FAILED$|^Root Cause \(first observed failure\)|^error_file|^Failures:'
        example: 'Root Cause (first observed failure):'
    advice:
      en: >-
        The launcher only reports that one of its processes died. Scroll up to the first traceback or `[ERROR]`
        line from that rank, and paste from there.
      zh: 启动器只报告了某个子进程退出。请向上找到该 rank 最早的 Traceback 或 `[ERROR]` 行，从那里开始粘贴。
  - patterns:
      - {match: 'The Inner error is reported as above', example: 'RuntimeError: The Inner error is reported as above.'}
      - match: 'ERR\d{5} (?:PTA call acl api failed|DIST call hccl api failed|UNKNOWN appli\w+ exception|OPS call acl api)'
        example: 'ERR00100 PTA call acl api failed'
      - match: '^Since the operator is called asynchronously|^(?!.*CUDA error: ).*CUDA kernel errors might be asynchronously'
        example: 'CUDA kernel errors might be asynchronously reported at some other API call'
    advice:
      en: >-
        Operators run asynchronously, so this line and its traceback are not where the failure began. Paste the lines
        that start with a code such as `EZ1001`, or run again with `ASCEND_LAUNCH_BLOCKING=1`
        (`CUDA_LAUNCH_BLOCKING=1` on a GPU) and paste that output.
      zh: >-
        算子是异步执行的，这一行及其调用栈并不是故障的起点。请粘贴以 `EZ1001` 这类错误码开头的行，或设置
        `ASCEND_LAUNCH_BLOCKING=1`（GPU 上为 `CUDA_LAUNCH_BLOCKING=1`）后重跑，再粘贴输出。

vague:
  - match: '(?:NPU|HCCL|OPS) (?:function )?error(?: in)?:|NPU warning, error code|ACL stream synchronize failed'
    example: 'NPU function error: aclrtSynchronizeStream, error code is 507011'
  - {match: '^ERR\d{5} [A-Z]{3,8} ', example: 'ERR01001 OPS invalid parameter'}
  - {match: 'Failed to load the backend extension', example: 'Failed to load the backend extension: torch_npu.'}
  - {match: 'backend=''\w+'' raised:$', example: 'BackendCompilerFailed: backend=''inductor'' raised:'}
  - match: 'The following operation failed in the TorchScript interpreter\.$'
    example: 'The following operation failed in the TorchScript interpreter.'

follow_ons:
  # What the other ranks say when one has died.
  - match: '\] Connection (?:closed|reset) by peer|\] Read error .{0,80}Connection reset by peer'
    example: '[gloo/transport/tcp/pair.cc:534] Connection closed by peer'

boilerplate:
  - {match: 'frame #\d+: |Exception raised from ', example: 'frame #3: c10::Error::Error()'}

harmless:
  - match: 'Setting OMP_NUM_THREADS environment variable'
    example: 'Setting OMP_NUM_THREADS environment variable for each process to be 1 in default'
  - match: 'destroy_process_group\(\) was not called'
    example: 'destroy_process_group() was not called before program exit'
  - match: 'Device do not support double dtype now'
    example: 'Device do not support double dtype now, dtype cast repalce with float.'
  - match: 'owner does not match the current (?:owner|user)'
    example: 'The /opt/toolkit owner does not match the current user.'

codes:
  - {match: '\bERR\d{5}\b', example: 'ERR01001 OPS invalid parameter'}
# torch_npu's codes name a module and a class of error, never one failure.
generic_codes:
  - {match: 'ERR\d{5}', example: 'ERR99999'}

errors:
  - {match: '^Received (?:1|Signals.SIGHUP) death signal', example: 'Received 1 death signal, shutting down workers'}
  - {match: '(?:^|: )(?:CUDA|NPU|HIP) (?:out of memory|error: )', example: 'CUDA out of memory. Tried to allocate 2.00 GiB.'}
  - match: 'Watchdog caught collective operation timeout|watchdog got stuck for'
    example: '[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=8)'
  - match: '^(?:size mismatch for \S+: copying|(?:Missing|Unexpected) key\(s\) in state_dict)'
    example: 'Missing key(s) in state_dict: "fc.weight"'

details:
  - match: 'thread: \[[\d,]+\] Assertion '
    example: 'Loss.cu:245: forward_kernel: block: [0,0,0], thread: [1,0,0] Assertion `t >= 0` failed.'
  - {match: '^nccl[A-Z]\w+: |^Last error:$|^Duplicate GPU detected', example: 'ncclInternalError: Internal check failed.'}
  - {match: 'WeightsUnpickler error: ', example: 'WeightsUnpickler error: Unsupported global: GLOBAL argparse.Namespace'}

subjects:
  operator:
    - match: '(?:operator|Could not run) ''(?:aten|torchvision|quantized)::(\w+)'
      example: 'The operator ''aten::isin'' is not currently supported'
