# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: c1-pro-ultra-common
    extends: [cortex-a720, arm-out-of-order, c1-common]
    note: >-
      What C1-Pro and C1-Ultra share. Their formulas leave out the cycles for which a waiting core
      is clocked.
    without: [L1D_CACHE_REFILL_PRF, L2D_CACHE_REFILL_PRF]
    architectural: [
      L2I_CACHE, L2I_CACHE_REFILL, LL_CACHE, L1D_CACHE_REFILL_RD, L1D_CACHE_REFILL_WR,
      L1D_CACHE_WB_VICTIM, L1D_CACHE_WB_CLEAN, LDST_SPEC, L2I_CACHE_LMISS, SVE_SPEC, ASE_SVE_SPEC,
      SVE_UNPRED_SPEC, SVE_LDST_SPEC, SVE_LD_SPEC, SVE_ST_SPEC, SVE_PRF_SPEC, BUS_REQ_RD_PERCYC,
      L1D_CACHE_REFILL_PRFM, L2I_CACHE_RD, L2D_CACHE_PRFM, L2D_CACHE_REFILL_PRFM, L3D_CACHE_MISS,
      L1D_CACHE_HWPRF, L2D_CACHE_HWPRF, STALL_FRONTEND_FLOW, CAS_NEAR_FAIL, CAS_SPEC, LSE_LD_SPEC,
      LSE_ST_SPEC, LSE_LDST_SPEC, DTLB_WALK_BLOCK, ITLB_WALK_BLOCK, DTLB_WALK_PAGE, ITLB_WALK_PAGE,
      BUS_REQ_RD, BUS_REQ_WR, BUS_REQ, ISNP_HIT_RD, DSNP_HIT, L1D_CACHE_REFILL_HWPRF,
      L2D_CACHE_REFILL_HWPRF, L1D_CACHE_HIT_RW_FHWPRF, L2D_CACHE_HIT_RW_FHWPRF, L3D_CACHE_HIT,
      LL_CACHE_HIT, L1D_LFB_HIT_RW_FHWPRF, L2D_LFB_HIT_RW_FHWPRF, SE_SPEC, SME_INST_SPEC,
      SE_INST_SPEC, ZA_ACTIVE,
      ]
    events:
      - {name: IMP_L2_CACHE_PREFETCH_LATE, code: 0x10b, topic: l2_cache,
         description: "Demand accesses to L2 whose line had been prefetched, but had not yet
           arrived."}
      - {name: IMP_CT_FLUSH_MEM_HAZARD, code: 0x121, topic: pipeline,
         description: "Pipeline flushes because memory accesses ran in the wrong order."}
      - {name: IMP_L2_CACHE_PREFETCH_USEFUL, code: 0x179, topic: l2_cache,
         description: "Requests from L1, its prefetches too, that hit a line prefetched into L2."}
      - {name: IMP_L2D_CACHE_L1HWPRF, code: 0x1b8, topic: l2_cache,
         description: "L2 look-ups for the L1 data prefetcher."}
      - {name: IMP_L2D_CACHE_REFILL_L1HWPRF, code: 0x1b9, topic: l2_cache,
         description: "L2 fills for the L1 data prefetcher."}
      - {name: IMP_WFX_CLOCK_CYCLES, code: 0x225,
         description: "Cycles in which the core, waiting in WFI or WFE, was clocked to answer
           snoops."}
      - {name: IMP_OP_BRU_ISSUE, code: 0x3000, topic: pipeline,
         description: "Operations that the branch pipelines finished."}
      - {name: IMP_OP_DPU_ISSUE, code: 0x3001, topic: pipeline,
         description: "Operations that the integer pipelines finished."}
      - {name: IMP_OP_VPU_ISSUE, code: 0x3002, topic: pipeline,
         description: "Operations that the vector pipelines finished."}
      - {name: IMP_OP_LSU_ISSUE, code: 0x3003, topic: pipeline,
         description: "Operations that the load-store pipelines finished."}
      - {name: IMP_OP_STD_ISSUE, code: 0x3004, topic: pipeline,
         description: "Finished operations that supply a store's data."}
      - {name: IMP_STALL_FRONTEND_SPEC_THROT, code: 0x3005, topic: stall,
         description: "Cycles in which the front end held back on purpose, behind branches that it
           doubted."}
      - {name: IMP_STALL_FRONTEND_FLUSH_CLEAR, code: 0x3006, topic: stall,
         description: "Front-end stall cycles after a flush that no misprediction caused, as for
           an exception."}
      - {name: IMP_STALL_FRONTEND_FLUSH_RESTEER, code: 0x3007, topic: stall,
         description: "Front-end stall cycles spent restarting after a mispredicted branch."}
      - {name: IMP_DRAM_ACCESS, code: 0x3008, topic: memory,
         description: "Accesses that DRAM served."}
    metrics:
      - name: frontend_bound
        formula: "(STALL_SLOT_FRONTEND / (#slots * (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)) - STALL_FRONTEND_FLUSH / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)) * 100"
      - name: retiring
        formula: "(1 - (STALL_SLOT - #slots * IMP_WFX_CLOCK_CYCLES) / ((CPU_CYCLES - IMP_WFX_CLOCK_CYCLES) * #slots)) * (OP_RETIRED / OP_SPEC) * 100"
      - name: branch_port_utilization
        description: Work that the branch pipelines finish in a cycle.
        groups: [Port_Utilization]
        unit: operations per cycle
        formula: IMP_OP_BRU_ISSUE / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)
      - name: bus_access_average_count
        description: Transfers that a bus request takes, on average.
        groups: [Bus_Effectiveness]
        unit: bus accesses
        formula: (BUS_ACCESS_RD + BUS_ACCESS_WR) / BUS_REQ
      - name: cas_near_fail_ratio
        description: How often a compare-and-swap in the core leaves memory unchanged.
        groups: [Atomics_Effectiveness]
        unit: per near compare and swap instruction
        formula: 1 - CAS_NEAR_PASS / CAS_NEAR_SPEC
      - name: dtlb_walk_large_ratio
        description: How often a data translation needs a walk that ends at a large page.
        groups: [DTLB_Effectiveness]
        unit: per TLB access
        formula: DTLB_WALK_LARGE / L1D_TLB
      - name: dtlb_walk_small_ratio
        description: How often a data translation needs a walk that ends at a small page.
        groups: [DTLB_Effectiveness]
        unit: per TLB access
        formula: DTLB_WALK_SMALL / L1D_TLB
      - name: fp_ops_per_cycle
        formula: (FP_SCALE_OPS_SPEC + FP_FIXED_OPS_SPEC) / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)
      - name: frontend_core_flush_resteer_bound
        description: Of stalls after a flush, the share that follows a mispredicted branch.
        groups: [Topdown_Frontend]
        unit: percent of cycles
        formula: IMP_STALL_FRONTEND_FLUSH_RESTEER / STALL_FRONTEND_FLUSH * 100
      - name: frontend_core_spec_throttle_bound
        description: >-
          Of front-end stalls within the core, the share spent saving power behind doubtful
          branches.
        groups: [Topdown_Frontend]
        unit: percent of cycles
        formula: IMP_STALL_FRONTEND_SPEC_THROT / STALL_FRONTEND_CPUBOUND * 100
      - name: int_port_utilization
        description: Work that the integer pipelines finish in a cycle.
        groups: [Port_Utilization]
        unit: operations per cycle
        formula: IMP_OP_DPU_ISSUE / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)
      - name: ipc
        formula: INST_RETIRED / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)
      - name: iq_stall_lsu_percentage
        description: Of stalls on a full issue queue, the share on those for loads and stores.
        groups: [IQ_Effectiveness]
        unit: percent of backend stalls
        formula: IMP_STALL_BACKEND_IQ_LS / STALL_BACKEND_BUSY * 100
      - name: iq_stall_mx_percentage
        description: Of stalls on a full issue queue, the share on those for complex integer work.
        groups: [IQ_Effectiveness]
        unit: percent of backend stalls
        formula: IMP_STALL_BACKEND_IQ_MX / STALL_BACKEND_BUSY * 100
      - name: iq_stall_sx_percentage
        description: Of stalls on a full issue queue, the share on those for simple integer work.
        groups: [IQ_Effectiveness]
        unit: percent of backend stalls
        formula: IMP_STALL_BACKEND_IQ_SX / STALL_BACKEND_BUSY * 100
      - name: iq_stall_vpu_percentage
        description: Of stalls on a full issue queue, the share on those for vector work.
        groups: [IQ_Effectiveness]
        unit: percent of backend stalls
        formula: IMP_STALL_BACKEND_IQ_VX / STALL_BACKEND_BUSY * 100
      - name: itlb_walk_large_ratio
        description: How often a fetch's translation needs a walk that ends at a large page.
        groups: [ITLB_Effectiveness]
        unit: per TLB access
        formula: ITLB_WALK_LARGE / L1I_TLB
      - name: itlb_walk_small_ratio
        description: How often a fetch's translation needs a walk that ends at a small page.
        groups: [ITLB_Effectiveness]
        unit: per TLB access
        formula: ITLB_WALK_SMALL / L1I_TLB
      - name: l1_prefetcher_timeliness
        description: How many of the L1 prefetches that are used arrive in time.
        groups: [Prefetcher_Effectiveness]
        unit: timely prefetches per useful prefetches
        formula: L1D_CACHE_HIT_RW_FHWPRF / (L1D_CACHE_HIT_RW_FHWPRF + L1D_LFB_HIT_RW_FHWPRF)
      - name: l1d_cache_demand_mpki
        description: >-
          L1 fills for loads and stores, without prefetches, in every 1000 retired instructions.
        groups: [MPKI, L1D_Cache_Effectiveness]
        unit: MPKI
        formula: (L1D_CACHE_REFILL_RD + L1D_CACHE_REFILL_WR) / INST_RETIRED * 1000
      - name: l2_prefetcher_accuracy_l1hwprf_inclusive
        description: How many of L2's prefetches are used, if only by the L1 prefetcher.
        groups: [Prefetcher_Effectiveness]
        unit: useful prefetches per total prefetches
        formula: (IMP_L2_CACHE_PREFETCH_USEFUL + IMP_L2_CACHE_PREFETCH_LATE) / L2D_CACHE_REFILL_HWPRF
      - name: l2_prefetcher_coverage_l1hwprf_inclusive
        description: How much of what would have missed in L2, L1's prefetches too, was prefetched.
        groups: [Prefetcher_Effectiveness]
        unit: useful prefetches per demand misses
        formula: (IMP_L2_CACHE_PREFETCH_USEFUL + IMP_L2_CACHE_PREFETCH_LATE) / (IMP_L2_CACHE_PREFETCH_USEFUL + IMP_L2_CACHE_PREFETCH_LATE + L2D_CACHE_REFILL - L2D_CACHE_REFILL_HWPRF)
      - name: l2_prefetcher_timeliness_l1hwprf_inclusive
        description: >-
          How many of the L2 prefetches that are used, if only by the L1 prefetcher, arrive in time.
        groups: [Prefetcher_Effectiveness]
        unit: timely prefetches per useful prefetches
        formula: IMP_L2_CACHE_PREFETCH_USEFUL / (IMP_L2_CACHE_PREFETCH_USEFUL + IMP_L2_CACHE_PREFETCH_LATE)
      - name: l2d_cache_demand_mpki
        description: >-
          L2 fills for reads and writes, without prefetches, in every 1000 retired instructions.
        groups: [MPKI, L2D_Cache_Effectiveness]
        unit: MPKI
        formula: (L2D_CACHE_REFILL_RD + L2D_CACHE_REFILL_WR) / INST_RETIRED * 1000
      - name: l2d_cache_miss_ratio
        description: How often a look-up for data in L2 needs a fill.
        formula: L2D_CACHE_REFILL / L2D_CACHE
      - name: l2d_cache_mpki
        description: L2 fills for data in every 1000 retired instructions.
        formula: L2D_CACHE_REFILL / INST_RETIRED * 1000
      - name: l3_cache_miss_ratio
        description: How often a look-up in L3 needs a fill.
        formula: L3D_CACHE_REFILL / L3D_CACHE
      - name: l3_cache_mpki
        description: L3 fills in every 1000 retired instructions.
        formula: L3D_CACHE_REFILL / INST_RETIRED * 1000
      - name: lsu_port_utilization
        description: Work that the load-store pipelines finish in a cycle.
        groups: [Port_Utilization]
        unit: operations per cycle
        formula: IMP_OP_LSU_ISSUE / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)
      - name: nonsve_fp_ops_per_cycle
        formula: FP_FIXED_OPS_SPEC / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)
      - name: std_port_utilization
        description: Operations that supply a store's data in a cycle.
        groups: [Port_Utilization]
        unit: operations per cycle
        formula: IMP_OP_STD_ISSUE / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)
      - name: sve_fp_ops_per_cycle
        formula: FP_SCALE_OPS_SPEC / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)
      - name: system_dram_mem_hit_ratio
        description: How many of L2's fills come from DRAM.
        groups: [System_Memory_Effectiveness]
        unit: per L2 cache refill
        formula: IMP_DRAM_ACCESS / (L2D_CACHE_REFILL + L2I_CACHE_REFILL)
      - name: system_l3_cache_hit_ratio
        description: How many of L2's fills come from L3.
        formula: L3D_CACHE_HIT / (L2D_CACHE_REFILL + L2I_CACHE_REFILL)
      - name: system_llc_cache_hit_ratio
        description: How many of L2's fills come from the system's last cache.
        groups: [System_Memory_Effectiveness]
        unit: per L2 cache refill
        formula: LL_CACHE_HIT / (L2D_CACHE_REFILL + L2I_CACHE_REFILL)
      - name: vpu_port_utilization
        description: Work that the vector pipelines finish in a cycle.
        groups: [Port_Utilization]
        unit: operations per cycle
        formula: IMP_OP_VPU_ISSUE / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)

  - name: c1-pro
    extends: [c1-pro-ultra-common, dsb-correction]
    note: Arm's specifications for r0p0, r1p1 and r1p2 have the same events and formulas.
    sources: [arm-telemetry]
    without: [L1D_CACHE_PRF, L2D_CACHE_PRF]
    architectural: [LL_CACHE_MISS, ASE_SVE_INST_SPEC, FP_SPEC, LL_CACHE_REFILL]
    events:
      - {name: IMP_STALL_BACKEND_RENAME_PDRF, code: 0x170, topic: stall,
         description: "Stall cycles for want of a free predicate register to rename into."}
      - {name: IMP_STALL_BACKEND_PCRF, code: 0x1003, topic: stall,
         description: "Stall cycles with no room in the structure that Arm calls the PCRF."}
      - {name: IMP_STALL_BACKEND_RSTACK, code: 0x1005, topic: stall,
         description: "Stall cycles with no room on the return stack."}
    metrics:
      - name: backend_bound
        formula: "(STALL_SLOT_BACKEND - #slots * IMP_WFX_CLOCK_CYCLES) / (#slots * (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)) * 100"
      - name: bad_speculation
        formula: "(1 - (STALL_SLOT - #slots * IMP_WFX_CLOCK_CYCLES) / (#slots * (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES))) * (1 - OP_RETIRED / OP_SPEC) * 100 + STALL_FRONTEND_FLUSH / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES) * 100"
      - name: backend_core_bound
        formula: (STALL_BACKEND_CPUBOUND - IMP_WFX_CLOCK_CYCLES) / (STALL_BACKEND - IMP_WFX_CLOCK_CYCLES) * 100
      - backend_core_other_bound
      - name: backend_core_rename_bound
        formula: STALL_BACKEND_RENAME / (STALL_BACKEND_CPUBOUND - IMP_WFX_CLOCK_CYCLES) * 100
      - name: backend_mem_bound
        formula: STALL_BACKEND_MEMBOUND / (STALL_BACKEND - IMP_WFX_CLOCK_CYCLES) * 100
      - name: backend_stalled_cycles
        formula: (STALL_BACKEND - IMP_WFX_CLOCK_CYCLES) / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES) * 100
      - name: branch_percentage
        formula: (PC_WRITE_SPEC - ISB_SPEC) / INST_SPEC * 100
      - frontend_core_flush_machine_clear_bound
      - name: frontend_stalled_cycles
        formula: STALL_FRONTEND / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES) * 100
      - l1_prefetcher_accuracy
      - l1_prefetcher_coverage
      - l2_prefetcher_accuracy_l1hwprf_exclusive
      - name: l2_prefetcher_coverage_l1hwprf_exclusive
        formula: (L2D_CACHE_HIT_RW_FHWPRF + L2D_LFB_HIT_RW_FHWPRF) / (L2D_CACHE_HIT_RW_FHWPRF + L2D_LFB_HIT_RW_FHWPRF + L2D_CACHE_REFILL - L2D_CACHE_REFILL_HWPRF - IMP_L2D_CACHE_REFILL_L1HWPRF)
      - mcq_stall_percentage
      - rename_stall_flags_ratio
      - rename_stall_int_ratio
      - rename_stall_pred_ratio
      - rename_stall_vec_ratio

  - name: c1-ultra
    extends: [cortex-x4, c1-pro-ultra-common]
    sources: [arm-telemetry]
    architectural: [
      CSDB_SPEC, L2I_CACHE_PRFM, L2I_CACHE_REFILL_PRFM, BRNL_INDNR_TAKEN_RETIRED, BL_TAKEN_RETIRED,
      BRNL_TAKEN_RETIRED, BL_IND_TAKEN_RETIRED, BRNL_IND_TAKEN_RETIRED, BL_IMMED_TAKEN_RETIRED,
      BRNL_IMMED_TAKEN_RETIRED, BR_UNCOND_RETIRED, BR_COND_RETIRED, DSNP_HIT_HWPRF,
      L2I_CACHE_HIT_RD, L2I_CACHE_HIT_PRFM, L1D_LFB_HIT_RD, L1D_LFB_HIT_WR, L1D_LFB_HIT_RW,
      L2D_LFB_HIT_RW,
      ]
    events:
      - {name: IMP_MMU_L2_TLB_REFILL_PREFETCH_READ, code: 0x10f, topic: tlb,
         description: "L2 TLB fills for prefetched reads of data or code, software or hardware."}
      - {name: IMP_STALL_BACKEND_RENAME_PDRF, code: 0x399, topic: stall,
         description: "Stall cycles for want of a free predicate register to rename into."}
      - {name: IMP_STALL_BACKEND_CPUBOUND_OTHER, code: 0x1338, topic: stall,
         description: "Back-end stall cycles for want of something other than a rename register or
           an issue queue."}
      - {name: IMP_STALL_BACKEND_SPEC_THROT, code: 0x3009, topic: stall,
         description: "Cycles in which the back end held back on purpose, behind branches that it
           doubted."}
    metrics:
      - name: backend_bound
        formula: "STALL_SLOT_BACKEND / (#slots * (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES)) * 100"
      - name: bad_speculation
        formula: "(1 - (STALL_SLOT - #slots * IMP_WFX_CLOCK_CYCLES) / (#slots * (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES))) * (1 - OP_RETIRED / OP_SPEC) * 100 + (STALL_FRONTEND_FLUSH - IMP_WFX_CLOCK_CYCLES) / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES) * 100"
      - name: backend_core_other_bound
        formula: IMP_STALL_BACKEND_CPUBOUND_OTHER / STALL_BACKEND_CPUBOUND * 100
      - name: backend_core_spec_throttle_bound
        description: >-
          Of back-end stalls within the core, the share spent saving power behind doubtful branches.
        groups: [Topdown_Backend]
        unit: percent of cycles
        formula: IMP_STALL_BACKEND_SPEC_THROT / STALL_BACKEND_CPUBOUND * 100
      - name: backend_stalled_cycles
        formula: STALL_BACKEND / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES) * 100
      - branch_percentage
      - name: frontend_core_bound
        formula: (STALL_FRONTEND_CPUBOUND - IMP_WFX_CLOCK_CYCLES) / (STALL_FRONTEND - IMP_WFX_CLOCK_CYCLES) * 100
      - name: frontend_core_flush_bound
        formula: (STALL_FRONTEND_FLUSH - IMP_WFX_CLOCK_CYCLES) / (STALL_FRONTEND_CPUBOUND - IMP_WFX_CLOCK_CYCLES) * 100
      - name: frontend_core_flush_machine_clear_bound
        formula: (IMP_STALL_FRONTEND_FLUSH_CLEAR - IMP_WFX_CLOCK_CYCLES) / (STALL_FRONTEND_FLUSH - IMP_WFX_CLOCK_CYCLES) * 100
      - name: frontend_mem_bound
        formula: STALL_FRONTEND_MEMBOUND / (STALL_FRONTEND - IMP_WFX_CLOCK_CYCLES) * 100
      - name: frontend_stalled_cycles
        formula: (STALL_FRONTEND - IMP_WFX_CLOCK_CYCLES) / (CPU_CYCLES - IMP_WFX_CLOCK_CYCLES) * 100
      - name: l1_prefetcher_accuracy
        formula: (L1D_CACHE_HIT_RW_FHWPRF + L1D_LFB_HIT_RW_FHWPRF) / (L1D_CACHE_REFILL_HWPRF + L1D_LFB_HIT_RW_FHWPRF)
      - name: l1_prefetcher_coverage
        formula: (L1D_CACHE_HIT_RW_FHWPRF + L1D_LFB_HIT_RW_FHWPRF) / (L1D_CACHE_HIT_RW_FHWPRF + L1D_CACHE_REFILL_RD + L1D_CACHE_REFILL_WR)
      - name: l2_prefetcher_accuracy_l1hwprf_exclusive
        formula: (L2D_CACHE_HIT_RW_FHWPRF + L2D_LFB_HIT_RW_FHWPRF) / (L2D_CACHE_REFILL_HWPRF - IMP_L2_CACHE_PREFETCH_USEFUL - IMP_L2_CACHE_PREFETCH_LATE + L2D_LFB_HIT_RW_FHWPRF + L2D_CACHE_REFILL_HWPRF)
      - name: l2_prefetcher_coverage_l1hwprf_exclusive
        formula: (L2D_CACHE_HIT_RW_FHWPRF + L2D_LFB_HIT_RW_FHWPRF) / (L2D_CACHE_REFILL_RD + L2D_CACHE_REFILL_WR)
      - name: mcq_stall_percentage
        formula: IMP_STALL_BACKEND_MCQ / STALL_BACKEND_CPUBOUND * 100
      - name: rename_stall_flags_ratio
        formula: IMP_STALL_BACKEND_RENAME_FRF / (IMP_STALL_BACKEND_RENAME_VRF + IMP_STALL_BACKEND_RENAME_FRF + IMP_STALL_BACKEND_RENAME_GRF + IMP_STALL_BACKEND_RENAME_PDRF)
      - name: rename_stall_int_ratio
        formula: IMP_STALL_BACKEND_RENAME_GRF / (IMP_STALL_BACKEND_RENAME_VRF + IMP_STALL_BACKEND_RENAME_FRF + IMP_STALL_BACKEND_RENAME_GRF + IMP_STALL_BACKEND_RENAME_PDRF)
      - name: rename_stall_pred_ratio
        formula: IMP_STALL_BACKEND_RENAME_PDRF / (IMP_STALL_BACKEND_RENAME_VRF + IMP_STALL_BACKEND_RENAME_FRF + IMP_STALL_BACKEND_RENAME_GRF + IMP_STALL_BACKEND_RENAME_PDRF)
      - name: rename_stall_vec_ratio
        formula: IMP_STALL_BACKEND_RENAME_VRF / (IMP_STALL_BACKEND_RENAME_VRF + IMP_STALL_BACKEND_RENAME_FRF + IMP_STALL_BACKEND_RENAME_GRF + IMP_STALL_BACKEND_RENAME_PDRF)
