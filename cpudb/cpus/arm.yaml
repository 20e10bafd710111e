# yaml-language-server: $schema=../schema.json

# A model macro assumes 0xf in the architecture field, so cores with another value have none.

implementers:
  - key: arm
    name: Arm
    id: 0x41
    model_prefix: MIDR_

  - key: research
    name: Arm research
    id: 0x3f
    note: Not a vendor's code. Arm used it for the Morello prototype.

cpus:
  - name: Rainier
    aliases: [Morello]
    implementer: research
    part: 0x412
    pmu:
      events: rainier
    sources: [arm-data, tf-a]

  - name: ARM810
    implementer: arm
    part: 0x810
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: ARM920
    implementer: arm
    part: 0x920
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: ARM922
    implementer: arm
    part: 0x922
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: ARM926
    aliases: [ARM926EJ-S]
    implementer: arm
    part: 0x926
    macros:
      model: none
    sources: [util-linux, llvm, fastfetch]

  - name: ARM940
    implementer: arm
    part: 0x940
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: ARM946
    implementer: arm
    part: 0x946
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: ARM966
    implementer: arm
    part: 0x966
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: ARM1020
    implementer: arm
    part: 0xa20
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: ARM1022
    implementer: arm
    part: 0xa22
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: ARM1026
    implementer: arm
    part: 0xa26
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: ARM11 MPCore
    aliases: [MPCore]
    implementer: arm
    part: 0xb02
    sources: [linux-arm32, util-linux, llvm, gator, fastfetch]

  - name: ARM1136
    aliases: [ARM1136J-S]
    implementer: arm
    part: 0xb36
    sources: [linux-arm32, util-linux, llvm, gator, fastfetch]

  - name: ARM1156
    aliases: [ARM1156T2-S]
    implementer: arm
    part: 0xb56
    sources: [linux-arm32, util-linux, llvm, gator, fastfetch]

  - name: ARM1176
    aliases: [ARM1176JZ-S]
    implementer: arm
    part: 0xb76
    sources: [linux-arm32, util-linux, llvm, gator, fastfetch, libpfm4]

  - name: Cortex-A5
    implementer: arm
    part: 0xc05
    sources: [arm-data, linux-arm32, tf-a, util-linux, llvm, cpuinfo]

  - name: Cortex-A7
    implementer: arm
    part: 0xc07
    sources: [arm-data, linux-arm32, tf-a, util-linux, llvm, cpuinfo]

  - name: Cortex-A8
    implementer: arm
    part: 0xc08
    sources: [arm-data, linux-arm32, util-linux, llvm, cpuinfo, gator]

  - name: Cortex-A9
    implementer: arm
    part: 0xc09
    sources: [arm-data, linux-arm32, tf-a, util-linux, llvm, cpuinfo]

  - name: Cortex-A12
    implementer: arm
    part: 0xc0d
    note: >-
      Linux, Xen, TF-A and cpuinfo have this name. util-linux, fastfetch and gator say Cortex-A17,
      which has part 0xc0e. The 0xc0c that cpuinfo also accepts is a slip that TF-A mended in 2019.
    sources: [linux-arm32, tf-a, util-linux, cpuinfo, gator, fastfetch]

  - name: Cortex-A17
    implementer: arm
    part: 0xc0e
    sources: [arm-data, linux-arm32, tf-a, util-linux, llvm, cpuinfo]

  - name: Cortex-A15
    implementer: arm
    part: 0xc0f
    sources: [arm-data, linux-arm32, tf-a, util-linux, llvm, cpuinfo]

  - name: Cortex-R4
    implementer: arm
    part: 0xc14
    sources: [arm-data, util-linux, gator, fastfetch]

  - name: Cortex-R5
    implementer: arm
    part: 0xc15
    sources: [arm-data, util-linux, gator, fastfetch]

  - name: Cortex-R7
    implementer: arm
    part: 0xc17
    sources: [arm-data, util-linux, gator, fastfetch]

  - name: Cortex-R8
    implementer: arm
    part: 0xc18
    sources: [arm-data, util-linux, llvm, gator, fastfetch]

  - name: Cortex-M0
    implementer: arm
    part: 0xc20
    macros:
      model: none
    sources: [util-linux, llvm, fastfetch]

  - name: Cortex-M1
    implementer: arm
    part: 0xc21
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: Cortex-M3
    implementer: arm
    part: 0xc23
    sources: [arm-data, util-linux, llvm, gator, fastfetch]

  - name: Cortex-M4
    implementer: arm
    part: 0xc24
    sources: [arm-data, util-linux, llvm, gator, fastfetch]

  - name: Cortex-M7
    implementer: arm
    part: 0xc27
    sources: [arm-data, util-linux, llvm, gator, fastfetch]

  - name: Cortex-M0+
    implementer: arm
    part: 0xc60
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: Foundation
    aliases: [Foundation AEM]
    implementer: arm
    part: 0xd00
    macros:
      model: none
    note: A simulation model, listed because Linux defines it.
    sources: [linux-7.1.5, tf-a, openeuler, freebsd]

  - name: Cortex-A32
    implementer: arm
    part: 0xd01
    sources: [arm-data, tf-a, util-linux, cpuinfo, gator, netbsd]

  - name: Cortex-A34
    implementer: arm
    part: 0xd02
    pmu:
      events: cortex-a34
      counters: 6
    sources: [arm-data, util-linux, gcc, llvm, gator, freebsd]

  - name: Cortex-A53
    implementer: arm
    part: 0xd03
    pmu:
      events: cortex-a53
      counters: 6
    sources: [linux-7.1.5, arm-data, linux-arm32, tf-a, util-linux, gcc]

  - name: Cortex-A35
    implementer: arm
    part: 0xd04
    pmu:
      events: cortex-a35
      counters: 6
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-A55
    implementer: arm
    part: 0xd05
    pmu:
      events: cortex-a55
      counters: 6
    note: cpuinfo tunes for variant 0 separately, but it is the same core.
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-A65
    implementer: arm
    part: 0xd06
    pmu:
      events: cortex-a65-e1
    sources: [arm-data, tf-a, util-linux, gcc, llvm, cpuinfo]

  - name: Cortex-A57
    implementer: arm
    part: 0xd07
    pmu:
      events: cortex-a57-a72
      counters: 6
    sources: [linux-7.1.5, arm-data, linux-arm32, tf-a, util-linux, gcc]

  - name: Cortex-A72
    implementer: arm
    part: 0xd08
    pmu:
      events: cortex-a57-a72
      counters: 6
    sources: [linux-7.1.5, arm-data, linux-arm32, tf-a, util-linux, gcc]

  - name: Cortex-A73
    implementer: arm
    part: 0xd09
    pmu:
      events: cortex-a73
      counters: 6
    sources: [linux-7.1.5, arm-data, linux-arm32, tf-a, util-linux, gcc]

  - name: Cortex-A75
    implementer: arm
    part: 0xd0a
    pmu:
      events: cortex-a75
      counters: 6
    sources: [linux-7.1.5, arm-data, linux-arm32, tf-a, util-linux, gcc]

  - name: Cortex-A76
    implementer: arm
    part: 0xd0b
    pmu:
      events: cortex-a76
      folders: [arm/cortex-a76-n1]
      counters: 6
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Neoverse N1
    aliases: [Ares]
    implementer: arm
    part: 0xd0c
    spe:
      data_source: common
      event_bits:
        - {bit: 12, name: LATE-PREFETCH}
    pmu:
      events: neoverse-n1
      folders: [arm/cortex-a76-n1]
      slots: 5
      counters: 6
    note: The event bit comes from a patch to perf posted in April 2026.
    sources: [linux-7.1.5, linux-patches, arm-data, arm-telemetry, tf-a, util-linux]

  - name: Cortex-A77
    implementer: arm
    part: 0xd0d
    pmu:
      events: cortex-a77
      counters: 6
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-A76AE
    implementer: arm
    part: 0xd0e
    pmu:
      events: cortex-a76
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: AEM v8
    aliases: [Base AEM]
    implementer: arm
    part: 0xd0f
    macros:
      model: none
    note: >-
      A simulation model, listed because Linux defines it. An old NetBSD test takes it for
      Cortex-A77, which is 0xd0d.
    sources: [linux-7.1.5, tf-a, openeuler, freebsd, netbsd]

  - name: Cortex-R52
    implementer: arm
    part: 0xd13
    sources: [arm-data, util-linux, llvm, gator, fastfetch]

  - name: Cortex-R82AE
    implementer: arm
    part: 0xd14
    sources: [util-linux, gcc, llvm, gator, fastfetch]

  - name: Cortex-R82
    implementer: arm
    part: 0xd15
    pmu:
      events: cortex-r82
      counters: 6
    sources: [arm-data, util-linux, gcc, llvm, gator, fastfetch]

  - name: Cortex-R52+
    aliases: [cortex-r52plus]
    implementer: arm
    part: 0xd16
    sources: [arm-data, util-linux, llvm, gator, fastfetch]

  - name: Cortex-M23
    implementer: arm
    part: 0xd20
    macros:
      model: none
    sources: [arm-data, util-linux, llvm, fastfetch]

  - name: Cortex-M33
    implementer: arm
    part: 0xd21
    sources: [arm-data, util-linux, llvm, gator, fastfetch]

  - name: Cortex-M55
    implementer: arm
    part: 0xd22
    sources: [arm-data, util-linux, llvm, gator, fastfetch]

  - name: Cortex-M85
    implementer: arm
    part: 0xd23
    sources: [arm-data, util-linux, llvm, fastfetch]

  - name: Cortex-M52
    implementer: arm
    part: 0xd24
    sources: [util-linux, llvm, fastfetch]

  - name: Neoverse V1
    aliases: [Zeus]
    implementer: arm
    part: 0xd40
    spe:
      data_source: common
    pmu:
      events: neoverse-v1
      slots: 8
      counters: 6
    sources: [linux-7.1.5, arm-data, arm-telemetry, tf-a, util-linux, gcc]

  - name: Cortex-A78
    implementer: arm
    part: 0xd41
    pmu:
      events: cortex-a78
      counters: 6
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-A78AE
    implementer: arm
    part: 0xd42
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-A65AE
    implementer: arm
    part: 0xd43
    pmu:
      events: cortex-a65-e1
      counters: 6
    sources: [arm-data, tf-a, util-linux, gcc, llvm, gator]

  - name: Cortex-X1
    implementer: arm
    part: 0xd44
    spe:
      data_source: common
    pmu:
      events: cortex-x1
      counters: 6
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-A510
    implementer: arm
    part: 0xd46
    pmu:
      events: cortex-a510
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-A710
    implementer: arm
    part: 0xd47
    pmu:
      events: cortex-a710
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-X2
    implementer: arm
    part: 0xd48
    pmu:
      events: cortex-x2
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Neoverse N2
    implementer: arm
    part: 0xd49
    spe:
      data_source: common
    pmu:
      events: neoverse-n2
      folders: [arm/neoverse-n2-v2]
      slots: 5
      counters: 6
    sources: [linux-7.1.5, arm-data, arm-telemetry, tf-a, util-linux, gcc]

  - name: Neoverse E1
    implementer: arm
    part: 0xd4a
    pmu:
      events: cortex-a65-e1
      counters: 6
    sources: [arm-data, tf-a, util-linux, gcc, llvm, cpuinfo]

  - name: Cortex-A78C
    implementer: arm
    part: 0xd4b
    spe:
      data_source: common
    pmu:
      events: cortex-a78
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-X1C
    implementer: arm
    part: 0xd4c
    spe:
      data_source: common
    pmu:
      events: cortex-x1c
      folders: [arm/cortex-x1]
    note: OpenBLAS picks its Cortex-X2 code for this part; eleven other sources name it Cortex-X1C.
    sources: [linux-7.1.5, arm-data, util-linux, gcc, llvm, gator]

  - name: Cortex-A715
    implementer: arm
    part: 0xd4d
    spe:
      data_source: common
    pmu:
      events: cortex-a715
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-X3
    implementer: arm
    part: 0xd4e
    spe:
      data_source: common
    pmu:
      events: cortex-x3
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Neoverse V2
    aliases: [Demeter, Grace]
    implementer: arm
    part: 0xd4f
    spe:
      data_source: common
    pmu:
      events: neoverse-v2
      folders: [arm/neoverse-n2-v2]
      slots: 8
    sources: [linux-7.1.5, arm-data, arm-telemetry, tf-a, util-linux, gcc]

  - name: Cortex-A520
    implementer: arm
    part: 0xd80
    pmu:
      events: cortex-a520
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-A720
    implementer: arm
    part: 0xd81
    spe:
      data_source: common
    pmu:
      events: cortex-a720
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Cortex-X4
    implementer: arm
    part: 0xd82
    spe:
      data_source: common
    pmu:
      events: cortex-x4
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: Neoverse V3AE
    aliases: [Neoverse V3 VNAE]
    implementer: arm
    part: 0xd83
    spe:
      data_source: common
    pmu:
      events: neoverse-v3ae
    note: >-
      The mapfile of perf 7.1.5 takes this part for Neoverse V3, which is 0xd84. The SPE encoding
      comes from a patch posted in September 2026.
    sources: [linux-7.1.5, linux-patches, arm-data, tf-a, util-linux, gcc]

  - name: Neoverse V3
    implementer: arm
    part: 0xd84
    spe:
      data_source: common
    pmu:
      events: neoverse-v3
      slots: 10
    sources: [linux-7.1.5, arm-data, arm-telemetry, tf-a, util-linux, gcc]

  - name: Cortex-X925
    implementer: arm
    part: 0xd85
    spe:
      data_source: common
    sources: [linux-7.1.5, tf-a, util-linux, gcc, llvm, cpuinfo]

  - name: LSC25 P-core
    implementer: arm
    part: 0xd86
    note: A code name; no source has the product name.
    sources: [tf-a]

  - name: Cortex-A725
    implementer: arm
    part: 0xd87
    spe:
      data_source: common
    sources: [linux-7.1.5, tf-a, util-linux, gcc, llvm, cpuinfo]

  - name: Cortex-A520AE
    implementer: arm
    part: 0xd88
    sources: [linux-patches, arm-data, util-linux, gcc, llvm, gator]

  - name: Cortex-A720AE
    implementer: arm
    part: 0xd89
    spe:
      data_source: common
    sources: [linux-7.1.5, arm-data, tf-a, util-linux, gcc, llvm]

  - name: C1-Nano
    implementer: arm
    part: 0xd8a
    pmu:
      events: c1-nano
      slots: 3
    sources: [linux-patches, arm-telemetry, tf-a, util-linux, llvm, cpuinfo]

  - name: C1-Pro
    implementer: arm
    part: 0xd8b
    pmu:
      events: c1-pro
      slots: 5
    sources: [linux-7.1.5, arm-telemetry, tf-a, util-linux, llvm, cpuinfo]

  - name: C1-Ultra
    implementer: arm
    part: 0xd8c
    pmu:
      events: c1-ultra
      slots: 10
    sources: [linux-7.1.5, arm-telemetry, tf-a, util-linux, llvm, cpuinfo]

  - name: Neoverse N3
    implementer: arm
    part: 0xd8e
    pmu:
      events: neoverse-n3
      slots: 5
    sources: [linux-7.1.5, arm-data, arm-telemetry, tf-a, util-linux, gcc]

  - name: Cortex-A320
    implementer: arm
    part: 0xd8f
    sources: [linux-patches, tf-a, util-linux, llvm, cpuinfo, hrw]

  - name: C1-Premium
    implementer: arm
    part: 0xd90
    pmu:
      events: c1-ultra
      slots: 10
    sources: [linux-7.1.5, arm-telemetry, tf-a, util-linux, llvm, cpuinfo]

  - name: LSC25 E-core
    implementer: arm
    part: 0xd93
    note: A code name; no source has the product name.
    sources: [tf-a]

  - name: Dionysus
    implementer: arm
    part: 0xd94
    note: A code name; no source has the product name.
    sources: [tf-a]

  - name: C2-Ultra
    aliases: [Canyon]
    implementer: arm
    part: 0xd96
    sources: [linux-patches, tf-a]

  - name: Venom
    implementer: arm
    part: 0xd98
    note: A code name; no source has the product name.
    sources: [tf-a]

  - name: Veymont
    implementer: arm
    part: 0xd9a
    note: A code name; no source has the product name.
    sources: [tf-a]

  - name: Caddo
    implementer: arm
    part: 0xda0
    note: A code name; no source has the product name.
    sources: [tf-a]

  - name: Rosillo
    implementer: arm
    part: 0xda1
    note: A code name; no source has the product name.
    sources: [tf-a]
