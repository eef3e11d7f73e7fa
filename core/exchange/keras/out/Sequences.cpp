#include "exchange/keras/out/Layers.h"

namespace netloom::keras::out {
namespace {

/// One of a stack of recurrent layers. All but the last give whole sequences, with their directions side by side.
Step recurrentStep(const Site& site, std::int64_t level, bool isLast)
{
    static const std::map<std::string, std::string> merges{{"sum", "sum"}, {"average", "ave"}, {"multiply", "mul"}};
    const std::string& type = site.layer.type->name;
    const std::string& mode = site["bidirectional"].text();
    const Lines arguments{site.integer("units"), site["activation"].text() == "relu" ? R"(activation="relu")" : "",
                          isLast && site["output"].text() == "last" ? "" : "return_sequences=True"};
    Step step{.kind = type == "RNN" ? "layers.SimpleRNN" : "layers." + type,
              .arguments = learning(site, arguments, {"kernel", "recurrent"}),
              .part = isLast ? "" : literal(level + 1),
              .converter = (type == "GRU" ? "gru_weights, " : "recurrent_weights, ") + literal(level)};
    if (mode != "no") {
        step.arguments = {call(step.kind, step.arguments),
                          isLast && merges.contains(mode) ? "merge_mode=" + literal(merges.at(mode)) : ""};
        step.kind = "layers.Bidirectional";
    }
    return step;
}

Term writeRecurrent(const Site& site)
{
    const std::int64_t last = site["layers"].integer() - 1;
    Term term = site.input("TC");
    for (std::int64_t level = 0; level < last; ++level) {
        term = site.then(term, recurrentStep(site, level, false));
        if (site["dropout"].number() > 0)
            term = site.then(term, {"layers.Dropout", {site.number("dropout")}, "dropout"});
    }
    return site.network.add(site.index, recurrentStep(site, last, true), {term}, site.layer.shape->ordered("TC"));
}

Term writeAttention(const Site& site)
{
    const Term queries = site.input("TC");
    const Lines arguments{site.integer("heads"),
                          "key_dim=" + literal(queries.shape.size('C') / site["heads"].integer()),
                          keyword("dropout", site.number("dropout"), literal(0.0))};
    return site.network.add(site.index,
                            {.kind = "layers.MultiHeadAttention",
                             .arguments = learning(site, arguments, {"kernel"}),
                             .converter = "attention_weights",
                             .option = site["causal"].flag() ? "use_causal_mask=True" : ""},
                            {queries, site.network.arranged(site.inputs.back(), "TC")}, queries.shape);
}

Term writeEncoder(const Site& site)
{
    const std::string& function = site["activation"].text();
    const Lines arguments{"heads=" + site.integer("heads"),
                          "feedforward=" + site.integer("feedforward"),
                          keyword("dropout", site.number("dropout"), literal(0.1)),
                          keyword("activation", functionName(function), R"("relu")"),
                          function == "leaky_relu" ? "slope=" + site.number("slope") : "",
                          keyword("norm_first", literal(site["norm_first"]), "False"),
                          keyword("causal", literal(site["causal"]), "False"),
                          keyword("epsilon", site.number("epsilon"), literal(1e-5))};
    return site.then(
        site.input("TC"),
        {.kind = "TransformerEncoder", .arguments = learning(site, arguments, {}), .converter = "encoder_weights"});
}

Term writePositions(const Site& site)
{
    if (site["kind"].text() == "sinusoidal")
        return site.then(site.input("TC"), {"SinusoidalPositions"});
    return site.then(site.input("TC"), {.kind = "LearnedPositions",
                                        .arguments = learning(site, {site.integer("length")}, {}),
                                        .converter = "plain_weights"});
}

Term writeGather(const Site& site)
{
    return site.network.add(site.index, {"GatherSteps"}, {site.input("TC"), site.inputs.back()}, site.result("TC"));
}

} // namespace

Writers sequenceWriters()
{
    return {{"RNN", writeRecurrent},
            {"LSTM", writeRecurrent},
            {"GRU", writeRecurrent},
            {"Attention", writeAttention},
            {"TransformerEncoder", writeEncoder},
            {"PositionalEncoding", writePositions},
            {"Gather", writeGather}};
}

} // namespace netloom::keras::out
