#pragma once

#include "backend/Collectives.h"
#include "gpu/Calls.h"

/// Both throw Trouble.
namespace netloom::gpu {

/// Loads it. `invitation` may be null.
void prepareNccl(const Nvidia& nvidia, std::string* invitation);

/// The stream must outlive the ring.
std::unique_ptr<DeviceRing> openNcclRing(const Stream& stream, const std::string& invitation, int rank, int ranks);

} // namespace netloom::gpu
