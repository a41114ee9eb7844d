type: ModuleNotFoundError
message: No module named ‘yamlx’
line: 4
role: exception
subjects:
  module: [yamlx]
