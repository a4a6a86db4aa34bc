// The kernels' entry points on a card. src/main/sh/build-ptx compiles them.
#include "kernels.h"

#define SCREE_ENTRY(name)                                                                                   \
  extern "C" __global__ void name##Entry(const __grid_constant__ scree::World world, const int threads) {   \
    int thread = blockIdx.x * blockDim.x + threadIdx.x;                                                     \
    if (thread < threads) scree::name(world, thread);                                                       \
  }
SCREE_KERNELS(SCREE_ENTRY)
