# Python, and what runs around any program: loggers, launchers, containers, shells and other runtimes.
framework: Python
versions: ['python[ /]?(3)\.(\d{1,2})\b', '(?:python|-cp)(3)(\d{1,2})\b']
systems:
  Windows: ['\b[a-z]:\\\w', 'win_amd64', 'winerror']
  macOS: ['\.dylib', 'darwin', 'macosx']
  Linux: ['/home/', '/usr/', '/root/', '/opt/', 'linux']

prefixes:
  # Ranks, Ray actors and containers.
  - '\[(?P<stream>(?:rank|default|Rank ?)\d+|\d+,\d+)\](?:<std\w+>)?: ?'
  - '\((?P<stream>[\w. =-]{1,80}pid=\d+)[^()]{0,80}\) ?'
  - '(?P<stream>[a-z][\w.-]{0,60}[-_]\d+) +\| ?'
  - '\[(?P<stream>pod/[\w./-]+)\] ?'
  - '(?P<stream>[a-z][\w-]{0,30}\d|\d{1,3}): (?= |Traceback|\w+Error|\[)'
  - 'std(?:out|err) [FP] ?|#\d+ \d+\.\d+ ?|\d+\.\d{1,3}(?: |$)(?=[ A-Za-z<-]|$)'
  - '\[[\w.-]{1,64}:\d+(?::\d+)?\] ?'
  - '(?:[\w.-]{1,80} )?\[std(?:out|err)\] ?'
  # Times.
  - '\[?\d{4}[-/]\d\d[-/]\d\d[T _-]\d\d:\d\d:\d\d(?:[.,:]\d+){0,2}(?: ?Z| ?[+-]\d\d:?\d\d)?\]?(?: [-|](?!\S)|:)? ?'
  - '\[\d\d:\d\d:\d\d(?:[.,]\d+)?\] ?|\[\d{10}\.\d+\] ?'
  - '[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ [\w.-]+(?:\[\d+\])?: ?'
  - '(?P<level>[IWEF])\d{4} \d\d:\d\d:\d\d\.\d+ +\d+ \S+:\d+\] ?'
  # Levels, with the logger's name on either side.
  - '(?P<level>DEBUG|INFO|WARNING|ERROR|CRITICAL):[\w.]{1,80}:'
  - '(?:[\w.\[\]:-]{1,80} - ){1,2}(?P<level>DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL)(?: -|:) ?'
  - '(?P<level>DEBUG|INFO|SUCCESS|WARNING|ERROR|CRITICAL) *\| (?:\S+:\d+ - ?)?'
  - '(?:[a-z][\w.]{1,80}: )?\[(?P<level>(?i:debug|info|notice|warn(?:ing)?|err[o0]r|critical|fatal|trace)) *(?:\|\S+:\d+)?\]:?(?: -| >>)? ?'
  - '(?P<level>DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL(?: ERROR)?)(?::| -| |$) ?'
  - '\[[\w./-]{1,120}\.\w{1,3}:\d+\] ?'
  - 'npm (?P<level>ERR!|error|WARN) ?'
  # Progress bars, pytest, exception groups and Markdown.
  - '(?:[^|]{0,60}: +)?\d{1,3}%\|[^|]{0,300}\| ?\S+ \[[^\]]{0,200}\]'
  - '(?P<pytest>)E(?: {3}|$)'
  - '[|>](?: |$)|```(?:\w+$)?|(?P<quote>``?|\*\*(?=\w+Error))'
  - '(?P<cause>)Caused by: |Exception in thread "[^"]*" |Uncaught (?=\w*Error)'

errors:
  - '^(?:fatal(?: error)?|error(?:\[E\d+\])?|panic|what\(\)) ?: '
  - "^thread '.*' (?:\\(\\d+\\) )?panicked at"
  - ' (?:ERROR|Error:) '
  - 'command not found|error while loading shared libraries|cannot open shared object|symbol lookup error'
  - ': (?:No such file or directory|Permission denied|No space left on device|Operation not permitted)'

banners:
  - "thread '[^']*' (?:\\(\\d+\\) )?panicked at \\S+:\\d+:\\d+"
  - 'An error occurred:'
  - '(?:what\(\)|panic) ?:'

