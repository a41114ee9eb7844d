framework: PyTorch
signs: ['torch']
versions: ['torch(?: version)?[ :=-]{1,4}(\d+\.\d+(?:\.\d+)?)']
hardware:
  GPU: ['cuda(?: error| out of|malloc|error)', 'cudnn', 'cublas', 'nccl (?:error|warn)']

prefixes:
  - '(?P<record>)\[(?P<level>[IWEF])(?:\d{3,4} [\d:.]+)? [\w.]+:\d+\] ?'

banners:
  - '\[(?:PG|Rank) [^\]]{1,80}\] (?:\w+ \w+ watchdog thread terminated with exception:)?'
  - 'Caught \w+ in DataLoader worker process \d+'
  - '\S+\.(?:ts|cpp):\d+ (?=(?:NPU|HCCL|OPS) function error)'

wrappers:
  - patterns:
      - 'ChildFailedError|ProcessExitedException|ProcessRaisedException'
      - 'failed \(exitcode: -?\d+\) local_rank|Sending process \d+ closing signal'
      - 'DataLoader worker \(pid\(s\) [\d, ]+\) exited unexpectedly'
      - 'To enable traceback see|^\S+\.py FAILED$|^Root Cause \(first observed failure\)|^error_file|^Failures:'
    advice:
      en: >-
        The launcher only reports that one of its processes died. Scroll up to the first traceback or `[ERROR]`
        line from that rank, and paste from there.
      zh: 启动器只报告了某个子进程退出。请向上找到该 rank 最早的 Traceback 或 `[ERROR]` 行，从那里开始粘贴。
  - patterns:
      - 'The Inner error is reported as above'
      - 'ERR\d{5} (?:PTA call acl api failed|DIST call hccl api failed|UNKNOWN appli\w+ exception|OPS call acl api)'
      - '^Since the operator is called asynchronously|CUDA kernel errors might be asynchronously'
    advice:
      en: >-
        Operators run asynchronously, so this line and its traceback are not where the failure began. Paste the lines
        that start with a code such as `EZ1001`, or run again with `ASCEND_LAUNCH_BLOCKING=1`
        (`CUDA_LAUNCH_BLOCKING=1` on a GPU) and paste that output.
      zh: >-
        算子是异步执行的，这一行及其调用栈并不是故障的起点。请粘贴以 `EZ1001` 这类错误码开头的行，或设置
        `ASCEND_LAUNCH_BLOCKING=1`（GPU 上为 `CUDA_LAUNCH_BLOCKING=1`）后重跑，再粘贴输出。

vague:
  - '(?:NPU|HCCL|OPS) (?:function )?error(?: in)?:|NPU warning, error code|ACL stream synchronize failed'
  - '^ERR\d{5} [A-Z]{3,8} '
  - 'Failed to load the backend extension'

follow_ons:
  # What the other ranks say when one has died.
  - '\] Connection (?:closed|reset) by peer|\] Read error .{0,80}Connection reset by peer'

boilerplate: ['frame #\d+: |Exception raised from ']

harmless:
  - 'Setting OMP_NUM_THREADS environment variable'
  - 'destroy_process_group\(\) was not called'
  - 'Device do not support double dtype now'
  - 'owner does not match the current (?:owner|user)'

codes: ['\bERR\d{5}\b']
# torch_npu's codes name a module and a class of error, never one failure.
generic_codes: ['ERR\d{5}']
