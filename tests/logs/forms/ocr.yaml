type: ValueError
message: For 'MatMul' the input dimensi0ns must be equa1
line: 4
role: exception
subjects:
  operator: [MatMul]
