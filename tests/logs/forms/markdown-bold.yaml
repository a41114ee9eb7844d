type: ModuleNotFoundError
message: No module named 'yamlx'
line: 1
role: exception
subjects:
  module: [yamlx]
