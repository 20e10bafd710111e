# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: fujitsu-common
    note: What A64FX and MONAKA have alike. Many other events keep their name and change their code.
    architectural: [
      SW_INCR, L1I_CACHE_REFILL, L1I_TLB_REFILL, L1D_CACHE_REFILL, L1D_CACHE, L1D_TLB_REFILL,
      INST_RETIRED, EXC_TAKEN, EXC_RETURN, CID_WRITE_RETIRED, BR_MIS_PRED, CPU_CYCLES, BR_PRED,
      L1I_CACHE, L1D_CACHE_WB, L2D_CACHE, L2D_CACHE_REFILL, L2D_CACHE_WB, INST_SPEC, STALL_FRONTEND,
      STALL_BACKEND, L2D_TLB_REFILL, L2I_TLB_REFILL, L2D_TLB, L2I_TLB, LDREX_SPEC, STREX_SPEC,
      LD_SPEC, ST_SPEC, LDST_SPEC, DP_SPEC, ASE_SPEC, VFP_SPEC, PC_WRITE_SPEC, CRYPTO_SPEC,
      BR_IMMED_SPEC, BR_RETURN_SPEC, BR_INDIRECT_SPEC, ISB_SPEC, DSB_SPEC, DMB_SPEC, EXC_UNDEF,
      EXC_SVC, EXC_PABORT, EXC_DABORT, EXC_IRQ, EXC_FIQ, EXC_SMC, EXC_HVC, SIMD_INST_RETIRED,
      SVE_INST_RETIRED, UOP_SPEC, SVE_MATH_SPEC, FP_SPEC, FP_FMA_SPEC, FP_RECPE_SPEC, FP_CVT_SPEC,
      ASE_SVE_INT_SPEC, SVE_PRED_SPEC, SVE_MOVPRFX_SPEC, SVE_MOVPRFX_U_SPEC, ASE_SVE_LD_SPEC,
      ASE_SVE_ST_SPEC, PRF_SPEC, BASE_LD_REG_SPEC, BASE_ST_REG_SPEC, SVE_LDR_REG_SPEC,
      SVE_STR_REG_SPEC, SVE_LDR_PREG_SPEC, SVE_STR_PREG_SPEC, SVE_PRF_CONTIG_SPEC,
      ASE_SVE_LD_MULTI_SPEC, ASE_SVE_ST_MULTI_SPEC, SVE_LD_GATHER_SPEC, SVE_ST_SCATTER_SPEC,
      SVE_PRF_GATHER_SPEC, SVE_LDFF_SPEC, FP_SCALE_OPS_SPEC, FP_FIXED_OPS_SPEC,
      FP_HP_SCALE_OPS_SPEC, FP_HP_FIXED_OPS_SPEC, FP_SP_SCALE_OPS_SPEC, FP_SP_FIXED_OPS_SPEC,
      FP_DP_SCALE_OPS_SPEC, FP_DP_FIXED_OPS_SPEC,
      ]
    events:
      - {name: PRD_SPEC, code: 0x108, topic: spec_operation,
         description: "Executed operations that involve a predicate."}
      - {name: IEL_SPEC, code: 0x109, topic: spec_operation,
         description: "Executed operations that work across a vector's elements."}
      - {name: IREG_SPEC, code: 0x10a, topic: spec_operation,
         description: "Executed operations that work across registers."}
      - {name: BC_LD_SPEC, code: 0x11a, topic: spec_operation,
         description: "Executed loads that copy one float to every lane."}
      - {name: EFFECTIVE_INST_SPEC, code: 0x121, topic: spec_operation,
         description: "Executed instructions other than MOVPRFX."}
      - {name: PRE_INDEX_SPEC, code: 0x123, topic: spec_operation,
         description: "Executed accesses that update their base register first."}
      - {name: POST_INDEX_SPEC, code: 0x124, topic: spec_operation,
         description: "Executed accesses that update their base register afterwards."}
      - {name: EAGA_VAL, code: 0x1a0, topic: pipeline,
         description: "Cycles in which pipeline EAGA is in use."}
      - {name: EAGB_VAL, code: 0x1a1, topic: pipeline,
         description: "Cycles in which pipeline EAGB is in use."}
      - {name: L1_PIPE0_VAL, code: 0x240, topic: pipeline,
         description: "Cycles in which the L1 data cache's pipeline 0 is in use."}
      - {name: L1_PIPE1_VAL, code: 0x241, topic: pipeline,
         description: "Cycles in which the L1 data cache's pipeline 1 is in use."}
      - {name: L1_PIPE0_VAL_IU_NOT_SEC0, code: 0x2a0, topic: pipeline,
         description: "Requests in L1 data pipeline 0 for a cache sector other than 0."}
      - {name: L1_PIPE1_VAL_IU_NOT_SEC0, code: 0x2a1, topic: pipeline,
         description: "Requests in L1 data pipeline 1 for a cache sector other than 0."}
      - {name: L1_PIPE_COMP_GATHER_2FLOW, code: 0x2b0, topic: pipeline,
         description: "Pairs of gathered elements that needed an access each."}
      - {name: L1_PIPE_COMP_GATHER_1FLOW, code: 0x2b1, topic: pipeline,
         description: "Pairs of gathered elements that shared one access."}
      - {name: L1_PIPE_COMP_GATHER_0FLOW, code: 0x2b2, topic: pipeline,
         description: "Pairs of gathered elements that needed no access, both being inactive."}
      - {name: L1_PIPE_COMP_SCATTER_1FLOW, code: 0x2b3, topic: pipeline,
         description: "Passes through the L1 pipeline for scatter stores."}
      - {name: L2_PIPE_VAL, code: 0x330, topic: pipeline,
         description: "Cycles in which the L2 pipeline is in use."}
      - {name: L2_PIPE_COMP_ALL, code: 0x350, topic: pipeline,
         description: "Requests that the L2 pipeline finished."}
      - {name: L2_PIPE_COMP_PF_L2MIB_MCH, code: 0x370, topic: pipeline,
         description: "Prefetches whose line a demand access was already bringing into L2."}
