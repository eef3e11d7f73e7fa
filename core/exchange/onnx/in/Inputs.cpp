#include "exchange/onnx/in/Inputs.h"

#include "base/Json.h"
#include "base/Text.h"
#include "exchange/Draft.h"

#include <algorithm>

namespace netloom::onnx::in {
namespace {

bool has(const std::string& roles, char role)
{
    return roles.find(role) != std::string::npos;
}

/// Fills in the axes that have no role yet.
std::string completed(const Entrance& entrance, std::string roles)
{
    const auto place = [&](char role, std::size_t axis) {
        if (axis < roles.size() && !has(roles, role))
            roles[axis] = role;
    };
    place(batchRole, roles.find(noRole));
    for (std::size_t axis = 0; axis < roles.size(); ++axis)
        if (roles[axis] == noRole && entrance.sizes[axis] == varyingSize)
            place('T', axis);
    const std::size_t first = roles.find(noRole);
    const std::size_t last = roles.rfind(noRole);
    const bool holdsIndices = entrance.isInteger && roles.size() <= 3 && !has(roles, 'C');
    if (first != std::string::npos && !holdsIndices) {
        // Pictures have few channels, and sequences usually have theirs last.
        const bool isLast =
            roles.size() <= 3 || entrance.sizes[last] < std::min<std::int64_t>(entrance.sizes[first], 5);
        place('C', isLast ? last : first);
    }
    const std::size_t others = roles.size() - (has(roles, 'C') ? 2 : 1);
    const std::string usual = others == 3 && has(roles, 'T') ? "HW" : spatialRoles(std::min<std::size_t>(others, 4));
    for (const char role : usual + "HWDTC")
        place(role, roles.find(noRole));
    return roles;
}

bool isMask(const Port& port, const Graph& graph)
{
    const auto isMasked = [&](const Port& other) {
        return other.sizes == port.sizes && other.name != port.name && other.isInteger;
    };
    return port.isInteger && lowerCase(port.name).ends_with("attention_mask") &&
           std::ranges::any_of(graph.inputs, isMasked);
}

} // namespace

Value metadataOf(const Graph& graph, const std::string& key)
{
    try {
        return graph.metadata.contains(key) ? parseJson(graph.metadata.at(key), key) : Value();
    } catch (const Error&) {
        return {};
    }
}

std::vector<Entrance> entrancesOf(const Graph& graph, Draft& draft)
{
    const Value statedAxes = metadataOf(graph, "netloom.axes");
    std::vector<Entrance> entrances;
    std::map<std::string, std::int64_t> groups;
    for (const Port& port : graph.inputs) {
        const bool hasBatch = port.sizes && !port.sizes->empty();
        Sizes sizes = hasBatch ? *port.sizes : Sizes{varyingSize};
        // The batch comes first, unless the file's names say that it comes after the steps.
        const bool comesSecond = sizes.size() == 3 && lowerCase(port.sizeNames[1]).starts_with("batch");
        const std::int64_t batch = sizes[comesSecond];
        sizes.erase(sizes.begin() + comesSecond);
        const bool isKnown = port.sizes && std::ranges::count(sizes, varyingSize) <= 1;
        sizes = draft.inputSizes(port.name, isKnown ? std::optional(sizes) : std::nullopt, "3,224,224");
        sizes.insert(sizes.begin() + (comesSecond && !sizes.empty()), batch);
        Sizes fixed = sizes;
        std::erase(fixed, varyingSize);
        if (sizes.size() > allRoles.size() + 1 || product(fixed) > mostElements / 1024)
            throw draft.damaged(
                NL_TR("Import", "Its input {layer} has too many axes or values.").withName("layer", port.name));

        Entrance entrance{port.name, sizes, "", std::string(sizes.size(), noRole), port.isInteger, isMask(port, graph)};
        if (const std::string& axes = statedAxes[port.name].text(); axes.size() + 1 == sizes.size() && areRoles(axes))
            entrance.settled = batchRole + axes;
        else if (comesSecond && sizes.size() > 1)
            entrance.settled[1] = batchRole;
        entrance.roles = completed(entrance, entrance.settled);
        for (std::size_t axis = 0; axis < std::min(sizes.size(), port.sizeNames.size()); ++axis)
            if (sizes[axis] == varyingSize && entrance.roles[axis] != batchRole)
                entrance.lengthGroup = groups.emplace(port.sizeNames[axis], std::ssize(groups)).first->second;
        entrances.push_back(std::move(entrance));
    }
    return entrances;
}

bool grant(std::vector<Entrance>& entrances, const std::vector<Wish>& wishes)
{
    bool changes = false;
    for (std::size_t index = 0; index < std::min<std::size_t>(entrances.size(), 64); ++index) {
        Entrance& entrance = entrances[index];
        const auto granted = [&](std::string roles, bool isWeak) {
            for (const Wish& wish : wishes) {
                const std::size_t axis = entrance.roles.find(wish.has);
                if (wish.isWeak != isWeak || (wish.inputs >> index & 1) == 0 || axis == std::string::npos)
                    continue;
                // Only the batch and the steps can be open.
                const bool suits =
                    entrance.sizes[axis] != varyingSize || wish.wanted == 'T' || wish.wanted == batchRole;
                const bool leavesBatch =
                    wish.wanted == batchRole || has(roles, batchRole) || std::ranges::count(roles, noRole) > 1;
                if (roles[axis] == noRole && !has(roles, wish.wanted) && suits && leavesBatch)
                    roles[axis] = wish.wanted;
            }
            return roles;
        };
        entrance.settled = granted(entrance.settled, false);
        const std::string roles = completed(entrance, granted(entrance.settled, true));
        changes |= roles != entrance.roles;
        entrance.roles = roles;
    }
    return changes;
}

} // namespace netloom::onnx::in
