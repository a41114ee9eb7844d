type: NumberFormatException
message: 'For input string: "eighty"'
line: 12
role: exception
others: {1: vague, 3: vague}
