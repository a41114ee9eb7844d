hardware:
  Ascend: ['ascend', 'npu\b', 'hccl', 'aclnn', 'aicpu', 'aicore', '\[func:', 'te_fusion']

prefixes:
  - '(?P<record>)\[(?P<level>ERROR)\] [\d:-]{19} \(PID: ?\d+, Device: ?-?\d+, RankID: ?-?\d+\) ?'
  - '(?P<record>)\[(?P<level>Error)\]: ?'
  - '\[PID: ?\d+\] ?(?:\d{4}-[\d:.-]{10,28} )?'
  # A thread's number.
  - '\[\d{2,7}\] ?(?=[\[A-Z])'

error_suffixes: ['\[FUNC:[^\]]{0,80}\](?:\[FILE.*)?$']

errors:
  - '^(?:\w{1,30}(?:[_/]\w{1,30}){0,5}\()?(?P<type>E[A-Z\d][\dO]{4})\b(?=[:\[) ])'
  - 'detail:(?P<type>E[A-Z\d]\d{4})\b'

banners:
  - '[Cc]all \w+ failed, detail:'
  - '(?:[\w/]{1,60}\()?E[A-Z\d]\d{4}\b\)?:? *(?:\[PID: ?\d+\] ?)?(?:\d{4}-[\d:.-]{10,28})?'
  - 'Inner Error[!,.]?(?: Please contact support engineer!?)?'
  - '\(E[A-Z\d]\d{4}\)'

wrappers:
  - patterns:
      - 'E[A-Z\d]\d{4}:? +Inner Error'
    advice:
      en: >-
        "Inner Error" is CANN's heading for many faults. Paste the indented lines below it, or the `[ERROR]` lines
        of the newest file in `~/ascend/log/debug/plog/`.
      zh: >-
        “Inner Error”是 CANN 对许多故障的统称。请粘贴它下方缩进的各行，或 `~/ascend/log/debug/plog/` 中最新文件里的 `[ERROR]` 行。

vague:
  - '^(?:rt|acl)\w+ execut\w+ failed, reason=\[?(?:the model stream|aicpu exception|aicore exception|task exception)'
  - 'wait for compute device to finish failed|[Ss]ynchronize stream failed|[Ss]tream [Ss]ynchronize failed'
  - 'Single op compile failed'
  - '^report error module_type'

follow_ons:
  - 'rtGetDevMsg execut|GetDeviceErrMsg|get device msg failed|error msg handler failed|ctx is NULL'
  - 'Fail to get sq reg virtual addr|stream setup failed'
  - '^(?:Solution|Possible Cause):'
  - 'main process disappeared|task_distribute\]'

boilerplate: ['Rectify the fault based on the error information']

codes:
  - '\bE[A-Z\d]\d{4}\b'
  - '(?i)(?:error ?code(?: is)?|errcode|ret(?:code)?|result)[ :=\[]{1,4}([125]07\d{3}|[135]6\d{4})\b'
generic_codes:
  - 'E[A-Z\d](?:9999|8888)'
  # "The argument is invalid", "failed to compile" and their kin.
  - 'E[EZ]1001|EB0000|E40021'
  # "The stream failed" and "internal error".
  - '5070(?:00|11)|507899'

subjects:
  data type: ['not implemented for (DT_\w+)']
  operator: ['\b(aclnn[A-Z]\w+?)(?:GetWorkspaceSize)?\b']
