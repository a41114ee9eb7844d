type: SyntaxError
message: '''('' was never closed'
line: 4
role: exception
environment: {os: Linux}
