#include "exchange/keras/in/Builder.h"

#include "base/Json.h"
#include "base/Text.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace netloom::keras::in {
namespace {

constexpr std::int64_t mostSize = std::int64_t(1) << 30;
constexpr std::int64_t mostChannels = std::int64_t(1) << 20;

/// The nearest `init`, and whether it draws from the same distribution.
std::pair<std::string, bool> initOf(const Value& initialiser)
{
    const Value& config = initialiser["config"];
    std::string name = plainName(initialiser);
    if (name == "variancescaling") {
        const std::string rule = config["mode"].text() + shortNumber(config["scale"].number());
        name = rule == "fan_avg1" ? "glorot" : rule == "fan_in2" ? "he" : "other";
        name += config["distribution"].text() == "uniform" ? "uniform" : "normal";
    }
    if (name.starts_with("glorot"))
        return {"xavier", name == "glorotuniform"};
    if (isAmong(name, "henormal heuniform"))
        return {"he", name == "henormal"};
    if (isAmong(name, "randomuniform uniform"))
        return {"uniform", numberOf(config["minval"], -0.05) == -0.05 && numberOf(config["maxval"], 0.05) == 0.05};
    if (isAmong(name, "randomnormal truncatednormal normal"))
        return {"normal", numberOf(config["mean"], 0) == 0 && numberOf(config["stddev"], 0.05) == 0.05};
    if (isAmong(name, "zeros orthogonal"))
        return {name, numberOf(config["gain"], 1) == 1};
    return {"default", name == "ones" || name.empty()};
}

} // namespace

Builder::Builder(Progress& progress, const Step& step, std::vector<std::string> inputs, bool isOnlyReader)
    : m_progress(progress), m_step(step), m_inputs(std::move(inputs)), m_isOnlyReader(isOnlyReader),
      m_isFirstCall(!progress.owners.contains(step.layer))
{
}

const std::string& Builder::input() const
{
    if (m_inputs.size() != 1)
        throw Inexpressible(m_step.keywords.empty() ? "" : m_step.keywords.back());
    return m_inputs.front();
}

Shape Builder::shapeOf(const std::string& layer) const
{
    const auto shape = m_progress.draft.shapeOf(layer);
    if (!shape)
        throw Inexpressible();
    return *shape;
}

std::size_t Builder::placeOf(const std::string& layer, const Value& axis, std::string_view key) const
{
    const Sizes numbers = axis.isNull() ? Sizes{-1} : sizesOf(axis);
    if (numbers.size() != 1)
        throw Inexpressible(key);
    const auto rank = std::ssize(axesOf(layer));
    const std::int64_t first = m_step.isDistributed ? 1 : 0;
    const std::int64_t place = numbers[0] < 0 ? rank + numbers[0] : first + numbers[0] - 1;
    // Where the shape is unknown so is the rank, and a far axis is most likely the last.
    if (place >= rank && !m_progress.draft.shapeOf(layer))
        return rank - 1;
    if (place < first || place >= rank)
        throw Inexpressible(key);
    return place;
}

std::string Builder::withRoles(const std::string& layer, const std::string& roles)
{
    const auto shape = draft().shapeOf(layer);
    if (!shape)
        return giving(layer, roles);
    // Another rank is a mistake in the network, which the layer that wants these roles will show.
    if (shape->axes == roles || shape->rank() != roles.size())
        return layer;
    std::string& renaming = m_progress.renamings[{layer, roles}];
    if (renaming.empty())
        renaming =
            add("Reshape", {layer}, Value::object({{"shape", Value::arrayOf(shape->sizes)}, {"axes", roles}}), "_axes");
    return giving(renaming, roles);
}

std::string Builder::withChannelsAt(const std::string& layer, std::size_t place)
{
    std::string roles = axesOf(layer);
    std::ranges::replace(roles, 'C', roles[place]);
    roles[place] = 'C';
    return withRoles(layer, roles);
}

std::string Builder::withChannelsLast(const std::string& layer)
{
    return withChannelsAt(layer, axesOf(layer).size() - 1);
}

