#include "worker/ChangeWords.h"

#include "base/Json.h"
#include "layers/ModelSchema.h"
#include "theme/Words.h"
#include "training/Course.h"

#include <QLocale>

namespace netloom::gui {

QString settingTitle(const std::string& key)
{
    if (const Attribute* attribute = isSteerable(key) ? findAttribute(modelSchema(), key) : nullptr)
        return translated(attribute->label);
    for (const std::string_view group : {"layers.", "training."})
        if (key.starts_with(group))
            return qt(key.substr(group.size()));
    return qt(key);
}

QString settingText(const Value& value)
{
    if (value.isBool())
        return translated(value.flag() ? NL_TR("Changes", "yes") : NL_TR("Changes", "no"));
    if (value.isNumber())
        return QLocale().toString(value.number(), 'g', 7);
    return value.isNull() ? QStringLiteral("–") : qt(value.isText() ? value.text() : toJson(value));
}

QString changeText(const event::Change& change)
{
    if (change.key == rateKey && change.before.number() > 0)
        return settingTitle(change.key) + " × " +
               QLocale().toString(change.value.number() / change.before.number(), 'g', 3);
    return settingTitle(change.key) + ": " + settingText(change.value);
}

} // namespace netloom::gui
