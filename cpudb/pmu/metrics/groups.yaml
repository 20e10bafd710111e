# yaml-language-server: $schema=../../schema.json

metric_groups:
  - name: Atomics_Effectiveness
    description: Where atomics run, and how often they succeed.
  - name: Average_Latency
    description: How long fetches, loads and page-table walks take.
  - name: branch
    description: Ampere's figure for branch prediction.
  - name: Branch_Effectiveness
    description: What kinds of branch run, and how well they are predicted.
  - name: Bus
    description: Use of the core's bus.
  - name: Bus_Effectiveness
    description: The size and latency of the core's bus requests.
  - name: Cache
    description: Ampere's figures for cache misses.
  - name: CME_Ilock_From_CME
    description: What the core waits for from the SME2 unit.
  - name: CME_Ilock_To_CME
    description: What SME instructions wait for from the core.
  - name: Cycle_Accounting
    description: Where the cycles go.
  - name: Default
    description: What perf stat shows when no event is named.
  - name: DTLB_Effectiveness
    description: What translating data addresses costs.
  - name: FP_Arithmetic_Intensity
    description: Throughput of floating-point arithmetic.
  - name: FP_Precision_Mix
    description: Which sizes of float are in use.
  - name: General
    description: Overall throughput.
  - name: InstructionMix
    description: Rates of work for each second.
  - name: Instructions
    description: Neon's scalar and vector forms.
  - name: IQ_Effectiveness
    description: Which issue queues fill up.
  - name: ITLB_Effectiveness
    description: What translating code addresses costs.
  - name: L1D_Cache_Effectiveness
    description: Misses for data in L1.
  - name: L1D_Prefetcher_Effectiveness
    description: What prefetching does for the L1 data cache.
  - name: L1I_Cache_Effectiveness
    description: Misses for code in L1.
  - name: L1I_Prefetcher_Effectiveness
    description: What prefetching does for the L1 instruction cache.
  - name: L2_Cache_Effectiveness
    description: Misses in L2.
  - name: L2_Prefetcher_Effectiveness
    description: What prefetching does for L2.
  - name: L2D_Cache_Effectiveness
    description: Misses for data in L2.
  - name: L2I_Cache_Effectiveness
    description: Misses for code in L2.
  - name: L3_Cache_Effectiveness
    description: Misses in L3.
  - name: L3_Prefetcher_Effectiveness
    description: What prefetching does for L3.
  - name: LL_Cache_Effectiveness
    description: Hits and misses in the last cache before memory.
  - name: MCQ_Effectiveness
    description: Stalls on a full commit queue.
  - name: Miss_Ratio
    description: How often caches, TLBs and the branch predictor fail.
  - name: MPKI
    description: Misses and mispredictions in every 1000 instructions.
  - name: Operation_Mix
    description: What kinds of work the program does.
  - name: PEutilization
    description: How much the core executes, kept or not.
  - name: Port_Utilization
    description: How busy each kind of pipeline is.
  - name: Prefetcher_Effectiveness
    description: Whether hardware prefetches are right, enough and in time.
  - name: Rename_Effectiveness
    description: Which kind of rename register runs out.
  - name: SMT
    description: Time with one thread on the core, and with two.
  - name: Stall
    description: Why dispatch is held up.
  - name: SVE_Effectiveness
    description: How full SVE's predicates are.
  - name: System_Memory_Effectiveness
    description: Where L2's fills come from.
  - name: Topdown_Backend
    description: Why the back end stalls.
  - name: Topdown_CME
    description: Why work for the SME2 unit stalls.
  - name: Topdown_Frontend
    description: Why the front end stalls.
  - name: TopdownL1
    description: The four shares into which all pipeline slots fall.
  - name: TopdownL2
    description: The first split of the level 1 shares.
  - name: TopdownL3
    description: Causes within the level 2 shares.
  - name: TopdownL4
    description: Which buffer of the back end is full.
