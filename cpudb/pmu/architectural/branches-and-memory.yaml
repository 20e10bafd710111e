# yaml-language-server: $schema=../../schema.json

# Common events from 0x8100 to 0x83ff: mostly branches, stalls, caches and TLBs.

architectural_events:
  - {name: BR_SKIP_RETIRED, code: 0x8107, topic: retired,
     description: "Retired branches that fell through."}
  - {name: BR_IMMED_TAKEN_RETIRED, code: 0x8108, topic: retired,
     description: "Retired direct branches that jumped."}
  - {name: BR_IMMED_SKIP_RETIRED, code: 0x8109, topic: retired,
     description: "Retired direct branches that fell through."}
  - {name: BR_IND_TAKEN_RETIRED, code: 0x810a, topic: retired,
     description: "Retired branches through a register that jumped."}
  - {name: BR_IND_SKIP_RETIRED, code: 0x810b, topic: retired,
     description: "Retired branches through a register that fell through."}
  - {name: BR_INDNR_TAKEN_RETIRED, code: 0x810c, topic: retired,
     description: "Retired branches through a register, other than returns, that jumped."}
  - {name: BR_INDNR_SKIP_RETIRED, code: 0x810d, topic: retired,
     description: "Retired branches through a register, other than returns, that fell through."}
  - {name: BR_RETURN_ANY_RETIRED, code: 0x810e, topic: retired,
     description: "Retired function returns, whether they jumped or fell through."}
  - {name: BR_RETURN_SKIP_RETIRED, code: 0x810f, topic: retired,
     description: "Retired function returns that fell through."}
  - {name: BR_IMMED_PRED_RETIRED, code: 0x8110, topic: retired,
     description: "Retired direct branches that the predictor got right."}
  - {name: BR_IMMED_MIS_PRED_RETIRED, code: 0x8111, topic: retired,
     description: "Retired direct branches that the predictor got wrong."}
  - {name: BR_IND_PRED_RETIRED, code: 0x8112, topic: retired,
     description: "Retired branches through a register, returns too, that the predictor got
       right."}
  - {name: BR_IND_MIS_PRED_RETIRED, code: 0x8113, topic: retired,
     description: "Retired branches through a register, returns too, that the predictor got
       wrong."}
  - {name: BR_RETURN_PRED_RETIRED, code: 0x8114, topic: retired,
     description: "Retired function returns that the predictor got right."}
  - {name: BR_RETURN_MIS_PRED_RETIRED, code: 0x8115, topic: retired,
     description: "Retired function returns that the predictor got wrong."}
  - {name: BR_INDNR_PRED_RETIRED, code: 0x8116, topic: retired,
     description: "Retired branches through a register, other than returns, that the predictor got
       right."}
  - {name: BR_INDNR_MIS_PRED_RETIRED, code: 0x8117, topic: retired,
     description: "Retired branches through a register, other than returns, that the predictor got
       wrong."}
  - {name: BR_TAKEN_PRED_RETIRED, code: 0x8118, topic: retired,
     description: "Retired branches that jumped, as predicted."}
  - {name: BR_TAKEN_MIS_PRED_RETIRED, code: 0x8119, topic: retired,
     description: "Retired branches that jumped and had been predicted wrongly."}
  - {name: BR_SKIP_PRED_RETIRED, code: 0x811a, topic: retired,
     description: "Retired branches that fell through, as predicted."}
  - {name: BR_SKIP_MIS_PRED_RETIRED, code: 0x811b, topic: retired,
     description: "Retired branches that fell through against the prediction."}
  - {name: BR_PRED_RETIRED, code: 0x811c, topic: retired,
     description: "Retired branches of any kind that the predictor got right."}
  - {name: BR_IND_RETIRED, code: 0x811d, topic: retired,
     description: "Retired branches through a register, returns among them."}
  - {name: BR_INDNR_RETIRED, code: 0x811e, topic: retired,
     description: "Retired branches through a register, other than returns."}
  - {name: BRB_FILTRATE, code: 0x811f, topic: brbe,
     description: "Branches that passed the filters and entered the branch record buffer."}
  - {name: INST_FETCH_PERCYC, code: 0x8120, topic: memory,
     description: "Fetches in flight, summed over cycles. Divide by INST_FETCH for their mean
       latency."}
  - {name: MEM_ACCESS_RD_PERCYC, code: 0x8121, topic: memory,
     description: "Data reads in flight, summed over cycles. Divide by MEM_ACCESS_RD for their
       mean latency."}
  - {name: MEM_ACCESS_WR_PERCYC, code: 0x8122, topic: memory,
     description: "Data writes in flight, summed over cycles."}
  - {name: MEM_ACCESS_PERCYC, code: 0x8123, topic: memory,
     description: "Data reads and writes in flight, summed over cycles."}
  - {name: INST_FETCH, code: 0x8124, topic: memory,
     description: "Reads of memory for instructions."}
  - {name: BUS_REQ_RD_PERCYC, code: 0x8125, topic: bus,
     description: "Bus reads in flight, summed over cycles. Divide by BUS_REQ_RD for their mean
       latency."}
  - {name: DTLB_WALK_PERCYC, code: 0x8128, topic: tlb,
     description: "Page-table walks for data in flight, summed over cycles."}
  - {name: ITLB_WALK_PERCYC, code: 0x8129, topic: tlb,
     description: "Page-table walks for fetches in flight, summed over cycles."}
  - {name: SAMPLE_FEED_BR, code: 0x812a, topic: spe,
     description: "Branches that SPE picked."}
  - {name: SAMPLE_FEED_LD, code: 0x812b, topic: spe,
     description: "Loads that SPE picked, with atomics that return a value."}
  - {name: SAMPLE_FEED_ST, code: 0x812c, topic: spe,
     description: "Stores that SPE picked, with atomics that write."}
  - {name: SAMPLE_FEED_OP, code: 0x812d, topic: spe,
     description: "Operations that SPE picked and that satisfy its filter on type."}
  - {name: SAMPLE_FEED_EVENT, code: 0x812e, topic: spe,
     description: "Operations that SPE picked and that satisfy its filter on events."}
  - {name: SAMPLE_FEED_LAT, code: 0x812f, topic: spe,
     description: "Operations that SPE picked and that satisfy its filter on latency."}
  - {name: L1D_TLB_RW, code: 0x8130, topic: tlb,
     description: "L1 data TLB look-ups for loads and stores, without prefetches."}
  - {name: L1I_TLB_RD, code: 0x8131, topic: tlb,
     description: "L1 instruction TLB look-ups for fetches, without prefetches."}
  - {name: L1D_TLB_PRFM, code: 0x8132, topic: tlb,
     description: "L1 data TLB look-ups for prefetch instructions."}
  - {name: L1I_TLB_PRFM, code: 0x8133, topic: tlb,
     description: "L1 instruction TLB look-ups for prefetch instructions."}
  - {name: DTLB_HWUPD, code: 0x8134, topic: tlb,
     description: "Page-table entries that the hardware rewrote during a walk for data."}
  - {name: ITLB_HWUPD, code: 0x8135, topic: tlb,
     description: "Page-table entries that the hardware rewrote during a walk for a fetch."}
  - {name: DTLB_STEP, code: 0x8136, topic: tlb,
     description: "Page-table entries read during walks for data."}
  - {name: ITLB_STEP, code: 0x8137, topic: tlb,
     description: "Page-table entries read during walks for fetches."}
  - {name: DTLB_WALK_LARGE, code: 0x8138, topic: tlb,
     description: "Walks for data that ended at a large page; the core decides what is large."}
  - {name: ITLB_WALK_LARGE, code: 0x8139, topic: tlb,
     description: "Walks for fetches that ended at a large page; the core decides what is large."}
  - {name: DTLB_WALK_SMALL, code: 0x813a, topic: tlb,
     description: "Walks for data that ended at a small page; the core decides what is small."}
  - {name: ITLB_WALK_SMALL, code: 0x813b, topic: tlb,
     description: "Walks for fetches that ended at a small page; the core decides what is small."}
  - {name: DTLB_WALK_RW, code: 0x813c, topic: tlb,
     description: "Page-table walks for loads and stores, without prefetches."}
  - {name: ITLB_WALK_RD, code: 0x813d, topic: tlb,
     description: "Page-table walks for fetches, without prefetches."}
  - {name: DTLB_WALK_PRFM, code: 0x813e, topic: tlb,
     description: "Page-table walks for instructions that prefetch data."}
  - {name: ITLB_WALK_PRFM, code: 0x813f, topic: tlb,
     description: "Page-table walks for instructions that prefetch code."}
  - {name: L1D_CACHE_RW, code: 0x8140, topic: l1d_cache,
     description: "L1 data cache look-ups for loads and stores, without prefetches."}
  - {name: L1I_CACHE_RD, code: 0x8141, topic: l1i_cache,
     description: "L1 instruction cache look-ups for fetches, without prefetches."}
  - {name: L1D_CACHE_PRFM, code: 0x8142, topic: l1d_cache,
     description: "L1 data cache look-ups for prefetch instructions."}
  - {name: L1I_CACHE_PRFM, code: 0x8143, topic: l1i_cache,
     description: "L1 instruction cache look-ups for prefetch instructions."}
  - {name: L1D_CACHE_MISS, code: 0x8144, topic: l1d_cache,
     description: "Loads and stores that did not find their line in the L1 data cache."}
  - {name: L1I_CACHE_HWPRF, code: 0x8145, topic: l1i_cache,
     description: "L1 instruction cache look-ups that a hardware prefetcher started."}
  - {name: L1D_CACHE_REFILL_PRFM, code: 0x8146, topic: l1d_cache,
     description: "L1 data cache fills for prefetch instructions."}
  - {name: L1I_CACHE_REFILL_PRFM, code: 0x8147, topic: l1i_cache,
     description: "L1 instruction cache fills for prefetch instructions."}
  - {name: L2D_CACHE_RW, code: 0x8148, topic: l2_cache,
     description: "L2 look-ups for loads and stores, without prefetches."}
  - {name: L2I_CACHE_RD, code: 0x8149, topic: l2_cache,
     description: "L2 look-ups for fetches, without prefetches."}
  - {name: L2D_CACHE_PRFM, code: 0x814a, topic: l2_cache,
     description: "L2 look-ups for instructions that prefetch data."}
  - {name: L2I_CACHE_PRFM, code: 0x814b, topic: l2_cache,
     description: "L2 look-ups for instructions that prefetch code."}
  - {name: L2D_CACHE_MISS, code: 0x814c, topic: l2_cache,
     description: "Demand accesses that did not find their line in the L2 cache."}
  - {name: L2I_CACHE_HWPRF, code: 0x814d, topic: l2_cache,
     description: "L2 look-ups for code that a hardware prefetcher started."}
  - {name: L2D_CACHE_REFILL_PRFM, code: 0x814e, topic: l2_cache,
     description: "L2 fills for instructions that prefetch data."}
  - {name: L2I_CACHE_REFILL_PRFM, code: 0x814f, topic: l2_cache,
     description: "L2 fills for instructions that prefetch code."}
  - {name: L3D_CACHE_RW, code: 0x8150, topic: l3_cache,
     description: "L3 look-ups for demand reads and writes."}
  - {name: L3D_CACHE_PRFM, code: 0x8151, topic: l3_cache,
     description: "L3 look-ups for prefetch instructions; some cores add hardware prefetches."}
  - {name: L3D_CACHE_MISS, code: 0x8152, topic: l3_cache,
     description: "Demand accesses that did not find their line in the L3 cache."}
  - {name: L3D_CACHE_REFILL_PRFM, code: 0x8153, topic: l3_cache,
     description: "L3 fills for prefetch instructions; some cores add hardware prefetches."}
  - {name: L1D_CACHE_HWPRF, code: 0x8154, topic: l1d_cache,
     description: "L1 data cache look-ups that a hardware prefetcher started."}
  - {name: L2D_CACHE_HWPRF, code: 0x8155, topic: l2_cache,
     description: "L2 look-ups for data that a hardware prefetcher started."}
  - {name: L3D_CACHE_HWPRF, code: 0x8156, topic: l3_cache,
     description: "L3 look-ups that a hardware prefetcher started."}
  - {name: LL_CACHE_HWPRF, code: 0x8157, topic: ll_cache,
     description: "Look-ups in the last cache that its own prefetcher started."}
  - {name: STALL_FRONTEND_MEMBOUND, code: 0x8158, topic: stall,
     description: "Front-end stall cycles spent waiting on caches, TLBs or memory."}
  - {name: STALL_FRONTEND_L1I, code: 0x8159, topic: stall,
     description: "Front-end stall cycles while a fetch waits on an L1 miss."}
  - {name: STALL_FRONTEND_L2I, code: 0x815a, topic: stall,
     description: "Front-end stall cycles with a fetch miss pending in the L2 cache."}
  - {name: STALL_FRONTEND_MEM, code: 0x815b, topic: stall,
     description: "Front-end stall cycles with a fetch miss pending in the core's outermost
       cache."}
  - {name: STALL_FRONTEND_TLB, code: 0x815c, topic: stall,
     description: "Front-end stall cycles with a TLB miss pending."}
  - {name: STALL_FRONTEND_CPUBOUND, code: 0x8160, topic: stall,
     description: "Front-end stall cycles whose cause lies in the core, not in the memory system."}
  - {name: STALL_FRONTEND_FLOW, code: 0x8161, topic: stall,
     description: "Front-end stall cycles spent waiting on the branch predictor."}
  - {name: STALL_FRONTEND_FLUSH, code: 0x8162, topic: stall,
     description: "Front-end stall cycles spent restarting after the pipeline was flushed."}
  - {name: STALL_FRONTEND_RENAME, code: 0x8163, topic: stall,
     description: "Front-end stall cycles for want of a free rename register."}
  - {name: STALL_BACKEND_MEMBOUND, code: 0x8164, topic: stall,
     description: "Back-end stall cycles spent waiting on caches, TLBs or memory."}
  - {name: STALL_BACKEND_L1D, code: 0x8165, topic: stall,
     description: "Back-end stall cycles with a miss pending in the L1 data cache."}
  - {name: STALL_BACKEND_L2D, code: 0x8166, topic: stall,
     description: "Back-end stall cycles with a data miss pending in the L2 cache."}
  - {name: STALL_BACKEND_TLB, code: 0x8167, topic: stall,
     description: "Back-end stall cycles with a data TLB miss pending."}
  - {name: STALL_BACKEND_ST, code: 0x8168, topic: stall,
     description: "Back-end stall cycles spent waiting on a store."}
  - {name: STALL_BACKEND_CPUBOUND, code: 0x816a, topic: stall,
     description: "Back-end stall cycles whose cause lies in the core, not in the memory system."}
  - {name: STALL_BACKEND_BUSY, code: 0x816b, topic: stall,
     description: "Back-end stall cycles with no room left to issue more work."}
  - {name: STALL_BACKEND_ILOCK, code: 0x816c, topic: stall,
     description: "Back-end stall cycles in which an operation waited for another's result."}
  - {name: STALL_BACKEND_RENAME, code: 0x816d, topic: stall,
     description: "Back-end stall cycles for want of a free rename register."}
  - {name: STALL_BACKEND_ATOMIC, code: 0x816e, topic: stall,
     description: "Back-end stall cycles while an atomic is under way."}
  - {name: STALL_BACKEND_MEMCPYSET, code: 0x816f, topic: stall,
     description: "Back-end stall cycles while a CPY or SET instruction is under way."}
  - {name: CAS_NEAR_FAIL, code: 0x8170, topic: spec_operation,
     description: "Compare-and-swaps done in the core that left memory unchanged."}
  - {name: CAS_NEAR_PASS, code: 0x8171, topic: spec_operation,
     description: "Compare-and-swaps done in the core that wrote the new value."}
  - {name: CAS_NEAR_SPEC, code: 0x8172, topic: spec_operation,
     description: "Compare-and-swaps done in the core, whatever the outcome."}
  - {name: CAS_FAR_SPEC, code: 0x8173, topic: spec_operation,
     description: "Compare-and-swaps sent out to be done elsewhere in the system."}
  - {name: CAS_SPEC, code: 0x8174, topic: spec_operation,
     description: "All compare-and-swaps, in the core or beyond it, wrong paths included."}
  - {name: LSE_LD_SPEC, code: 0x8175, topic: spec_operation,
     description: "Speculative atomics that give back the old value."}
  - {name: LSE_ST_SPEC, code: 0x8176, topic: spec_operation,
     description: "Speculative atomics that give nothing back."}
  - {name: LSE_LDST_SPEC, code: 0x8177, topic: spec_operation,
     description: "Speculative atomics of either kind."}
  - {name: BRNL_INDNR_TAKEN_RETIRED, code: 0x8179, topic: retired,
     description: "Retired jumps through a register that are neither calls nor returns."}
  - {name: BL_TAKEN_RETIRED, code: 0x817a, topic: retired,
     description: "Retired calls, direct or through a register."}
  - {name: BRNL_TAKEN_RETIRED, code: 0x817b, topic: retired,
     description: "Retired branches that jumped and are not calls."}
  - {name: BL_IND_TAKEN_RETIRED, code: 0x817c, topic: retired,
     description: "Retired calls through a register."}
  - {name: BRNL_IND_TAKEN_RETIRED, code: 0x817d, topic: retired,
     description: "Retired jumps through a register that are not calls."}
  - {name: BL_IMMED_TAKEN_RETIRED, code: 0x817e, topic: retired,
     description: "Retired calls whose target is encoded in the instruction."}
  - {name: BRNL_IMMED_TAKEN_RETIRED, code: 0x817f, topic: retired,
     description: "Retired direct branches that jumped and are not calls."}
  - {name: BR_UNCOND_RETIRED, code: 0x8180, topic: retired,
     description: "Retired branches that have no condition."}
  - {name: BR_COND_RETIRED, code: 0x8181, topic: retired,
     description: "Retired branches that depend on a condition."}
  - {name: BR_COND_TAKEN_RETIRED, code: 0x8182, topic: retired,
     description: "Retired branches whose condition held."}
  - {name: BR_HINT_COND_RETIRED, code: 0x8183, topic: retired,
     description: "Retired conditional branches that carry a hint."}
  - {name: BR_HINT_COND_PRED_RETIRED, code: 0x8184, topic: retired,
     description: "Retired conditional branches with a hint that the predictor got right."}
  - {name: BR_HINT_COND_MIS_PRED_RETIRED, code: 0x8185, topic: retired,
     description: "Retired conditional branches with a hint that the predictor got wrong."}
  - {name: UOP_RETIRED, code: 0x8186, topic: retired,
     description: "Micro-operations that belong to the program's true path."}
  - {name: DTLB_WALK_BLOCK, code: 0x8188, topic: tlb,
     description: "Walks for data that ended early, at a block entry."}
  - {name: ITLB_WALK_BLOCK, code: 0x8189, topic: tlb,
     description: "Walks for fetches that ended early, at a block entry."}
  - {name: DTLB_WALK_PAGE, code: 0x818a, topic: tlb,
     description: "Walks for data that went down to a last-level page entry."}
  - {name: ITLB_WALK_PAGE, code: 0x818b, topic: tlb,
     description: "Walks for fetches that went down to a last-level page entry."}
  - {name: BUS_REQ_RD, code: 0x818d, topic: bus,
     description: "Reads that the core asked of the bus."}
  - {name: BUS_REQ_WR, code: 0x818e, topic: bus,
     description: "Writes that the core asked of the bus."}
  - {name: BUS_REQ, code: 0x818f, topic: bus,
     description: "Everything that the core asked of the bus, counted by request and not by beat."}
  - {name: ISNP_HIT_RD, code: 0x8190, topic: memory,
     description: "Fetches served from another core's cache by a snoop."}
  - {name: ISNP_HIT_NEAR_RD, code: 0x8191, topic: memory,
     description: "Fetches served by a snoop from a cache in the same cluster."}
  - {name: ISNP_HIT_FAR_RD, code: 0x8192, topic: memory,
     description: "Fetches served by a snoop from another cluster on the chip."}
  - {name: DSNP_HIT_RD, code: 0x8194, topic: memory,
     description: "Loads served from another core's cache by a snoop."}
  - {name: DSNP_HIT_NEAR_RD, code: 0x8195, topic: memory,
     description: "Loads served by a snoop from a cache in the same cluster."}
  - {name: DSNP_HIT_FAR_RD, code: 0x8196, topic: memory,
     description: "Loads served by a snoop from another cluster on the chip."}
  - {name: DSNP_HIT_WR, code: 0x8198, topic: memory,
     description: "Stores whose line a snoop found in another core's cache."}
  - {name: DSNP_HIT_NEAR_WR, code: 0x8199, topic: memory,
     description: "Stores whose line a snoop found in the same cluster."}
  - {name: DSNP_HIT_FAR_WR, code: 0x819a, topic: memory,
     description: "Stores whose line a snoop found in another cluster on the chip."}
  - {name: DSNP_HIT_RW, code: 0x819c, topic: memory,
     description: "Loads and stores whose line a snoop found in another core's cache."}
  - {name: DSNP_HIT_NEAR_RW, code: 0x819d, topic: memory,
     description: "Loads and stores whose line a snoop found in the same cluster."}
  - {name: DSNP_HIT_FAR_RW, code: 0x819e, topic: memory,
     description: "Loads and stores whose line a snoop found in another cluster on the chip."}
  - {name: DSNP_HIT_HWPRF, code: 0x81a4, topic: memory,
     description: "Hardware prefetches of data served from another core's cache by a snoop."}
  - {name: DSNP_HIT, code: 0x81b4, topic: memory,
     description: "Data accesses of any kind served from another core's cache by a snoop."}
  - {name: DSNP_HIT_NEAR, code: 0x81b5, topic: memory,
     description: "The part of DSNP_HIT served within the cluster."}
  - {name: DSNP_HIT_FAR, code: 0x81b6, topic: memory,
     description: "The part of DSNP_HIT served by another cluster on the chip."}
  - {name: L1I_CACHE_REFILL_HWPRF, code: 0x81b8, topic: l1i_cache,
     description: "L1 instruction cache fills that a hardware prefetcher asked for."}
  - {name: L1D_CACHE_REFILL_HWPRF, code: 0x81bc, topic: l1d_cache,
     description: "L1 data cache fills that a hardware prefetcher asked for."}
  - {name: L2D_CACHE_REFILL_HWPRF, code: 0x81bd, topic: l2_cache,
     description: "L2 fills that a hardware prefetcher asked for."}
  - {name: L3D_CACHE_REFILL_HWPRF, code: 0x81be, topic: l3_cache,
     description: "L3 fills that a hardware prefetcher asked for."}
  - {name: L1I_CACHE_HIT_RD, code: 0x81c0, topic: l1i_cache,
     description: "Demand fetches that found their line in L1."}
  - {name: L2I_CACHE_HIT_RD, code: 0x81c1, topic: l2_cache,
     description: "Demand fetches that found their line in L2."}
  - {name: L1D_CACHE_HIT_RD, code: 0x81c4, topic: l1d_cache,
     description: "Loads that found their line in L1."}
  - {name: L2D_CACHE_HIT_RD, code: 0x81c5, topic: l2_cache,
     description: "Demand reads that found their line in L2."}
  - {name: L3D_CACHE_HIT_RD, code: 0x81c6, topic: l3_cache,
     description: "Demand reads that found their line in L3."}
  - {name: L1D_CACHE_HIT_WR, code: 0x81c8, topic: l1d_cache,
     description: "Stores that found their line in L1."}
  - {name: L2D_CACHE_HIT_WR, code: 0x81c9, topic: l2_cache,
     description: "Demand writes that found their line in L2."}
  - {name: L1D_CACHE_HIT_RW, code: 0x81cc, topic: l1d_cache,
     description: "Loads and stores that found their line in L1."}
  - {name: L2D_CACHE_HIT_RW, code: 0x81cd, topic: l2_cache,
     description: "Demand reads and writes that found their line in L2."}
  - {name: L1I_CACHE_HIT_RD_FPRFM, code: 0x81d0, topic: l1i_cache,
     description: "First fetches from an L1 line that a prefetch instruction had brought in."}
  - {name: L1D_CACHE_HIT_RW_FPRFM, code: 0x81dc, topic: l1d_cache,
     description: "First loads or stores to an L1 line that a prefetch instruction had brought
       in."}
  - {name: L1I_CACHE_HIT_RD_FHWPRF, code: 0x81e0, topic: l1i_cache,
     description: "First fetches from an L1 line that a hardware prefetcher had brought in."}
  - {name: L2D_CACHE_HIT_RD_FHWPRF, code: 0x81e5, topic: l2_cache,
     description: "First uses, by a read, of an L2 line that a hardware prefetcher had brought
       in."}
  - {name: L3D_CACHE_HIT_RD_FHWPRF, code: 0x81e6, topic: l3_cache,
     description: "First uses, by a read, of an L3 line that a hardware prefetcher had brought
       in."}
  - {name: L2D_CACHE_HIT_WR_FHWPRF, code: 0x81e9, topic: l2_cache,
     description: "First uses, by a write, of an L2 line that a hardware prefetcher had brought
       in."}
  - {name: L1D_CACHE_HIT_RW_FHWPRF, code: 0x81ec, topic: l1d_cache,
     description: "First loads or stores to an L1 line that a hardware prefetcher had brought in."}
  - {name: L2D_CACHE_HIT_RW_FHWPRF, code: 0x81ed, topic: l2_cache,
     description: "First demand uses of an L2 line that a hardware prefetcher had brought in."}
  - {name: L1I_CACHE_HIT_RD_FPRF, code: 0x81f0, topic: l1i_cache,
     description: "First fetches from an L1 line that any kind of prefetch had brought in."}
  - {name: L1D_CACHE_HIT_RW_FPRF, code: 0x81fc, topic: l1d_cache,
     description: "First loads or stores to an L1 line that any kind of prefetch had brought in."}
  - {name: L1I_CACHE_HIT, code: 0x8200, topic: l1i_cache,
     description: "L1 instruction cache look-ups of any kind that found their line."}
  - {name: L2I_CACHE_HIT, code: 0x8201, topic: l2_cache,
     description: "L2 look-ups for code that found their line."}
  - {name: L1D_CACHE_HIT, code: 0x8204, topic: l1d_cache,
     description: "L1 data cache look-ups of any kind that found their line."}
  - {name: L2D_CACHE_HIT, code: 0x8205, topic: l2_cache,
     description: "L2 data or unified look-ups of any kind that found their line."}
  - {name: L3D_CACHE_HIT, code: 0x8206, topic: l3_cache,
     description: "L3 look-ups of any kind that found their line."}
  - {name: LL_CACHE_HIT, code: 0x8207, topic: ll_cache,
     description: "Look-ups that the last cache before memory could serve."}
  - {name: L1I_CACHE_HIT_PRFM, code: 0x8208, topic: l1i_cache,
     description: "Software prefetches of code that was already in L1."}
  - {name: L2I_CACHE_HIT_PRFM, code: 0x8209, topic: l2_cache,
     description: "Software prefetches of code that was already in L2."}
  - {name: L2D_CACHE_HIT_PRFM, code: 0x820d, topic: l2_cache,
     description: "Software prefetches of data that was already in L2."}
  - {name: L1I_LFB_HIT_RD, code: 0x8240, topic: l1i_cache,
     description: "Demand fetches whose line was already on its way into L1."}
  - {name: L1D_LFB_HIT_RD, code: 0x8244, topic: l1d_cache,
     description: "Loads whose line was already on its way into L1."}
  - {name: L2D_LFB_HIT_RD, code: 0x8245, topic: l2_cache,
     description: "Demand reads whose line was already on its way into L2."}
  - {name: L1D_LFB_HIT_WR, code: 0x8248, topic: l1d_cache,
     description: "Stores whose line was already on its way into L1."}
  - {name: L2D_LFB_HIT_WR, code: 0x8249, topic: l2_cache,
     description: "Demand writes whose line was already on its way into L2."}
  - {name: L1D_LFB_HIT_RW, code: 0x824c, topic: l1d_cache,
     description: "Loads and stores whose line was already on its way into L1."}
  - {name: L2D_LFB_HIT_RW, code: 0x824d, topic: l2_cache,
     description: "Demand reads and writes whose line was already on its way into L2."}
  - {name: L1I_LFB_HIT_RD_FPRFM, code: 0x8250, topic: l1i_cache,
     description: "First fetches to catch up with a software prefetch still on its way into L1."}
  - {name: L1D_LFB_HIT_RW_FPRFM, code: 0x825c, topic: l1d_cache,
     description: "First loads or stores to catch up with a software prefetch still on its way
       into L1."}
  - {name: L1I_LFB_HIT_RD_FHWPRF, code: 0x8260, topic: l1i_cache,
     description: "First fetches to catch up with a hardware prefetch still on its way into L1."}
  - {name: L1D_LFB_HIT_RD_FHWPRF, code: 0x8264, topic: l1d_cache,
     description: "Loads that were first to catch up with a hardware prefetch still on its way
       into L1."}
  - {name: L2D_LFB_HIT_RD_FHWPRF, code: 0x8265, topic: l2_cache,
     description: "Reads that were first to catch up with a hardware prefetch still on its way
       into L2."}
  - {name: L1D_LFB_HIT_WR_FHWPRF, code: 0x8268, topic: l1d_cache,
     description: "Stores that were first to catch up with a hardware prefetch still on its way
       into L1."}
  - {name: L2D_LFB_HIT_WR_FHWPRF, code: 0x8269, topic: l2_cache,
     description: "Writes that were first to catch up with a hardware prefetch still on its way
       into L2."}
  - {name: L1D_LFB_HIT_RW_FHWPRF, code: 0x826c, topic: l1d_cache,
     description: "First loads or stores to catch up with a hardware prefetch still on its way
       into L1."}
  - {name: L2D_LFB_HIT_RW_FHWPRF, code: 0x826d, topic: l2_cache,
     description: "First demand accesses to catch up with a hardware prefetch still on its way
       into L2."}
  - {name: L1D_LFB_HIT_RW_FPRF, code: 0x827c, topic: l1d_cache,
     description: "First loads or stores to catch up with any prefetch still on its way into L1."}
  - {name: L1I_CACHE_PRF, code: 0x8280, topic: l1i_cache,
     description: "L1 instruction cache look-ups for prefetches, software and hardware together."}
  - {name: L1D_CACHE_PRF, code: 0x8284, topic: l1d_cache,
     description: "L1 data cache look-ups for prefetches, software and hardware together."}
  - {name: L2D_CACHE_PRF, code: 0x8285, topic: l2_cache,
     description: "L2 look-ups for data prefetches, software and hardware together."}
  - {name: L3D_CACHE_PRF, code: 0x8286, topic: l3_cache,
     description: "L3 look-ups for prefetches, software and hardware together."}
  - {name: LL_CACHE_PRF, code: 0x8287, topic: ll_cache,
     description: "Look-ups in the last cache for prefetches, software and hardware together."}
  - {name: L1I_CACHE_REFILL_PRF, code: 0x8288, topic: l1i_cache,
     description: "L1 instruction cache fills for prefetches, software and hardware together."}
  - {name: L1D_CACHE_REFILL_PRF, code: 0x828c, topic: l1d_cache,
     description: "L1 data cache fills for prefetches, software and hardware together."}
  - {name: L2D_CACHE_REFILL_PRF, code: 0x828d, topic: l2_cache,
     description: "L2 fills for prefetches, software and hardware together."}
  - {name: L3D_CACHE_REFILL_PRF, code: 0x828e, topic: l3_cache,
     description: "L3 fills for prefetches, software and hardware together."}
  - {name: LL_CACHE_RW, code: 0x8298, topic: ll_cache,
     description: "Demand reads and writes that reached the last cache before memory."}
  - {name: LL_CACHE_PRFM, code: 0x8299, topic: ll_cache,
     description: "Look-ups in the last cache for prefetch instructions."}
  - {name: LL_CACHE_REFILL, code: 0x829a, topic: ll_cache,
     description: "Look-ups in the last cache whose data had to come from beyond it."}
  - {name: MEM_ACCESS_RW, code: 0x82a0, topic: memory,
     description: "Data accesses by loads and stores, without prefetches."}
  - {name: INST_FETCH_RD, code: 0x82a1, topic: memory,
     description: "Reads of memory for instructions, without prefetches."}
  - {name: DTLB_WALK_HWPRF, code: 0x82fa, topic: tlb,
     description: "Page-table walks for data that a hardware prefetcher started."}
  - {name: L1D_TLB_HWPRF, code: 0x82fe, topic: tlb,
     description: "L1 data TLB look-ups that a hardware prefetcher started."}
  - {name: L1D_CACHE_REFILL_PERCYC, code: 0x8320, topic: l1d_cache,
     description: "L1 data cache fills in flight, summed over cycles."}
  - {name: L2D_CACHE_REFILL_PERCYC, code: 0x8321, topic: l2_cache,
     description: "L2 fills in flight, summed over cycles."}
  - {name: L1I_CACHE_REFILL_PERCYC, code: 0x8324, topic: l1i_cache,
     description: "L1 instruction cache fills in flight, summed over cycles."}
  - {name: SE_SPEC, code: 0x835d, topic: spec_operation,
     description: "Data processing in any vector extension (Neon, SVE, SME), wrong paths
       included."}
  - {name: SME_INST_SPEC, code: 0x835e, topic: sme,
     description: "Speculative operations that belong to SME."}
  - {name: SE_INST_SPEC, code: 0x835f, topic: spec_operation,
     description: "Speculative operations that belong to any vector extension (Neon, SVE, SME)."}
  - {name: ZA_ACTIVE, code: 0x8380, topic: sme,
     description: "Cycles with SME's ZA storage switched on."}
