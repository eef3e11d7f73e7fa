#include "fuzz/Mutations.h"

#include <google/protobuf/unknown_field_set.h>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace netloom::fuzz {
namespace {

using google::protobuf::UnknownField;
using google::protobuf::UnknownFieldSet;

constexpr std::array<std::int64_t, 18> edges{0,         1,         2,         3,         7,           -1,
                                             -2,        -5,        65'536,    1'000'000, 999'999'999, INT32_MAX,
                                             INT32_MIN, 1LL << 32, 1LL << 40, 1LL << 62, INT64_MAX,   INT64_MIN};
constexpr std::array oddValues{"0.5", "1e-300", "1e30", "1e308", "-1e308", "null", "true", "[]", "{}", "[0]", "\"\""};

template <class List>
const auto& oneOf(const List& list, Dice& dice)
{
    return list[dice() % list.size()];
}

/// The longest runs of these letters.
std::vector<std::string_view> runsOf(std::string_view text, std::string_view letters)
{
    std::vector<std::string_view> runs;
    for (std::size_t start = 0; (start = text.find_first_of(letters, start)) != std::string_view::npos;) {
        runs.push_back(text.substr(start, text.find_first_not_of(letters, start) - start));
        start += runs.back().size();
    }
    return runs;
}

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
        lines.push_back(text.substr(0, end + 1));
    return lines;
}

/// Tensors hold their integers as eight bytes each.
void changeBytes(std::string& bytes, Dice& dice)
{
    constexpr std::size_t width = sizeof(std::int64_t);
    if (!bytes.empty() && bytes.size() % width == 0)
        bytes.replace(dice() % (bytes.size() / width) * width, width,
                      reinterpret_cast<const char*>(&oneOf(edges, dice)), width);
    else if (!bytes.empty())
        bytes[dice() % bytes.size()] = char(dice() % 128);
}

} // namespace

std::string withOtherToken(std::string text, Dice& dice)
{
    const auto kind = dice() % 4;
    const std::vector<std::string_view> tokens =
        kind < 2    ? runsOf(text, "-.0123456789")
        : kind == 2 ? runsOf(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz0123456789")
                    : linesOf(text);
    if (tokens.empty())
        return text;
    const std::string other = kind >= 2         ? std::string(oneOf(tokens, dice))
                              : dice() % 4 == 0 ? oneOf(oddValues, dice)
                                                : std::to_string(oneOf(edges, dice));
    const std::string_view token = oneOf(tokens, dice);
    return text.replace(token.data() - text.data(), token.size(), other);
}

std::string withOtherField(const std::string& message, Dice& dice)
{
    UnknownFieldSet fields;
    if (!fields.ParseFromString(message) || fields.empty())
        return message;
    const int index = int(dice() % fields.field_count());
    UnknownField& field = *fields.mutable_field(index);
    if (const auto choice = dice() % 16; choice == 0) {
        fields.DeleteSubrange(index, 1);
    } else if (choice == 1) {
        UnknownFieldSet copy;
        copy.AddField(field);
        fields.MergeFrom(copy);
    } else if (field.type() == UnknownField::TYPE_VARINT) {
        field.set_varint(oneOf(edges, dice));
    } else if (field.type() == UnknownField::TYPE_FIXED32) {
        field.set_fixed32(dice() << 1);
    } else if (field.type() == UnknownField::TYPE_LENGTH_DELIMITED) {
        std::string& bytes = *field.mutable_length_delimited();
        if (const std::string changed = withOtherField(bytes, dice); changed != bytes)
            bytes = changed;
        else
            changeBytes(bytes, dice);
    }
    std::string result;
    fields.SerializeToString(&result);
    return result;
}

} // namespace netloom::fuzz
