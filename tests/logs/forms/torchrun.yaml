type: ModuleNotFoundError
message: No module named 'yamlx'
line: 6
role: exception
subjects:
  module: [yamlx]
environment: {framework: PyTorch, os: Linux, python: '3.11'}
others: {8: wrapper, 12: wrapper}
