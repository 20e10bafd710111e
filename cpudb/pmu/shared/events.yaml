# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: armv8-base
    note: The architectural events that all of Arm's first 64-bit lines have.
    architectural: [
      SW_INCR, L1I_CACHE_REFILL, L1I_TLB_REFILL, L1D_CACHE_REFILL, L1D_CACHE, L1D_TLB_REFILL,
      INST_RETIRED, EXC_TAKEN, EXC_RETURN, CID_WRITE_RETIRED, BR_MIS_PRED, CPU_CYCLES, BR_PRED,
      MEM_ACCESS, L1I_CACHE, L1D_CACHE_WB, L2D_CACHE, L2D_CACHE_REFILL, L2D_CACHE_WB, BUS_ACCESS,
      BUS_CYCLES, CHAIN, BR_INDIRECT_SPEC,
      ]

  - name: arm-out-of-order
    note: >-
      Arm's own events for flushes, stalls and CHI load, which its larger cores share from Neoverse
      N3 and V3 on.
    events:
      - {name: IMP_CT_FLUSH, code: 0x120, topic: pipeline,
         description: "Pipeline flushes of every kind, mispredicted branches included."}
      - {name: IMP_CT_FLUSH_BAD_BRANCH, code: 0x122, topic: pipeline,
         description: "Pipeline flushes because the predictor saw a branch where there was none."}
      - {name: IMP_CT_FLUSH_ISB, code: 0x124, topic: pipeline,
         description: "Pipeline flushes for an ISB, or an instruction that acts like one."}
      - {name: IMP_CT_FLUSH_OTHER, code: 0x125, topic: pipeline,
         description: "Pipeline flushes for causes that have no event of their own."}
      - {name: IMP_LS_RAR_HAZARD, code: 0x127, topic: pipeline,
         description: "Ordering faults in which a load overtook an earlier load."}
      - {name: IMP_LS_RAW_HAZARD, code: 0x128, topic: pipeline,
         description: "Ordering faults in which a load overtook an earlier store to its address."}
      - {name: IMP_STALL_BACKEND_RENAME_FRF, code: 0x158, topic: stall,
         description: "Stall cycles for want of a free register to rename the flags."}
      - {name: IMP_STALL_BACKEND_RENAME_GRF, code: 0x159, topic: stall,
         description: "Stall cycles for want of a free general register to rename into."}
      - {name: IMP_STALL_BACKEND_RENAME_VRF, code: 0x15a, topic: stall,
         description: "Stall cycles for want of a free vector register to rename into."}
      - {name: IMP_STALL_BACKEND_IQ_SX, code: 0x15c, topic: stall,
         description: "Stall cycles with no room in the issue queues for simple integer work."}
      - {name: IMP_STALL_BACKEND_IQ_MX, code: 0x15d, topic: stall,
         description: "Stall cycles with no room in the issue queues for complex integer work."}
      - {name: IMP_STALL_BACKEND_IQ_LS, code: 0x15e, topic: stall,
         description: "Stall cycles with no room in the issue queues for loads and stores."}
      - {name: IMP_STALL_BACKEND_IQ_VX, code: 0x15f, topic: stall,
         description: "Stall cycles with no room in the issue queues for vector work."}
      - {name: IMP_STALL_BACKEND_MCQ, code: 0x160, topic: stall,
         description: "Stall cycles with no room in the commit queue."}
      - {name: IMP_L2_CHI_RX_CBUSY_0, code: 0x198, topic: bus,
         description: "CHI responses whose sender rated its own load (CBusy) as 0, the lowest."}
      - {name: IMP_L2_CHI_RX_CBUSY_1, code: 0x199, topic: bus,
         description: "CHI responses whose sender rated its own load (CBusy) as 1."}
      - {name: IMP_L2_CHI_RX_CBUSY_2, code: 0x19a, topic: bus,
         description: "CHI responses whose sender rated its own load (CBusy) as 2."}
      - {name: IMP_L2_CHI_RX_CBUSY_3, code: 0x19b, topic: bus,
         description: "CHI responses whose sender rated its own load (CBusy) as 3, the highest."}
      - {name: IMP_L2_CHI_RX_CBUSY_MT, code: 0x19c, topic: bus,
         description: "CHI responses whose sender reported requests from several cores."}
