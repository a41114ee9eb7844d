type: AttributeError
message: module 'os' has no attribute 'cpus'
line: 10
role: exception
subjects:
  module: [os]
  name: [cpus]
environment: {os: Linux}
