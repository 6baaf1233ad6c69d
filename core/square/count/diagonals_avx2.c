/* The same kernel on vectors of 32 bytes. diagonals.c picks it where the CPU has AVX2. */
#include "square/count/diagonals.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL diagonals_avx2
#define VECTOR_BYTES 32
#define TARGET __attribute__((target("avx2")))
#define ANY_SET(vector) (!_mm256_testz_si256((__m256i)(vector), (__m256i)(vector)))

#include "square/count/diagonals_kernel.h"
#endif
