#pragma once

#include "support/Support.h"
#include "window/MainWindow.h"

#include <QMessageBox>
#include <QPointer>

namespace netloom::gui {

class Canvas;
struct NodeLook;

/// A real window, driven as a user would: events enter at the window system's side. Settings and runs go to a
/// temporary folder.
class WindowTest : public testing::Test {
protected:
    WindowTest();
    ~WindowTest() override;

    /// Closes the window and starts another with the same settings.
    void restart();

    Document& document() const { return window->document(); }
    const Worker& worker() const { return window->worker(); }
    Canvas& canvas() const;
    /// The test fails if there is no such layer.
    const AnalysedLayer& layer(const std::string& name) const;
    const NodeLook& look(const std::string& name) const;
    /// "a, b".
    std::string inputsOf(const std::string& name) const;
    std::string shapeOf(const std::string& name) const;

    /// A visible widget by its object name or the start of its accessible name, or null.
    QWidget* find(const QString& name, const QWidget* within = nullptr) const;
    /// The same once the window has settled, but the test fails if there is none.
    QWidget& widget(const QString& name, const QWidget* within = nullptr) const;
    /// The accessible names of all that is visible, one a line.
    std::string shownText(const QWidget* within = nullptr) const;

    // Points are in the window.
    QPoint pointIn(const QWidget& target, QPoint point) const;
    QRect nodeRect(const std::string& name) const;
    QPoint outPort(const std::string& name) const;
    QPoint inPort(const std::string& name) const;

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}) const;
    void click(const QWidget& target) const;
    void doubleClick(QPoint point) const;
    void hover(QPoint point) const;
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
              const std::function<void()>& halfway = {}) const;
    /// As in a menu: "Ctrl+Z".
    void press(const char* keys) const;
    void holdKey(Qt::Key key, bool held) const;
    void type(const QString& text) const;
    /// Clicks an inspector's field and types over its text.
    void fill(const QString& field, const QString& text) const;
    void drop(QWidget& target, QPoint point, const QString& mimeType, const QByteArray& bytes) const;
    void dropFile(const std::filesystem::path& path) const;

    void openExample(const std::string& name) const;
    void open(const std::filesystem::path& path) const;
    /// Through the palette's search.
    void addLayer(const QString& name) const;

    /// Answers the dialogs that come next, in the order of these calls. The test fails if one never came.
    void willAnswer(QMessageBox::StandardButton answer);
    void willChoose(const std::filesystem::path& file);
    void willHandle(std::function<void(QWidget& dialog)> answer) { m_answers.push_back(std::move(answer)); }

    /// The test fails if it never holds.
    void waitUntil(const std::function<bool()>& holds) const;
    /// Until the layout, the search for fixes and all reading of data are done.
    void settle() const;

    test::TemporaryFolder folder;
    std::unique_ptr<MainWindow> window;

private:
    void answerDialog();

    std::deque<std::function<void(QWidget&)>> m_answers;
    QPointer<QWidget> m_answered;
    QTimer m_dialogWatch;
};

} // namespace netloom::gui
