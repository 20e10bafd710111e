# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: ampereone
    folder: ampere/ampereone
    extends: [armv8-base]
    note: >-
      Level 1 topdown is Ampere's, with bad_speculation and retiring added as the usual names for
      two of its metrics. Linux reads #slots from the core; its text for frontend_bandwidth implies
      4.
    sources: [linux-7.1.5]
    without: [L1D_CACHE_WB, CHAIN]
    architectural: [
      ST_RETIRED, PC_WRITE_RETIRED, BR_IMMED_RETIRED, BR_RETURN_RETIRED, MEMORY_ERROR, INST_SPEC,
      TTBR_WRITE_RETIRED, BR_RETIRED, BR_MIS_PRED_RETIRED, STALL_BACKEND, L1D_TLB, L1I_TLB,
      L2D_TLB_REFILL, L2I_TLB_REFILL, L2D_TLB, L2I_TLB, DTLB_WALK, ITLB_WALK, L1D_CACHE_LMISS_RD,
      OP_RETIRED, OP_SPEC, STALL_SLOT_BACKEND, STALL_SLOT, L1D_CACHE_RD, L1D_CACHE_WR,
      L1D_CACHE_REFILL_RD, L1D_TLB_REFILL_RD, L1D_TLB_REFILL_WR, L2D_CACHE_RD, L2D_CACHE_WR,
      L2D_CACHE_REFILL_RD, L2D_CACHE_REFILL_WR, L2D_CACHE_WB_VICTIM, L2D_CACHE_WB_CLEAN,
      L2D_CACHE_INVAL, BUS_ACCESS_RD, BUS_ACCESS_WR, BUS_ACCESS_SHARED, BUS_ACCESS_NOT_SHARED,
      BUS_ACCESS_NORMAL, BUS_ACCESS_PERIPH, MEM_ACCESS_RD, MEM_ACCESS_WR, UNALIGNED_LD_SPEC,
      UNALIGNED_ST_SPEC, UNALIGNED_LDST_SPEC, LDREX_SPEC, STREX_PASS_SPEC, STREX_FAIL_SPEC,
      STREX_SPEC, LD_SPEC, ST_SPEC, LDST_SPEC, DP_SPEC, ASE_SPEC, VFP_SPEC, PC_WRITE_SPEC,
      CRYPTO_SPEC, BR_IMMED_SPEC, BR_RETURN_SPEC, ISB_SPEC, DSB_SPEC, DMB_SPEC, EXC_UNDEF, EXC_SVC,
      EXC_PABORT, EXC_DABORT, EXC_IRQ, EXC_FIQ, EXC_HVC, EXC_TRAP_PABORT, EXC_TRAP_DABORT,
      EXC_TRAP_OTHER, EXC_TRAP_IRQ, EXC_TRAP_FIQ, RC_LD_SPEC, RC_ST_SPEC, SAMPLE_POP, SAMPLE_FEED,
      SAMPLE_FILTRATE, SAMPLE_COLLISION, CNT_CYCLES, STALL_BACKEND_MEM, L1I_CACHE_LMISS,
      L2D_CACHE_LMISS_RD, LDST_ALIGN_LAT, LD_ALIGN_LAT, ST_ALIGN_LAT, MEM_ACCESS_CHECKED,
      MEM_ACCESS_CHECKED_RD, MEM_ACCESS_CHECKED_WR,
      ]
    events:
      - {name: LD_RETIRED, code: 0x06,
         description: "Retired instructions that read memory. Erratum AC03_CPU_52 makes the count
           unreliable."}
      - {name: STALL_FRONTEND, code: 0x23,
         description: "Cycles lost because the front end had nothing to hand over. Erratum
           AC03_CPU_29 makes the count unreliable."}
      - {name: STALL, code: 0x3c,
         description: "Cycles in which nothing was sent to execute, for whatever reason. Erratum
           AC03_CPU_29 makes the count unreliable."}
      - {name: STALL_SLOT_FRONTEND, code: 0x3e,
         description: "Pipeline slots left empty because the front end had nothing for them.
           Erratum AC03_CPU_29 makes the count unreliable."}
      - {name: L1D_CACHE_INVAL, code: 0x48,
         description: "L1 data lines invalidated, as by cache maintenance. Erratum AC03_CPU_41
           makes the count unreliable."}
      - {name: NOP_SPEC, code: 0x100, topic: spec_operation,
         description: "NOPs, wrong paths included."}
      - {name: L2_PREFETCH_REFILL, code: 0x10a, topic: l2_cache,
         description: "Lines that prefetches brought into L2."}
      - {name: L2_PREFETCH_UPGRADE, code: 0x10b, topic: l2_cache,
         description: "L2 prefetches that came too late."}
      - {name: BPU_HIT_BTB, code: 0x110, topic: branch,
         description: "Speculative branches that a branch target buffer (BTB) knew."}
      - {name: BPU_CONDITIONAL_BRANCH_HIT_BTB, code: 0x111, topic: branch,
         description: "Speculative conditional branches that a BTB knew."}
      - {name: BPU_HIT_INDIRECT_PREDICTOR, code: 0x112, topic: branch,
         description: "Speculative taken branches that a BTB passed to the indirect predictor."}
      - {name: BPU_HIT_RSB, code: 0x113, topic: branch,
         description: "Speculative taken branches that a BTB passed to the return stack."}
      - {name: BPU_UNCONDITIONAL_BRANCH_MISS_BTB, code: 0x114, topic: branch,
         description: "Speculative unconditional branches that no BTB knew."}
      - {name: BPU_BRANCH_NO_HIT, code: 0x115, topic: branch,
         description: "Speculative branches for which no prediction was made."}
      - {name: BPU_HIT_BTB_AND_MISPREDICT, code: 0x116, topic: branch,
         description: "Speculative branches that a BTB knew, and still went wrong."}
      - {name: BPU_CONDITIONAL_BRANCH_HIT_BTB_AND_MISPREDICT, code: 0x117, topic: branch,
         description: "Speculative conditional branches that a BTB knew, but whose direction was
           wrong."}
      - {name: BPU_INDIRECT_BRANCH_HIT_BTB_AND_MISPREDICT, code: 0x118, topic: branch,
         description: "Speculative taken branches that the indirect predictor got wrong."}
      - {name: BPU_HIT_RSB_AND_MISPREDICT, code: 0x119, topic: branch,
         description: "Speculative taken branches that the return stack got wrong."}
      - {name: BPU_MISS_RSB_AND_MISPREDICT, code: 0x11a, topic: branch,
         description: "Speculative returns predicted wrongly after the return stack ran over or
           ran dry."}
      - {name: BPU_NO_PREDICTION_MISPREDICT, code: 0x11b, topic: branch,
         description: "Speculative branches that went wrong for want of any prediction."}
      - {name: BPU_BTB_UPDATE, code: 0x11c, topic: branch,
         description: "Branches that changed an entry of the BTB's region buffer."}
      - {name: BPU_RSB_FULL_STALL, code: 0x11d, topic: stall,
         description: "Stalls of prediction with no room on the speculative return stack."}
      - {name: ICF_INST_SPEC_DECODE, code: 0x11f,
         description: "Macro-operations leaving the decoder, wrong paths included."}
      - {name: GPC_FLUSH, code: 0x120, topic: pipeline,
         description: "Pipeline flushes of every kind."}
      - {name: GPC_FLUSH_MEM_FAULT, code: 0x121, topic: pipeline,
         description: "Pipeline flushes because memory accesses ran in the wrong order."}
      - {name: MSC_ETM_EXTOUT0, code: 0x141, topic: trace,
         description: "Signals from the trace unit on its output 0."}
      - {name: MSC_ETM_EXTOUT1, code: 0x142, topic: trace,
         description: "Signals from the trace unit on its output 1."}
      - {name: MSC_ETM_EXTOUT2, code: 0x143, topic: trace,
         description: "Signals from the trace unit on its output 2."}
      - {name: MSC_ETM_EXTOUT3, code: 0x144, topic: trace,
         description: "Signals from the trace unit on its output 3."}
      - {name: L2C_SNOOP, code: 0x156, topic: l2_cache,
         description: "Snoop requests on L2's bus."}
      - {name: L2C_DAT_CRD_STALL, code: 0x169, topic: stall,
         description: "Times that L2 could not send data for want of a link credit."}
      - {name: L2C_RSP_CRD_STALL, code: 0x16a, topic: stall,
         description: "Times that L2 could not send a response for want of a link credit."}
      - {name: L2C_REQ_CRD_STALL, code: 0x16b, topic: stall,
         description: "Times that L2 could not send a request for want of a link credit."}
      - {name: ICF_EARLY_MIS_PRED, code: 0xd100,
         description: "Mispredictions caught early, in the fetch unit."}
      - {name: ICF_FEQ_FULL, code: 0xd101,
         description: "Cycles with no room in the fetch unit's FEQ."}
      - {name: ICF_INST_FIFO_FULL, code: 0xd102,
         description: "Time with no room in the queue of fetched instructions."}
      - {name: L1I_TLB_MISS, code: 0xd103, topic: tlb,
         description: "Fetch translations that the L1 TLB could not serve."}
      - {name: ICF_STALL, code: 0xd104, topic: stall,
         description: "Cycles in which fetch handed nothing to decode and rename."}
      - {name: ICF_PC_FIFO_FULL, code: 0xd105,
         description: "Time with no room in the queue of program counters."}
      - {name: IDR_STALL_BOB_ID, code: 0xd200, topic: stall,
         description: "Stalls for want of an entry in the buffer that Ampere calls the BOB."}
      - {name: IDR_STALL_LOB_ID, code: 0xd201, topic: stall,
         description: "Dispatch held up for want of an entry in the buffer that Ampere calls the
           LOB."}
      - {name: IDR_STALL_SOB_ID, code: 0xd202, topic: stall,
         description: "Dispatch held up for want of an entry in the buffer that Ampere calls the
           SOB."}
      - {name: IDR_STALL_IXU_SCHED, code: 0xd203, topic: stall,
         description: "Dispatch held up for want of room in the integer scheduler."}
      - {name: IDR_STALL_FSU_SCHED, code: 0xd204, topic: stall,
         description: "Dispatch held up for want of room in the floating-point and SIMD
           scheduler."}
      - {name: IDR_STALL_ROB_ID, code: 0xd205, topic: stall,
         description: "Dispatch held up for want of a reorder buffer entry."}
      - {name: IDR_STALL_FLUSH, code: 0xd206, topic: stall,
         description: "Dispatch held up while the pipeline recovers from a flush."}
      - {name: IDR_STALL_WFI, code: 0xd207, topic: stall,
         description: "Dispatch held up by a wait for an interrupt."}
      - {name: IDR_STALL_SWOB_TIMEOUT, code: 0xd208, topic: stall,
         description: "Times that the SWOB, which holds system register writes, was emptied on a
           timer."}
      - {name: IDR_STALL_SWOB_RAW, code: 0xd209, topic: stall,
         description: "Times that the SWOB was emptied for a read of a pending register, or for
           certain writes."}
      - {name: IDR_STALL_SWOB_FULL, code: 0xd20a, topic: stall,
         description: "Times that the SWOB was emptied to make room for another write."}
      - {name: STALL_FRONTEND_CACHE, code: 0xd20b, topic: stall,
         description: "Dispatch held up while a fetch waits on an L1 cache miss."}
      - {name: STALL_FRONTEND_TLB, code: 0xd20c, topic: stall,
         description: "Dispatch held up while a fetch waits on an L1 TLB miss."}
      - {name: STALL_BACKEND_CACHE, code: 0xd20d, topic: stall,
         description: "Dispatch held up while data waits on an L1 cache miss."}
      - {name: STALL_BACKEND_TLB, code: 0xd20e, topic: stall,
         description: "Dispatch held up while data waits on an L1 TLB miss."}
      - {name: STALL_BACKEND_RESOURCE, code: 0xd20f, topic: stall,
         description: "Dispatch held up because some resource in the core has run out."}
      - {name: IXU_NUM_UOPS_ISSUED, code: 0xd300,
         description: "Work sent out by the integer scheduler, on any pipeline."}
      - {name: IXU_ISSUE_CANCEL, code: 0xd301,
         description: "Integer micro-operations called back after issue, whatever the cause."}
      - {name: IXU_LOAD_CANCEL, code: 0xd302,
         description: "Loads that woke the integer scheduler and then took it back."}
      - {name: IXU_SLOW_CANCEL, code: 0xd303,
         description: "Slow integer micro-operations called back over a clash of resources."}
      - {name: IXU_IXA_ISSUED, code: 0xd304,
         description: "Micro-operations sent to integer pipeline A."}
      - {name: IXU_IXA_PAR0_ISSUED, code: 0xd305,
         description: "The part of IXU_IXA_ISSUED that Ampere calls Par 0."}
      - {name: IXU_IXA_PAR1_ISSUED, code: 0xd306,
         description: "The part of IXU_IXA_ISSUED that Ampere calls Par 1."}
      - {name: IXU_IXB_ISSUED, code: 0xd307,
         description: "Micro-operations sent to integer pipeline B."}
      - {name: IXU_IXB_PAR0_ISSUED, code: 0xd308,
         description: "The part of IXU_IXB_ISSUED that Ampere calls Par 0."}
      - {name: IXU_IXB_PAR1_ISSUED, code: 0xd309,
         description: "The part of IXU_IXB_ISSUED that Ampere calls Par 1."}
      - {name: IXU_IXC_ISSUED, code: 0xd30a,
         description: "Micro-operations sent to integer pipeline C."}
      - {name: IXU_IXC_PAR0_ISSUED, code: 0xd30b,
         description: "The part of IXU_IXC_ISSUED that Ampere calls Par 0."}
      - {name: IXU_IXC_PAR1_ISSUED, code: 0xd30c,
         description: "The part of IXU_IXC_ISSUED that Ampere calls Par 1."}
      - {name: IXU_IXD_ISSUED, code: 0xd30d,
         description: "Micro-operations sent to integer pipeline D."}
      - {name: IXU_IXD_PAR0_ISSUED, code: 0xd30e,
         description: "The part of IXU_IXD_ISSUED that Ampere calls Par 0."}
      - {name: IXU_IXD_PAR1_ISSUED, code: 0xd30f,
         description: "The part of IXU_IXD_ISSUED that Ampere calls Par 1."}
      - {name: FSU_ISSUED, code: 0xd400,
         description: "Micro-operations sent to any floating-point and SIMD pipeline."}
      - {name: FSU_FSX_ISSUED, code: 0xd401,
         description: "Micro-operations sent to floating-point and SIMD pipeline X."}
      - {name: FSU_FSY_ISSUED, code: 0xd402,
         description: "Micro-operations sent to floating-point and SIMD pipeline Y."}
      - {name: FSU_FSZ_ISSUED, code: 0xd403,
         description: "Micro-operations sent to floating-point and SIMD pipeline Z."}
      - {name: FSU_CANCEL, code: 0xd404,
         description: "Floating-point and SIMD micro-operations called back along with a load."}
      - {name: FSU_DIV_SQRT_STALL, code: 0xd405, topic: stall,
         description: "Times that a division or square root held up the scheduler."}
      - {name: GPC_SWOB_DRAIN, code: 0xd500,
         description: "Times that the SWOB, which holds system register writes, was emptied."}
      - {name: BREAKPOINT_MATCH, code: 0xd501,
         description: "Instructions that matched a hardware breakpoint."}
      - {name: L1D_TLB_MISS, code: 0xd600, topic: tlb,
         description: "Data translations that the L1 TLB could not serve."}
      - {name: OFB_FULL, code: 0xd601,
         description: "Cycles with no free fill buffer."}
      - {name: LD_FROM_ST_FWD, code: 0xd605,
         description: "Loads that took their data straight from an earlier store."}
      - {name: L1_PFETCH_LD_GEN, code: 0xd606,
         description: "Prefetches for loads that the L1 prefetcher started."}
      - {name: L1_PFETCH_LD_FILL, code: 0xd607,
         description: "Lines that the L1 prefetcher brought into L1 for loads."}
      - {name: L1_PFETCH_L2_REQ, code: 0xd608,
         description: "Prefetches for loads that the L1 prefetcher aimed at L2."}
      - {name: L1_PFETCH_DIST_RST, code: 0xd609,
         description: "Times that the L1 prefetcher went back to its starting distance."}
      - {name: L1_PFETCH_DIST_INC, code: 0xd60a,
         description: "Times that the L1 prefetcher began to run further ahead."}
      - {name: L1_PFETCH_ENTRY_TRAINED, code: 0xd60b,
         description: "Patterns that the L1 prefetcher finished learning."}
      - {name: LSU_ST_RETIRE_STALL, code: 0xd60c, topic: stall,
         description: "Stalls in the pipeline that retires stores."}
      - {name: WATCHPOINT_MATCH, code: 0xd60d,
         description: "Data accesses that matched a hardware watchpoint."}
      - {name: L2C_PIPE_REPLAY, code: 0xd700, topic: l2_cache,
         description: "Requests that went through the L2 pipeline again."}
      - {name: L2C_INST_REFILL, code: 0xd701, topic: l2_cache,
         description: "L2 fills for the instruction side."}
      - {name: L2C_DATA_REFILL, code: 0xd702, topic: l2_cache,
         description: "L2 fills for the data side."}
      - {name: L2_PREFETCH_REQ, code: 0xd703, topic: l2_cache,
         description: "Prefetches for loads that the L2 prefetcher started."}
      - {name: MMU_D_OTB_ALLOC, code: 0xd800, topic: tlb,
         description: "Entries taken in the data side's L2 translation buffer (OTB)."}
      - {name: MMU_D_S1_WALK_FAULT, code: 0xd80b, topic: tlb,
         description: "Walks for data that faulted in stage 1."}
      - {name: MMU_D_S2_WALK_FAULT, code: 0xd80c, topic: tlb,
         description: "Walks for data that faulted in stage 2."}
      - {name: MMU_D_WALK_STEPS, code: 0xd80d, topic: tlb,
         description: "Page-table entries read during walks for data."}
      - {name: MMU_I_OTB_ALLOC, code: 0xd900, topic: tlb,
         description: "Entries taken in the instruction side's L2 translation buffer (OTB)."}
      - {name: MMU_I_S1_WALK_FAULT, code: 0xd90b, topic: tlb,
         description: "Walks for fetches that faulted in stage 1."}
      - {name: MMU_I_S2_WALK_FAULT, code: 0xd90c, topic: tlb,
         description: "Walks for fetches that faulted in stage 2."}
      - {name: MMU_I_WALK_STEPS, code: 0xd90d, topic: tlb,
         description: "Page-table entries read during walks for fetches."}
    metrics:
      - name: frontend_bound
        formula: 100 - (retired_fraction + slots_lost_misspeculation_fraction + backend_bound)
      - backend_bound
      - name: bad_speculation
        description: Share of slots spent on work that was thrown away.
        formula: slots_lost_misspeculation_fraction
      - name: retiring
        formula: retired_fraction
      - name: backend_core
        description: The part of backend_bound that cache and TLB misses do not explain.
        groups: [TopdownL2]
        unit: "%"
        scale: 100
        formula: backend_bound / 100 - backend_memory
      - name: backend_memory
        description: The part of backend_bound that waits on a data cache or TLB miss.
        groups: [TopdownL2]
        unit: "%"
        scale: 100
        formula: (STALL_BACKEND_TLB + STALL_BACKEND_CACHE) / CPU_CYCLES
      - name: branch_mispredict
        description: The part of bad_speculation put down to branches, by their share of flushes.
        groups: [TopdownL2]
        unit: percent of slots
        formula: BR_MIS_PRED_RETIRED / GPC_FLUSH * slots_lost_misspeculation_fraction
      - name: branch_miss_pred_rate
        description: How often a speculative branch is predicted wrongly.
        groups: [branch]
        unit: "%"
        scale: 100
        formula: BR_MIS_PRED / BR_PRED
      - name: bus_utilization
        description: Transfers on the core's bus against its clock ticks.
        groups: [Bus]
        unit: percent of bus cycles
        formula: BUS_ACCESS / BUS_CYCLES * 100
      - crypto_percentage
      - name: d_cache_l2_miss_rate
        description: Share of cycles stalled while data waits on an L2 miss.
        groups: [TopdownL3]
        unit: percent of cycles
        formula: STALL_BACKEND_MEM / CPU_CYCLES * 100
      - name: d_cache_miss_rate
        description: Share of cycles with dispatch held up by an L1 data cache miss.
        groups: [TopdownL3]
        unit: percent of cycles
        formula: STALL_BACKEND_CACHE / CPU_CYCLES * 100
      - name: d_tlb_miss_rate
        description: Share of cycles with dispatch held up by a data TLB miss.
        groups: [TopdownL3]
        unit: percent of cycles
        formula: STALL_BACKEND_TLB / CPU_CYCLES * 100
      - dtlb_walk_ratio
      - name: frontend_bandwidth
        description: The part of frontend_bound in which some slots of a cycle were still filled.
        groups: [TopdownL2]
        unit: percent of slots
        formula: frontend_bound - frontend_latency
      - name: frontend_latency
        description: The part of frontend_bound in which whole cycles were empty.
        groups: [TopdownL2]
        unit: percent of slots
        formula: "(STALL_FRONTEND - (STALL_SLOT_FRONTEND - frontend_bound / 100 * CPU_CYCLES * #slots) / #slots) / CPU_CYCLES * 100"
      - name: fsu_pipe_utilization
        description: How busy the two floating-point and SIMD pipelines are.
        groups: [TopdownL3]
        unit: percent of slots
        formula: FSU_ISSUED / (CPU_CYCLES * 2) * 100
      - name: gflops
        description: >-
          Billions of speculative scalar floating-point operations a second; vector work is left
          out.
        groups: [InstructionMix]
        unit: GFLOPS
        formula: VFP_SPEC / (duration_time * 1000000000)
      - name: i_cache_miss_rate
        description: Share of cycles with dispatch held up by an instruction cache miss.
        groups: [TopdownL3]
        unit: percent of slots
        formula: STALL_FRONTEND_CACHE / CPU_CYCLES * 100
      - name: i_tlb_miss_rate
        description: Share of cycles with dispatch held up by an instruction TLB miss.
        groups: [TopdownL3]
        unit: percent of slots
        formula: STALL_FRONTEND_TLB / CPU_CYCLES * 100
      - integer_dp_percentage
      - ipc
      - itlb_walk_ratio
      - name: ixu_pipe_utilization
        description: How busy the integer pipelines are.
        groups: [TopdownL3]
        unit: percent of slots
        formula: "IXU_NUM_UOPS_ISSUED / (CPU_CYCLES * #slots) * 100"
      - name: l1d_cache_miss_mpki
        description: Reads slowed by an L1 miss in every 1000 retired instructions.
        groups: [Cache]
        unit: MPKI
        formula: L1D_CACHE_LMISS_RD * 1000 / INST_RETIRED
      - l1d_cache_miss_ratio
      - name: l1d_cache_read_miss
        description: How often a read is slowed by missing the L1 data cache.
        groups: [Miss_Ratio, Cache]
        unit: per cache read access
        formula: L1D_CACHE_LMISS_RD / L1D_CACHE_RD
        note: >-
          Linux names it "Miss_Ratio;l1d_cache_read_miss": a group has strayed into the name.
      - name: l1i_cache_miss_mpki
        description: Fetches slowed by an L1 miss in every 1000 retired instructions.
        groups: [Cache]
        unit: MPKI
        formula: L1I_CACHE_LMISS * 1000 / INST_RETIRED
      - l1i_cache_miss_ratio
      - name: l1i_cache_read_miss_rate
        description: How often a fetch is slowed by missing L1.
        groups: [Cache]
        unit: per cache access
        formula: L1I_CACHE_LMISS / L1I_CACHE
      - l2_cache_miss_ratio
      - name: l2d_cache_read_miss_rate
        description: How often a read of L2 is slowed by missing it.
        groups: [Cache]
        unit: per cache read access
        formula: L2D_CACHE_LMISS_RD / L2D_CACHE_RD
      - load_percentage
      - name: load_store_spec_rate
        description: The share of loads and stores in speculative work.
        groups: [Operation_Mix]
        unit: percent of operations
        formula: LDST_SPEC / INST_SPEC * 100
      - name: other_miss_pred
        description: The part of bad_speculation that branches do not explain.
        groups: [TopdownL2]
        unit: percent of slots
        formula: slots_lost_misspeculation_fraction - branch_mispredict
      - name: pc_write_spec_rate
        description: The share of speculative work that redirects the program counter.
        groups: [Operation_Mix]
        unit: percent of operations
        formula: PC_WRITE_SPEC / INST_SPEC * 100
      - name: pipe_utilization
        description: How busy the six integer, floating-point and SIMD pipelines are.
        groups: [TopdownL2]
        unit: percent of slots
        formula: 100 * ((IXU_NUM_UOPS_ISSUED + FSU_ISSUED) / (CPU_CYCLES * 6))
      - name: retired_fraction
        description: Share of slots spent on work that was kept; Ampere's name for retiring.
        groups: [General]
        unit: percent of slots
        formula: "100 * (OP_RETIRED / (CPU_CYCLES * #slots))"
      - name: retired_mips
        description: Retired instructions a second, in millions.
        groups: [InstructionMix]
        unit: MIPS
        formula: INST_RETIRED / (duration_time * 1000000)
      - retired_rate
      - scalar_fp_percentage
      - simd_percentage
      - name: slots_lost_misspeculation_fraction
        description: >-
          Share of slots spent on work that was thrown away; Ampere's name for bad_speculation.
        groups: [General]
        unit: percent of slots
        formula: "100 * ((OP_SPEC - OP_RETIRED) / (CPU_CYCLES * #slots))"
      - name: spec_utilization_mips
        description: Executed instructions a second, wrong paths included, in millions.
        groups: [PEutilization]
        unit: MIPS
        formula: INST_SPEC / (duration_time * 1000000)
      - name: stall_backend_cache_rate
        description: Share of cycles with dispatch held up by an L1 data cache miss.
        groups: [Stall]
        unit: percent of cycles
        formula: STALL_BACKEND_CACHE / CPU_CYCLES * 100
      - name: stall_backend_resource_rate
        description: Share of cycles with dispatch held up because a resource has run out.
        groups: [Stall]
        unit: percent of cycles
        formula: STALL_BACKEND_RESOURCE / CPU_CYCLES * 100
      - name: stall_backend_tlb_rate
        description: Share of cycles with dispatch held up by a data TLB miss.
        groups: [Stall]
        unit: percent of cycles
        formula: STALL_BACKEND_TLB / CPU_CYCLES * 100
      - name: stall_frontend_cache_rate
        description: Share of cycles with dispatch held up by an instruction cache miss.
        groups: [Stall]
        unit: percent of cycles
        formula: STALL_FRONTEND_CACHE / CPU_CYCLES * 100
      - name: stall_frontend_tlb_rate
        description: Share of cycles with dispatch held up by an instruction TLB miss.
        groups: [Stall]
        unit: percent of cycles
        formula: STALL_FRONTEND_TLB / CPU_CYCLES * 100
      - name: stall_fsu_sched_rate
        description: Share of cycles stalled with no room in the floating-point and SIMD scheduler.
        groups: [TopdownL4]
        unit: percent of cycles
        formula: IDR_STALL_FSU_SCHED / CPU_CYCLES * 100
      - name: stall_ixu_sched_rate
        description: Share of cycles stalled with no room in the integer scheduler.
        groups: [TopdownL4]
        unit: percent of cycles
        formula: IDR_STALL_IXU_SCHED / CPU_CYCLES * 100
      - name: stall_lob_id_rate
        description: Share of cycles stalled with no room in the LOB.
        groups: [TopdownL4]
        unit: percent of cycles
        formula: IDR_STALL_LOB_ID / CPU_CYCLES * 100
      - name: stall_recovery_rate
        description: Share of cycles with dispatch held up after a flush.
        groups: [TopdownL3]
        unit: percent of slots
        formula: IDR_STALL_FLUSH / CPU_CYCLES * 100
      - name: stall_rob_id_rate
        description: Share of cycles stalled with no room in the reorder buffer.
        groups: [TopdownL4]
        unit: percent of cycles
        formula: IDR_STALL_ROB_ID / CPU_CYCLES * 100
      - name: stall_sob_id_rate
        description: Share of cycles stalled with no room in the SOB.
        groups: [TopdownL4]
        unit: percent of cycles
        formula: IDR_STALL_SOB_ID / CPU_CYCLES * 100
      - store_percentage
      - name: wasted
        description: Share of slots that retire nothing.
        groups: [General]
        unit: "%"
        scale: 100
        formula: "1 - OP_RETIRED / (CPU_CYCLES * #slots)"
      - wasted_rate
