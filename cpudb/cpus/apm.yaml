# yaml-language-server: $schema=../schema.json

implementers:
  - key: apm
    name: Applied Micro
    id: 0x50

cpus:
  - name: X-Gene
    aliases: [X-Gene 1, Potenza]
    implementer: apm
    part: 0x000
    variants: {min: 0, max: 0}
    macros:
      part: APM_CPU_PART_XGENE
      model: none
      former: [APM_CPU_PART_POTENZA]
    pmu:
      events: emag
    note: >-
      Linux's part macro covers all three generations, and its APM_CPU_VAR_POTENZA is this variant.
    sources: [linux-7.1.5, util-linux, gcc, cpuinfo, gator, openeuler]

  - name: X-Gene 2
    implementer: apm
    part: 0x000
    variants: {min: 1, max: 2}
    macros:
      model: none
    pmu:
      events: emag
    sources: [hrw]

  - name: eMAG
    aliases: [X-Gene 3, eMAG 8180]
    implementer: apm
    part: 0x000
    variants: {min: 3, max: 15}
    macros:
      model: none
    pmu:
      events: emag
    sources: [gcc, freebsd, hrw]
