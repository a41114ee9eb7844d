message: Cannot find module 'left-padd'
line: 5
role: error
subjects:
  module: [left-padd]
environment: {os: Linux}
