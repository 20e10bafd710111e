# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: neoverse-n2-v2-common
    extends: [cortex-a710, basic-metrics]
    note: >-
      The metrics listed here are in Linux only, apart from the four of level 1 topdown and
      sve_all_percentage.
    architectural: [SAMPLE_POP, SAMPLE_FEED, SAMPLE_FILTRATE, SAMPLE_COLLISION]
    metrics:
      - frontend_bound
      - bad_speculation
      - retiring
      - name: backend_bound
        formula: "100 * (STALL_SLOT_BACKEND / (CPU_CYCLES * #slots) - BR_MIS_PRED * 3 / CPU_CYCLES)"
      - name: branch_immed_spec_rate
        description: Direct branches' share of speculative work.
        groups: [Operation_Mix]
        unit: "%"
        scale: 100
        formula: BR_IMMED_SPEC / INST_SPEC
      - name: branch_indirect_spec_rate
        description: Indirect branches' share of speculative work.
        groups: [Operation_Mix]
        unit: "%"
        scale: 100
        formula: BR_INDIRECT_SPEC / INST_SPEC
      - name: branch_pki
        description: Branches in every 1000 retired instructions.
        groups: [MPKI, Branch_Effectiveness]
        unit: PKI
        formula: BR_RETIRED / INST_RETIRED * 1000
      - name: branch_return_spec_rate
        description: Function returns' share of speculative work.
        groups: [Operation_Mix]
        unit: "%"
        scale: 100
        formula: BR_RETURN_SPEC / INST_SPEC
      - name: ipc_rate
        description: How near ipc comes to the core's width.
        groups: [General]
        unit: "%"
        scale: 100
        formula: "ipc / #slots"
      - name: l3d_cache_miss_rate
        description: How often a look-up in L3 needs a fill.
        groups: [Miss_Ratio, L3_Cache_Effectiveness]
        unit: "%"
        scale: 100
        formula: L3D_CACHE_REFILL / L3D_CACHE
      - name: l3d_cache_mpki
        description: L3 fills in every 1000 retired instructions.
        groups: [MPKI, L3_Cache_Effectiveness]
        unit: MPKI
        formula: L3D_CACHE_REFILL / INST_RETIRED * 1000
      - retired_rate
      - name: spec_ipc
        description: Instructions executed in a cycle, wrong paths included.
        groups: [General]
        unit: per cycle
        formula: INST_SPEC / CPU_CYCLES
      - sve_all_percentage
      - wasted_rate

  - name: neoverse-n2
    extends: [neoverse-n2-v2-common]
    note: >-
      Before r0p3, STALL_SLOT and STALL_SLOT_FRONTEND count one slot too many in each cycle. Arm
      publishes a specification for each side of that revision, and both are taken.
    sources: [linux-7.1.5, arm-data, arm-telemetry]
    metrics:
      - name: frontend_bound
        earlier:
          - before: r0p3
            formula: "100 * ((STALL_SLOT_FRONTEND - CPU_CYCLES) / (#slots * CPU_CYCLES) - BR_MIS_PRED / CPU_CYCLES)"
      - name: bad_speculation
        earlier:
          - before: r0p3
            formula: "100 * ((1 - OP_RETIRED / OP_SPEC) * (1 - (STALL_SLOT - CPU_CYCLES) / (CPU_CYCLES * #slots)) + BR_MIS_PRED * 4 / CPU_CYCLES)"
      - name: retiring
        earlier:
          - before: r0p3
            formula: "100 * (OP_RETIRED / OP_SPEC * (1 - (STALL_SLOT - CPU_CYCLES) / (CPU_CYCLES * #slots)))"

  - name: neoverse-v2
    extends: [neoverse-n2-v2-common, vector-metrics]
    sources: [linux-7.1.5, arm-data, arm-telemetry]
