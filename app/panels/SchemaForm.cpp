#include "panels/SchemaForm.h"

#include "document/Editing.h"
#include "graph/Edits.h"
#include "panels/Fields.h"
#include "panels/data/DataDialogs.h"
#include "storage/Downloads.h"
#include "theme/Widgets.h"

#include <QFileDialog>
#include <QMenu>

#include <algorithm>

namespace netloom::gui {

namespace {

constexpr int labelWidth = 80;
constexpr std::string_view inputsKey = "inputs";

} // namespace

Attribute inputsAttribute()
{
    return {.key = std::string(inputsKey),
            .kind = Attribute::Kind::Names,
            .label = NL_TR("SchemaForm", "Inputs"),
            .help = NL_TR("SchemaForm", "The names of the layers that feed this one, with commas between them."),
            .group = NL_TR("SchemaForm", "Wires"),
            .advanced = true};
}

QBoxLayout* addSection(QBoxLayout* page, const QString& title)
{
    auto* section = new QWidget;
    QBoxLayout* frame = column(section);
    QBoxLayout* lines = column(nullptr, {12, 8, 12, 13}, 4);
    frame->addLayout(lines);
    frame->addWidget(horizontalRule());
    if (!title.isEmpty()) {
        lines->addWidget(new Label(RichText(title, type::heading)));
        lines->addSpacing(4);
    }
    page->addWidget(section);
    return lines;
}

void addPair(QBoxLayout* lines, Label* name, const RichText& value)
{
    QBoxLayout* line = row(nullptr, {}, 8);
    name->setFixedHeight(20);
    line->addWidget(name, 1);
    line->addWidget(new Label(value));
    lines->addLayout(line);
}

SchemaForm::SchemaForm(Document& document, Schema schema, LayerId layer)
    : m_document(document), m_schema(std::move(schema)), m_layer(layer), m_advanced(new QWidget),
      m_fold(new Button(RichText(tr("More settings"), type::secondary), Button::Kind::Flat, Icon::Right))
{
    QBoxLayout* page = column(this);
    addGroups(page, false);
    auto* fold = new QWidget;
    QBoxLayout* foldLine = column(fold);
    QBoxLayout* button = row(nullptr, {6, 3, 6, 3});
    button->addWidget(m_fold, 0, Qt::AlignLeft);
    foldLine->addLayout(button);
    foldLine->addWidget(horizontalRule());
    page->addWidget(fold);
    page->addWidget(m_advanced);
    addGroups(column(m_advanced), true);
    if (std::ranges::none_of(m_schema, &Attribute::advanced))
        fold->hide();

    connect(m_fold, &Button::clicked, this, [this] { setUnfolded(m_advanced->isHidden()); });
    setUnfolded(std::ranges::any_of(m_schema, [this](const Attribute& attribute) {
        return attribute.advanced && attribute.key != inputsKey && !givenValue(attribute.key).isNull();
    }));
    refresh();
}

void SchemaForm::addGroups(QBoxLayout* layout, bool advanced)
{
    std::vector<std::string> done;
    for (const Attribute& first : m_schema) {
        if (first.advanced != advanced || std::ranges::find(done, first.group.text()) != done.end())
            continue;
        done.push_back(first.group.text());
        QBoxLayout* lines = addSection(layout, translated(first.group));
        for (const Attribute& attribute : m_schema)
            if (attribute.advanced == advanced && attribute.group.text() == done.back())
                addRow(attribute, lines->parentWidget(), lines);
    }
}

void SchemaForm::addRow(const Attribute& attribute, QWidget* group, QBoxLayout* lines)
{
    const Field::Hooks hooks{.changed = [this, &attribute](const Value& value) { change(attribute.key, value); },
                             .finished = [this] { m_document.endGesture(); },
                             .browse = [this, &attribute] { browse(attribute); }};
    Row added{.attribute = &attribute,
              .group = group,
              .line = new QWidget,
              .field = Field::create(attribute, hooks),
              .problem = new Label({}, Label::Flow::Wrap)};
    auto* label = new Label(RichText(attribute.label, type::secondary));
    // A label that is too long for its column pushes a tick aside, and any other field down.
    const bool isLong = label->sizeHint().width() > labelWidth;
    const bool standsAbove =
        isLong && attribute.kind != Attribute::Kind::Flag && attribute.kind != Attribute::Kind::Expression;
    QBoxLayout* stack = column(added.line, {}, 2);
    QBoxLayout* line = row(nullptr, {standsAbove ? labelWidth + 4 : 0, 0, 0, 0}, 4);
    (standsAbove ? stack : line)->addWidget(label);
    stack->addLayout(line);
    if (!isLong)
        label->setFixedWidth(labelWidth);
    // A formula needs the whole width, and its group names it.
    if (attribute.kind == Attribute::Kind::Expression)
        label->hide();
    line->addWidget(added.field, 1);
    if (m_layer != LayerId::None && !m_document.level().block.empty() && attribute.key != inputsKey &&
        attribute.kind != Attribute::Kind::LayerName) {
        added.link = new Button(Icon::Link, tr("Let each use choose: %1").arg(translated(attribute.label)));
        added.link->setFixedSize(22, 24);
        connect(added.link, &Button::clicked, this, [this, &attribute] { toggleSetting(attribute.key); });
        line->addWidget(added.link);
    }
    lines->addWidget(added.line);
    lines->addWidget(added.problem);
    m_rows.push_back(added);
}

void SchemaForm::setUnfolded(bool unfolded)
{
    m_advanced->setVisible(unfolded);
    m_fold->setGlyph(unfolded ? Icon::Down : Icon::Right);
}

Value SchemaForm::givenValue(const std::string& key) const
{
    const Model& model = m_document.model();
    const Layer* layer = model.find(m_layer);
    if (!layer)
        return model.setting(key);
    // The level has the block's settings filled in.
    if (const AnalysedLayer* running = m_document.level().find(m_layer); key != inputsKey)
        return attributeOf(model, running ? *running->layer : *layer, key);
    Value names;
    for (const Link& input : layer->inputs)
        names.append(m_document.graph().nameOf(input));
    return names;
}

void SchemaForm::refresh()
{
    const Model& model = m_document.model();
    const AnalysedLayer* running = m_document.level().find(m_layer);
    const Layer* layer = running ? running->layer.get() : nullptr;
    const Settings settings(m_schema, layer ? layer->attributes : model.root.properties);
    std::map<QWidget*, bool> groupsShown;
    for (const Row& entry : m_rows) {
        const std::string& key = entry.attribute->key;
        const Value given = givenValue(key);
        const auto problem = std::ranges::find_if(m_document.diagnostics(), [&](const Diagnostic& diagnostic) {
            return diagnostic.layerId == m_layer && diagnostic.attribute == key;
        });
        const bool found = problem != m_document.diagnostics().end();
        entry.field->display(given, given.isNull() ? settings[key] : given,
                             found && problem->severity == Severity::Error);

        if (entry.link)
            entry.link->setGlyph(Icon::Link, settingBehind(key).empty() ? &Theme::outline : &Theme::accent);

        const bool shown = settings.applies(*entry.attribute) || !given.isNull();
        entry.line->setVisible(shown);
        groupsShown[entry.group] |= shown;
        entry.field->underline(found ? problem->span : TextSpan());
        // Any other problem of a layer stands beside its node.
        const bool tells = found && (!layer || problem->span != TextSpan());
        const std::string source = !layer && !found && key == "weights" ? sourceText(model) : "";
        entry.problem->setVisible(tells || !source.empty());
        if (tells || !source.empty())
            entry.problem->setText(found ? RichText(problem->message, type::detail.in(severityInk(problem->severity)))
                                         : RichText(qt(source), type::detail));
    }
    for (const auto& [group, shown] : groupsShown)
        group->setVisible(shown);
}

void SchemaForm::focusOn(const std::string& key)
{
    const auto found = std::ranges::find_if(m_rows, [&](const Row& entry) { return entry.attribute->key == key; });
    if (found == m_rows.end())
        return;
    if (found->attribute->advanced)
        setUnfolded(true);
    found->field->setFocus();
    scrollTo(found->field);
}

std::string SchemaForm::settingBehind(const std::string& key) const
{
    const Layer* layer = m_document.level().block.empty() ? nullptr : m_document.graph().find(m_layer);
    return layer ? std::string(settingNamedBy(layer->attributes.at(key))) : "";
}

void SchemaForm::toggleSetting(const std::string& key)
{
    const Model& model = m_document.model();
    if (!settingBehind(key).empty()) {
        m_document.edit(concealAttribute(model, m_layer, key));
        return;
    }
    // Attributes of one name and value share a setting.
    const Layer& layer = *m_document.level().find(m_layer)->layer;
    const Value value = Settings(m_schema, layer.attributes)[key];
    const Value known = settingsOf(m_document.graph(), *m_document.analysis().scopes[m_document.level().scope].use);
    std::string name = key.substr(key.rfind('.') + 1);
    for (int number = 2; known.has(name) && known[name] != value; ++number)
        name = key.substr(key.rfind('.') + 1) + std::to_string(number);
    m_document.edit(exposeAttribute(model, m_layer, key, name, value));
}

void SchemaForm::change(const std::string& key, const Value& value)
{
    Model model = m_document.model();
    if (m_layer == LayerId::None) {
        model = setByPath(std::move(model), key, value);
    } else if (const std::string setting = settingBehind(key); !setting.empty()) {
        // The use may only hand on a setting of the block around it.
        const std::vector<Scope>& scopes = m_document.analysis().scopes;
        const Scope* scope = &scopes[m_document.level().scope];
        std::string name = setting;
        for (; scope->parent != rootScope; scope = &scopes[scope->parent]) {
            const std::string outer(settingNamedBy(model.find(scope->use->id)->attributes["settings"][name]));
            if (outer.empty())
                break;
            name = outer;
        }
        model = netloom::setAttribute(std::move(model), scope->use->id, "settings." + name, value);
    } else if (key == inputsKey) {
        std::vector<Link> inputs;
        for (const Value& name : value.items()) {
            const Layer* source = m_document.graph().find(name.text());
            inputs.push_back(source ? Link{.id = source->id} : Link{.danglingName = name.text()});
        }
        model = changeLayer(std::move(model), m_layer, [&](Layer& layer) { layer.inputs = inputs; });
    } else {
        // Without its type, a layer's own optimiser or schedule goes whole.
        const Attribute& attribute = *findAttribute(m_schema, key);
        const bool dropsSection = value.isNull() && !attribute.section.empty() && attribute.dependsOn.empty();
        model = netloom::setAttribute(std::move(model), m_layer, dropsSection ? attribute.section : key, value);
    }
    m_document.edit(std::move(model), "field " + key);
}

void SchemaForm::browse(const Attribute& attribute)
{
    if (attribute.kind == Attribute::Kind::DataSource) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const DataPlace place : {DataPlace::File, DataPlace::Folder})
            menu->addAction(place == DataPlace::File ? tr("Choose a file…") : tr("Choose a folder…"), this,
                            [this, place, key = attribute.key] {
                                if (const auto path = askForData(this, place, m_document.model().folder); !path.empty())
                                    chooseFile(m_document, key, path);
                            });
        const QWidget* field = std::ranges::find(m_rows, &attribute, &Row::attribute)->field;
        menu->popup(field->mapToGlobal(QPoint(field->width() - menu->sizeHint().width(), field->height() + 4)));
        return;
    }
    const QString file =
        QFileDialog::getOpenFileName(this, translated(attribute.help), pathText(m_document.model().folder));
    if (!file.isEmpty())
        chooseFile(m_document, attribute.key, pathOf(file));
}

} // namespace netloom::gui
