#include "exchange/Seal.h"

#include "base/Random.h"

#include <fmt/format.h>

namespace netloom {
namespace {

std::string sealOf(std::string_view rest)
{
    return fmt::format(" Exported by Netloom. Checksum: {:016x}\n", Draws::hash(rest));
}

} // namespace

std::string sealed(std::string_view comment, const std::string& text)
{
    return std::string(comment) + sealOf(text) + text;
}

bool isSealed(std::string_view bytes)
{
    const std::size_t rest = bytes.find('\n') + 1;
    return bytes.substr(0, rest).ends_with(sealOf(bytes.substr(rest)));
}

} // namespace netloom
