# yaml-language-server: $schema=../schema.json

implementers:
  - key: qcom
    name: Qualcomm
    id: 0x51

cpus:
  - name: Oryon X1
    aliases: [Oryon, Oryon 1]
    implementer: qcom
    part: 0x001
    sources: [linux-7.1.5, util-linux, gcc, llvm, cpuinfo, openbsd]

  - name: Oryon 2
    aliases: [Oryon v3]
    implementer: qcom
    part: 0x002
    note: >-
      Not settled: fastfetch counts this as the second generation and cpuinfo as the third.
    sources: [cpuinfo, hrw, fastfetch]

  - name: Scorpion
    implementer: qcom
    part: 0x00f
    note: >-
      cpuinfo says that a Cortex-A5 in some Qualcomm chips reports this MIDR too. Only its VFPv4
      tells it apart.
    sources: [util-linux, cpuinfo, gator, hrw, fastfetch]

  - name: Scorpion MP
    implementer: qcom
    part: 0x02d
    sources: [linux-arm32, util-linux, cpuinfo, gator, hrw, fastfetch]

  - name: Krait 049
    implementer: qcom
    part: 0x049
    note: Only gator has it, as Krait. The part number tells the name apart.
    sources: [gator]

  - name: Krait 200 Dual
    implementer: qcom
    part: 0x04d
    variants: {min: 0, max: 1}
    note: Dual-core chips have this part, and quad-core ones 0x06f.
    sources: [cpuinfo, hrw]

  - name: Krait 300 Dual
    implementer: qcom
    part: 0x04d
    variants: {min: 2, max: 15}
    sources: [cpuinfo, hrw]

  - name: Krait 200
    aliases: [Krait]
    implementer: qcom
    part: 0x06f
    variants: {min: 0, max: 0}
    sources: [cpuinfo, hrw]

  - name: Krait 300
    implementer: qcom
    part: 0x06f
    variants: {min: 1, max: 1}
    sources: [cpuinfo, hrw]

  - name: Krait 400
    implementer: qcom
    part: 0x06f
    variants: {min: 2, max: 2}
    sources: [cpuinfo, hrw]

  - name: Krait 450
    implementer: qcom
    part: 0x06f
    variants: {min: 3, max: 15}
    sources: [cpuinfo, hrw]

  - name: Kryo
    implementer: qcom
    part: 0x200
    note: >-
      A family, which Linux matches by masking the low byte of the part. Chips report 0x201, 0x205
      or 0x211.
    sources: [linux-7.1.5, openeuler]

  - name: Kryo 821 Silver
    implementer: qcom
    part: 0x201
    note: Named here for its chip, Snapdragon 821.
    sources: [util-linux, llvm, cpuinfo, gator, hrw, fastfetch]

  - name: Kryo Gold
    implementer: qcom
    part: 0x205
    sources: [util-linux, llvm, cpuinfo, gator, hrw, fastfetch]

  - name: Kryo 820 Silver
    implementer: qcom
    part: 0x211
    note: Named here for its chip, Snapdragon 820.
    sources: [util-linux, llvm, cpuinfo, gator, hrw, fastfetch]

  - name: Kryo 2XX Gold
    aliases: [Kryo 260 Gold, Kryo 280 Gold]
    implementer: qcom
    part: 0x800
    note: Built on Cortex-A73.
    sources: [linux-7.1.5, util-linux, llvm, cpuinfo, gator, openeuler]

  - name: Falkor V1
    implementer: qcom
    part: 0x800
    alias_of: Kryo 2XX Gold
    note: Linux has both names for this MIDR.
    sources: [linux-7.1.5, util-linux, hrw]

  - name: Kryo 2XX Silver
    aliases: [Kryo V2, Kryo 250 Silver, Kryo 260 Silver, Kryo 280 Silver]
    implementer: qcom
    part: 0x801
    note: Built on Cortex-A53, as cpuinfo says. LLVM tunes for the Gold core beside it.
    sources: [linux-7.1.5, util-linux, llvm, cpuinfo, gator, openeuler]

  - name: Kryo 3XX Gold
    aliases: [Kryo 360 Gold, Kryo 385 Gold]
    implementer: qcom
    part: 0x802
    note: Built on Cortex-A75.
    sources: [linux-7.1.5, util-linux, llvm, cpuinfo, gator, hrw]

  - name: Kryo 3XX Silver
    aliases: [Kryo 360 Silver, Kryo 385 Silver]
    implementer: qcom
    part: 0x803
    note: Built on Cortex-A55, as cpuinfo says. LLVM tunes for the Gold core beside it.
    sources: [linux-7.1.5, util-linux, llvm, cpuinfo, gator, openeuler]

  - name: Kryo 4XX Gold
    aliases: [Kryo 460 Gold, Kryo 485 Gold, Kryo 495 Gold]
    implementer: qcom
    part: 0x804
    note: Built on Cortex-A76.
    sources: [linux-7.1.5, util-linux, llvm, cpuinfo, gator, openeuler]

  - name: Kryo 4XX Silver
    aliases: [Kryo 460 Silver, Kryo 485 Silver, Kryo 495 Silver, Kryo 585 Silver]
    implementer: qcom
    part: 0x805
    note: Built on Cortex-A55, as cpuinfo says. LLVM tunes for the Gold core beside it.
    sources: [linux-7.1.5, util-linux, llvm, cpuinfo, gator, openeuler]

  - name: Falkor
    implementer: qcom
    part: 0xc00
    sources: [linux-7.1.5, util-linux, gcc, llvm, cpuinfo, openeuler]

  - name: Saphira
    implementer: qcom
    part: 0xc01
    sources: [util-linux, gcc, llvm, cpuinfo, hrw, fastfetch]
