#pragma once

#include "gpu/kernels/Arrangement.h"
#include "gpu/kernels/Attention.h"
#include "gpu/kernels/CudnnAids.h"
#include "gpu/kernels/Elements.h"
#include "gpu/kernels/Lookup.h"
#include "gpu/kernels/Losses.h"
#include "gpu/kernels/Norms.h"
#include "gpu/kernels/Pooling.h"
#include "gpu/kernels/Resample.h"
#include "gpu/kernels/Sums.h"
#include "gpu/kernels/Updates.h"
