# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: neoverse-n3
    extends: [cortex-a720, arm-out-of-order, stall-metrics, dsb-correction]
    sources: [linux-7.1.5, arm-data, arm-telemetry]
    without: [L1D_CACHE_PRF, L1D_CACHE_REFILL_PRF]
    architectural: [
      L2I_CACHE, L2I_CACHE_REFILL, LL_CACHE, LL_CACHE_MISS, L2I_CACHE_LMISS, L2I_CACHE_RD,
      L3D_CACHE_MISS, L1D_CACHE_HWPRF, STALL_FRONTEND_FLOW, L1D_CACHE_REFILL_HWPRF, LL_CACHE_REFILL,
      ]
    events:
      - {name: IMP_CT_FLUSH_MEM, code: 0x121, topic: pipeline,
         description: "Pipeline flushes because memory accesses ran in the wrong order."}
      - {name: IMP_STALL_BACKEND_PCRF, code: 0x1003, topic: stall,
         description: "Stall cycles with no room in the structure that Arm calls the PCRF."}
      - {name: IMP_STALL_BACKEND_RSTACK, code: 0x1005, topic: stall,
         description: "Stall cycles with no room on the return stack."}
    metrics: [branch_percentage]

  - name: neoverse-v3-common
    extends: [cortex-x4]
    note: Arm's event lists for Neoverse V3 and V3AE, which are the same.
    without: [
      L2D_CACHE_ALLOCATE, L3D_CACHE_ALLOCATE, L3D_CACHE_REFILL, L3D_CACHE, L3D_CACHE_RD,
      L3D_CACHE_LMISS_RD, TRB_WRAP, PMU_OVFS, TRB_TRIG, PMU_HOVFS, TRCEXTOUT0, TRCEXTOUT1,
      TRCEXTOUT2, TRCEXTOUT3, CTI_TRIGOUT4, CTI_TRIGOUT5, CTI_TRIGOUT6, CTI_TRIGOUT7, L3D_CACHE_RW,
      L3D_CACHE_PRFM, L3D_CACHE_MISS, L3D_CACHE_REFILL_PRFM,
      ]
    architectural: [
      PC_WRITE_RETIRED, L1D_CACHE_REFILL_RD, L1D_CACHE_REFILL_WR, CSDB_SPEC, BR_IMMED_TAKEN_RETIRED,
      STALL_BACKEND_L2D, STALL_BACKEND_ILOCK,
      ]

  - name: neoverse-v3
    extends: [neoverse-v3-common, arm-out-of-order, stall-metrics]
    note: >-
      The three sources each list events that another lacks, and all are taken. Where Linux and
      Arm's telemetry name a code differently, Arm's name comes first, as on its other cores, and
      Linux's is an alias.
    sources: [linux-7.1.5, arm-data, arm-telemetry]
    architectural: [BRB_FILTRATE, L2D_CACHE_REFILL_HWPRF]
    events:
      - {name: IMP_L2_CACHE_REFILL_IF, code: 0x108, topic: l2_cache,
         description: "Lines brought into L2 for instruction fetch."}
      - {name: IMP_L2_CACHE_PREFETCH_LATE, code: 0x10b, topic: l2_cache,
         description: "Demand accesses to L2 whose line had been prefetched, but had not yet
           arrived."}
      - {name: IMP_CT_FLUSH_MEM_HAZARD, code: 0x121, topic: pipeline,
         description: "Pipeline flushes because memory accesses ran in the wrong order."}
      - {name: IMP_CT_FLUSH_PREDECODE_ERR, code: 0x123, topic: pipeline,
         description: "Pipeline flushes because an instruction had been pre-decoded wrongly."}
      - {name: IMP_STALL_BACKEND_IQ_SX, code: 0x15c, topic: stall, aliases: [DISPATCH_STALL_IQ_SX],
         description: "Stall cycles with no room in the issue queues for simple integer work."}
      - {name: IMP_STALL_BACKEND_IQ_MX, code: 0x15d, topic: stall, aliases: [DISPATCH_STALL_IQ_MX],
         description: "Stall cycles with no room in the issue queues for complex integer work."}
      - {name: IMP_STALL_BACKEND_IQ_LS, code: 0x15e, topic: stall, aliases: [DISPATCH_STALL_IQ_LS],
         description: "Stall cycles with no room in the issue queues for loads and stores."}
      - {name: IMP_STALL_BACKEND_IQ_VX, code: 0x15f, topic: stall, aliases: [DISPATCH_STALL_IQ_VX],
         description: "Stall cycles with no room in the issue queues for vector work."}
      - {name: IMP_STALL_BACKEND_MCQ, code: 0x160, topic: stall, aliases: [DISPATCH_STALL_MCQ],
         description: "Stall cycles with no room in the commit queue."}
      - {name: IMP_NEAR_CAS, code: 0x17b, topic: memory,
         description: "Compare-and-swaps done in the core, whatever the outcome."}
      - {name: IMP_NEAR_CAS_PASS, code: 0x17c, topic: memory,
         description: "Compare-and-swaps done in the core that wrote the new value."}
      - {name: IMP_L2_CHI_RX_CBUSY_0, code: 0x198, topic: bus, aliases: [L2_CHI_CBUSY0],
         description: "CHI responses whose sender rated its own load (CBusy) as 0, the lowest."}
      - {name: IMP_L2_CHI_RX_CBUSY_1, code: 0x199, topic: bus, aliases: [L2_CHI_CBUSY1],
         description: "CHI responses whose sender rated its own load (CBusy) as 1."}
      - {name: IMP_L2_CHI_RX_CBUSY_2, code: 0x19a, topic: bus, aliases: [L2_CHI_CBUSY2],
         description: "CHI responses whose sender rated its own load (CBusy) as 2."}
      - {name: IMP_L2_CHI_RX_CBUSY_3, code: 0x19b, topic: bus, aliases: [L2_CHI_CBUSY3],
         description: "CHI responses whose sender rated its own load (CBusy) as 3, the highest."}
      - {name: IMP_L2_CHI_RX_CBUSY_MT, code: 0x19c, topic: bus, aliases: [L2_CHI_CBUSY_MT],
         description: "CHI responses whose sender reported requests from several cores."}
      - {name: IMP_L2D_CACHE_L1HWPRF, code: 0x1b8, topic: l2_cache, aliases: [L2D_CACHE_L1HWPRF],
         description: "L2 look-ups for the L1 data prefetcher."}
      - {name: IMP_L2D_CACHE_REFILL_L1HWPRF, code: 0x1b9, topic: l2_cache,
         aliases: [L2D_CACHE_REFILL_L1HWPRF],
         description: "L2 fills for the L1 data prefetcher."}

  - name: neoverse-v3ae
    extends: [neoverse-v3-common]
    note: >-
      Linux 7.1.5 gives this core's MIDR to Neoverse V3's folder. No source publishes metrics, or
      V3's own events, for V3AE.
    sources: [arm-data]
