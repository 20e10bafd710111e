# yaml-language-server: $schema=../schema.json

# These cores predate the 0xf architecture field that a model macro assumes, so they have none.

implementers:
  - key: intel
    name: Intel
    id: 0x69

cpus:
  - name: i80200
    implementer: intel
    part: 0x200
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA250A
    implementer: intel
    part: 0x210
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA210A
    implementer: intel
    part: 0x212
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: i80321-400
    implementer: intel
    part: 0x242
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: i80321-600
    implementer: intel
    part: 0x243
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA250B
    implementer: intel
    part: 0x290
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA210B
    implementer: intel
    part: 0x292
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: i80321-400-B0
    implementer: intel
    part: 0x2c2
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: i80321-600-B0
    implementer: intel
    part: 0x2c3
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA250C
    aliases: [PXA255]
    implementer: intel
    part: 0x2d0
    macros:
      model: none
    note: PXA26x chips report this part or 0x290.
    sources: [util-linux, fastfetch]

  - name: PXA210C
    implementer: intel
    part: 0x2d2
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA27x
    implementer: intel
    part: 0x411
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: IXP425-533
    aliases: [IPX425-533]
    implementer: intel
    part: 0x41c
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: IXP425-400
    aliases: [IPX425-400]
    implementer: intel
    part: 0x41d
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: IXP425-266
    aliases: [IPX425-266]
    implementer: intel
    part: 0x41f
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA32x
    implementer: intel
    part: 0x682
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA930
    aliases: [PXA935]
    implementer: intel
    part: 0x683
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA30x
    implementer: intel
    part: 0x688
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: PXA31x
    implementer: intel
    part: 0x689
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: SA-1110
    implementer: intel
    part: 0xb11
    macros:
      model: none
    sources: [linux-arm32, util-linux, fastfetch]

  - name: IXP1200
    aliases: [IPX1200]
    implementer: intel
    part: 0xc12
    macros:
      model: none
    sources: [util-linux, fastfetch]
