# Python, and what runs around any program: loggers, launchers, containers, shells and other runtimes.
framework: Python
launchers: [mpirun]
# Frameworks that have no file of their own.
framework_labels: [tensorflow, jax, paddle]

versions:
  - {match: 'python[ /]?(3)\.(\d{1,2})\b', example: '/usr/lib/python3.11/site-packages'}
  - {match: '(?:python|-cp)(3)(\d{1,2})\b', example: 'lxml-5.2.1-cp310-cp310-linux_x86_64.whl'}
systems:
  Windows:
    - {match: '\b[a-z]:\\\w', example: 'C:\work\train.py'}
    - {match: '\b[a-z]:/users/', example: 'C:/Users/me/train.py'}
    - {match: 'win_amd64', example: 'lxml-5.2.1-cp310-cp310-win_amd64.whl'}
    - {match: 'winerror', example: 'OSError: [WinError 126]'}
  macOS:
    - {match: '\.dylib', example: 'libomp.dylib'}
    - {match: '["'' ]/users/\w|/opt/homebrew/', example: 'File "/Users/me/train.py"'}
    - {match: 'darwin', example: 'platform darwin'}
    - {match: 'macosx', example: 'lxml-5.2.1-cp310-cp310-macosx_11_0_arm64.whl'}
  Linux:
    - {match: '/home/', example: '/home/me/train.py'}
    - {match: '/usr/', example: '/usr/lib/python3.11'}
    - {match: '/root/', example: '/root/train.py'}
    - {match: '/opt/', example: '/opt/conda/lib'}
    - {match: 'linux', example: 'x86_64-linux-gnu'}

