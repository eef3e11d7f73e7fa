#pragma once

#include "data/Source.h"

/// Arrays whose samples are padded along T, with their true lengths in `NAME_length`.
namespace netloom {

inline constexpr std::string_view lengthSuffix = "_length";

inline std::string lengthsName(const std::string& array)
{
    return array + std::string(lengthSuffix);
}

/// Adds to the summaries what it takes to judge an array by its real steps alone.
void notePadding(Source& source, const std::stop_token& stop = {});

/// Reads a `NAME_length` array. Gives the reason if it holds anything but one length a sample.
Message readLengths(const FieldSummary& array, const std::string& location, SampleLengths& lengths);

/// What the real steps of an array hold. `own` says that the lengths are those of its `NAME_length`.
FieldSummary withoutPadding(const FieldSummary& field, const StepLayout& layout, const SampleLengths& lengths, bool own,
                            const std::string& location);

} // namespace netloom
