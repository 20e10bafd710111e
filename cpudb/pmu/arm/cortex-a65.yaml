# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: cortex-a65-e1
    extends: [cortex-a55-a65-common]
    sources: [linux-7.1.5, arm-data]
    architectural: [UNALIGNED_LD_SPEC, UNALIGNED_ST_SPEC, UNALIGNED_LDST_SPEC, ISB_SPEC]
    events:
      - {name: STB_STALL, code: 0xc0, topic: pipeline,
         description: "Merges in the store buffer; despite the name, Arm describes no stall."}
      - {name: BIU_EXT_MEM_REQ, code: 0xc1, topic: memory,
         description: "Requests that left the core for memory."}
      - {name: BIU_EXT_MEM_REQ_NC, code: 0xc2, topic: memory,
         description: "Requests that left the core for memory that may not be cached."}
      - {name: L1D_PREF_LINE_FILL, code: 0xc3, topic: l1d_cache,
         description: "Lines that the prefetcher brought into the L1 data cache."}
      - {name: L2D_PREF_LINE_FILL, code: 0xc4, topic: l2_cache,
         description: "Prefetches into the L2 cache; whether it counts depends on how the caches
           are configured."}
      - {name: L3_PREF_LINE_FILL, code: 0xc5, topic: l3_cache,
         description: "Lines that the hardware prefetcher brought into L3."}
      - {name: L1D_WS_MODE_ENTER, code: 0xc6, topic: l1d_cache,
         description: "Times that the core began to stream writes past the L1 data cache."}
      - {name: L1D_WS_MODE, code: 0xc7, topic: l1d_cache,
         description: "Activity while streaming writes bypass the L1 data cache."}
      - {name: L2D_WS_MODE, code: 0xc8, topic: l2_cache,
         description: "Cycles in which streaming writes bypass the L2 cache."}
      - {name: L3D_WS_MODE, code: 0xc9, topic: l3_cache,
         description: "Cycles in which streaming writes bypass the L3 cache."}
      - {name: TLB_L2TLB_LLWALK_ACCESS, code: 0xca, topic: tlb,
         description: "Look-ups in the walk cache for last-level page tables."}
      - {name: TLB_L2TLB_LLWALK_REFILL, code: 0xcb, topic: tlb,
         description: "Fills of the walk cache for last-level page tables."}
      - {name: TLB_L2TLB_L2WALK_ACCESS, code: 0xcc, topic: tlb,
         description: "Look-ups in the walk cache for level 2 tables, made after the last-level
           one missed."}
      - {name: TLB_L2TLB_L2WALK_REFILL, code: 0xcd, topic: tlb,
         description: "Fills of the walk cache for level 2 tables."}
      - {name: TLB_L2TLB_S2_ACCESS, code: 0xce, topic: tlb,
         description: "Look-ups in the cache of stage 2 translations; one walk may make several."}
      - {name: TLB_L2TLB_S2_REFILL, code: 0xcf, topic: tlb,
         description: "Fills of the cache of stage 2 translations; one walk may make several."}
      - {name: IFU_IC_MISS_WAIT, code: 0xd0, topic: pipeline,
         description: "Instruction cache misses met by the fetch unit's prefetch block."}
      - {name: IFU_IUTLB_MISS_WAIT, code: 0xd1, topic: tlb,
         description: "Cycles that a fetch waits for the L2 TLB, having missed the first."}
      - {name: IFU_MICRO_COND_MISPRED, code: 0xd2, topic: branch,
         description: "Times that the main predictor disagreed with the micro-predictor on a
           direction."}
      - {name: IFU_MICRO_CADDR_MISPRED, code: 0xd3, topic: branch,
         description: "Times that the main predictor disagreed with the micro-predictor on a
           target."}
      - {name: IFU_MICRO_HIT, code: 0xd4, topic: branch,
         description: "Hits in the micro-predictor that steered fetch at once."}
      - {name: IFU_MICRO_NEG_HIT, code: 0xd6, topic: branch,
         description: "Hits in the micro-predictor's negative cache."}
      - {name: IFU_MICRO_CORRECTION, code: 0xd7, topic: branch,
         description: "Corrections of the micro-predictor."}
      - {name: IFU_MICRO_NO_INSTR1, code: 0xd8, topic: branch,
         description: "Missed chances to queue a second instruction, since it did not follow the
           first in memory."}
      - {name: IFU_MICRO_NO_PRED, code: 0xd9, topic: branch,
         description: "Look-ups for which the micro-predictor had nothing."}
      - {name: IFU_FLUSHED_TLB_MISS, code: 0xda, topic: tlb,
         description: "Flushes of this thread that a TLB miss caused."}
      - {name: IFU_FLUSHED_EXCL_TLB_MISS, code: 0xdb, topic: tlb,
         description: "Flushes of this thread for any cause but a TLB miss."}
      - {name: IFU_ALL_THRDS_RDY, code: 0xdc, topic: pipeline,
         description: "Times that both hardware threads were ready to fetch."}
      - {name: IFU_WIN_ARB_OTHER_RDY, code: 0xdd, topic: pipeline,
         description: "Times that this thread won fetch from a sibling that was also ready."}
      - {name: IFU_WIN_ARB_OTHER_ACT, code: 0xde, topic: pipeline,
         description: "Times that this thread won fetch while its sibling was awake, ready or
           not."}
      - {name: IFU_NOT_RDY_FOR_ARB, code: 0xdf, topic: pipeline,
         description: "Times that this thread was passed over for fetch as not ready, as during a
           miss."}
      - {name: IFU_GOTO_IDLE, code: 0xe0, topic: pipeline,
         description: "Times that this thread went into deep sleep and gave up some resources."}
      - {name: IFU_IC_LOOKUP_UNDER_MISS, code: 0xe1, topic: pipeline,
         description: "Instruction cache look-ups while the sibling thread had a miss pending."}
      - {name: IFU_IC_MISS_UNDER_MISS, code: 0xe2, topic: pipeline,
         description: "Instruction cache misses while the sibling thread had a miss pending."}
      - {name: IFU_INSTR_PUSHED, code: 0xe3, topic: pipeline,
         description: "Instructions that this thread added to the instruction queue."}
      - {name: IFU_IC_LF_SP, code: 0xe4, topic: pipeline,
         description: "Lines fetched into the instruction cache on speculation."}
      - {name: DPU_BR_COND_RETIRED, code: 0xe8, topic: branch,
         description: "Retired branches that depend on a condition."}
      - {name: DPU_BR_IND_MIS, code: 0xe9, topic: branch,
         description: "Retired branches through a register that the predictor got wrong."}
      - {name: DPU_BR_COND_MIS, code: 0xea, topic: branch,
         description: "Retired conditional branches that the predictor got wrong."}
      - {name: DPU_MEM_ERR_IFU, code: 0xeb, topic: memory,
         description: "RAM errors of any kind in the fetch unit."}
      - {name: DPU_MEM_ERR_DCU, code: 0xec, topic: memory,
         description: "RAM errors of any kind in the data cache unit."}
      - {name: DPU_MEM_ERR_TLB, code: 0xed, topic: tlb,
         description: "RAM errors of any kind in the TLB."}
      - {name: L2_L1D_CACHE_WB_UNATT, code: 0xf0, topic: l2_cache,
         description: "L1 data write-backs forced by another agent's coherency request."}
      - {name: L2_L2D_CACHE_UNATT, code: 0xf1, topic: l2_cache,
         description: "L2 look-ups for another agent's coherency request."}
      - {name: L2_L2D_CACHE_RD_UNATT, code: 0xf2, topic: l2_cache,
         description: "L2 reads for another agent's coherency request."}
      - {name: L2_L3D_CACHE_UNATT, code: 0xf3, topic: l3_cache,
         description: "L3 look-ups for another agent's coherency request."}
      - {name: L2_L3D_CACHE_RD_UNATT, code: 0xf4, topic: l3_cache,
         description: "L3 reads for another agent's coherency request."}
      - {name: L2_L3D_CACHE_ALLOC_UNATT, code: 0xf5, topic: l3_cache,
         description: "Lines placed in L3, with no need to read them, for another agent's
           coherency request."}
      - {name: L2_L3D_CACHE_REFILL_UNATT, code: 0xf6, topic: l3_cache,
         description: "L3 fills for another agent's coherency request."}
      - {name: L2D_CACHE_STASH_DROPPED, code: 0xf7, topic: l2_cache,
         description: "Requests from outside to stash a line in L2 that were discarded for want of
           a buffer."}
