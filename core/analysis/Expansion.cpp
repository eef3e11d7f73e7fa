#include "analysis/Expansion.h"

#include "analysis/SettingChecks.h"
#include "layers/BlockSchema.h"

#include <algorithm>

namespace netloom {
namespace {

/// Far above the ids that a model gives out, so that an edit can never meet a copy.
constexpr std::uint32_t firstCopyId = 1U << 31;
constexpr int deepestNesting = 16;
/// In bytes. Each copy of a block's layer has a path of its own.
constexpr std::size_t longestPath = 1000;

/// A link as it is written in the graph of one scope.
struct ScopedLink {
    ScopeIndex scope = rootScope;
    Link link;
};

/// One layer of one scope. It either runs, or stands for the value of another.
struct Member {
    std::shared_ptr<const Layer> layer;
    ScopeIndex scope = rootScope;
    /// None for a port, a bypassed layer, and a use with no fault.
    LayerId expandedId = LayerId::None;
    std::optional<ScopedLink> alias;
    /// Set once the aliases have been followed.
    std::optional<Link> carrier;
};

class Expander {
public:
    explicit Expander(const Model& model) : m_model(model) {}

    Expansion run()
    {
        m_result.scopes.emplace_back();
        m_memberOf.emplace_back();
        // Depth first, so that the layers come in the order of the file.
        for (m_open = {{.scope = rootScope}}; !m_open.empty();) {
            Open& top = m_open.back();
            const Graph& graph = m_model.graph(m_result.scopes[top.scope].block);
            if (top.next == graph.layers.size())
                m_open.pop_back();
            else
                addMember(graph.layers[top.next++]);
        }
        for (std::size_t index = 0; index < m_members.size(); ++index)
            emit(index);
        for (const Link& output : m_model.root.outputs)
            m_result.graph.outputs.push_back(output.id == LayerId::None ? atPath(rootScope, output)
                                                                        : resolve({.link = output}));
        return std::move(m_result);
    }

private:
    /// A scope whose layers are still being listed.
    struct Open {
        ScopeIndex scope = rootScope;
        Value settings;
        /// What each port stands for, the last first.
        std::vector<ScopedLink> ports;
        std::size_t next = 0;
    };

    LayerId newId(ScopeIndex scope, LayerId source)
    {
        if (scope == rootScope)
            return source;
        const auto id = LayerId(firstCopyId + m_result.origins.size());
        m_result.origins[id] = {.scope = scope, .layer = source};
        return id;
    }

    void addMember(std::shared_ptr<const Layer> layer)
    {
        Open& open = m_open.back();
        const ScopeIndex scope = open.scope;
        if (!open.settings.members().empty() && !settingsNamedIn(layer->attributes).empty()) {
            Layer filled = *layer;
            filled.attributes = withSettings(layer->attributes, open.settings);
            layer = std::make_shared<const Layer>(std::move(filled));
        }
        if (const auto& use = m_result.scopes[scope].use;
            use && use->attributes["frozen"].flag() && canFreeze(*layer)) {
            Layer frozen = *layer;
            frozen.attributes.set("frozen", true);
            layer = std::make_shared<const Layer>(std::move(frozen));
        }
        Member member{.layer = layer, .scope = scope};
        if (scope != rootScope && layer->type == "Input") {
            member.alias = std::move(open.ports.back());
            open.ports.pop_back();
        } else if (layer->isSkipped()) {
            member.alias = {.scope = scope, .link = layer->inputs.front()};
        } else if (isUse(*layer)) {
            openUse(member);
        } else {
            member.expandedId = newId(scope, layer->id);
        }
        m_memberOf[scope][layer->id] = m_members.size();
        m_members.push_back(std::move(member));
    }

    const LayerType& typeOf(const std::string& block)
    {
        auto found = m_types.find(block);
        if (found == m_types.end())
            found = m_types.emplace(block, typeOfUse(m_model, block)).first;
        return found->second;
    }

    bool hasTwin(const Member& member)
    {
        const std::string& place = m_result.scopes[member.scope].block;
        const auto [counts, isNew] = m_nameCounts.try_emplace(place);
        if (isNew)
            for (const auto& layer : m_model.graph(place).layers)
                ++counts->second[layer->name];
        return counts->second[member.layer->name] > 1;
    }

