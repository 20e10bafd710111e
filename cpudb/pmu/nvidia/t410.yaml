# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: t410
    folder: nvidia/t410
    extends: [stall-metrics]
    note: >-
      Linux has the groups L1D_Prefetcher_Effectiveness and L1I_Prefetcher_Effectiveness the wrong
      way round; here each metric is in the group of its cache.
    sources: [linux-7.1.5]
    architectural: [
      SW_INCR, L1I_CACHE_REFILL, L1I_TLB_REFILL, L1D_CACHE_REFILL, L1D_CACHE, L1D_TLB_REFILL,
      INST_RETIRED, EXC_TAKEN, EXC_RETURN, CID_WRITE_RETIRED, BR_IMMED_RETIRED, BR_RETURN_RETIRED,
      BR_MIS_PRED, CPU_CYCLES, BR_PRED, MEM_ACCESS, L1I_CACHE, L1D_CACHE_WB, L2D_CACHE,
      L2D_CACHE_REFILL, L2D_CACHE_WB, BUS_ACCESS, MEMORY_ERROR, INST_SPEC, TTBR_WRITE_RETIRED,
      BUS_CYCLES, BR_RETIRED, BR_MIS_PRED_RETIRED, STALL_FRONTEND, STALL_BACKEND, L1D_TLB, L1I_TLB,
      L3D_CACHE_ALLOCATE, L3D_CACHE_REFILL, L3D_CACHE, L2D_TLB_REFILL, L2D_TLB, REMOTE_ACCESS,
      DTLB_WALK, ITLB_WALK, LL_CACHE_RD, LL_CACHE_MISS_RD, L1D_CACHE_LMISS_RD, OP_RETIRED, OP_SPEC,
      STALL, STALL_SLOT_BACKEND, STALL_SLOT_FRONTEND, STALL_SLOT, L1D_CACHE_RD, L1D_CACHE_WR,
      L1D_CACHE_REFILL_RD, L1D_CACHE_REFILL_WR, L1D_CACHE_REFILL_INNER, L1D_CACHE_REFILL_OUTER,
      L1D_CACHE_WB_VICTIM, L1D_CACHE_WB_CLEAN, L1D_CACHE_INVAL, L1D_TLB_REFILL_RD,
      L1D_TLB_REFILL_WR, L1D_TLB_RD, L1D_TLB_WR, L2D_CACHE_RD, L2D_CACHE_WR, L2D_CACHE_REFILL_RD,
      L2D_CACHE_REFILL_WR, L2D_CACHE_WB_VICTIM, L2D_CACHE_WB_CLEAN, L2D_CACHE_INVAL,
      L2D_TLB_REFILL_RD, L2D_TLB_REFILL_WR, L2D_TLB_RD, L2D_TLB_WR, BUS_ACCESS_RD, BUS_ACCESS_WR,
      MEM_ACCESS_RD, MEM_ACCESS_WR, UNALIGNED_LD_SPEC, UNALIGNED_ST_SPEC, UNALIGNED_LDST_SPEC,
      LDREX_SPEC, STREX_PASS_SPEC, STREX_FAIL_SPEC, STREX_SPEC, LD_SPEC, ST_SPEC, LDST_SPEC,
      DP_SPEC, ASE_SPEC, VFP_SPEC, PC_WRITE_SPEC, CRYPTO_SPEC, BR_IMMED_SPEC, BR_RETURN_SPEC,
      BR_INDIRECT_SPEC, ISB_SPEC, DSB_SPEC, DMB_SPEC, CSDB_SPEC, EXC_UNDEF, EXC_SVC, EXC_PABORT,
      EXC_DABORT, EXC_IRQ, EXC_FIQ, EXC_SMC, EXC_HVC, EXC_TRAP_PABORT, EXC_TRAP_DABORT,
      EXC_TRAP_OTHER, EXC_TRAP_IRQ, EXC_TRAP_FIQ, RC_LD_SPEC, RC_ST_SPEC, L3D_CACHE_RD,
      L3D_CACHE_REFILL_RD, SAMPLE_POP, SAMPLE_FEED, SAMPLE_FILTRATE, SAMPLE_COLLISION, CNT_CYCLES,
      STALL_BACKEND_MEM, L1I_CACHE_LMISS, L2D_CACHE_LMISS_RD, L3D_CACHE_LMISS_RD, TRB_WRAP,
      TRCEXTOUT0, TRCEXTOUT1, TRCEXTOUT2, TRCEXTOUT3, CTI_TRIGOUT4, CTI_TRIGOUT5, CTI_TRIGOUT6,
      CTI_TRIGOUT7, LDST_ALIGN_LAT, LD_ALIGN_LAT, ST_ALIGN_LAT, SIMD_INST_SPEC, ASE_INST_SPEC,
      SVE_INST_SPEC, FP_HP_SPEC, FP_SP_SPEC, FP_DP_SPEC, INT_SPEC, SVE_PRED_SPEC,
      SVE_PRED_EMPTY_SPEC, SVE_PRED_FULL_SPEC, SVE_PRED_PARTIAL_SPEC, SVE_PRED_NOT_FULL_SPEC,
      PRF_SPEC, SVE_LDFF_SPEC, SVE_LDFF_FAULT_SPEC, FP_SCALE_OPS_SPEC, FP_FIXED_OPS_SPEC,
      FP_HP_SCALE_OPS_SPEC, FP_HP_FIXED_OPS_SPEC, FP_SP_SCALE_OPS_SPEC, FP_SP_FIXED_OPS_SPEC,
      FP_DP_SCALE_OPS_SPEC, FP_DP_FIXED_OPS_SPEC, ASE_SVE_INT8_SPEC, ASE_SVE_INT16_SPEC,
      ASE_SVE_INT32_SPEC, ASE_SVE_INT64_SPEC, BR_INDNR_TAKEN_RETIRED, BR_IMMED_PRED_RETIRED,
      BR_IMMED_MIS_PRED_RETIRED, BR_IND_PRED_RETIRED, BR_IND_MIS_PRED_RETIRED,
      BR_RETURN_PRED_RETIRED, BR_RETURN_MIS_PRED_RETIRED, BR_INDNR_PRED_RETIRED,
      BR_INDNR_MIS_PRED_RETIRED, BR_TAKEN_PRED_RETIRED, BR_TAKEN_MIS_PRED_RETIRED,
      BR_SKIP_PRED_RETIRED, BR_SKIP_MIS_PRED_RETIRED, BR_PRED_RETIRED, BR_IND_RETIRED, BRB_FILTRATE,
      INST_FETCH_PERCYC, MEM_ACCESS_RD_PERCYC, INST_FETCH, DTLB_WALK_PERCYC, ITLB_WALK_PERCYC,
      SAMPLE_FEED_BR, SAMPLE_FEED_LD, SAMPLE_FEED_ST, SAMPLE_FEED_OP, SAMPLE_FEED_EVENT,
      SAMPLE_FEED_LAT, L1D_TLB_RW, L1I_TLB_RD, L1D_TLB_PRFM, L1I_TLB_PRFM, DTLB_HWUPD, ITLB_HWUPD,
      DTLB_STEP, ITLB_STEP, DTLB_WALK_LARGE, ITLB_WALK_LARGE, DTLB_WALK_SMALL, ITLB_WALK_SMALL,
      DTLB_WALK_RW, ITLB_WALK_RD, DTLB_WALK_PRFM, ITLB_WALK_PRFM, L1D_CACHE_RW, L1I_CACHE_RD,
      L1D_CACHE_PRFM, L1I_CACHE_PRFM, L1D_CACHE_MISS, L1I_CACHE_HWPRF, L1D_CACHE_REFILL_PRFM,
      L1I_CACHE_REFILL_PRFM, L2D_CACHE_RW, L2D_CACHE_PRFM, L2D_CACHE_MISS, L2D_CACHE_REFILL_PRFM,
      L3D_CACHE_RW, L3D_CACHE_PRFM, L3D_CACHE_MISS, L3D_CACHE_REFILL_PRFM, L1D_CACHE_HWPRF,
      L2D_CACHE_HWPRF, L3D_CACHE_HWPRF, STALL_FRONTEND_MEMBOUND, STALL_FRONTEND_L1I,
      STALL_FRONTEND_MEM, STALL_FRONTEND_TLB, STALL_FRONTEND_CPUBOUND, STALL_FRONTEND_FLOW,
      STALL_FRONTEND_FLUSH, STALL_BACKEND_MEMBOUND, STALL_BACKEND_L1D, STALL_BACKEND_TLB,
      STALL_BACKEND_ST, STALL_BACKEND_CPUBOUND, STALL_BACKEND_BUSY, STALL_BACKEND_ILOCK,
      STALL_BACKEND_RENAME, L1I_CACHE_REFILL_HWPRF, L1D_CACHE_REFILL_HWPRF, L2D_CACHE_REFILL_HWPRF,
      L3D_CACHE_REFILL_HWPRF, L1I_CACHE_HIT_RD, L1D_CACHE_HIT_RW_FPRFM, L1D_CACHE_HIT_RW_FHWPRF,
      L1I_CACHE_HIT_RD_FPRF, L1D_CACHE_HIT_RW_FPRF, L1I_CACHE_HIT, L1I_CACHE_HIT_PRFM,
      L1I_LFB_HIT_RD, L1D_LFB_HIT_RW_FPRFM, L1D_LFB_HIT_RW_FHWPRF, L1D_LFB_HIT_RW_FPRF,
      L2D_CACHE_REFILL_PRF, L3D_CACHE_REFILL_PRF, FP_SP_FIXED_MIN_OPS_SPEC,
      FP_HP_FIXED_MIN_OPS_SPEC, FP_BF16_FIXED_MIN_OPS_SPEC, FP_FP8_FIXED_MIN_OPS_SPEC,
      FP_SP_SCALE_MIN_OPS_SPEC, FP_HP_SCALE_MIN_OPS_SPEC, FP_BF16_SCALE_MIN_OPS_SPEC,
      FP_FP8_SCALE_MIN_OPS_SPEC,
      ]
    events:
      - {name: L1I_PRFM_REQ_DROP, code: 0xe1, topic: misc,
         description: "Software prefetches of code that were given up."}
      - {name: L1_PF_REFILL, code: 0x100, topic: misc,
         description: "Lines that prefetches brought into L1."}
      - {name: L2D_CACHE_IF_REFILL, code: 0x108, topic: l2_cache,
         description: "L2 fills for demand fetches."}
      - {name: L2D_CACHE_TBW_REFILL, code: 0x109, topic: l2_cache,
         description: "L2 fills for the page-table walks of demand accesses."}
      - {name: L2D_CACHE_PF_REFILL, code: 0x10a, topic: l2_cache,
         description: "L2 fills for prefetches of any kind, into L1 or L2."}
      - {name: L2D_LFB_HIT_RWL1PRF_FHWPRF, code: 0x10b, topic: l2_cache,
         description: "Demand accesses and L1 prefetches that were first to catch up with an L2
           hardware prefetch on its way."}
      - {name: L1D_TLB_REFILL_RD_PF, code: 0x10e, topic: tlb,
         description: "L1 data TLB fills for prefetched reads."}
      - {name: L2TLB_PF_REFILL, code: 0x10f, topic: tlb,
         description: "L2 TLB fills for the MMU's own stream of prefetches."}
      - {name: SPEC_RET_STACK_FULL, code: 0x11d, topic: spec_operation,
         description: "Stalls of prediction with no room on the speculative return stack."}
      - {name: MOPS_SPEC, code: 0x11f, topic: spec_operation,
         description: "Macro-operations leaving the decoder, wrong paths included."}
      - {name: FLUSH, code: 0x120, topic: misc,
         description: "All pipeline flushes. Subtract BR_MIS_PRED for those made at commit."}
      - {name: FLUSH_MEM, code: 0x121, topic: misc,
         description: "Flushes at commit because memory accesses ran in the wrong order."}
      - {name: FLUSH_BAD_BRANCH, code: 0x122, topic: misc,
         description: "Flushes at commit because of a badly predicted branch."}
      - {name: FLUSH_STDBYPASS, code: 0x123, topic: misc,
         description: "Flushes at commit because an instruction had been pre-decoded wrongly."}
      - {name: FLUSH_ISB, code: 0x124, topic: misc,
         description: "Flushes at commit for an ISB, or an instruction that acts like one."}
      - {name: FLUSH_OTHER, code: 0x125, topic: misc,
         description: "Flushes at commit for hazards that have no event of their own."}
      - {name: STORE_STREAM, code: 0x126, topic: misc,
         description: "Lines written as a stream, without being cached."}
      - {name: NUKE_RAR, code: 0x127, topic: misc,
         description: "Work thrown away because a load overtook an earlier load."}
      - {name: NUKE_RAW, code: 0x128, topic: misc,
         description: "Work thrown away because a load overtook an earlier store to its address."}
      - {name: L1_PF_GEN_PAGE, code: 0x129, topic: misc,
         description: "Prefetches into L1 started in page mode."}
      - {name: L1_PF_GEN_STRIDE, code: 0x12a, topic: misc,
         description: "Prefetches into L1 started in stride mode."}
      - {name: L2_PF_GEN_LD, code: 0x12b, topic: misc,
         description: "Prefetches into L2 started for loads."}
      - {name: LS_PF_TRAIN_TABLE_ALLOC, code: 0x12d, topic: misc,
         description: "New entries in the data prefetcher's training table."}
      - {name: LS_PF_GEN_TABLE_ALLOC, code: 0x130, topic: misc,
         description: "Cycles that add to the table from which L2 prefetches are made."}
      - {name: LS_PF_GEN_TABLE_ALLOC_PF_PEND, code: 0x131, topic: misc,
         description: "Cycles in which a prefetch is lost because that table of L2 prefetches is
           full."}
      - {name: TBW, code: 0x132, topic: misc,
         description: "Walks of the page tables."}
      - {name: S1L2_HIT, code: 0x134, topic: misc,
         description: "Walks helped by a cached level 2 entry of stage 1."}
      - {name: S1L1_HIT, code: 0x135, topic: misc,
         description: "Walks helped by a cached level 1 entry of stage 1."}
      - {name: S1L0_HIT, code: 0x136, topic: misc,
         description: "Walks helped by a cached level 0 entry of stage 1."}
      - {name: S2L2_HIT, code: 0x137, topic: misc,
         description: "Walks helped by a cached level 2 entry of stage 2."}
      - {name: IPA_REQ, code: 0x138, topic: misc,
         description: "Look-ups among cached stage 2 translations."}
      - {name: IPA_REFILL, code: 0x139, topic: misc,
         description: "Stage 2 translations added to the translation cache."}
      - {name: S1_FLT, code: 0x13a, topic: misc,
         description: "Walks that faulted in stage 1."}
      - {name: S2_FLT, code: 0x13b, topic: misc,
         description: "Walks that faulted in stage 2."}
      - {name: COLT_REFILL, code: 0x13c, topic: misc,
         description: "TLB fills in which one entry covers several pages."}
      - {name: L1_PF_HIT, code: 0x145, topic: misc,
         description: "Prefetches into L1 whose line was already there."}
      - {name: L1_PF, code: 0x146, topic: misc,
         description: "Prefetches asked of L1."}
      - {name: CACHE_LS_REFILL, code: 0x147, topic: misc,
         description: "L2 fills for loads and stores."}
      - {name: CACHE_PF, code: 0x148, topic: misc,
         description: "Prefetches asked of L2."}
      - {name: CACHE_PF_HIT, code: 0x149, topic: misc,
         description: "Prefetches into L2 whose line was already there."}
      - {name: UNUSED_PF, code: 0x150, topic: misc,
         description: "Lines prefetched into L2 to no purpose."}
      - {name: PFT_SENT, code: 0x151, topic: misc,
         description: "Prefetch-target hints that L2 sent. Those that hit the system cache are
           neither useful nor dropped."}
      - {name: PFT_USEFUL, code: 0x152, topic: misc,
         description: "Prefetch-target hints from L2 that helped."}
      - {name: PFT_DROP, code: 0x153, topic: misc,
         description: "Prefetch-target hints from L2 that were discarded."}
      - {name: BUS_REQUEST_REQ, code: 0x154, topic: bus,
         description: "Requests put on the bus."}
      - {name: BUS_REQUEST_RETRY, code: 0x155, topic: bus,
         description: "Bus requests that had to be tried again."}
      - {name: FLAG_DISP_STALL, code: 0x158, topic: stall,
         description: "Stalls for want of a free register to rename the flags."}
      - {name: GEN_DISP_STALL, code: 0x159, topic: stall,
         description: "Stalls for want of a free general register to rename into."}
      - {name: VEC_DISP_STALL, code: 0x15a, topic: stall,
         description: "Stalls for want of a free vector register to rename into."}
      - {name: SX_IQ_STALL, code: 0x15c, topic: stall,
         description: "Stalls with no room in the issue queue for simple integer work."}
      - {name: MX_IQ_STALL, code: 0x15d, topic: stall,
         description: "Stalls with no room in the issue queue for complex integer work."}
      - {name: LS_IQ_STALL, code: 0x15e, topic: stall,
         description: "Stalls with no room in the issue queue for loads and stores."}
      - {name: VX_IQ_STALL, code: 0x15f, topic: stall,
         description: "Stalls with no room in the issue queue for vector work."}
      - {name: MCQ_FULL_STALL, code: 0x160, topic: stall,
         description: "Stalls with no room in the commit queue."}
      - {name: LRQ_FULL, code: 0x162, topic: misc,
         description: "Cycles with no room in the queue that NVIDIA calls the LRQ."}
      - {name: FETCH_FQ_EMPTY, code: 0x163, topic: misc,
         description: "Cycles with nothing queued for fetch."}
      - {name: FPG2, code: 0x164, topic: misc,
         description: "Times that the medium-range guard against livelock stepped in."}
      - {name: FPG, code: 0x165, topic: misc,
         description: "Times that the global guard against livelock stepped in."}
      - {name: DEADBLOCK, code: 0x172, topic: misc,
         description: "L2 lines evicted without their data, being judged unlikely to be used
           again."}
      - {name: PF_PRQ_ALLOC_PF_PEND, code: 0x173, topic: misc,
         description: "L1 prefetches that took the queue entry of one still waiting."}
      - {name: L1I_HWPRF_REQ_DROP, code: 0x174, topic: l1i_cache,
         description: "Hardware prefetches of code that were given up."}
      - {name: FETCH_ICACHE_INSTR, code: 0x178, topic: misc,
         description: "Instructions that the instruction cache supplied."}
      - {name: L2D_CACHE_HIT_RWL1PRF_FHWPRF, code: 0x179, topic: l2_cache,
         description: "First uses, on demand or by an L1 prefetch, of a line that an L2 hardware
           prefetch had brought in."}
      - {name: NEAR_CAS, code: 0x17b, topic: misc,
         description: "Compare-and-swaps done in the core, whatever the outcome."}
      - {name: NEAR_CAS_PASS, code: 0x17c, topic: misc,
         description: "Compare-and-swaps done in the core that wrote the new value."}
      - {name: FAR_CAS, code: 0x17d, topic: misc,
         description: "Compare-and-swaps sent out to be done elsewhere in the system."}
      - {name: BR_PRED_BTB_CTX_UPDATE, code: 0x17e, topic: branch,
         description: "Changes to the predictor's table of branch contexts."}
      - {name: BR_SPEC_PRED_TAKEN, code: 0x180, topic: spec_operation,
         description: "Predictions that a branch will jump."}
      - {name: BR_SPEC_PRED_TAKEN_FROM_L2BTB, code: 0x181, topic: spec_operation,
         description: "Predictions that a branch will jump, from the second-level target buffer."}
      - {name: BR_SPEC_PRED_TAKEN_MULTI, code: 0x182, topic: spec_operation,
         description: "Predictions that a branch with several targets will jump."}
      - {name: BR_SPEC_PRED_STATIC, code: 0x185, topic: spec_operation,
         description: "Predictions made only once the branch had been fetched."}
      - {name: L2_BTB_RELOAD_MAIN_BTB, code: 0x186, topic: misc,
         description: "Branches moved up from the second-level target buffer to the first, in
           exchange for another."}
      - {name: BR_MIS_PRED_DIR_RESOLVED, code: 0x188, topic: branch,
         description: "Resolved branches whose direction was predicted wrongly."}
      - {name: BR_MIS_PRED_DIR_UNCOND_RESOLVED, code: 0x189, topic: branch,
         description: "Resolved unconditional branches whose direction was predicted wrongly."}
      - {name: BR_MIS_PRED_DIR_UNCOND_DIRECT_RESOLVED, code: 0x18a, topic: branch,
         description: "Resolved unconditional direct branches whose direction was predicted
           wrongly."}
      - {name: BR_PRED_MULTI_RESOLVED, code: 0x18b, topic: branch,
         description: "Resolved branches that the predictor for several targets handled."}
      - {name: BR_MIS_PRED_MULTI_RESOLVED, code: 0x18c, topic: branch,
         description: "Resolved branches that the predictor for several targets got wrong."}
      - {name: L1_PF_GEN_MCMC, code: 0x18f, topic: misc,
         description: "Prefetches into L1 started by the engine that NVIDIA calls MCMC."}
      - {name: PF_MODE_0_CYCLES, code: 0x190, topic: misc,
         description: "Cycles with the prefetcher at the boldest of its four settings."}
      - {name: PF_MODE_1_CYCLES, code: 0x191, topic: misc,
         description: "Cycles with the prefetcher at the second boldest of its four settings."}
      - {name: PF_MODE_2_CYCLES, code: 0x192, topic: misc,
         description: "Cycles with the prefetcher at the second most cautious of its four
           settings."}
      - {name: PF_MODE_3_CYCLES, code: 0x193, topic: misc,
         description: "Cycles with the prefetcher at the most cautious of its four settings."}
      - {name: TXREQ_LIMIT_MAX_CYCLES, code: 0x194, topic: misc,
         description: "Cycles in which outgoing requests may fill L2's whole transaction queue."}
      - {name: TXREQ_LIMIT_3QUARTER_CYCLES, code: 0x195, topic: misc,
         description: "Cycles in which outgoing requests are capped at three quarters or more, but
           not all, of L2's queue."}
      - {name: TXREQ_LIMIT_HALF_CYCLES, code: 0x196, topic: misc,
         description: "Cycles in which outgoing requests are capped at half to three quarters of
           L2's queue."}
      - {name: TXREQ_LIMIT_1QUARTER_CYCLES, code: 0x197, topic: misc,
         description: "Cycles in which outgoing requests are capped at a quarter to half of L2's
           queue."}
      - {name: L2_CHI_CBUSY0, code: 0x198, topic: bus,
         description: "CHI responses whose sender rated its own load (CBusy) as 0, the lowest."}
      - {name: L2_CHI_CBUSY1, code: 0x199, topic: bus,
         description: "CHI responses whose sender rated its own load (CBusy) as 1."}
      - {name: L2_CHI_CBUSY2, code: 0x19a, topic: bus,
         description: "CHI responses whose sender rated its own load (CBusy) as 2."}
      - {name: L2_CHI_CBUSY3, code: 0x19b, topic: bus,
         description: "CHI responses whose sender rated its own load (CBusy) as 3, the highest."}
      - {name: PREFETCH_LATE_CMC, code: 0x19d, topic: misc,
         description: "Demand accesses that caught up with a line that the CMC prefetcher was
           still fetching."}
      - {name: PREFETCH_LATE_BO, code: 0x19e, topic: misc,
         description: "Demand accesses that caught up with a line that the BO prefetcher was still
           fetching."}
      - {name: PREFETCH_LATE_STRIDE, code: 0x19f, topic: misc,
         description: "Demand accesses that caught up with a line that the stride prefetcher was
           still fetching."}
      - {name: PREFETCH_LATE_SPATIAL, code: 0x1a0, topic: misc,
         description: "Demand accesses that caught up with a line that the spatial prefetcher was
           still fetching."}
      - {name: PREFETCH_LATE_TBW, code: 0x1a2, topic: misc,
         description: "Demand accesses that caught up with a line that the table-walk prefetcher
           was still fetching."}
      - {name: PREFETCH_LATE_PAGE, code: 0x1a3, topic: misc,
         description: "Demand accesses that caught up with a line that the page prefetcher was
           still fetching."}
      - {name: PREFETCH_LATE_GSMS, code: 0x1a4, topic: misc,
         description: "Demand accesses that caught up with a line that the GSMS prefetcher was
           still fetching."}
      - {name: PREFETCH_LATE_SIP_CONS, code: 0x1a5, topic: misc,
         description: "Demand accesses that caught up with a line that the SIP_CONS prefetcher was
           still fetching."}
      - {name: PREFETCH_REFILL_CMC, code: 0x1a6, topic: misc,
         description: "Lines that the CMC prefetcher brought into L2."}
      - {name: PREFETCH_REFILL_BO, code: 0x1a7, topic: misc,
         description: "Lines that the BO prefetcher brought into L2."}
      - {name: PREFETCH_REFILL_STRIDE, code: 0x1a8, topic: misc,
         description: "Lines that the stride prefetcher brought into L2."}
      - {name: PREFETCH_REFILL_SPATIAL, code: 0x1a9, topic: misc,
         description: "Lines that the spatial prefetcher brought into L2."}
      - {name: PREFETCH_REFILL_TBW, code: 0x1ab, topic: misc,
         description: "Lines that the table-walk prefetcher brought into L2."}
      - {name: PREFETCH_REFILL_PAGE, code: 0x1ac, topic: misc,
         description: "Lines that the page prefetcher brought into L2."}
      - {name: PREFETCH_REFILL_GSMS, code: 0x1ad, topic: misc,
         description: "Lines that the GSMS prefetcher brought into L2."}
      - {name: PREFETCH_REFILL_SIP_CONS, code: 0x1ae, topic: misc,
         description: "Lines that the SIP_CONS prefetcher brought into L2."}
      - {name: CACHE_HIT_LINE_PF_CMC, code: 0x1af, topic: misc,
         description: "Data accesses that hit an L2 line which the CMC prefetcher had brought in."}
      - {name: CACHE_HIT_LINE_PF_BO, code: 0x1b0, topic: misc,
         description: "Data accesses that hit an L2 line which the BO prefetcher had brought in."}
      - {name: CACHE_HIT_LINE_PF_STRIDE, code: 0x1b1, topic: misc,
         description: "Data accesses that hit an L2 line which the stride prefetcher had brought
           in."}
      - {name: CACHE_HIT_LINE_PF_SPATIAL, code: 0x1b2, topic: misc,
         description: "Data accesses that hit an L2 line which the spatial prefetcher had brought
           in."}
      - {name: CACHE_HIT_LINE_PF_TBW, code: 0x1b4, topic: misc,
         description: "Data accesses that hit an L2 line which the table-walk prefetcher had
           brought in."}
      - {name: CACHE_HIT_LINE_PF_PAGE, code: 0x1b5, topic: misc,
         description: "Data accesses that hit an L2 line which the page prefetcher had brought
           in."}
      - {name: CACHE_HIT_LINE_PF_GSMS, code: 0x1b6, topic: misc,
         description: "Data accesses that hit an L2 line which the GSMS prefetcher had brought
           in."}
      - {name: CACHE_HIT_LINE_PF_SIP_CONS, code: 0x1b7, topic: misc,
         description: "Data accesses that hit an L2 line which the SIP_CONS prefetcher had brought
           in."}
      - {name: L2D_CACHE_L1PRF, code: 0x1b8, topic: l2_cache,
         description: "L2 look-ups for L1 prefetches, software or hardware."}
      - {name: L2D_CACHE_REFILL_L1PRF, code: 0x1b9, topic: l2_cache,
         description: "L2 fills for L1 prefetches, software or hardware."}
      - {name: PREFETCH_LATE_STORE_ISSUE, code: 0x1ba, topic: misc,
         description: "Demand accesses that caught up with a line that the store-issue prefetcher
           was still fetching."}
      - {name: PREFETCH_LATE_STORE_STRIDE, code: 0x1bb, topic: misc,
         description: "Demand accesses that caught up with a line that the store-stride prefetcher
           was still fetching."}
      - {name: PREFETCH_LATE_PC_OFFSET, code: 0x1bc, topic: misc,
         description: "Demand accesses that caught up with a line that the PC-offset prefetcher
           was still fetching."}
      - {name: PREFETCH_LATE_IFUPF, code: 0x1bd, topic: misc,
         description: "Demand accesses that caught up with a line that the fetch unit's prefetcher
           was still fetching."}
      - {name: PREFETCH_REFILL_STORE_ISSUE, code: 0x1be, topic: misc,
         description: "Cache fills that the store-issue prefetcher asked for."}
      - {name: PREFETCH_REFILL_STORE_STRIDE, code: 0x1bf, topic: misc,
         description: "Cache fills that the store-stride prefetcher asked for."}
      - {name: PREFETCH_REFILL_PC_OFFSET, code: 0x1c0, topic: misc,
         description: "Cache fills that the PC-offset prefetcher asked for."}
      - {name: PREFETCH_REFILL_IFUPF, code: 0x1c1, topic: misc,
         description: "Cache fills that the fetch unit's prefetcher asked for."}
      - {name: CACHE_HIT_LINE_PF_STORE_ISSUE, code: 0x1c2, topic: misc,
         description: "First uses of a line that the store-issue prefetcher had brought in."}
      - {name: CACHE_HIT_LINE_PF_STORE_STRIDE, code: 0x1c3, topic: misc,
         description: "First uses of a line that the store-stride prefetcher had brought in."}
      - {name: CACHE_HIT_LINE_PF_PC_OFFSET, code: 0x1c4, topic: misc,
         description: "First uses of a line that the PC-offset prefetcher had brought in."}
      - {name: CACHE_HIT_LINE_PF_IFUPF, code: 0x1c5, topic: misc,
         description: "First uses of a line that the fetch unit's prefetcher had brought in."}
      - {name: L2_PF_GEN_ST_ISSUE, code: 0x1c6, topic: misc,
         description: "Prefetches into L2 that the store-issue prefetcher started."}
      - {name: L2_PF_GEN_ST_STRIDE, code: 0x1c7, topic: misc,
         description: "Prefetches into L2 that the store-stride prefetcher started."}
      - {name: L2_TQ_OUTSTANDING, code: 0x1cb, topic: misc,
         description: "This thread's entries in L2's transaction queue, summed over cycles."}
      - {name: TXREQ_LIMIT_COUNT_CYCLES, code: 0x1cc, topic: misc,
         description: "The cap on outgoing requests, summed over cycles."}
      - {name: L3DPRFM_TO_L2PRQ_CONVERTED, code: 0x1ce, topic: misc,
         description: "Software prefetches for L3 that were turned into entries of L2's prefetch
           queue."}
      - {name: PRD_DISP_STALL, code: 0x1cf, topic: stall,
         description: "Stalls for want of a free predicate register to rename into."}
      - {name: TLBI_LOCAL_SPEC, code: 0x1d0, topic: spec_operation,
         description: "TLB invalidations for this core alone, wrong paths included."}
      - {name: TLBI_BROADCAST_SPEC, code: 0x1d1, topic: spec_operation,
         description: "TLB invalidations that this core sends to all, wrong paths included."}
      - {name: DVM_TLBI_RCVD, code: 0x1d2, topic: misc,
         description: "Orders to invalidate TLB entries that reached this core from outside."}
      - {name: DSB_COMMITING_LOCAL_TLBI, code: 0x1d6, topic: misc,
         description: "Retired DSBs that completed one or more local TLB invalidations."}
      - {name: DSB_COMMITING_BROADCAST_TLBI, code: 0x1d7, topic: misc,
         description: "Retired DSBs that completed one or more broadcast TLB invalidations."}
      - {name: CSDB_STALL, code: 0x1e0, topic: stall,
         description: "Stalls of rename behind a CSDB barrier."}
      - {name: CPU_SLOT, code: 0x1e1, topic: general,
         description: "Pipeline slots that belong to this thread: all of them when alone, half
           under SMT."}
      - {name: STALL_SLOT_FRONTEND_WITHOUT_MISPRED, code: 0x1e2, topic: stall,
         description: "STALL_SLOT_FRONTEND without the four cycles after each misprediction or
           flush."}
      - {name: L1I_CACHE_REFILL_RD, code: 0x1e3, topic: l1i_cache,
         description: "L1 instruction cache fills for fetches, without prefetches."}
      - {name: BR_RGN_RECLAIM, code: 0x1e4, topic: branch,
         description: "Entries that the indirect predictor lost when a region was reused."}
      - {name: BR_SPEC_PRED_ALN_REDIR, code: 0x1e7, topic: spec_operation,
         description: "Redirections for alignment in the prediction pipeline."}
      - {name: L3D_CACHE_RWL1PRFL2PRF, code: 0x1e8, topic: ll_cache,
         description: "L3 look-ups for demand accesses and for prefetches into L1 or L2."}
      - {name: L3D_CACHE_REFILL_RWL1PRFL2PRF, code: 0x1e9, topic: ll_cache,
         description: "L3 fills for demand accesses and for prefetches into L1 or L2."}
      - {name: L1I_CFC_ENTRIES, code: 0x1ea, topic: l1i_cache,
         description: "Entries in the instruction cache's fill buffer."}
      - {name: L1DPRFM_L2DPRFM_TO_L2PRQ_CONVERTED, code: 0x1eb, topic: misc,
         description: "Software prefetches for L1 or L2 that were turned into L2 hardware
           prefetches."}
      - {name: PREFETCH_LATE_CONVERTED_PRFM, code: 0x1ec, topic: misc,
         description: "Demand accesses that caught up with a converted software prefetch still on
           its way into L2."}
      - {name: PREFETCH_REFILL_CONVERTED_PRFM, code: 0x1ed, topic: misc,
         description: "L2 fills for converted software prefetches."}
      - {name: CACHE_HIT_LINE_PF_CONVERTED_PRFM, code: 0x1ee, topic: misc,
         description: "First uses of a line that a converted software prefetch had brought in."}
      - {name: L1I_CACHE_INVAL, code: 0x1ef, topic: l1i_cache,
         description: "L1 instruction lines invalidated by another core's broadcast or an eviction
           from L2."}
      - {name: TMS_ST_TO_SMT_LATENCY, code: 0x1f0, topic: misc,
         description: "Cycles spent changing from one thread to two; both threads count them."}
      - {name: TMS_SMT_TO_ST_LATENCY, code: 0x1f1, topic: misc,
         description: "Cycles spent changing from two threads to one, abandoned tries included."}
      - {name: TMS_ST_TO_SMT_COUNT, code: 0x1f2, topic: misc,
         description: "Finished changes from one thread to two."}
      - {name: TMS_SMT_TO_ST_COUNT, code: 0x1f3, topic: misc,
         description: "Finished changes from two threads to one."}
      - {name: TMS_SMT_TO_ST_COUNT_ABRT, code: 0x1f4, topic: misc,
         description: "Abandoned changes from two threads to one."}
      - {name: L1D_CACHE_REFILL_RW, code: 0x1f5, topic: l1d_cache,
         description: "L1 data cache fills for loads and stores, without prefetches."}
      - {name: L3D_CACHE_REFILL_L2PRF, code: 0x1f6, topic: ll_cache,
         description: "L3 fills for prefetches into L2."}
      - {name: L3D_CACHE_HIT_RWL1PRFL2PRF_FPRF, code: 0x1f7, topic: ll_cache,
         description: "First uses, on demand or by an inner prefetch, of a line that had been
           prefetched into L3."}
      - {name: SIMD_CRYPTO_INST_SPEC, code: 0x200, topic: spec_operation,
         description: "Vector and cryptographic instructions leaving the decoder, wrong paths
           included."}
      - {name: L2D_CACHE_BACKSNOOP_L1D_VIRT_ALIASING, code: 0x201, topic: l2_cache,
         description: "L1 data lines that L2 invalidated because they were wanted under another
           virtual address."}
      - {name: L0I_CACHE_RD, code: 0x202, topic: misc,
         description: "Predicted blocks of code that the L0 cache supplied."}
      - {name: L0I_CACHE_REFILL, code: 0x203, topic: misc,
         description: "Fills of the L0 instruction cache from L1."}
      - {name: L1D_CACHE_REFILL_OUTER_LLC, code: 0x204, topic: l1d_cache,
         description: "L1 data cache fills that L3 served."}
      - {name: L1D_CACHE_REFILL_OUTER_DRAM, code: 0x205, topic: l1d_cache,
         description: "L1 data cache fills that local DRAM served."}
      - {name: L1D_CACHE_REFILL_OUTER_REMOTE, code: 0x206, topic: l1d_cache,
         description: "L1 data cache fills that remote memory served."}
      - {name: INTR_LATENCY, code: 0x207, topic: misc,
         description: "Cycles from noticing an interrupt until its handler's first instruction
           enters the pipeline."}
      - {name: L2D_CACHE_RWL1PRF, code: 0x208, topic: l2_cache,
         description: "L2 look-ups for demand accesses and for prefetches into L1."}
      - {name: L2D_CACHE_REFILL_RWL1PRF, code: 0x20a, topic: l2_cache,
         description: "L2 fills for demand accesses and for prefetches into L1."}
      - {name: L2D_CACHE_HIT_RWL1PRF_FPRFM, code: 0x20c, topic: l2_cache,
         description: "First uses, on demand or by an L1 prefetch, of a line that software had
           prefetched into L2."}
      - {name: L2D_CACHE_HIT_RWL1PRF_FPRF, code: 0x20e, topic: l2_cache,
         description: "First uses, on demand or by an L1 prefetch, of a line that any prefetch had
           brought into L2."}
      - {name: L1I_CACHE_HIT_HWPRF, code: 0x212, topic: l1i_cache,
         description: "Hardware prefetches of code that was already in L1."}
      - {name: L1I_LFB_HIT, code: 0x215, topic: l1i_cache,
         description: "Fetches and prefetches of code that was already on its way into L1."}
      - {name: L1I_LFB_HIT_PRFM, code: 0x216, topic: l1i_cache,
         description: "Software prefetches of code that was already on its way into L1."}
      - {name: L1I_LFB_HIT_HWPRF, code: 0x219, topic: l1i_cache,
         description: "Hardware prefetches of code that was already on its way into L1."}
      - {name: CWT_ALLOC_ENTRY, code: 0x21c, topic: misc,
         description: "New entries in the tracker of cache ways."}
      - {name: CWT_ALLOC_LINE, code: 0x21d, topic: misc,
         description: "New lines in the tracker of cache ways."}
      - {name: CWT_HIT, code: 0x21e, topic: misc,
         description: "Look-ups that the tracker of cache ways could answer."}
      - {name: CWT_HIT_TAG, code: 0x21f, topic: misc,
         description: "Hits in the way tracker that spared a read of the instruction tags."}
      - {name: CWT_REPLAY_TAG, code: 0x220, topic: misc,
         description: "Reads of the instruction tags that were skipped, then needed after the way
           tracker missed."}
      - {name: L1I_PRFM_REQ, code: 0x221, topic: l1i_cache,
         description: "Prefetches of code into L1 that software asked for."}
      - {name: L1I_HWPRF_REQ, code: 0x222, topic: l1i_cache,
         description: "Prefetches of code into L1 that the hardware started."}
      - {name: L1I_TLB_REFILL_RD, code: 0x223, topic: tlb,
         description: "L1 instruction TLB fills for fetches, without prefetches."}
      - {name: L1I_TLB_REFILL_PRFM, code: 0x224, topic: tlb,
         description: "L1 instruction TLB fills for prefetch instructions."}
      - {name: L3D_CACHE_REFILL_IF, code: 0x225, topic: ll_cache,
         description: "L3 fills for demand fetches."}
      - {name: L3D_CACHE_REFILL_MM, code: 0x226, topic: ll_cache,
         description: "L3 fills for the page-table walks of demand accesses."}
      - {name: L3D_CACHE_REFILL_L1PRF, code: 0x227, topic: ll_cache,
         description: "L3 fills for prefetches into L1."}
      - {name: L1I_CACHE_HIT_PRFM_FPRF, code: 0x228, topic: l1i_cache,
         description: "Software prefetches of code that were first to hit a line already
           prefetched into L1."}
      - {name: L1I_CACHE_HIT_HWPRF_FPRF, code: 0x22a, topic: l1i_cache,
         description: "Hardware prefetches of code that were first to hit a line already
           prefetched into L1."}
      - {name: L3D_CACHE_L1PRF, code: 0x22c, topic: ll_cache,
         description: "Prefetches into L1 that got as far as L3."}
      - {name: L3D_CACHE_L2PRF, code: 0x22d, topic: ll_cache,
         description: "Prefetches into L2 that got as far as L3."}
      - {name: VPRED_LD_SPEC, code: 0x22e, topic: spec_operation,
         description: "Loads run early from a predicted address."}
      - {name: VPRED_LD_SPEC_MISMATCH, code: 0x22f, topic: spec_operation,
         description: "Loads run early from a predicted address that proved wrong."}
      - {name: GPT_REQ, code: 0x250, topic: misc,
         description: "Look-ups in the granule protection table."}
      - {name: GPT_WC_HIT, code: 0x251, topic: misc,
         description: "Granule protection look-ups that the walk cache served."}
      - {name: GPT_PG_HIT, code: 0x252, topic: misc,
         description: "Granule protection look-ups that the TLB served."}
    metrics:
      - name: frontend_bound
        formula: 100 * (STALL_SLOT_FRONTEND_WITHOUT_MISPRED / CPU_SLOT)
      - name: backend_bound
        formula: 100 * (STALL_SLOT_BACKEND / CPU_SLOT)
      - name: bad_speculation
        formula: 100 - (frontend_bound + retiring + backend_bound)
      - name: retiring
        formula: 100 * (OP_RETIRED / OP_SPEC * (1 - STALL_SLOT / CPU_SLOT))
      - name: bus_bandwidth
        description: Bytes a second between L2 and the rest of the chip, at 32 for each transfer.
        groups: [Bus]
        unit: Bytes/sec
        formula: BUS_ACCESS * 32 / duration_time
      - name: cpu_cycles_fraction_in_st_mode
        description: How much of the time the thread has the core to itself.
        groups: [SMT]
        unit: fraction of cycles
        formula: (CPU_SLOT / CPU_CYCLES - 5) / 5
      - name: cpu_cycles_in_smt_mode
        description: Cycles in which the core is split between two threads.
        groups: [SMT]
        unit: CPU cycles
        formula: (1 - cpu_cycles_fraction_in_st_mode) * CPU_CYCLES
      - name: cpu_cycles_in_st_mode
        description: Cycles in which the thread has the core to itself.
        groups: [SMT]
        unit: CPU cycles
        formula: cpu_cycles_fraction_in_st_mode * CPU_CYCLES
      - dtlb_walk_average_latency
      - instruction_fetch_average_latency
      - itlb_walk_average_latency
      - name: l1d_cache_rw_miss_ratio
        description: How often a load or store misses L1.
        groups: [L1D_Prefetcher_Effectiveness]
        unit: per cache access
        formula: l1d_demand_misses / l1d_demand_accesses
      - name: l1d_demand_accesses
        description: Loads and stores that look in L1.
        groups: [L1D_Prefetcher_Effectiveness]
        unit: count
        formula: L1D_CACHE_RW
      - name: l1d_demand_misses
        description: Loads and stores that need an L1 fill.
        groups: [L1D_Prefetcher_Effectiveness]
        unit: count
        formula: L1D_CACHE_REFILL_RW
      - name: l1d_prf_accuracy
        description: How many of the lines prefetched into the L1 data cache are used.
        groups: [L1D_Prefetcher_Effectiveness]
        unit: percent of prefetch
        formula: 100 * (l1d_useful_prf / l1d_refilled_prf)
      - name: l1d_prf_coverage
        description: Used prefetches against all that is brought into the L1 data cache.
        groups: [L1D_Prefetcher_Effectiveness]
        unit: percent of cache access
        formula: 100 * (l1d_useful_prf / (l1d_demand_misses + l1d_refilled_prf))
      - name: l1d_refilled_prf
        description: Lines that prefetches bring into the L1 data cache, late ones too.
        groups: [L1D_Prefetcher_Effectiveness]
        unit: count
        formula: L1D_CACHE_REFILL_HWPRF + L1D_CACHE_REFILL_PRFM + L1D_LFB_HIT_RW_FHWPRF + L1D_LFB_HIT_RW_FPRFM
      - name: l1d_useful_prf
        description: Lines prefetched into L1 that a load or store goes on to use, late ones too.
        groups: [L1D_Prefetcher_Effectiveness]
        unit: count
        formula: L1D_CACHE_HIT_RW_FPRF + L1D_LFB_HIT_RW_FHWPRF + L1D_LFB_HIT_RW_FPRFM
      - name: l1i_cache_rd_miss_ratio
        description: How often a demand fetch misses L1.
        groups: [L1I_Prefetcher_Effectiveness]
        unit: per cache access
        formula: l1i_demand_misses / l1i_demand_accesses
      - name: l1i_demand_accesses
        description: Demand fetches that look in L1.
        groups: [L1I_Prefetcher_Effectiveness]
        unit: count
        formula: L1I_CACHE_RD
      - name: l1i_demand_misses
        description: Demand fetches that need an L1 fill.
        groups: [L1I_Prefetcher_Effectiveness]
        unit: count
        formula: L1I_CACHE_REFILL_RD
      - name: l1i_prf_accuracy
        description: How many of the lines prefetched into the L1 instruction cache are used.
        groups: [L1I_Prefetcher_Effectiveness]
        unit: percent of prefetch
        formula: 100 * (l1i_useful_prf / l1i_refilled_prf)
      - name: l1i_prf_coverage
        description: Used prefetches against all that is brought into the L1 instruction cache.
        groups: [L1I_Prefetcher_Effectiveness]
        unit: percent of cache access
        formula: 100 * (l1i_useful_prf / (l1i_demand_misses + l1i_refilled_prf))
      - name: l1i_refilled_prf
        description: Lines that prefetches bring into the L1 instruction cache.
        groups: [L1I_Prefetcher_Effectiveness]
        unit: count
        formula: L1I_CACHE_REFILL_HWPRF + L1I_CACHE_REFILL_PRFM
      - name: l1i_useful_prf
        description: Lines prefetched into L1 that a fetch goes on to use.
        groups: [L1I_Prefetcher_Effectiveness]
        unit: count
        formula: L1I_CACHE_HIT_RD_FPRF
      - name: l2_cache_mpki
        description: >-
          L2 fills for requests from L1, its prefetches too, in every 1000 retired instructions.
        formula: 1000 * (l2d_demand_misses / INST_RETIRED)
      - name: l2d_cache_rwl1prf_miss_ratio
        description: How often a request from L1, its prefetches too, misses L2.
        groups: [L2_Prefetcher_Effectiveness]
        unit: per cache access
        formula: l2d_demand_misses / l2d_demand_accesses
      - name: l2d_demand_accesses
        description: Requests from L1, its prefetches too, that look in L2.
        groups: [L2_Prefetcher_Effectiveness]
        unit: count
        formula: L2D_CACHE_RD + L2D_CACHE_WR + L2D_CACHE_L1PRF
      - name: l2d_demand_misses
        description: Requests from L1, its prefetches too, that need an L2 fill.
        groups: [L2_Prefetcher_Effectiveness]
        unit: count
        formula: L2D_CACHE_REFILL_RD + L2D_CACHE_REFILL_WR + L2D_CACHE_REFILL_L1PRF
      - name: l2d_prf_accuracy
        description: How many of the lines prefetched into L2 are used.
        groups: [L2_Prefetcher_Effectiveness]
        unit: percent of prefetch
        formula: 100 * (l2d_useful_prf / l2d_refilled_prf)
      - name: l2d_prf_coverage
        description: Used prefetches against all that is brought into L2.
        groups: [L2_Prefetcher_Effectiveness]
        unit: percent of cache access
        formula: 100 * (l2d_useful_prf / (l2d_demand_misses + l2d_refilled_prf))
      - name: l2d_refilled_prf
        description: Lines that L2's own prefetches bring in, late ones too.
        groups: [L2_Prefetcher_Effectiveness]
        unit: count
        formula: L2D_CACHE_REFILL_PRF - L2D_CACHE_REFILL_L1PRF + L2D_LFB_HIT_RWL1PRF_FHWPRF
      - name: l2d_useful_prf
        description: Lines prefetched into L2 that a request from L1 goes on to use, late ones too.
        groups: [L2_Prefetcher_Effectiveness]
        unit: count
        formula: L2D_CACHE_HIT_RWL1PRF_FPRF + L2D_LFB_HIT_RWL1PRF_FHWPRF
      - name: l3d_cache_rwl1prfl2prf_miss_ratio
        description: How often a request from L1 or L2, their prefetches too, misses L3.
        groups: [L3_Prefetcher_Effectiveness]
        unit: per cache access
        formula: l3d_demand_misses / l3d_demand_accesses
      - name: l3d_demand_accesses
        description: Requests from L1 and L2, their prefetches too, that look in L3.
        groups: [L3_Prefetcher_Effectiveness]
        unit: count
        formula: L3D_CACHE_RWL1PRFL2PRF
      - name: l3d_demand_misses
        description: Requests from L1 and L2, their prefetches too, that need an L3 fill.
        groups: [L3_Prefetcher_Effectiveness]
        unit: count
        formula: L3D_CACHE_REFILL_RWL1PRFL2PRF
      - name: l3d_prf_accuracy
        description: How many of the lines prefetched into L3 are used.
        groups: [L3_Prefetcher_Effectiveness]
        unit: percent of prefetch
        formula: 100 * (l3d_useful_prf / l3d_refilled_prf)
      - name: l3d_prf_coverage
        description: Used prefetches against all that is brought into L3.
        groups: [L3_Prefetcher_Effectiveness]
        unit: percent of cache access
        formula: 100 * (l3d_useful_prf / (l3d_demand_misses + l3d_refilled_prf))
      - name: l3d_refilled_prf
        description: Lines that L3's own prefetches bring in.
        groups: [L3_Prefetcher_Effectiveness]
        unit: count
        formula: L3D_CACHE_REFILL_HWPRF + L3D_CACHE_REFILL_PRFM - L3D_CACHE_REFILL_L1PRF - L3D_CACHE_REFILL_L2PRF
      - name: l3d_useful_prf
        description: Lines prefetched into L3 that a request from L1 or L2 goes on to use.
        groups: [L3_Prefetcher_Effectiveness]
        unit: count
        formula: L3D_CACHE_HIT_RWL1PRFL2PRF_FPRF
      - load_average_latency
