#pragma once

#include "document/Background.h"
#include "review/ConfusionMatrix.h"

#include <filesystem>

class QComboBox;

namespace netloom {
struct DataPreview;
class Judge;
} // namespace netloom

namespace netloom::gui {

class Button;
class Document;
class Figure;
class Label;
class Machine;
class SampleTable;
class SampleTiles;
class Tabs;
class TextTable;
class Worker;

/// How the run's weights do on its test or validation data, or on a file of the user's. It works only while in sight.
class ResultsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ResultsPanel)

public:
    ResultsPanel(const Document& document, const Worker& worker, const Machine& machine);

    /// For the caller to put beside the tabs.
    QWidget* controls() const { return m_controls; }
    /// An empty path goes back to the run's own data.
    void tryData(const std::filesystem::path& path);
    bool busy() const { return m_judging.busy(); }
    /// Null until there are some, and for data without targets.
    const Results* results() const { return m_results.get(); }
    const DataPreview* samples() const { return m_preview.get(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Verdict;
    enum View { Confusion, Roc, PrecisionRecall };

    void buildControls();
    QWidget* buildContent();
    /// The run, or else a saved model that has weights. Empty if there is neither.
    std::filesystem::path subject() const;
    void outdate();
    void judge();
    void showVerdict(const Verdict& verdict);
    void showStatus(const Message& text, bool isFault);
    void showFigure();
    void showWorst();
    void showCell(ConfusionMatrix::Cell cell);
    void showSamples(const QString& title, std::vector<std::int64_t> samples);

    const Document& m_document;
    const Worker& m_worker;
    const Machine& m_machine;
    std::filesystem::path m_data;
    bool m_isOutdated = true;
    std::shared_ptr<const Results> m_results;
    std::shared_ptr<const DataPreview> m_preview;
    QString m_samplesTitle;
    std::vector<std::int64_t> m_samples;

    QWidget* m_controls;
    QComboBox* m_weights;
    QComboBox* m_heat;
    Button* m_refresh;
    Button* m_ownData;
    Label* m_status;
    QWidget* m_content = nullptr;
    QWidget* m_scores;
    Label* m_source;
    Label* m_summary;
    TextTable* m_classes;
    Tabs* m_views;
    ConfusionMatrix* m_matrix;
    Figure* m_figure;
    Label* m_heading;
    Button* m_worst;
    SampleTiles* m_tiles;
    SampleTable* m_rows;

    /// Only the background's thread touches what this points to.
    std::shared_ptr<std::unique_ptr<Judge>> m_judge;
    Background m_judging;
};

} // namespace netloom::gui
