# yaml-language-server: $schema=../schema.json

implementers:
  - key: phytium
    name: Phytium
    id: 0x70

cpus:
  - name: FTC310
    aliases: [FTC303]
    implementer: phytium
    part: 0x303
    note: >-
      Not settled: util-linux, fastfetch and the SoC table say FTC310, and a patch to deepin's
      kernel FTC303.
    sources: [util-linux, hrw, fastfetch]

  - name: FTC660
    aliases: [FT-1500A]
    implementer: phytium
    part: 0x660
    sources: [util-linux, openeuler, hrw, fastfetch, openblas]

  - name: FTC661
    aliases: [FT-2000AHK]
    implementer: phytium
    part: 0x661
    sources: [util-linux, openeuler, hrw, fastfetch, openblas]

  - name: FTC662
    aliases: [FT-2000+]
    implementer: phytium
    part: 0x662
    sources: [util-linux, openeuler, hrw, fastfetch, openblas]

  - name: FTC663
    aliases: [FT-2004, FT-2500]
    implementer: phytium
    part: 0x663
    note: openEuler names the chips, two of which have this core.
    sources: [util-linux, openeuler, hrw, fastfetch, openblas]

  - name: FTC664
    implementer: phytium
    part: 0x664
    sources: [util-linux, hrw, fastfetch]

  - name: FTC862
    implementer: phytium
    part: 0x862
    sources: [util-linux, openeuler, hrw, fastfetch]
