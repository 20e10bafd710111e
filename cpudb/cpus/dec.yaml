# yaml-language-server: $schema=../schema.json

# These cores predate the 0xf architecture field that a model macro assumes, so they have none.

implementers:
  - key: dec
    name: DEC
    id: 0x44

cpus:
  - name: SA-110
    implementer: dec
    part: 0xa10
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: SA-1100
    implementer: dec
    part: 0xa11
    macros:
      model: none
    sources: [linux-arm32, util-linux, fastfetch]
