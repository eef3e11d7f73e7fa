// Times the real window, drawn in software: from a keystroke in the inspector to the repainted shapes, and a pan.
#include "Bench.h"
#include "StolenTime.h"
#include "base/Files.h"
#include "canvas/Canvas.h"
#include "graph/Edits.h"
#include "graph/Fragments.h"
#include "storage/ModelFile.h"
#include "templates/StockBlocks.h"
#include "window/MainWindow.h"
#include "window/Workspace.h"

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QThread>

#include <algorithm>
#include <cstdio>

using namespace netloom;
using namespace netloom::gui;

namespace {

constexpr int rounds = 41;

/// Residual stages, written out layer by layer. The Input's size reaches every wire.
Model residualNetwork(int layers)
{
    Model model = parseModel(R"({"netloom": 1, "layers": [
        {"name": "image", "type": "Input", "shape": [32, 8, 8], "axes": "CHW"},
        {"name": "larger", "type": "Upsample", "inputs": ["image"], "factor": 2},
        {"name": "stages", "type": "Block", "inputs": ["larger"], "block": "residual"},
        {"name": "loss", "type": "MSELoss", "inputs": ["stages"]}]})",
                             "benchmark");
    importBlock(model, stockBlocks(), "residual");
    const int perStage = int(model.blocks.at("residual").layers.size()) - 1;
    model = setByPath(model, "layers.stages.repeat", (layers - 3 + perStage - 1) / perStage);
    return ungroup(model, model.root.find("stages")->id).model;
}

void settle(MainWindow& window)
{
    do {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        QThread::msleep(1);
    } while (window.document().checking() || window.workspace().canvas().arranging());
}

/// Counts the canvas's repaints.
class PaintCounter : public QObject {
public:
    int count = 0;

    bool eventFilter(QObject*, QEvent* event) override
    {
        count += int(event->type() == QEvent::Paint);
        return false;
    }
};

/// Prints the median and the slowest tenth of the times from `action` until the window has been repainted.
void report(const QString& what, MainWindow& window, double budget, const std::function<void(int round)>& action)
{
    PaintCounter paints;
    window.workspace().canvas().viewport()->installEventFilter(&paints);
    std::vector<double> times;
    const StolenTime stolen;
    for (int round = 0; round < rounds; ++round) {
        settle(window);
        QElapsedTimer clock;
        clock.start();
        paints.count = 0;
        action(round);
        while (paints.count == 0)
            QCoreApplication::processEvents();
        times.push_back(double(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    const double median = times[rounds / 2];
    std::printf("%-44s median %6.1f ms, 90th centile %6.1f ms, budget %5.1f ms: %s%s\n", qPrintable(what), median,
                times[rounds * 9 / 10], budget, median <= budget ? "met" : "MISSED", stolen.remark().c_str());
}

void timeEdits(MainWindow& window, const QString& size, double budget)
{
    Document& document = window.document();
    window.workspace().canvas().zoomTo(1);
    document.reveal(document.graph().find("larger")->id);
    settle(window);
    QWidget* field = window.findChild<QWidget*>("factor")->focusProxy();
    report("edit, " + size, window, budget, [&](int round) {
        QKeyEvent key(QEvent::KeyPress, round % 2 == 0 ? Qt::Key_Up : Qt::Key_Down, {});
        QCoreApplication::sendEvent(field, &key);
    });
}

void timePans(MainWindow& window, const QString& size)
{
    Canvas& canvas = window.workspace().canvas();
    for (const double zoom : {1.0, 0.5, 0.25, 0.0}) {
        if (zoom > 0)
            canvas.zoomTo(zoom);
        else
            canvas.zoomToFit();
        report(QString("pan, %1, zoom %2%").arg(size).arg(qRound(100 * canvas.zoom())), window, 1000.0 / 60, [&](int) {
            QWheelEvent turn({}, {}, {}, {0, zoom > 0 ? -24 : -2}, Qt::NoButton, Qt::ShiftModifier, Qt::NoScrollPhase,
                             false);
            QCoreApplication::sendEvent(canvas.viewport(), &turn);
        });
    }
}

} // namespace

int main(int argc, char** argv)
{
    const BenchApplication application(argc, argv);
    for (const auto& [layers, budget] : {std::pair(500, 16.0), {5000, 100.0}}) {
        const std::filesystem::path file = pathOf(application.folder.filePath("network.netloom"));
        writeFile(file, modelText(residualNetwork(layers)));
        MainWindow window;
        window.resize(1920, 1080);
        window.show();
        window.openPath(file);
        settle(window);
        const QString size = QString("%1 layers").arg(window.document().analysis().layers.size());
        timeEdits(window, size, budget);
        if (layers == 500)
            timePans(window, size);
    }
}
