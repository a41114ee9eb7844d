message: 'index out of bounds: the len is 0 but the index is 3'
line: 2
role: error
