#include "base/Files.h"
#include "base/Text.h"
#include "data/Source.h"
#include "exchange/Floats.h"
#include "exchange/caffe/Reading.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fs = std::filesystem;

namespace netloom::caffe {
namespace {

constexpr double brightest = 255;

/// The list's path from the file's folder. Throws an Error unless it and all that it names lie there.
std::string hdf5List(const ForeignFile& file, const std::string& source)
{
    const auto list = findBeside(file, source);
    if (!list)
        throw Error(notBeside(source));
    for (const fs::path& listed : sourceFiles(list->string()))
        file.neighbour(fs::absolute(listed).string());
    return list->lexically_relative(file.neighbour(".")).string();
}

/// What a data layer says of its tops.
struct Supply {
    /// By top, without the batch.
    std::vector<std::optional<Sizes>> sizes;
    /// Why the data could not be read.
    Message fault;
    bool givesPixels = false;
    wire::Transform transform;
    /// The mean image, as channels, height and width.
    std::optional<Tensor> mean;
};

void supplyDeclared(Site& site, const google::protobuf::RepeatedPtrField<wire::Dims>& shapes, Supply& supply)
{
    for (int top = 0; top < std::ssize(supply.sizes) && (top < shapes.size() || shapes.size() == 1); ++top) {
        const auto& dims = shapes[shapes.size() == 1 ? 0 : top].dim();
        if (dims.empty())
            continue;
        site.reading.batchSize = site.reading.batchSize > 0 ? site.reading.batchSize : dims[0];
        if (std::all_of(dims.begin() + 1, dims.end(), [](std::int64_t size) { return size > 0; }))
            supply.sizes[top] = Sizes(dims.begin() + 1, dims.end());
    }
}

void supplyDummies(Site& site, Supply& supply)
{
    wire::Dummy dummy = site.layer.dummy_data_param();
    for (int top = 0; top < std::ssize(supply.sizes) && !dummy.num().empty(); ++top) {
        wire::Dims& dims = *dummy.add_shape();
        for (const auto* sizes : {&dummy.num(), &dummy.channels(), &dummy.height(), &dummy.width()})
            dims.add_dim(sizes->empty() ? 1 : sizes->Get(std::min(top, sizes->size() - 1)));
    }
    supplyDeclared(site, dummy.shape(), supply);
    noteLeftOut(site.draft, "", "data_filler");
}

void supplyHdf5(Site& site, Supply& supply)
{
    Reading& reading = site.reading;
    reading.batchSize = site.layer.hdf5_data_param().batch_size();
    try {
        const std::string list = hdf5List(reading.file, site.layer.hdf5_data_param().source());
        const SourceSummary summary = readSource(reading.file.neighbour(list).string()).summary;
        for (std::size_t top = 0; top < supply.sizes.size(); ++top)
            if (const FieldSummary* field = summary.find(site.step.tops[top]->name)) {
                supply.sizes[top] = field->sizes;
                supply.givesPixels |= top == 0 && field->kind == FieldSummary::Kind::Bytes && !field->sizes.empty();
            }
        if (site.draft.properties.at("data.train").isNull()) {
            site.draft.properties.setAt("data.train", list);
            reading.samples = summary.samples;
        } else {
            noteLeftOut(site.draft, "", "source: " + list);
        }
        if (const wire::Layer* test = reading.wiring.testData; test && test->type() == "HDF5Data")
            site.draft.properties.setAt("data.validation", hdf5List(reading.file, test->hdf5_data_param().source()));
    } catch (const Error& fault) {
        supply.fault = fault.message();
        site.draft.note(ImportNote::Kind::Dropped, "", fault.message());
    }
}

template <class Old>
void takeOldTransform(const Old& old, wire::Transform& transform)
{
    if (old.has_scale())
        transform.set_scale(old.scale());
    if (old.has_mean_file())
        transform.set_mean_file(old.mean_file());
    if (old.has_crop_size())
        transform.set_crop_size(old.crop_size());
    if (old.has_mirror())
        transform.set_mirror(old.mirror());
}

std::optional<Tensor> meanImage(const Site& site, const std::string& path)
{
    const auto found = findBeside(site.reading.file, path);
    wire::Array array;
    if (!found || !array.ParseFromString(readFile(*found, 1 << 28)))
        return std::nullopt;
    Tensor mean = tensorOf(array);
    if (mean.sizes().size() == 4 && mean.sizes().front() == 1)
        mean.resize(Sizes(mean.sizes().begin() + 1, mean.sizes().end()));
    return mean.sizes().size() == 3 ? std::optional(std::move(mean)) : std::nullopt;
}

/// Nothing where only a guess is left.
std::optional<std::int64_t> channelsOf(const Site& site, const Supply& supply)
{
    const wire::Transform& transform = supply.transform;
    if (supply.mean)
        return supply.mean->sizes().front();
    if (transform.mean_value_size() > 1)
        return transform.mean_value_size();
    if (site.step.type() == "ImageData")
        return site.layer.image_data_param().is_color() ? 3 : 1;
    if (transform.force_gray() || transform.force_color())
        return transform.force_gray() ? 1 : 3;
    for (const Step* reader : site.step.tops.front()->readers)
        if (reader->type() == "Convolution" && !reader->layer->blobs().empty())
            if (const Sizes sizes = tensorOf(reader->layer->blobs(0)).sizes(); sizes.size() == 4)
                return sizes[1] * reader->layer->convolution_param().group();
    return std::nullopt;
}

/// Databases, lists of images, and the data layers of Python and of forks. They give a sample, then its labels.
void supplyRecords(Site& site, Supply& supply)
{
    const wire::Layer& layer = site.layer;
    const wire::ImageList& list = layer.image_data_param();
    const wire::Memory& memory = layer.memory_data_param();
    wire::Transform& transform = supply.transform = layer.transform_param();
    takeOldTransform(layer.data_param(), transform);
    takeOldTransform(list, transform);
    supply.givesPixels = layer.has_transform_param() || layer.has_data_param() || layer.has_image_data_param();
    supply.mean = meanImage(site, transform.mean_file());
    site.reading.batchSize = layer.has_image_data_param()
                                 ? list.batch_size()
                                 : std::max(layer.data_param().batch_size(), memory.batch_size());

    std::ranges::fill(supply.sizes, Sizes{1});
    const std::int64_t crop = transform.crop_size();
    const auto channels = channelsOf(site, supply);
    std::optional<Sizes>& sample = supply.sizes.front() = std::nullopt;
    if (crop > 0)
        sample = Sizes{memory.channels() > 0 ? memory.channels() : channels.value_or(3), crop, crop};
    else if (layer.has_memory_data_param())
        sample = Sizes{memory.channels(), memory.height(), memory.width()};
    else if (list.new_height() > 0 && list.new_width() > 0)
        sample = Sizes{channels.value_or(3), list.new_height(), list.new_width()};
    else if (supply.mean)
        sample = supply.mean->sizes();

    if (crop > 0 && !channels && site.draft.options().inputShapes.empty())
        site.draft.note(ImportNote::Kind::Assumed, "", NL_TR("Import", "The images are taken to have 3 channels."));
    if (crop > 0) {
        site.draft.properties.setAt("data.fit", "crop");
        noteNearest(site.draft, "", "crop_size", "data.fit: crop");
    }
    if (transform.mirror())
        site.draft.properties.setAt("data.augment.flip", true);
    site.draft.note(
        ImportNote::Kind::Dropped, "",
        NL_TR("Import", "Netloom does not read the data of {name}, a {type} layer. Choose data to train on.")
            .withName("name", site.step.name())
            .with("type", site.step.type()));
}

/// Caffe subtracts the mean from pixels of 0–255 and then scales them. Ours arrive at 0–1.
void standardise(Site& site, const Supply& supply, const Term& input)
{
    const wire::Transform& transform = supply.transform;
    std::vector<double> means(transform.mean_value().begin(), transform.mean_value().end());
    if (supply.mean) {
        const std::span<const float> cells = supply.mean->values<float>();
        const std::int64_t area = supply.mean->elements() / supply.mean->sizes().front();
        for (auto start = cells.begin(); start != cells.end(); start += area)
            means.push_back(std::accumulate(start, start + area, 0.0) / double(area));
    } else if (transform.has_mean_file()) {
        means = {brightest / 2};
        site.draft.note(ImportNote::Kind::Dropped, input.layer, notBeside(transform.mean_file()));
    }
    for (double& mean : means)
        mean = asTyped(float(mean / brightest));
    if (!means.empty())
        site.draft.set(input.layer, "mean", means.size() == 1 ? Value(means.front()) : Value::arrayOf(means));
    if (transform.has_mean_file())
        noteNearest(site.draft, input.layer, "mean_file", "mean");
    if (const double deviation = 1 / (brightest * transform.scale()); std::abs(deviation - 1) > 1e-5)
        site.draft.set(input.layer, "std", asTyped(float(deviation)));
    site.draft.note(ImportNote::Kind::Assumed, input.layer,
                    NL_TR("Import", "{layer} takes pixels from 0 to 1, and its mean and std turn them into the numbers "
                                    "that Caffe made of pixels from 0 to 255."));
}

bool isOnlyTarget(const Blob& blob)
{
    return std::ranges::all_of(blob.readers,
                               [&](const Step* reader) { return isLoss(*reader) && reader->bottoms.front() != &blob; });
}

/// Whether it ends up as class numbers or token ids.
bool holdsIndices(const Blob& first)
{
    std::vector<const Blob*> open{&first};
    while (!open.empty()) {
        const Blob* blob = open.back();
        open.pop_back();
        for (const Step* reader : blob->readers) {
            const std::string& type = reader->type();
            if (type == "Embed" || (type == "SoftmaxWithLoss" && reader->bottoms.front() != blob))
                return true;
            const bool onlyMoves = type == "Slice" || type == "Reshape" || type == "Flatten" || type == "Permute";
            if (onlyMoves && reader->bottoms.size() == 1)
                open.insert(open.end(), reader->tops.begin(), reader->tops.end());
        }
    }
    return false;
}

/// Where a Permute comes first, the roles are those that it puts in Caffe's usual order.
std::string axesOf(const Blob& blob, std::size_t rank)
{
    std::string usual = usualAxes(rank);
    if (blob.readers.size() != 1)
        return usual;
    const Step& reader = *blob.readers.front();
    if (reader.type() == "Embed")
        return rank == 1 ? "T" : usualAxes(rank + 1).erase(0, 1);
    const auto& order = reader.layer->permute_param().order();
    std::string axes(usual.size(), ' ');
    for (int place = 1; place < order.size() && place <= std::ssize(usual); ++place)
        if (order[place] >= 1 && order[place] <= usual.size())
            axes[order[place] - 1] = usual[place - 1];
    return areRoles(axes) ? axes : usual;
}

Sizes sizesOf(const Site& site, const Supply& supply, std::size_t top)
{
    try {
        Sizes sizes = site.draft.inputSizes(site.step.tops[top]->name, supply.sizes[top], "1,28,28");
        return sizes.empty() ? Sizes{1} : sizes;
    } catch (const MissingInputShape& missing) {
        if (supply.fault.empty())
            throw;
        throw MissingInputShape(
            NL_TR("Import", "{first} {second}").with("first", supply.fault).with("second", missing.message()));
    }
}

} // namespace

void readData(Site& site)
{
    Supply supply;
    supply.sizes.resize(site.step.tops.size());
    if (site.step.type() == "Input")
        supplyDeclared(site, site.layer.input_param().shape(), supply);
    else if (site.step.type() == "DummyData")
        supplyDummies(site, supply);
    else if (site.step.type() == "HDF5Data")
        supplyHdf5(site, supply);
    else
        supplyRecords(site, supply);

    for (std::size_t top = 0; top < site.step.tops.size(); ++top) {
        Blob& blob = *site.step.tops[top];
        if (isOnlyTarget(blob) && !blob.isOutput && (site.reading.wiring.steps.size() > 1 || top > 0))
            continue;
        const Sizes sizes = sizesOf(site, supply, top);
        const std::string axes = axesOf(blob, sizes.size());
        blob.term = {.layer = site.draft.addInput(blob.name, {sizes, axes}, holdsIndices(blob)), .axes = axes};
        if (supply.givesPixels && top == 0 && !holdsIndices(blob))
            standardise(site, supply, blob.term);
        blob.term.shape = site.draft.shapeOf(blob.term.layer);
        const bool hasColours = sizes.size() == 3 && sizes.front() == 3;
        if (hasColours && (site.reading.sources.hasWeights || supply.transform.mean_value_size() == 3))
            site.draft.note(ImportNote::Kind::Assumed, blob.term.layer,
                            NL_TR("Import", "{layer} keeps the file's order of channels. Caffe's images are usually "
                                            "BGR, but Netloom reads image files as RGB."));
    }
}

} // namespace netloom::caffe
