#pragma once

#include "data/ByteSource.h"

#include <functional>
#include <stop_token>

namespace netloom {

/// Names come without their prefix.
struct Element {
    std::string_view name;
    const char** attributes = nullptr;

    /// Empty if it has no such attribute.
    std::string_view operator[](std::string_view key) const;
};

struct XmlHandlers {
    std::function<void(const Element&)> start = [](const Element&) {};
    /// Gets the text since the last start of an element.
    std::function<void(std::string_view name, const std::string& text)> end = [](auto, auto&) {};
};

/// False if it is not sound XML. What a handler throws passes through.
bool parseXml(const ByteSource& bytes, const XmlHandlers& handlers, const std::stop_token& stop);

} // namespace netloom
