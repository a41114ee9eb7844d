type: ValueError
message: The model's max seq len (131072) is larger than the maximum number of tokens that can be stored in KV cache
  (40960).
line: 7
role: exception
environment:
  framework: vLLM
  framework_version: 0.9.2
  hardware: [Ascend]
others: {2: harmless, 3: wrapper, 8: wrapper, 9: wrapper}
