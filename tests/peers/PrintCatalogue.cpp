#include "base/Json.h"
#include "layers/Catalogue.h"
#include "layers/ModelSchema.h"

#include <iostream>

using namespace netloom;

namespace {

Value described(const Schema& schema)
{
    Value attributes = Value::object();
    for (const Attribute& attribute : schema)
        attributes.set(attribute.key, Value::object({{"default", attribute.fallback},
                                                     {"choices", Value::arrayOf(attribute.choices)}}));
    return attributes;
}

} // namespace

int main()
{
    Value layers = Value::object();
    for (const LayerType& type : catalogue())
        layers.set(type.name, described(type.attributes));
    std::cout << toJson(Value::object({{"layers", layers}, {"model", described(modelSchema())}})) << '\n';
}
