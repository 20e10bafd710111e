# yaml-language-server: $schema=../schema.json

implementers:
  - key: nvidia
    name: NVIDIA
    id: 0x4e

cpus:
  - name: Denver 1
    aliases: [Denver PN0]
    implementer: nvidia
    part: 0x000
    note: Most sources say just Denver. Linux means 0x003 by that, so the bare name goes there.
    sources: [tf-a, util-linux, cpuinfo, gator, hrw, fastfetch]

  - name: Denver PN1
    implementer: nvidia
    part: 0x001
    note: Only TF-A lists this number; no source names a product that has it.
    sources: [tf-a]

  - name: Denver PN2
    implementer: nvidia
    part: 0x002
    note: Only TF-A lists this number; no source names a product that has it.
    sources: [tf-a]

  - name: Denver 2
    aliases: [Denver, Denver PN3]
    implementer: nvidia
    part: 0x003
    macros:
      part: NVIDIA_CPU_PART_DENVER
      model: MIDR_NVIDIA_DENVER
    sources: [linux-7.1.5, tf-a, util-linux, cpuinfo, openeuler, hrw]

  - name: Carmel
    aliases: [Denver PN4]
    implementer: nvidia
    part: 0x004
    sources: [linux-7.1.5, tf-a, util-linux, llvm, cpuinfo, openeuler]

  - name: Denver PN5
    implementer: nvidia
    part: 0x005
    note: Only TF-A lists this number; no source names a product that has it.
    sources: [tf-a]

  - name: Denver PN6
    implementer: nvidia
    part: 0x006
    note: Only TF-A lists this number; no source names a product that has it.
    sources: [tf-a]

  - name: Denver PN7
    implementer: nvidia
    part: 0x007
    note: Only TF-A lists this number; no source names a product that has it.
    sources: [tf-a]

  - name: Denver PN8
    implementer: nvidia
    part: 0x008
    note: Only TF-A lists this number; no source names a product that has it.
    sources: [tf-a]

  - name: Denver PN9
    implementer: nvidia
    part: 0x009
    note: Only TF-A lists this number; no source names a product that has it.
    sources: [tf-a]

  - name: Olympus
    implementer: nvidia
    part: 0x010
    spe:
      data_source: common
    pmu:
      events: t410
    sources: [linux-7.1.5, util-linux, gcc, llvm, fastfetch]

  - name: Rigel
    implementer: nvidia
    part: 0x011
    sources: [linux-patches]
