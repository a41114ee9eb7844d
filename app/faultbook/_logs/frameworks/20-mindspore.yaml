framework: MindSpore
signs: ['mindspore', 'net construct code', 'for framework developers', 'dataset pipeline']
versions:
  - 'mindspore(?:[-_](?:ascend|gpu|lite|dev))?(?: version)?[ :=-]{1,4}v?(\d+\.\d+(?:\.\d+)?)'
hardware:
  Ascend: ['/ascend/', 'ascend error message', 'device_target ?= ?.ascend']
  GPU: ['/gpu/', 'device_target ?= ?.gpu']
  CPU: ['/cpu/', 'select cpu operator', 'instance for cpu', 'device_target ?= ?.cpu']
modes:
  graph: ['compile_and_run', 'graph_executor', 'net construct code', 'graph_mode']
  pynative: ['pynative', 'real_run_op']

prefixes:
  # [ERROR] MD(31,7f5f,python):2024-01-02-16:47:51.394.462 [task_manager.cc:256] InterruptMaster]
  - '(?P<record>)[\[I]{0,2}(?P<level>[A-Z0]{4,9})\] ?[A-Z_0]{2,24} ?\([^()]{1,90}\) ?: ?[\w-]{10,11}[\w :.]{8,22}? ?[\[I][^\[\]]{1,200}: ?\w{1,6}\](?: ?[~\w]{1,80}(?:\(\))?\]|\d+ \w{1,80}: ?|\d+ )? ?'
  - '(?P<record>)(?P<level>ERROR|WARNING|INFO) \[[\w./-]{1,200}:\d+\] \w{1,80}\] ?'

detail_sections:
  - '-? ?(?:Ascend Err[o0]r M|Datas[ec]t Pip[ec][l1I]in[ec] Err[o0]r M|Pyth[o0]n Ca[l1I]{2} Sta[ce]k:?$)'
  # A logger's prefix may take the dash with it.
  - '(?:- |(?=[\w ]+:$))(?:Kernel (?:select failed|error|build failed)|cu\w+ Error|CUDA Error|Memory not enough):'
other_sections:
  - '-? ?(?:C\+\+ Ca[l1I]{2} Sta|Th[ec] Tra[ce][ce]ba[ce]k [o0]f N[ec]t|The [Ff]unction [Cc]all [Ss]tack)'
  - '-? ?(?:Framework (?:Unexpected Exception|Error Message)|Ascend Warning Message)'

errors:
  # Logged as warnings, but they explain the failure that follows.
  - 'GetNext error may be caused by|might result `GetNext` timeout'
  - "parameters in the '?net'? are not loaded"

banners:
  - '(?:MindSpore dataset|Task) is terminated with err msg(?: ?\([^()]{1,60}\))?'
  - "Ex[ce]{2}ption thrown from (?:datas[ec]t pip[ec][l1]in[ec]\\. ?Refer to '[^']{1,40}'|user defined Python function in dataset|PyFunc)"
  - 'Thread ID \d+'
  - '(?:Unexpected error|Syntax err[o0]r|Shape is incorrect|Python interpreter error)\.'
  - 'map operation: \[\w+\] failed\.(?: ?Error description| The corresponding data files?:? \S+)?'
  - 'Primitive: <\w+> infer failed, failed info'
  - 'Wait runtime pipeline finish and an error occurred'
  - 'Ascend error occurred, error message'
  - '(?:Kernel error|error msg):'
  - 'SyncStream failed, exception'
  - '\S+\.(?:cc|h|cu):\d+ \w+\]'
  - '\[MRM\w+Error\]'

wrappers:
  - patterns:
      - "(?:details refer|[Rr]efer) to '?Ascend Error Message"
      - 'Ascend kernel runtime initialization failed'
      - '(?i)\b(?:run task (?:for graph\S* )?error|sync ?stream (?:error|failed)|distribute task failed)'
      - 'Preprocess failed before run graph|load task fail'
      - 'Launch (?:kernel|graph) failed|(?:Exec|Compile|Run) graph\b.{0,40} failed'
      - 'Call (?:rt api |runtime )?(?:rt|aclrt)\w*Synchronize\w* (?:failed|error)'
      - 'Task fail infos|Dump node \(|The pointer\[stream\] is null'
    advice:
      en: >-
        MindSpore only reports that work on the device failed. Paste the `Ascend Error Message` block that follows
        it and the first `[ERROR]` lines above it. If there are none, run again with
        `ASCEND_SLOG_PRINT_TO_STDOUT=1`, or send the `[ERROR]` lines of the newest file in `~/ascend/log/debug/plog/`.
      zh: >-
        MindSpore 只报告了设备上的任务失败。请粘贴其后的 `Ascend Error Message` 段落，以及其上方最早的 `[ERROR]` 行。如果没有，请设置
        `ASCEND_SLOG_PRINT_TO_STDOUT=1` 后重跑，或提供 `~/ascend/log/debug/plog/` 中最新文件里的 `[ERROR]` 行。
  - patterns:
      - 'Ex[ce]{2}ption thrown from (?:datas[ec]t pip|user defined Python|PyFunc)'
      - 'Ex[ce]{2}ute user Python code failed'
      - '(?:^|: )(?:Unexpected error|Syntax err[o0]r|Shape is incorrect)\.?$'
    advice:
      en: >-
        The dataset pipeline prints the real error below this banner. Paste the `Python Call Stack` and
        `Dataset Pipeline Error Message` blocks as well.
      zh: 数据处理流水线把真正的错误打印在这行下方。请把 `Python Call Stack` 和 `Dataset Pipeline Error Message` 两段一并粘贴。
  - patterns:
      - 'Worker process \d+ exit with exception|Time out nodes are|Distributed job exited with exception'
      - 'The total number of timed out node|The node: \S+ is timed out'
    advice:
      en: >-
        msrun only reports that a worker stopped. Paste the end of that worker's own log, `worker_N.log` in the
        folder given to `--log_dir`.
      zh: msrun 只报告了某个 worker 退出。请粘贴该 worker 自己日志的末尾，即 `--log_dir` 目录下的 `worker_N.log`。

follow_ons:
  - '^(?:Line of code|File) +: '
  - "^This exception is caused by framework's unexpected error"
  - '^\(?See file .* for more details'
  - '^Execute order has saved at'
  - '^MindSpore running check failed|Numpy init failed'

harmless:
  - 'CommManager instance for \w+ not found'
  - "The file '<\\S+>' may not exists"
  - "MS_OM_PATH'? is (?:not set|null)"
  - 'Waiting for the state of the connection|Topology build timed out\., retry'
  - '^Suggestion:'

boilerplate:
  - '\(?Please search "[\w ]+" at http'
  - '(?:For m|M)ore details,? please refer to'

subjects:
  pointer: ['[Tt]he pointer ?\[([^\]]{1,80})\] is null']
  operator:
    - "\\bFor (?:primitive ?|operator ?)?['\\[\"]([\\w.]{2,60})['\\]\"]"
    - "(?i)\\b(?:op|operator|primitive|operation:?|kernel info for|op_?type|op_?name'?) ?(?:\\[|: '|= ?)([A-Za-z]\\w{1,60})"
    - 'Failed calling (\w+) with'
    - 'run op (\w+) failed'
  data type:
    - 'input\((?:kNumberType)?(\w+)\).{0,80}is not supported'
    - 'but get input\[+(?:const vector\]\{)?(\w+)'
  syntax:
    - "Unsupported (?:expression|statement) '(\\w+)'"
