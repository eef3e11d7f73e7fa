#include "checkup/Peer.h"

#include "base/Files.h"
#include "base/Json.h"
#include "checkup/Subjects.h"
#include "exchange/Export.h"
#include "layers/ModelSchema.h"
#include "resources/Resources.h"
#include "training/Setup.h"

#include <algorithm>

namespace netloom::checkup {
namespace {

/// What `compute_loss` takes, in order. The workloads' lengths are fixed, so PyTorch pays for no masks or packing.
Value feedsValue(const Model& model)
{
    Value feeds = Value::array();
    for (const GraphFeed& each : lowerWithLoss(model).feeds) {
        Sizes sizes = each.feed.shape.sizes;
        sizes.insert(sizes.begin(), modelSettings(model)["training.batch_size"].integer());
        feeds.append(Value::object({{"sizes", Value::arrayOf(sizes)}, {"classes", each.feed.classes}}));
    }
    return feeds;
}

} // namespace

std::string peerCheckName(std::string_view workloadName, const PeerMode& mode)
{
    return std::string(workloadName).append(", ").append(mode.name);
}

Job peerJob(const std::string& device, bool quick, const std::filesystem::path& folder)
{
    const std::filesystem::path script = folder / "time_pytorch.py";
    const std::filesystem::path plan = folder / "plan.json";
    Job job{.checks = {"PyTorch"}, .command = [=](std::size_t first) {
                return std::vector<std::string>{"python3", script, plan, std::to_string(first)};
            }};
    const ExportFormat& format = *std::ranges::find(exportFormats(), "pytorch", &ExportFormat::name);
    Value timings = Value::array();
    for (const std::string name : workloadNames) {
        const Model model = workload(name, quick);
        const std::filesystem::path code = folder / "exports" / (name + format.extension);
        writeFile(code, format.write(model).bytes);
        for (const PeerMode& mode : peerModes) {
            job.checks.push_back(peerCheckName(name, mode));
            timings.append(Value::object({{"name", job.checks.back()},
                                          {"code", code.string()},
                                          {"mode", mode.name},
                                          {"feeds", feedsValue(model)}}));
        }
    }
    writeFile(script, findResource("scripts/time_pytorch.py").value_or(""));
    writeFile(plan, toJson(Value::object({{"mark", answerMark},
                                          {"device", device},
                                          {"seconds", timedSeconds(quick)},
                                          {"timings", std::move(timings)}})));
    return job;
}

} // namespace netloom::checkup
