type: RuntimeError
message: self not implemented for DT_DOUBLE, should be in dtype support list [DT_FLOAT,DT_FLOAT16,].
line: 1
role: exception
codes: [EZ1001]
subjects:
  data type: [DT_DOUBLE]
environment:
  framework: PyTorch
  hardware: [Ascend]
others: {3: wrapper}