    /// Why the block's layers cannot even be listed.
    std::optional<Problem> obstacle(const Member& member)
    {
        const Layer& use = *member.layer;
        const std::string& name = blockUsedBy(use);
        const auto bad = [&](const Message& message) {
            return Problem{.code = code::badBlock, .message = message.withName("block", name)};
        };
        if (name.empty() || !m_model.blocks.contains(name)) {
            std::vector<std::string> known;
            known.reserve(m_model.blocks.size());
            for (const auto& [other, graph] : m_model.blocks)
                known.push_back(other);
            const Message message = name.empty()
                                        ? NL_TR("Analysis", "{layer} needs \"block\": the name of the block to run.")
                                        : NL_TR("Analysis", "{layer} runs {block}, but the model has no such block.");
            return withNearest(
                {.code = code::unknownBlock, .message = message.withName("block", name), .attribute = "block"}, name,
                known);
        }
        if (use.name.empty())
            return Problem{.code = code::badName,
                           .message = NL_TR("Analysis", "A layer of type {type} has no name.").with("type", use.type)};
        if (hasTwin(member))
            return Problem{.code = code::badName, .message = NL_TR("Analysis", "Two layers are called {layer}.")};
        int depth = 0;
        for (ScopeIndex outer = member.scope; outer != rootScope; outer = m_result.scopes[outer].parent, ++depth)
            if (m_result.scopes[outer].block == name)
                return bad(NL_TR("Analysis", "{layer} runs {block} inside itself, which would never end."));
        if (depth == deepestNesting)
            return bad(NL_TR("Analysis", "{layer} lies inside {most} blocks, which is the limit.").with("most", depth));
        const std::size_t size = (m_model.blocks.at(name).layers.size() + 1) * std::size_t(repeatsOf(use));
        if (m_planned + size > mostExpandedLayers)
            return Problem{.code = code::tooLarge,
                           .message = NL_TR("Analysis", "{layer} would take the network past {most} layers.")
                                          .with("most", mostExpandedLayers),
                           .attribute = use.attributes.has("repeat") ? "repeat" : ""};
        m_planned += size;
        const std::size_t before = m_result.scopes[member.scope].prefix.size() + use.name.size();
        if (std::ranges::any_of(m_model.blocks.at(name).layers,
                                [&](const auto& inner) { return before + inner->name.size() > longestPath; }))
            return Problem{
                .code = code::tooLarge,
                .message = NL_TR("Analysis", "The names of {layer} and a layer inside it take more than {most} bytes.")
                               .with("most", longestPath)};
        return std::nullopt;
    }

    static std::int64_t repeatsOf(const Layer& use)
    {
        return std::clamp<std::int64_t>(use.attributes["repeat"].integer(), 1, mostRepeats);
    }

    /// Faults that leave the block's layers to be listed, though they cannot run.
    std::vector<Problem> faultsOf(const Layer& use)
    {
        const std::string& name = blockUsedBy(use);
        const Graph& block = m_model.blocks.at(name);
        const LayerType& type = typeOf(name);
        Layer written = use;
        if (const Value& settings = use.attributes["settings"]; settings == Value::object() || settings.isNull())
            written.attributes.erase("settings");
        std::vector<Problem> faults = checkAttributes(written, type);
        if (auto problem = checkInputCount(use.inputs.size(), type))
            faults.push_back(std::move(*problem));

        const std::optional<Link> output = outputOf(block);
        Message message;
        if (block.outputs.size() > 1)
            message = NL_TR("Analysis", "{layer} runs {block}, which lists several outputs. A block gives one.");
        else if (!output)
            message = NL_TR("Analysis", "{layer} runs {block}, which has no layer to give its result.");
        else if (output->id == LayerId::None)
            message = NL_TR("Analysis", "{layer} runs {block}, whose output {name} is none of its layers.")
                          .withName("name", output->danglingName);
        if (!message.empty())
            faults.push_back({.code = code::badBlock, .message = message.withName("block", name)});
        return faults;
    }

    void openUse(Member& member)
    {
        const Layer& use = *member.layer;
        const std::optional<Problem> blocked = obstacle(member);
        std::vector<Problem> faults = blocked ? std::vector{*blocked} : faultsOf(use);
        const bool isFaulty = !faults.empty() || std::ranges::count(use.inputs, LayerId::None, &Link::id) > 0;
        if (isFaulty) {
            member.expandedId = newId(member.scope, use.id);
            m_result.faults[member.expandedId] = std::move(faults);
        }
        if (blocked)
            return;

        const Graph& block = m_model.blocks.at(blockUsedBy(use));
        const std::size_t portCount = typeOf(blockUsedBy(use)).leastInputs;
        const Link output = outputOf(block).value_or(Link());
        const std::string path = m_result.scopes[member.scope].prefix + use.name;
        std::vector<Open> repeats;
        for (int repeat = 0; repeat < repeatsOf(use); ++repeat) {
            Open open{.scope = ScopeIndex(m_result.scopes.size()), .settings = usableSettings(block, use)};
            for (std::size_t port = portCount; port-- > 0;) {
                if (isFaulty)
                    open.ports.push_back({.scope = member.scope, .link = {.id = use.id}});
                else if (port == 0 && repeat > 0)
                    open.ports.push_back({.scope = open.scope - 1, .link = output});
                else
                    open.ports.push_back({.scope = member.scope, .link = use.inputs[port]});
            }
            const std::string number = use.attributes["repeat"].isNull() ? "" : std::to_string(repeat) + ".";
            m_result.scopes.push_back({.block = blockUsedBy(use),
                                       .path = path,
                                       .prefix = path + "." + number,
                                       .repeat = repeat,
                                       .parent = member.scope,
                                       .use = member.layer});
            m_memberOf.emplace_back();
            repeats.push_back(std::move(open));
        }
        if (!isFaulty)
            member.alias = {.scope = repeats.back().scope, .link = output};
        std::move(repeats.rbegin(), repeats.rend(), std::back_inserter(m_open));
    }

