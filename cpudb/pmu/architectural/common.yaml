# yaml-language-server: $schema=../../schema.json

# The events that mean the same on every core, 0x00 to 0x3f and 0x4000 to 0x403f.

architectural_events:
  - {name: SW_INCR, code: 0x00, topic: retired,
     description: "Increments that software asks for by writing PMSWINC_EL0."}
  - {name: L1I_CACHE_REFILL, code: 0x01, topic: l1i_cache,
     description: "Lines brought into the L1 instruction cache after a fetch missed."}
  - {name: L1I_TLB_REFILL, code: 0x02, topic: tlb,
     description: "Fetch translations that missed the L1 instruction TLB and were filled from
       beyond it."}
  - {name: L1D_CACHE_REFILL, code: 0x03, topic: l1d_cache,
     description: "Lines brought into the L1 data cache after an access missed."}
  - {name: L1D_CACHE, code: 0x04, topic: l1d_cache,
     description: "Look-ups in the L1 data cache, hit or miss."}
  - {name: L1D_TLB_REFILL, code: 0x05, topic: tlb,
     description: "Data translations that missed the L1 TLB and were filled from beyond it."}
  - {name: LD_RETIRED, code: 0x06, topic: retired,
     description: "Retired instructions that read memory."}
  - {name: ST_RETIRED, code: 0x07, topic: retired,
     description: "Retired instructions that write memory."}
  - {name: INST_RETIRED, code: 0x08, topic: retired,
     description: "Instructions that ran to completion; wrong paths are left out."}
  - {name: EXC_TAKEN, code: 0x09, topic: exception,
     description: "Entries to an exception handler, for interrupts and synchronous causes alike."}
  - {name: EXC_RETURN, code: 0x0a, topic: exception,
     description: "Retired returns from an exception, such as ERET."}
  - {name: CID_WRITE_RETIRED, code: 0x0b, topic: retired,
     description: "Retired writes of CONTEXTIDR, which kernels may update at each task switch."}
  - {name: PC_WRITE_RETIRED, code: 0x0c, topic: retired,
     description: "Retired instructions that redirect the program counter."}
  - {name: BR_IMMED_RETIRED, code: 0x0d, topic: retired,
     description: "Retired branches whose target is encoded in the instruction."}
  - {name: BR_RETURN_RETIRED, code: 0x0e, topic: retired,
     description: "Retired returns from a function."}
  - {name: UNALIGNED_LDST_RETIRED, code: 0x0f, topic: retired,
     description: "Retired loads and stores whose address was not aligned."}
  - {name: BR_MIS_PRED, code: 0x10, topic: spec_operation,
     description: "Branches that the predictor got wrong or did not predict, wrong paths
       included."}
  - {name: CPU_CYCLES, code: 0x11, topic: general,
     description: "Ticks of the core's own clock, whose rate follows the core's frequency."}
  - {name: BR_PRED, code: 0x12, topic: spec_operation,
     description: "Branches that the predictor could act on, right or wrong, wrong paths
       included."}
  - {name: MEM_ACCESS, code: 0x13, topic: memory,
     description: "Reads and writes of data, wherever in the memory system they are served."}
  - {name: L1I_CACHE, code: 0x14, topic: l1i_cache,
     description: "Look-ups in the L1 instruction cache, hit or miss."}
  - {name: L1D_CACHE_WB, code: 0x15, topic: l1d_cache,
     description: "Modified data that L1 passed outwards, as on an eviction."}
  - {name: L2D_CACHE, code: 0x16, topic: l2_cache,
     description: "Look-ups in L2, hit or miss; a unified L2 may include those for code."}
  - {name: L2D_CACHE_REFILL, code: 0x17, topic: l2_cache,
     description: "Lines brought into L2 after a miss; a unified L2 may include code."}
  - {name: L2D_CACHE_WB, code: 0x18, topic: l2_cache,
     description: "Data written out of the L2 cache to somewhere beyond it."}
  - {name: BUS_ACCESS, code: 0x19, topic: bus,
     description: "Transfers on the bus between the core and the rest of the system."}
  - {name: MEMORY_ERROR, code: 0x1a, topic: memory,
     description: "Parity and ECC errors found in the core's own RAMs, corrected or not."}
  - {name: INST_SPEC, code: 0x1b, topic: spec_operation,
     description: "Instructions executed, including those on paths that were later abandoned."}
  - {name: TTBR_WRITE_RETIRED, code: 0x1c, topic: retired,
     description: "Retired writes of a translation table base register, as when the address space
       changes."}
  - {name: BUS_CYCLES, code: 0x1d, topic: bus,
     description: "Ticks of the clock that drives the core's bus interface."}
  - {name: CHAIN, code: 0x1e, topic: general,
     description: "On an odd counter, overflows of the even counter below it, so that the pair
       makes one wider counter."}
  - {name: L1D_CACHE_ALLOCATE, code: 0x1f, topic: l1d_cache,
     description: "Lines placed in the L1 data cache with no need to read them, as when a whole
       line is written."}
  - {name: L2D_CACHE_ALLOCATE, code: 0x20, topic: l2_cache,
     description: "Lines placed in the L2 cache with no need to read them from further out."}
  - {name: BR_RETIRED, code: 0x21, topic: retired,
     description: "Retired branches, whether they jumped or fell through."}
  - {name: BR_MIS_PRED_RETIRED, code: 0x22, topic: retired,
     description: "Retired branches that had been predicted wrongly."}
  - {name: STALL_FRONTEND, code: 0x23, topic: stall,
     description: "Cycles lost because the front end had nothing to hand over."}
  - {name: STALL_BACKEND, code: 0x24, topic: stall,
     description: "Cycles lost because the back end could take no more work."}
  - {name: L1D_TLB, code: 0x25, topic: tlb,
     description: "Look-ups in the L1 data TLB, hit or miss."}
  - {name: L1I_TLB, code: 0x26, topic: tlb,
     description: "Look-ups in the L1 instruction TLB, hit or miss."}
  - {name: L2I_CACHE, code: 0x27, topic: l2_cache,
     description: "L2 cache look-ups on behalf of the instruction side."}
  - {name: L2I_CACHE_REFILL, code: 0x28, topic: l2_cache,
     description: "Lines brought into the L2 cache on behalf of the instruction side."}
  - {name: L3D_CACHE_ALLOCATE, code: 0x29, topic: l3_cache,
     description: "Lines placed in the L3 cache with no need to read them from further out."}
  - {name: L3D_CACHE_REFILL, code: 0x2a, topic: l3_cache,
     description: "L3 look-ups whose data had to come from further out."}
  - {name: L3D_CACHE, code: 0x2b, topic: l3_cache,
     description: "Look-ups in the L3 cache made for this core, hit or miss."}
  - {name: L3D_CACHE_WB, code: 0x2c, topic: l3_cache,
     description: "Data written out of the L3 cache on this core's account."}
  - {name: L2D_TLB_REFILL, code: 0x2d, topic: tlb,
     description: "Translations that missed the L2 data or unified TLB and were filled into it."}
  - {name: L2I_TLB_REFILL, code: 0x2e, topic: tlb,
     description: "Fetch translations that missed the L2 TLB and were filled into it."}
  - {name: L2D_TLB, code: 0x2f, topic: tlb,
     description: "Look-ups in the L2 data or unified TLB, hit or miss."}
  - {name: L2I_TLB, code: 0x30, topic: tlb,
     description: "L2 TLB look-ups on behalf of the instruction side."}
  - {name: REMOTE_ACCESS, code: 0x31, topic: memory,
     description: "Accesses served by another socket."}
  - {name: LL_CACHE, code: 0x32, topic: ll_cache,
     description: "Look-ups in whichever cache is the last before memory."}
  - {name: LL_CACHE_MISS, code: 0x33, topic: ll_cache,
     description: "Look-ups that the last cache before memory could not serve."}
  - {name: DTLB_WALK, code: 0x34, topic: tlb,
     description: "Data accesses that no TLB could translate, so that the page tables were
       walked."}
  - {name: ITLB_WALK, code: 0x35, topic: tlb,
     description: "Fetches that no TLB could translate, so that the page tables were walked."}
  - {name: LL_CACHE_RD, code: 0x36, topic: ll_cache,
     description: "Reads that reached the last cache before memory."}
  - {name: LL_CACHE_MISS_RD, code: 0x37, topic: ll_cache,
     description: "Reads that the last cache before memory could not serve."}
  - {name: REMOTE_ACCESS_RD, code: 0x38, topic: memory,
     description: "Reads served by another socket."}
  - {name: L1D_CACHE_LMISS_RD, code: 0x39, topic: l1d_cache,
     description: "Reads that missed the L1 data cache and were slowed by it."}
  - {name: OP_RETIRED, code: 0x3a, topic: retired,
     description: "Micro-operations whose results were kept."}
  - {name: OP_SPEC, code: 0x3b, topic: spec_operation,
     description: "Micro-operations executed, whether their results were kept or thrown away."}
  - {name: STALL, code: 0x3c, topic: stall,
     description: "Cycles in which nothing was sent to execute, for whatever reason."}
  - {name: STALL_SLOT_BACKEND, code: 0x3d, topic: stall,
     description: "Pipeline slots left empty because the back end could take no more work."}
  - {name: STALL_SLOT_FRONTEND, code: 0x3e, topic: stall,
     description: "Pipeline slots left empty because the front end had nothing for them."}
  - {name: STALL_SLOT, code: 0x3f, topic: stall,
     description: "Pipeline slots left empty, for whatever reason."}
  - {name: SAMPLE_POP, code: 0x4000, topic: spe,
     description: "Operations that SPE could have picked, whether or not it did."}
  - {name: SAMPLE_FEED, code: 0x4001, topic: spe,
     description: "Operations that SPE picked, before any filter."}
  - {name: SAMPLE_FILTRATE, code: 0x4002, topic: spe,
     description: "SPE samples that passed the filters."}
  - {name: SAMPLE_COLLISION, code: 0x4003, topic: spe,
     description: "SPE samples lost because the one before was still in flight."}
  - {name: CNT_CYCLES, code: 0x4004, topic: general,
     description: "Ticks at the system counter's fixed rate, whatever the core's frequency."}
  - {name: STALL_BACKEND_MEM, code: 0x4005, topic: stall,
     description: "Back-end stall cycles with a data miss pending in the core's outermost cache."}
  - {name: L1I_CACHE_LMISS, code: 0x4006, topic: l1i_cache,
     description: "Fetches that missed the L1 instruction cache and were slowed by it."}
  - {name: L2D_CACHE_LMISS_RD, code: 0x4009, topic: l2_cache,
     description: "Reads that missed the L2 cache and were slowed by it."}
  - {name: L2I_CACHE_LMISS, code: 0x400a, topic: l2_cache,
     description: "Fetches that missed the L2 cache and were slowed by it."}
  - {name: L3D_CACHE_LMISS_RD, code: 0x400b, topic: l3_cache,
     description: "Reads that missed the L3 cache and were slowed by it."}
  - {name: TRB_WRAP, code: 0x400c, topic: trace,
     description: "Times that the trace buffer filled and writing went back to its start."}
  - {name: PMU_OVFS, code: 0x400d, topic: general,
     description: "Overflows, with the interrupt enabled, of counters that EL1 and EL0 may use."}
  - {name: TRB_TRIG, code: 0x400e, topic: trace,
     description: "Triggers seen by the trace buffer."}
  - {name: PMU_HOVFS, code: 0x400f, topic: general,
     description: "Overflows, with the interrupt enabled, of counters that EL2 keeps for itself."}
  - {name: TRCEXTOUT0, code: 0x4010, topic: trace,
     description: "Signals from the trace unit on its output 0."}
  - {name: TRCEXTOUT1, code: 0x4011, topic: trace,
     description: "Signals from the trace unit on its output 1."}
  - {name: TRCEXTOUT2, code: 0x4012, topic: trace,
     description: "Signals from the trace unit on its output 2."}
  - {name: TRCEXTOUT3, code: 0x4013, topic: trace,
     description: "Signals from the trace unit on its output 3."}
  - {name: CTI_TRIGOUT4, code: 0x4018, topic: trace,
     description: "Signals from the cross-trigger interface on its output 4."}
  - {name: CTI_TRIGOUT5, code: 0x4019, topic: trace,
     description: "Signals from the cross-trigger interface on its output 5."}
  - {name: CTI_TRIGOUT6, code: 0x401a, topic: trace,
     description: "Signals from the cross-trigger interface on its output 6."}
  - {name: CTI_TRIGOUT7, code: 0x401b, topic: trace,
     description: "Signals from the cross-trigger interface on its output 7."}
  - {name: LDST_ALIGN_LAT, code: 0x4020, topic: memory,
     description: "Reads and writes slowed by their alignment, as when they straddle two lines."}
  - {name: LD_ALIGN_LAT, code: 0x4021, topic: memory,
     description: "Reads slowed by their alignment, as when they straddle two lines."}
  - {name: ST_ALIGN_LAT, code: 0x4022, topic: memory,
     description: "Writes slowed by their alignment."}
  - {name: MEM_ACCESS_CHECKED, code: 0x4024, topic: memory,
     description: "Reads and writes whose MTE tag was checked."}
  - {name: MEM_ACCESS_CHECKED_RD, code: 0x4025, topic: memory,
     description: "Reads whose MTE tag was checked."}
  - {name: MEM_ACCESS_CHECKED_WR, code: 0x4026, topic: memory,
     description: "Writes whose MTE tag was checked."}
