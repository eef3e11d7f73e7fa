#include "checkup/Checks.h"
#include "devices/SelfTest.h"

namespace netloom::checkup {
namespace {

/// A float32 sum of n terms is off by about √n roundings, and the longest here has 35,000. TF32 would be off by more.
constexpr double longSumTolerance = 1e-4;
/// Ten roundings of a bfloat16.
constexpr double bfloat16Tolerance = 2e-2;

Operand batch(Sizes sizes, std::string axes, DataType type = DataType::Float32)
{
    return {.shape = {.sizes = std::move(sizes), .axes = std::move(axes)}, .type = type, .samples = trial::samples};
}

Operand flat(std::int64_t count, DataType type = DataType::Float32)
{
    return {.shape = {.sizes = {count}, .axes = "C"}, .type = type};
}

/// The self-test's cases, and each of its convolutions that cuDNN fuses with a ReLU.
std::vector<OpCase> smallCases()
{
    std::vector<OpCase> cases = opCases();
    for (OpCase opCase : opCases()) {
        if (opCase.name == "Conv, 3×3" || opCase.name == "Conv, one channel" || opCase.name == "Conv, along T") {
            opCase.name += ", fused with ReLU";
            opCase.request.ops.emplace_back(op::Activation{});
            cases.push_back(std::move(opCase));
        }
    }
    return cases;
}

/// Those whose batch can grow: the table of varying lengths has room for three samples only.
std::vector<OpCase> casesWithSamples(std::int64_t samples)
{
    std::vector<OpCase> cases;
    for (auto [name, request] : smallCases()) {
        if (request.inputs.front().samples != trial::samples || std::ranges::any_of(request.inputs, &Operand::varies))
            continue;
        for (Operand& input : request.inputs)
            input.samples = input.samples == trial::samples ? samples : input.samples;
        if (request.output.samples == trial::samples)
            request.output.samples = samples;
        cases.push_back({.name = name + ", " + std::to_string(samples) + " samples", .request = std::move(request)});
    }
    return cases;
}

/// The ops in which threads share a row, with rows of several warps and a part of one.
std::vector<OpCase> casesWithChannels(std::int64_t channels)
{
    std::vector<OpCase> cases;
    const auto add = [&](const op::Any& op, const std::vector<Operand>& inputs, const Operand& output, bool learns) {
        KernelRequest request{.ops = {op}, .inputs = inputs, .output = output, .training = true};
        for (const Operand& input : inputs)
            request.wantsGradient.push_back(learns && input.type != DataType::Int32);
        cases.push_back({.name = std::string(op::name(op)) + ", " + std::to_string(channels) + " channels",
                         .request = std::move(request)});
    };
    constexpr std::int64_t steps = 41;
    const Operand rows = batch({steps, channels}, "TC");
    const Operand each = flat(channels);
    const Operand labels = batch({steps}, "T", DataType::Int32);
    const Operand sum = flat(1, DataType::Float64);
    add(op::Softmax{}, {rows}, rows, true);
    add(op::LayerNorm{}, {rows, each, each}, rows, true);
    add(op::GroupNorm{.groups = 2}, {rows, each, each}, rows, true);
    add(op::BatchNorm{}, {rows, each, each, each, each}, rows, true);
    add(op::GlobalPool{.reduction = op::Reduction::Max}, {rows}, batch({channels}, "C"), true);
    add(op::Lookup{}, {labels, flat(trial::indexLimit * channels)}, rows, true);
    add(op::Attention{.heads = 2, .dropout = trial::DropRate}, {batch({steps, 3 * channels}, "TC")}, rows, true);
    add(op::Loss{.divisor = trial::Divisor}, {rows, labels}, sum, true);
    add(op::Metric{}, {rows, rows}, sum, false);
    return cases;
}

void addChecks(Checks& checks, const std::vector<OpCase>& cases, double tolerance, const std::string& suffix,
               const Tuning& tuning)
{
    for (const OpCase& opCase : cases) {
        const auto run = [=](Rig& rig, Finding& finding) {
            Backend& backend = *rig.gpu().backends.front();
            Tuning possible = tuning;
            possible.bf16 &= backend.bfloat16Obstacle().empty();
            const SelfTestResult result = testOp(backend, opCase, possible, tolerance);
            if (result.reason.empty())
                finding.add({.what = "error", .error = result.error, .tolerance = tolerance, .where = result.rung});
            else
                finding.fail(result.reason.english() + " (" + result.rung + ")");
        };
        checks.push_back({.name = opCase.name + suffix, .run = run});
    }
}

void addChecks(Checks& checks, const std::vector<OpCase>& cases, double tolerance)
{
    addChecks(checks, cases, tolerance, "", {});
    addChecks(checks, cases, tolerance, ", deterministic", {.deterministic = true});
}

} // namespace

Checks opChecks(bool /*quick*/)
{
    Checks checks;
    addChecks(checks, smallCases(), selfTestTolerance);
    addChecks(checks, smallCases(), selfTestTolerance, ", no workspace", {.deterministic = true, .workspaceBytes = 0});
    std::vector<OpCase> products = opCases();
    std::erase_if(products, [](const OpCase& one) {
        return !one.name.starts_with("Conv") && !one.name.starts_with("Linear") && !one.name.starts_with("Attention");
    });
    addChecks(checks, products, bfloat16Tolerance, ", bfloat16", {.bf16 = true});
    return checks;
}

Checks largeOpChecks(bool quick)
{
    Checks checks;
    addChecks(checks, casesWithSamples(quick ? 5 : 1001), longSumTolerance);
    addChecks(checks, casesWithChannels(quick ? 34 : 1002), longSumTolerance);
    return checks;
}

} // namespace netloom::checkup
