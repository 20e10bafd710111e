/* SPDX-License-Identifier: MIT */
#ifndef COMMON_MACROS_H
#define COMMON_MACROS_H

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

#define HUGE_PAGE_SIZE ((size_t)2 << 20)

#endif
