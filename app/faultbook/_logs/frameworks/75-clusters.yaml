# Kubernetes, Docker, Slurm and the NVIDIA driver.
launchers: [srun]

hardware:
  GPU:
    - {match: 'nvrm: ', example: 'NVRM: GPU at PCI:0000:3b:00'}
    - {match: 'nvidia(?:\.com/gpu|-smi| driver|-container)', example: 'Insufficient nvidia.com/gpu'}

prefixes:
  - {match: '##\[(?P<level>error|warning)\]', example: '##[error]Process completed with exit code 1.'}

errors:
  - match: '\b(?:OOMKilled|CrashLoopBackOff|ImagePullBackOff|ErrImagePull|CreateContainer(?:Config)?Error|RunContainerError)\b'
    example: 'Reason: OOMKilled'
  - match: '^Warning +(?:Failed\w*|Evicted|BackOff|Unhealthy|UnexpectedAdmissionError) '
    example: 'Warning  FailedScheduling  9s  default-scheduler  0/4 nodes are available'
  - match: ' nodes are available: |The node was low on resource'
    example: '0/4 nodes are available: 4 Insufficient memory.'
  - {match: 'Error response from daemon: ', example: 'docker: Error response from daemon: could not select device driver'}
  - match: 'OCI runtime (?:create|exec|start) failed: '
    example: 'failed to create shim task: OCI runtime create failed: runc create failed: no such file'
  - {match: '^NVRM: (?:Xid|API mismatch)', example: 'NVRM: Xid (PCI:0000:17:00): 48, pid=412, An uncorrectable error'}
  - match: '^(?:NVIDIA-SMI has failed|Failed to initialize NVML|Unable to determine the device handle)'
    example: 'Failed to initialize NVML: Driver/library version mismatch'
  - {match: '^NVRM: GPU .{0,40}has fallen off', example: 'NVRM: GPU 0000:17:00.0: GPU has fallen off the bus.'}
  - match: '^[Bb]ack-off (?:\w+ )?(?:restarting failed|pulling image)'
    example: 'Back-off restarting failed container'
  - match: 'has exceeded its time limit|CANCELLED AT \S+ DUE TO'
    example: 'Job 12 has exceeded its time limit and its allocation has been revoked.'
details:
  - {match: '^Exit Code: +[1-9]', example: 'Exit Code:    137'}

banners:
  - {match: 'Reason: +(?=[A-Z][A-Za-z]+$)', example: 'Reason:       OOMKilled'}
  - {match: '\S{1,253} +\d+/\d+ +(?=[A-Z][a-zA-Z:]+ +\d)', example: 'trainer-0   0/1   CrashLoopBackOff   6   9m'}
  - {match: 'Warning {2,}', example: 'Warning  FailedScheduling  9s  default-scheduler'}
  - {match: '(?:slurmstepd|srun|sbatch|salloc)(?:-[\w.-]+)?: error:', example: 'sbatch: error: invalid partition specified'}

vague:
  - match: 'CrashLoopBackOff|Back-off (?:restarting failed container|pulling image)'
    example: 'Back-off restarting failed container'

wrappers:
  - patterns:
      - match: 'tasks? [\d,-]+: (?:Exited with exit code|Terminated|Killed|Aborted|Segmentation fault)'
        example: 'srun: error: node2: task 0: Exited with exit code 1'
    advice:
      en: Slurm only reports that a task ended. Paste that task's own output, from the job's output and error files.
      zh: Slurm 只报告了某个任务结束。请粘贴作业的输出文件和错误文件中该任务自己的输出。

follow_ons:
  - match: '^srun: (?:Job step aborted|Terminating|Force Terminated)'
    example: 'srun: Job step aborted: Waiting up to 32 seconds for job step to finish.'

subjects:
  resource:
    - {match: '\d Insufficient ([\w./-]*\w)', example: '0/2 nodes are available: 2 Insufficient memory.'}

codes:
  - {match: '\bXid(?: \(PCI:[\w:.]+\):)? (?P<as_Xid>\d{1,3})\b', example: 'NVRM: Xid (PCI:0000:17:00): 48, pid=412'}
