# yaml-language-server: $schema=../schema.json

implementers:
  - key: brcm
    name: Broadcom
    id: 0x42
    model_prefix: MIDR_

cpus:
  - name: Brahma-B15
    implementer: brcm
    part: 0x00f
    sources: [linux-arm32, util-linux, cpuinfo, hrw, fastfetch]

  - name: Brahma-B53
    implementer: brcm
    part: 0x100
    pmu:
      events: cortex-a53
    sources: [linux-7.1.5, linux-arm32, util-linux, cpuinfo, openeuler, hrw]

  - name: Vulcan
    aliases: [ThunderX2T99P1]
    implementer: brcm
    part: 0x516
    macros:
      model: MIDR_BRCM_VULCAN
    pmu:
      events: thunderx2
    note: >-
      The first ThunderX2, under the code of its designer. util-linux and others call it ThunderX2;
      as in Linux, that name is kept for Cavium's 0x0af.
    sources: [linux-7.1.5, util-linux, gcc, llvm, cpuinfo, openeuler]
