# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: rainier
    folder: arm/rainier
    extends: [cortex-a76]
    sources: [arm-data]
    events:
      - {name: BR_MIS_PRED_RS, code: 0x200, topic: branch,
         description: "Mispredictions over a switch between the Restricted and Executive states."}
      - {name: BR_MIS_PRED_C64, code: 0x201, topic: branch,
         description: "Mispredictions over a switch between the A64 and C64 instruction sets."}
      - {name: BR_MIS_PRED_SYS, code: 0x202, topic: branch,
         description: "Mispredictions over the System permission."}
      - {name: PCCRF_FULL, code: 0x203,
         description: "Cycles with nothing issued for want of a register to track writes of the
           PCC."}
      - {name: EXECUTIVE_ENTRY, code: 0x204,
         description: "Speculative switches into the Executive state."}
      - {name: EXECUTIVE_EXIT, code: 0x205,
         description: "Speculative switches out of the Executive state."}
      - {name: INST_SPEC_A64, code: 0x206,
         description: "The part of INST_SPEC that ran as A64."}
      - {name: INST_SPEC_C64, code: 0x207,
         description: "The part of INST_SPEC that ran as C64."}
      - {name: CID_EL0_WRITE_RETIRED, code: 0x208, topic: retired,
         description: "Retired writes of the compartment's ID."}
      - {name: DDC_WRITE_RETIRED, code: 0x209, topic: retired,
         description: "Retired writes of a default data capability."}
      - {name: DDC_READ_SPEC, code: 0x20a, topic: spec_operation,
         description: "Speculative reads of a default data capability."}
      - {name: INST_SPEC_CVTD, code: 0x20b,
         description: "Speculative conversions between pointers and capabilities relative to DDC
           (CVTD)."}
      - {name: INST_SPEC_SCBNDS_NONEXACT, code: 0x20e,
         description: "Speculative SCBNDS and SCBNDSE that could not give the exact bounds asked
           for."}
      - {name: CDBM_SET_SC, code: 0x20f,
         description: "Pages that the hardware opened to capability stores, as their CDBM bit
           allows."}
      - {name: CAP_LD_SPEC, code: 0x210, topic: spec_operation,
         description: "Speculative loads of a capability."}
      - {name: CAP_ST_SPEC, code: 0x211, topic: spec_operation,
         description: "Speculative stores of a capability."}
      - {name: CAP_ALT_LD_SPEC, code: 0x212, topic: spec_operation,
         description: "Speculative loads of a capability through an alternate base."}
      - {name: CAP_ALT_ST_SPEC, code: 0x213, topic: spec_operation,
         description: "Speculative stores of a capability through an alternate base."}
      - {name: ALT_LD_SPEC, code: 0x214, topic: spec_operation,
         description: "Speculative loads through an alternate base."}
      - {name: ALT_ST_SPEC, code: 0x215, topic: spec_operation,
         description: "Speculative stores through an alternate base."}
      - {name: LDCT_SPEC, code: 0x216, topic: spec_operation,
         description: "Speculative loads of capability tags alone (LDCT)."}
      - {name: LDCT_NO_CAP_SPEC, code: 0x217, topic: spec_operation,
         description: "Speculative LDCT that found no tag set."}
      - {name: DC_ZVA_RET, code: 0x218,
         description: "Retired DC ZVA, which zeroes a block of memory."}
      - {name: LDCT_REFILL, code: 0x21a,
         description: "Cache fills, at any level, that an LDCT caused."}
      - {name: STCT_REFILL, code: 0x21b,
         description: "Cache fills, at any level, that an STCT caused."}
      - {name: L1D_CACHE_RD_CTAG, code: 0x21c, topic: l1d_cache,
         description: "L1 data cache reads that returned a tagged capability."}
      - {name: L1D_CACHE_WR_CTAG, code: 0x21d, topic: l1d_cache,
         description: "L1 data cache writes of a tagged capability."}
      - {name: L1D_CACHE_WB_CTAG, code: 0x21e, topic: l1d_cache,
         description: "L1 write-backs of lines that hold a tagged capability."}
      - {name: L1D_CACHE_REFILL_RD_CTAG, code: 0x21f, topic: l1d_cache,
         description: "L1 fills, for a read, of lines that hold a tagged capability."}
      - {name: L1D_CACHE_REFILL_WR_CTAG, code: 0x220, topic: l1d_cache,
         description: "L1 fills, for a write, of lines that hold a tagged capability."}
      - {name: L1D_CACHE_REFILL_INNER_CTAG, code: 0x221, topic: l1d_cache,
         description: "L1 fills, from nearby, of lines that hold a tagged capability."}
      - {name: L1D_CACHE_REFILL_OUTER_CTAG, code: 0x222, topic: l1d_cache,
         description: "L1 fills, from far off, of lines that hold a tagged capability."}
      - {name: L1D_CACHE_WB_VICTIM_CTAG, code: 0x223, topic: l1d_cache,
         description: "L1 lines with a tagged capability that were written back to make room."}
      - {name: L1D_CACHE_WB_CLEAN_CTAG, code: 0x224, topic: l1d_cache,
         description: "L1 lines with a tagged capability that were written back for a clean or for
           coherency."}
      - {name: L2D_CACHE_RD_CTAG, code: 0x226, topic: l2_cache,
         description: "L2 reads that returned a tagged capability."}
      - {name: L2D_CACHE_WR_CTAG, code: 0x227, topic: l2_cache,
         description: "L2 writes of a tagged capability."}
      - {name: L2D_CACHE_REFILL_RD_CTAG, code: 0x228, topic: l2_cache,
         description: "L2 fills, for a read, of lines that hold a tagged capability."}
      - {name: L2D_CACHE_WB_VICTIM_CTAG, code: 0x22a, topic: l2_cache,
         description: "L2 lines with a tagged capability that were written back to make room."}
      - {name: L2D_CACHE_WB_CLEAN_CTAG, code: 0x22b, topic: l2_cache,
         description: "L2 lines with a tagged capability that were written back for a clean or for
           coherency."}
      - {name: L2D_CACHE_INVAL_CTAG, code: 0x22c, topic: l2_cache,
         description: "L2 lines with a tagged capability that were invalidated."}
      - {name: BUS_ACCESS_RD_CTAG, code: 0x22d, topic: bus,
         description: "Bus reads that carried a set capability tag."}
      - {name: BUS_ACCESS_WR_CTAG, code: 0x22e, topic: bus,
         description: "Bus writes that carried a set capability tag."}
      - {name: CNT_ST_ZERO_BYTE, code: 0x22f,
         description: "With CNT_ST_ZERO_16_BYTES, gives the bytes written by stores of nothing but
           zeros; DC ZVA is left out."}
      - {name: CNT_ST_ZERO_16_BYTES, code: 0x230,
         description: "Runs of 16 zero bytes written by retired stores."}
      - {name: MEM_ACCESS_RD_CTAG, code: 0x233, topic: memory,
         description: "Data reads that carried a set capability tag."}
      - {name: MEM_ACCESS_WR_CTAG, code: 0x234, topic: memory,
         description: "Data writes that carried a set capability tag."}
      - {name: CAP_MEM_ACCESS_RD, code: 0x235,
         description: "Data reads by capability loads, whether or not the tag was set."}
      - {name: CAP_MEM_ACCESS_WR, code: 0x236,
         description: "Data writes by capability stores, whether or not the tag was set."}
      - {name: INST_SPEC_RESTRICTED, code: 0x237,
         description: "The part of INST_SPEC that ran in the Restricted state."}
      - {name: LD_CAP_PERM_CLR_CTAG, code: 0x238,
         description: "Speculative loads that lost their tag for want of the LoadCap permission."}
