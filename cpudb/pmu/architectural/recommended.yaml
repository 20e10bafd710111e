# yaml-language-server: $schema=../../schema.json

# Events from 0x40 to 0xbf, whose numbers the architecture recommends but does not fix.

architectural_events:
  - {name: L1D_CACHE_RD, code: 0x40, topic: l1d_cache, recommended: true,
     description: "The part of L1D_CACHE that is reads."}
  - {name: L1D_CACHE_WR, code: 0x41, topic: l1d_cache, recommended: true,
     description: "The part of L1D_CACHE that is writes."}
  - {name: L1D_CACHE_REFILL_RD, code: 0x42, topic: l1d_cache, recommended: true,
     description: "L1 data cache fills that a read caused."}
  - {name: L1D_CACHE_REFILL_WR, code: 0x43, topic: l1d_cache, recommended: true,
     description: "L1 data cache fills that a write caused."}
  - {name: L1D_CACHE_REFILL_INNER, code: 0x44, topic: l1d_cache, recommended: true,
     description: "L1 data cache fills served from nearby, typically by a cache within the
       cluster."}
  - {name: L1D_CACHE_REFILL_OUTER, code: 0x45, topic: l1d_cache, recommended: true,
     description: "L1 data cache fills served from far off, typically from beyond the cluster."}
  - {name: L1D_CACHE_WB_VICTIM, code: 0x46, topic: l1d_cache, recommended: true,
     description: "L1 data lines written back to make room for others."}
  - {name: L1D_CACHE_WB_CLEAN, code: 0x47, topic: l1d_cache, recommended: true,
     description: "L1 data lines written back for a clean operation or another agent's coherency
       request."}
  - {name: L1D_CACHE_INVAL, code: 0x48, topic: l1d_cache, recommended: true,
     description: "L1 data lines invalidated, as by cache maintenance."}
  - {name: L1D_TLB_REFILL_RD, code: 0x4c, topic: tlb, recommended: true,
     description: "L1 data TLB fills that a read caused."}
  - {name: L1D_TLB_REFILL_WR, code: 0x4d, topic: tlb, recommended: true,
     description: "L1 data TLB fills that a write caused."}
  - {name: L1D_TLB_RD, code: 0x4e, topic: tlb, recommended: true,
     description: "The part of L1D_TLB that is reads."}
  - {name: L1D_TLB_WR, code: 0x4f, topic: tlb, recommended: true,
     description: "The part of L1D_TLB that is writes."}
  - {name: L2D_CACHE_RD, code: 0x50, topic: l2_cache, recommended: true,
     description: "The part of L2D_CACHE that is reads."}
  - {name: L2D_CACHE_WR, code: 0x51, topic: l2_cache, recommended: true,
     description: "The part of L2D_CACHE that is writes."}
  - {name: L2D_CACHE_REFILL_RD, code: 0x52, topic: l2_cache, recommended: true,
     description: "L2 cache fills that a read caused."}
  - {name: L2D_CACHE_REFILL_WR, code: 0x53, topic: l2_cache, recommended: true,
     description: "L2 cache fills that a write caused."}
  - {name: L2D_CACHE_WB_VICTIM, code: 0x56, topic: l2_cache, recommended: true,
     description: "L2 lines written back to make room for others."}
  - {name: L2D_CACHE_WB_CLEAN, code: 0x57, topic: l2_cache, recommended: true,
     description: "L2 lines written back for a clean operation or another agent's coherency
       request."}
  - {name: L2D_CACHE_INVAL, code: 0x58, topic: l2_cache, recommended: true,
     description: "L2 lines invalidated, as by cache maintenance."}
  - {name: L2D_TLB_REFILL_RD, code: 0x5c, topic: tlb, recommended: true,
     description: "L2 TLB fills that a read caused."}
  - {name: L2D_TLB_REFILL_WR, code: 0x5d, topic: tlb, recommended: true,
     description: "L2 TLB fills that a write caused."}
  - {name: L2D_TLB_RD, code: 0x5e, topic: tlb, recommended: true,
     description: "The part of L2D_TLB that is reads."}
  - {name: L2D_TLB_WR, code: 0x5f, topic: tlb, recommended: true,
     description: "The part of L2D_TLB that is writes."}
  - {name: BUS_ACCESS_RD, code: 0x60, topic: bus, recommended: true,
     description: "Bus transfers that bring data to the core."}
  - {name: BUS_ACCESS_WR, code: 0x61, topic: bus, recommended: true,
     description: "Bus transfers that carry data away from the core."}
  - {name: BUS_ACCESS_SHARED, code: 0x62, topic: bus, recommended: true,
     description: "Bus transfers for Normal memory that is both cacheable and shareable."}
  - {name: BUS_ACCESS_NOT_SHARED, code: 0x63, topic: bus, recommended: true,
     description: "Bus transfers that BUS_ACCESS_SHARED leaves out."}
  - {name: BUS_ACCESS_NORMAL, code: 0x64, topic: bus, recommended: true,
     description: "Bus transfers for Normal memory, as opposed to devices."}
  - {name: BUS_ACCESS_PERIPH, code: 0x65, topic: bus, recommended: true,
     description: "Bus transfers for devices, as opposed to Normal memory."}
  - {name: MEM_ACCESS_RD, code: 0x66, topic: memory, recommended: true,
     description: "The part of MEM_ACCESS that is reads."}
  - {name: MEM_ACCESS_WR, code: 0x67, topic: memory, recommended: true,
     description: "The part of MEM_ACCESS that is writes."}
  - {name: UNALIGNED_LD_SPEC, code: 0x68, topic: spec_operation, recommended: true,
     description: "Speculative reads at an address that is not aligned."}
  - {name: UNALIGNED_ST_SPEC, code: 0x69, topic: spec_operation, recommended: true,
     description: "Speculative writes at an address that is not aligned."}
  - {name: UNALIGNED_LDST_SPEC, code: 0x6a, topic: spec_operation, recommended: true,
     description: "Speculative reads and writes at an address that is not aligned."}
  - {name: LDREX_SPEC, code: 0x6c, topic: spec_operation, recommended: true,
     description: "Speculative exclusive loads, such as LDXR."}
  - {name: STREX_PASS_SPEC, code: 0x6d, topic: spec_operation, recommended: true,
     description: "Speculative exclusive stores that succeeded."}
  - {name: STREX_FAIL_SPEC, code: 0x6e, topic: spec_operation, recommended: true,
     description: "Speculative exclusive stores that failed and wrote nothing."}
  - {name: STREX_SPEC, code: 0x6f, topic: spec_operation, recommended: true,
     description: "Speculative exclusive stores, such as STXR, whatever the outcome."}
  - {name: LD_SPEC, code: 0x70, topic: spec_operation, recommended: true,
     description: "Loads, wrong paths included."}
  - {name: ST_SPEC, code: 0x71, topic: spec_operation, recommended: true,
     description: "Stores, wrong paths included."}
  - {name: LDST_SPEC, code: 0x72, topic: spec_operation, recommended: true,
     description: "Loads and stores together, wrong paths included."}
  - {name: DP_SPEC, code: 0x73, topic: spec_operation, recommended: true,
     description: "Integer arithmetic, logic and moves, wrong paths included."}
  - {name: ASE_SPEC, code: 0x74, topic: spec_operation, recommended: true,
     description: "Advanced SIMD (Neon) data processing, wrong paths included."}
  - {name: VFP_SPEC, code: 0x75, topic: spec_operation, recommended: true,
     description: "Scalar floating-point data processing, wrong paths included."}
  - {name: PC_WRITE_SPEC, code: 0x76, topic: spec_operation, recommended: true,
     description: "Operations that redirect the program counter, wrong paths included."}
  - {name: CRYPTO_SPEC, code: 0x77, topic: spec_operation, recommended: true,
     description: "Operations of the cryptographic extension, wrong paths included."}
  - {name: BR_IMMED_SPEC, code: 0x78, topic: spec_operation, recommended: true,
     description: "Branches whose target is encoded in the instruction, wrong paths included."}
  - {name: BR_RETURN_SPEC, code: 0x79, topic: spec_operation, recommended: true,
     description: "Function returns, wrong paths included."}
  - {name: BR_INDIRECT_SPEC, code: 0x7a, topic: spec_operation, recommended: true,
     description: "Branches whose target comes from a register, wrong paths included."}
  - {name: ISB_SPEC, code: 0x7c, topic: spec_operation, recommended: true,
     description: "Instruction synchronization barriers (ISB), wrong paths included."}
  - {name: DSB_SPEC, code: 0x7d, topic: spec_operation, recommended: true,
     description: "Data synchronization barriers (DSB), wrong paths included."}
  - {name: DMB_SPEC, code: 0x7e, topic: spec_operation, recommended: true,
     description: "Data memory barriers (DMB), wrong paths included."}
  - {name: CSDB_SPEC, code: 0x7f, topic: spec_operation, recommended: true,
     description: "Barriers against the use of speculative data (CSDB), wrong paths included."}
  - {name: EXC_UNDEF, code: 0x81, topic: exception, recommended: true,
     description: "Locally handled synchronous exceptions that have no event of their own, such as
       undefined instructions."}
  - {name: EXC_SVC, code: 0x82, topic: exception, recommended: true,
     description: "System calls (SVC) handled locally."}
  - {name: EXC_PABORT, code: 0x83, topic: exception, recommended: true,
     description: "Faults on instruction fetch, handled locally."}
  - {name: EXC_DABORT, code: 0x84, topic: exception, recommended: true,
     description: "Faults on data access, and SErrors, handled locally."}
  - {name: EXC_IRQ, code: 0x86, topic: exception, recommended: true,
     description: "IRQ interrupts handled locally."}
  - {name: EXC_FIQ, code: 0x87, topic: exception, recommended: true,
     description: "FIQ interrupts handled locally."}
  - {name: EXC_SMC, code: 0x88, topic: exception, recommended: true,
     description: "Calls to the secure monitor (SMC)."}
  - {name: EXC_HVC, code: 0x8a, topic: exception, recommended: true,
     description: "Calls to the hypervisor (HVC)."}
  - {name: EXC_TRAP_PABORT, code: 0x8b, topic: exception, recommended: true,
     description: "Faults on instruction fetch that were routed to a hypervisor or the monitor."}
  - {name: EXC_TRAP_DABORT, code: 0x8c, topic: exception, recommended: true,
     description: "Faults on data access, and SErrors, that were routed to a hypervisor or the
       monitor."}
  - {name: EXC_TRAP_OTHER, code: 0x8d, topic: exception, recommended: true,
     description: "Traps to a hypervisor or the monitor that have no event of their own."}
  - {name: EXC_TRAP_IRQ, code: 0x8e, topic: exception, recommended: true,
     description: "IRQ interrupts that were routed to a hypervisor or the monitor."}
  - {name: EXC_TRAP_FIQ, code: 0x8f, topic: exception, recommended: true,
     description: "FIQ interrupts that were routed to a hypervisor or the monitor."}
  - {name: RC_LD_SPEC, code: 0x90, topic: spec_operation, recommended: true,
     description: "Speculative loads with acquire ordering, such as LDAR."}
  - {name: RC_ST_SPEC, code: 0x91, topic: spec_operation, recommended: true,
     description: "Speculative stores with release ordering, such as STLR."}
  - {name: L3D_CACHE_RD, code: 0xa0, topic: l3_cache, recommended: true,
     description: "The part of L3D_CACHE that is reads."}
  - {name: L3D_CACHE_WR, code: 0xa1, topic: l3_cache, recommended: true,
     description: "The part of L3D_CACHE that is writes."}
  - {name: L3D_CACHE_REFILL_RD, code: 0xa2, topic: l3_cache, recommended: true,
     description: "L3 cache fills that a read caused."}
  - {name: L3D_CACHE_REFILL_WR, code: 0xa3, topic: l3_cache, recommended: true,
     description: "L3 cache fills that a write caused."}
  - {name: L3D_CACHE_WB_VICTIM, code: 0xa6, topic: l3_cache, recommended: true,
     description: "L3 lines written back to make room for others."}
  - {name: L3D_CACHE_WB_CLEAN, code: 0xa7, topic: l3_cache, recommended: true,
     description: "L3 lines written back for a clean operation."}
  - {name: L3D_CACHE_INVAL, code: 0xa8, topic: l3_cache, recommended: true,
     description: "L3 lines invalidated."}
