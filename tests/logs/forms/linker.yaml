message: undefined reference to `launch'
line: 2
role: error
environment: {os: Linux}
others: {3: wrapper}