void Builder::fixLength(const std::string& layer, std::int64_t length)
{
    std::set<std::string> sources{layer};
    std::map<std::string, Shape> open;
    for (const std::string& name : std::views::reverse(m_progress.layers)) {
        const auto shape = draft().shapeOf(name);
        if (!sources.contains(name) || !shape || !shape->varies())
            continue;
        sources.insert(draft().inputsOf(name).begin(), draft().inputsOf(name).end());
        if (draft().typeOf(name) == "Input")
            open[name] = *shape;
    }
    const auto setLength = [&](const Value& steps) {
        for (const auto& [name, shape] : open) {
            Value::Array sizes(shape.sizes.begin(), shape.sizes.end());
            sizes[shape.axes.find('T')] = steps;
            draft().set(name, "shape", sizes);
        }
        // Setting what it has already makes the draft work a layer's shape out again.
        for (const std::string& name : m_progress.layers)
            draft().set(name, "frozen", Value(draft().attributesOf(name)["frozen"]));
    };
    setLength(length);
    if (const auto shape = draft().shapeOf(layer); !shape || shape->size('T') != length) {
        setLength({});
        return;
    }
    for (const auto& [name, shape] : open)
        draft().note(ImportNote::Kind::Assumed, name,
                     NL_TR("Import", "{layer} gets the length {length}, which is the only one that {other} can take.")
                         .with("length", length)
                         .withName("other", m_step.name));
}

std::string Builder::reshaped(const std::string& layer, const Sizes& sizes, std::string_view suffix)
{
    if (sizes.empty() || sizes.size() > allRoles.size())
        throw Inexpressible();
    // An open size is a varying length only if the input has one.
    Sizes settled = sizes;
    if (const auto shape = draft().shapeOf(layer); !shape || !shape->varies())
        std::ranges::replace(settled, varyingSize, 1);
    const std::string roles = rolesFor(settled, m_step.wanted);
    return giving(add("Reshape", {layer}, Value::object({{"shape", Value::arrayOf(sizes)}, {"axes", roles}}), suffix),
                  roles);
}

std::string Builder::wish(std::string_view suffix) const
{
    // Draft would number a second call, and so take the name of a layer that is still to come.
    return m_step.name + (m_isFirstCall ? "" : "_again") + std::string(suffix);
}

std::string Builder::named(std::string name, const std::vector<std::string>& inputs, std::string_view suffix)
{
    const auto shape = draft().shapeOf(name);
    m_progress.axes[name] = shape ? shape->axes : inputs.empty() ? "C" : axesOf(inputs.front());
    m_progress.layers.push_back(name);
    if (suffix.empty())
        m_ownLayer = name;
    return name;
}

std::string Builder::giving(const std::string& layer, const std::string& roles)
{
    if (!draft().shapeOf(layer) && !roles.empty())
        m_progress.axes[layer] = roles;
    return layer;
}

std::string Builder::addInput(const Shape& shape, bool holdsIndices)
{
    return giving(named(draft().addInput(m_step.name, shape, holdsIndices), {}, ""), shape.axes);
}

std::string Builder::add(const std::string& type, const std::vector<std::string>& inputs, const Value& attributes,
                         std::string_view suffix)
{
    return named(draft().add(wish(suffix), type, inputs, attributes), inputs, suffix);
}

std::string Builder::addPlaceholder(const std::string& type, const std::vector<std::string>& inputs,
                                    const Value& settings, std::string_view suffix)
{
    return named(draft().addPlaceholder(wish(suffix), "Keras:" + type, inputs, settings), inputs, suffix);
}

