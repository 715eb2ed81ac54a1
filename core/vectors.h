/* vectors.h - which vector instructions may be used. A kernel is written once, compiled for each width, and chosen when
 * it is called. */
#ifndef LOGQ_VECTORS_H
#define LOGQ_VECTORS_H

#define KERNEL static inline __attribute__((always_inline))

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define WITH_AVX512 __attribute__((target("avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,avx2,bmi,bmi2,popcnt")))
#else
#define WITH_AVX2
#define WITH_AVX512
#endif

/* In bytes: 64 for WITH_AVX512, 32 for WITH_AVX2, and 16 for what every processor of its kind has. Tests may lower it,
 * down to 0 for plain bytes. */
extern int vector_width;

#endif
