framework: MindSpore
distributions: [mindspore, mindspore-ascend, mindspore-gpu]
launchers: [msrun]
companions: [CANN, Transformers, Datasets, Evaluate, huggingface_hub, SoundFile]
framework_labels: [mindspore]
mode_names:
  graph: [graph, 静态图, 图模式]
  pynative: [pynative, eager, 动态图]

signs:
  - {match: 'mindspore', example: 'import mindspore as ms'}
  - {match: 'net construct code', example: '- The Traceback of Net Construct Code:'}
  - {match: 'for framework developers', example: '- C++ Call Stack: (For framework developers)'}
  - {match: 'dataset pipeline', example: '- Dataset Pipeline Error Message:'}
  - match: 'mind(?:nlp|yolo|ocr|formers|cv|one|insight|quantum|science|record)'
    example: 'site-packages/mindformers/trainer/trainer.py'
versions:
  - match: 'mindspore(?:[-_](?:ascend|gpu|lite|dev))?(?: version)?[ :=-]{1,4}v?(\d+\.\d+(?:\.\d+)?)'
    example: 'MindSpore version: 2.3.1'
hardware:
  Ascend:
    - {match: '/ascend/', example: 'mindspore/ccsrc/plugin/device/ascend/hal'}
    - {match: 'ascend error message', example: '- Ascend Error Message:'}
    - {match: 'device_target ?= ?.ascend', example: 'set_context(device_target="Ascend")'}
  GPU:
    - {match: '/gpu/', example: 'mindspore/ccsrc/plugin/device/gpu/hal'}
    - {match: 'device_target ?= ?.gpu', example: 'set_context(device_target="GPU")'}
  CPU:
    - {match: '/cpu/', example: 'mindspore/ccsrc/plugin/device/cpu/kernel'}
    - {match: 'select cpu operator', example: 'Select CPU operator[Tile] fail!'}
    - {match: 'instance for cpu', example: 'CommManager instance for CPU not found'}
    - {match: 'device_target ?= ?.cpu', example: 'set_context(device_target="CPU")'}
modes:
  graph:
    - {match: 'compile_and_run', example: 'out = self.compile_and_run(*args)'}
    - {match: 'graph_executor', example: 'self._graph_executor.compile(obj, args)'}
    - {match: 'net construct code', example: '- The Traceback of Net Construct Code:'}
    - {match: 'graph_mode', example: 'set_context(mode=ms.GRAPH_MODE)'}
  pynative:
    - {match: 'pynative', example: '_pynative_executor.sync()'}
    - {match: 'real_run_op', example: 'output = real_run_op(obj, op_name, args)'}

prefixes:
  - match: '(?P<record>)[\[I]{0,2}(?P<level>[A-Z0]{4,9})\] ?[A-Z_0]{2,24} ?\([^()]{1,90}\) ?: ?[\w-]{10,11}[\w :.]{8,22}? ?[\[I][^\[\]]{1,200}: ?\w{1,6}\](?: ?[~\w]{1,80}(?:\(\))?\]|\d+ \w{1,80}: ?|\d+ )? ?'
    example: '[ERROR] MD(31,7f5f,python):2024-01-02-16:47:51.394.462 [task_manager.cc:256] InterruptMaster] Task is terminated'
  - match: '(?P<record>)(?P<level>ERROR|WARNING|INFO) \[[\w./-]{1,200}:\d+\] \w{1,80}\] ?'
    example: 'ERROR [mindspore/lite/src/lite_session.cc:512] CompileGraph] Schedule kernels failed.'
  # The toolkits: MindFormers, MindOCR, MindYOLO and MindCV.
  - match: '(?:mind\w+|MindFormers)[\w./]{0,80}\[[^\]]{1,200}:\d+\] - (?P<level>[A-Z]{4,8}) - ?'
    example: 'mindformers./output/log[mindformers/trainer/utils.py:43] - ERROR - no checkpoint'
  - match: 'mind[\w.]{2,60} (?P<level>INFO|WARNING|ERROR) - ?'
    example: 'mindocr.train ERROR - the label file is empty'

detail_sections:
  - match: '-? ?(?:Ascend Err[o0]r M|Datas[ec]t Pip[ec][l1I]in[ec] Err[o0]r M|Pyth[o0]n Ca[l1I]{2} Sta[ce]k:?$)'
    example: '- Dataset Pipeline Error Message:'
  # A logger's prefix may take the dash with it.
  - match: '(?:- |(?=[\w ]+:$))(?:Kernel (?:select failed|error|build failed)|cu\w+ Error|CUDA Error|Cuda error|Memory not enough):'
    example: '- Kernel select failed:'
other_sections:
  - match: '-? ?(?:C\+\+ Ca[l1I]{2} Sta|Th[ec] Tra[ce][ce]ba[ce]k [o0]f N[ec]t|The [Ff]unction [Cc]all [Ss]tack)'
    example: '- C++ Call Stack: (For framework developers)'
  - match: '-? ?(?:Framework (?:Unexpected Exception|Error Message)|Ascend Warning Message)'
    example: '- Framework Unexpected Exception Raised:'
  - {match: '- Device load error message', example: '- Device load error message:'}

