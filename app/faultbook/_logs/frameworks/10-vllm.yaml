framework: vLLM
signs: ['vllm', 'enginecore']
versions: ['vllm (?:api server )?version:? v?(\d+\.\d+\.\d+)', 'llm engine \(v(\d+\.\d+\.\d+)']

prefixes:
  - '(?P<level>DEBUG|INFO|WARNING|ERROR|CRITICAL) \d\d-\d\d \d\d:\d\d:\d\d(?:\.\d+)? \[?[\w./-]+:\d+\] ?'

banners:
  - "Worker failed with error '"
  - 'Exception in worker \w+ while processing method \w+'
  - 'Error executing method .{1,60}This might cause deadlock in distributed execution'

wrappers:
  - patterns:
      - 'Engine ?[Cc]ore (?:initialization failed|failed to start|encountered an? (?:fatal error|issue))'
      - 'Engine (?:process failed to start|loop has died|core proc \S+ died unexpectedly)'
      - 'EngineDeadError|AsyncEngineDeadError|Background loop (?:has errored|is stopped)'
      - 'WorkerProc (?:initialization failed|failed to start|hit an exception|failed\.)'
      - 'Worker (?:proc \S+ |\S+ pid \d+ )?died'
      - 'RayTaskError|ActorDiedError|RayActorError|The actor died'
    advice:
      en: >-
        This only says that a vLLM worker died. Scroll up to the first traceback whose lines start with
        `(EngineCore` or `(Worker`, and paste it down to its last line.
      zh: 这里只说明 vLLM 的工作进程退出了。请向上找到第一段以 `(EngineCore` 或 `(Worker` 开头的 Traceback，连同最后一行一起粘贴。

harmless:
  - 'Failed to import (?:from )?vllm\._C'
  - 'Triton not installed or not compatible'
