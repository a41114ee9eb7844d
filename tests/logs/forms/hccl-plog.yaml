message: '[Init][CommRootInfoConfig]errNo[0x0000000005000002]HcclCommInitRootInfo failed.'
line: 2
role: error
environment:
  hardware: [Ascend]
