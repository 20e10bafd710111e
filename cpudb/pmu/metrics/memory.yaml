# yaml-language-server: $schema=../../schema.json

# Caches, TLBs, prefetchers and latencies. A set takes a metric by name, and gives only the keys in
# which it differs.

metrics:
  - name: bus_read_requests_average_latency
    description: Mean time that a read spends on the bus.
    groups: [Average_Latency, Bus_Effectiveness]
    unit: cycles
    formula: BUS_REQ_RD_PERCYC / BUS_REQ_RD
  - name: dtlb_mpki
    description: Page-table walks for data in every 1000 retired instructions.
    groups: [MPKI, DTLB_Effectiveness]
    unit: MPKI
    formula: DTLB_WALK / INST_RETIRED * 1000
  - name: dtlb_walk_average_depth
    description: Page-table entries read in a walk for data, on average.
    groups: [DTLB_Effectiveness]
    unit: page table accesses
    formula: DTLB_STEP / DTLB_WALK
  - name: dtlb_walk_average_latency
    description: Mean time that a page-table walk for data takes.
    groups: [DTLB_Effectiveness, Average_Latency]
    unit: cycles
    formula: DTLB_WALK_PERCYC / DTLB_WALK
  - name: dtlb_walk_block_ratio
    description: How often a data translation needs a walk that ends at a block entry.
    groups: [DTLB_Effectiveness]
    unit: per TLB access
    formula: DTLB_WALK_BLOCK / L1D_TLB
  - name: dtlb_walk_page_ratio
    description: How often a data translation needs a walk that ends at a page entry.
    groups: [DTLB_Effectiveness]
    unit: per TLB access
    formula: DTLB_WALK_PAGE / L1D_TLB
  - name: dtlb_walk_ratio
    description: How often a data translation needs a page-table walk.
    groups: [Miss_Ratio, DTLB_Effectiveness]
    unit: per TLB access
    formula: DTLB_WALK / L1D_TLB
  - name: instruction_fetch_average_latency
    description: Mean time that a fetch takes.
    groups: [Average_Latency]
    unit: cycles
    formula: INST_FETCH_PERCYC / INST_FETCH
  - name: itlb_mpki
    description: Page-table walks for fetches in every 1000 retired instructions.
    groups: [MPKI, ITLB_Effectiveness]
    unit: MPKI
    formula: ITLB_WALK / INST_RETIRED * 1000
  - name: itlb_walk_average_depth
    description: Page-table entries read in a walk for a fetch, on average.
    groups: [ITLB_Effectiveness]
    unit: page table accesses
    formula: ITLB_STEP / ITLB_WALK
  - name: itlb_walk_average_latency
    description: Mean time that a page-table walk for a fetch takes.
    groups: [ITLB_Effectiveness, Average_Latency]
    unit: cycles
    formula: ITLB_WALK_PERCYC / ITLB_WALK
  - name: itlb_walk_block_ratio
    description: How often a fetch's translation needs a walk that ends at a block entry.
    groups: [ITLB_Effectiveness]
    unit: per TLB access
    formula: ITLB_WALK_BLOCK / L1I_TLB
  - name: itlb_walk_page_ratio
    description: How often a fetch's translation needs a walk that ends at a page entry.
    groups: [ITLB_Effectiveness]
    unit: per TLB access
    formula: ITLB_WALK_PAGE / L1I_TLB
  - name: itlb_walk_ratio
    description: How often a fetch's translation needs a page-table walk.
    groups: [Miss_Ratio, ITLB_Effectiveness]
    unit: per TLB access
    formula: ITLB_WALK / L1I_TLB
  - name: l1_prefetcher_accuracy
    description: How many of the hardware's prefetches into L1 a load or store goes on to use.
    groups: [Prefetcher_Effectiveness]
    unit: useful prefetches per total prefetches
    formula: (L1D_CACHE_HIT_RW_FHWPRF + L1D_LFB_HIT_RW_FHWPRF) / L1D_CACHE_REFILL_HWPRF
  - name: l1_prefetcher_coverage
    description: How much of what loads and stores would have missed in L1 was prefetched.
    groups: [Prefetcher_Effectiveness]
    unit: useful prefetches per demand misses
    formula: (L1D_CACHE_HIT_RW_FHWPRF + L1D_LFB_HIT_RW_FHWPRF) / (L1D_CACHE_HIT_RW_FHWPRF + L1D_LFB_HIT_RW_FHWPRF + L1D_CACHE_REFILL_RD + L1D_CACHE_REFILL_WR)
  - name: l1d_cache_miss_ratio
    description: How often a look-up for data in L1 needs a fill.
    groups: [Miss_Ratio, L1D_Cache_Effectiveness]
    unit: per cache access
    formula: L1D_CACHE_REFILL / L1D_CACHE
  - name: l1d_cache_mpki
    description: L1 data cache fills in every 1000 retired instructions.
    groups: [MPKI, L1D_Cache_Effectiveness]
    unit: MPKI
    formula: L1D_CACHE_REFILL / INST_RETIRED * 1000
  - name: l1d_tlb_miss_ratio
    description: How often a look-up in the L1 data TLB needs a fill.
    groups: [Miss_Ratio, DTLB_Effectiveness]
    unit: per TLB access
    formula: L1D_TLB_REFILL / L1D_TLB
  - name: l1d_tlb_mpki
    description: L1 data TLB fills in every 1000 retired instructions.
    groups: [MPKI, DTLB_Effectiveness]
    unit: MPKI
    formula: L1D_TLB_REFILL / INST_RETIRED * 1000
  - name: l1i_cache_miss_ratio
    description: How often a look-up for code in L1 needs a fill.
    groups: [Miss_Ratio, L1I_Cache_Effectiveness]
    unit: per cache access
    formula: L1I_CACHE_REFILL / L1I_CACHE
  - name: l1i_cache_mpki
    description: L1 instruction cache fills in every 1000 retired instructions.
    groups: [MPKI, L1I_Cache_Effectiveness]
    unit: MPKI
    formula: L1I_CACHE_REFILL / INST_RETIRED * 1000
  - name: l1i_tlb_miss_ratio
    description: How often a look-up in the L1 instruction TLB needs a fill.
    groups: [Miss_Ratio, ITLB_Effectiveness]
    unit: per TLB access
    formula: L1I_TLB_REFILL / L1I_TLB
  - name: l1i_tlb_mpki
    description: L1 instruction TLB fills in every 1000 retired instructions.
    groups: [MPKI, ITLB_Effectiveness]
    unit: MPKI
    formula: L1I_TLB_REFILL / INST_RETIRED * 1000
  - name: l2_cache_miss_ratio
    description: How often a look-up in L2 needs a fill.
    groups: [Miss_Ratio, L2_Cache_Effectiveness]
    unit: per cache access
    formula: L2D_CACHE_REFILL / L2D_CACHE
  - name: l2_cache_mpki
    description: L2 fills in every 1000 retired instructions.
    groups: [MPKI, L2_Cache_Effectiveness]
    unit: MPKI
    formula: L2D_CACHE_REFILL / INST_RETIRED * 1000
  - name: l2_prefetcher_accuracy_l1hwprf_exclusive
    description: How many of L2's prefetches a load or store goes on to use.
    groups: [Prefetcher_Effectiveness]
    unit: useful prefetches per total prefetches
    formula: (L2D_CACHE_HIT_RW_FHWPRF + L2D_LFB_HIT_RW_FHWPRF) / L2D_CACHE_REFILL_HWPRF
  - name: l2_prefetcher_coverage_l1hwprf_exclusive
    description: How much of what loads and stores would have missed in L2 was prefetched.
    groups: [Prefetcher_Effectiveness]
    unit: useful prefetches per demand misses
    formula: (L2D_CACHE_HIT_RW_FHWPRF + L2D_LFB_HIT_RW_FHWPRF) / (L2D_CACHE_HIT_RW_FHWPRF + L2D_LFB_HIT_RW_FHWPRF + L2D_CACHE_REFILL_RD + L2D_CACHE_REFILL_WR)
  - name: l2_prefetcher_timeliness_l1hwprf_exclusive
    description: How many of the L2 prefetches that loads and stores use arrive in time.
    groups: [Prefetcher_Effectiveness]
    unit: timely prefetches per useful prefetches
    formula: L2D_CACHE_HIT_RW_FHWPRF / (L2D_CACHE_HIT_RW_FHWPRF + L2D_LFB_HIT_RW_FHWPRF)
  - name: l2_tlb_miss_ratio
    description: How often a look-up in the L2 TLB needs a fill.
    groups: [Miss_Ratio, ITLB_Effectiveness, DTLB_Effectiveness]
    unit: per TLB access
    formula: L2D_TLB_REFILL / L2D_TLB
  - name: l2_tlb_mpki
    description: L2 TLB fills in every 1000 retired instructions.
    groups: [MPKI, ITLB_Effectiveness, DTLB_Effectiveness]
    unit: MPKI
    formula: L2D_TLB_REFILL / INST_RETIRED * 1000
  - name: l2d_cache_miss_ratio
    description: How often a demand read or write needs an L2 fill.
    groups: [Miss_Ratio, L2D_Cache_Effectiveness]
    unit: per cache access
    formula: (L2D_CACHE_REFILL_RD + L2D_CACHE_REFILL_WR) / L2D_CACHE_RW
  - name: l2d_cache_mpki
    description: L2 fills for reads and writes in every 1000 retired instructions.
    groups: [MPKI, L2D_Cache_Effectiveness]
    unit: MPKI
    formula: (L2D_CACHE_REFILL_RD + L2D_CACHE_REFILL_WR) / INST_RETIRED * 1000
  - name: l2i_cache_miss_ratio
    description: How often a look-up for code in L2 needs a fill.
    groups: [Miss_Ratio, L2I_Cache_Effectiveness]
    unit: per cache access
    formula: L2I_CACHE_REFILL / L2I_CACHE
  - name: l2i_cache_mpki
    description: L2 fills for code in every 1000 retired instructions.
    groups: [MPKI, L2I_Cache_Effectiveness]
    unit: MPKI
    formula: L2I_CACHE_REFILL / INST_RETIRED * 1000
  - name: l3_cache_miss_ratio
    description: How often a read of L3 needs a fill.
    groups: [Miss_Ratio, L3_Cache_Effectiveness]
    unit: per cache access
    formula: L3D_CACHE_REFILL_RD / L3D_CACHE_RD
  - name: l3_cache_mpki
    description: L3 fills for reads in every 1000 retired instructions.
    groups: [MPKI, L3_Cache_Effectiveness]
    unit: MPKI
    formula: L3D_CACHE_REFILL_RD / INST_RETIRED * 1000
  - name: ll_cache_read_hit_ratio
    description: How often the last cache before memory serves a read that reaches it.
    groups: [LL_Cache_Effectiveness]
    unit: per cache access
    formula: (LL_CACHE_RD - LL_CACHE_MISS_RD) / LL_CACHE_RD
  - name: ll_cache_read_miss_ratio
    description: How often the last cache before memory fails a read that reaches it.
    groups: [Miss_Ratio, LL_Cache_Effectiveness]
    unit: per cache access
    formula: LL_CACHE_MISS_RD / LL_CACHE_RD
  - name: ll_cache_read_mpki
    description: Reads that miss the last cache in every 1000 retired instructions.
    groups: [MPKI, LL_Cache_Effectiveness]
    unit: MPKI
    formula: LL_CACHE_MISS_RD / INST_RETIRED * 1000
  - name: load_average_latency
    description: >-
      Cycles spent on reads for each data access. The published formula divides by writes as well as
      reads.
    groups: [Average_Latency]
    unit: cycles
    formula: MEM_ACCESS_RD_PERCYC / MEM_ACCESS
  - name: system_l3_cache_hit_ratio
    description: How many of L2's fills for reads and fetches come from L3.
    groups: [System_Memory_Effectiveness]
    unit: per L2 cache refill
    formula: L3D_CACHE_HIT_RD / (L2D_CACHE_REFILL_RD + L2I_CACHE_REFILL)
  - name: system_peer_cluster_cache_hit_ratio
    description: How many of L2's fills come from another core's cache.
    groups: [System_Memory_Effectiveness]
    unit: per L2 cache refill
    formula: (DSNP_HIT + ISNP_HIT_RD) / (L2D_CACHE_REFILL + L2I_CACHE_REFILL)
