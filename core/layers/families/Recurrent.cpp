#include "layers/families/Axes.h"
#include "layers/families/Families.h"
#include "layers/families/Learning.h"

#include <cmath>

namespace netloom {
namespace {

using Cell = op::Recurrent::Cell;

/// One layer of a stack, with PyTorch's names for its parameters.
ValueId stacked(Lowering& layer, const op::Recurrent& recurrent, ValueId value, std::int64_t level)
{
    const std::int64_t units = layer["units"].integer();
    const std::int64_t rows = recurrent.gates() * units;
    const Initialiser usual{.kind = Initialiser::Kind::Uniform, .scale = 1 / std::sqrt(double(units))};
    TracedShape shape = layer.traced(value);
    std::vector inputs{value};
    for (int direction = 0; direction < recurrent.directions(); ++direction) {
        const std::string suffix = "_l" + std::to_string(level) + (direction == 1 ? "_reverse" : "");
        inputs.insert(inputs.end(), {addWeight(layer, "weight_ih" + suffix, {rows, shape.shape.size('C')}, usual),
                                     addWeight(layer, "weight_hh" + suffix, {rows, units}, usual),
                                     addBias(layer, "bias_ih" + suffix, rows, usual),
                                     addBias(layer, "bias_hh" + suffix, rows, usual)});
    }
    shape.set(layer.graph(), layer.settingOrigin('C', units, "units"));
    shape = resized(layer, shape, 'C', {.scale = recurrent.directions()}, " × 2");
    return layer.emit(recurrent, inputs, recurrent.last ? shape.without('T') : shape);
}

ValueId directionsMerged(Lowering& layer, ValueId both, const std::string& mode)
{
    if (mode == "no" || mode == "concat")
        return both;
    const std::vector halves{channelPart(layer, both, 0, 2), channelPart(layer, both, 1, 2)};
    TracedShape shape = layer.traced(both);
    shape.set(layer.graph(), layer.settingOrigin('C', layer["units"].integer(), "units"));
    if (mode == "multiply")
        return layer.emit(op::Combine{}, halves, shape);
    return layer.emit(op::Add{.factors = mode == "average" ? std::vector{0.5, 0.5} : std::vector<double>()}, halves,
                      shape);
}

ValueId lowerRecurrent(Lowering& layer, Cell cell)
{
    if (!layer.requireRoles("TC", true))
        return none;
    const std::string& mode = layer["bidirectional"].text();
    const std::int64_t levels = layer["layers"].integer();
    if (levels != layer.ownerSettings()["layers"].integer())
        return failToShare(layer, "layers");
    if ((mode == "no") != (layer.ownerSettings()["bidirectional"].text() == "no"))
        return failToShare(layer, "bidirectional");

    op::Recurrent recurrent{.cell = layer["activation"].text() == "relu" ? Cell::Relu : cell,
                            .bidirectional = mode != "no"};
    ValueId value = layer.input();
    for (std::int64_t level = 0; level < levels && !layer.failed(); ++level) {
        recurrent.last = level + 1 == levels && layer["output"].text() == "last";
        value = stacked(layer, recurrent, level == 0 ? value : withDropout(layer, value, std::to_string(level)), level);
    }
    return directionsMerged(layer, value, mode);
}

Message recurrentSummary(const Settings& settings, std::size_t)
{
    const std::int64_t levels = settings["layers"].integer();
    const std::string& mode = settings["bidirectional"].text();
    const bool last = settings["output"].text() == "last";
    if (levels <= 1 && mode == "no" && !last)
        return NL_TR_N("Layers", "%n unit(s)").counted(settings["units"].integer());
    const std::string sizes =
        (levels > 1 ? std::to_string(levels) + " × " : "") + std::to_string(settings["units"].integer());
    return listed(
        {Message::verbatim(sizes + (mode == "no" ? "" : " ↔ " + mode)), last ? NL_TR("Layers", "last") : Message()});
}

LayerType recurrent(std::string name, std::string stem, Cell cell, Message help, const Schema& own = {})
{
    constexpr double mostLevels = 100;
    const Schema common{
        countAttribute("units", NL_TR("Layers", "Units"), NL_TR("Layers", "The size of the state, in each direction."),
                       64),
        choiceAttribute("output", NL_TR("Layers", "Gives"),
                        NL_TR("Layers", "The state at every step, or only each direction's final state."),
                        {"sequence", "last"}),
        choiceAttribute("bidirectional", NL_TR("Layers", "Both ways"),
                        NL_TR("Layers", "Also read the sequence from its end, and merge the two results like this."),
                        {"no", "concat", "sum", "average", "multiply"}),
        {.key = "layers",
         .label = NL_TR("Layers", "Layers"),
         .help = NL_TR("Layers", "How many are stacked, each reading the one before."),
         .group = NL_TR("Layers", "Output"),
         .fallback = 1,
         .least = 1,
         .most = mostLevels},
        dropoutAttribute(NL_TR("Layers", "The share dropped between stacked layers."), 0)};
    return {.name = std::move(name),
            .family = Family::Recurrent,
            .help = std::move(help),
            .stem = std::move(stem),
            .attributes = joinSchemas({common, own, learningAttributes()}),
            .summary = recurrentSummary,
            .lower = [cell](Lowering& layer) { return lowerRecurrent(layer, cell); }};
}

} // namespace

std::vector<LayerType> recurrentLayers()
{
    return {
        recurrent("RNN", "rnn", Cell::Tanh,
                  NL_TR("Layers", "Reads a sequence step by step, carrying a simple state along."),
                  {choiceAttribute("activation", NL_TR("Layers", "Activation"),
                                   NL_TR("Layers", "The function that gives each new state."), {"tanh", "relu"})}),
        recurrent("LSTM", "lstm", Cell::Lstm,
                  NL_TR("Layers", "Reads a sequence step by step, with gates that let it remember over long spans.")),
        recurrent("GRU", "gru", Cell::Gru,
                  NL_TR("Layers", "A gated recurrent layer like LSTM, with a quarter fewer weights.")),
    };
}

} // namespace netloom
