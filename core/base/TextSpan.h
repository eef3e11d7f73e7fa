#pragma once

namespace netloom {

/// Part of a text, counted in characters from 0.
struct TextSpan {
    int first = 0;
    int count = 0;

    bool operator==(const TextSpan&) const = default;
};

} // namespace netloom
