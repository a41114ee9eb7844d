message: 'error[E0308]: mismatched types'
line: 1
role: error
others: {9: follow_on}