prefixes:
  # The line numbers of `cat -n`.
  - {match: '\d{1,6}\t', example: "12\tloading weights"}
  # The job and the step, in `gh run view --log`.
  - match: '[^\t]{1,200}\t[^\t]{1,200}\t(?=\d{4}-\d\d-\d\dT)'
    example: "test (3.11)\tRun tests\t2025-03-14T09:26:53.8924562Z loading weights"
  # Ranks, Ray actors and containers.
  - match: '\[(?P<stream>(?:rank|default|Rank ?)\d+|\d+,\d+)\](?:<std\w+>)?: ?'
    example: '[rank3]: Traceback (most recent call last):'
  - {match: '\((?P<stream>[\w. =-]{1,80}pid=\d+)[^()]{0,80}\) ?', example: '(RayWorkerWrapper pid=412) loading weights'}
  - {match: '(?P<stream>[a-z][\w.-]{0,60}[-_]\d+) +\| ?', example: 'trainer-1  | loading weights'}
  - {match: '\[(?P<stream>pod/[\w./-]+)\] ?', example: '[pod/trainer-0/main] loading weights'}
  - match: '(?P<stream>[a-z][\w-]{0,30}\d|\d{1,3}): (?= |Traceback|\w+Error|\[)'
    example: 'node2: Traceback (most recent call last):'
  - match: 'std(?:out|err) [FP] ?|#\d+ \d+\.\d+ ?|\d+\.\d{1,3}(?: |$)(?=[ A-Za-z<-]|$)'
    example: 'stderr F Traceback (most recent call last):'
  - {match: '\[[\w.-]{1,64}:\d+(?::\d+)?\] ?', example: '[node2:04127] *** Process received signal ***'}
  - {match: '(?:[\w.-]{1,80} )?\[std(?:out|err)\] ?', example: 'trainer [stderr] loading weights'}
  # Times.
  - match: '\[?\d{4}[-/]\d\d[-/]\d\d[T _-]\d\d:\d\d:\d\d(?:[.,:]\d+){0,2}(?: ?Z| ?[+-]\d\d:?\d\d)?\]?(?: [-|](?!\S)|:)? ?'
    example: '2025-03-14 09:26:53,123 - loading weights'
  - {match: '\[\d\d:\d\d:\d\d(?:[.,]\d+)?\] ?|\[\d{10}\.\d+\] ?', example: '[09:26:53] loading weights'}
  - match: '[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ [\w.-]+(?:\[\d+\])?: ?'
    example: 'Mar 14 09:26:53 node2 python[412]: loading weights'
  - match: '(?P<level>[IWEF])\d{4} \d\d:\d\d:\d\d\.\d+ +\d+ \S+:\d+\] ?'
    example: 'E0314 09:26:53.123456 412 api.py:869] failed'
  # Levels, with the logger's name on either side.
  - {match: '(?P<level>DEBUG|INFO|WARNING|ERROR|CRITICAL):[\w.]{1,80}:', example: 'ERROR:root:the file is empty'}
  - match: '(?:[\w.\[\]:-]{1,80} - ){1,2}(?P<level>DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL)(?: -|:) ?'
    example: 'trainer - ERROR - the file is empty'
  - match: '(?P<level>DEBUG|INFO|SUCCESS|WARNING|ERROR|CRITICAL) *\| (?:\S+:\d+ - ?)?'
    example: 'ERROR    | trainer:main:12 - the file is empty'
  - match: '(?:[a-z][\w.]{1,80}: )?\[(?P<level>(?i:debug|info|notice|warn(?:ing)?|err[o0]r|critical|fatal|trace)) *(?:\|\S+:\d+)?\]:?(?: -| >>)? ?'
    example: '[WARNING|trainer.py:12] the file is empty'
  - match: '(?P<level>DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL(?: ERROR)?)(?::| -| |$) ?'
    example: 'ERROR: the file is empty'
  - {match: '\[[\w./-]{1,120}\.\w{1,3}:\d+\] ?', example: '[trainer.py:12] the file is empty'}
  - {match: 'npm (?P<level>ERR!|error|WARN) ?', example: 'npm ERR! code ENOENT'}
  - {match: '[\w ]{1,80}\.\.\. ?(?=ERROR: )', example: 'Installing plugins...ERROR: the file is empty'}
  # Progress bars, pytest, exception groups and Markdown.
  - match: '(?P<progress>)(?:[^|]{0,60}: +)?\d{1,3}%\|[^|]{0,300}\| ?\S+ \[[^\]]{0,200}\]'
    example: 'Epoch 1:  40%|████      | 4/10 [00:02<00:03, 2.00it/s]'
  - {match: '(?P<pytest>)E(?: {3}|$)', example: "E   KeyError: 'lr'"}
  - {match: '[|>](?: |$)|```(?:\w+$)?|(?P<quote>``?|\*\*(?=\w+Error))', example: "> KeyError: 'lr'"}
  - match: '(?P<cause>)Caused by: |Exception in thread "[^"]*" |Uncaught (?=\w*Error)'
    example: 'Caused by: java.io.IOException: Broken pipe'
  # A server's JSON answer, other programs' records, and the tag of a report's title.
  - match: '(?:(?P<error>)"error"|"(?:message|detail|msg)"): ?(?P<quote>")'
    example: '"message": "The model does not exist.",'
  - {match: '(?:- )?(?:\*\*)?Exception Message:(?:\*\*)? ', example: 'Exception Message: the file is empty'}
  - match: '(?P<error>)!!! Exception during processing ?!!! '
    example: '!!! Exception during processing !!! the file is empty'
  - match: 'time=\S+ level=(?P<level>[A-Za-z]+) (?:source=\S+ )?(?:msg=)?'
    example: 'time=2025-03-14T09:26:53Z level=ERROR source=sched.go:12 msg="no memory"'
  - match: '(?P<level>[IWEF]) (?:external|tensorflow)/\S+:\d+\] '
    example: 'W tensorflow/core/op_kernel.cc:12] the file is empty'
  - {match: '(?i:\[(?:bug|question|usage|installation|help)\]):? ?', example: '[Bug]: the file is empty'}
  - match: '\[(?P<level>[IWEF]):onnxruntime:[^\]]{0,200}\] ?'
    example: '[E:onnxruntime:, executor.cc:368 Execute] the file is empty'
  - {match: '#{2,4} (?=(?i:error|\w+Error)\b.{0,80}: )', example: '### error loading model: the file is empty'}
  - match: '\[\d\d/\d\d/\d{4}-\d\d:\d\d:\d\d\] (?:\[TRT\] )?\[(?P<level>[IWEF])\] (?:\[TRT\] )?'
    example: '[03/14/2025-09:26:53] [E] [TRT] the network has no output'

