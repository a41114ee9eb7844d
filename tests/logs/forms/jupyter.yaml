type: ModuleNotFoundError
message: No module named 'yamlx'
line: 7
role: exception
subjects:
  module: [yamlx]
