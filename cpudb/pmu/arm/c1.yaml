# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: c1-common
    extends: [stall-metrics]
    note: The metrics of all C1 cores, and their events for the SME2 unit, which Arm also calls CME.
    without: [l2_cache_miss_ratio, l2_cache_mpki, sve_all_percentage]
    events:
      - {name: STALL_BACKEND_BUSY_CME, code: 0x3200, topic: sme,
         description: "Back-end stall cycles in which SME work could not go ahead, for any
           reason."}
      - {name: STALL_BACKEND_BUSY_CMEBOUND, code: 0x3201, topic: sme,
         description: "Stall cycles in which the SME2 unit would take no more instructions."}
      - {name: STALL_BACKEND_BUSY_CME_ARB, code: 0x3202, topic: sme,
         description: "Stall cycles in which SME work waited to be granted the unit."}
      - {name: STALL_BACKEND_BUSY_CME_CPUBOUND, code: 0x3203, topic: sme,
         description: "Stall cycles in which SME work waited on the core itself, as for commit or
           a register."}
      - {name: STALL_BACKEND_MEM_CME_LSRT_FULL, code: 0x320c, topic: sme,
         description: "Stall cycles with no room in the LSRT, which tracks the SME2 unit's loads
           and stores."}
      - {name: STALL_BACKEND_MEM_CME_BARRIER, code: 0x320d, topic: sme,
         description: "Stall cycles in which a barrier, acquire or release waited for the SME2
           unit's memory accesses."}
      - {name: STALL_BACKEND_MEM_CME_HZ_ON_CPU, code: 0x320e, topic: sme,
         description: "Stall cycles in which a streaming load or store waited on an overlapping
           access by the core."}
      - {name: STALL_BACKEND_MEM_CPU_HZ_ON_CME, code: 0x320f, topic: sme,
         description: "Stall cycles in which the core's load or store waited on an overlapping
           access by the SME2 unit."}
      - {name: STALL_BACKEND_MEM_CME, code: 0x3210, topic: sme,
         description: "Stall cycles in which streaming work waited for room in the LSRT or on an
           overlapping access."}
      - {name: SM_ACTIVE_CYCLES, code: 0x3212, topic: sme,
         description: "Cycles with SME's streaming mode switched on."}
      - {name: CYCLES_CME_ALLOC, code: 0x3213, topic: sme,
         description: "Cycles in which this core held an SME2 unit."}
      - {name: CYCLES_ARB_PENDING_CME, code: 0x3214, topic: sme,
         description: "Cycles in which this core queued for an SME2 unit."}
      - {name: CYCLES_CME_RECONNECT_PENDING, code: 0x3215, topic: sme,
         description: "Cycles in which this core queued to regain an SME2 unit that another had
           taken."}
      - {name: ARB_CME_COUNT, code: 0x3216, topic: sme,
         description: "Requests for an SME2 unit, first or repeated."}
      - {name: RECONNECT_CME_COUNT, code: 0x3217, topic: sme,
         description: "Requests to regain an SME2 unit that another core had taken."}
      - {name: OP_CME_ISSUE, code: 0x3218, topic: sme,
         description: "Operations handed to an SME2 unit."}
      - {name: SSVE_INST_SPEC, code: 0x3219, topic: sme,
         description: "The part of SVE_INST_SPEC that ran in streaming mode."}
      - {name: SSVE_SPEC, code: 0x321a, topic: sme,
         description: "The part of SVE_SPEC that ran in streaming mode."}
      - {name: SSVE_PRED_SPEC, code: 0x3234, topic: sme,
         description: "Speculative streaming operations under a governing predicate, SME's too."}
      - {name: SSVE_PRED_EMPTY_SPEC, code: 0x3235, topic: sme,
         description: "Speculative streaming operations whose predicate switched every lane off."}
      - {name: SSVE_PRED_FULL_SPEC, code: 0x3236, topic: sme,
         description: "Speculative streaming operations whose predicate left every lane on."}
      - {name: SSVE_PRED_NOT_FULL_SPEC, code: 0x3237, topic: sme,
         description: "Speculative streaming operations with one lane or more switched off."}
      - {name: SSVE_PRED_PARTIAL_SPEC, code: 0x3238, topic: sme,
         description: "Speculative streaming operations with some lanes on and some off."}
    metrics: [
      backend_cme_backpressure_bound, backend_cme_busy_arb_bound, backend_cme_cpu_bound,
      backend_core_cme_bound, backend_mem_cme_barrier_bound, backend_mem_cme_bound,
      backend_mem_cme_hazard_cpu_bound, backend_mem_cme_lsrt_full_bound,
      backend_mem_cpu_hazard_cme_bound, bus_read_requests_average_latency, cas_far_ratio,
      cas_near_pass_ratio, cas_near_ratio, cme_alloc_cycles_ratio, cme_arb_pending_ratio,
      dtlb_walk_average_depth, dtlb_walk_average_latency, dtlb_walk_block_ratio,
      dtlb_walk_page_ratio, instruction_fetch_average_latency, itlb_walk_average_depth,
      itlb_walk_average_latency, itlb_walk_block_ratio, itlb_walk_page_ratio,
      l2_prefetcher_timeliness_l1hwprf_exclusive, l2i_cache_miss_ratio, l2i_cache_mpki,
      load_average_latency, load_ls_percentage, load_store_percentage, lse_atomics_ratio,
      lse_load_ratio, lse_store_ratio, sm_active_cycles_ratio, sme_percentage, store_ls_percentage,
      sve_percentage, system_peer_cluster_cache_hit_ratio, za_active_cycles_ratio,
      ]
