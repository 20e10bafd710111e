# yaml-language-server: $schema=../../schema.json

# Throughput, branches and the mix of work. A set takes a metric by name, and gives only the keys in
# which it differs.

metrics:
  - name: barrier_percentage
    description: The share of ISB, DSB and DMB in speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: (ISB_SPEC + DSB_SPEC + DMB_SPEC) / INST_SPEC * 100
  - name: branch_direct_ratio
    description: How many of the retired branches have their target in the instruction.
    groups: [Branch_Effectiveness]
    unit: per branch
    formula: BR_IMMED_RETIRED / BR_RETIRED
  - name: branch_indirect_ratio
    description: How many of the retired branches go through a register, returns among them.
    groups: [Branch_Effectiveness]
    unit: per branch
    formula: BR_IND_RETIRED / BR_RETIRED
  - name: branch_misprediction_ratio
    description: How often a retired branch had been predicted wrongly.
    groups: [Miss_Ratio, Branch_Effectiveness]
    unit: per branch
    formula: BR_MIS_PRED_RETIRED / BR_RETIRED
  - name: branch_mpki
    description: Wrongly predicted branches in every 1000 retired instructions.
    groups: [MPKI, Branch_Effectiveness]
    unit: MPKI
    formula: BR_MIS_PRED_RETIRED / INST_RETIRED * 1000
  - name: branch_percentage
    description: Branches' share of speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: PC_WRITE_SPEC / INST_SPEC * 100
  - name: branch_return_ratio
    description: How many of the retired branches return from a function.
    groups: [Branch_Effectiveness]
    unit: per branch
    formula: BR_RETURN_RETIRED / BR_RETIRED
  - name: cas_far_ratio
    description: How often a compare-and-swap is done outside the core.
    groups: [Atomics_Effectiveness]
    unit: per compare and swap instruction
    formula: 1 - CAS_NEAR_SPEC / CAS_SPEC
  - name: cas_near_pass_ratio
    description: How often a compare-and-swap in the core writes its value.
    groups: [Atomics_Effectiveness]
    unit: per near compare and swap instruction
    formula: CAS_NEAR_PASS / CAS_NEAR_SPEC
  - name: cas_near_ratio
    description: How often a compare-and-swap is done in the core.
    groups: [Atomics_Effectiveness]
    unit: per compare and swap instruction
    formula: CAS_NEAR_SPEC / CAS_SPEC
  - name: crypto_percentage
    description: Cryptography's share of speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: CRYPTO_SPEC / INST_SPEC * 100
  - name: fp16_percentage
    description: The share of 16-bit floats in speculative work.
    groups: [FP_Precision_Mix]
    unit: percent of operations
    formula: FP_HP_SPEC / INST_SPEC * 100
  - name: fp32_percentage
    description: The share of 32-bit floats in speculative work.
    groups: [FP_Precision_Mix]
    unit: percent of operations
    formula: FP_SP_SPEC / INST_SPEC * 100
  - name: fp64_percentage
    description: The share of 64-bit floats in speculative work.
    groups: [FP_Precision_Mix]
    unit: percent of operations
    formula: FP_DP_SPEC / INST_SPEC * 100
  - name: fp_ops_per_cycle
    description: Arithmetic on floats in a cycle, by element; a fused multiply-add is two.
    groups: [FP_Arithmetic_Intensity]
    unit: operations per cycle
    formula: (FP_SCALE_OPS_SPEC + FP_FIXED_OPS_SPEC) / CPU_CYCLES
  - name: integer_dp_percentage
    description: Scalar integer arithmetic's share of speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: DP_SPEC / INST_SPEC * 100
  - name: ipc
    description: Instructions that retire in a cycle, on average.
    groups: [General]
    unit: per cycle
    formula: INST_RETIRED / CPU_CYCLES
  - name: load_ls_percentage
    description: Loads' share of speculative loads and stores.
    groups: [Operation_Mix]
    unit: percent of load/store operations
    formula: LD_SPEC / LDST_SPEC * 100
  - name: load_percentage
    description: Loads' share of speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: LD_SPEC / INST_SPEC * 100
  - name: load_store_percentage
    description: The share of loads and stores in speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: LDST_SPEC / INST_SPEC * 100
  - name: lse_atomics_ratio
    description: How many of the loads and stores are LSE atomics.
    groups: [Atomics_Effectiveness]
    unit: per load/store instruction
    formula: LSE_LDST_SPEC / LDST_SPEC
  - name: lse_load_ratio
    description: How many of the LSE atomics give back the old value.
    groups: [Atomics_Effectiveness]
    unit: per LSE instruction
    formula: LSE_LD_SPEC / LSE_LDST_SPEC
  - name: lse_store_ratio
    description: How many of the LSE atomics give nothing back.
    groups: [Atomics_Effectiveness]
    unit: per LSE instruction
    formula: LSE_ST_SPEC / LSE_LDST_SPEC
  - name: nonsve_fp_ops_per_cycle
    description: The part of fp_ops_per_cycle done by scalar and Neon code.
    groups: [FP_Arithmetic_Intensity]
    unit: operations per cycle
    formula: FP_FIXED_OPS_SPEC / CPU_CYCLES
  - name: retired_rate
    description: Share of executed micro-operations that were kept.
    groups: [General]
    unit: "%"
    scale: 100
    formula: OP_RETIRED / OP_SPEC
  - name: scalar_fp_percentage
    description: Scalar floating point's share of speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: VFP_SPEC / INST_SPEC * 100
  - name: simd_percentage
    description: Neon's share of speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: ASE_SPEC / INST_SPEC * 100
  - name: sme_percentage
    description: SME's share of speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: SME_INST_SPEC / INST_SPEC * 100
  - name: store_ls_percentage
    description: Stores' share of speculative loads and stores.
    groups: [Operation_Mix]
    unit: percent of load/store operations
    formula: ST_SPEC / LDST_SPEC * 100
  - name: store_percentage
    description: Stores' share of speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: ST_SPEC / INST_SPEC * 100
  - name: sve_all_percentage
    description: SVE's share of speculative work, with its memory accesses.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: SVE_INST_SPEC / INST_SPEC * 100
  - name: sve_fp_ops_per_cycle
    description: The part of fp_ops_per_cycle done by SVE.
    groups: [FP_Arithmetic_Intensity]
    unit: operations per cycle
    formula: FP_SCALE_OPS_SPEC / CPU_CYCLES
  - name: sve_percentage
    description: The share of SVE data processing in speculative work.
    groups: [Operation_Mix]
    unit: percent of operations
    formula: SVE_SPEC / INST_SPEC * 100
  - name: sve_predicate_empty_percentage
    description: How often an SVE predicate switches every lane off.
    groups: [SVE_Effectiveness]
    unit: percent of operations
    formula: SVE_PRED_EMPTY_SPEC / SVE_PRED_SPEC * 100
  - name: sve_predicate_full_percentage
    description: How often an SVE predicate leaves every lane on.
    groups: [SVE_Effectiveness]
    unit: percent of operations
    formula: SVE_PRED_FULL_SPEC / SVE_PRED_SPEC * 100
  - name: sve_predicate_partial_percentage
    description: How often an SVE predicate has some lanes on and some off.
    groups: [SVE_Effectiveness]
    unit: percent of operations
    formula: SVE_PRED_PARTIAL_SPEC / SVE_PRED_SPEC * 100
  - name: sve_predicate_percentage
    description: Predicated SVE's share of speculative work.
    groups: [SVE_Effectiveness]
    unit: percent of operations
    formula: SVE_PRED_SPEC / INST_SPEC * 100
  - name: wasted_rate
    description: Share of executed micro-operations that were thrown away.
    groups: [General]
    unit: "%"
    scale: 100
    formula: 1 - OP_RETIRED / OP_SPEC
