# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: ampereonex
    folder: ampere/ampereonex
    extends: [ampereone]
    note: >-
      Linux writes many of AmpereOne's metrics again for this core, with the factor of 100 moved
      into the unit. They give the same results, so they are inherited.
    sources: [linux-7.1.5]
    without: [
      BUS_ACCESS_SHARED, BUS_ACCESS_NOT_SHARED, BUS_ACCESS_NORMAL, BUS_ACCESS_PERIPH,
      UNALIGNED_LD_SPEC, UNALIGNED_ST_SPEC, UNALIGNED_LDST_SPEC, NOP_SPEC, L1_PFETCH_LD_GEN,
      L1_PFETCH_LD_FILL, L1_PFETCH_L2_REQ, L1_PFETCH_DIST_RST, L1_PFETCH_DIST_INC,
      L1_PFETCH_ENTRY_TRAINED, L2C_PIPE_REPLAY,
      ]
    architectural: [
      L1D_CACHE_REFILL_WR, L1D_TLB_RD, L1D_TLB_WR, L2D_TLB_REFILL_RD, L2D_TLB_REFILL_WR, L2D_TLB_RD,
      L2D_TLB_WR, CSDB_SPEC, EXC_SMC, BR_SKIP_RETIRED, BR_IMMED_TAKEN_RETIRED,
      BR_INDNR_TAKEN_RETIRED, BR_IMMED_PRED_RETIRED, BR_IMMED_MIS_PRED_RETIRED, BR_IND_PRED_RETIRED,
      BR_IND_MIS_PRED_RETIRED, BR_RETURN_PRED_RETIRED, BR_RETURN_MIS_PRED_RETIRED,
      BR_INDNR_PRED_RETIRED, BR_INDNR_MIS_PRED_RETIRED, BR_TAKEN_PRED_RETIRED,
      BR_TAKEN_MIS_PRED_RETIRED, BR_SKIP_PRED_RETIRED, BR_SKIP_MIS_PRED_RETIRED, BR_PRED_RETIRED,
      BR_IND_RETIRED, BRB_FILTRATE, L1D_CACHE_RW, L1D_CACHE_PRFM, L1D_CACHE_REFILL_PRFM,
      STALL_FRONTEND_TLB, STALL_BACKEND_TLB,
      ]
    events:
      - {name: LD_RETIRED, code: 0x06,
         description: "Retired instructions that read memory. Erratum AC04_CPU_21 makes the count
           unreliable."}
      - {name: L1D_CACHE_INVAL, code: 0x48,
         description: "L1 data lines invalidated, as by cache maintenance. Erratum AC04_CPU_1
           makes the count unreliable."}
      - {name: GPC_FLUSH_MEM_FAULT, code: 0x121, topic: pipeline,
         description: "Pipeline flushes because memory accesses ran in the wrong order.",
         note: "Linux also lists 0x121 as BPU_FLUSH_MEM_FAULT. That is taken for a slip, and is no
           alias: this name is AmpereOne's too, and matches GPC_FLUSH at 0x120."}
      - {name: ICF_PREFETCH_DISPATCH, code: 0xd106,
         description: "Prefetches of code that went out to L2."}
      - {name: ICF_PREFETCH_DROPPED_NO_UPGRADE, code: 0xd107,
         description: "Prefetched code thrown away on arrival, since a request in flight cannot be
           upgraded."}
      - {name: ICF_PREFETCH_DROPPED_TLB_MISS, code: 0xd108, topic: tlb,
         description: "Prefetches of code that had no translation in the TLB."}
      - {name: ICF_PREFETCH_DROPPED_DUPLICATE, code: 0xd109,
         description: "Prefetches of code given up as duplicates."}
      - {name: ICF_PREFETCH_DROPPED_CACHE_HIT, code: 0xd10a,
         description: "Prefetches of code given up as the line was already cached."}
      - {name: ASE_SCALAR_SPEC, code: 0xd210, topic: spec_operation,
         description: "Scalar forms of Neon, wrong paths included."}
      - {name: ASE_VECTOR_SPEC, code: 0xd211, topic: spec_operation,
         description: "Vector forms of Neon, wrong paths included."}
      - {name: GPC_CPM_TRIGGER, code: 0xd502,
         description: "Alarms from the monitor that checks that the core makes progress."}
      - {name: L1_PREFETCH_LD_GEN, code: 0xd606, topic: cache,
         description: "Prefetches for loads that the L1 prefetcher started."}
      - {name: L1_PREFETCH_LD_FILL, code: 0xd607, topic: cache,
         description: "Lines that the L1 prefetcher brought into L1 for loads."}
      - {name: L1_PREFETCH_L2_REQ, code: 0xd608, topic: cache,
         description: "Prefetches for loads that the L1 prefetcher aimed at L2."}
      - {name: L1_PREFETCH_DIST_RST, code: 0xd609, topic: cache,
         description: "Times that the L1 prefetcher went back to its starting distance."}
      - {name: L1_PREFETCH_DIST_INC, code: 0xd60a, topic: cache,
         description: "Times that the L1 prefetcher began to run further ahead."}
      - {name: L1_PREFETCH_ENTRY_TRAINED, code: 0xd60b, topic: cache,
         description: "Patterns that the L1 prefetcher finished learning."}
      - {name: L1D_CACHE_REFILL_RW, code: 0xd60e, topic: l1d_cache,
         description: "L1 data cache fills for loads and stores."}
      - {name: MMU_D_TRANS_CACHE_HIT_S1L2_WALK, code: 0xd801, topic: tlb,
         description: "Walks for data helped by a cached level 2 entry of stage 1."}
      - {name: MMU_D_TRANS_CACHE_HIT_S1L1_WALK, code: 0xd802, topic: tlb,
         description: "Walks for data helped by a cached level 1 entry of stage 1."}
      - {name: MMU_D_TRANS_CACHE_HIT_S1L0_WALK, code: 0xd803, topic: tlb,
         description: "Walks for data helped by a cached level 0 entry of stage 1."}
      - {name: MMU_D_TRANS_CACHE_HIT_S2L2_WALK, code: 0xd804, topic: tlb,
         description: "Walks for data helped by a cached level 2 entry of stage 2."}
      - {name: MMU_D_TRANS_CACHE_HIT_S2L1_WALK, code: 0xd805, topic: tlb,
         description: "Walks for data helped by a cached level 1 entry of stage 2."}
      - {name: MMU_D_TRANS_CACHE_HIT_S2L0_WALK, code: 0xd806, topic: tlb,
         description: "Walks for data helped by a cached level 0 entry of stage 2."}
      - {name: MMU_D_S1_WALK_CACHE_LOOKUP, code: 0xd807, topic: tlb,
         description: "Look-ups, for data, among cached stage 1 table entries."}
      - {name: MMU_D_S1_WALK_CACHE_REFILL, code: 0xd808, topic: tlb,
         description: "Stage 1 table entries cached during walks for data."}
      - {name: MMU_D_S2_WALK_CACHE_LOOKUP, code: 0xd809, topic: tlb,
         description: "Look-ups, for data, among cached stage 2 table entries."}
      - {name: MMU_D_S2_WALK_CACHE_REFILL, code: 0xd80a, topic: tlb,
         description: "Stage 2 table entries cached during walks for data."}
      - {name: MMU_I_TRANS_CACHE_HIT_S1L2_WALK, code: 0xd901, topic: tlb,
         description: "Walks for fetches helped by a cached level 2 entry of stage 1."}
      - {name: MMU_I_TRANS_CACHE_HIT_S1L1_WALK, code: 0xd902, topic: tlb,
         description: "Walks for fetches helped by a cached level 1 entry of stage 1."}
      - {name: MMU_I_TRANS_CACHE_HIT_S1L0_WALK, code: 0xd903, topic: tlb,
         description: "Walks for fetches helped by a cached level 0 entry of stage 1."}
      - {name: MMU_I_TRANS_CACHE_HIT_S2L2_WALK, code: 0xd904, topic: tlb,
         description: "Walks for fetches helped by a cached level 2 entry of stage 2."}
      - {name: MMU_I_TRANS_CACHE_HIT_S2L1_WALK, code: 0xd905, topic: tlb,
         description: "Walks for fetches helped by a cached level 1 entry of stage 2."}
      - {name: MMU_I_TRANS_CACHE_HIT_S2L0_WALK, code: 0xd906, topic: tlb,
         description: "Walks for fetches helped by a cached level 0 entry of stage 2."}
      - {name: MMU_I_S1_WALK_CACHE_LOOKUP, code: 0xd907, topic: tlb,
         description: "Look-ups, for fetches, among cached stage 1 table entries."}
      - {name: MMU_I_S1_WALK_CACHE_REFILL, code: 0xd908, topic: tlb,
         description: "Stage 1 table entries cached during walks for fetches."}
      - {name: MMU_I_S2_WALK_CACHE_LOOKUP, code: 0xd909, topic: tlb,
         description: "Look-ups, for fetches, among cached stage 2 table entries."}
      - {name: MMU_I_S2_WALK_CACHE_REFILL, code: 0xd90a, topic: tlb,
         description: "Stage 2 table entries cached during walks for fetches."}
      - {name: MSC_ETM_COMMIT_STALL, code: 0xda00, topic: trace,
         description: "Cycles in which commit is held so that the trace unit can keep up."}
    metrics:
      - name: ase_scalar_mix
        description: The share of Neon's scalar forms in speculative micro-operations.
        groups: [Instructions]
        unit: percent of operations
        scale: 100
        formula: ASE_SCALAR_SPEC / OP_SPEC
        note: Linux's unit speaks of cache accesses, but the formula divides by operations.
      - name: ase_vector_mix
        description: The share of Neon's vector forms in speculative micro-operations.
        groups: [Instructions]
        unit: percent of operations
        scale: 100
        formula: ASE_VECTOR_SPEC / OP_SPEC
        note: Linux's unit speaks of cache accesses, but the formula divides by operations.
      - name: l1d_cache_access_demand
        description: The share of loads and stores in L1 data cache look-ups.
        groups: [Cache]
        unit: percent of cache accesses
        scale: 100
        formula: L1D_CACHE_RW / L1D_CACHE
      - name: l1d_cache_access_prefetches
        description: The share of prefetch instructions in L1 data cache look-ups.
        groups: [Cache]
        unit: percent of cache accesses
        scale: 100
        formula: L1D_CACHE_PRFM / L1D_CACHE
      - name: l1d_cache_demand_misses
        description: Fills for loads and stores, against all L1 data cache look-ups.
        groups: [Cache]
        unit: percent of cache accesses
        scale: 100
        formula: L1D_CACHE_REFILL_RW / L1D_CACHE
      - name: l1d_cache_demand_misses_read
        description: Fills for reads, against all L1 data cache look-ups.
        groups: [Cache]
        unit: percent of cache accesses
        scale: 100
        formula: L1D_CACHE_REFILL_RD / L1D_CACHE
      - name: l1d_cache_demand_misses_write
        description: Fills for writes, against all L1 data cache look-ups.
        groups: [Cache]
        unit: percent of cache accesses
        scale: 100
        formula: L1D_CACHE_REFILL_WR / L1D_CACHE
      - name: l1d_cache_prefetch_misses
        description: Fills for prefetch instructions, against all L1 data cache look-ups.
        groups: [Cache]
        unit: percent of cache accesses
        scale: 100
        formula: L1D_CACHE_REFILL_PRFM / L1D_CACHE
