#pragma once

#include "base/Message.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace netloom {

using Sizes = std::vector<std::int64_t>;

/// Every axis role, in the order in which values lie in memory.
inline constexpr std::string_view allRoles = "TDHWC";
/// The size of a `T` axis whose length is only known from the data.
inline constexpr std::int64_t varyingSize = -1;
/// The most elements in one sample or one parameter. It keeps all size arithmetic far from overflow.
inline constexpr std::int64_t mostElements = std::int64_t(1) << 40;

/// The product of the sizes, held at INT64_MAX instead of overflowing.
std::int64_t product(std::span<const std::int64_t> sizes);

/// Whether `axes` names only roles, each at most once.
bool areRoles(std::string_view axes);
/// "width" for `W`.
Message roleName(char role);

/// One sample's sizes, each with its role. The batch is left out.
struct Shape {
    Sizes sizes;
    std::string axes;

    std::size_t rank() const { return sizes.size(); }
    bool has(char role) const { return axes.find(role) != std::string::npos; }
    /// 1 where the role is absent.
    std::int64_t size(char role) const { return has(role) ? sizes[axes.find(role)] : 1; }
    bool varies() const { return size('T') == varyingSize; }
    /// A varying length counts as one step.
    std::int64_t elements() const;

    /// Appends the role where it is absent.
    [[nodiscard]] Shape with(char role, std::int64_t size) const;
    [[nodiscard]] Shape without(char role) const;
    /// The same axes in another order. Letters of `order` that this shape lacks are skipped.
    [[nodiscard]] Shape ordered(std::string_view order) const;
    /// Whether the elements lie the same way in this order as in memory order.
    bool isChannelsLast() const;

    /// "3×32×32", with "T" for a varying length.
    std::string sizesText() const;
    /// "3×32×32 CHW".
    std::string text() const;

    bool operator==(const Shape&) const = default;
};

} // namespace netloom
