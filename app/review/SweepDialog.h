#pragma once

#include "devices/Devices.h"
#include "review/WorkDialog.h"

#include <QCoreApplication>

#include <filesystem>

namespace netloom {
struct SweepState;
}

namespace netloom::gui {

class Button;
class Document;
class Label;
class Machine;
class SweepForm;
class TextTable;

/// Sets up a sweep of the open model, or goes on with a stored one, and lists its trials.
class SweepDialog : public WorkDialog {
    Q_DECLARE_TR_FUNCTIONS(SweepDialog)

public:
    SweepDialog(QWidget* parent, Document& document, const Machine& machine);
    ~SweepDialog() override;

    /// Asks first if a sweep is running.
    void reject() override;

private:
    void start();
    void resume();
    /// `prepare` runs first, on the sweep's thread.
    void run(std::function<void(const std::stop_token&)> prepare);
    void showTrials(const SweepState& state);
    void showStatus(const Message& fault);
    void useBest();

    Document& m_document;
    const Machine& m_machine;
    std::filesystem::path m_folder;
    std::unique_ptr<SweepState> m_state;
    SweepForm* m_form;
    TextTable* m_trials;
    Label* m_status;
    Button* m_resume;
    Button* m_useBest;
    Button* m_start;
    /// The best settings are not meant for another model.
    bool m_isOfOpenModel = true;
};

} // namespace netloom::gui
