#include "gui/WindowTest.h"

#include "canvas/Canvas.h"
#include "panels/data/DataPanel.h"
#include "templates/Examples.h"
#include "theme/Language.h"
#include "theme/Theme.h"
#include "theme/Widgets.h"
#include "theme/Words.h"
#include "window/Workspace.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QUrl>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <clocale>

namespace netloom::gui {

namespace {

/// Only so that a broken test ends.
constexpr int patienceMilliseconds = 120'000;

void flush()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

} // namespace

WindowTest::WindowTest()
{
    qputenv("XDG_CACHE_HOME", (folder / "cache").c_str());
    qputenv("XDG_DATA_HOME", (folder / "data").c_str());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, pathText(folder / "settings"));
    setLanguage(QLocale(QLocale::English));
    applyTheme(false);
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(5);
    restart();
}

WindowTest::~WindowTest()
{
    EXPECT_TRUE(m_answers.empty()) << "An expected dialog never came.";
}

void WindowTest::restart()
{
    if (window)
        window->close();
    window.reset();
    window = std::make_unique<MainWindow>();
    window->resize(1366, 768);
    window->show();
    waitUntil([this] { return window->isActiveWindow(); });
}

Canvas& WindowTest::canvas() const
{
    return window->workspace().canvas();
}

const AnalysedLayer& WindowTest::layer(const std::string& name) const
{
    if (const AnalysedLayer* found =
            document().level().find(document().analysis().scopes[document().level().scope].prefix + name))
        return *found;
    throw std::runtime_error("There is no layer called " + name);
}

const NodeLook& WindowTest::look(const std::string& name) const
{
    if (!canvas().drawing().node(layer(name).layer->id))
        settle();
    return canvas().drawing().node(layer(name).layer->id)->look();
}

std::string WindowTest::inputsOf(const std::string& name) const
{
    std::string names;
    for (const Link& input : layer(name).layer->inputs)
        names += (names.empty() ? "" : ", ") + document().graph().nameOf(input);
    return names;
}

std::string WindowTest::shapeOf(const std::string& name) const
{
    return layer(name).shape ? layer(name).shape->text() : "unknown";
}

QWidget* WindowTest::find(const QString& name, const QWidget* within) const
{
    flush();
    QWidget* similar = nullptr;
    for (QWidget* child : (within ? within : window.get())->findChildren<QWidget*>()) {
        if (child->isVisible() && child->objectName() == name)
            return child;
        if (child->isVisible() && child->accessibleName().startsWith(name) && !similar)
            similar = child;
    }
    return similar;
}

QWidget& WindowTest::widget(const QString& name, const QWidget* within) const
{
    settle();
    if (QWidget* found = find(name, within))
        return *found;
    throw std::runtime_error("Nothing called " + name.toStdString() + " is shown among:\n" + shownText());
}

std::string WindowTest::shownText(const QWidget* within) const
{
    flush();
    std::string text;
    for (const QWidget* child : (within ? within : window.get())->findChildren<QWidget*>())
        if (child->isVisible() && !child->accessibleName().isEmpty())
            text += child->accessibleName().toStdString() + '\n';
    return text;
}

QPoint WindowTest::pointIn(const QWidget& target, QPoint point) const
{
    return target.mapTo(window.get(), point);
}

QRect WindowTest::nodeRect(const std::string& name) const
{
    settle();
    return canvas().nodeRect(layer(name).layer->id).translated(pointIn(canvas(), {}));
}

QPoint WindowTest::outPort(const std::string& name) const
{
    return {nodeRect(name).right(), nodeRect(name).center().y()};
}

QPoint WindowTest::inPort(const std::string& name) const
{
    return {nodeRect(name).left(), nodeRect(name).center().y()};
}

void WindowTest::click(QPoint point, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, modifiers, point);
    flush();
}

void WindowTest::click(const QWidget& target) const
{
    click(pointIn(target, target.rect().center()));
}

void WindowTest::doubleClick(QPoint point) const
{
    QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, point);
    flush();
}

void WindowTest::hover(QPoint point) const
{
    QTest::mouseMove(window->windowHandle(), point);
    flush();
}

