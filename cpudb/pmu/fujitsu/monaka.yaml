# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: monaka
    folder: fujitsu/monaka
    extends: [fujitsu-common]
    note: >-
      Fujitsu describes most of the events that end in _SPEC as counting executed work only. Their
      shared descriptions follow the architecture, which allows wrong paths.
    sources: [linux-7.1.5]
    architectural: [
      MEM_ACCESS, BR_RETIRED, BR_MIS_PRED_RETIRED, L1D_TLB, L1I_TLB, L3D_CACHE, DTLB_WALK,
      ITLB_WALK, LL_CACHE_RD, LL_CACHE_MISS_RD, L1D_CACHE_LMISS_RD, OP_RETIRED, OP_SPEC, STALL,
      STALL_SLOT_BACKEND, STALL_SLOT_FRONTEND, STALL_SLOT, L1D_CACHE_RD, L1D_CACHE_WR,
      L1D_CACHE_REFILL_RD, L1D_CACHE_REFILL_WR, L2D_CACHE_RD, L2D_CACHE_WR, L2D_CACHE_REFILL_RD,
      L2D_CACHE_REFILL_WR, L2D_CACHE_WB_VICTIM, MEM_ACCESS_RD, CSDB_SPEC, L3D_CACHE_RD, CNT_CYCLES,
      STALL_BACKEND_MEM, L1I_CACHE_LMISS, L2D_CACHE_LMISS_RD, L3D_CACHE_LMISS_RD, TRB_WRAP,
      TRB_TRIG, TRCEXTOUT0, CTI_TRIGOUT4, ASE_INST_SPEC, SVE_INST_SPEC, ASE_SVE_INST_SPEC,
      ASE_FP_SPEC, SVE_FP_SPEC, ASE_SVE_FP_SPEC, FP_HP_SPEC, ASE_FP_HP_SPEC, SVE_FP_HP_SPEC,
      ASE_SVE_FP_HP_SPEC, FP_SP_SPEC, ASE_FP_SP_SPEC, SVE_FP_SP_SPEC, ASE_SVE_FP_SP_SPEC,
      FP_DP_SPEC, ASE_FP_DP_SPEC, SVE_FP_DP_SPEC, ASE_SVE_FP_DP_SPEC, FP_DIV_SPEC, ASE_FP_DIV_SPEC,
      SVE_FP_DIV_SPEC, ASE_SVE_FP_DIV_SPEC, FP_SQRT_SPEC, ASE_FP_SQRT_SPEC, SVE_FP_SQRT_SPEC,
      ASE_SVE_FP_SQRT_SPEC, ASE_FP_FMA_SPEC, SVE_FP_FMA_SPEC, ASE_SVE_FP_FMA_SPEC, FP_MUL_SPEC,
      ASE_FP_MUL_SPEC, SVE_FP_MUL_SPEC, ASE_SVE_FP_MUL_SPEC, FP_ADDSUB_SPEC, ASE_FP_ADDSUB_SPEC,
      SVE_FP_ADDSUB_SPEC, ASE_SVE_FP_ADDSUB_SPEC, ASE_FP_RECPE_SPEC, SVE_FP_RECPE_SPEC,
      ASE_SVE_FP_RECPE_SPEC, ASE_FP_CVT_SPEC, SVE_FP_CVT_SPEC, ASE_SVE_FP_CVT_SPEC,
      SVE_FP_AREDUCE_SPEC, ASE_FP_PREDUCE_SPEC, SVE_FP_VREDUCE_SPEC, ASE_SVE_FP_VREDUCE_SPEC,
      INT_SPEC, ASE_INT_SPEC, SVE_INT_SPEC, INT_DIV_SPEC, INT_DIV64_SPEC, SVE_INT_DIV_SPEC,
      SVE_INT_DIV64_SPEC, INT_MUL_SPEC, ASE_INT_MUL_SPEC, SVE_INT_MUL_SPEC, ASE_SVE_INT_MUL_SPEC,
      INT_MUL64_SPEC, SVE_INT_MUL64_SPEC, INT_MULH64_SPEC, SVE_INT_MULH64_SPEC, NONFP_SPEC,
      ASE_NONFP_SPEC, SVE_NONFP_SPEC, ASE_SVE_NONFP_SPEC, ASE_INT_VREDUCE_SPEC,
      SVE_INT_VREDUCE_SPEC, ASE_SVE_INT_VREDUCE_SPEC, SVE_PERM_SPEC, SVE_XPIPE_Z2R_SPEC,
      SVE_XPIPE_R2Z_SPEC, SVE_PGEN_SPEC, SVE_PGEN_FLG_SPEC, SVE_PPERM_SPEC, SVE_MOVPRFX_Z_SPEC,
      SVE_MOVPRFX_M_SPEC, SVE_LDNT_CONTIG_SPEC, SVE_STNT_CONTIG_SPEC, INT_SCALE_OPS_SPEC,
      INT_FIXED_OPS_SPEC, ASE_SVE_FP_DOT_SPEC, ASE_SVE_FP_MMLA_SPEC, ASE_SVE_INT_DOT_SPEC,
      ASE_SVE_INT_MMLA_SPEC, DTLB_WALK_PERCYC, ITLB_WALK_PERCYC, DTLB_STEP, ITLB_STEP,
      DTLB_WALK_LARGE, ITLB_WALK_LARGE, DTLB_WALK_SMALL, ITLB_WALK_SMALL, L1D_CACHE_MISS,
      L1I_CACHE_HWPRF, L2D_CACHE_MISS, L1D_CACHE_HWPRF, L2D_CACHE_HWPRF, STALL_FRONTEND_MEMBOUND,
      STALL_FRONTEND_L1I, STALL_FRONTEND_L2I, STALL_FRONTEND_MEM, STALL_FRONTEND_TLB,
      STALL_FRONTEND_CPUBOUND, STALL_FRONTEND_FLOW, STALL_FRONTEND_FLUSH, STALL_FRONTEND_RENAME,
      STALL_BACKEND_MEMBOUND, STALL_BACKEND_L1D, STALL_BACKEND_L2D, STALL_BACKEND_TLB,
      STALL_BACKEND_ST, STALL_BACKEND_CPUBOUND, STALL_BACKEND_BUSY, STALL_BACKEND_ILOCK,
      STALL_BACKEND_RENAME, STALL_BACKEND_ATOMIC, STALL_BACKEND_MEMCPYSET, UOP_RETIRED,
      DTLB_WALK_BLOCK, ITLB_WALK_BLOCK, DTLB_WALK_PAGE, ITLB_WALK_PAGE, L1I_CACHE_REFILL_HWPRF,
      L1D_CACHE_REFILL_HWPRF, L2D_CACHE_REFILL_HWPRF, L1I_CACHE_HIT_RD, L1D_CACHE_HIT_RD,
      L2D_CACHE_HIT_RD, L1D_CACHE_HIT_WR, L2D_CACHE_HIT_WR, L1I_CACHE_HIT, L1D_CACHE_HIT,
      L2D_CACHE_HIT, L1I_LFB_HIT_RD, L1D_LFB_HIT_RD, L2D_LFB_HIT_RD, L1D_LFB_HIT_WR, L2D_LFB_HIT_WR,
      L1I_CACHE_PRF, L1D_CACHE_PRF, L2D_CACHE_PRF, L1I_CACHE_REFILL_PRF, L1D_CACHE_REFILL_PRF,
      L2D_CACHE_REFILL_PRF, L1D_CACHE_REFILL_PERCYC, L2D_CACHE_REFILL_PERCYC,
      L1I_CACHE_REFILL_PERCYC, ASE_FP_VREDUCE_SPEC, SVE_FP_PREDUCE_SPEC, ASE_FP_BF16_MIN_SPEC,
      ASE_FP_FP8_MIN_SPEC, ASE_SVE_FP_BF16_MIN_SPEC, ASE_SVE_FP_FP8_MIN_SPEC, SVE_FP_BF16_MIN_SPEC,
      SVE_FP_FP8_MIN_SPEC, FP_BF16_MIN_SPEC, FP_FP8_MIN_SPEC, FP_BF16_FIXED_MIN_OPS_SPEC,
      FP_FP8_FIXED_MIN_OPS_SPEC, FP_BF16_SCALE_MIN_OPS_SPEC, FP_FP8_SCALE_MIN_OPS_SPEC,
      ]
    events:
      - {name: FP_MV_SPEC, code: 0x105, topic: fp_operation,
         description: "Executed moves of floating-point values."}
      - {name: FP_LD_SPEC, code: 0x112, topic: fp_operation,
         description: "Executed scalar loads into a floating-point register."}
      - {name: FP_ST_SPEC, code: 0x113, topic: fp_operation,
         description: "Executed scalar stores from a floating-point register."}
      - {name: DCZVA_SPEC, code: 0x11b, topic: spec_operation,
         description: "Executed DC ZVA, which zeroes a block of memory."}
      - {name: UOP_SPLIT, code: 0x139, topic: spec_operation,
         description: "Times that work was split into micro-operations."}
      - {name: LD_COMP_WAIT_L1_MISS, code: 0x182, topic: cycle_accounting,
         description: "Cycles with no commit, the oldest load, store or prefetch waiting on L2."}
      - {name: LD_COMP_WAIT_L1_MISS_EX, code: 0x183, topic: cycle_accounting,
         description: "Cycles with no commit, the oldest being an integer load that waits on L2."}
      - {name: LD_COMP_WAIT, code: 0x184, topic: cycle_accounting,
         description: "Cycles with no commit, the oldest load, store or prefetch waiting on any
           cache or memory."}
      - {name: LD_COMP_WAIT_EX, code: 0x185, topic: cycle_accounting,
         description: "Cycles with no commit, the oldest being an integer load that waits on any
           cache or memory."}
      - {name: LD_COMP_WAIT_PFP_BUSY, code: 0x186, topic: cycle_accounting,
         description: "Cycles with no commit while every prefetch port is taken."}
      - {name: LD_COMP_WAIT_PFP_BUSY_EX, code: 0x187, topic: cycle_accounting,
         description: "The part of LD_COMP_WAIT_PFP_BUSY that an integer load causes."}
      - {name: LD_COMP_WAIT_PFP_BUSY_SWPF, code: 0x188, topic: cycle_accounting,
         description: "The part of LD_COMP_WAIT_PFP_BUSY that a prefetch instruction causes."}
      - {name: EU_COMP_WAIT, code: 0x189, topic: cycle_accounting,
         description: "Cycles with no commit while arithmetic of any kind is next to commit."}
      - {name: FL_COMP_WAIT, code: 0x18a, topic: cycle_accounting,
         description: "Cycles with no commit while floating-point or SIMD work is next to commit."}
      - {name: BR_COMP_WAIT, code: 0x18b, topic: cycle_accounting,
         description: "Cycles with no commit while a branch is next to commit."}
      - {name: ROB_EMPTY, code: 0x18c, topic: cycle_accounting,
         description: "Cycles with nothing in the commit stack (CSE), Fujitsu's reorder buffer."}
      - {name: ROB_EMPTY_STQ_BUSY, code: 0x18d, topic: cycle_accounting,
         description: "Cycles with an empty reorder buffer and no free store port."}
      - {name: WFE_WFI_CYCLE, code: 0x18e, topic: cycle_accounting,
         description: "Cycles asleep in WFE or WFI."}
      - {name: RETENTION_CYCLE, code: 0x18f, topic: cycle_accounting,
         description: "Cycles halted in the retention state."}
      - {name: _0INST_COMMIT, code: 0x190, topic: cycle_accounting,
         description: "Cycles that commit nothing, or only a MOVPRFX."}
      - {name: _1INST_COMMIT, code: 0x191, topic: cycle_accounting,
         description: "Cycles that commit exactly one instruction."}
      - {name: _2INST_COMMIT, code: 0x192, topic: cycle_accounting,
         description: "Cycles that commit exactly two instructions."}
      - {name: _3INST_COMMIT, code: 0x193, topic: cycle_accounting,
         description: "Cycles that commit exactly three instructions."}
      - {name: _4INST_COMMIT, code: 0x194, topic: cycle_accounting,
         description: "Cycles that commit exactly four instructions."}
      - {name: _5INST_COMMIT, code: 0x195, topic: cycle_accounting,
         description: "Cycles that commit exactly five instructions."}
      - {name: UOP_ONLY_COMMIT, code: 0x198, topic: cycle_accounting,
         description: "Cycles that commit micro-operations but finish no instruction."}
      - {name: SINGLE_MOVPRFX_COMMIT, code: 0x199, topic: cycle_accounting,
         description: "Cycles that commit a MOVPRFX and nothing else."}
      - {name: LD_COMP_WAIT_L2_MISS, code: 0x19c, topic: cycle_accounting,
         description: "Cycles with no commit, the oldest load, store or prefetch waiting on an L2
           miss."}
      - {name: LD_COMP_WAIT_L2_MISS_EX, code: 0x19d, topic: cycle_accounting,
         description: "Cycles with no commit, the oldest being an integer load that waits on an L2
           miss."}
      - {name: PRX_VAL, code: 0x1a3, topic: pipeline,
         description: "Cycles in which pipeline PRX is in use."}
      - {name: EXA_VAL, code: 0x1a4, topic: pipeline,
         description: "Cycles in which pipeline EXA is in use."}
      - {name: EXB_VAL, code: 0x1a5, topic: pipeline,
         description: "Cycles in which pipeline EXB is in use."}
      - {name: EXC_VAL, code: 0x1a6, topic: pipeline,
         description: "Cycles in which pipeline EXC is in use."}
      - {name: EXD_VAL, code: 0x1a7, topic: pipeline,
         description: "Cycles in which pipeline EXD is in use."}
      - {name: FLA_VAL, code: 0x1a8, topic: pipeline,
         description: "Cycles in which pipeline FLA is in use."}
      - {name: FLB_VAL, code: 0x1a9, topic: pipeline,
         description: "Cycles in which pipeline FLB is in use."}
      - {name: STEA_VAL, code: 0x1aa, topic: pipeline,
         description: "Cycles in which pipeline STEA is in use."}
      - {name: STEB_VAL, code: 0x1ab, topic: pipeline,
         description: "Cycles in which pipeline STEB is in use."}
      - {name: STFL_VAL, code: 0x1ac, topic: pipeline,
         description: "Cycles in which pipeline STFL is in use."}
      - {name: STPX_VAL, code: 0x1ad, topic: pipeline,
         description: "Cycles in which pipeline STPX is in use."}
      - {name: FLA_VAL_PRD_CNT, code: 0x1b0, topic: pipeline,
         description: "Active lanes in pipeline FLA, where a full predicate adds 32."}
      - {name: FLB_VAL_PRD_CNT, code: 0x1b1, topic: pipeline,
         description: "Active lanes in pipeline FLB, where a full predicate adds 32."}
      - {name: FLA_VAL_FOR_PRD, code: 0x1b2, topic: pipeline,
         description: "Cycles in which pipeline FLA is in use; Fujitsu describes it as it does
           FLA_VAL."}
      - {name: FLB_VAL_FOR_PRD, code: 0x1b3, topic: pipeline,
         description: "Cycles in which pipeline FLB is in use; Fujitsu describes it as it does
           FLB_VAL."}
      - {name: EA_CORE, code: 0x1f0, topic: energy,
         description: "Energy that the core uses."}
      - {name: L1D_CACHE_DM, code: 0x200, topic: l1d_cache,
         description: "L1 data cache look-ups for loads and stores, without prefetches."}
      - {name: L1D_CACHE_DM_RD, code: 0x201, topic: l1d_cache,
         description: "L1 data cache look-ups for loads."}
      - {name: L1D_CACHE_DM_WR, code: 0x202, topic: l1d_cache,
         description: "L1 data cache look-ups for stores."}
      - {name: L1I_CACHE_DM_RD, code: 0x207, topic: l1i_cache,
         description: "L1 instruction cache look-ups for fetches, without prefetches."}
      - {name: L1D_CACHE_REFILL_DM, code: 0x208, topic: l1d_cache,
         description: "L1 data cache fills for loads and stores, without prefetches."}
      - {name: L1D_CACHE_REFILL_DM_RD, code: 0x209, topic: l1d_cache,
         description: "L1 data cache fills for loads."}
      - {name: L1D_CACHE_REFILL_DM_WR, code: 0x20a, topic: l1d_cache,
         description: "L1 data cache fills for stores."}
      - {name: L1D_CACHE_BTC, code: 0x20d, topic: l1d_cache,
         description: "Accesses that found a shared line in L1 and had to go out to own it."}
      - {name: L1I_CACHE_REFILL_DM_RD, code: 0x20f, topic: l1i_cache,
         description: "L1 instruction cache fills for fetches, without prefetches."}
      - {name: L1HWPF_STREAM_PF, code: 0x230, topic: hwpf,
         description: "Prefetches into the L1 data cache for a detected stream."}
      - {name: L1HWPF_STRIDE_PF, code: 0x231, topic: hwpf,
         description: "Prefetches into the L1 data cache for a detected stride."}
      - {name: L1HWPF_PFTGT_PF, code: 0x232, topic: hwpf,
         description: "Hardware prefetches for the L1 data cache of the kind that Fujitsu calls
           LDS."}
      - {name: L2HWPF_STREAM_PF, code: 0x234, topic: hwpf,
         description: "Prefetches into L2 for a detected stream."}
      - {name: L2HWPF_STRIDE_PF, code: 0x235, topic: hwpf,
         description: "Prefetches into L2 for a detected stride."}
      - {name: L2HWPF_OTHER, code: 0x237, topic: hwpf,
         description: "Prefetches into L2 that have no event of their own."}
      - {name: L3HWPF_STREAM_PF, code: 0x238, topic: hwpf,
         description: "Prefetches into L3 for a detected stream."}
      - {name: L3HWPF_STRIDE_PF, code: 0x239, topic: hwpf,
         description: "Prefetches into L3 for a detected stride."}
      - {name: L3HWPF_OTHER, code: 0x23b, topic: hwpf,
         description: "Prefetches into L3 that have no event of their own."}
      - {name: L1IHWPF_NEXTLINE_PF, code: 0x23c, topic: hwpf,
         description: "Prefetches of the following line into the L1 instruction cache."}
      - {name: L1_PIPE2_VAL, code: 0x242, topic: pipeline,
         description: "Cycles in which the L1 data cache's pipeline 2 is in use."}
      - {name: L1_PIPE0_COMP, code: 0x250, topic: pipeline,
         description: "Requests that L1 data pipeline 0 finished."}
      - {name: L1_PIPE1_COMP, code: 0x251, topic: pipeline,
         description: "Requests that L1 data pipeline 1 finished."}
      - {name: L1_PIPE_ABORT_STLD_INTLK, code: 0x25a, topic: pipeline,
         description: "Requests that an L1 data pipeline gave up, as a load had to wait for a
           store."}
      - {name: L1I_PIPE_COMP, code: 0x26c, topic: pipeline,
         description: "Requests that the L1 instruction cache's pipeline finished."}
      - {name: L1I_PIPE_VAL, code: 0x26d, topic: pipeline,
         description: "Cycles in which the L1 instruction cache's pipeline is in use."}
      - {name: L1_PIPE0_VAL_IU_TAG_ADRS_SCE, code: 0x278, topic: pipeline,
         description: "Requests in L1 data pipeline 0 whose address tag has SCE set."}
      - {name: L1_PIPE1_VAL_IU_TAG_ADRS_SCE, code: 0x279, topic: pipeline,
         description: "Requests in L1 data pipeline 1 whose address tag has SCE set."}
      - {name: L1_PIPE0_COMP_PRD_CNT, code: 0x2b8, topic: pipeline,
         description: "Active lanes in L1 data pipeline 0, where a full predicate adds 64."}
      - {name: L1_PIPE1_COMP_PRD_CNT, code: 0x2b9, topic: pipeline,
         description: "Active lanes in L1 data pipeline 1, where a full predicate adds 64."}
      - {name: L2D_CACHE_DM, code: 0x300, topic: l2_cache,
         description: "L2 look-ups for demand accesses, without prefetches."}
      - {name: L2D_CACHE_DM_RD, code: 0x301, topic: l2_cache,
         description: "L2 look-ups for demand reads."}
      - {name: L2D_CACHE_DM_WR, code: 0x302, topic: l2_cache,
         description: "L2 look-ups for demand writes."}
      - {name: L2D_CACHE_HWPRF_ADJACENT, code: 0x305, topic: l2_cache,
         description: "L2 look-ups that prefetch a neighbouring line."}
      - {name: L2D_CACHE_REFILL_DM, code: 0x308, topic: l2_cache,
         description: "L2 fills for demand accesses, without prefetches."}
      - {name: L2D_CACHE_REFILL_DM_RD, code: 0x309, topic: l2_cache,
         description: "L2 fills for demand reads."}
      - {name: L2D_CACHE_REFILL_DM_WR, code: 0x30a, topic: l2_cache,
         description: "L2 fills for demand writes."}
      - {name: L2D_CACHE_REFILL_DM_WR_EXCL, code: 0x30b, topic: l2_cache,
         description: "L2 fills for exclusive writes."}
      - {name: L2D_CACHE_REFILL_DM_WR_ATOM, code: 0x30c, topic: l2_cache,
         description: "L2 fills for atomic writes."}
      - {name: L2D_CACHE_BTC, code: 0x30d, topic: l2_cache,
         description: "Accesses that found a shared line in L1 and L2 and had to go out to own
           it."}
      - {name: L2D_CACHE_REFILL_L3D_CACHE, code: 0x390, topic: l3_cache,
         description: "Requests that went on from L2 to L3."}
      - {name: L2D_CACHE_REFILL_L3D_CACHE_DM, code: 0x391, topic: l3_cache,
         description: "Demand accesses that went on to L3."}
      - {name: L2D_CACHE_REFILL_L3D_CACHE_DM_RD, code: 0x392, topic: l3_cache,
         description: "Demand reads that went on to L3."}
      - {name: L2D_CACHE_REFILL_L3D_CACHE_DM_WR, code: 0x393, topic: l3_cache,
         description: "Demand writes that went on to L3."}
      - {name: L2D_CACHE_REFILL_L3D_CACHE_PRF, code: 0x394, topic: l3_cache,
         description: "Prefetches, software or hardware, that went on to L3."}
      - {name: L2D_CACHE_REFILL_L3D_CACHE_HWPRF, code: 0x395, topic: l3_cache,
         description: "Hardware prefetches that went on to L3."}
      - {name: L2D_CACHE_REFILL_L3D_MISS, code: 0x396, topic: l3_cache,
         description: "Requests that L3 could not serve. Fujitsu warns that the count may be off."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM, code: 0x397, topic: l3_cache,
         description: "Demand accesses that L3 could not serve."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_RD, code: 0x398, topic: l3_cache,
         description: "Demand reads that L3 could not serve."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_WR, code: 0x399, topic: l3_cache,
         description: "Demand writes that L3 could not serve."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_PRF, code: 0x39a, topic: l3_cache,
         description: "Prefetches of either kind that L3 could not serve. Fujitsu warns that the
           count may be off."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_HWPRF, code: 0x39b, topic: l3_cache,
         description: "Hardware prefetches that L3 could not serve. Fujitsu warns that the count
           may be off."}
      - {name: L2D_CACHE_REFILL_L3D_HIT, code: 0x39c, topic: l3_cache,
         description: "Requests that L3 served. Fujitsu warns that the count may be off."}
      - {name: L2D_CACHE_REFILL_L3D_HIT_DM, code: 0x39d, topic: l3_cache,
         description: "Demand accesses that L3 served."}
      - {name: L2D_CACHE_REFILL_L3D_HIT_DM_RD, code: 0x39e, topic: l3_cache,
         description: "Demand reads that L3 served."}
      - {name: L2D_CACHE_REFILL_L3D_HIT_DM_WR, code: 0x39f, topic: l3_cache,
         description: "Demand writes that L3 served."}
      - {name: L2D_CACHE_REFILL_L3D_HIT_PRF, code: 0x3a0, topic: l3_cache,
         description: "Prefetches of either kind that L3 served. Fujitsu warns that the count may
           be off."}
      - {name: L2D_CACHE_REFILL_L3D_HIT_HWPRF, code: 0x3a1, topic: l3_cache,
         description: "Hardware prefetches that L3 served. Fujitsu warns that the count may be
           off."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_PFTGT_HIT, code: 0x3a3, topic: l3_cache,
         description: "Demand accesses that missed L3 and were found in the PFTGT buffer."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_RD_PFTGT_HIT, code: 0x3a4, topic: l3_cache,
         description: "Demand reads that missed L3 and were found in the PFTGT buffer."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_WR_PFTGT_HIT, code: 0x3a5, topic: l3_cache,
         description: "Demand writes that missed L3 and were found in the PFTGT buffer."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_L_MEM, code: 0x3a6, topic: l3_cache,
         description: "Demand misses in L3 that went to this socket's memory."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_FR_MEM, code: 0x3a7, topic: l3_cache,
         description: "Demand misses in L3 that went to another socket's memory."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_L_L2, code: 0x3a8, topic: l3_cache,
         description: "Demand misses in L3 that went to another L2 in this NUMA node."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_NR_L2, code: 0x3a9, topic: l3_cache,
         description: "Demand misses in L3 that went to an L2 in another node of this socket."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_NR_L3, code: 0x3aa, topic: l3_cache,
         description: "Demand misses in L3 that went to an L3 in another node of this socket."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_FR_L2, code: 0x3ab, topic: l3_cache,
         description: "Demand misses in L3 that went to an L2 in another socket."}
      - {name: L2D_CACHE_REFILL_L3D_MISS_DM_FR_L3, code: 0x3ac, topic: l3_cache,
         description: "Demand misses in L3 that went to an L3 in another socket."}
      - {name: L2D_CACHE_WB_VICTIM_CLEAN, code: 0x3b0, topic: l2_cache,
         description: "Unmodified lines sent out of L2 to make room, as a rule into L3."}
      - {name: L2D_CACHE_WB_NT, code: 0x3b1, topic: l2_cache,
         description: "L2 write-backs for stores hinted as not to be reused."}
      - {name: L2D_CACHE_WB_DCZVA, code: 0x3b2, topic: l2_cache,
         description: "L2 write-backs for blocks zeroed with DC ZVA."}
      - {name: L2D_CACHE_FB, code: 0x3b3, topic: l2_cache,
         description: "Lines dropped from L2, which Fujitsu calls a flush-back."}
      - {name: EA_L3, code: 0x3f0, topic: energy,
         description: "Energy that the L3 cache uses."}
      - {name: EA_LDO_LOSS, code: 0x3f1, topic: energy,
         description: "Energy lost in the low-dropout voltage regulator."}
      - {name: GCYCLES, code: 0x880, topic: gcycle,
         description: "Ticks of a fixed 100 MHz clock."}
      - {name: FL0_GCYCLES, code: 0x890, topic: gcycle,
         description: "Time that the core ran at frequency step 0."}
      - {name: FL1_GCYCLES, code: 0x891, topic: gcycle,
         description: "Time that the core ran at frequency step 1."}
      - {name: FL2_GCYCLES, code: 0x892, topic: gcycle,
         description: "Time that the core ran at frequency step 2."}
      - {name: FL3_GCYCLES, code: 0x893, topic: gcycle,
         description: "Time that the core ran at frequency step 3."}
      - {name: FL4_GCYCLES, code: 0x894, topic: gcycle,
         description: "Time that the core ran at frequency step 4."}
      - {name: FL5_GCYCLES, code: 0x895, topic: gcycle,
         description: "Time that the core ran at frequency step 5."}
      - {name: FL6_GCYCLES, code: 0x896, topic: gcycle,
         description: "Time that the core ran at frequency step 6."}
      - {name: FL7_GCYCLES, code: 0x897, topic: gcycle,
         description: "Time that the core ran at frequency step 7."}
      - {name: FL8_GCYCLES, code: 0x898, topic: gcycle,
         description: "Time that the core ran at frequency step 8."}
      - {name: FL9_GCYCLES, code: 0x899, topic: gcycle,
         description: "Time that the core ran at frequency step 9."}
      - {name: FL10_GCYCLES, code: 0x89a, topic: gcycle,
         description: "Time that the core ran at frequency step 10."}
      - {name: FL11_GCYCLES, code: 0x89b, topic: gcycle,
         description: "Time that the core ran at frequency step 11."}
      - {name: FL12_GCYCLES, code: 0x89c, topic: gcycle,
         description: "Time that the core ran at frequency step 12."}
      - {name: FL13_GCYCLES, code: 0x89d, topic: gcycle,
         description: "Time that the core ran at frequency step 13."}
      - {name: FL14_GCYCLES, code: 0x89e, topic: gcycle,
         description: "Time that the core ran at frequency step 14."}
      - {name: FL15_GCYCLES, code: 0x89f, topic: gcycle,
         description: "Time that the core ran at frequency step 15."}
      - {name: RETENTION_GCYCLES, code: 0x8a0, topic: gcycle,
         description: "Time spent in the retention state."}
      - {name: RETENTION_COUNT, code: 0x8a1, topic: gcycle,
         description: "Times that the core went into retention."}
      - {name: L1I_TLB_4K, code: 0xc00, topic: tlb,
         description: "Fetch look-ups in the L1 TLB for pages of 4 KiB."}
      - {name: L1I_TLB_64K, code: 0xc01, topic: tlb,
         description: "Fetch look-ups in the L1 TLB for pages of 64 KiB."}
      - {name: L1I_TLB_2M, code: 0xc02, topic: tlb,
         description: "Fetch look-ups in the L1 TLB for pages of 2 MiB."}
      - {name: L1I_TLB_32M, code: 0xc03, topic: tlb,
         description: "Fetch look-ups in the L1 TLB for pages of 32 MiB."}
      - {name: L1I_TLB_512M, code: 0xc04, topic: tlb,
         description: "Fetch look-ups in the L1 TLB for pages of 512 MiB."}
      - {name: L1I_TLB_1G, code: 0xc05, topic: tlb,
         description: "Fetch look-ups in the L1 TLB for pages of 1 GiB."}
      - {name: L1I_TLB_16G, code: 0xc06, topic: tlb,
         description: "Fetch look-ups in the L1 TLB for pages of 16 GiB."}
      - {name: L1D_TLB_4K, code: 0xc08, topic: tlb,
         description: "Data look-ups in the L1 TLB for pages of 4 KiB."}
      - {name: L1D_TLB_64K, code: 0xc09, topic: tlb,
         description: "Data look-ups in the L1 TLB for pages of 64 KiB."}
      - {name: L1D_TLB_2M, code: 0xc0a, topic: tlb,
         description: "Data look-ups in the L1 TLB for pages of 2 MiB."}
      - {name: L1D_TLB_32M, code: 0xc0b, topic: tlb,
         description: "Data look-ups in the L1 TLB for pages of 32 MiB."}
      - {name: L1D_TLB_512M, code: 0xc0c, topic: tlb,
         description: "Data look-ups in the L1 TLB for pages of 512 MiB."}
      - {name: L1D_TLB_1G, code: 0xc0d, topic: tlb,
         description: "Data look-ups in the L1 TLB for pages of 1 GiB."}
      - {name: L1D_TLB_16G, code: 0xc0e, topic: tlb,
         description: "Data look-ups in the L1 TLB for pages of 16 GiB."}
      - {name: L1I_TLB_REFILL_4K, code: 0xc10, topic: tlb,
         description: "Fills of the L1 instruction TLB for pages of 4 KiB."}
      - {name: L1I_TLB_REFILL_64K, code: 0xc11, topic: tlb,
         description: "Fills of the L1 instruction TLB for pages of 64 KiB."}
      - {name: L1I_TLB_REFILL_2M, code: 0xc12, topic: tlb,
         description: "Fills of the L1 instruction TLB for pages of 2 MiB."}
      - {name: L1I_TLB_REFILL_32M, code: 0xc13, topic: tlb,
         description: "Fills of the L1 instruction TLB for pages of 32 MiB."}
      - {name: L1I_TLB_REFILL_512M, code: 0xc14, topic: tlb,
         description: "Fills of the L1 instruction TLB for pages of 512 MiB."}
      - {name: L1I_TLB_REFILL_1G, code: 0xc15, topic: tlb,
         description: "Fills of the L1 instruction TLB for pages of 1 GiB."}
      - {name: L1I_TLB_REFILL_16G, code: 0xc16, topic: tlb,
         description: "Fills of the L1 instruction TLB for pages of 16 GiB."}
      - {name: L1D_TLB_REFILL_4K, code: 0xc18, topic: tlb,
         description: "Fills of the L1 data TLB for pages of 4 KiB."}
      - {name: L1D_TLB_REFILL_64K, code: 0xc19, topic: tlb,
         description: "Fills of the L1 data TLB for pages of 64 KiB."}
      - {name: L1D_TLB_REFILL_2M, code: 0xc1a, topic: tlb,
         description: "Fills of the L1 data TLB for pages of 2 MiB."}
      - {name: L1D_TLB_REFILL_32M, code: 0xc1b, topic: tlb,
         description: "Fills of the L1 data TLB for pages of 32 MiB."}
      - {name: L1D_TLB_REFILL_512M, code: 0xc1c, topic: tlb,
         description: "Fills of the L1 data TLB for pages of 512 MiB."}
      - {name: L1D_TLB_REFILL_1G, code: 0xc1d, topic: tlb,
         description: "Fills of the L1 data TLB for pages of 1 GiB."}
      - {name: L1D_TLB_REFILL_16G, code: 0xc1e, topic: tlb,
         description: "Fills of the L1 data TLB for pages of 16 GiB."}
      - {name: L2I_TLB_4K, code: 0xc20, topic: tlb,
         description: "Fetch look-ups in the L2 TLB for pages of 4 KiB."}
      - {name: L2I_TLB_64K, code: 0xc21, topic: tlb,
         description: "Fetch look-ups in the L2 TLB for pages of 64 KiB."}
      - {name: L2I_TLB_2M, code: 0xc22, topic: tlb,
         description: "Fetch look-ups in the L2 TLB for pages of 2 MiB."}
      - {name: L2I_TLB_32M, code: 0xc23, topic: tlb,
         description: "Fetch look-ups in the L2 TLB for pages of 32 MiB."}
      - {name: L2I_TLB_512M, code: 0xc24, topic: tlb,
         description: "Fetch look-ups in the L2 TLB for pages of 512 MiB."}
      - {name: L2I_TLB_1G, code: 0xc25, topic: tlb,
         description: "Fetch look-ups in the L2 TLB for pages of 1 GiB."}
      - {name: L2I_TLB_16G, code: 0xc26, topic: tlb,
         description: "Fetch look-ups in the L2 TLB for pages of 16 GiB."}
      - {name: L2D_TLB_4K, code: 0xc28, topic: tlb,
         description: "Data look-ups in the L2 TLB for pages of 4 KiB."}
      - {name: L2D_TLB_64K, code: 0xc29, topic: tlb,
         description: "Data look-ups in the L2 TLB for pages of 64 KiB."}
      - {name: L2D_TLB_2M, code: 0xc2a, topic: tlb,
         description: "Data look-ups in the L2 TLB for pages of 2 MiB."}
      - {name: L2D_TLB_32M, code: 0xc2b, topic: tlb,
         description: "Data look-ups in the L2 TLB for pages of 32 MiB."}
      - {name: L2D_TLB_512M, code: 0xc2c, topic: tlb,
         description: "Data look-ups in the L2 TLB for pages of 512 MiB."}
      - {name: L2D_TLB_1G, code: 0xc2d, topic: tlb,
         description: "Data look-ups in the L2 TLB for pages of 1 GiB."}
      - {name: L2D_TLB_16G, code: 0xc2e, topic: tlb,
         description: "Data look-ups in the L2 TLB for pages of 16 GiB."}
      - {name: L2I_TLB_REFILL_4K, code: 0xc30, topic: tlb,
         description: "Fills of the L2 instruction TLB for pages of 4 KiB."}
      - {name: L2I_TLB_REFILL_64K, code: 0xc31, topic: tlb,
         description: "Fills of the L2 instruction TLB for pages of 64 KiB."}
      - {name: L2I_TLB_REFILL_2M, code: 0xc32, topic: tlb,
         description: "Fills of the L2 instruction TLB for pages of 2 MiB."}
      - {name: L2I_TLB_REFILL_32M, code: 0xc33, topic: tlb,
         description: "Fills of the L2 instruction TLB for pages of 32 MiB."}
      - {name: L2I_TLB_REFILL_512M, code: 0xc34, topic: tlb,
         description: "Fills of the L2 instruction TLB for pages of 512 MiB."}
      - {name: L2I_TLB_REFILL_1G, code: 0xc35, topic: tlb,
         description: "Fills of the L2 instruction TLB for pages of 1 GiB."}
      - {name: L2I_TLB_REFILL_16G, code: 0xc36, topic: tlb,
         description: "Fills of the L2 instruction TLB for pages of 16 GiB."}
      - {name: L2D_TLB_REFILL_4K, code: 0xc38, topic: tlb,
         description: "Fills of the L2 data TLB for pages of 4 KiB."}
      - {name: L2D_TLB_REFILL_64K, code: 0xc39, topic: tlb,
         description: "Fills of the L2 data TLB for pages of 64 KiB."}
      - {name: L2D_TLB_REFILL_2M, code: 0xc3a, topic: tlb,
         description: "Fills of the L2 data TLB for pages of 2 MiB."}
      - {name: L2D_TLB_REFILL_32M, code: 0xc3b, topic: tlb,
         description: "Fills of the L2 data TLB for pages of 32 MiB."}
      - {name: L2D_TLB_REFILL_512M, code: 0xc3c, topic: tlb,
         description: "Fills of the L2 data TLB for pages of 512 MiB."}
      - {name: L2D_TLB_REFILL_1G, code: 0xc3d, topic: tlb,
         description: "Fills of the L2 data TLB for pages of 1 GiB."}
      - {name: L2D_TLB_REFILL_16G, code: 0xc3e, topic: tlb,
         description: "Fills of the L2 data TLB for pages of 16 GiB."}
