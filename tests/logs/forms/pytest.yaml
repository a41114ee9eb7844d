type: ValueError
message: scale must be positive, got -1
line: 18
role: exception
