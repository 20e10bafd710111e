# yaml-language-server: $schema=../schema.json

implementers:
  - key: microsoft
    name: Microsoft
    id: 0x6d

cpus:
  - name: Azure Cobalt 100
    aliases: [Cobalt 100]
    implementer: microsoft
    part: 0xd49
    note: >-
      A Neoverse N2 r0p0 under Microsoft's code, which LLVM and gator report as N2. No source gives
      its SPE encoding.
    pmu:
      folders: [arm/neoverse-n2-v2, arm/neoverse-n2]
    sources: [linux-7.1.5, util-linux, gcc, llvm, gator, openeuler]
