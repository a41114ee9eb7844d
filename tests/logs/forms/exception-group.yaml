type: TimeoutError
message: shard 3 gave no answer
line: 22
role: exception
environment: {os: Linux, python: '3.11'}
others: {17: follow_on}
