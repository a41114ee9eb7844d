type: ValueError
message: 'invalid literal for int() with base 10: ''cat'''
line: 26
role: exception
environment: {framework: MindSpore, os: Linux, python: '3.11'}
others: {13: wrapper, 31: wrapper}