std::string Builder::addLearning(const std::string& type, const std::vector<std::string>& inputs, Value attributes,
                                 const std::string& stem, std::string_view suffix, const Value* config)
{
    std::vector<std::string>& owners = m_progress.owners[m_step.layer];
    if (const std::size_t place = m_learners++; place < owners.size()) {
        attributes.set("share", owners[place]);
        return add(type, inputs, attributes, suffix);
    }
    const Value& settings = config ? *config : m_step.layer->config;
    if (m_step.layer->isFrozen)
        attributes.set("frozen", true);
    const std::string initKey = stem + "_initializer";
    const auto [init, isSame] = initOf(settings[initKey]);
    attributes.set("init", init);
    if (!isSame && !hasWeights())
        approximate(initKey, settings[initKey]["class_name"], init);

    const Value& penalty = settings[stem + "_regularizer"];
    if (isAmong(plainName(penalty), "l1 l2 l1l2")) {
        attributes.set("l1", numberOf(penalty["config"]["l1"], 0));
        // Keras adds l2·w² to the loss, whose gradient is twice l2·w.
        attributes.set("l2", 2 * numberOf(penalty["config"]["l2"], 0));
    } else if (!penalty.isNull()) {
        drop(stem + "_regularizer");
    }
    dropAny(settings, {stem + "_constraint", "bias_constraint", "bias_regularizer", "beta_constraint",
                       "beta_regularizer", "activity_regularizer", "lora_rank"});
    if (const Value& start = settings["bias_initializer"];
        !hasWeights() && !start.isNull() && plainName(start) != "zeros")
        drop("bias_initializer");
    return owners.emplace_back(add(type, inputs, attributes, suffix));
}

Tensor Builder::nextVariable(const std::vector<std::size_t>& order)
{
    const std::vector<std::string>& paths = m_step.layer->variables;
    if (m_variables < paths.size()) {
        Tensor tensor = m_progress.weights->array(paths[m_variables++]);
        if (order.empty())
            return tensor;
        if (tensor.sizes().size() == order.size())
            return tensor.permuted(order);
    }
    throw draft().damaged(
        NL_TR("Import", "The weights of {layer} do not fit its settings.").withName("layer", m_step.name));
}

void Builder::takeWeight(const std::string& layer, const std::string& part, const std::vector<std::size_t>& order)
{
    if (hasWeights())
        draft().setWeight(layer, part, nextVariable(order));
}

void Builder::approximate(std::string_view key, const Value& value, std::string_view used)
{
    note(ImportNote::Kind::Approximated,
         NL_TR("Import", "{layer} has the {setting} {value}, which Netloom lacks. It uses {used} instead.")
             .with("setting", key)
             .with("value", value.isText() ? value.text() : toJson(value))
             .with("used", used));
}

void Builder::drop(std::string_view key)
{
    note(ImportNote::Kind::Dropped, NL_TR("Import", "The {setting} of {layer} is left out.").with("setting", key));
}

void Builder::dropAny(const Value& config, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys)
        if (const Value& value = config[key];
            value.isObject() || value.isArray() || value.flag() || value.number() != 0)
            drop(key);
}

void Builder::note(ImportNote::Kind kind, const Message& message)
{
    m_notes.push_back({.kind = kind, .message = message});
}

void Builder::finish(const std::string& result)
{
    for (const ImportNote& one : m_notes)
        draft().note(one.kind, m_ownLayer.empty() ? result : m_ownLayer, one.message);
    m_notes.clear();
}

std::string rolesFor(const Sizes& sizes, Layout layout)
{
    const std::array<std::string, 5> spatial{"", "T", "HW", "DHW", "TDHW"};
    const std::size_t rank = std::clamp<std::size_t>(sizes.size(), 1, spatial.size());
    std::string roles = layout == Layout::ChannelsFirst ? "C" + spatial[rank - 1] : spatial[rank - 1] + "C";
    if (layout == Layout::Indices && rank < spatial.size())
        roles = spatial[rank];
    const auto open = std::size_t(std::ranges::find(sizes, varyingSize) - sizes.begin());
    if (open < std::min(sizes.size(), rank) && roles[open] != 'C' && roles.find('T') == std::string::npos)
        roles[open] = 'T';
    return roles;
}

Sizes sizesOf(const Value& value)
{
    if (value.isNumber())
        return {std::clamp(value.integer(), -mostSize, mostSize)};
    Sizes sizes;
    for (const Value& item : value.items())
        sizes.push_back(item.isNull() ? varyingSize : std::clamp(item.integer(), -mostSize, mostSize));
    return sizes;
}

Tensor filledByChannel(const Shape& shape, float number)
{
    if (shape.size('C') > mostChannels)
        throw Inexpressible();
    Tensor tensor(DataType::Float32, {shape.size('C')});
    std::ranges::fill(tensor.values<float>(), number);
    return tensor;
}

} // namespace netloom::keras::in
