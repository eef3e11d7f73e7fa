#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace netloom {

/// Gives each distinct text a number, in the order of first sight. It holds each text once and allocates no nodes,
/// since a column of ids has millions.
class NameIndex {
public:
    std::int32_t indexOf(std::string_view name)
    {
        if (2 * m_names.size() >= m_slots.size())
            grow();
        const auto hash = std::uint32_t(std::hash<std::string_view>()(name));
        for (std::size_t at = hash;; ++at) {
            Slot& slot = m_slots[at & (m_slots.size() - 1)];
            if (slot.index < 0) {
                slot = {.hash = hash, .index = std::int32_t(m_names.size())};
                m_names.emplace_back(name);
                return slot.index;
            }
            if (slot.hash == hash && m_names[slot.index] == name)
                return slot.index;
        }
    }

    std::vector<std::string> takeNames()
    {
        m_slots = {};
        return std::move(m_names);
    }

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::int32_t index = -1;
    };

    void grow()
    {
        std::vector<Slot> slots(m_slots.empty() ? 16 : 2 * m_slots.size());
        for (const Slot& slot : m_slots) {
            std::size_t at = slot.hash;
            while (slot.index >= 0 && slots[at & (slots.size() - 1)].index >= 0)
                ++at;
            if (slot.index >= 0)
                slots[at & (slots.size() - 1)] = slot;
        }
        m_slots = std::move(slots);
    }

    std::vector<Slot> m_slots;
    std::vector<std::string> m_names;
};

} // namespace netloom
