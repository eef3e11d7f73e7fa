#include "canvas/Arranger.h"

namespace netloom::gui {

void Arranger::start(const AnalysedLayers& analysis, Direction direction, std::function<double()> width, Done done)
{
    cancel();
    m_process = std::make_unique<QProcess>();
    QProcess* process = m_process.get();
    const auto finish = [this, process, analysis, direction, width = std::move(width), done = std::move(done)] {
        if (m_process.get() != process)
            return;
        m_process.release()->deleteLater();
        const auto ranking = dotRanking(analysis, process->isOpen() ? process->readAll().toStdString() : "");
        const Ranking ranks = ranking ? *ranking : simpleRanking(analysis);
        done(direction == Direction::Down ? stackRanks(analysis, ranks) : wrapRanks(analysis, ranks, width()),
             ranking.has_value());
    };
    QObject::connect(process, &QProcess::finished, process, finish, Qt::QueuedConnection);
    QObject::connect(
        process, &QProcess::errorOccurred, process,
        [finish](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                finish();
        },
        Qt::QueuedConnection);
    QObject::connect(process, &QProcess::started, process, [process, source = dotSource(analysis)] {
        process->write(source.data(), qint64(source.size()));
        process->closeWriteChannel();
    });
    process->start("dot", {"-Tplain"});
}

void Arranger::cancel()
{
    if (const auto process = std::move(m_process)) {
        process->disconnect();
        process->kill();
        process->waitForFinished();
    }
}

} // namespace netloom::gui