errors:
  - {match: '^(?:[Ff]atal(?: [Ee]rror)?|error(?:\[E\d+\])?|P(?:anic|ANIC)|panic|what\(\)) ?: ', example: 'fatal: not a git repository'}
  - {match: "^thread '.*' (?:\\(\\d+\\) )?panicked at", example: "thread 'main' panicked at src/main.rs:4:5:"}
  - {match: '^XIO: +fatal IO error', example: 'XIO:  fatal IO error 0 (Success) on X server "localhost:12.0"'}
  - {match: ' (?:ERROR:?|Error:) ', example: 'trainer ERROR the file is empty'}
  - match: 'command not found|error while loading shared libraries|cannot open shared object|symbol lookup error'
    example: 'bash: nvcc: command not found'
  - match: ': (?:No such file or directory|Permission denied|No space left on device|Operation not permitted)'
    example: 'cat: data.txt: No such file or directory'
  - match: "(?:^|python[\\d.]*(?:\\.exe)?: )(?:No module named |cannot import name |can't open file )"
    example: "/usr/bin/python3: No module named pip"
  - {match: '^Assertion\b.{1,400} failed|: Assertion .{1,400} failed', example: "ring.c:12: push: Assertion `size > 0' failed."}
  - match: '^[\w.+-]{1,40}: (?:(?:\w+ )?error|ERROR|FATAL|fatal|Error)\b:? '
    example: 'modprobe: FATAL: Module nvidia not found'
  - match: '^(?:[Ee]rror|Exception) (?!in (?:thread|callback|ASGI))(?:while|in|from|during|when|with|on|caught|occurred|\w+ing)\b.{0,200}: \S'
    example: 'Error while loading the index: the file is empty'
  - {match: '(?:^|\] |: )Check failed: ', example: 'Check failed: size > 0'}
  - match: '^qt\.qpa\.\w+: [Cc]ould not |(?:[Cc]annot|[Cc]ould not) (?:connect to|open) (?:X server|display)'
    example: 'qt.qpa.xcb: could not connect to display'
  - match: '(?i)\bfailed[,.:!] {0,2}(?:ret(?:urn)?|err(?:or)?|result|status)[ _]?(?:code|no)?(?: is|[ :=\[]) ?[-\[\d]'
    example: 'cudaMalloc failed, ret[2], out of memory'
  # An exception that was printed in some other way.
  - {match: '^\[?[A-Z]\w{2,30}Error(?:\([''"]|\] ?: | - | (?=[A-Z]))', example: 'RuntimeError(''the file is empty'')'}

banners:
  - match: "thread '[^']*' (?:\\(\\d+\\) )?panicked at \\S+:\\d+:\\d+"
    example: "thread 'main' panicked at src/main.rs:4:5:"
  - {match: '(?:what\(\)|panic) ?:', example: 'what():  std::bad_alloc'}

wrappers:
  - patterns:
      - match: 'returned non-zero exit status|died with <Signals|BrokenProcessPool'
        example: "Command 'make' returned non-zero exit status 2."
      - match: '(?:exited|finished|terminated|completed) with (?:exit |return |non-zero )?(?:code|status)'
        example: 'Process finished with exit code 1'
      - match: 'subprocess .{0,80}exited with \d'
        example: 'pip subprocess to install build dependencies exited with 1'
      - match: 'mpirun (?:detected|noticed) that|Primary job +terminated normally'
        example: 'mpirun detected that one or more processes exited with non-zero status'
      - match: '(?i)see (?:the )?(?:root cause|errors?|logs?|stack trace|output) above'
        example: 'See root cause above.'
    advice:
      en: This only says that another process failed. Paste what that process printed, usually just above this.
      zh: 这里只说明另一个进程失败了。请粘贴那个进程的输出，通常就在这段内容的上方。

vague:
  # A few plain words, and no reason.
  - match: '^(?:\w+Error: )?(?:[A-Za-z]{1,14} +){1,5}(?:failed|crashed)[.!]*$'
    example: 'RuntimeError: Build graph failed.'
  - match: '^Exception in (?:callback|ASGI application)|^Task exception was never retrieved'
    example: 'Task exception was never retrieved'
  - {match: '^Exception: Exception$|Graph execution error:$', example: 'InvalidArgumentError: Graph execution error:'}

follow_ons:
  - match: '^(?:BrokenPipeError|EOFError(?:: EOFError|:)?$|KeyboardInterrupt|SystemExit)'
    example: 'BrokenPipeError: [Errno 32] Broken pipe'
  - match: 'leaked (?:semaphore|shared_memory) objects'
    example: 'There appear to be 2 leaked semaphore objects to clean up at shutdown'
  - match: 'sys\.meta_path is None'
    example: 'ImportError: sys.meta_path is None, Python is likely shutting down'
  - {match: '^ExceptionGroup: ', example: 'ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)'}
  - {match: '^error: (?:aborting due to|could not compile)', example: 'error: aborting due to 2 previous errors'}
  - {match: '^=* ?\d+ (?:failed|errors?)\b|^=+ (?:FAILURES|ERRORS)', example: '=== 2 failed, 5 passed in 0.31s ==='}
  - {match: '^(?:_?Remote(?:Traceback))\b', example: 'RemoteTraceback: RemoteTraceback'}

