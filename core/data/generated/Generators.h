#pragma once

#include "data/Source.h"

/// Made-up data for the bundled examples. It comes from fixed draws, so it is the same every time.
namespace netloom::generated {

Source curve(const std::string& location);
Source shapes(const std::string& location);
Source stripes(const std::string& location);
Source spots(const std::string& location);
Source spectrograms(const std::string& location);
Source sorting(const std::string& location);
Source entities(const std::string& location);

struct Generator {
    /// As in `builtin:NAME`.
    std::string_view name;
    Source (*generate)(const std::string& location);
};

inline constexpr Generator all[]{
    {.name = "curve", .generate = curve},
    {.name = "shapes", .generate = shapes},
    {.name = "stripes", .generate = stripes},
    {.name = "spots", .generate = spots},
    {.name = "spectrograms", .generate = spectrograms},
    {.name = "sorting", .generate = sorting},
    {.name = "entities", .generate = entities},
};

} // namespace netloom::generated