errors:
  # Logged as warnings, but they explain the failure that follows.
  - match: 'GetNext error may be caused by|might result `GetNext` timeout'
    example: 'GetNext error may be caused by slow data processing'
  - {match: "parameters in the '?net'? are not loaded", example: "3 parameters in the 'net' are not loaded"}
  - match: "^For (?:primitive ?)?['\\[][\\w.]+['\\]],? .{0,400}(?:must|should|but got)"
    example: "For 'MatMul', the input dimensions must be equal"
  - {match: '^The pointer ?\[[^\]]{1,80}\] is null', example: 'The pointer[node] is null.'}
  - {match: '^CONVERT RESULT FAILED', example: 'CONVERT RESULT FAILED:-300 Failed to find operator.'}
  - {match: 'kernel op \[[^\]]{1,200}\] \w+ failed', example: 'CPU kernel op [Default/Argmin-op0] resize failed'}
  - {match: '^Load MindIR file failed', example: 'Load MindIR file failed, please check the correctness of the file.'}

banners:
  - match: '(?:MindSpore dataset|Task) is terminated with err msg(?: ?\([^()]{1,60}\))?'
    example: 'Task is terminated with err msg (more details are in info level logs): Invalid data'
  - match: "Ex[ce]{2}ption thrown from (?:datas[ec]t pip[ec][l1]in[ec]\\. ?Refer to '[^']{1,40}'|user defined Python function in dataset|PyFunc)"
    example: 'Exception thrown from user defined Python function in dataset.'
  - {match: 'Thread ID \d+', example: 'Thread ID 1402 Unexpected error.'}
  - match: '(?:Unexpected error|Syntax err[o0]r|Shape is incorrect|Python interpreter error)\.'
    example: 'Unexpected error. Invalid file, failed to open it.'
  - match: 'map operation: \[\w+\] failed\.(?: ?Error description| The corresponding data files?:? \S+)?'
    example: 'map operation: [Decode] failed. The corresponding data file: a.jpg'
  - match: 'Primitive: <\w+> infer failed, failed info'
    example: 'Primitive: <Add> infer failed, failed info: the shapes differ'
  - match: 'Wait runtime pipeline finish and an error occurred'
    example: 'Wait runtime pipeline finish and an error occurred: out of memory'
  - {match: 'Ascend error occurred, error message', example: 'Ascend error occurred, error message: EE1001'}
  - {match: '(?:Kernel error|error msg):', example: 'Kernel error: the index is out of range'}
  - {match: 'SyncStream failed, exception', example: 'SyncStream failed, exception: the device timed out'}
  - match: '\S+\.(?:cc|h|cu):\d+ \w+\]'
    example: 'mindspore/core/utils/check_convert_utils.cc:88 CheckInteger] the rank must be 2'
  - {match: '\[MRM\w+Error\]', example: '[MRMOpenError]: MindRecord File could not open.'}

wrappers:
  - patterns:
      - match: "(?:details refer|[Rr]efer) to '?Ascend Error Message"
        example: "For details refer to 'Ascend Error Message'."
      - match: 'Ascend kernel runtime initialization failed'
        example: 'RuntimeError: Ascend kernel runtime initialization failed.'
      - match: '(?i)\b(?:run task (?:for graph\S* )?error|sync ?stream (?:error|failed)|distribute task failed)'
        example: 'RuntimeError: Sync stream error!'
      - match: 'Preprocess failed before run graph|load task fail'
        example: 'RuntimeError: Preprocess failed before run graph 1.'
      - match: 'Launch (?:kernel|graph) failed|(?:Exec|Compile|Run) graph\b.{0,40} failed'
        example: 'RuntimeError: Launch kernel failed: Default/Add-op3'
      - match: 'Call (?:rt api |runtime )?(?:rt|aclrt)\w*Synchronize\w* (?:failed|error)'
        example: 'Call rt api rtStreamSynchronize failed, ret: 507011'
      - match: 'Task fail infos|Dump node \(|The pointer\[stream\] is null'
        example: 'Task fail infos, task_id: 4, stream_id: 2'
    advice:
      en: >-
        MindSpore only reports that work on the device failed. Paste the `Ascend Error Message` block that follows
        it and the first `[ERROR]` lines above it. If there are none, run again with
        `ASCEND_SLOG_PRINT_TO_STDOUT=1`, or send the `[ERROR]` lines of the newest file in `~/ascend/log/debug/plog/`.
      zh: >-
        MindSpore 只报告了设备上的任务失败。请粘贴其后的 `Ascend Error Message` 段落，以及其上方最早的 `[ERROR]` 行。如果没有，请设置
        `ASCEND_SLOG_PRINT_TO_STDOUT=1` 后重跑，或提供 `~/ascend/log/debug/plog/` 中最新文件里的 `[ERROR]` 行。
  - patterns:
      - match: 'Ex[ce]{2}ption thrown from (?:datas[ec]t pip|user defined Python|PyFunc)'
        example: 'RuntimeError: Exception thrown from dataset pipeline.'
      - match: 'Ex[ce]{2}ute user Python code failed'
        example: "Execute user Python code failed, check 'Python Call Stack' above."
      - match: '(?:^|: )(?:Unexpected error|Syntax err[o0]r|Shape is incorrect)\.?$'
        example: 'RuntimeError: Unexpected error.'
    advice:
      en: >-
        The dataset pipeline prints the real error below this banner. Paste the `Python Call Stack` and
        `Dataset Pipeline Error Message` blocks as well.
      zh: 数据处理流水线把真正的错误打印在这行下方。请把 `Python Call Stack` 和 `Dataset Pipeline Error Message` 两段一并粘贴。
  - patterns:
      - match: 'Worker process \d+ exit with exception|Time out nodes are|Distributed job exited with exception'
        example: 'Worker process 2207 exit with exception.'
      - match: 'The total number of timed out node|The node: \S+ is timed out'
        example: 'The total number of timed out node is 2.'
    advice:
      en: >-
        msrun only reports that a worker stopped. Paste the end of that worker's own log, `worker_N.log` in the
        folder given to `--log_dir`.
      zh: msrun 只报告了某个 worker 退出。请粘贴该 worker 自己日志的末尾，即 `--log_dir` 目录下的 `worker_N.log`。

