type: ValueError
message: 'invalid literal for int() with base 10: ''eight'''
line: 1
role: exception
environment: {os: Linux}
