# Invented cores, so that the checker's tests do not move with the real database.
format: 1
version: "0"

implementers:
  - {key: acme, name: Acme, id: 0x7a}
  - {key: zed, name: Zed, id: 0x7b}

cpus:
  - name: Ant
    implementer: acme
    part: 0x101
    macros: {former: [ACME_CPU_PART_EMMET]}
    spe: {data_source: common}
    pmu: {events: ant, slots: 4}
  - {name: Pismire, implementer: acme, part: 0x101, alias_of: Ant}
  - name: Bee
    implementer: acme
    part: 0x102
    spe: {data_source: common}
    pmu: {events: bee, folders: [acme/ant-bee], slots: 4}
  - {name: Cricket, implementer: acme, part: 0x103}
  - {name: Dragonfly, implementer: acme, part: 0x104, spe: {data_source: common}, pmu: {events: bee}}
  - {name: Yak, implementer: zed, part: 0x101, spe: {data_source: zed}}
  - {name: Zebu, implementer: zed, part: 0x200, variants: {min: 0, max: 1}}
  - {name: Zorilla, implementer: zed, part: 0x200, variants: {min: 2, max: 15}, pmu: {events: zorilla}}

spe_encodings:
  - name: common
    former_perf_lists: [neoverse_spe]
    values: [{value: 0, name: L1D, level: l1}]
  - name: zed
    values: [{value: 0, name: PEER, level: l2, peer: true}]

architectural_events:
  - {name: INST_RETIRED, code: 0x8, topic: general, description: Instructions done.}
  - {name: CPU_CYCLES, code: 0x11, topic: general, description: Core clock cycles.}
  - {name: L2D_TLB, code: 0x2f, topic: tlb, description: Look-ups in the second TLB.}
  - {name: STALL_SLOT, code: 0x3f, topic: stall, description: Slots left empty.}
  - {name: STALL_FRONTEND_TLB, code: 0x815c, topic: stall, description: Fetch waits on a TLB.}

metrics:
  - {name: ipc, description: Instructions a cycle., formula: INST_RETIRED / CPU_CYCLES}
  - name: stalled
    description: Share of slots left empty.
    formula: "100 * STALL_SLOT / (CPU_CYCLES * #slots)"

event_sets:
  - name: ant
    architectural: [INST_RETIRED, CPU_CYCLES, STALL_SLOT]
    events:
      - {name: STALL_FRONTEND_TLB, code: 0xe2, description: Fetch waits on a TLB.}
      - {name: REPLAY, aliases: [RETRY], code: 0x1c0, description: Operations tried again.}
    metrics:
      - ipc
      - name: stalled
        earlier:
          - {before: r0p3, formula: "100 * (STALL_SLOT - CPU_CYCLES) / (CPU_CYCLES * #slots)"}
  - name: bee
    architectural: [INST_RETIRED, CPU_CYCLES]
    metrics: [ipc]
  - name: zorilla
    architectural: [CPU_CYCLES]
