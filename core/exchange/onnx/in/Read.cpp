#include "exchange/Formats.h"
#include "exchange/onnx/in/Drafting.h"
#include "exchange/onnx/in/Inputs.h"

#include <algorithm>
#include <cmath>

namespace netloom::onnx {
namespace in {
namespace {

/// The sizes that stand in for open ones, so that arithmetic on shapes gives plain numbers.
struct StandIns {
    std::int64_t batch = 3;
    /// Strided layers divide it evenly.
    std::int64_t length = 192;
    /// From one group of inputs to the next, whose length need not be the same.
    std::int64_t lengthStep = 64;
    bool fixesLength = false;
};

constexpr std::int64_t otherLength = 251;
constexpr std::int64_t mostSteps = 1 << 16;

struct Reading {
    Net net;
    std::vector<std::string> outputNames;
    StandIns sizes;
    bool metMisfit = false;
    double misfitRatio = 0;
};

class Importer {
public:
    Importer(const ForeignFile& file, Draft& draft)
        : m_draft(draft), m_graph(parseGraph(file, draft)), m_entrances(entrancesOf(m_graph, draft))
    {
    }

    void import()
    {
        Reading reading = bestReading();
        if (std::ranges::any_of(reading.net.stages, &Stage::varies)) {
            const StandIns& sizes = reading.sizes;
            const StandIns others{.batch = sizes.batch, .length = otherLength, .lengthStep = sizes.lengthStep / 2};
            checkOtherLength(reading.net, readOnce(others).net, sizes.length);
        }
        tidy(reading.net);
        addLayers(reading.net, reading.outputNames, m_draft);
        addNotes(reading);
        const Value classes = metadataOf(m_graph, "netloom.classes");
        if (!classes.items().empty() && std::ranges::all_of(classes.items(), &Value::isText))
            m_draft.properties.setAt("data.classes", classes);
    }

private:
    static std::vector<StageId> needed(const Net& net)
    {
        const std::vector<int> uses = net.uses();
        std::vector<StageId> ids;
        for (StageId id = 0; id < std::ssize(uses); ++id)
            if (uses[id] > 0)
                ids.push_back(id);
        return ids;
    }

    static std::int64_t placeholders(const Net& net)
    {
        return std::ranges::count_if(needed(net), [&](StageId id) { return net[id].isPlaceholder; });
    }

    /// A file may call a size open and still work for only one, or call equal lengths by different names.
    Reading bestReading()
    {
        Reading best = readWithRoles({});
        const auto improves = [&](const auto& change) {
            if (placeholders(best.net) == 0)
                return false;
            StandIns sizes = best.sizes;
            change(sizes);
            const std::vector<Entrance> before = m_entrances;
            Reading other = readWithRoles(sizes);
            const bool isBetter = placeholders(other.net) < placeholders(best.net);
            if (isBetter)
                best = std::move(other);
            else
                m_entrances = before;
            return isBetter;
        };
        if (std::ranges::any_of(m_entrances, [](const Entrance& one) { return one.lengthGroup > 0; }) &&
            improves([](StandIns& sizes) { sizes.lengthStep = 0; }))
            m_draft.note(ImportNote::Kind::Assumed, "",
                         NL_TR("Import", "The inputs are taken to have the same length."));
        const std::int64_t length = wholeOf(std::round(best.misfitRatio * double(best.sizes.length)));
        if (length > 0 && length < mostSteps &&
            improves([&](StandIns& sizes) { sizes = {sizes.batch, length, 0, true}; }))
            noteLength(length);
        if (best.metMisfit && best.net.batch > 1)
            improves([](StandIns& sizes) { sizes.batch = 1; });
        return best;
    }

    void noteLength(std::int64_t length)
    {
        m_draft.note(ImportNote::Kind::Assumed, "",
                     NL_TR("Import", "The network changes with the length of its input. It is read for {steps} steps; "
                                     "give the input's shape for another length.")
                         .with("steps", length));
    }

