#pragma once

#include <span>
#include <string_view>

/// What the fuzzer drives: each reader of users' files, and then what a command would do with the result.
namespace netloom::fuzz {

struct Target {
    /// Also that of its folders of inputs.
    std::string_view name;
    /// Throws an Error for an input that it refuses. Any other exception is a fault.
    ///
    /// A line `=== NAME ===` starts each file of an input that has several. For an archive, those are its members, so
    /// that no checksum stands in the way of a changed byte.
    void (*read)(std::string_view input);
};

std::span<const Target> targets();

} // namespace netloom::fuzz
