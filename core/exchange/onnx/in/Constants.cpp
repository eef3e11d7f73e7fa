#include "exchange/onnx/in/Reader.h"

#include <algorithm>
#include <cmath>

namespace netloom::onnx::in {
namespace {

void readConstant(Reader& reader)
{
    const Node& node = reader.node();
    if (node.arrays.contains("value")) {
        reader.give(node.arrays.at("value"));
        return;
    }
    const auto& [key, value] = node.attributes.members().at(0);
    require(key.starts_with("value_int") || key.starts_with("value_float"));
    reader.give(
        generated(value.isArray() ? Sizes{std::ssize(value.items())} : Sizes(), key.starts_with("value_int"),
                  [&](std::int64_t index) { return (value.isArray() ? value.items()[index] : value).number(); }));
}

void readConstantOfShape(Reader& reader)
{
    const auto& arrays = reader.node().arrays;
    const Constant value = arrays.contains("value") ? arrays.at("value") : filled({}, reader.node().number("value", 0));
    const Sizes sizes = reader.constant(0).integers();
    require(sizes.size() <= 16);
    const double number = value.at(0);
    reader.give(value.isInteger() ? generated(sizes, true, [&](std::int64_t) { return number; })
                                  : filled(sizes, number));
}

void readShape(Reader& reader)
{
    const Sizes sizes = reader.operand(0).sizes();
    const std::int64_t rank = std::ssize(sizes);
    const auto place = [&](std::int64_t given) {
        return std::clamp<std::int64_t>(given < 0 ? given + rank : given, 0, rank);
    };
    const std::int64_t start = place(reader.node().integer("start", 0));
    const std::int64_t end = std::max(start, place(reader.node().integer("end", rank)));
    reader.give(integerList(Sizes(sizes.begin() + start, sizes.begin() + end)));
}

void readSize(Reader& reader)
{
    reader.give(integerList({product(reader.operand(0).sizes())}).reshaped({}));
}

void readRange(Reader& reader)
{
    const double start = reader.constant(0).at(0);
    const double step = reader.constant(2).at(0);
    const std::int64_t count = std::max<std::int64_t>(wholeOf(std::ceil((reader.constant(1).at(0) - start) / step)), 0);
    reader.give(generated({count}, reader.constant(0).isInteger(),
                          [&](std::int64_t index) { return start + double(index) * step; }));
}

void readTriangle(Reader& reader)
{
    const Constant& all = reader.constant(0);
    const std::int64_t rows = all.sizes.at(all.rank() - 2);
    const std::int64_t columns = all.sizes.back();
    const std::int64_t diagonal = reader.has(1) ? wholeOf(reader.constant(1).at(0)) : 0;
    const bool isUpper = reader.node().integer("upper", 1) != 0;
    reader.give(generated(all.sizes, all.isInteger(), [&](std::int64_t index) {
        const std::int64_t above = index % columns - index / columns % rows;
        return (isUpper ? above >= diagonal : above <= diagonal) ? all.at(index) : 0;
    }));
}

} // namespace

Operators constantOperators()
{
    return {{"Constant", readConstant},
            {"ConstantOfShape", readConstantOfShape},
            {"ConstantFill", readConstantOfShape},
            {"Shape", readShape},
            {"Size", readSize},
            {"Range", readRange},
            {"Trilu", readTriangle}};
}

} // namespace netloom::onnx::in
