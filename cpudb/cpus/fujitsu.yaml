# yaml-language-server: $schema=../schema.json

implementers:
  - key: fujitsu
    name: Fujitsu
    id: 0x46

cpus:
  - name: A64FX
    implementer: fujitsu
    part: 0x001
    pmu:
      events: a64fx
    sources: [linux-7.1.5, tf-a, util-linux, gcc, llvm, openeuler]

  - name: MONAKA
    aliases: [FUJITSU-MONAKA]
    implementer: fujitsu
    part: 0x003
    pmu:
      events: monaka
    sources: [linux-patches, util-linux, gcc, llvm, fastfetch]
