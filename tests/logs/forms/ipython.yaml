type: JSONDecodeError
message: 'Expecting property name enclosed in double quotes: line 1 column 2 (char 1)'
line: 37
role: exception
environment: {os: Linux, python: '3.11'}
