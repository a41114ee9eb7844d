type: ModuleNotFoundError
message: No module named 'yamlx'
line: 9
role: exception
subjects:
  module: [yamlx]
environment: {os: Linux}
