#include "training/SharedOutputs.h"

#include <cstring>

namespace netloom {
namespace {

template <class Element>
void append(std::string& bytes, std::span<const Element> list)
{
    const std::size_t count = list.size();
    bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
    bytes.append(reinterpret_cast<const char*>(list.data()), list.size_bytes());
}

template <class Element>
std::vector<Element> take(std::string_view& bytes)
{
    std::size_t count = 0;
    std::memcpy(&count, bytes.data(), sizeof count);
    std::vector<Element> list(count);
    bytes.copy(reinterpret_cast<char*>(list.data()), count * sizeof(Element), sizeof count);
    bytes.remove_prefix(sizeof count + count * sizeof(Element));
    return list;
}

} // namespace

std::vector<std::vector<Engine::Output>> gatherOutputs(Ranks* ranks, const Batch& share,
                                                       std::vector<Engine::Output> outputs)
{
    std::vector<std::vector<Engine::Output>> all;
    if (!ranks) {
        all.push_back(std::move(outputs));
        return all;
    }
    std::string own;
    for (const Engine::Output& output : outputs) {
        append<std::int64_t>(own, output.values.sizes());
        append<std::byte>(own, output.values.bytes());
        append<std::int32_t>(own, output.lengths);
    }
    for (const std::string& text : ranks->gather(share.share && share.share->isSpare ? std::string_view() : own)) {
        if (text.empty())
            continue;
        std::string_view bytes = text;
        std::vector<Engine::Output>& ofRank = all.emplace_back();
        for (const Engine::Output& like : outputs) {
            Engine::Output& output = ofRank.emplace_back();
            output.values = Tensor(like.values.type(), take<std::int64_t>(bytes));
            std::ranges::copy(take<std::byte>(bytes), output.values.bytes().begin());
            output.lengths = take<std::int32_t>(bytes);
        }
    }
    return all;
}

} // namespace netloom
