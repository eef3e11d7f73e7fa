#include "exchange/Floats.h"
#include "exchange/caffe/Reading.h"

#include <algorithm>
#include <cmath>

/// Activations, norms without parameters, merges cell by cell, and losses.
namespace netloom::caffe {
namespace {

Term activated(const Site& site, const Term& input, const std::string& function, const std::string& suffix)
{
    return site.add("Activation", {input}, Value::object({{"function", function}}), suffix);
}

Result readActivation(Site& site)
{
    const Term input = site.input();
    if (const std::string function = activationOf(site.layer); !function.empty())
        return site.add("Activation", {input}, Value::object({{"function", function}, {"slope", slopeOf(site.layer)}}));
    if (site.step.type() != "ELU" || !isScalable(input))
        return std::nullopt;
    const double alpha = site.layer.elu_param().alpha();
    const Term curve = site.scaled(activated(site, input, "elu", "_elu"), alpha, 0, "_alpha");
    return site.add("Add", {curve, site.scaled(activated(site, input, "relu", "_relu"), 1 - alpha, 0, "_rest")});
}

Result readPower(Site& site)
{
    const wire::Power& power = site.layer.power_param();
    Term input = site.input();
    const bool isPlain = power.scale() == 1 && power.shift() == 0;
    if (power.power() != 1 && power.power() != 2 && power.power() != 3)
        return std::nullopt;
    const Blob* bottom = site.step.bottoms.empty() ? nullptr : site.step.bottoms.front();
    const bool followsInput = input.shape && bottom->producer->bottoms.empty() && bottom->readers.size() == 1 &&
                              !bottom->isOutput && !site.draft.attributesOf(input.layer).has("std") &&
                              !site.draft.attributesOf(input.layer).has("mean");
    if (power.power() == 1 && !isPlain && followsInput && power.scale() > 0) {
        site.draft.set(input.layer, "mean", power.shift() == 0 ? Value() : asTyped(-power.shift() / power.scale()));
        site.draft.set(input.layer, "std", power.scale() == 1 ? Value() : asTyped(1 / power.scale()));
        return input;
    }
    if (!isPlain && !isScalable(input))
        return std::nullopt;
    const Term base = site.scaled(input, power.scale(), power.shift(), power.power() == 1 ? "" : "_base");
    return power.power() == 1 ? base : site.add("Multiply", std::vector(std::size_t(power.power()), base));
}

Result readDropout(Site& site)
{
    return site.add("Dropout", {site.input()},
                    Value::object({{"rate", asTyped(site.layer.dropout_param().dropout_ratio())}}));
}

Result readSoftmax(Site& site)
{
    const char role = site.input().role(site.layer.softmax_param().axis());
    if (!role)
        return std::nullopt;
    Step* next = site.follower();
    const bool isLog = next && next->type() == "Log" && next->layer->log_param().base() == -1 &&
                       next->layer->log_param().scale() == 1 && next->layer->log_param().shift() == 0;
    if (isLog) {
        const Site log{site.reading, site.draft, *next, site.absorb(*next)};
        return log.add("Softmax", {site.withChannelsAt(site.input(), role)}, Value::object({{"log", true}}));
    }
    // Such a loss takes the logits instead, which leaves the probabilities as an output.
    const auto takesLogits = [](const Step* reader) { return reader->type() == "MultinomialLogisticLoss"; };
    for (Blob* top : site.step.tops)
        top->isOutput |= !top->readers.empty() && std::ranges::all_of(top->readers, takesLogits);
    return site.add("Softmax", {site.withChannelsAt(site.input(), role)});
}

Result readLrn(Site& site)
{
    const wire::Lrn& lrn = site.layer.lrn_param();
    if (lrn.norm_region() != wire::Lrn::ACROSS_CHANNELS)
        return std::nullopt;
    return site.add("LRN", {site.withChannelsAt(site.input(), site.input().role(1))},
                    Value::object({{"size", lrn.local_size()},
                                   {"alpha", asTyped(lrn.alpha())},
                                   {"beta", asTyped(lrn.beta())},
                                   {"k", asTyped(lrn.k())}}));
}

Result readMvn(Site& site)
{
    const wire::Mvn& mvn = site.layer.mvn_param();
    if (mvn.across_channels())
        return std::nullopt;
    const Term input = site.withChannelsAt(site.input(), site.input().role(1));
    if (!mvn.normalize_variance())
        return site.add("Subtract", {input, site.add("GlobalAvgPool", {input}, Value::object(), "_mean")});
    Term result = site.add("InstanceNorm", {input}, Value::object({{"epsilon", 1e-9}}));
    noteNearest(site.draft, result.layer, "MVN", "InstanceNorm");
    return result;
}

Result readEltwise(Site& site)
{
    const wire::Eltwise& eltwise = site.layer.eltwise_param();
    const std::size_t count = site.step.bottoms.size();
    std::vector<float> factors(eltwise.coeff().begin(), eltwise.coeff().end());
    if (factors.empty())
        factors.assign(count, 1);
    if (factors.size() != count)
        return std::nullopt;
    const auto occurs = [&](float factor) { return std::size_t(std::ranges::count(factors, factor)); };
    const auto isShare = [&](float factor) { return std::abs(double(factor) * double(count) - 1) < 1e-6; };
    const std::string type = eltwise.operation() == wire::Eltwise::PROD  ? "Multiply"
                             : eltwise.operation() == wire::Eltwise::MAX ? "Maximum"
                             : occurs(1) == count                        ? "Add"
                             : occurs(1) == 1 && occurs(-1) == count - 1 ? "Subtract"
                             : std::ranges::all_of(factors, isShare)     ? "Average"
                                                                         : "";
    if (type.empty() && !std::ranges::all_of(site.step.bottoms, isScalable, &Blob::term))
        return std::nullopt;
    std::vector<Term> inputs;
    for (std::size_t port = 0; port < count; ++port) {
        const Term input = site.renamed(site.input(port), site.input().axes);
        inputs.push_back(type.empty() ? site.scaled(input, factors[port], 0, "_coeff") : input);
    }
    if (type == "Subtract")
        std::swap(inputs.front(), inputs[std::ranges::find(factors, 1) - factors.begin()]);
    return site.add(type.empty() ? "Add" : type, inputs);
}

/// Of squeeze-and-excitation networks: a · x + y.
Result readAxpy(Site& site)
{
    return site.add("Add",
                    {site.add("Multiply", {site.input(1), site.input(0)}, Value::object(), "_scaled"), site.input(2)});
}

/// Our losses are means, so what Caffe does not divide by goes into the weight.
Term addLoss(const Site& site, const std::string& type, const Term& prediction, double scale)
{
    const double weight = site.layer.loss_weight().empty() ? 1 : asTyped(site.layer.loss_weight(0));
    Value attributes = Value::object({{"weight", asTyped(float(weight * scale))}});
    std::vector<Term> inputs{prediction};
    Term target = site.input(1);
    if (target.layer.empty() && site.step.bottoms.size() > 1) {
        attributes.set("target", site.step.bottoms[1]->name);
    } else if (target.shape && prediction.shape) {
        // Caffe asks only for as many numbers.
        const Shape wanted = type == "CrossEntropyLoss" ? prediction.shape->without('C') : *prediction.shape;
        if (*target.shape != wanted && target.shape->elements() == wanted.elements() && wanted.elements() > 1)
            target =
                site.add("Reshape", {target},
                         Value::object({{"shape", Value::arrayOf(wanted.sizes)}, {"axes", wanted.axes}}), "_target");
    }
    inputs.push_back(target);
    Term result = site.add(type, inputs, attributes);
    if (site.layer.loss_param().has_ignore_label())
        noteLeftOut(site.draft, result.layer, "ignore_label");
    return result;
}

/// How many of a sample's terms Caffe sums up where we take their mean. `shape` has one cell for each.
double summed(const Site& site, const std::optional<Shape>& shape, wire::Loss::Divisor usual)
{
    const wire::Loss& loss = site.layer.loss_param();
    const wire::Loss::Divisor divisor = loss.has_normalization() ? loss.normalization()
                                        : !loss.has_normalize()  ? usual
                                        : loss.normalize()       ? wire::Loss::VALID
                                                                 : wire::Loss::BATCH_SIZE;
    if (divisor == wire::Loss::VALID || divisor == wire::Loss::FULL)
        return 1;
    if (!shape)
        site.draft.note(ImportNote::Kind::Assumed, "",
                        NL_TR("Import", "The size of what {name} compares is unknown, so its weight takes it for 1.")
                            .withName("name", site.step.name()));
    const std::int64_t samples = divisor == wire::Loss::NONE ? std::max<std::int64_t>(site.reading.batchSize, 1) : 1;
    return double(shape ? shape->elements() : 1) * double(samples);
}

/// Where an earlier mistake hides the shape, a Dense layer still tells it.
std::optional<Shape> likelyShape(const Site& site)
{
    const Term input = site.input();
    if (input.shape || input.layer.empty() || input.axes != "C" || site.draft.typeOf(input.layer) != "Dense")
        return input.shape;
    return Shape{{site.draft.attributesOf(input.layer)["units"].integer()}, "C"};
}

Term addCrossEntropy(const Site& site, const Term& logits, wire::Loss::Divisor usual)
{
    const auto positions = logits.shape ? std::optional(logits.shape->without('C')) : std::nullopt;
    return addLoss(site, "CrossEntropyLoss", logits, summed(site, positions, usual));
}

Result readSoftmaxLoss(Site& site)
{
    const char role = site.input().role(site.layer.softmax_param().axis());
    if (!role)
        return std::nullopt;
    return addCrossEntropy(site, site.withChannelsAt(site.input(), role), wire::Loss::VALID);
}

/// It takes probabilities, so the loss goes beside their Softmax.
Result readLogisticLoss(Site& site)
{
    const Term input = site.input();
    if (input.layer.empty() || site.draft.typeOf(input.layer) != "Softmax" ||
        site.draft.attributesOf(input.layer).has("log") || site.draft.inputsOf(input.layer).empty())
        return std::nullopt;
    const Term logits{site.draft.inputsOf(input.layer).front(), input.axes, input.shape};
    return addCrossEntropy(site, logits, wire::Loss::VALID);
}

Result readSigmoidLoss(Site& site)
{
    return addLoss(site, "BinaryCrossEntropyLoss", site.input(),
                   summed(site, likelyShape(site), wire::Loss::BATCH_SIZE));
}

Result readEuclideanLoss(Site& site)
{
    return addLoss(site, "MSELoss", site.input(), summed(site, likelyShape(site), wire::Loss::BATCH_SIZE) / 2);
}

} // namespace

Value slopeOf(const wire::Layer& layer)
{
    const float slope = layer.type() == "AbsVal" ? -1 : layer.relu_param().negative_slope();
    return slope == 0 ? Value() : Value(asTyped(slope));
}

std::string activationOf(const wire::Layer& layer)
{
    static const std::map<std::string, std::string> plain{
        {"Sigmoid", "sigmoid"}, {"TanH", "tanh"}, {"BNLL", "softplus"}, {"ReLU6", "relu6"}, {"Mish", "mish"}};
    const std::string& type = layer.type();
    if (type == "ReLU" || type == "AbsVal")
        return slopeOf(layer).isNull() ? "relu" : "leaky_relu";
    if (type == "ELU" && layer.elu_param().alpha() == 1)
        return "elu";
    if (type == "Swish" && layer.swish_param().beta() == 1)
        return "silu";
    if (type == "Clip" && layer.clip_param().min() == 0 && layer.clip_param().max() == 6)
        return "relu6";
    return plain.contains(type) ? plain.at(type) : "";
}

Readers pointwiseReaders()
{
    Readers readers{{"Power", {readPower}}, {"Dropout", {readDropout}},           {"Softmax", {readSoftmax}},
                    {"LRN", {readLrn}},     {"Eltwise", {readEltwise, SIZE_MAX}}, {"MVN", {readMvn}},
                    {"Axpy", {readAxpy, 3}}};
    for (const char* type : {"ReLU", "ReLU6", "Sigmoid", "TanH", "BNLL", "Mish", "ELU", "Swish", "Clip", "AbsVal"})
        readers[type] = {readActivation};
    return readers;
}

Readers lossReaders()
{
    return {{"SoftmaxWithLoss", {readSoftmaxLoss, 2}},
            {"MultinomialLogisticLoss", {readLogisticLoss, 2}},
            {"SigmoidCrossEntropyLoss", {readSigmoidLoss, 2}},
            {"EuclideanLoss", {readEuclideanLoss, 2}}};
}

} // namespace netloom::caffe
