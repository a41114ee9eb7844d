type: EI0006
message: 'Getting socket times out. Reason: Remote Rank did not send the data in time.'
line: 6
role: coded
codes: [EI0006]
environment:
  framework: MindSpore
  hardware: [Ascend]
  mode: graph
others: {1: wrapper}
