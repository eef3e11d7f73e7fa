#pragma once

#include "analysis/Analysis.h"
#include "exchange/Export.h"
#include "exchange/dl4j/writing/Java.h"

#include <algorithm>

namespace netloom::dl4j {

/// A vertex, and the order in which its axes after the batch really lie. It may have a spare one of size 1.
struct Term {
    std::string vertex;
    std::string axes;

    bool isChannelsLast() const { return axes.size() > 1 && axes.back() == 'C'; }
    std::int64_t dimension(char role) const { return std::int64_t(axes.find(role)) + 1; }
};

/// The Java file while it is written.
class JavaGraph {
public:
    explicit JavaGraph(const ExportSubject& exported);

    /// Each adds a vertex, under `name` exactly.
    void addLayer(const std::string& name, const std::string& layer, const Lines& inputs);
    void addVertex(const std::string& name, const std::string& vertex, const Lines& inputs);
    /// A name that no layer or vertex has.
    std::string invent(const std::string& wish);
    /// Declares a nested class, unless there is one like it, and gives its name. `$` in `code` stands for that.
    std::string nested(const std::string& stem, const std::string& code);
    /// A layer that DL4J lacks, made of SameDiff's operations on `x`. The last line is the result.
    std::string lambda(const std::string& stem, Lines lines);
    /// The same values with exactly these axes. Those that it gains or loses have the size 1.
    Term arranged(const Term& term, const std::string& axes);
    /// The same note is kept once.
    void note(const Message& message);

    const ExportSubject& subject;
    /// The builder's calls.
    Lines calls;
    std::string classes;
    std::vector<Message> notes;
    std::vector<Refusal> refusals;
    /// A schedule lasts the whole run and counts in steps.
    bool needsStepsPerEpoch = false;

private:
    std::set<std::string> m_names;
    std::map<std::string, std::string> m_classNames;
    std::map<std::string, int> m_classCounts;
    std::map<std::pair<std::string, std::string>, std::string> m_arrangements;
};

/// What the writer of one layer sees. It throws an Error to refuse.
struct Site {
    JavaGraph& graph;
    LayerIndex index = none;
    const AnalysedLayer& layer;
    std::vector<Term> inputs;

    const Value& operator[](std::string_view key) const { return layer.settings()[key]; }
    const Term& input() const { return inputs.front(); }
    const Shape& inputShape(std::size_t port = 0) const;
    const Shape& shape() const { return *layer.shape; }
    std::int64_t channels() const { return inputShape().size('C'); }
    /// `.nIn(…).nOut(…)`.
    std::string widths() const;

    /// The first op of this kind that the layer lowers to.
    template <class Kind>
    const Kind& op() const
    {
        const auto isIt = [&](const Op& one) { return one.layer == index && std::holds_alternative<Kind>(one.kind); };
        return std::get<Kind>(std::ranges::find_if(graph.subject.analysis.graph.ops, isIt)->kind);
    }

    Error lacks() const;
    /// For the value that it has for this attribute.
    Error lacks(std::string_view key) const;
    Error lacksShape() const;

    /// The layer's own name, or with an `ending` that of a further vertex.
    std::string name(const std::string& ending = {}) const;
    /// Adds a layer that keeps the axes of `from`.
    Term add(const Term& from, const std::string& code, const std::string& ending = {}) const;
    Term addVertex(const Term& from, const std::string& code, const std::string& ending = {}) const;
    /// The input with the axes `C` and `positions`. Channels stay last if they are and `mayBeLast`.
    Term laidOut(const std::string& positions, bool mayBeLast) const;
    /// Those of `D`, `H` and `W` that the input has, or else `T`.
    std::string spatialAxes() const;
    /// One number for each of those.
    Sizes byAxis(std::string_view key) const;

    /// The builder's call for the attribute `activation`, if DL4J has that function.
    std::string activationCall() const;
    /// Adds the function if it has not.
    Term activated(const Term& term) const;
    /// Wraps a layer with parameters if it is frozen.
    std::string frozenIfSo(const std::string& code) const;
};

/// DL4J's activation, or nothing if it has none that computes the same.
std::string activationOf(const std::string& function, double slope);
std::string activationLayer(JavaGraph& graph, const std::string& function, double slope);
/// `RNNFormat.NWC` or the like, by its rank.
std::string formatOf(const Term& term);
/// The builder's call, unless the channels are first.
std::string formatCall(const Term& term, std::string_view method = "dataFormat");

/// By layer type.
using Writers = std::map<std::string, Term (*)(const Site&)>;
Writers plainWriters();
Writers windowWriters();
Writers shapeWriters();
/// Zeros around the spatial axes of a term with its channels first, or with `crops` that many cells fewer.
Term withMargins(const Site& site, const Term& term, const Sizes& before, const Sizes& after, bool crops,
                 const std::string& ending = {});
/// Whether a Dense layer and a loss that alone gets its result can be one output layer.
bool fitsOutputLayer(const AnalysedLayer& dense, const AnalysedLayer& loss);
/// With the site of such a Dense layer, or else null.
Term writeLoss(const Site& site, const Site* dense);

/// The calls on the configuration's builder that hold for all layers.
Lines trainingCalls(JavaGraph& graph);
/// The calls for a layer's starting weights, updater and penalties. `usualInit` is what `default` means for it, if not
/// what all layers have. `statesAll` is for a layer that DL4J's common settings do not reach.
std::string learningCalls(const Site& site, const std::string& usualInit = {}, bool statesAll = false);

} // namespace netloom::dl4j
