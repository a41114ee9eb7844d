type: EL0004
message: Failed to allocate memory.
line: 4
role: coded
codes: [EL0004]
environment:
  framework: PyTorch
  hardware: [Ascend]
others: {1: vague}
