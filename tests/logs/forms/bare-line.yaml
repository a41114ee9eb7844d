message: 'libgomp.so.1: cannot open shared object file: No such file or directory'
line: 1
role: error
subjects:
  library: [libgomp]