follow_ons:
  - {match: '^(?:Line of code|File) +: ', example: 'Line of code : 120'}
  - match: "^This exception is caused by framework's unexpected error"
    example: "This exception is caused by framework's unexpected error."
  - {match: '^\(?See file .* for more details', example: "(See file 'rank_0/om/analyze_fail.ir' for more details.)"}
  - {match: '^Execute order has saved at', example: 'Execute order has saved at rank_0/node_dump'}
  - {match: '^MindSpore running check failed|Numpy init failed', example: 'MindSpore running check failed.'}

harmless:
  - {match: 'CommManager instance for \w+ not found', example: 'CommManager instance for CPU not found'}
  - {match: "The file '<\\S+>' may not exists", example: "The file '<stdin>' may not exists."}
  - {match: "MS_OM_PATH'? is (?:not set|null)", example: 'MS_OM_PATH is not set'}
  - match: 'Waiting for the state of the connection|Topology build timed out\., retry'
    example: 'Topology build timed out., retry(2/200).'
  - {match: '^Suggestion:', example: 'Suggestion: try a smaller batch size.'}
  - {match: '^The file: +is not exist', example: 'The file: is not exist.'}

boilerplate:
  - match: '\(?Please search "[\w ]+" at http'
    example: '(Please search "CANN Common Error Analysis" at https://www.mindspore.cn for error code description)'
  - {match: '(?:For m|M)ore details,? please refer to', example: 'For more details, please refer to the FAQ.'}

subjects:
  pointer:
    - {match: '[Tt]he pointer ?\[([^\]]{1,80})\] is null', example: 'The pointer[node] is null.'}
  operator:
    - match: "\\bFor (?:primitive ?|operator ?)?['\\[\"]([\\w.]{2,60})['\\]\"]"
      example: "For 'MatMul', the input dimensions must be equal"
    - match: "(?i)\\b(?:op|operator|primitive|operation:?|kernel info for|op_?type|op_?name'?) ?(?:\\[|: '|= ?)(?:ai\\.onnx::\\d+::)?([A-Za-z]\\w{1,60})"
      example: 'Can not select a valid kernel info for [Cast] in AI CORE or AI CPU'
    - {match: 'Failed calling (\w+) with', example: 'Failed calling Gather with "Gather()(Tensor, int)".'}
    - {match: 'run op (\w+) failed', example: 'run op Transpose failed'}
  data type:
    - match: 'input\((?:kNumberType)?(\w+)\).{0,80}is not supported'
      example: 'input(kNumberTypeFloat64) output(kNumberTypeFloat64) is not supported'
    - {match: 'but get input\[+(?:const vector\]\{)?(\w+)', example: 'but get input[Int64 Int64] and output[Int64]'}
  syntax:
    - {match: "Unsupported (?:expression|statement) '(\\w+)'", example: "Unsupported statement 'Try'."}
  # Only a loader that reads a known layout of files. A generator's errors are the same whatever it wraps.
  loader:
    - match: '\b((?:Mnist|FashionMnist|Cifar10{1,2}|ImageFolder|Coco|VOC|CelebA|Manifest|Mind|TFRecord|CSV|TextFile)Dataset)\b'
      example: "Invalid data, MnistDataset API can't read the data file"

details:
  - {match: '^Load dynamic library:? \S+ failed', example: 'Load dynamic library: libmindspore_ascend.so.2 failed.'}

frames:
  - match: '(?:# (?:\d+ )?)?In file (?P<file>\S{1,500}?)[:(](?P<line>\d+)'
    example: '# 0 In file /work/net.py:12, 15~50'