symptoms:
  - match: 'returned (?:a result with|NULL without setting) an (?:exception|error)'
    example: 'SystemError: <built-in function run> returned a result with an error set'
  - match: '_ARRAY_API not found|numpy\.core\.\w+ failed to import'
    example: 'ImportError: numpy.core.multiarray failed to import'
  - {match: '^EOFError: Ran out of input', example: 'EOFError: Ran out of input'}

internals:
  - {match: '^(?:StopIteration|KeyError|IndexError|Empty)\b', example: "KeyError: 'gemma'"}
  - match: '^(?:gaierror|timeout|NewConnectionError|NameResolutionError|ConnectTimeoutError|MaxRetryError)\b'
    example: 'gaierror: [Errno -2] Name or service not known'
  - {match: '^AttributeError: \w+$', example: 'AttributeError: _index'}

warnings:
  # Printed with a whole traceback, after which the program may carry on.
  - match: 'module that was compiled using NumPy 1\.x'
    example: 'A module that was compiled using NumPy 1.x cannot be run in NumPy 2.0.0'

harmless:
  - {match: '^(?!\w+Error: ).*[Dd](?:eprecat|EPRECAT)', example: 'DeprecationWarning: the imp module is deprecated'}
  - {match: 'FutureWarning|ResourceWarning', example: 'ResourceWarning: unclosed file'}
  - match: 'The value of the smallest subnormal'
    example: "The value of the smallest subnormal for <class 'numpy.float64'> type is zero."

new_runs:
  - match: '(?:\([\w./-]{1,60}\) ?)?(?:\[?[\w.-]{1,40}@[\w.-]{1,64}[: ][^$#%]{0,200}[$#%]|(?:PS )?[A-Z]:\\[^>]{0,200}>|[$❯]) ?[a-zA-Z./]'
    example: '(ml) me@box:~/work$ python train.py'
  - match: '(?:(?:ba|z)?sh-[\d.]{3,6}[$#]|[/~][\w./-]{0,200} [$#]|➜ +\S{1,200}) +[a-zA-Z./]'
    example: 'bash-5.1$ python train.py'
  - {match: 'In \[\d+\]: \S|##\[group\]Run ', example: 'In [4]: train()'}
new_tests:
  - {match: '_{3,} \S.* _{3,}$', example: '_____ test_scale _____'}
  - {match: '(?:FAILED |ERROR )?\S+\.py::\S.* - ', example: 'FAILED test_a.py::test_scale - KeyError: 3'}
  - {match: '(?:FAIL: )?test\w* \([\w.]+\)$', example: 'FAIL: test_scale (tests.Scale.test_scale)'}
test_outputs:
  - {match: '-{3,} Captured \w+ \w+ -{3,}$', example: '----- Captured log call -----'}
progress:
  - match: '(?i)\b(?:step|epoch|iter(?:ation)?|batch)\b[ :=\[]{1,4}\d|\bloss\b\W{1,4}(?:is )?\d|\d ?(?:it/s|s/it|tokens/s)|HTTP/1\.1" 200'
    example: 'step 12, loss 0.43'
recoveries:
  - match: '(?i)^(?:\S+ ){0,8}(?:falling back|fall(?:s|ing)? ?back to|continuing (?:with|anyway)|carrying on)\b|^(?:continuing|skipping|retrying)\b'
    example: 'Falling back to the slow tokenizer.'

commonplace:
  - match: '(?:list|tuple|string) (?:assignment )?index out of range|division by zero|object is not (?:callable|subscriptable|iterable)'
    example: 'list index out of range'
  - match: "'NoneType' object|Errno (?:2|13|22|111)\\]|values to unpack"
    example: "'NoneType' object has no attribute 'shape'"
  - match: 'takes \d+ positional arguments? but|missing \d+ required positional'
    example: "forward() missing 1 required positional argument: 'mask'"

codes:
  - {match: '(?i)exit(?: ?code| status)[ :=]{1,3}(13[2-9]|-\d{1,2})\b', example: 'exit code 137'}
generic_codes:
  - {match: '-?\d{1,3}$', example: '137'}

