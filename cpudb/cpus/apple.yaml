# yaml-language-server: $schema=../schema.json

implementers:
  - key: apple
    name: Apple
    id: 0x61

cpus:
  - name: Swift
    implementer: apple
    part: 0x000
    sources: [util-linux, fastfetch]

  - name: A7 Cyclone
    aliases: [Cyclone]
    implementer: apple
    part: 0x001
    sources: [m1n1, util-linux, fastfetch]

  - name: A8 Typhoon
    aliases: [Typhoon]
    implementer: apple
    part: 0x002
    sources: [m1n1, util-linux, fastfetch]

  - name: A8X Typhoon
    aliases: [Typhoon/Capri]
    implementer: apple
    part: 0x003
    sources: [m1n1, util-linux, fastfetch]

  - name: A9 Twister
    aliases: [Twister]
    implementer: apple
    part: 0x004
    sources: [m1n1, util-linux, fastfetch]

  - name: A9X Twister
    aliases: [Twister/Elba/Malta]
    implementer: apple
    part: 0x005
    sources: [m1n1, util-linux, fastfetch]

  - name: A10 Hurricane
    aliases: [Hurricane]
    implementer: apple
    part: 0x006
    sources: [m1n1, util-linux, hrw, fastfetch]

  - name: A10X Hurricane
    aliases: [Hurricane/Myst]
    implementer: apple
    part: 0x007
    sources: [m1n1, util-linux, fastfetch]

  - name: A11 Monsoon
    aliases: [Monsoon]
    implementer: apple
    part: 0x008
    sources: [m1n1, util-linux, fastfetch]

  - name: A11 Mistral
    aliases: [Mistral]
    implementer: apple
    part: 0x009
    sources: [m1n1, util-linux, fastfetch]

  - name: A12 Vortex
    aliases: [Vortex]
    implementer: apple
    part: 0x00b
    note: OpenBLAS uses the name Vortex for the M1 as well.
    sources: [m1n1, util-linux, fastfetch]

  - name: A12 Tempest
    aliases: [Tempest]
    implementer: apple
    part: 0x00c
    sources: [m1n1, util-linux, fastfetch]

  - name: M9 Tempest
    aliases: [Tempest-M9]
    implementer: apple
    part: 0x00f
    sources: [m1n1, util-linux, fastfetch]

  - name: A12X Vortex
    aliases: [Vortex/Aruba]
    implementer: apple
    part: 0x010
    sources: [m1n1, util-linux, fastfetch]

  - name: A12X Tempest
    aliases: [Tempest/Aruba]
    implementer: apple
    part: 0x011
    sources: [m1n1, util-linux, fastfetch]

  - name: A13 Lightning
    aliases: [Lightning]
    implementer: apple
    part: 0x012
    note: A fork of GCC says apple-a12, but m1n1 finds this part in T8030, the A13.
    sources: [m1n1, util-linux, gcc, fastfetch]

  - name: A13 Thunder
    aliases: [Thunder]
    implementer: apple
    part: 0x013
    sources: [m1n1, util-linux, fastfetch]

  - name: A14 Icestorm
    aliases: [Icestorm-A14]
    implementer: apple
    part: 0x020
    note: Compilers tune for it as apple-m1, but m1n1 finds this part in T8101, the A14.
    sources: [m1n1, util-linux, gcc, llvm, hrw, fastfetch]

  - name: A14 Firestorm
    aliases: [Firestorm-A14]
    implementer: apple
    part: 0x021
    note: Compilers tune for it as apple-m1, but m1n1 finds this part in T8101, the A14.
    sources: [m1n1, util-linux, gcc, llvm, hrw, fastfetch]

  - name: M1 Icestorm
    aliases: [Icestorm-M1, Icestorm]
    implementer: apple
    part: 0x022
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M1 Firestorm
    aliases: [Firestorm-M1, Firestorm]
    implementer: apple
    part: 0x023
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M1 Pro Icestorm
    aliases: [Icestorm-M1-Pro, M1 Icestorm Pro]
    implementer: apple
    part: 0x024
    macros:
      part: APPLE_CPU_PART_M1_ICESTORM_PRO
      model: MIDR_APPLE_M1_ICESTORM_PRO
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M1 Pro Firestorm
    aliases: [Firestorm-M1-Pro, M1 Firestorm Pro]
    implementer: apple
    part: 0x025
    macros:
      part: APPLE_CPU_PART_M1_FIRESTORM_PRO
      model: MIDR_APPLE_M1_FIRESTORM_PRO
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M10 Thunder
    aliases: [Thunder-M10]
    implementer: apple
    part: 0x026
    sources: [m1n1, util-linux, fastfetch]

  - name: M1 Max Icestorm
    aliases: [Icestorm-M1-Max, M1 Icestorm Max]
    implementer: apple
    part: 0x028
    macros:
      part: APPLE_CPU_PART_M1_ICESTORM_MAX
      model: MIDR_APPLE_M1_ICESTORM_MAX
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M1 Max Firestorm
    aliases: [Firestorm-M1-Max, M1 Firestorm Max]
    implementer: apple
    part: 0x029
    macros:
      part: APPLE_CPU_PART_M1_FIRESTORM_MAX
      model: MIDR_APPLE_M1_FIRESTORM_MAX
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: A15 Blizzard
    aliases: [Blizzard-A15]
    implementer: apple
    part: 0x030
    note: Compilers tune for it as apple-m2, but m1n1 finds this part in T8110, the A15.
    sources: [m1n1, util-linux, gcc, llvm, hrw, fastfetch]

  - name: A15 Avalanche
    aliases: [Avalanche-A15]
    implementer: apple
    part: 0x031
    note: Compilers tune for it as apple-m2, but m1n1 finds this part in T8110, the A15.
    sources: [m1n1, util-linux, gcc, llvm, hrw, fastfetch]

  - name: M2 Blizzard
    aliases: [Blizzard-M2, Blizzard]
    implementer: apple
    part: 0x032
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M2 Avalanche
    aliases: [Avalanche-M2, Avalanche]
    implementer: apple
    part: 0x033
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M2 Pro Blizzard
    aliases: [Blizzard-M2-Pro, M2 Blizzard Pro]
    implementer: apple
    part: 0x034
    macros:
      part: APPLE_CPU_PART_M2_BLIZZARD_PRO
      model: MIDR_APPLE_M2_BLIZZARD_PRO
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M2 Pro Avalanche
    aliases: [Avalanche-M2-Pro, M2 Avalanche Pro]
    implementer: apple
    part: 0x035
    macros:
      part: APPLE_CPU_PART_M2_AVALANCHE_PRO
      model: MIDR_APPLE_M2_AVALANCHE_PRO
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: A16 Sawtooth
    aliases: [Sawtooth-A16]
    implementer: apple
    part: 0x036
    sources: [util-linux, fastfetch]

  - name: A16 Everest
    aliases: [Everest-A16]
    implementer: apple
    part: 0x037
    sources: [util-linux, fastfetch]

  - name: M2 Max Blizzard
    aliases: [Blizzard-M2-Max, M2 Blizzard Max]
    implementer: apple
    part: 0x038
    macros:
      part: APPLE_CPU_PART_M2_BLIZZARD_MAX
      model: MIDR_APPLE_M2_BLIZZARD_MAX
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M2 Max Avalanche
    aliases: [Avalanche-M2-Max, M2 Avalanche Max]
    implementer: apple
    part: 0x039
    macros:
      part: APPLE_CPU_PART_M2_AVALANCHE_MAX
      model: MIDR_APPLE_M2_AVALANCHE_MAX
    sources: [linux-7.1.5, m1n1, util-linux, gcc, llvm, cpuinfo]

  - name: M3 Sawtooth
    aliases: [T8122 Sawtooth]
    implementer: apple
    part: 0x042
    sources: [linux-patches, m1n1, gcc, cpuinfo]

  - name: M3 Everest
    aliases: [T8122 Everest]
    implementer: apple
    part: 0x043
    sources: [linux-patches, m1n1, gcc, cpuinfo]

  - name: M3 Pro Sawtooth
    aliases: [Sawtooth-M3-Pro, M3 Sawtooth Pro]
    implementer: apple
    part: 0x044
    macros:
      part: APPLE_CPU_PART_M3_SAWTOOTH_PRO
      model: MIDR_APPLE_M3_SAWTOOTH_PRO
    sources: [linux-patches, m1n1, gcc, cpuinfo]

  - name: M3 Pro Everest
    aliases: [Everest-M3-Pro, M3 Everest Pro]
    implementer: apple
    part: 0x045
    macros:
      part: APPLE_CPU_PART_M3_EVEREST_PRO
      model: MIDR_APPLE_M3_EVEREST_PRO
    sources: [linux-patches, m1n1, gcc, cpuinfo]

  - name: M11 Sawtooth
    aliases: [Sawtooth-M11]
    implementer: apple
    part: 0x046
    sources: [fastfetch]

  - name: M3 Max Sawtooth
    aliases: [Sawtooth-M3-Max, M3 Sawtooth Max]
    implementer: apple
    part: 0x048
    macros:
      part: APPLE_CPU_PART_M3_SAWTOOTH_MAX
      model: MIDR_APPLE_M3_SAWTOOTH_MAX
    sources: [linux-patches, m1n1, gcc, llvm, cpuinfo, fastfetch]

  - name: M3 Max Everest
    aliases: [Everest-M3-Max, M3 Everest Max]
    implementer: apple
    part: 0x049
    macros:
      part: APPLE_CPU_PART_M3_EVEREST_MAX
      model: MIDR_APPLE_M3_EVEREST_MAX
    sources: [linux-patches, m1n1, gcc, llvm, cpuinfo, fastfetch]

  - name: M4 Donan ECore
    aliases: [T8132 Donan ECore]
    implementer: apple
    part: 0x052
    sources: [linux-patches, m1n1, gcc, cpuinfo]

  - name: M4 Donan PCore
    aliases: [T8132 Donan PCore]
    implementer: apple
    part: 0x053
    sources: [linux-patches, m1n1, gcc, cpuinfo]

  - name: M4 Pro Brava ECore
    aliases: [T6040 Brava Chop ECore]
    implementer: apple
    part: 0x054
    sources: [m1n1, gcc]

  - name: M4 Pro Brava PCore
    aliases: [T6040 Brava Chop PCore]
    implementer: apple
    part: 0x055
    sources: [m1n1, gcc]

  - name: M4 Max Brava ECore
    aliases: [T6041 Brava ECore]
    implementer: apple
    part: 0x058
    sources: [m1n1, gcc]

  - name: M4 Max Brava PCore
    aliases: [T6041 Brava PCore]
    implementer: apple
    part: 0x059
    sources: [m1n1, gcc]

  - name: A18 Pro Tahiti ECore
    aliases: [T8140 Tahiti ECore]
    implementer: apple
    part: 0x060
    sources: [linux-patches, m1n1]

  - name: A18 Pro Tahiti PCore
    aliases: [T8140 Tahiti PCore]
    implementer: apple
    part: 0x061
    sources: [linux-patches, m1n1]

  - name: M5 Hidra ECore
    aliases: [T8142 Hidra ECore]
    implementer: apple
    part: 0x062
    sources: [m1n1, gcc]

  - name: M5 Hidra PCore
    aliases: [T8142 Hidra PCore]
    implementer: apple
    part: 0x063
    sources: [m1n1, gcc]

  - name: M5 Pro Sotra MCore
    aliases: [T6050 Sotra MCore]
    implementer: apple
    part: 0x064
    sources: [linux-patches, m1n1, gcc]

  - name: M5 Pro Sotra PCore
    aliases: [T6050 Sotra PCore]
    implementer: apple
    part: 0x065
    sources: [linux-patches, m1n1, gcc]

  - name: M5 SotraC MCore
    aliases: [T6051 SotraC MCore]
    implementer: apple
    part: 0x068
    sources: [m1n1, gcc]

  - name: M5 SotraC PCore
    aliases: [T6051 SotraC PCore]
    implementer: apple
    part: 0x069
    sources: [m1n1, gcc]
