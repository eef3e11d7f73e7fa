#include "storage/BertWeights.h"

#include <algorithm>

namespace netloom {
namespace {

constexpr std::string_view wordTable = "embeddings.word_embeddings.weight";
constexpr const char* positionsName = "embeddings.positions.weight";

/// For each tensor, the stored ones that make it: end to end, or for the positions, with the token types.
using Recipes = std::map<std::string, std::vector<std::string>>;

Recipes recipesFor(const WeightsHeader& stored)
{
    const auto words = std::ranges::find_if(stored, [](const auto& entry) { return entry.first.ends_with(wordTable); });
    if (words == stored.end())
        return {};
    const std::string root = words->first.substr(0, words->first.size() - wordTable.size());
    Recipes recipes{
        {"embeddings.words.weight", {words->first}},
        {positionsName,
         {root + "embeddings.position_embeddings.weight", root + "embeddings.token_type_embeddings.weight"}}};
    const auto addPair = [&](const std::string& name, const std::vector<std::string>& parts) {
        // Old files call a norm's tensors gamma and beta.
        for (const auto& [ending, old] : {std::pair("weight", ".gamma"), {"bias", ".beta"}})
            for (const std::string& part : parts)
                recipes[name + ending].push_back(stored.contains(root + part + old) ? root + part + old
                                                                                    : root + part + "." + ending);
    };
    addPair("embeddings.norm.", {"embeddings.LayerNorm"});
    for (int layer = 0; stored.contains(root + "encoder.layer." + std::to_string(layer) + ".output.dense.weight");
         ++layer) {
        const std::string ours = "encoder." + std::to_string(layer) + ".";
        const std::string theirs = "encoder.layer." + std::to_string(layer) + ".";
        addPair(ours + "self_attn.in_proj_",
                {theirs + "attention.self.query", theirs + "attention.self.key", theirs + "attention.self.value"});
        for (const auto& [name, part] : {std::pair("self_attn.out_proj.", "attention.output.dense"),
                                         {"norm1.", "attention.output.LayerNorm"},
                                         {"linear1.", "intermediate.dense"},
                                         {"linear2.", "output.dense"},
                                         {"norm2.", "output.LayerNorm"}})
            addPair(ours + name, {theirs + part});
    }
    return recipes;
}

/// Whether all are there, with rows of one size.
bool fitTogether(const WeightsHeader& stored, const std::vector<std::string>& parts)
{
    return std::ranges::all_of(parts, [&](const std::string& part) {
        const auto found = stored.find(part);
        return found != stored.end() && !found->second.empty() && product(found->second) > 0 &&
               std::ranges::equal(std::span(found->second).subspan(1), std::span(stored.at(parts.front())).subspan(1));
    });
}

} // namespace

WeightsHeader bertHeader(const WeightsHeader& stored)
{
    WeightsHeader header;
    for (const auto& [name, parts] : recipesFor(stored)) {
        if (stored.contains(name) || !fitTogether(stored, parts))
            continue;
        Sizes& sizes = header[name] = stored.at(parts.front());
        for (std::size_t part = 1; part < parts.size() && name != positionsName; ++part)
            sizes.front() += stored.at(parts[part]).front();
    }
    return header;
}

void addBertTensor(Weights& stored, const WeightsHeader& header, const std::string& name)
{
    const std::vector<std::string> parts = recipesFor(header).at(name);
    Tensor& whole = stored[name] = stored.at(parts.front()).converted(DataType::Float32);
    for (const std::string& part : std::span(parts).subspan(1)) {
        const Tensor more = stored.at(part).converted(DataType::Float32);
        if (name == positionsName) {
            // A single text is all of the first token type.
            const std::int64_t width = more.elements() / more.sizes().front();
            for (std::int64_t index = 0; float& number : whole.values<float>())
                number += more.values<float>()[index++ % width];
        } else {
            Sizes sizes = whole.sizes();
            sizes.front() += more.sizes().front();
            whole.resize(sizes);
            std::ranges::copy(more.bytes(), whole.bytes().last(more.bytes().size()).begin());
        }
    }
}

} // namespace netloom
