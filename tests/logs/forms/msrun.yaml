message: Worker process 413 exit with exception.
line: 1
role: wrapper
environment: {framework: MindSpore}
others: {5: wrapper}
