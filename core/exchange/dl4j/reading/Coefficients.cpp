#include "exchange/dl4j/reading/Coefficients.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace netloom::dl4j {
namespace {

std::uint64_t bigEndian(std::string_view bytes)
{
    std::uint64_t number = 0;
    for (const unsigned char byte : bytes)
        number = number << 8 | byte;
    return number;
}

/// One of ND4J's buffers, as Java's DataOutputStream wrote it.
struct Buffer {
    std::string_view type;
    std::size_t width = 0;
    std::string_view data;
};

/// Takes it off the front of `rest`.
Buffer nextBuffer(std::string_view& rest, const Draft& draft)
{
    const auto damage = [&] {
        return draft.damaged(NL_TR("Import", "Its {member} is damaged.").with("member", "coefficients.bin"));
    };
    const auto cut = [&](std::uint64_t count, std::size_t width = 1) {
        if (width == 0 || count > rest.size() / width)
            throw damage();
        const std::string_view front = rest.substr(0, count * width);
        rest.remove_prefix(front.size());
        return front;
    };
    const std::string_view mode = cut(bigEndian(cut(2)));
    const std::uint64_t count = bigEndian(cut(mode == "LONG_SHAPE" || mode == "MIXED_DATA_TYPES" ? 8 : 4));
    Buffer buffer{.type = cut(bigEndian(cut(2)))};
    static const std::map<std::string_view, std::size_t> widths{{"HALF", 2},  {"BFLOAT16", 2}, {"INT", 4},
                                                                {"FLOAT", 4}, {"LONG", 8},     {"DOUBLE", 8}};
    buffer.width = widths.contains(buffer.type) ? widths.at(buffer.type) : 0;
    buffer.data = cut(count, buffer.width);
    return buffer;
}

float fromHalf(std::uint64_t bits)
{
    const int exponent = int(bits >> 10 & 31);
    const float fraction = float(bits & 1023);
    const float size = exponent == 31  ? (fraction == 0 ? INFINITY : NAN)
                       : exponent == 0 ? std::ldexp(fraction, -24)
                                       : std::ldexp(fraction + 1024, exponent - 25);
    return bits >> 15 ? -size : size;
}

} // namespace

Coefficients::Coefficients(std::string_view bytes, const Draft& draft)
{
    // The first holds the row's shape.
    nextBuffer(bytes, draft);
    const Buffer buffer = nextBuffer(bytes, draft);
    const bool isHalf = buffer.type == "HALF";
    m_numbers.resize(buffer.data.size() / buffer.width);
    for (std::size_t index = 0; index < m_numbers.size(); ++index) {
        const std::uint64_t bits = bigEndian(buffer.data.substr(index * buffer.width, buffer.width));
        m_numbers[index] = isHalf              ? fromHalf(bits)
                           : buffer.width == 8 ? float(std::bit_cast<double>(bits))
                                               : std::bit_cast<float>(std::uint32_t(bits << (32 - 8 * buffer.width)));
    }
}

std::optional<Tensor> Coefficients::take(const Sizes& sizes)
{
    if (!exist() || m_isLost || m_ranOut)
        return std::nullopt;
    m_ranOut = std::ranges::min(sizes) <= 0 || std::uint64_t(product(sizes)) > m_numbers.size() - m_next;
    if (m_ranOut)
        return std::nullopt;
    Tensor tensor(DataType::Float32, sizes);
    std::ranges::copy(std::span(m_numbers).subspan(m_next, tensor.elements()), tensor.values<float>().begin());
    m_next += tensor.elements();
    return tensor;
}

void Coefficients::keep(const std::string& layer, const std::string& part, std::optional<Tensor> tensor)
{
    if (tensor)
        m_kept.push_back({layer, part, std::move(*tensor)});
}

void Coefficients::handOver(Draft& draft)
{
    if (!exist())
        return;
    if (m_ranOut || (!m_isLost && m_next != m_numbers.size())) {
        draft.note(ImportNote::Kind::Dropped, "",
                   NL_TR("Import", "The weights are dropped, because their count does not fit the layers."));
        return;
    }
    if (m_isLost)
        draft.note(ImportNote::Kind::Dropped, "",
                   NL_TR("Import", "The weights from the first layer of unknown size onwards are dropped, because the "
                                   "file does not say where they start."));
    for (Kept& kept : m_kept)
        try {
            draft.setWeight(kept.layer, kept.part, std::move(kept.tensor));
        } catch (const Error&) {
            // As after another input shape was given. The layer starts afresh.
            draft.note(ImportNote::Kind::Dropped, kept.layer,
                       NL_TR("Import", "The weights of {layer} are dropped, because they do not fit its input."));
        }
}

std::optional<Tensor> permuted(const std::optional<Tensor>& tensor, const std::vector<std::size_t>& order)
{
    return tensor ? std::optional(tensor->permuted(order)) : std::nullopt;
}

} // namespace netloom::dl4j
