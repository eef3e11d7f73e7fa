#pragma once

#include "data/Readers.h"
#include "data/arrays/ArrayStore.h"

namespace netloom {

/// One array of a file. Texts are indices into the field's names, and are always in memory.
struct Array {
    FieldSummary field;
    SharedStore store;
};

/// Summarises the arrays, and loads as many as the memory allows, the smallest first. There must be at least one.
Source sourceOfArrays(std::vector<Array> arrays, const std::string& format, const Reading& reading);

} // namespace netloom
