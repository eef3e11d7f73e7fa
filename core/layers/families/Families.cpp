#include "layers/families/Families.h"

namespace netloom {

std::int64_t divisorUpTo(std::int64_t number, std::int64_t most)
{
    std::int64_t divisor = std::min(number, most);
    while (number % divisor != 0)
        --divisor;
    return divisor;
}

bool requireDivisor(Lowering& layer, const std::string& key, const Message& message)
{
    const ValueInfo& input = layer.graph().values[layer.input()];
    const std::int64_t channels = input.shape.size('C');
    const std::int64_t parts = layer[key].integer();
    if (channels % parts == 0)
        return true;
    layer.fail({.code = code::groupsDoNotDivide,
                .message = message.counted(channels).with("parts", parts),
                .attribute = key,
                .origins = {input.origin('C')},
                .suggestions = {{key, divisorUpTo(channels, parts)}}});
    return false;
}

Attribute countAttribute(std::string key, Message label, Message help, std::int64_t starter, double most)
{
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .group = NL_TR("Layers", "Output"),
            .starter = starter,
            .required = true,
            .least = 1,
            .most = most};
}

Attribute flagAttribute(std::string key, Message label, Message help)
{
    return {.key = std::move(key),
            .kind = Kind::Flag,
            .label = std::move(label),
            .help = std::move(help),
            .group = NL_TR("Layers", "Output"),
            .fallback = false};
}

Attribute choiceAttribute(std::string key, Message label, Message help, std::vector<std::string> choices)
{
    return {.key = std::move(key),
            .kind = Kind::Choice,
            .label = std::move(label),
            .help = std::move(help),
            .group = NL_TR("Layers", "Output"),
            .fallback = choices.front(),
            .choices = std::move(choices)};
}

Attribute epsilonAttribute(double fallback)
{
    return {.key = "epsilon",
            .kind = Kind::Number,
            .label = NL_TR("Layers", "Epsilon"),
            .help = NL_TR("Layers", "Added to the variance, so that it is never zero."),
            .group = NL_TR("Layers", "Statistics"),
            .fallback = fallback,
            .least = 0};
}

Attribute axisAttribute(Message help, const char* fallback)
{
    Attribute axis = choiceAttribute("axis", NL_TR("Layers", "Axis"), std::move(help), {"C", "T", "D", "H", "W"});
    axis.fallback = fallback;
    return axis;
}

Attribute dropoutAttribute(Message help, double fallback)
{
    return {.key = "dropout",
            .kind = Kind::Number,
            .label = NL_TR("Layers", "Dropout"),
            .help = std::move(help),
            .group = NL_TR("Layers", "Noise"),
            .fallback = fallback,
            .least = 0,
            .most = 1};
}

Schema joinSchemas(std::initializer_list<Schema> parts)
{
    Schema all;
    for (const Schema& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

Message listed(std::initializer_list<Message> parts)
{
    Message list;
    for (const Message& part : parts)
        if (!part.empty())
            list = list.empty() ? part : NL_TR("Layers", "{first}, {second}").with("first", list).with("second", part);
    return list;
}

decltype(LayerType::summary) fixedSummary(Message text)
{
    return [text = std::move(text)](const Settings&, std::size_t) { return text; };
}

} // namespace netloom
