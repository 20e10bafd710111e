# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: cortex-a55-a65-common
    extends: [armv8-base]
    note: The architectural events of both in-order lines of Armv8.2.
    architectural: [
      LD_RETIRED, ST_RETIRED, PC_WRITE_RETIRED, BR_IMMED_RETIRED, BR_RETURN_RETIRED, MEMORY_ERROR,
      INST_SPEC, TTBR_WRITE_RETIRED, L2D_CACHE_ALLOCATE, BR_RETIRED, BR_MIS_PRED_RETIRED,
      STALL_FRONTEND, STALL_BACKEND, L1D_TLB, L1I_TLB, L3D_CACHE_ALLOCATE, L3D_CACHE_REFILL,
      L3D_CACHE, L2D_TLB_REFILL, L2D_TLB, DTLB_WALK, ITLB_WALK, LL_CACHE_RD, LL_CACHE_MISS_RD,
      REMOTE_ACCESS_RD, L1D_CACHE_RD, L1D_CACHE_WR, L1D_CACHE_REFILL_RD, L1D_CACHE_REFILL_WR,
      L1D_CACHE_REFILL_INNER, L1D_CACHE_REFILL_OUTER, L2D_CACHE_RD, L2D_CACHE_WR,
      L2D_CACHE_REFILL_RD, L2D_CACHE_REFILL_WR, BUS_ACCESS_RD, BUS_ACCESS_WR, MEM_ACCESS_RD,
      MEM_ACCESS_WR, LD_SPEC, ST_SPEC, LDST_SPEC, DP_SPEC, ASE_SPEC, VFP_SPEC, CRYPTO_SPEC,
      BR_IMMED_SPEC, BR_RETURN_SPEC, EXC_IRQ, EXC_FIQ, L3D_CACHE_RD, L3D_CACHE_REFILL_RD,
      ]

  - name: cortex-a55
    extends: [cortex-a55-a65-common]
    sources: [linux-7.1.5, arm-data]
    architectural: [UNALIGNED_LDST_RETIRED, PC_WRITE_SPEC]
    events:
      - {name: L3D_CACHE_REFILL_PREFETCH, code: 0xc0, topic: l3_cache,
         description: "Lines that the hardware prefetcher brought into L3."}
      - {name: L2D_CACHE_REFILL_PREFETCH, code: 0xc1, topic: l2_cache,
         description: "Prefetches into the L2 cache; whether it counts depends on how the caches
           are configured."}
      - {name: L1D_CACHE_REFILL_PREFETCH, code: 0xc2, topic: l1d_cache,
         description: "Lines that the prefetcher brought into the L1 data cache."}
      - {name: L2D_WS_MODE, code: 0xc3, topic: l2_cache,
         description: "Cycles in which streaming writes bypass the L2 cache."}
      - {name: L1D_WS_MODE_ENTRY, code: 0xc4, topic: l1d_cache,
         description: "Times that the core began to stream writes past the L1 data cache."}
      - {name: L1D_WS_MODE, code: 0xc5, topic: l1d_cache,
         description: "Cycles in which streaming writes bypass the L1 data cache."}
      - {name: PREDECODE_ERROR, code: 0xc6,
         description: "Errors found in pre-decoded instructions."}
      - {name: L3D_WS_MODE, code: 0xc7, topic: l3_cache,
         description: "Cycles in which streaming writes bypass the L3 cache."}
      - {name: BR_COND_PRED, code: 0xc9, topic: branch,
         description: "Retired branches that the direction predictor handles."}
      - {name: BR_INDIRECT_MIS_PRED, code: 0xca, topic: branch,
         description: "Retired branches through a register whose direction or target was predicted
           wrongly."}
      - {name: BR_INDIRECT_ADDR_MIS_PRED, code: 0xcb, topic: branch,
         description: "Retired branches through a register that jumped as predicted, but to
           another target."}
      - {name: BR_COND_MIS_PRED, code: 0xcc, topic: branch,
         description: "Retired conditional branches whose direction was predicted wrongly."}
      - {name: BR_INDIRECT_ADDR_PRED, code: 0xcd, topic: branch,
         description: "Retired branches through a register that jumped as predicted, whatever the
           target."}
      - {name: BR_RETURN_ADDR_PRED, code: 0xce, topic: branch,
         description: "Retired returns that jumped as predicted, whatever the target."}
      - {name: BR_RETURN_ADDR_MIS_PRED, code: 0xcf, topic: branch,
         description: "Retired returns that went elsewhere than the return stack predicted."}
      - {name: L2D_LLWALK_TLB, code: 0xd0, topic: tlb,
         description: "Look-ups in the walk cache for last-level page tables."}
      - {name: L2D_LLWALK_TLB_REFILL, code: 0xd1, topic: tlb,
         description: "Fills of the walk cache for last-level page tables."}
      - {name: L2D_L2WALK_TLB, code: 0xd2, topic: tlb,
         description: "Look-ups in the walk cache for level 2 tables, made after the last-level
           one missed."}
      - {name: L2D_L2WALK_TLB_REFILL, code: 0xd3, topic: tlb,
         description: "Fills of the walk cache for level 2 tables."}
      - {name: L2D_S2_TLB, code: 0xd4, topic: tlb,
         description: "Look-ups in the cache of stage 2 translations; one walk may make several."}
      - {name: L2D_S2_TLB_REFILL, code: 0xd5, topic: tlb,
         description: "Fills of the cache of stage 2 translations; one walk may make several."}
      - {name: L2D_CACHE_STASH_DROPPED, code: 0xd6, topic: l2_cache,
         description: "Requests from outside to stash a line in L2 that were discarded for want of
           a buffer."}
      - {name: STALL_FRONTEND_CACHE, code: 0xe1, topic: stall,
         description: "Cycles with no instruction queued while a fetch waits on a cache miss."}
      - {name: STALL_FRONTEND_TLB, code: 0xe2, topic: stall,
         description: "Cycles with no instruction queued while a fetch waits on an L1 TLB miss."}
      - {name: STALL_FRONTEND_PDERR, code: 0xe3, topic: stall,
         description: "Cycles with no instruction queued while a pre-decode error is put right."}
      - {name: STALL_BACKEND_ILOCK, code: 0xe4, topic: stall,
         description: "Cycles in which issue waits for an operand; stalls in write-back are left
           out."}
      - {name: STALL_BACKEND_ILOCK_AGU, code: 0xe5, topic: stall,
         description: "Cycles in which a load or store waits for the operands of its address."}
      - {name: STALL_BACKEND_ILOCK_FPU, code: 0xe6, topic: stall,
         description: "Cycles in which issue waits on a floating-point or Neon dependency."}
      - {name: STALL_BACKEND_LD, code: 0xe7, topic: stall,
         description: "Cycles in which a load holds up the write-back stage."}
      - {name: STALL_BACKEND_ST, code: 0xe8, topic: stall,
         description: "Cycles in which a store holds up the write-back stage."}
      - {name: STALL_BACKEND_LD_CACHE, code: 0xe9, topic: stall,
         description: "Cycles in which write-back waits for a load that missed the cache or may
           not use it."}
      - {name: STALL_BACKEND_LD_TLB, code: 0xea, topic: stall,
         description: "Cycles in which write-back waits for a load's L1 TLB miss."}
      - {name: STALL_BACKEND_ST_STB, code: 0xeb, topic: stall,
         description: "Cycles in which write-back waits for room in the store buffer."}
      - {name: STALL_BACKEND_ST_TLB, code: 0xec, topic: stall,
         description: "Cycles in which write-back waits for a store's L1 TLB miss."}

  - name: cortex-a510
    extends: [cortex-a55]
    note: >-
      PMU_OVFS and PMU_HOVFS are in Arm's list and in Linux 6.12, but not in 7.1.5. Arm's list is
      taken.
    sources: [linux-7.1.5, arm-data]
    without: [
      SW_INCR, UNALIGNED_LDST_RETIRED, L3D_CACHE_ALLOCATE, L3D_CACHE_REFILL,
      L3D_CACHE_REFILL_PREFETCH, PREDECODE_ERROR, L2D_LLWALK_TLB, L2D_LLWALK_TLB_REFILL,
      L2D_L2WALK_TLB, L2D_L2WALK_TLB_REFILL, STALL_BACKEND_ILOCK_AGU, STALL_BACKEND_ILOCK_FPU,
      ]
    architectural: [
      L1D_CACHE_LMISS_RD, OP_RETIRED, OP_SPEC, STALL, STALL_SLOT_BACKEND, STALL_SLOT_FRONTEND,
      STALL_SLOT, STALL_BACKEND_MEM, L1I_CACHE_LMISS, L2D_CACHE_LMISS_RD, L3D_CACHE_LMISS_RD,
      TRB_WRAP, PMU_OVFS, TRB_TRIG, PMU_HOVFS, TRCEXTOUT0, TRCEXTOUT1, TRCEXTOUT2, TRCEXTOUT3,
      CTI_TRIGOUT4, CTI_TRIGOUT5, CTI_TRIGOUT6, CTI_TRIGOUT7, LDST_ALIGN_LAT, LD_ALIGN_LAT,
      ST_ALIGN_LAT, MEM_ACCESS_CHECKED, MEM_ACCESS_CHECKED_RD, MEM_ACCESS_CHECKED_WR,
      SVE_INST_RETIRED, SVE_INST_SPEC, FP_HP_SPEC, FP_SP_SPEC, FP_DP_SPEC, ASE_SVE_INT8_SPEC,
      ASE_SVE_INT16_SPEC, ASE_SVE_INT32_SPEC, ASE_SVE_INT64_SPEC,
      ]
    events:
      - {name: LL_WS_MODE, code: 0xc8, topic: ll_cache,
         description: "Cycles in which streaming writes bypass the last cache before memory."}
      - {name: L2D_WALK_TLB, code: 0xd0, topic: tlb,
         description: "Look-ups in the cache of partial page-table walks."}
      - {name: L2D_WALK_TLB_REFILL, code: 0xd1, topic: tlb,
         description: "Fills of the cache of partial page-table walks."}
      - {name: STALL_BACKEND_ILOCK_ADDR, code: 0xe5, topic: stall,
         description: "Cycles in which a load or store waits for the operands of its address."}
      - {name: STALL_BACKEND_ILOCK_VPU, code: 0xe6, topic: stall,
         description: "Cycles in which issue waits on a dependency in the vector unit."}
      - {name: STALL_BACKEND_VPU_HAZARD, code: 0xed, topic: stall,
         description: "Cycles lost to the other core of the complex, which shares the vector
           unit."}
      - {name: STALL_SLOT_BACKEND_ILOCK, code: 0xee, topic: stall,
         description: "Issue slots left empty while an operation waits for an operand."}

  - name: cortex-a520
    extends: [cortex-a510]
    sources: [arm-data]
    without: [
      L2D_CACHE_REFILL_PREFETCH, L1D_CACHE_REFILL_PREFETCH, BR_COND_PRED, BR_INDIRECT_MIS_PRED,
      BR_INDIRECT_ADDR_MIS_PRED, BR_COND_MIS_PRED, BR_INDIRECT_ADDR_PRED, BR_RETURN_ADDR_PRED,
      BR_RETURN_ADDR_MIS_PRED, STALL_FRONTEND_CACHE, STALL_FRONTEND_PDERR, STALL_BACKEND_LD,
      STALL_BACKEND_LD_CACHE, STALL_BACKEND_LD_TLB, STALL_BACKEND_ST_STB, STALL_BACKEND_ST_TLB,
      STALL_BACKEND_VPU_HAZARD,
      ]
    architectural: [
      SW_INCR, STREX_FAIL_SPEC, STREX_SPEC, BR_INDNR_TAKEN_RETIRED, BR_IMMED_PRED_RETIRED,
      BR_IMMED_MIS_PRED_RETIRED, BR_RETURN_PRED_RETIRED, BR_RETURN_MIS_PRED_RETIRED,
      BR_INDNR_PRED_RETIRED, BR_INDNR_MIS_PRED_RETIRED, BR_PRED_RETIRED, BR_IND_RETIRED,
      INST_FETCH_PERCYC, MEM_ACCESS_RD_PERCYC, INST_FETCH, BUS_REQ_RD_PERCYC, DTLB_WALK_PERCYC,
      ITLB_WALK_PERCYC, DTLB_HWUPD, ITLB_HWUPD, DTLB_STEP, ITLB_STEP, DTLB_WALK_LARGE,
      ITLB_WALK_LARGE, DTLB_WALK_SMALL, ITLB_WALK_SMALL, DTLB_WALK_RW, L1D_CACHE_HWPRF,
      L2D_CACHE_HWPRF, L3D_CACHE_HWPRF, STALL_FRONTEND_MEMBOUND, STALL_FRONTEND_L1I,
      STALL_FRONTEND_MEM, STALL_FRONTEND_TLB, STALL_FRONTEND_CPUBOUND, STALL_FRONTEND_FLOW,
      STALL_FRONTEND_FLUSH, STALL_BACKEND_MEMBOUND, STALL_BACKEND_L1D, STALL_BACKEND_TLB,
      STALL_BACKEND_ST, STALL_BACKEND_BUSY, STALL_BACKEND_ILOCK, BUS_REQ_RD, L1D_CACHE_REFILL_HWPRF,
      L2D_CACHE_REFILL_HWPRF, DTLB_WALK_HWPRF,
      ]
    events:
      - {name: L1D_TLB_REFILL_ETS, code: 0xd7, topic: tlb,
         description: "L1 data TLB fills caused by a replay for Enhanced Translation
           Synchronization."}
      - {name: L2D_CACHE_REFILL_HWPRF_SPATIAL, code: 0xda, topic: l2_cache,
         description: "L2 fills that the spatial prefetcher asked for."}
      - {name: L2D_CACHE_REFILL_HWPRF_OFFSET, code: 0xdb, topic: l2_cache,
         description: "L2 fills that the offset prefetcher asked for."}
      - {name: L2D_CACHE_REFILL_HWPRF_PATTERN, code: 0xdc, topic: l2_cache,
         description: "L2 fills that the pattern prefetcher asked for."}
      - {name: L2D_CACHE_REFILL_HWPRF_TLBD, code: 0xdd, topic: tlb,
         description: "L2 fills that the prefetcher of page-table entries asked for."}
      - {name: L3D_CACHE_HWPRF_STRIDE, code: 0xde, topic: l3_cache,
         description: "L3 look-ups that the stride prefetcher started."}
      - {name: L3D_CACHE_HWPRF_OFFSET, code: 0xdf, topic: l3_cache,
         description: "L3 look-ups that the offset prefetcher started."}
      - {name: STALL_BACKEND_BUSY_VPU_HAZARD, code: 0xed, topic: stall,
         description: "Cycles lost to the other core of the complex, which shares the vector
           unit."}
      - {name: INST_SPEC_LDST_NUKE, code: 0xf0, topic: pipeline,
         description: "Instructions run again because two reads went out of order."}
