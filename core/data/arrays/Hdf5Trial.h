#pragma once

#include "data/arrays/Hdf5Library.h"

namespace netloom::hdf5 {

/// The library trusts much of what a file says, so a damaged one can crash it or keep it busy for ever. This has a
/// child process go through the file first: all of its structure, and the start of each array. False if that ends
/// badly.
///
/// `open` gives a negative id if it fails, which is left for the caller to meet and explain. Hold the LibraryLock.
bool survivesTrial(const std::function<hid_t()>& open);

} // namespace netloom::hdf5
