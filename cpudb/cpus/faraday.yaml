# yaml-language-server: $schema=../schema.json

# These cores predate the 0xf architecture field that a model macro assumes, so they have none.

implementers:
  - key: faraday
    name: Faraday
    id: 0x66

cpus:
  - name: FA526
    implementer: faraday
    part: 0x526
    macros:
      model: none
    sources: [util-linux, fastfetch]

  - name: FA626
    implementer: faraday
    part: 0x626
    macros:
      model: none
    sources: [util-linux, fastfetch]
