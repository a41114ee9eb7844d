type: EE9999
message: 'get error: phyid:0 realDeviceId:0 is err:0x7010003'
line: 4
role: exception
codes: [EE9999]
environment:
  framework: PyTorch
  hardware: [Ascend]
others: {1: vague, 2: wrapper, 3: wrapper, 6: follow_on}
