# yaml-language-server: $schema=schema.json

sources:
  - name: archspec
    title: archspec's list of microarchitectures
    url: https://github.com/archspec/archspec-json
  - name: arm-data
    title: Arm's machine-readable CPU and PMU data, at 6aeb4c8
    url: https://github.com/ARM-software/data
  - name: arm-telemetry
    title: Arm's telemetry specifications, at 917257c
    url: https://gitlab.arm.com/telemetry-solution/telemetry-solution
  - name: cpuinfo
    title: PyTorch's cpuinfo library
    url: https://github.com/pytorch/cpuinfo
  - name: fastfetch
    title: fastfetch
    url: https://github.com/fastfetch-cli/fastfetch
  - name: freebsd
    title: FreeBSD (model-transcribed)
    url: https://www.freebsd.org
  - name: gator
    title: gator, the agent of Arm Streamline
    url: https://github.com/ARM-software/gator
  - name: gcc
    title: GCC and its fork for Apple's chips (model-transcribed)
    url: https://gcc.gnu.org
  - name: hrw
    title: Marcin Juszkiewicz's tables of Arm SoCs and cores
    url: https://github.com/hrw/arm-socs-table
  - name: libpfm4
    title: libpfm4
    url: https://perfmon2.sourceforge.net
  - name: linux-7.1.5
    title: Linux 7.1.5
    url: https://www.kernel.org
  - name: linux-arm32
    title: Linux's 32-bit Arm port
    url: https://www.kernel.org
  - name: linux-patches
    title: Patches posted to Linux's mailing lists up to November 2026, and not in 7.1.5
    url: https://lore.kernel.org
  - name: llvm
    title: LLVM (model-transcribed)
    url: https://llvm.org
  - name: m1n1
    title: m1n1, Asahi Linux's boot loader
    url: https://github.com/AsahiLinux/m1n1
  - name: netbsd
    title: NetBSD (model-transcribed)
    url: https://www.netbsd.org
  - name: openblas
    title: OpenBLAS
    url: https://github.com/OpenMathLib/OpenBLAS
  - name: openbsd
    title: OpenBSD (model-transcribed)
    url: https://www.openbsd.org
  - name: openeuler
    title: openEuler's kernel (model-transcribed)
    url: https://www.openeuler.org
  - name: tf-a
    title: Trusted Firmware-A
    url: https://www.trustedfirmware.org
  - name: u-boot
    title: U-Boot
    url: https://u-boot.org
  - name: util-linux
    title: util-linux's lscpu
    url: https://github.com/util-linux/util-linux
  - name: xen
    title: Xen
    url: https://xenproject.org
