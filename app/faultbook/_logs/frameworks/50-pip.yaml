# pip, and the builds that it starts.
errors:
  - '^CMake Error'
  - '\S: (?:fatal )?error(?: [A-Z]+\d+)?: '
  - 'undefined reference to'

banners:
  - 'CMake Error(?: at \S+(?: \(\w+\))?)?:'
  - '\S{1,300}:\d+(?::\d+)?: (?=(?:fatal )?error)'
  - '\S{1,300}: (?=undefined reference)'

wrappers:
  - patterns:
      - 'subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure'
      - 'did not (?:run|complete) successfully|Command errored out with exit status'
      - 'Failed (?:building wheel for|to build)|Could not build wheels for'
      - 'This error originates from a subprocess|Encountered error while'
      - '[Cc]ommand .* failed with exit (?:code|status)'
      - '^g?make(?:\[\d+\])?: \*\*\*|^ninja: build stopped|Configuring incomplete, errors occurred'
      - 'Error compiling objects for extension'
      - 'ld returned \d+ exit status'
    advice:
      en: >-
        This only says that a build step failed. Run it again verbosely (`pip install -v`) and paste from the first
        line that holds `error:`.
      zh: 这里只说明某个构建步骤失败了。请打开详细输出（`pip install -v`）重跑，并从第一处含有 `error:` 的行开始粘贴。

harmless:
  - 'A new release of pip|You are using pip version|Running pip as the .root. user'
  - 'Defaulting to user installation'
  - '^-- (?:Performing Test|Looking for|Check)'

# The source that a compiler quotes.
boilerplate: ['\d+ \| ', '[\^~]+$']

subjects:
  header: ['error: \W?([\w/.+-]{1,80})\W?(?: file not found|: No such file)']
