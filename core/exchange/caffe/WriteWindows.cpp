#include "exchange/caffe/Writing.h"

/// Caffe pads both ends alike. Where we do not, a window is padded by a stride more, and its spare results are cut off.
namespace netloom::caffe {
namespace {

/// Channels first, and at least two axes after them: only convolution takes another number.
std::string imageAxes(const Window& window)
{
    std::string axes = "C";
    for (const WindowAxis& axis : window)
        axes += axis.role;
    return axes.size() == 2 ? axes + "x" : axes;
}

Sizes each(const Window& window, std::int64_t WindowAxis::* setting)
{
    Sizes sizes;
    for (const WindowAxis& axis : window)
        sizes.push_back(axis.*setting);
    if (sizes.size() == 1)
        sizes.push_back(WindowAxis().*setting);
    return sizes;
}

bool isUniform(const Sizes& sizes)
{
    return std::ranges::count(sizes, sizes.front()) == std::ssize(sizes);
}

/// Takes `before` as the padding.
void setWindow(wire::Convolution& conv, const Window& window)
{
    const auto set = [&](auto& list, std::int64_t WindowAxis::* setting, bool isNeeded = false) {
        const Sizes sizes = each(window, setting);
        // OpenCV takes a single number for two axes.
        if (!isUniform(sizes) || sizes.size() > 2)
            list.Add(sizes.begin(), sizes.end());
        else if (isNeeded || sizes.front() != WindowAxis().*setting)
            list.Add(std::uint32_t(sizes.front()));
    };
    set(*conv.mutable_kernel_size(), &WindowAxis::kernel, true);
    set(*conv.mutable_stride(), &WindowAxis::stride);
    set(*conv.mutable_pad(), &WindowAxis::before);
    set(*conv.mutable_dilation(), &WindowAxis::dilation);
}

Held convolved(Place& place, const std::string& type, const Held& input, const Window& window, std::int64_t filters,
               std::int64_t groups, const std::string& part = "", const std::string& suffix = "")
{
    wire::Layer& layer = place.add(type, {input.blob}, suffix);
    wire::Convolution& conv = *layer.mutable_convolution_param();
    conv.set_num_output(filters);
    setWindow(conv, window);
    if (groups > 1)
        conv.set_group(groups);
    place.addParameter(layer, part + "weight", conv.mutable_weight_filler(), input.axes.size() + 1);
    if (!place.addParameter(layer, part + "bias", conv.mutable_bias_filler())) {
        conv.clear_bias_filler();
        conv.set_bias_term(false);
    }
    return {layer.top(0), input.axes, input.shape.with('C', filters)};
}

/// Each channel by itself, with weights of 1. A convolution then only pads, and a deconvolution repeats.
Held spread(Place& place, const std::string& type, const Held& input, const Window& window, const std::string& suffix)
{
    wire::Layer& layer = place.add(type, {input.blob}, suffix);
    wire::Convolution& conv = *layer.mutable_convolution_param();
    const std::int64_t channels = input.shape.size('C');
    conv.set_num_output(channels);
    conv.set_group(channels);
    conv.set_bias_term(false);
    conv.mutable_weight_filler()->set_type("constant");
    conv.mutable_weight_filler()->set_value(1);
    setWindow(conv, window);
    Sizes sizes = each(window, &WindowAxis::kernel);
    sizes.insert(sizes.begin(), {channels, 1});
    place.addOnes(layer, sizes);
    Held result = input.in(layer);
    for (const WindowAxis& axis : window)
        result.shape = result.shape.with(axis.role, input.shape.size(axis.role) * axis.stride + 2 * axis.before);
    return result;
}

/// Keeps the layer's own sizes, from these places on.
Held trimmed(Place& place, Held held, const Window& window, const Sizes& starts)
{
    for (std::size_t axis = 0; axis < window.size(); ++axis) {
        const char role = window[axis].role;
        held = place.sliced(held, role, starts[axis], starts[axis] + place.shape().size(role));
    }
    return held;
}

Held writeConvolution(Place& place)
{
    const op::Conv& conv = place.op<op::Conv>();
    const Held input = place.arranged(place.input(), imageAxes(conv.window));
    Window window = conv.window;
    Sizes starts;
    for (WindowAxis& axis : window) {
        const std::int64_t size = input.shape.size(axis.role);
        axis.after = axis.before;
        starts.push_back(axis.outputSize(size) < place.shape().size(axis.role) ? 1 : 0);
        axis.after = axis.before += starts.back() * axis.stride;
    }
    const bool isSeparable = place.layer.type->name == "SeparableConv2D";
    const std::int64_t filters = place.shape().size('C');
    Held result = isSeparable
                      ? convolved(place, "Convolution", input, window, conv.groups * place["multiplier"].integer(),
                                  conv.groups, "depthwise.", "_depthwise")
                      : convolved(place, "Convolution", input, window, filters, conv.groups);
    if (isSeparable)
        result = convolved(place, "Convolution", result, Window(2), filters, 1, "pointwise.");
    for (const WindowAxis& axis : window)
        result.shape = result.shape.with(axis.role, axis.outputSize(input.shape.size(axis.role)));
    return trimmed(place, activated(place, result), window, starts);
}

Held writeTransposed(Place& place)
{
    const op::ConvTranspose& conv = place.op<op::ConvTranspose>();
    Held input = place.arranged(place.input(), imageAxes(conv.window));
    Window window = conv.window;
    // The op's window leaves out any output padding of a stride or more.
    for (WindowAxis& axis : window)
        axis.after = (input.shape.size(axis.role) - 1) * axis.stride + axis.reach() - axis.before -
                     place.shape().size(axis.role);
    if (window.size() > 2 || std::ranges::max(each(window, &WindowAxis::dilation)) > 1)
        place.noteBeyondOpenCv();
    // Cells beyond the last window hold only the bias. Further cells of zeros in the input bring them about.
    if (std::ranges::any_of(window, [](const WindowAxis& axis) { return axis.after < 0; })) {
        Window margins;
        for (WindowAxis& axis : window) {
            margins.push_back(
                {.role = axis.role, .before = std::max<std::int64_t>(axis.stride - 1 - axis.after, 0) / axis.stride});
            axis.before += margins.back().before * axis.stride;
            axis.after += margins.back().before * axis.stride;
        }
        input = spread(place, "Convolution", input, margins, "_pad");
    }
    Sizes starts;
    for (WindowAxis& axis : window) {
        starts.push_back(std::max<std::int64_t>(axis.before - axis.after, 0));
        axis.before -= starts.back();
    }
    Held result = convolved(place, "Deconvolution", input, window, place.shape().size('C'), conv.groups);
    for (const WindowAxis& axis : window)
        result.shape = result.shape.with(axis.role, (input.shape.size(axis.role) - 1) * axis.stride + axis.reach() -
                                                        2 * axis.before);
    return trimmed(place, activated(place, result), window, starts);
}

Held pooled(Place& place, const Held& input, const Window& window, bool isMax)
{
    wire::Layer& layer = place.add("Pooling", {input.blob});
    wire::Pooling& pool = *layer.mutable_pooling_param();
    pool.set_pool(isMax ? wire::Pooling::MAX : wire::Pooling::AVE);
    const Sizes kernel = each(window, &WindowAxis::kernel);
    const Sizes stride = each(window, &WindowAxis::stride);
    const Sizes padding = each(window, &WindowAxis::before);
    if (isUniform(kernel) && isUniform(stride) && isUniform(padding)) {
        pool.set_kernel_size(kernel[0]);
        pool.set_stride(stride[0]);
        if (padding[0] > 0)
            pool.set_pad(padding[0]);
    } else {
        pool.set_kernel_h(kernel[0]);
        pool.set_kernel_w(kernel[1]);
        pool.set_stride_h(stride[0]);
        pool.set_stride_w(stride[1]);
        pool.set_pad_h(padding[0]);
        pool.set_pad_w(padding[1]);
    }
    Held result = input.in(layer);
    for (const WindowAxis& axis : window)
        result.shape = result.shape.with(axis.role, axis.outputSize(input.shape.size(axis.role)));
    return result;
}

/// What the average over a window divides by, along one axis.
std::int64_t divisor(const WindowAxis& axis, std::int64_t size, std::int64_t number, bool countsPadding)
{
    const std::int64_t start = number * axis.stride - axis.before;
    return countsPadding ? std::min(start + axis.kernel, size + axis.after) - start
                         : std::min(start + axis.kernel, size) - std::max<std::int64_t>(start, 0);
}

/// Caffe's pools round up, and their averages count the padding.
Held writePool(Place& place)
{
    const op::Pool& pool = place.op<op::Pool>();
    const bool isMax = pool.reduction == op::Reduction::Max;
    Held input = place.arranged(place.input(), imageAxes(pool.window));
    Window window;
    Sizes starts;
    for (const WindowAxis& ours : pool.window) {
        const std::int64_t size = input.shape.size(ours.role);
        const std::int64_t count = place.shape().size(ours.role);
        const auto fits = [&](std::int64_t start) {
            WindowAxis theirs = ours;
            theirs.after = theirs.before += start * ours.stride;
            theirs.roundUp = true;
            // OpenCV fails on a window that is larger than all there is.
            theirs.kernel = std::min(theirs.kernel, size + 2 * theirs.before);
            bool isSame = theirs.before < theirs.kernel && theirs.outputSize(size) >= start + count;
            for (const std::int64_t number : {std::int64_t(0), count - 1})
                isSame &= isMax ||
                          divisor(ours, size, number, pool.countPadding) == divisor(theirs, size, number + start, true);
            if (isSame) {
                window.push_back(theirs);
                starts.push_back(start);
            }
            return isSame;
        };
        if (!fits(0) && !fits(1))
            place.refuseSetting(isMax || pool.countPadding ? "padding" : "count_padding");
        // Without padding, cutting the input spares Caffe a last window, which could even be empty.
        if (const std::int64_t used = (count - 1) * ours.stride + ours.kernel; window.back().before == 0 && used < size)
            input = place.sliced(input, ours.role, 0, used);
    }
    return trimmed(place, pooled(place, input, window, isMax), window, starts);
}

Held writeGlobalPool(Place& place)
{
    Held input = place.channelsFirst(place.input());
    const std::int64_t channels = input.shape.size('C');
    if (input.shape.elements() == channels)
        return input;
    if (input.axes.size() != 3)
        input = place.reshaped(input, {{channels, input.shape.elements() / channels, 1}, "Cxy"}, "_shape");
    wire::Layer& layer = place.add("Pooling", {input.blob});
    const bool isMax = place.layer.type->name == "GlobalMaxPool";
    layer.mutable_pooling_param()->set_pool(isMax ? wire::Pooling::MAX : wire::Pooling::AVE);
    layer.mutable_pooling_param()->set_global_pooling(true);
    return {layer.top(0), "Cxy", place.shape()};
}

/// Windows of one cell along the axes that settings "by axis" go by.
Window spatialWindow(const Place& place)
{
    const std::string axes = place.input().shape.ordered("DHW").axes;
    Window window;
    for (const char role : axes.empty() ? std::string("T") : axes)
        window.push_back({.role = role});
    return window;
}

Held writeAdaptivePool(Place& place)
{
    Window window = spatialWindow(place);
    for (WindowAxis& axis : window) {
        const std::int64_t size = place.input().shape.size(axis.role);
        if (size % place.shape().size(axis.role) != 0 || window.size() > 2)
            place.refuseSetting("size");
        axis.kernel = axis.stride = size / place.shape().size(axis.role);
    }
    return pooled(place, place.arranged(place.input(), imageAxes(window)), window, false);
}

Held writeUpsample(Place& place)
{
    if (place["mode"].text() != "nearest")
        place.refuseSetting("mode");
    Window window = spatialWindow(place);
    for (WindowAxis& axis : window)
        axis.kernel = axis.stride = place.shape().size(axis.role) / place.input().shape.size(axis.role);
    if (window.size() > 2)
        place.noteBeyondOpenCv();
    return spread(place, "Deconvolution", place.arranged(place.input(), imageAxes(window)), window, "");
}

/// The cells that Pad adds or Crop takes away before each spatial axis.
Sizes cellsBefore(const Place& place, const Window& window)
{
    Sizes before = place.layer.settings().perAxis("before");
    before.resize(window.size(), before.front());
    for (std::size_t axis = 0; axis < window.size(); ++axis)
        if (const char role = window[axis].role;
            place.layer.inputs.size() > 1 && !place.layer.settings().given("before"))
            before[axis] = std::abs(place.shape().size(role) - place.input().shape.size(role)) / 2;
    return before;
}

Held writePad(Place& place)
{
    if (place["mode"].text() != "zeros")
        place.refuseSetting("mode");
    Window window = spatialWindow(place);
    Sizes starts = cellsBefore(place, window);
    for (std::size_t axis = 0; axis < window.size(); ++axis) {
        const char role = window[axis].role;
        const std::int64_t after = place.shape().size(role) - place.input().shape.size(role) - starts[axis];
        window[axis].before = std::max(starts[axis], after);
        starts[axis] = window[axis].before - starts[axis];
    }
    const Held input = place.arranged(place.input(), imageAxes(window));
    return trimmed(place, spread(place, "Convolution", input, window, ""), window, starts);
}

Held writeCrop(Place& place)
{
    const Window window = spatialWindow(place);
    const Sizes before = cellsBefore(place, window);
    if (place.layer.inputs.size() == 1 || place.input().axes != "CHW" || place.input(1).axes != "CHW" ||
        window.size() != 2)
        return trimmed(place, place.input(), window, before);
    wire::Layer& layer = place.add("Crop", {place.input().blob, place.input(1).blob});
    layer.mutable_crop_param()->set_axis(2);
    layer.mutable_crop_param()->mutable_offset()->Add(before.begin(), before.end());
    return place.input().in(layer);
}

Held writeDense(Place& place)
{
    const std::int64_t units = place.shape().size('C');
    Held input = place.input();
    const bool isFlat = input.shape.elements() == input.shape.size('C');
    // Shared weights must have the same sizes in each layer.
    if (!isFlat && input.axes.size() == 3 && input.axes.front() == 'C' && !place.isShared())
        return activated(place, convolved(place, "Convolution", input, Window(2), units, 1));
    std::string axes = isFlat ? "" : input.axes;
    std::erase(axes, 'C');
    axes += 'C';
    if (!isFlat)
        input = place.arranged(input, axes);
    wire::Layer& layer = place.add("InnerProduct", {input.blob});
    wire::InnerProduct& dense = *layer.mutable_inner_product_param();
    dense.set_num_output(units);
    if (!isFlat)
        dense.set_axis(input.axis('C'));
    place.addParameter(layer, "weight", dense.mutable_weight_filler());
    if (!place.addParameter(layer, "bias", dense.mutable_bias_filler())) {
        dense.clear_bias_filler();
        dense.set_bias_term(false);
    }
    return activated(place, {layer.top(0), axes, place.shape()});
}

} // namespace

Writers windowWriters()
{
    Writers writers{{"Dense", writeDense},
                    {"DepthwiseConv2D", writeConvolution},
                    {"SeparableConv2D", writeConvolution},
                    {"Conv3D", writeConvolution},
                    {"ConvTranspose3D", writeTransposed},
                    {"GlobalAvgPool", writeGlobalPool},
                    {"GlobalMaxPool", writeGlobalPool},
                    {"AdaptiveAvgPool", writeAdaptivePool},
                    {"Upsample", writeUpsample},
                    {"Pad", writePad},
                    {"Crop", writeCrop}};
    for (const std::string rank : {"1D", "2D"})
        writers.insert({{"Conv" + rank, writeConvolution},
                        {"ConvTranspose" + rank, writeTransposed},
                        {"MaxPool" + rank, writePool},
                        {"AvgPool" + rank, writePool}});
    return writers;
}

} // namespace netloom::caffe
