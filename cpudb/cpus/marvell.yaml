# yaml-language-server: $schema=../schema.json

# A model macro assumes 0xf in the architecture field, so cores with another value have none.

implementers:
  - key: marvell
    name: Marvell
    id: 0x56

cpus:
  - name: Feroceon 88FR131
    implementer: marvell
    part: 0x131
    macros:
      model: none
    sources: [util-linux, hrw, fastfetch]

  - name: PJ4
    aliases: [PJ4B]
    implementer: marvell
    part: 0x581
    sources: [util-linux, cpuinfo, hrw, fastfetch]

  - name: PJ4B-MP
    implementer: marvell
    part: 0x584
    sources: [util-linux, cpuinfo, hrw, fastfetch]
