#pragma once

#include "panels/Fields.h"

class QPlainTextEdit;

namespace netloom::gui {

/// A formula over several lines, with its mistake underlined.
class FormulaField : public Field {
public:
    FormulaField(const Attribute& attribute, Hooks hooks);

    void display(const Value& given, const Value& effective, bool wrong) override;
    void underline(TextSpan mistake) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Hooks m_hooks;
    QPlainTextEdit* m_edit;
    bool m_wrong = false;
};

} // namespace netloom::gui
