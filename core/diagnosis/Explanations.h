#pragma once

#include "base/Message.h"

namespace netloom {

/// What a kind of problem means, whatever network it is found in.
struct Explanation {
    std::string_view code;
    Message title;
    /// What goes wrong, and why.
    Message meaning;
    /// What to do about it, and when it can be left alone.
    Message remedy;
};

/// In the order of their codes.
const std::vector<Explanation>& explanations();
/// Null for a text that is no code.
const Explanation* explanationOf(std::string_view code);

} // namespace netloom
