type: ModuleNotFoundError
message: No module named 'yamlx'
line: 8
role: exception
subjects:
  module: [yamlx]
environment: {os: Linux}
others: {2: vague}
