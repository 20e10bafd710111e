# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: a64fx
    folder: fujitsu/a64fx
    extends: [fujitsu-common]
    sources: [linux-7.1.5]
    events:
      - {name: L1D_CACHE_REFILL_PRF, code: 0x49, topic: l1d_cache,
         description: "L1 data cache fills for prefetches, software and hardware together."}
      - {name: L2D_CACHE_REFILL_PRF, code: 0x59, topic: l2_cache,
         description: "L2 fills for prefetches, software and hardware together."}
      - {name: DCZVA_SPEC, code: 0x9f, topic: spec_operation,
         description: "Executed DC ZVA, which zeroes a block of memory."}
      - {name: FP_MV_SPEC, code: 0x105, topic: spec_operation,
         description: "Executed moves of floating-point values."}
      - {name: FP_LD_SPEC, code: 0x112, topic: spec_operation,
         description: "Executed scalar loads into a floating-point register."}
      - {name: FP_ST_SPEC, code: 0x113, topic: spec_operation,
         description: "Executed scalar stores from a floating-point register."}
      - {name: UOP_SPLIT, code: 0x139,
         description: "Times that work was split into micro-operations."}
      - {name: LD_COMP_WAIT_L2_MISS, code: 0x180,
         description: "Cycles with no commit, the oldest load, store or prefetch waiting on
           memory."}
      - {name: LD_COMP_WAIT_L2_MISS_EX, code: 0x181,
         description: "Cycles with no commit, the oldest being an integer load that waits on
           memory."}
      - {name: LD_COMP_WAIT_L1_MISS, code: 0x182,
         description: "Cycles with no commit, the oldest load, store or prefetch waiting on L2."}
      - {name: LD_COMP_WAIT_L1_MISS_EX, code: 0x183,
         description: "Cycles with no commit, the oldest being an integer load that waits on L2."}
      - {name: LD_COMP_WAIT, code: 0x184,
         description: "Cycles with no commit, the oldest load, store or prefetch waiting on any
           cache or memory."}
      - {name: LD_COMP_WAIT_EX, code: 0x185,
         description: "Cycles with no commit, the oldest being an integer load that waits on any
           cache or memory."}
      - {name: LD_COMP_WAIT_PFP_BUSY, code: 0x186,
         description: "Cycles with no commit while every prefetch port is taken."}
      - {name: LD_COMP_WAIT_PFP_BUSY_EX, code: 0x187,
         description: "The part of LD_COMP_WAIT_PFP_BUSY that an integer load causes."}
      - {name: LD_COMP_WAIT_PFP_BUSY_SWPF, code: 0x188,
         description: "The part of LD_COMP_WAIT_PFP_BUSY that a prefetch instruction causes."}
      - {name: EU_COMP_WAIT, code: 0x189,
         description: "Cycles with no commit while arithmetic of any kind is next to commit."}
      - {name: FL_COMP_WAIT, code: 0x18a,
         description: "Cycles with no commit while floating-point or SIMD work is next to commit."}
      - {name: BR_COMP_WAIT, code: 0x18b, topic: branch,
         description: "Cycles with no commit while a branch is next to commit."}
      - {name: ROB_EMPTY, code: 0x18c,
         description: "Cycles with nothing in the commit stack (CSE), Fujitsu's reorder buffer."}
      - {name: ROB_EMPTY_STQ_BUSY, code: 0x18d,
         description: "Cycles with an empty reorder buffer and no free store port."}
      - {name: WFE_WFI_CYCLE, code: 0x18e,
         description: "Cycles asleep in WFE or WFI."}
      - {name: _0INST_COMMIT, code: 0x190,
         description: "Cycles that commit nothing, or only a MOVPRFX."}
      - {name: _1INST_COMMIT, code: 0x191,
         description: "Cycles that commit exactly one instruction."}
      - {name: _2INST_COMMIT, code: 0x192,
         description: "Cycles that commit exactly two instructions."}
      - {name: _3INST_COMMIT, code: 0x193,
         description: "Cycles that commit exactly three instructions."}
      - {name: _4INST_COMMIT, code: 0x194,
         description: "Cycles that commit exactly four instructions."}
      - {name: UOP_ONLY_COMMIT, code: 0x198,
         description: "Cycles that commit micro-operations but finish no instruction."}
      - {name: SINGLE_MOVPRFX_COMMIT, code: 0x199,
         description: "Cycles that commit a MOVPRFX and nothing else."}
      - {name: EXA_VAL, code: 0x1a2, topic: pipeline,
         description: "Cycles in which pipeline EXA is in use."}
      - {name: EXB_VAL, code: 0x1a3, topic: pipeline,
         description: "Cycles in which pipeline EXB is in use."}
      - {name: FLA_VAL, code: 0x1a4, topic: pipeline,
         description: "Cycles in which pipeline FLA is in use."}
      - {name: FLB_VAL, code: 0x1a5, topic: pipeline,
         description: "Cycles in which pipeline FLB is in use."}
      - {name: PRX_VAL, code: 0x1a6, topic: pipeline,
         description: "Cycles in which pipeline PRX is in use."}
      - {name: FLA_VAL_PRD_CNT, code: 0x1b4, topic: pipeline,
         description: "Active lanes in pipeline FLA, where a full predicate adds 16."}
      - {name: FLB_VAL_PRD_CNT, code: 0x1b5, topic: pipeline,
         description: "Active lanes in pipeline FLB, where a full predicate adds 16."}
      - {name: EA_CORE, code: 0x1e0,
         description: "Energy that the core uses."}
      - {name: L1D_CACHE_REFILL_DM, code: 0x200, topic: l1d_cache,
         description: "L1 data cache fills for loads and stores, without prefetches."}
      - {name: L1D_CACHE_REFILL_HWPRF, code: 0x202, topic: l1d_cache,
         description: "L1 data cache fills that a hardware prefetcher asked for."}
      - {name: L1_MISS_WAIT, code: 0x208, topic: cache,
         description: "L1 data misses in flight, summed over cycles."}
      - {name: L1I_MISS_WAIT, code: 0x209, topic: l1i_cache,
         description: "L1 instruction misses in flight, summed over cycles."}
      - {name: L1HWPF_STREAM_PF, code: 0x230,
         description: "Prefetches into the L1 data cache for a detected stream."}
      - {name: L1HWPF_INJ_ALLOC_PF, code: 0x231,
         description: "Injected hardware prefetches for L1, of the kind that allocates."}
      - {name: L1HWPF_INJ_NOALLOC_PF, code: 0x232,
         description: "Injected hardware prefetches for L1, of the kind that does not allocate."}
      - {name: L2HWPF_STREAM_PF, code: 0x233,
         description: "Prefetches into L2 for a detected stream."}
      - {name: L2HWPF_INJ_ALLOC_PF, code: 0x234,
         description: "Injected hardware prefetches for L2, of the kind that allocates."}
      - {name: L2HWPF_INJ_NOALLOC_PF, code: 0x235,
         description: "Injected hardware prefetches for L2, of the kind that does not allocate."}
      - {name: L2HWPF_OTHER, code: 0x236,
         description: "Prefetches into L2 that have no event of their own."}
      - {name: L1_PIPE0_VAL_IU_TAG_ADRS_SCE, code: 0x250, topic: pipeline,
         description: "Requests in L1 data pipeline 0 whose address tag has SCE set."}
      - {name: L1_PIPE0_VAL_IU_TAG_ADRS_PFE, code: 0x251, topic: pipeline,
         description: "Requests in L1 data pipeline 0 whose address tag has PFE set."}
      - {name: L1_PIPE1_VAL_IU_TAG_ADRS_SCE, code: 0x252, topic: pipeline,
         description: "Requests in L1 data pipeline 1 whose address tag has SCE set."}
      - {name: L1_PIPE1_VAL_IU_TAG_ADRS_PFE, code: 0x253, topic: pipeline,
         description: "Requests in L1 data pipeline 1 whose address tag has PFE set."}
      - {name: L1_PIPE0_COMP, code: 0x260, topic: pipeline,
         description: "Requests that L1 data pipeline 0 finished."}
      - {name: L1_PIPE1_COMP, code: 0x261, topic: pipeline,
         description: "Requests that L1 data pipeline 1 finished."}
      - {name: L1I_PIPE_COMP, code: 0x268, topic: pipeline,
         description: "Requests that the L1 instruction cache's pipeline finished."}
      - {name: L1I_PIPE_VAL, code: 0x269, topic: pipeline,
         description: "Cycles in which the L1 instruction cache's pipeline is in use."}
      - {name: L1_PIPE_ABORT_STLD_INTLK, code: 0x274, topic: pipeline,
         description: "Requests that an L1 data pipeline gave up, as a load had to wait for a
           store."}
      - {name: L1_PIPE0_COMP_PRD_CNT, code: 0x2b8, topic: pipeline,
         description: "Active lanes in L1 data pipeline 0, where a full predicate adds 16."}
      - {name: L1_PIPE1_COMP_PRD_CNT, code: 0x2b9, topic: pipeline,
         description: "Active lanes in L1 data pipeline 1, where a full predicate adds 16."}
      - {name: L2D_CACHE_REFILL_DM, code: 0x300, topic: l2_cache,
         description: "L2 fills for demand accesses, without prefetches."}
      - {name: L2D_CACHE_REFILL_HWPRF, code: 0x302, topic: l2_cache,
         description: "L2 fills that a hardware prefetcher asked for."}
      - {name: L2_MISS_WAIT, code: 0x308, topic: l2_cache,
         description: "L2 misses in flight, summed over cycles."}
      - {name: L2_MISS_COUNT, code: 0x309, topic: l2_cache,
         description: "Accesses that L2 could not serve."}
      - {name: BUS_READ_TOTAL_TOFU, code: 0x314, topic: bus,
         description: "Reads into this core memory group from the Tofu interconnect."}
      - {name: BUS_READ_TOTAL_PCI, code: 0x315, topic: bus,
         description: "Reads into this core memory group from PCI."}
      - {name: BUS_READ_TOTAL_MEM, code: 0x316, topic: bus,
         description: "Reads into this core memory group from its own memory."}
      - {name: BUS_WRITE_TOTAL_CMG0, code: 0x318, topic: bus,
         description: "Writes from this core memory group to group 0, unless they are the same."}
      - {name: BUS_WRITE_TOTAL_CMG1, code: 0x319, topic: bus,
         description: "Writes from this core memory group to group 1, unless they are the same."}
      - {name: BUS_WRITE_TOTAL_CMG2, code: 0x31a, topic: bus,
         description: "Writes from this core memory group to group 2, unless they are the same."}
      - {name: BUS_WRITE_TOTAL_CMG3, code: 0x31b, topic: bus,
         description: "Writes from this core memory group to group 3, unless they are the same."}
      - {name: BUS_WRITE_TOTAL_TOFU, code: 0x31c, topic: bus,
         description: "Writes from this core memory group to the Tofu interconnect."}
      - {name: BUS_WRITE_TOTAL_PCI, code: 0x31d, topic: bus,
         description: "Writes from this core memory group to PCI."}
      - {name: BUS_WRITE_TOTAL_MEM, code: 0x31e, topic: bus,
         description: "Writes from this core memory group to its own memory."}
      - {name: L2D_SWAP_DM, code: 0x325, topic: l2_cache,
         description: "Demand accesses whose line a prefetch was already bringing into L2."}
      - {name: L2D_CACHE_MIBMCH_PRF, code: 0x326, topic: l2_cache,
         description: "Prefetches whose line a demand access was already bringing into L2."}
      - {name: L2D_CACHE_SWAP_LOCAL, code: 0x396, topic: l2_cache,
         description: "Demand accesses whose line a prefetch was already bringing into L2."}
      - {name: EA_L2, code: 0x3e0, topic: cache,
         description: "Energy that the L2 cache uses."}
      - {name: EA_MEMORY, code: 0x3e8, topic: memory,
         description: "Energy that the core memory group's own memory uses."}
