#include "exchange/caffe/Reading.h"

#include "exchange/Formats.h"

#include <algorithm>
#include <set>

namespace netloom::caffe {
namespace {

/// Notes the fields that the schema lacks, unless they only say how Caffe should go about its work.
void noteUnread(Draft& draft, const std::string& layer, const Value& text, const google::protobuf::Descriptor& schema)
{
    static const std::set<std::string> harmless{
        "type",          "phase",           "engine",          "blobs_lr",         "weight_decay",
        "share_mode",    "blob_share_mode", "force_nd_im2col", "stable_prod_grad", "mean",
        "sigmoid_param", "tanh_param"};
    for (const auto& [key, value] : text.members()) {
        const google::protobuf::FieldDescriptor* field = schema.FindFieldByName(key);
        if (!field && !harmless.contains(key))
            noteLeftOut(draft, layer, key);
        else if (field && field->message_type())
            for (const Value& part : occurrences(value))
                noteUnread(draft, layer, part, *field->message_type());
    }
}

Term placeholder(const Site& site)
{
    Value settings = *site.step.text;
    if (settings.isNull()) {
        wire::Layer known = site.layer;
        known.clear_blobs();
        known.DiscardUnknownFields();
        settings = parsePrototxt(prototxt(known), known);
    }
    for (const char* key : {"name", "type", "bottom", "top", "blobs"})
        settings.erase(key);
    std::vector<std::string> inputs;
    for (const Blob* bottom : site.step.bottoms)
        if (!bottom->term.layer.empty())
            inputs.push_back(bottom->term.layer);
    const std::string name = site.draft.addPlaceholder(site.step.name(), "Caffe:" + site.step.type(), inputs, settings);
    if (!site.layer.blobs().empty())
        noteLeftOut(site.draft, name, "blobs");
    return {.layer = name, .axes = site.input().axes};
}

const Reader* readerFor(const std::string& type)
{
    static const Readers readers = [] {
        Readers all;
        for (const auto some : {learnedReaders, pointwiseReaders, shapeReaders, lossReaders})
            all.merge(some());
        return all;
    }();
    const auto found = readers.find(type);
    return found == readers.end() ? nullptr : &found->second;
}

void readStep(Site site)
{
    Step& step = site.step;
    const Reader* reader = readerFor(step.type());
    if (step.bottoms.empty() && !reader && !step.tops.empty() && step.type() != "Parameter")
        return readData(site);

    // Unless its reader takes it as a target, the layer goes without that input, which diagnosis shows.
    for (const Blob* bottom : step.bottoms)
        if (!bottom->producer && (!isLoss(step) || bottom == step.bottoms.front()))
            site.draft.note(ImportNote::Kind::Dropped, "",
                            NL_TR("Import", "{name} reads the blob {blob}, which no layer before it gives.")
                                .withName("name", step.name())
                                .with("blob", bottom->name));
    const bool hasSpareTop =
        step.type() != "Slice" && step.tops.size() > 1 &&
        std::ranges::any_of(std::span(step.tops).subspan(1), [](const Blob* top) { return !top->readers.empty(); });
    const bool fits = reader && step.bottoms.size() <= reader->mostBottoms && !hasSpareTop;
    const Result result = fits ? reader->read(site) : std::nullopt;
    const Term term = result ? *result : placeholder(site);
    if (result) {
        noteUnread(site.draft, term.layer, *step.text, *wire::Layer::descriptor());
        if (!isLoss(step) && std::ranges::any_of(site.layer.loss_weight(), [](float weight) { return weight != 0; }))
            noteLeftOut(site.draft, term.layer, "loss_weight");
    }
    for (Blob* top : site.last->tops)
        if (!result || step.type() != "Slice")
            top->term = term;
}

void nameOutputs(Reading& reading)
{
    std::vector<std::string> outputs;
    bool isPlain = !std::ranges::any_of(reading.wiring.steps, isLoss);
    for (const Blob& blob : reading.wiring.blobs) {
        if (blob.isOutput && !blob.term.layer.empty() && std::ranges::count(outputs, blob.term.layer) == 0)
            outputs.push_back(blob.term.layer);
        isPlain &= blob.term.layer.empty() || blob.isOutput == blob.readers.empty();
    }
    if (!isPlain)
        reading.draft.setOutputs(outputs);
}

} // namespace

Step* Site::follower() const
{
    if (last->tops.size() != 1 || last->tops.front()->isOutput || last->tops.front()->readers.size() != 1)
        return nullptr;
    Step* next = last->tops.front()->readers.front();
    return next->bottoms.size() == 1 && next->tops.size() == 1 && next->layer->loss_weight().empty() ? next : nullptr;
}

const wire::Layer& Site::absorb(Step& next)
{
    next.isAbsorbed = true;
    last = &next;
    return *next.layer;
}

Term Site::add(const std::string& type, const std::vector<Term>& inputs, const Value& attributes,
               const std::string& suffix, const std::string& axes) const
{
    std::vector<std::string> names;
    for (const Term& term : inputs)
        if (!term.layer.empty())
            names.push_back(term.layer);
    Term term{.layer = draft.add(step.name() + suffix, type, names, attributes)};
    term.shape = draft.shapeOf(term.layer);
    term.axes = term.shape ? term.shape->axes : axes.empty() && !inputs.empty() ? inputs.front().axes : axes;
    return term;
}

Term Site::renamed(const Term& term, const std::string& axes) const
{
    if (!term.shape || term.axes == axes || term.axes.size() != axes.size())
        return term;
    return add("Reshape", {term}, Value::object({{"shape", Value::arrayOf(term.shape->sizes)}, {"axes", axes}}),
               "_roles");
}

Term Site::withChannelsAt(const Term& term, char role) const
{
    if (role == 'C' || !term.shape || term.axes.find(role) == std::string::npos)
        return term;
    return renamed(term, usualAxes(term.axes.size()).substr(1).insert(term.axes.find(role), "C"));
}

Term Site::scaled(const Term& term, double factor, double shift, const std::string& suffix) const
{
    if (factor == 1 && shift == 0)
        return term;
    Term result = add("Scale", {term}, Value::object({{"bias", shift != 0}, {"frozen", true}}), suffix);
    draft.setWeight(result.layer, "weight", filled(term.shape->size('C'), float(factor)));
    if (shift != 0)
        draft.setWeight(result.layer, "bias", filled(term.shape->size('C'), float(shift)));
    draft.note(ImportNote::Kind::Approximated, result.layer,
               NL_TR("Import", "{layer} holds the file's constants as frozen weights, which count as parameters."));
    return result;
}

bool isScalable(const Term& term)
{
    return term.shape && term.shape->has('C') && term.shape->size('C') <= 1 << 20;
}

std::string usualAxes(std::size_t rank)
{
    static const std::array<std::string, 6> axes{"", "C", "CT", "CHW", "CDHW", "CTDHW"};
    return rank < axes.size() ? axes[rank] : "";
}

Tensor filled(std::int64_t count, float value)
{
    Tensor tensor(DataType::Float32, {count});
    std::ranges::fill(tensor.values<float>(), value);
    return tensor;
}

void noteLeftOut(Draft& draft, const std::string& layer, const std::string& setting)
{
    const Message message = layer.empty() ? NL_TR("Import", "Caffe's {setting} is left out.")
                                          : NL_TR("Import", "In {layer}, Caffe's {setting} is left out.");
    draft.note(ImportNote::Kind::Dropped, layer, message.with("setting", setting));
}

void noteNearest(Draft& draft, const std::string& layer, const std::string& setting, const std::string& nearest)
{
    const Message message =
        layer.empty() ? NL_TR("Import", "For Caffe's {setting}, the nearest setting stands in: {nearest}.")
                      : NL_TR("Import", "For Caffe's {setting} in {layer}, the nearest setting stands in: {nearest}.");
    draft.note(ImportNote::Kind::Approximated, layer, message.with("setting", setting).with("nearest", nearest));
}

void read(const ForeignFile& file, Draft& draft)
{
    const Sources sources(file, draft);
    Wiring wiring(sources, draft);
    Reading reading{.file = file,
                    .draft = draft,
                    .sources = sources,
                    .wiring = wiring,
                    .trains = sources.solver || std::ranges::any_of(wiring.steps, isLoss)};
    if (!sources.net.name().empty())
        draft.properties.set("name", sources.net.name());
    for (Step& step : wiring.steps)
        if (!step.isAbsorbed)
            readStep({reading, draft, step, *step.layer});
    nameOutputs(reading);
    readTraining(reading);
}

} // namespace netloom::caffe
