#pragma once

#include "gpu/kernels/CudnnAids.h"
