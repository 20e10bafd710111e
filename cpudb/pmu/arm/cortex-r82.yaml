# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: cortex-r82
    extends: [cortex-a55]
    sources: [arm-data]
    without: [
      L2D_CACHE, L2D_CACHE_REFILL, L2D_CACHE_WB, L3D_CACHE_ALLOCATE, L3D_CACHE_REFILL, L3D_CACHE,
      DTLB_WALK, ITLB_WALK, L2D_CACHE_WR, L2D_CACHE_REFILL_RD, L2D_CACHE_REFILL_WR, CRYPTO_SPEC,
      L3D_CACHE_RD, L3D_CACHE_REFILL_RD, L3D_CACHE_REFILL_PREFETCH, PREDECODE_ERROR, L3D_WS_MODE,
      L2D_S2_TLB, L2D_S2_TLB_REFILL, L2D_CACHE_STASH_DROPPED, STALL_FRONTEND_PDERR,
      ]
    architectural: [
      L1D_CACHE_ALLOCATE, L1D_CACHE_LMISS_RD, OP_RETIRED, OP_SPEC, STALL, STALL_SLOT_BACKEND,
      STALL_SLOT_FRONTEND, STALL_SLOT, EXC_SVC, EXC_HVC, EXC_TRAP_IRQ, EXC_TRAP_FIQ,
      L1I_CACHE_LMISS, LDST_ALIGN_LAT, LD_ALIGN_LAT, ST_ALIGN_LAT,
      ]
    events:
      - {name: STALL_BACKEND_LD_RAW, code: 0xed, topic: stall,
         description: "Cycles in which a load waits for an earlier write to its address."}
      - {name: BR_NANO_IMM_ACCESS, code: 0x300, topic: branch,
         description: "Direct branches that the nano predictors were asked about."}
      - {name: BR_NANO_IMM_HIT, code: 0x301, topic: branch,
         description: "Direct branches that the nano predictors knew."}
      - {name: BR_NANO_IMM_MIS_PRED, code: 0x302, topic: branch,
         description: "Direct branches that the nano predictors got wrong."}
      - {name: BR_NANO_COND_ACCESS, code: 0x304, topic: branch,
         description: "Conditional branches that the nano predictors were asked about."}
      - {name: BR_NANO_COND_HIT, code: 0x305, topic: branch,
         description: "Conditional branches that the nano predictors knew."}
      - {name: BR_NANO_COND_MIS_PRED, code: 0x306, topic: branch,
         description: "Conditional branches that the nano predictors got wrong."}
      - {name: BR_NANO_INDIRECT_ACCESS, code: 0x307, topic: branch,
         description: "Branches through a register that the nano predictors were asked about."}
      - {name: BR_NANO_INDIRECT_HIT, code: 0x308, topic: branch,
         description: "Branches through a register that the nano predictors knew."}
      - {name: BR_NANO_INDIRECT_MIS_PRED, code: 0x309, topic: branch,
         description: "Branches through a register that the nano predictors got wrong."}
      - {name: BR_NANO_RETURN_ACCESS, code: 0x30a, topic: branch,
         description: "Function returns that the nano predictors were asked about."}
      - {name: BR_NANO_RETURN_HIT, code: 0x30b, topic: branch,
         description: "Function returns that the nano predictors knew."}
      - {name: BR_NANO_RETURN_MIS_PRED, code: 0x30c, topic: branch,
         description: "Function returns that the nano predictors got wrong."}
      - {name: MM_L1I_PREFETCH_ACCESS, code: 0x30d, topic: l1i_cache,
         description: "Prefetcher look-ups in the L1 instruction cache for code behind the main
           port."}
      - {name: MM_L1I_PREFETCH_REFILL, code: 0x30e, topic: l1i_cache,
         description: "Lines of code that the prefetcher brought into L1 from the main port."}
      - {name: LLRAM_L1I_PREFETCH_ACCESS, code: 0x30f, topic: l1i_cache,
         description: "Prefetcher look-ups in the L1 instruction cache for code in low-latency
           RAM."}
      - {name: LLRAM_L1I_PREFETCH_REFILL, code: 0x310, topic: l1i_cache,
         description: "Lines of code that the prefetcher brought into L1 from low-latency RAM."}
      - {name: SYS_CACHE_RD, code: 0x320,
         description: "Cacheable reads served by a cache in the interconnect or by another
           cluster."}
      - {name: SYS_CACHE_MISS_RD, code: 0x321,
         description: "Cacheable reads served by DRAM."}
      - {name: LLPP_ACCESS_RD, code: 0x322,
         description: "Reads sent to the low-latency peripheral port."}
      - {name: LLPP_ACCESS_WR, code: 0x323,
         description: "Writes sent to the low-latency peripheral port."}
      - {name: LLPP_ACCESS, code: 0x324,
         description: "Reads and writes sent to the low-latency peripheral port."}
      - {name: MM_ACCESS_RD, code: 0x325,
         description: "Reads that the core sent towards L2 and the main port."}
      - {name: MM_ACCESS_WR, code: 0x326,
         description: "Writes that the core sent towards L2 and the main port."}
      - {name: MM_ACCESS, code: 0x327,
         description: "Reads and writes that the core sent towards L2 and the main port."}
      - {name: LLRAM_ACCESS_RD, code: 0x328,
         description: "Reads that the core sent towards low-latency RAM."}
      - {name: LLRAM_ACCESS_WR, code: 0x329,
         description: "Writes that the core sent towards low-latency RAM."}
      - {name: LLRAM_ACCESS, code: 0x32a,
         description: "Reads and writes that the core sent towards low-latency RAM."}
      - {name: SPP_ACCESS_RD, code: 0x32b,
         description: "Reads that the core sent towards the shared peripheral port."}
      - {name: SPP_ACCESS_WR, code: 0x32c,
         description: "Writes that the core sent towards the shared peripheral port."}
      - {name: SPP_ACCESS, code: 0x32d,
         description: "Reads and writes that the core sent towards the shared peripheral port."}
      - {name: LLPP_CYCLES, code: 0x32e,
         description: "Time, in SCLK ticks, with work pending on the low-latency peripheral port.
           Arm's text may be swapped with LLPP_ACTIVE's."}
      - {name: LLPP_ACTIVE, code: 0x32f,
         description: "Cycles of the low-latency peripheral port. Arm's text may be swapped with
           LLPP_CYCLES's."}
      - {name: TCMS_ACCESS_RD, code: 0x330,
         description: "Reads of this core's tightly coupled memories from outside, through the
           ACELS port."}
      - {name: TCMS_ACCESS_WR, code: 0x331,
         description: "Writes to this core's tightly coupled memories from outside, through the
           ACELS port."}
      - {name: TCMS_ACCESS, code: 0x332,
         description: "Reads and writes of this core's tightly coupled memories through the ACELS
           port."}
      - {name: TCMS_CONTENTION, code: 0x333,
         description: "Cycles lost when the ACELS port wants both tightly coupled memories at
           once."}
      - {name: MM_SNP_ACCESS, code: 0x334,
         description: "Snoops that reached the core from L2, whoever started them."}
      - {name: LLRAM_SNP_ACCESS, code: 0x335,
         description: "Snoops that reached the core from the coherency unit of low-latency RAM."}
      - {name: SNP_ACCESS, code: 0x336,
         description: "Snoops that reached the core from either side."}
      - {name: MM_SNP_ACCESS_EVICT, code: 0x337,
         description: "Snoops from L2 that took data out of the core."}
      - {name: LLRAM_SILENT_EVICT, code: 0x338,
         description: "Lines of low-latency RAM that were replaced in the L1 data cache."}
      - {name: TCMS_SERIALISATION_CONTENTION, code: 0x339,
         description: "Cycles lost when reads and writes of tightly coupled memory both ask to be
           serialized."}
      - {name: MM_L1I_CACHE_REFILL, code: 0x350, topic: l1i_cache,
         description: "L1 instruction cache fills from behind the main port."}
      - {name: MM_L1I_CACHE, code: 0x351, topic: l1i_cache,
         description: "L1 instruction cache look-ups for code behind the main port."}
      - {name: MM_L1D_CACHE_REFILL_RD, code: 0x352, topic: l1d_cache,
         description: "L1 data cache fills from behind the main port that a read caused."}
      - {name: MM_L1D_CACHE_REFILL_WR, code: 0x353, topic: l1d_cache,
         description: "L1 data cache fills from behind the main port that a write caused."}
      - {name: MM_L1D_CACHE_REFILL, code: 0x354, topic: l1d_cache,
         description: "L1 data cache fills from behind the main port, for reads and writes."}
      - {name: MM_L1D_CACHE_RD, code: 0x355, topic: l1d_cache,
         description: "L1 data cache reads of memory behind the main port."}
      - {name: MM_L1D_CACHE_WR, code: 0x356, topic: l1d_cache,
         description: "L1 data cache writes to memory behind the main port."}
      - {name: MM_L1D_CACHE, code: 0x357, topic: l1d_cache,
         description: "L1 data cache reads and writes of memory behind the main port."}
      - {name: LLRAM_L1I_CACHE_REFILL, code: 0x358, topic: l1i_cache,
         description: "L1 instruction cache fills from low-latency RAM."}
      - {name: LLRAM_L1I_CACHE, code: 0x359, topic: l1i_cache,
         description: "L1 instruction cache look-ups; the name says low-latency RAM, while Arm's
           text says the main port."}
      - {name: LLRAM_L1D_CACHE_REFILL_RD, code: 0x360, topic: l1d_cache,
         description: "L1 data cache fills from low-latency RAM that a read caused."}
      - {name: LLRAM_L1D_CACHE_REFILL_WR, code: 0x361, topic: l1d_cache,
         description: "L1 data cache fills from low-latency RAM that a write caused."}
      - {name: LLRAM_L1D_CACHE_REFILL, code: 0x362, topic: l1d_cache,
         description: "L1 data cache fills from low-latency RAM, for reads and writes."}
      - {name: LLRAM_L1D_CACHE_RD, code: 0x363, topic: l1d_cache,
         description: "L1 data cache reads of low-latency RAM."}
      - {name: LLRAM_L1D_CACHE_WR, code: 0x364, topic: l1d_cache,
         description: "L1 data cache writes to low-latency RAM."}
      - {name: LLRAM_L1D_CACHE, code: 0x365, topic: l1d_cache,
         description: "L1 data cache reads and writes of low-latency RAM."}
      - {name: LLRAM_L1D_CACHE_REFILL_MERGED, code: 0x366, topic: l1d_cache,
         description: "Fills from low-latency RAM that joined one already under way for the line."}
      - {name: LLRAM_L1D_CACHE_REFILL_FAIL, code: 0x367, topic: l1d_cache,
         description: "Fills from low-latency RAM that got no place in the L1 data cache."}
      - {name: LLRAM_L1D_CACHE_REFILL_MM_EVICT, code: 0x368, topic: l1d_cache,
         description: "Fills from low-latency RAM that had to push out a line of main memory
           first."}
      - {name: MM_L1D_CACHE_REFILL_MERGED, code: 0x369, topic: l1d_cache,
         description: "Fills from the main port that joined one already under way for the line."}
      - {name: TCM_ACCESS_D_RD, code: 0x370,
         description: "Data reads of either tightly coupled memory."}
      - {name: TCM_ACCESS_D_WR, code: 0x371,
         description: "Data writes to either tightly coupled memory."}
      - {name: TCM_ACCESS_I, code: 0x372,
         description: "Fetches from the tightly coupled instruction memory."}
      - {name: ROUTER_STALL, code: 0x373, topic: stall,
         description: "Times that several packets competed in the router."}
      - {name: MM_STB_FULL, code: 0x374,
         description: "Times that the store buffer had no slot left for the main port."}
      - {name: LLRAM_STB_FULL, code: 0x375,
         description: "Times that the store buffer had no slot left for low-latency RAM or the
           shared peripheral port."}
      - {name: LLPP_STB_FULL, code: 0x376,
         description: "Times that the store buffer had no slot left for the low-latency peripheral
           port."}
      - {name: TCMS_STB_FULL, code: 0x377,
         description: "Times that the store buffer had no slot left for tightly coupled memory."}
      - {name: BARRIER_STB_FULL, code: 0x378,
         description: "Times that the store buffer had no slot left for barriers."}
      - {name: L1I_WT_HIT, code: 0x379, topic: l1i_cache,
         description: "Fetches whose cache way the way tracker knew."}
      - {name: L1D_WT_HIT_RD, code: 0x37a, topic: l1d_cache,
         description: "Data reads whose cache way the way tracker knew."}
      - {name: L1D_WT_HIT_WR, code: 0x37b, topic: l1d_cache,
         description: "Hits in the structure that Arm calls the TLAC."}
      - {name: VSCTLR_WR_RETIRED, code: 0x390, topic: retired,
         description: "Retired writes of VSCTLR_EL2."}
      - {name: DFB_RETIRED, code: 0x391, topic: retired,
         description: "Retired full data barriers (DFB)."}
      - {name: EL2_ENTERED, code: 0x392, topic: exception,
         description: "Exceptions that entered EL2, other than reset."}
      - {name: LLRAM_TIMEOUT_I, code: 0x393,
         description: "Fetches from low-latency RAM that timed out."}
      - {name: MM_TIMEOUT_I, code: 0x394,
         description: "Fetches from the main port that timed out."}
      - {name: LLRAM_TIMEOUT_D, code: 0x395,
         description: "Loads and stores to low-latency RAM that timed out."}
      - {name: MM_TIMEOUT_D, code: 0x396,
         description: "Loads and stores to the main port that timed out."}
      - {name: LLPP_TIMEOUT_D, code: 0x397,
         description: "Loads and stores to the low-latency peripheral port that timed out."}
      - {name: SPP_TIMEOUT_D, code: 0x398,
         description: "Loads and stores to the shared peripheral port that timed out."}
      - {name: L1D_TLB_REFILL_PREFETCHER, code: 0x399, topic: tlb,
         description: "L1 TLB fills for the data prefetcher."}
      - {name: L1D_TLB_PREFETCHER, code: 0x39a, topic: tlb,
         description: "L1 TLB look-ups by the data prefetcher."}
      - {name: L1I_LFD_FULL, code: 0x520, topic: l1i_cache,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: GR_EVICT, code: 0x521,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: L1I_TLB_REFILL_EVICT, code: 0x522, topic: tlb,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: BR_COND_QUEUE_FULL, code: 0x523, topic: branch,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: BR_INDIRECT_QUEUE_FULL, code: 0x524, topic: branch,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: BR_RETURN_OVERFLOW, code: 0x525, topic: branch,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: L1D_TLB_REFILL_EVICT, code: 0x526, topic: tlb,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: L1D_TLB_REFILL_EVICT_PREFETCHER, code: 0x527, topic: tlb,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: L1D_LFD_FULL, code: 0x528, topic: l1d_cache,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: L1D_RBUF_FULL, code: 0x529, topic: l1d_cache,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: L1D_PREFETCH_FULL, code: 0x52a, topic: l1d_cache,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: L1D_LF_SET_FULL, code: 0x52b, topic: l1d_cache,
         description: "For Arm's own tests; its meaning is not published."}
      - {name: L1D_CACHE_RD_SKID, code: 0x52c, topic: l1d_cache,
         description: "For Arm's own tests; its meaning is not published."}
