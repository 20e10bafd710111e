# yaml-language-server: $schema=../schema.json

implementers:
  - key: hxt
    name: HXT
    id: 0x68

cpus:
  - name: Phecda
    implementer: hxt
    part: 0x000
    sources: [gcc]