subjects:
  library:
    - match: '(?<![\w+-])(lib[A-Za-z][\w+]{0,60}?)(?:-[\da-f]{8})?(?:\.\d+)*\.(?:so|dylib)[.\d]*: (?:cannot|undefined|version)'
      example: 'libz.so.1: cannot open shared object file'
    - {match: 'Library not loaded: \S{0,200}?(lib\w+)\.', example: 'Library not loaded: @rpath/libomp.dylib'}
  module:
    - {match: "No module named '?([\\w.]+)", example: "No module named 'yaml'"}
    - {match: 'No package metadata was found for ([\w.-]*\w)', example: 'No package metadata was found for yaml'}
    - {match: "Cannot find module '([\\w@/.-]+)", example: "Cannot find module 'express'"}
    - {match: "module '([\\w.]+)' has no attribute", example: "module 'numpy' has no attribute 'float'"}
  # An API's host, or one that refuses a client. Any other may be a mirror.
  service:
    - match: '40[13] Client Error: \w{1,20} for url: https?://(?!hf-mirror)([\w.-]*\w)'
      example: '403 Client Error: Forbidden for url: https://store.example.com/a.zip'
    - {match: 'for url:? https?://(api\.[\w.-]*\w)', example: 'Unauthorized for url: https://api.example.com/v1'}
  # Not a user's own class, whose name differs from one report to the next.
  owner:
    - match: "'(float|int|bool|str|bytes|list|tuple|dict|set|Tensor)' object has no attribute"
      example: "'list' object has no attribute 'shape'"
    - {match: "'numpy\\.(\\w+)' object has no attribute", example: "'numpy.ndarray' object has no attribute 'append'"}
  name:
    - {match: "has no attribute '(\\w+)'", example: "'list' object has no attribute 'shape'"}
    - {match: "cannot import name '?(\\w+)", example: "cannot import name 'Mapping' from 'collections'"}
    - {match: "unexpected keyword argument '(\\w+)'", example: "got an unexpected keyword argument 'axis'"}
  command:
    - {match: '(?<![^ ])(\S{1,80}): (?:command not found|未找到命令)', example: 'bash: nvcc: command not found'}
  key:
    - {match: '^[''"]([A-Za-z_][\w.-]{0,80})[''"]$', example: '''HF_HOME'''}

lead_ins:
  - match: '(?:Exception has occurred|发生异常|(?:- )?(?:\*\*)?Exception Type):(?:\*\*)? (?:\w+\.)*(?P<type>\w+)(?: +\(note: .*)?$'
    example: 'Exception has occurred: TypeError'
  - {match: 'Error occurred when executing [^:]{1,80}:$', example: 'Error occurred when executing Sampler:'}
  - {match: 'Error Message Summary:$', example: 'Error Message Summary:'}
  - {match: 'Node: ''[^'']{1,300}''$', example: 'Node: ''loss/softmax'''}

boilerplate:
  - {match: '(?:_?warnings\.)?warn\(', example: 'warnings.warn(message)'}
  - {match: '\d+ (?:errors?|warnings?)(?: and \d+ errors?)? generated', example: '1 error generated.'}
  - {match: '"""$', example: '"""'}
  - {match: 'Detected at node .* defined at', example: 'Detected at node ''loss'' defined at (most recent call last):'}

frames:
  - {match: 'File "(?P<file>[^"]{1,500})", line (?P<line>\d+)(?:,|$)', example: 'File "train.py", line 12, in main'}
  - {match: 'File (?P<file>\S{1,500}):(?P<line>\d+)', example: 'File /work/train.py:12, in main()'}
  # pytest, and Rich.
  - {match: '(?P<file>\S{1,500}\.py):(?P<line>\d+):(?: in \S+| [\w.]+)?$', example: 'tests/test_io.py:12: KeyError'}
  - {match: '│ (?P<file>\S{1,500}\.py):(?P<line>\d+) in ', example: '│ /work/train.py:12 in main     │'}

innermost_first_frames:
  - {match: 'File "(?P<file>[^"]{1,500})", line (?P<line>\d+) in ', example: 'File "train.py", line 12 in main'}
  - match: '(?P<file>\S{1,500}?):(?P<line>\d+)(?::\d+)?: (?:fatal )?error'
    example: 'ops.c:3:10: fatal error: zlib.h: No such file or directory'
  # Rust, Go and Node.
  - match: "(?:-->|thread '[^']{0,200}' (?:\\(\\d+\\) )?panicked at) (?P<file>\\S{1,500}?):(?P<line>\\d+):\\d"
    example: '--> src/main.rs:4:5'
  - {match: '(?P<file>\S{1,500}\.go):(?P<line>\d+)', example: '/app/main.go:12 +0x1d'}
  - match: 'at (?:[^()]{1,200} \()?(?:file://)?(?P<file>[^\s()]{1,500}?):(?P<line>\d+):\d'
    example: 'at load (/work/app.js:3:9)'

library_paths:
  - match: '(?:site|dist)-packages|[/\\][Ll]ib(?:64)?[/\\]python\d|(?i:python[\d.]*\\lib\\)|^<'
    example: '/usr/lib/python3.11/json/decoder.py'
  - {match: 'node_modules|^node:|^/usr/(?:local/)?(?:include|go)/|/\.cargo/|^/rustc/', example: '/usr/include/stdio.h'}
