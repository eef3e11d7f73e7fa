#include "base/Json.h"
#include "exchange/Formats.h"
#include "exchange/onnx/out/Operators.h"
#include "storage/ModelData.h"

namespace netloom::onnx::out {
namespace {

template <class Kind, class... Kinds>
constexpr bool isOneOf = (std::is_same_v<Kind, Kinds> || ...);

void writeOp(Site& site, const Op& step)
{
    const auto write = [&]<class Kind>(const Kind& kind) -> Placed {
        if constexpr (isOneOf<Kind, op::Dropout, op::Noise>)
            return site.asItLies(step.inputs[0]);
        else if constexpr (isOneOf<Kind, op::Concat, op::OneHot, op::Loss, op::Metric, op::TargetWeight, op::Accumulate,
                                   op::SumSquares, op::Update>)
            throw std::logic_error("No nodes stand for the op " + std::string(op::name(step.kind)));
        else
            return written(site, step, kind);
    };
    if (site.isKnown(step.inputs[0]))
        site.knowRows(step.output, step.inputs[0], std::get<op::Resample>(step.kind).start);
    else
        site.place(step.output, std::visit(write, step.kind));
}

/// Some layers take an op for each axis or part, where ONNX has one operator for all.
std::optional<Placed> writtenWhole(Site& site, std::span<const Op> steps)
{
    const std::string& type = site.layer().type->name;
    if (type == "Concat")
        return writtenConcat(site);
    if (type == "Slice")
        return writtenSlice(site);
    if (type == "Pad")
        return writtenPad(site, steps);
    if (type == "Crop")
        return writtenCrop(site, steps);
    if (type == "Upsample")
        return writtenUpsample(site, steps);
    if (type == "AdaptiveAvgPool")
        return writtenAdaptivePool(site, steps);
    return std::nullopt;
}

/// The names of the first target that has any. The preprocessing lists those of all.
Value classNames(const ExportSubject& subject)
{
    for (const Value& feed : subject.preprocessing["feeds"].items())
        if (!feed["classes"].items().empty())
            return feed["classes"];
    Value names;
    for (const Value& name : subject.model.setting("data.classes").items())
        names.append(name.isText() ? name.text() : toJson(name));
    return names;
}

class Writer {
public:
    explicit Writer(const ExportSubject& subject)
        : m_subject(subject), m_ops(subject.analysis.graph), m_site(subject.analysis, subject.weights(), m_graph)
    {
    }

    Exported write()
    {
        // The model's own names come first, so that no invented one takes them.
        std::set<std::string> names(m_ops.layerPaths.begin(), m_ops.layerPaths.end());
        for (const GraphOutput& output : m_ops.outputs)
            names.insert(output.name);
        for (const std::string& name : names)
            m_graph.claim(name);
        addInputs();
        addLayers();
        for (const GraphOutput& output : m_ops.outputs)
            addOutput(output);
        m_graph.finish();

        if (!m_subject.hasWeights() && !m_ops.parameters.empty())
            m_notes.push_back(NL_TR("Export", "The network is not trained, so the file has its starting weights."));
        if (std::ranges::any_of(m_graph.inputs, [](const Port& input) { return input.shape.varies(); }))
            m_notes.push_back(NL_TR("Export", "The file takes sequences of any length, but treats every step as real. "
                                              "Give it batches of equal length, without padding."));
        const std::string& title = m_subject.model.setting("name").text();
        if (m_subject.preprocessing["source"].text() == "table")
            m_notes.push_back(NL_TR("Export",
                                    "The file takes the columns as they were prepared for training, not as they "
                                    "are written. Its metadata netloom.preprocessing says how."));
        return {.bytes = serialised(m_graph, title.empty() ? "model" : title, metadata()), .notes = m_notes};
    }

private:
    Port portOf(const std::string& name, ValueId value)
    {
        const ValueInfo& info = m_ops.values[value];
        return {.name = name,
                .shape = info.shape,
                .type = info.type == DataType::Int32 ? DataType::Int64 : DataType::Float32,
                .length = m_lengthNames.emplace(info.length, name + "_time").first->second};
    }

    void addInputs()
    {
        std::map<std::string, ValueId> feeds;
        for (const GraphFeed& entry : m_ops.feeds)
            if (!entry.feed.isTarget())
                feeds[entry.feed.layer] = entry.value;
        for (const auto& layer : m_subject.model.root.layers) {
            if (const auto feed = feeds.find(layer->name); feed != feeds.end()) {
                m_graph.inputs.push_back(portOf(feed->first, feed->second));
                m_site.place(feed->second, {feed->first, "N" + m_site.shape(feed->second).axes});
            }
        }
    }

    void addLayers()
    {
        for (auto first = m_ops.ops.begin(); first != m_ops.ops.end();) {
            const std::span steps(first, std::find_if(first, m_ops.ops.end(),
                                                      [&](const Op& step) { return step.layer != first->layer; }));
            first += std::ssize(steps);
            m_site.enter(steps.front().layer);
            if (m_site.layer().type->isLoss())
                continue;
            if (const std::optional<Placed> whole = writtenWhole(m_site, steps))
                m_site.place(m_site.layer().value, *whole);
            else
                for (const Op& step : steps)
                    writeOp(m_site, step);
        }
    }

    void addOutput(const GraphOutput& output)
    {
        m_site.enter(output.layer);
        const std::string tensor = m_site.arranged(output.value, "N" + m_site.shape(output.value).axes).name;
        std::string name = output.name;
        if (tensor != name && std::ranges::count(m_graph.inputs, name, &Port::name) > 0) {
            name = m_graph.claim(name + "_output");
            m_notes.push_back(NL_TR("Export", "{layer} is both an input and an output, so the output is called {name}.")
                                  .withName("layer", output.name)
                                  .with("name", name));
        }
        m_graph.addOutput(portOf(name, output.value), tensor, m_site.layer().path);
    }

    std::map<std::string, std::string> metadata() const
    {
        Value axes = Value::object();
        for (const std::vector<Port>* ports : {&m_graph.inputs, &m_graph.outputs})
            for (const Port& port : *ports)
                axes.set(port.name, port.shape.axes);
        std::map<std::string, std::string> entries{{"netloom.axes", toJson(axes)}};
        if (!m_subject.preprocessing.isNull())
            entries["netloom.preprocessing"] = toJson(m_subject.preprocessing);
        Value resizing;
        for (const char* option : {"fit", "crop_fraction", "interpolation"})
            if (const Value& given = m_subject.model.setting(dataOptionKey(m_subject.model, "train", option));
                !given.isNull())
                resizing.set(option, given);
        if (!resizing.isNull())
            entries["netloom.resizing"] = toJson(resizing);
        if (const Value classes = classNames(m_subject); !classes.isNull())
            entries["netloom.classes"] = toJson(classes);
        return entries;
    }

    const ExportSubject& m_subject;
    const OpGraph& m_ops;
    Graph m_graph;
    Site m_site;
    std::map<LengthId, std::string> m_lengthNames;
    std::vector<Message> m_notes;
};

} // namespace
} // namespace netloom::onnx::out

namespace netloom::onnx {

Exported write(const ExportSubject& subject)
{
    out::requireRoom(subject.analysis.parameters() * std::int64_t(sizeof(float)));
    return out::Writer(subject).write();
}

} // namespace netloom::onnx
