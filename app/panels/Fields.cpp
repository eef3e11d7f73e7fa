#include "panels/Fields.h"

#include "base/Json.h"
#include "panels/FormulaField.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace netloom::gui {

namespace {

using Kind = Attribute::Kind;

constexpr int fieldHeight = 24;

Value parseNumber(const QString& typed)
{
    const QString text = typed.trimmed();
    bool valid = false;
    if (const qlonglong whole = text.toLongLong(&valid); valid)
        return std::int64_t(whole);
    if (const double number = QString(text).replace(QLocale().decimalPoint(), ".").toDouble(&valid);
        valid && std::isfinite(number))
        return number;
    return text.isEmpty() ? Value() : parseTyped(text.toStdString());
}

Value parseList(const QString& text, Kind kind)
{
    static const QRegularExpression betweenSizes("[\\s,x×\\[\\]]+");
    static const QRegularExpression betweenNumbers("[\\s,\\[\\]]+");
    Value items = Value::array();
    if (kind == Kind::Names) {
        for (const QString& name : text.split(','))
            if (!name.trimmed().isEmpty())
                items.append(name.trimmed().toStdString());
        return items;
    }
    for (const QString& item : text.split(kind == Kind::Sizes ? betweenSizes : betweenNumbers, Qt::SkipEmptyParts))
        items.append(parseNumber(item));
    return kind == Kind::Numbers && items.items().size() == 1 ? items.items().front() : items;
}

Value parse(const QString& text, Kind kind)
{
    if (text.trimmed().isEmpty())
        return {};
    switch (kind) {
    case Kind::Integer:
    case Kind::Number:
    case Kind::PerAxis:
        return parseNumber(text);
    case Kind::ClassWeights:
    case Kind::Anything:
        return text.trimmed().startsWith('{') ? parseTyped(text.toStdString()) : parseList(text, kind);
    case Kind::Sizes:
    case Kind::Numbers:
    case Kind::Names:
        return parseList(text, kind);
    case Kind::Axes:
        return text.trimmed().toUpper().toStdString();
    default:
        return text.toStdString();
    }
}

QString textOf(const Value& value)
{
    const auto single = [](const Value& item) { return qt(item.isText() ? item.text() : toJson(item)); };
    if (!value.isArray())
        return value.isNull() ? QString() : single(value);
    QStringList parts;
    for (const Value& item : value.items())
        parts.append(single(item));
    return parts.join(", ");
}

/// Whether leaving a choice unset means something that none of its choices says.
bool isLeftOpen(const Attribute& attribute)
{
    return attribute.fallback.isNull() && attribute.fallbackKey.empty() && attribute.fallbackWith.isNull() &&
           attribute.section.empty() && !attribute.required;
}

/// One line edit, or one for each axis.
class TextField : public Field {
public:
    TextField(const Attribute& attribute, Hooks hooks) : m_attribute(attribute), m_hooks(std::move(hooks))
    {
        QBoxLayout* line = row(this, {}, 4);
        const bool perAxis = !attribute.axes.empty();
        for (const char axis : perAxis ? attribute.axes : " ") {
            auto* edit = m_edits.emplace_back(new LiveEdit(perAxis ? QString(QLatin1Char(axis)) : QString()));
            edit->setAccessibleName((translated(attribute.label) + ' ' + QLatin1Char(axis)).trimmed());
            edit->installEventFilter(this);
            line->addWidget(edit);
            connect(edit, &QLineEdit::textEdited, this, [this, edit] { commit(*edit); });
            connect(edit, &QLineEdit::editingFinished, this, [this] {
                m_typed.reset();
                showValue();
                m_hooks.finished();
            });
        }
        setFocusProxy(m_edits.front());
        if (attribute.kind == Kind::Path || attribute.kind == Kind::DataSource) {
            auto* browse =
                new Button(Icon::Folder, attribute.kind == Kind::Path ? Field::tr("Choose a file…")
                                                                      : Field::tr("Choose a file or folder…"));
            browse->setFixedSize(fieldHeight, fieldHeight);
            connect(browse, &Button::clicked, this, m_hooks.browse);
            line->addWidget(browse);
        }
    }

