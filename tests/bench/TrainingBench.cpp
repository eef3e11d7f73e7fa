// Times the real window while it trains: its speed against the command line's, its event loop, its memory, and its
// charts with a million steps.
#include "Bench.h"
#include "StolenTime.h"
#include "base/Files.h"
#include "charts/ChartsPanel.h"
#include "graph/Edits.h"
#include "storage/EventLog.h"
#include "storage/ModelFile.h"
#include "templates/Examples.h"
#include "window/MainWindow.h"
#include "window/Workspace.h"

#include <QAction>
#include <QElapsedTimer>
#include <QProcess>
#include <QWheelEvent>

#include <algorithm>
#include <cstdio>

#include <unistd.h>

namespace fs = std::filesystem;
using namespace netloom;
using namespace netloom::gui;

namespace {

double median(std::vector<double> numbers)
{
    std::ranges::sort(numbers);
    return numbers[numbers.size() / 2];
}

double residentMiB()
{
    const std::string pages = readFile("/proc/self/statm");
    return std::stod(pages.substr(pages.find(' '))) * double(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

void trigger(MainWindow& window, const QString& name)
{
    for (QAction* action : window.findChildren<QAction*>())
        if (action->iconText() == name)
            action->trigger();
}

/// Runs the event loop until `isDone`, and gives the longest wait between two ticks of a 5 ms timer, in milliseconds.
double longestHold(const std::function<bool()>& isDone)
{
    double longest = 0;
    QElapsedTimer sinceTick;
    QEventLoop loop;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, &loop, [&] {
        longest = std::max(longest, double(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
        if (isDone())
            loop.quit();
    });
    ticks.start(5);
    sinceTick.start();
    loop.exec();
    return longest;
}

fs::path modelFile(const fs::path& folder, const std::string& example, const Value& settings)
{
    Model model = std::ranges::find(examples(), example, &Example::name)->model();
    for (const auto& [key, value] : settings.members())
        model = setByPath(std::move(model), key, value);
    fs::path file = folder / (example + ".netloom");
    saveModel(model, file);
    return file;
}

void open(MainWindow& window, const fs::path& path)
{
    window.resize(1920, 1080);
    window.show();
    window.openPath(path);
    const QDeadlineTimer settled(1500);
    longestHold([&] { return settled.hasExpired() && !window.document().checking(); });
}

double secondsOf(const fs::path& run)
{
    double seconds = 0;
    forEachEvent(run / "events.jsonl", [&](const Event& event) {
        if (const auto* step = std::get_if<event::Step>(&event.what))
            seconds = step->seconds;
    });
    return seconds;
}

/// With a layer selected and the gradient overlay on, which is the most that the window does for a run.
void compareSpeeds(const fs::path& folder, int rounds)
{
    const fs::path file = modelFile(folder, "digits", Value::object({{"training.epochs", 100}}));
    std::vector<double> ratios;
    double longest = 0;
    for (int round = 0; round < rounds; ++round) {
        QProcess program;
        program.start(NETLOOM_PROGRAM, {"train", pathText(file), "--force", "--out", pathText(folder / "peer")});
        program.waitForFinished(-1);
        MainWindow window;
        open(window, file);
        window.document().reveal(window.document().model().root.find("conv2")->id);
        QTimer::singleShot(0, &window, [&] {
            trigger(window, "Train");
            trigger(window, "Gradient size");
        });
        const double held = longestHold([&] { return !window.worker().active(); });
        longest = std::max(longest, held);
        ratios.push_back(secondsOf(window.worker().folder()) / secondsOf(folder / "peer"));
        std::printf("  command line %.2f s, window %.2f s, event loop held for at most %.1f ms\n",
                    secondsOf(folder / "peer"), secondsOf(window.worker().folder()), held);
    }
    std::printf("window against command line: %.3f (budget 1.1)\n", median(ratios));
    std::printf("event loop while training: %.1f ms (budget 50)\n", longest);
}

void timeFrames(MainWindow& window)
{
    QWidget& plot = *window.workspace().charts().plotWidget();
    std::vector<double> times;
    for (int frame = 0; frame < 60; ++frame) {
        QElapsedTimer clock;
        clock.start();
        QWheelEvent turn(plot.rect().center(), {}, {}, {0, frame < 30 ? 120 : -120}, Qt::NoButton, {},
                         Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&plot, &turn);
        QCoreApplication::processEvents();
        times.push_back(double(clock.nsecsElapsed()) / 1e6);
    }
    std::printf("a frame of zooming the charts: median %.1f ms, longest %.1f ms (budget 16.7)\n", median(times),
                std::ranges::max(times));
}

void trainLong(const fs::path& folder, std::int64_t steps)
{
    MainWindow window;
    open(window, modelFile(folder, "wine", Value::object({{"training.batch_size", 2}, {"training.epochs", steps}})));
    trigger(window, "Train");
    std::int64_t next = steps / 10;
    const double held = longestHold([&] {
        for (; window.worker().progress().step >= next; next += steps / 10)
            std::printf("  step %ld: %.1f MiB\n", window.worker().progress().step, residentMiB());
        if (window.worker().progress().step >= steps)
            trigger(window, "Stop");
        return !window.worker().active();
    });
    std::printf("event loop over %ld steps: %.1f ms (budget 50)\n", window.worker().progress().step, held);
    timeFrames(window);

    QElapsedTimer clock;
    clock.start();
    window.openPath(fs::path(window.worker().folder()));
    const double opening = longestHold([&] { return window.worker().end().has_value(); });
    std::printf("opening that run: %.1f s, event loop %.1f ms\n", double(clock.elapsed()) / 1000, opening);
}

} // namespace

int main(int argc, char** argv)
{
    const BenchApplication application(argc, argv);
    const fs::path folder = pathOf(application.folder.path());
    const StolenTime stolen;
    compareSpeeds(folder, 5);
    trainLong(folder, 1'000'000);
    std::printf("%s\n", stolen.remark().c_str());
}
