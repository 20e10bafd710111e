# yaml-language-server: $schema=../schema.json

spe_encodings:
  - name: ampereone
    unlisted_stores_use_events: true
    values:
      - value: 0x0
        name: LOCAL_CHIP_CACHE_OR_DEVICE
        level: l2
        peer: true
        description: Another cache or a device on this chip
      - value: 0x3
        name: SLC
        level: l3
        snoop: hit
        description: System-level cache
      - value: 0x5
        name: REMOTE_CHIP_CACHE
        peer: true
        remote: true
        description: A cache on another chip
      - value: 0x7
        name: DDR
        level: ram
        snoop: none
        description: Memory
      - value: 0x8
        name: L1D
        level: l1
        snoop: none
        description: Own level 1 data cache
      - value: 0x9
        name: L2D
        level: l2
        snoop: none
        description: Own level 2 cache
    sources: [linux-7.1.5]