    void display(const Value& given, const Value& effective, bool wrong) override
    {
        m_effective = effective;
        for (LiveEdit* edit : m_edits)
            edit->setWrong(wrong);
        // What is being typed stays as it is, unless something else has changed the value.
        if (m_typed != given) {
            m_typed.reset();
            showValue();
        }
    }

protected:
    /// Up and Down count.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if ((key != Qt::Key_Up && key != Qt::Key_Down) ||
            (m_attribute.kind != Kind::Integer && m_attribute.kind != Kind::PerAxis))
            return false;
        auto* edit = static_cast<LiveEdit*>(watched);
        if (isOpenList() && m_effective.isArray())
            return false;
        const double next = parseNumber(edit->text()).number() + (key == Qt::Key_Up ? 1 : -1);
        edit->setText(QString::number(std::clamp(next, m_attribute.least, m_attribute.most), 'f', 0));
        commit(*edit);
        return true;
    }

private:
    /// A setting by axis whose axes depend on the layer's input is typed as one list.
    bool isOpenList() const { return m_attribute.kind == Kind::PerAxis && m_attribute.axes.empty(); }

    void showValue()
    {
        const bool spread = m_edits.size() > 1 && m_effective.items().size() == m_edits.size();
        for (std::size_t index = 0; index < m_edits.size(); ++index) {
            const Value& value = spread ? m_effective.items()[index] : m_effective;
            const QString text =
                textOf(m_attribute.kind == Kind::DataSource && value.isObject() ? value["path"] : value);
            if (text == m_edits[index]->text())
                continue;
            m_edits[index]->setText(text);
            // A path is known by its end, anything else by its start.
            if (m_attribute.kind != Kind::Path && m_attribute.kind != Kind::DataSource && !m_edits[index]->hasFocus())
                m_edits[index]->setCursorPosition(0);
        }
    }

    void commit(const LiveEdit& edited)
    {
        Value value = parse(edited.text(), isOpenList() ? Kind::Numbers : m_attribute.kind);
        if (m_edits.size() > 1)
            value = joinAxes(value);
        if (m_attribute.kind == Kind::DataSource && m_effective.isObject()) {
            // The source's options stay.
            Value source = m_effective;
            source.set("path", value.text());
            value = source;
        }
        m_typed = value;
        m_hooks.changed(value);
    }

    Value joinAxes(const Value& typed)
    {
        // A word such as "same" holds for every axis, so it is also set and replaced for all at once.
        const auto isWord = [this](const Value& value) { return value.isText() && accepts(m_attribute, value); };
        Value sizes = Value::array();
        for (LiveEdit* edit : m_edits) {
            if (isWord(typed) || (typed.isInteger() && isWord(parseNumber(edit->text()))))
                if (parseNumber(edit->text()) != typed)
                    edit->setText(textOf(typed));
            sizes.append(parseNumber(edit->text()));
        }
        const Value::Array& items = sizes.items();
        return std::ranges::count(items, items.front()) == std::ssize(items) ? items.front() : sizes;
    }

    Attribute m_attribute;
    Hooks m_hooks;
    std::vector<LiveEdit*> m_edits;
    Value m_effective;
    std::optional<Value> m_typed;
};

class FlagField : public Field {
public:
    FlagField(const Attribute& attribute, const Hooks& hooks) : m_box(new QCheckBox)
    {
        row(this)->addWidget(m_box);
        setFocusProxy(m_box);
        m_box->setAccessibleName(translated(attribute.label));
        connect(m_box, &QCheckBox::clicked, this, [hooks](bool on) {
            hooks.changed(on);
            hooks.finished();
        });
    }

    void display(const Value&, const Value& effective, bool) override { m_box->setChecked(effective.flag()); }

private:
    QCheckBox* m_box;
};

/// Two choices side by side.
class SwitchField : public Field {
public:
    SwitchField(const Attribute& attribute, Hooks hooks) : m_choices(attribute.choices), m_hooks(std::move(hooks))
    {
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(translated(attribute.label));
    }

