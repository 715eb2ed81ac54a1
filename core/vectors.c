#include "core/vectors.h"

int vector_width = 16;

#ifdef __x86_64__
static __attribute__((constructor)) void find_width(void)
{
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        vector_width = 32;
    /* Processors from before VBMI2 lower their clock for the wider instructions. */
    if (vector_width == 32 && __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vl"))
        vector_width = 64;
}
#endif
