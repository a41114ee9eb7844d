type: ValueError
message: 'For ''MatMul'' the input dimensions must be equal, but got ''x1_col'': 3 and ''x2_row'': 4.'
line: 5
role: exception
subjects:
  operator: [MatMul]
environment: {framework: MindSpore, os: Linux, python: '3.11'}
