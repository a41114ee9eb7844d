message: 'runtime error: index out of range [3] with length 0'
line: 1
role: error
environment: {os: Linux}
