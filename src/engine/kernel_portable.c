#include "engine/grid_portable.h"
#include "engine/kernel_body.h"

const kernel kernel_portable = KERNEL_NAMED("portable");