    /// Each reading shows the roles that the layers want, and the next may get further with them.
    Reading readWithRoles(const StandIns& sizes)
    {
        constexpr int mostRounds = 4;
        Reading reading = readOnce(sizes);
        for (int round = 1; round < mostRounds && grant(m_entrances, reading.net.wishes); ++round)
            reading = readOnce(sizes);
        return reading;
    }

    void defineInputs(Reader& reader, const StandIns& standIns) const
    {
        Net& net = reader.net;
        net.batch = standIns.batch;
        if (!m_entrances.empty())
            if (const std::int64_t size = m_entrances[0].sizes[m_entrances[0].roles.find(batchRole)];
                size != varyingSize)
                net.batch = size;
        for (std::size_t index = 0; index < m_entrances.size(); ++index) {
            const Entrance& entrance = m_entrances[index];
            Sizes sizes = entrance.sizes;
            sizes[entrance.roles.find(batchRole)] = net.batch;
            const bool varies = !standIns.fixesLength && std::ranges::count(sizes, varyingSize) > 0;
            std::ranges::replace(sizes, varyingSize, standIns.length + entrance.lengthGroup * standIns.lengthStep);
            const StageId stage = net.add(
                {.type = "Input",
                 .shape = shapeOf(sizes, entrance.roles),
                 .name = entrance.name,
                 .varies = varies,
                 .holdsIntegers = entrance.isInteger,
                 .openInputs =
                     index < 64 && entrance.settled.find(noRole) != std::string::npos ? std::uint64_t(1) << index : 0});
            if (entrance.isMask)
                reader.define(entrance.name, {.constant = generated(sizes, true, [](std::int64_t) { return 1; })});
            else
                reader.define(entrance.name, {.view = viewOf(net, stage, entrance.roles)});
        }
    }

    StageId outputStage(Net& net, const View& view, const std::string& name) const
    {
        if (net[view.stage].isBlind)
            return view.stage;
        try {
            const std::string& axes = m_statedAxes[name].text();
            return inOwnOrder(net, view, axes.size() + 1 == view.rank() && areRoles(axes) ? batchRole + axes : "");
        } catch (const Unsupported&) {
            return net.add({.type = "Reshape",
                            .inputs = {view.stage},
                            .attributes = Value::object({{"shape", Value::arrayOf(view.sizes())}}),
                            .isBlind = true,
                            .isPlaceholder = true});
        }
    }

    Reading readOnce(const StandIns& sizes)
    {
        Reader reader(m_graph, m_draft, m_memo);
        defineInputs(reader, sizes);
        reader.run(m_graph);
        Reading reading{.sizes = sizes, .metMisfit = reader.metMisfit, .misfitRatio = reader.misfitRatio};
        for (const std::string& name : m_graph.outputs)
            if (const Operand& output = reader.named(name); !output.constant) {
                reader.net.outputs.push_back(outputStage(reader.net, output.view, name));
                reading.outputNames.push_back(name);
            }
        reading.net = std::move(reader.net);
        return reading;
    }

    /// Says where the network is not the same for another length. A Slice may just count from the end.
    void checkOtherLength(Net& net, const Net& other, std::int64_t length)
    {
        const std::vector<StageId> ours = needed(net);
        const std::vector<StageId> theirs = needed(other);
        for (std::size_t index = 0; index < ours.size(); ++index) {
            Stage& stage = net[ours[index]];
            if (index >= theirs.size() || stage.type != other[theirs[index]].type) {
                noteLength(length);
                return;
            }
            Stage twin = other[theirs[index]];
            if (stage.is("Slice"))
                countFromEnd(stage, twin, net[stage.inputs[0]].shape.size('T'),
                             other[twin.inputs.at(0)].shape.size('T'));
            const bool agrees = stage.attributes == twin.attributes &&
                                std::ranges::equal(stage.weights, twin.weights, [](const auto& one, const auto& two) {
                                    return std::ranges::equal(one.second.numbers->bytes(), two.second.numbers->bytes());
                                });
            if (!agrees && stage.is("Repeat") && stage.formula && isOnlyJoined(net, ours, ours[index])) {
                stage.attributes.set("count", 1);
            } else if (!agrees && onlyRenames(net, stage) && isOnlyJoined(net, ours, ours[index])) {
                stage.attributes.set("shape", Value::arrayOf(stage.shape.with('T', -1).sizes));
            } else if (!agrees && !stage.isPlaceholder) {
                stage.isPlaceholder = true;
                stage.weights.clear();
                stage.notes.emplace_back(ImportNote::Kind::Assumed,
                                         NL_TR("Import", "The settings of {layer} depend on the length of the input. "
                                                         "Give the input a fixed shape to import it."));
            }
        }
    }

