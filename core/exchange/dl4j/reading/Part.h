#pragma once

#include "base/Shape.h"
#include "base/Value.h"

namespace netloom::dl4j {

/// An object of a configuration: a layer, an activation, an updater. It names its class in `@class`, or before
/// 1.0.0-beta as its only key, or in the oldest files is just that name. The value must outlive it.
class Part {
public:
    Part() = default;
    /// `prefix` is what the names of its sort start with, if anything: `activation`.
    explicit Part(const Value& value, std::string_view prefix = {});
    /// For an object that names no class.
    static Part plain(const Value& value);

    bool exists() const { return !m_name.empty(); }
    /// The class as the file has it, without its package.
    const std::string& name() const { return m_name; }
    /// What all spellings share: `dense` for `DenseLayer`. Empty for a class that is not DL4J's own.
    const std::string& kind() const { return m_kind; }
    bool is(std::initializer_list<std::string_view> kinds) const;
    /// Without those that are null.
    Value settings() const;

    /// Keys are given in lower case, since versions differ in theirs.
    const Value& operator[](std::string_view key) const;
    /// DL4J writes "NaN" for a number that is not set.
    double number(std::string_view key, double fallback) const;
    /// Held within what size arithmetic can bear.
    std::int64_t integer(std::string_view key, std::int64_t fallback = 0) const;
    bool flag(std::string_view key, bool fallback) const;
    /// An enum's constant in lower case.
    std::string word(std::string_view key) const;
    /// `count` numbers, from a list or from one number.
    Sizes sizes(std::string_view key, std::size_t count, std::int64_t fallback) const;
    /// Nothing where it states no data format.
    std::optional<bool> isChannelsLast() const;

private:
    std::string m_name;
    std::string m_kind;
    const Value* m_fields = nullptr;
};

/// A layer without the wrappers around it, and what those do.
struct Unwrapped {
    explicit Unwrapped(Part outer);

    Part layer;
    bool isFrozen = false;
    bool masksZeros = false;
    /// Bidirectional's mode, if it is in one.
    std::string directions;
    /// LastTimeStep around each direction, or around both together.
    bool endsEachDirection = false;
    bool endsSequence = false;
    bool isPerStep = false;
};

/// The roles of one sample's axes, in DL4J's two orders.
std::string axesOfRank(std::size_t rank, bool channelsLast);
/// How many spatial axes a layer of this kind works along, or 0.
std::size_t spatialRank(const Part& layer);

} // namespace netloom::dl4j