    /// A wrong or missing setting is the use's fault, so the layers that name it get one that they take.
    Value usableSettings(const Graph& block, const Layer& use)
    {
        constexpr std::string_view section = "settings.";
        Value settings = settingsOf(block, use);
        for (const Attribute& attribute : typeOf(blockUsedBy(use)).attributes) {
            const Value& given = use.attributes.at(attribute.key);
            if (attribute.key.starts_with(section) &&
                (given.isNull() ? attribute.required : !accepts(attribute, given)))
                settings.set(attribute.key.substr(section.size()),
                             attribute.required ? attribute.starter : attribute.fallback);
        }
        return settings;
    }

    /// Follows ports and uses to the layer that gives the value.
    Link resolve(ScopedLink from)
    {
        std::vector<Member*> passed;
        Link found;
        for (;;) {
            const auto index = m_memberOf[from.scope].find(from.link.id);
            if (index == m_memberOf[from.scope].end()) {
                found = from.link;
                break;
            }
            Member& member = m_members[index->second];
            if (!member.alias || member.carrier) {
                found = member.alias ? *member.carrier : Link{.id = member.expandedId};
                break;
            }
            // If the aliases come back here, no layer gives the value.
            member.carrier = Link{.danglingName = member.layer->name};
            passed.push_back(&member);
            from = *member.alias;
        }
        for (Member* member : passed)
            member->carrier = found;
        return found;
    }

    /// The layer in a block that a dangling name is the path of, seen from a scope. Otherwise the link as it is.
    Link atPath(ScopeIndex scope, const Link& dangling)
    {
        if (m_byPath.empty())
            for (const Member& member : m_members)
                if (member.scope != rootScope && !member.alias)
                    m_byPath.emplace(m_result.scopes[member.scope].prefix + member.layer->name, member.expandedId);
        const auto found = m_byPath.find(m_result.scopes[scope].prefix + dangling.danglingName);
        return found == m_byPath.end() ? dangling : Link{.id = found->second};
    }

    /// Only a layer that runs has parameters to share.
    Link ownerOf(const Member& sharer)
    {
        const auto index = m_memberOf[sharer.scope].find(sharer.layer->share->id);
        if (index == m_memberOf[sharer.scope].end())
            return atPath(sharer.scope, *sharer.layer->share);
        const Member& owner = m_members[index->second];
        return owner.alias ? Link{.danglingName = owner.layer->name} : Link{.id = owner.expandedId};
    }

    void emit(std::size_t index)
    {
        const Member& member = m_members[index];
        const Layer& layer = *member.layer;
        Scope& scope = m_result.scopes[member.scope];
        if (member.scope != rootScope || member.alias)
            scope.carriers[layer.id] = resolve({.scope = member.scope, .link = {.id = layer.id}}).id;
        if (member.alias)
            return;
        std::vector<Link> inputs;
        inputs.reserve(layer.inputs.size());
        for (const Link& input : layer.inputs)
            inputs.push_back(resolve({.scope = member.scope, .link = input}));
        const auto share = layer.share ? std::optional(ownerOf(member)) : std::nullopt;
        if (member.scope == rootScope && inputs == layer.inputs && share == layer.share) {
            m_result.graph.layers.push_back(member.layer);
            return;
        }
        m_result.graph.layers.push_back(
            std::make_shared<const Layer>(Layer{.id = member.expandedId,
                                                .name = layer.name.empty() ? "" : scope.prefix + layer.name,
                                                .type = layer.type,
                                                .inputs = std::move(inputs),
                                                .share = share,
                                                .attributes = layer.attributes,
                                                .silenced = layer.silenced}));
    }

    const Model& m_model;
    Expansion m_result;
    std::vector<Open> m_open;
    std::vector<Member> m_members;
    /// For each scope.
    std::vector<std::unordered_map<LayerId, std::size_t>> m_memberOf;
    std::map<std::string, LayerType> m_types;
    std::map<std::string, std::unordered_map<std::string, int>> m_nameCounts;
    std::unordered_map<std::string, LayerId> m_byPath;
    std::size_t m_planned = 0;
};

} // namespace

Expansion::Origin Expansion::originOf(LayerId id) const
{
    const auto found = origins.find(id);
    return found == origins.end() ? Origin{.layer = id} : found->second;
}

Expansion expand(const Model& model)
{
    if (std::ranges::none_of(model.root.layers, [](const auto& layer) { return isUse(*layer) || layer->isSkipped(); }))
        return {.graph = {.layers = model.root.layers, .outputs = model.root.outputs}, .scopes = {Scope()}};
    return Expander(model).run();
}

} // namespace netloom
