type: ModuleNotFoundError
message: No module named 'yamlx'
line: 2
role: exception
subjects:
  module: [yamlx]
environment: {os: Linux}
