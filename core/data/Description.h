#pragma once

#include "data/Source.h"

/// A source in words, for the command line and the window alike.
namespace netloom {

/// `number`, `date`, `boolean`, `category`, `text`, `tokens`, `array`, `image`, `mask`, or `mixed` for numbers or dates
/// with other cells among them.
std::string_view kindName(const FieldSummary& field);
/// The same for people.
Message kindLabel(const FieldSummary& field);

/// The field of this name, or nearly. Throws an Error that lists the others.
const FieldSummary& requireField(const SourceSummary& source, const std::string& name);

/// Its range or its commonest names, in a few words.
Message contentOf(const FieldSummary& field);
/// Why it cannot be read as it is. Empty if it can, or if only a network could tell.
Message faultOf(const FieldSummary& field);

struct ClassCount {
    std::string name;
    std::int64_t count = 0;
};

/// In the order that classes take. Empty for a field that has no few values.
std::vector<ClassCount> classesOf(const FieldSummary& field);

} // namespace netloom
