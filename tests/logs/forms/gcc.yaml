message: 'fatal error: acl/acl.h: No such file or directory'
line: 1
role: error
subjects:
  header: [acl/acl.h]
