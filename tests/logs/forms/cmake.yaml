message: 'Could not find a package configuration file provided by "pybind11" with any

  of the following names:'
line: 2
role: error
others: {1: harmless, 6: wrapper, 9: wrapper}
