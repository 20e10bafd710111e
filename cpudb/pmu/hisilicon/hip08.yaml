# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: hip08
    folder: hisilicon/hip08
    note: >-
      Linux lists none of the architectural events; those that its metrics use are added. The
      metrics also use codes that have no published name, written here as perf's raw events. Linux
      shows the metrics as fractions; the formulas are the same, scaled to percent.
    sources: [linux-7.1.5]
    architectural: [
      INST_RETIRED, BR_MIS_PRED, CPU_CYCLES, INST_SPEC, L2I_CACHE, L2I_CACHE_REFILL, L2I_TLB_REFILL,
      L2I_TLB, L1D_CACHE_RD, L1D_CACHE_WR, L1D_CACHE_REFILL_RD, L1D_CACHE_REFILL_WR,
      L1D_CACHE_WB_VICTIM, L1D_CACHE_WB_CLEAN, L1D_CACHE_INVAL, L1D_TLB_REFILL_RD,
      L1D_TLB_REFILL_WR, L1D_TLB_RD, L1D_TLB_WR, L2D_CACHE_RD, L2D_CACHE_WR, L2D_CACHE_REFILL_RD,
      L2D_CACHE_REFILL_WR, L2D_CACHE_WB_VICTIM, L2D_CACHE_WB_CLEAN, L2D_CACHE_INVAL,
      ]
    events:
      - {name: L1I_CACHE_PRF, code: 0x102e, topic: l1i_cache,
         description: "L1 instruction cache look-ups for prefetches."}
      - {name: L1I_CACHE_PRF_REFILL, code: 0x102f, topic: l1i_cache,
         description: "Prefetches that did not find their line in the L1 instruction cache."}
      - {name: IQ_IS_EMPTY, code: 0x1043,
         description: "Time with no instruction queued."}
      - {name: IF_IS_STALL, code: 0x1044, topic: stall,
         description: "Cycles in which fetch is held up."}
      - {name: FETCH_BUBBLE, code: 0x2014,
         description: "Gaps in the supply of instructions while there was room for them; the basis
           of frontend_bound."}
      - {name: PRF_REQ, code: 0x6013,
         description: "Prefetches that the load-store unit asked for."}
      - {name: HIT_ON_PRF, code: 0x6014,
         description: "Accesses that found data brought in by a prefetch."}
      - {name: EXE_STALL_CYCLE, code: 0x7001, topic: stall,
         description: "Cycles that issue three micro-operations or fewer."}
      - {name: MEM_STALL_ANYLOAD, code: 0x7004, topic: stall,
         description: "Time with nothing issued while a load is pending."}
      - {name: MEM_STALL_L1MISS, code: 0x7006, topic: stall,
         description: "Time with nothing issued while a load waits on an L1 miss."}
      - {name: MEM_STALL_L2MISS, code: 0x7007, topic: stall,
         description: "Time with nothing issued while a load waits on L3, having missed L1 and
           L2."}
    metrics:
      - name: frontend_bound
        scale: 100
        formula: FETCH_BUBBLE / (4 * CPU_CYCLES)
      - name: backend_bound
        scale: 100
        formula: 1 - (frontend_bound + bad_speculation + retiring)
      - name: bad_speculation
        description: Share of slots spent on work that was thrown away.
        scale: 100
        formula: (INST_SPEC - INST_RETIRED) / (4 * CPU_CYCLES)
      - name: retiring
        scale: 100
        formula: INST_RETIRED / (CPU_CYCLES * 4)
      - name: bp_misp_flush
        description: Estimated share of cycles lost to mispredicted branches, at 5 cycles each.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: BR_MIS_PRED * 5 / CPU_CYCLES
      - name: branch_mispredicts
        description: The part of bad_speculation put down to branches, by their share of flushes.
        groups: [TopdownL2]
        unit: percent of slots
        scale: 100
        formula: bad_speculation * BR_MIS_PRED / (BR_MIS_PRED + r2013)
      - name: core_bound
        description: >-
          Share of cycles with execution held up by something other than loads and stores.
        groups: [TopdownL2]
        unit: percent of cycles
        scale: 100
        formula: (EXE_STALL_CYCLE - (MEM_STALL_ANYLOAD + r7005)) / CPU_CYCLES
      - name: divider
        description: Share of cycles stalled on division.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: r7002 / CPU_CYCLES
      - name: exe_ports_util
        description: >-
          What is left of core_bound without divider and fsu_stall, put down to the execution ports.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: core_bound - divider - fsu_stall
      - name: fetch_bandwidth_bound
        description: The part of frontend_bound that fetch latency does not explain.
        groups: [TopdownL2]
        unit: percent of slots
        scale: 100
        formula: frontend_bound - fetch_latency_bound
      - name: fetch_latency_bound
        description: The part of frontend_bound that comes of waiting for fetches.
        groups: [TopdownL2]
        unit: percent of slots
        scale: 100
        formula: r201d / CPU_CYCLES
      - name: fsu_stall
        description: Share of cycles stalled on the floating-point and SIMD unit.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: r7003 / CPU_CYCLES
      - name: idle_by_icache_miss
        description: >-
          Estimated share of cycles lost to fetch misses, at 15 cycles for an L2 hit and 100 for a
          miss.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: ((L2I_CACHE - L2I_CACHE_REFILL) * 15 + L2I_CACHE_REFILL * 100) / CPU_CYCLES
      - name: idle_by_itlb_miss
        description: >-
          Estimated share of cycles lost to fetch translations, at 15 cycles for an L2 TLB hit and
          100 for a miss.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: ((L2I_TLB - L2I_TLB_REFILL) * 15 + L2I_TLB_REFILL * 100) / CPU_CYCLES
      - name: indirect_branch
        description: How many of the mispredictions are of indirect branches.
        groups: [TopdownL3]
        unit: percent of mispredictions
        scale: 100
        formula: r1010 / BR_MIS_PRED
      - name: l1_bound
        description: Share of cycles stalled on loads that have not missed L1.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: (MEM_STALL_ANYLOAD - MEM_STALL_L1MISS) / CPU_CYCLES
      - name: l2_bound
        description: Share of cycles stalled on loads that missed L1 but not L2.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: (MEM_STALL_L1MISS - MEM_STALL_L2MISS) / CPU_CYCLES
      - name: machine_clears
        description: The part of bad_speculation that branches do not explain.
        groups: [TopdownL2]
        unit: percent of slots
        scale: 100
        formula: bad_speculation - branch_mispredicts
      - name: mem_bound
        description: Share of cycles stalled on loads that missed L2.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: MEM_STALL_L2MISS / CPU_CYCLES
      - name: memory_bound
        description: Share of cycles with execution held up by a load or store.
        groups: [TopdownL2]
        unit: percent of cycles
        scale: 100
        formula: (MEM_STALL_ANYLOAD + r7005) / CPU_CYCLES
      - name: nuke_flush
        description: >-
          How many of the out-of-order flushes are of the kind that HiSilicon calls a nuke.
        groups: [TopdownL3]
        unit: percent of flushes
        scale: 100
        formula: r2012 / r2013
      - name: ooo_flush
        description: >-
          Estimated share of cycles lost to flushes by the out-of-order engine, at 5 cycles each.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: r2013 * 5 / CPU_CYCLES
      - name: other_branch
        description: >-
          How many of the mispredictions are of branches that are not indirect and neither push nor
          pop.
        groups: [TopdownL3]
        unit: percent of mispredictions
        scale: 100
        formula: (BR_MIS_PRED - r1010 - r1013 - r1016 - r100d) / BR_MIS_PRED
      - name: other_flush
        description: How many of the out-of-order flushes are not nukes.
        groups: [TopdownL3]
        unit: percent of flushes
        scale: 100
        formula: 1 - nuke_flush
      - name: pc_buffer_stall
        description: Share of cycles stalled on the buffer of program counters.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: r2005 / CPU_CYCLES
      - name: pop_branch
        description: How many of the mispredictions are of branches that pop a return address.
        groups: [TopdownL3]
        unit: percent of mispredictions
        scale: 100
        formula: r100d / BR_MIS_PRED
      - name: ptag_stall
        description: Share of cycles stalled on what HiSilicon calls Ptags.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: (r2006 + r2007 + r2008) / CPU_CYCLES
      - name: push_branch
        description: How many of the mispredictions are of branches that push a return address.
        groups: [TopdownL3]
        unit: percent of mispredictions
        scale: 100
        formula: (r1013 + r1016) / BR_MIS_PRED
      - name: rob_stall
        description: Share of cycles stalled on the reorder buffer.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: r2004 / CPU_CYCLES
      - name: saveopq_stall
        description: Share of cycles stalled on the queue that HiSilicon calls SaveOpQ.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: r201e / CPU_CYCLES
      - name: sp_flush
        description: >-
          Estimated share of cycles lost to flushes by the static predictor, at 5 cycles each.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: r1001 * 5 / CPU_CYCLES
      - name: store_bound
        description: Share of cycles stalled on stores.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: r7005 / CPU_CYCLES
      - name: sync_stall
        description: Share of cycles stalled on synchronization.
        groups: [TopdownL3]
        unit: percent of cycles
        scale: 100
        formula: r2010 / CPU_CYCLES
