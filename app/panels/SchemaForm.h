#pragma once

#include "document/Document.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace netloom::gui {

class Button;
class Field;
class Label;
class RichText;

/// A field for each attribute of a schema, in groups, with the rare ones folded away.
class SchemaForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SchemaForm)

public:
    /// With no layer, the attributes are the model's own settings.
    SchemaForm(Document& document, Schema schema, LayerId layer = LayerId::None);

    void refresh();
    void focusOn(const std::string& key);

private:
    struct Row {
        const Attribute* attribute = nullptr;
        QWidget* group = nullptr;
        QWidget* line = nullptr;
        Field* field = nullptr;
        Label* problem = nullptr;
        /// In a block: makes the attribute a setting of the block, and back.
        Button* link = nullptr;
    };

    void addGroups(QBoxLayout* layout, bool advanced);
    void addRow(const Attribute& attribute, QWidget* group, QBoxLayout* lines);
    void setUnfolded(bool unfolded);
    Value givenValue(const std::string& key) const;
    /// The block's setting that gives the attribute. Empty if none does.
    std::string settingBehind(const std::string& key) const;
    void toggleSetting(const std::string& key);
    void change(const std::string& key, const Value& value);
    void browse(const Attribute& attribute);

    Document& m_document;
    Schema m_schema;
    LayerId m_layer;
    std::vector<Row> m_rows;
    QWidget* m_advanced;
    Button* m_fold;
};

/// The pseudo-attribute that lists a layer's inputs by name, so that wires can be drawn from the keyboard.
Attribute inputsAttribute();

/// A titled part of the inspector, with a rule below it. Gives the layout for its lines.
QBoxLayout* addSection(QBoxLayout* page, const QString& title);

/// A line of a section, with a value at the right.
void addPair(QBoxLayout* lines, Label* name, const RichText& value);

} // namespace netloom::gui
