#include "sweep/Sweep.h"
#include "base/Interrupts.h"
#include "base/Json.h"
#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Fetch.h"
#include "cli/Job.h"
#include "cli/Output.h"
#include "storage/Locations.h"
#include "training/Course.h"

namespace netloom::cli {
namespace {

std::string settingsText(const SweepTrial& trial)
{
    std::vector<std::string> parts;
    for (const auto& [key, value] : trial.settings.members())
        parts.push_back(key + "=" + (value.isText() ? value.text() : toJson(value)));
    return joined(parts, " ");
}

void printTrial(const SweepState& state, const SweepTrial& trial)
{
    std::string line = "Trial " + std::to_string(trial.number) + "/" + std::to_string(state.trials.size()) + " " +
                       std::string(trialStatusNames[int(trial.status)]) + ": " + settingsText(trial);
    if (const auto score = state.scoreOf(trial); score && trial.isOver())
        line += "; " + state.metric + " " + shortNumber(*score);
    printMessage(trial.reason.empty() ? line : line + ". " + trial.reason);
}

class Sweep : public Command {
public:
    void declare(Options& options) override
    {
        m_model.declare(options, false);
        options.text("--out", m_folder, "The folder to make, with a run for each trial");
        options.text("--resume", m_resumed, "Go on with this sweep, instead");
        options.assignments(
            "--vary", m_varied,
            "A setting and its values, as in layers.conv1.filters=16,32 or "
            "training.optimizer.learning_rate=1e-4..0.1. May repeat. The default is that range of rates");
        options.integer("--random", m_search.random, {.most = mostTrials}, "So many random trials, instead of a grid");
        options.integer("--points", m_points, {.least = 2, .most = mostTrials},
                        "The values that a range gives a grid: 4");
        options.choice("--metric", m_metric, {sweepMetrics.begin(), sweepMetrics.end()},
                       "What to compare, on the validation data. The default is loss");
        options.flag("--no-pruning", m_keepsWeak, "Train weak trials to the end too");
        m_model.declareData(options);
        options.text("--validation", m_validation, "The data to score after each epoch");
        options.integer("--epochs", m_epochs, {}, "Passes over the training data in each trial");
        options.integer("--steps", m_steps, {}, "Updates in each trial, instead");
        options.integer("--seed", m_seed, {.least = 0, .most = std::int64_t(1) << 53}, "Decides every random choice");
        m_device.declare(options);
        options.excludes("--epochs", {"--steps"});
        options.excludes("--resume",
                         {"MODEL", "--out", "--set", "--vary", "--random", "--points", "--metric", "--no-pruning",
                          "--data", "--validation", "--epochs", "--steps", "--seed", "--backend", "--threads"});
    }

    bool usesRanks() const override { return true; }

    Exit run() override
    {
        if (m_resumed.empty() && (m_model.path.empty() || m_folder.empty()))
            throw WrongUsage(m_model.path.empty() ? "MODEL is required" : "--out is required");
        const Interrupts interrupts;
        Ranks* ranks = joinJob();
        if (!m_resumed.empty())
            m_folder = m_resumed;
        else if (leads(ranks))
            create(interrupts.token());
        const SweepState state = runSweep(
            m_folder, {.onTrial = printTrial, .tell = [](const Message& notice) { printMessage(notice.english()); }},
            interrupts.token(), ranks);
        if (!leads(ranks))
            return Exit::Done;
        report(state);
        const bool isOver = std::ranges::all_of(state.trials, &SweepTrial::isOver);
        if (!isOver)
            printMessage("Stopped. Go on with: netloom sweep --resume " + m_folder);
        else if (!state.best())
            throw Error(Message::verbatim("No trial gave a score."));
        return Exit::Done;
    }

private:
    void create(const std::stop_token& stop)
    {
        Model model = m_model.load();
        if (!m_validation.empty())
            model = withDataPath(model, "validation", m_validation);
        for (const auto& [key, value] : {std::pair("training.epochs", m_epochs), {"training.seed", m_seed}})
            if (value)
                model.root.properties.setAt(key, *value);
        if (m_varied.empty())
            m_varied = {std::string(rateKey) + "=" + usualRates};
        for (const std::string& varied : m_varied) {
            const std::size_t sign = varied.find('=');
            m_search.axes.push_back(SweepAxis::parse(model, varied.substr(0, sign), varied.substr(sign + 1)));
        }
        fetchFiles(hubFilesOf(model), stop);
        m_search.points = m_points.value_or(m_search.points);
        const SweepState plan{.metric = m_metric,
                              .prunes = !m_keepsWeak,
                              .backend = m_device.choice(),
                              .threads = m_device.threadCount(),
                              .steps = m_steps,
                              .trials = planTrials(model, m_search, stop)};
        createSweep(m_folder, model, plan);
        for (const SweepTrial& trial : plan.trials)
            if (trial.isOver())
                printTrial(plan, trial);
    }

    void report(const SweepState& state) const
    {
        const SweepTrial* best = state.best();
        Value trials = Value::array();
        std::vector<std::vector<std::string>> rows{{"trial", "status", "epochs", state.metric, "settings"}};
        for (const SweepTrial& trial : state.trials) {
            const std::optional<double> score = state.scoreOf(trial);
            trials.append(state.trialValue(trial));
            rows.push_back({std::to_string(trial.number), std::string(trialStatusNames[int(trial.status)]),
                            std::to_string(trial.scores.size()), score ? shortNumber(*score) : "",
                            settingsText(trial)});
        }
        if (json)
            return printJson(Value::object({{"out", m_folder},
                                            {"metric", state.metric},
                                            {"best", best ? state.trialValue(*best) : Value()},
                                            {"trials", trials}}));
        printTable(rows, "rlrrl");
        if (best)
            printResult("The best is " + (std::filesystem::path(m_folder) / best->folderName()).string() + ": " +
                        settingsText(*best));
    }

    ModelArguments m_model;
    DeviceArguments m_device;
    SweepSearch m_search;
    std::string m_folder;
    std::string m_resumed;
    std::string m_validation;
    std::string m_metric = "loss";
    std::vector<std::string> m_varied;
    std::optional<std::int64_t> m_points;
    std::optional<std::int64_t> m_epochs;
    std::optional<std::int64_t> m_steps;
    std::optional<std::int64_t> m_seed;
    bool m_keepsWeak = false;
};

} // namespace

CommandEntry sweepCommand()
{
    return {
        .name = "sweep", .help = "Train under many settings, and find the best", .command = std::make_unique<Sweep>()};
}

} // namespace netloom::cli
