# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: emag
    folder: ampere/emag
    extends: [armv8-base]
    note: Linux has names of its own for 0x34 and 0x35, which are aliases here.
    sources: [linux-7.1.5]
    without: [L1D_CACHE_WB, BUS_CYCLES, CHAIN]
    architectural: [
      MEMORY_ERROR, INST_SPEC, TTBR_WRITE_RETIRED, BR_RETIRED, BR_MIS_PRED_RETIRED, L1D_TLB,
      L1I_TLB, L1D_CACHE_RD, L1D_CACHE_WR, L1D_CACHE_REFILL_RD, L1D_CACHE_INVAL, L1D_TLB_REFILL_RD,
      L1D_TLB_REFILL_WR, L2D_CACHE_RD, L2D_CACHE_WR, L2D_CACHE_REFILL_RD, L2D_CACHE_REFILL_WR,
      L2D_CACHE_WB_VICTIM, L2D_CACHE_WB_CLEAN, L2D_CACHE_INVAL, BUS_ACCESS_RD, BUS_ACCESS_WR,
      BUS_ACCESS_SHARED, BUS_ACCESS_NOT_SHARED, BUS_ACCESS_NORMAL, BUS_ACCESS_PERIPH, MEM_ACCESS_RD,
      MEM_ACCESS_WR, UNALIGNED_LD_SPEC, UNALIGNED_ST_SPEC, UNALIGNED_LDST_SPEC, LDREX_SPEC,
      STREX_PASS_SPEC, STREX_FAIL_SPEC, STREX_SPEC, LD_SPEC, ST_SPEC, LDST_SPEC, DP_SPEC, ASE_SPEC,
      VFP_SPEC, PC_WRITE_SPEC, CRYPTO_SPEC, BR_IMMED_SPEC, BR_RETURN_SPEC, ISB_SPEC, DSB_SPEC,
      DMB_SPEC, EXC_UNDEF, EXC_SVC, EXC_PABORT, EXC_DABORT, EXC_IRQ, EXC_FIQ, EXC_HVC,
      EXC_TRAP_PABORT, EXC_TRAP_DABORT, EXC_TRAP_OTHER, EXC_TRAP_IRQ, EXC_TRAP_FIQ, RC_LD_SPEC,
      RC_ST_SPEC,
      ]
    events:
      - {name: DTLB_WALK, code: 0x34, aliases: [L2D_TLB_ACCESS],
         description: "Data accesses that no TLB could translate, so that the page tables were
           walked."}
      - {name: ITLB_WALK, code: 0x35, aliases: [L2I_TLB_ACCESS],
         description: "Fetches that no TLB could translate, so that the page tables were walked."}
      - {name: NOP_SPEC, code: 0x100, topic: spec_operation,
         description: "NOPs, wrong paths included."}
      - {name: FSU_CLOCK_OFF_CYCLES, code: 0x101,
         description: "Cycles with the clock of the floating-point and SIMD unit stopped."}
      - {name: BTB_MIS_PRED, code: 0x102, topic: cache,
         description: "Wrong predictions from the branch target buffer."}
      - {name: ITB_MISS, code: 0x103, topic: cache,
         description: "Misses in the instruction translation buffer."}
      - {name: DTB_MISS, code: 0x104, topic: cache,
         description: "Misses in the data translation buffer."}
      - {name: L1D_CACHE_LATE_MISS, code: 0x105, topic: l1d_cache,
         description: "L1 data cache misses that Ampere calls late, without saying more."}
      - {name: L1D_CACHE_PREFETCH, code: 0x106, topic: l1d_cache,
         description: "Prefetches asked of the L1 data cache."}
      - {name: L2D_CACHE_PREFETCH, code: 0x107, topic: l2_cache,
         description: "Prefetches asked of the L2 cache."}
      - {name: DECODE_STALL, code: 0x108, topic: stall,
         description: "Cycles in which the decoder has nothing to work on."}
      - {name: DISPATCH_STALL, code: 0x109, topic: stall,
         description: "Cycles in which dispatch is held up."}
      - {name: IXA_STALL, code: 0x10a, topic: stall,
         description: "Times that pipeline IXA issued nothing."}
      - {name: IXB_STALL, code: 0x10b, topic: stall,
         description: "Times that pipeline IXB issued nothing."}
      - {name: BX_STALL, code: 0x10c, topic: stall,
         description: "Times that pipeline BX issued nothing."}
      - {name: LX_STALL, code: 0x10d, topic: stall,
         description: "Times that pipeline LX issued nothing."}
      - {name: SX_STALL, code: 0x10e, topic: stall,
         description: "Times that pipeline SX issued nothing."}
      - {name: FX_STALL, code: 0x10f, topic: stall,
         description: "Times that pipeline FX issued nothing."}
      - {name: WAIT_CYCLES, code: 0x110,
         description: "Cycles that the core spends waiting."}
      - {name: L1_STAGE2_TLB_REFILL, code: 0x111, topic: tlb,
         description: "Fills of the first-level TLB for stage 2 translations."}
      - {name: PAGE_WALK_L0_STAGE1_HIT, code: 0x112, topic: tlb,
         description: "Walks helped by a cached level 0 entry of stage 1."}
      - {name: PAGE_WALK_L1_STAGE1_HIT, code: 0x113, topic: tlb,
         description: "Walks helped by a cached level 1 entry of stage 1."}
      - {name: PAGE_WALK_L2_STAGE1_HIT, code: 0x114, topic: tlb,
         description: "Walks helped by a cached level 2 entry of stage 1."}
      - {name: PAGE_WALK_L1_STAGE2_HIT, code: 0x115, topic: tlb,
         description: "Walks helped by a cached level 1 entry of stage 2."}
      - {name: PAGE_WALK_L2_STAGE2_HIT, code: 0x116, topic: tlb,
         description: "Walks helped by a cached level 2 entry of stage 2."}
