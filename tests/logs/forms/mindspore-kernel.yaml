type: TypeError
message: 'Select CPU operator[Conv2D] fail! Unsupported data type!

  The supported data types are input[Float32 Float32], output[Float32]; , but get input[Int8 Int8 ] and output[Int32
  ]

  node: @pynative_kernel_graph4000000000:CNode_1{[0]: ValueNode<Primitive> Conv2D, [1]: @pynative_kernel_graph4000000000:param_Parameter_2,
  [2]: @pynative_kernel_graph4000000000:param_Parameter_3}'
line: 18
role: exception
subjects:
  operator: [Conv2D]
  data type: [Int8]
environment:
  framework: MindSpore
  os: Linux
  python: '3.11'
  hardware: [CPU]
  mode: pynative
