# yaml-language-server: $schema=../../schema.json

event_sets:
  - name: neoverse-n1
    extends: [cortex-a76, basic-metrics]
    note: >-
      Linux 6.1 gives this core LDST_SPEC, through a folder shared with Cortex-A76. Later trees and
      both of Arm's lists do not, so it is left out.
    sources: [linux-7.1.5, arm-data, arm-telemetry]
    without: [LDST_SPEC]
    architectural: [SAMPLE_POP, SAMPLE_FEED, SAMPLE_FILTRATE, SAMPLE_COLLISION]

  - name: neoverse-v1
    extends: [cortex-x1, basic-metrics]
    sources: [linux-7.1.5, arm-data, arm-telemetry]
    architectural: [
      ASE_INST_SPEC, SVE_INST_SPEC, SVE_PRED_SPEC, SVE_PRED_EMPTY_SPEC, SVE_PRED_FULL_SPEC,
      SVE_PRED_PARTIAL_SPEC, SVE_LDFF_SPEC, SVE_LDFF_FAULT_SPEC, FP_SCALE_OPS_SPEC,
      FP_FIXED_OPS_SPEC,
      ]
    metrics:
      - name: frontend_bound
        formula: "100 * (STALL_SLOT_FRONTEND / (CPU_CYCLES * #slots) - BR_MIS_PRED * 4 / CPU_CYCLES)"
      - backend_bound
      - bad_speculation
      - retiring
      - sve_all_percentage
