message: 'Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE) ran for 600022 milliseconds
  before timing out.'
line: 2
role: error
subjects:
  operator: [ALLREDUCE]
environment: {framework: PyTorch}
others: {1: wrapper, 5: wrapper}
