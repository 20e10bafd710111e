# yaml-language-server: $schema=../schema.json

implementers:
  - key: ampere
    name: Ampere
    id: 0xc0
    model_prefix: MIDR_

cpus:
  - name: AmpereOne
    aliases: [Ampere-1, AC03]
    implementer: ampere
    part: 0xac3
    macros:
      part: AMPERE_CPU_PART_AMPERE1
      model: MIDR_AMPERE1
    pmu:
      events: ampereone
      slots: 4
    note: >-
      perf applies its AmpereOne SPE encoding to 0xac4 alone, and no source says that this core
      shares it.
    sources: [linux-7.1.5, util-linux, gcc, llvm, openeuler, freebsd]

  - name: AmpereOneX
    aliases: [Ampere-1A, AC04, AmpereOne AC04]
    implementer: ampere
    part: 0xac4
    macros:
      part: AMPERE_CPU_PART_AMPERE1A
      model: MIDR_AMPERE1A
    spe:
      data_source: ampereone
    pmu:
      events: ampereonex
      slots: 4
    sources: [linux-7.1.5, util-linux, gcc, llvm, freebsd, hrw]

  - name: Ampere-1B
    implementer: ampere
    part: 0xac5
    macros:
      part: AMPERE_CPU_PART_AMPERE1B
      model: MIDR_AMPERE1B
    sources: [llvm]

  - name: Ampere-1C
    implementer: ampere
    part: 0xac7
    macros:
      part: AMPERE_CPU_PART_AMPERE1C
      model: MIDR_AMPERE1C
    sources: [llvm]
