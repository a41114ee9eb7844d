message: 'fatal error: acl/acl.h: No such file or directory'
line: 11
role: error
subjects:
  header: [acl/acl.h]
environment: {os: Linux, python: '3.11'}
others: {1: wrapper, 15: wrapper, 19: wrapper}
