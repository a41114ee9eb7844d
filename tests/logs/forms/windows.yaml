type: ImportError
message: 'DLL load failed while importing _c_expression: 找不到指定的模块。'
line: 7
role: exception
environment: {framework: MindSpore, os: Windows, python: '3.9'}