    /// A Reshape that gives other roles to axes beside T.
    static bool onlyRenames(const Net& net, const Stage& stage)
    {
        if (!stage.is("Reshape") || !stage.shape.has('T'))
            return false;
        const Shape& input = net[stage.inputs[0]].shape;
        return input.sizes == stage.shape.sizes && input.axes.find('T') == stage.shape.axes.find('T');
    }

    /// Whether all that take it are Concats, which repeat a single step to the length of their other inputs themselves.
    static bool isOnlyJoined(const Net& net, const std::vector<StageId>& stages, StageId repeated)
    {
        bool isTaken = false;
        for (const StageId id : stages) {
            const Stage& taker = net[id];
            if (std::ranges::count(taker.inputs, repeated) == 0)
                continue;
            const bool joins = taker.is("Concat") &&
                               std::ranges::any_of(taker.inputs, [&](StageId input) { return net[input].varies; });
            if (taker.attributes["axis"].text() == "T" ||
                !(joins || ((taker.is("Repeat") || onlyRenames(net, taker)) && isOnlyJoined(net, stages, id))))
                return false;
            isTaken = true;
        }
        return isTaken;
    }

    static void countFromEnd(Stage& slice, Stage& twin, std::int64_t length, std::int64_t twinLength)
    {
        for (const char* key : {"start", "stop"}) {
            const std::int64_t back = slice.attributes[key].integer() - length;
            if (slice.attributes[key] != twin.attributes[key] && back == twin.attributes[key].integer() - twinLength &&
                back <= 0)
                for (Stage* stage : {&slice, &twin})
                    stage->attributes.set(key, back == 0 ? Value() : Value(back));
        }
    }

    void addNotes(const Reading& reading)
    {
        for (const std::string& name : m_graph.outputs)
            if (std::ranges::count(reading.outputNames, name) == 0)
                m_draft.note(ImportNote::Kind::Dropped, "",
                             NL_TR("Import", "The output {name} is left out, since it does not depend on the data.")
                                 .with("name", name));
        const auto isAssumed = [&](StageId id) { return reading.net[id].isBlind && !reading.net[id].isPlaceholder; };
        if (placeholders(reading.net) > 0 && std::ranges::any_of(needed(reading.net), isAssumed))
            m_draft.note(ImportNote::Kind::Assumed, "",
                         NL_TR("Import", "Shapes after a placeholder are unknown, so the layers there are taken to "
                                         "work on their usual axes."));
    }

    Draft& m_draft;
    Graph m_graph;
    std::vector<Entrance> m_entrances;
    Value m_statedAxes = metadataOf(m_graph, "netloom.axes");
    Memo m_memo;
};

} // namespace
} // namespace in

bool recognises(const ForeignFile& file)
{
    // Its first field is a small version number, and its next has one of these numbers and kinds.
    const std::string& bytes = file.bytes();
    return bytes.size() > 3 && bytes[0] == 8 && bytes[1] > 0 && bytes[1] < 64 &&
           std::string_view("\x12\x1A\x22\x28\x32\x3A\x42").find(bytes[2]) != std::string_view::npos;
}

void read(const ForeignFile& file, Draft& draft)
{
    try {
        in::Importer(file, draft).import();
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        throw draft.damaged(NL_TR("Import", "Its sizes are too large, or do not fit together."));
    }
}

} // namespace netloom::onnx
