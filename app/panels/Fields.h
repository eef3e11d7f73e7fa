#pragma once

#include "base/TextSpan.h"
#include "layers/Schema.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace netloom::gui {

/// A line edit whose Undo and Redo are the document's, since each keystroke is already an edit of the model.
class LiveEdit : public QLineEdit {
public:
    /// `prefix` is shown before the text: an axis's letter.
    explicit LiveEdit(const QString& prefix = {});

    /// Gives it an error's border.
    void setWrong(bool wrong);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_prefix;
};

/// The editor of one attribute. It takes whatever is typed: a wrong value is for analysis to report.
class Field : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Field)

public:
    struct Hooks {
        /// Null asks for the default.
        std::function<void(const Value& value)> changed;
        /// The user has finished with the field.
        std::function<void()> finished;
        std::function<void()> browse;
    };

    /// Its object name is the attribute's key.
    static Field* create(const Attribute& attribute, const Hooks& hooks);

    /// `given` is what the model says, and `effective` what applies.
    virtual void display(const Value& given, const Value& effective, bool wrong) = 0;
    /// An empty span clears it.
    virtual void underline(TextSpan) {}
};

} // namespace netloom::gui
