# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: c1-nano
    extends: [cortex-a520, c1-common]
    sources: [arm-telemetry]
    without: [
      L2D_WS_MODE, L1D_WS_MODE_ENTRY, L1D_WS_MODE, L3D_WS_MODE, LL_WS_MODE, L2D_WALK_TLB,
      L2D_WALK_TLB_REFILL, L2D_S2_TLB, L2D_S2_TLB_REFILL, L2D_CACHE_STASH_DROPPED,
      L1D_TLB_REFILL_ETS, L2D_CACHE_REFILL_HWPRF_SPATIAL, L2D_CACHE_REFILL_HWPRF_OFFSET,
      L2D_CACHE_REFILL_HWPRF_PATTERN, L2D_CACHE_REFILL_HWPRF_TLBD, L3D_CACHE_HWPRF_STRIDE,
      L3D_CACHE_HWPRF_OFFSET, STALL_BACKEND_ILOCK_ADDR, STALL_BACKEND_ILOCK_VPU,
      STALL_BACKEND_BUSY_VPU_HAZARD, STALL_SLOT_BACKEND_ILOCK, INST_SPEC_LDST_NUKE,
      SVE_INST_RETIRED, backend_core_rename_bound, barrier_percentage, fp_ops_per_cycle,
      nonsve_fp_ops_per_cycle, sve_fp_ops_per_cycle,
      ]
    architectural: [
      L2I_CACHE, L2I_CACHE_REFILL, L3D_CACHE_REFILL, L2I_TLB_REFILL, L2I_TLB, REMOTE_ACCESS,
      LL_CACHE, L1D_CACHE_WB_VICTIM, L2D_CACHE_WB_VICTIM, UNALIGNED_LD_SPEC, UNALIGNED_ST_SPEC,
      UNALIGNED_LDST_SPEC, LDREX_SPEC, STREX_PASS_SPEC, ISB_SPEC, DSB_SPEC, DMB_SPEC, CSDB_SPEC,
      RC_LD_SPEC, RC_ST_SPEC, L3D_CACHE_WR, SAMPLE_POP, SAMPLE_FEED, SAMPLE_FILTRATE,
      SAMPLE_COLLISION, CNT_CYCLES, SIMD_INST_RETIRED, SIMD_INST_SPEC, ASE_INST_SPEC, SVE_SPEC,
      ASE_SVE_SPEC, SVE_PRED_SPEC, SVE_PRED_EMPTY_SPEC, SVE_PRED_FULL_SPEC, SVE_PRED_PARTIAL_SPEC,
      SVE_UNPRED_SPEC, SVE_PRED_NOT_FULL_SPEC, SVE_LDST_SPEC, SVE_LD_SPEC, SVE_ST_SPEC,
      SVE_PRF_SPEC, SVE_LDFF_SPEC, SVE_LDFF_FAULT_SPEC, BR_SKIP_RETIRED, BR_IMMED_TAKEN_RETIRED,
      BR_IND_PRED_RETIRED, BR_IND_MIS_PRED_RETIRED, BR_TAKEN_PRED_RETIRED,
      BR_TAKEN_MIS_PRED_RETIRED, BR_SKIP_PRED_RETIRED, BR_SKIP_MIS_PRED_RETIRED, SAMPLE_FEED_BR,
      SAMPLE_FEED_LD, SAMPLE_FEED_ST, SAMPLE_FEED_OP, SAMPLE_FEED_EVENT, SAMPLE_FEED_LAT,
      L1I_TLB_RD, L1I_TLB_PRFM, ITLB_WALK_RD, L1D_CACHE_RW, L1I_CACHE_RD, L1D_CACHE_PRFM,
      L1I_CACHE_PRFM, L1I_CACHE_HWPRF, L1D_CACHE_REFILL_PRFM, L2D_CACHE_RW, L2I_CACHE_RD,
      L2D_CACHE_PRFM, L2I_CACHE_PRFM, L2D_CACHE_REFILL_PRFM, L3D_CACHE_PRFM, LL_CACHE_HWPRF,
      STALL_BACKEND_CPUBOUND, STALL_BACKEND_ATOMIC, STALL_BACKEND_MEMCPYSET, CAS_NEAR_FAIL,
      CAS_NEAR_PASS, CAS_NEAR_SPEC, CAS_FAR_SPEC, CAS_SPEC, LSE_LD_SPEC, LSE_ST_SPEC, LSE_LDST_SPEC,
      BRNL_INDNR_TAKEN_RETIRED, BL_TAKEN_RETIRED, BRNL_TAKEN_RETIRED, BL_IND_TAKEN_RETIRED,
      BRNL_IND_TAKEN_RETIRED, BL_IMMED_TAKEN_RETIRED, BRNL_IMMED_TAKEN_RETIRED, BR_UNCOND_RETIRED,
      BR_COND_RETIRED, BR_COND_TAKEN_RETIRED, BR_HINT_COND_RETIRED, BR_HINT_COND_PRED_RETIRED,
      BR_HINT_COND_MIS_PRED_RETIRED, UOP_RETIRED, DTLB_WALK_BLOCK, ITLB_WALK_BLOCK, DTLB_WALK_PAGE,
      ITLB_WALK_PAGE, BUS_REQ_WR, BUS_REQ, ISNP_HIT_RD, ISNP_HIT_NEAR_RD, ISNP_HIT_FAR_RD,
      DSNP_HIT_RD, DSNP_HIT_NEAR_RD, DSNP_HIT_FAR_RD, DSNP_HIT_WR, DSNP_HIT_NEAR_WR,
      DSNP_HIT_FAR_WR, DSNP_HIT_RW, DSNP_HIT_NEAR_RW, DSNP_HIT_FAR_RW, DSNP_HIT, DSNP_HIT_NEAR,
      DSNP_HIT_FAR, L1I_CACHE_HIT_RD, L2I_CACHE_HIT_RD, L1D_CACHE_HIT_RD, L2D_CACHE_HIT_RD,
      L3D_CACHE_HIT_RD, L1D_CACHE_HIT_WR, L2D_CACHE_HIT_WR, L1D_CACHE_HIT_RW, L2D_CACHE_HIT_RW,
      L2D_CACHE_HIT_RD_FHWPRF, L3D_CACHE_HIT_RD_FHWPRF, L2D_CACHE_HIT_WR_FHWPRF,
      L2D_CACHE_HIT_RW_FHWPRF, L1I_CACHE_HIT, L2I_CACHE_HIT, L1D_CACHE_HIT, L2D_CACHE_HIT,
      L2D_CACHE_HIT_PRFM, L1I_LFB_HIT_RD, L1D_LFB_HIT_RD, L2D_LFB_HIT_RD, L1D_LFB_HIT_WR,
      L2D_LFB_HIT_WR, L1D_LFB_HIT_RW, L2D_LFB_HIT_RW, L1D_LFB_HIT_RD_FHWPRF, L2D_LFB_HIT_RD_FHWPRF,
      L1D_LFB_HIT_WR_FHWPRF, L2D_LFB_HIT_WR_FHWPRF, L1D_LFB_HIT_RW_FHWPRF, L2D_LFB_HIT_RW_FHWPRF,
      L1D_CACHE_PRF, L2D_CACHE_PRF, L3D_CACHE_PRF, LL_CACHE_PRF, L1D_CACHE_REFILL_PRF,
      L2D_CACHE_REFILL_PRF, LL_CACHE_RW, LL_CACHE_PRFM, MEM_ACCESS_RW, INST_FETCH_RD, L1D_TLB_HWPRF,
      SE_SPEC, SME_INST_SPEC, SE_INST_SPEC, ZA_ACTIVE,
      ]
    events:
      - {name: IMP_L2D_WS_MODE, code: 0xc3, topic: l2_cache,
         description: "Cycles in which streaming writes bypass the L2 cache."}
      - {name: IMP_L1D_WS_MODE_ENTRY, code: 0xc4, topic: l1d_cache,
         description: "Times that the core began to stream writes past the L1 data cache."}
      - {name: IMP_L1D_WS_MODE, code: 0xc5, topic: l1d_cache,
         description: "Cycles in which streaming writes bypass the L1 data cache."}
      - {name: IMP_L3D_WS_MODE, code: 0xc7, topic: l3_cache,
         description: "Cycles in which streaming writes bypass the L3 cache."}
      - {name: IMP_LL_WS_MODE, code: 0xc8, topic: ll_cache,
         description: "Cycles in which streaming writes bypass the last cache before memory."}
      - {name: IMP_L1D_CACHE_WR_NO_ALLOC, code: 0xc9, topic: l1d_cache,
         description: "Writes that missed the L1 data cache and brought no line into it."}
      - {name: IMP_L2D_WS_MODE_WR_COUNT, code: 0xcb, topic: l2_cache,
         description: "L2 writes made while streaming past L2 or further."}
      - {name: IMP_L3D_WS_MODE_WR_COUNT, code: 0xcc, topic: l3_cache,
         description: "L2 writes made while streaming past L3 or further."}
      - {name: IMP_LL_WS_MODE_WR_COUNT, code: 0xcd, topic: ll_cache,
         description: "L2 writes made while streaming past the last cache."}
      - {name: IMP_L2D_WALK_TLB, code: 0xd0, topic: tlb,
         description: "Look-ups in the cache of partial page-table walks."}
      - {name: IMP_L2D_WALK_TLB_REFILL, code: 0xd1, topic: tlb,
         description: "Fills of the cache of partial page-table walks."}
      - {name: IMP_L2D_S2_TLB, code: 0xd4, topic: tlb,
         description: "Look-ups in the cache of stage 2 translations; one walk may make several."}
      - {name: IMP_L2D_S2_TLB_REFILL, code: 0xd5, topic: tlb,
         description: "Fills of the cache of stage 2 translations; one walk may make several."}
      - {name: IMP_L2D_CACHE_STASH_DROPPED, code: 0xd6, topic: l2_cache,
         description: "Requests from outside to stash a line in L2 that were discarded for want of
           a buffer."}
      - {name: IMP_L1D_TLB_REFILL_ETS, code: 0xd7, topic: tlb,
         description: "L1 data TLB fills caused by a replay for Enhanced Translation
           Synchronization."}
      - {name: IMP_L2D_CACHE_REFILL_HWPRF_CORRELATING, code: 0xd9, topic: l2_cache,
         description: "L2 fills that the correlating prefetcher asked for."}
      - {name: IMP_L2D_CACHE_REFILL_HWPRF_SPATIAL, code: 0xda, topic: l2_cache,
         description: "L2 fills that the spatial prefetcher asked for."}
      - {name: IMP_L2D_CACHE_REFILL_HWPRF_OFFSET, code: 0xdb, topic: l2_cache,
         description: "L2 fills that the offset prefetcher asked for."}
      - {name: IMP_L3D_CACHE_HWPRF_STRIDE, code: 0xde, topic: l3_cache,
         description: "L3 look-ups that the stride prefetcher started."}
      - {name: IMP_L3D_CACHE_HWPRF_OFFSET, code: 0xdf, topic: l3_cache,
         description: "L3 look-ups that the offset prefetcher started."}
      - {name: IMP_STALL_BACKEND_ILOCK_ADDR, code: 0xe5, topic: stall,
         description: "Cycles in which a load or store waits for the operands of its address."}
      - {name: IMP_STALL_BACKEND_ILOCK_VPU, code: 0xe6, topic: stall,
         description: "Cycles in which issue waits on a dependency in the vector unit."}
      - {name: IMP_STALL_BACKEND_BUSY_VPU_HAZARD, code: 0xed, topic: stall,
         description: "Cycles lost to the other core of the complex, which shares the vector
           unit."}
      - {name: IMP_STALL_SLOT_BACKEND_ILOCK, code: 0xee, topic: stall,
         description: "Issue slots left empty while an operation waits for an operand."}
      - {name: IMP_STALL_BACKEND_BUSY_VPU_ARB, code: 0xef, topic: stall,
         description: "Back-end stall cycles spent waiting for a turn on the shared vector unit."}
      - {name: IMP_INST_SPEC_LDST_NUKE, code: 0xf0, topic: pipeline,
         description: "Instructions run again because two reads went out of order."}
      - {name: IMP_STALL_BACKEND_BUSY_LS, code: 0xf1, topic: stall,
         description: "Back-end stall cycles with the load-store unit out of resources."}
      - {name: IMP_STALL_BACKEND_ILOCK_LS, code: 0xf2, topic: stall,
         description: "Back-end stall cycles spent waiting for the result of a memory
           instruction."}
      - {name: IMP_STALL_BACKEND_ILOCK_LS_INTO_AGU, code: 0xf3, topic: stall,
         description: "Back-end stall cycles in which an address waits for a load, as in pointer
           chasing."}
      - {name: IMP_STALL_SLOT_BACKEND_PORT_CONTENTION, code: 0xf4, topic: stall,
         description: "Slots left empty because ready operations wanted the same port."}
      - {name: IMP_L2D_CACHE_HIT_HWPRF, code: 0x100, topic: l2_cache,
         description: "Hardware prefetches into L2 whose line was already there."}
      - {name: IMP_L2D_CACHE_HIT_L1DHWPRF, code: 0x101, topic: l2_cache,
         description: "Requests of the L1 data prefetcher that found their line in L2."}
      - {name: IMP_L2D_CACHE_HIT_L1DHWPRF_FHWPRF, code: 0x102, topic: l2_cache,
         description: "First uses, by the L1 prefetcher, of a line that an L2 prefetcher had
           brought in."}
      - {name: IMP_L2D_CACHE_HIT_PRF, code: 0x103, topic: l2_cache,
         description: "Prefetches into L2, software or hardware, whose line was already there."}
      - {name: IMP_L2D_CACHE_HIT_RD_FHWPRF_CORRELATING, code: 0x104, topic: l2_cache,
         description: "First reads of an L2 line that the correlating prefetcher had brought in."}
      - {name: IMP_L2D_CACHE_HIT_RD_FHWPRF_OFFSET, code: 0x105, topic: l2_cache,
         description: "First reads of an L2 line that the offset prefetcher had brought in."}
      - {name: IMP_L2D_CACHE_HIT_RD_FHWPRF_SPATIAL, code: 0x106, topic: l2_cache,
         description: "First reads of an L2 line that the spatial prefetcher had brought in."}
      - {name: IMP_L2D_CACHE_HIT_RD_FHWPRF_STRIDE, code: 0x107, topic: l2_cache,
         description: "First reads of an L2 line that the stride prefetcher had brought in."}
      - {name: IMP_L2D_CACHE_HIT_RD_FHWPRF_TLB, code: 0x108, topic: tlb,
         description: "First reads of an L2 line that the prefetcher of page-table entries had
           brought in."}
      - {name: IMP_L2D_CACHE_HWPRF_CORRELATING, code: 0x109, topic: l2_cache,
         description: "L2 look-ups that the correlating prefetcher started."}
      - {name: IMP_L2D_CACHE_HWPRF_OFFSET, code: 0x10a, topic: l2_cache,
         description: "L2 look-ups that the offset prefetcher started."}
      - {name: IMP_L2D_CACHE_HWPRF_SPATIAL, code: 0x10b, topic: l2_cache,
         description: "L2 look-ups that the spatial prefetcher started."}
      - {name: IMP_L2D_CACHE_HWPRF_STRIDE, code: 0x10c, topic: l2_cache,
         description: "L2 look-ups that the stride prefetcher started."}
      - {name: IMP_L2D_CACHE_HWPRF_TLB, code: 0x10d, topic: tlb,
         description: "L2 look-ups that the prefetcher of page-table entries started."}
      - {name: IMP_L2D_CACHE_L1DHWPRF, code: 0x10e, topic: l2_cache,
         description: "L2 look-ups for the L1 data prefetcher."}
      - {name: IMP_L2D_CACHE_REFILL_HWPRF_STRIDE, code: 0x10f, topic: l2_cache,
         description: "L2 fills that the stride prefetcher asked for."}
      - {name: IMP_L2D_CACHE_REFILL_HWPRF_TLB, code: 0x110, topic: tlb,
         description: "L2 fills that the prefetcher of page-table entries asked for."}
      - {name: IMP_L2D_CACHE_REFILL_L1DHWPRF, code: 0x111, topic: l2_cache,
         description: "L2 fills for the L1 data prefetcher."}
      - {name: IMP_L2D_LFB_HIT_L1DHWPRF_FHWPRF, code: 0x112, topic: l2_cache,
         description: "L1 prefetches that were first to catch up with an L2 prefetch still on its
           way."}
      - {name: IMP_L3D_CACHE_L1DHWPRF, code: 0x120, topic: l3_cache,
         description: "L3 look-ups for the L1 data prefetcher."}
      - {name: IMP_L3D_CACHE_REFILL_L1DHWPRF, code: 0x122, topic: l3_cache,
         description: "Requests of the L1 data prefetcher that had to go beyond L3."}
      - {name: IMP_L3D_CACHE_REFILL_L2DHWPRF, code: 0x123, topic: l3_cache,
         description: "Requests of any L2 prefetcher that had to go beyond L3."}
      - {name: IMP_L3D_CACHE_REFILL_L2DHWPRF_CORRELATING, code: 0x124, topic: l3_cache,
         description: "Requests of L2's correlating prefetcher that had to go beyond L3."}
      - {name: IMP_L3D_CACHE_REFILL_L2DHWPRF_OFFSET, code: 0x125, topic: l3_cache,
         description: "Requests of L2's offset prefetcher that had to go beyond L3."}
      - {name: IMP_L3D_CACHE_REFILL_L2DHWPRF_SPATIAL, code: 0x126, topic: l3_cache,
         description: "Requests of L2's spatial prefetcher that had to go beyond L3."}
      - {name: IMP_L3D_CACHE_REFILL_L2DHWPRF_STRIDE, code: 0x127, topic: l3_cache,
         description: "Requests of L2's stride prefetcher that had to go beyond L3."}
      - {name: IMP_L3D_CACHE_REFILL_L2DHWPRF_TLB, code: 0x128, topic: tlb,
         description: "Requests of L2's prefetcher of page-table entries that had to go beyond
           L3."}
      - {name: STALL_BACKEND_ILOCK_FROM_CME, code: 0x3204, topic: sme,
         description: "Stall cycles in which the core waited for a result from the SME2 unit."}
      - {name: STALL_BACKEND_ILOCK_FROM_CME_GPR, code: 0x3205, topic: sme,
         description: "Stall cycles in which the core waited for a general register from the SME2
           unit."}
      - {name: STALL_BACKEND_ILOCK_FROM_CME_PRED, code: 0x3206, topic: sme,
         description: "Stall cycles in which the core waited for a predicate from the SME2 unit."}
      - {name: STALL_BACKEND_ILOCK_FROM_CME_FLAGS, code: 0x3207, topic: sme,
         description: "Stall cycles in which the core waited for flags from the SME2 unit."}
      - {name: STALL_BACKEND_ILOCK_TO_CME, code: 0x3208, topic: sme,
         description: "Stall cycles in which the next SME instruction waited for an operand from
           the core."}
      - {name: STALL_BACKEND_ILOCK_TO_CME_GPR, code: 0x3209, topic: sme,
         description: "Stall cycles in which the next SME instruction waited for a general
           register."}
      - {name: STALL_BACKEND_ILOCK_TO_CME_PRED, code: 0x320a, topic: sme,
         description: "Stall cycles in which the next SME instruction waited for a predicate."}
      - {name: STALL_BACKEND_ILOCK_TO_CME_FLAGS, code: 0x320b, topic: sme,
         description: "Stall cycles in which the next SME instruction waited for the flags."}
      - {name: STALL_BACKEND_BUSY_CME_GPR, code: 0x3211, topic: sme,
         description: "The part of STALL_BACKEND_BUSY_CME_CPUBOUND spent waiting for the unit to
           return a general register."}
    metrics:
      - name: backend_busy_ls_bound
        description: Of back-end stalls, the share with the load-store unit out of resources.
        groups: [Topdown_Backend]
        unit: percent of cycles
        formula: IMP_STALL_BACKEND_BUSY_LS / STALL_BACKEND * 100
      - name: backend_busy_vpu_arb_bound
        description: Of back-end stalls, the share that waits for a turn on the shared vector unit.
        groups: [Topdown_Backend]
        unit: percent of cycles
        formula: IMP_STALL_BACKEND_BUSY_VPU_ARB / STALL_BACKEND * 100
      - name: backend_stall_interlock_bound
        description: Of back-end stalls, the share that waits for an operand.
        groups: [Topdown_Backend]
        unit: percent of cycles
        formula: STALL_BACKEND_ILOCK / STALL_BACKEND * 100
      - name: backend_stall_interlock_from_cme_bound
        description: Of waits for an operand, the share for a result from the SME2 unit.
        groups: [Topdown_Backend]
        unit: percent of ilock cycles
        formula: STALL_BACKEND_ILOCK_FROM_CME / STALL_BACKEND_ILOCK * 100
      - name: backend_stall_interlock_from_cme_flags_bound
        description: Of waits for the SME2 unit's results, the share for flags.
        groups: [CME_Ilock_From_CME]
        unit: percent of ilock cycles from cme
        formula: STALL_BACKEND_ILOCK_FROM_CME_FLAGS / STALL_BACKEND_ILOCK_FROM_CME * 100
      - name: backend_stall_interlock_from_cme_gpr_bound
        description: Of waits for the SME2 unit's results, the share for a general register.
        groups: [CME_Ilock_From_CME]
        unit: percent of ilock cycles from cme
        formula: STALL_BACKEND_ILOCK_FROM_CME_GPR / STALL_BACKEND_ILOCK_FROM_CME * 100
      - name: backend_stall_interlock_from_cme_predicate_bound
        description: Of waits for the SME2 unit's results, the share for a predicate.
        groups: [CME_Ilock_From_CME]
        unit: percent of ilock cycles from cme
        formula: STALL_BACKEND_ILOCK_FROM_CME_PRED / STALL_BACKEND_ILOCK_FROM_CME * 100
      - name: backend_stall_interlock_ls_bound
        description: Of back-end stalls, the share that waits for a memory instruction's result.
        groups: [Topdown_Backend]
        unit: percent of cycles
        formula: IMP_STALL_BACKEND_ILOCK_LS / STALL_BACKEND * 100
      - name: backend_stall_interlock_ptr_chase_bound
        description: Of back-end stalls, the share in which an address waits for a load.
        groups: [Topdown_Backend]
        unit: percent of cycles
        formula: IMP_STALL_BACKEND_ILOCK_LS_INTO_AGU / STALL_BACKEND * 100
      - name: backend_stall_interlock_to_cme_bound
        description: >-
          Of waits for an operand, the share in which an SME instruction is the one waiting.
        groups: [Topdown_Backend]
        unit: percent of ilock cycles
        formula: STALL_BACKEND_ILOCK_TO_CME / STALL_BACKEND_ILOCK * 100
      - name: backend_stall_interlock_to_cme_flags_bound
        description: Of SME instructions' waits for an operand, the share for flags.
        groups: [CME_Ilock_To_CME]
        unit: percent of ilock cycles to cme
        formula: STALL_BACKEND_ILOCK_TO_CME_FLAGS / STALL_BACKEND_ILOCK_TO_CME * 100
      - name: backend_stall_interlock_to_cme_gpr_bound
        description: Of SME instructions' waits for an operand, the share for a general register.
        groups: [CME_Ilock_To_CME]
        unit: percent of ilock cycles to cme
        formula: STALL_BACKEND_ILOCK_TO_CME_GPR / STALL_BACKEND_ILOCK_TO_CME * 100
      - name: backend_stall_interlock_to_cme_predicate_bound
        description: Of SME instructions' waits for an operand, the share for a predicate.
        groups: [CME_Ilock_To_CME]
        unit: percent of ilock cycles to cme
        formula: STALL_BACKEND_ILOCK_TO_CME_PRED / STALL_BACKEND_ILOCK_TO_CME * 100
      - name: backend_stall_interlock_vpu_bound
        description: Of back-end stalls, the share that waits for the vector unit's result.
        groups: [Topdown_Backend]
        unit: percent of cycles
        formula: IMP_STALL_BACKEND_ILOCK_VPU / STALL_BACKEND * 100
      - name: l1d_cache_miss_ratio
        description: How often a load or store needs an L1 fill; prefetches are left out.
        formula: (L1D_CACHE_REFILL_RD + L1D_CACHE_REFILL_WR) / L1D_CACHE_RW
      - name: l1d_cache_mpki
        description: L1 fills for loads and stores in every 1000 retired instructions.
        formula: (L1D_CACHE_REFILL_RD + L1D_CACHE_REFILL_WR) / INST_RETIRED * 1000
      - l2_prefetcher_accuracy_l1hwprf_exclusive
      - l2_prefetcher_coverage_l1hwprf_exclusive
      - l2d_cache_miss_ratio
      - l2d_cache_mpki
      - l3_cache_miss_ratio
      - l3_cache_mpki
      - system_l3_cache_hit_ratio
