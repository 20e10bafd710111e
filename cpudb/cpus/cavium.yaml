# yaml-language-server: $schema=../schema.json

implementers:
  - key: cavium
    name: Cavium
    id: 0x43
    model_prefix: MIDR_

cpus:
  - name: OcteonTX
    implementer: cavium
    part: 0x0a0
    note: >-
      GCC has both thunderx and octeontx for this part, and util-linux ThunderX. As in Linux and the
      BSDs, that name is kept for 0x0a1.
    sources: [util-linux, gcc, cpuinfo, gator, hrw, fastfetch]

  - name: ThunderX
    aliases: [ThunderX 88XX, ThunderXT88]
    implementer: cavium
    part: 0x0a1
    sources: [linux-7.1.5, util-linux, gcc, llvm, cpuinfo, gator]

  - name: ThunderX 81XX
    aliases: [ThunderXT81]
    implementer: cavium
    part: 0x0a2
    sources: [linux-7.1.5, util-linux, gcc, cpuinfo, gator, openeuler]

  - name: ThunderX 83XX
    aliases: [ThunderXT83]
    implementer: cavium
    part: 0x0a3
    sources: [linux-7.1.5, util-linux, gcc, cpuinfo, gator, openeuler]

  - name: ThunderX2
    aliases: [ThunderX2 99XX, ThunderX2T99]
    implementer: cavium
    part: 0x0af
    macros:
      model: MIDR_CAVIUM_THUNDERX2
    pmu:
      events: thunderx2
    sources: [linux-7.1.5, util-linux, gcc, llvm, cpuinfo, openeuler]

  - name: OcteonTX2
    implementer: cavium
    part: 0x0b0
    sources: [util-linux, gcc, fastfetch]

  - name: OcteonTX2 98XX
    aliases: [OcteonTX2T98]
    implementer: cavium
    part: 0x0b1
    macros:
      part: CAVIUM_CPU_PART_OCTX2_98XX
      model: MIDR_OCTX2_98XX
    sources: [linux-7.1.5, util-linux, gcc, fastfetch]

  - name: OcteonTX2 96XX
    aliases: [OcteonTX2T96, OcteonTX2T93]
    implementer: cavium
    part: 0x0b2
    macros:
      part: CAVIUM_CPU_PART_OCTX2_96XX
      model: MIDR_OCTX2_96XX
    sources: [linux-7.1.5, util-linux, gcc, fastfetch]

  - name: OcteonTX2 95XX
    aliases: [OcteonTX2F95]
    implementer: cavium
    part: 0x0b3
    macros:
      part: CAVIUM_CPU_PART_OCTX2_95XX
      model: MIDR_OCTX2_95XX
    sources: [linux-7.1.5, util-linux, gcc, fastfetch]

  - name: OcteonTX2 95XXN
    aliases: [OcteonTX2F95N]
    implementer: cavium
    part: 0x0b4
    macros:
      part: CAVIUM_CPU_PART_OCTX2_95XXN
      model: MIDR_OCTX2_95XXN
    sources: [linux-7.1.5, util-linux, gcc, fastfetch]

  - name: OcteonTX2 95XXMM
    aliases: [OcteonTX2F95MM]
    implementer: cavium
    part: 0x0b5
    macros:
      part: CAVIUM_CPU_PART_OCTX2_95XXMM
      model: MIDR_OCTX2_95XXMM
    sources: [linux-7.1.5, util-linux, gcc, fastfetch]

  - name: OcteonTX2 95XXO
    implementer: cavium
    part: 0x0b6
    macros:
      part: CAVIUM_CPU_PART_OCTX2_95XXO
      model: MIDR_OCTX2_95XXO
    sources: [linux-7.1.5, util-linux, fastfetch]

  - name: ThunderX3
    aliases: [ThunderX3 T110]
    implementer: cavium
    part: 0x0b8
    sources: [util-linux, gcc, fastfetch, openblas]
