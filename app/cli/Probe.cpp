#include "cli/Arguments.h"
#include "cli/Fetch.h"
#include "cli/Output.h"
#include "training/Probes.h"

namespace netloom::cli {
namespace {

class Probe : public Command {
public:
    void declare(Options& options) override
    {
        options.choice("QUESTION", m_question, {"rate", "overfit"},
                       "rate finds a learning rate; overfit checks that the network can learn one batch by heart");
        m_model.declare(options);
        m_model.declareData(options);
        options.integer("--steps", m_steps, {.least = 2, .most = 1'000'000}, "The most updates to make");
        m_device.declare(options);
    }

    Exit run() override
    {
        const ProbeOptions options{.backend = m_device.choice(), .threads = m_device.threadCount(), .steps = m_steps};
        const Model model = m_model.load();
        fetchFiles(hubFilesOf(model));
        const ProbeResult result = (m_question == "rate" ? findRate : overfitOneBatch)(model, options, {});
        Value points = Value::array();
        for (const ProbePoint& point : result.points)
            points.append(Value::object({{"step", point.step}, {"learning_rate", point.rate}, {"loss", point.loss}}));
        if (json)
            printJson(Value::object({{"succeeded", result.succeeded},
                                     {"verdict", result.verdict.english()},
                                     {"learning_rate", Value::orNull(result.rate)},
                                     {"points", points}}));
        else
            printResult(result.verdict.english());
        return result.succeeded ? Exit::Done : Exit::Fault;
    }

private:
    std::string m_question;
    ModelArguments m_model;
    DeviceArguments m_device;
    std::optional<std::int64_t> m_steps;
};

} // namespace

CommandEntry probeCommand()
{
    return {.name = "probe",
            .help = "Find a learning rate, or check that a network can overfit one batch",
            .command = std::make_unique<Probe>()};
}

} // namespace netloom::cli
