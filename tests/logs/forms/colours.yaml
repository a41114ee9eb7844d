type: ImportError
message: cannot import name 'cpus' from 'os' (/usr/lib/python3.11/os.py)
line: 6
role: exception
subjects:
  name: [cpus]
environment: {os: Linux, python: '3.11'}
