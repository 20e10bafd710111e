# yaml-language-server: $schema=../schema.json

implementers:
  - key: samsung
    name: Samsung
    id: 0x53

cpus:
  - name: Exynos M1
    implementer: samsung
    part: 0x001
    variants: {min: 0, max: 3}
    note: Chips report variant 1, and those with Exynos M2 variant 4.
    sources: [util-linux, gcc, cpuinfo, gator, hrw, fastfetch]

  - name: Exynos M2
    implementer: samsung
    part: 0x001
    variants: {min: 4, max: 15}
    sources: [cpuinfo, gator, hrw]

  - name: Exynos M3
    implementer: samsung
    part: 0x002
    sources: [util-linux, llvm, cpuinfo, gator, hrw, fastfetch]

  - name: Exynos M4
    implementer: samsung
    part: 0x003
    sources: [util-linux, llvm, cpuinfo, gator, hrw, fastfetch]

  - name: Exynos M5
    implementer: samsung
    part: 0x004
    sources: [util-linux, cpuinfo, gator, hrw, fastfetch]
