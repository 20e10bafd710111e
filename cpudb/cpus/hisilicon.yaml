# yaml-language-server: $schema=../schema.json

implementers:
  - key: hisi
    name: HiSilicon
    id: 0x48

cpus:
  - name: TaiShan V110
    aliases: [TSV110, HIP08, Kunpeng 920]
    implementer: hisi
    part: 0xd01
    macros:
      part: HISI_CPU_PART_TSV110
      model: MIDR_HISI_TSV110
    pmu:
      events: hip08
      slots: 4
    note: >-
      util-linux says Kunpeng 920 for 0xd02, 0xd03 and 0xd22 too. The name is kept for this part,
      the first to bear it.
    sources: [linux-7.1.5, util-linux, gcc, llvm, cpuinfo, openeuler]

  - name: HIP09
    aliases: [TSV200, LinxiCore 9100, TaiShan V120]
    implementer: hisi
    part: 0xd02
    note: Linux's name. The sources do not agree on the core's own, so each of theirs is an alias.
    sources: [linux-7.1.5, util-linux, openeuler, hrw, fastfetch]

  - name: HIP10
    implementer: hisi
    part: 0xd03
    sources: [linux-patches, util-linux, openeuler]

  - name: HIP12
    aliases: [Kunpeng 950]
    implementer: hisi
    part: 0xd06
    spe:
      data_source: hisi-hip
    sources: [linux-7.1.5, util-linux, gcc, openeuler]

  - name: Kunpeng 920 D22
    implementer: hisi
    part: 0xd22
    note: Only util-linux has it, as one more Kunpeng 920. The part number tells the name apart.
    sources: [util-linux]

  - name: Kirin A76
    implementer: hisi
    part: 0xd40
    note: >-
      The Cortex-A76 derivative in Kirin 980. Most sources say Cortex-A76, a name that Arm's own
      part holds.
    sources: [util-linux, cpuinfo, gator, hrw, fastfetch]

  - name: Kirin A77
    implementer: hisi
    part: 0xd41
    note: >-
      The sources say Cortex-A77, a name that Arm's own part holds. This one is formed after 0xd40.
    sources: [util-linux, fastfetch]

  - name: TaiShan V120 Middle
    implementer: hisi
    part: 0xd42
    sources: [hrw]

  - name: HIP10C
    implementer: hisi
    part: 0xd45
    sources: [linux-patches]