wrappers:
  - patterns:
      - '(?:^|\d )(?:Segmentation fault|Aborted|Bus error|Floating point exception)(?: +\(core dumped\).*)?$'
      - 'Fatal Python error: (?:Segmentation fault|Aborted)|^段错误|^terminate called'
    advice:
      en: >-
        The process crashed in native code without saying why. Run it again with `python -X faulthandler` and paste
        the stack that it prints, with the last lines before the crash.
      zh: 进程在本地代码中崩溃，没有给出原因。请用 `python -X faulthandler` 重跑，并粘贴它打印的调用栈和崩溃前的最后几行。
  - patterns: ['(?:^|\d )(?:Killed|已杀死)(?: {2,}.*)?$']
    advice:
      en: >-
        Something outside ended the process, most often the kernel when memory runs out. Paste the output of
        `dmesg -T | tail -n 30`.
      zh: 进程被外部终止，最常见的原因是内存耗尽。请粘贴 `dmesg -T | tail -n 30` 的输出。
  - patterns:
      - 'returned non-zero exit status|died with <Signals|BrokenProcessPool'
      - '(?:exited|finished|terminated) with (?:exit |return |non-zero )?(?:code|status)'
      - 'subprocess .{0,80}exited with \d'
      - 'mpirun (?:detected|noticed) that|Primary job +terminated normally'
      - '(?i)see (?:the )?(?:root cause|errors?|logs?|stack trace|output) above'
    advice:
      en: This only says that another process failed. Paste what that process printed, usually just above this.
      zh: 这里只说明另一个进程失败了。请粘贴那个进程的输出，通常就在这段内容的上方。

vague:
  # "Build graph failed." and the like: a few plain words, and no reason.
  - '^(?:\w+Error: )?(?:[A-Za-z]{1,14} +){1,5}(?:failed|crashed)[.!]*$'
  - '^Exception in (?:callback|ASGI application)|^Task exception was never retrieved'

follow_ons:
  - '^(?:BrokenPipeError|EOFError|KeyboardInterrupt|SystemExit)'
  - 'leaked (?:semaphore|shared_memory) objects'
  - 'sys\.meta_path is None|returned (?:a result with|NULL without setting) an (?:exception|error)'
  - '_ARRAY_API not found|numpy\.core\.\w+ failed to import'
  - '^ExceptionGroup: '
  - '^error: (?:aborting due to|could not compile)'
  - '^=* ?\d+ (?:failed|errors?)\b|^=+ (?:FAILURES|ERRORS)'

warnings:
  # Printed with a whole traceback, after which the program may carry on.
  - 'module that was compiled using NumPy 1\.x'

harmless:
  - '^(?!\w+Error: ).*[Dd](?:eprecat|EPRECAT)'
  - 'FutureWarning|ResourceWarning'
  - 'The value of the smallest subnormal'

commonplace:
  - '(?:list|tuple|string) (?:assignment )?index out of range|division by zero|object is not (?:callable|subscriptable|iterable)'
  - "'NoneType' object|Errno (?:2|13|111)\\]|values to unpack"
  - 'takes \d+ positional arguments? but|missing \d+ required positional'

codes: ['(?i)exit(?: ?code| status)[ :=]{1,3}(13[2-9]|-\d{1,2})\b']
generic_codes: ['-?\d{1,3}$']

subjects:
  library:
    - '(?<![\w+-])(lib[A-Za-z][\w+]{0,60}?)(?:-[\da-f]{8})?(?:\.\d+)*\.(?:so|dylib)[.\d]*: (?:cannot|undefined|version)'
    - 'Library not loaded: \S{0,200}?(lib\w+)\.'
  module:
    - "No module named '?([\\w.]+)"
    - "Cannot find module '([\\w@/.-]+)"
    - "module '([\\w.]+)' has no attribute"
  # Not a user's own class, whose name differs from one report to the next.
  owner:
    - "'(float|int|bool|str|bytes|list|tuple|dict|set|Tensor)' object has no attribute"
    - "'numpy\\.(\\w+)' object has no attribute"
  name:
    - "has no attribute '(\\w+)'"
    - "cannot import name '?(\\w+)"
    - "unexpected keyword argument '(\\w+)'"
