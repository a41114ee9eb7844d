message: AllGatherHcclRunner:0 HcclCommInitRootInfo fail, error:2, rank:1, rankSize:4
line: 1
role: error
environment:
  hardware: [Ascend]
