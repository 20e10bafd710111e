# yaml-language-server: $schema=../schema.json

implementers:
  - key: arm-china
    name: Arm China
    id: 0x63

cpus:
  - name: STAR-MC1
    aliases: [STAR]
    implementer: arm-china
    part: 0x132
    sources: [llvm, gator]

  - name: STAR 2
    implementer: arm-china
    part: 0xd24
    note: >-
      Only gator has this part, and only LLVM has 0xd25. Nothing shows that they are one core, so
      each keeps its source's name.
    sources: [gator]

  - name: STAR-MC3
    implementer: arm-china
    part: 0xd25
    note: "Not settled: only LLVM has it, and it may be the core that gator gives as 0xd24."
    sources: [llvm]