    void display(const Value&, const Value& effective, bool wrong) override
    {
        m_current = effective.text();
        m_wrong = wrong;
        setAccessibleDescription(qt(m_current));
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        drawBox(painter, rect(), {.fill = theme().canvas, .border = m_wrong ? theme().error : theme().divider});
        for (int side = 0; side < 2; ++side) {
            const QRect half(side * (width() / 2), 0, (width() + side) / 2, height());
            const bool chosen = m_choices[side] == m_current;
            if (chosen)
                drawBox(painter, half, {.fill = theme().card, .border = hasFocus() ? theme().accent : theme().outline});
            RichText(qt(m_choices[side]), chosen ? type::medium : type::faded).draw(painter, half, Qt::AlignHCenter);
        }
    }

    void mousePressEvent(QMouseEvent* event) override { choose(event->pos().x() >= width() / 2); }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
            choose(event->key() == Qt::Key_Right);
        else if (event->key() == Qt::Key_Space)
            choose(m_current == m_choices.front());
        else
            event->ignore();
    }

private:
    void choose(bool second)
    {
        m_hooks.changed(m_choices[second]);
        m_hooks.finished();
    }

    std::vector<std::string> m_choices;
    Hooks m_hooks;
    std::string m_current;
    bool m_wrong = false;
};

class ChoiceField : public Field {
public:
    ChoiceField(const Attribute& attribute, const Hooks& hooks) : m_box(new QComboBox)
    {
        row(this)->addWidget(m_box);
        setFocusProxy(m_box);
        m_box->setAccessibleName(translated(attribute.label));
        m_box->setFocusPolicy(Qt::StrongFocus);
        m_box->installEventFilter(this);
        if (!attribute.section.empty())
            m_box->addItem(Field::tr("as the model"), QString());
        else if (isLeftOpen(attribute))
            m_box->addItem(Field::tr("automatic"), QString());
        for (const std::string& choice : attribute.choices)
            m_box->addItem(qt(choice), qt(choice));
        connect(m_box, &QComboBox::activated, this, [this, hooks](int index) {
            hooks.changed(parse(m_box->itemData(index).toString(), Kind::Choice));
            hooks.finished();
        });
    }

    void display(const Value&, const Value& effective, bool wrong) override
    {
        m_box->setPlaceholderText(textOf(effective));
        m_box->setCurrentIndex(m_box->findData(textOf(effective)));
        m_box->setProperty("wrong", wrong);
        m_box->update();
    }

protected:
    /// Scrolling the panel must not change the setting that passes under the pointer.
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }

private:
    QComboBox* m_box;
};

} // namespace

LiveEdit::LiveEdit(const QString& prefix) : m_prefix(prefix)
{
    setAttribute(Qt::WA_Hover);
    setTextMargins(prefix.isEmpty() ? 5 : 21, 0, 2, 0);
    setMinimumWidth(40);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAcceptDrops(false);
}

void LiveEdit::setWrong(bool wrong)
{
    if (property("wrong").toBool() == wrong)
        return;
    setProperty("wrong", wrong);
    update();
}

bool LiveEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void LiveEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    RichText(m_prefix, type::role).draw(painter, QRectF(5, 0, 14, height()), Qt::AlignHCenter);
}

Field* Field::create(const Attribute& attribute, const Hooks& hooks)
{
    Field* field = nullptr;
    if (attribute.kind == Kind::Flag)
        field = new FlagField(attribute, hooks);
    else if (attribute.kind == Kind::Expression)
        field = new FormulaField(attribute, hooks);
    else if (attribute.kind != Kind::Choice)
        field = new TextField(attribute, hooks);
    else if (attribute.choices.size() == 2 && !isLeftOpen(attribute))
        field = new SwitchField(attribute, hooks);
    else
        field = new ChoiceField(attribute, hooks);
    field->setObjectName(qt(attribute.key));
    field->setToolTip(plainTip(translated(attribute.help)));
    field->setFixedHeight(std::max(fieldHeight, field->minimumHeight()));
    return field;
}

} // namespace netloom::gui
