# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: basic-metrics
    note: What Arm publishes for every Neoverse core from N1 on.
    metrics:
      - backend_stalled_cycles
      - branch_misprediction_ratio
      - branch_mpki
      - name: branch_percentage
        formula: (BR_IMMED_SPEC + BR_INDIRECT_SPEC) / INST_SPEC * 100
      - crypto_percentage
      - dtlb_mpki
      - dtlb_walk_ratio
      - frontend_stalled_cycles
      - integer_dp_percentage
      - ipc
      - itlb_mpki
      - itlb_walk_ratio
      - l1d_cache_miss_ratio
      - l1d_cache_mpki
      - l1d_tlb_miss_ratio
      - l1d_tlb_mpki
      - l1i_cache_miss_ratio
      - l1i_cache_mpki
      - l1i_tlb_miss_ratio
      - l1i_tlb_mpki
      - l2_cache_miss_ratio
      - l2_cache_mpki
      - l2_tlb_miss_ratio
      - l2_tlb_mpki
      - ll_cache_read_hit_ratio
      - ll_cache_read_miss_ratio
      - ll_cache_read_mpki
      - load_percentage
      - scalar_fp_percentage
      - simd_percentage
      - store_percentage

  - name: vector-metrics
    extends: [basic-metrics]
    note: Adds the metrics for floating point and SVE, which Arm publishes from Neoverse V2 on.
    metrics: [
      barrier_percentage, fp16_percentage, fp32_percentage, fp64_percentage, fp_ops_per_cycle,
      nonsve_fp_ops_per_cycle, sve_all_percentage, sve_fp_ops_per_cycle,
      sve_predicate_empty_percentage, sve_predicate_full_percentage,
      sve_predicate_partial_percentage, sve_predicate_percentage,
      ]

  - name: stall-metrics
    extends: [vector-metrics]
    note: Adds topdown with its lower levels, as Arm publishes it from Neoverse N3 and V3 on.
    metrics:
      - name: frontend_bound
        formula: "(STALL_SLOT_FRONTEND / (#slots * CPU_CYCLES) - STALL_FRONTEND_FLUSH / CPU_CYCLES) * 100"
      - backend_bound
      - name: bad_speculation
        formula: "(1 - STALL_SLOT / (#slots * CPU_CYCLES)) * (1 - OP_RETIRED / OP_SPEC) * 100 + STALL_FRONTEND_FLUSH / CPU_CYCLES * 100"
      - retiring
      - backend_busy_bound
      - backend_cache_l1d_bound
      - backend_cache_l2d_bound
      - backend_core_bound
      - backend_core_rename_bound
      - backend_mem_bound
      - backend_mem_cache_bound
      - backend_mem_store_bound
      - backend_mem_tlb_bound
      - branch_direct_ratio
      - branch_indirect_ratio
      - branch_return_ratio
      - frontend_cache_l1i_bound
      - frontend_cache_l2i_bound
      - frontend_core_bound
      - frontend_core_flow_bound
      - frontend_core_flush_bound
      - frontend_mem_bound
      - frontend_mem_cache_bound
      - frontend_mem_tlb_bound

  - name: dsb-correction
    note: For the cores on which Arm takes DSB barriers out of the integer share.
    metrics:
      - name: integer_dp_percentage
        formula: (DP_SPEC - DSB_SPEC) / INST_SPEC * 100
