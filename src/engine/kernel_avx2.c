#include "engine/kernel.h"

#ifdef __x86_64__
#include "engine/grid_vector.h"
#include "engine/kernel_body.h"

const kernel kernel_avx2 = KERNEL_NAMED("avx2");
#endif
