#include "exchange/dl4j/reading/Part.h"

#include "base/Text.h"

#include <algorithm>
#include <array>

namespace netloom::dl4j {
namespace {

std::int64_t bounded(const Value& value, std::int64_t fallback)
{
    constexpr double most = 0x1p30;
    return value.isNumber() ? std::int64_t(std::clamp(value.number(), -most, most)) : fallback;
}

} // namespace

Part::Part(const Value& value, std::string_view prefix)
{
    std::string full = value.text();
    if (value.has("@class") || value["type"].isText()) {
        full = value[value.has("@class") ? "@class" : "type"].text();
        m_fields = &value;
    } else if (value.members().size() == 1) {
        full = value.members().front().key;
        m_fields = &value.members().front().value;
    }
    m_name = full.substr(full.find_last_of(".$") + 1);
    if (full.find('.') != std::string::npos && !full.starts_with("org.deeplearning4j.") &&
        !full.starts_with("org.nd4j."))
        return;
    m_kind = lowerCase(m_name);
    std::erase(m_kind, '_');
    if (m_kind.starts_with(prefix))
        m_kind.erase(0, prefix.size());
    for (const std::string_view ending : {"layer", "vertex", "preprocessor", "schedule", "distribution"})
        if (m_kind.size() > ending.size() && m_kind.ends_with(ending)) {
            m_kind.resize(m_kind.size() - ending.size());
            break;
        }
}

Part Part::plain(const Value& value)
{
    Part part;
    part.m_fields = &value;
    return part;
}

bool Part::is(std::initializer_list<std::string_view> kinds) const
{
    return std::ranges::count(kinds, m_kind) > 0;
}

Value Part::settings() const
{
    Value kept = Value::object();
    if (m_fields)
        for (const auto& [key, value] : m_fields->members())
            if (!value.isNull())
                kept.set(key, value);
    return kept;
}

const Value& Part::operator[](std::string_view key) const
{
    static const Value absent;
    if (m_fields)
        for (const Value::Member& member : m_fields->members())
            if (member.key.size() == key.size() && !member.value.isNull() && lowerCase(member.key) == key)
                return member.value;
    return absent;
}

double Part::number(std::string_view key, double fallback) const
{
    const Value& value = (*this)[key];
    return value.isNumber() ? value.number() : fallback;
}

std::int64_t Part::integer(std::string_view key, std::int64_t fallback) const
{
    return bounded((*this)[key], fallback);
}

bool Part::flag(std::string_view key, bool fallback) const
{
    const Value& value = (*this)[key];
    return value.isBool() ? value.flag() : fallback;
}

std::string Part::word(std::string_view key) const
{
    return lowerCase((*this)[key].text());
}

Sizes Part::sizes(std::string_view key, std::size_t count, std::int64_t fallback) const
{
    const Value::Array& items = (*this)[key].items();
    Sizes found(count, integer(key, fallback));
    for (std::size_t place = 0; place < count && !items.empty(); ++place)
        found[place] = bounded(items[std::min(place, items.size() - 1)], fallback);
    return found;
}

std::optional<bool> Part::isChannelsLast() const
{
    for (const char* key : {"rnndataformat", "outputformat", "dataformat", "format", "cnn2ddataformat", "cnn2dformat"})
        if (const std::string format = word(key); !format.empty())
            return format.back() == 'c';
    for (const char* key : {"ncdhw", "isncdhw"})
        if ((*this)[key].isBool())
            return !flag(key, true);
    return std::nullopt;
}

Unwrapped::Unwrapped(Part outer) : layer(std::move(outer))
{
    while (layer.is(
        {"frozen", "frozenlayerwithbackprop", "maskzero", "bidirectional", "lasttimestep", "timedistributed"})) {
        const Part inner(layer[layer.is({"bidirectional"})    ? "fwd"
                               : layer["underlying"].isNull() ? "layer"
                                                              : "underlying"]);
        if (!inner.exists())
            break;
        isFrozen |= layer.is({"frozen", "frozenlayerwithbackprop"});
        masksZeros |= layer.is({"maskzero"});
        isPerStep |= layer.is({"timedistributed"});
        if (layer.is({"lasttimestep"}))
            (directions.empty() ? endsSequence : endsEachDirection) = true;
        if (layer.is({"bidirectional"}))
            directions = layer["mode"].isText() ? layer.word("mode") : "concat";
        layer = inner;
    }
    if (layer.is({"gravesbidirectionallstm"}))
        directions = "add";
}

std::string axesOfRank(std::size_t rank, bool channelsLast)
{
    static const std::array<std::string, 6> positions{"", "", "T", "HW", "DHW", "TDHW"};
    const std::string& others = positions[std::min(rank, positions.size() - 1)];
    return channelsLast ? others + "C" : "C" + others;
}

std::size_t spatialRank(const Part& layer)
{
    for (const char* stem : {"convolution", "deconvolution", "separableconvolution", "depthwiseconvolution",
                             "subsampling", "pooling", "upsampling", "zeropadding", "cropping"})
        if (layer.kind().starts_with(stem)) {
            const std::string rest = layer.kind().substr(std::string_view(stem).size());
            return rest == "1d" ? 1 : rest == "2d" || rest.empty() ? 2 : rest == "3d" ? 3 : 0;
        }
    return 0;
}

} // namespace netloom::dl4j
