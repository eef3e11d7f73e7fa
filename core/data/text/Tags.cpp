#include "data/text/Tags.h"

#include <algorithm>

namespace netloom {
namespace {

struct Entity {
    std::size_t start = 0;
    std::size_t end = 0;
    std::string_view type;

    bool operator==(const Entity&) const = default;
};

bool isAmong(char letter, std::string_view letters)
{
    return letters.find(letter) != std::string::npos;
}

std::vector<Entity> entitiesIn(std::span<const std::int32_t> tags, std::span<const std::string> classes)
{
    std::vector<Entity> entities;
    bool isOpen = false;
    for (std::size_t step = 0; step < tags.size(); ++step) {
        const std::string_view tag = tags[step] < std::ssize(classes) ? std::string_view(classes[tags[step]]) : "O";
        const std::string_view type = tag.substr(std::min<std::size_t>(2, tag.size()));
        if (tag != "O" && isOpen && isAmong(tag.front(), "IEL") && entities.back().type == type)
            entities.back().end = step;
        else if (tag != "O")
            entities.push_back({.start = step, .end = step, .type = type});
        isOpen = isAmong(tag.front(), "BI");
    }
    return entities;
}

} // namespace

bool isEntityTag(std::string_view name)
{
    return name == "O" || name == "B" || name == "I" ||
           (name.size() > 2 && isAmong(name[0], "BIESLU") && isAmong(name[1], "-_"));
}

bool areEntityTags(std::span<const std::string> names)
{
    return names.size() > 1 && std::ranges::all_of(names, isEntityTag);
}

void EntityCount::addSentence(std::span<const std::int32_t> truth, std::span<const std::int32_t> predicted)
{
    const std::vector<Entity> wanted = entitiesIn(truth, m_classes);
    const std::vector<Entity> found = entitiesIn(predicted, m_classes);
    m_true += std::ssize(wanted);
    m_predicted += std::ssize(found);
    for (const Entity& entity : found) {
        const auto match = std::ranges::lower_bound(wanted, entity.start, {}, &Entity::start);
        m_right += match != wanted.end() && *match == entity ? 1 : 0;
    }
}

} // namespace netloom
