# yaml-language-server: $schema=../../schema.json

# Common events from 0x8000 to 0x80ff and from 0x8400: work by instruction set, kind and type.

architectural_events:
  - {name: SIMD_INST_RETIRED, code: 0x8000, topic: retired,
     description: "Retired instructions that work on whole vectors, in Neon or SVE."}
  - {name: ASE_INST_RETIRED, code: 0x8001, topic: retired,
     description: "Retired Neon instructions."}
  - {name: SVE_INST_RETIRED, code: 0x8002, topic: retired,
     description: "Retired SVE instructions, which may include those that use no vector."}
  - {name: ASE_SVE_INST_RETIRED, code: 0x8003, topic: retired,
     description: "Retired instructions of Neon and SVE together."}
  - {name: SIMD_INST_SPEC, code: 0x8004, topic: spec_operation,
     description: "Speculative operations on whole vectors; scalar forms of Neon are left out."}
  - {name: ASE_INST_SPEC, code: 0x8005, topic: spec_operation,
     description: "Speculative operations from Neon instructions; a core may include the scalar
       forms."}
  - {name: SVE_INST_SPEC, code: 0x8006, topic: sve,
     description: "Speculative operations from SVE instructions; a core may include those that use
       no vector."}
  - {name: ASE_SVE_INST_SPEC, code: 0x8007, topic: sve,
     description: "ASE_INST_SPEC and SVE_INST_SPEC together."}
  - {name: UOP_SPEC, code: 0x8008, topic: spec_operation,
     description: "Micro-operations, the core's own units of work, wrong paths included."}
  - {name: ASE_UOP_SPEC, code: 0x8009, topic: spec_operation,
     description: "The part of UOP_SPEC that comes from Neon."}
  - {name: SVE_UOP_SPEC, code: 0x800a, topic: sve,
     description: "The part of UOP_SPEC that comes from SVE."}
  - {name: ASE_SVE_UOP_SPEC, code: 0x800b, topic: sve,
     description: "The part of UOP_SPEC that comes from Neon or SVE."}
  - {name: SIMD_UOP_SPEC, code: 0x800c, topic: spec_operation,
     description: "The part of UOP_SPEC that works on whole vectors."}
  - {name: SVE_MATH_SPEC, code: 0x800e, topic: sve,
     description: "Speculative uses of SVE's helpers for trigonometry and exponentials, such as
       FTMAD and FEXPA."}
  - {name: FP_SPEC, code: 0x8010, topic: fp_operation,
     description: "Speculative floating-point work of any kind, scalar or vector."}
  - {name: ASE_FP_SPEC, code: 0x8011, topic: spec_operation,
     description: "The part of FP_SPEC that comes from Neon."}
  - {name: SVE_FP_SPEC, code: 0x8012, topic: sve,
     description: "The part of FP_SPEC that comes from SVE."}
  - {name: ASE_SVE_FP_SPEC, code: 0x8013, topic: sve,
     description: "The part of FP_SPEC that comes from Neon or SVE."}
  - {name: FP_HP_SPEC, code: 0x8014, topic: fp_operation,
     description: "Speculative work on 16-bit floats, scalar or vector."}
  - {name: ASE_FP_HP_SPEC, code: 0x8015, topic: spec_operation,
     description: "Speculative Neon work on 16-bit floats."}
  - {name: SVE_FP_HP_SPEC, code: 0x8016, topic: sve,
     description: "Speculative SVE work on 16-bit floats."}
  - {name: ASE_SVE_FP_HP_SPEC, code: 0x8017, topic: sve,
     description: "Speculative Neon and SVE work on 16-bit floats."}
  - {name: FP_SP_SPEC, code: 0x8018, topic: fp_operation,
     description: "Speculative work on 32-bit floats, scalar or vector."}
  - {name: ASE_FP_SP_SPEC, code: 0x8019, topic: spec_operation,
     description: "Speculative Neon work on 32-bit floats."}
  - {name: SVE_FP_SP_SPEC, code: 0x801a, topic: sve,
     description: "Speculative SVE work on 32-bit floats."}
  - {name: ASE_SVE_FP_SP_SPEC, code: 0x801b, topic: sve,
     description: "Speculative Neon and SVE work on 32-bit floats."}
  - {name: FP_DP_SPEC, code: 0x801c, topic: fp_operation,
     description: "Speculative work on 64-bit floats, scalar or vector."}
  - {name: ASE_FP_DP_SPEC, code: 0x801d, topic: spec_operation,
     description: "Speculative Neon work on 64-bit floats."}
  - {name: SVE_FP_DP_SPEC, code: 0x801e, topic: sve,
     description: "Speculative SVE work on 64-bit floats."}
  - {name: ASE_SVE_FP_DP_SPEC, code: 0x801f, topic: sve,
     description: "Speculative Neon and SVE work on 64-bit floats."}
  - {name: FP_DIV_SPEC, code: 0x8020, topic: fp_operation,
     description: "Speculative divisions of floats, scalar or vector."}
  - {name: ASE_FP_DIV_SPEC, code: 0x8021, topic: spec_operation,
     description: "Speculative divisions of floats in Neon."}
  - {name: SVE_FP_DIV_SPEC, code: 0x8022, topic: sve,
     description: "Speculative divisions of floats in SVE."}
  - {name: ASE_SVE_FP_DIV_SPEC, code: 0x8023, topic: sve,
     description: "Speculative divisions of floats in Neon or SVE."}
  - {name: FP_SQRT_SPEC, code: 0x8024, topic: fp_operation,
     description: "Speculative square roots, scalar or vector."}
  - {name: ASE_FP_SQRT_SPEC, code: 0x8025, topic: spec_operation,
     description: "Speculative square roots in Neon."}
  - {name: SVE_FP_SQRT_SPEC, code: 0x8026, topic: sve,
     description: "Speculative square roots in SVE."}
  - {name: ASE_SVE_FP_SQRT_SPEC, code: 0x8027, topic: sve,
     description: "Speculative square roots in Neon or SVE."}
  - {name: FP_FMA_SPEC, code: 0x8028, topic: fp_operation,
     description: "Speculative fused multiplications with an add or subtract, scalar or vector."}
  - {name: ASE_FP_FMA_SPEC, code: 0x8029, topic: spec_operation,
     description: "Speculative fused multiply-adds in Neon."}
  - {name: SVE_FP_FMA_SPEC, code: 0x802a, topic: sve,
     description: "Speculative fused multiply-adds in SVE."}
  - {name: ASE_SVE_FP_FMA_SPEC, code: 0x802b, topic: sve,
     description: "Speculative fused multiply-adds in Neon or SVE."}
  - {name: FP_MUL_SPEC, code: 0x802c, topic: fp_operation,
     description: "Speculative multiplications of floats, scalar or vector."}
  - {name: ASE_FP_MUL_SPEC, code: 0x802d, topic: spec_operation,
     description: "Speculative multiplications of floats in Neon."}
  - {name: SVE_FP_MUL_SPEC, code: 0x802e, topic: sve,
     description: "Speculative multiplications of floats in SVE."}
  - {name: ASE_SVE_FP_MUL_SPEC, code: 0x802f, topic: sve,
     description: "Speculative multiplications of floats in Neon or SVE."}
  - {name: FP_ADDSUB_SPEC, code: 0x8030, topic: fp_operation,
     description: "Speculative sums and differences of floats, scalar or vector."}
  - {name: ASE_FP_ADDSUB_SPEC, code: 0x8031, topic: spec_operation,
     description: "Speculative sums and differences of floats in Neon."}
  - {name: SVE_FP_ADDSUB_SPEC, code: 0x8032, topic: sve,
     description: "Speculative sums and differences of floats in SVE."}
  - {name: ASE_SVE_FP_ADDSUB_SPEC, code: 0x8033, topic: sve,
     description: "Speculative sums and differences of floats in Neon or SVE."}
  - {name: FP_RECPE_SPEC, code: 0x8034, topic: fp_operation,
     description: "Speculative estimates of a reciprocal or its square root (FRECPE, FRSQRTE),
       scalar or vector."}
  - {name: ASE_FP_RECPE_SPEC, code: 0x8035, topic: spec_operation,
     description: "The part of FP_RECPE_SPEC that comes from Neon."}
  - {name: SVE_FP_RECPE_SPEC, code: 0x8036, topic: sve,
     description: "The part of FP_RECPE_SPEC that comes from SVE."}
  - {name: ASE_SVE_FP_RECPE_SPEC, code: 0x8037, topic: sve,
     description: "The part of FP_RECPE_SPEC that comes from Neon or SVE."}
  - {name: FP_CVT_SPEC, code: 0x8038, topic: fp_operation,
     description: "Speculative conversions to or from a floating-point format, scalar or vector."}
  - {name: ASE_FP_CVT_SPEC, code: 0x8039, topic: spec_operation,
     description: "The part of FP_CVT_SPEC that comes from Neon."}
  - {name: SVE_FP_CVT_SPEC, code: 0x803a, topic: sve,
     description: "The part of FP_CVT_SPEC that comes from SVE."}
  - {name: ASE_SVE_FP_CVT_SPEC, code: 0x803b, topic: sve,
     description: "The part of FP_CVT_SPEC that comes from Neon or SVE."}
  - {name: SVE_FP_AREDUCE_SPEC, code: 0x803c, topic: sve,
     description: "Speculative SVE reductions that add a vector's floats into an accumulator."}
  - {name: ASE_FP_PREDUCE_SPEC, code: 0x803d, topic: spec_operation,
     description: "Speculative Neon steps that add neighbouring floats in pairs."}
  - {name: SVE_FP_VREDUCE_SPEC, code: 0x803e, topic: sve,
     description: "Speculative SVE reductions of a vector of floats to one value."}
  - {name: ASE_SVE_FP_VREDUCE_SPEC, code: 0x803f, topic: sve,
     description: "Speculative reductions across a vector of floats, in Neon or SVE."}
  - {name: INT_SPEC, code: 0x8040, topic: spec_operation,
     description: "Speculative integer arithmetic, scalar or vector."}
  - {name: ASE_INT_SPEC, code: 0x8041, topic: spec_operation,
     description: "The part of INT_SPEC that comes from Neon."}
  - {name: SVE_INT_SPEC, code: 0x8042, topic: sve,
     description: "The part of INT_SPEC that comes from SVE."}
  - {name: ASE_SVE_INT_SPEC, code: 0x8043, topic: sve,
     description: "The part of INT_SPEC that comes from Neon or SVE."}
  - {name: INT_DIV_SPEC, code: 0x8044, topic: spec_operation,
     description: "Speculative divisions of integers."}
  - {name: INT_DIV64_SPEC, code: 0x8045, topic: spec_operation,
     description: "Speculative divisions of 64-bit integers."}
  - {name: SVE_INT_DIV_SPEC, code: 0x8046, topic: sve,
     description: "Speculative divisions of integers in SVE."}
  - {name: SVE_INT_DIV64_SPEC, code: 0x8047, topic: sve,
     description: "Speculative divisions of 64-bit integers in SVE."}
  - {name: INT_MUL_SPEC, code: 0x8048, topic: spec_operation,
     description: "Speculative multiplications of integers, scalar or vector."}
  - {name: ASE_INT_MUL_SPEC, code: 0x8049, topic: spec_operation,
     description: "Speculative multiplications of integers in Neon."}
  - {name: SVE_INT_MUL_SPEC, code: 0x804a, topic: sve,
     description: "Speculative multiplications of integers in SVE."}
  - {name: ASE_SVE_INT_MUL_SPEC, code: 0x804b, topic: sve,
     description: "Speculative multiplications of integers in Neon or SVE."}
  - {name: INT_MUL64_SPEC, code: 0x804c, topic: spec_operation,
     description: "Speculative products of two 64-bit integers."}
  - {name: SVE_INT_MUL64_SPEC, code: 0x804d, topic: sve,
     description: "Speculative products of two 64-bit integers in SVE."}
  - {name: INT_MULH64_SPEC, code: 0x804e, topic: spec_operation,
     description: "Speculative products of two 64-bit integers that keep the upper half."}
  - {name: SVE_INT_MULH64_SPEC, code: 0x804f, topic: sve,
     description: "Speculative SVE products of 64-bit integers that keep the upper half."}
  - {name: SVE_SPEC, code: 0x8056, topic: sve,
     description: "SVE data processing, wrong paths included; loads, stores and SME are left out."}
  - {name: ASE_SVE_SPEC, code: 0x8057, topic: sve,
     description: "Neon and SVE data processing, wrong paths included; SME is left out."}
  - {name: NONFP_SPEC, code: 0x8058, topic: spec_operation,
     description: "Speculative operations other than floating point."}
  - {name: ASE_NONFP_SPEC, code: 0x8059, topic: spec_operation,
     description: "Speculative Neon operations other than floating point."}
  - {name: SVE_NONFP_SPEC, code: 0x805a, topic: sve,
     description: "Speculative SVE operations other than floating point."}
  - {name: ASE_SVE_NONFP_SPEC, code: 0x805b, topic: sve,
     description: "Speculative Neon and SVE operations other than floating point."}
  - {name: ASE_INT_VREDUCE_SPEC, code: 0x805d, topic: spec_operation,
     description: "Speculative reductions across a vector of integers in Neon."}
  - {name: SVE_INT_VREDUCE_SPEC, code: 0x805e, topic: sve,
     description: "Speculative reductions across a vector of integers in SVE."}
  - {name: ASE_SVE_INT_VREDUCE_SPEC, code: 0x805f, topic: sve,
     description: "Speculative reductions across a vector of integers, in Neon or SVE."}
  - {name: SVE_PERM_SPEC, code: 0x8060, topic: sve,
     description: "Speculative SVE rearrangements of a vector's or predicate's elements."}
  - {name: SVE_PERM_IGRANULE_SPEC, code: 0x8061, topic: sve,
     description: "Speculative SVE permutes that keep each element within its granule."}
  - {name: SVE_PERM_XGRANULE_SPEC, code: 0x8062, topic: sve,
     description: "Speculative SVE permutes that move elements between granules."}
  - {name: SVE_PERM_VARIABLE_SPEC, code: 0x8063, topic: sve,
     description: "Speculative SVE permutes of the kind that the architecture calls variable."}
  - {name: SVE_XPIPE_SPEC, code: 0x8064, topic: sve,
     description: "Speculative SVE transfers between the vector and scalar pipelines, either way."}
  - {name: SVE_XPIPE_Z2R_SPEC, code: 0x8065, topic: sve,
     description: "Speculative SVE transfers from the vector side to a general register."}
  - {name: SVE_XPIPE_R2Z_SPEC, code: 0x8066, topic: sve,
     description: "Speculative SVE transfers from a general register to the vector side."}
  - {name: SVE_PGEN_NVEC_SPEC, code: 0x8067, topic: sve,
     description: "Speculative SVE operations that involve predicates and no vector."}
  - {name: SVE_PGEN_SPEC, code: 0x8068, topic: sve,
     description: "Speculative SVE operations whose result is a predicate."}
  - {name: SVE_PGEN_FLG_SPEC, code: 0x8069, topic: sve,
     description: "Speculative SVE operations that produce a predicate and also set the flags."}
  - {name: SVE_PGEN_CMP_SPEC, code: 0x806a, topic: sve,
     description: "Speculative SVE comparisons of vectors, which produce a predicate."}
  - {name: SVE_PGEN_FCM_SPEC, code: 0x806b, topic: sve,
     description: "Speculative SVE comparisons of vectors of floats."}
  - {name: SVE_PGEN_LOGIC_SPEC, code: 0x806c, topic: sve,
     description: "Speculative Boolean operations on SVE predicates."}
  - {name: SVE_PPERM_SPEC, code: 0x806d, topic: sve,
     description: "Speculative rearrangements of an SVE predicate's elements."}
  - {name: SVE_PSCAN_SPEC, code: 0x806e, topic: sve,
     description: "Speculative scans along an SVE predicate."}
  - {name: SVE_PCNT_SPEC, code: 0x806f, topic: sve,
     description: "Speculative counts of an SVE predicate's active elements."}
  - {name: SVE_PLOOP_WHILE_SPEC, code: 0x8070, topic: sve,
     description: "Speculative WHILE operations, which build the predicate of an SVE loop."}
  - {name: SVE_PLOOP_TEST_SPEC, code: 0x8071, topic: sve,
     description: "Speculative tests of an SVE loop's predicate."}
  - {name: SVE_PLOOP_ELTS_SPEC, code: 0x8072, topic: sve,
     description: "Elements covered by the predicates of SVE loops, wrong paths included."}
  - {name: SVE_PLOOP_TERM_SPEC, code: 0x8073, topic: sve,
     description: "Times that an SVE loop's predicate ended the loop, wrong paths included."}
  - {name: SVE_PRED_SPEC, code: 0x8074, topic: sve,
     description: "Speculative SVE operations under a governing predicate."}
  - {name: SVE_PRED_EMPTY_SPEC, code: 0x8075, topic: sve,
     description: "Speculative SVE operations whose predicate switched every lane off."}
  - {name: SVE_PRED_FULL_SPEC, code: 0x8076, topic: sve,
     description: "Speculative SVE operations whose predicate left every lane on."}
  - {name: SVE_PRED_PARTIAL_SPEC, code: 0x8077, topic: sve,
     description: "Speculative SVE operations with some lanes on and some off."}
  - {name: SVE_UNPRED_SPEC, code: 0x8078, topic: sve,
     description: "Speculative SVE vector operations that take no governing predicate."}
  - {name: SVE_PRED_NOT_FULL_SPEC, code: 0x8079, topic: sve,
     description: "Speculative SVE operations with one lane or more switched off."}
  - {name: SVE_MOVPRFX_SPEC, code: 0x807c, topic: sve,
     description: "Speculative MOVPRFX instructions, merged with the next one or not."}
  - {name: SVE_MOVPRFX_Z_SPEC, code: 0x807d, topic: sve,
     description: "Speculative MOVPRFX instructions that clear the inactive lanes."}
  - {name: SVE_MOVPRFX_M_SPEC, code: 0x807e, topic: sve,
     description: "Speculative MOVPRFX instructions that preserve the inactive lanes."}
  - {name: SVE_MOVPRFX_U_SPEC, code: 0x807f, topic: sve,
     description: "Speculative MOVPRFX instructions that ran alone, not merged with the next one."}
  - {name: SVE_LDST_SPEC, code: 0x8080, topic: sve,
     description: "SVE_LD_SPEC, SVE_ST_SPEC and SVE_PRF_SPEC together."}
  - {name: SVE_LD_SPEC, code: 0x8081, topic: sve,
     description: "Speculative memory reads by SVE instructions."}
  - {name: SVE_ST_SPEC, code: 0x8082, topic: sve,
     description: "Speculative memory writes by SVE instructions."}
  - {name: SVE_PRF_SPEC, code: 0x8083, topic: sve,
     description: "Speculative uses of SVE's prefetch instructions."}
  - {name: ASE_SVE_LDST_SPEC, code: 0x8084, topic: sve,
     description: "Speculative memory operations by Neon or SVE instructions."}
  - {name: ASE_SVE_LD_SPEC, code: 0x8085, topic: sve,
     description: "Speculative memory reads by Neon or SVE instructions."}
  - {name: ASE_SVE_ST_SPEC, code: 0x8086, topic: sve,
     description: "Speculative memory writes by Neon or SVE instructions."}
  - {name: PRF_SPEC, code: 0x8087, topic: spec_operation,
     description: "Speculative software prefetches, scalar or SVE."}
  - {name: BASE_LDST_REG_SPEC, code: 0x8088, topic: spec_operation,
     description: "Speculative loads, stores and prefetches of the base instruction set."}
  - {name: BASE_LD_REG_SPEC, code: 0x8089, topic: spec_operation,
     description: "Speculative loads into a general register."}
  - {name: BASE_ST_REG_SPEC, code: 0x808a, topic: spec_operation,
     description: "Speculative stores from a general register; DC ZVA is left out."}
  - {name: BASE_PRF_SPEC, code: 0x808b, topic: spec_operation,
     description: "Speculative prefetches of the base instruction set."}
  - {name: FPASE_LDST_REG_SPEC, code: 0x808c, topic: spec_operation,
     description: "Speculative loads and stores of a floating-point or Neon register."}
  - {name: FPASE_LD_REG_SPEC, code: 0x808d, topic: spec_operation,
     description: "Speculative loads into a floating-point or Neon register."}
  - {name: FPASE_ST_REG_SPEC, code: 0x808e, topic: spec_operation,
     description: "Speculative stores from a floating-point or Neon register."}
  - {name: SVE_LDST_REG_SPEC, code: 0x8090, topic: sve,
     description: "Speculative loads and stores of a whole SVE register (LDR, STR)."}
  - {name: SVE_LDR_REG_SPEC, code: 0x8091, topic: sve,
     description: "Speculative loads of a whole SVE register (LDR)."}
  - {name: SVE_STR_REG_SPEC, code: 0x8092, topic: sve,
     description: "Speculative stores of a whole SVE register (STR)."}
  - {name: SVE_LDST_PREG_SPEC, code: 0x8094, topic: sve,
     description: "Speculative LDR and STR of an SVE predicate."}
  - {name: SVE_LDR_PREG_SPEC, code: 0x8095, topic: sve,
     description: "Speculative LDR of an SVE predicate."}
  - {name: SVE_STR_PREG_SPEC, code: 0x8096, topic: sve,
     description: "Speculative STR of an SVE predicate."}
  - {name: SVE_LDST_ZREG_SPEC, code: 0x8098, topic: sve,
     description: "Speculative LDR and STR of an SVE vector."}
  - {name: SVE_LDR_ZREG_SPEC, code: 0x8099, topic: sve,
     description: "Speculative LDR of an SVE vector."}
  - {name: SVE_STR_ZREG_SPEC, code: 0x809a, topic: sve,
     description: "Speculative STR of an SVE vector."}
  - {name: SVE_LDST_CONTIG_SPEC, code: 0x809c, topic: sve,
     description: "Speculative SVE loads, stores and prefetches of adjacent elements."}
  - {name: SVE_LD_CONTIG_SPEC, code: 0x809d, topic: sve,
     description: "Speculative SVE loads of adjacent elements."}
  - {name: SVE_ST_CONTIG_SPEC, code: 0x809e, topic: sve,
     description: "Speculative SVE stores of adjacent elements."}
  - {name: SVE_PRF_CONTIG_SPEC, code: 0x809f, topic: sve,
     description: "Speculative SVE prefetches of adjacent elements."}
  - {name: SVE_LDSTNT_CONTIG_SPEC, code: 0x80a0, topic: sve,
     description: "Speculative SVE loads and stores of adjacent elements, hinted as not to be
       reused."}
  - {name: SVE_LDNT_CONTIG_SPEC, code: 0x80a1, topic: sve,
     description: "Speculative SVE loads of adjacent elements, hinted as not to be reused."}
  - {name: SVE_STNT_CONTIG_SPEC, code: 0x80a2, topic: sve,
     description: "Speculative SVE stores of adjacent elements, hinted as not to be reused."}
  - {name: ASE_SVE_LDST_MULTI_SPEC, code: 0x80a4, topic: sve,
     description: "Speculative loads and stores of structures that span several Neon or SVE
       vectors."}
  - {name: ASE_SVE_LD_MULTI_SPEC, code: 0x80a5, topic: sve,
     description: "Speculative loads of structures into several Neon or SVE vectors."}
  - {name: ASE_SVE_ST_MULTI_SPEC, code: 0x80a6, topic: sve,
     description: "Speculative stores of structures from several Neon or SVE vectors."}
  - {name: SVE_LDST_MULTI_SPEC, code: 0x80a8, topic: sve,
     description: "Speculative loads and stores of structures that span several SVE vectors."}
  - {name: SVE_LD_MULTI_SPEC, code: 0x80a9, topic: sve,
     description: "Speculative loads of structures into several SVE vectors."}
  - {name: SVE_ST_MULTI_SPEC, code: 0x80aa, topic: sve,
     description: "Speculative stores of structures from several SVE vectors."}
  - {name: SVE_LDST_NONCONTIG_SPEC, code: 0x80ac, topic: sve,
     description: "Speculative SVE gathers, scatters and gathering prefetches."}
  - {name: SVE_LD_GATHER_SPEC, code: 0x80ad, topic: sve,
     description: "Speculative SVE loads with an address for each element."}
  - {name: SVE_ST_SCATTER_SPEC, code: 0x80ae, topic: sve,
     description: "Speculative SVE stores with an address for each element."}
  - {name: SVE_PRF_GATHER_SPEC, code: 0x80af, topic: sve,
     description: "Speculative SVE prefetches with an address for each element."}
  - {name: SVE_LDST64_NONCONTIG_SPEC, code: 0x80b0, topic: sve,
     description: "The 64-bit forms among SVE_LDST_NONCONTIG_SPEC."}
  - {name: SVE_LD64_GATHER_SPEC, code: 0x80b1, topic: sve,
     description: "The 64-bit forms among SVE_LD_GATHER_SPEC."}
  - {name: SVE_ST64_SCATTER_SPEC, code: 0x80b2, topic: sve,
     description: "The 64-bit forms among SVE_ST_SCATTER_SPEC."}
  - {name: SVE_PRF64_GATHER_SPEC, code: 0x80b3, topic: sve,
     description: "The 64-bit forms among SVE_PRF_GATHER_SPEC."}
  - {name: ASE_SVE_UNALIGNED_LDST_SPEC, code: 0x80b4, topic: sve,
     description: "Misaligned reads and writes by Neon or SVE, wrong paths included."}
  - {name: ASE_SVE_UNALIGNED_LD_SPEC, code: 0x80b5, topic: sve,
     description: "Misaligned reads by Neon or SVE, wrong paths included."}
  - {name: ASE_SVE_UNALIGNED_ST_SPEC, code: 0x80b6, topic: sve,
     description: "Misaligned writes by Neon or SVE, wrong paths included."}
  - {name: ASE_SVE_UNALIGNED_CONTIG_LDST_SPEC, code: 0x80b8, topic: sve,
     description: "Misaligned Neon or SVE reads and writes of adjacent elements, wrong paths
       included."}
  - {name: ASE_SVE_UNALIGNED_CONTIG_LD_SPEC, code: 0x80b9, topic: sve,
     description: "Misaligned Neon or SVE reads of adjacent elements, wrong paths included."}
  - {name: ASE_SVE_UNALIGNED_CONTIG_ST_SPEC, code: 0x80ba, topic: sve,
     description: "Misaligned Neon or SVE writes of adjacent elements, wrong paths included."}
  - {name: SVE_LDFF_SPEC, code: 0x80bc, topic: sve,
     description: "Speculative SVE loads that can suppress a fault and record it in FFR."}
  - {name: SVE_LDFF_FAULT_SPEC, code: 0x80bd, topic: sve,
     description: "Speculative SVE loads that did suppress a fault, clearing bits of FFR."}
  - {name: FP_SCALE_OPS_SPEC, code: 0x80c0, topic: fp_operation,
     description: "Speculative arithmetic on floats in SVE, in elements for each 128 bits of
       vector length."}
  - {name: FP_FIXED_OPS_SPEC, code: 0x80c1, topic: fp_operation,
     description: "Speculative arithmetic on floats in scalar and Neon code, in elements."}
  - {name: FP_HP_SCALE_OPS_SPEC, code: 0x80c2, topic: fp_operation,
     description: "The part of FP_SCALE_OPS_SPEC whose widest type is a 16-bit float."}
  - {name: FP_HP_FIXED_OPS_SPEC, code: 0x80c3, topic: fp_operation,
     description: "The part of FP_FIXED_OPS_SPEC whose widest type is a 16-bit float."}
  - {name: FP_SP_SCALE_OPS_SPEC, code: 0x80c4, topic: fp_operation,
     description: "The part of FP_SCALE_OPS_SPEC whose widest type is a 32-bit float."}
  - {name: FP_SP_FIXED_OPS_SPEC, code: 0x80c5, topic: fp_operation,
     description: "The part of FP_FIXED_OPS_SPEC whose widest type is a 32-bit float."}
  - {name: FP_DP_SCALE_OPS_SPEC, code: 0x80c6, topic: fp_operation,
     description: "The part of FP_SCALE_OPS_SPEC whose widest type is a 64-bit float."}
  - {name: FP_DP_FIXED_OPS_SPEC, code: 0x80c7, topic: fp_operation,
     description: "The part of FP_FIXED_OPS_SPEC whose widest type is a 64-bit float."}
  - {name: INT_SCALE_OPS_SPEC, code: 0x80c8, topic: spec_operation,
     description: "Speculative arithmetic on integers in SVE, in elements for each 128 bits of
       vector length."}
  - {name: INT_FIXED_OPS_SPEC, code: 0x80c9, topic: spec_operation,
     description: "Speculative arithmetic on integers outside SVE, in elements."}
  - {name: LDST_SCALE_OPS_SPEC, code: 0x80ca, topic: spec_operation,
     description: "Elements moved by speculative SVE loads and stores, for each 128 bits of vector
       length."}
  - {name: LDST_FIXED_OPS_SPEC, code: 0x80cb, topic: spec_operation,
     description: "Elements moved by speculative loads and stores of a fixed size."}
  - {name: LD_SCALE_OPS_SPEC, code: 0x80cc, topic: spec_operation,
     description: "Elements read by speculative SVE loads, for each 128 bits of vector length."}
  - {name: LD_FIXED_OPS_SPEC, code: 0x80cd, topic: spec_operation,
     description: "Elements read by speculative loads of a fixed size."}
  - {name: ST_SCALE_OPS_SPEC, code: 0x80ce, topic: spec_operation,
     description: "Elements written by speculative SVE stores, for each 128 bits of vector
       length."}
  - {name: ST_FIXED_OPS_SPEC, code: 0x80cf, topic: spec_operation,
     description: "Elements written by speculative stores of a fixed size."}
  - {name: LDST_SCALE_BYTES_SPEC, code: 0x80da, topic: spec_operation,
     description: "Bytes moved by speculative SVE loads and stores, for each 128 bits of vector
       length."}
  - {name: LDST_FIXED_BYTES_SPEC, code: 0x80db, topic: spec_operation,
     description: "Bytes moved by speculative loads and stores of a fixed size."}
  - {name: LD_SCALE_BYTES_SPEC, code: 0x80dc, topic: spec_operation,
     description: "Bytes read by speculative SVE loads, for each 128 bits of vector length."}
  - {name: LD_FIXED_BYTES_SPEC, code: 0x80dd, topic: spec_operation,
     description: "Bytes read by speculative loads of a fixed size."}
  - {name: ST_SCALE_BYTES_SPEC, code: 0x80de, topic: spec_operation,
     description: "Bytes written by speculative SVE stores, for each 128 bits of vector length."}
  - {name: ST_FIXED_BYTES_SPEC, code: 0x80df, topic: spec_operation,
     description: "Bytes written by speculative stores of a fixed size."}
  - {name: ASE_INT8_SPEC, code: 0x80e1, topic: spec_operation,
     description: "Speculative Neon work on integers of 8 bits."}
  - {name: SVE_INT8_SPEC, code: 0x80e2, topic: sve,
     description: "Speculative SVE work on integers of 8 bits."}
  - {name: ASE_SVE_INT8_SPEC, code: 0x80e3, topic: sve,
     description: "Speculative Neon and SVE integer work whose widest type has 8 bits."}
  - {name: ASE_INT16_SPEC, code: 0x80e5, topic: spec_operation,
     description: "Speculative Neon work on integers of 16 bits."}
  - {name: SVE_INT16_SPEC, code: 0x80e6, topic: sve,
     description: "Speculative SVE work on integers of 16 bits."}
  - {name: ASE_SVE_INT16_SPEC, code: 0x80e7, topic: sve,
     description: "Speculative Neon and SVE integer work whose widest type has 16 bits."}
  - {name: ASE_INT32_SPEC, code: 0x80e9, topic: spec_operation,
     description: "Speculative Neon work on integers of 32 bits."}
  - {name: SVE_INT32_SPEC, code: 0x80ea, topic: sve,
     description: "Speculative SVE work on integers of 32 bits."}
  - {name: ASE_SVE_INT32_SPEC, code: 0x80eb, topic: sve,
     description: "Speculative Neon and SVE integer work whose widest type has 32 bits."}
  - {name: ASE_INT64_SPEC, code: 0x80ed, topic: spec_operation,
     description: "Speculative Neon work on integers of 64 bits."}
  - {name: SVE_INT64_SPEC, code: 0x80ee, topic: sve,
     description: "Speculative SVE work on integers of 64 bits."}
  - {name: ASE_SVE_INT64_SPEC, code: 0x80ef, topic: sve,
     description: "Speculative Neon and SVE integer work whose widest type has 64 bits."}
  - {name: ASE_FP_DOT_SPEC, code: 0x80f1, topic: spec_operation,
     description: "Speculative dot products of floats in Neon."}
  - {name: SVE_FP_DOT_SPEC, code: 0x80f2, topic: sve,
     description: "Speculative dot products of floats in SVE."}
  - {name: ASE_SVE_FP_DOT_SPEC, code: 0x80f3, topic: sve,
     description: "Speculative dot products of floats in Neon or SVE."}
  - {name: ASE_FP_MMLA_SPEC, code: 0x80f5, topic: spec_operation,
     description: "Speculative products of matrices of floats in Neon."}
  - {name: SVE_FP_MMLA_SPEC, code: 0x80f6, topic: sve,
     description: "Speculative products of matrices of floats in SVE."}
  - {name: ASE_SVE_FP_MMLA_SPEC, code: 0x80f7, topic: sve,
     description: "Speculative products of matrices of floats in Neon or SVE."}
  - {name: ASE_INT_DOT_SPEC, code: 0x80f9, topic: spec_operation,
     description: "Speculative dot products of integers in Neon."}
  - {name: SVE_INT_DOT_SPEC, code: 0x80fa, topic: sve,
     description: "Speculative dot products of integers in SVE."}
  - {name: ASE_SVE_INT_DOT_SPEC, code: 0x80fb, topic: sve,
     description: "Speculative dot products of integers in Neon or SVE."}
  - {name: ASE_INT_MMLA_SPEC, code: 0x80fd, topic: spec_operation,
     description: "Speculative products of matrices of integers in Neon."}
  - {name: SVE_INT_MMLA_SPEC, code: 0x80fe, topic: sve,
     description: "Speculative products of matrices of integers in SVE."}
  - {name: ASE_SVE_INT_MMLA_SPEC, code: 0x80ff, topic: sve,
     description: "Speculative products of matrices of integers in Neon or SVE."}
  - {name: ASE_FP_VREDUCE_SPEC, code: 0x8431, topic: spec_operation,
     description: "Speculative reductions across a vector of floats in Neon, pairwise forms too."}
  - {name: SVE_FP_PREDUCE_SPEC, code: 0x8432, topic: sve,
     description: "Speculative SVE steps that combine neighbouring floats in pairs."}
  - {name: ASE_FP_BF16_MIN_SPEC, code: 0x8443, topic: spec_operation,
     description: "Speculative Neon work whose narrowest type is BFloat16."}
  - {name: ASE_FP_FP8_MIN_SPEC, code: 0x8444, topic: spec_operation,
     description: "Speculative Neon work whose narrowest type is an 8-bit float."}
  - {name: ASE_SVE_FP_BF16_MIN_SPEC, code: 0x844b, topic: sve,
     description: "Speculative Neon and SVE work whose narrowest type is BFloat16."}
  - {name: ASE_SVE_FP_FP8_MIN_SPEC, code: 0x844c, topic: sve,
     description: "Speculative Neon and SVE work whose narrowest type is an 8-bit float."}
  - {name: SVE_FP_BF16_MIN_SPEC, code: 0x8463, topic: sve,
     description: "Speculative SVE work whose narrowest type is BFloat16."}
  - {name: SVE_FP_FP8_MIN_SPEC, code: 0x8464, topic: sve,
     description: "Speculative SVE work whose narrowest type is an 8-bit float."}
  - {name: FP_BF16_MIN_SPEC, code: 0x8473, topic: fp_operation,
     description: "Speculative work, scalar or vector, whose narrowest type is BFloat16."}
  - {name: FP_FP8_MIN_SPEC, code: 0x8474, topic: fp_operation,
     description: "Speculative work, scalar or vector, whose narrowest type is an 8-bit float."}
  - {name: FP_SP_FIXED_MIN_OPS_SPEC, code: 0x8480, topic: fp_operation,
     description: "Speculative fixed-size arithmetic, in elements, whose narrowest type is a
       32-bit float."}
  - {name: FP_HP_FIXED_MIN_OPS_SPEC, code: 0x8482, topic: fp_operation,
     description: "Speculative fixed-size arithmetic, in elements, whose narrowest type is a
       16-bit float."}
  - {name: FP_BF16_FIXED_MIN_OPS_SPEC, code: 0x8483, topic: fp_operation,
     description: "Speculative fixed-size arithmetic, in elements, whose narrowest type is
       BFloat16."}
  - {name: FP_FP8_FIXED_MIN_OPS_SPEC, code: 0x8484, topic: fp_operation,
     description: "Speculative fixed-size arithmetic, in elements, whose narrowest type is an
       8-bit float."}
  - {name: FP_SP_SCALE_MIN_OPS_SPEC, code: 0x8488, topic: fp_operation,
     description: "Speculative scalable arithmetic, in elements for each 128 bits of vector
       length, whose narrowest type is a 32-bit float."}
  - {name: FP_HP_SCALE_MIN_OPS_SPEC, code: 0x848a, topic: fp_operation,
     description: "Speculative scalable arithmetic, in elements for each 128 bits of vector
       length, whose narrowest type is a 16-bit float."}
  - {name: FP_BF16_SCALE_MIN_OPS_SPEC, code: 0x848b, topic: fp_operation,
     description: "Speculative scalable arithmetic, in elements for each 128 bits of vector
       length, whose narrowest type is BFloat16."}
  - {name: FP_FP8_SCALE_MIN_OPS_SPEC, code: 0x848c, topic: fp_operation,
     description: "Speculative scalable arithmetic, in elements for each 128 bits of vector
       length, whose narrowest type is an 8-bit float."}
