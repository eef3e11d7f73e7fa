#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace netloom {
struct Histogram;
class Tensor;
} // namespace netloom

namespace netloom::gui {

class Worker;

/// A layer's weights, activations and feature maps in the run.
class InsideSection : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(InsideSection)

public:
    explicit InsideSection(const Worker& worker);

    /// By its path in the run. Empty for none.
    void showLayer(const std::string& path);

private:
    void refresh();
    void addHistogram(const QString& title, const Histogram& histogram,
                      const std::vector<std::pair<QString, QString>>& facts);
    void addMaps(const Tensor& maps);

    const Worker& m_worker;
    std::string m_path;
};

} // namespace netloom::gui
