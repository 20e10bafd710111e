/* SPDX-License-Identifier: MIT */
#ifndef COMMON_MACROS_H
#define COMMON_MACROS_H

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* For comparison functions: -1, 0 or 1. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define HUGE_PAGE_SIZE ((size_t)2 << 20)

#endif
