# yaml-language-server: $schema=../schema.json

spe_encodings:
  - name: hisi-hip
    perf_list: hisi_hip_ds_encoding_cpus
    values:
      - value: 0x0
        name: PEER_CPU
        level: l2
        peer: true
        description: Another core's cache
      - value: 0x1
        name: PEER_CPU_HITM
        level: l2
        snoop: hitm
        peer: true
        description: Another core's cache, modified
      - value: 0x2
        name: L3
        level: l3
        snoop: hit
        description: Level 3 cache
      - value: 0x3
        name: L3_HITM
        level: l3
        snoop: hitm
        description: Level 3 cache, modified
      - value: 0x4
        name: PEER_CLUSTER
        level: peer-cluster
        peer: true
        description: A cache in another cluster
      - value: 0x5
        name: PEER_CLUSTER_HITM
        level: peer-cluster
        snoop: hitm
        peer: true
        description: A cache in another cluster, modified
      - value: 0x6
        name: REMOTE_SOCKET
        level: remote-cache
        peer: true
        remote: true
        description: A cache on another socket
      - value: 0x7
        name: REMOTE_SOCKET_HITM
        level: remote-cache
        snoop: hitm
        peer: true
        remote: true
        description: A cache on another socket, modified
      - value: 0x8
        name: LOCAL_MEM
        level: ram
        snoop: none
        description: Local memory
      - value: 0x9
        name: REMOTE_MEM
        level: remote-ram
        remote: true
        description: Memory on another socket
      - value: 0xd
        name: NC_DEV
        level: io
        snoop: none
        description: Uncached memory or a device
      - value: 0x10
        name: L2
        level: l2
        snoop: none
        description: Own level 2 cache
      - value: 0x11
        name: L2_HITM
        level: l2
        snoop: hitm
        description: Own level 2 cache, modified
      - value: 0x12
        name: L1
        level: l1
        snoop: none
        description: Own level 1 data cache
    sources: [linux-7.1.5]
