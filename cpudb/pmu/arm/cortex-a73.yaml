# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: cortex-a73
    extends: [armv8-base]
    sources: [linux-7.1.5, arm-data]
    architectural: [
      PC_WRITE_RETIRED, BR_IMMED_RETIRED, BR_RETURN_RETIRED, INST_SPEC, TTBR_WRITE_RETIRED,
      L1D_CACHE_RD, L1D_CACHE_WR, L2D_CACHE_RD, L2D_CACHE_WR, L2D_CACHE_WB_VICTIM,
      L2D_CACHE_WB_CLEAN, L2D_CACHE_INVAL, BUS_ACCESS_SHARED, BUS_ACCESS_NOT_SHARED,
      BUS_ACCESS_NORMAL, BUS_ACCESS_PERIPH, MEM_ACCESS_RD, MEM_ACCESS_WR, UNALIGNED_LDST_SPEC,
      LDREX_SPEC, STREX_FAIL_SPEC, LD_SPEC, ST_SPEC, LDST_SPEC, DP_SPEC, ASE_SPEC, VFP_SPEC,
      CRYPTO_SPEC, ISB_SPEC, DSB_SPEC, DMB_SPEC, EXC_HVC,
      ]
    events:
      - {name: LF_STALL, code: 0xc0, topic: stall,
         description: "Stalls of instruction fetch while a line is filled."}
      - {name: PTW_STALL, code: 0xc1, topic: stall,
         description: "Stalls of instruction fetch while the page tables are walked."}
      - {name: I_TAG_RAM_RD, code: 0xc2,
         description: "Reads of the instruction cache's tags, one for each way."}
      - {name: I_DATA_RAM_RD, code: 0xc3,
         description: "Reads of the instruction cache's data, one for each way."}
      - {name: I_BTAC_RAM_RD, code: 0xc4,
         description: "Reads of the branch target cache, one for each way."}
      - {name: D_LSU_SLOT_FULL, code: 0xd3,
         description: "Time with no free slot in the load-store unit."}
      - {name: LS_IQ_FULL, code: 0xd8, topic: pipeline,
         description: "Time with no room in the issue queue for loads and stores."}
      - {name: DP_IQ_FULL, code: 0xd9, topic: pipeline,
         description: "Time with no room in the issue queues for integer work."}
      - {name: DE_IQ_FULL, code: 0xda, topic: pipeline,
         description: "Time with no room in the issue queue of the data engine."}
      - {name: EXC_TRAP_HYP, code: 0xdc, topic: exception,
         description: "Times that something trapped to the hypervisor."}
      - {name: ETM_EXT_OUT0, code: 0xde, topic: trace,
         description: "Signals from the trace unit on its output 0."}
      - {name: ETM_EXT_OUT1, code: 0xdf, topic: trace,
         description: "Signals from the trace unit on its output 1."}
      - {name: MMU_PTW, code: 0xe0, topic: tlb,
         description: "Time that the MMU spends walking page tables."}
      - {name: MMU_PTW_ST1, code: 0xe1, topic: tlb,
         description: "Time that the MMU spends walking stage 1 tables."}
      - {name: MMU_PTW_ST2, code: 0xe2, topic: tlb,
         description: "Time that the MMU spends walking stage 2 tables."}
      - {name: MMU_PTW_LSU, code: 0xe3, topic: tlb,
         description: "Time spent walking page tables for loads and stores."}
      - {name: MMU_PTW_ISIDE, code: 0xe4, topic: tlb,
         description: "Time spent walking page tables for fetches."}
      - {name: MMU_PTW_PLD, code: 0xe5, topic: tlb,
         description: "Time spent walking page tables for prefetches, software or hardware."}
      - {name: MMU_PTW_CP15, code: 0xe6, topic: tlb,
         description: "Time spent walking page tables for system instructions, such as address
           translation."}
      - {name: PLD_UTLB_REFILL, code: 0xe7, topic: tlb,
         description: "Fills of the micro-TLB that serves prefetches."}
      - {name: CP15_UTLB_REFILL, code: 0xe8, topic: tlb,
         description: "Fills of the micro-TLB that serves system instructions."}
      - {name: UTLB_FLUSH, code: 0xe9, topic: tlb,
         description: "Times that an L1 TLB was emptied."}
      - {name: TLB_ACCESS, code: 0xea, topic: tlb,
         description: "Look-ups in the L2 TLB."}
      - {name: TLB_MISS, code: 0xeb, topic: tlb,
         description: "Look-ups that the L2 TLB could not serve."}
      - {name: DCACHE_SELF_HIT_VIPT, code: 0xec,
         description: "Hits of the data cache on itself, where two virtual indexes name one line."}

  - name: cortex-a75
    extends: [cortex-a73]
    sources: [linux-7.1.5, arm-data]
    without: [
      BUS_ACCESS_SHARED, BUS_ACCESS_NOT_SHARED, BUS_ACCESS_NORMAL, BUS_ACCESS_PERIPH,
      PLD_UTLB_REFILL, CP15_UTLB_REFILL, TLB_MISS, DCACHE_SELF_HIT_VIPT,
      ]
    architectural: [
      L1D_CACHE_ALLOCATE, L2D_CACHE_ALLOCATE, BR_RETIRED, STALL_FRONTEND, STALL_BACKEND, L1D_TLB,
      L1I_TLB, L3D_CACHE_ALLOCATE, L3D_CACHE_REFILL, L3D_CACHE, L2D_TLB_REFILL, L2D_TLB, L2I_TLB,
      DTLB_WALK, ITLB_WALK, LL_CACHE_RD, LL_CACHE_MISS_RD, REMOTE_ACCESS_RD, L1D_CACHE_WB_VICTIM,
      L1D_CACHE_WB_CLEAN, L1D_CACHE_INVAL, BUS_ACCESS_RD, BUS_ACCESS_WR, STREX_PASS_SPEC,
      STREX_SPEC, EXC_UNDEF, L3D_CACHE_RD, L3D_CACHE_REFILL_RD,
      ]
    events:
      - {name: L1PLD_TLB_REFILL, code: 0xe7, topic: tlb,
         description: "Fills of the micro-TLB that serves prefetches."}
      - {name: L2PLD_TLB, code: 0xe8, topic: tlb,
         description: "L2 TLB look-ups for prefetches, software or hardware."}
      - {name: L1PLD_TLB, code: 0xeb, topic: tlb,
         description: "Look-ups in the micro-TLB that serves prefetches, software or hardware."}
      - {name: PLDTLB_WALK, code: 0xec, topic: tlb,
         description: "Page-table walks for prefetches, software or hardware."}
