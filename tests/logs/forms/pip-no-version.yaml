message: 'Could not find a version that satisfies the requirement mindspore==9.9 (from versions: none)

  No matching distribution found for mindspore==9.9'
line: 2
role: error
environment: {framework: MindSpore, framework_version: '9.9'}
