#include "layers/families/Families.h"

namespace netloom {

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
