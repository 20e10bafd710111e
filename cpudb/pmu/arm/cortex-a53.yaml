# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: cortex-a53
    extends: [armv8-base]
    note: >-
      Arm gives the events from 0xc0 no names; these are Linux's. Linux lists few of the
      architectural events, and Arm's list is taken.
    sources: [linux-7.1.5, arm-data]
    architectural: [
      LD_RETIRED, ST_RETIRED, PC_WRITE_RETIRED, BR_IMMED_RETIRED, BR_RETURN_RETIRED,
      UNALIGNED_LDST_RETIRED, MEMORY_ERROR, BUS_ACCESS_RD, BUS_ACCESS_WR, EXC_IRQ, EXC_FIQ,
      ]
    events:
      - {name: EXT_MEM_REQ, code: 0xc0, topic: memory,
         description: "Requests that left the core for memory."}
      - {name: EXT_MEM_REQ_NC, code: 0xc1, topic: memory,
         description: "Requests that left the core for memory that may not be cached."}
      - {name: PREFETCH_LINEFILL, code: 0xc2,
         description: "Cache fills that a prefetch started."}
      - {name: PREFETCH_LINEFILL_DROP, code: 0xc3,
         description: "Times that the instruction cache was throttled.",
         note: "The name is Linux's. Both Linux and Arm describe a throttle, not a dropped
           prefetch."}
      - {name: READ_ALLOC_ENTER, code: 0xc4,
         description: "Switches to read-allocate mode, in which writes that miss do not fill the
           cache."}
      - {name: READ_ALLOC, code: 0xc5,
         description: "Activity in read-allocate mode, in which writes that miss do not fill the
           cache."}
      - {name: PRE_DECODE_ERR, code: 0xc6, topic: memory,
         description: "Errors found in pre-decoded instructions."}
      - {name: STALL_SB_FULL, code: 0xc7, topic: stall,
         description: "Writes that held up the pipeline for want of room in the store buffer."}
      - {name: EXT_SNOOP, code: 0xc8,
         description: "Data that the snoop control unit took from another core for this one."}
      - {name: BR_COND, code: 0xc9, topic: branch,
         description: "Executed branches that depend on a condition."}
      - {name: BR_INDIRECT_MISPRED, code: 0xca, topic: branch,
         description: "Branches through a register that the predictor got wrong."}
      - {name: BR_INDIRECT_MISPRED_ADDR, code: 0xcb, topic: branch,
         description: "Branches through a register whose predicted target was wrong."}
      - {name: BR_COND_MISPRED, code: 0xcc, topic: branch,
         description: "Conditional branches that the predictor got wrong."}
      - {name: L1I_CACHE_ERR, code: 0xd0, topic: l1i_cache,
         description: "RAM errors in the L1 instruction cache, tags included."}
      - {name: L1D_CACHE_ERR, code: 0xd1, topic: l1d_cache,
         description: "RAM errors in the L1 data cache, corrected or not, tags and dirty bits
           included."}
      - {name: TLB_ERR, code: 0xd2, topic: tlb,
         description: "RAM errors in the TLB."}
      - {name: OTHER_IQ_DEP_STALL, code: 0xe0, topic: stall,
         description: "Cycles with no instruction queued, other than for a cache miss, TLB miss or
           pre-decode error."}
      - {name: IC_DEP_STALL, code: 0xe1, topic: stall,
         description: "Cycles with no instruction queued while a fetch waits on a cache miss."}
      - {name: IUTLB_DEP_STALL, code: 0xe2, topic: stall,
         description: "Cycles with no instruction queued while a fetch waits on a micro-TLB miss."}
      - {name: DECODE_DEP_STALL, code: 0xe3, topic: stall,
         description: "Cycles with no instruction queued while a pre-decode error is put right."}
      - {name: OTHER_INTERLOCK_STALL, code: 0xe4, topic: stall,
         description: "Cycles of waiting for an operand, other than for an address or in the SIMD
           and floating-point unit."}
      - {name: AGU_DEP_STALL, code: 0xe5, topic: stall,
         description: "Cycles in which a load or store waits for the operands of its address."}
      - {name: SIMD_DEP_STALL, code: 0xe6, topic: stall,
         description: "Cycles in which a SIMD or floating-point instruction waits for an operand."}
      - {name: LD_DEP_STALL, code: 0xe7, topic: stall,
         description: "Cycles in which a load that missed holds up the write-back stage."}
      - {name: ST_DEP_STALL, code: 0xe8, topic: stall,
         description: "Cycles in which a store holds up the write-back stage."}

  - name: cortex-a35
    extends: [cortex-a53]
    note: >-
      Arm gives the events from 0xc0 no names, and Linux omits them. They have Cortex-A53's codes
      and meanings, so they get its names, as on Cortex-A34. Five more have no code, and are left
      out.
    sources: [linux-7.1.5, arm-data]
    without: [PREFETCH_LINEFILL_DROP]
    architectural: [INST_SPEC, DP_SPEC, ASE_SPEC, VFP_SPEC, CRYPTO_SPEC]

  - name: cortex-a34
    extends: [cortex-a35]
    sources: [linux-7.1.5, arm-data]
    without: [INST_SPEC, DP_SPEC, ASE_SPEC, VFP_SPEC, CRYPTO_SPEC, PRE_DECODE_ERR]
