#pragma once

#include "backend/Backend.h"

namespace netloom {

/// Plain loops in double precision on one thread: the oracle for every other back end. It takes any single op.
std::unique_ptr<Backend> makeReferenceBackend();

} // namespace netloom
