# yaml-language-server: $schema=../../schema.json

# Topdown, and where the cycles go. A set takes a metric by name, and gives only the keys in which
# it differs.

metrics:
  - name: frontend_bound
    description: Share of slots left empty because the front end supplied too little.
    groups: [Default, TopdownL1]
    unit: percent of slots
    formula: "100 * (STALL_SLOT_FRONTEND / (CPU_CYCLES * #slots) - BR_MIS_PRED / CPU_CYCLES)"
  - name: backend_bound
    description: Share of slots left empty because the back end could take no more.
    groups: [Default, TopdownL1]
    unit: percent of slots
    formula: "STALL_SLOT_BACKEND / (#slots * CPU_CYCLES) * 100"
  - name: bad_speculation
    description: Share of slots spent on work that was thrown away, and on recovering from it.
    groups: [Default, TopdownL1]
    unit: percent of slots
    formula: "100 * ((1 - OP_RETIRED / OP_SPEC) * (1 - STALL_SLOT / (CPU_CYCLES * #slots)) + BR_MIS_PRED * 4 / CPU_CYCLES)"
  - name: retiring
    description: Share of slots spent on work that was kept.
    groups: [Default, TopdownL1]
    unit: percent of slots
    formula: "(1 - STALL_SLOT / (CPU_CYCLES * #slots)) * (OP_RETIRED / OP_SPEC) * 100"
  - name: backend_busy_bound
    description: Of back-end stalls, the share with no room to issue more work.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_BUSY / STALL_BACKEND * 100
  - name: backend_cache_l1d_bound
    description: Of back-end stalls on caches, the share that waits on an L1 miss.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_L1D / (STALL_BACKEND_L1D + STALL_BACKEND_MEM) * 100
  - name: backend_cache_l2d_bound
    description: Of back-end stalls on caches, the share that waits on an L2 miss.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_MEM / (STALL_BACKEND_L1D + STALL_BACKEND_MEM) * 100
  - name: backend_cme_backpressure_bound
    description: Of stalls on SME work, the share in which the unit would take no more.
    groups: [Topdown_CME]
    unit: percent of cycles
    formula: STALL_BACKEND_BUSY_CMEBOUND / STALL_BACKEND_BUSY_CME * 100
  - name: backend_cme_busy_arb_bound
    description: Of stalls on SME work, the share that waits to be granted the unit.
    groups: [Topdown_CME]
    unit: percent of cycles
    formula: STALL_BACKEND_BUSY_CME_ARB / STALL_BACKEND_BUSY_CME * 100
  - name: backend_cme_cpu_bound
    description: Of stalls on SME work, the share that waits on the core itself.
    groups: [Topdown_CME]
    unit: percent of cycles
    formula: STALL_BACKEND_BUSY_CME_CPUBOUND / STALL_BACKEND_BUSY_CME * 100
  - name: backend_core_bound
    description: Of back-end stalls, the share whose cause lies in the core.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_CPUBOUND / STALL_BACKEND * 100
  - name: backend_core_cme_bound
    description: Of back-end stalls within the core, the share in which SME work cannot go ahead.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_BUSY_CME / STALL_BACKEND_CPUBOUND * 100
  - name: backend_core_other_bound
    description: >-
      Of back-end stalls within the core, the share for want of a resource with no metric of its
      own.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: (IMP_STALL_BACKEND_PCRF + IMP_STALL_BACKEND_RSTACK) / (STALL_BACKEND_CPUBOUND - IMP_WFX_CLOCK_CYCLES) * 100
  - name: backend_core_rename_bound
    description: Of back-end stalls within the core, the share for want of a rename register.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_RENAME / STALL_BACKEND_CPUBOUND * 100
  - name: backend_mem_bound
    description: Of back-end stalls, the share that waits on the memory system.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_MEMBOUND / STALL_BACKEND * 100
  - name: backend_mem_cache_bound
    description: Of back-end stalls on the memory system, the share that waits on a cache miss.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: (STALL_BACKEND_L1D + STALL_BACKEND_MEM) / STALL_BACKEND_MEMBOUND * 100
  - name: backend_mem_cme_barrier_bound
    description: >-
      Cycles in which a barrier waits for the SME2 unit, against other memory stalls on that unit.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_MEM_CME_BARRIER / STALL_BACKEND_MEM_CME * 100
  - name: backend_mem_cme_bound
    description: >-
      Of back-end stalls on the memory system, the share that comes of ordering with the SME2 unit.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_MEM_CME / STALL_BACKEND_MEMBOUND * 100
  - name: backend_mem_cme_hazard_cpu_bound
    description: >-
      Of memory stalls on the SME2 unit, the share in which it waits on the core's access.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_MEM_CME_HZ_ON_CPU / STALL_BACKEND_MEM_CME * 100
  - name: backend_mem_cme_lsrt_full_bound
    description: Of memory stalls on the SME2 unit, the share with no room to track another access.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_MEM_CME_LSRT_FULL / STALL_BACKEND_MEM_CME * 100
  - name: backend_mem_cpu_hazard_cme_bound
    description: >-
      Of memory stalls on the SME2 unit, the share in which the core waits on the unit's access.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_MEM_CPU_HZ_ON_CME / STALL_BACKEND_MEM_CME * 100
  - name: backend_mem_store_bound
    description: Of back-end stalls on the memory system, the share that waits on a store.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_ST / STALL_BACKEND_MEMBOUND * 100
  - name: backend_mem_tlb_bound
    description: Of back-end stalls on the memory system, the share that waits on a TLB miss.
    groups: [Topdown_Backend]
    unit: percent of cycles
    formula: STALL_BACKEND_TLB / STALL_BACKEND_MEMBOUND * 100
  - name: backend_stalled_cycles
    description: Share of cycles lost because the back end could take no more.
    groups: [Cycle_Accounting]
    unit: percent of cycles
    formula: STALL_BACKEND / CPU_CYCLES * 100
  - name: cme_alloc_cycles_ratio
    description: Share of cycles in which the core holds an SME2 unit.
    groups: [Cycle_Accounting]
    unit: percent of cycles
    formula: CYCLES_CME_ALLOC / CPU_CYCLES * 100
  - name: cme_arb_pending_ratio
    description: Share of cycles in which the core queues for an SME2 unit.
    groups: [Cycle_Accounting]
    unit: percent of cycles
    formula: CYCLES_ARB_PENDING_CME / CPU_CYCLES * 100
  - name: frontend_cache_l1i_bound
    description: Of front-end stalls on caches, the share that waits on an L1 miss.
    groups: [Topdown_Frontend]
    unit: percent of cycles
    formula: STALL_FRONTEND_L1I / (STALL_FRONTEND_L1I + STALL_FRONTEND_MEM) * 100
  - name: frontend_cache_l2i_bound
    description: Of front-end stalls on caches, the share that waits on an L2 miss.
    groups: [Topdown_Frontend]
    unit: percent of cycles
    formula: STALL_FRONTEND_MEM / (STALL_FRONTEND_L1I + STALL_FRONTEND_MEM) * 100
  - name: frontend_core_bound
    description: Of front-end stalls, the share whose cause lies in the core.
    groups: [Topdown_Frontend]
    unit: percent of cycles
    formula: STALL_FRONTEND_CPUBOUND / STALL_FRONTEND * 100
  - name: frontend_core_flow_bound
    description: Of front-end stalls within the core, the share that waits on the branch predictor.
    groups: [Topdown_Frontend]
    unit: percent of cycles
    formula: STALL_FRONTEND_FLOW / STALL_FRONTEND_CPUBOUND * 100
  - name: frontend_core_flush_bound
    description: Of front-end stalls within the core, the share spent restarting after a flush.
    groups: [Topdown_Frontend]
    unit: percent of cycles
    formula: STALL_FRONTEND_FLUSH / STALL_FRONTEND_CPUBOUND * 100
  - name: frontend_core_flush_machine_clear_bound
    description: Of stalls after a flush, the share that no misprediction caused.
    groups: [Topdown_Frontend]
    unit: percent of cycles
    formula: IMP_STALL_FRONTEND_FLUSH_CLEAR / STALL_FRONTEND_FLUSH * 100
  - name: frontend_mem_bound
    description: Of front-end stalls, the share that waits on the memory system.
    groups: [Topdown_Frontend]
    unit: percent of cycles
    formula: STALL_FRONTEND_MEMBOUND / STALL_FRONTEND * 100
  - name: frontend_mem_cache_bound
    description: Of front-end stalls on the memory system, the share that waits on a cache miss.
    groups: [Topdown_Frontend]
    unit: percent of cycles
    formula: (STALL_FRONTEND_L1I + STALL_FRONTEND_MEM) / STALL_FRONTEND_MEMBOUND * 100
  - name: frontend_mem_tlb_bound
    description: Of front-end stalls on the memory system, the share that waits on a TLB miss.
    groups: [Topdown_Frontend]
    unit: percent of cycles
    formula: STALL_FRONTEND_TLB / STALL_FRONTEND_MEMBOUND * 100
  - name: frontend_stalled_cycles
    description: Share of cycles lost because the front end had nothing to hand over.
    groups: [Cycle_Accounting]
    unit: percent of cycles
    formula: STALL_FRONTEND / CPU_CYCLES * 100
  - name: mcq_stall_percentage
    description: Of back-end stalls within the core, the share with no room in the commit queue.
    groups: [MCQ_Effectiveness]
    unit: percent of backend stalls
    formula: IMP_STALL_BACKEND_MCQ / (STALL_BACKEND_CPUBOUND - IMP_WFX_CLOCK_CYCLES) * 100
  - name: rename_stall_flags_ratio
    description: How many of the stalls in rename want a register for the flags.
    groups: [Rename_Effectiveness]
    unit: cycles per rename stall cycle
    formula: IMP_STALL_BACKEND_RENAME_FRF / STALL_BACKEND_RENAME
  - name: rename_stall_int_ratio
    description: How many of the stalls in rename want a general register.
    groups: [Rename_Effectiveness]
    unit: cycles per rename stall cycle
    formula: IMP_STALL_BACKEND_RENAME_GRF / STALL_BACKEND_RENAME
  - name: rename_stall_pred_ratio
    description: How many of the stalls in rename want a predicate register.
    groups: [Rename_Effectiveness]
    unit: cycles per rename stall cycle
    formula: IMP_STALL_BACKEND_RENAME_PDRF / STALL_BACKEND_RENAME
  - name: rename_stall_vec_ratio
    description: How many of the stalls in rename want a vector register.
    groups: [Rename_Effectiveness]
    unit: cycles per rename stall cycle
    formula: IMP_STALL_BACKEND_RENAME_VRF / STALL_BACKEND_RENAME
  - name: sm_active_cycles_ratio
    description: Share of cycles in streaming SVE mode.
    groups: [Cycle_Accounting]
    unit: percent of cycles
    formula: SM_ACTIVE_CYCLES / CPU_CYCLES * 100
  - name: za_active_cycles_ratio
    description: Share of cycles with SME's ZA storage switched on.
    groups: [Cycle_Accounting]
    unit: percent of cycles
    formula: ZA_ACTIVE / CPU_CYCLES * 100
