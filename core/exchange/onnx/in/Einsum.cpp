#include "exchange/onnx/in/Reader.h"

#include <algorithm>

namespace netloom::onnx::in {
namespace {

Sizes orderOf(const std::string& from, const std::string& to)
{
    require(std::ranges::is_permutation(from, to));
    Sizes order;
    for (const char letter : to)
        order.push_back(std::int64_t(from.find(letter)));
    return order;
}

/// Those of `letters` that are, or are not, among `others`.
std::string chosen(std::string letters, const std::string& others, bool isAmong)
{
    std::erase_if(letters, [&](char letter) { return (others.find(letter) != std::string::npos) != isAmong; });
    return letters;
}

View projected(Net& net, const View& original, const std::string& letters, const Constant& weight,
               const std::string& weightLetters, const std::string& result)
{
    const std::string kept = chosen(letters, weightLetters, false);
    const std::string summed = chosen(letters, weightLetters, true);
    const std::string added = chosen(weightLetters, letters, false);
    const View view = original.transposed(orderOf(letters, kept + summed));
    const Constant rows = weight.permuted(orderOf(weightLetters, added + summed));
    Sizes sizes = view.sizes();
    const std::int64_t width = product(std::span(sizes).subspan(kept.size()));
    sizes.resize(kept.size());
    sizes.push_back(width);
    const View flat = dense(net, reshaped(net, view, sizes), kept.size(), rows.reshaped({rows.count() / width, width}));
    sizes.pop_back();
    sizes.insert(sizes.end(), rows.sizes.begin(), rows.sizes.begin() + std::ssize(added));
    return reshaped(net, flat, sizes).transposed(orderOf(kept + added, result));
}

} // namespace

void readEinsum(Reader& reader)
{
    std::string equation = reader.node().text("equation", "");
    std::erase(equation, ' ');
    const std::size_t comma = equation.find(',');
    const std::size_t arrow = equation.find("->");
    require(reader.count() == 2 && comma < arrow && arrow != std::string::npos && equation.size() < 64);
    const std::array letters{equation.substr(0, comma), equation.substr(comma + 1, arrow - comma - 1)};
    const std::string result = equation.substr(arrow + 2);
    for (std::size_t place = 0; place < 2; ++place) {
        const Operand& operand = reader.operand(place);
        require(operand.sizes().size() == letters[place].size());
        require(operand.constant || (place == 0 && operand.scores) || !reader.net[operand.view.stage].isBlind);
    }
    if (reader.isConstant(0) || reader.isConstant(1)) {
        const std::size_t own = reader.isConstant(0) ? 1 : 0;
        reader.give(
            projected(reader.net, reader.view(own), letters[own], reader.constant(1 - own), letters[1 - own], result));
    } else if (const Scores* scores = reader.operand(0).scores.get()) {
        require(scores->isNormalised);
        const std::string rows = letters[0].substr(0, letters[0].size() - 1);
        const std::string depth = chosen(letters[1], letters[0], false);
        const View values =
            reader.view(1).transposed(orderOf(letters[1], rows.substr(0, rows.size() - 1) + letters[0].back() + depth));
        reader.give(attended(reader.net, *scores, values).transposed(orderOf(rows + depth, result)));
    } else {
        require(result.size() >= 2);
        const std::string leading = result.substr(0, result.size() - 2);
        const std::string depth = chosen(letters[0], result, false);
        const std::size_t asking = letters[0].find(result.back()) == std::string::npos ? 0 : 1;
        giveScores(reader,
                   reader.view(asking).transposed(orderOf(letters[asking], leading + result[leading.size()] + depth)),
                   reader.view(1 - asking).transposed(orderOf(letters[1 - asking], leading + depth + result.back())));
    }
}

} // namespace netloom::onnx::in
