type: ModuleNotFoundError
message: No module named 'yamlx'
line: 6
role: exception
subjects:
  module: [yamlx]
environment: {os: Linux}
