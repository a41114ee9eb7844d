message: 'error: ''aclnnFoo'' was not declared in this scope'
line: 2
role: error
subjects:
  operator: [aclnnFoo]
environment:
  hardware: [Ascend]
others: {7: wrapper}
