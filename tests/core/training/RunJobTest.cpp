#include "training/RunJob.h"
#include "graph/Edits.h"
#include "storage/EventLog.h"
#include "storage/EventTable.h"
#include "storage/RunFolder.h"
#include "support/Support.h"
#include "training/Course.h"
#include "training/RunViewer.h"

#include <algorithm>
#include <ranges>

namespace netloom::test {
namespace {

/// All that a job has told so far.
struct Listener {
    void waitUntil(RunJob& job, const std::function<bool()>& holds)
    {
        while (!holds() && !done) {
            RunJob::News news = job.take(5);
            if (news.restarted)
                steps.clear();
            for (const Event& event : news.events) {
                if (std::holds_alternative<event::Step>(event.what))
                    steps.push_back(event.step);
                changes += std::holds_alternative<event::Change>(event.what) ? 1 : 0;
            }
            paused = news.paused.value_or(paused);
            live = news.live ? news.live : live;
            look = news.look ? news.look : look;
            refusal = news.refusal;
            done = news.done;
            std::this_thread::yield();
        }
    }
    void waitForEnd(RunJob& job)
    {
        waitUntil(job, [] { return false; });
    }
    bool hasEachStepOnce() const
    {
        return std::ranges::equal(steps, std::views::iota(std::int64_t(1), std::ssize(steps) + 1));
    }

    std::vector<std::int64_t> steps;
    int changes = 0;
    bool paused = false;
    std::optional<bool> live;
    std::optional<Look> look;
    std::optional<event::End> refusal;
    bool done = false;
};

class RunJobs : public testing::Test {
protected:
    Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [13]},
        {"name": "hidden", "type": "Dense", "units": 8, "activation": "relu"},
        {"name": "logits", "type": "Dense", "units": 3}, {"name": "loss", "type": "CrossEntropyLoss"})",
                          R"("data": {"train": "builtin:wine"}, "training": {"epochs": 1000000})");
    TemporaryFolder folder;
    TrainingOptions options{.folder = folder / "run", .backend = BackendChoice::Cpu, .threads = 1};
    Listener heard;
};

TEST_F(RunJobs, ARunIsSteeredFromAnotherThread)
{
    RunJob job(model, options);
    heard.waitUntil(job, [&] { return heard.steps.size() > 10; });
    job.push(Command::Pause);
    heard.waitUntil(job, [&] { return heard.paused; });
    const std::int64_t pausedAt = heard.steps.back();
    job.push(SettingChange{.key = rateKey, .value = 0.01});
    job.push(Command::OneStep);
    job.push(Command::lookAt("hidden"));
    heard.waitUntil(job, [&] { return heard.look.has_value(); });
    EXPECT_EQ(heard.look.value().step, pausedAt + 1);
    job.stop();
    heard.waitForEnd(job);
    EXPECT_EQ(heard.steps.back(), pausedAt + 1);
    EXPECT_EQ(heard.changes, 1);
    EXPECT_TRUE(heard.hasEachStepOnce());

    const Look stored = RunViewer(options.folder, {}).look(pausedAt + 1, "hidden");
    EXPECT_EQ(stored.weights.value().counts, heard.look.value().weights.value().counts);
    EXPECT_EQ(stored.activations.value().counts, heard.look.value().activations.value().counts);
}

TEST_F(RunJobs, AFollowerSeesEveryStepAndCanStopTheRun)
{
    RunJob trainer(model, options);
    heard.waitUntil(trainer, [&] { return !heard.steps.empty(); });
    RunJob follower(options.folder);
    Listener followed;
    followed.waitUntil(follower, [&] { return followed.live.has_value(); });
    EXPECT_EQ(followed.live, true);
    follower.push(Command::Stop);
    followed.waitUntil(follower, [&] { return followed.live == false; });
    heard.waitForEnd(trainer);
    EXPECT_EQ(followed.steps, heard.steps);
}

TEST_F(RunJobs, AResumedRunTellsItsPastFirst)
{
    options.steps = 7;
    RunJob first(model, options);
    Listener().waitForEnd(first);
    options = optionsToResume(options.folder);
    options.steps = 12;
    RunJob second(model, options);
    heard.waitForEnd(second);
    EXPECT_EQ(heard.steps.size(), 12U);
    EXPECT_TRUE(heard.hasEachStepOnce());

    const std::string table = eventTable(RunFolder::open(options.folder).eventsFile());
    EXPECT_EQ(std::ranges::count(table, '\n'), 13);
    EXPECT_EQ(std::ranges::count(table, ','), 13 * 12);
    EXPECT_TRUE(contains(table, "\n12,4,"));
}

TEST_F(RunJobs, ARunThatCannotBeginSaysWhy)
{
    RunJob job(setByPath(model, "data.train", "absent.csv"), options);
    heard.waitForEnd(job);
    EXPECT_TRUE(contains(heard.refusal.value().reason.english(), "absent.csv"));
}

} // namespace
} // namespace netloom::test
