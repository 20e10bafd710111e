# yaml-language-server: $schema=../schema.json

spe_encodings:
  - name: common
    former_perf_lists: [neoverse_spe]
    values:
      - value: 0x0
        name: L1D
        level: l1
        snoop: none
        description: Own level 1 data cache
      - value: 0x8
        name: L2
        level: l2
        snoop: none
        description: Own level 2 cache
      - value: 0x9
        name: PEER_CORE
        level: l2
        peer: true
        description: Another core's cache
      - value: 0xa
        name: LOCAL_CLUSTER
        level: l3
        peer: true
        description: A cache in this cluster
      - value: 0xb
        name: SYS_CACHE
        level: l3
        snoop: hit
        description: System-level cache
      - value: 0xc
        name: PEER_CLUSTER
        level: l3
        peer: true
        description: A cache in another cluster
      - value: 0xd
        name: REMOTE
        peer: true
        remote: true
        description: Another chip
      - value: 0xe
        name: DRAM
        level: ram
        snoop: none
        description: Local memory
    sources: [linux-7.1.5]