void WindowTest::drag(QPoint from, QPoint to, Qt::MouseButton button, const std::function<void()>& halfway) const
{
    QTest::mousePress(window->windowHandle(), button, {}, from);
    hover((from + to) / 2);
    if (halfway)
        halfway();
    hover(to);
    QTest::mouseRelease(window->windowHandle(), button, {}, to);
    flush();
}

void WindowTest::press(const char* keys) const
{
    // With no window manager, nothing gives the focus back after a dialog.
    window->activateWindow();
    waitUntil([this] { return window->isActiveWindow(); });
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(window->windowHandle(), combination.key(), combination.keyboardModifiers());
    flush();
}

void WindowTest::holdKey(Qt::Key key, bool held) const
{
    QTest::keyEvent(held ? QTest::Press : QTest::Release, window->windowHandle(), key);
}

void WindowTest::type(const QString& text) const
{
    for (const QChar letter : text)
        QTest::keyClick(window->windowHandle(), letter.toLatin1());
    flush();
}

void WindowTest::fill(const QString& field, const QString& text) const
{
    const QWidget& target = widget(field);
    click(pointIn(target, {30, target.height() / 2}));
    press("Ctrl+A");
    type(text);
}

void WindowTest::drop(QWidget& target, QPoint point, const QString& mimeType, const QByteArray& bytes) const
{
    // The offscreen platform carries no drags, so these two events are all that can be real.
    QMimeData content;
    content.setData(mimeType, bytes);
    // The newest Qt wants a QPointF here, which 6.4 does not take.
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(point, Qt::CopyAction, &content, Qt::LeftButton, {});)
    QCoreApplication::sendEvent(&target, &enter);
    QDropEvent release(point, Qt::CopyAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &release);
    settle();
}

void WindowTest::dropFile(const std::filesystem::path& path) const
{
    // On the canvas, if it is there, which must pass the file on to the window.
    drop(canvas().isVisible() ? *canvas().viewport() : *window, {600, 300}, "text/uri-list",
         QUrl::fromLocalFile(pathText(path)).toEncoded());
}

void WindowTest::openExample(const std::string& name) const
{
    flush();
    for (QListWidget* gallery : window->findChildren<QListWidget*>()) {
        for (const QListWidgetItem* card : gallery->findItems(translated(findExample(name).title), Qt::MatchExactly)) {
            scrollTo(gallery);
            flush();
            click(pointIn(*gallery, gallery->visualItemRect(card).center()));
        }
    }
    settle();
    ASSERT_EQ(document().stem(), name);
}

void WindowTest::open(const std::filesystem::path& path) const
{
    window->openPath(path);
    settle();
}

void WindowTest::addLayer(const QString& name) const
{
    press("Ctrl+1");
    press("/");
    type(name);
    press("Return");
}

void WindowTest::willAnswer(QMessageBox::StandardButton answer)
{
    m_answers.emplace_back([answer](QWidget& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(answer), Qt::LeftButton);
    });
}

void WindowTest::willChoose(const std::filesystem::path& file)
{
    m_answers.emplace_back([file](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setFocus();
        name->setText(pathText(file));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WindowTest::answerDialog()
{
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog || !dialog->isActiveWindow() || dialog == m_answered)
        return;
    m_answered = dialog;
    if (m_answers.empty()) {
        ADD_FAILURE() << "An unexpected dialog came: " << dialog->windowTitle().toStdString();
        static_cast<QDialog*>(dialog)->reject();
        return;
    }
    // Later, so that the watch goes on if the answer opens another dialog.
    QTimer::singleShot(0, dialog, [dialog, answer = m_answers.front()] { answer(*dialog); });
    m_answers.pop_front();
}

void WindowTest::waitUntil(const std::function<bool()>& holds) const
{
    if (!QTest::qWaitFor(holds, patienceMilliseconds))
        throw std::runtime_error("The window never got there. It shows:\n" + shownText());
    flush();
}

void WindowTest::settle() const
{
    flush();
    waitUntil([this] {
        return !window->proposing() && !document().checking() && !canvas().arranging() &&
               !window->workspace().dataPanel().busy();
    });
}

} // namespace netloom::gui

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleTest(&argc, argv);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setOrganizationName("netloom-tests");
    return RUN_ALL_TESTS();
}
