type: ValueError
message: 'invalid literal for int() with base 10: ''eight'''
line: 4
role: exception
environment: {os: Linux}
others: {11: exception}
