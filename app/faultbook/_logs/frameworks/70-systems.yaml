# What the operating system says: shells, the loader, glibc, the kernel and Windows.
prefixes:
  - {match: '\[ *\d+\.\d{6}\] ?', example: '[ 8841.120394] Out of memory: Killed process 412 (python)'}
  - match: '\[[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \d{4}\] ?'
    example: '[Fri Mar 14 09:26:53 2025] Out of memory: Killed process 412 (python)'

errors:
  - match: '^(?:double free or corruption|corrupted (?:size|double-linked)|(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): |\*\*\* (?:stack smashing|buffer overflow|Error in))'
    example: 'double free or corruption (!prev)'
  - match: "' not found \\(required by|: undefined symbol: |cannot allocate memory in static TLS"
    example: "libc.so.6: version `GLIBC_2.32' not found (required by ops.so)"
  - match: '^(?:Fatal Python error|Windows fatal exception|OMP: Error #\d+|nvcc fatal *|curl: \(\d+\)|致命错误):? ?'
    example: 'Fatal Python error: Segmentation fault'
  - match: 'Illegal instruction|illegal hardware instruction|非法指令'
    example: 'Illegal instruction (core dumped)'
  - match: "^terminate called after throwing an instance of 'std::bad_alloc"
    example: "terminate called after throwing an instance of 'std::bad_alloc'"
  - {match: 'ut of memory: Kill(?:ed)? process', example: 'Out of memory: Killed process 412 (python)'}
  - match: ': (?:Resource temporarily unavailable|Cannot allocate memory|Too many open files|Disk quota exceeded|Read-only file system|Exec format error|Connection refused|bad interpreter|cannot execute|syntax error|not found$)'
    example: 'bash: fork: retry: Resource temporarily unavailable'
  - {match: '\[(?:Errno|WinError) -?\d+\] |\(os error \d+\)', example: '[Errno 98] Address already in use'}
  - {match: "^Command '\\S+' not found", example: "Command 'nvcc' not found, but can be installed with:"}
  - {match: '^(?:gzip|tar|unzip): ', example: 'tar: Unexpected EOF in archive'}
  - match: '未找到命令|没有那个文件或目录|权限不够|不是内部或外部命令|项识别为 ?cmdlet|找不到指定的(?:模块|程序|路径|文件)|拒绝访问'
    example: 'bash: nvcc: 未找到命令'
  - match: 'is not recognized as (?:an internal or external command|(?:the|a) name of a cmdlet)|DLL load failed'
    example: "'nvcc' is not recognized as an internal or external command,"
  - match: '^Bind for \S+ failed|executable file not found in'
    example: 'Bind for 0.0.0.0:8000 failed: port is already allocated'
  - match: '^(?:ptxas|nvlink|nvrtc) (?:fatal|error) *: |^E: [A-Z]'
    example: 'ptxas fatal   : Value ''sm_120'' is not defined for option ''gpu-name'''
  - {match: '\b[A-Z]+_ASSERT\b.{1,400} failed', example: 'ggml.c:12: GGML_ASSERT(n <= 512) failed'}

wrappers:
  - patterns:
      - match: '(?:^|\d )(?:Segmentation fault|Aborted|Bus error|Floating point exception|segmentation fault)(?::? \d+| +\(core dumped\).*| +python.*)?$'
        example: 'Segmentation fault (core dumped)'
      - match: "Fatal Python error: Aborted|^terminate called(?! after throwing an instance of 'std::bad_alloc)"
        example: 'Fatal Python error: Aborted'
      - {match: '(?:^|\d )(?:段错误|已放弃|总线错误)', example: '已放弃 (核心已转储)'}
      - match: '^The [Kk]ernel (?:crashed while executing|appears to have died|for .{1,200} appears to have died)'
        example: 'The kernel appears to have died. It will restart automatically.'
    advice:
      en: >-
        The process crashed in native code without saying why. Run it again with `python -X faulthandler` and paste
        the stack that it prints, with the last lines before the crash.
      zh: 进程在本地代码中崩溃，没有给出原因。请用 `python -X faulthandler` 重跑，并粘贴它打印的调用栈和崩溃前的最后几行。
  - patterns:
      - {match: '(?:^|\d |zsh: )(?:[Kk]illed|已杀死)(?: {2,}.*| python.*|: 9)?$', example: 'Killed'}
    advice:
      en: >-
        Something outside ended the process, most often the kernel when memory runs out. Paste the output of
        `dmesg -T | tail -n 30`.
      zh: 进程被外部终止，最常见的原因是内存耗尽。请粘贴 `dmesg -T | tail -n 30` 的输出。

deaths:
  - match: '[Kk]illed|已杀死|egmentation fault|段错误|Bus error|总线错误|Aborted|已放弃|Floating point exception'
    example: 'Killed'

follow_ons:
  - {match: '^tar: (?:Error is not recoverable|Child returned|Exiting with)', example: 'tar: Child returned status 1'}

commonplace:
  - {match: '^(?:Error: )?E(?:NOENT|ACCES|PERM): ', example: "ENOENT: no such file or directory, open 'a.csv'"}
  - match: '\b(?:open|stat|lstat|mkdir) \S+: (?:permission denied|no such file or directory)'
    example: 'open /etc/app.conf: permission denied'

subjects:
  signal:
    - {match: '(?:SIGKILL|\bKilled\b|已杀死)(?P<as_SIGKILL>)', example: 'Killed'}
    - {match: '(?:SIGSEGV|[Ss]egmentation fault|段错误)(?P<as_SIGSEGV>)', example: 'Segmentation fault (core dumped)'}
    - {match: '(?:SIGBUS|Bus error|总线错误)(?P<as_SIGBUS>)', example: 'Bus error (core dumped)'}
    - {match: '(?:SIGILL|Illegal instruction|非法指令)(?P<as_SIGILL>)', example: 'Illegal instruction (core dumped)'}
    - {match: '(?:SIGABRT|\bAborted\b|已放弃)(?P<as_SIGABRT>)', example: 'Aborted (core dumped)'}
    - {match: '(?:SIGFPE|Floating point exception)(?P<as_SIGFPE>)', example: 'Floating point exception'}
    - {match: '(SIGTERM|SIGHUP)', example: 'Signal 15 (SIGTERM) received by PID 412'}

codes:
  - {match: '\b(0x[Cc]0000[0-4][\dA-Fa-f]{2})\b', example: 'Process finished with exit code -1073741819 (0xC0000005)'}
